//! A game's history, one drawn tile at a time.

use std::fmt;

use super::{Game, Outcome, Step};
use crate::{Action, Choice, Decision, Move, Phase, Placement, Player, TileKind, WrittenTurn};

/// A summary of one drawn tile and what became of it. Only the last turn of a game can be
/// unfinished. It leaves out any further decisions, such as the dragon's steps: those are in
/// [`Game::actions_of`], and to save a game there is [`Game::written_turns`].
///
/// It is written `K 2,-1 90 road:E`, or `C discard`; if unfinished, `K` or `K 2,-1 90 ?`.
///
/// ```
/// use carcassonne::{Game, Rules, TileKind};
/// let mut game = Game::with_draws(Rules::official(2)?, [TileKind::E, TileKind::C, TileKind::V])?;
/// game.play_turn("0,-1 180 city:S".parse()?)?;
/// let lines: Vec<_> = game.turns().iter().map(ToString::to_string).collect();
/// assert_eq!(lines, ["E 0,-1 180 city:S", "C discard", "V"]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
#[non_exhaustive]
pub struct Turn {
    /// Who drew the tile, or took it over from a player who left.
    pub player: Player,
    /// The tile.
    pub tile: TileKind,
    /// Whether it fitted nowhere, or was given up.
    pub discarded: bool,
    /// Whether it was drawn in the second half of a builder's double turn.
    pub second_turn: bool,
    /// Where it went, as it was played.
    pub placement: Option<Placement>,
    /// What the player then did, as it was played.
    pub choice: Option<Choice>,
}

impl Turn {
    /// The move, if both of its halves were played.
    pub fn to_move(&self) -> Option<Move> {
        Some(Move::new(self.placement?, self.choice?))
    }
}

impl fmt::Display for Turn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let actions =
            self.placement.map(Action::from).into_iter().chain(self.choice.map(Into::into));
        WrittenTurn { discarded: self.discarded, ..WrittenTurn::new(self.tile, actions) }.fmt(f)
    }
}

impl Step {
    pub(super) fn drawn(&self) -> Option<TileKind> {
        if let Decision::Play(Action::Draw(tile)) = self.decision { Some(tile) } else { None }
    }
}

impl Game {
    /// The steps from each draw up to the next. Any before the first draw come first.
    fn entries(&self) -> impl Iterator<Item = &[Step]> {
        self.steps.chunk_by(|_, next| next.drawn().is_none())
    }

    /// Each tile drawn so far, discards and the tile in hand included, and what became of it.
    pub fn turns(&self) -> Vec<Turn> {
        let summary = |steps: &[Step]| {
            let (draw, tile) = (steps[0], steps[0].drawn()?);
            let mut turn = Turn {
                player: draw.player,
                tile,
                discarded: steps.iter().any(|step| step.outcome == Outcome::Discarded),
                second_turn: draw.second_turn,
                placement: None,
                choice: None,
            };
            for step in &steps[1..] {
                if let Decision::Play(Action::Place(placement)) = step.decision {
                    (turn.player, turn.second_turn) = (step.player, step.second_turn);
                    turn.placement = Some(placement);
                }
                // Who leaves with their tile placed has passed.
                let passed =
                    step.decision == Decision::Leave(turn.player) && turn.placement.is_some();
                let choice = step.decision.action().and_then(Action::choice);
                turn.choice = turn.choice.or(choice).or(passed.then_some(Choice::Pass));
            }
            Some(turn)
        };
        let mut turns = Vec::with_capacity(self.entries);
        turns.extend(self.entries().filter_map(summary));
        turns
    }

    /// Every action that followed the draw of an entry of [`Self::turns`], with who decided it.
    pub fn actions_of(&self, entry: usize) -> impl Iterator<Item = (Player, Action)> {
        let steps = self.entries().filter(|steps| steps[0].drawn().is_some()).nth(entry);
        let after_draw = steps.unwrap_or_default().iter().skip(1);
        after_draw.filter_map(|step| Some((step.player, step.decision.action()?)))
    }

    /// The whole history but for the ending, as [`Self::from_turns`] reads it. There is one for
    /// each of [`Self::turns`], and before those one more if anything came before the first draw.
    /// Taking an abbey, and declining one, a ransom or a bridge, are left out where the next
    /// decision implies them.
    pub fn written_turns(&self) -> Vec<WrittenTurn> {
        let (mut turns, mut decisions) = (Vec::with_capacity(self.entries + 1), Vec::new());
        // Backwards, so that the phase of the next action is known, unless something else is next.
        let mut next = None;
        for step in self.steps.iter().rev() {
            let action = step.decision.action();
            let is_routine = |phase| [Phase::Abbey, Phase::Ransom, Phase::Bridge].contains(&phase);
            if matches!(action, Some(Action::Decline(phase)) if is_routine(phase) && next.is_some_and(|next| next != phase))
            {
                continue;
            }
            let is_implied = action == Some(Action::TakeAbbey) && next == Some(Phase::Draw);
            next = action.map(Action::phase);
            if let Some(tile) = step.drawn() {
                let is_given_up =
                    decisions.pop_if(|first| *first == Action::Discard.into()).is_some();
                decisions.reverse();
                let discarded = is_given_up || step.outcome == Outcome::Discarded;
                turns.push(WrittenTurn {
                    tile: Some(tile),
                    discarded,
                    decisions: std::mem::take(&mut decisions),
                });
                continue;
            }
            match step.decision {
                Decision::Play(_) | Decision::Leave(_) if !is_implied => {
                    decisions.push(step.decision)
                }
                Decision::Play(_)
                | Decision::Leave(_)
                | Decision::EndEarly
                | Decision::Concede(_) => {}
            }
        }
        turns.extend(
            (!decisions.is_empty()).then(|| WrittenTurn::continued(decisions.into_iter().rev())),
        );
        turns.reverse();
        turns
    }
}
