//! What is built and who stands on a tile in the terminal.

use carcassonne::{Axis, Cell, Neutral, Piece, Quarter, Side, Spot, State};

use super::block::{ACROBATS, ARMS, Block, CIRCUS, Glyph, HALVES, TOWER, glyph};
use super::letter;
use crate::figure::is_field;

/// A row and a column.
type Square = (usize, usize);

const MIDDLE: Square = (1, 2);

pub fn stand(block: &mut Block, state: &State, cell: Cell) {
    let bare = *block;
    let mut free: Vec<_> = (0..3).flat_map(|row| (0..5).map(move |column| (row, column))).collect();
    build(block, state, cell);
    // A figure whose square is taken stands on the nearest that is not.
    let mut stand = |(row, column): Square, figure: Glyph| {
        let far = |&(_, &(r, c)): &(usize, &Square)| 2 * r.abs_diff(row) + c.abs_diff(column);
        if let Some((index, _)) = free.iter().enumerate().min_by_key(far) {
            let (row, column) = free.remove(index);
            block[row][column] = figure;
        }
    };
    let is_here = |neutral| state.neutral(neutral) == Some(cell);
    let red = |c: char| glyph(c, c, 226, 88);
    if is_here(Neutral::Dragon) {
        "<D>".chars().zip(1..).for_each(|(c, column)| stand((1, column), red(c)));
    } else if state.dragon_path().contains(&cell) {
        stand(MIDDLE, red('x'));
    }
    for (_, floors) in state.towers().into_iter().filter(|&(at, _)| at == cell) {
        let digit = char::from_digit(floors.into(), 10).unwrap_or('+');
        stand(showing(&bare, TOWER), Glyph { plain: digit, coloured: digit, ..TOWER });
    }
    if is_here(Neutral::BigTop) {
        stand(showing(&bare, CIRCUS), glyph('^', '^', 231, 160));
    }
    for Piece { player, location, .. } in state.pieces().filter(|p| p.location.cell == cell) {
        stand(square(&bare, location.spot), letter(player, is_field(location.spot)));
    }
    if let Some(quarter) = state.count_quarter().filter(|_| is_here(Neutral::Count)) {
        stand(square(&bare, Spot::Quarter(quarter)), glyph('C', 'C', 231, 91));
    }
    if is_here(Neutral::Fairy) {
        let beside =
            state.fairy_follower().map_or(MIDDLE, |hers| square(&bare, hers.location.spot));
        stand(beside, glyph('F', 'F', 25, 195));
    }
}

/// Draws a bridge, which leaves signs in view, and this tile's halves of castles.
fn build(block: &mut Block, state: &State, cell: Cell) {
    if let Some(axis) = state.tile_at(cell).and_then(|placed| placed.bridge) {
        let plank = if axis == Axis::EastWest { '=' } else { '‖' };
        let arms = axis.ends().into_iter().flat_map(|side| ARMS[side.index()]);
        for &(row, column) in arms.chain(&[MIDDLE]) {
            if "·▒│─".contains(block[row][column].plain) {
                block[row][column] = glyph(plank, plank, 94, 223);
            }
        }
    }
    for cap in state.castles() {
        let Spot::City(side) = cap.spot else { unreachable!("a castle is a city, not {cap}") };
        let halves = [(cap.cell, side), (cap.cell.neighbour(side), side.opposite())];
        for (_, side) in halves.into_iter().filter(|&(at, _)| at == cell) {
            let walls: &[(Square, char)] = match side {
                Side::North => &[((0, 1), '['), ((0, 3), ']')],
                Side::East => &[((1, 3), '[')],
                Side::South => &[((2, 1), '['), ((2, 3), ']')],
                Side::West => &[((1, 1), ']')],
            };
            walls.iter().for_each(|&((row, column), c)| block[row][column] = glyph(c, c, 16, 252));
        }
    }
}

/// Where a tile shows a sign.
fn showing(block: &Block, sign: Glyph) -> Square {
    let index = block.as_flattened().iter().position(|glyph| glyph.plain == sign.plain);
    index.map_or(MIDDLE, |index| (index / 5, index % 5))
}

fn square(block: &Block, spot: Spot) -> Square {
    match spot {
        Spot::City(side) | Spot::Road(side) | Spot::Castle(side) => ARMS[side.index()][0],
        Spot::Field(half) => HALVES[half.index()],
        Spot::Monastery | Spot::Garden | Spot::InnerField => MIDDLE,
        Spot::SecondInnerField => (1, 3),
        Spot::Tower => showing(block, TOWER),
        Spot::Acrobats => showing(block, ACROBATS),
        Spot::Barn | Spot::Quarter(Quarter::Castle) => (0, 0),
        Spot::Quarter(Quarter::Market) => (0, 4),
        Spot::Quarter(Quarter::Cathedral) => (2, 0),
        Spot::Quarter(Quarter::Blacksmith) => (2, 4),
        other @ (Spot::Quarter(_) | _) => unreachable!("{other:?} has no square"),
    }
}
