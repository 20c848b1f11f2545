//! The names of tiles.

use std::cmp::Ordering;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::str::FromStr;

use crate::text::{ParseError, serde_as_text};

const MAX_LENGTH: usize = 15;

/// The name of a kind of tile: `A` to `X` in the base game, `IC01`, `TB01`, `RI01`, `PD01` and
/// `Eg` in the expansions, or a name of your own of up to 15 ASCII letters, digits, `-` and `_` that
/// starts with a letter. Letter case makes no difference, and names sort alphabetically.
///
/// ```
/// use carcassonne::TileKind;
/// assert_eq!("k".parse(), Ok(TileKind::K));
/// assert_eq!("ic01".parse::<TileKind>()?.as_str(), "IC01");
/// # Ok::<(), carcassonne::ParseError>(())
/// ```
#[derive(Clone, Copy)]
pub struct TileKind([u8; MAX_LENGTH]);

macro_rules! letters {
    ($($letter:ident $shows:literal,)+) => {
        impl TileKind {
            $(#[doc = $shows] pub const $letter: Self = Self::spelled(stringify!($letter));)+
        }
    };
}

letters! {
    A "A monastery with a road.",
    B "A monastery.",
    C "A city on all sides, with a shield.",
    D "A city cap and a straight road.",
    E "A city cap.",
    F "A city across the tile, with a shield.",
    G "A city across the tile.",
    H "Two opposite city caps.",
    I "Two adjacent city caps.",
    J "A city cap and a bend to the east.",
    K "A city cap and a bend to the west.",
    L "A city cap and a three-way junction.",
    M "A corner city with a shield.",
    N "A corner city.",
    O "A corner city with a shield, and a bend.",
    P "A corner city and a bend.",
    Q "A three-sided city with a shield.",
    R "A three-sided city.",
    S "A three-sided city with a shield, and a road.",
    T "A three-sided city and a road.",
    U "A straight road.",
    V "A bend.",
    W "A three-way junction.",
    X "A crossroads.",
}

impl TileKind {
    /// The abbey of Abbey & Mayor, which is in no deck.
    pub const ABBEY: Self = Self::spelled("ABBEY");

    /// The name as it is written.
    pub fn as_str(&self) -> &str {
        let length = self.0.iter().position(|&byte| byte == 0).unwrap_or(MAX_LENGTH);
        std::str::from_utf8(&self.0[..length]).unwrap_or_default()
    }

    /// For names that are known to be well formed.
    pub(crate) const fn spelled(name: &str) -> Self {
        let mut bytes = [0; MAX_LENGTH];
        bytes.split_at_mut(name.len()).0.copy_from_slice(name.as_bytes());
        Self(bytes)
    }

    /// Reads a name without looking up how the catalogue spells it.
    pub(crate) fn as_written(text: &str) -> Result<Self, ParseError> {
        let name = text.trim();
        let well_formed = name.len() <= MAX_LENGTH
            && name.starts_with(|c: char| c.is_ascii_alphabetic())
            && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte));
        if well_formed {
            return Ok(Self::spelled(name));
        }
        let forms = "a letter from A to X, or up to 15 letters, digits, - and _ as in IC01";
        Err(ParseError::new(text, "a tile's name", forms))
    }

    /// The name as one number that ignores letter case and keeps alphabetical order.
    #[inline]
    pub(crate) fn folded(self) -> u128 {
        let mut bytes = [0; 16];
        bytes[..MAX_LENGTH].copy_from_slice(&self.0);
        u128::from_be_bytes(bytes) | u128::from_be_bytes([0x20; 16])
    }
}

impl PartialEq for TileKind {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.folded() == other.folded()
    }
}

impl Eq for TileKind {}

impl Ord for TileKind {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        self.folded().cmp(&other.folded())
    }
}

impl PartialOrd for TileKind {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Hash for TileKind {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.folded().hash(state);
    }
}

impl fmt::Display for TileKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

impl fmt::Debug for TileKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

impl FromStr for TileKind {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        // Most names are one capital, which needs no looking up.
        if let [b'A'..=b'Z'] = text.as_bytes() {
            return Ok(Self::spelled(text));
        }
        let kind = Self::as_written(text)?;
        // A plain word may well name a tile of one's own, which keeps its spelling.
        let standard = super::Tile::standard(kind).filter(|_| kind != Self::ABBEY);
        Ok(standard.map_or(kind, super::Tile::kind))
    }
}

serde_as_text!(TileKind);
