//! The Tower: floors, followers on top, captures, and getting prisoners back.

use std::ops::ControlFlow::{self, Continue};

use crate::engine::{Flag, Id16, Pause, Pick, PlacedFigure, Position, ShortList, Size, Step};
use crate::event::Log;
use crate::expansion::{castles, dragon};
use crate::ids::{CellId, Packed, SegmentId};
use crate::player::MAX_PLAYERS;
use crate::rules::CompiledRules;
use crate::{
    Action, Cell, Choice, Event, Figure, Location, Part, Phase, PlayError, Player, Refusal,
    Removal, Spot,
};

/// Each player's floors, by the number of players.
pub(crate) const FLOORS: [u8; MAX_PLAYERS] = [10, 10, 9, 7, 6, 5];
/// No game has more than this between its players.
pub(crate) const MAX_FLOORS: usize = 30;
const RANSOM: u32 = 3;
const CLIMBERS: [Figure; 3] = [Figure::Follower, Figure::Big, Figure::Ringmaster];

#[derive(Clone, Copy)]
pub(crate) struct Towers {
    pub floors_left: [u8; MAX_PLAYERS],
    /// The towers that have floors, and how many. A position that is set up may have twice a
    /// game's floors on the table, and all in hand besides.
    pub built: ShortList<(Id16<CellId>, u8), { 3 * MAX_FLOORS }>,
    /// By who holds them, their owner and their kind.
    pub prisoners: [[[u8; Figure::COUNT]; MAX_PLAYERS]; MAX_PLAYERS],
    /// The tower that has just got a floor, until its capture is decided.
    pub raised: Option<Id16<CellId>>,
    /// While an exchange is due, with whom.
    pub rival: Option<Player>,
}

impl Towers {
    pub fn new(floors: u8) -> Self {
        let built = ShortList::new((Packed::default(), 0));
        let prisoners = Default::default();
        Self { floors_left: [floors; MAX_PLAYERS], built, prisoners, raised: None, rival: None }
    }

    pub fn height(&self, cell: CellId) -> u8 {
        self.built.iter().find(|&(tower, _)| tower == cell.into()).map_or(0, |(_, floors)| floors)
    }

    pub fn set_height(&mut self, cell: CellId, floors: u8) {
        match self.built.items_mut().iter_mut().find(|(tower, _)| *tower == cell.into()) {
            Some((_, height)) => *height = floors,
            None => self.built.insert_sorted((cell.into(), floors), |(tower, _)| tower.get().0),
        }
    }

    fn held(&mut self, holder: Player, owner: Player, figure: Figure) -> Option<&mut u8> {
        Some(&mut self.prisoners[holder.index()].get_mut(owner.index())?[figure as usize])
    }

    /// The kinds of one player's followers that another holds.
    fn kinds_held(
        &self,
        holder: Player,
        owner: Player,
    ) -> impl Iterator<Item = Figure> + Clone + use<> {
        let held = self.prisoners[holder.index()][owner.index()];
        let figures = if held == [0; Figure::COUNT] { &[] } else { Figure::ALL };
        figures.iter().copied().filter(move |&figure| held[figure as usize] > 0)
    }
}

/// The followers that a player holds, each with its owner.
pub(crate) fn prisoners<S: Size>(position: &Position<S>, holder: Player) -> Vec<(Player, Figure)> {
    let mut prisoners = Vec::new();
    let held = position.any_extras().map(|extras| extras.towers.prisoners[holder.index()]);
    for (counts, seat) in held.into_iter().flatten().zip(0..) {
        for (&figure, count) in Figure::ALL.iter().zip(counts) {
            prisoners.extend(std::iter::repeat_n((Player::new(seat), figure), count.into()));
        }
    }
    prisoners
}

// Floors, and followers on top

