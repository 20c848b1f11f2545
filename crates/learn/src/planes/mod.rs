//! The board as square planes, for convolutional networks.

mod cache;
mod canvas;
mod groups;

use carcassonne::{Feature, Goods, Rotation, Rules, Segment, Side, Spot, Terrain};

use crate::codes::{self, FIGURES, PORTS, Seats, entry};
pub(crate) use cache::PlaneCache;
pub(crate) use groups::Groups;

const TERRAINS: [Terrain; 3] = [Terrain::Road, Terrain::City, Terrain::River];
const LINKS: [(usize, usize); 6] = [(0, 1), (0, 2), (0, 3), (1, 2), (1, 3), (2, 3)];
type SegmentMark = (&'static str, fn(Segment) -> bool);
const MARKS: [SegmentMark; 8] = [
    ("shield", Segment::has_shield),
    ("inn", Segment::has_inn),
    ("cathedral", Segment::has_cathedral),
    ("wine", |segment| segment.goods() == Some(Goods::Wine)),
    ("grain", |segment| segment.goods() == Some(Goods::Grain)),
    ("cloth", |segment| segment.goods() == Some(Goods::Cloth)),
    ("monastery", |segment| segment.spot() == Spot::Monastery),
    ("garden", |segment| segment.spot() == Spot::Garden),
];
/// What the planes tell of the feature at each port of a tile.
const FACTS: [&str; 4] = ["open_edges", "worth", "own", "rival"];

// The first plane of each group.
const TILE: usize = 0;
const OPEN: usize = 1;
const NEWEST: usize = 2;
const LEGAL: usize = 3;
const TERRAIN: usize = LEGAL + 4;
const LINK: usize = TERRAIN + 4 * TERRAINS.len();
const MARK: usize = LINK + LINKS.len();
const FACT: usize = MARK + MARKS.len();
const FIGURE: usize = FACT + FACTS.len() * PORTS;
const SEAT: usize = FIGURE + FIGURES.len();

pub(crate) fn labels(rules: &Rules) -> Vec<String> {
    let sides = || Side::ALL.iter().map(ToString::to_string);
    let ports = codes::ports();
    let mut labels = Vec::from(["tile", "open", "newest"].map(String::from));
    labels.extend(Rotation::ALL.iter().map(|rotation| format!("legal_{rotation}")));
    labels.extend(TERRAINS.iter().flat_map(|t| sides().map(move |side| format!("{t}_{side}"))));
    labels.extend(LINKS.map(|(a, b)| format!("link_{}{}", Side::ALL[a], Side::ALL[b])));
    labels.extend(MARKS.map(|(name, _)| name.to_owned()));
    labels.extend(FACTS.iter().flat_map(|f| ports.iter().map(move |port| format!("{f}_{port}"))));
    labels.extend(FIGURES.map(|figure| figure.to_string()));
    labels.extend((0..rules.player_count()).map(|seat| format!("seat_{seat}")));
    labels.extend(Groups::of(rules).labels());
    labels.iter().map(|label| label.to_lowercase()).collect()
}

/// The observer's strength on a feature, and that of the strongest rival.
#[inline]
fn strengths(feature: Feature<'_>, seats: Seats) -> [i16; 2] {
    let mut best = [0; 2];
    if feature.is_claimed() {
        for (player, strength) in feature.strengths().enumerate() {
            let side = &mut best[usize::from(player != seats.observer())];
            *side = entry(strength).max(*side);
        }
    }
    best
}
