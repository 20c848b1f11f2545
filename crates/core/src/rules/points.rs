//! The points table.

use serde::{Deserialize, Serialize};

use super::RulesError;

/// What features are worth. The default is the boxed game's table.
///
/// Marks and options build on it. A cathedral adds 1 a tile and a shield to a completed city, an
/// inn 1 a tile to a completed road, and a pig 1 a city to a farm. `first-edition` farms get 1
/// more than `farm`, and a `tiny_city` scores as an unfinished one. A garden is a monastery here.
///
/// ```
/// use carcassonne::{Basis, Options, PointsTable};
/// let rules = Options::default().points(PointsTable::default().city(3).farm(4)).build()?;
/// assert_eq!(rules.points(Basis::city(3, 1, false), true), 11);
/// # Ok::<(), carcassonne::RulesError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct PointsTable {
    /// For each tile of a completed city: 2.
    pub city: u32,
    /// For each shield of a completed city: 2.
    pub shield: u32,
    /// For each tile of a completed road: 1.
    pub road: u32,
    /// For a surrounded monastery: 9.
    pub monastery: u32,
    /// For each completed city that a field borders: 3.
    pub farm: u32,
    /// For each tile of an unfinished city: 1.
    pub unfinished_city: u32,
    /// For each shield of an unfinished city: 1.
    pub unfinished_shield: u32,
    /// For each tile of an unfinished road: 1.
    pub unfinished_road: u32,
    /// For an unfinished monastery's own tile and each around it: 1.
    pub unfinished_monastery: u32,
}

macro_rules! entries {
    ($($entry:ident = $default:literal,)+) => {
        impl Default for PointsTable {
            fn default() -> Self {
                Self::BOXED
            }
        }

        impl PointsTable {
            pub(super) const BOXED: Self = Self { $($entry: $default),+ };

            $(
                #[doc = concat!("Sets [`", stringify!($entry), "`](#structfield.", stringify!($entry), ").")]
                #[must_use]
                pub const fn $entry(self, points: u32) -> Self {
                    Self { $entry: points, ..self }
                }
            )+

            /// Each entry's name, as its field has it, and its points.
            pub fn entries(&self) -> impl Iterator<Item = (&'static str, u32)> + Clone + use<> {
                [$((stringify!($entry), self.$entry)),+].into_iter()
            }

            /// The entry of this name, in any letter case and with `-` or `_`.
            pub fn entry_mut(&mut self, name: &str) -> Option<&mut u32> {
                $(if crate::text::same_word(name, stringify!($entry)) {
                    return Some(&mut self.$entry);
                })+
                None
            }
        }
    };
}

entries! {
    city = 2,
    shield = 2,
    road = 1,
    monastery = 9,
    farm = 3,
    unfinished_city = 1,
    unfinished_shield = 1,
    unfinished_road = 1,
    unfinished_monastery = 1,
}

impl PointsTable {
    /// The most points in any entry.
    pub const MAX_POINTS: u32 = 100;

    pub(super) fn check(&self) -> Result<(), RulesError> {
        match self.entries().find(|&(_, points)| points > Self::MAX_POINTS) {
            Some((entry, points)) => Err(RulesError::Points { entry: entry.to_owned(), points }),
            None => Ok(()),
        }
    }
}
