//! The fields of a line after its board. Each begins with a letter, and is left out if it has
//! nothing to say. A cell is given by its tile's number on the board, from 0, row by row.

use std::collections::BTreeMap;
use std::fmt::{self, Display, Write};

use super::LineError;
use super::board::{read_name, write_name};
use super::cursor::Cursor;
use super::later;
use crate::setup::Progress;
use crate::{Cell, Ending, Figure, Goods, Location, Piece, Player, Setup, Spot, TileKind};

/// A letter for each [`Spot::code`]: the cities and roads by side, the monastery, the garden, the
/// fields by half side, the inner fields, the tower, the acrobats, the castles by side, the barn's
/// corner and the quarters.
const SPOTS: &str = "cdeiqrstmgABCDEFGHIJTYKLMNXPQRS";
/// A letter for each figure but the ordinary follower, in the order of [`Figure::ALL`].
const FIGURES: &str = "bupamwnhr";
const SEATS: &str = "012345";

const _: () = assert!(FIGURES.len() + 1 == Figure::COUNT && SPOTS.len() == Spot::ALL.len());

pub(super) fn joined(items: impl IntoIterator<Item = impl Display>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join("_")
}

fn seats(players: impl IntoIterator<Item = Player>) -> String {
    players.into_iter().map(|player| player.index().to_string()).collect()
}

/// Each kind once, with its copies after it if there are several.
fn counted(tiles: &BTreeMap<TileKind, usize>) -> Result<String, fmt::Error> {
    let mut text = String::new();
    for (&tile, &copies) in tiles {
        write_name(tile, &mut text)?;
        if copies > 1 {
            write!(text, "{copies}")?;
        }
    }
    Ok(text)
}

pub(super) fn number(setup: &Setup, cell: Cell) -> usize {
    setup.tiles.partition_point(|(_, placement)| placement.cell < cell)
}

pub(super) fn place(setup: &Setup, at: Location) -> String {
    format!("{}{}", number(setup, at.cell), &SPOTS[at.spot.code()..][..1])
}

/// A seat, and the letter of a figure.
pub(super) fn owned(player: Player, figure: Figure) -> String {
    let letter = (figure as usize).checked_sub(1).map_or("", |index| &FIGURES[index..][..1]);
    format!("{}{letter}", player.index())
}

/// The set-up must be sorted.
pub(super) fn write(setup: &Setup, discards: &[TileKind], out: &mut impl Write) -> fmt::Result {
    let (number, place) = (|cell| number(setup, cell), |at| place(setup, at));
    let figure = |piece: &Piece| place(piece.location) + &owned(piece.player, piece.figure);
    let mut field = |key: char, value: Option<String>| match value {
        Some(value) => write!(out, ".{key}{value}"),
        None => Ok(()),
    };
    let unless_empty = |text: String| Some(text).filter(|text| !text.is_empty());

    field('f', unless_empty(joined(setup.figures.iter().map(figure))))?;
    field('s', setup.scores.iter().any(|&score| score != 0).then(|| joined(&setup.scores)))?;
    field('t', (setup.to_act.index() > 0).then(|| seats([setup.to_act])))?;
    field('h', unless_empty(counted(&setup.hand.iter().map(|&tile| (tile, 1)).collect())?))?;
    // The tiles left, or those out of the game, whichever is shorter.
    let left = counted(setup.remaining.as_ref().unwrap_or(&BTreeMap::new()))?;
    let gone = counted(&crate::rules::add_up(discards.iter().map(|&tile| (tile, 1))))?;
    if left.len() < gone.len() {
        field('l', Some(left))?;
    } else {
        field('x', unless_empty(gone))?;
    }
    let tokens = |goods| setup.goods.get(goods).cloned().unwrap_or(vec![0; setup.scores.len()]);
    field('g', (!setup.goods.is_empty()).then(|| joined(Goods::ALL.iter().flat_map(tokens))))?;
    field('b', setup.second_turn.then(String::new))?;
    field('d', setup.dragon.map(|cell| number(cell).to_string()))?;
    let fairy = setup.fairy.map(|cell| number(cell).to_string());
    field('y', setup.fairy_follower.map(place).or(fairy))?;
    field('p', setup.first_player.map(|player| seats([player])))?;
    field('q', unless_empty(seats(setup.gone.iter())))?;
    for (key, value) in later::write(setup)? {
        field(key, unless_empty(value))?;
    }
    match &setup.progress {
        Progress::Fresh => {}
        Progress::Discarded => field('r', Some(String::new()))?,
        Progress::Claim(tile) => field('c', Some(number(*tile).to_string()))?,
        Progress::Dragon { tile, path, earned_second_turn, mover } => {
            let cells = joined([tile].into_iter().chain(path).map(|&cell| number(cell)));
            let earned = if *earned_second_turn { "b" } else { "" };
            let mover = mover.map_or(String::new(), |player| format!("t{}", player.index()));
            field('w', Some(format!("{cells}{earned}{mover}")))?;
        }
        Progress::Paused { tile, phase, decider, earned_second_turn } => {
            let earned = if *earned_second_turn { "b" } else { "" };
            let tile = tile.map_or(String::new(), |cell| format!("_{}{earned}", number(cell)));
            field('v', Some(format!("{phase}_{}{tile}", decider.index())))?;
        }
    }
    let ending = |ending| match ending {
        Ending::Finished => "f".to_owned(),
        Ending::Early => "e".to_owned(),
        Ending::Conceded(player) => seats([player]),
    };
    field('e', setup.ending.map(ending))
}

