//! What is drawn is what is played. These tests read the pixels of a picture as a player would,
//! without asking the layout what it meant to draw.

use std::collections::BTreeSet;
use std::sync::Arc;

use carcassonne::{
    Expansion, FeatureKind, Game, HalfSide, Mark, Options, Preset, Rng, Rotation, Segment, Side,
    Spot, Tile,
};
use resvg::tiny_skia::Pixmap;

use super::*;
use crate::layout::Thing;
use crate::plane::point;
use crate::png::rasterise;
use crate::{Shape, View, colour, position_svg, shapes};

type Pixel = (i32, i32);

fn rgb(pixels: &Pixmap, (x, y): Pixel) -> Option<[i32; 3]> {
    let inside = (0..pixels.width() as i32).contains(&x) && y >= 0;
    let pixel = inside.then(|| pixels.pixel(x as u32, y as u32))??;
    Some([pixel.red(), pixel.green(), pixel.blue()].map(i32::from))
}

/// A tile without the scenery that hides its ground.
struct Ground(Pixmap);

impl Ground {
    fn new(tile: &Tile, rotation: Rotation) -> Self {
        let (layout, mut defs) = (Layout::of(tile), SvgDefs::default());
        let mut props = layout.props.clone();
        let rings = [Mark::Circus, Mark::Acrobats].map(Thing::Mark);
        let grounds = [Thing::Monastery, Thing::Shrine, Thing::Garden];
        props.retain(|prop| grounds.contains(&prop.thing) || rings.contains(&prop.thing));
        let body = paint(&mut defs, tile, &props, rotation);
        let svg = defs.finish(Frame::new(0, 0, 100, 100), 100, "", &body);
        Self(rasterise(&svg, 1.0, Arc::default()).unwrap())
    }

    fn looks_like(&self, at: Pixel) -> Option<FeatureKind> {
        match rgb(&self.0, at)? {
            [r, g, b] if g > 160 && g > r + 25 && g > b + 70 => Some(FeatureKind::Field),
            [r, g, b] if r > 180 && r > g + 28 && g > b + 45 => Some(FeatureKind::City),
            [r, g, b] if r > 240 && g > 230 && b > 200 => Some(FeatureKind::Road),
            _ => None,
        }
    }

