//! Helpers shared by the workspace's tests.

use std::fmt::Debug;
use std::panic::RefUnwindSafe;
use std::path::{Path, PathBuf};

use serde::Serialize;
use serde::de::DeserializeOwned;

/// A file of the reference games and tiles, in `conformance` at the top of the repository.
pub fn conformance(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../conformance").join(name)
}

/// A file among the games that people played, which are not ours to put in the repository.
///
/// A test that needs one is `#[ignore]`d and lies in a module `real`, where `scripts/test` looks.
///
/// # Panics
/// If `CARCASSONNE_REAL_GAMES` does not name their folder.
pub fn real(name: &str) -> PathBuf {
    let folder = std::env::var_os("CARCASSONNE_REAL_GAMES");
    Path::new(&folder.expect("CARCASSONNE_REAL_GAMES must name the real games")).join(name)
}

/// Runs a check with each seed in `SOAK`, such as `0..1000`, so that a long run can be shared out,
/// or else with so many. It goes on after a failure, to show them all.
///
/// # Panics
/// If the check does with any of them.
pub fn soak(count: u64, check: impl Fn(u64) + RefUnwindSafe) {
    let seeds = std::env::var("SOAK").map_or(0..count, |range| {
        let (first, end) = range.split_once("..").expect("SOAK is a range");
        first.parse().unwrap()..end.parse().unwrap()
    });
    let fails = |&seed: &u64| std::panic::catch_unwind(|| check(seed)).is_err();
    let failed: Vec<u64> = seeds.clone().filter(fails).take(20).collect();
    assert!(failed.is_empty(), "the seeds {failed:?} fail");
    println!("played the seeds {seeds:?}");
}

/// Writes a value in JSON, postcard, bincode and both forms of MessagePack, and reads it back.
///
/// # Panics
/// If any of them fails or gives another value.
#[track_caller]
pub fn assert_round_trips<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: &T) {
    fn text<T>(result: Result<T, impl ToString>) -> Result<T, String> {
        result.map_err(|error| error.to_string())
    }
    let copies: [(&str, Result<T, String>); 5] = [
        ("JSON", text(serde_json::to_vec(value).and_then(|bytes| serde_json::from_slice(&bytes)))),
        (
            "postcard",
            text(postcard::to_allocvec(value).and_then(|bytes| postcard::from_bytes(&bytes))),
        ),
        ("bincode", text(bincode::serialize(value).and_then(|bytes| bincode::deserialize(&bytes)))),
        (
            "MessagePack",
            text(rmp_serde::to_vec(value)).and_then(|bytes| text(rmp_serde::from_slice(&bytes))),
        ),
        (
            "MessagePack with names",
            text(rmp_serde::to_vec_named(value))
                .and_then(|bytes| text(rmp_serde::from_slice(&bytes))),
        ),
    ];
    for (format, copy) in copies {
        assert_eq!(copy.as_ref(), Ok(value), "in {format}");
    }
}
