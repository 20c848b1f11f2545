//! Under the Big Top: the big top and its animals, acrobats, and the ringmaster.

use std::ops::ControlFlow::{self, Continue};

use crate::engine::{Flag, Id16, Pause, Payee, Pick, PlacedFigure, Position, Size, Step};
use crate::event::Log;
use crate::expansion::dragon;
use crate::ids::{CellId, SegmentId};
use crate::player::MAX_PLAYERS;
use crate::rules::CompiledRules;
use crate::{
    Action, Basis, Cell, Choice, Event, Figure, Location, Mark, Neutral, Occasion, Part, Phase,
    PlayError, Refusal, Spot,
};

pub(crate) const ACROBAT_POINTS: u32 = 5;
/// For each tile with a circus or acrobats around the ringmaster.
pub(crate) const RINGMASTER_POINTS: u32 = 2;
const PYRAMID: usize = 3;
/// The animals, by what each is worth.
const ANIMALS: [u8; 8] = [0, 1, 0, 4, 5, 3, 2, 1];

#[derive(Clone, Copy, Default)]
pub(crate) struct Circus {
    pub big_top: Option<Id16<CellId>>,
    /// The animals that are used up, counted likewise.
    shown: [u8; ANIMALS.len()],
}

impl Circus {
    fn left(&self, animal: u8) -> u8 {
        ANIMALS.get(usize::from(animal)).map_or(0, |all| all - self.shown[usize::from(animal)])
    }

    /// Uses up an animal, and returns whether there was one. After the last, all come back.
    pub fn show(&mut self, animal: u8) -> bool {
        let is_left = self.left(animal) > 0;
        if is_left {
            self.shown[usize::from(animal)] += 1;
            self.shown = if self.shown == ANIMALS { Default::default() } else { self.shown };
        }
        is_left
    }

    pub fn shown(&self) -> impl Iterator<Item = u8> + use<> {
        self.shown
            .into_iter()
            .zip(0..)
            .flat_map(|(count, animal)| std::iter::repeat_n(animal, count.into()))
    }
}

// The big top

/// The first circus takes the big top. With each later one it is scored, and then moves.
#[inline(always)]
pub(crate) fn visit_circus<S: Size>(
    position: &mut Position<S>,
    rules: &CompiledRules,
    log: &mut impl Log,
) -> ControlFlow<Pause> {
    if position.plays(rules, Part::BigTop) && position.newest_shows(rules, Mark::Circus) {
        ask_for_animal(position)?;
        move_big_top(position, log);
    }
    Continue(())
}

pub(crate) fn ask_for_animal<S: Size>(position: &Position<S>) -> ControlFlow<Pause> {
    Pause::ask(Phase::Animal, position.extras().circus.big_top.map(|_| position.ledger.on_turn))
}

fn move_big_top<S: Size>(position: &mut Position<S>, log: &mut impl Log) {
    let (player, cell) = (position.ledger.on_turn, position.newest_cell());
    position.extras_mut().circus.big_top = Some(cell.into());
    log.note(|| Event::NeutralMoved {
        player,
        neutral: Neutral::BigTop,
        to: position.board.cell(cell),
    });
}

pub(crate) fn weigh_animals<S: Size>(position: &Position<S>, weigh: &mut dyn FnMut(Action, usize)) {
    let circus = &position.extras().circus;
    let left = (0..ANIMALS.len() as u8)
        .filter(|&animal| circus.big_top.is_some() && circus.left(animal) > 0);
    left.for_each(|animal| weigh(Action::Animal(animal), circus.left(animal).into()));
}

