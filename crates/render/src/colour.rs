//! The players' colours.

use carcassonne::Player;
use serde::{Deserialize, Deserializer, Serialize, de};

/// How a player's figures look. Each colour has an emblem, so that nobody needs to tell the
/// colours apart.
///
/// ```
/// let first = carcassonne_render::colour(carcassonne::Player::new(0));
/// assert_eq!((first.name, first.emblem), ("Red", '●'));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Colour {
    /// Its name, which also stands for a player who has none.
    pub name: &'static str,
    /// The colour, as `#rrggbb`.
    pub fill: &'static str,
    /// A colour that can be read on top of it, as `#rrggbb`.
    pub ink: &'static str,
    /// The shape that the figures wear.
    pub emblem: char,
}

const COLOURS: [Colour; 6] = [
    Colour { name: "Red", fill: "#d9262c", ink: "#ffffff", emblem: '●' },
    Colour { name: "Blue", fill: "#1c62d6", ink: "#ffffff", emblem: '■' },
    Colour { name: "Yellow", fill: "#ffd21f", ink: "#2b2118", emblem: '▲' },
    Colour { name: "Green", fill: "#0b7d42", ink: "#ffffff", emblem: '◆' },
    Colour { name: "Black", fill: "#26262b", ink: "#ffffff", emblem: '+' },
    Colour { name: "Pink", fill: "#f78fcb", ink: "#2b2118", emblem: '×' },
];

impl<'de> Deserialize<'de> for Colour {
    /// Gives the colour of that name as this version draws it.
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        #[serde(rename = "Colour")]
        #[expect(dead_code, reason = "formats without keys need every field to be read")]
        struct Stored {
            name: String,
            fill: String,
            ink: String,
            emblem: char,
        }
        let Stored { name, .. } = Stored::deserialize(from)?;
        let known = COLOURS.into_iter().find(|colour| colour.name == name);
        known.ok_or_else(|| de::Error::custom(format!("{name:?} is no player's colour")))
    }
}

/// The colour of a seat: red, blue, yellow, green, black and pink, in playing order.
pub const fn colour(player: Player) -> Colour {
    COLOURS[player.index() % COLOURS.len()]
}
