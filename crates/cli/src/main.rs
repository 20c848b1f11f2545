//! The `carcassonne` command.

fn main() -> std::process::ExitCode {
    carcassonne_cli::run(std::env::args_os()).into()
}
