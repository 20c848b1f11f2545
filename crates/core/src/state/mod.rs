//! The public position, and checked play on it.

mod identity;
mod stored;
mod view;

use std::sync::Arc;

pub use view::{Bounds, PlacedTile};

use crate::engine::{Large, Ledger, Medium, Size, Small, Table};
use crate::event::Log;
use crate::rules::Book;
use crate::{
    Action, Choice, Ending, Event, Move, Phase, Placement, PlayError, Player, Rng, Rules,
    RulesError, TileKind,
};

/// What everyone at the table can see: the tiles and figures, the scores, whose turn it is, and
/// which tiles are left, but not their order.
///
/// A state holds no deck and no generator. Drawing is an action like any other, with odds given
/// by [`Self::drawable`], so a bot that is handed a state cannot cheat. For a shuffled deck, a
/// history and undo, use a [`Game`](crate::Game).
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
    pub(crate) table: AnyTable,
}

pub(crate) enum AnyTable {
    Small(Box<Table<Small>>),
    Medium(Box<Table<Medium>>),
    Large(Box<Table<Large>>),
}

impl Clone for AnyTable {
    fn clone(&self) -> Self {
        match self {
            Self::Small(table) => Self::Small(boxed(|| **table)),
            Self::Medium(table) => Self::Medium(boxed(|| **table)),
            Self::Large(table) => Self::Large(boxed(|| **table)),
        }
    }
}

/// A table passes through the stack on its way to the heap. Out of line, only games with a large
/// deck pay for the large frame.
#[inline(never)]
fn boxed<S: Size>(table: impl FnOnce() -> Table<S>) -> Box<Table<S>> {
    Box::new(table())
}

/// Runs the same code on whichever size of table there is.
macro_rules! with_table {
    ($any:expr, $table:ident => $body:expr) => {
        match $any {
            $crate::state::AnyTable::Small($table) => $body,
            $crate::state::AnyTable::Medium($table) => $body,
            $crate::state::AnyTable::Large($table) => $body,
        }
    };
}

