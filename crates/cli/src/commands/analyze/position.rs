//! The analysis of one position.

use std::io::{self, Write};
use std::time::Instant;

use carcassonne::{Move, Phase, Player, State, TileKind, WrittenTurn};
use carcassonne_bots::analysis::{self, Assessment, Gap, Prospect};
use carcassonne_bots::{Answer, Budget};
use carcassonne_record::Align::{Left, Right};
use carcassonne_record::TextTable;
use carcassonne_render::Suggestion;
use serde::Serialize;

use super::percent;
use crate::budget::BudgetArgs;

const DEFAULT_PLAYOUTS: u64 = 5000;
/// The turns of an expected line after the move's own.
const LINE_TURNS: usize = 2;
/// The most games that are played to their end for each feature's chance of completion.
const COMPLETION_GAMES: usize = 100;
/// Open cells that more tiles than this fit are listed only in JSON and with `--all`.
const SCARCE: usize = 3;

#[derive(Serialize)]
pub struct Position {
    turn: usize,
    player: Option<Player>,
    phase: Phase,
    tile: Option<TileKind>,
    chances: Vec<f64>,
    /// Whether the chances are solved.
    exact: bool,
    moves: Vec<Advice>,
    prospects: Vec<Prospect>,
    gaps: Vec<Gap>,
}

#[derive(Serialize)]
struct Advice {
    #[serde(rename = "move")]
    answer: Answer,
    margin: f64,
    win_chance: f64,
    exact: bool,
    error: f64,
    /// How the game may go on, from this turn. Only the listed moves have one.
    line: Vec<WrittenTurn>,
}

impl Position {
    /// The first `top` moves get an expected line, as far as the time allows.
    pub fn analyze(state: &State, budget: &BudgetArgs, seed: u64, top: usize) -> Self {
        let started = Instant::now();
        let (for_moves, for_prospects) = shares(state, budget);
        let found = analysis::analyze(state, for_moves, seed);
        let prospects = analysis::prospects_within(state, COMPLETION_GAMES, for_prospects, seed);
        let has_time = || budget.ms.is_none_or(|ms| started.elapsed().as_millis() < ms.into());
        let advice = |(rank, assessment): (usize, Assessment)| {
            let Assessment { answer, margin, win_chance, exact, error, .. } = assessment;
            let line = (rank < top && has_time())
                .then(|| analysis::expected_line(state, answer, LINE_TURNS));
            let line = line.and_then(Result::ok).unwrap_or_default();
            Advice { answer: as_move(state, answer), margin, win_chance, exact, error, line }
        };
        Self {
            turn: state.turn_number(),
            player: state.to_act(),
            phase: state.phase(),
            tile: state.hand(),
            chances: found.chances,
            exact: found.exact,
            moves: found.answers.into_iter().enumerate().map(advice).collect(),
            prospects,
            gaps: analysis::gaps(state),
        }
    }

