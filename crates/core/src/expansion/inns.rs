//! Inns & Cathedrals. The big follower needs no code: it is a figure of
//! [strength](crate::Figure::strength) 2 that goes where a follower goes.

use crate::rules::Settings;

/// Points a tile for a road with any inns.
pub(crate) fn inn_rate(settings: &Settings, complete: bool) -> u32 {
    if complete { 2 } else { unfinished_rate(settings) }
}

/// Points a tile and a shield for a city with any cathedrals.
pub(crate) fn cathedral_rate(settings: &Settings, complete: bool) -> u32 {
    if complete { 3 } else { unfinished_rate(settings) }
}

fn unfinished_rate(settings: &Settings) -> u32 {
    u32::from(!settings.unfinished_penalty)
}
