//! The public position, and checked play on it.

mod describe;
mod expansions;
mod identity;
mod legal;
mod position;
mod stored;
mod table;
mod unseen;
mod view;

use std::sync::Arc;

pub use describe::Target;
pub(crate) use expansions::with_extras;
pub(crate) use position::{AnyPosition, with_position};
pub use table::{Bounds, PlacedTile};

use crate::engine::Ledger;
use crate::event::Log;
use crate::rules::CompiledRules;
use crate::{
    Action, Cell, Choice, Decision, Ending, Event, Move, Phase, Placement, PlayError, Player, Rng,
    Rules, RulesError,
};

/// What everyone at the table can see: the tiles and figures, the scores, whose turn it is, and
/// which tiles are left, but not their order.
///
/// A state holds no deck and no generator. Drawing is an action like any other, with odds given
/// by [`Self::chances`], so a bot that is handed a state cannot cheat. For a shuffled deck, a
/// history and undo, use a [`Game`](crate::Game). To begin from any position, use a
/// [`Setup`](crate::Setup).
///
/// States are equal if they show the same position, however it was reached. A copy is
/// independent of its original, and [`Clone::clone_from`] makes one without allocating.
///
/// ```
/// use carcassonne::{Action, Rng, Rules, State, TileKind};
/// let mut state = State::new(Rules::official(2)?);
/// state.play(Action::Draw(TileKind::E))?;
/// state.play_turn("0,-1 180 city:S".parse()?)?;
/// assert_eq!(state.scores(), [4, 0]);
///
/// let mut future = state.clone();
/// future.playout(&mut Rng::new(1));
/// assert!(future.is_over() && !state.is_over());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct State {
    rules: Rules,
    pub(crate) position: AnyPosition,
}

impl State {
    /// The position with only the start tile on the table and a draw due. If the rules leave
    /// the first player to the seed, player 0 starts.
    pub fn new(rules: Rules) -> Self {
        let first = rules.first_player().unwrap_or_default();
        Self::starting_with(rules, first)
    }

    /// The same with a first player of your choice, whatever the rules say.
    ///
    /// ```
    /// use carcassonne::{Player, Rules, State};
    /// let state = State::with_first_player(Rules::basic(3)?, Player::new(2))?;
    /// assert_eq!(state.to_act(), Some(Player::new(2)));
    /// assert!(State::with_first_player(Rules::basic(3)?, Player::new(3)).is_err());
    /// # Ok::<(), carcassonne::RulesError>(())
    /// ```
    ///
    /// # Errors
    /// If the game has no such player.
    pub fn with_first_player(rules: Rules, player: Player) -> Result<Self, RulesError> {
        match rules.player_count() {
            players if player.index() < players => Ok(Self::starting_with(rules, player)),
            players => Err(RulesError::FirstPlayer { player, players }),
        }
    }

    pub(crate) fn starting_with(rules: Rules, first: Player) -> Self {
        let mut position = AnyPosition::empty(&rules.0, rules.deck_size(), first, Cell::ORIGIN);
        with_position!(&mut position, position => position.lay_start_tile(&rules.0));
        Self { rules, position }
    }

    pub(crate) fn of(rules: Rules, position: AnyPosition) -> Self {
        Self { rules, position }
    }

    /// Changes to rules that [play the same](Rules::plays_like).
    pub(crate) fn rename_rules(&mut self, rules: Rules) {
        debug_assert!(self.rules.plays_like(&rules));
        self.rules = rules;
    }

    /// The rules of this game.
    #[inline]
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    #[inline]
    pub(crate) fn compiled(&self) -> &CompiledRules {
        &self.rules.0
    }

    #[inline]
    pub(crate) fn ledger(&self) -> &Ledger {
        with_position!(&self.position, position => &position.ledger)
    }

