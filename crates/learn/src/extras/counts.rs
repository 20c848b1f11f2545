//! The blocks about what is off the table.

use carcassonne::{Player, Title};

use super::Scene;
use crate::codes::{self, FIGURES, LATER_FIGURES, entry};

pub(super) const TURN: [&str; 10] = [
    "on_turn",
    "earned_second_turn",
    "closing",
    "due_tile",
    "buried",
    "ransomed",
    "new_barn",
    "may_enter",
    "bazaar_due",
    "bazaar_round",
];
pub(super) const HOLDINGS: [&str; 18] = [
    "mayor",
    "wagon",
    "barn",
    "shepherd",
    "ringmaster",
    "abbey",
    "floors",
    "bridges",
    "castles",
    "king",
    "robber",
    "tile",
    "sheep_1",
    "sheep_2",
    "sheep_3",
    "sheep_4",
    "asked",
    "offered",
];
pub(super) const ANIMALS: [&str; 7] = ["1", "2", "3", "4", "5", "6", "7"];
pub(super) const AUCTION: [&str; 4] = ["lot", "auctioneer", "bidder", "bid"];
const TITLES: [Title; 2] = [Title::King, Title::Robber];

/// The seat that wins if all are level, from which the order of the others follows.
pub(super) fn tie(scene: &Scene<'_>, entries: &mut [i16]) {
    let level = vec![0; scene.state.rules().player_count()];
    entries.fill(scene.seat(scene.state.winners_with(&level).iter().next()));
}

pub(super) fn turn(scene: &Scene<'_>, entries: &mut [i16]) {
    let (state, pending) = (scene.state, scene.state.pending());
    let facts: [i16; TURN.len()] = [
        scene.seat(state.on_turn()),
        state.has_earned_second_turn().into(),
        state.is_closing().into(),
        codes::tile(state.rules(), state.due_tile()),
        entry(state.buried()),
        pending.ransomed.into(),
        pending.new_barn.into(),
        pending.may_enter.into(),
        pending.bazaar_due.into(),
        pending.bazaar_round.into(),
    ];
    entries.copy_from_slice(&facts);
}

pub(super) fn holdings(scene: &Scene<'_>, entries: &mut [i16]) {
    let (state, pending) = (scene.state, scene.state.pending());
    for (player, row) in scene.seats.players().zip(entries.chunks_mut(HOLDINGS.len())) {
        let own = Player::new(player as u8);
        let held = state.holdings(own);
        let rounds = [pending.asked, pending.offered].map(|round| round.contains(own).into());
        let figures = LATER_FIGURES.map(|figure| state.supply_of(figure)[player].into());
        let pieces = [held.abbey.into(), held.floors, held.bridges, held.castles].map(i16::from);
        let titles = TITLES.map(|title| held.titles.contains(&title).into());
        let sheep = [1, 2, 3, 4].map(|n| entry(held.sheep.iter().filter(|&&it| it == n).count()));
        let tile = [codes::tile(state.rules(), held.tile)];
        let values = figures.into_iter().chain(pieces).chain(titles).chain(tile).chain(sheep);
        row.iter_mut().zip(values.chain(rounds)).for_each(|(entry, value)| *entry = value);
    }
}

pub(super) fn records(scene: &Scene<'_>, entries: &mut [i16]) {
    entries.copy_from_slice(&TITLES.map(|title| entry(scene.state.title_tiles(title))));
}

/// By the captor's seat, the owner's seat and the figure.
pub(super) fn prisoners(scene: &Scene<'_>, entries: &mut [i16]) {
    let (rules, figures) = (scene.state.rules(), FIGURES.len() + LATER_FIGURES.len());
    for captor in rules.players() {
        for (owner, figure) in scene.state.holdings(captor).prisoners {
            let row = scene.seats.of(captor) * rules.player_count() + scene.seats.of(owner);
            entries[row * figures + codes::figure(figure)] += 1;
        }
    }
}

/// How many of each value have been shown.
pub(super) fn animals(scene: &Scene<'_>, entries: &mut [i16]) {
    scene.state.animals_shown().into_iter().for_each(|value| entries[usize::from(value) - 1] += 1);
}

pub(super) fn count(scene: &Scene<'_>, entries: &mut [i16]) {
    entries.fill(scene.state.count_quarter().map_or(0, |it| entry(codes::quarter(it) + 1)));
}

pub(super) fn auction(scene: &Scene<'_>, entries: &mut [i16]) {
    let Some(auction) = scene.state.auction() else { return };
    let seat = |player| 1 + scene.seat(Some(player));
    let (bidder, bid) = auction.bid.map_or((0, 0), |(player, bid)| (seat(player), entry(bid)));
    let lot = codes::tile(scene.state.rules(), auction.lot);
    entries.copy_from_slice(&[lot, seat(auction.auctioneer), bidder, bid]);
}

/// How many of each tile are for sale.
pub(super) fn bazaar(scene: &Scene<'_>, entries: &mut [i16]) {
    let tiles = scene.state.auction().into_iter().flat_map(|auction| auction.tiles);
    tiles.filter_map(|tile| scene.state.rules().tile_index(tile)).for_each(|at| entries[at] += 1);
}
