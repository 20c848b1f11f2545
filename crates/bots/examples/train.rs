//! Trains the `expert`'s evaluation from nothing and writes the weights file.
//!
//! `cargo run --release -p carcassonne-bots --example train -- SEED GAMES FILE`

use std::error::Error;
use std::time::Instant;

use carcassonne_bots::Trainer;

fn main() -> Result<(), Box<dyn Error>> {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let [seed, games, file] = args.as_slice() else {
        return Err("expected SEED GAMES FILE".into());
    };
    let (mut trainer, games) = (Trainer::new(seed.parse()?), games.parse::<u32>()?);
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