/// Reads to the end of the line. The set-up has its rules and tiles.
pub(super) fn read(line: &mut Cursor, setup: &mut Setup) -> Result<(), LineError> {
    let (mut keys, mut gone) = (format!("fsthlxgbdypqrcwve{}", later::KEYS), BTreeMap::new());
    while line.peek().is_some() {
        line.expect(".", "a full stop, or the end")?;
        let key =
            keys.as_bytes()[line.one_of(&keys, "the letter of a field that has not come yet")?];
        // These groups each say one thing, in different ways.
        let group = ["lx", "rcwv"].into_iter().find(|group| group.as_bytes().contains(&key));
        keys.retain(|other| other as u8 != key && !group.unwrap_or_default().contains(other));
        match key {
            b'f' => setup.figures = line.list(|line| read_figure(line, setup))?,
            b's' => setup.scores = line.list(|line| line.number("a score"))?,
            b't' => setup.to_act = read_seat(line)?,
            b'h' => setup.hand = Some(read_name(line)?),
            b'l' => setup.remaining = Some(read_counted(line)?),
            b'x' => gone = read_counted(line)?,
            b'g' => read_goods(line, setup)?,
            b'b' => setup.second_turn = true,
            b'd' => setup.dragon = Some(read_cell(line, setup)?),
            b'y' => {
                let cell = read_cell(line, setup)?;
                let spot = (!line.is_at_end_of_field()).then(|| read_spot(line)).transpose()?;
                (setup.fairy, setup.fairy_follower) =
                    (Some(cell), spot.map(|spot| Location { cell, spot }));
            }
            b'p' => setup.first_player = Some(read_seat(line)?),
            b'q' => {
                while !line.is_at_end_of_field() {
                    setup.gone = setup.gone.iter().chain([read_seat(line)?]).collect();
                }
            }
            b'r' => setup.progress = Progress::Discarded,
            b'c' => setup.progress = Progress::Claim(read_cell(line, setup)?),
            b'w' => {
                let mut path = line.list(|line| read_cell(line, setup))?;
                let (tile, earned_second_turn) = (path.remove(0), line.skip("b"));
                let mover = line.skip("t").then(|| read_seat(line)).transpose()?;
                setup.progress = Progress::Dragon { tile, path, earned_second_turn, mover };
            }
            b'v' => {
                let phase = line.run(|c| c.is_ascii_lowercase(), str::parse)?;
                line.expect("_", "_ and who decides")?;
                let decider = read_seat(line)?;
                let tile = line.skip("_").then(|| read_cell(line, setup)).transpose()?;
                setup.progress =
                    Progress::Paused { tile, phase, decider, earned_second_turn: line.skip("b") };
            }
            b'e' if line.skip("f") => setup.ending = Some(Ending::Finished),
            b'e' if line.skip("e") => setup.ending = Some(Ending::Early),
            b'e' => setup.ending = Some(Ending::Conceded(read_seat(line)?)),
            _ => later::read(key, line, setup)?,
        }
    }
    if !gone.is_empty() {
        setup.remaining = Some(setup.left_without(&gone)?);
    }
    Ok(())
}

pub(super) fn read_seat(line: &mut Cursor) -> Result<Player, LineError> {
    Ok(Player::new(line.one_of(SEATS, "a player's seat, from 0")? as u8))
}

pub(super) fn read_cell(line: &mut Cursor, setup: &Setup) -> Result<Cell, LineError> {
    let refusal = line.refusal("the number of a tile on the board, from 0");
    let tile = line.number::<usize>("").ok().and_then(|number| setup.tiles.get(number));
    tile.map(|(_, placement)| placement.cell).ok_or(refusal)
}

pub(super) fn read_spot(line: &mut Cursor) -> Result<Spot, LineError> {
    Ok(Spot::ALL[line.one_of(SPOTS, "the letter of a spot")?])
}

fn read_figure(line: &mut Cursor, setup: &Setup) -> Result<Piece, LineError> {
    let (location, (player, figure)) = (read_place(line, setup)?, read_owned(line)?);
    Ok(Piece::new(player, figure, location))
}

pub(super) fn read_place(line: &mut Cursor, setup: &Setup) -> Result<Location, LineError> {
    Ok(Location { cell: read_cell(line, setup)?, spot: read_spot(line)? })
}

pub(super) fn read_owned(line: &mut Cursor) -> Result<(Player, Figure), LineError> {
    let player = read_seat(line)?;
    Ok((player, line.one_of(FIGURES, "").map_or(Figure::Follower, |index| Figure::ALL[index + 1])))
}

fn read_counted(line: &mut Cursor) -> Result<BTreeMap<TileKind, usize>, LineError> {
    let mut tiles = Vec::new();
    while !line.is_at_end_of_field() {
        let tile = read_name(line)?;
        let has_count = line.peek().is_some_and(|c| c.is_ascii_digit());
        tiles.push((tile, if has_count { line.number("a number of copies")? } else { 1 }));
    }
    Ok(crate::rules::add_up(tiles))
}

fn read_goods(line: &mut Cursor, setup: &mut Setup) -> Result<(), LineError> {
    let refusal = line.refusal("for each good, a number of tokens for each player");
    let (tokens, players) =
        (line.list(|line| line.number("a number of tokens"))?, setup.rules.player_count());
    if tokens.len() != Goods::ALL.len() * players {
        return Err(refusal);
    }
    setup.goods =
        Goods::ALL.iter().copied().zip(tokens.chunks(players).map(<[u16]>::to_vec)).collect();
    Ok(())
}
