//! How fast games are read and verified from JSON Lines and from the notation, and in how much
//! memory.
//!
//! `cargo bench -p carcassonne-benches --bench records` fails if a goal is missed.

use std::error::Error;
use std::path::Path;
use std::time::Instant;

use carcassonne::{Game, Rng, Rules};
use carcassonne_record::{Reader, Record, Writer};

const GAMES_A_SECOND: f64 = 5000.0;
/// How many times the time of JSON Lines the same games may take in the notation.
const NOTATION_RATIO: f64 = 3.0;
/// How much the peak may grow from the small file to the large one.
const GROWTH_KB: u64 = 512;

fn main() -> Result<(), Box<dyn Error>> {
    let folder = tempfile::tempdir()?;
    let files = [
        ("small.jsonl", 10_000),
        ("large.jsonl", 100_000),
        ("small.jsonl.gz", 10_000),
        ("small.txt", 10_000),
    ];
    for (name, games) in files {
        let mut writer = Writer::create(folder.path().join(name))?;
        for seed in 0..games as u64 {
            writer.write(&random_game(seed)?)?;
        }
        writer.finish()?;
    }

    let mut peaks = Vec::new();
    for (name, games) in files {
        let rate = games_a_second(&folder.path().join(name), games)?;
        let peak = peak_kb();
        let shown = peak.map_or("unknown".to_owned(), |kb| format!("{kb} kB"));
        println!("{name:<15} {games:>7} games  {rate:>7.0} games a second  peak memory {shown}");
        peaks.extend(peak);
        if rate < GAMES_A_SECOND {
            return Err(format!("the goal is {GAMES_A_SECOND} games a second").into());
        }
    }
    // The two take turns, so that a machine's changing speed touches both alike.
    let rate = |name| games_a_second(&folder.path().join(name), 10_000);
    let ratios = (0..5).map(|_| Ok(rate("small.jsonl")? / rate("small.txt")?));
    let mut ratios = ratios.collect::<Result<Vec<f64>, Box<dyn Error>>>()?;
    ratios.sort_by(f64::total_cmp);
    println!("the notation takes {:.2} times the time of JSON Lines", ratios[2]);
    match peaks[..] {
        _ if ratios[2] > NOTATION_RATIO => {
            Err(format!("the goal is {NOTATION_RATIO} times").into())
        }
        [small, large, ..] if large > small + GROWTH_KB => Err("memory grows with the file".into()),
        _ => Ok(()),
    }
}

fn random_game(seed: u64) -> Result<Record, Box<dyn Error>> {
    let (mut game, mut rng) = (Game::new(Rules::official(2)?, seed), Rng::new(seed));
    while let Some(&action) = rng.choose(&game.legal_actions()) {
        game.play(action)?;
    }
    Ok(Record::new(game).with_names(["Ann", "Bob"]))
}

fn games_a_second(path: &Path, games: usize) -> Result<f64, Box<dyn Error>> {
    // On Linux this resets the peak, so that writing the files does not count.
    std::fs::write("/proc/self/clear_refs", "5").ok();
    let (clock, processor) = (Instant::now(), processor_seconds());
    let mut finished = 0;
    for record in Reader::open(path)? {
        finished += usize::from(record?.game.is_over());
    }
    assert_eq!(finished, games);
    let seconds = processor_seconds().zip(processor).map(|(after, before)| after - before);
    Ok(games as f64 / seconds.unwrap_or(clock.elapsed().as_secs_f64()))
}

/// The time that this thread has run, where the system tells it. Other work does not disturb it.
fn processor_seconds() -> Option<f64> {
    let times = std::fs::read_to_string("/proc/thread-self/schedstat").ok()?;
    let nanoseconds: f64 = times.split(' ').next()?.parse().ok()?;
    (nanoseconds > 0.0).then_some(nanoseconds / 1e9)
}

fn peak_kb() -> Option<u64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    status.split_once("VmHWM:")?.1.split_whitespace().next()?.parse().ok()
}
