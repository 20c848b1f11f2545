//! The games that follow each other in one place of a batch.

use carcassonne::{Action, Player, Rng, State};
use carcassonne_bots::{BotSpec, ask};

use super::options::BatchOptions;
use crate::chance::Chance;
use crate::codes::Seats;
use crate::many::Snapshot;
use crate::{Encoding, LearnError, Reward};

/// Games to start before concluding that none leaves the caller a decision.
const ATTEMPTS: usize = 1000;

/// What the last step did to one game of a [`Batch`](crate::Batch). The lists count seats from the player who
/// made that step, so `rewards[0]` is the reward for the action.
#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[non_exhaustive]
pub struct Step {
    /// Each seat's reward.
    pub rewards: Vec<f32>,
    /// Each seat's score, or 0 if that is more: see [`Self::signed_scores`]. If the game ended,
    /// its last one.
    pub scores: Vec<u32>,
    /// Whether the game came to its end. The next one has begun.
    pub terminated: bool,
    /// Whether the game was given up because it outgrew the planes. The next one has begun.
    pub truncated: bool,
    /// Whose decision is due now, and so whose the observation is.
    pub to_act: Player,
    /// How far each seat's score is below 0. Empty if none is.
    #[serde(default)]
    debts: Vec<u32>,
}

impl Step {
    /// Each seat's score, which a bazaar can make negative.
    #[inline]
    pub fn signed_scores(&self) -> impl ExactSizeIterator<Item = i32> {
        let debt = |seat: usize| self.debts.get(seat).map_or(0, |&debt| debt as i32);
        self.scores.iter().enumerate().map(move |(seat, &score)| score as i32 - debt(seat))
    }
}

/// What the games of a batch have in common.
pub(super) struct Setup {
    pub encoding: Encoding,
    /// The start tile alone.
    pub blank: State,
    starts: Vec<State>,
    games: usize,
    reward: Reward,
    bot: Option<BotSpec>,
    /// Whether the caller has only one seat.
    opposed: bool,
}

impl Setup {
    pub fn new(
        encoding: Encoding,
        options: BatchOptions,
        own_opponent: bool,
    ) -> Result<Self, LearnError> {
        let BatchOptions { games, reward, opponent: bot, positions: starts, .. } = options;
        reward.check(encoding.rules())?;
        for (position, start) in starts.iter().enumerate() {
            let usable = if start.is_over() { Err(LearnError::AlreadyOver) } else { Ok(()) };
            usable
                .and(Snapshot::of(&encoding, start))
                .map_err(|error| error.in_position(position))?;
        }
        let (blank, opposed) =
            (State::new(encoding.rules().clone()), own_opponent || bot.is_some());
        Ok(Self { encoding, blank, starts, games, reward, bot, opposed })
    }
}

/// Whose decision a series has come to.
#[derive(PartialEq)]
pub(super) enum Due {
    Caller,
    Opponent,
}

/// A series keeps no history and no deck, so that thousands of them take little memory.
#[derive(Clone)]
pub(super) struct Series {
    pub state: State,
    pub last_step: Step,
    /// The opponent's chance.
    pub rng: Rng,
    /// How many games it has ever begun.
    pub begun: u64,
    /// Its place in the batch.
    place: usize,
    /// Which of the starts comes next, before it is taken modulo their number.
    next_start: usize,
    /// Seeds each game, so that its tiles do not depend on how earlier games went.
    seeds: Rng,
    chance: Chance,
    /// The caller's seat, if there is an opponent.
    learner: Player,
    /// The standings before and after a step.
    standings: Vec<f64>,
    /// How many games have begun since the caller's last action. While that is 0, the action is
    /// still to be paid.
    attempts: usize,
}

