//! `carcassonne analyze`.

use std::io::Write;
use std::num::NonZeroUsize;
use std::path::PathBuf;

use anyhow::{Result, bail, ensure};
use carcassonne::{Player, State, TileKind};
use carcassonne_bots::Budget;
use carcassonne_bots::analysis::{self, Advice, Gap, Prospect, Review, Reviewer};
use carcassonne_record::{Record, printable, write_atomic};
use serde::Serialize;

use crate::input::{self, GameArgs};
use crate::progress;

/// Games that are played to their end for each feature's chance of completion.
const COMPLETION_GAMES: usize = 100;
/// Open cells that more tiles than this fit are listed only in JSON and with `--all`.
const SCARCE: usize = 3;

#[derive(clap::Args)]
#[command(after_help = "\
A finished game is reviewed as a whole. With --turn, or for a game in progress, one position is
analyzed. Tile counts are exact. Margins and chances are estimates, unless marked as exact.")]
pub struct Args {
    #[command(flatten)]
    game: GameArgs,
    /// Analyze the position in which this turn is to be played, from 1
    #[arg(long, value_name = "N", value_parser = crate::from_one::<NonZeroUsize>)]
    turn: Option<NonZeroUsize>,
    /// The tile in hand, where the file does not say which was drawn
    #[arg(long, value_name = "TILE")]
    tile: Option<TileKind>,
    /// Review the moves so far, even of a game in progress
    #[arg(long, conflicts_with_all = ["turn", "tile"])]
    review: bool,
    /// Review the game, and plot each player's chance of winning into this SVG file
    #[arg(long, value_name = "FILE", conflicts_with_all = ["turn", "tile"])]
    plot: Option<PathBuf>,
    /// Turns to simulate for each move [default: 500 in a review, 5000 for a position]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..=Budget::MAX_PLAYOUTS))]
    playouts: Option<u64>,
    /// Think for so many milliseconds about each move instead
    #[arg(long, value_name = "N", conflicts_with = "playouts", value_parser = clap::value_parser!(u64).range(1..=Budget::MAX_MILLISECONDS))]
    ms: Option<u64>,
    /// How many of the best moves, or of the costliest, to list
    #[arg(long, value_name = "N", default_value_t = 5)]
    top: usize,
    /// List every open cell, not only those that few tiles fit
    #[arg(long)]
    all: bool,
    /// The same seed gives the same analysis, unless --ms is given
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Print one JSON object, with every move
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Position {
    turn: usize,
    player: Option<Player>,
    tile: Option<TileKind>,
    chances: Vec<f64>,
    moves: Vec<Advice>,
    prospects: Vec<Prospect>,
    gaps: Vec<Gap>,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let record = self.game.load()?;
        let names: Vec<String> = record.game.rules().players().map(|p| name(&record, p)).collect();
        let one_position = self.turn.is_some() || self.tile.is_some();
        let out = &mut std::io::stdout().lock();
        if self.review || self.plot.is_some() || (record.game.is_over() && !one_position) {
            let review = self.review(&record);
            if let Some(path) = &self.plot {
                write_atomic(path, carcassonne_render::chances_svg(&review.chances(), &names))?;
            }
            return match self.json {
                true => Ok(writeln!(out, "{}", serde_json::to_string(&review)?)?),
                false => self.print_review(out, &review, &names),
            };
        }
        let position = self.analyze(&self.position(record)?);
        match self.json {
            true => Ok(writeln!(out, "{}", serde_json::to_string(&position)?)?),
            false => self.print_position(out, &position, &names),
        }
    }

    fn budget(&self, default_playouts: u64) -> Budget {
        self.ms.map_or(
            Budget::Playouts(self.playouts.unwrap_or(default_playouts)),
            Budget::Milliseconds,
        )
    }

    fn review(&self, record: &Record) -> Review {
        let mut reviewer = Reviewer::new(&record.game, self.budget(500), self.seed);
        let bar = progress::bar(reviewer.len() as u64, "turns");
        let turns = bar.wrap_iter(reviewer.by_ref()).collect();
        reviewer.into_review(turns)
    }

    /// The position asked for, with its tile in hand if that is known.
    fn position(&self, record: Record) -> Result<State> {
        let mut state = input::position(&record.game, self.turn)?;
        match (self.tile, state.hand()) {
            (Some(tile), Some(hand)) if tile != hand => {
                bail!("the tile in hand is {hand}, not {tile}")
            }
            (Some(tile), None) => {
                state.play(carcassonne::Action::Draw(tile))?;
                ensure!(state.hand().is_some(), "{tile} fits nowhere");
            }
            _ => {}
        }
        Ok(state)
    }

