//! Pictures of single tiles. The ground turns with the tile, and what stands on it stays upright.

use carcassonne::{Rotation, Tile};

use crate::art::{self, landmarks, quarters};
use crate::layout::{
    City, FORD_WIDTH, HEDGE_WIDTH, Layout, Prop, RIVER_WIDTH, ROAD_WIDTH, SQUARE_RADIUS, Site,
    WALL_WIDTH, trace,
};
use crate::plane::{Point, inside};
use crate::svg::{Frame, SvgDefs, put};

const GRASS: &str = "#9bc655";
const STREETS: &str = "#dcb679";
const ROAD: &str = "#fbf3dc";
const VERGE: &str = "#927d4e";
const WATER: &str = "#56aede";
const STONE: &str = "#ded6c3";
const MORTAR: &str = "#5d4c3b";

/// Patches of lighter and darker grass, clear of the tile's sides.
const MEADOW: &str = concat!(
    r##"<path d="M6 22C8 6 36 2 44 12S30 24 26 36 4 38 6 22M58 70C66 56 94 60 95 76S78 97 66 93 52 80 58 70" fill="#a4cc5c"/>"##,
    r##"<path d="M60 14C70 2 96 6 95 24S84 48 74 40 52 26 60 14M8 68C14 54 34 56 42 68S40 96 24 95 3 80 8 68" fill="#94c051"/>"##,
);

/// A tile at a rotation, in the square from (0, 0) to (100, 100).
///
/// ```
/// use carcassonne::{Rotation, Tile};
/// let tile: Tile = "keep: city N E S W shield; monastery".parse()?;
/// let svg = carcassonne_render::tile_svg(&tile, Rotation::R0);
/// assert!(svg.contains(r#"viewBox="0 0 100 100""#));
/// # Ok::<(), carcassonne::TileError>(())
/// ```
pub fn tile_svg(tile: &Tile, rotation: Rotation) -> String {
    let mut defs = SvgDefs::default();
    let body = face(&mut defs, tile, rotation);
    defs.finish(Frame::new(0, 0, 100, 100), 100, &format!("Tile {}", tile.kind()), &body)
}

pub(crate) fn face(defs: &mut SvgDefs, tile: &Tile, rotation: Rotation) -> String {
    let layout = Layout::of(tile);
    paint(defs, tile, &layout.props, rotation)
}

