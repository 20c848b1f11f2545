//! Pictures made of characters. A tile is five columns by three rows.

use carcassonne::{
    Cell, FeatureKind, Figure, Goods, Piece, Player, Rotation, Segment, Side, Spot, State, Tile,
};

use crate::View;
use crate::position::extent;
use crate::svg::{put, shorten};
use crate::view::{name_of, status};

/// Numbers in the terminal's palette of 256 colours, for a character and behind it.
type Paint = (u8, u8);

#[derive(Clone, Copy)]
struct Glyph {
    plain: char,
    coloured: char,
    paint: Option<Paint>,
}

const fn glyph(plain: char, coloured: char, front: u8, back: u8) -> Glyph {
    Glyph { plain, coloured, paint: Some((front, back)) }
}

/// On white, which is no player's colour.
const fn building(c: char) -> Glyph {
    glyph(c, c, 88, 230)
}

const NOTHING: Glyph = Glyph { plain: ' ', coloured: ' ', paint: None };
const STREETS: u8 = 179;
const CITY: Glyph = glyph('▒', '░', 130, STREETS);
/// Two shades of grass, so that neighbouring tiles can be told apart.
const GRASS: [u8; 2] = [107, 71];

/// Each player's letter and paint.
const SEATS: [(char, Paint); 6] = [
    ('R', (231, 160)),
    ('B', (231, 26)),
    ('Y', (16, 226)),
    ('G', (231, 22)),
    ('K', (231, 16)),
    ('P', (16, 212)),
];

type Block = [[Glyph; 5]; 3];

/// For each side, the squares (row, column) from the side toward the middle.
const ARMS: [&[(usize, usize)]; 4] = [&[(0, 2)], &[(1, 4), (1, 3)], &[(2, 2)], &[(1, 0), (1, 1)]];
/// The corner at which each side starts.
const CORNERS: [(usize, usize); 4] = [(0, 0), (0, 4), (2, 4), (2, 0)];
/// The square for a farmer on each half side.
const HALVES: [(usize, usize); 8] =
    [(0, 1), (0, 3), (0, 4), (2, 4), (2, 3), (2, 1), (2, 0), (0, 0)];

/// A position as lines of text: the board, and below it the scores if the view has a panel.
///
/// A figure is its player's letter, a small one in a field. With `coloured`, the text has ANSI
/// colours. The view's background, highlight and cell size are not used.
///
/// ```
/// use carcassonne_render::{View, position_text};
/// let state = carcassonne::State::new(carcassonne::Rules::official(2).unwrap());
/// assert_eq!(position_text(&state, &View::bare(), false), "·▒▒▒·\n─────\n·····\n");
/// ```
pub fn position_text(state: &State, view: &View, coloured: bool) -> String {
    let legal = view.legal(state);
    let (min, max) = extent(state, &legal);
    let mut text = String::new();
    if view.coordinates {
        let numbers: String = (min.x..=max.x).map(|x| format!("{x:>3}  ")).collect();
        put!(text, "    {}\n", numbers.trim_end());
    }
    for y in min.y..=max.y {
        let blocks: Vec<_> =
            (min.x..=max.x).map(|x| cell(state, Cell::new(x, y), &legal)).collect();
        for row in 0..3 {
            let margin = match (view.coordinates, row) {
                (false, _) => String::new(),
                (true, 1) => format!("{y:>3} "),
                (true, _) => " ".repeat(4),
            };
            let glyphs = blocks.iter().flat_map(|block| block[row]);
            put!(text, "{}\n", (margin + &line(glyphs, coloured)).trim_end());
        }
    }
    if view.panel {
        text += &panel(state, view, coloured);
    }
    text
}

