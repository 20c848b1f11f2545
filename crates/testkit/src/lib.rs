//! Helpers shared by the workspace's tests.

use std::fmt::Debug;
use std::io::Write;
use std::path::{Path, PathBuf};

use serde::Serialize;
use serde::de::DeserializeOwned;

/// A file or folder of the reference data, which lies in `shared` beside the checkout.
///
/// Where it is absent this says that the test is skipped and gives `None`.
///
/// # Panics
/// If it is absent and the variable `CI` is set: there the data is required.
pub fn shared(name: &str) -> Option<PathBuf> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared").join(name);
    if path.exists() {
        return Some(path);
    }
    assert!(std::env::var_os("CI").is_none(), "CI needs the reference data ../shared/{name}");
    // Unlike `eprintln!`, this gets past the test harness's capture.
    let test = std::thread::current().name().unwrap_or("a test").to_owned();
    writeln!(std::io::stderr(), "SKIPPED {test}: ../shared/{name} is absent").ok();
    None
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
