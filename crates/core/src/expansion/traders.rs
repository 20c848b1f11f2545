//! Traders & Builders: goods, the builder and the pig.

use crate::bits::ones;
use crate::engine::{Ledger, Size, Table};
use crate::event::Log;
use crate::rules::Book;
use crate::{Basis, Event, Figure, Goods, PlayerSet};

/// For holding the most tokens of a good at the end.
pub(crate) const GOODS_POINTS: u32 = 10;

/// Whoever completes a city takes a token for each good in it, with or without a knight there.
pub(crate) fn collect_goods<S: Size>(
    table: &mut Table<S>,
    book: &Book,
    root: usize,
    log: &mut impl Log,
) {
    let mut found = [0; Goods::ALL.len()];
    for goods in table.tracker.members(root).filter_map(|id| table.segment(book, id).goods()) {
        found[goods as usize] += 1;
    }
    let player = table.player();
    for (&goods, tokens) in Goods::ALL.iter().zip(found).filter(|&(_, tokens)| tokens > 0) {
        table.ledger.goods[goods as usize][player.index()] += tokens;
        log.note(|| Event::TookGoods { player, goods, tokens });
    }
}

/// The most tokens of each good score, for all who tie. A good that nobody holds gives nothing.
pub(crate) fn pay_goods(ledger: &Ledger, mut give: impl FnMut(PlayerSet, Basis)) {
    for (&goods, held) in Goods::ALL.iter().zip(ledger.goods) {
        if let Some(tokens) = held.into_iter().max().filter(|&most| most > 0) {
            let leaders = held.iter().enumerate().map(|(seat, &n)| u8::from(n == tokens) << seat);
            give(PlayerSet(leaders.sum()), Basis::Goods { goods, tokens });
        }
    }
}

/// Whether a builder or pig may join a feature: it holds a follower of the player, and it is not
/// a road or city that the tile has just completed.
#[inline(always)]
pub(crate) fn is_escorted<S: Size>(table: &Table<S>, figure: Figure, root: usize) -> bool {
    (table.tracker.figures(root) > 0)
        & (figure == Figure::Pig || table.tracker.open_edges(root) > 0)
        && table.crowd(root).strength(table.ledger.player.into()) > 0
}

/// Whether the newest tile extends the feature on which the player's builder already stands.
/// A second turn never earns a third.
#[inline(always)]
pub(crate) fn earns_second_turn<S: Size>(table: &Table<S>, book: &Book) -> bool {
    !table.ledger.second_turn
        && table.whereabouts(book, Figure::Builder).is_some_and(|segment| {
            let ((face, base), site) = (table.newest(book), table.tracker.root(segment));
            let is_site = |index| table.tracker.root(base + index) == site;
            ones((face.cities | face.roads).into()).any(is_site)
        })
}

/// What a player's pig adds to each city that their farmers score for.
pub(crate) fn pig_bonus(pig: bool) -> u32 {
    pig.into()
}

/// Parts the players who score a farm into those without a pig on it and those with one.
#[inline(always)]
pub(crate) fn by_pig(players: PlayerSet, pigs: u8) -> impl Iterator<Item = (PlayerSet, bool)> {
    [(PlayerSet(players.0 & !pigs), false), (PlayerSet(players.0 & pigs), true)]
        .into_iter()
        .filter(|(players, _)| !players.is_empty())
}
