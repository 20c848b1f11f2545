//! Inns & Cathedrals. The big follower needs no code: it is a figure of
//! [strength](crate::Figure::strength) 2 that goes where a follower goes.

use crate::rules::Settings;
use crate::tile::SegmentMarks;

/// Whether an inn counts on a road that has these marks.
#[inline(always)]
pub(crate) fn has_inn(settings: &Settings, marks: SegmentMarks) -> bool {
    settings.inns && marks.has(SegmentMarks::INN)
}

/// Whether a cathedral counts in a city that has these marks.
#[inline(always)]
pub(crate) fn has_cathedral(settings: &Settings, marks: SegmentMarks) -> bool {
    settings.cathedrals && marks.has(SegmentMarks::CATHEDRAL)
}

/// The points for a tile or shield that would give `plain`, if its feature has an inn or a
/// cathedral: one more when it is complete, and else nothing.
#[inline(always)]
pub(crate) fn rate(settings: &Settings, plain: u32, is_marked: bool, complete: bool) -> u32 {
    match (is_marked, complete) {
        (true, true) => plain + 1,
        (true, false) if settings.unfinished_penalty => 0,
        _ => plain,
    }
}
