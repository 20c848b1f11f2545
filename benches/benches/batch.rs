//! Steps a second of a batch with compact observations and masks, and its memory over ten million
//! steps: `cargo bench -p carcassonne-benches --bench batch`. Fails if either misses its goal.

use std::process::ExitCode;
use std::time::{Duration, Instant};

use carcassonne::{Rng, Rules};
use carcassonne_learn::{Batch, BatchOptions, Encoding, LearnError};

const GAMES: usize = 1024;
const STEPS: usize = 10_000_000;
const GOAL: f64 = 300_000.0;
/// Calls in which every game goes from its first tile to its last.
const CALLS_A_GAME: usize = 142;

struct Run {
    /// Steps a second in each stretch of one game's length, slowest first.
    speeds: Vec<f64>,
    /// Resident kB after each stretch.
    memory: Vec<usize>,
}

/// Linux only; 0 elsewhere.
fn resident_kb() -> usize {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let line = status.lines().find_map(|line| line.strip_prefix("VmRSS:"));
    line.and_then(|line| line.split_whitespace().next()?.parse().ok()).unwrap_or(0)
}

/// The seconds for which this thread has had a core. Linux only.
fn cpu_seconds() -> Option<f64> {
    let stat = std::fs::read_to_string("/proc/thread-self/schedstat").ok()?;
    Some(stat.split_whitespace().next()?.parse::<f64>().ok()? / 1e9)
}

/// Plays at random. Picking the actions is the caller's work, and is not timed.
fn run(options: BatchOptions, steps: usize) -> Result<Run, LearnError> {
    let encoding = Encoding::compact(Rules::official(2).expect("two can play"));
    let count = encoding.action_count();
    assert_eq!(count % 4, 0, "the masks are searched four entries at a time");
    let mut actions = vec![0; GAMES];
    let (mut batch, mut rng, mut legal) = (Batch::new(encoding, options)?, Rng::new(1), Vec::new());
    let mut run = Run { speeds: Vec::new(), memory: Vec::new() };
    for _ in 0..steps.div_ceil(GAMES * CALLS_A_GAME) {
        let mut spent = Duration::ZERO;
        for _ in 0..CALLS_A_GAME {
            for (action, mask) in actions.iter_mut().zip(batch.masks().chunks(count)) {
                legal.clear();
                for (four, first) in mask.as_chunks::<4>().0.iter().zip((0..).step_by(4)) {
                    if *four != [false; 4] {
                        legal.extend((0..4).filter(|&at| four[at]).map(|at| first + at));
                    }
                }
                *action = legal[rng.below(legal.len())];
            }
            let start = Instant::now();
            batch.step(&actions)?;
            spent += start.elapsed();
        }
        run.speeds.push((GAMES * CALLS_A_GAME) as f64 / spent.as_secs_f64());
        run.memory.push(resident_kb());
    }
    run.speeds.sort_by(f64::total_cmp);
    Ok(run)
}

fn report(name: &str, run: &Run) -> f64 {
    let (median, best) = (run.speeds[run.speeds.len() / 2], run.speeds[run.speeds.len() - 1]);
    println!("{name}: {median:.0} steps a second (median), {best:.0} (best)");
    median
}

fn main() -> Result<ExitCode, LearnError> {
    // `cargo test` runs a benchmark without this flag, only to see that it works.
    if !std::env::args().any(|argument| argument == "--bench") {
        return run(BatchOptions::new(GAMES), 1).map(|_| ExitCode::SUCCESS);
    }
    let single = run(BatchOptions::new(GAMES).threads(1), STEPS)?;
    let mut speed = report("one thread", &single);
    // On a busy machine the clock says little. This understates the speed, but by much less.
    if let Some(seconds) = cpu_seconds().filter(|&seconds| seconds > 0.0) {
        let by_cpu = STEPS as f64 / seconds;
        println!("one thread: {by_cpu:.0} steps a second of CPU time, the picking included");
        speed = speed.max(by_cpu);
    }
    let (early, late) =
        (single.memory[single.memory.len() / 10], single.memory[single.memory.len() - 1]);
    println!("memory: {early} kB after one million steps, {late} kB after ten million");
    report("all cores", &run(BatchOptions::new(GAMES), STEPS / 10)?);
    let met = speed >= GOAL && late <= early + early / 20;
    println!("{GOAL} steps a second in flat memory: {}", if met { "met" } else { "MISSED" });
    Ok(if met { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
