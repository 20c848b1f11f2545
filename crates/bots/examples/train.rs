//! Trains the `expert`'s evaluation, for two players or for more, and writes the weights file.
//!
//! `cargo run --release -p carcassonne-bots --example train -- duel|crowd SEED GAMES FILE`

use std::error::Error;
use std::time::Instant;

use carcassonne_bots::Trainer;

fn main() -> Result<(), Box<dyn Error>> {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let usage = "expected duel or crowd, then SEED GAMES FILE";
    let [table, seed, games, file] = args.as_slice() else { return Err(usage.into()) };
    let (seed, games) = (seed.parse()?, games.parse::<u32>()?);
    let mut trainer = match table.as_str() {
        "duel" => Trainer::new(seed),
        "crowd" => Trainer::for_crowds(seed),
        _ => return Err(usage.into()),
    };
    let (started, interval) = (Instant::now(), games.div_ceil(20));
    let (mut scores, mut errors) = (0.0, 0.0);
    for game in 1..=games {
        let (score, error) = trainer.step(game as f32 / games as f32);
        (scores, errors) = (scores + score / interval as f32, errors + error / interval as f32);
        if game % interval == 0 {
            let seconds = started.elapsed().as_secs();
            eprintln!("{game} games, {seconds} s: mean score {scores:.1}, error {errors:.2}");
            (scores, errors) = (0.0, 0.0);
        }
    }
    let partial = format!("{file}.partial");
    std::fs::write(&partial, trainer.weights())?;
    Ok(std::fs::rename(partial, file)?)
}
