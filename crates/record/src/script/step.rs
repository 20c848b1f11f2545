//! One drawn tile of a script, and how it is played.

use carcassonne::{
    Action, Cell, Choice, Decision, Game, Neutral, Placement, PlayError, ReplayError, Side, State,
    TileKind, WrittenTurn,
};

use super::hint;
use crate::facts::{Facts, Wanted};
use crate::{RecordError, RecordErrorKind};

/// A [`WrittenTurn`] as a source has it.
#[derive(Default)]
pub(crate) struct Step {
    /// `None` for the rest of the turn in which a position was set up.
    pub tile: Option<TileKind>,
    pub discarded: bool,
    pub acts: Vec<Act>,
    pub recorded: Facts,
    pub origin: Option<Origin>,
}

/// A decision. Some sources spell one in a way that only the position makes plain.
#[derive(Clone, Copy)]
pub(crate) enum Act {
    Decide(Decision),
    DragonTo(Cell),
    /// To the follower of the player's on this tile.
    FairyTo(Cell),
}

/// Where the parts of a step stand in a text.
pub(crate) struct Origin {
    pub line: usize,
    /// The column of the tile.
    pub tile: usize,
    /// The column of each act.
    pub acts: Vec<usize>,
}

impl<T: Into<Action>> From<T> for Act {
    fn from(action: T) -> Self {
        Self::Decide(Decision::Play(action.into()))
    }
}

impl From<WrittenTurn> for Step {
    fn from(turn: WrittenTurn) -> Self {
        let acts = turn.decisions.into_iter().map(Act::Decide).collect();
        Self { tile: turn.tile, discarded: turn.discarded, acts, ..Self::default() }
    }
}

impl Act {
    fn placement(self) -> Option<Placement> {
        let Self::Decide(Decision::Play(Action::Place(placement))) = self else { return None };
        Some(placement)
    }

    fn decision(self, state: &State) -> Result<Decision, RecordError> {
        let action = match self {
            Self::Decide(decision) => return Ok(decision),
            Self::DragonTo(to) => {
                let dragon = state.neutral(Neutral::Dragon);
                let side = Side::ALL
                    .iter()
                    .find(|&&side| dragon.is_some_and(|at| at.neighbour(side) == to));
                let message =
                    || format!("the dragon cannot step to {to}: it is not on a tile beside it");
                Action::MoveDragon(*side.ok_or_else(|| RecordError::inconsistent(message()))?)
            }
            Self::FairyTo(to) => {
                let mut own = state.pieces().filter(|piece| Some(piece.player) == state.on_turn());
                let follower =
                    own.find(|piece| piece.figure.is_follower() && piece.location.cell == to);
                let message =
                    || format!("the fairy cannot go to {to}: the player has no follower there");
                Action::Fairy(
                    follower.ok_or_else(|| RecordError::inconsistent(message()))?.location,
                )
            }
        };
        Ok(action.into())
    }
}

impl Step {
    /// A tile that is placed, with its figure still to be decided.
    pub fn placing(tile: TileKind, placement: Placement) -> Self {
        WrittenTurn::new(tile, [placement.into()]).into()
    }

    pub fn discard(tile: TileKind) -> Self {
        WrittenTurn::discard(tile).into()
    }

    pub fn placement(&self) -> Option<Placement> {
        self.acts.iter().find_map(|act| act.placement())
    }

    /// Whether the tile is placed, and nothing has followed.
    pub fn awaits_choice(&self) -> bool {
        self.acts.last().is_some_and(|act| act.placement().is_some())
    }

    /// A source that goes on without naming a figure has passed.
    pub fn pass_if_undecided(&mut self) {
        if self.awaits_choice() {
            self.acts.push(Choice::Pass.into());
        }
    }

    /// Plays the step as the game's next, and notes what comes of it. `entry` is how many tiles
    /// were drawn before its own.
    pub fn play(
        &self,
        game: &mut Game,
        entry: usize,
        wanted: Wanted,
    ) -> Result<Facts, RecordError> {
        self.draw(game, entry)?;
        let mut facts = Facts::default();
        if self.discarded {
            facts.note_discard(game, entry, wanted);
        }
        // Who leaves as a turn ends does so before the deal draws, so those go in together.
        let mut index = 0;
        for together in
            self.acts.chunk_by(|_, next| matches!(next, Act::Decide(Decision::Leave(_))))
        {
            let at = |error| self.locate(error, Some(index));
            let decisions = together.iter().map(|act| act.decision(game));
            let decisions = decisions.collect::<Result<Vec<_>, _>>().map_err(at)?;
            facts.note_before(game, decisions[0], wanted);
            let action = decisions[0].action().filter(|_| decisions.len() == 1);
            let played = if index == 0 && (self.discarded || self.tile.is_none()) {
                // These came before any draw that the deal has made since.
                let mut turn = WrittenTurn::continued(decisions);
                (turn.tile, turn.discarded) = (self.tile, self.discarded);
                game.play_written(entry, &turn).map_err(|error| RecordError::replay(error).0)
            } else {
                game.apply_all(&decisions).map(drop).map_err(RecordError::from)
            };
            played.map_err(|error| {
                let hint = action.and_then(|action| hint::for_action(game, action));
                at(hint.iter().fold(error, |error, hint| error.with_hint(hint)))
            })?;
            index += together.len();
        }
        if self.tile.is_none() || self.placement().is_some() {
            facts.note_after(game, wanted);
        }
        Ok(facts)
    }

    /// Draws the tile, unless the deal has, and checks that it fits or not as the source says.
    fn draw(&self, game: &mut Game, entry: usize) -> Result<(), RecordError> {
        let mut bare = WrittenTurn::continued([]);
        (bare.tile, bare.discarded) = (self.tile, self.discarded);
        let Err(error) = game.play_written(entry, &bare) else { return Ok(()) };
        let (error, act) = match error {
            // Whoever names just the tile in hand need not know that it fits nowhere.
            ReplayError::WrongDiscard { tile, fits: false, .. } if self.acts.is_empty() => {
                return Self::discard(tile).draw(game, entry);
            }
            ReplayError::WrongDiscard { tile, fits: false, .. } => {
                let message = format!("{tile} fits nowhere, so it has to be discarded");
                (RecordError::inconsistent(message), Some(0))
            }
            ReplayError::WrongDiscard { tile, fits: true, .. } => {
                let fits = hint::where_it_fits(game, tile, None);
                let message = format!("only a tile that fits nowhere is discarded, and {fits}");
                (RecordError::inconsistent(message), Some(0))
            }
            ReplayError::Illegal { cause, .. } => (illegal_draw(game, cause), None),
            ReplayError::Deal(_)
            | ReplayError::Syntax { .. }
            | ReplayError::WrongTile { .. }
            | ReplayError::WrongEnding
            | ReplayError::OutOfOrder { .. }
            | _ => (RecordError::replay(error).0, None),
        };
        Err(self.locate(error, act))
    }

    /// Places an error at an act of this step, or else at its tile.
    pub fn locate(&self, error: RecordError, act: Option<usize>) -> RecordError {
        let Some(origin) = &self.origin else { return error };
        error.at(
            origin.line,
            act.and_then(|act| origin.acts.get(act).copied()).unwrap_or(origin.tile),
        )
    }
}

fn illegal_draw(state: &State, cause: PlayError) -> RecordError {
    RecordErrorKind::Illegal { hint: hint::for_draw(state, cause), cause }.into()
}
