//! The analysis of one position.

use std::io::{self, Write};

use carcassonne::{Player, State, TileKind};
use carcassonne_bots::Budget;
use carcassonne_bots::analysis::{self, Advice, Gap, Prospect};
use carcassonne_record::Align::{Left, Right};
use carcassonne_record::TextTable;
use serde::Serialize;

use super::percent;

/// Games that are played to their end for each feature's chance of completion.
const COMPLETION_GAMES: usize = 100;
/// Open cells that more tiles than this fit are listed only in JSON and with `--all`.
const SCARCE: usize = 3;

#[derive(Serialize)]
pub struct Position {
    turn: usize,
    player: Option<Player>,
    tile: Option<TileKind>,
    chances: Vec<f64>,
    moves: Vec<Advice>,
    prospects: Vec<Prospect>,
    gaps: Vec<Gap>,
}

impl Position {
    pub fn analyze(state: &State, budget: Budget, seed: u64) -> Self {
        Self {
            turn: state.turn_count() + usize::from(state.phase() != carcassonne::Phase::Claim),
            player: state.to_act(),
            tile: state.hand(),
            chances: analysis::chances(state),
            moves: analysis::best_moves(state, budget, seed),
            prospects: analysis::prospects(state, COMPLETION_GAMES, seed),
            gaps: analysis::gaps(state),
        }
    }

    /// Prints the `top` moves, and the scarce open cells or `all`.
    pub fn print(
        &self,
        out: &mut impl Write,
        names: &[String],
        top: usize,
        all: bool,
    ) -> io::Result<()> {
        let mover = &names[self.player.unwrap_or_default().index()];
        let task = match self.tile {
            Some(tile) => format!("to place {tile}"),
            None if self.moves.is_empty() => "to draw (name the tile with --tile)".to_owned(),
            None => "to choose a figure".to_owned(),
        };
        writeln!(out, "Turn {}: {mover} {task}", self.turn)?;
        let chances =
            names.iter().zip(&self.chances).map(|(name, &c)| format!("{name} {}", percent(c)));
        writeln!(out, "Chances: {}", chances.collect::<Vec<_>>().join(", "))?;
        let tables = [self.moves(top), self.prospects(names), self.gaps(all)];
        tables.into_iter().flatten().try_for_each(|table| write!(out, "\n{table}"))
    }

    fn moves(&self, top: usize) -> Option<TextTable> {
        let mut table = TextTable::new([Left, Right, Right, Left]);
        table.row(["Best moves", "margin", "win"]);
        for advice in self.moves.iter().take(top) {
            table.row([
                advice.to_move().to_string(),
                format!("{:+.1}", advice.margin),
                percent(advice.win_chance),
                if advice.exact { "exact" } else { "" }.to_owned(),
            ]);
        }
        (!self.moves.is_empty()).then_some(table)
    }

    fn prospects(&self, names: &[String]) -> Option<TextTable> {
        let mut table = TextTable::new([Left, Right, Right, Right, Left]);
        table.row(["Claimed features", "worth", "completed", "chance", "held by"]);
        for prospect in &self.prospects {
            let owners: Vec<&str> = prospect.owners.iter().map(|p| &*names[p.index()]).collect();
            table.row([
                prospect.location.to_string(),
                prospect.worth.to_string(),
                prospect.worth_if_completed.to_string(),
                if prospect.impossible { "never".to_owned() } else { percent(prospect.chance) },
                owners.join(", "),
            ]);
        }
        (!self.prospects.is_empty()).then_some(table)
    }

    fn gaps(&self, all: bool) -> Option<TextTable> {
        let mut gaps = self.gaps.iter().filter(|gap| all || gap.count <= SCARCE).peekable();
        gaps.peek()?;
        let mut table = TextTable::new([Left]);
        table.row([if all { "Open cells" } else { "Tight cells" }, "tiles left that fit"]);
        for gap in gaps {
            let tiles: Vec<_> = gap.tiles.iter().map(|(tile, n)| format!("{tile} x{n}")).collect();
            let dead = gap.is_dead().then(|| "none: it can never be filled".to_owned());
            table.row([gap.cell.to_string(), dead.unwrap_or_else(|| tiles.join(", "))]);
        }
        Some(table)
    }
}
