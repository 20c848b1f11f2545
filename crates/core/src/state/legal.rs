//! The decisions that are open.

use super::{State, with_position};
use crate::{
    Action, Cell, Choice, Figure, Location, Move, Neutral, Phase, Placement, PlayError, Spot,
    TileKind,
};

/// The place on the table that an action points to, so that any decision can be marked there.
///
/// ```
/// use carcassonne::{Cell, Game, Rules, Target, TileKind};
/// let game = Game::with_draws(Rules::official(2)?, [TileKind::C])?;
/// assert_eq!(game.target(game.legal_actions()[0]), Some(Target::Cell(Cell::new(0, -1))));
/// # Ok::<(), carcassonne::RulesError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Target {
    /// A whole cell, with or without a tile.
    Cell(Cell),
    /// A segment, or the figure that stands on it.
    Segment(Location),
}

impl State {
    /// Every legal action, once each and in a stable order: draws by the tile's name; placements
    /// by `y`, `x` and rotation, with look-alike rotations left out; and all others as [`Action`]
    /// sorts, which puts [`Action::Pass`] first and claims by figure and spot after it.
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
        let rules = self.compiled();
        actions.clear();
        match self.phase() {
            Phase::Draw => actions.extend(self.chances().map(|(action, _)| action)),
            Phase::Place => {
                with_position!(&self.position, p => p.placements(rules, p.ledger.hand.get(), actions));
            }
            Phase::Claim => self.push_choices(actions, Action::from),
            Phase::Dragon => {
                with_position!(&self.position, p => p.for_each_answer(|action, _| actions.push(action)));
            }
            Phase::Over => {}
        }
    }

    #[inline(always)]
    fn push_choices<T>(&self, list: &mut Vec<T>, item: impl Fn(Choice) -> T) {
        let push = |choice| list.push(item(choice));
        with_position!(&self.position, position => position.for_each_choice(self.compiled(), push));
    }

    /// What chance can do now, each with its weight: for a draw, the copies of the tile. Empty
    /// unless the phase [is one of chance](Phase::is_chance).
    ///
    /// ```
    /// use carcassonne::{Action, Rules, State, TileKind};
    /// let state = State::new(Rules::official(2)?);
    /// assert_eq!(state.chances().next(), Some((Action::Draw(TileKind::A), 2)));
    /// # Ok::<(), carcassonne::RulesError>(())
    /// ```
    pub fn chances(&self) -> impl Iterator<Item = (Action, usize)> + Clone {
        let draws = (self.phase() == Phase::Draw).then(|| self.drawable());
        let mut answers = Vec::new();
        if self.phase().is_chance() {
            with_position!(&self.position, p => p.for_each_answer(|a, weight| answers.push((a, weight))));
        }
        draws
            .into_iter()
            .flatten()
            .map(|(tile, copies)| (Action::Draw(tile), copies))
            .chain(answers)
    }

    /// What is played for a player who does not decide: declining where that is allowed, and else
    /// the first legal action. `None` if chance decides or the game is over.
    pub fn default_action(&self) -> Option<Action> {
        // Declining sorts first.
        if self.phase().is_chance() { None } else { self.legal_actions().first().copied() }
    }

    /// Where the tile in hand may go, in the order of [`Self::legal_actions`]. Empty unless the
    /// phase is [`Phase::Place`].
    pub fn legal_placements(&self) -> Vec<Placement> {
        self.hand().map_or_else(Vec::new, |tile| self.placements_of(tile))
    }

    /// Where a tile of this game could go if it were in hand, whether or not any is left.
    pub fn placements_of(&self, tile: TileKind) -> Vec<Placement> {
        let (rules, mut placements) = (self.compiled(), Vec::new());
        if let Some(kind) = rules.deck.id_of(tile) {
            with_position!(&self.position, p => p.placements(rules, kind, &mut placements));
        }
        placements
    }

    /// What the player may do with their figures, in the order of [`Self::legal_actions`]. Empty
    /// unless the phase is [`Phase::Claim`].
    pub fn legal_choices(&self) -> Vec<Choice> {
        let mut choices = Vec::new();
        if self.phase() == Phase::Claim {
            self.push_choices(&mut choices, |choice| choice);
        }
        choices
    }

    /// Every legal move with the tile in hand. Empty unless the phase is [`Phase::Place`].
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
                after.push_choices(&mut moves, |choice| Move::new(placement, choice));
            }
        }
        moves
    }

    /// The spelling that [`Self::legal_actions`] has for an action: the smallest of look-alike
    /// rotations, and each segment's usual name.
    ///
    /// # Errors
    /// If the action is not legal.
    pub fn canonical_action(&self, action: Action) -> Result<Action, PlayError> {
        let rules = self.compiled();
        self.clone().play(action)?;
        if let Some(choice) = action.choice() {
            return with_position!(&self.position, position => {
                Ok(position.choice(rules, position.check_choice(rules, choice)?).into())
            });
        }
        // Of the other actions, only a placement can be spelled in more than one way.
        let Action::Place(Placement { cell, rotation }) = action else { return Ok(action) };
        Ok(Action::place(cell, rules.deck.tile(self.ledger().hand.get()).usual_rotation(rotation)))
    }

    /// The spelling that [`Self::legal_moves`] has for a move. Moves that do the same have the
    /// same one, so compare and count these.
    ///
    /// ```
    /// use carcassonne::{Game, Rules, TileKind};
    /// let game = Game::with_draws(Rules::official(2)?, [TileKind::U])?;
    /// let usual = game.canonical_move("1,0 270 road:W".parse()?)?;
    /// assert_eq!(usual.to_string(), "1,0 90 road:E");
    /// assert!(game.legal_moves().contains(&usual));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the move is not legal.
    pub fn canonical_move(&self, mv: Move) -> Result<Move, PlayError> {
        let mut after = self.clone();
        after.play(mv.placement.into())?;
        let choice = after.canonical_action(mv.choice.into())?.choice().unwrap_or(mv.choice);
        let rotation = after.last_tile().design.usual_rotation(mv.placement.rotation);
        Ok(Move::new(Placement::new(mv.placement.cell, rotation), choice))
    }

    /// Where on the table an action that is legal now points. A draw and a pass point nowhere.
    pub fn target(&self, action: Action) -> Option<Target> {
        match action {
            Action::Draw(_) | Action::Pass => None,
            Action::Place(placement) => Some(Target::Cell(placement.cell)),
            Action::Claim { spot, .. } => {
                Some(Target::Segment(Location { cell: self.last_tile().cell, spot }))
            }
            Action::Recall => {
                let abbot = (self.on_turn()?, Figure::Abbot);
                let piece = self.pieces().find(|piece| (piece.player, piece.figure) == abbot)?;
                Some(Target::Segment(piece.location))
            }
            Action::MoveDragon(side) => {
                Some(Target::Cell(self.neutral(Neutral::Dragon)?.neighbour(side)))
            }
            Action::Fairy(at) | Action::Princess(at) | Action::Portal { at, .. } => {
                Some(Target::Segment(at))
            }
        }
    }

    /// An action in English words, for a button or a list.
    ///
    /// ```
    /// use carcassonne::{Action, Rules, Side, State};
    /// let words = State::new(Rules::default()).describe(Action::MoveDragon(Side::North));
    /// assert_eq!(words, "Move the dragon north");
    /// ```
    pub fn describe(&self, action: Action) -> String {
        let feature = |spot: Spot| match spot {
            Spot::City(side) | Spot::Road(side) => format!("the {} {}", side.word(), spot.kind()),
            Spot::Field(half) => format!("the {half} field"),
            Spot::InnerField => "the inner field".to_owned(),
            Spot::SecondInnerField => "the second inner field".to_owned(),
            Spot::Tower => "the tower".to_owned(),
            Spot::Acrobats => "the acrobats' space".to_owned(),
            Spot::Castle(side) => format!("the {} castle", side.word()),
            Spot::Barn => "the north-west corner".to_owned(),
            Spot::Quarter(quarter) => format!("the {quarter} quarter"),
            Spot::Monastery | Spot::Garden => format!("the {}", spot.kind()),
        };
        let place = |at: Location| format!("{} at {}", feature(at.spot), at.cell);
        match action {
            Action::Draw(tile) => format!("Draw {tile}"),
            Action::Place(Placement { cell, rotation }) => {
                format!("Place the tile at {cell}, turned by {rotation}°")
            }
            Action::Pass => "Place no figure".to_owned(),
            Action::Claim { figure, spot } => {
                format!("Put the {} on {}", figure.noun(), feature(spot))
            }
            Action::Recall => "Recall the abbot".to_owned(),
            Action::MoveDragon(side) => format!("Move the dragon {}", side.word()),
            Action::Fairy(at) => format!("Move the fairy to the follower on {}", place(at)),
            Action::Princess(at) => format!("Send home the knight on {}", place(at)),
            Action::Portal { figure, at } => {
                format!("Send the {} through the portal to {}", figure.noun(), place(at))
            }
        }
    }
}
