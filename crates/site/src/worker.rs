//! Calls from the module to the worker that runs it.

use carcassonne_table::host::Host;
use serde::Serialize;
use serde::de::DeserializeOwned;

/// Calls one of the worker's functions: a tuple of its name and its arguments. Both ways are JSON.
pub fn call<T: DeserializeOwned>(call: impl Serialize) -> T {
    let result = exchange(&serde_json::to_vec(&call).expect("a call has only text and numbers"));
    serde_json::from_slice(&result).expect("the worker's function gives what its caller takes")
}

#[cfg(target_family = "wasm")]
fn exchange(call: &[u8]) -> Vec<u8> {
    #[link(wasm_import_module = "worker")]
    unsafe extern "C" {
        /// Only reads the call, and returns the length of its result.
        safe fn send(call: *const u8, length: usize) -> usize;
        /// Writes that result.
        fn receive(result: *mut u8);
    }
    let mut result = vec![0; send(call.as_ptr(), call.len())];
    // SAFETY: the worker writes as many bytes as `send` has just announced.
    unsafe { receive(result.as_mut_ptr()) };
    result
}

#[cfg(not(target_family = "wasm"))]
fn exchange(_: &[u8]) -> Vec<u8> {
    unreachable!("only WebAssembly has a worker")
}

pub struct Worker;

impl Host for Worker {
    fn now(&self) -> u64 {
        call(("now",))
    }

    fn random(&self) -> u64 {
        u64::from_le_bytes(call(("random",)))
    }

    fn start(&self, name: &str, task: &str) -> u32 {
        call(("start", name, task))
    }

    fn poll(&self, job: u32) -> Option<String> {
        call(("poll", job))
    }

    fn cancel(&self, job: u32) {
        call(("cancel", job))
    }

    fn list(&self) -> Vec<(u64, String)> {
        call(("list",))
    }

    fn read(&self, name: &str) -> Option<String> {
        call(("read", name))
    }

    fn write(&self, name: &str, text: &str) {
        call(("write", name, text))
    }
}