/// The top of the tower on a cell, if nobody stands on it.
#[inline(always)]
fn free_top<S: Size>(
    position: &Position<S>,
    rules: &CompiledRules,
    cell: CellId,
) -> Option<SegmentId> {
    position.perch(rules, cell, Spot::Tower).filter(|&top| position.tracker.figures(top) == 0)
}

#[inline(always)]
pub(crate) fn for_each_pick<S: Size>(
    position: &Position<S>,
    rules: &CompiledRules,
    visit: &mut impl FnMut(Pick),
) {
    if !position.plays(rules, Part::Towers) {
        return;
    }
    let towers = &position.extras().towers;
    if towers.floors_left[position.ledger.on_turn.index()] > 0 {
        for top in position.extras().tower_tops.iter().map(Packed::get) {
            if position.tracker.figures(top) == 0 {
                visit(Pick::Floor(position.tracker.cell(top)));
            }
        }
    }
    for figure in CLIMBERS.into_iter().filter(|&figure| position.ledger.in_supply(figure)) {
        let cells = towers
            .built
            .iter()
            .map(|(cell, _)| cell.get())
            .filter(|&cell| !dragon::is_on(position, cell));
        cells
            .filter_map(|cell| free_top(position, rules, cell))
            .for_each(|top| visit(Pick::Claim(figure, top)));
    }
}

fn check_free_top<S: Size>(
    position: &Position<S>,
    rules: &CompiledRules,
    cell: Cell,
    choice: Choice,
) -> Result<SegmentId, PlayError> {
    rules.require(Part::Towers)?;
    let id = position.check_tile(cell)?;
    Refusal::NoTower.unless(position.perch(rules, id, Spot::Tower).is_some(), choice)?;
    free_top(position, rules, id).ok_or_else(|| Refusal::TowerTaken.of(choice))
}

pub(crate) fn check_floor<S: Size>(
    position: &Position<S>,
    rules: &CompiledRules,
    cell: Cell,
) -> Result<Pick, PlayError> {
    let top = check_free_top(position, rules, cell, Choice::Floor(cell))?;
    let floors = position.extras().towers.floors_left[position.ledger.on_turn.index()];
    Refusal::NoFloors.unless(floors > 0, Choice::Floor(cell))?;
    Ok(Pick::Floor(position.tracker.cell(top)))
}

/// Whether such a figure can stand on the tower of a cell.
pub(crate) fn check_climber<S: Size>(
    position: &Position<S>,
    rules: &CompiledRules,
    figure: Figure,
    at: Location,
) -> Result<SegmentId, PlayError> {
    let choice = Choice::Mount { figure, at };
    Refusal::NotForFigures.unless(at.spot == Spot::Tower, choice)?;
    let top = check_free_top(position, rules, at.cell, choice)?;
    Refusal::WrongClimber.unless(CLIMBERS.contains(&figure), choice)?;
    let floors = position.extras().towers.height(position.tracker.cell(top));
    Refusal::TowerUnbuilt.unless(floors > 0, choice).map(|()| top)
}

pub(crate) fn check_top<S: Size>(
    position: &Position<S>,
    rules: &CompiledRules,
    figure: Figure,
    at: Location,
) -> Result<Pick, PlayError> {
    let top = check_climber(position, rules, figure, at)?;
    position.check_supply(rules, position.ledger.on_turn, figure)?;
    dragon::check_away(position, position.tracker.cell(top)).map(|()| Pick::Claim(figure, top))
}

pub(crate) fn build_floor<S: Size>(position: &mut Position<S>, cell: CellId, log: &mut impl Log) {
    let player = position.ledger.on_turn;
    let towers = &mut position.extras_mut().towers;
    let floors = towers.height(cell) + 1;
    towers.set_height(cell, floors);
    towers.floors_left[player.index()] -= 1;
    towers.raised = Some(cell.into());
    log.note(|| Event::BuiltFloor { player, cell: position.board.cell(cell), floors });
}

// Captures

