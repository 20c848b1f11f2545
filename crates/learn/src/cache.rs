//! What has been written to one observation and its mask. A decision changes little of either, so
//! whoever follows a game keeps a cache and lets it catch up.

use carcassonne::State;

use crate::frame::OpenCells;
use crate::planes::PlaneCache;
use crate::tables::TableCache;

/// A new or cleared cache goes with an observation and a mask that are all 0.
#[derive(Clone)]
pub(crate) enum Cache {
    Compact(TableCache),
    Planes(PlaneCache),
}

impl Cache {
    /// The open cells of the position that was written last.
    #[inline]
    pub fn open(&self) -> &OpenCells {
        match self {
            Self::Compact(tables) => &tables.open,
            Self::Planes(planes) => &planes.open,
        }
    }

    /// Prepares for a position that has the same tiles, but may not have the same history.
    pub fn doubt_pieces(&mut self) {
        match self {
            Self::Compact(tables) => tables.doubt_pieces(),
            Self::Planes(_) => {}
        }
    }

    /// Forgets the board if the position has changed it in a way that the cache cannot follow.
    /// Says whether it has, and so needs an observation that is all 0.
    pub fn start_over_if_upset(&mut self, state: &State) -> bool {
        match self {
            Self::Compact(tables) => tables.start_over_if_upset(state),
            Self::Planes(planes) => planes.start_over_if_upset(state),
        }
    }

    /// Forgets the game.
    pub fn clear(&mut self) {
        match self {
            Self::Compact(tables) => tables.clear(),
            Self::Planes(planes) => planes.clear(),
        }
    }
}
