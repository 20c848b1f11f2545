//! The review of whole games.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::ops::ControlFlow;

use anyhow::{Context, Result};
use carcassonne::Player;
use carcassonne_bots::Budget;
use carcassonne_bots::analysis::{Review, review_all};
use carcassonne_record::Align::{Left, Right};
use carcassonne_record::{Record, TextTable};
use rayon::prelude::*;
use serde::Serialize;

use super::percent;
use crate::progress;

const DEFAULT_BUDGET: Budget = Budget::Playouts(500);

#[derive(Serialize)]
pub struct Reviewed {
    /// Its number in the file.
    game: usize,
    #[serde(flatten)]
    pub review: Review,
    players: Vec<Performance>,
}

#[derive(Serialize)]
struct Performance {
    name: String,
    accuracy: Option<f64>,
    mean_loss: f64,
    luck: f64,
}

/// Reviews games that are numbered from `first`, with a progress bar.
pub fn review(
    records: &[Record],
    first: usize,
    budget: Option<Budget>,
    seed: u64,
    threads: Option<NonZeroUsize>,
) -> Result<Vec<Reviewed>> {
    let (pool, bar) = (progress::pool(threads)?, progress::bar(0, "turns"));
    let games = records.iter().map(|record| &record.game);
    let watch = |done: usize, all: usize| {
        bar.set_length(all as u64);
        bar.set_position(done as u64);
        ControlFlow::Continue(())
    };
    let reviews = review_all(
        games,
        budget.unwrap_or(DEFAULT_BUDGET),
        seed,
        pool.current_num_threads(),
        watch,
    );
    let mut reviews = reviews.context("the review was stopped")?;
    drop(bar);
    if budget.is_none() {
        let bar = progress::bar(records.len() as u64, "endgames");
        pool.install(|| {
            reviews.par_iter_mut().zip(records).for_each(|(review, record)| {
                review.solve_ending(&record.game, seed);
                bar.inc(1);
            });
        });
    }
    let reviewed = |((review, record), game): ((Review, &Record), usize)| {
        let performance = |player| Performance {
            name: record.name(player).into(),
            accuracy: review.accuracy(player),
            mean_loss: review.mean_loss(player),
            luck: review.luck(player),
        };
        Reviewed { game, players: record.game.rules().players().map(performance).collect(), review }
    };
    Ok(reviews.into_iter().zip(records).zip(first..).map(reviewed).collect())
}

impl Reviewed {
    /// Prints the `top` costliest decisions, and how well each player did.
    pub fn print(&self, out: &mut impl Write, top: usize) -> io::Result<()> {
        let mut moves = TextTable::new([Right, Left, Left, Left, Right, Right, Left]);
        moves.across("Costliest moves");
        moves.row(["turn", "tile", "played", "better", "loss", "win", "player"]);
        let mut slips = self.slips();
        slips.sort_by(|a, b| b.0.total_cmp(&a.0));
        slips.into_iter().take(top).fold(&mut moves, |table, (_, row)| table.row(row));
        let mut players = TextTable::new([Left, Right]);
        players.row(["player", "accuracy", "loss a turn", "luck"]);
        self.players.iter().fold(&mut players, |table, one| table.row(one.cells()));
        write!(out, "{moves}\n{players}\n{LEGEND}")
    }

    /// The cost and the row of each move or further decision that gave something away.
    fn slips(&self) -> Vec<(f64, [String; 7])> {
        let mut slips = Vec::new();
        for turn in &self.review.turns {
            let mut add = |cost,
                           player: Player,
                           [played, better]: [String; 2],
                           loss: f64,
                           wins: [f64; 2]| {
                let (number, tile) = (turn.turn.to_string(), turn.tile.to_string());
                let name = self.players[player.index()].name.clone();
                let win = wins.map(percent).join(" > ");
                slips.push((cost, [number, tile, played, better, format!("{loss:.1}"), win, name]));
            };
            let moves = [turn.played, turn.best].map(|advice| advice.to_move().to_string());
            add(
                turn.cost(),
                turn.player,
                moves,
                turn.loss,
                [turn.best.win_chance, turn.played.win_chance],
            );
            for one in &turn.decisions {
                let answers = [one.played, one.best].map(|it| it.answer.to_string());
                add(
                    one.cost(),
                    one.player,
                    answers,
                    one.loss,
                    [one.best.win_chance, one.played.win_chance],
                );
            }
        }
        slips.retain(|&(cost, _)| cost > 0.0);
        slips
    }
}

const LEGEND: &str =
    "Loss is the points given away, and luck those that the draws gave in a game.\n";

impl Performance {
    fn cells(&self) -> [String; 4] {
        let accuracy = self.accuracy.map_or("-".to_owned(), percent);
        [
            self.name.clone(),
            accuracy,
            format!("{:.2}", self.mean_loss),
            format!("{:+.1}", self.luck),
        ]
    }

    /// Of the games in which one player decided anything.
    fn mean(name: &str, games: &[&Self]) -> Self {
        let mean = |of: fn(&Self) -> f64| {
            games.iter().map(|game| of(game)).sum::<f64>() / games.len() as f64
        };
        Self {
            name: name.to_owned(),
            accuracy: Some(mean(|game| game.accuracy.unwrap_or_default())),
            mean_loss: mean(|game| game.mean_loss),
            luck: mean(|game| game.luck),
        }
    }
}

/// Prints how each player did in each game, and then on average.
pub fn print_all(out: &mut impl Write, reviews: &[Reviewed]) -> io::Result<()> {
    let [mut games, mut means] = ["game", "games"].map(|first| {
        let mut table = TextTable::new([Right, Left, Right]);
        table.row([first, "player", "accuracy", "loss a turn", "luck"]);
        table
    });
    let mut by_name: BTreeMap<&str, Vec<&Performance>> = BTreeMap::new();
    for Reviewed { game, players, .. } in reviews {
        for player in players.iter().filter(|player| player.accuracy.is_some()) {
            games.row([game.to_string()].into_iter().chain(player.cells()));
            by_name.entry(&player.name).or_default().push(player);
        }
    }
    for (name, played) in by_name {
        means.row(
            [played.len().to_string()].into_iter().chain(Performance::mean(name, &played).cells()),
        );
    }
    write!(out, "{games}\n{means}\n{LEGEND}")
}
