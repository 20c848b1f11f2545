//! `carcassonne play`.

use std::io::{self, ErrorKind, Write};
use std::path::PathBuf;

use anyhow::{Context, Result};
use carcassonne_table::{Server, Session};

use super::Run;
use crate::files::Files;
use crate::input;

/// Tried first, so that a page left open finds a restarted table again.
const USUAL_PORT: u16 = 7272;

#[derive(clap::Args)]
pub struct Args {
    /// A game or board to open, in any format that is read; a position's line or a link
    file: Option<PathBuf>,
    /// Which game of the file, from 1
    #[arg(long, value_name = "N", default_value_t = 1, requires = "file")]
    game: usize,
    /// The port on 127.0.0.1, or 0 for any free one [default: 7272 if it is free]
    #[arg(long)]
    port: Option<u16>,
    /// Only print the address, and do not open a browser
    #[arg(long)]
    no_open: bool,
    /// Where games are saved after each move [default: $CARCASSONNE_DATA_DIR, or else
    /// `carcassonne` in your data directory]
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
}

impl Run for Args {
    fn files(&self) -> Files<'_> {
        Files::default().reads(&self.file).prints()
    }

    fn run(self) -> Result<()> {
        let from_environment =
            std::env::var_os("CARCASSONNE_DATA_DIR").filter(|dir| !dir.is_empty());
        let data_dir = (self.data_dir.or(from_environment.map(PathBuf::from)))
            .or_else(|| Some(dirs::data_dir()?.join("carcassonne")))
            .context("there is no home directory to save games in: name one with --data-dir")?;
        let games = data_dir.join("games");
        let record = self.file.map(|file| input::load(&file, self.game)).transpose()?;
        let server = listen(self.port)?;
        let mut session = Session::new().saving_in(&games);
        if let Some(record) = record {
            session.open(record);
        }

        let url = server.url();
        writeln!(io::stdout(), "{url}")?;
        let games = input::path_name(&games);
        writeln!(io::stderr(), "The table is ready. Games are saved in {games}. Ctrl+C stops it.")
            .ok();
        if !self.no_open {
            // Some browsers do not return until they are closed.
            std::thread::spawn(move || {
                if open::that(&url).is_err() {
                    writeln!(io::stderr(), "No browser could be started: open {url} in yours.")
                        .ok();
                }
            });
        }
        Ok(server.run(session)?)
    }
}

fn listen(port: Option<u16>) -> Result<Server> {
    let wanted = port.unwrap_or(USUAL_PORT);
    let server = match Server::bind(wanted) {
        Err(error) if port.is_none() && error.kind() == ErrorKind::AddrInUse => Server::bind(0),
        bound => bound,
    };
    server.with_context(|| format!("cannot listen on port {wanted} (--port 0 picks a free one)"))
}
