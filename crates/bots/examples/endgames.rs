//! Times the solver on the endgames of self-play games, on one thread.
//!
//! `cargo run --release -p carcassonne-bots --example endgames -- TILES all|best GAMES`

use std::error::Error;
use std::time::Instant;

use carcassonne::{Game, Rng, Rules};
use carcassonne_bots::analysis::{Goal, Scope, solve};
use carcassonne_bots::{BotSpec, Budget, ask};

/// A position that takes longer counts as not solved.
const LIMIT: Budget = Budget::Milliseconds(60_000);

fn main() -> Result<(), Box<dyn Error>> {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let usage = "expected the unseen TILES, all or best, and the number of GAMES";
    let [tiles, scope, games] = args.as_slice() else { return Err(usage.into()) };
    let (tiles, games): (usize, u64) = (tiles.parse()?, games.parse()?);
    let scope = match scope.as_str() {
        "all" => Scope::All,
        "best" => Scope::Best,
        _ => return Err(usage.into()),
    };
    let (mut bot, mut times): (BotSpec, _) = ("expert:playouts=1".parse()?, Vec::new());
    for seed in 0..games {
        let (mut game, mut rng) = (Game::new(Rules::official(2)?, seed), Rng::new(seed));
        while game.tiles_left() > tiles {
            ask(&mut bot, &game, &mut rng)?.play_on_game(&mut game)?;
        }
        let started = Instant::now();
        let solution = solve(&game, Goal::Win, scope, LIMIT);
        let seconds = started.elapsed().as_secs_f64();
        let (moves, playouts) = (solution.answers.len(), solution.playouts);
        let note = if solution.complete { "" } else { ", not solved" };
        println!("seed {seed}: {moves} moves, {playouts} playouts, {seconds:.3} s{note}");
        times.push(seconds);
    }
    times.sort_by(f64::total_cmp);
    let (median, slowest) = times.get(times.len() / 2).zip(times.last()).ok_or(usage)?;
    println!("median {median:.3} s, slowest {slowest:.3} s");
    Ok(())
}
