//! The `carcassonne` command as a library, so that the Python package can install it too.

mod budget;
mod commands;
mod files;
mod input;
mod picture;
mod progress;
mod rules;

use std::ffi::OsString;
use std::io::{ErrorKind, Write};
use std::str::FromStr;

use clap::Parser;

/// Plays, referees and scores the board game Carcassonne.
#[derive(Parser)]
#[command(name = "carcassonne", bin_name = "carcassonne", version, max_term_width = 100)]
struct Cli {
    #[command(subcommand)]
    command: commands::Command,
}

/// Runs the command with these arguments, the program's name first, and returns its exit status:
/// 0 for success, 1 for a failure and 2 for a wrong use.
///
/// ```
/// assert_eq!(carcassonne_cli::run(["carcassonne", "simulate", "--games", "1"]), 0);
/// ```
pub fn run(args: impl IntoIterator<Item = impl Into<OsString> + Clone>) -> u8 {
    let cli = match Cli::try_parse_from(args) {
        Ok(cli) => cli,
        Err(error) => {
            error.print().ok();
            return error.exit_code() as u8;
        }
    };
    match cli.command.run() {
        Ok(()) => 0,
        Err(error) if is_closed_pipe(&error) => 0,
        Err(error) => {
            writeln!(std::io::stderr(), "error: {error:#}").ok();
            1
        }
    }
}

/// Reads a count, or a number that counts from 1.
fn from_one<T: FromStr>(text: &str) -> Result<T, &'static str> {
    text.parse().map_err(|_| "expected a whole number from 1 up")
}

/// One line of JSON, in which no name can steer a terminal.
fn json(value: &impl serde::Serialize) -> serde_json::Result<String> {
    serde_json::to_string(value).map(carcassonne_record::printable_json)
}

/// A reader such as `head` that has seen enough is no failure.
fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.chain().any(|cause| {
        let json = cause.downcast_ref().and_then(serde_json::Error::io_error_kind);
        json.or(cause.downcast_ref().map(std::io::Error::kind)) == Some(ErrorKind::BrokenPipe)
    })
}
