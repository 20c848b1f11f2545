//! What may pass over or under what on one tile.

use super::segment::sides_of;
use super::{Segment, TileFault};
use crate::{FeatureKind, HalfSide, Spot};

/// The twelve points round the rim, three to a side, that a segment touches.
fn rim_points(sides: u8, halves: impl Iterator<Item = HalfSide>) -> u16 {
    let middles = sides_of(sides).map(|side| side.index() * 3 + 1);
    let ends = halves.map(|half| half.side().index() * 3 + half.index() % 2 * 2);
    middles.chain(ends).fold(0, |points, point| points | 1 << point)
}

/// Two shapes must cross if their points alternate round the rim.
fn alternate(a: u16, b: u16) -> bool {
    let owners: Vec<bool> = crate::bits::ones((a | b).into()).map(|p| a >> p & 1 == 1).collect();
    owners.windows(2).filter(|pair| pair[0] != pair[1]).count() > 2
}

fn points(segment: Segment) -> u16 {
    rim_points(segment.sides, segment.half_sides())
}

fn crosses_river(segment: Segment, river: u8) -> bool {
    alternate(points(segment), rim_points(river, std::iter::empty()))
}

/// Each pair of segments that must cross, the earlier one first.
fn crossings(segments: &[Segment]) -> impl Iterator<Item = (Segment, Segment)> {
    let pairs = (0..segments.len()).flat_map(|i| (0..i).map(move |j| (j, i)));
    pairs.map(|(j, i)| (segments[j], segments[i])).filter(|&(a, b)| alternate(points(a), points(b)))
}

/// Cities, roads and the river may all cross each other. A field passes only where there is a way
/// through, since it is far more often a field that was not parted by mistake.
pub(super) fn check(segments: &[Segment], river: u8) -> Result<(), TileFault> {
    let is_field = |segment: Segment| segment.kind() == FeatureKind::Field;
    for &field in segments.iter().filter(|&&s| is_field(s) && crosses_river(s, river)) {
        let on_both_banks =
            |side: crate::Side| side.halves().iter().all(|&half| field.is_named(Spot::Field(half)));
        if !sides_of(river).any(on_both_banks) {
            return Err(TileFault::CrossesRiver(field.spot()));
        }
    }
    let spans_a_city = |segment: Segment| {
        let mut cities =
            segments.iter().filter(|&&s| s.kind() == FeatureKind::City && s != segment);
        cities.any(|&city| alternate(points(city), points(segment)))
    };
    let lets_fields_pass = |segment: Segment| match segment.kind() {
        FeatureKind::Road => segment.has_tunnel() || spans_a_city(segment),
        FeatureKind::City => crosses_river(segment, river),
        FeatureKind::Field | FeatureKind::Monastery | FeatureKind::Garden => false,
    };
    let is_blocked = |a, b| is_field(a) && !lets_fields_pass(b);
    match crossings(segments).find(|&(a, b)| is_blocked(a, b) || is_blocked(b, a)) {
        Some((a, b)) => Err(TileFault::Crossing(a.spot(), b.spot())),
        None => Ok(()),
    }
}

/// Whether anything crosses, besides a road over a road or the river, or through a tunnel.
pub(super) fn has_bridge_or_ford(segments: &[Segment], river: u8) -> bool {
    let is_road = |segment: Segment| segment.kind() == FeatureKind::Road;
    segments.iter().any(|&segment| !is_road(segment) && crosses_river(segment, river))
        || crossings(segments)
            .any(|(a, b)| !(is_road(a) && is_road(b) || a.has_tunnel() || b.has_tunnel()))
}
