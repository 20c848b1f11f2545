//! How an observation divides into named blocks.

use std::ops::Range;
use std::primitive;

use carcassonne::{Figure, Rotation, Rules, Tile};

use crate::{names, parts, planes, sites};

pub(crate) const GAME: [&str; 7] =
    ["phase", "to_act", "hand", "second_turn", "tiles_left", "turn_count", "ending"];
pub(crate) const PLAYER: [&str; 9] =
    ["score", "follower", "big", "builder", "pig", "abbot", "wine", "grain", "cloth"];
pub(crate) const TILE: [&str; 4] = ["kind", "x", "y", "rotation"];
pub(crate) const CELL: [&str; 11] = [
    "open",
    "x",
    "y",
    "terrain_n",
    "terrain_e",
    "terrain_s",
    "terrain_w",
    "segment_n",
    "segment_e",
    "segment_s",
    "segment_w",
];
pub(crate) const SEGMENT: [&str; 3] = ["spot", "tile", "feature"];
/// A column for each seat's strength follows these.
pub(crate) const FEATURE: [&str; 6] =
    ["kind", "tiles", "shields", "open_edges", "worth", "worth_if_completed"];
pub(crate) const PIECE: [&str; 3] = ["figure", "seat", "segment"];

/// A named part of an observation or of a mask: a vector, a table with a row for each thing, or planes.
///
/// ```
/// use carcassonne::Rules;
/// use carcassonne_learn::Encoding;
/// let encoding = Encoding::compact(Rules::official(2)?);
/// let tiles = encoding.block("tiles").unwrap();
/// assert_eq!(tiles.shape, [72, 4]);
/// assert_eq!(tiles.labels, ["kind", "x", "y", "rotation"]);
/// # Ok::<(), carcassonne::RulesError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[non_exhaustive]
pub struct Block {
    /// Its name.
    #[serde(deserialize_with = "names::block")]
    pub name: &'static primitive::str,
    /// Where it lies.
    pub range: Range<usize>,
    /// Its dimensions, the last of which varies fastest.
    pub shape: Vec<usize>,
    /// The names of a vector's entries, a table's columns or the planes.
    pub labels: Vec<String>,
}

/// A block's name, shape and labels.
pub(crate) type Draft = (&'static str, Vec<usize>, Vec<String>);

pub(crate) fn most_tiles(rules: &Rules) -> usize {
    parts::all_tiles(rules).map(|(_, copies)| copies).sum()
}

/// The most open cells that there can be, which is when all the tiles lie in a line.
pub(crate) fn most_open_cells(rules: &Rules) -> usize {
    2 * most_tiles(rules) + 2
}

/// The sites of all tiles together, and all the bridges.
pub(crate) fn most_sites(rules: &Rules) -> usize {
    let on = |tile: &Tile| tile.segments(Rotation::R0).len() + sites::stands(rules, tile).count();
    let bridges = rules.player_count() * usize::from(rules.holdings().bridges);
    parts::all_tiles(rules).map(|(tile, copies)| copies * on(tile)).sum::<usize>() + bridges
}

pub(crate) fn most_pieces(rules: &Rules) -> usize {
    let each: usize = Figure::ALL.iter().map(|&figure| rules.figure_count(figure)).sum();
    // Without the later parts, play puts out one figure a tile at most.
    let limit = if parts::has_later(rules) { usize::MAX } else { rules.deck_size() };
    (each * rules.player_count()).min(limit)
}

pub(crate) fn names(labels: &[&str]) -> Vec<String> {
    labels.iter().map(ToString::to_string).collect()
}

pub(crate) fn tile_names(rules: &Rules) -> Vec<String> {
    rules.tiles().iter().map(|tile| tile.kind().to_string()).collect()
}

/// The blocks that every compact observation has, or every one with planes of a size.
pub(crate) fn drafts(rules: &Rules, planes: Option<usize>) -> Vec<Draft> {
    let vector = |name, labels: Vec<String>| (name, vec![labels.len()], labels);
    let table = |name, rows, labels: Vec<String>| (name, vec![rows, labels.len()], labels);
    let players = rules.player_count();
    let mut drafts = vec![
        vector("game", names(&GAME)),
        table("players", players, names(&PLAYER)),
        vector("remaining", tile_names(rules)),
    ];
    if let Some(size) = planes {
        let labels = planes::labels(rules);
        drafts.push(("planes", vec![labels.len(), size, size], labels));
    } else {
        let sites = most_sites(rules);
        let strengths = (0..players).map(|seat| format!("strength_{seat}"));
        drafts.extend([
            table("tiles", most_tiles(rules), names(&TILE)),
            table("cells", most_open_cells(rules), names(&CELL)),
            table("segments", sites, names(&SEGMENT)),
            table("features", sites, names(&FEATURE).into_iter().chain(strengths).collect()),
            table("pieces", most_pieces(rules), names(&PIECE)),
        ]);
    }
    drafts
}

/// Gives blocks their ranges.
pub(crate) fn one_after_another(drafts: Vec<Draft>) -> Vec<Block> {
    let mut end = 0;
    let place = |(name, shape, labels): Draft| {
        debug_assert!(names::BLOCKS.contains(&name));
        let start = end;
        end += shape.iter().product::<usize>();
        Block { name, range: start..end, shape, labels }
    };
    drafts.into_iter().map(place).collect()
}

/// Cuts an observation of the right length into its first `N` blocks and the rest.
#[inline]
pub(crate) fn split<'a, const N: usize>(
    blocks: &[Block],
    mut observation: &'a mut [i16],
) -> ([&'a mut [i16]; N], &'a mut [i16]) {
    let mut first: [&mut [i16]; N] = std::array::from_fn(|_| Default::default());
    for (entries, block) in first.iter_mut().zip(&blocks[..N]) {
        (*entries, observation) = observation.split_at_mut(block.range.end - block.range.start);
    }
    (first, observation)
}
