//! Whatever lies on the tiles of a draft.

use carcassonne::{Axis, Cell, Figure, Location, Neutral, Part, Piece, Player, Rules, Setup, Spot};
use carcassonne_render::Building;
use serde::{Deserialize, Serialize};

use crate::language::{Text, text};
use crate::view::{building_name, pose};

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Built {
    /// One floor of a tower.
    Floor,
    /// Its spot is its road.
    Bridge,
    /// Its spot is one of its caps.
    Castle,
}

/// A kind of thing.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum What {
    Figure(Figure),
    Neutral(Neutral),
    Built(Built),
}

impl What {
    /// The kinds that a game has.
    pub fn all(rules: &Rules) -> Vec<Self> {
        let figures = Figure::ALL.iter().filter(|&&figure| rules.figure_count(figure) > 0);
        let others = [
            (Self::Neutral(Neutral::Dragon), Part::Dragon),
            (Self::Neutral(Neutral::Fairy), Part::Fairy),
            (Self::Neutral(Neutral::BigTop), Part::BigTop),
            (Self::Neutral(Neutral::Count), Part::Count),
            (Self::Built(Built::Floor), Part::Towers),
            (Self::Built(Built::Bridge), Part::Bridges),
            (Self::Built(Built::Castle), Part::Castles),
        ];
        let others = others.into_iter().filter_map(|(what, part)| rules.has(part).then_some(what));
        figures.map(|&figure| Self::Figure(figure)).chain(others).collect()
    }

    pub fn label(self) -> Text {
        let what = match self {
            Self::Figure(figure) => return Text::from(figure).capital(),
            Self::Neutral(neutral) => neutral.name(),
            Self::Built(Built::Floor) => "floor",
            Self::Built(Built::Bridge) => "bridge",
            Self::Built(Built::Castle) => "castle",
        };
        text!("count-thing", what)
    }
}

/// Something on a tile.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Thing {
    #[cfg_attr(test, ts(type = "string"))]
    pub what: What,
    /// It counts only for a player's figure.
    pub player: u8,
    pub x: i16,
    pub y: i16,
    /// Without one, it is on the tile as a whole.
    #[cfg_attr(test, ts(type = "string | null"))]
    pub spot: Option<Spot>,
}

impl Thing {
    pub fn cell(self) -> Cell {
        Cell::new(self.x.into(), self.y.into())
    }

    /// Its direction, if it is a bridge.
    pub fn bridge(self) -> Option<Axis> {
        let (What::Built(Built::Bridge), Some(Spot::Road(side))) = (self.what, self.spot) else {
            return None;
        };
        Some(Axis::of(side))
    }

    /// The name of its drawing, with so many of its kind below it.
    pub fn drawing(self, below: usize) -> String {
        match self.what {
            What::Figure(figure) => pose(figure, self.spot.unwrap_or(Spot::Monastery)),
            What::Neutral(neutral) => neutral.name().to_owned(),
            What::Built(Built::Floor) => {
                building_name(Building::Tower(u8::try_from(below + 1).unwrap_or(u8::MAX)))
            }
            What::Built(Built::Bridge) => {
                building_name(Building::Bridge(self.bridge().unwrap_or(Axis::NorthSouth)))
            }
            What::Built(Built::Castle) => building_name(Building::Castle),
        }
    }

    /// Adds it to a position.
    pub fn put(self, setup: &mut Setup) -> Result<(), Text> {
        let cell = self.cell();
        let misplaced = || text!("count-cannot-lie", cell);
        let location = self.spot.map(|spot| Location { cell, spot });
        match self.what {
            What::Figure(figure) => {
                let (player, location) =
                    (Player::new(self.player), location.ok_or_else(misplaced)?);
                setup.figures.push(Piece::new(player, figure, location));
            }
            What::Neutral(Neutral::Dragon) => setup.dragon = Some(cell),
            What::Neutral(Neutral::Fairy) => {
                (setup.fairy, setup.fairy_follower) = (Some(cell), location);
            }
            What::Neutral(Neutral::BigTop) => setup.big_top = Some(cell),
            What::Neutral(Neutral::Count) => {
                let Some(Spot::Quarter(quarter)) = self.spot else { return Err(misplaced()) };
                setup.count_quarter = Some(quarter);
            }
            What::Neutral(other) => unreachable!("a draft cannot hold {other:?}"),
            What::Built(Built::Floor) => {
                match setup.towers.iter_mut().find(|(at, _)| *at == cell) {
                    Some((_, floors)) => *floors = floors.saturating_add(1),
                    None => setup.towers.push((cell, 1)),
                }
            }
            What::Built(Built::Bridge) => {
                setup.bridges.push((cell, self.bridge().ok_or_else(misplaced)?));
            }
            What::Built(Built::Castle) => setup.castles.push(location.ok_or_else(misplaced)?),
        }
        Ok(())
    }
}
