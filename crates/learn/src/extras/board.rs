//! The blocks about what stands on the table.

use carcassonne::{Axis, Neutral, Spot};

use super::Scene;
use crate::codes::{self, entry};

pub(super) const DRAGON: [&str; 10] = [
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
];
pub(super) const BUILDING: [&str; 7] =
    ["floors", "big_top", "bridge", "castle_n", "castle_e", "castle_s", "castle_w"];
pub(super) const PIECE: [&str; 5] = ["figure", "seat", "port", "row", "column"];
pub(super) const WAGON: [&str; 4] = ["waits", "x", "y", "spot"];

/// Fills as many entries as there is room for.
pub(super) fn dragon(scene: &Scene<'_>, entries: &mut [i16]) {
    let state = scene.state;
    let turn = [
        scene.seat(state.on_turn()),
        entry(state.dragon_steps_left()),
        state.has_earned_second_turn().into(),
    ];
    let path = state.dragon_path().into_iter().map(Some);
    let cells = [state.neutral(Neutral::Dragon)].into_iter().chain(path);
    let values = turn.into_iter().chain(cells.map(|cell| scene.tile(cell)));
    entries.iter_mut().zip(values).for_each(|(entry, value)| *entry = value);
}

pub(super) fn fairy(scene: &Scene<'_>, entries: &mut [i16]) {
    let state = scene.state;
    let row = state.fairy_follower().and_then(|hers| state.pieces().position(|it| it == hers));
    let piece = row.map_or(0, |row| entry(row + 1));
    entries.copy_from_slice(&[scene.tile(state.neutral(Neutral::Fairy)), piece]);
}

/// For each seat, where its wagon stood if that may move on: of two, the next to move.
pub(super) fn wagons(scene: &Scene<'_>, entries: &mut [i16]) {
    let (Scene { state, frame, seats, .. }, rows) =
        (scene, entries.as_chunks_mut::<{ WAGON.len() }>().0);
    for (player, at) in state.pending().wagons.into_iter().rev() {
        let Some(placed) = state.tile_at(at.cell) else { continue };
        let (cell, spot) = (frame.show(at.cell), codes::spot(frame.name(placed, at.spot)));
        rows[seats.of(player)] = [1, entry(cell.x), entry(cell.y), entry(spot + 1)];
    }
}

pub(super) fn buildings(scene: &Scene<'_>, entries: &mut [i16]) {
    let (state, rotation) = (scene.state, scene.frame.rotation);
    let mut set = |cell, column: usize, value| {
        if let Some(row) = scene.row(cell) {
            entries[row * BUILDING.len() + column] = value;
        }
    };
    state.towers().into_iter().for_each(|(cell, floors)| set(cell, 0, floors.into()));
    state.neutral(Neutral::BigTop).into_iter().for_each(|cell| set(cell, 1, 1));
    for (cell, axis) in state.bridges() {
        set(cell, 2, if codes::turned_axis(axis, rotation) == Axis::NorthSouth { 1 } else { 2 });
    }
    for castle in state.castles() {
        let Spot::City(side) = castle.spot else { codes::unknown(castle) };
        set(castle.cell, 3 + side.rotated(rotation).index(), 1);
        set(castle.cell.neighbour(side), 3 + side.opposite().rotated(rotation).index(), 1);
    }
}

/// Planes cannot tell apart the figures that share a site, so these rules have a table too.
pub(super) fn pieces(scene: &Scene<'_>, entries: &mut [i16]) {
    let (Scene { state, frame, .. }, Some(window)) = (scene, scene.window) else { return };
    for (piece, row) in state.pieces().zip(entries.as_chunks_mut::<{ PIECE.len() }>().0) {
        let site = frame.site(piece.location);
        let at = window.index(frame.show(site.cell));
        let (figure, seat) = (codes::figure(piece.figure) + 1, scene.seats.of(piece.player));
        let port = frame.port(state, site);
        *row = [figure, seat, port, at / window.size, at % window.size].map(entry);
    }
}
