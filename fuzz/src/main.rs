//! Feeds libFuzzer's inputs to the target that `FUZZ_TARGET` names. See `scripts/fuzz`.

#![cfg_attr(feature = "libfuzzer", no_main)]

use std::sync::LazyLock;

use carcassonne_fuzz::{Check, TARGETS};

static CHECK: LazyLock<Check> = LazyLock::new(|| {
    let name = std::env::var("FUZZ_TARGET").expect("FUZZ_TARGET names a target");
    TARGETS.iter().find(|target| target.0 == name).expect("there is such a target").1
});

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    CHECK(input);
});

#[cfg(not(feature = "libfuzzer"))]
fn main() {
    eprintln!("this was built without libFuzzer: run scripts/fuzz");
    std::process::exit(2);
}
