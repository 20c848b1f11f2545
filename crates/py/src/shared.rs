//! Values that several Python threads may hold.

use std::sync::{RwLock, RwLockReadGuard, RwLockWriteGuard, TryLockError, TryLockResult};

use pyo3::prelude::*;

use crate::errors::exception;

/// A value that many calls can read, or one can change. A call that comes at the wrong moment gets
/// an `InUseError`: to wait while holding the GIL could be to wait for ever.
pub struct Shared<T> {
    value: RwLock<T>,
    /// What to call it in the error.
    noun: &'static str,
}

impl<T> Shared<T> {
    pub const fn new(noun: &'static str, value: T) -> Self {
        Self { value: RwLock::new(value), noun }
    }

    #[inline]
    pub fn read(&self) -> PyResult<RwLockReadGuard<'_, T>> {
        self.or_in_use(self.value.try_read())
    }

    #[inline]
    pub fn write(&self) -> PyResult<RwLockWriteGuard<'_, T>> {
        self.or_in_use(self.value.try_write())
    }

    #[inline]
    fn or_in_use<G>(&self, attempt: TryLockResult<G>) -> PyResult<G> {
        match attempt {
            Ok(guard) => Ok(guard),
            Err(TryLockError::Poisoned(poisoned)) => Ok(poisoned.into_inner()),
            Err(TryLockError::WouldBlock) => Err(in_use(self.noun)),
        }
    }
}

#[cold]
fn in_use(noun: &str) -> PyErr {
    let message = format!(
        "this {noun} is in use by another thread, or by a call that has not returned: give each \
         thread its own, or hold a lock around every use"
    );
    exception("InUseError", &message, &[])
}