/// Whether a figure is in the row or column of the raised tower, no further than it has floors.
fn reach<S: Size>(position: &Position<S>) -> impl Fn(&PlacedFigure<S>) -> bool {
    let towers = &position.extras().towers;
    let tower =
        towers.raised.map(|cell| (position.board.offset(cell.get()), towers.height(cell.get())));
    move |&placed| {
        let (x, y) = position.board.offset(position.cell_of(placed));
        tower.is_some_and(|((tower_x, tower_y), floors)| {
            (x == tower_x || y == tower_y) && (x - tower_x + y - tower_y).abs() <= floors.into()
        })
    }
}

fn is_sheltered<S: Size>(
    position: &Position<S>,
    rules: &CompiledRules,
    placed: PlacedFigure<S>,
) -> bool {
    castles::is_castle(position, position.feature_of(placed))
        || matches!(position.spot(rules, placed.segment()), Spot::Quarter(_))
}

fn prey<S: Size>(
    position: &Position<S>,
    rules: &CompiledRules,
) -> impl Iterator<Item = PlacedFigure<S>> {
    let can_be_taken = move |&placed: &PlacedFigure<S>| {
        placed.figure.is_follower() && !is_sheltered(position, rules, placed)
    };
    let is_in_reach = reach(position);
    position
        .figures
        .items()
        .iter()
        .filter(move |placed| is_in_reach(placed))
        .copied()
        .filter(can_be_taken)
}

#[inline(always)]
pub(crate) fn offer_capture<S: Size>(
    position: &mut Position<S>,
    rules: &CompiledRules,
) -> ControlFlow<Pause> {
    if position.extras().towers.raised.is_some() {
        Pause::ask(Phase::Capture, prey(position, rules).next().map(|_| position.ledger.on_turn))?;
        position.extras_mut().towers.raised = None;
    }
    Continue(())
}

pub(crate) fn captures<S: Size>(
    position: &Position<S>,
    rules: &CompiledRules,
) -> impl Iterator<Item = Action> {
    let pieces = prey(position, rules).map(|placed| position.piece(rules, placed));
    pieces.map(|piece| Action::Capture {
        player: piece.player,
        figure: piece.figure,
        at: piece.location,
    })
}

pub(crate) fn decline_capture<S: Size>(position: &mut Position<S>) -> Option<Step> {
    position.extras_mut().towers.raised = None;
    Some(Step::FirstSheep)
}

/// The player's own follower goes home. Another's is their prisoner, unless its owner holds one of
/// theirs: then both go home.
pub(crate) fn capture<S: Size>(
    position: &mut Position<S>,
    rules: &CompiledRules,
    owner: Player,
    figure: Figure,
    at: Location,
    log: &mut impl Log,
) -> Result<Option<Step>, PlayError> {
    let action = Action::Capture { player: owner, figure, at };
    let placed = PlacedFigure::new(owner, figure, position.check_location(rules, at)?);
    Refusal::NoSuchFollower
        .unless(figure.is_follower() && position.figures.items().contains(&placed), action)?;
    Refusal::OutOfReach.unless(reach(position)(&placed), action)?;
    Refusal::Sheltered.unless(!is_sheltered(position, rules, placed), action)?;
    position.extras_mut().towers.raised = None;
    let player = position.ledger.on_turn;
    if owner == player {
        position.remove_figure(rules, placed, Removal::Tower, log);
        return Ok(Some(Step::FirstSheep));
    }
    log.note(|| Event::Captured { player, piece: position.piece(rules, placed) });
    position.lift(rules, placed, log);
    imprison(position, player, owner, figure);
    let mut kinds = position.extras().towers.kinds_held(owner, player);
    if let Some(own) = kinds.next() {
        release(position, player, owner, figure, log);
        if kinds.next().is_some() {
            position.extras_mut().towers.rival = Some(owner);
            position.pause(Pause { phase: Phase::Exchange, decider: player });
            return Ok(None);
        }
        release(position, owner, player, own, log);
    }
    Ok(Some(Step::FirstSheep))
}

