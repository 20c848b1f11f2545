//! A game as its source tells it, and the replay that makes a checked record of it.
//!
//! The notation and every importer only translate into a [`Script`]. Legality, discards, endings
//! and the comparison of recorded values are dealt with here, as it is played on a [`Game`].

mod act;
mod claim;
mod discards;
mod hint;
mod step;

use std::cell::LazyCell;
use std::collections::BTreeMap;

use carcassonne::{
    Action, Deal, Decision, Ending, Event, Game, Options, Part, Phase, PlayError, Player, Rules,
    RulesError, State, TileKind,
};
use serde_json::Value;

pub(crate) use act::Act;
pub(crate) use claim::Claim;
pub(crate) use step::{Origin, Step};

use crate::stored::{RulesCache, check_names};
use crate::totals::{Totals, numbers, shown};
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
    /// Final scoring took place, whether or not tiles were left. Whatever was still on offer
    /// before it has been declined.
    Scored,
    /// Final scoring took place at the very moment at which the steps stop.
    Early,
    /// By this player, or else by the one whose turn it was.
    Conceded(Option<Player>),
}

impl End {
    /// What has to be said of a game's end, beyond its turns.
    pub fn of(game: &Game) -> Self {
        match game.ending() {
            None | Some(Ending::Finished) => Self::Unsaid,
            Some(Ending::Early) => Self::Early,
            Some(Ending::Conceded(player)) => Self::Conceded(Some(player)),
            Some(unknown) => unimplemented!("no format has a word for the ending {unknown:?}"),
        }
    }
}

impl Script {
    pub fn replay(self, cache: &mut RulesCache) -> Result<Record, RecordError> {
        self.replay_and_compare(cache, differences)
    }

    /// `compare` is given the game, and the steps that could be played.
    pub fn replay_and_compare(
        mut self,
        cache: &mut RulesCache,
        compare: impl FnOnce(&Game, &[Step]) -> Vec<Difference>,
    ) -> Result<Record, RecordError> {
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
        let mut game = self.begin(&rules)?;
        let fault = self.play(&mut game).err();
        let played = fault.as_ref().map_or(self.steps.len(), |&(played, _)| played);
        let mut differences = compare(&game, &self.steps[..played]);
        if let Some((_, error)) = fault {
            // The first thing that cannot be right is often the cause of the later one.
            return Err(match differences.into_iter().next() {
                Some(first) => RecordError::mismatch(first, Some(error)),
                None => error,
            });
        }
        differences.extend(self.claims.iter().filter_map(|c| c.against(&game, self.claims_line)));
        Ok(Record {
            game,
            buried: Vec::new(),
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
        let tiles = match rules.has(Part::Abbey) || rules.has(Part::Bazaars) {
            // Only playing tells which tiles come from the deck, and when.
            true => {
                let mut trial = start(Deal::default())?;
                self.play(&mut trial).ok();
                tiles_seen(&trial)
            }
            false => self.steps.iter().filter_map(|step| step.tile).collect(),
        };
        let tiles = tiles.into_iter().skip(in_hand);
        start(Deal::new(None, tiles.clone())).or_else(|error| {
            // Left out of the deal, a tile that cannot come is refused in its turn, with its place.
            let RulesError::Draws { number, .. } = error else { return Err(error) };
            start(Deal::new(None, tiles.take(number.saturating_sub(1 + in_hand))))
        })
    }

    /// An error comes with the number of steps that were played to their end.
    fn play(&self, game: &mut Game) -> Result<(), (usize, RecordError)> {
        let mut entry = 0;
        for (index, step) in self.steps.iter().enumerate() {
            step.play(game, entry).map_err(|error| self.blame(game, index, error))?;
            entry += usize::from(step.tile.is_some());
        }
        self.end(game).map_err(|error| (self.steps.len(), error))
    }

    /// The step at fault, which is the one before if that was left unfinished.
    fn blame(&self, game: &Game, index: usize, error: RecordError) -> (usize, RecordError) {
        let before = index.checked_sub(1).map(|before| &self.steps[before]);
        if let Some(step) = before
            && let Some(message) = unfinished(step, game)
        {
            let turn = game.turn_count() + usize::from(game.hand().is_some());
            return (index - 1, step.locate(RecordError::syntax(message).in_turn(turn), None));
        }
        let turn = game.turn_count() + usize::from(self.steps[index].tile.is_some());
        (index, self.with_board_hint(error, index).in_turn(turn))
    }

    fn end(&self, game: &mut Game) -> Result<(), RecordError> {
        if self.end == End::Scored {
            let is_last_offer = |game: &Game| !game.is_between_turns() || game.is_closing();
            while game.phase().can_decline() && is_last_offer(game) {
                game.play(Action::Decline(game.phase()))?;
            }
            if game.phase().is_chance() && game.phase() != Phase::Draw {
                let message = format!("the game cannot be scored: {}", hint::due(game));
                return Err(RecordError::syntax(message));
            }
        }
        let ending =
            game.on_turn().filter(|_| !game.is_over()).and_then(|on_turn| match self.end {
                End::Unsaid => None,
                End::Scored | End::Early => Some(Decision::EndEarly),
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

/// The tiles that have come from the deck, for a draw or a bazaar.
pub(crate) fn tiles_seen(game: &Game) -> Vec<TileKind> {
    game.without_hidden_tiles().deal().draws.clone()
}

/// Each step with the number of its turn, and how many tiles have been drawn with its own.
pub(crate) fn numbered<'a>(
    game: &Game,
    steps: &'a [Step],
) -> impl Iterator<Item = (&'a Step, usize, usize)> + use<'a> {
    let placed = game.events().iter().filter(|event| matches!(event, Event::Placed { .. }));
    let (mut before, mut drawn) = (game.turn_count() - placed.count(), 0);
    steps.iter().map(move |step| {
        let turn = before + usize::from(step.tile.is_some());
        before += usize::from(step.placement().is_some());
        drawn += usize::from(step.tile.is_some());
        (step, turn, drawn)
    })
}

/// Where the players and the scores that the steps give are not the game's.
fn differences(game: &Game, steps: &[Step]) -> Vec<Difference> {
    let (turns, totals) = (LazyCell::new(|| game.turns()), LazyCell::new(|| Totals::of(game)));
    let mut found = Vec::new();
    for (step, turn, drawn) in numbered(game, steps) {
        let mut differs = |what: &str, recorded, computed| {
            let (turn, line) = (Some(turn), step.origin.as_ref().map(|origin| origin.line));
            found.push(Difference { turn, line, what: what.to_owned(), recorded, computed });
        };
        if let Some(player) = step.player
            && let Some(ours) = step.tile.and_then(|_| turns.get(drawn - 1))
            && ours.player.index() != player
        {
            differs("player", player.to_string(), ours.player.index().to_string());
        }
        if let Some(scores) = &step.scores
            && *scores != numbers(totals.after(drawn))
        {
            differs("scores", shown(scores), shown(&numbers(totals.after(drawn))));
        }
    }
    found
}

/// Why no turn can follow a step that has just been played.
fn unfinished(step: &Step, game: &Game) -> Option<String> {
    let state = hint::past_the_offers(game, Phase::Draw);
    let what = if !state.is_between_turns() || state.phase() == Phase::Animal {
        hint::due(&state)
    } else if step.tile.is_some() && !step.discarded && step.placement().is_none() {
        "expected a tile, x,y and a rotation, as in K 2,-1 90".to_owned()
    } else {
        return None;
    };
    Some(format!("only the last turn can be unfinished: {what}"))
}
