//! One tile as five columns by three rows of characters.

use carcassonne::{FeatureKind, Goods, HalfSide, Mark, Rotation, Segment, Side, Spot, Tile};

/// Numbers in the terminal's palette of 256 colours, for a character and behind it.
pub type Paint = (u8, u8);

#[derive(Clone, Copy)]
pub struct Glyph {
    pub plain: char,
    pub coloured: char,
    pub paint: Option<Paint>,
}

pub const fn glyph(plain: char, coloured: char, front: u8, back: u8) -> Glyph {
    Glyph { plain, coloured, paint: Some((front, back)) }
}

/// On white, which is no player's colour.
const fn building(c: char) -> Glyph {
    glyph(c, c, 88, 230)
}

pub const NOTHING: Glyph = Glyph { plain: ' ', coloured: ' ', paint: None };
const STREETS: u8 = 179;
const CITY: Glyph = glyph('▒', '░', 130, STREETS);
pub const TOWER: Glyph = glyph('T', 'T', 231, 124);
pub const CIRCUS: Glyph = glyph('O', 'O', 160, 230);
pub const ACROBATS: Glyph = glyph('∴', '∴', 231, 25);
/// Two shades of grass, so that neighbouring tiles can be told apart.
pub const GRASS: [u8; 2] = [107, 71];

/// The shape of a road, by a bit for each of its sides.
const ROADS: &str = " │─╰││╭├─╯─┴╮┤┬┼";

pub type Block = [[Glyph; 5]; 3];

/// For each side, the squares (row, column) from the side toward the middle.
pub const ARMS: [&[(usize, usize)]; 4] =
    [&[(0, 2)], &[(1, 4), (1, 3)], &[(2, 2)], &[(1, 0), (1, 1)]];
/// The corner at which each side starts.
const CORNERS: [(usize, usize); 4] = [(0, 0), (0, 4), (2, 4), (2, 0)];
/// The square for a farmer on each half side.
pub const HALVES: [(usize, usize); 8] =
    [(0, 1), (0, 3), (0, 4), (2, 4), (2, 3), (2, 1), (2, 0), (0, 0)];

