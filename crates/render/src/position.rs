//! The picture of a position.

use carcassonne::{Cell, Feature, Piece, State};

use crate::layout::trace;
use crate::places::{corner, figure_places, on_tile, outline, within};
use crate::plane::{CENTRE, Point};
use crate::svg::{Frame, SvgDefs, Type, put};
use crate::{Building, CELL, FigurePlaces, View, advice, figure, panel, tile};

/// A position as SVG. The same position and view always give the same text.
///
/// ```
/// use carcassonne::{Game, Rules};
/// use carcassonne_render::{View, position_svg};
/// let game = Game::new(Rules::official(2)?, 1);
/// let svg = position_svg(&game, &View::default().legal_cells(true));
/// assert!(svg.starts_with("<svg"));
/// # Ok::<(), carcassonne::RulesError>(())
/// ```
pub fn position_svg(state: &State, view: &View) -> String {
    let mut defs = SvgDefs::default();
    let (legal, advice) = (view.legal(state), advice::shown(state, &view.advice));
    let (min, max) = extent(state, legal.iter().copied().chain(advice.iter().map(|one| one.cell)));
    let (lead, trail) = if view.coordinates { (50, 24) } else { (12, 12) };
    let gutter =
        if view.coordinates { lead + 13 * (digits(min.y, max.y) as i32 - 3) } else { lead };
    let span = |low: i32, high: i32| (high - low + 1) * CELL + trail;
    let (left, top) = corner(min);
    let (width, height) = (gutter + span(min.x, max.x), lead + span(min.y, max.y));
    let mut frame = Frame::new(left - gutter, top - lead, width, height);

    let mut body = if view.coordinates { coordinates(min, max, gutter) } else { String::new() };
    if view.background {
        put!(
            body,
            r##"<path d="{}" transform="translate(3 4)" fill="#3b2c2047"/>"##,
            squares(state)
        );
    }
    let place = r##"<rect x="6" y="6" width="88" height="88" rx="9" fill="#f7c94866" stroke="#b9861b" stroke-width="2.5" stroke-dasharray="9 6"/>"##;
    body.extend(legal.iter().map(|&cell| defs.place(place, corner(cell))));
    for placed in state.tiles() {
        let face = tile::face(&mut defs, placed.design, placed.rotation);
        body += &defs.place(&face, corner(placed.cell));
    }
    let places = figure_places(state);
    // A bridge is a road, and is lit up or shaded as one.
    let is_bridge = |(building, _): &(Building, _)| matches!(building, Building::Bridge(_));
    let (bridges, upright): (Vec<_>, Vec<_>) =
        places.buildings.iter().copied().partition(is_bridge);
    body.extend(bridges.iter().map(|&(bridge, at)| defs.place(&bridge.drawing(), at)));
    if let Some(feature) = view.highlight.and_then(|location| state.feature(location)) {
        body += &highlight(&mut defs, state, feature);
    }
    if view.last_move && state.turn_count() > 0 {
        let (x, y) = corner(state.last_tile().cell);
        for stroke in [r##""#3b2c20" stroke-width="7""##, r##""#fff" stroke-width="4""##] {
            body += &Frame::new(x, y, CELL, CELL)
                .rect(format!(r#"rx="4" fill="none" stroke={stroke}"#));
        }
    }
    body += &dragon_path(&mut defs, state);
    body.extend(upright.iter().map(|&(building, at)| defs.place(&building.drawing(), at)));
    body += &figures(&mut defs, places);
    body += &advice::on_board(&mut defs, state, &advice);
    if view.panel {
        body += &panel::beside(&mut defs, state, view, &mut frame);
    }
    body += &advice::cards(&mut defs, &advice, &mut frame);
    if view.background {
        body.insert_str(0, &frame.paper());
    }
    let label = format!("Carcassonne position after turn {}", state.turn_count());
    defs.finish(frame, view.cell_size, &label, &body)
}

/// The north-west and south-east cells of the rectangle round the tiles and some more cells.
pub(crate) fn extent(state: &State, more: impl Iterator<Item = Cell>) -> (Cell, Cell) {
    let bounds = state.bounds();
    more.fold((bounds.min, bounds.max), |(min, max), cell| {
        (
            Cell::new(min.x.min(cell.x), min.y.min(cell.y)),
            Cell::new(max.x.max(cell.x), max.y.max(cell.y)),
        )
    })
}

/// The most characters in the number of a row or column from one to another, and at least 3.
pub(crate) fn digits(low: i32, high: i32) -> usize {
    low.to_string().len().max(high.to_string().len()).max(3)
}

/// Path data for the squares of all tiles.
fn squares(state: &State) -> String {
    let corners = state.tiles().map(|placed| corner(placed.cell));
    corners.map(|(x, y)| format!("M{x} {y}h100v100h-100z")).collect()
}

fn coordinates(min: Cell, max: Cell, gutter: i32) -> String {
    let ((left, top), (right, bottom)) = (corner(min), corner(max));
    let (right, bottom) = (right + CELL, bottom + CELL);
    let steps = |from: i32, to: i32| (from..=to).step_by(CELL as usize);
    let columns = steps(left, right).map(|x| format!("M{x} {top}V{bottom}"));
    let rows = steps(top, bottom).map(|y| format!("M{left} {y}H{right}"));
    let lines: String = columns.chain(rows).collect();
    let mut text = format!(r##"<path d="{lines}" stroke="#7d6b5721" stroke-width="1.5"/>"##);
    let across = Type::plain(21.min(150 / digits(min.x, max.x) as i32)).centred();
    let columns = (min.x..=max.x).zip(steps(left, right));
    text.extend(columns.map(|(number, x)| across.set((x + 50, top - 16), number)));
    let rows = (min.y..=max.y).zip(steps(top, bottom));
    let down = Type::plain(21).centred();
    text.extend(rows.map(|(number, y)| down.set((left - gutter / 2, y + 57), number)));
    text
}

/// The way that the dragon has come in the walk under way, with a dot on each tile that it left.
fn dragon_path(defs: &mut SvgDefs, state: &State) -> String {
    let points = state.dragon_path().into_iter().map(|cell| within(cell, CENTRE).to_string());
    let points: Vec<_> = points.collect();
    if points.len() < 2 {
        return String::new();
    }
    let path = |data: String| format!(r#"<path d="M{data}" fill="none" stroke-linecap="round"/>"#);
    let (line, dots) = (path(points.join(" ")), path(points.join("h.1M")));
    let layers =
        [(&line, "#fff", 10), (&dots, "#fff", 24), (&line, "#b5181c", 5), (&dots, "#b5181c", 18)];
    let layer = |(path, colour, width): (&String, &str, i32)| {
        defs.with(path, format_args!(r#"stroke="{colour}" stroke-width="{width}""#))
    };
    layers.map(layer).concat()
}

pub(crate) fn piece(defs: &mut SvgDefs, piece: Piece, at: (i32, i32)) -> String {
    let drawing = figure::drawing(defs, piece.figure, piece.player, Some(piece.location.spot));
    defs.place(&drawing, at)
}

fn figures(defs: &mut SvgDefs, places: FigurePlaces) -> String {
    let mut drawn: String =
        places.pieces.into_iter().map(|(one, at)| piece(defs, one, at)).collect();
    for (neutral, at) in places.neutrals {
        let drawing = figure::neutral_drawing(defs, neutral);
        drawn += &defs.place(&drawing, at);
    }
    drawn
}

/// Shades everything but one feature, and draws a line round it.
fn highlight(defs: &mut SvgDefs, state: &State, feature: Feature) -> String {
    let mut segments: Vec<_> = feature.segments().collect();
    segments.sort_unstable();
    let (mut area, mut line) = (String::new(), String::new());
    let outlined = segments.iter().filter_map(|&(cell, segment)| {
        let placed = state.tile_at(cell)?;
        Some((placed, outline(placed, segment.spot())?))
    });
    for (placed, rings) in outlined {
        area += &trace::path(&rings, |at| on_tile(placed, at));
        // The line leaves out the tile's sides, across which the feature goes on.
        let on_side = |a: Point, b: Point| ((a + b) * 0.5).margin() < 1.0;
        let runs = rings.iter().flat_map(|ring| ring.chunk_by(|&a, &b| !on_side(a, b)));
        for run in runs.filter(|run| run.len() > 1) {
            let points: Vec<_> = run.iter().map(|&at| on_tile(placed, at).to_string()).collect();
            put!(line, "M{}", points.join(" "));
        }
    }
    let shade =
        format!(r##"<path d="{}{area}" fill="#1d171280" fill-rule="evenodd"/>"##, squares(state));
    let line = format!(r#"<path d="{line}" fill="none" stroke-linecap="round"/>"#);
    shade + &defs.with(&line, r##"stroke="#ffe14d" stroke-width="3""##)
}
