//! The decisions that are open.

use super::{State, Target, with_position};
use crate::{Action, Cell, Choice, Move, Phase, Placement, PlayError, Rng, TileKind};

impl State {
    /// Every legal action, once each and in a stable order: draws by the tile's name; placements
    /// by `y`, `x` and rotation, with look-alike rotations left out, and then any discard; and all others as [`Action`]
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
        let phase = self.phase();
        if phase == Phase::Place {
            with_position!(&self.position, position => {
                position.placements(rules, position.ledger.hand.get(), actions);
                if position.may_discard(rules) {
                    actions.push(Action::Discard);
                }
            });
        } else if phase == Phase::Claim {
            self.push_choices(actions, Action::from);
        } else if phase == Phase::Draw {
            actions.extend(self.chances().map(|(action, _)| action));
        } else {
            with_position!(&self.position, p => p.for_each_answer(rules, |action, _| actions.push(action)));
            actions.sort_unstable();
            actions.dedup();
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
        if self.phase().is_chance() && self.phase().is_pause() {
            let rules = self.compiled();
            with_position!(&self.position, p => p.for_each_answer(rules, |a, weight| answers.push((a, weight))));
        }
        draws
            .into_iter()
            .flatten()
            .map(|(tile, copies)| (Action::Draw(tile), copies))
            .chain(answers)
    }

    /// One of [`Self::chances`], picked by its odds.
    pub fn random_chance(&self, rng: &mut Rng) -> Option<Action> {
        if self.phase() == Phase::Draw {
            return self.random_draw(rng).map(Action::Draw);
        }
        let chances = self.chances();
        let mut ticket = rng.below(chances.clone().map(|(_, weight)| weight).sum());
        let mut wins = |weight| ticket.checked_sub(weight).map(|rest| ticket = rest).is_none();
        chances.into_iter().find(|&(_, weight)| wins(weight)).map(|(action, _)| action)
    }

    /// What is played for a player who does not decide: declining where that is allowed, and else
    /// the first legal action. `None` if chance decides or the game is over.
    pub fn default_action(&self) -> Option<Action> {
        match self.phase() {
            phase if phase.is_chance() => None,
            phase if phase.is_pause() => {
                with_position!(&self.position, p => p.default_answer(self.compiled()))
            }
            _ => self.legal_actions().first().copied(),
        }
    }

    /// Where the tile in hand may go, in the order of [`Self::legal_actions`]. Empty unless there
    /// is one.
    pub fn legal_placements(&self) -> Vec<Placement> {
        self.hand().map_or_else(Vec::new, |tile| self.placements_of(tile))
    }

    /// The [legal placements](Self::legal_placements) by cell, in no set order: each cell comes
    /// once, with whether each [rotation](crate::Rotation::index) is among them. Nothing is sorted
    /// or allocated, so this is the quickest way to count them or to fill a mask.
    ///
    /// ```
    /// use carcassonne::{Cell, Game, Rules, TileKind};
    /// let game = Game::with_draws(Rules::official(2)?, [TileKind::C])?;
    /// let mut found = Vec::new();
    /// game.for_each_legal_cell(|cell, rotations| found.push((cell, rotations)));
    /// assert_eq!(found, [(Cell::new(0, -1), [true, false, false, false])]);
    /// # Ok::<(), carcassonne::RulesError>(())
    /// ```
    #[inline]
    pub fn for_each_legal_cell(&self, visit: impl FnMut(Cell, [bool; 4])) {
        if self.ledger().has_tile_in_hand() {
            let (rules, kind) = (self.compiled(), self.ledger().hand.get());
            with_position!(&self.position, position => position.for_each_fit(rules, kind, visit));
        }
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

    /// Every legal move with the tile in hand. Empty unless there is one.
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
            if after.place_for_move(placement).is_ok() {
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
        let after = |action| {
            let mut after = self.clone();
            after.play(action).map(|()| after)
        };
        let result = after(action)?;
        if let Some(choice) = action.choice() {
            return with_position!(&self.position, position => {
                Ok(position.choice(rules, position.check_choice(rules, choice)?).into())
            });
        }
        if let Action::Place(Placement { cell, rotation }) = action {
            let tile = rules.deck.tile(self.ledger().hand.get());
            return Ok(Action::place(cell, tile.usual_rotation(rotation)));
        }
        let legal = if self.phase().is_pause() { self.legal_actions() } else { Vec::new() };
        let does_the_same = |&other: &Action| after(other).is_ok_and(|state| state == result);
        // Followers that are scored at once have the same result on any segment of a feature.
        let place = |action| {
            let Target::Segment(at) = self.target(action)? else { return None };
            with_position!(&self.position, position => position.check_location(rules, at).ok())
        };
        let is_there = |other: &Action| place(*other) == place(action) && does_the_same(other);
        let find = |test: &dyn Fn(&Action) -> bool| legal.iter().copied().find(test);
        let same = find(&|&other| other == action).or_else(|| find(&is_there));
        Ok(same.or_else(|| find(&does_the_same)).unwrap_or(action))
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
        after.place_for_move(mv.placement)?;
        let choice = after.canonical_action(mv.choice.into())?.choice().unwrap_or(mv.choice);
        let rotation = after.last_tile().design.usual_rotation(mv.placement.rotation);
        Ok(Move::new(Placement::new(mv.placement.cell, rotation), choice))
    }
}
