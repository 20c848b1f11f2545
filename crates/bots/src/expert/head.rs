//! From the summed terms to the margin that a player can expect at the end.

use carcassonne::State;

use super::net::{CHANNELS, HEAD_INPUTS, UNIT, Weights, forward};
use super::stock::Odds;
use super::term::{Tally, flag};

/// The head's inputs for two players, of whom `first` moves before `second`.
#[inline(always)]
pub fn inputs(
    tally: &Tally,
    [first, second]: [usize; 2],
    odds: &Odds,
    tiles_left: usize,
) -> [f32; HEAD_INPUTS] {
    let mut inputs = [0.0; HEAD_INPUTS];
    inputs[..CHANNELS].copy_from_slice(&tally.held[first]);
    inputs[CHANNELS..2 * CHANNELS].copy_from_slice(&tally.held[second]);
    inputs[2 * CHANNELS..3 * CHANNELS].copy_from_slice(&tally.free);
    let [long, medium, short] = odds.clock;
    for (part, seat) in inputs[3 * CHANNELS..].chunks_exact_mut(6).zip([first, second]) {
        let supply = tally.supply[seat].min(8.0);
        let above = |count: f32| (supply - count).clamp(0.0, 1.0);
        part.copy_from_slice(&[
            above(0.0),
            above(0.0) * medium,
            above(1.0) * medium,
            above(2.0) * medium,
            supply * long / 4.0,
            supply.min(4.0) * long / 2.0,
        ]);
    }
    inputs[HEAD_INPUTS - 4..].copy_from_slice(&[long, medium, short, flag(tiles_left % 2 == 1)]);
    inputs
}

/// The margin of `first` over `second`, given the head's first output.
#[inline(always)]
pub fn combine(tally: &Tally, [first, second]: [usize; 2], output: f32) -> f32 {
    let prospects = tally.held[first][0] - tally.held[second][0] + output;
    tally.points[first] - tally.points[second] + UNIT * prospects
}

/// A player's expected margin over their strongest rival, in a position between two turns.
#[inline(always)]
pub fn margin(weights: &Weights, tally: &Tally, state: &State, odds: &Odds, seat: usize) -> f32 {
    let players = state.rules().player_count();
    let over = |rival: usize, tally: &Tally| {
        let next = crate::bot::mover(state);
        let wait = |seat: usize| (seat + players.max(2) - next) % players.max(2);
        let (order, sign) =
            if wait(seat) < wait(rival) { ([seat, rival], 1.0) } else { ([rival, seat], -1.0) };
        let output = forward(&weights.head, &inputs(tally, order, odds, state.tiles_left()))[0];
        sign * combine(tally, order, output)
    };
    match players {
        // Alone, the player is measured against an idle rival.
        1 => over(1, &Tally { supply: [tally.supply[0], 3.0, 0.0, 0.0, 0.0, 0.0], ..*tally }),
        2 => over(1 - seat, tally),
        // The nearest rival counts most, but every other may yet overtake them.
        _ => {
            let margins =
                (0..players).filter(|&rival| rival != seat).map(|rival| over(rival, tally));
            let (least, sum) =
                margins.fold((f32::MAX, 0.0), |(least, sum), m| (m.min(least), sum + m));
            let doubt = 0.8 * odds.clock[1];
            least * (1.0 - doubt) + sum / (players - 1) as f32 * doubt
        }
    }
}
