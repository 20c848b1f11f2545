//! Trains all of the `expert`'s weights on every core, and writes them to a folder.
//!
//! `cargo run --release -p carcassonne-bots --example train -- SEED FOLDER [GAMES,GAMES,GAMES]`
//!
//! The games are those of the three courses. Run again, it goes on from where it was stopped.

use std::error::Error;
use std::path::Path;
use std::time::{Duration, Instant};

use carcassonne_bots::{Course, Trainer};

/// What made the weights that are shipped, from the seed 1.
const GAMES: &str = "42000,11000,14000";
const BETWEEN_CHECKPOINTS: Duration = Duration::from_secs(60);

fn write_whole(path: &Path, bytes: &[u8]) -> std::io::Result<()> {
    let partial = path.with_extension("partial");
    std::fs::write(&partial, bytes)?;
    std::fs::rename(partial, path)
}

fn train(trainer: &mut Trainer, name: &str, checkpoint: &Path) -> Result<(), Box<dyn Error>> {
    if checkpoint.exists() && !trainer.resume(&std::fs::read(checkpoint)?) {
        return Err(format!("{} is of another training", checkpoint.display()).into());
    }
    let threads = std::thread::available_parallelism().map_or(1, usize::from);
    let (mut saved, mut errors) = (Instant::now(), Vec::new());
    while let Some(error) = trainer.step(threads) {
        errors.push(error);
        if saved.elapsed() >= BETWEEN_CHECKPOINTS {
            write_whole(checkpoint, &trainer.checkpoint())?;
            let mean = errors.iter().sum::<f32>() / errors.len() as f32;
            eprintln!("{name}: {} games, error {mean:.2}", trainer.played());
            (saved, errors) = (Instant::now(), Vec::new());
        }
    }
    Ok(write_whole(checkpoint, &trainer.checkpoint())?)
}

fn main() -> Result<(), Box<dyn Error>> {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let (seed, folder, games) = match args.as_slice() {
        [seed, folder] => (seed.parse()?, Path::new(folder), GAMES),
        [seed, folder, games] => (seed.parse()?, Path::new(folder), games.as_str()),
        _ => return Err("expected SEED FOLDER, and perhaps GAMES,GAMES,GAMES".into()),
    };
    let games = games.split(',').map(str::parse).collect::<Result<Vec<u32>, _>>()?;
    std::fs::create_dir_all(folder)?;
    let mut weights: Option<Vec<u8>> = None;
    for (course, games) in Course::ALL.into_iter().zip(games) {
        let mut trainer =
            Trainer::new(course, seed, games, weights.as_deref()).ok_or("no weights")?;
        let file = folder.join(course.file());
        train(&mut trainer, course.file(), &file.with_extension("checkpoint"))?;
        write_whole(&file, weights.insert(trainer.weights()))?;
    }
    Ok(())
}
