//! What passes between the checks and `run.mjs`.

#![expect(unsafe_code, reason = "imports and exports cannot be declared without it")]

use std::time::Duration;

#[link(wasm_import_module = "host")]
unsafe extern "C" {
    safe fn milliseconds() -> f64;
    /// The host only reads the text, and only within this module's memory.
    safe fn print(text: *const u8, length: usize);
}

fn say(text: &str) {
    print(text.as_ptr(), text.len());
}

/// Runs every check. A failure is printed, and then traps.
#[unsafe(no_mangle)]
extern "C" fn run() {
    std::panic::set_hook(Box::new(|panic| say(&panic.to_string())));
    let passed = |report: crate::Report| say(&report.unwrap_or_else(|error| panic!("{error}")));
    passed(crate::whole_game());
    passed(crate::time_and_threads_without_either());
    passed(crate::hosts_clock(|| Duration::from_secs_f64(milliseconds() / 1000.0)));
}
