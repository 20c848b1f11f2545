//! A position as one line of text. `docs/positions.md` describes the format.
//!
//! The line is `cc1`, the rules, the board, and then any further fields that the position needs.
//! Fields are parted by `.` and their items by `_`. Only characters that a URL never has to
//! escape are used, and a line never ends in a full stop, which a chat program would cut off.

mod board;
mod cursor;
mod fields;
mod later;
pub(crate) mod rules;

use std::fmt;
use std::str::FromStr;

use crate::{ParseError, RulesError, Setup, SetupError, State};

const PREFIX: &str = "cc";
const VERSION: u32 = 1;
/// In bytes. The largest game, with every tile a design of its own, takes about half of this.
const MAX_LENGTH: usize = 400_000;

/// Why a text is no position.
///
/// ```
/// let error = "cc1.official_2.0_0_D0Z0".parse::<carcassonne::State>().unwrap_err();
/// assert_eq!(error.to_string(), "tile 2: this game has no tile called Z, which is at (1, 0)");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum LineError {
    /// The text cannot be read.
    #[error("character {column} of the position: {cause}")]
    Syntax {
        /// Where, from 1.
        column: usize,
        /// Why.
        cause: ParseError,
    },
    /// The line has a later version of the format.
    #[error(
        "a position of version {version} comes from a newer release; this one reads up to {VERSION}"
    )]
    Version {
        /// Its version.
        version: u32,
    },
    /// The text is longer than any position.
    #[error("a position has at most {MAX_LENGTH} characters, not {length}")]
    TooLong {
        /// Its length in bytes.
        length: usize,
    },
    /// Its rules are impossible.
    #[error(transparent)]
    Rules(#[from] RulesError),
    /// Its position is impossible.
    #[error(transparent)]
    Setup(#[from] SetupError),
}

/// Writes the position and its rules as one line that is safe in a URL. [`FromStr`] reads it
/// back as an equal position. It has no history: of the points, only the totals are kept.
///
/// ```
/// use carcassonne::{Game, Rules, State, TileKind};
/// let mut game = Game::with_draws(Rules::official(2)?, [TileKind::U, TileKind::B])?;
/// game.play_turn("1,0 90 road:E".parse()?)?;
/// let line = game.state().to_string();
/// assert_eq!(line, "cc1.official_2.0_0_D0U1.f1r0.t1.hB");
/// assert_eq!(&line.parse::<State>()?, game.state());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
impl fmt::Display for State {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let setup = self.to_setup().sorted();
        write!(f, "{PREFIX}{VERSION}.{}.", rules::write(setup.rules.options()))?;
        board::write(&setup.tiles, f)?;
        fields::write(&setup, &self.discards(), f)
    }
}

impl FromStr for State {
    type Err = LineError;

    fn from_str(text: &str) -> Result<Self, LineError> {
        if text.len() > MAX_LENGTH {
            return Err(LineError::TooLong { length: text.len() });
        }
        let mut line = cursor::Cursor::new(text.trim_start_matches('\u{feff}').trim());
        line.expect(PREFIX, "the start of a position, such as cc1")?;
        match line.number("the version of the format")? {
            1..=VERSION => {}
            version => return Err(LineError::Version { version }),
        }
        line.expect(".", "a full stop and the rules")?;
        let mut setup = Setup::new(rules::read(&mut line)?.build()?);
        line.expect(".", "a full stop and the board")?;
        setup.tiles = board::read(&mut line)?;
        fields::read(&mut line, &mut setup)?;
        Ok(setup.build()?)
    }
}
