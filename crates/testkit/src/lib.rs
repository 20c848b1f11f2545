//! Helpers shared by the workspace's tests.

use std::fmt::Debug;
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
