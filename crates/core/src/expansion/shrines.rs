//! Shrines. Each is a monastery in every way, but one beside a true monastery is its rival.

use crate::engine::{Position, Site, Size};
use crate::event::Log;
use crate::expansion::wagon;
use crate::ids::{CellId, SegmentId};
use crate::rules::CompiledRules;
use crate::tile::Face;
use crate::{FeatureKind, Occasion, Part, Removal};

/// Which of the two a tile has. An abbey is a monastery, and a garden is neither.
#[inline]
pub(crate) fn site_of(face: &Face) -> Option<Site> {
    let monastery = face.segments[face.monasteries.indices().next()?];
    Some(if monastery.is_shrine() { Site::Shrine } else { Site::Monastery })
}

fn rival_of(site: Site) -> Site {
    if site == Site::Shrine { Site::Monastery } else { Site::Shrine }
}

/// The cells among 64 ids on which a tile would have two rivals, or a rival that has one already.
pub(crate) fn barred<S: Size>(position: &Position<S>, word: usize, face: &Face) -> u64 {
    let Some(site) = site_of(face) else { return 0 };
    let (mut beside_one, mut barred) = (0, 0);
    for rival in position.sites(rival_of(site)) {
        let bit = |CellId(id)| u64::from(id / 64 == word) << (id % 64);
        let around = position.board.block(rival).map(bit).fold(0, |cells, bit| cells | bit);
        let is_taken = position.sites(site).any(|other| position.board.touch(rival, other));
        barred |= around & if is_taken { !0 } else { beside_one };
        beside_one |= around;
    }
    barred
}

/// When one is completed with a follower, those of an unfinished rival go home with no points.
#[inline(always)]
pub(crate) fn win_challenge<S: Size>(
    position: &mut Position<S>,
    rules: &CompiledRules,
    root: SegmentId,
    occasion: Occasion,
    log: &mut impl Log,
) {
    if position.plays(rules, Part::Shrines)
        && occasion == Occasion::Completed
        && position.segment(rules, root).kind() == FeatureKind::Monastery
    {
        send_losers_home(position, rules, position.tracker.cell(root), log);
    }
}

#[inline(never)]
fn send_losers_home<S: Size>(
    position: &mut Position<S>,
    rules: &CompiledRules,
    winner: CellId,
    log: &mut impl Log,
) {
    let rival = site_of(position.tile_on(rules, winner).face).map(rival_of);
    let loser = |position: &Position<S>| {
        position.figures.iter().find(|&placed| {
            let (cell, segment) = (position.cell_of(placed), placed.segment());
            let tile = position.tile_on(rules, cell);
            tile.face.monasteries.contains(tile.index(segment))
                && site_of(tile.face) == rival
                && position.board.touch(winner, cell)
                && !position.is_complete(rules, segment)
        })
    };
    while let Some(placed) = loser(position) {
        wagon::note_going_home(position, rules, placed.segment());
        position.remove_figure(rules, placed, Removal::Challenge, log);
    }
}