impl Series {
    pub fn new(place: usize, setup: &Setup) -> Self {
        let players = setup.blank.rules().player_count();
        let (rewards, scores) = (vec![0.0; players], vec![0; players]);
        Self {
            state: setup.blank.clone(),
            last_step: Step { rewards, scores, ..Step::default() },
            rng: Rng::new(0),
            begun: 0,
            place,
            next_start: place,
            seeds: Rng::new(0),
            chance: Chance::new(0),
            learner: Player::default(),
            standings: vec![0.0; 2 * players],
            attempts: 0,
        }
    }

    pub fn reset(&mut self, seeds: Rng, setup: &Setup) {
        (self.seeds, self.next_start, self.attempts) = (seeds, self.place, 0);
        self.last_step.rewards.fill(0.0);
        self.last_step.scores.fill(0);
        self.last_step.debts.clear();
        (self.last_step.terminated, self.last_step.truncated) = (false, false);
        self.begin_game(setup);
    }

    /// Plays the caller's action.
    #[inline]
    pub fn step(&mut self, action: Action) -> Result<(), LearnError> {
        self.attempts = 0;
        Ok(self.state.play(action)?)
    }

    /// Lets chance play, pays the caller's action and replaces a game that has ended, until someone must
    /// decide.
    #[inline]
    pub fn play_on(&mut self, setup: &Setup) -> Result<Due, LearnError> {
        loop {
            self.chance.play(&mut self.state)?;
            let to_act = self.state.to_act();
            if setup.opposed && to_act.is_some_and(|player| player != self.learner) {
                return Ok(Due::Opponent);
            }
            let due = to_act.filter(|_| setup.encoding.check_fit(&self.state).is_ok());
            if self.attempts == 0 {
                self.pay(setup, due.is_some());
            }
            match due {
                Some(player) => {
                    self.last_step.to_act = player;
                    return Ok(Due::Caller);
                }
                None if self.attempts == ATTEMPTS => return Err(LearnError::NothingToDecide),
                None => self.begin_game(setup),
            }
        }
    }

    /// Plays on to the caller's decision, with the setup's bot in the other seats if it has one.
    #[inline]
    pub fn play_on_against_bot(&mut self, setup: &Setup) -> Result<(), LearnError> {
        while let (Due::Opponent, Some(mut bot)) = (self.play_on(setup)?, setup.bot) {
            ask(&mut bot, &self.state, &mut self.rng)?.play_on_state(&mut self.state)?;
        }
        Ok(())
    }

    #[inline]
    fn pay(&mut self, setup: &Setup, goes_on: bool) {
        let seats = Seats::new(self.state.rules(), self.last_step.to_act);
        let (before, after) = self.standings.split_at_mut(self.last_step.rewards.len());
        setup.reward.write(&self.state, after);
        self.last_step.debts.clear();
        for (seat, player) in seats.players().enumerate() {
            self.last_step.rewards[seat] = (after[player] - before[player]) as f32;
            let score = self.state.signed_score(Player::new(player as u8));
            self.last_step.scores[seat] = score.max(0).unsigned_abs();
            if score < 0 {
                self.last_step.debts.resize(before.len(), 0);
                self.last_step.debts[seat] = score.unsigned_abs();
            }
            before[player] = after[player];
        }
        self.last_step.terminated = self.state.is_over();
        self.last_step.truncated = !goes_on && !self.state.is_over();
    }

    fn begin_game(&mut self, setup: &Setup) {
        let players = self.last_step.rewards.len();
        let given = self.next_start.checked_rem(setup.starts.len());
        self.next_start = given.unwrap_or(0) + setup.games;
        self.state.clone_from(given.map_or(&setup.blank, |start| &setup.starts[start]));
        self.chance = Chance::new(self.seeds.next_u64());
        self.rng = Rng::new(self.seeds.next_u64());
        let drawn = Player::new(self.rng.below(players) as u8);
        self.learner = given.and(self.state.to_act()).unwrap_or(drawn);
        setup.reward.write(&self.state, &mut self.standings[..players]);
        (self.begun, self.attempts) = (self.begun + 1, self.attempts + 1);
    }
}
