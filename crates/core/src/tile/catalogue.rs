//! The tiles of the base game and the expansions, defined in `sets/`.

use std::sync::LazyLock;

use super::{Tile, TileKind};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TileSet {
    Base,
    Inns,
    Traders,
    River,
    Gardens,
}

const DEFINITIONS: [&str; 5] = [
    include_str!("sets/base.tiles"),
    include_str!("sets/inns.tiles"),
    include_str!("sets/traders.tiles"),
    include_str!("sets/river.tiles"),
    include_str!("sets/gardens.tiles"),
];

static SETS: LazyLock<[Vec<Tile>; 5]> = LazyLock::new(|| {
    DEFINITIONS.map(|text| Tile::parse_list(text).expect("the built-in tiles are valid"))
});

static BY_NAME: LazyLock<Vec<&Tile>> = LazyLock::new(|| {
    let mut tiles: Vec<_> = Tile::catalogue().collect();
    tiles.sort_by_key(|tile| tile.kind());
    tiles
});

impl TileSet {
    pub fn tiles(self) -> &'static [Tile] {
        &SETS[self as usize]
    }
}

impl Tile {
    /// Every tile of the base game, then of each expansion.
    ///
    /// ```
    /// let base = carcassonne::Tile::catalogue().take(24);
    /// assert_eq!(base.map(|tile| tile.copies()).sum::<usize>(), 72);
    /// ```
    pub fn catalogue() -> impl Iterator<Item = &'static Self> + Clone {
        SETS.iter().flatten()
    }

    /// The tile of the base game or an expansion that has this name.
    pub fn standard(kind: TileKind) -> Option<&'static Self> {
        let index = BY_NAME.binary_search_by_key(&kind, |tile| tile.kind()).ok()?;
        Some(BY_NAME[index])
    }
}
