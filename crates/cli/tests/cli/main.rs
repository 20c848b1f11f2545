//! The command, run as a user runs it.

mod analyze;
mod arena;
mod outputs;
mod positions;
mod real;
mod record;
mod render;
mod simulate;
mod table;

use std::ffi::OsStr;
use std::process::Command;

fn command(args: impl IntoIterator<Item = impl AsRef<OsStr>>) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_carcassonne"));
    command.args(args);
    command
}

/// Runs the command, expects success and returns its standard output.
fn succeeds(args: impl IntoIterator<Item = impl AsRef<OsStr>>) -> String {
    let output = command(args).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

/// Runs the command, expects this exit status and returns its standard error.
fn fails(status: i32, args: impl IntoIterator<Item = impl AsRef<OsStr>>) -> String {
    let output = command(args).output().unwrap();
    let message = String::from_utf8(output.stderr).unwrap();
    assert_eq!(output.status.code(), Some(status), "{message}");
    message
}

/// Runs the command, expects success and reads its output as one JSON value.
fn json(args: impl IntoIterator<Item = impl AsRef<OsStr>>) -> serde_json::Value {
    serde_json::from_str(&succeeds(args)).unwrap()
}

#[cfg(unix)]
fn signal(child: &std::process::Child, name: &str) {
    let kill = format!("kill -{name} {}", child.id());
    assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
}