    /// The moves, best first, for a picture.
    pub fn suggestions(&self) -> impl Iterator<Item = Suggestion> {
        self.moves.iter().map(|advice| {
            // Once the tile is placed, only the choice is still to be made.
            let actions = advice.answer.actions().skip(usize::from(self.phase == Phase::Claim));
            let label = format!("{:+.1}, wins {}", advice.margin, percent(advice.win_chance));
            Suggestion::new(actions).label(label)
        })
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
        let tile = self.tile.map(|tile| tile.to_string()).unwrap_or_default();
        let task = match self.phase {
            Phase::Draw => format!("{mover} to draw (name the tile with --tile)"),
            Phase::Place => format!("{mover} to place {tile}"),
            Phase::Claim => format!("{mover} to choose a figure"),
            Phase::Dragon => format!("{mover} to move the dragon"),
            Phase::Abbey => format!("{mover} to play the abbey or keep it"),
            Phase::Ransom => format!("{mover} to pay a ransom or not"),
            Phase::Bridge => format!("{mover} to build a bridge or not"),
            Phase::Capture => format!("{mover} to capture a follower or not"),
            Phase::Exchange => format!("{mover} to pick the prisoner who comes back"),
            Phase::Flock => format!("{mover} to score the flock or grow it"),
            Phase::Sheep => format!("{mover} to draw a token for the shepherd"),
            Phase::Castle => format!("{mover} to build a castle or not"),
            Phase::Exit => format!("{mover} to move a follower out of Carcassonne or not"),
            Phase::Wagon => format!("{mover} to move the wagon on or not"),
            Phase::Enter => format!("{mover} to put a follower in Carcassonne or not"),
            Phase::Count => format!("{mover} to move the count or not"),
            Phase::Auction => format!("{mover} to pick a tile for auction"),
            Phase::Bid => format!("{mover} to bid"),
            Phase::Trade => format!("{mover} to buy or sell"),
            Phase::Animal => "the animal under the big top is to be shown".to_owned(),
            Phase::Bazaar => "the tiles of the bazaar are to be drawn".to_owned(),
            Phase::Over => "the game is over".to_owned(),
            unknown => format!("{mover} to decide in the phase {unknown}"),
        };
        writeln!(out, "Turn {}: {task}", self.turn)?;
        let chances =
            names.iter().zip(&self.chances).map(|(name, &c)| format!("{name} {}", percent(c)));
        let exact = if self.exact { " (exact)" } else { "" };
        writeln!(out, "Chances: {}{exact}", chances.collect::<Vec<_>>().join(", "))?;
        let tables = [self.moves(top), self.prospects(names), self.gaps(all)];
        tables.into_iter().flatten().try_for_each(|table| write!(out, "\n{table}"))
    }

    fn moves(&self, top: usize) -> Option<TextTable> {
        let mut table = TextTable::new([Left, Right, Right, Right, Left]);
        table.row(["Best moves", "margin", "error", "win", "then perhaps"]);
        for advice in self.moves.iter().take(top) {
            let replies: Vec<_> = advice.line.iter().skip(1).map(WrittenTurn::to_string).collect();
            table.row([
                advice.answer.to_string(),
                format!("{:+.1}", advice.margin),
                if advice.exact { "exact".to_owned() } else { format!("±{:.1}", advice.error) },
                percent(advice.win_chance),
                replies.join("; "),
            ]);
        }
        (!self.moves.is_empty()).then_some(table)
    }

    fn prospects(&self, names: &[String]) -> Option<TextTable> {
        let mut table = TextTable::new([Left, Right, Right, Right, Left]);
        let chance = match self.prospects.first().map_or(0, |prospect| prospect.games) {
            0 => "chance".to_owned(),
            1 => "chance in 1 game".to_owned(),
            games => format!("chance in {games} games"),
        };
        table.row(["Claimed features", "worth", "completed", &chance, "held by"]);
        for prospect in &self.prospects {
            let owners: Vec<&str> = prospect.owners.iter().map(|p| &*names[p.index()]).collect();
            table.row([
                prospect.location.to_string(),
                prospect.worth.to_string(),
                prospect.worth_if_completed.to_string(),
                match prospect.games {
                    _ if prospect.impossible => "never".to_owned(),
                    // So few games leave a standard error of over ten points in a hundred.
                    ..25 => format!("about {}", percent(prospect.chance)),
                    _ => percent(prospect.chance),
                },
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

/// The budgets for the moves and for the prospects. Of a time, a tenth is left for the lines.
fn shares(state: &State, budget: &BudgetArgs) -> (Budget, Budget) {
    if let Some(ms) = budget.ms {
        let tenths = |tenths: u64| Budget::Milliseconds((ms * tenths / 10).max(1));
        return (tenths(7), tenths(2));
    }
    let playouts = budget.playouts.unwrap_or(DEFAULT_PLAYOUTS);
    let solving = analysis::solving_budget(state).filter(|_| budget.playouts.is_none());
    // By default that is enough for all the games of a base deck.
    (solving.unwrap_or(Budget::Playouts(playouts)), Budget::Playouts(playouts + playouts / 2))
}

/// A choice of figure is written with the placement before it, as every move is.
fn as_move(state: &State, answer: Answer) -> Answer {
    let choice = answer.actions().next().and_then(|action| action.choice());
    choice.map_or(answer, |choice| Move::new(state.last_tile().placement(), choice).into())
}
