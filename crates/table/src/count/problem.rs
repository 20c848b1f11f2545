//! Why a draft is no position yet, in words for someone who looks at a real table.

use carcassonne::{Cell, PlayError, SetupError};
use serde::Serialize;

use crate::language::{Text, text};
use crate::view::Square;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Problem {
    pub text: Text,
    /// Where to look.
    cell: Option<Square>,
}

impl Problem {
    pub fn new(text: Text, cell: Option<Cell>) -> Self {
        Self { text, cell: cell.map(Square::from) }
    }
}

impl From<SetupError> for Problem {
    #[expect(clippy::wildcard_enum_match_arm, reason = "the engine's own words are never wrong")]
    fn from(error: SetupError) -> Self {
        let cell = error.cell();
        let text = match error {
            SetupError::NoTiles => text!("count-empty"),
            SetupError::UnknownTile { .. } => text!("count-unknown"),
            SetupError::TooManyCopies { copies, .. } => text!("count-copies", count = copies),
            SetupError::Misfit { .. } => text!("count-misfit"),
            SetupError::Island { .. } => text!("count-island"),
            SetupError::OnCompletedFeature { .. } => text!("count-completed"),
            SetupError::Unescorted { figure, .. } => text!("count-unescorted", figure),
            SetupError::NoFairyFollower { .. } => text!("count-fairy"),
            SetupError::Building { .. } => text!("count-building"),
            SetupError::Figure { cause: PlayError::NoneInSupply { figure, .. }, .. } => {
                text!("count-supply", figure)
            }
            SetupError::Figure { cause, .. } | SetupError::Neutral { cause, .. } => {
                text!("count-refused", why = cause)
            }
            other => text!("count-impossible", english = Text::plain(other)),
        };
        Self::new(text, cell)
    }
}
