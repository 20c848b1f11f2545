//! The Count of Carcassonne. Followers wait in the City's four quarters, and leave them for
//! features that are about to be scored.

use std::ops::ControlFlow::{self, Continue};

use crate::engine::{Flag, Pause, PlacedFigure, Position, Size, Step};
use crate::event::Log;
use crate::expansion::{barn, dragon};
use crate::ids::{CellId, SegmentId};
use crate::player::MAX_PLAYERS;
use crate::rules::CompiledRules;
use crate::{
    Action, Cell, Event, Figure, Location, Part, Phase, PlayError, Player, PlayerSet, Quarter,
    Refusal, ScoreKind, TileKind,
};

/// The tile that lies at (0, 0). The quarters are its perches.
pub(crate) const CENTRE: TileKind = TileKind::spelled("CO07");

/// The City's other tiles, each beside an earlier one, and any spring. They are numbered row by row.
pub(crate) fn layout(spring: Option<TileKind>) -> Vec<(TileKind, Cell)> {
    let tile = |n: i32| {
        (TileKind::spelled(&format!("CO{n:02}")), Cell::new((n - 1) % 4 - 2, (n - 1) / 4 - 1))
    };
    let city = [3, 2, 1, 4, 5, 6, 8, 9, 10, 11, 12].map(tile);
    city.into_iter().chain(spring.map(|spring| (spring, Cell::new(2, -1)))).collect()
}

/// Where the count starts.
pub(crate) const FIRST_QUARTER: Quarter = Quarter::Castle;

/// The cell with the quarters. A position that was set up may not have it.
pub(crate) fn centre<S: Size>(position: &Position<S>) -> Option<CellId> {
    Some(position.tracker.cell(position.any_extras()?.quarters?.get()))
}

#[inline(always)]
fn perch<S: Size>(position: &Position<S>, quarter: Quarter) -> Option<SegmentId> {
    Some(position.extras().quarters?.plus(quarter as u8).get())
}

/// A quarter takes the followers that can stand where it leads.
pub(crate) fn takes(rules: &CompiledRules, quarter: Quarter, figure: Figure) -> bool {
    match figure {
        Figure::Follower | Figure::Big | Figure::Ringmaster => true,
        Figure::Mayor => quarter == Quarter::Castle,
        Figure::Wagon => quarter != Quarter::Market,
        Figure::Abbot => quarter == Quarter::Cathedral && rules.settings.abbot_enters,
        Figure::Builder | Figure::Pig | Figure::Barn | Figure::Shepherd => false,
    }
}

// Entering

/// What each player has scored for features, if that matters.
#[inline(always)]
pub(crate) fn feature_points<S: Size>(
    position: &Position<S>,
    rules: &CompiledRules,
) -> Option<[u32; MAX_PLAYERS]> {
    position.plays(rules, Part::Count).then(|| sums(position))
}

#[inline(always)]
fn sums<S: Size>(position: &Position<S>) -> [u32; MAX_PLAYERS] {
    use ScoreKind::{Castle, City, Field, Garden, Monastery, Road};
    let points = &position.ledger.points;
    std::array::from_fn(|seat| {
        [City, Road, Monastery, Garden, Field, Castle]
            .iter()
            .map(|&kind| points[seat].of(kind))
            .sum()
    })
}

/// A player may enter if their turn's scoring gave others points for a feature, and them none.
#[inline(always)]
pub(crate) fn note_entry<S: Size>(position: &mut Position<S>, before: Option<[u32; MAX_PLAYERS]>) {
    if let Some(before) = before {
        let (after, seat) = (sums(position), position.ledger.on_turn.index());
        position.extras_mut().set(Flag::MayEnter, after != before && after[seat] == before[seat]);
    }
}

#[inline(always)]
pub(crate) fn offer_entry<S: Size>(
    position: &mut Position<S>,
    rules: &CompiledRules,
) -> ControlFlow<Pause> {
    let may_enter =
        position.extras_mut().take(Flag::MayEnter) && entries(position, rules).next().is_some();
    Pause::ask(Phase::Enter, may_enter.then_some(position.ledger.on_turn))
}

