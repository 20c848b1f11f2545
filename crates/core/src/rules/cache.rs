//! Lets equal rules share their tile tables, which are four times the size of a position.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::sync::{Arc, Weak};

use super::{CompiledRules, Options, RulesError};

/// How many different sets of rules are remembered.
const CAPACITY: usize = 32;

thread_local! {
    /// By the text of their options, the latest first. A list for each thread needs no lock, and
    /// keeps threads that build their own rules from contending for one reference count.
    static BUILT: RefCell<VecDeque<(String, Weak<CompiledRules>)>> = const { RefCell::new(VecDeque::new()) };
}

/// Rules with these very options that are still in use, or else new ones.
pub(super) fn shared(options: Options) -> Result<Arc<CompiledRules>, RulesError> {
    let key = crate::line::rules::write(&options);
    // While a thread ends, its list may be gone already.
    let known = BUILT.try_with(|built| {
        let mut built = built.borrow_mut();
        let index = built.iter().position(|(other, _)| *other == key)?;
        built.remove(index)?.1.upgrade()
    });
    let rules = match known {
        Ok(Some(rules)) => rules,
        Ok(None) | Err(_) => Arc::new(CompiledRules::new(options)?),
    };
    let remember = |built: &RefCell<VecDeque<_>>| {
        built.borrow_mut().truncate(CAPACITY - 1);
        built.borrow_mut().push_front((key, Arc::downgrade(&rules)));
    };
    BUILT.try_with(remember).ok();
    Ok(rules)
}
