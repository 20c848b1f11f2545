//! From the summed terms to the margin that a player can expect at the end, and how sure it is.

use carcassonne::{Phase, State};

use super::forecast::Forecast;
use super::net::{CHANNELS, Channels, POINTS, UNIT, forward};
use super::term::{Tally, flag};
use super::unseen::{CONTEXT, Odds};
use super::weights::Weights;
use crate::play::{SEATS, contenders, mover, rivals};

/// The head's inputs begin with the three [`summed_terms`].
pub const SUMMED_INPUTS: usize = 3 * CHANNELS;
const PLAYER_INPUTS: usize = 8;
pub const HEAD_INPUTS: usize = SUMMED_INPUTS + 2 * PLAYER_INPUTS + CONTEXT + 1;
/// The head's output that says by what share the lead is less sure than usual.
pub const SPREAD: usize = 1;
/// The standard deviation that a turn usually adds to a lead, in points.
const USUAL_SPREAD: f32 = 2.2;
/// The supply of the rival that a lone player is measured against.
const IDLE_SUPPLY: f32 = 3.0;

/// One player's lead over another at the end, in points of the usual table.
#[derive(Clone, Copy)]
pub struct Lead {
    pub mean: f32,
    /// The standard deviation.
    pub spread: f32,
}

/// The terms of `first`, of `second` and of nobody.
#[inline(always)]
pub fn summed_terms(tally: &Tally, [first, second]: [usize; 2]) -> [Channels; 3] {
    [tally.held[first], tally.held[second], tally.free]
}

/// The order of play from a position between two turns. Those who have left have no place in it.
#[derive(Clone, Copy)]
pub struct Seating {
    /// By seat.
    places: [u8; SEATS],
    /// The place of whoever moves next.
    next: usize,
    players: usize,
    is_second_turn: bool,
}

impl Seating {
    #[inline(always)]
    pub fn of(state: &State) -> Self {
        let (mut places, playing) = (std::array::from_fn(|seat| seat as u8), state.playing().len());
        if (2..state.rules().player_count()).contains(&playing) {
            contenders(state).zip(0..).for_each(|(seat, place)| places[seat] = place);
        }
        // A bazaar begins while the turn is still that of the player who has just moved.
        let next = usize::from(places[mover(state)]) + usize::from(state.phase() == Phase::Bazaar);
        let players = if playing >= 2 { playing } else { state.rules().player_count().max(2) };
        Self { places, next: next % players, players, is_second_turn: state.is_second_turn() }
    }

    /// As if the next player had just moved.
    #[inline(always)]
    pub fn passed(self) -> Self {
        Self { next: (self.next + 1) % self.players, is_second_turn: false, ..self }
    }

    /// The turns before a player's next one.
    #[inline(always)]
    fn wait(self, seat: usize) -> usize {
        let place = usize::from(self.places[seat]);
        if place >= self.next { place - self.next } else { place + self.players - self.next }
    }

    /// Two seats in the order in which they move next.
    #[inline(always)]
    pub fn in_order(self, [a, b]: [usize; 2]) -> [usize; 2] {
        if self.wait(a) < self.wait(b) { [a, b] } else { [b, a] }
    }
}

/// The head's inputs for two players who are [`Seating::in_order`].
#[inline(always)]
pub fn inputs(
    tally: &Tally,
    order: [usize; 2],
    seating: Seating,
    odds: &Odds,
) -> [f32; HEAD_INPUTS] {
    let mut inputs = [0.0; HEAD_INPUTS];
    let (summed, rest) = inputs.split_at_mut(SUMMED_INPUTS);
    let (players, game) = rest.split_at_mut(2 * PLAYER_INPUTS);
    summed.copy_from_slice(summed_terms(tally, order).as_flattened());
    let in_last_round = (odds.to_play as u32 % seating.players as u32) as usize;
    for (part, seat) in players.chunks_exact_mut(PLAYER_INPUTS).zip(order) {
        let (supply, wait) = (tally.supply[seat].min(9.0), seating.wait(seat));
        part.copy_from_slice(&[
            flag(supply >= 1.0),
            flag(supply >= 2.0),
            flag(supply >= 3.0),
            supply / 4.0,
            supply * odds.time.long / 4.0,
            wait as f32 / 2.0,
            // Whether the tiles that are left over give them one more turn.
            flag(wait < in_last_round),
            flag(wait >= odds.to_play),
        ]);
    }
    game[..CONTEXT].copy_from_slice(&odds.context);
    game[CONTEXT] = flag(seating.is_second_turn);
    inputs
}

