//! How an observation divides into named blocks.

use std::ops::Range;
use std::primitive;

use carcassonne::{Rotation, Rules};

use crate::codes::FIGURES;
use crate::{extras, names, planes};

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

/// The most open cells that there can be, which is when all the tiles lie in a line.
pub(crate) fn most_open_cells(rules: &Rules) -> usize {
    2 * (rules.deck_size() + 1) + 2
}

/// The segments of all tiles together.
pub(crate) fn most_segments(rules: &Rules) -> usize {
    (rules.deck().chain([(rules.start(), 1)]))
        .filter_map(|(kind, n)| Some(n * rules.tile(kind)?.segments(Rotation::R0).len()))
        .sum()
}

/// The blocks of the compact observation, or of planes of a size.
pub(crate) fn blocks(rules: &Rules, planes: Option<usize>) -> Vec<Block> {
    let names = |labels: &[&str]| labels.iter().map(ToString::to_string).collect::<Vec<_>>();
    let vector = |name, labels: Vec<String>| (name, vec![labels.len()], labels);
    let table = |name, rows, labels: Vec<String>| (name, vec![rows, labels.len()], labels);
    let players = rules.player_count();
    let mut parts = vec![
        vector("game", names(&GAME)),
        table("players", players, names(&PLAYER)),
        vector("remaining", rules.tiles().iter().map(|tile| tile.kind().to_string()).collect()),
    ];
    if let Some(size) = planes {
        let labels = planes::labels(rules);
        parts.push(("planes", vec![labels.len(), size, size], labels));
    } else {
        let segments = most_segments(rules);
        let figures: usize = FIGURES.iter().map(|&figure| rules.figure_count(figure)).sum();
        let strengths = (0..players).map(|seat| format!("strength_{seat}"));
        parts.extend([
            table("tiles", rules.deck_size() + 1, names(&TILE)),
            table("cells", most_open_cells(rules), names(&CELL)),
            table("segments", segments, names(&SEGMENT)),
            table("features", segments, names(&FEATURE).into_iter().chain(strengths).collect()),
            table("pieces", (figures * players).min(rules.deck_size()), names(&PIECE)),
        ]);
    }
    parts.extend(
        extras::labels(rules, planes.is_none()).map(|(name, all)| vector(name, names(all))),
    );
    one_after_another(parts)
}

/// Gives blocks of a name, a shape and labels their ranges.
pub(crate) fn one_after_another(parts: Vec<(&'static str, Vec<usize>, Vec<String>)>) -> Vec<Block> {
    let mut end = 0;
    let place = |(name, shape, labels): (_, Vec<usize>, _)| {
        debug_assert!(names::BLOCKS.contains(&name));
        let start = end;
        end += shape.iter().product::<usize>();
        Block { name, range: start..end, shape, labels }
    };
    parts.into_iter().map(place).collect()
}

/// Cuts an observation of the right length into its first `N` blocks and the rest.
#[inline]
pub(crate) fn split<'a, const N: usize>(
    blocks: &[Block],
    mut observation: &'a mut [i16],
) -> ([&'a mut [i16]; N], &'a mut [i16]) {
    let first = std::array::from_fn(|index| {
        observation.split_off_mut(..blocks[index].range.len()).unwrap_or_default()
    });
    (first, observation)
}
