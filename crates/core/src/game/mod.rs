//! A game: a state, the hidden deck and the history.

mod deal;
mod history;
mod stored;
mod turn;

use std::ops::Deref;

pub use deal::Deal;
pub use stored::ReplayError;
pub use turn::Turn;

use crate::{
    Action, Ending, Event, Move, Phase, PlayError, Player, Rng, Rules, RulesError, State, TileKind,
};

/// A game from its first tile to its last: the public [`State`], the hidden order of the deck,
/// and everything that has happened, with undo and redo.
///
/// A game dereferences to its state, so every question that a state answers can be put to the
/// game. It draws by itself for as long as its [`Deal`] fixes the next tile, discarding tiles
/// that fit nowhere; after that the phase is [`Phase::Draw`] and the caller names each tile.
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
    first: Player,
    /// The draws that the deal fixes, past and future.
    order: Vec<TileKind>,
    steps: Vec<Step>,
    events: Vec<Event>,
    /// Decisions that were undone, the next to redo last.
    undone: Vec<Decision>,
    checkpoints: history::Checkpoints,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Decision {
    Play(Action),
    End(Ending),
}

#[derive(Clone, Copy)]
struct Step {
    decision: Decision,
    /// A draw that the game made by itself. It is undone with the decision before it.
    automatic: bool,
    /// Where the step's events start.
    first_event: u32,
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
        let (first, order) = deal.unfold(&rules)?;
        let turns = rules.deck_size();
        let mut game = Self {
            state: State::starting_with(rules, first),
            deal,
            first,
            order,
            steps: Vec::with_capacity(3 * turns),
            events: Vec::with_capacity(4 * turns),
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
        self.order.get(self.drawn()..).unwrap_or_default()
    }

    /// Who started.
    pub fn first_player(&self) -> Player {
        self.first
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
        self.decide(&[Decision::Play(action)])
    }

    /// Plays a whole turn, which is two decisions, and returns what it caused.
    ///
    /// # Errors
    /// If either half breaks a rule. The game is then unchanged.
    pub fn play_turn(&mut self, turn: Move) -> Result<&[Event], PlayError> {
        self.decide(&[turn.placement.into(), turn.choice.into()].map(Decision::Play))
    }

    /// Ends the game now, as [`State::end_early`] does. It can be undone.
    ///
    /// # Errors
    /// If the game is already over.
    pub fn end_early(&mut self) -> Result<&[Event], PlayError> {
        self.decide(&[Decision::End(Ending::Early)])
    }

    /// Records that a player gives up, as [`State::concede`] does. It can be undone.
    ///
    /// # Errors
    /// If the game is already over or has no such player.
    pub fn concede(&mut self, player: Player) -> Result<&[Event], PlayError> {
        self.decide(&[Decision::End(Ending::Conceded(player))])
    }

    /// Shuffles the unseen tiles anew, so that a copy can be played on without knowing the
    /// future. The tile in hand stays. A game whose caller named the tiles now draws by itself,
    /// unless it is over.
    ///
    /// ```
    /// use carcassonne::{Game, Rules};
    /// let game = Game::new(Rules::official(2)?, 1);
    /// let mut guess = game.clone();
    /// guess.reshuffle(2);
    /// assert!(guess.state() == game.state() && guess.upcoming() != game.upcoming());
    /// # Ok::<(), carcassonne::RulesError>(())
    /// ```
    pub fn reshuffle(&mut self, seed: u64) {
        // It may have ended with a draw due, which a deal that goes on would have made.
        if self.is_over() && self.upcoming().is_empty() {
            return;
        }
        let mut order = self.seen();
        order.extend(deal::shuffled(self.rules(), self.remaining_counts(), &mut Rng::new(seed)));
        self.redeal(Deal { seed: self.deal.seed, draws: order });
        self.draw_automatically();
    }

    /// A copy to share: the same history, but nothing about the tiles that are still unseen.
    /// Its rules name the first player, and its caller names any further draws.
    #[must_use]
    pub fn without_hidden_tiles(&self) -> Self {
        let mut public = self.clone();
        if self.rules().first_player().is_none() {
            let options = self.rules().options().clone().first_player(self.first);
            let rules = options.build().expect("the first player has a seat");
            public.state = State::starting_with(rules, self.first);
            public.checkpoints = history::Checkpoints::default();
            public.rewind(self.steps.len());
        }
        public.redeal(Deal { seed: None, draws: self.seen() });
        public
    }

    /// Changes to a deal whose list holds every draw that it fixes, the past ones among them.
    fn redeal(&mut self, deal: Deal) {
        self.order.clone_from(&deal.draws);
        self.deal = deal;
        self.undone.clear();
        for step in &mut self.steps {
            step.automatic = matches!(step.decision, Decision::Play(Action::Draw(_)));
        }
    }

    fn seen(&self) -> Vec<TileKind> {
        self.turns().iter().map(|turn| turn.tile).collect()
    }

    #[inline]
    fn drawn(&self) -> usize {
        self.rules().deck_size() - self.tiles_left()
    }

    /// Applies all of the decisions or none.
    #[inline(always)]
    fn decide(&mut self, decisions: &[Decision]) -> Result<&[Event], PlayError> {
        let (steps, first_event) = (self.steps.len(), self.events.len());
        for &decision in decisions {
            if let Err(error) = self.apply(decision, false) {
                if self.steps.len() > steps {
                    self.rewind(steps);
                }
                return Err(error);
            }
        }
        self.undone.clear();
        self.draw_automatically();
        Ok(&self.events[first_event..])
    }

    #[inline(always)]
    fn apply(&mut self, decision: Decision, automatic: bool) -> Result<(), PlayError> {
        let first_event = self.events.len() as u32;
        match decision {
            Decision::Play(action) => self.state.play_logged(action, &mut self.events)?,
            Decision::End(ending) => self.state.end(ending, &mut self.events)?,
        }
        self.steps.push(Step { decision, automatic, first_event });
        Ok(())
    }

    #[inline(always)]
    fn draw_automatically(&mut self) {
        while let (Phase::Draw, Some(&tile)) = (self.phase(), self.upcoming().first()) {
            self.apply(Decision::Play(Action::Draw(tile)), true).expect("the deal was checked");
        }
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
        (self.rules(), self.first, &self.order) == (other.rules(), other.first, &other.order)
            && self.events == other.events
            && self.phase() == other.phase()
    }
}

impl Eq for Game {}

impl std::fmt::Debug for Game {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_tuple("Game").field(&self.state).finish()
    }
}
