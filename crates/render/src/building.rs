//! What players build on the tiles, and the tokens that they hold.

use carcassonne::{Axis, Mark};
use serde::{Deserialize, Serialize};

use crate::art::{self, inked, pieces};
use crate::layout::Thing;
use crate::svg::{CARD, Frame, INK, SvgDefs, Type};

/// Something on the table that is neither a tile nor a figure.
///
/// ```
/// use carcassonne_render::{Building, building_svg};
/// assert!(building_svg(Building::Tower(12)).contains(">12<"));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Building {
    /// A tower of so many floors.
    Tower(u8),
    /// A bridge across a tile.
    Bridge(Axis),
    /// A castle on the side between two tiles.
    Castle,
    /// So many sheep beside their shepherd.
    Flock(u8),
}

/// A building in a square from (-60, -60) to (60, 60), whose centre goes on its point among the
/// [`figure_places`](crate::figure_places).
pub fn building_svg(building: Building) -> String {
    let label = match building {
        Building::Tower(floors) => format!("A tower of height {floors}"),
        Building::Bridge(_) => "A bridge".to_owned(),
        Building::Castle => "A castle".to_owned(),
        Building::Flock(sheep) => format!("{sheep} sheep"),
    };
    SvgDefs::default().finish(Frame::new(-60, -60, 120, 120), 100, &label, &building.drawing())
}

impl Building {
    pub(crate) fn drawing(self) -> String {
        let number = |(x, y), number: u8| Type::bold(13).centred().set((x, y + 5), number);
        match self {
            Self::Tower(floors) => {
                let disc =
                    format!(r#"<circle cx="15" cy="9" r="9" fill="{CARD}" stroke="{INK}"/>"#);
                inked(&pieces::tower(floors)) + &disc + &number((15, 9), floors)
            }
            Self::Bridge(Axis::EastWest) => inked(pieces::BRIDGE),
            Self::Bridge(Axis::NorthSouth) => {
                format!(r#"<g transform="rotate(-90)">{}</g>"#, inked(pieces::BRIDGE))
            }
            Self::Castle => inked(&pieces::castle()),
            Self::Flock(sheep) => inked(pieces::SHEEP) + &number((-1, 0), sheep),
        }
    }
}

/// A small sign for something that a player holds or that a legend explains.
///
/// ```
/// use carcassonne_render::{Token, token_svg};
/// assert!(token_svg(Token::King).contains(r#"aria-label="king""#));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Token {
    /// The king's crown.
    King,
    /// The robber.
    Robber,
    /// An abbey tile.
    Abbey,
    /// A floor of a tower.
    Floor,
    /// A bridge.
    Bridge,
    /// A castle.
    Castle,
    /// A sheep.
    Sheep,
    /// A wolf.
    Wolf,
    /// A shrine.
    Shrine,
    /// A pig herd.
    Herd,
    /// Bars, to be laid over a figure.
    Prisoner,
}

/// A token some 30 units across, in a square from (-30, -30) to (30, 30).
pub fn token_svg(token: Token) -> String {
    SvgDefs::default().finish(Frame::new(-30, -30, 60, 60), 100, token.name(), &token.drawing())
}

impl Token {
    /// Every token.
    pub const ALL: &[Self] = &[
        Self::King,
        Self::Robber,
        Self::Abbey,
        Self::Floor,
        Self::Bridge,
        Self::Castle,
        Self::Sheep,
        Self::Wolf,
        Self::Shrine,
        Self::Herd,
        Self::Prisoner,
    ];

    /// Its name in small letters.
    pub const fn name(self) -> &'static str {
        match self {
            Self::King => "king",
            Self::Robber => "robber",
            Self::Abbey => "abbey",
            Self::Floor => "floor",
            Self::Bridge => "bridge",
            Self::Castle => "castle",
            Self::Sheep => "sheep",
            Self::Wolf => "wolf",
            Self::Shrine => "shrine",
            Self::Herd => "herd",
            Self::Prisoner => "prisoner",
        }
    }

    pub(crate) fn drawing(self) -> String {
        let fitted = |transform: &str, drawing: String| {
            format!(r#"<g transform="{transform}">{drawing}</g>"#)
        };
        match self {
            Self::King => inked(pieces::KING),
            Self::Robber => inked(pieces::ROBBER),
            Self::Abbey => {
                let tile = r##"<path d="M-13-13H13V13H-13z" fill="#f3e6c0" stroke="#c93f2c" stroke-width="3"/>"##;
                tile.to_owned()
                    + &fitted("translate(0 3)scale(.4)", art::drawing(Thing::Mark(Mark::Abbey)))
            }
            Self::Floor => fitted("translate(0 -1)scale(.9)", inked(&pieces::tower(1))),
            Self::Bridge => fitted("scale(.3 .7)", inked(pieces::BRIDGE)),
            Self::Castle => fitted("translate(0 1)scale(.45)", inked(&pieces::castle())),
            Self::Sheep => inked(pieces::SHEEP),
            Self::Wolf => inked(pieces::WOLF),
            Self::Shrine => fitted("scale(.7)", art::drawing(Thing::Shrine)),
            Self::Herd => art::drawing(Thing::Herd),
            Self::Prisoner => pieces::BARS.to_owned(),
        }
    }
}
