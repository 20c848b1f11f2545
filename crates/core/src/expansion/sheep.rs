//! Hills & Sheep: hills, vineyards, and the shepherd with his flock.

use std::ops::ControlFlow::{self, Continue};

use crate::engine::{Award, LaidTile, Pause, PlacedFigure, Position, Size, Step};
use crate::event::Log;
use crate::expansion::dragon;
use crate::ids::SegmentId;
use crate::player::MAX_PLAYERS;
use crate::rules::CompiledRules;
use crate::tile::SegmentMask;
use crate::{
    Action, Basis, Event, FeatureKind, Figure, Mark, Occasion, Part, Phase, PlayError, Player,
    PlayerSet, Refusal, Removal,
};

/// For each vineyard around a completed monastery.
pub(crate) const VINEYARD_POINTS: u32 = 3;
/// The tokens, by the sheep on each. Those with none are the wolves.
const BAG: [u8; 5] = [2, 4, 5, 5, 2];

/// By seat, the tokens that lie with a shepherd, counted as in the bag.
#[derive(Clone, Copy, Default)]
pub(crate) struct Tokens(pub [[u8; BAG.len()]; MAX_PLAYERS]);

impl Tokens {
    pub fn in_bag(&self, sheep: u8) -> u8 {
        let out = || self.0.iter().map(|held| held[usize::from(sheep)]).sum::<u8>();
        BAG.get(usize::from(sheep)).map_or(0, |all| all - out())
    }

    /// The sheep on each of a player's tokens.
    pub fn of(&self, player: Player) -> impl Iterator<Item = u8> + use<> {
        let counts = self.0[player.index()].into_iter().zip(0..);
        counts.flat_map(|(count, sheep)| std::iter::repeat_n(sheep, count.into()))
    }
}

// Hills and vineyards

#[inline(always)]
pub(crate) fn bury_under_hill<S: Size>(
    position: &mut Position<S>,
    rules: &CompiledRules,
    log: &mut impl Log,
) {
    if position.plays(rules, Part::Hills)
        && position.newest_shows(rules, Mark::Hill)
        && position.ledger.left > 0
    {
        position.ledger.left -= 1;
        position.ledger.buried += 1;
        log.note(|| Event::Buried { player: position.ledger.on_turn });
    }
}

/// Who has a follower on a hill among some figures.
pub(crate) fn on_hills<S: Size>(
    position: &Position<S>,
    rules: &CompiledRules,
    figures: impl Iterator<Item = PlacedFigure<S>>,
) -> PlayerSet {
    let counts = |placed: &PlacedFigure<S>| {
        position.plays(rules, Part::Hills)
            && placed.figure.is_follower()
            && position.shows(rules, position.cell_of(*placed), Mark::Hill)
    };
    figures.filter(counts).map(|placed| placed.player).collect()
}

/// Of those who share a majority, only those on hills score, if there are any.
pub(crate) fn favour(majority: PlayerSet, on_hills: PlayerSet) -> PlayerSet {
    Some(PlayerSet(majority.0 & on_hills.0))
        .filter(|players| !players.is_empty())
        .unwrap_or(majority)
}

#[inline(always)]
pub(crate) fn break_tie<S: Size>(
    position: &Position<S>,
    rules: &CompiledRules,
    majority: PlayerSet,
    figures: impl Iterator<Item = PlacedFigure<S>>,
) -> PlayerSet {
    if position.plays(rules, Part::Hills) && majority.len() > 1 {
        favour(majority, on_hills(position, rules, figures))
    } else {
        majority
    }
}

/// What vineyards would add to a feature when it is completed. Only a monastery has any.
#[inline(always)]
pub(crate) fn vineyards<S: Size>(
    position: &Position<S>,
    rules: &CompiledRules,
    root: SegmentId,
) -> Option<Basis> {
    if !position.plays(rules, Part::Vineyards)
        || position.segment(rules, root).kind() != FeatureKind::Monastery
    {
        return None;
    }
    let own = position.tracker.cell(root);
    let cells = position.board.filled_block(own).filter(|&cell| cell != own);
    let count = cells.filter(|&cell| position.shows(rules, cell, Mark::Vineyard)).count() as u16;
    (count > 0).then_some(Basis::Vineyards { count })
}

