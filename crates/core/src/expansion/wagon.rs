//! The wagon of Abbey & Mayor: a follower that may move on when it has gone home.

use std::ops::ControlFlow::{self, Continue};

use crate::engine::{Id16, LaidTile, Pause, PlacedFigure, Position, Size, Step};
use crate::event::Log;
use crate::expansion::dragon;
use crate::ids::{CellId, SegmentId};
use crate::player::MAX_PLAYERS;
use crate::rules::CompiledRules;
use crate::tile::{MIDDLE, SegmentMask};
use crate::{Action, Figure, Location, Mark, Part, Phase, PlayError, Player, Refusal, Side};

/// By seat, the segments on which the wagons stood that may move on, in the order of their moves.
#[derive(Clone, Copy, Default)]
pub(crate) struct Wagons([[Option<Id16<SegmentId>>; 2]; MAX_PLAYERS]);

impl Wagons {
    pub fn of(&self, player: Player) -> impl Iterator<Item = SegmentId> + use<> {
        self.0[player.index()].into_iter().flatten().map(|from| from.get())
    }

    fn drop_first(&mut self, player: Player) {
        let waiting = &mut self.0[player.index()];
        *waiting = [waiting[1], None];
    }
}

/// Lets a wagon move on from a segment. Of a player's two, the one whose location sorts first does
/// so first.
#[inline(never)]
pub(crate) fn wait<S: Size>(
    position: &mut Position<S>,
    rules: &CompiledRules,
    player: Player,
    from: SegmentId,
) {
    let waiting = match position.extras().wagons.of(player).next() {
        None => [Some(from), None],
        Some(other) if position.location(rules, other) <= position.location(rules, from) => {
            [Some(other), Some(from)]
        }
        Some(other) => [Some(from), Some(other)],
    };
    position.extras_mut().wagons.0[player.index()] = waiting.map(|id| id.map(Into::into));
}

/// Remembers where the wagons on a feature stood, which is about to be cleared.
#[inline(always)]
pub(crate) fn note_going_home<S: Size>(
    position: &mut Position<S>,
    rules: &CompiledRules,
    root: SegmentId,
) {
    if position.plays(rules, Part::Wagon) {
        for index in 0..position.figures.len() {
            let placed = position.figures.get(index);
            if placed.figure == Figure::Wagon && position.feature_of(placed) == root {
                wait(position, rules, placed.player, placed.segment());
            }
        }
    }
}

/// The segments of a tile that one of them leads to. Roads that end on it meet each other and its
/// monastery. One that ends alone leads into the monastery, or else the cities.
fn links(tile: LaidTile, index: usize) -> SegmentMask {
    let face = tile.face;
    let ends = |&road: &usize| face.segments[road].sides().count() == 1;
    let roads = face
        .roads
        .indices()
        .filter(ends)
        .fold(SegmentMask::NONE, |all, i| all | SegmentMask::only(i));
    let is_gate = roads.len() == 1 && face.monasteries.is_empty();
    let buildings = face.monasteries | face.cities.keep_if(is_gate);
    if roads.contains(index) { roads | buildings } else { roads.keep_if(buildings.contains(index)) }
}

/// Every segment within reach of where a wagon stood, perhaps more than once.
fn for_each_in_reach<S: Size>(
    position: &Position<S>,
    rules: &CompiledRules,
    from: SegmentId,
    mut visit: impl FnMut(SegmentId),
) {
    if !rules.settings.wagon_connected {
        for cell in position.board.filled_block(position.tracker.cell(from)) {
            let tile = position.tile_on(rules, cell);
            tile.ids(!SegmentMask::NONE).take(tile.face.count.into()).for_each(&mut visit);
        }
        return;
    }
    let is_abbey = |cell: CellId| position.shows(rules, cell, Mark::Abbey);
    for member in position.tracker.members(position.tracker.root(from)) {
        let cell = position.tracker.cell(member);
        let tile = position.tile_on(rules, cell);
        tile.ids(links(tile, tile.index(member))).for_each(&mut visit);
        // An abbey leads to the roads and cities that end at it, and they to it.
        for &side in Side::ALL {
            let beside = position.board.neighbour(cell, side);
            let middle = |side: Side| 4 * side.index() + MIDDLE;
            if position.board.is_filled(beside) {
                let other = position.tile_on(rules, beside);
                let ends_there = tile.face.on_port[middle(side)].contains(tile.index(member));
                let abbey = other.face.monasteries.keep_if(ends_there && is_abbey(beside));
                other
                    .ids(
                        abbey | other.face.on_port[middle(side.opposite())].keep_if(is_abbey(cell)),
                    )
                    .for_each(&mut visit);
            }
        }
    }
}

