//! The renderer's drawings of one game's tiles and figures.

use std::hash::{DefaultHasher, Hash, Hasher};

use carcassonne::{FeatureKind, Figure, Rotation, Rules, Spot, Terrain, Tile};
use carcassonne_render::{colour, figure_svg, shapes, tile_svg};
use serde::Serialize;

use super::guide::{Paragraph, guide};

#[derive(Clone, Serialize)]
pub struct Art {
    /// Tells the art of different rules apart.
    pub key: String,
    defs: String,
    tiles: Vec<TileArt>,
    colours: Vec<&'static str>,
    guide: Vec<Paragraph>,
}

#[derive(Clone, Serialize)]
struct TileArt {
    name: String,
    label: String,
    /// Sorts tiles that look alike together.
    order: usize,
    shapes: Vec<Vec<Shape>>,
}

#[derive(Clone, Serialize)]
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
    pub fn new(rules: &Rules) -> Self {
        let mut defs = String::from("<defs>");
        for (index, tile) in rules.tiles().iter().enumerate() {
            for &rotation in Rotation::ALL {
                let id = format!("tile-{index}-{}", rotation.index());
                defs += &definition(&id, &tile_svg(tile, rotation));
            }
        }
        let figures = Figure::ALL
            .iter()
            .filter(|&&one| one == Figure::Follower || rules.figure_count(one) > 0);
        for &figure in figures {
            for (player, spot) in
                rules.players().flat_map(|p| [(p, Spot::Monastery), (p, Spot::InnerField)])
            {
                let id = format!("figure-{}-{}", player.index(), pose(figure, spot));
                defs += &definition(&id, &figure_svg(figure, player, Some(spot)));
            }
        }
        defs += "</defs>";
        let mut hasher = DefaultHasher::new();
        (&defs, format!("{rules:?}")).hash(&mut hasher);
        Self {
            key: format!("{:x}", hasher.finish()),
            defs,
            tiles: rules.tiles().iter().map(TileArt::new).collect(),
            colours: rules.players().map(|player| colour(player).fill).collect(),
            guide: guide(rules),
        }
    }
}

/// What is inside a picture, whose own units are the board's, as a group with an id.
fn definition(id: &str, picture: &str) -> String {
    let inside = picture.split_once('>').and_then(|(_, rest)| rest.rsplit_once("</svg>"));
    format!("<g id=\"{id}\">{}</g>", inside.unwrap_or_default().0)
}

impl TileArt {
    fn new(tile: &Tile) -> Self {
        let (edges, segments) = (tile.edges(Rotation::R0), tile.segments(Rotation::R0));
        let sides = |terrain| edges.iter().filter(|&&edge| edge == terrain).count();
        let centre = segments
            .iter()
            .map(|one| one.spot())
            .find(|spot| matches!(spot, Spot::Monastery | Spot::Garden));
        let mut label = format!("{} clockwise from the north", edges.map(Terrain::name).join(", "));
        label.extend(centre.map(|spot| format!(", with a {spot}")));
        label.extend(segments.iter().any(|one| one.has_shield()).then_some(", with a shield"));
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
            label,
            order: 5 * sides(Terrain::City) + sides(Terrain::Road),
            shapes: Rotation::ALL.iter().map(outlines).collect(),
        }
    }
}
