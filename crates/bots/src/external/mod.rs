//! Any program as a bot, through the line protocol.

mod process;

use std::collections::BTreeMap;
use std::io;
use std::process::Command;
use std::str::FromStr;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use carcassonne::{Action, Move, ParseError, Phase, Player, Rng, Rules, State, TileKind};
use serde::Serialize;

use crate::ask::with_forced_choice;
use crate::bot::require_decision;
use crate::play::decline;
use crate::{Bot, BotError};
use process::{Gone, Process};

const PROTOCOL: u32 = 1;
/// How often a wait for an answer looks at the clock and the stop flag.
const TICK: Duration = Duration::from_millis(20);

/// A program that plays through the line protocol: for each turn it reads one line of JSON on
/// standard input, and answers one line such as `2,-1 90 road:E` on standard output.
///
/// The line holds the stored form of the [`State`], and `protocol` (1), `tile`, `scores`,
/// `supply`, `remaining` and `moves`. It says all there is to know, so one process serves any
/// number of turns and games. After a failure the program is started anew for the next turn.
///
/// A program that writes `decide all`, or `decide` and some [`Phase`]s, before its first answer is
/// also asked for the decisions of those phases, with their actions in `moves`. Any other gets the
/// [default](Bot::decide).
///
/// On Unix the program and all that it started are ended with this bot, or with this process.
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
    /// The phases besides [`Phase::Place`] that the program wants, once it has answered.
    phases: Option<Vec<Phase>>,
}

#[derive(Serialize)]
struct Request<'a, T> {
    protocol: u32,
    #[serde(flatten)]
    state: &'a State,
    tile: Option<TileKind>,
    scores: Vec<i32>,
    supply: &'a [u8],
    remaining: BTreeMap<TileKind, usize>,
    moves: Vec<T>,
    /// Who decides. A move is made by the state's `player`, so its request needs none.
    #[serde(skip_serializing_if = "Option::is_none")]
    seat: Option<Player>,
}

impl ExternalBot {
    /// How long a program has for one answer, unless [`Self::timeout`] says otherwise.
    pub const DEFAULT_TIMEOUT: Duration = Duration::from_secs(30);

    /// Starts the program. Its standard error goes wherever `command` sends it.
    ///
    /// # Errors
    /// If it cannot be started.
    pub fn start(mut command: Command) -> io::Result<Self> {
        let process = Some(Process::start(&mut command)?);
        let (timeout, stop) = (Self::DEFAULT_TIMEOUT, Arc::default());
        Ok(Self { command, timeout, stop, process, phases: None })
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

    /// Has the program pick one of `moves`, and ends it unless `is_legal` accepts the answer.
    fn consult<T: Serialize + FromStr<Err = ParseError>>(
        &mut self,
        state: &State,
        moves: Vec<T>,
        is_legal: impl FnOnce(&T) -> bool,
    ) -> Result<T, BotError> {
        let request = Request {
            protocol: PROTOCOL,
            state,
            tile: state.hand(),
            scores: state.signed_scores(),
            supply: state.supply(),
            remaining: state.remaining().collect(),
            moves,
            seat: state.to_act().filter(|_| state.phase() != Phase::Place),
        };
        let line = serde_json::to_string(&request).map_err(|e| BotError::Failed(e.to_string()))?;
        let mut process = match self.process.take().filter(Process::is_ours) {
            Some(process) => process,
            None => Process::start(&mut self.command).map_err(|cause| {
                BotError::Failed(format!("the program cannot be started again: {cause}"))
            })?,
        };
        let answer = self.exchange(&mut process, line + "\n").and_then(|text| {
            text.parse()
                .map_err(|cause| BotError::Failed(format!("the answer is no move: {cause}")))
        });
        // A wrong answer may be a stray line, after which every answer would come one turn late.
        if answer.as_ref().is_ok_and(is_legal) {
            self.process = Some(process);
        } else {
            process.kill();
        }
        answer
    }

    /// Sends a request and waits for its answer, taking note of a `decide` line before it.
    fn exchange(&mut self, process: &mut Process, request: String) -> Result<String, BotError> {
        let asked = Instant::now();
        process.send(request);
        loop {
            match process.line(TICK) {
                Ok(Some(line)) => match wanted_phases(&line) {
                    Some(phases) => {
                        self.phases = Some(phases?);
                        process.send(String::new());
                    }
                    None => {
                        self.phases.get_or_insert_default();
                        return Ok(line);
                    }
                },
                Ok(None) => {}
                Err(Gone(status)) => {
                    return Err(BotError::Failed(match status {
                        Some(status) => format!("the program ended without answering ({status})"),
                        None => "the program closed its input or output".to_owned(),
                    }));
                }
            }
            if asked.elapsed() >= self.timeout {
                return Err(BotError::Timeout { limit: self.timeout });
            }
            if self.stop.load(Ordering::Relaxed) {
                return Err(BotError::Failed("the program was stopped".to_owned()));
            }
        }
    }

    fn wants(&self, phase: Phase) -> bool {
        self.phases.as_ref().is_some_and(|phases| phases.contains(&phase))
    }
}

impl Bot for ExternalBot {
    fn choose(&mut self, state: &State, _: &mut Rng) -> Result<Move, BotError> {
        state.hand().ok_or(BotError::NoTileInHand { phase: state.phase() })?;
        let mut declined = state.clone();
        decline(&mut declined, Phase::Ransom);
        let state = &declined;
        self.consult(state, state.legal_moves(), |mv| {
            state.clone().play_move(with_forced_choice(state, *mv)).is_ok()
        })
    }

    fn decide(&mut self, state: &State, rng: &mut Rng) -> Result<Action, BotError> {
        require_decision(state)?;
        if self.phases.is_none() {
            // Silence cannot be told from a slow start, and a move is all that every program
            // understands. So it is asked for one that is not played.
            let opening = first_turn(state.rules()).or_else(|| first_turn(&Rules::default()));
            opening.map(|opening| self.choose(&opening, rng)).transpose()?;
        }
        if state.phase() == Phase::Place || !self.wants(state.phase()) {
            return state
                .default_action()
                .ok_or(BotError::NothingToDecide { phase: state.phase() });
        }
        self.consult(state, state.legal_actions(), |action| state.clone().play(*action).is_ok())
    }
}

/// The phases that a `decide` line names, or `None` for any other line.
fn wanted_phases(line: &str) -> Option<Result<Vec<Phase>, BotError>> {
    let mut words = line.split([' ', '\t', ',']).filter(|word| !word.is_empty());
    words.next().filter(|word| word.eq_ignore_ascii_case("decide"))?;
    let names: Vec<&str> = words.collect();
    if names.is_empty() || names.iter().any(|name| name.eq_ignore_ascii_case("all")) {
        return Some(Ok(Phase::ALL.to_vec()));
    }
    let phases = names.into_iter().map(str::parse).collect::<Result<_, ParseError>>();
    Some(phases.map_err(|cause| BotError::Failed(format!("after decide, {cause}"))))
}

/// The start of a game with a tile in hand, if any tile fits there.
fn first_turn(rules: &Rules) -> Option<State> {
    let start = State::new(rules.clone());
    start.legal_actions().into_iter().find_map(|draw| {
        let mut state = start.clone();
        state.play(draw).ok().and(state.hand()).map(|_| state)
    })
}
