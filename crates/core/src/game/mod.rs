//! A game: a state, the hidden deck and the history.

mod chance;
mod deal;
mod history;
mod mirror;
mod stored;
mod turn;

use std::ops::Deref;
use std::sync::Arc;

pub use deal::Deal;
pub use mirror::{MirrorError, Update};
pub use stored::ReplayError;
pub use turn::Turn;

use crate::state::with_position;
use crate::{
    Action, Decision, Event, Move, Phase, PlayError, Player, Rules, RulesError, State, Tile,
    TileKind,
};

/// A game from its first tile to its last: the public [`State`], the hidden order of the deck,
/// and everything that has happened, with undo and redo.
///
/// A game dereferences to its state, so every question that a state answers can be put to the
/// game. It draws by itself for as long as its [`Deal`] fixes the next tile, discarding tiles
/// that fit nowhere; after that the phase is [`Phase::Draw`] and the caller names each tile.
/// With a seed it also draws sheep and animals by itself.
///
/// Games are equal if their rules, deals and histories are. A copy shares nothing that changes.
///
/// ```
/// use carcassonne::{Game, Rng, Rules};
/// let mut game = Game::new(Rules::official(2)?, 42);
/// let mut rng = Rng::new(1);
/// while let Some(&action) = rng.choose(&game.legal_actions()) {
///     game.play(action)?;
/// }
/// assert!(game.is_over() && !game.winners().is_empty());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Game {
    state: State,
    deal: Deal,
    /// The position before the first draw, unless that is the start tile alone.
    own_opening: Option<Arc<State>>,
    /// How many tiles were unseen then.
    deck_size: usize,
    /// How many draws there have been, from the deck or not.
    entries: usize,
    /// The draws that the deal fixes, past and future.
    order: Vec<TileKind>,
    /// Whether a draw has passed over tiles of that order, and so has changed it.
    reordered: bool,
    steps: Vec<Step>,
    events: Vec<Event>,
    /// Decisions that were undone, the next to redo last, each with the number of steps before it.
    undone: Vec<(usize, Decision)>,
    checkpoints: history::Checkpoints,
}

/// A decision that was carried out.
#[derive(Clone, Copy)]
struct Step {
    decision: Decision,
    /// Who was to act.
    player: Player,
    /// Whether it fell in the second half of a builder's double turn.
    second_turn: bool,
    outcome: Outcome,
    /// What chance decided without the caller. It is undone with the decision before it.
    automatic: bool,
    /// Whether a tile was due that is not in the deck.
    is_due: bool,
    /// Where the step's events start.
    first_event: u32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Outcome {
    /// The tile that was drawn left the game unplaced.
    Discarded,
    /// A turn was played to its end.
    TurnOver,
    Other,
}

impl Game {
    /// A game whose deck is shuffled by a seed, with the first tile drawn.
    pub fn new(rules: Rules, seed: u64) -> Self {
        Self::with_deal(rules, Deal::new(Some(seed), [])).expect("only listed draws can be refused")
    }

    /// A game that draws these tiles in order. If they run out, the caller names the next ones.
    ///
    /// # Errors
    /// If the deck cannot give these tiles in this order.
    pub fn with_draws(
        rules: Rules,
        draws: impl IntoIterator<Item = TileKind>,
    ) -> Result<Self, RulesError> {
        // One more than any deck holds is enough to be refused, however long the list is.
        Self::with_deal(rules, Deal::new(None, draws.into_iter().take(Rules::MAX_TILES)))
    }

    /// A game in which the caller names every tile, as when following one on a real table.
    ///
    /// ```
    /// use carcassonne::{Action, Game, Phase, Rules, TileKind};
    /// let mut game = Game::manual(Rules::official(2)?);
    /// assert_eq!(game.phase(), Phase::Draw);
    /// game.play(Action::Draw(TileKind::K))?;
    /// assert_eq!(game.hand(), Some(TileKind::K));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn manual(rules: Rules) -> Self {
        Self::with_deal(rules, Deal::default()).expect("only listed draws can be refused")
    }

    /// A game with any [`Deal`].
    ///
    /// # Errors
    /// If the deck cannot give the listed tiles in their order.
    pub fn with_deal(rules: Rules, deal: Deal) -> Result<Self, RulesError> {
        let first = deal.first_player(&rules);
        Self::begin(State::starting_with(rules, first), None, deal)
    }