/// Every follower on the big top's tile or around it earns what the animal is worth, and stays.
pub(crate) fn show_animal<S: Size>(
    position: &mut Position<S>,
    rules: &CompiledRules,
    animal: u8,
    log: &mut impl Log,
) -> Result<Option<Step>, PlayError> {
    Refusal::NoSuchToken
        .unless(position.extras_mut().circus.show(animal), Action::Animal(animal))?;
    log.note(|| Event::ShowedAnimal { player: position.ledger.on_turn, animal });
    let is_last = position.extras().is(Flag::Closing);
    let occasion = if is_last { Occasion::Final } else { Occasion::InPlay };
    position.pay_all(rules, occasion, log, |position, give| {
        let big_top = position.extras().circus.big_top;
        let is_near = |&placed: &PlacedFigure<S>| {
            big_top.is_some_and(|cell| position.board.touch(cell.get(), position.cell_of(placed)))
        };
        let audience = position.figures.iter().filter(is_near);
        pay_followers(rules, audience, |followers| Basis::BigTop { animal, followers }, give);
    });
    if is_last {
        return Ok(Some(Step::End));
    }
    move_big_top(position, log);
    Ok(Some(Step::Entry))
}

/// Pays each player by how many followers they have among some figures.
fn pay_followers<S: Size>(
    rules: &CompiledRules,
    figures: impl Iterator<Item = PlacedFigure<S>>,
    basis: impl Fn(u16) -> Basis,
    give: &mut dyn Payee,
) {
    let mut followers = [(0, None); MAX_PLAYERS];
    for placed in figures.filter(|placed| placed.figure.is_follower()) {
        let (count, first) = &mut followers[placed.player.index()];
        (*count, *first) = (*count + 1, first.or(Some(placed.segment())));
    }
    for (player, (count, first)) in
        rules.settings.seats().zip(followers).filter(|(_, own)| own.0 > 0)
    {
        give(player.into(), basis(count), first);
    }
}

// Acrobats

/// The acrobats' space on a cell. A bridge takes it away.
#[inline(always)]
fn space<S: Size>(
    position: &Position<S>,
    rules: &CompiledRules,
    cell: CellId,
) -> Option<SegmentId> {
    position
        .perch(rules, cell, Spot::Acrobats)
        .filter(|_| position.tile_on(rules, cell).face.bridge.is_none())
}

pub(crate) fn has_acrobats<S: Size>(
    position: &Position<S>,
    rules: &CompiledRules,
    cell: CellId,
) -> bool {
    space(position, rules, cell).is_some_and(|space| position.tracker.figures(space) > 0)
}

/// An acrobat goes on the newest tile or one around it, and through a portal on any.
#[inline(always)]
fn is_in_reach<S: Size>(position: &Position<S>, rules: &CompiledRules, cell: CellId) -> bool {
    position.board.touch(cell, position.newest_cell()) || dragon::is_portal_open(position, rules)
}

#[inline(always)]
pub(crate) fn for_each_pick<S: Size>(
    position: &Position<S>,
    rules: &CompiledRules,
    visit: &mut impl FnMut(Pick),
) {
    if !position.plays(rules, Part::Acrobats) {
        return;
    }
    let has_follower = position.ledger.in_supply(Figure::Follower);
    for perch in position.extras().acrobat_spaces.iter().map(|id| id.get()) {
        let cell = position.tracker.cell(perch);
        if position.tracker.figures(perch) == PYRAMID {
            visit(Pick::Pyramid(perch));
        } else if has_follower
            && is_in_reach(position, rules, cell)
            && !dragon::is_on(position, cell)
            && space(position, rules, cell).is_some()
        {
            visit(Pick::Claim(Figure::Follower, perch));
        }
    }
}

fn check_space<S: Size>(
    position: &Position<S>,
    rules: &CompiledRules,
    cell: Cell,
    choice: Choice,
) -> Result<SegmentId, PlayError> {
    rules.require(Part::Acrobats)?;
    space(position, rules, position.check_tile(cell)?)
        .ok_or_else(|| Refusal::NoAcrobatsSpace.of(choice))
}

