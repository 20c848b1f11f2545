//! The renderer's drawings of one game's tiles and figures.

use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};

use carcassonne::{
    Axis, Figure, Mark, Neutral, Part, Rotation, Rules, Segment, Spot, Terrain, Tile,
};
use carcassonne_render::{
    Building, Token, bridge_shape, building_svg, colour, figure_svg, mark_svg, neutral_svg,
    princess_svg, shapes, tile_svg, token_svg,
};
use serde::Serialize;

use super::guide::{Paragraph, guide};
use crate::language::{Language, Text, text};

/// What stays the same for a whole game.
#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Art {
    /// Tells the art of different rules and languages apart.
    key: String,
    /// By name, which for a player's figure is `PLAYER-POSE`.
    figures: BTreeMap<String, Drawing>,
    tiles: Vec<TileArt>,
    /// The road of a bridge, either way.
    bridges: Vec<Shape>,
    colours: Vec<&'static str>,
    guide: Vec<Paragraph>,
}

/// SVG that is `size` units square, around the point where it stands.
#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Drawing {
    svg: String,
    size: u8,
    /// How far from that point it reaches.
    reach: u8,
}

#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct TileArt {
    name: String,
    label: Text,
    /// Sorts tiles that look alike together.
    order: usize,
    /// How many the deck has at the start.
    copies: usize,
    /// For each rotation.
    pictures: Vec<String>,
    shapes: Vec<Vec<Shape>>,
}

/// A segment's outline and where a figure stands on it, on a tile that is 100 units wide.
#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Shape {
    d: String,
    x: i32,
    y: i32,
}

impl From<carcassonne_render::Shape> for Shape {
    fn from(shape: carcassonne_render::Shape) -> Self {
        Self { d: shape.outline, x: shape.anchor.0, y: shape.anchor.1 }
    }
}

/// All the sheep of the bag.
const MOST_SHEEP: u8 = 37;

pub fn building_name(building: Building) -> String {
    match building {
        Building::Tower(floors) => format!("tower-{floors}"),
        Building::Bridge(axis) => format!("bridge-{axis}"),
        Building::Castle => "castle".to_owned(),
        Building::Flock(sheep) => format!("flock-{sheep}"),
        other => unreachable!("{other:?} has no name"),
    }
}

/// The drawings that belong to nobody, as far as a game can need them.
fn shared_drawings(rules: &Rules) -> Vec<(String, Drawing)> {
    let sign = |name: String, svg, reach| (name, Drawing { svg, size: 60, reach });
    let mut all = vec![sign("princess".into(), princess_svg(), 12)];
    for (mark, reach) in [(Mark::Portal, 14), (Mark::Acrobats, 18), (Mark::Bazaar, 22)] {
        all.push(sign(format!("mark-{mark}"), mark_svg(mark), reach));
    }
    all.extend(
        Token::ALL.iter().map(|&one| sign(format!("token-{}", one.name()), token_svg(one), 20)),
    );
    for &neutral in Neutral::ALL {
        let reach = if neutral == Neutral::Dragon { 44 } else { 22 };
        all.push((neutral.to_string(), Drawing { svg: neutral_svg(neutral), size: 100, reach }));
    }
    let floors = rules.holdings().floors * rules.player_count() as u8;
    let buildings = (1..=floors)
        .map(Building::Tower)
        .chain((0..=MOST_SHEEP).map(Building::Flock).filter(|_| rules.has(Part::Shepherd)))
        .chain(Axis::ALL.iter().map(|&axis| Building::Bridge(axis)))
        .chain([Building::Castle]);
    let drawing = |one| Drawing { svg: building_svg(one), size: 120, reach: 60 };
    all.extend(buildings.map(|one| (building_name(one), drawing(one))));
    all
}

/// The name of a figure's drawing, which may lie down in a field.
pub fn pose(figure: Figure, spot: Spot) -> String {
    let lies = matches!(spot, Spot::Field(_) | Spot::InnerField | Spot::SecondInnerField);
    let lying = if lies { "-lying" } else { "" };
    format!("{figure}{lying}")
}

impl Art {
    pub fn key(rules: &Rules, language: Language) -> String {
        let mut hasher = DefaultHasher::new();
        format!("{} {:?}", env!("CARGO_PKG_VERSION"), rules.options()).hash(&mut hasher);
        format!("{:x}-{}", hasher.finish(), language.code())
    }

    pub fn new(rules: &Rules, language: Language) -> Self {
        let mut figures = BTreeMap::from_iter(shared_drawings(rules));
        let in_play = |&&one: &&Figure| one == Figure::Follower || rules.figure_count(one) > 0;
        for &figure in Figure::ALL.iter().filter(in_play) {
            for player in rules.players() {
                for spot in [Spot::Monastery, Spot::InnerField] {
                    let name = format!("{}-{}", player.index(), pose(figure, spot));
                    let (svg, reach) = (
                        figure_svg(figure, player, Some(spot)),
                        if figure == Figure::Big { 22 } else { 18 },
                    );
                    figures.insert(name, Drawing { svg, size: 50, reach });
                }
            }
        }
        Self {
            key: Self::key(rules, language),
            figures,
            tiles: rules.tiles().iter().map(|tile| TileArt::new(rules, tile)).collect(),
            bridges: Axis::ALL.iter().map(|&axis| bridge_shape(axis).into()).collect(),
            colours: rules.players().map(|player| colour(player).fill).collect(),
            guide: guide(rules),
        }
    }
}

impl TileArt {
    fn new(rules: &Rules, tile: &Tile) -> Self {
        let (edges, segments) = (tile.edges(Rotation::R0), tile.segments(Rotation::R0));
        let sides = |terrain| edges.iter().filter(|&&edge| edge == terrain).count();
        let centre = segments
            .iter()
            .map(|one| one.spot())
            .find(|spot| matches!(spot, Spot::Monastery | Spot::Garden));
        let shows = |has: fn(Segment) -> bool| segments.iter().copied().any(has);
        let terrains = Text::list(edges.map(|edge| Text::named("terrain", edge.name())));
        let mut label = vec![text!("tile-sides", sides = terrains)];
        label.extend(centre.map(|spot| {
            text!(
                "with-centre",
                kind = if shows(Segment::is_shrine) {
                    text!("place-shrine")
                } else {
                    spot.kind().into()
                }
            )
        }));

        label.extend(shows(Segment::has_shield).then(|| text!("with-shield")));
        label.extend(shows(Segment::has_princess).then(|| text!("with-princess-mark")));
        label.extend(tile.marks().map(|mark| Text::named("mark", mark.name())));
        let outlines = |&rotation| shapes(tile, rotation).into_iter().map(Shape::from).collect();
        Self {
            name: tile.kind().to_string(),
            label: Text::list(label),
            order: 5 * sides(Terrain::City) + sides(Terrain::Road),
            copies: rules
                .deck()
                .find(|&(kind, _)| kind == tile.kind())
                .map_or(0, |(_, copies)| copies),
            pictures: Rotation::ALL.iter().map(|&rotation| tile_svg(tile, rotation)).collect(),
            shapes: Rotation::ALL.iter().map(outlines).collect(),
        }
    }
}
