//! What a point counts in the solver's whole numbers, so that means over chance come out whole.

use carcassonne::{Mark, Part, State, TileKind};

use super::value::Aim;
use crate::play::{tiles_to_come, waiting, waiting_tiles};

/// The most tiles still to be drawn, or waiting from a bazaar, that the solver takes on.
pub const MAX_TILES: usize = 7;

/// The unit where chance only draws from so few tiles. A draw from `n` divides by at most `n`, so
/// this is the product of the least common multiples of `1..=n` up to [`MAX_TILES`], and a last 60
/// for a win that up to six players share.
const PLAIN_UNIT: i128 = 2 * 6 * 12 * 60 * 60 * 420 * 60;

/// Elsewhere these two keep a sum of values over the outcomes of one draw within 127 bits.
const MAX_UNIT: i128 = 1 << 30;
const MAX_UNSEEN: usize = 64;

const SHEEP_TOKENS: usize = 18;
const ANIMALS: usize = 16;

/// Whether few enough tiles are left for the solver to begin.
pub fn is_within_reach(state: &State) -> bool {
    let left = state.tiles_left();
    state.is_over()
        || (left + waiting_tiles(state) <= MAX_TILES && left + state.buried() <= MAX_UNSEEN)
}

/// With hills, sheep or animals, no unit that fits serves every line of play. This one has the
/// divisors of the nearest draws, and the search stops at a mean that is not whole.
pub fn unit(root: &State, aim: Aim) -> i128 {
    let rules = root.rules();
    let is_plain = ![Part::Hills, Part::Shepherd, Part::BigTop].iter().any(|&part| rules.has(part));
    if is_plain || matches!(aim, Aim::Projection { .. }) {
        return PLAIN_UNIT;
    }
    let unseen = root.tiles_left() + root.buried();
    let mut divisors: Vec<usize> = (root.buried() + 1..=unseen).collect();
    if rules.has(Part::BigTop) {
        let is_circus =
            |kind: &TileKind| rules.tile(*kind).is_some_and(|t| t.has_mark(Mark::Circus));
        let unseen = root.remaining().flat_map(|(kind, copies)| std::iter::repeat_n(kind, copies));
        let placed = (!root.is_between_turns()).then(|| root.last_tile().tile());
        let tiles = unseen.chain(waiting(root)).chain(root.hand()).chain(placed);
        let shows = 1 + tiles.filter(is_circus).count().min(tiles_to_come(root) + 1);
        divisors.extend((1..=ANIMALS.saturating_sub(root.animals_shown().len())).rev().take(shows));
    }
    if rules.has(Part::Shepherd) {
        let flocks: Vec<usize> = rules.players().map(|p| root.holdings(p).sheep.len()).collect();
        let bag = SHEEP_TOKENS - flocks.iter().sum::<usize>();
        // The bag as it is, and once one flock or all have gone home.
        let mut bags: Vec<usize> = flocks.iter().map(|tokens| bag + tokens).collect();
        bags.extend([bag, SHEEP_TOKENS]);
        bags.sort_unstable();
        bags.dedup();
        for turn in 0..=tiles_to_come(root).min(MAX_TILES) {
            let sizes = bags.iter().flat_map(|bag| bag.saturating_sub(turn).max(1)..=*bag);
            divisors.push(sizes.fold(1, least_common_multiple));
        }
    }
    let shares = (1..=rules.player_count()).fold(1, least_common_multiple) as i128;
    divisors.into_iter().fold(shares, |unit, divisor| {
        Some(unit * divisor as i128).filter(|&unit| unit <= MAX_UNIT).unwrap_or(unit)
    })
}

fn least_common_multiple(a: usize, b: usize) -> usize {
    (1..=b).map(|times| a * times).find(|multiple| multiple % b == 0).unwrap_or(a * b)
}
