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
    Dragon,
}

impl TileSet {
    const ALL: [Self; 6] =
        [Self::Base, Self::Inns, Self::Traders, Self::River, Self::Gardens, Self::Dragon];

    const fn definition(self) -> &'static str {
        match self {
            Self::Base => include_str!("sets/base.tiles"),
            Self::Inns => include_str!("sets/inns.tiles"),
            Self::Traders => include_str!("sets/traders.tiles"),
            Self::River => include_str!("sets/river.tiles"),
            Self::Gardens => include_str!("sets/gardens.tiles"),
            Self::Dragon => include_str!("sets/dragon.tiles"),
        }
    }

    pub fn tiles(self) -> &'static [Tile] {
        &SETS[self as usize]
    }

    /// The set that has a tile of this name.
    pub fn of(kind: TileKind) -> Option<Self> {
        find(kind).map(|(_, set)| set)
    }
}

static SETS: LazyLock<[Vec<Tile>; TileSet::ALL.len()]> = LazyLock::new(|| {
    let parse = |set: TileSet| Tile::parse_list(set.definition());
    TileSet::ALL.map(|set| parse(set).expect("the built-in tiles are valid"))
});

static BY_NAME: LazyLock<Vec<(&Tile, TileSet)>> = LazyLock::new(|| {
    let of_set = |set: TileSet| set.tiles().iter().map(move |tile| (tile, set));
    let mut tiles: Vec<_> = TileSet::ALL.into_iter().flat_map(of_set).collect();
    tiles.sort_by_key(|(tile, _)| tile.kind());
    tiles
});

fn find(kind: TileKind) -> Option<(&'static Tile, TileSet)> {
    let index = BY_NAME.binary_search_by_key(&kind, |(tile, _)| tile.kind()).ok()?;
    Some(BY_NAME[index])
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
        find(kind).map(|(tile, _)| tile)
    }
}
