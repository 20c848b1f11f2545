//! What a figure earns or risks by where it stands, besides its feature: barns, flocks, castles,
//! Carcassonne, the circus and towers. The networks learned on the base game, so these values are
//! fixed guesses, in points.

use carcassonne::{
    Basis, Cell, Feature, FeatureKind, Figure, Mark, Neutral, Part, Piece, Player, Quarter, Rules,
    Side, Spot, State,
};

use super::extras::add_to_supply;
use super::features::EvalFeatures;
use super::term::{Strengths, Tally};
use super::unseen::{Odds, Pattern};

/// The cities that an open field with a barn still gains in a base game's length.
const BARN_GROWTH: f32 = 1.5;
/// The chance that a flock is brought home, if its field can grow.
const FLOCK_SAVED: f32 = 0.9;
/// What the tokens that a shepherd has yet to draw are worth.
const GRAZING: f32 = 1.8;
/// What a castle can expect from features that do not lie beside it yet.
const CASTLE_LATER: f32 = 3.0;
/// The share of a feature's chance to close by which it pays a castle, or a follower in
/// Carcassonne.
const WINDFALL: f32 = 0.6;
/// What is left of a follower's prospects in Carcassonne while the count is in its quarter, and
/// for each other follower of its owner who is ahead of it there.
const BLOCKED: f32 = 0.4;
const QUEUED: f32 = 0.3;
const MEAN_ANIMAL: f32 = 4.25;
/// The chance that a follower who is no farmer is still there when the animal is shown.
const STAYS_FOR_SHOW: f32 = 0.7;
/// The chance that a rival's next floor takes a follower that it can reach.
const CAPTURED: f32 = 0.3;
/// What a follower is worth to have, and for a rival to hold.
const PRISONER: f32 = 6.0;

/// Whether the rules have anything that [`Posts`] values.
pub fn apply(rules: &Rules) -> bool {
    use Part::*;
    let parts = [Barn, Shepherd, Castles, Count, BigTop, Acrobats, Ringmaster, Towers];
    parts.into_iter().any(|part| rules.has(part))
}

/// What bears on the followers of one position.
#[derive(Default)]
pub struct Posts {
    big_top: Option<Cell>,
    /// The towers that can take a floor, each with how far it would then reach.
    towers: Vec<(Cell, u32)>,
    /// Who has a floor left.
    builders: Vec<Player>,
}

impl Posts {
    /// Turns to a position, and adds what its figures can expect.
    pub fn add(&mut self, tally: &mut Tally, state: &State, features: &EvalFeatures, odds: &Odds) {
        self.read(state);
        for (place, piece) in state.pieces().enumerate() {
            let (seat, Piece { figure, location, .. }) = (piece.player.index(), piece);
            let feature = state.feature(location);
            // The chance that a follower which no term speaks for comes home in time to be used.
            let mut returns = 0.0;
            let points = match (feature, location.spot) {
                (Some(field), _) if figure == Figure::Barn => barn(state, &field, features, odds),
                (Some(field), _) if figure == Figure::Shepherd => flock(state, &field, odds),
                (Some(city), Spot::Castle(side)) => {
                    let (chance, points) = castle(state, location.cell, side, features, odds);
                    returns = chance;
                    if city.strength(piece.player) > 0 { points } else { 0.0 }
                }
                (_, Spot::Quarter(quarter)) => {
                    let is_alike = |other: &Piece| {
                        (other.player, other.location) == (piece.player, piece.location)
                    };
                    let ahead = state.pieces().take(place).filter(is_alike).count();
                    let mut share = (0..ahead).fold(1.0, |share, _| share * QUEUED);
                    if state.count_quarter() == Some(quarter) {
                        share *= BLOCKED * odds.time.medium;
                    }
                    returns = if quarter == Quarter::Market { 0.0 } else { 0.6 * share };
                    share * opening(state, quarter, piece, features, odds)
                }
                (_, Spot::Acrobats) => {
                    let troupe = state.pieces().filter(|other| other.location == location).count();
                    returns = 0.15 * troupe as f32;
                    odds.usual(state.rules().points(Basis::Acrobats { count: 1 }, true))
                }
                _ => 0.0,
            };
            tally.points[seat] += points;
            add_to_supply(tally, seat, figure, returns * odds.time.medium, odds);
            if figure.is_follower() && !matches!(location.spot, Spot::Quarter(_)) {
                let end = feature.map(|f| features.join_end(f.kind(), f.id(), odds));
                let held = end.filter(|end| end.strengths.owners().contains(piece.player));
                let promise = held.map_or(points, |end| end.promise);
                tally.points[seat] += self.of_follower(state, piece, promise, odds);
            }
        }
    }

    fn read(&mut self, state: &State) {
        self.big_top = state.neutral(Neutral::BigTop);
        self.towers.clear();
        self.builders.clear();
        if !state.rules().has(Part::Towers) {
            return;
        }
        self.builders.extend(state.playing().iter().filter(|&p| state.holdings(p).floors > 0));
        let built = state.towers();
        for tile in state.tiles().filter(|tile| tile.design.has_mark(Mark::Tower)) {
            let floors = built.iter().find(|(cell, _)| *cell == tile.cell).map_or(0, |(_, n)| *n);
            self.towers.push((tile.cell, u32::from(floors) + 1));
        }
        for piece in state.pieces().filter(|piece| piece.location.spot == Spot::Tower) {
            self.towers.retain(|&(cell, _)| cell != piece.location.cell);
        }
    }

