//! One place in a batch, and the games that follow each other in it.

use carcassonne::{Action, Phase, Player, Rng, State};
use carcassonne_bots::{Bot, BotSpec};

use super::Step;
use crate::codes::Seats;
use crate::open::OpenCells;
use crate::survey::Survey;
use crate::{Encoding, LearnError, Reward};

/// Games to start before concluding that none leaves the caller a decision.
const ATTEMPTS: usize = 1000;

/// What the games of a batch have in common.
pub(super) struct Setup {
    pub encoding: Encoding,
    pub start: State,
    pub reward: Reward,
    pub opponent: Option<BotSpec>,
}

/// A game's part of the batch's arrays, as the slot last left it.
pub(super) struct Output<'a> {
    pub observation: &'a mut [i16],
    pub mask: &'a mut [bool],
    pub scratch: &'a mut Vec<Action>,
}

/// A step is mostly waiting for memory, so a slot keeps no history and no deck.
pub(super) struct Slot {
    pub state: State,
    pub last_step: Step,
    /// Seeds each game, so that its tiles do not depend on how earlier games went.
    seeds: Rng,
    draws: Rng,
    /// The opponent's chance.
    rng: Rng,
    /// The caller's seat, if there is an opponent.
    learner: Player,
    /// The standings before and after a step.
    standings: Vec<f64>,
    survey: Survey,
}

impl Slot {
    pub fn new(setup: &Setup) -> Self {
        let players = setup.start.rules().player_count();
        let (rewards, scores) = (vec![0.0; players], vec![0; players]);
        Self {
            state: setup.start.clone(),
            last_step: Step { rewards, scores, ..Step::default() },
            seeds: Rng::new(0),
            draws: Rng::new(0),
            rng: Rng::new(0),
            learner: Player::default(),
            standings: vec![0.0; 2 * players],
            survey: setup.encoding.survey(),
        }
    }

    pub fn reset(
        &mut self,
        seeds: Rng,
        setup: &Setup,
        out: &mut Output<'_>,
    ) -> Result<(), LearnError> {
        self.seeds = seeds;
        self.last_step.rewards.fill(0.0);
        self.last_step.scores.fill(0);
        (self.last_step.terminated, self.last_step.truncated) = (false, false);
        self.next_game(setup, out)
    }

    /// Plays an action that is in the mask.
    pub fn step(
        &mut self,
        index: usize,
        setup: &Setup,
        out: &mut Output<'_>,
    ) -> Result<(), LearnError> {
        let seats = Seats::new(self.state.rules(), self.last_step.to_act);
        let action = setup.encoding.numbering(&self.state, &self.survey.open)?.action(index);
        self.state.play(action)?;
        let due = self.advance(setup, out)?;
        let (before, after) = self.standings.split_at_mut(self.last_step.rewards.len());
        setup.reward.write(&self.state, after);
        for (seat, player) in seats.players().enumerate() {
            self.last_step.rewards[seat] = (after[player] - before[player]) as f32;
            self.last_step.scores[seat] = self.state.scores()[player];
            before[player] = after[player];
        }
        self.last_step.terminated = self.state.is_over();
        self.last_step.truncated = !due && !self.state.is_over();
        if due { Ok(()) } else { self.next_game(setup, out) }
    }

    fn next_game(&mut self, setup: &Setup, out: &mut Output<'_>) -> Result<(), LearnError> {
        self.standings.fill(0.0);
        for _ in 0..ATTEMPTS {
            self.state.clone_from(&setup.start);
            self.draws = Rng::new(self.seeds.next_u64());
            self.rng = Rng::new(self.seeds.next_u64());
            self.learner = Player::new(self.rng.below(self.last_step.rewards.len()) as u8);
            self.survey.clear();
            out.observation.fill(0);
            if self.advance(setup, out)? {
                return Ok(());
            }
        }
        Err(LearnError::NothingToDecide)
    }

    /// Draws, lets the opponent play, and writes the observation and the mask. Returns whether a
    /// decision is due, which it is unless the game is over or has outgrown the planes.
    fn advance(&mut self, setup: &Setup, out: &mut Output<'_>) -> Result<bool, LearnError> {
        let Self { state, survey, .. } = self;
        let player = loop {
            let Some(player) = state.to_act() else { return Ok(false) };
            let drawn = (state.phase() == Phase::Draw).then(|| state.random_draw(&mut self.draws));
            match (drawn.flatten(), setup.opponent.filter(|_| player != self.learner)) {
                (Some(tile), _) => state.play(Action::Draw(tile))?,
                (None, Some(mut bot)) => state.play_turn(bot.choose(state, &mut self.rng)?)?,
                (None, None) => break player,
            }
        };
        self.last_step.to_act = player;
        let encoding = &setup.encoding;
        match encoding.size() {
            None => encoding.update(state, player, survey, out.observation),
            Some(_) => survey.open = OpenCells::of(state, encoding.rotation()),
        }
        let Ok(numbering) = encoding.numbering(state, &survey.open) else { return Ok(false) };
        out.mask.fill(false);
        state.legal_actions_into(out.scratch);
        numbering.each(out.scratch, |index, _| out.mask[index] = true);
        encoding.draw(state, player, &survey.open, out.mask, out.observation)?;
        Ok(true)
    }
}