/// Tiles as lines of text at most `width` columns wide, each above its name and its copies.
///
/// ```
/// use carcassonne::{Tile, TileKind};
/// let bend = Tile::standard(TileKind::V).unwrap();
/// let text = carcassonne_render::sheet_text([(bend, 9)], 80, false);
/// assert_eq!(text, "·····\n──╮··\n··│··\nV ×9\n");
/// ```
pub fn sheet_text<'a>(
    tiles: impl IntoIterator<Item = (&'a Tile, usize)>,
    width: usize,
    coloured: bool,
) -> String {
    let entry = |(tile, copies): (&Tile, usize)| {
        (block(tile, Rotation::R0, GRASS[0]), format!("{} ×{copies}", tile.kind()))
    };
    let entries: Vec<_> = tiles.into_iter().map(entry).collect();
    let pitch = entries.iter().map(|(_, label)| label.chars().count()).fold(7, usize::max) + 2;
    let shelves = entries.chunks((width / pitch).max(1)).map(|shelf| {
        let row = |row: usize| {
            let blocks = shelf.iter().map(|(block, _)| line(block[row], coloured));
            blocks.collect::<Vec<_>>().join(&" ".repeat(pitch - 5))
        };
        let labels: String = shelf.iter().map(|(_, label)| format!("{label:pitch$}")).collect();
        format!("{}\n{}\n{}\n{}\n", row(0), row(1), row(2), labels.trim_end())
    });
    shelves.collect::<Vec<_>>().join("\n")
}

fn line(glyphs: impl IntoIterator<Item = Glyph>, coloured: bool) -> String {
    if !coloured {
        return glyphs.into_iter().map(|glyph| glyph.plain).collect();
    }
    let (mut line, mut paint) = (String::new(), None);
    for glyph in glyphs.into_iter().chain([NOTHING]) {
        match glyph.paint {
            same if same == paint => {}
            Some((front, back)) => put!(line, "\x1b[38;5;{front};48;5;{back}m"),
            None => line += "\x1b[0m",
        }
        paint = glyph.paint;
        line.push(glyph.coloured);
    }
    line.pop();
    line
}

fn cell(state: &State, cell: Cell, legal: &[Cell]) -> Block {
    let Some(placed) = state.tile_at(cell) else {
        let mut empty = [[NOTHING; 5]; 3];
        if legal.contains(&cell) {
            empty[1][2] = glyph('?', '?', 16, 222);
        }
        return empty;
    };
    let mut block = block(placed.design, placed.rotation, GRASS[((cell.x + cell.y) & 1) as usize]);
    for Piece { player, location, .. } in state.pieces().filter(|p| p.location.cell == cell) {
        let (row, column) = match location.spot {
            Spot::City(side) | Spot::Road(side) => ARMS[side.index()][0],
            Spot::Field(half) => HALVES[half.index()],
            _ => (1, 2),
        };
        block[row][column] = letter(player, location.spot.kind() == FeatureKind::Field);
    }
    block
}

fn letter(player: Player, small: bool) -> Glyph {
    let (letter, (front, back)) = SEATS[player.index() % SEATS.len()];
    let letter = if small { letter.to_ascii_lowercase() } else { letter };
    glyph(letter, letter, front, back)
}

