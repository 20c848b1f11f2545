//! All of an observation that is not on the table.

use carcassonne::{Goods, Player, State};

use crate::codes::{self, FIGURES, Seats, entry};
use crate::layout::{GAME, PLAYER};

/// Writes the blocks that both encodings have.
#[inline]
pub(crate) fn write(state: &State, seats: Seats, [game, players, remaining]: [&mut [i16]; 3]) {
    let facts: [i16; GAME.len()] = [
        codes::phase(state.phase()),
        state.to_act().map_or(0, |player| entry(seats.of(player))),
        codes::tile(state.rules(), state.hand()),
        state.is_second_turn().into(),
        entry(state.tiles_left()),
        entry(state.turn_count()),
        codes::ending(state.ending(), seats),
    ];
    game.copy_from_slice(&facts);
    let goods = [state.goods(Goods::Wine), state.goods(Goods::Grain), state.goods(Goods::Cloth)];
    let supplies = FIGURES.map(|figure| state.supply_of(figure));
    for (player, row) in seats.players().zip(players.as_chunks_mut::<{ PLAYER.len() }>().0) {
        let [follower, big, builder, pig, abbot] = supplies.map(|supply| supply[player].into());
        let [wine, grain, cloth] = [0, 1, 2].map(|kind| entry(goods[kind][player]));
        let score = state.signed_score(Player::new(player as u8));
        let score = score.clamp(i16::MIN.into(), i16::MAX.into()) as i16;
        *row = [score, follower, big, builder, pig, abbot, wine, grain, cloth];
    }
    for (slot, copies) in remaining.iter_mut().zip(state.remaining_counts()) {
        // No game has more tiles than an entry holds, and without a test this is vector code.
        *slot = copies as i16;
    }
}