fn paint(defs: &mut SvgDefs, tile: &Tile, props: &[Prop], rotation: Rotation) -> String {
    let ground = ground(defs, tile);
    let mut face = match rotation.degrees() {
        0 => defs.with(&ground, ""),
        degrees => defs.with(&ground, format_args!(r#"transform="rotate({degrees} 50 50)""#)),
    };
    let mut props: Vec<_> =
        props.iter().map(|p| (p.at.turned(rotation.index()).rounded(), p)).collect();
    // Nearer things cover farther ones, but nothing covers a mark that counts.
    props.sort_by_key(|&((x, y), p)| (p.thing.is_sign(), y, x));
    for (at, prop) in props {
        let drawing = art::drawing(prop.thing);
        face += &match prop.scale {
            1.0 => defs.place(&drawing, at),
            scale => defs.scaled(&drawing, at, scale),
        };
    }
    face
}

/// One path, stroked several times over. Each stroke is a colour, a width and dashes.
fn strokes(defs: &mut SvgDefs, path: &str, strokes: &[(&str, f64, &str)]) -> String {
    if path.is_empty() {
        return String::new();
    }
    let line = format!(r#"<path d="{path}" fill="none"/>"#);
    let layers = strokes.iter().map(|(colour, width, dashes)| {
        let mut attributes = format!(r#"stroke="{colour}" stroke-width="{width}""#);
        if !dashes.is_empty() {
            put!(attributes, r#" stroke-dasharray="{dashes}""#);
        } else {
            attributes += r#" stroke-linecap="round""#;
        }
        defs.with(&line, attributes)
    });
    let layers: String = layers.collect();
    defs.with(&layers, "")
}

/// Everything that lies flat, cut off at the tile's sides.
fn ground(defs: &mut SvgDefs, tile: &Tile) -> String {
    let layout = &*Layout::of(tile);
    let mut ground =
        defs.with(&format!(r#"<path d="M0 0H100V100H0z" fill="{GRASS}"/>{MEADOW}"#), "");
    if !layout.thickets.is_empty() {
        let path = trace::path(&layout.thickets, |at| at);
        put!(ground, r##"<path d="{path}" fill="#35632e" stroke="#35632e" stroke-width="2"/>"##);
    }
    if !layout.hedges.is_empty() {
        let path: String = layout.hedges.iter().map(|at| format!("M{at}h.1")).collect();
        ground +=
            &strokes(defs, &path, &[("#2f5c26", HEDGE_WIDTH + 1.0, ""), ("#44803a", 3.0, "")]);
    }
    ground += if layout.abbey { landmarks::CLOISTERS } else { "" };
    ground += &water(defs, layout);
    ground += &roads(defs, layout);
    ground += &precincts(defs, tile, layout);
    let (raised, level): (Vec<_>, Vec<_>) = layout.cities.iter().partition(|city| city.raised);
    ground += &cities(defs, &level, if raised.is_empty() { &layout.yards } else { &[] });
    for city in raised {
        // Its shadow falls on what passes under it.
        ground += r##"<rect x="29" y="29" width="42" height="42" rx="9" fill="#1d171240"/>"##;
        ground += &cities(defs, &[city], &layout.yards);
    }
    ground += &viaduct(defs, layout);
    ground += &tunnels(defs, layout);
    let edge = r##"<path d="M0 0H100V100H0z" fill="none" stroke="#33291a59" stroke-width="1.2"/>"##;
    format!(r#"<svg width="100" height="100">{ground}{}</svg>"#, defs.with(edge, ""))
}

fn water(defs: &mut SvgDefs, layout: &Layout) -> String {
    let pool = layout.pool.as_ref().map(ToString::to_string).unwrap_or_default();
    let river: String = layout.river.iter().map(ToString::to_string).collect();
    let mut water = strokes(defs, &pool, &[("#d9d29b", 4.0, "")]);
    let course =
        [("#d9d29b", RIVER_WIDTH + 1.0, ""), (WATER, RIVER_WIDTH - 3.0, ""), ("#6dbde7", 6.0, "")];
    water += &strokes(defs, &river, &course);
    water += &strokes(defs, &river, &[("#d5efff", 0.9, "0 7 7 5")]);
    if !pool.is_empty() {
        put!(water, r#"<path d="{pool}" fill="{WATER}"/>"#);
    }
    for &(at, heading) in &layout.fords {
        let (half, reach) = (FORD_WIDTH / 2.0, RIVER_WIDTH / 2.0 + 1.5);
        let ford = format!(
            r##"<path d="M-{half}-{reach}Q-2 0-{half} {reach}H{half}Q2 0 {half}-{reach}z" fill="{GRASS}"/><path d="M-{half}-8Q-2 0-{half} 8M{half}-8Q2 0 {half} 8" fill="none" stroke="#e9e2d2" stroke-width="3" stroke-linecap="round" stroke-dasharray="0 4"/>"##
        );
        water += &defs.with(&ford, along(at, heading));
    }
    water
}

/// The attribute that puts a part at a point, with its x axis in some direction.
fn along(at: Point, Point { x, y }: Point) -> String {
    format!(r#"transform="matrix({x:.2} {y:.2} {:.2} {x:.2} {at})""#, -y)
}

fn roads(defs: &mut SvgDefs, layout: &Layout) -> String {
    let path: String = layout.roads.iter().map(|(_, course)| course.to_string()).collect();
    let mut roads = strokes(defs, &path, &[(VERGE, ROAD_WIDTH, ""), (ROAD, ROAD_WIDTH - 2.0, "")]);
    for &(at, heading) in &layout.bridges {
        let deck = format!(
            r##"<path d="M-11-8H11V8H-11z" fill="#0003"/><path d="M-12-4.5H12V4.5H-12z" fill="{ROAD}"/><path d="M-13-7Q0-4 13-7v2.8Q0-2.5-13-4.2zM-13 7Q0 4 13 7V4.2Q0 2.5-13 4.2z" fill="{STONE}" stroke="{MORTAR}" stroke-width=".8"/>"##
        );
        roads += &defs.with(&deck, along(at, heading));
    }
    if let Some(at) = layout.square {
        let square = format!(r##"<circle r="{SQUARE_RADIUS}" fill="#d8c9a3" stroke="{VERGE}"/>"##);
        roads += &defs.place(&square, at.rounded());
    }
    roads
}

/// A road that passes over a city.
fn viaduct(defs: &mut SvgDefs, layout: &Layout) -> String {
    let Some((_, side)) = layout.viaduct else { return String::new() };
    let deck = format!(
        r##"<path d="M40 24H61V76H40z" fill="#0004"/><path d="M45.5 19H54.5V81H45.5z" fill="{ROAD}"/><path d="M41 19Q45 50 41 81h4Q47 50 45 19zM59 19Q55 50 59 81H55Q53 50 55 19z" fill="{STONE}" stroke="{MORTAR}" stroke-width=".8"/>"##
    );
    defs.with(&deck, format_args!(r#"transform="rotate({} 50 50)""#, side * 90))
}

/// The land within the walls of Carcassonne, and those walls.
fn precincts(defs: &mut SvgDefs, tile: &Tile, layout: &Layout) -> String {
    let mut drawn = String::new();
    for precinct in &layout.precincts {
        put!(drawn, r#"<path d="{}" fill="{STREETS}"/>"#, precinct.path());
    }
    if let Some(corner) = quarters::corner(tile) {
        let interior = quarters::interior(defs);
        drawn += &defs.place(&interior, (corner * -1.0).rounded());
    }
    let walls = layout.precincts.iter().flat_map(|precinct| &precinct.wall);
    drawn + &masonry(defs, &walls.map(ToString::to_string).collect::<String>())
}

fn masonry(defs: &mut SvgDefs, walls: &str) -> String {
    let layers = [
        ("#3b2c2030", WALL_WIDTH + 3.5, ""),
        (MORTAR, WALL_WIDTH + 1.4, "4 2"),
        (MORTAR, WALL_WIDTH - 1.0, ""),
        ("#cfc8b8", WALL_WIDTH, "0 .7 2.6 2.7"),
        ("#a39b8c", WALL_WIDTH - 2.6, ""),
    ];
    strokes(defs, walls, &layers)
}

/// The mouths of tunnels, and a dotted line for their course.
fn tunnels(defs: &mut SvgDefs, layout: &Layout) -> String {
    let arm = |&(side, depth): &(usize, f64)| format!("M50 50L{}", inside(side, depth + 6.0));
    let course: String = layout.mouths.iter().map(arm).collect();
    let mut tunnel = strokes(defs, &course, &[("#5d4c3bb0", 2.0, "2 4")]);
    let mouth = format!(
        r##"<path d="M-8-3V0A8 6.5 0 0 0 8 0V-3z" fill="{STONE}" stroke="{MORTAR}" stroke-width=".9"/><path d="M-4.6-3.4V-.5A4.6 4 0 0 0 4.6-.5V-3.4z" fill="#241a12"/>"##
    );
    for &(side, depth) in &layout.mouths {
        let (at, degrees) = (inside(side, depth), side * 90);
        tunnel +=
            &defs.with(&mouth, format_args!(r#"transform="translate({at})rotate({degrees})""#));
    }
    tunnel
}

fn cities(defs: &mut SvgDefs, all: &[&City], yards: &[Site]) -> String {
    if all.is_empty() {
        return String::new();
    }
    let area: String = all.iter().map(|city| city.path()).collect();
    let walls = all.iter().flat_map(|city| &city.walls).map(|wall| &wall.curve);
    let mut cities = format!(r#"<path d="{area}" fill="{STREETS}"/>"#);
    cities += &masonry(defs, &walls.clone().map(ToString::to_string).collect::<String>());
    let mut corners: Vec<_> =
        walls.flat_map(|w| [w.start().rounded(), w.end().rounded()]).collect();
    corners.sort_unstable();
    corners.dedup();
    let bastion = format!(r#"<circle r="6" fill="{STONE}" stroke="{MORTAR}" stroke-width=".8"/>"#);
    cities.extend(corners.into_iter().map(|corner| defs.place(&bastion, corner)));
    for Site { at, radius } in yards {
        let (x, y) = at.rounded();
        put!(
            cities,
            r#"<circle cx="{x}" cy="{y}" r="{radius:.0}" fill="{GRASS}" stroke="{MORTAR}" stroke-width="2"/>"#
        );
    }
    defs.with(&cities, "")
}

#[cfg(all(test, feature = "png"))]
mod tests;
