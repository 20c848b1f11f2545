//! A game as its source tells it, and the replay that makes a checked record of it.
//!
//! The notation and every importer only translate into a [`Script`]. Legality, discards, endings
//! and the comparison of recorded values are dealt with here, once.

mod discards;
mod hint;

use std::collections::BTreeMap;

use carcassonne::{
    Action, Choice, Deal, Ending, Game, Move, Options, Phase, Placement, PlayError, Player, Rules,
    ScoreKind, State, TileKind,
};
use serde_json::Value;

use crate::facts::{Facts, Numbers, numbers, shown};
use crate::stored::{RulesCache, check_names, replay_error};
use crate::{Difference, Record, RecordError, RecordErrorKind, Warning};

#[derive(Default)]
pub(crate) struct Script {
    pub options: Options,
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

/// One drawn tile.
pub(crate) struct Step {
    pub tile: TileKind,
    pub act: Act,
    pub recorded: Facts,
    pub origin: Option<Origin>,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Act {
    /// The tile is still in hand.
    Hold,
    Discard,
    /// With no choice, the turn is not over yet.
    Place(Placement, Option<Choice>),
}

/// Where the parts of a step stand in a text.
#[derive(Clone, Copy)]
pub(crate) struct Origin {
    pub line: usize,
    pub tile: usize,
    pub placement: usize,
    pub choice: usize,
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

/// Something that the source says of the position after its last step.
pub(crate) enum Claim {
    Final(Numbers),
    FinalByKind(ScoreKind, Numbers),
    Score(Player, i64),
}

impl Step {
    pub fn new(tile: TileKind, act: Act) -> Self {
        Self { tile, act, recorded: Facts::default(), origin: None }
    }

    /// Plays the step, and gives its facts if it places a tile.
    pub fn play(&self, state: &mut State) -> Result<Option<Facts>, RecordError> {
        let tile = self.tile;
        let at = |error: RecordError, column: fn(Origin) -> usize| match self.origin {
            Some(origin) => error.at(origin.line, column(origin)),
            None => error,
        };
        let illegal = |cause: PlayError, state: &State| {
            let hint = hint::alternatives(state, cause, tile, self.act);
            RecordError::from(RecordErrorKind::Illegal { cause, hint })
        };
        state.play(Action::Draw(tile)).map_err(|cause| at(illegal(cause, state), |o| o.tile))?;
        match (self.act, state.hand().is_some()) {
            (Act::Hold, _) | (Act::Discard, false) => Ok(None),
            (Act::Discard, true) => {
                let fits = hint::where_it_fits(state, tile, None);
                let message = format!("only a tile that fits nowhere is discarded, and {fits}");
                Err(at(RecordError::inconsistent(message), |o| o.placement))
            }
            (Act::Place(..), false) => {
                let message = format!("{tile} fits nowhere, so it has to be discarded");
                Err(at(RecordError::inconsistent(message), |o| o.placement))
            }
            (Act::Place(placement, choice), true) => {
                let played = Facts::play(state, placement, choice, self.recorded.moves.is_some());
                played.map(Some).map_err(|cause| {
                    let placed = state.phase() == Phase::Claim;
                    at(illegal(cause, state), if placed { |o| o.choice } else { |o| o.placement })
                })
            }
        }
    }

