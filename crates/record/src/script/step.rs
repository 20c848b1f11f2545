//! One drawn tile of a script, and how it is played.

use carcassonne::{
    Action, Choice, Decision, Event, Game, Phase, Placement, PlayError, ReplayError, State,
    TileKind, WrittenTurn,
};

use super::{Act, hint};
use crate::totals::Numbers;
use crate::{RecordError, RecordErrorKind};

/// A [`WrittenTurn`] as a source has it.
#[derive(Default)]
pub(crate) struct Step {
    /// `None` for the rest of the turn in which a position was set up.
    pub tile: Option<TileKind>,
    pub discarded: bool,
    pub acts: Vec<Act>,
    /// Whose turn the source says it is, and the scores that it gives after it.
    pub player: Option<usize>,
    pub scores: Option<Numbers>,
    pub origin: Option<Origin>,
}

/// Where the parts of a step stand in a text.
pub(crate) struct Origin {
    pub line: usize,
    /// The column of the tile.
    pub tile: usize,
    /// The column of each act.
    pub acts: Vec<usize>,
}

impl From<WrittenTurn> for Step {
    fn from(turn: WrittenTurn) -> Self {
        let acts = turn.decisions.into_iter().map(Act::Decide).collect();
        Self { tile: turn.tile, discarded: turn.discarded, acts, ..Self::default() }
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

    /// Plays the step as the game's next. `entry` is how many tiles were drawn before its own.
    /// After an error the game is unchanged.
    pub fn play(&self, game: &mut Game, entry: usize) -> Result<(), RecordError> {
        if let Some(step) = self.with_late_discard() {
            return step.play(game, entry);
        }
        let mut turn = self.bare();
        turn.decisions = Vec::with_capacity(self.acts.len());
        turn.decisions.extend(self.acts.iter().map_while(|act| act.plain()));
        if turn.decisions.len() == self.acts.len() && game.play_written(entry, &turn).is_ok() {
            return Ok(());
        }
        *game = self.play_act_by_act(game, entry)?;
        Ok(())
    }

    /// A tile that is given up after a ransom, paid or declined, was in hand for that ransom. So
    /// the core has its discard as a decision that follows.
    fn with_late_discard(&self) -> Option<Self> {
        let (first, rest) = self.acts.split_first().filter(|_| self.discarded)?;
        (first.plain()?.action()?.phase() == Phase::Ransom).then(|| Self {
            tile: self.tile,
            acts: [&[*first, Action::Discard.into()], rest].concat(),
            ..Self::default()
        })
    }

    fn bare(&self) -> WrittenTurn {
        let mut turn = WrittenTurn::continued([]);
        (turn.tile, turn.discarded) = (self.tile, self.discarded);
        turn
    }

    /// The slow way, which sees the position before each act: to make sense of it, or to say
    /// what is wrong with it. The core takes a turn only whole, so each try starts anew.
    fn play_act_by_act(&self, before: &Game, entry: usize) -> Result<Game, RecordError> {
        let (mut turn, mut game) = (self.bare(), before.clone());
        match game.play_written(entry, &turn) {
            // Whoever names just the tile in hand need not know that it fits nowhere.
            Err(ReplayError::WrongDiscard { tile, fits: false, .. }) if self.acts.is_empty() => {
                return Self::discard(tile).play_act_by_act(before, entry);
            }
            drawn => drawn.map_err(|error| self.refusal_of_tile(&game, error))?,
        }
        for (index, act) in self.acts.iter().enumerate() {
            let at = |error| self.locate(error, Some(index));
            let decision = act.decision(&game).map_err(at)?;
            if is_built(&game, decision) && !turn.decisions.contains(&decision) {
                continue;
            }
            turn.decisions.push(decision);
            let mut further = before.clone();
            if let Err(error) = further.play_written(entry, &turn) {
                return Err(at(refusal_of_decision(&game, decision, error)));
            }
            game = further;
        }
        Ok(game)
    }

    /// The tile cannot be drawn, or does not fit or fail to as the source says.
    fn refusal_of_tile(&self, state: &State, error: ReplayError) -> RecordError {
        let (error, act) = match error {
            ReplayError::WrongDiscard { tile, fits: false, .. } => {
                let message = format!("{tile} fits nowhere, so it has to be discarded");
                (RecordError::inconsistent(message), Some(0))
            }
            ReplayError::WrongDiscard { tile, fits: true, .. } => {
                let fits = hint::where_it_fits(state, tile, None);
                let message = format!("only a tile that fits nowhere is discarded, and {fits}");
                (RecordError::inconsistent(message), Some(0))
            }
            ReplayError::Illegal { cause, .. } => (illegal_draw(state, cause), None),
            ReplayError::Deal(_)
            | ReplayError::Syntax { .. }
            | ReplayError::WrongTile { .. }
            | ReplayError::WrongEnding
            | ReplayError::OutOfOrder { .. }
            | _ => (RecordError::replay(error).0, None),
        };
        self.locate(error, act)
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

/// `state` is the position after the decisions before it, and after the deal's next draw.
fn refusal_of_decision(state: &State, decision: Decision, error: ReplayError) -> RecordError {
    let Some(action) = decision.action() else { return RecordError::replay(error).0 };
    let state = hint::past_the_offers(state, action.phase());
    let error = state
        .clone()
        .play(action)
        .map_or_else(RecordError::from, |()| RecordError::replay(error).0);
    hint::for_action(&state, action).iter().fold(error, |error, hint| error.with_hint(hint))
}

/// Whether this is the bridge that the last placement needed. The engine has built it, but a
/// source may well tell it.
fn is_built(game: &Game, decision: Decision) -> bool {
    let Some(Action::Bridge { cell, axis }) = decision.action() else { return false };
    let mut since = game.events().iter().rev().take_while(|it| !matches!(it, Event::Placed { .. }));
    since.any(|it| matches!(*it, Event::BuiltBridge { cell: at, axis: way, .. } if (at, way) == (cell, axis)))
}

fn illegal_draw(state: &State, cause: PlayError) -> RecordError {
    RecordErrorKind::Illegal { hint: hint::for_draw(state, cause), cause }.into()
}
