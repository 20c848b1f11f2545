//! King & Robber: titles for completing the largest city and the longest road so far.

use crate::engine::{Award, Payee, Position, Size};
use crate::event::Log;
use crate::expansion::castles;
use crate::ids::SegmentId;
use crate::rules::CompiledRules;
use crate::{Basis, Event, Occasion, Part, Player, Title, TitleScoring};

/// All by [`Title`].
#[derive(Clone, Copy, Default)]
pub(crate) struct Titles {
    pub holders: [Option<Player>; Title::ALL.len()],
    /// The tiles of the largest that was completed.
    pub records: [u16; Title::ALL.len()],
    /// How many were completed.
    completed: [u16; Title::ALL.len()],
}

impl Titles {
    fn held(self) -> impl Iterator<Item = (Title, Player)> {
        Title::ALL.iter().filter_map(move |&title| Some((title, self.holders[title as usize]?)))
    }
}

impl TitleScoring {
    /// What a title gives at the end to a player who holds one or both, if that is a fixed sum.
    pub const fn each(self, holds_both: bool) -> Option<u32> {
        match self {
            Self::Counted | Self::Running => None,
            Self::Fixed => Some(10),
            Self::Paired => Some(if holds_both { 20 } else { 15 }),
        }
    }
}

impl Title {
    const fn counting(self, completed: u16) -> Basis {
        match self {
            Self::King => Basis::King { cities: completed },
            Self::Robber => Basis::Robber { roads: completed },
        }
    }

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

/// Pays the holders from before the turn's scoring for what it has completed.
#[inline(always)]
pub(crate) fn pay_running<S: Size>(
    position: &mut Position<S>,
    rules: &CompiledRules,
    before: Titles,
    log: &mut impl Log,
) {
    if rules.settings.title_scoring == TitleScoring::Running {
        for (title, holder) in before.held() {
            let completed = |titles: Titles| titles.completed[title as usize];
            let count = completed(position.extras().titles) - completed(before);
            if count > 0 {
                let basis = title.counting(count);
                position.pay(
                    rules,
                    Award::new(rules, holder.into(), basis, Occasion::InPlay, None),
                    log,
                );
            }
        }
    }
}

/// What the titles give at the end. Carcassonne counts among the completed cities.
pub(crate) fn pay_titles<S: Size>(
    position: &Position<S>,
    rules: &CompiledRules,
    give: &mut dyn Payee,
) {
    let (titles, scoring) = (position.extras().titles, rules.settings.title_scoring);
    let holds_both = titles.holders[0] == titles.holders[1];
    for (title, holder) in titles.held() {
        if let Some(points) = scoring.each(holds_both) {
            give(holder.into(), Basis::Title { title, points }, None);
        } else if scoring == TitleScoring::Counted {
            let carcassonne = u16::from(title == Title::King && rules.has(Part::Count));
            give(
                holder.into(),
                title.counting(titles.completed[title as usize] + carcassonne),
                None,
            );
        }
    }
}
