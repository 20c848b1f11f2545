//! The subcommands, one file each.

mod analyze;
mod arena;
mod convert;
mod demo;
mod play;
mod render;
mod replay;
mod score;
mod simulate;
mod tiles;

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
    /// Draw a position as SVG or PNG, or a whole game as an HTML replay
    Render(render::Args),
    /// Show the tiles with their names
    Tiles(tiles::Args),
    /// Find the best moves of a position, or review a whole game
    Analyze(analyze::Args),
    /// Play matches between computer players
    Arena(arena::Args),
    /// Play random games and report their scores and the speed
    Simulate(simulate::Args),
}

impl Command {
    pub fn run(self) -> anyhow::Result<()> {
        match self {
            Self::Demo(args) => args.run(),
            Self::Play(args) => args.run(),
            Self::Score(args) => args.run(),
            Self::Replay(args) => args.run(),
            Self::Convert(args) => args.run(),
            Self::Render(args) => args.run(),
            Self::Tiles(args) => args.run(),
            Self::Analyze(args) => args.run(),
            Self::Arena(args) => args.run(),
            Self::Simulate(args) => args.run(),
        }
    }
}
