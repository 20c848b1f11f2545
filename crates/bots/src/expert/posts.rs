//! Figures that earn by other means than a majority: builders, pigs, barns and shepherds, and the
//! followers in castles, in Carcassonne, in a pyramid or on a tower.

use carcassonne::{Basis, Cell, Feature, FeatureKind, Figure, Piece, Quarter, Side, Spot, State};

use super::features::{EvalFeatures, Place};
use super::net::UNIT;
use super::term::{Strengths, Stretch, Subject, Term, flag};
use super::unseen::{Odds, Pattern, squash};

/// Each kind of post has so many inputs of its own. The first says that it is this kind.
const WIDTH: usize = 5;

#[derive(Clone, Copy)]
enum Kind {
    Builder,
    Pig,
    Barn,
    Shepherd,
    Castle,
    Quarter,
    /// A pyramid or a tower.
    Perch,
}

const KINDS: usize = Kind::Perch as usize + 1;

pub struct Post {
    pub term: Term,
    /// What it would pay if the game ended now.
    pub points: f32,
}

/// `None` for a figure that holds a feature in the ordinary way.
pub fn read(state: &State, piece: Piece, features: &EvalFeatures, odds: &Odds) -> Option<Post> {
    let (Piece { player, figure, location, .. }, mut points) = (piece, 0.0);
    let (feature, rules) = (state.feature(location), state.rules());
    let place = feature.and_then(|feature| features.place(feature.id()));
    let (kind, own) = match (feature.zip(place), location.spot) {
        (Some((feature, Place::Site(site))), _) if figure == Figure::Builder => {
            let (site, is_road) = (&features.sites[site], feature.kind() == FeatureKind::Road);
            let grows = site.outlook.grow_next;
            (Kind::Builder, [flag(is_road), grows, site.soon(), grows - site.outlook.close_next])
        }
        (Some((_, Place::Farm(farm))), _) if !figure.is_follower() => {
            let farm = &features.farms[farm];
            let (cities, open) = (f32::from(farm.cities) / 3.0, farm.open.expected() / 3.0);
            let gaps = squash(farm.gaps.count());
            if figure == Figure::Pig {
                let owns = flag(farm.strengths.owners().contains(player));
                (Kind::Pig, [owns, cities, open, gaps])
            } else if figure == Figure::Barn {
                points = odds.usual(rules.points(Basis::Barn { cities: farm.cities }, true));
                (Kind::Barn, [cities, open, gaps, gaps * odds.time.long])
            } else {
                (Kind::Shepherd, flock(state, &feature?, odds))
            }
        }
        (_, Spot::Castle(side)) => (Kind::Castle, castle(state, location.cell, side, features)),
        (_, Spot::Quarter(quarter)) => {
            (Kind::Quarter, lodger(state, piece, quarter, features, odds))
        }
        (_, Spot::Acrobats) => {
            points = odds.usual(rules.points(Basis::Acrobats { count: 1 }, true));
            let troupe = state.pieces().filter(|other| other.location == location).count();
            (Kind::Perch, [1.0, flag(troupe >= 2), flag(troupe >= 3), 0.0])
        }
        (_, Spot::Tower) => (Kind::Perch, [0.0, 0.0, 0.0, 1.0]),
        _ => return None,
    };
    let mut inputs = [[0.0; WIDTH]; KINDS];
    inputs[kind as usize] = [1.0, own[0], own[1], own[2], own[3]];
    let inputs: [f32; WIDTH * KINDS] = std::array::from_fn(|input| inputs.as_flattened()[input]);
    Some(Post {
        term: Term::new(Subject::Post, player.into(), inputs, Stretch::NONE, odds),
        points,
    })
}

/// A flock pays only if its field is added to before the end.
fn flock(state: &State, field: &Feature, odds: &Odds) -> [f32; 4] {
    let is_there = |piece: &Piece| {
        piece.figure == Figure::Shepherd && state.feature(piece.location) == Some(*field)
    };
    let shepherds = state.pieces().filter(is_there);
    let tokens = shepherds.clone().flat_map(|piece| state.holdings(piece.player).sheep);
    let basis = Basis::Flock { sheep: tokens.map(u16::from).sum() };
    let gaps = field.open_sides().map(|(cell, side)| state.neighbours(cell.neighbour(side)));
    let fitting = gaps.fold(0, |tiles, gap| tiles | odds.fitting(Pattern::of(gap))).count_ones();
    let sheep = odds.usual(state.rules().points(basis, true)) / UNIT;
    [
        sheep * odds.ever(fitting),
        odds.ever(fitting),
        odds.next(fitting),
        flag(shepherds.count() > 1),
    ]
}

/// What the features around the castle with a cap on this side may pay it.
fn castle(state: &State, cell: Cell, side: Side, features: &EvalFeatures) -> [f32; 4] {
    let across = |other: &&Side| **other != side && **other != side.opposite();
    let row =
        |own: Cell| Side::ALL.iter().filter(across).map(move |&s| own.neighbour(s)).chain([own]);
    let fief = row(cell).chain(row(cell.neighbour(side)));
    let (mut soonest, mut best, mut best_soon) = (0.0_f32, 0.0_f32, 0.0_f32);
    for feature in fief.clone().flat_map(|cell| state.features_on(cell)) {
        let site = features.site(feature.id()).map(|place| &features.sites[place]);
        if let Some(site) = site.filter(|site| !site.is_complete()) {
            let worth = site.full_worth / UNIT;
            soonest = soonest.max(site.soon());
            (best, best_soon) =
                (best.max(worth * site.chance()), best_soon.max(worth * site.soon()));
        }
    }
    let empty = fief.filter(|&cell| state.tile_at(cell).is_none()).count();
    [soonest, best, best_soon, empty as f32 / 4.0]
}

/// A follower in Carcassonne: whether it waits for the end, whether the count is there, how many
/// of its owner's are ahead of it, and the most that it can expect from one feature.
fn lodger(
    state: &State,
    piece: Piece,
    quarter: Quarter,
    features: &EvalFeatures,
    odds: &Odds,
) -> [f32; 4] {
    let (seat, kind) = (piece.player.index(), quarter.leads_to());
    let swing = |held: Strengths| {
        held.with(seat, piece.figure.strength().max(1)).share(seat) - held.share(seat)
    };
    let best = if kind == FeatureKind::Field {
        let farms = features.farms.iter().filter(|farm| !farm.has_barn);
        farms.map(|farm| swing(farm.strengths) * farm.promise(odds)).fold(0.0, f32::max)
    } else {
        let at_end = flag(state.rules().options().all_quarters_open);
        let sites = features.sites.iter().filter(|site| site.kind == kind && !site.is_complete());
        let gains = sites.map(|site| {
            let chance = site.chance();
            swing(site.strengths)
                * (chance * site.full_worth + (1.0 - chance) * at_end * site.worth)
        });
        gains.fold(0.0, f32::max)
    };
    let is_alike = |other: &Piece| (other.player, other.location) == (piece.player, piece.location);
    let others = state.pieces().filter(is_alike).count().saturating_sub(1);
    let is_blocked = state.count_quarter() == Some(quarter);
    [flag(kind == FeatureKind::Field), flag(is_blocked), 2.0 * squash(others as u32), best / UNIT]
}
