//! Any program as a bot, through the line protocol.

use std::collections::BTreeMap;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

use carcassonne::{Move, Rng, State, TileKind};
use serde::Serialize;

use crate::{Bot, BotError};

const PROTOCOL: u32 = 1;
/// The longest answer that is read, in bytes.
const MAX_ANSWER: u64 = 1024;
/// How often a wait for an answer looks at the clock and the stop flag.
const TICK: Duration = Duration::from_millis(20);
/// How long a program has to exit by itself once its input or output is closed.
const GRACE: Duration = Duration::from_millis(500);

/// A program that plays through the line protocol: for each turn it reads one line of JSON on
/// standard input, and answers one line such as `2,-1 90 road:E` on standard output.
///
/// The line holds the stored form of the [`State`], and `protocol` (1), `tile`, `scores`,
/// `supply`, `remaining` and `moves`. It says all there is to know, so one process serves any
/// number of turns and games. After a failure the program is started anew for the next turn.
///
/// ```
/// # if cfg!(unix) {
/// use std::process::Command;
/// use carcassonne::{Game, Rng, Rules, TileKind};
/// use carcassonne_bots::{Bot, ExternalBot};
///
/// let mut program = Command::new("sh");
/// program.args(["-c", "while read -r turn; do echo '0,-1 180 city:S'; done"]);
/// let mut bot = ExternalBot::start(program)?;
///
/// let mut game = Game::with_draws(Rules::official(2)?, [TileKind::E])?;
/// game.play_turn(bot.choose(&game, &mut Rng::new(0))?)?;
/// assert_eq!(game.scores(), [4, 0]);
/// # }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct ExternalBot {
    command: Command,
    timeout: Duration,
    stop: Arc<AtomicBool>,
    process: Option<Process>,
}

#[derive(Serialize)]
struct Request<'a> {
    protocol: u32,
    #[serde(flatten)]
    state: &'a State,
    tile: TileKind,
    scores: &'a [u32],
    supply: &'a [u8],
    remaining: BTreeMap<TileKind, usize>,
    moves: Vec<Move>,
}

impl ExternalBot {
    /// How long a program has for one answer, unless [`Self::timeout`] says otherwise.
    pub const DEFAULT_TIMEOUT: Duration = Duration::from_secs(30);

    /// Starts the program. Its standard error goes wherever `command` sends it.
    ///
    /// # Errors
    /// If it cannot be started.
    pub fn start(mut command: Command) -> io::Result<Self> {
        command.stdin(Stdio::piped()).stdout(Stdio::piped());
        // In a group of its own it can be ended with all that it started, and Ctrl-C at the
        // terminal does not look like a crash.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let process = Some(Process::start(&mut command)?);
        Ok(Self { command, timeout: Self::DEFAULT_TIMEOUT, stop: Arc::default(), process })
    }

    /// Sets how long the program has for one answer. It is killed if it takes longer.
    #[must_use]
    pub fn timeout(self, timeout: Duration) -> Self {
        Self { timeout, ..self }
    }

    /// Gives up waiting for an answer, and kills the program, once another thread sets `stop`.
    #[must_use]
    pub fn stop_on(self, stop: Arc<AtomicBool>) -> Self {
        Self { stop, ..self }
    }

    fn ask(&self, process: &mut Process, request: String) -> Result<Move, BotError> {
        let asked = Instant::now();
        if let Some(requests) = &process.requests {
            requests.send(request).ok();
        }
        let answer = loop {
            match process.answers.recv_timeout(TICK) {
                Ok(answer) => break answer,
                Err(RecvTimeoutError::Disconnected) => {
                    return Err(BotError::Failed(match process.exit_status() {
                        Some(status) => format!("the program ended without answering ({status})"),
                        None => "the program closed its input or output".to_owned(),
                    }));
                }
                Err(_) if asked.elapsed() >= self.timeout => {
                    return Err(BotError::Timeout { limit: self.timeout });
                }
                Err(_) if self.stop.load(Ordering::Relaxed) => {
                    return Err(BotError::Failed("the program was stopped".to_owned()));
                }
                Err(_) => {}
            }
        };
        answer.parse().map_err(|cause| BotError::Failed(format!("the answer is no move: {cause}")))
    }
}

impl Bot for ExternalBot {
    fn choose(&mut self, state: &State, _: &mut Rng) -> Result<Move, BotError> {
        let request = Request {
            protocol: PROTOCOL,
            state,
            tile: state.hand().ok_or(BotError::NoTileInHand { phase: state.phase() })?,
            scores: state.scores(),
            supply: state.supply(),
            remaining: state.remaining().collect(),
            moves: state.legal_moves(),
        };
        let line = serde_json::to_string(&request).map_err(|e| BotError::Failed(e.to_string()))?;
        let mut process = match self.process.take() {
            Some(process) => process,
            None => Process::start(&mut self.command).map_err(|cause| {
                BotError::Failed(format!("the program cannot be started again: {cause}"))
            })?,
        };
        let answer = self.ask(&mut process, line + "\n");
        // A wrong answer may be a stray line, after which every answer would come one turn late.
        if answer.as_ref().is_ok_and(|&turn| state.clone().play_turn(turn).is_ok()) {
            self.process = Some(process);
        } else {
            process.kill();
        }
        answer
    }
}

/// A running program. A thread does the writing and reading, since either can block for ever.
#[derive(Debug)]
struct Process {
    child: Child,
    /// Dropping this closes the program's input.
    requests: Option<Sender<String>>,
    answers: Receiver<String>,
}

impl Process {
    fn start(command: &mut Command) -> io::Result<Self> {
        let mut child = command.spawn()?;
        let pipes = child.stdin.take().zip(child.stdout.take());
        let (requests, inbox) = mpsc::channel();
        let (outbox, answers) = mpsc::channel();
        let process = Self { child, requests: Some(requests), answers };
        let (input, output) = pipes.ok_or(io::ErrorKind::BrokenPipe)?;
        std::thread::Builder::new().spawn(move || relay(&inbox, input, output, &outbox))?;
        Ok(process)
    }

    /// Waits a moment for the program to exit.
    fn exit_status(&mut self) -> Option<ExitStatus> {
        let deadline = Instant::now() + GRACE;
        loop {
            match self.child.try_wait() {
                Ok(None) if Instant::now() < deadline => std::thread::sleep(GRACE / 250),
                status => return status.ok().flatten(),
            }
        }
    }

    fn kill(&mut self) {
        // Until it has been waited for, its id cannot belong to another process.
        if let Ok(None) = self.child.try_wait() {
            #[cfg(unix)]
            {
                use rustix::process::{Pid, Signal, kill_process_group};
                kill_process_group(Pid::from_child(&self.child), Signal::KILL).ok();
            }
            self.child.kill().ok();
            self.child.wait().ok();
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.requests = None;
        self.exit_status();
        self.kill();
    }
}

/// Passes on each request and brings back the next line that is not blank.
fn relay(
    requests: &Receiver<String>,
    mut input: impl Write,
    output: impl Read,
    answers: &Sender<String>,
) -> Option<()> {
    let mut output = BufReader::new(output);
    for request in requests {
        input.write_all(request.as_bytes()).ok()?;
        let answer = loop {
            let mut line = Vec::new();
            output
                .by_ref()
                .take(MAX_ANSWER)
                .read_until(b'\n', &mut line)
                .ok()
                .filter(|&n| n > 0)?;
            match String::from_utf8_lossy(&line).trim_start_matches('\u{feff}').trim() {
                "" => {}
                text => break text.to_owned(),
            }
        };
        answers.send(answer).ok()?;
    }
    Some(())
}