pub(crate) use with_table;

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
        let book = &*rules.0;
        let (tiles, segments) = (book.deck.size + 1, book.deck.segments);
        let table = if Small::holds(tiles, segments) {
            AnyTable::Small(boxed(|| Table::new(book, first)))
        } else if Medium::holds(tiles, segments) {
            AnyTable::Medium(boxed(|| Table::new(book, first)))
        } else {
            debug_assert!(Large::holds(tiles, segments));
            AnyTable::Large(boxed(|| Table::new(book, first)))
        };
        Self { rules, table }
    }

    /// The rules of this game.
    #[inline]
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    #[inline]
    pub(crate) fn book(&self) -> &Book {
        &self.rules.0
    }

    #[inline]
    pub(crate) fn ledger(&self) -> &Ledger {
        with_table!(&self.table, table => &table.ledger)
    }

    /// Every legal action, once each and in a stable order: draws by the tile's name; placements
    /// by `y`, `x` and rotation, with look-alike rotations left out; and for figures
    /// [`Action::Pass`] first, then claims by figure and spot, then [`Action::Recall`].
    ///
    /// ```
    /// use carcassonne::{Game, Rules, TileKind};
    /// let game = Game::with_draws(Rules::official(2)?, [TileKind::C])?;
    /// assert_eq!(game.legal_actions(), ["0,-1 0".parse()?]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn legal_actions(&self) -> Vec<Action> {
        let mut actions = Vec::with_capacity(if self.phase() == Phase::Claim { 8 } else { 0 });
        self.legal_actions_into(&mut actions);
        actions
    }

    /// Like [`Self::legal_actions`], but replaces the contents of a list that can be reused.
    pub fn legal_actions_into(&self, actions: &mut Vec<Action>) {
        let book = self.book();
        if self.phase() == Phase::Place {
            return with_table!(&self.table, t => t.placements(book, t.ledger.hand.into(), actions));
        }
        actions.clear();
        match self.phase() {
            Phase::Draw => actions.extend(self.drawable().map(|(tile, _)| Action::Draw(tile))),
            Phase::Claim => self.for_each_choice(|choice| actions.push(choice.into())),
            Phase::Place | Phase::Over => {}
        }
    }

    #[inline]
    fn for_each_choice(&self, mut visit: impl FnMut(Choice)) {
        let book = self.book();
        visit(Choice::Pass);
        with_table!(&self.table, t => t.choices(book).for_each(|pick| visit(t.choice(book, pick))));
    }

    /// Where the tile in hand may go, in the order of [`Self::legal_actions`]. Empty unless the
    /// phase is [`Phase::Place`].
    pub fn legal_placements(&self) -> Vec<Placement> {
        self.hand().map_or_else(Vec::new, |tile| self.placements_of(tile))
    }

    /// Where a tile of this game could go if it were in hand, whether or not any is left.
    pub fn placements_of(&self, tile: TileKind) -> Vec<Placement> {
        let mut placements = Vec::new();
        if let Some(kind) = self.rules.tile_index(tile) {
            with_table!(&self.table, table => table.placements(self.book(), kind, &mut placements));
        }
        placements
    }

    /// What the player may do with their figures, in the order of [`Self::legal_actions`]. Empty
    /// unless the phase is [`Phase::Claim`].
    pub fn legal_choices(&self) -> Vec<Choice> {
        let mut choices = Vec::new();
        if self.phase() == Phase::Claim {
            self.for_each_choice(|choice| choices.push(choice));
        }
        choices
    }

    /// Every legal whole turn with the tile in hand. Empty unless the phase is [`Phase::Place`].
    ///
    /// ```
    /// use carcassonne::{Game, Rules, TileKind};
    /// let game = Game::with_draws(Rules::official(2)?, [TileKind::E])?;
    /// assert_eq!((game.legal_placements().len(), game.legal_moves().len()), (4, 12));
    /// # Ok::<(), carcassonne::RulesError>(())
    /// ```
    pub fn legal_moves(&self) -> Vec<Move> {
        let (mut moves, mut after) = (Vec::new(), self.clone());
        for placement in self.legal_placements() {
            after.clone_from(self);
            if after.play(placement.into()).is_ok() {
                after.for_each_choice(|choice| moves.push(Move::new(placement, choice)));
            }
        }
        moves
    }

    /// Plays one decision. Look-alike rotations and any name of a segment are accepted.
    ///
    /// # Errors
    /// If the action breaks a rule. The state is then unchanged.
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
        with_table!(&mut self.table, table => table.play(&self.rules.0, action, log))
    }

    /// Places the tile in hand and carries out the choice of figure.
    ///
    /// # Errors
    /// If either half breaks a rule. The state is then unchanged.
    pub fn play_turn(&mut self, turn: Move) -> Result<(), PlayError> {
        let before = (turn.choice != Choice::Pass).then(|| self.table.clone());
        self.play(turn.placement.into())?;
        self.play(turn.choice.into()).inspect_err(|_| {
            if let Some(before) = before {
                self.table = before;
            }
        })
    }

    /// Ends the game now, with final scoring. A tile that is placed but not yet scored counts as
    /// if its player had passed.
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

    pub(crate) fn end(&mut self, ending: Ending, log: &mut impl Log) -> Result<(), PlayError> {
        match ending {
            _ if self.is_over() => Err(PlayError::GameOver),
            Ending::Conceded(player) if player.index() >= self.rules.player_count() => {
                Err(PlayError::NoSuchPlayer { player })
            }
            _ => {
                with_table!(&mut self.table, table => table.end(&self.rules.0, ending, log));
                Ok(())
            }
        }
    }

    /// Plays at random to the end: each draw by its odds, a uniform choice among the distinct
    /// placements, then a uniform choice among passing and the legal uses of figures. This is
    /// the fastest way through a game, and it does not allocate.
    ///
    /// The same generator gives the same game on every platform, but not in every release.
    pub fn playout(&mut self, rng: &mut Rng) {
        with_table!(&mut self.table, table => table.playout(&self.rules.0, rng));
    }

    /// Recounts the feature tracker's running totals from the board. For tests and fuzzers.
    ///
    /// # Errors
    /// Names the count that is off, which would be a bug in this crate.
    pub fn self_check(&self) -> Result<(), String> {
        with_table!(&self.table, table => table.audit(self.book()))
    }

    /// The bytes that one copy of this state takes. The rules are shared and not counted.
    pub fn memory_size(&self) -> usize {
        size_of::<Self>() + with_table!(&self.table, table => size_of_val(&**table))
    }
}

impl Clone for State {
    fn clone(&self) -> Self {
        Self { rules: self.rules.clone(), table: self.table.clone() }
    }

    #[inline]
    fn clone_from(&mut self, source: &Self) {
        // Leaving the shared count alone keeps threads from contending for it.
        if !Arc::ptr_eq(&self.rules.0, &source.rules.0) {
            self.rules = source.rules.clone();
        }
        match (&mut self.table, &source.table) {
            (AnyTable::Small(to), AnyTable::Small(from)) => to.copy_from(from),
            (AnyTable::Medium(to), AnyTable::Medium(from)) => to.copy_from(from),
            (AnyTable::Large(to), AnyTable::Large(from)) => to.copy_from(from),
            (to, from) => *to = from.clone(),
        }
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
