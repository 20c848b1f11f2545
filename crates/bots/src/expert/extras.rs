//! The figures and goods of the expansions. The networks learned on the base game, so these
//! values are fixed guesses, in points.

use carcassonne::{Basis, FeatureKind, Figure, Goods, Part, State};

use super::term::Tally;
use super::unseen::Odds;
use crate::play::{SEATS, contenders, rivals};
use crate::unknown;

/// What a figure is worth in supply beyond any follower that it stands in for, early in the game.
#[inline(always)]
fn reserve(figure: Figure, odds: &Odds) -> f32 {
    odds.time.medium
        * match figure {
            Figure::Big => 1.0,
            Figure::Abbot => 2.0,
            Figure::Builder => 2.0,
            Figure::Pig => 3.0 * odds.time.long,
            Figure::Mayor => 1.0,
            Figure::Ringmaster => 1.5,
            Figure::Shepherd => 2.0,
            Figure::Barn => 6.0 + 9.0 * odds.time.long,
            Figure::Follower | Figure::Wagon => 0.0,
            _ => unknown(figure),
        }
}

/// How much of a follower in supply a figure is.
#[inline(always)]
fn versatility(figure: Figure) -> f32 {
    match figure {
        Figure::Follower | Figure::Big | Figure::Ringmaster => 1.0,
        // A little less, so that it goes first where either would do.
        Figure::Wagon => 0.8,
        Figure::Mayor => 0.3,
        Figure::Builder | Figure::Pig | Figure::Abbot | Figure::Barn | Figure::Shepherd => 0.0,
        _ => unknown(figure),
    }
}

/// Counts so many of a figure, or a part of one, as in a player's supply.
#[inline(always)]
pub fn add_to_supply(tally: &mut Tally, seat: usize, figure: Figure, count: f32, odds: &Odds) {
    tally.points[seat] += count * reserve(figure, odds);
    tally.supply[seat] += count * versatility(figure);
}

/// Whether the rules have anything that [`add`] values.
pub fn apply(state: &State) -> bool {
    let is_extra = |&figure| figure != Figure::Follower && state.rules().figure_count(figure) > 0;
    state.rules().has(Part::Goods) || Figure::ALL.iter().any(is_extra)
}

pub fn add(tally: &mut Tally, state: &State, odds: &Odds) {
    // The tally has the ordinary followers already.
    for &figure in Figure::ALL.iter().filter(|&&figure| figure != Figure::Follower) {
        for (seat, &count) in state.supply_of(figure).iter().enumerate() {
            add_to_supply(tally, seat, figure, count.into(), odds);
        }
    }
    if state.rules().has(Part::Builder) {
        for builder in state.pieces().filter(|piece| piece.figure == Figure::Builder) {
            let Some(site) = state.feature(builder.location) else { continue };
            let fits = |(cell, side): (carcassonne::Cell, _)| {
                odds.fitting(super::unseen::Pattern::of(state.neighbours(cell.neighbour(side))))
            };
            let tiles = site.open_sides().fold(0, |tiles, edge| tiles | fits(edge)).count_ones();
            // What the second turns that it may still earn are worth.
            let second_turns = if site.kind() == FeatureKind::Road { 7.0 } else { 6.0 };
            tally.points[builder.player.index()] +=
                second_turns * odds.next(tiles) * odds.time.short + odds.ever(tiles);
        }
    }
    if state.rules().has(Part::Goods) {
        Goods::ALL.iter().for_each(|&goods| add_goods(&mut tally.points, state, goods, odds));
    }
}

/// A lead in tokens counts for more of the majority's points the less time there is to undo it.
fn add_goods(points: &mut [f32; SEATS], state: &State, goods: Goods, odds: &Odds) {
    let prize = odds.usual(state.rules().points(Basis::Goods { goods, tokens: 1 }, false));
    let tokens = state.goods(goods);
    for seat in contenders(state) {
        let best_rival = rivals(state, seat).map(|rival| tokens[rival]).max().unwrap_or(0);
        let lead = f32::from(tokens[seat]) - f32::from(best_rival);
        points[seat] += prize / 2.0 * lead / (lead.abs() + 0.1 + 2.5 * odds.time.long);
    }
}