    /// Plays one decision. Look-alike rotations and any name of a segment are accepted.
    ///
    /// # Errors
    /// If the action breaks a rule. The state is then unchanged.
    #[inline]
    pub fn play(&mut self, action: Action) -> Result<(), PlayError> {
        self.play_into(action, &mut ())
    }

    /// Like [`Self::play`], and appends what happened to `events`.
    ///
    /// # Errors
    /// If the action breaks a rule. The state and the list are then unchanged.
    pub fn play_logged(
        &mut self,
        action: Action,
        events: &mut Vec<Event>,
    ) -> Result<(), PlayError> {
        self.play_into(action, events)
    }

    #[inline(always)]
    fn play_into(&mut self, action: Action, log: &mut impl Log) -> Result<(), PlayError> {
        with_position!(&mut self.position, position => position.play(&self.rules.0, action, log))
    }

    /// Places the tile in hand and carries out the choice of figure. Any further decisions of
    /// the turn, such as the dragon's steps, are then due. A ransom that is on offer is declined,
    /// and so is a bridge that the tile does not need.
    ///
    /// # Errors
    /// If either half breaks a rule. The state is then unchanged.
    pub fn play_move(&mut self, mv: Move) -> Result<(), PlayError> {
        let can_pass =
            mv.choice == Choice::Pass && !self.compiled().settings.dragon.forced_princess;
        let before = (!can_pass || self.phase() == Phase::Ransom).then(|| self.position.clone());
        self.place_for_move(mv.placement).and_then(|()| self.play(mv.choice.into())).inspect_err(
            |_| {
                if let Some(before) = before {
                    self.position = before;
                }
            },
        )
    }

    /// The first half of a move, after which its choice is due.
    #[inline]
    fn place_for_move(&mut self, placement: Placement) -> Result<(), PlayError> {
        if self.phase() == Phase::Ransom {
            self.play(Action::Decline(Phase::Ransom))?;
        }
        self.play(placement.into())?;
        if self.phase() == Phase::Bridge {
            self.play(Action::Decline(Phase::Bridge))
        } else {
            Ok(())
        }
    }

    /// Plays a whole turn: the move, and then the [default](Self::default_action) for each
    /// further decision until a tile is to be drawn or placed. Where chance decides, its odds are
    /// kept, but the same position always has the same outcome. To make those decisions yourself,
    /// use [`Self::play_move`] or [`Self::play`].
    ///
    /// # Errors
    /// If either half of the move breaks a rule. The state is then unchanged.
    pub fn play_turn(&mut self, mv: Move) -> Result<(), PlayError> {
        self.play_move(mv)?;
        while let Some(action) = self.further_default() {
            self.play(action)?;
        }
        Ok(())
    }

    #[inline]
    pub(crate) fn further_default(&self) -> Option<Action> {
        let by_chance = || self.random_chance(&mut Rng::new(self.key()));
        if self.phase().is_pause() { self.default_action().or_else(by_chance) } else { None }
    }

    /// Ends the game now, with final scoring. A tile that is placed but not yet scored counts as
    /// if its player had passed. Nothing more is decided or drawn, not even a last animal.
    ///
    /// # Errors
    /// If the game is already over.
    pub fn end_early(&mut self) -> Result<(), PlayError> {
        self.end(Ending::Early, &mut ())
    }

    /// Ends the game with no final scoring. The best of the other players win.
    ///
    /// # Errors
    /// If the game is already over or has no such player.
    pub fn concede(&mut self, player: Player) -> Result<(), PlayError> {
        self.end(Ending::Conceded(player), &mut ())
    }

    /// Takes a player out of a game that the others play on to its final scoring, as when their
    /// time has run out. They get no more turns and cannot win, but their figures stay and count
    /// in majorities. A tile in their hand goes to the next player; after one that they have
    /// placed, they pass.
    ///
    /// ```
    /// use carcassonne::{Game, Player, Rules};
    /// let mut game = Game::new(Rules::official(3)?, 1);
    /// let hand = game.hand();
    /// game.leave(Player::new(0))?;
    /// assert_eq!((game.to_act(), game.hand()), (Some(Player::new(1)), hand));
    /// assert_eq!(game.playing().len(), 2);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the game is over, has no such player, or would have nobody left.
    pub fn leave(&mut self, player: Player) -> Result<(), PlayError> {
        self.apply(Decision::Leave(player))
    }