fn block(tile: &Tile, rotation: Rotation, grass: u8) -> Block {
    let mut block = [[glyph('·', ' ', 231, grass); 5]; 3];
    let segments = tile.segments(rotation);
    let all = |kind| segments.iter().filter(move |segment| segment.kind() == kind);
    let bits =
        |sides: &mut dyn Iterator<Item = Side>| sides.fold(0, |bits, s| bits | 1 << s.index());
    let mut way = |sides: usize, shapes: &str, (front, back): Paint| {
        let shape = |sides| shapes.chars().nth(sides).map_or(NOTHING, |c| glyph(c, c, front, back));
        for side in (0..4).filter(|side| sides >> side & 1 == 1) {
            ARMS[side].iter().for_each(|&(r, c)| block[r][c] = shape(0b0101 << (side % 2)));
        }
        if sides != 0 {
            block[1][2] = shape(sides);
        }
    };
    way(bits(&mut tile.river(rotation)), " ≈≈≈≈≈≈≈≈≈≈≈≈≈≈≈", (195, 32));
    let roads = all(FeatureKind::Road);
    way(bits(&mut roads.clone().flat_map(|road| road.sides())), " │─╰││╭├─╯─┴╮┤┬┼", (231, grass));
    let mut middle = |c: char, front: u8, back: u8| block[1][2] = glyph(c, c, front, back);
    match roads.clone().filter(|road| road.sides().count() == 1).count() {
        2.. => middle('o', 231, grass),
        _ if roads.clone().count() > 1 => {
            let bends = roads.clone().any(|road| bits(&mut road.sides()) % 3 == 0);
            let falling = roads.clone().any(|road| bits(&mut road.sides()) == 0b0011);
            middle(
                if !bends {
                    '╪'
                } else if falling {
                    '╲'
                } else {
                    '╱'
                },
                231,
                grass,
            );
        }
        _ => {}
    }
    for road in roads.filter(|road| road.has_inn()) {
        let side = road.sides().max_by_key(|side| side.index() % 2).map_or(0, Side::index);
        let (row, column) = ARMS[side][ARMS[side].len() - 1];
        block[row][column] = building('⌂');
    }
    for city in all(FeatureKind::City) {
        raise(&mut block, *city, all(FeatureKind::City).count() > 1);
    }
    for (kind, c) in [(FeatureKind::Garden, '*'), (FeatureKind::Monastery, '†')] {
        if all(kind).next().is_some() {
            block[1][2] = building(c);
        }
    }
    block
}

/// Draws a city. One that shares its tile with another keeps to its sides.
fn raise(block: &mut Block, city: Segment, shares: bool) {
    let has = |side: usize| city.is_named(Spot::City(Side::ALL[side % 4]));
    let spans = |side: usize| has(side) && has(side + 2);
    let mut squares = Vec::new();
    for side in (0..4).filter(|&side| has(side)) {
        let (row, column) = ARMS[side][0];
        match side % 2 {
            0 => squares.extend([(row, 1), (row, 3), (row, column)]),
            _ if shares && !spans(side) => squares.push((row, column)),
            _ => squares.extend(ARMS[side].iter().rev()),
        }
        if has(side + 1) || side % 2 == 1 && spans(side) {
            squares.push(CORNERS[(side + 1) % 4]);
        }
        if side % 2 == 1 && spans(side) {
            squares.push(CORNERS[side]);
        }
        if spans(side) {
            squares.extend([(1, 1), (1, 2), (1, 3)]);
        }
    }
    squares.iter().for_each(|&(row, column)| block[row][column] = CITY);
    let goods = city.goods().map(|goods| match goods {
        Goods::Wine => 'w',
        Goods::Grain => '¥',
        _ => 'c',
    });
    let marks = [city.has_shield().then_some('◊'), city.has_cathedral().then_some('‡'), goods];
    for (mark, &(row, column)) in marks.into_iter().flatten().zip(&squares) {
        block[row][column] = glyph(mark, mark, 19, STREETS);
    }
}

fn panel(state: &State, view: &View, coloured: bool) -> String {
    let mut text = format!("\n{}", status(state).join(", "));
    if let Some(hand) = state.hand() {
        put!(text, ", {hand} in hand");
    }
    if view.last_move && state.turn_count() > 0 {
        put!(text, "; last tile {} at {}", state.last_tile().tile(), state.last_tile().cell);
    }
    text.push('\n');
    for player in state.rules().players() {
        let name = shorten(&name_of(&view.names, player), 40);
        let score = state.scores()[player.index()];
        put!(text, "{} {score:>4}  {name}", line([letter(player, false)], coloured));
        if state.winners().contains(player) {
            text += if state.winners().len() > 1 { " shares the win" } else { " wins" };
        } else if !state.is_over() {
            text += if state.to_act() == Some(player) { " to play" } else { "" };
            put!(text, " ({} in hand)", state.supply()[player.index()]);
        }
        let special = state.pieces().filter(|p| p.player == player && p.figure != Figure::Follower);
        text.extend(special.map(|piece| format!("; {} at {}", piece.figure, piece.location.cell)));
        text.push('\n');
    }
    text
}