    /// All that can be reached from a pixel without stepping on another terrain.
    fn region(&self, start: Pixel) -> BTreeSet<Pixel> {
        let (mut region, mut next) = (BTreeSet::new(), vec![start]);
        while let Some((x, y)) = next.pop() {
            let kind = self.looks_like((x, y));
            if kind.is_some() && kind == self.looks_like(start) && region.insert((x, y)) {
                next.extend([(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]);
            }
        }
        region
    }
}

/// The spots on the rim of the tile that a region of some kind reaches.
fn reached(region: &BTreeSet<Pixel>, kind: FeatureKind) -> Vec<Spot> {
    let touches = |side: Side, along: f64| {
        let at = point(along, 1.5).turned(side.index());
        region.contains(&(at.x as i32, at.y as i32))
    };
    let sides = Side::ALL.iter().copied().filter(|&side| touches(side, 50.5));
    let halves = HalfSide::ALL.iter().filter(|h| touches(h.side(), [27.5, 72.5][h.index() % 2]));
    match kind {
        FeatureKind::City => sides.map(Spot::City).collect(),
        FeatureKind::Road => sides.map(Spot::Road).collect(),
        FeatureKind::Field => halves.copied().map(Spot::Field).collect(),
        FeatureKind::Monastery | FeatureKind::Garden | _ => unreachable!("{kind} has no sides"),
    }
}

fn defined(segment: Segment) -> Vec<Spot> {
    let spots = Side::ALL.iter().flat_map(|&side| [Spot::City(side), Spot::Road(side)]);
    let spots = spots.chain(HalfSide::ALL.iter().copied().map(Spot::Field));
    spots.filter(|&spot| segment.is_named(spot)).collect()
}

/// Checks that each anchor is on ground of its own kind that leads to no other segment's sides,
/// and returns that ground.
fn regions(tile: &Tile, rotation: Rotation) -> Vec<(Segment, BTreeSet<Pixel>)> {
    let ground = Ground::new(tile, rotation);
    let all = tile.segments(rotation).iter().copied().zip(shapes(tile, rotation));
    let flat = all.filter(|(s, _)| !matches!(s.spot(), Spot::Monastery | Spot::Garden));
    let check = |(segment, shape): (Segment, Shape)| {
        let place = format!("{} of {tile} at {rotation}", shape.spot);
        assert_eq!(ground.looks_like(shape.anchor), Some(segment.kind()), "{place}");
        let region = ground.region(shape.anchor);
        let seen = reached(&region, segment.kind());
        assert!(seen.iter().all(|&spot| segment.is_named(spot)), "{place} reaches {seen:?}");
        (segment, region)
    };
    flat.map(check).collect()
}

/// Checks that each segment reaches all of its sides, but for a road that passes under a bridge
/// or through a tunnel.
fn assert_whole(tile: &Tile, regions: &[(Segment, BTreeSet<Pixel>)]) {
    let broken = regions.iter().filter(|(s, region)| reached(region, s.kind()) != defined(*s));
    let broken = broken.filter(|(segment, _)| !segment.has_tunnel());
    let broken: Vec<_> = broken.map(|(segment, _)| segment.kind()).collect();
    let roads: Vec<_> = regions.iter().map(|(s, _)| defined(*s)).collect();
    let straight =
        |side: Side| roads.contains(&vec![Spot::Road(side), Spot::Road(side.opposite())]);
    let bridged = straight(Side::North) && straight(Side::East);
    assert_eq!(broken, Vec::from_iter(bridged.then_some(FeatureKind::Road)), "{tile}");
}

#[test]
fn every_standard_tile_shows_its_segments_apart_and_each_field_beside_its_cities() {
    for (tile, &rotation) in Tile::catalogue().zip(Rotation::ALL.iter().cycle()) {
        let regions = regions(tile, rotation);
        // Something passes under a city or a road there, or a wall ends in the middle of a side.
        if ["AM02", "AM03", "AM12", "HS02", "KR05", "RV04", "TO08"].contains(&tile.kind().as_str())
        {
            continue;
        }
        assert_whole(tile, &regions);
        let all = |kind| regions.iter().filter(move |(segment, _)| segment.kind() == kind);
        for (field, grass) in all(FeatureKind::Field) {
            for (city, streets) in all(FeatureKind::City) {
                let over_a_wall = [(10, 0), (7, 7), (0, 10), (-7, 7)];
                let beside = streets.iter().any(|&(x, y)| {
                    let near =
                        |(dx, dy), sign: i32| grass.contains(&(x + sign * dx, y + sign * dy));
                    over_a_wall.iter().any(|&step| near(step, 1) || near(step, -1))
                });
                let borders = field.bordered_sides().any(|side| city.is_named(Spot::City(side)));
                assert_eq!(beside, borders, "{} and {} of {tile}", field.spot(), city.spot());
            }
        }
    }
}

#[test]
fn custom_tiles_show_each_segment_in_one_piece() {
    let tiles = Tile::parse_list(
        "hedges: field NNW NNE; field ENE ESE; field SSE SSW; field WSW WNW
         yard: city N E S W; field inner by N
         thicket: city N; city E; city S; city W
         fork: road N E S; field NNW SSW WSW WNW; field NNE ENE; field ESE SSE
         ends: road N; road E; road S; road W; field NNW NNE ENE ESE SSE SSW WSW WNW
         narrows: city E; city W; monastery; field NNW NNE SSE SSW
         priory: city N; road S; monastery; field ENE ESE SSE; field SSW WSW WNW
         ferry: river N S; road E; road W; field NNW WNW; field NNE ENE; field ESE SSE; field SSW WSW
         underpass: road N S tunnel; field NNW NNE ENE ESE SSE SSW WSW WNW
         gates: city E W; road N S tunnel; field NNW; field NNE; field SSE; field SSW
         ford: river E W; field NNW NNE ENE ESE SSE SSW WSW WNW
         delta: river N E S; field NNW NNE ENE ESE SSE SSW WSW WNW
         yards: city N E S W; field inner by N; field inner by N
         star: city N; field ENE ESE; field SSE SSW by N; field WSW WNW
         detour: city S; road N; road E; field NNW ENE; field NNE; field ESE; field WSW WNW",
    );
    for tile in tiles.unwrap() {
        assert_whole(&tile, &regions(&tile, Rotation::R0));
    }
}

/// Any tile that the engine accepts, however odd.
fn random_tile(rng: &mut Rng) -> Tile {
    loop {
        let mut groups: [Vec<&str>; 13] = Default::default();
        for &side in Side::ALL {
            let (terrain, group) = (rng.below(4), rng.below(4));
            match terrain {
                0 => groups[group].push(side.name()),
                1 => groups[4 + group].push(side.name()),
                2 if group < 2 => groups[8].push(side.name()),
                _ => {}
            }
            for half in side.halves().into_iter().filter(|_| terrain != 0) {
                groups[9 + rng.below(4)].push(half.name());
            }
        }
        let kinds = [["city"; 4], ["road"; 4]].concat().into_iter().chain(["river"]);
        let parts = kinds.chain(["field"; 4]).zip(groups).filter(|(_, group)| !group.is_empty());
        let mut parts: Vec<_> =
            parts.map(|(kind, group)| format!("{kind} {}", group.join(" "))).collect();
        let extras = ["monastery", "garden", "field inner by N"];
        parts.extend(extras.into_iter().filter(|_| rng.below(6) == 0).map(String::from));
        if let Ok(tile) = format!("odd: {}", parts.join("; ")).parse() {
            return tile;
        }
    }
}

#[test]
fn no_custom_tile_joins_what_is_separate() {
    let mut rng = Rng::new(1);
    for _ in 0..120 {
        assert!(!regions(&random_tile(&mut rng), Rotation::R0).is_empty());
    }
}

#[test]
fn each_figure_is_drawn_on_its_anchor_in_its_colour() {
    let rules = Options::new(Preset::Official, 6).expansions(Expansion::ALL[..5].to_vec());
    let (mut game, mut rng) = (Game::new(rules.build().unwrap(), 2), Rng::new(2));
    while game.pieces().len() <= 20 {
        game.play_turn(*rng.choose(&game.legal_moves()).unwrap()).unwrap();
    }
    let svg = position_svg(&game, &View::bare().cell_size(100));
    let (pixels, min) = (rasterise(&svg, 1.0, Arc::default()).unwrap(), game.bounds().min);
    for piece in game.pieces() {
        let (cell, spot) = (piece.location.cell, piece.location.spot);
        let placed = game.tile_at(cell).unwrap();
        let shapes = shapes(placed.design, placed.rotation);
        let (x, y) = shapes.iter().find(|shape| shape.spot == spot).unwrap().anchor;
        let (x, y) = (x + (cell.x - min.x) * 100 + 12, y + (cell.y - min.y) * 100 + 12);
        let around = (-7..=7).flat_map(|dx| (-7..=7).map(move |dy| (x + dx, y + dy)));
        let hex = |[r, g, b]: [i32; 3]| format!("#{r:02x}{g:02x}{b:02x}");
        let painted =
            around.filter(|&at| hex(rgb(&pixels, at).unwrap()) == colour(piece.player).fill);
        assert!(painted.count() > 60, "{piece:?}");
    }
}

#[test]
fn each_outline_holds_its_own_anchor_and_no_other() {
    for (tile, &rotation) in Tile::catalogue().zip(Rotation::ALL.iter().rev().cycle()) {
        let shapes = shapes(tile, rotation);
        assert_eq!(shapes.len(), tile.segments(rotation).len());
        for shape in &shapes {
            let body = format!(r#"<path d="{}" fill="red" fill-rule="evenodd"/>"#, shape.outline);
            let svg = SvgDefs::default().finish(Frame::new(0, 0, 100, 100), 100, "", &body);
            let pixels = rasterise(&svg, 1.0, Arc::default()).unwrap();
            let held = shapes.iter().filter(|other| rgb(&pixels, other.anchor).unwrap()[0] > 0);
            assert_eq!(held.collect::<Vec<_>>(), [shape], "{tile} at {rotation}");
        }
    }
}
