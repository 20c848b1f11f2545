//! Castles. A city of two caps is not scored, and its follower waits to take the worth of the next
//! thing that is completed beside it.

use std::ops::ControlFlow::{self, Continue};

use crate::engine::{Award, Pause, Position, Size, Step};
use crate::event::Log;
use crate::expansion::{dragon, sheep};
use crate::ids::{CellId, SegmentId};
use crate::rules::CompiledRules;
use crate::tile::SegmentMask;
use crate::{
    Action, Basis, Event, Figure, Location, Occasion, Part, Phase, PlayError, Player, PlayerSet,
    Refusal, Removal,
};

/// No game has more between its players.
pub(crate) const MOST: usize = 12;
/// A position that is set up may have twice that on the table, and all in hand besides.
pub(crate) const ROOM: usize = 3 * MOST;

/// For each castle, what it is about to score.
pub(crate) type Worths = [Option<u32>; ROOM];

#[inline(always)]
pub(crate) fn is_castle<S: Size>(position: &Position<S>, root: SegmentId) -> bool {
    position.any_extras().is_some_and(|extras| extras.castles.items().contains(&root.into()))
}

/// Whether half of a castle lies on a tile.
pub(crate) fn stands_on<S: Size>(position: &Position<S>, cell: CellId) -> bool {
    let castles = position.any_extras().map_or(&[][..], |extras| extras.castles.items());
    let mut caps = castles.iter().flat_map(|root| position.tracker.members(root.get()));
    caps.any(|cap| position.tracker.cell(cap) == cell)
}

/// Whether a city is complete, and no more than two caps.
pub(crate) fn has_shape<S: Size>(
    position: &Position<S>,
    rules: &CompiledRules,
    root: SegmentId,
) -> bool {
    let mut caps = position
        .tracker
        .members(root)
        .take(3)
        .map(|id| position.segment(rules, id).can_be_castle());
    position.tracker.open_ports(root) == 0
        && [caps.next(), caps.next(), caps.next()] == [Some(true), Some(true), None]
}

/// The caps of the newest tile of which a player can make a castle: theirs is the one follower.
fn candidates<S: Size>(
    position: &Position<S>,
    rules: &CompiledRules,
    player: Player,
) -> impl Iterator<Item = SegmentId> {
    let tile = position.newest_tile(rules);
    let has_one = position.extras().castles_left[player.index()] > 0;
    tile.ids((position.ledger.just_completed & tile.face.cities).keep_if(has_one)).filter(
        move |&cap| {
            let root = position.tracker.root(cap);
            let mut owners = position
                .figures_on(root)
                .filter(|placed| placed.figure.is_follower())
                .map(|placed| placed.player);
            has_shape(position, rules, root)
                && [owners.next(), owners.next()] == [Some(player), None]
        },
    )
}

/// The owners decide in playing order.
#[inline(always)]
pub(crate) fn offer<S: Size>(
    position: &mut Position<S>,
    rules: &CompiledRules,
) -> ControlFlow<Pause> {
    if position.plays(rules, Part::Castles) && !position.ledger.just_completed.is_empty() {
        let can_build = |&player: &Player| {
            !position.extras().asked.contains(player)
                && candidates(position, rules, player).next().is_some()
        };
        Pause::ask(
            Phase::Castle,
            position.ledger.in_order(position.ledger.on_turn).find(can_build),
        )?;
    }
    position.extras_mut().asked = PlayerSet::default();
    Continue(())
}

pub(crate) fn answers<S: Size>(
    position: &Position<S>,
    rules: &CompiledRules,
    player: Player,
) -> impl Iterator<Item = Action> {
    candidates(position, rules, player).map(|cap| Action::Castle(position.location(rules, cap)))
}

/// Takes a city out of this turn's scoring, if it is in it, and makes it a castle.
pub(crate) fn fortify<S: Size>(position: &mut Position<S>, rules: &CompiledRules, root: SegmentId) {
    let tile = position.newest_tile(rules);
    let is_its_cap = |&index: &usize| position.tracker.root(tile.id(index)) == root;
    if let Some(index) = position.ledger.just_completed.indices().find(is_its_cap) {
        position.ledger.just_completed = position.ledger.just_completed & !SegmentMask::only(index);
        position.completed_cities.push(root.into());
    }
    position.extras_mut().castles.push(root.into());
}

