//! The tiles of the base game and the expansions, defined in `sets/`.

use std::sync::OnceLock;

use super::{Tile, TileKind};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TileSet {
    Base,
    Inns,
    Traders,
    River,
    Gardens,
    Dragon,
    King,
    Shrines,
    River2,
    Tower,
    Abbey,
    Sheep,
    Circus,
    Count,
    Bridges,
    /// The abbey itself, which is in no deck.
    AbbeyTile,
    /// The tiles of the expansions that show a garden in the second edition.
    SecondGardens,
}

impl TileSet {
    const ALL: [Self; 17] = [
        Self::Base,
        Self::Inns,
        Self::Traders,
        Self::River,
        Self::Gardens,
        Self::Dragon,
        Self::King,
        Self::Shrines,
        Self::River2,
        Self::Tower,
        Self::Abbey,
        Self::Sheep,
        Self::Circus,
        Self::Count,
        Self::Bridges,
        Self::AbbeyTile,
        Self::SecondGardens,
    ];

    const fn definition(self) -> &'static str {
        match self {
            Self::Base => include_str!("sets/base.tiles"),
            Self::Inns => include_str!("sets/inns.tiles"),
            Self::Traders => include_str!("sets/traders.tiles"),
            Self::River => include_str!("sets/river.tiles"),
            Self::Gardens => include_str!("sets/gardens.tiles"),
            Self::Dragon => include_str!("sets/dragon.tiles"),
            Self::King => include_str!("sets/king.tiles"),
            Self::Shrines => include_str!("sets/shrines.tiles"),
            Self::River2 => include_str!("sets/river2.tiles"),
            Self::Tower => include_str!("sets/tower.tiles"),
            Self::Abbey => include_str!("sets/abbey.tiles"),
            Self::Sheep => include_str!("sets/sheep.tiles"),
            Self::Circus => include_str!("sets/circus.tiles"),
            Self::Count => include_str!("sets/count.tiles"),
            Self::Bridges => include_str!("sets/bridges.tiles"),
            Self::AbbeyTile => "ABBEY: monastery; abbey",
            Self::SecondGardens => include_str!("sets/second.tiles"),
        }
    }

    /// Sorted by name. A set is read when it is first used.
    pub fn tiles(self) -> &'static [Tile] {
        static SETS: [OnceLock<Vec<Tile>>; TileSet::ALL.len()] =
            [const { OnceLock::new() }; TileSet::ALL.len()];
        let read = || Tile::parse_list(self.definition()).expect("the built-in tiles are valid");
        SETS[self as usize].get_or_init(read)
    }

    /// The set that has a tile of this name.
    pub fn of(kind: TileKind) -> Option<Self> {
        find(kind).map(|(_, set)| set)
    }

    /// The only set that can have a name of this form, so that looking for it reads no other.
    fn for_name(kind: TileKind) -> Option<Self> {
        // Folding makes letters small, and turns the padding into spaces.
        Some(match kind.folded().to_be_bytes() {
            [_, b' ', ..] => Self::Base,
            [_, b'g', b' ', ..] => Self::Gardens,
            [_, _, _, _, b'g', b' ', ..] => Self::SecondGardens,
            [first, second, _, _, b' ', ..] => match &[first, second] {
                b"ic" => Self::Inns,
                b"tb" => Self::Traders,
                b"ri" => Self::River,
                b"pd" => Self::Dragon,
                b"kr" => Self::King,
                b"sh" => Self::Shrines,
                b"rv" => Self::River2,
                b"to" => Self::Tower,
                b"am" => Self::Abbey,
                b"hs" => Self::Sheep,
                b"bt" => Self::Circus,
                b"co" => Self::Count,
                b"bb" => Self::Bridges,
                _ => return None,
            },
            _ if kind == TileKind::ABBEY => Self::AbbeyTile,
            _ => return None,
        })
    }
}

fn find(kind: TileKind) -> Option<(&'static Tile, TileSet)> {
    let set = TileSet::for_name(kind)?;
    let tiles = set.tiles();
    // The base game's tiles, which most lookups are for, lie at their letter's place.
    let letter = usize::from(kind.folded().to_be_bytes()[0].wrapping_sub(b'a'));
    let search = || Some(&tiles[tiles.binary_search_by_key(&kind, Tile::kind).ok()?]);
    Some((tiles.get(letter).filter(|tile| tile.kind() == kind).or_else(search)?, set))
}

impl Tile {
    /// Every tile of the base game, then of each expansion.
    ///
    /// ```
    /// let base = carcassonne::Tile::catalogue().take(24);
    /// assert_eq!(base.map(|tile| tile.copies()).sum::<usize>(), 72);
    /// ```
    pub fn catalogue() -> impl Iterator<Item = &'static Self> + Clone {
        TileSet::ALL.into_iter().flat_map(TileSet::tiles)
    }

    /// The tile of the base game or an expansion that has this name.
    pub fn standard(kind: TileKind) -> Option<&'static Self> {
        find(kind).map(|(tile, _)| tile)
    }
}
