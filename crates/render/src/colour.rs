//! The players' colours.

use carcassonne::Player;

/// How a player's figures look. Each colour has an emblem, so that nobody needs to tell the
/// colours apart.
///
/// ```
/// let first = carcassonne_render::colour(carcassonne::Player::new(0));
/// assert_eq!((first.name, first.emblem), ("Red", '●'));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

/// The colour of a seat: red, blue, yellow, green, black and pink, in playing order.
pub const fn colour(player: Player) -> Colour {
    COLOURS[player.index() % COLOURS.len()]
}
