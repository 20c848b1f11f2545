//! The subcommands, one file each.

mod analyze;
mod arena;
mod convert;
mod demo;
mod play;
mod position;
mod render;
mod replay;
mod score;
mod simulate;
mod solve;
mod tiles;

use anyhow::Result;

use crate::files::Files;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Play one whole game between computer players and show the board and the scores
    Demo(demo::Args),
    /// Open a table to play at in the browser
    Play(play::Args),
    /// Print a game's score sheet
    Score(score::Args),
    /// Replay games and check the results that their files record
    Replay(replay::Args),
    /// Write games from any format that is read as records or notation
    Convert(convert::Args),
    /// Print a position as one line, which any command takes in place of a file
    Position(position::Args),
    /// Draw a position as SVG or PNG, or a whole game as an HTML replay
    Render(render::Args),
    /// Show the tiles with their names
    Tiles(tiles::Args),
    /// Find the best moves of a position, or review whole games
    Analyze(analyze::Args),
    /// Solve an endgame exactly
    Solve(solve::Args),
    /// Play matches between computer players
    Arena(arena::Args),
    /// Play random games and report their scores and the speed
    Simulate(simulate::Args),
}

impl Command {
    pub fn run(self) -> Result<()> {
        match self {
            Self::Demo(args) => checked(args),
            Self::Play(args) => checked(args),
            Self::Score(args) => checked(args),
            Self::Replay(args) => checked(args),
            Self::Convert(args) => checked(args),
            Self::Position(args) => checked(args),
            Self::Render(args) => checked(args),
            Self::Tiles(args) => checked(args),
            Self::Analyze(args) => checked(args),
            Self::Solve(args) => checked(args),
            Self::Arena(args) => checked(args),
            Self::Simulate(args) => checked(args),
        }
    }
}

/// The arguments of a subcommand.
trait Run {
    /// Every file that it would read or write.
    fn files(&self) -> Files<'_>;

    fn run(self) -> Result<()>;
}

fn checked(args: impl Run) -> Result<()> {
    args.files().check()?;
    args.run()
}
