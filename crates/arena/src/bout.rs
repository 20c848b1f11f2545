//! One game in progress, refereed.

use std::any::Any;
use std::time::{Duration, Instant};

use carcassonne::Game;
use carcassonne_bots::{Answer, BotError};

use crate::schedule::Fixture;
use crate::{Fault, Forfeit, Outcome, Seat};

/// The most characters of a bot's complaint that are kept.
const MAX_NOTE: usize = 500;

pub(crate) struct Bout {
    number: u64,
    pub game: Game,
    seats: Vec<Seat>,
    /// How long each seat may think.
    limits: Vec<Duration>,
    asked: Instant,
    forfeit: Option<Forfeit>,
}

impl Bout {
    pub fn new(game: Game, fixture: &Fixture, limits: &[Duration]) -> Self {
        Self {
            number: fixture.number,
            game,
            seats: fixture.bots.iter().map(|&bot| Seat { bot, ..Seat::default() }).collect(),
            limits: fixture.bots.iter().map(|&bot| limits[bot]).collect(),
            asked: Instant::now(),
            forfeit: None,
        }
    }

    /// Starts the clock of the seat that is to decide. `None` once the game is over.
    pub fn ask(&mut self) -> Option<usize> {
        self.asked = Instant::now();
        self.game.to_act().map(|player| player.index())
    }

    /// Ends the game if the seat to act has overrun its time by `grace`, and says whether it has.
    pub fn call_time(&mut self, grace: Duration) -> bool {
        let Some(player) = self.game.to_act() else { return false };
        let limit = self.limits[player.index()];
        let late = self.asked.elapsed() > limit.saturating_add(grace);
        if late {
            self.forfeit(Fault::Timeout, &BotError::Timeout { limit }.to_string());
        }
        late
    }

    /// Plays the answer of the seat to act, or ends the game by its forfeit.
    pub fn answer(&mut self, seat: usize, answer: std::thread::Result<Result<Answer, BotError>>) {
        let seconds = self.asked.elapsed().as_secs_f64();
        match answer {
            Err(panic) => self.forfeit(Fault::Failure, &format!("panicked: {}", message(&*panic))),
            Ok(Err(late @ BotError::Timeout { .. })) => {
                self.forfeit(Fault::Timeout, &late.to_string());
            }
            Ok(Err(error)) => self.forfeit(Fault::Failure, &error.to_string()),
            Ok(Ok(_)) if self.call_time(Duration::ZERO) => {}
            Ok(Ok(answer)) => match answer.play_on_game(&mut self.game) {
                Ok(_) => {
                    self.seats[seat].moves += 1;
                    self.seats[seat].seconds += seconds;
                }
                Err(cause) => {
                    let tile = self.game.hand().map(|tile| format!("{tile} ")).unwrap_or_default();
                    self.forfeit(Fault::IllegalMove, &format!("{tile}{answer}: {cause}"));
                }
            },
        }
    }

    fn forfeit(&mut self, fault: Fault, note: &str) {
        let Some(player) = self.game.to_act() else { return };
        let (turn, note) = (self.game.turn_number(), note.chars().take(MAX_NOTE).collect());
        self.forfeit = Some(Forfeit { player, turn, fault, note });
        self.game.concede(player).expect("a player can concede until the game is over");
    }

    pub fn finish(self) -> Outcome {
        let Self { number, game, mut seats, forfeit, .. } = self;
        for (seat, player) in seats.iter_mut().zip(game.rules().players()) {
            seat.score = game.scores()[player.index()];
            seat.signed_score = game.signed_score(player);
            seat.won = game.winners().contains(player);
        }
        Outcome { number, seats, forfeit, game: Some(Box::new(game)) }
    }
}

fn message(panic: &(dyn Any + Send)) -> &str {
    let owned = panic.downcast_ref::<String>().map(String::as_str);
    owned.or(panic.downcast_ref::<&str>().copied()).unwrap_or("no message")
}
