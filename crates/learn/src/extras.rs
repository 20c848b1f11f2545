//! The vectors that follow the board under some rules. Rules without them keep every number.

use carcassonne::{Cell, Neutral, Part, Rules, State, Tie};

use crate::codes::{Seats, entry};

struct Extra {
    name: &'static str,
    applies: fn(&Rules) -> bool,
    labels: &'static [&'static str],
    /// How many of the first entries go with planes too. The others name rows of the tables.
    with_planes: usize,
    /// Fills as many entries as there is room for.
    write: fn(&State, Seats, &mut [i16]),
}

const EXTRAS: [Extra; 3] = [
    Extra {
        name: "dragon",
        applies: |rules| rules.has(Part::Dragon),
        labels: &[
            "on_turn",
            "steps_left",
            "earned_second_turn",
            "tile",
            "path_0",
            "path_1",
            "path_2",
            "path_3",
            "path_4",
            "path_5",
        ],
        with_planes: 3,
        write: dragon,
    },
    Extra {
        name: "fairy",
        applies: |rules| rules.has(Part::Fairy),
        labels: &["tile", "piece"],
        with_planes: 0,
        write: fairy,
    },
    Extra {
        name: "tie",
        applies: |rules| rules.options().tie != Tie::Shared,
        labels: &["favoured"],
        with_planes: 1,
        write: tie,
    },
];

fn present(rules: &Rules, compact: bool) -> impl Iterator<Item = (&'static Extra, usize)> {
    let length = move |extra: &Extra| if compact { extra.labels.len() } else { extra.with_planes };
    let applying = EXTRAS.iter().filter(|extra| (extra.applies)(rules));
    applying.map(move |extra| (extra, length(extra))).filter(|&(_, length)| length > 0)
}

/// The name and the labels of each vector.
pub(crate) fn labels(
    rules: &Rules,
    compact: bool,
) -> impl Iterator<Item = (&'static str, &'static [&'static str])> {
    present(rules, compact).map(|(extra, length)| (extra.name, &extra.labels[..length]))
}

/// Writes the end of an observation.
pub(crate) fn write(state: &State, seats: Seats, compact: bool, mut entries: &mut [i16]) {
    for (extra, length) in present(state.rules(), compact) {
        (extra.write)(state, seats, entries.split_off_mut(..length).unwrap_or_default());
    }
}

/// 1 more than a tile's row, or 0 for none.
fn tile(state: &State, cell: Option<Cell>) -> i16 {
    let row = cell.and_then(|cell| state.tiles().position(|placed| placed.cell == cell));
    row.map_or(0, |row| entry(row + 1))
}

fn dragon(state: &State, seats: Seats, entries: &mut [i16]) {
    let turn = [
        state.on_turn().map_or(0, |player| entry(seats.of(player))),
        entry(state.dragon_steps_left()),
        state.has_earned_second_turn().into(),
    ];
    let cells = [state.neutral(Neutral::Dragon)]
        .into_iter()
        .chain(state.dragon_path().into_iter().map(Some));
    let mut values = turn.into_iter().chain(cells.map(|cell| tile(state, cell)));
    entries.fill_with(|| values.next().unwrap_or(0));
}

fn fairy(state: &State, _: Seats, entries: &mut [i16]) {
    let row =
        state.fairy_follower().and_then(|hers| state.pieces().position(|piece| piece == hers));
    entries.copy_from_slice(&[
        tile(state, state.neutral(Neutral::Fairy)),
        row.map_or(0, |row| entry(row + 1)),
    ]);
}

/// The seat that wins if all are level, from which the order of the others follows.
fn tie(state: &State, seats: Seats, entries: &mut [i16]) {
    let favoured = state.winners_with(&vec![0; state.rules().player_count()]).iter().next();
    entries.fill(favoured.map_or(0, |player| entry(seats.of(player))));
}
