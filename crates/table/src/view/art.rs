//! The renderer's drawings of one game's tiles and figures.

use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};

use carcassonne::{
    FeatureKind, Figure, Mark, Neutral, Part, Rotation, Rules, Segment, Spot, Terrain, Tile,
};
use carcassonne_render::{
    colour, figure_svg, mark_svg, neutral_svg, princess_svg, shapes, tile_svg,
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

/// The name of a figure's drawing, which may lie down in a field.
pub fn pose(figure: Figure, spot: Spot) -> String {
    let lying = if spot.kind() == FeatureKind::Field { "-lying" } else { "" };
    format!("{figure}{lying}")
}

impl Art {
    pub fn key(rules: &Rules, language: Language) -> String {
        let mut hasher = DefaultHasher::new();
        format!("{} {:?}", env!("CARGO_PKG_VERSION"), rules.options()).hash(&mut hasher);
        format!("{:x}-{}", hasher.finish(), language.code())
    }

    pub fn new(rules: &Rules, language: Language) -> Self {
        let mut figures = BTreeMap::new();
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
        if [Part::Dragon, Part::Fairy, Part::Princess, Part::Portals]
            .iter()
            .any(|&one| rules.has(one))
        {
            for &neutral in Neutral::ALL {
                let reach = if neutral == Neutral::Dragon { 44 } else { 20 };
                figures.insert(
                    neutral.to_string(),
                    Drawing { svg: neutral_svg(neutral), size: 100, reach },
                );
            }
            let signs =
                [("mark-portal", mark_svg(Mark::Portal), 14), ("princess", princess_svg(), 12)];
            figures.extend(
                signs.map(|(name, svg, reach)| (name.into(), Drawing { svg, size: 60, reach })),
            );
        }
        Self {
            key: Self::key(rules, language),
            figures,
            tiles: rules.tiles().iter().map(TileArt::new).collect(),
            colours: rules.players().map(|player| colour(player).fill).collect(),
            guide: guide(rules),
        }
    }
}

impl TileArt {
    fn new(tile: &Tile) -> Self {
        let (edges, segments) = (tile.edges(Rotation::R0), tile.segments(Rotation::R0));
        let sides = |terrain| edges.iter().filter(|&&edge| edge == terrain).count();
        let centre = segments
            .iter()
            .map(|one| one.spot())
            .find(|spot| matches!(spot, Spot::Monastery | Spot::Garden));
        let terrains = Text::list(edges.map(|edge| Text::named("terrain", edge.name())));
        let mut label = vec![text!("tile-sides", sides = terrains)];
        label.extend(centre.map(|spot| text!("with-centre", kind = spot.kind())));
        let shows = |has: fn(Segment) -> bool| segments.iter().copied().any(has);
        label.extend(shows(Segment::has_shield).then(|| text!("with-shield")));
        label.extend(shows(Segment::has_princess).then(|| text!("with-princess-mark")));
        label.extend(tile.marks().map(|mark| Text::named("mark", mark.name())));
        let outlines = |&rotation| {
            let shape = |one: carcassonne_render::Shape| Shape {
                d: one.outline,
                x: one.anchor.0,
                y: one.anchor.1,
            };
            shapes(tile, rotation).into_iter().map(shape).collect()
        };
        Self {
            name: tile.kind().to_string(),
            label: Text::list(label),
            order: 5 * sides(Terrain::City) + sides(Terrain::Road),
            pictures: Rotation::ALL.iter().map(|&rotation| tile_svg(tile, rotation)).collect(),
            shapes: Rotation::ALL.iter().map(outlines).collect(),
        }
    }
}