    /// A game that begins at any position. The deal gives the draws after the tile in hand, which
    /// becomes the first of [`Self::deal`]. Undo goes back as far as the position.
    ///
    /// The game knows the position as its [line](State#impl-Display-for-State) has it, so its
    /// points count as [carried](crate::ScoreKind::Carried), and its tiles have no history. If it
    /// is over, the game's events are its final scoring.
    ///
    /// ```
    /// use carcassonne::{Deal, Game, Rules, Setup, TileKind};
    /// let board = [(TileKind::E, "5,3 180".parse()?)];
    /// let state = Setup::new(Rules::official(2)?).tiles(board).hand(TileKind::E).build()?;
    /// let mut game = Game::from_state(state.clone(), Deal::new(Some(1), []))?;
    /// game.play_turn("5,4 0 city:N".parse()?)?;
    /// assert!(game.scores() == [4, 0] && game.seek(0) && *game.state() == state);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the tiles that are left cannot come in the listed order.
    pub fn from_state(state: State, mut deal: Deal) -> Result<Self, RulesError> {
        let mut opening = state.without_history();
        if let Some(tile) = opening.hand() {
            with_position!(&mut opening.position, position => position.put_back(state.compiled()));
            if opening.due_tile().is_none() {
                deal.draws.insert(0, tile);
            }
        }
        Self::begin(opening.clone(), Some(Arc::new(opening)), deal)
    }

    fn begin(
        state: State,
        own_opening: Option<Arc<State>>,
        deal: Deal,
    ) -> Result<Self, RulesError> {
        let (order, deck_size) = (deal.unfold(&state)?, state.ledger().unseen());
        // Three steps and a little over three events a tile are all that most games need, and with
        // long turns less than twice that.
        let room = deck_size * (1 + usize::from(state.compiled().settings.long_turns));
        let mut events = Vec::with_capacity(4 * room);
        if own_opening.is_some() {
            events.extend(state.final_scores_given().into_iter().map(Event::Scored));
            events.extend(state.ending().map(|ending| Event::Ended { ending }));
        }
        let mut game = Self {
            state,
            deal,
            own_opening,
            deck_size,
            entries: 0,
            order,
            reordered: false,
            steps: Vec::with_capacity(3 * room),
            events,
            undone: Vec::new(),
            checkpoints: history::Checkpoints::default(),
        };
        game.draw_automatically();
        Ok(game)
    }

    /// The position, which says nothing of the order of the deck.
    #[inline]
    pub fn state(&self) -> &State {
        &self.state
    }

    /// Where the draws come from. This gives away the hidden tiles.
    pub fn deal(&self) -> &Deal {
        &self.deal
    }

    /// The tiles that the deal will bring next, in order. This gives away the hidden tiles.
    pub fn upcoming(&self) -> &[TileKind] {
        let rest = self.order.get(self.drawn()..).unwrap_or_default();
        // Hills bury the tiles at the bottom.
        &rest[..rest.len().min(self.tiles_left())]
    }

    /// Who started.
    pub fn first_player(&self) -> Player {
        self.ledger().first
    }

    /// Everything that has happened, in order.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// Plays one decision and returns what it caused, the next draw included.
    ///
    /// ```
    /// use carcassonne::{Action, Game, Rotation, Rules, Side, Spot, TileKind};
    /// let mut game = Game::with_draws(Rules::official(2)?, [TileKind::E, TileKind::V])?;
    /// game.play(Action::place((0, -1), Rotation::R180))?;
    /// game.play(Action::claim(Spot::City(Side::South)))?;
    /// assert_eq!(game.scores(), [4, 0]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the action breaks a rule. The game is then unchanged.
    pub fn play(&mut self, action: Action) -> Result<&[Event], PlayError> {
        self.decide(&[action.into()], |_| false)
    }

    /// Plays the two decisions of a move, as [`State::play_move`] does, and returns what they
    /// caused.
    ///
    /// # Errors
    /// If either half breaks a rule. The game is then unchanged.
    pub fn play_move(&mut self, mv: Move) -> Result<&[Event], PlayError> {
        let halves = [mv.placement.into(), mv.choice.into()].map(Decision::Play);
        self.decide(&halves, |phase| phase == Phase::Ransom || phase == Phase::Bridge)
    }

    /// Plays a whole turn, as [`State::play_turn`] does, and returns what it caused. Each of its
    /// decisions is undone by itself.
    ///
    /// # Errors
    /// If either half of the move breaks a rule. The game is then unchanged.
    pub fn play_turn(&mut self, mv: Move) -> Result<&[Event], PlayError> {
        let first_event = self.events.len();
        self.play_move(mv)?;
        while let Some(action) = self.further_default() {
            self.play(action)?;
        }
        Ok(&self.events[first_event..])
    }

    /// Ends the game now, as [`State::end_early`] does. It can be undone.
    ///
    /// # Errors
    /// If the game is already over.
    pub fn end_early(&mut self) -> Result<&[Event], PlayError> {
        self.apply(Decision::EndEarly)
    }

    /// Records that a player gives up, as [`State::concede`] does. It can be undone.
    ///
    /// # Errors
    /// If the game is already over or has no such player.
    pub fn concede(&mut self, player: Player) -> Result<&[Event], PlayError> {
        self.apply(Decision::Concede(player))
    }

