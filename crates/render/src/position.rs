//! The picture of a position.

use carcassonne::{Cell, Feature, PlacedTile, Spot, State};

use crate::layout::{Layout, trace};
use crate::plane::{Point, point};
use crate::svg::{Frame, SvgDefs, Type, put};
use crate::{CELL, View, figure, panel, tile};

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
    let legal = view.legal(state);
    let (min, max) = extent(state, &legal);
    let (lead, trail) = if view.coordinates { (50, 24) } else { (12, 12) };
    let span = |low: i32, high: i32| (high - low + 1) * CELL + lead + trail;
    let (left, top) = corner(min);
    let mut frame = Frame::new(left - lead, top - lead, span(min.x, max.x), span(min.y, max.y));

    let mut body = if view.coordinates { coordinates(min, max) } else { String::new() };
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
    body += &pieces(&mut defs, state);
    if view.panel {
        body += &panel::beside(&mut defs, state, view, &mut frame);
    }
    if view.background {
        body.insert_str(0, &frame.paper());
    }
    let label = format!("Carcassonne position after turn {}", state.turn_count());
    defs.finish(frame, view.cell_size, &label, &body)
}

/// The north-west and south-east cells of the rectangle round the tiles and some more cells.
pub(crate) fn extent(state: &State, more: &[Cell]) -> (Cell, Cell) {
    let bounds = state.bounds();
    more.iter().fold((bounds.min, bounds.max), |(min, max), cell| {
        (
            Cell::new(min.x.min(cell.x), min.y.min(cell.y)),
            Cell::new(max.x.max(cell.x), max.y.max(cell.y)),
        )
    })
}

fn corner(cell: Cell) -> (i32, i32) {
    (cell.x * CELL, cell.y * CELL)
}

/// Path data for the squares of all tiles.
fn squares(state: &State) -> String {
    let corners = state.tiles().map(|placed| corner(placed.cell));
    corners.map(|(x, y)| format!("M{x} {y}h100v100h-100z")).collect()
}

fn coordinates(min: Cell, max: Cell) -> String {
    let ((left, top), (right, bottom)) = (corner(min), corner(Cell::new(max.x + 1, max.y + 1)));
    let columns = (min.x..=max.x + 1).map(|x| format!("M{} {top}V{bottom}", x * CELL));
    let rows = (min.y..=max.y + 1).map(|y| format!("M{left} {}H{right}", y * CELL));
    let lines: String = columns.chain(rows).collect();
    let mut text = format!(r##"<path d="{lines}" stroke="#7d6b5721" stroke-width="1.5"/>"##);
    let digits = Type::plain(21).centred();
    text.extend((min.x..=max.x).map(|x| digits.set((x * CELL + 50, top - 16), x)));
    text.extend((min.y..=max.y).map(|y| digits.set((left - 25, y * CELL + 57), y)));
    text
}

/// Where a point of a tile's layout lies on the table.
fn on_table(placed: PlacedTile, at: Point) -> Point {
    let (x, y) = corner(placed.cell);
    at.turned(placed.rotation.index()) + point(x.into(), y.into())
}

fn segment_at(state: &State, cell: Cell, spot: Spot) -> Option<(PlacedTile<'_>, usize)> {
    let placed = state.tile_at(cell)?;
    Some((placed, Layout::segment(placed.design, placed.rotation, spot)?))
}

fn pieces(defs: &mut SvgDefs, state: &State) -> String {
    let drawn = state.pieces().filter_map(|piece| {
        let (placed, index) = segment_at(state, piece.location.cell, piece.location.spot)?;
        let at = on_table(placed, Layout::of(placed.design).anchors[index]);
        let drawing = figure::drawing(defs, piece.figure, piece.player, Some(piece.location.spot));
        Some(defs.place(&drawing, at.rounded()))
    });
    drawn.collect()
}

/// Shades everything but one feature, and draws a line round it.
fn highlight(defs: &mut SvgDefs, state: &State, feature: Feature) -> String {
    let mut segments: Vec<_> = feature.segments().collect();
    segments.sort_unstable();
    let (mut area, mut line) = (String::new(), String::new());
    for (placed, index) in
        segments.iter().filter_map(|&(cell, s)| segment_at(state, cell, s.spot()))
    {
        let rings = &Layout::of(placed.design).outlines[index];
        area += &trace::path(rings, |at| on_table(placed, at));
        // The line leaves out the tile's sides, across which the feature goes on.
        let on_side = |a: Point, b: Point| ((a + b) * 0.5).margin() < 1.0;
        let runs = rings.iter().flat_map(|ring| ring.chunk_by(|&a, &b| !on_side(a, b)));
        for run in runs.filter(|run| run.len() > 1) {
            let points: Vec<_> = run.iter().map(|&at| on_table(placed, at).to_string()).collect();
            put!(line, "M{}", points.join(" "));
        }
    }
    let shade =
        format!(r##"<path d="{}{area}" fill="#1d171280" fill-rule="evenodd"/>"##, squares(state));
    let line = format!(r#"<path d="{line}" fill="none" stroke-linecap="round"/>"#);
    shade + &defs.with(&line, r##"stroke="#ffe14d" stroke-width="3""##)
}
