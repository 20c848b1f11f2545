//! Traders & Builders: goods, the builder and the pig.
//!
//! The builder and the pig are no followers. Each goes only where a follower of its owner, its
//! *escort*, already stands, and stays only as long as one does.

use crate::engine::{LaidTile, Payee, PlacedFigure, Position, Size};
use crate::event::Log;
use crate::ids::SegmentId;
use crate::rules::CompiledRules;
use crate::tile::SegmentMask;
use crate::{Basis, Event, FeatureKind, Figure, Goods, PlayError, Player, PlayerSet};

/// For holding the most tokens of a good at the end.
pub(crate) const GOODS_POINTS: u32 = 10;

/// Whoever completes a city takes a token for each good in it, with or without a knight there.
#[inline(always)]
pub(crate) fn collect_goods<S: Size>(
    position: &mut Position<S>,
    rules: &CompiledRules,
    root: SegmentId,
    log: &mut impl Log,
) {
    if !rules.settings.goods || position.segment(rules, root).kind() != FeatureKind::City {
        return;
    }
    let mut found = [0; Goods::ALL.len()];
    for member in position.tracker.members(root) {
        if let Some(goods) = position.segment(rules, member).goods() {
            found[goods as usize] += 1;
        }
    }
    let player = position.ledger.on_turn;
    for (&goods, tokens) in Goods::ALL.iter().zip(found).filter(|&(_, tokens)| tokens > 0) {
        position.ledger.goods[goods as usize][player.index()] += tokens;
        log.note(|| Event::TookGoods { player, goods, tokens });
    }
}

/// The most tokens of each good score, for all who tie. A good that nobody holds gives nothing.
#[inline(always)]
pub(crate) fn pay_goods<S: Size>(
    position: &Position<S>,
    rules: &CompiledRules,
    give: &mut impl Payee,
) {
    if !rules.settings.goods {
        return;
    }
    for (&goods, held) in Goods::ALL.iter().zip(position.ledger.goods) {
        let leaders = PlayerSet::majority(&held);
        if let Some(leader) = leaders.iter().next() {
            give(leaders, Basis::Goods { goods, tokens: held[leader.index()] }, None);
        }
    }
}

#[inline(always)]
fn has_escort<S: Size>(position: &Position<S>, root: SegmentId, player: Player) -> bool {
    position.figures_on(root).any(|placed| placed.player == player && placed.figure.is_follower())
}

/// Those of a tile's segments on which the player on turn may put their builder or pig: there is
/// an escort, and it is no road or city that the tile has just completed.
#[inline(always)]
pub(crate) fn escorted_among<S: Size>(
    position: &Position<S>,
    figure: Figure,
    tile: LaidTile,
    candidates: SegmentMask,
) -> SegmentMask {
    let mut escorted = SegmentMask::NONE;
    for index in candidates.indices() {
        let root = position.tracker.root(tile.id(index));
        let stays = figure == Figure::Pig || position.tracker.open_ports(root) > 0;
        let allowed = stays && has_escort(position, root, position.ledger.on_turn);
        escorted |= SegmentMask::only(index).keep_if(allowed);
    }
    escorted
}

/// Why [`escorted_among`] left a feature out.
pub(crate) fn explain_no_escort<S: Size>(
    position: &Position<S>,
    figure: Figure,
    root: SegmentId,
    kind: FeatureKind,
) -> PlayError {
    let player = position.ledger.on_turn;
    if has_escort(position, root, player) {
        PlayError::AlreadyComplete { kind }
    } else {
        PlayError::NeedsFollower { player, figure, kind }
    }
}

/// The player's builder or pig on a feature, if it has no escort there. It has to go home.
pub(crate) fn stranded<S: Size>(
    position: &Position<S>,
    root: SegmentId,
    player: Player,
) -> Option<PlacedFigure<S>> {
    if position.tracker.figures(root) == 0 || has_escort(position, root, player) {
        return None;
    }
    position.figures_on(root).find(|placed| placed.player == player)
}

/// Whether the newest tile extends the feature on which the player's builder already stands.
/// A second turn never earns a third.
#[inline(always)]
pub(crate) fn earns_second_turn<S: Size>(position: &Position<S>, rules: &CompiledRules) -> bool {
    let is_extended = |site| {
        let tile = position.newest_tile(rules);
        tile.ids(tile.face.allowed[Figure::Builder as usize])
            .any(|id| position.tracker.root(id) == site)
    };
    // The first test is implied by the last. It lets the base game's playout drop the others.
    rules.settings.extra_figures
        && !position.ledger.second_turn
        && position.has_figure_on(rules, position.ledger.on_turn, Figure::Builder, is_extended)
}

/// Who has a pig on a field. A second adds nothing.
#[inline(always)]
pub(crate) fn pig_owners<S: Size>(
    position: &Position<S>,
    rules: &CompiledRules,
    field: SegmentId,
) -> PlayerSet {
    if rules.settings.figures[Figure::Pig as usize] == 0 {
        return PlayerSet::default();
    }
    let is_there =
        |&player: &Player| position.has_figure_on(rules, player, Figure::Pig, |root| root == field);
    rules.settings.seats().filter(is_there).collect()
}

/// What a player's pig adds to each city that their farmers score for.
pub(crate) fn pig_bonus(pig: bool) -> u32 {
    pig.into()
}

/// Parts the players who score a farm into those without a pig on it and those with one.
#[inline(always)]
pub(crate) fn by_pig(
    players: PlayerSet,
    pigs: PlayerSet,
) -> impl Iterator<Item = (PlayerSet, bool)> {
    [(PlayerSet(players.0 & !pigs.0), false), (PlayerSet(players.0 & pigs.0), true)]
        .into_iter()
        .filter(|(players, _)| !players.is_empty())
}
