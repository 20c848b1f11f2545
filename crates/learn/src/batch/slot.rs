//! One place in a batch, and the games that follow each other in it.

use carcassonne::{Action, Game, Player, Rng};
use carcassonne_bots::{Bot, BotSpec};

use super::Outcome;
use crate::codes::Seats;
use crate::encoding::look_up;
use crate::survey::Survey;
use crate::{Encoding, LearnError, Reward};

/// Deals to try before concluding that none leaves the caller a decision.
const ATTEMPTS: usize = 1000;

/// What the games of a batch have in common.
pub(super) struct Setup {
    pub encoding: Encoding,
    pub reward: Reward,
    pub opponent: Option<BotSpec>,
}

pub(super) struct Slot {
    pub game: Game,
    pub outcome: Outcome,
    /// Gives each game its seeds, so that the deals do not depend on how games are played.
    seeds: Rng,
    /// The opponent's chance.
    rng: Rng,
    /// The caller's seat, if there is an opponent.
    learner: Player,
    /// The standings that the rewards so far add up to.
    paid: Vec<f64>,
    survey: Survey,
    legal: Vec<(usize, Action)>,
    scratch: Vec<Action>,
    /// The action for the next step, once it has been checked.
    chosen: Action,
}

impl Slot {
    pub fn new(setup: &Setup, seeds: Rng) -> Result<Self, LearnError> {
        let game = Game::manual(setup.encoding.rules().clone());
        let mut slot = Self {
            survey: Survey::new(&game, setup.encoding.rotation()),
            paid: vec![0.0; game.rules().player_count()],
            game,
            outcome: Outcome::default(),
            rng: seeds.clone(),
            seeds,
            learner: Player::default(),
            legal: Vec::new(),
            scratch: Vec::new(),
            chosen: Action::Pass,
        };
        slot.deal(setup)?;
        slot.outcome.rewards = vec![0.0; slot.paid.len()];
        slot.outcome.scores = vec![0; slot.paid.len()];
        Ok(slot)
    }

    pub fn choose(&mut self, index: usize) -> Result<(), LearnError> {
        self.chosen = look_up(&self.legal, index, &self.game)?;
        Ok(())
    }

    pub fn step(&mut self, setup: &Setup) -> Result<(), LearnError> {
        let seats = Seats::new(self.game.rules(), self.outcome.to_act);
        self.game.play(self.chosen)?;
        let due = self.advance(setup)?;
        let standings = setup.reward.standings(&self.game);
        for (seat, player) in seats.players().enumerate() {
            self.outcome.rewards[seat] = (standings[player] - self.paid[player]) as f32;
            self.outcome.scores[seat] = self.game.scores()[player];
        }
        self.paid.copy_from_slice(&standings);
        self.outcome.terminated = self.game.is_over();
        self.outcome.truncated = !due && !self.game.is_over();
        if due { Ok(()) } else { self.deal(setup) }
    }

    fn deal(&mut self, setup: &Setup) -> Result<(), LearnError> {
        let rules = setup.encoding.rules();
        self.paid.fill(0.0);
        for _ in 0..ATTEMPTS {
            self.game = Game::new(rules.clone(), self.seeds.next_u64());
            self.rng = Rng::new(self.seeds.next_u64());
            self.learner = Player::new(self.rng.below(rules.player_count()) as u8);
            self.survey.restart(&self.game);
            if self.advance(setup)? {
                return Ok(());
            }
        }
        Err(LearnError::NothingToDecide)
    }

    /// Lets the opponent play and lists the legal actions. Returns whether a decision is due,
    /// which it is unless the game is over or has outgrown the planes.
    fn advance(&mut self, setup: &Setup) -> Result<bool, LearnError> {
        self.legal.clear();
        if let Some(mut bot) = setup.opponent {
            while self.game.to_act().is_some_and(|player| player != self.learner) {
                self.game.play_turn(bot.choose(&self.game, &mut self.rng)?)?;
            }
        }
        let Some(player) = self.game.to_act() else { return Ok(false) };
        self.outcome.to_act = player;
        self.survey.catch_up(&self.game);
        match setup.encoding.numbering(&self.game, self.survey.open_cells()) {
            Ok(numbering) => numbering.list(&mut self.scratch, &mut self.legal),
            Err(LearnError::BoardTooLarge { .. }) => return Ok(false),
            Err(error) => return Err(error),
        }
        Ok(true)
    }

    pub fn write(
        &self,
        setup: &Setup,
        observation: &mut [i16],
        mask: &mut [bool],
    ) -> Result<(), LearnError> {
        mask.fill(false);
        self.legal.iter().for_each(|&(index, _)| mask[index] = true);
        let Self { game, outcome, survey, legal, .. } = self;
        setup.encoding.write(game, outcome.to_act, survey, legal, observation)
    }
}
