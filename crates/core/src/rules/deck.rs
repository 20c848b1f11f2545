//! Which tiles a game is played with.

use std::collections::BTreeMap;

use super::{Options, Part, Preset, Rules, RulesError};
use crate::expansion::{abbot, river};
use crate::tile::{Face, TileSet};
use crate::{PlayError, Rotation, Terrain, Tile, TileKind};

const HINTS: usize = 256;

/// The tiles of a game, sorted by name. The engine refers to a kind by its index here.
#[derive(Debug)]
pub(crate) struct Deck {
    pub tiles: Vec<Tile>,
    pub kinds: Vec<Kind>,
    /// Four to a kind, one for each rotation.
    pub faces: Vec<Face>,
    /// Each kind's folded name, for searching.
    names: Vec<u128>,
    /// By a hash of the name, the index at which a search usually ends.
    hints: [u16; HINTS],
    pub start: usize,
    /// How many tiles can be drawn.
    pub size: usize,
    /// The segments of all tiles, the start tile included.
    pub segments: usize,
    pub stages: river::Stages,
}

/// What a turn needs to know about a kind of tile before it has chosen a rotation.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Kind {
    /// All ones for each rotation that looks different from the ones before it, else 0.
    pub distinct: [u64; 4],
    pub edges: [Terrain; 4],
    /// Copies in the deck.
    pub count: u16,
    pub stage: river::Stage,
}

impl Deck {
    pub fn new(options: &Options, has: impl Fn(Part) -> bool) -> Result<Self, RulesError> {
        let own = own_tiles(options)?;
        let start = options.start.unwrap_or(match options.preset {
            _ if has(Part::RiverTiles) => river::SPRING,
            Preset::Basic => TileKind::U,
            Preset::Official => TileKind::D,
        });
        let mut counts = match &options.deck {
            Some(deck) => deck.clone(),
            None => standard_counts(options, start, has),
        };
        let find = |tile: TileKind| {
            own.get(&tile).copied().or(Tile::standard(tile)).ok_or(RulesError::UnknownTile { tile })
        };
        counts.keys().try_for_each(|&kind| find(kind).map(drop))?;
        counts.retain(|_, count| *count > 0);
        counts.entry(start).or_insert(0);
        let tiles: Vec<Tile> =
            counts.keys().map(|&kind| find(kind).cloned()).collect::<Result<_, _>>()?;

        let total = counts.values().fold(1usize, |sum, &count| sum.saturating_add(count));
        if total > Rules::MAX_TILES {
            return Err(RulesError::TooManyTiles { tiles: total });
        }
        let kinds: Vec<Kind> =
            tiles.iter().zip(counts.values()).map(|(tile, &n)| Kind::new(tile, n)).collect();
        let start = tiles.partition_point(|tile| tile.kind() < start);
        let segments = (tiles.iter().zip(&kinds).enumerate())
            .map(|(index, (tile, kind))| {
                tile.segments(Rotation::R0).len()
                    * (kind.count as usize + (index == start) as usize)
            })
            .sum();
        if segments > Rules::MAX_SEGMENTS {
            return Err(RulesError::TooManySegments { segments });
        }
        let names: Vec<u128> = tiles.iter().map(|tile| tile.kind().folded()).collect();
        let mut hints = [0; HINTS];
        for (&name, index) in names.iter().zip(0..) {
            hints[Self::hint_slot(name)] = index;
        }
        Ok(Self {
            stages: river::Stages::new(&tiles[start], &kinds)?,
            faces: tiles
                .iter()
                .flat_map(|t| Rotation::ALL.iter().map(|&r| t.face(r).clone()))
                .collect(),
            names,
            hints,
            tiles,
            kinds,
            start,
            size: total - 1,
            segments,
        })
    }

    #[inline(always)]
    pub fn index_of(&self, kind: TileKind) -> Option<usize> {
        let name = kind.folded();
        let hint = usize::from(self.hints[Self::hint_slot(name)]);
        if self.names[hint] == name { Some(hint) } else { self.names.binary_search(&name).ok() }
    }

    /// Gives each letter a slot of its own, and most other names too.
    #[inline]
    fn hint_slot(name: u128) -> usize {
        let [a, b, c, d, ..] = name.to_be_bytes().map(usize::from);
        (a + 29 * b + 10 * c + d) % HINTS
    }

    /// The index of a tile that may follow `drawn` others, given the copies `left` of each kind.
    #[inline(always)]
    pub fn check_draw(
        &self,
        tile: TileKind,
        drawn: usize,
        left: impl Fn(usize) -> usize,
    ) -> Result<usize, PlayError> {
        let kind = self.index_of(tile).ok_or(PlayError::UnknownTile { tile })?;
        if left(kind) == 0 {
            Err(PlayError::TileUsedUp { tile, copies: self.kinds[kind].count.into() })
        } else if self.kinds[kind].stage != self.stages.at(drawn) {
            Err(PlayError::RiverFirst { tile })
        } else {
            Ok(kind)
        }
    }

    #[inline]
    pub fn name(&self, index: usize) -> TileKind {
        self.tiles[index].kind()
    }
}

impl PartialEq for Deck {
    fn eq(&self, other: &Self) -> bool {
        (self.start, &self.names, &self.faces) == (other.start, &other.names, &other.faces)
            && self.kinds.iter().zip(&other.kinds).all(|(a, b)| a.count == b.count)
    }
}

impl Kind {
    fn new(tile: &Tile, count: usize) -> Self {
        Self {
            distinct: std::array::from_fn(|r| if r < tile.rotations().len() { !0 } else { 0 }),
            edges: tile.edges(Rotation::R0),
            count: count as u16,
            stage: river::Stage::of(tile),
        }
    }
}

fn own_tiles(options: &Options) -> Result<BTreeMap<TileKind, &Tile>, RulesError> {
    let mut own = BTreeMap::new();
    for tile in &options.tiles {
        if Tile::standard(tile.kind()).is_some() || own.insert(tile.kind(), tile).is_some() {
            return Err(RulesError::DuplicateTile { tile: tile.kind() });
        }
    }
    Ok(own)
}

/// Everything in the boxes that are in use, less the start tile.
fn standard_counts(
    options: &Options,
    start: TileKind,
    has: impl Fn(Part) -> bool,
) -> BTreeMap<TileKind, usize> {
    let sets = [
        (TileSet::Base, true),
        (TileSet::Inns, has(Part::InnsTiles)),
        (TileSet::Traders, has(Part::TradersTiles)),
        (TileSet::River, has(Part::RiverTiles)),
    ];
    let boxed = sets.into_iter().filter(|&(_, used)| used).flat_map(|(set, _)| set.tiles());
    let mut counts: BTreeMap<_, _> =
        boxed.chain(&options.tiles).map(|tile| (tile.kind(), tile.copies())).collect();
    if has(Part::GardenTiles) {
        abbot::plant_gardens(&mut counts);
    }
    counts.entry(start).and_modify(|count| *count = count.saturating_sub(1));
    counts
}
