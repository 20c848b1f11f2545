//! A game as its source tells it, and the replay that makes a checked record of it.
//!
//! The notation and every importer only translate into a [`Script`]. Legality, discards, endings
//! and the comparison of recorded values are dealt with here, as it is played on a [`Game`].

mod claim;
mod discards;
mod hint;
mod step;

use std::collections::BTreeMap;

use carcassonne::{
    Deal, Decision, Ending, Game, Options, Phase, PlayError, Player, Rules, RulesError, State,
};
use serde_json::Value;

pub(crate) use claim::Claim;
pub(crate) use step::{Act, Origin, Step};

use crate::stored::{RulesCache, check_names};
use crate::{Difference, Record, RecordError, Warning};

#[derive(Default)]
pub(crate) struct Script {
    pub options: Options,
    /// The position to begin from, which has rules of its own in place of the options.
    pub opening: Option<State>,
    /// `None` deals the tiles of the steps.
    pub deal: Option<Deal>,
    pub names: Vec<String>,
    pub meta: BTreeMap<String, Value>,
    pub steps: Vec<Step>,
    pub end: End,
    /// Whether the source may leave discards out.
    pub omits_discards: bool,
    pub warnings: Vec<Warning>,
    pub claims: Vec<Claim>,
    /// The line on which the claims stand.
    pub claims_line: Option<usize>,
}

/// What the source says of the end, beyond what the steps show.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) enum End {
    #[default]
    Unsaid,
    /// Final scoring took place, whether or not tiles were left.
    Scored,
    /// By this player, or else by the one whose turn it was.
    Conceded(Option<Player>),
}

impl End {
    /// What has to be said of a game's end, beyond its turns.
    pub fn of(game: &Game) -> Self {
        match game.ending() {
            None | Some(Ending::Finished) => Self::Unsaid,
            Some(Ending::Early) => Self::Scored,
            Some(Ending::Conceded(player)) => Self::Conceded(Some(player)),
            Some(unknown) => unimplemented!("no format has a word for the ending {unknown:?}"),
        }
    }
}

impl Script {
    pub fn replay(mut self, cache: &mut RulesCache) -> Result<Record, RecordError> {
        let rules = match &self.opening {
            Some(opening) => opening.rules().clone(),
            None => cache.build(std::mem::take(&mut self.options))?,
        };
        check_names(&self.names, &rules)?;
        if self.omits_discards
            && self.deal.is_none()
            && self.opening.is_none()
            && discards::restore(&rules, &mut self.steps)
        {
            let note = "the source leaves out discards: they stand where they last could have been";
            self.meta.entry("note".into()).or_insert(note.into());
        }
        let (mut game, mut differences) = (self.begin(&rules)?, Vec::new());
        if let Err(error) = self.play(&mut game, &mut differences) {
            // The first thing that cannot be right is often the cause of the later one.
            return Err(match differences.into_iter().next() {
                Some(first) => RecordError::mismatch(first, Some(error)),
                None => error,
            });
        }
        differences.extend(self.claims.iter().filter_map(|c| c.against(&game, self.claims_line)));
        Ok(Record {
            game,
            names: self.names,
            meta: self.meta,
            differences,
            warnings: self.warnings,
        })
    }

    fn begin(&self, rules: &Rules) -> Result<Game, RulesError> {
        let start = |deal| match &self.opening {
            Some(opening) => Game::from_state(opening.clone(), deal),
            None => Game::with_deal(rules.clone(), deal),
        };
        if let Some(deal) = &self.deal {
            return start(deal.clone());
        }
        // A position's tile in hand is the first step's, and is dealt already.
        let in_hand = usize::from(self.opening.as_ref().is_some_and(|at| at.hand().is_some()));
        let tiles = self.steps.iter().filter_map(|step| step.tile).skip(in_hand);
        start(Deal::new(None, tiles.clone())).or_else(|error| {
            // Left out of the deal, a tile that cannot come is refused in its turn, with its place.
            let RulesError::Draws { number, .. } = error else { return Err(error) };
            start(Deal::new(None, tiles.take(number.saturating_sub(1 + in_hand))))
        })
    }

    fn play(&self, game: &mut Game, differences: &mut Vec<Difference>) -> Result<(), RecordError> {
        let mut entry = 0;
        for (index, step) in self.steps.iter().enumerate() {
            let turn = game.turn_count() + usize::from(step.tile.is_some());
            let is_last = index + 1 == self.steps.len();
            let facts = step.play(game, entry, step.recorded.wanted());
            let facts = facts.map_err(|error| self.with_board_hint(error, index).in_turn(turn))?;
            if let Some(message) = unfinished(step, game).filter(|_| !is_last) {
                return Err(step.locate(RecordError::syntax(message).in_turn(turn), None));
            }
            let line = step.origin.as_ref().map(|origin| origin.line);
            for (what, recorded, computed) in step.recorded.against(&facts) {
                differences.push(Difference { turn: Some(turn), line, what, recorded, computed });
            }
            entry += usize::from(step.tile.is_some());
        }
        let ending =
            game.on_turn().filter(|_| !game.is_over()).and_then(|on_turn| match self.end {
                End::Unsaid => None,
                End::Scored => Some(Decision::EndEarly),
                End::Conceded(player) => Some(Decision::Concede(player.unwrap_or(on_turn))),
            });
        if let Some(ending) = ending {
            game.apply(ending)?;
        }
        Ok(())
    }

    /// A typed tile that touches nothing, or lies on the start tile, may be part of a board.
    fn with_board_hint(&self, error: RecordError, index: usize) -> RecordError {
        let may_be_board =
            self.steps[index].origin.is_some() && self.opening.is_none() && self.steps.len() > 1;
        let is_out_of_order = |cause| {
            matches!(cause, PlayError::NotAdjacent { .. })
                || (index == 0 && matches!(cause, PlayError::CellTaken { .. }))
        };
        match error.illegal_cause() {
            Some(cause) if may_be_board && is_out_of_order(cause) => error
                .with_hint("if the tiles are in no order of play, put a line `board` above them"),
            _ => error,
        }
    }
}

/// Why no turn can follow a step that has just been played.
fn unfinished(step: &Step, game: &Game) -> Option<String> {
    let what = if game.phase() == Phase::Dragon {
        format!(
            "the dragon has up to {} more steps, each written as in dragon N",
            game.dragon_steps_left()
        )
    } else if !game.is_between_turns() {
        "expected what the player does after placing the tile".to_owned()
    } else if step.tile.is_some() && !step.discarded && step.placement().is_none() {
        "expected a tile, x,y and a rotation, as in K 2,-1 90".to_owned()
    } else {
        return None;
    };
    Some(format!("only the last turn can be unfinished: {what}"))
}