/// Whether such a figure can join the acrobats of a cell.
pub(crate) fn check_room<S: Size>(
    position: &Position<S>,
    rules: &CompiledRules,
    figure: Figure,
    cell: Cell,
    choice: Choice,
) -> Result<SegmentId, PlayError> {
    let space = check_space(position, rules, cell, choice)?;
    Refusal::WrongAcrobat.unless(figure == Figure::Follower, choice)?;
    Refusal::PyramidFull.unless(position.tracker.figures(space) < PYRAMID, choice).map(|()| space)
}

pub(crate) fn check_acrobat<S: Size>(
    position: &Position<S>,
    rules: &CompiledRules,
    figure: Figure,
    at: Location,
    choice: Choice,
) -> Result<Pick, PlayError> {
    let space = check_room(position, rules, figure, at.cell, choice)?;
    let cell = position.tracker.cell(space);
    Refusal::AcrobatsTooFar.unless(is_in_reach(position, rules, cell), choice)?;
    position.check_supply(rules, position.ledger.on_turn, figure)?;
    dragon::check_away(position, cell).map(|()| Pick::Claim(figure, space))
}

pub(crate) fn check_pyramid<S: Size>(
    position: &Position<S>,
    rules: &CompiledRules,
    cell: Cell,
) -> Result<Pick, PlayError> {
    let space = check_space(position, rules, cell, Choice::Pyramid(cell))?;
    Refusal::PyramidUnfinished
        .unless(position.tracker.figures(space) == PYRAMID, Choice::Pyramid(cell))?;
    Ok(Pick::Pyramid(space))
}

fn pay_acrobats<S: Size>(
    position: &Position<S>,
    rules: &CompiledRules,
    space: SegmentId,
    give: &mut dyn Payee,
) {
    pay_followers(rules, position.figures_on(space), |count| Basis::Acrobats { count }, give);
}

pub(crate) fn score_pyramid<S: Size>(
    position: &mut Position<S>,
    rules: &CompiledRules,
    space: SegmentId,
    log: &mut impl Log,
) {
    position.pay_all(rules, Occasion::InPlay, log, |position, give| {
        pay_acrobats(position, rules, space, give)
    });
    position.pay_bonuses_and_return(rules, space, Occasion::InPlay, log);
}

// The ringmaster

fn pay_ringmaster<S: Size>(
    position: &Position<S>,
    rules: &CompiledRules,
    placed: PlacedFigure<S>,
    give: &mut dyn Payee,
) {
    let counts = |&cell: &CellId| {
        position.shows(rules, cell, Mark::Circus) || position.shows(rules, cell, Mark::Acrobats)
    };
    if placed.figure == Figure::Ringmaster && position.is_scored_at_end(rules, placed) {
        let tiles =
            position.board.filled_block(position.cell_of(placed)).filter(counts).count() as u16;
        if tiles > 0 {
            give(placed.player.into(), Basis::Ringmaster { tiles }, Some(placed.segment()));
        }
    }
}

/// When his feature is scored, with or without the majority.
#[inline(always)]
pub(crate) fn pay_ringmasters<S: Size>(
    position: &mut Position<S>,
    rules: &CompiledRules,
    root: SegmentId,
    occasion: Occasion,
    log: &mut impl Log,
) {
    if position.plays(rules, Part::Ringmaster)
        && position.figures_on(root).any(|placed| placed.figure == Figure::Ringmaster)
    {
        position.pay_all(rules, occasion, log, |position, give| {
            position
                .figures_on(root)
                .for_each(|placed| pay_ringmaster(position, rules, placed, give));
        });
    }
}

/// At the end every acrobat scores, and so does every ringmaster on a feature.
pub(crate) fn pay_at_end<S: Size>(
    position: &Position<S>,
    rules: &CompiledRules,
    give: &mut dyn Payee,
) {
    let spaces = position.extras().acrobat_spaces.iter().map(|id| id.get());
    for space in spaces.filter(|&space| position.tracker.figures(space) > 0) {
        pay_acrobats(position, rules, space, give);
    }
    if rules.has(Part::Ringmaster) {
        position.figures.iter().for_each(|placed| pay_ringmaster(position, rules, placed, give));
    }
}