    /// What the circus gives a follower on the table, less what towers may take of its `promise`.
    /// It need not stand there yet.
    pub fn of_follower(&self, state: &State, piece: Piece, promise: f32, odds: &Odds) -> f32 {
        let (cell, spot, mut points) = (piece.location.cell, piece.location.spot, 0.0);
        let offset = |other: Cell| (other.x.abs_diff(cell.x), other.y.abs_diff(cell.y));
        if self.big_top.map(offset).is_some_and(|(x, y)| x <= 1 && y <= 1) {
            let may_leave = spot.is_segment() && spot.kind() != FeatureKind::Field;
            let leaves = if may_leave { (1.0 - STAYS_FOR_SHOW) * odds.time.short } else { 0.0 };
            points += (1.0 - leaves) * MEAN_ANIMAL / odds.point_size;
        }
        if matches!(spot, Spot::Castle(_)) {
            return points;
        }
        if piece.figure == Figure::Ringmaster && spot.is_segment() {
            let around = cell.surroundings().into_iter().chain([cell]);
            let shows = around.filter_map(|cell| state.tile_at(cell)).filter(|tile| {
                tile.design.has_mark(Mark::Circus) || tile.design.has_mark(Mark::Acrobats)
            });
            let basis = Basis::Ringmaster { tiles: shows.count() as u16 };
            points += odds.usual(state.rules().points(basis, true));
        }
        let reaches = |&(tower, reach): &(Cell, u32)| {
            let (x, y) = offset(tower);
            x.min(y) == 0 && x.max(y) <= reach
        };
        if self.builders.iter().any(|&p| p != piece.player) && self.towers.iter().any(reaches) {
            points -= CAPTURED * odds.time.short * (promise + PRISONER * odds.time.medium);
        }
        points
    }
}

fn barn(state: &State, field: &Feature, features: &EvalFeatures, odds: &Odds) -> f32 {
    let end = features.join_end(FeatureKind::Field, field.id(), odds);
    let cities = (odds.usual(field.worth()) + end.promise - end.worth) / odds.farm_rate.max(0.1);
    let openness = field.open_edges() as f32 / (field.open_edges() + 6) as f32;
    let each = odds.usual(state.rules().points(Basis::Barn { cities: 1 }, true));
    each * (cities + BARN_GROWTH * openness * odds.time.long)
}

/// A flock pays only if its field is added to before the end.
fn flock(state: &State, field: &Feature, odds: &Odds) -> f32 {
    let is_there = |piece: &Piece| {
        piece.figure == Figure::Shepherd && state.feature(piece.location) == Some(*field)
    };
    let tokens = state.pieces().filter(is_there).flat_map(|p| state.holdings(p.player).sheep);
    let basis = Basis::Flock { sheep: tokens.map(u16::from).sum() };
    let gaps = field.open_sides().map(|(cell, side)| state.neighbours(cell.neighbour(side)));
    let fitting = gaps.fold(0, |tiles, gap| tiles | odds.fitting(Pattern::of(gap))).count_ones();
    let sheep = odds.usual(state.rules().points(basis, true));
    let soon = (3.0 * odds.next(fitting)).min(1.0);
    odds.ever(fitting) * (FLOCK_SAVED * sheep * odds.time.short + GRAZING * soon * odds.time.medium)
}

/// The chance that the castle with a cap on this side scores, and the points that it can expect.
fn castle(
    state: &State,
    cell: Cell,
    side: Side,
    features: &EvalFeatures,
    odds: &Odds,
) -> (f32, f32) {
    let across = |other: &&Side| **other != side && **other != side.opposite();
    let row =
        |own: Cell| Side::ALL.iter().filter(across).map(move |&s| own.neighbour(s)).chain([own]);
    let (mut chance, mut points) = (0.5 * odds.time.medium, CASTLE_LATER * odds.time.medium);
    for feature in row(cell).chain(row(cell.neighbour(side))).flat_map(|c| state.features_on(c)) {
        let site = features.site(feature.id()).map(|place| &features.sites[place]);
        if let Some(site) = site.filter(|site| !site.is_complete()) {
            let closes = WINDFALL * site.outlook.close;
            (chance, points) = (chance.max(closes), points.max(closes * (site.full_worth + 2.0)));
        }
    }
    (chance, points)
}

/// The most that a follower can expect from one feature that its quarter leads to.
fn opening(
    state: &State,
    quarter: Quarter,
    piece: Piece,
    features: &EvalFeatures,
    odds: &Odds,
) -> f32 {
    let (seat, kind) = (piece.player.index(), quarter.leads_to());
    let swing = |held: Strengths| {
        held.with(seat, piece.figure.strength().max(1)).share(seat) - held.share(seat)
    };
    if kind == FeatureKind::Field {
        let ends = features
            .farms
            .iter()
            .filter(|farm| !farm.has_barn)
            .map(|farm| features.join_end(kind, farm.id, odds));
        let best = ends.map(|end| swing(end.strengths) * end.promise).fold(0.0, f32::max);
        // Until the end, the count can come.
        return best * (1.0 - 0.5 * odds.time.medium);
    }
    let opens_at_end = f32::from(u8::from(state.rules().options().all_quarters_open));
    let sites = features.sites.iter().filter(|site| site.kind == kind && !site.is_complete());
    let gains = sites.map(|site| {
        let in_play = WINDFALL * site.outlook.close * site.full_worth;
        swing(site.strengths) * in_play.max(opens_at_end * site.worth)
    });
    gains.fold(0.0, f32::max)
}