    /// The step as the core crate reads it. `placeable` is whether the tile fitted anywhere.
    fn text(&self, placeable: bool) -> String {
        let tile = self.tile;
        match self.act {
            Act::Hold if placeable => tile.to_string(),
            Act::Hold | Act::Discard => format!("{tile} discard"),
            Act::Place(placement, None) => format!("{tile} {placement} ?"),
            Act::Place(placement, Some(choice)) => {
                format!("{tile} {}", Move::new(placement, choice))
            }
        }
    }
}

impl Script {
    pub fn replay(mut self, cache: &mut RulesCache) -> Result<Record, RecordError> {
        let rules = cache.build(std::mem::take(&mut self.options))?;
        check_names(&self.names, &rules)?;
        if self.omits_discards && self.deal.is_none() && discards::restore(&rules, &mut self.steps)
        {
            let note = "the source leaves out discards: they stand where they last could have been";
            self.meta.entry("note".into()).or_insert(note.into());
        }
        let mut differences = Vec::new();
        let game = match self.play(rules, &mut differences) {
            Ok(game) => game,
            // The first thing that cannot be right is often the cause of the later one.
            Err(error) => match differences.into_iter().next() {
                Some(first) => return Err(RecordError::mismatch(first, Some(error))),
                None => return Err(error),
            },
        };
        differences.extend(self.claims.iter().filter_map(|claim| {
            let (what, recorded, computed) = claim.against(&game);
            let line = self.claims_line;
            (recorded != computed).then_some(Difference {
                turn: None,
                line,
                what,
                recorded,
                computed,
            })
        }));
        Ok(Record {
            game,
            names: self.names,
            meta: self.meta,
            differences,
            warnings: self.warnings,
        })
    }

    fn play(&self, rules: Rules, differences: &mut Vec<Difference>) -> Result<Game, RecordError> {
        let first = match &self.deal {
            Some(deal) => Game::with_deal(rules.clone(), deal.clone())?.first_player(),
            None => rules.first_player().unwrap_or_default(),
        };
        let (mut state, mut lines) = (State::with_first_player(rules.clone(), first)?, Vec::new());
        for (index, step) in self.steps.iter().enumerate() {
            let (turn, line) = (state.turn_count() + 1, step.origin.map(|origin| origin.line));
            let facts = step.play(&mut state).map_err(|error| error.in_turn(turn))?;
            if matches!(state.phase(), Phase::Place | Phase::Claim) && index + 1 < self.steps.len()
            {
                let message = "only the last turn can be unfinished: expected a tile, x,y and a \
                               rotation, as in K 2,-1 90";
                return Err(self.locate(RecordError::syntax(message).in_turn(turn), Some(index)));
            }
            for (what, recorded, computed) in facts.iter().flat_map(|f| step.recorded.against(f)) {
                let (turn, what) = (Some(turn), what.to_owned());
                differences.push(Difference { turn, line, what, recorded, computed });
            }
            lines.push(step.text(state.hand().is_some()));
        }
        let ending = match (self.end, state.to_act()) {
            (End::Scored, Some(_)) => Some(Ending::Early),
            (End::Conceded(player), Some(next)) => Some(Ending::Conceded(player.unwrap_or(next))),
            _ => None,
        };
        if let Some(Ending::Conceded(player)) = ending {
            state.concede(player)?;
        }
        let tiles = self.steps.iter().map(|step| step.tile);
        let deal = self.deal.clone().unwrap_or_else(|| Deal::new(None, tiles));
        Game::from_turns(rules, deal, &lines, ending).map_err(|error| {
            let (error, index) = replay_error(error, lines.iter().map(String::as_str));
            self.locate(error, index)
        })
    }

    fn locate(&self, error: RecordError, step: Option<usize>) -> RecordError {
        match step.and_then(|index| self.steps.get(index)?.origin) {
            Some(origin) => error.at(origin.line, origin.tile),
            None => error,
        }
    }
}

impl Claim {
    /// The name of the value, what the source says and what the game says.
    fn against(&self, game: &Game) -> (String, String, String) {
        let once_over = |values: Numbers| match game.is_over() {
            true => shown(&values),
            false => format!("none, with {} tiles still to be drawn", game.tiles_left()),
        };
        match self {
            Self::Final(scores) => {
                ("final".into(), shown(scores), once_over(numbers(game.scores())))
            }
            Self::FinalByKind(kind, points) => {
                let ours = game.points().iter().map(|points| points.of(*kind).into()).collect();
                (format!("{kind} points"), shown(points), once_over(ours))
            }
            Self::Score(player, score) => {
                let ours = game.scores().get(player.index()).map(u32::to_string);
                (format!("{player} a score of"), score.to_string(), ours.unwrap_or_default())
            }
        }
    }
}