#[inline(always)]
pub(crate) fn pay_vineyards<S: Size>(
    position: &mut Position<S>,
    rules: &CompiledRules,
    root: SegmentId,
    owners: PlayerSet,
    occasion: Occasion,
    log: &mut impl Log,
) {
    if let Some(basis) =
        vineyards(position, rules, root).filter(|_| occasion == Occasion::Completed)
    {
        position.pay(rules, Award::new(rules, owners, basis, occasion, Some(root)), log);
    }
}

// The shepherd

/// The fields of a tile that have no shepherd. Farmers and barns do not matter.
#[inline(always)]
pub(crate) fn pastures<S: Size>(position: &Position<S>, tile: LaidTile) -> SegmentMask {
    let free = tile.face.fields & !position.fields_with(Figure::Shepherd, tile);
    free.keep_if(position.ledger.in_supply(Figure::Shepherd))
}

/// Takes a shepherd off the table. His tokens go back in the bag.
pub(crate) fn leave_field<S: Size>(position: &mut Position<S>, shepherd: PlacedFigure<S>) {
    let extras = position.extras_mut();
    let was_out = extras.bystanders.remove(shepherd);
    debug_assert!(was_out && shepherd.figure == Figure::Shepherd);
    extras.tokens.0[shepherd.player.index()].fill(0);
}

/// The dragon eats a shepherd, who loses only his own tokens.
pub(crate) fn shepherd_with_dragon<S: Size>(position: &Position<S>) -> Option<PlacedFigure<S>> {
    position
        .bystanders(Figure::Shepherd)
        .find(|&placed| dragon::is_on(position, position.cell_of(placed)))
}

#[inline(always)]
fn own_shepherd<S: Size>(position: &Position<S>) -> Option<PlacedFigure<S>> {
    position.bystanders(Figure::Shepherd).find(|placed| placed.player == position.ledger.on_turn)
}

/// A shepherd goes only on the newest tile, so one that stands there has just come.
#[inline(always)]
fn is_new<S: Size>(position: &Position<S>, shepherd: PlacedFigure<S>) -> bool {
    position.cell_of(shepherd) == position.newest_cell()
}

/// The shepherds on a field.
fn flock<S: Size>(
    position: &Position<S>,
    field: SegmentId,
) -> impl Iterator<Item = PlacedFigure<S>> {
    position
        .bystanders(Figure::Shepherd)
        .filter(move |&placed| position.feature_of(placed) == field)
}

#[inline(always)]
pub(crate) fn ask_for_first_token<S: Size>(position: &Position<S>) -> ControlFlow<Pause> {
    let shepherd = own_shepherd(position).filter(|&shepherd| is_new(position, shepherd));
    Pause::ask(Phase::Sheep, shepherd.map(|placed| placed.player))
}

/// Scores the flocks on fields that are shut in. If the tile has extended the field of the
/// player's shepherd, they decide about that one.
#[inline(always)]
pub(crate) fn tend_flocks<S: Size>(
    position: &mut Position<S>,
    rules: &CompiledRules,
    log: &mut impl Log,
) -> ControlFlow<Pause> {
    if position.bystanders(Figure::Shepherd).next().is_none() {
        return Continue(());
    }
    let tile = position.newest_tile(rules);
    let is_extended = |&field: &SegmentId| {
        tile.ids(tile.face.fields).any(|id| position.tracker.root(id) == field)
    };
    let old_shepherd = own_shepherd(position).filter(|&shepherd| !is_new(position, shepherd));
    let extended = old_shepherd.map(|placed| position.feature_of(placed)).filter(is_extended);
    let shut_in = |position: &Position<S>| {
        let mut fields =
            position.bystanders(Figure::Shepherd).map(|placed| position.feature_of(placed));
        fields.find(|&field| position.tracker.open_ports(field) == 0 && Some(field) != extended)
    };
    while let Some(field) = shut_in(position) {
        score_flock(position, rules, field, log);
    }
    Pause::ask(Phase::Flock, extended.map(|_| position.ledger.on_turn))
}

