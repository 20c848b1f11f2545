//! The engine's position, in whichever size class suits the game.

use crate::engine::{Extent, Large, Medium, Plain, Position, Size, Small};
use crate::rules::CompiledRules;
use crate::{Cell, Player};

pub(crate) enum AnyPosition {
    Small(Box<Position<Small>>),
    Plain(Box<Position<Plain>>),
    Medium(Box<Position<Medium>>),
    Large(Box<Position<Large>>),
}

/// Runs the same code on whichever size of position there is.
macro_rules! with_position {
    ($any:expr, $position:ident => $body:expr) => {
        match $any {
            $crate::state::AnyPosition::Small($position) => $body,
            $crate::state::AnyPosition::Plain($position) => $body,
            $crate::state::AnyPosition::Medium($position) => $body,
            $crate::state::AnyPosition::Large($position) => $body,
        }
    };
}

pub(crate) use with_position;

/// A position passes through the stack on its way to the heap. Out of line, only games with a
/// large deck pay for the large frame.
#[inline(never)]
fn boxed<S: Size>(position: impl FnOnce() -> Position<S>) -> Box<Position<S>> {
    Box::new(position())
}

impl AnyPosition {
    /// An empty table in the smallest class that holds the game, with so many turns to come or
    /// figures standing.
    pub fn empty(rules: &CompiledRules, turns: usize, first: Player, origin: Cell) -> Self {
        let (tiles, segments, settings) = (rules.deck.total, rules.deck.segments, &rules.settings);
        let in_game = settings.figures.iter().map(|&each| usize::from(each)).sum::<usize>()
            * usize::from(settings.players);
        // A turn brings at most one figure, unless another enters Carcassonne or it is an abbey's.
        let figures = if settings.full_turns { in_game } else { turns.min(in_game) };
        let extent = Extent { tiles, segments, figures, long_turns: rules.settings.long_turns };
        if Small::holds(extent) {
            Self::Small(boxed(|| Position::empty(rules, first, origin)))
        } else if Plain::holds(extent) {
            Self::Plain(boxed(|| Position::empty(rules, first, origin)))
        } else if Medium::holds(extent) {
            Self::Medium(boxed(|| Position::empty(rules, first, origin)))
        } else {
            debug_assert!(Large::holds(extent));
            Self::Large(boxed(|| Position::empty(rules, first, origin)))
        }
    }
}

impl Clone for AnyPosition {
    fn clone(&self) -> Self {
        match self {
            Self::Small(position) => Self::Small(boxed(|| **position)),
            Self::Plain(position) => Self::Plain(boxed(|| **position)),
            Self::Medium(position) => Self::Medium(boxed(|| **position)),
            Self::Large(position) => Self::Large(boxed(|| **position)),
        }
    }

    #[inline]
    fn clone_from(&mut self, source: &Self) {
        match (self, source) {
            (Self::Small(to), Self::Small(from)) => to.copy_from(from),
            (Self::Plain(to), Self::Plain(from)) => to.copy_from(from),
            (Self::Medium(to), Self::Medium(from)) => to.copy_from(from),
            (Self::Large(to), Self::Large(from)) => to.copy_from(from),
            (to, from) => *to = from.clone(),
        }
    }
}