pub fn block(tile: &Tile, rotation: Rotation, grass: u8) -> Block {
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
    way(bits(&mut roads.clone().flat_map(|road| road.sides())), ROADS, (231, grass));
    let mut middle = |c: char, front: u8, back: u8| block[1][2] = glyph(c, c, front, back);
    match roads.clone().filter(|road| road.sides().count() == 1).count() {
        2.. => middle('o', 231, grass),
        1 if roads.clone().count() > 1 => {
            let through = roads.clone().filter(|road| road.sides().count() > 1);
            let sides = bits(&mut through.flat_map(|road| road.sides()));
            middle(ROADS.chars().nth(sides).unwrap_or(' '), 231, grass);
        }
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
    mark_crossing(&mut block, tile, rotation);
    mark_fords(&mut block, tile, rotation);
    if tile.has_mark(Mark::Carcassonne) {
        wall_in(&mut block, tile, rotation);
    } else if tile.has_mark(Mark::Abbey) && segments.len() == 1 {
        block = [[glyph('#', '#', 217, 124); 5]; 3];
    }
    for segment in all(FeatureKind::Garden).chain(all(FeatureKind::Monastery)) {
        block[1][2] = match segment.kind() == FeatureKind::Garden {
            true => building('*'),
            false if segment.is_shrine() => glyph('Π', 'Π', 231, 60),
            false => building('†'),
        };
    }
    if segments.iter().any(|field| field.has_herd()) {
        put_anywhere(&mut block, glyph('h', 'h', 218, 94));
    }
    for mark in tile.marks() {
        let sign = match mark {
            Mark::Volcano => glyph('▲', '▲', 202, 236),
            Mark::Dragon => glyph('§', '§', 124, 230),
            Mark::Portal => glyph('@', '@', 231, 91),
            Mark::Tower => TOWER,
            Mark::Hill => glyph('∩', '∩', 22, 143),
            Mark::Vineyard => glyph('v', 'v', 91, 230),
            Mark::Bazaar => glyph('$', '$', 94, 220),
            Mark::Circus => CIRCUS,
            Mark::Acrobats => ACROBATS,
            // These are the ground itself.
            Mark::Carcassonne | Mark::Abbey => continue,
            other => unreachable!("{other:?} has no character"),
        };
        put_anywhere(&mut block, sign);
    }
    block
}

/// Shows where a city crosses another, the river or a road that has no tunnel.
fn mark_crossing(block: &mut Block, tile: &Tile, rotation: Rotation) {
    let spans = |segment: &&Segment| matches!(segment.sides().collect::<Vec<_>>()[..], [a, b] if b == a.opposite());
    let through = tile.segments(rotation).iter().filter(spans).filter(|road| !road.has_tunnel());
    let ways = through.clone().count() + usize::from(tile.river(rotation).count() == 2);
    if ways > 1 && through.clone().any(|segment| segment.kind() == FeatureKind::City) {
        block[1][2] = glyph('╪', '╪', 231, STREETS);
    }
}

/// A ford near each side where one field has both banks. A river that runs through needs only one.
fn mark_fords(block: &mut Block, tile: &Tile, rotation: Rotation) {
    let is_forded = |side: &Side| {
        let banks = HalfSide::ALL.iter().filter(|half| half.side() == *side);
        let has_both =
            |field: &Segment| banks.clone().all(|&half| field.is_named(Spot::Field(half)));
        tile.segments(rotation).iter().any(has_both)
    };
    let most = tile.river(rotation).count().saturating_sub(1);
    for arm in tile.river(rotation).filter(is_forded).take(most).map(|side| ARMS[side.index()]) {
        let (row, column) = arm[arm.len() - 1];
        block[row][column] = glyph(':', ':', 230, 32);
    }
}

/// Fills the quarters of the tile that lie within the walls of Carcassonne, and what is between them.
fn wall_in(block: &mut Block, tile: &Tile, rotation: Rotation) {
    let is_inside = |half: &HalfSide| {
        [Spot::Field(*half), Spot::City(half.side())]
            .iter()
            .all(|&spot| tile.segment(rotation, spot).is_none())
    };
    for half in HalfSide::ALL.iter().copied().filter(is_inside) {
        let (row, column) = HALVES[half.index()];
        for row in [row, 1] {
            let squares = if column < 2 { &mut block[row][..3] } else { &mut block[row][2..] };
            let grass = squares.iter_mut().filter(|square| square.plain == '·');
            grass.for_each(|square| *square = glyph('▓', '▓', 137, STREETS));
        }
    }
}

/// Puts a sign on bare grass, or failing that on a city's streets. The squares where farmers lie
/// come last.
fn put_anywhere(block: &mut Block, sign: Glyph) {
    let squares =
        [(1, 2), (1, 1), (1, 3), (0, 2), (2, 2), (1, 0), (1, 4)].into_iter().chain(HALVES);
    let showing =
        |ground: char| squares.clone().find(|&(row, column)| block[row][column].plain == ground);
    let (row, column) = showing('·').or(showing(CITY.plain)).unwrap_or(CORNERS[0]);
    block[row][column] = sign;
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
    for side in city.shared_sides().map(Side::index) {
        let ends = [(side + 3, side), (side + 1, side + 1)].into_iter();
        squares.extend(ends.filter(|&(next, _)| has(next)).map(|(_, corner)| CORNERS[corner % 4]));
    }
    squares.iter().for_each(|&(row, column)| block[row][column] = CITY);
    let goods = city.goods().map(|goods| match goods {
        Goods::Wine => 'w',
        Goods::Grain => '¥',
        Goods::Cloth => 'c',
        other => unreachable!("{other:?} has no character"),
    });
    let marks = [
        city.has_shield().then_some('◊'),
        (city.shields() > 1).then_some('◊'),
        city.has_cathedral().then_some('‡'),
        goods,
        city.has_princess().then_some('♀'),
    ];
    // A city that spans the tile names its middle squares twice.
    let mut seen = std::collections::HashSet::new();
    squares.retain(|&square| seen.insert(square));
    for (index, mark) in marks.into_iter().flatten().enumerate() {
        let sign = glyph(mark, mark, 19, STREETS);
        match squares.get(index) {
            Some(&(row, column)) => block[row][column] = sign,
            None => put_anywhere(block, sign),
        }
    }
}