/// Each of a flock's shepherds gets all its sheep.
#[inline(never)]
fn score_flock<S: Size>(
    position: &mut Position<S>,
    rules: &CompiledRules,
    field: SegmentId,
    log: &mut impl Log,
) {
    let owners: PlayerSet = flock(position, field).map(|placed| placed.player).collect();
    let sheep =
        owners.iter().flat_map(|owner| position.extras().tokens.of(owner)).map(u16::from).sum();
    position.pay(
        rules,
        Award::new(rules, owners, Basis::Flock { sheep }, Occasion::InPlay, Some(field)),
        log,
    );
    send_flock_home(position, rules, field, Event::Returned, log);
}

fn send_flock_home<S: Size>(
    position: &mut Position<S>,
    rules: &CompiledRules,
    field: SegmentId,
    event: fn(crate::Piece) -> Event,
    log: &mut impl Log,
) {
    let next = |position: &Position<S>| flock(position, field).next();
    while let Some(shepherd) = next(position) {
        log.note(|| event(position.piece(rules, shepherd)));
        position.lift(rules, shepherd, log);
    }
}

pub(crate) fn flock_answers<S: Size>(position: &Position<S>, visit: &mut impl FnMut(Action)) {
    if own_shepherd(position).is_some() {
        [Action::ScoreFlock, Action::GrowFlock].into_iter().for_each(visit);
    }
}

pub(crate) fn score_own_flock<S: Size>(
    position: &mut Position<S>,
    rules: &CompiledRules,
    log: &mut impl Log,
) -> Option<Step> {
    if let Some(shepherd) = own_shepherd(position) {
        score_flock(position, rules, position.feature_of(shepherd), log);
    }
    Some(Step::DragonBeforeScoring)
}

pub(crate) fn grow_flock<S: Size>(position: &mut Position<S>) -> Option<Step> {
    position.ledger.phase = Phase::Sheep;
    None
}

pub(crate) fn weigh_tokens<S: Size>(position: &Position<S>, weigh: &mut dyn FnMut(Action, usize)) {
    for sheep in (0..BAG.len() as u8).filter(|_| own_shepherd(position).is_some()) {
        let count = position.extras().tokens.in_bag(sheep);
        if count > 0 {
            weigh(Action::Sheep(sheep), count.into());
        }
    }
}

/// A wolf sends the whole flock home. A flock that has grown on a field that is shut in is scored.
pub(crate) fn draw_token<S: Size>(
    position: &mut Position<S>,
    rules: &CompiledRules,
    sheep: u8,
    log: &mut impl Log,
) -> Result<Option<Step>, PlayError> {
    let shepherd = own_shepherd(position).filter(|_| position.extras().tokens.in_bag(sheep) > 0);
    let shepherd = shepherd.ok_or_else(|| Refusal::NoSuchToken.of(Action::Sheep(sheep)))?;
    let (field, was_first) = (position.feature_of(shepherd), is_new(position, shepherd));
    log.note(|| Event::DrewSheep { player: shepherd.player, sheep });
    if sheep == 0 {
        send_flock_home(
            position,
            rules,
            field,
            |piece| Event::Removed { piece, by: Removal::Wolf },
            log,
        );
    } else {
        position.extras_mut().tokens.0[shepherd.player.index()][usize::from(sheep)] += 1;
        if !was_first && position.tracker.open_ports(field) == 0 {
            score_flock(position, rules, field, log);
        }
    }
    Ok(Some(if was_first { Step::Flocks } else { Step::DragonBeforeScoring }))
}