pub(crate) fn entries<S: Size>(
    position: &Position<S>,
    rules: &CompiledRules,
) -> impl Iterator<Item = Action> {
    let figures = if centre(position).is_some() { Figure::ALL } else { &[] };
    figures.iter().filter(|&&figure| position.ledger.in_supply(figure)).flat_map(move |&figure| {
        let quarters = Quarter::ALL.iter().filter(move |&&quarter| takes(rules, quarter, figure));
        quarters.map(move |&quarter| Action::Enter { figure, quarter })
    })
}

pub(crate) fn enter<S: Size>(
    position: &mut Position<S>,
    rules: &CompiledRules,
    figure: Figure,
    quarter: Quarter,
    log: &mut impl Log,
) -> Result<Option<Step>, PlayError> {
    let player = position.ledger.on_turn;
    position.check_supply(rules, player, figure)?;
    let perch = perch(position, quarter).filter(|_| takes(rules, quarter, figure));
    let perch = perch.ok_or_else(|| Refusal::WrongQuarter.of(Action::Enter { figure, quarter }))?;
    position.put(rules, PlacedFigure::new(player, figure, perch), log);
    position.ledger.phase = Phase::Count;
    Ok(None)
}

pub(crate) fn count_moves<S: Size>(position: &Position<S>) -> impl Iterator<Item = Action> {
    let others = Quarter::ALL.iter().filter(|&&quarter| quarter != position.extras().count);
    others.map(|&quarter| Action::MoveCount(quarter))
}

pub(crate) fn move_count<S: Size>(
    position: &mut Position<S>,
    quarter: Quarter,
    log: &mut impl Log,
) -> Result<Option<Step>, PlayError> {
    Refusal::CountInQuarter
        .unless(quarter != position.extras().count, Action::MoveCount(quarter))?;
    position.extras_mut().count = quarter;
    log.note(|| Event::MovedCount { player: position.ledger.on_turn, quarter });
    Ok(Some(Step::SecondTurn))
}

// Leaving

pub(crate) fn is_closing<S: Size>(position: &Position<S>) -> bool {
    // The turn of a last abbey is scored like any other.
    position.extras().is(Flag::Closing) && !position.extras().is_unscored
}

/// The features that a quarter leads to now, perhaps with repeats. At the end those are all fields,
/// and under `all_quarters_open` whatever else is unfinished.
fn for_each_goal<S: Size>(
    position: &Position<S>,
    rules: &CompiledRules,
    quarter: Quarter,
    visit: impl FnMut(SegmentId),
) {
    let is_of_kind = |&root: &SegmentId| position.segment(rules, root).kind() == quarter.leads_to();
    if is_closing(position) {
        let settings = &rules.settings;
        let is_open =
            if quarter == Quarter::Market { settings.farmers } else { settings.all_quarters_open };
        if is_open {
            let is_unfinished = |&root: &SegmentId| !position.is_complete(rules, root);
            position.roots(rules).filter(is_of_kind).filter(is_unfinished).for_each(visit);
        }
    } else if quarter == Quarter::Market {
        barn::fields_due(position).map(|(root, _)| root).for_each(visit);
    } else if quarter == Quarter::Cathedral {
        position.surrounded_roots(rules).filter(is_of_kind).for_each(visit);
    } else {
        position.completed_roots(rules).filter(is_of_kind).for_each(visit);
    }
}

/// For each quarter without the count, a bit for each kind of a player's followers in it.
fn waiting<S: Size>(
    position: &Position<S>,
    player: Player,
) -> impl Iterator<Item = (Quarter, u64)> {
    let open = Quarter::ALL.iter().filter(|&&quarter| quarter != position.extras().count);
    open.filter_map(move |&quarter| {
        let perch =
            perch(position, quarter).filter(|&perch| position.tracker.figures(perch) > 0)?;
        let own = position.figures_on(perch).filter(|placed| placed.player == player);
        Some((quarter, own.fold(0, |kinds, placed| kinds | 1 << placed.figure as u64)))
            .filter(|&(_, kinds)| kinds != 0)
    })
}

