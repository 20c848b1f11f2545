//! The fields of a line for the expansions that come after the dragon's.

use std::fmt::{self, Write};

use super::LineError;
use super::board::{read_name, write_name};
use super::cursor::Cursor;
use super::fields::{joined, number, owned, place, read_cell, read_owned, read_place, read_seat};
use crate::engine::Flag;
use crate::setup::Note;
use crate::{Axis, Holdings, Setup, Title};

pub(super) const KEYS: &str = "koiaujmzn";
/// A letter for each [`Axis`]: vertical and horizontal.
const AXES: &str = "vh";
/// A letter for each [`Flag`].
const FLAGS: &str = "RDKTNEBOC";
/// A letter for each [`Title`].
const TITLES: &str = "KR";

const _: () = assert!(FLAGS.len() == Flag::ALL.len() && TITLES.len() == Title::ALL.len());

/// Each key with its value, which is empty if there is nothing to say.
pub(super) fn write(setup: &Setup) -> Result<[(char, String); KEYS.len()], fmt::Error> {
    let cell = |cell| number(setup, cell);
    let holdings: Vec<_> = setup.holdings.iter().map(holdings).collect::<Result<_, _>>()?;
    let notes: Vec<_> =
        setup.notes.iter().map(|&each| note(setup, each)).collect::<Result<_, _>>()?;
    Ok([
        ('k', joined(holdings)),
        ('o', joined(setup.towers.iter().map(|&(at, floors)| format!("{}x{floors}", cell(at))))),
        (
            'i',
            joined(
                setup
                    .bridges
                    .iter()
                    .map(|&(at, axis)| format!("{}{}", cell(at), &AXES[axis as usize..][..1])),
            ),
        ),
        ('a', joined(setup.castles.iter().map(|&at| place(setup, at)))),
        ('u', joined(setup.count_quarter)),
        ('j', joined(setup.big_top.map(cell))),
        ('m', joined(&setup.animals_shown)),
        ('z', joined(Some(setup.buried).filter(|&buried| buried > 0))),
        ('n', joined(notes)),
    ])
}

/// Its parts each begin with a capital, and a player who has nothing has `N`.
fn holdings(held: &Holdings) -> Result<String, fmt::Error> {
    let mut text = String::from(if held.abbey { "A" } else { "" });
    for (letter, count) in [('F', held.floors), ('B', held.bridges), ('C', held.castles)] {
        if count > 0 {
            write!(text, "{letter}{count}")?;
        }
    }
    held.prisoners
        .iter()
        .try_for_each(|&(owner, figure)| write!(text, "P{}", owned(owner, figure)))?;
    held.sheep.iter().try_for_each(|sheep| write!(text, "S{sheep}"))?;
    held.titles.iter().for_each(|&title| text.push_str(&TITLES[title as usize..][..1]));
    if let Some(tile) = held.tile {
        text.push('T');
        write_name(tile, &mut text)?;
    }
    Ok(if text.is_empty() { "N".to_owned() } else { text })
}

fn note(setup: &Setup, note: Note) -> Result<String, fmt::Error> {
    let with_tile = |mut text: String, tile| write_name(tile, &mut text).map(|()| text);
    Ok(match note {
        Note::Flag(flag) => FLAGS[flag as usize..][..1].to_owned(),
        Note::Asked(player) => format!("a{}", player.index()),
        Note::Offered(player) => format!("o{}", player.index()),
        Note::Raised(cell) => format!("t{}", number(setup, cell)),
        Note::Rival(player) => format!("x{}", player.index()),
        Note::Wagon(player, at) => format!("w{}{}", player.index(), place(setup, at)),
        Note::ForSale(tile) => with_tile("s".to_owned(), tile)?,
        Note::Lot(player, tile) => with_tile(format!("l{}", player.index()), tile)?,
        Note::Bid(player, points) => format!("b{}{points}", player.index()),
    })
}

/// Reads the field of one of the [`KEYS`].
pub(super) fn read(key: u8, line: &mut Cursor, setup: &mut Setup) -> Result<(), LineError> {
    match key {
        b'k' => setup.holdings = line.list(read_holdings)?,
        b'o' => {
            setup.towers = line.list(|line| {
                let cell = read_cell(line, setup)?;
                line.expect("x", "x and the tower's floors")?;
                Ok((cell, line.number("a number of floors")?))
            })?;
        }
        b'i' => {
            let axis = |line: &mut Cursor| line.one_of(AXES, "v or h for the bridge's direction");
            setup.bridges =
                line.list(|line| Ok((read_cell(line, setup)?, Axis::ALL[axis(line)?])))?;
        }
        b'a' => setup.castles = line.list(|line| read_place(line, setup))?,
        b'u' => setup.count_quarter = Some(line.run(|c| c.is_ascii_lowercase(), str::parse)?),
        b'j' => setup.big_top = Some(read_cell(line, setup)?),
        b'm' => setup.animals_shown = line.list(|line| line.number("an animal's worth"))?,
        b'z' => setup.buried = line.number("a number of buried tiles")?,
        b'n' => setup.notes = line.list(|line| read_note(line, setup))?,
        _ => unreachable!("every key has its arm"),
    }
    Ok(())
}

fn read_holdings(line: &mut Cursor) -> Result<Holdings, LineError> {
    let mut held = Holdings::default();
    if line.skip("N") {
        return Ok(held);
    }
    held.abbey = line.skip("A");
    for (letter, count) in
        [("F", &mut held.floors), ("B", &mut held.bridges), ("C", &mut held.castles)]
    {
        if line.skip(letter) {
            *count = line.number("a number of pieces")?;
        }
    }
    while line.skip("P") {
        held.prisoners.push(read_owned(line)?);
    }
    while line.skip("S") {
        held.sheep.push(line.number("a number of sheep")?);
    }
    while let Ok(index) = line.one_of(TITLES, "") {
        held.titles.push(Title::ALL[index]);
    }
    held.tile = line.skip("T").then(|| read_name(line)).transpose()?;
    if held == Holdings::default() {
        Err(line.refusal("what a player holds, or N for nothing"))
    } else {
        Ok(held)
    }
}

fn read_note(line: &mut Cursor, setup: &Setup) -> Result<Note, LineError> {
    const LETTERS: &str = "aotxwslb";
    if let Ok(index) = line.one_of(FLAGS, "") {
        return Ok(Note::Flag(Flag::ALL[index]));
    }
    Ok(match LETTERS.as_bytes()[line.one_of(LETTERS, "the letter of a note on the turn")?] {
        b'a' => Note::Asked(read_seat(line)?),
        b'o' => Note::Offered(read_seat(line)?),
        b't' => Note::Raised(read_cell(line, setup)?),
        b'x' => Note::Rival(read_seat(line)?),
        b'w' => Note::Wagon(read_seat(line)?, read_place(line, setup)?),
        b's' => Note::ForSale(read_name(line)?),
        b'l' => Note::Lot(read_seat(line)?, read_name(line)?),
        _ => Note::Bid(read_seat(line)?, line.number("a bid")?),
    })
}
