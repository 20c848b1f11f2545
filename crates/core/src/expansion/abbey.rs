//! The abbey and the mayor of Abbey & Mayor. Its [wagon](super::wagon) and [barn](super::barn) have
//! files of their own.
//!
//! An abbey has a wall on every side, so laying it needs no rule: it ends whatever it touches.

use std::ops::ControlFlow::{self, Continue};

use crate::engine::{Flag, Pause, Position, Size, Step, Strengths};
use crate::event::Log;
use crate::ids::SegmentId;
use crate::rules::CompiledRules;
use crate::{Action, Basis, Figure, Part, Phase, Player, PlayerSet, Side};

/// For a player's mayors together. It keeps a majority's sum within a byte, and only tiles of
/// one's own can bring more shields.
const MAX_MAYOR_WEIGHT: u16 = 148;

#[derive(Clone, Copy)]
pub(crate) struct Abbeys {
    pub holders: PlayerSet,
    /// Who has had their last chance, once the deck is used up.
    pub offered: PlayerSet,
}

impl Abbeys {
    pub fn new(holders: PlayerSet) -> Self {
        Self { holders, offered: PlayerSet::default() }
    }
}

/// The empty cells among 64 ids that have a tile on each side.
#[inline(always)]
pub(crate) fn holes<S: Size>(position: &Position<S>, word: usize) -> u64 {
    let frontier = &position.board.frontier;
    Side::ALL.iter().fold(frontier.open(word), |cells, &side| cells & frontier.beside(word, side))
}

#[inline(always)]
pub(crate) fn can_play<S: Size>(
    position: &Position<S>,
    rules: &CompiledRules,
    player: Player,
) -> bool {
    position.any_extras().is_some_and(|extras| extras.abbeys.holders.contains(player))
        && rules
            .deck
            .abbey
            .is_some_and(|abbey| has_hole(position) && position.fits_somewhere(rules, abbey))
}

/// A quick first test. A shrine can still bar the hole.
#[inline(always)]
fn has_hole<S: Size>(position: &Position<S>) -> bool {
    (0..position.board.word_count()).any(|word| holes(position, word) != 0)
}

/// While a bazaar's tiles are played, only a builder's second turn can bring an abbey.
#[inline(always)]
fn is_on_offer<S: Size>(position: &Position<S>, rules: &CompiledRules) -> bool {
    can_play(position, rules, position.ledger.on_turn)
        && (position.ledger.second_turn || !position.extras().is(Flag::BazaarRound))
}

/// Before a turn's first draw.
#[inline(always)]
pub(crate) fn offer<S: Size>(position: &Position<S>, rules: &CompiledRules) -> ControlFlow<Pause> {
    Pause::ask(Phase::Abbey, is_on_offer(position, rules).then_some(position.ledger.on_turn))
}

/// A draw that is due again brings no new offer, also in a position that is stored and loaded.
pub(crate) fn note_offer_made<S: Size>(position: &mut Position<S>, rules: &CompiledRules) {
    if is_on_offer(position, rules) {
        position.extras_mut().set(Flag::AbbeyKept, true);
    }
}

/// Once the deck is used up, each player has one last offer, which is a turn of their own.
pub(crate) fn offer_last<S: Size>(
    position: &mut Position<S>,
    rules: &CompiledRules,
) -> ControlFlow<Pause> {
    if rules.settings.last_abbeys {
        for player in
            position.ledger.in_order(position.ledger.player_after(position.ledger.on_turn))
        {
            let offered = &mut position.extras_mut().abbeys.offered;
            let is_new = !offered.contains(player);
            offered.insert(player);
            if is_new && can_play(position, rules, player) {
                position.ledger.on_turn = player;
                Pause::ask(Phase::Abbey, Some(player))?;
            }
        }
    }
    Continue(())
}

pub(crate) fn answers<S: Size>(
    position: &Position<S>,
    rules: &CompiledRules,
    visit: &mut impl FnMut(Action),
) {
    if can_play(position, rules, position.ledger.on_turn) {
        visit(Action::TakeAbbey);
    }
}

pub(crate) fn take<S: Size>(position: &mut Position<S>) -> Option<Step> {
    let player = PlayerSet::only(position.ledger.on_turn);
    position.extras_mut().abbeys.holders.0 &= !player.0;
    position.extras_mut().set(Flag::AbbeyTaken, true);
    position.ledger.phase = Phase::Draw;
    None
}

pub(crate) fn keep<S: Size>(
    position: &mut Position<S>,
    rules: &CompiledRules,
    log: &mut impl Log,
) -> Option<Step> {
    position.extras_mut().set(Flag::AbbeyKept, true);
    position.await_draw(rules, log);
    None
}

/// The mayor counts for as much as his city has shields.
#[inline(always)]
pub(crate) fn add_mayors<S: Size>(
    position: &Position<S>,
    rules: &CompiledRules,
    root: SegmentId,
    strengths: &mut Strengths,
) {
    if position.plays(rules, Part::Mayor) {
        for mayor in position.figures_on(root).filter(|placed| placed.figure == Figure::Mayor) {
            strengths.add(mayor.player, weight_of_mayor(position, rules, root));
        }
    }
}

#[inline(never)]
fn weight_of_mayor<S: Size>(position: &Position<S>, rules: &CompiledRules, root: SegmentId) -> u8 {
    let basis = position.is_segment(rules, root).then(|| position.measure(rules, root)).flatten();
    if let Some(Basis::City { shields, .. }) = basis {
        shields.min(MAX_MAYOR_WEIGHT / u16::from(rules.settings.figures[Figure::Mayor as usize]))
            as u8
    } else {
        0
    }
}