/// The spread of a lead with so many tiles to play, if nothing is unusual.
#[inline(always)]
pub fn usual_spread(to_play: usize) -> f32 {
    USUAL_SPREAD * (to_play as f32 + 0.25).sqrt()
}

/// The lead of `first` over `second`, given the head's output.
#[inline(always)]
pub fn combine(
    tally: &Tally,
    [first, second]: [usize; 2],
    output: &Channels,
    to_play: usize,
) -> Lead {
    let prospects = tally.held[first][POINTS] - tally.held[second][POINTS] + output[POINTS];
    Lead {
        mean: tally.points[first] - tally.points[second] + UNIT * prospects,
        spread: usual_spread(to_play) * (1.0 + output[SPREAD]).max(0.2),
    }
}

/// The lead of the first of a pair over the second.
#[inline(always)]
pub fn lead(
    weights: &Weights,
    tally: &Tally,
    pair: [usize; 2],
    seating: Seating,
    odds: &Odds,
) -> Lead {
    let order = seating.in_order(pair);
    let output = forward(&weights.head, &inputs(tally, order, seating, odds));
    let lead = combine(tally, order, &output, odds.to_play);
    if order == pair { lead } else { Lead { mean: -lead.mean, ..lead } }
}

/// By what factor the leads among more than two players are less sure than usual.
///
/// The best of several rivals does better the more their scores scatter. With each position's own
/// spread, a move would so gain margin by merely looking calm, which wins no games. Positions that
/// are compared therefore share this factor.
pub fn crowd_spread(weights: &Weights, tally: &Tally, state: &State, odds: &Odds) -> f32 {
    let (seat, seating) = (mover(state), Seating::of(state));
    let count = rivals(state, seat).count();
    let spread = |rival| lead(weights, tally, [seat, rival], seating, odds).spread;
    rivals(state, seat).map(spread).sum::<f32>() / count as f32 / usual_spread(odds.to_play)
}

/// What a player can expect against all their rivals.
#[inline(always)]
pub fn forecast(
    weights: &Weights,
    crowd_spread: Option<f32>,
    tally: &Tally,
    state: &State,
    seating: Seating,
    odds: &Odds,
    seat: usize,
) -> Forecast {
    let (mut leads, mut count) = ([Lead { mean: 0.0, spread: 0.0 }; SEATS], 0);
    for rival in rivals(state, seat) {
        leads[count] = lead(weights, tally, [seat, rival], seating, odds);
        count += 1;
    }
    if count == 0 {
        // Alone, the player is measured against an idle rival.
        let (idle, mut tally) = ((seat + 1) % seating.players, *tally);
        tally.held[idle] = [0.0; CHANNELS];
        (tally.points[idle], tally.supply[idle]) = (0.0, IDLE_SUPPLY);
        (leads[0], count) = (lead(weights, &tally, [seat, idle], seating, odds), 1);
    }
    let spread = crowd_spread.map_or(leads[0].spread, |factor| factor * usual_spread(odds.to_play));
    Forecast::of_leads(&leads[..count], spread, odds.rules.point_size)
}

#[cfg(test)]
mod tests {
    use carcassonne::{Game, Rules, TileKind};

    use crate::expert::Evaluator;

    #[test]
    fn only_in_a_duel_has_each_move_a_spread_of_its_own() {
        let differ = |players| {
            let game = Game::with_draws(Rules::official(players).unwrap(), [TileKind::K]).unwrap();
            let mut evaluator = Evaluator::shipped(&game);
            evaluator.moves(&game).windows(2).any(|pair| pair[0].width != pair[1].width)
        };
        assert_eq!([2, 3, 4].map(differ), [true, false, false]);
    }
}
