//! The table's session and its thinking, as the module that the static site's workers run.
//! `scripts/site` builds it, and `web/workers/engine.js` is the other side of its calls.

// On other targets it is only compiled, so that the lints see it.
#![cfg_attr(not(target_family = "wasm"), expect(dead_code))]
#![cfg_attr(target_family = "wasm", expect(unsafe_code, reason = "exports need it"))]

mod worker;

use std::cell::RefCell;
use std::time::Duration;

use carcassonne_table::{Session, host};
use worker::{Worker, call};

thread_local! {
    static SESSION: RefCell<Session> = RefCell::new(Session::hosted());
}

/// Comes before any other call.
#[cfg_attr(target_family = "wasm", unsafe(no_mangle))]
extern "C" fn prepare() {
    std::panic::set_hook(Box::new(|panic| call(("panicked", panic.to_string()))));
    host::install(&Worker);
    carcassonne_bots::set_clock(|| Duration::from_secs_f64(call::<f64>(("elapsed",)) / 1000.0));
}

/// Sends the front end, which is thus always the one that this session was built with.
#[cfg_attr(target_family = "wasm", unsafe(no_mangle))]
extern "C" fn page() {
    call(("output", (host::site_module(), carcassonne_table::STYLE)))
}

/// Answers one request of the page, and says under which name the game is saved.
#[cfg_attr(target_family = "wasm", unsafe(no_mangle))]
extern "C" fn answer() {
    let request: String = call(("input",));
    SESSION.with_borrow_mut(|session| {
        let reply = session.handle(&request);
        call(("output", (reply, session.saved_as())))
    })
}

/// Sends the game with the order of its deck, which no reply holds.
#[cfg_attr(target_family = "wasm", unsafe(no_mangle))]
extern "C" fn record() {
    SESSION
        .with_borrow(|session| call(("output", session.record().map(|one| one.to_json() + "\n"))))
}

/// Does a job of another worker's session.
#[cfg_attr(target_family = "wasm", unsafe(no_mangle))]
extern "C" fn think() {
    let (name, task): (String, String) = call(("input",));
    host::think(&name, &task, |found| call(("output", found)));
}