/// Takes a follower out of its owner's supply.
pub(crate) fn imprison<S: Size>(
    position: &mut Position<S>,
    holder: Player,
    owner: Player,
    figure: Figure,
) {
    *position.ledger.supply_mut(owner, figure) -= 1;
    position.extras_mut().towers.prisoners[holder.index()][owner.index()][figure as usize] += 1;
}

/// Returns whether there is such a prisoner.
fn release<S: Size>(
    position: &mut Position<S>,
    holder: Player,
    owner: Player,
    figure: Figure,
    log: &mut impl Log,
) -> bool {
    let towers = &mut position.extras_mut().towers;
    let has_seat = holder.index() < MAX_PLAYERS;
    let Some(held) =
        has_seat.then(|| towers.held(holder, owner, figure)).flatten().filter(|held| **held > 0)
    else {
        return false;
    };
    *held -= 1;
    *position.ledger.supply_mut(owner, figure) += 1;
    log.note(|| Event::Released { player: owner, figure, from: holder });
    true
}

pub(crate) fn exchanges<S: Size>(position: &Position<S>) -> impl Iterator<Item = Figure> {
    let towers = &position.extras().towers;
    towers.rival.into_iter().flat_map(|rival| towers.kinds_held(rival, position.ledger.on_turn))
}

pub(crate) fn exchange<S: Size>(
    position: &mut Position<S>,
    figure: Figure,
    log: &mut impl Log,
) -> Result<Option<Step>, PlayError> {
    let (rival, player) = (position.extras().towers.rival, position.ledger.on_turn);
    let is_back = rival.is_some_and(|rival| release(position, rival, player, figure, log));
    Refusal::NoSuchPrisoner.unless(is_back, Action::Exchange(figure))?;
    position.extras_mut().towers.rival = None;
    Ok(Some(Step::FirstSheep))
}

// Ransoms

pub(crate) fn ransoms<S: Size>(position: &Position<S>) -> impl Iterator<Item = Action> {
    let (towers, player) = (&position.extras().towers, position.ledger.on_turn);
    let held_by = move |from| {
        towers.kinds_held(from, player).map(move |figure| Action::Ransom { figure, from })
    };
    (0..MAX_PLAYERS as u8).map(Player::new).flat_map(held_by)
}

/// With their tile in hand, a player who can afford it may buy back one prisoner a turn.
#[inline(always)]
pub(crate) fn offer_ransom<S: Size>(position: &mut Position<S>, rules: &CompiledRules) {
    let decider = position.ledger.on_turn;
    if position.plays(rules, Part::Towers)
        && position.ledger.scores[decider.index()] >= RANSOM
        && !(position.extras().is(Flag::Ransomed) || position.extras().is(Flag::RansomDeclined))
        && position
            .extras()
            .towers
            .prisoners
            .iter()
            .any(|held| held[decider.index()] != [0; Figure::COUNT])
    {
        position.pause(Pause { phase: Phase::Ransom, decider });
    }
}

pub(crate) fn decline_ransom<S: Size>(position: &mut Position<S>) -> Option<Step> {
    position.extras_mut().set(Flag::RansomDeclined, true);
    position.ledger.phase = Phase::Place;
    None
}

pub(crate) fn pay_ransom<S: Size>(
    position: &mut Position<S>,
    figure: Figure,
    from: Player,
    log: &mut impl Log,
) -> Result<Option<Step>, PlayError> {
    let player = position.ledger.on_turn;
    let is_back = release(position, from, player, figure, log);
    Refusal::NoSuchPrisoner.unless(is_back, Action::Ransom { figure, from })?;
    position.ledger.transfer(player, Some(from), RANSOM);
    log.note(|| Event::Paid { player, to: Some(from), points: RANSOM });
    position.extras_mut().set(Flag::Ransomed, true);
    position.ledger.phase = Phase::Place;
    Ok(None)
}