pub(crate) fn build<S: Size>(
    position: &mut Position<S>,
    rules: &CompiledRules,
    at: Location,
    log: &mut impl Log,
) -> Result<Option<Step>, PlayError> {
    let (root, player) =
        (position.tracker.root(position.check_location(rules, at)?), position.ledger.decider);
    let cap = candidates(position, rules, player).find(|&cap| position.tracker.root(cap) == root);
    let cap = cap.ok_or_else(|| Refusal::NoCastleCity.of(Action::Castle(at)))?;
    log.note(|| Event::BuiltCastle { player, location: position.location(rules, cap) });
    let builder = position.figures_on(root).find(|placed| !placed.figure.is_follower());
    if let Some(builder) = builder {
        position.remove_figure(rules, builder, Removal::Alone, log);
    }
    fortify(position, rules, root);
    position.extras_mut().castles_left[player.index()] -= 1;
    Ok(Some(Step::Castles))
}

/// Whether a feature lies on one of a castle's two cells, or the two on each long side: those that
/// touch both.
fn is_beside<S: Size>(position: &Position<S>, castle: SegmentId, root: SegmentId) -> bool {
    let cells = |root| position.tracker.members(root).map(|id| position.tracker.cell(id));
    cells(root).any(|cell: CellId| cells(castle).all(|own| position.board.touch(own, cell)))
}

/// Whether any castle holds a figure.
#[inline(always)]
pub(crate) fn any_held<S: Size>(position: &Position<S>) -> bool {
    position.extras().castles.iter().any(|id| position.tracker.figures(id.get()) > 0)
}

/// What the newest tile makes each castle score. One that it has just built waits.
#[inline(never)]
pub(crate) fn worths<S: Size>(position: &Position<S>, rules: &CompiledRules) -> Worths {
    let is_waiting = |&(_, castle): &(usize, SegmentId)| {
        position.tracker.figures(castle) > 0
            && position
                .tracker
                .members(castle)
                .all(|id| position.tracker.cell(id) != position.newest_cell())
    };
    let castles =
        position.extras().castles.iter().map(|id| id.get()).enumerate().filter(is_waiting);
    let mut worths = [None; ROOM];
    let offer = |worths: &mut Worths, root, worth: Option<u32>| {
        let mut has_risen = false;
        for (index, castle) in castles.clone() {
            if worth > worths[index] && is_beside(position, castle, root) {
                (worths[index], has_risen) = (worth, true);
            }
        }
        has_risen
    };
    for root in position.completed_roots(rules).chain(position.surrounded_roots(rules)) {
        let lines = position
            .measure(rules, root)
            .into_iter()
            .chain(sheep::vineyards(position, rules, root));
        offer(&mut worths, root, Some(lines.map(|basis| rules.settings.points(basis, true)).sum()));
    }
    // A castle that scores is such a feature in its turn.
    let mut pass_on = |(index, castle)| {
        let worth: Option<u32> = worths[index];
        worth.is_some() && offer(&mut worths, castle, worth)
    };
    while castles.clone().any(&mut pass_on) {}
    worths
}

/// A mayor has no weight in a castle, and gets nothing.
#[inline(never)]
pub(crate) fn score<S: Size>(
    position: &mut Position<S>,
    rules: &CompiledRules,
    worths: &Worths,
    log: &mut impl Log,
) {
    for (index, points) in worths[..position.extras().castles.len()]
        .iter()
        .enumerate()
        .filter_map(|(index, &worth)| Some((index, worth?)))
    {
        let root = position.extras().castles.get(index).get();
        let holders = position.figures_on(root).filter(|placed| placed.figure != Figure::Mayor);
        let owners: PlayerSet = holders.map(|placed| placed.player).collect();
        if !owners.is_empty() {
            position.pay(
                rules,
                Award::new(
                    rules,
                    owners,
                    Basis::Castle { points },
                    Occasion::Completed,
                    Some(root),
                ),
                log,
            );
        }
        dragon::pay_fairy_bonus(position, rules, root, Occasion::Completed, log);
        position.return_figures(rules, root, log);
    }
}
