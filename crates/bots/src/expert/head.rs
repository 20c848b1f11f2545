//! From the summed terms to the margin that a player can expect at the end.

use carcassonne::{Phase, State};

use super::net::{CHANNELS, Channels, HEAD_INPUTS, POINTS, UNIT, Weights, forward};
use super::term::{Tally, flag};
use super::unseen::{Odds, TimeLeft};
use crate::play::{SEATS, contenders, mover, rivals};

/// The head's inputs begin with the three [`summed_terms`].
pub const SUMMED_INPUTS: usize = 3 * CHANNELS;
/// The supply of the rival that a lone player is measured against.
const IDLE_SUPPLY: f32 = 3.0;

/// The terms of `first`, of `second` and of nobody.
#[inline(always)]
pub fn summed_terms(tally: &Tally, [first, second]: [usize; 2]) -> [Channels; 3] {
    [tally.held[first], tally.held[second], tally.free]
}

/// The head's inputs for two players, of whom `first` moves before `second`.
#[inline(always)]
pub fn inputs(
    tally: &Tally,
    [first, second]: [usize; 2],
    odds: &Odds,
    state: &State,
) -> [f32; HEAD_INPUTS] {
    let mut inputs = [0.0; HEAD_INPUTS];
    inputs[..SUMMED_INPUTS].copy_from_slice(summed_terms(tally, [first, second]).as_flattened());
    let TimeLeft { long, medium, short } = odds.time;
    for (part, seat) in inputs[SUMMED_INPUTS..].chunks_exact_mut(6).zip([first, second]) {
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
    // Between two it matters who has the last tile, and among more how many they are.
    let seating = match contenders(state).count() {
        ..=2 => flag((state.tiles_left() + odds.waiting) % 2 == 1),
        players => (players - 3) as f32 / 2.0,
    };
    inputs[HEAD_INPUTS - 4..].copy_from_slice(&[long, medium, short, seating]);
    inputs
}

/// The margin of `first` over `second`, given the head's output.
#[inline(always)]
pub fn combine(tally: &Tally, [first, second]: [usize; 2], output: f32) -> f32 {
    let prospects = tally.held[first][POINTS] - tally.held[second][POINTS] + output;
    tally.points[first] - tally.points[second] + UNIT * prospects
}

/// Two seats in the order in which they move next.
#[inline(always)]
pub fn in_order(state: &State, [a, b]: [usize; 2]) -> [usize; 2] {
    let players = state.rules().player_count().max(2);
    // A bazaar begins while the turn is still that of the player who has just moved.
    let next = mover(state) + usize::from(state.phase() == Phase::Bazaar);
    let wait = |seat: usize| (seat + players - next) % players;
    if wait(a) < wait(b) { [a, b] } else { [b, a] }
}

/// One player's expected margin over another, in a position between two turns.
#[inline(always)]
pub fn lead(weights: &Weights, tally: &Tally, state: &State, odds: &Odds, pair: [usize; 2]) -> f32 {
    let order = in_order(state, pair);
    let lead =
        combine(tally, order, forward(&weights.head, &inputs(tally, order, odds, state))[POINTS]);
    odds.point_size * if order == pair { lead } else { -lead }
}

/// A player's expected margin over their strongest rival.
#[inline(always)]
pub fn margin(weights: &Weights, tally: &Tally, state: &State, odds: &Odds, seat: usize) -> f32 {
    let over = |rival: usize, tally: &Tally| lead(weights, tally, state, odds, [seat, rival]);
    let rivals = rivals(state, seat);
    match (rivals.clone().count(), rivals.clone().next()) {
        // Alone, the player is measured against an idle rival.
        (_, None) => {
            let (idle, mut tally) = ((seat + 1) % SEATS, *tally);
            tally.held[idle] = [0.0; CHANNELS];
            (tally.points[idle], tally.supply[idle]) = (0.0, IDLE_SUPPLY);
            over(idle, &tally)
        }
        (1, Some(rival)) => over(rival, tally),
        // Until near the end, any of the others may turn out to be the one to beat.
        (count, Some(_)) => {
            let margins = rivals.map(|rival| over(rival, tally));
            let (least, sum) =
                margins.fold((f32::MAX, 0.0), |(least, sum), m| (m.min(least), sum + m));
            let doubt = (2.0 * odds.time.medium).min(0.9);
            least * (1.0 - doubt) + sum / count as f32 * doubt
        }
    }
}
