//! `carcassonne solve`.

use std::io::{self, Write};

use anyhow::{Result, ensure};
use carcassonne_bots::Budget;
use carcassonne_bots::analysis::{Goal, Interval, Scope, Solution};
use carcassonne_record::Align::{Left, Right};
use carcassonne_record::TextTable;

use super::Run;
use crate::budget::BudgetArgs;
use crate::files::Files;
use crate::input::{self, GameArgs, PositionArgs};
use crate::progress;

const DEFAULT_BUDGET: Budget = Budget::Milliseconds(60_000);
/// The playouts between two updates of the progress bar.
const STEP: u64 = 2000;

#[derive(clap::Args)]
#[command(after_help = "\
Every number is exact for best play by everyone. If the budget runs out, which is a minute unless
you give one, what is not solved is shown as its bounds.")]
pub struct Args {
    #[command(flatten)]
    game: GameArgs,
    #[command(flatten)]
    position: PositionArgs,
    /// Play for the best final margin, not for the win
    #[arg(long)]
    margin: bool,
    /// Solve only the best move, and of the others just prove that they are no better
    #[arg(long)]
    best: bool,
    #[command(flatten)]
    budget: BudgetArgs,
    /// How many moves to list
    #[arg(long, value_name = "N", default_value_t = 10)]
    top: usize,
    /// Print one JSON object, with every move
    #[arg(long)]
    json: bool,
}

impl Run for Args {
    fn files(&self) -> Files<'_> {
        Files::default().reads([&self.game.file]).prints()
    }

    fn run(self) -> Result<()> {
        let record = self.game.load()?;
        let state = self.position.of(&record.game)?;
        let (left, most) = (state.tiles_left(), Solution::MAX_TILES);
        ensure!(
            left <= most || state.is_over(),
            "{left} tiles are unseen, and the solver takes on at most {most}: use analyze"
        );
        let goal = if self.margin { Goal::Margin } else { Goal::Win };
        let scope = if self.best { Scope::Best } else { Scope::All };
        let budget = self.budget.given().unwrap_or(DEFAULT_BUDGET);
        let (mut search, bar) =
            (Solution::search(&state, goal, scope, budget), progress::count("playouts"));
        while !search.step(STEP).done {
            bar.set_position(search.progress().playouts);
        }
        drop(bar);
        let (solution, mut out) = (search.result(), io::stdout().lock());
        if self.json {
            return Ok(writeln!(out, "{}", crate::json(&solution)?)?);
        }
        let name = &input::names(&record)[solution.player.index()];
        let (win, margin) = (percent(solution.win_chance), points(solution.margin));
        writeln!(
            out,
            "Turn {}: {name} wins {win}, with a margin of {margin}",
            state.turn_number()
        )?;
        if !solution.complete {
            writeln!(out, "The budget ran out, so some numbers are only bounds.")?;
        }
        let mut table = TextTable::new([Left, Right]);
        table.across("").row(["move", "win", "margin"]);
        for one in solution.answers.iter().take(self.top) {
            table.row([one.answer.to_string(), percent(one.win_chance), points(one.margin)]);
        }
        Ok(if solution.answers.is_empty() { Ok(()) } else { write!(out, "{table}") }?)
    }
}

fn percent(chance: Interval) -> String {
    bounded(chance, |chance| format!("{:.1}%", 100.0 * chance))
}

fn points(margin: Interval) -> String {
    bounded(margin, |margin| format!("{margin:+.2}"))
}

fn bounded(interval: Interval, number: impl Fn(f64) -> String) -> String {
    let Interval { lower, upper, .. } = interval;
    match (interval.exact(), lower.is_finite(), upper.is_finite()) {
        (Some(value), ..) => number(value),
        (None, true, true) => format!("{} to {}", number(lower), number(upper)),
        (None, true, false) => format!("at least {}", number(lower)),
        (None, false, true) => format!("at most {}", number(upper)),
        (None, false, false) => "unknown".to_owned(),
    }
}