/// An unfinished road, city or monastery that holds no figure.
fn is_open<S: Size>(position: &Position<S>, rules: &CompiledRules, segment: SegmentId) -> bool {
    let (root, tile) =
        (position.tracker.root(segment), position.tile_on(rules, position.tracker.cell(segment)));
    (tile.face.roads | tile.face.cities | tile.face.monasteries).contains(tile.index(segment))
        && position.tracker.figures(root) == 0
        && !position.is_complete(rules, root)
}

fn for_each_goal<S: Size>(
    position: &Position<S>,
    rules: &CompiledRules,
    player: Player,
    mut visit: impl FnMut(SegmentId),
) {
    let is_home = position.ledger.supply[Figure::Wagon as usize][player.index()] > 0;
    if let Some(from) = position.extras().wagons.of(player).next().filter(|_| is_home) {
        for_each_in_reach(position, rules, from, |segment| {
            if is_open(position, rules, segment)
                && !dragon::is_on(position, position.tracker.cell(segment))
            {
                visit(segment);
            }
        });
    }
}

/// The owners decide in playing order.
#[inline(always)]
pub(crate) fn offer<S: Size>(
    position: &mut Position<S>,
    rules: &CompiledRules,
) -> ControlFlow<Pause> {
    if position.plays(rules, Part::Wagon)
        && position.extras().wagons.0.iter().any(|own| own[0].is_some())
    {
        for player in position.ledger.in_order(position.ledger.on_turn) {
            while position.extras().wagons.of(player).next().is_some() {
                let mut can_move = false;
                for_each_goal(position, rules, player, |_| can_move = true);
                Pause::ask(Phase::Wagon, can_move.then_some(player))?;
                position.extras_mut().wagons.drop_first(player);
            }
        }
        position.extras_mut().wagons = Wagons::default();
    }
    Continue(())
}

pub(crate) fn answers<S: Size>(
    position: &Position<S>,
    rules: &CompiledRules,
    player: Player,
    visit: &mut impl FnMut(Action),
) {
    for_each_goal(position, rules, player, |goal| {
        visit(Action::Wagon(position.location(rules, goal)))
    });
}

pub(crate) fn stay_home<S: Size>(position: &mut Position<S>) -> Option<Step> {
    let player = position.ledger.decider;
    position.extras_mut().wagons.drop_first(player);
    Some(Step::Wagons)
}

pub(crate) fn move_on<S: Size>(
    position: &mut Position<S>,
    rules: &CompiledRules,
    at: Location,
    log: &mut impl Log,
) -> Result<Option<Step>, PlayError> {
    let (goal, player) = (position.check_location(rules, at)?, position.ledger.decider);
    Refusal::WagonNeedsOpenFeature.unless(is_open(position, rules, goal), Action::Wagon(at))?;
    dragon::check_away(position, position.tracker.cell(goal))?;
    let mut is_in_reach = false;
    for_each_goal(position, rules, player, |segment| is_in_reach |= segment == goal);
    Refusal::WagonTooFar.unless(is_in_reach, Action::Wagon(at))?;
    position.put(rules, PlacedFigure::new(player, Figure::Wagon, goal), log);
    Ok(stay_home(position))
}