    fn analyze(&self, state: &State) -> Position {
        Position {
            turn: state.turn_count() + usize::from(state.phase() != carcassonne::Phase::Claim),
            player: state.to_act(),
            tile: state.hand(),
            chances: analysis::chances(state),
            moves: analysis::best_moves(state, self.budget(5000), self.seed),
            prospects: analysis::prospects(state, COMPLETION_GAMES, self.seed),
            gaps: analysis::gaps(state),
        }
    }

    fn print_position(
        &self,
        out: &mut impl Write,
        position: &Position,
        names: &[String],
    ) -> Result<()> {
        let mover = &names[position.player.unwrap_or_default().index()];
        let task = match position.tile {
            Some(tile) => format!("to place {tile}"),
            None if position.moves.is_empty() => "to draw (name the tile with --tile)".to_owned(),
            None => "to choose a figure".to_owned(),
        };
        writeln!(out, "Turn {}: {mover} {task}", position.turn)?;
        let chances =
            names.iter().zip(&position.chances).map(|(name, &c)| format!("{name} {}", percent(c)));
        writeln!(out, "Chances: {}", chances.collect::<Vec<_>>().join(", "))?;
        if !position.moves.is_empty() {
            writeln!(out, "\n{:<30} {:>6} {:>5}", "Best moves", "margin", "win")?;
        }
        for advice in position.moves.iter().take(self.top) {
            let (turn, win) = (advice.to_move().to_string(), percent(advice.win_chance));
            let exact = if advice.exact { "  exact" } else { "" };
            writeln!(out, "{turn:<30} {:>+6.1} {win:>5}{exact}", advice.margin)?;
        }
        if !position.prospects.is_empty() {
            writeln!(
                out,
                "\n{:<24} {:>5} {:>9} {:>7}  held by",
                "Claimed features", "worth", "completed", "chance"
            )?;
        }
        for prospect in &position.prospects {
            let owners: Vec<&str> =
                prospect.owners.iter().map(|p| names[p.index()].as_str()).collect();
            let chance =
                if prospect.impossible { "never".to_owned() } else { percent(prospect.chance) };
            let (place, now, full) =
                (prospect.location.to_string(), prospect.worth, prospect.worth_if_completed);
            writeln!(out, "{place:<24} {now:>5} {full:>9} {chance:>7}  {}", owners.join(", "))?;
        }
        let mut gaps =
            position.gaps.iter().filter(|gap| self.all || gap.count <= SCARCE).peekable();
        if gaps.peek().is_some() {
            writeln!(
                out,
                "\n{:<12} tiles left that fit",
                if self.all { "Open cells" } else { "Tight cells" }
            )?;
        }
        for gap in gaps {
            let tiles: Vec<_> =
                gap.tiles.iter().map(|(tile, copies)| format!("{tile} x{copies}")).collect();
            let tiles = if gap.is_dead() {
                "none: it can never be filled".to_owned()
            } else {
                tiles.join(", ")
            };
            writeln!(out, "{:<12} {tiles}", gap.cell.to_string())?;
        }
        Ok(())
    }

    fn print_review(&self, out: &mut impl Write, review: &Review, names: &[String]) -> Result<()> {
        writeln!(
            out,
            "Costliest moves\n{:>4}  {:<5} {:<24} {:<24} {:>5} {:>11}  player",
            "turn", "tile", "played", "better", "loss", "win"
        )?;
        for entry in review.costliest(self.top) {
            let [played, better] =
                [entry.played, entry.best].map(|advice| advice.to_move().to_string());
            let win = format!(
                "{} > {}",
                percent(entry.best.win_chance),
                percent(entry.played.win_chance)
            );
            let (turn, tile, who) = (entry.turn, entry.tile, &names[entry.player.index()]);
            writeln!(
                out,
                "{turn:>4}  {tile:<5} {played:<24} {better:<24} {:>5.1} {win:>11}  {who}",
                entry.loss
            )?;
        }
        writeln!(out, "\nPoints given away in an average turn")?;
        for (name, seat) in names.iter().zip(0..) {
            writeln!(out, "{:>6.2}  {name}", review.mean_loss(Player::new(seat)))?;
        }
        Ok(())
    }
}

fn name(record: &Record, player: Player) -> String {
    printable(&record.name(player)).into_owned()
}

fn percent(chance: f64) -> String {
    format!("{:.0}%", 100.0 * chance)
}
