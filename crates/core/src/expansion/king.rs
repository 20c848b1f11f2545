//! King & Robber: titles for completing the largest city and the longest road so far.

use crate::engine::{Payee, Position, Size};
use crate::event::Log;
use crate::expansion::castles;
use crate::ids::SegmentId;
use crate::rules::CompiledRules;
use crate::{Basis, Event, Part, Player, Title};

/// All by [`Title`].
#[derive(Clone, Copy, Default)]
pub(crate) struct Titles {
    pub holders: [Option<Player>; Title::ALL.len()],
    /// The tiles of the largest that was completed.
    pub records: [u16; Title::ALL.len()],
    /// How many were completed.
    completed: [u16; Title::ALL.len()],
}

impl Title {
    pub(crate) const fn part(self) -> Part {
        match self {
            Self::King => Part::King,
            Self::Robber => Part::Robber,
        }
    }
}

/// Counts a completed feature, and returns the title for which it is a record. A castle is no city.
pub(crate) fn raise_record<S: Size>(
    position: &mut Position<S>,
    rules: &CompiledRules,
    root: SegmentId,
) -> Option<Title> {
    let basis = position.measure(rules, root).filter(|_| !castles::is_castle(position, root))?;
    let (Basis::City { tiles, .. } | Basis::Road { tiles, .. }) = basis else { return None };
    let title = if matches!(basis, Basis::City { .. }) { Title::King } else { Title::Robber };
    let titles = &mut position.extras_mut().titles;
    titles.completed[title as usize] += 1;
    let record = &mut titles.records[title as usize];
    let is_record = rules.has(title.part()) && tiles > *record;
    is_record.then(|| *record = tiles).map(|()| title)
}

/// Whoever sets a record takes the title, with or without a follower there.
#[inline(always)]
pub(crate) fn note_completed<S: Size>(
    position: &mut Position<S>,
    rules: &CompiledRules,
    root: SegmentId,
    log: &mut impl Log,
) {
    if (position.plays(rules, Part::King) || position.plays(rules, Part::Robber))
        && let Some(title) = raise_record(position, rules, root)
    {
        let player = position.ledger.on_turn;
        let titles = &mut position.extras_mut().titles;
        titles.holders[title as usize] = Some(player);
        log.note(|| Event::TookTitle { player, title, tiles: titles.records[title as usize] });
    }
}

/// At the end a title gives 1 for each completed city, Carcassonne too, or each completed road.
pub(crate) fn pay_titles<S: Size>(
    position: &Position<S>,
    rules: &CompiledRules,
    give: &mut dyn Payee,
) {
    let Titles { holders: [king, robber], completed: [cities, roads], .. } =
        position.extras().titles;
    if let Some(king) = king {
        give(king.into(), Basis::King { cities: cities + u16::from(rules.has(Part::Count)) }, None);
    }
    if let Some(robber) = robber {
        give(robber.into(), Basis::Robber { roads }, None);
    }
}