/// Every segment of such a feature is an answer, occupied or not.
fn for_each_move<S: Size>(
    position: &Position<S>,
    rules: &CompiledRules,
    player: Player,
    mut visit: impl FnMut(Figure, SegmentId),
) {
    for (quarter, kinds) in waiting(position, player) {
        for_each_goal(position, rules, quarter, |root| {
            for segment in position
                .tracker
                .members(root)
                .filter(|&id| !dragon::is_on(position, position.tracker.cell(id)))
            {
                crate::bits::ones(kinds).for_each(|kind| visit(Figure::ALL[kind], segment));
            }
        });
    }
}

pub(crate) fn for_each_exit<S: Size>(
    position: &Position<S>,
    rules: &CompiledRules,
    player: Player,
    visit: &mut impl FnMut(Action),
) {
    for_each_move(position, rules, player, |figure, id| {
        visit(Action::Exit { figure, at: position.location(rules, id) })
    });
}

/// Asks the first player after one who has not declined, and has a move.
#[inline(never)]
fn offer_after<S: Size>(
    position: &mut Position<S>,
    rules: &CompiledRules,
    last: Player,
) -> ControlFlow<Pause> {
    let has_move = |&player: &Player| {
        let mut found = false;
        for_each_move(position, rules, player, |_, _| found = true);
        found
    };
    let players = position.ledger.in_order(position.ledger.player_after(last));
    Pause::ask(
        Phase::Exit,
        players.filter(|&player| !position.extras().asked.contains(player)).find(has_move),
    )?;
    position.extras_mut().asked = PlayerSet::default();
    Continue(())
}

/// Before scoring, from the next player on, each moves as many as they like.
#[inline(always)]
pub(crate) fn offer_exits<S: Size>(
    position: &mut Position<S>,
    rules: &CompiledRules,
) -> ControlFlow<Pause> {
    let is_waiting =
        |quarter| perch(position, quarter).is_some_and(|id| position.tracker.figures(id) > 0);
    if position.plays(rules, Part::Count) && Quarter::ALL.iter().copied().any(is_waiting) {
        offer_after(position, rules, position.ledger.on_turn)?;
    }
    position.extras_mut().asked = PlayerSet::default();
    Continue(())
}

/// At the end the players take turns to move one each.
pub(crate) fn offer_market<S: Size>(
    position: &mut Position<S>,
    rules: &CompiledRules,
) -> ControlFlow<Pause> {
    offer_after(position, rules, position.ledger.decider)
}

fn next_step<S: Size>(position: &Position<S>) -> Option<Step> {
    Some(if is_closing(position) { Step::Market } else { Step::Exits })
}

pub(crate) fn decline_exit<S: Size>(position: &mut Position<S>) -> Option<Step> {
    let player = position.ledger.decider;
    position.extras_mut().asked.insert(player);
    next_step(position)
}

pub(crate) fn exit<S: Size>(
    position: &mut Position<S>,
    rules: &CompiledRules,
    figure: Figure,
    at: Location,
    log: &mut impl Log,
) -> Result<Option<Step>, PlayError> {
    let (action, player) = (Action::Exit { figure, at }, position.ledger.decider);
    let goal = position.check_location(rules, at)?;
    let leads_there =
        |quarter: &&Quarter| at.spot.is_segment() && quarter.leads_to() == at.spot.kind();
    let &quarter =
        Quarter::ALL.iter().find(leads_there).ok_or_else(|| Refusal::NotInQuarter.of(action))?;
    let follower = perch(position, quarter).map(|perch| PlacedFigure::new(player, figure, perch));
    let follower = follower.filter(|follower| position.figures.items().contains(follower));
    let follower = follower.ok_or_else(|| Refusal::NotInQuarter.of(action))?;
    Refusal::CountInQuarter.unless(quarter != position.extras().count, action)?;
    dragon::check_away(position, position.tracker.cell(goal))?;
    let mut is_due = false;
    for_each_goal(position, rules, quarter, |root| is_due |= root == position.tracker.root(goal));
    Refusal::NotBeingScored.unless(is_due, action)?;
    log.note(|| Event::Returned(position.piece(rules, follower)));
    position.lift(rules, follower, log);
    position.put(rules, PlacedFigure::new(player, figure, goal), log);
    Ok(next_step(position))
}
