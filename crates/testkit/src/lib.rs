//! Helpers shared by the workspace's tests.

use std::io::Write;
use std::path::{Path, PathBuf};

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
