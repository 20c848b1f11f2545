//! A game's history, one drawn tile at a time.

use std::fmt;

use super::{Decision, Game};
use crate::{Action, Choice, Event, Move, Placement, Player, TileKind};

/// One drawn tile and what became of it. Only the last turn of a game can be unfinished.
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Turn {
    /// Who drew the tile.
    pub player: Player,
    /// The tile.
    pub tile: TileKind,
    /// Whether it fitted nowhere.
    pub discarded: bool,
    /// Whether it was drawn in the second half of a builder's double turn.
    pub second_turn: bool,
    /// Where it went, as it was played.
    pub placement: Option<Placement>,
    /// What the player then did, as it was played.
    pub choice: Option<Choice>,
}

impl Turn {
    /// The move, if the turn was played to its end.
    pub fn to_move(&self) -> Option<Move> {
        Some(Move::new(self.placement?, self.choice?))
    }
}

impl fmt::Display for Turn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.tile)?;
        match (self.to_move(), self.placement) {
            _ if self.discarded => f.write_str(" discard"),
            (Some(played), _) => write!(f, " {played}"),
            (None, Some(placement)) => write!(f, " {placement} ?"),
            (None, None) => Ok(()),
        }
    }
}

impl Game {
    /// Each tile drawn so far, discards and the tile in hand included, and what became of it.
    pub fn turns(&self) -> Vec<Turn> {
        let mut turns: Vec<Turn> = Vec::with_capacity(self.drawn());
        let mut second_turn = false;
        for step in &self.steps {
            let Decision::Play(action) = step.decision else { continue };
            let at = step.first_event as usize;
            if let Action::Draw(_) = action {
                let (Event::Drew { player, tile } | Event::Discarded { player, tile }) =
                    self.events[at]
                else {
                    continue;
                };
                second_turn |= matches!(self.events[..at].last(), Some(Event::SecondTurn { .. }));
                let discarded = matches!(self.events[at], Event::Discarded { .. });
                turns.push(Turn {
                    player,
                    tile,
                    discarded,
                    second_turn,
                    placement: None,
                    choice: None,
                });
                second_turn &= discarded;
            } else if let Some(turn) = turns.last_mut() {
                match action {
                    Action::Place(placement) => turn.placement = Some(placement),
                    _ => turn.choice = action.choice(),
                }
            }
        }
        turns
    }
}