    /// Carries out any [`Decision`].
    ///
    /// # Errors
    /// If it breaks a rule. The state is then unchanged.
    pub fn apply(&mut self, decision: Decision) -> Result<(), PlayError> {
        self.apply_into(decision, &mut ())
    }

    #[inline(always)]
    pub(crate) fn apply_into(
        &mut self,
        decision: Decision,
        log: &mut impl Log,
    ) -> Result<(), PlayError> {
        match decision {
            Decision::Play(action) => self.play_into(action, log),
            Decision::EndEarly => self.end(Ending::Early, log),
            Decision::Concede(player) => self.end(Ending::Conceded(player), log),
            Decision::Leave(player) => {
                self.check_playing(Some(player))?;
                if self.rules.player_count() == 1 {
                    return Err(PlayError::LastPlayer { player });
                }
                with_position!(&mut self.position, p => p.leave(&self.rules.0, player, log));
                Ok(())
            }
        }
    }

    fn end(&mut self, ending: Ending, log: &mut impl Log) -> Result<(), PlayError> {
        self.check_playing(ending.conceder())?;
        with_position!(&mut self.position, position => position.end(&self.rules.0, ending, log));
        Ok(())
    }

    /// The game must be on, and a player who is to go must be in it, and not the last of several.
    fn check_playing(&self, player: Option<Player>) -> Result<(), PlayError> {
        match player {
            _ if self.is_over() => Err(PlayError::GameOver),
            Some(player) if player.index() >= self.rules.player_count() => {
                Err(PlayError::NoSuchPlayer { player })
            }
            Some(player) if !self.playing().contains(player) => {
                Err(PlayError::AlreadyLeft { player })
            }
            Some(player) if self.playing().len() == 1 && self.rules.player_count() > 1 => {
                Err(PlayError::LastPlayer { player })
            }
            Some(_) | None => Ok(()),
        }
    }

    /// Plays at random to the end: each draw by its odds, a uniform choice among the distinct
    /// placements, then a uniform choice among passing and the legal uses of figures, and
    /// likewise for any further decision. This is the fastest way through a game, and it does not allocate.
    ///
    /// The same generator gives the same game on every platform, but not in every release.
    pub fn playout(&mut self, rng: &mut Rng) {
        with_position!(&mut self.position, position => position.playout(&self.rules.0, rng));
    }

    /// Recounts the feature tracker's running totals from the board. For tests and fuzzers.
    ///
    /// # Errors
    /// Names the count that is off, which would be a bug in this crate.
    pub fn self_check(&self) -> Result<(), String> {
        with_position!(&self.position, position => position.audit(self.compiled()))
    }

    /// The bytes that one copy of this state takes. The rules are shared and not counted.
    pub fn memory_size(&self) -> usize {
        size_of::<Self>() + with_position!(&self.position, position => size_of_val(&**position))
    }
}

impl Clone for State {
    fn clone(&self) -> Self {
        Self { rules: self.rules.clone(), position: self.position.clone() }
    }

    #[inline]
    fn clone_from(&mut self, source: &Self) {
        // Leaving the shared count alone keeps threads from contending for it.
        if !Arc::ptr_eq(&self.rules.0, &source.rules.0) {
            self.rules = source.rules.clone();
        }
        self.position.clone_from(&source.position);
    }
}

impl std::fmt::Debug for State {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("State")
            .field("phase", &self.phase())
            .field("to_act", &self.to_act())
            .field("hand", &self.hand())
            .field("turns", &self.turn_count())
            .field("scores", &self.scores())
            .finish_non_exhaustive()
    }
}