    /// Takes a player out of the game, as [`State::leave`] does. It can be undone.
    ///
    /// # Errors
    /// If the game is over, has no such player, or would have nobody left.
    pub fn leave(&mut self, player: Player) -> Result<&[Event], PlayError> {
        self.apply(Decision::Leave(player))
    }

    /// Carries out any [`Decision`] and returns what it caused.
    ///
    /// # Errors
    /// If it breaks a rule. The game is then unchanged.
    pub fn apply(&mut self, decision: Decision) -> Result<&[Event], PlayError> {
        self.apply_all(&[decision])
    }

    /// Carries out several decisions, all or none, with no draw of the game's own between them.
    ///
    /// # Errors
    /// If one of them breaks a rule. The game is then unchanged.
    pub fn apply_all(&mut self, decisions: &[Decision]) -> Result<&[Event], PlayError> {
        self.decide(decisions, |_| false)
    }

    /// Carries out all of the decisions or none. Before an action, any pause for which `skips` is
    /// true and that it does not answer is declined, or left to the deal.
    #[inline(always)]
    fn decide(
        &mut self,
        decisions: &[Decision],
        skips: fn(Phase) -> bool,
    ) -> Result<&[Event], PlayError> {
        let (steps, first_event) = (self.steps.len(), self.events.len());
        let undone = self.ledger().full_turns.then(|| std::mem::take(&mut self.undone));
        for &decision in decisions {
            if self.phase().is_pause() {
                self.skip_to(decision, skips);
            }
            if let Err(error) = self.step(decision, false) {
                if self.steps.len() > steps {
                    self.rewind(steps);
                }
                undone.into_iter().for_each(|undone| self.undone = undone);
                return Err(error);
            }
        }
        self.undone.clear();
        self.draw_automatically();
        Ok(&self.events[first_event..])
    }

    #[inline(never)]
    fn skip_to(&mut self, decision: Decision, skips: fn(Phase) -> bool) {
        while let (Some(action), phase) = (decision.action(), self.phase())
            && phase.is_pause()
            && phase != action.phase()
            && skips(phase)
            && (self.play_chance() || self.step(Action::Decline(phase).into(), false).is_ok())
        {
        }
    }

    #[inline(always)]
    fn step(&mut self, mut decision: Decision, mut automatic: bool) -> Result<(), PlayError> {
        let (first_event, before) = (self.events.len() as u32, self.ledger());
        let (player, second_turn, had_tile) =
            (before.actor(), before.second_turn, before.has_tile_in_hand());
        let (was_under_way, is_due) =
            (!self.is_between_turns(), before.full_turns && self.due_tile().is_some());
        self.state.apply_into(decision, &mut self.events)?;
        let is_draw = matches!(decision, Decision::Play(Action::Draw(_)));
        if let Decision::Play(Action::Draw(tile) | Action::Reveal(tile)) = &mut decision
            && !automatic
        {
            *tile = self.rules().tile(*tile).map_or(*tile, Tile::kind);
            if is_due {
                automatic = true;
            } else {
                automatic = !is_draw && self.order.get(self.drawn() - 1) == Some(tile);
                self.bring_forward(self.drawn() - 1, *tile);
            }
        }
        self.entries += usize::from(is_draw);
        let outcome = match decision {
            Decision::EndEarly | Decision::Concede(_) => Outcome::Other,
            Decision::Play(_) | Decision::Leave(_) if !self.is_between_turns() => Outcome::Other,
            Decision::Play(_) | Decision::Leave(_) if was_under_way => Outcome::TurnOver,
            Decision::Play(_) | Decision::Leave(_)
                if (is_draw || had_tile) && !self.ledger().has_tile_in_hand() =>
            {
                Outcome::Discarded
            }
            Decision::Play(_) | Decision::Leave(_) => Outcome::Other,
        };
        let mut step =
            Step { decision, player, second_turn, outcome, automatic, is_due, first_event };
        step.automatic |= step.is_token() && self.deal.seed.is_some();
        self.steps.push(step);
        Ok(())
    }
}

impl Deref for Game {
    type Target = State;

    #[inline]
    fn deref(&self) -> &State {
        &self.state
    }
}

impl AsRef<State> for Game {
    fn as_ref(&self) -> &State {
        &self.state
    }
}

impl From<Game> for State {
    fn from(game: Game) -> Self {
        game.state
    }
}

impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        (self.rules(), self.first_player()) == (other.rules(), other.first_player())
            && (&self.order, &self.own_opening) == (&other.order, &other.own_opening)
            && self.events == other.events
            && (self.phase(), self.to_act()) == (other.phase(), other.to_act())
    }
}

impl Eq for Game {}

impl std::fmt::Debug for Game {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_tuple("Game").field(&self.state).finish()
    }
}
