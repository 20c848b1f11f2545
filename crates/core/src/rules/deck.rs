//! Which tiles a game is played with.

use std::collections::BTreeMap;

use super::parts::{self, PartSet};
use super::stages::{Stage, StageSet, Stages};
use super::{Options, Part, Preset, Rules, RulesError};
use crate::ids::{FaceId, KindId};
use crate::tile::{Face, TileSet};
use crate::version::Version;
use crate::{Mark, PlayError, Rotation, Terrain, Tile, TileKind};

const HINTS: usize = 256;
/// The start tile of a game with the river.
const SPRING: TileKind = TileKind::spelled("RI01");

/// The tiles of a game, sorted by name. A [`KindId`] is an index here.
#[derive(Debug)]
pub(crate) struct Deck {
    pub tiles: Vec<Tile>,
    kinds: Vec<Kind>,
    faces: Vec<Face>,
    /// Each kind's folded name, for searching.
    names: Vec<u128>,
    /// By a hash of the name, the index at which a search usually ends.
    hints: [u16; HINTS],
    pub start: KindId,
    /// How many tiles can be drawn.
    pub size: usize,
    /// The segments of all tiles, the start tile included.
    pub segments: usize,
    /// At the start of a game.
    pub stages: Stages,
}

/// What a turn needs to know about a kind of tile before it has chosen a rotation.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Kind {
    /// All ones for each rotation that looks different from the ones before it, else 0.
    pub distinct: [u64; 4],
    pub edges: [Terrain; 4],
    /// Copies in the deck.
    pub count: u16,
    pub stage: Stage,
    pub has_river: bool,
}

impl Deck {
    pub fn new(options: &Options, asked: PartSet) -> Result<Self, RulesError> {
        let own = own_tiles(options, asked)?;
        let start = options.start.unwrap_or(match options.preset {
            _ if asked.contains(Part::RiverTiles) => SPRING,
            Preset::Basic => TileKind::U,
            Preset::Official => TileKind::D,
        });
        let mut counts = match &options.deck {
            Some(deck) => deck.clone(),
            None => standard_counts(options, start, asked),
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
        let dragon_tiles_wait = options.dragon_tiles_wait
            && parts::in_play(options, asked, &tiles).contains(Part::Dragon)
            && tiles.iter().any(|tile| tile.has_mark(Mark::Volcano));
        let kind = |(tile, &count)| Kind::new(tile, count, Stage::of(tile, dragon_tiles_wait));
        let kinds: Vec<Kind> = tiles.iter().zip(counts.values()).map(kind).collect();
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
        let stages = Stages::count(kinds.iter().map(|kind| (kind.stage, kind.count.into())));
        stages.check_river(total - 1, tiles[start].kind(), kinds[start].stage)?;
        Ok(Self {
            stages,
            faces: tiles
                .iter()
                .flat_map(|t| Rotation::ALL.iter().map(|&r| t.face(r).clone()))
                .collect(),
            names,
            hints,
            tiles,
            kinds,
            start: KindId(start),
            size: total - 1,
            segments,
        })
    }

    #[inline(always)]
    pub fn kind(&self, id: KindId) -> &Kind {
        &self.kinds[id.0]
    }

    #[inline(always)]
    pub fn kinds(&self) -> impl ExactSizeIterator<Item = (KindId, &Kind)> + Clone {
        self.kinds.iter().enumerate().map(|(index, kind)| (KindId(index), kind))
    }

    #[inline(always)]
    pub fn face(&self, id: FaceId) -> &Face {
        &self.faces[id.0]
    }

    #[inline(always)]
    pub fn tile(&self, id: KindId) -> &Tile {
        &self.tiles[id.0]
    }

    /// How many tiles of a kind the game has, the start tile included.
    pub fn copies(&self, id: KindId) -> usize {
        usize::from(self.kind(id).count) + usize::from(id == self.start)
    }

    #[inline(always)]
    pub fn id_of(&self, kind: TileKind) -> Option<KindId> {
        let name = kind.folded();
        let hint = usize::from(self.hints[Self::hint_slot(name)]);
        let found =
            if self.names[hint] == name { Ok(hint) } else { self.names.binary_search(&name) };
        found.ok().map(KindId)
    }

    /// Gives each letter a slot of its own, and most other names too.
    #[inline]
    fn hint_slot(name: u128) -> usize {
        let [a, b, c, d, ..] = name.to_be_bytes().map(usize::from);
        (a + 29 * b + 10 * c + d) % HINTS
    }

    /// The kind of a tile that can be drawn from the `open` stages, given the copies `left`.
    #[inline(always)]
    pub fn check_draw(
        &self,
        tile: TileKind,
        open: StageSet,
        left: impl Fn(KindId) -> usize,
    ) -> Result<KindId, PlayError> {
        let kind = self.id_of(tile).ok_or(PlayError::UnknownTile { tile })?;
        if left(kind) == 0 {
            Err(PlayError::TileUsedUp { tile, copies: self.kind(kind).count.into() })
        } else if !open.contains(self.kind(kind).stage) {
            Err(open.refusal(tile))
        } else {
            Ok(kind)
        }
    }

    #[inline]
    pub fn name(&self, id: KindId) -> TileKind {
        self.tile(id).kind()
    }
}

impl PartialEq for Deck {
    fn eq(&self, other: &Self) -> bool {
        (self.start, &self.names, &self.faces) == (other.start, &other.names, &other.faces)
            && self
                .kinds
                .iter()
                .zip(&other.kinds)
                .all(|(a, b)| (a.count, a.stage) == (b.count, b.stage))
    }
}

impl Kind {
    fn new(tile: &Tile, count: usize, stage: Stage) -> Self {
        Self {
            distinct: std::array::from_fn(|r| if r < tile.rotations().len() { !0 } else { 0 }),
            edges: tile.edges(Rotation::R0),
            count: count as u16,
            stage,
            has_river: stage.is_river(),
        }
    }
}

fn own_tiles(options: &Options, asked: PartSet) -> Result<BTreeMap<TileKind, &Tile>, RulesError> {
    // A later set must not take a name away from a tile of one's own that had it first.
    let is_taken =
        |set: TileSet| set.version() == Version::FIRST || boxed_sets(asked).any(|used| used == set);
    let mut own = BTreeMap::new();
    for tile in &options.tiles {
        if TileSet::of(tile.kind()).is_some_and(is_taken) || own.insert(tile.kind(), tile).is_some()
        {
            return Err(RulesError::DuplicateTile { tile: tile.kind() });
        }
    }
    Ok(own)
}

/// The sets whose tiles all go into the standard deck.
fn boxed_sets(asked: PartSet) -> impl Iterator<Item = TileSet> {
    let sets = [
        (TileSet::Base, true),
        (TileSet::Inns, asked.contains(Part::InnsTiles)),
        (TileSet::Traders, asked.contains(Part::TradersTiles)),
        (TileSet::River, asked.contains(Part::RiverTiles)),
        (TileSet::Dragon, asked.contains(Part::DragonTiles)),
    ];
    sets.into_iter().filter(|&(_, used)| used).map(|(set, _)| set)
}

/// Everything in the boxes that are in use, less the start tile.
fn standard_counts(
    options: &Options,
    start: TileKind,
    asked: PartSet,
) -> BTreeMap<TileKind, usize> {
    let entry = |tile: &Tile| (tile.kind(), tile.copies());
    let boxed = boxed_sets(asked).flat_map(|set| set.tiles().iter());
    let mut counts: BTreeMap<_, _> =
        boxed.map(entry).chain(options.tiles.iter().map(entry)).collect();
    if asked.contains(Part::GardenTiles) {
        plant_gardens(&mut counts);
    }
    counts.entry(start).and_modify(|count| *count = count.saturating_sub(1));
    counts
}

/// Exchanges one base tile for each garden tile, which is named after it.
fn plant_gardens(counts: &mut BTreeMap<TileKind, usize>) {
    for garden in TileSet::Gardens.tiles() {
        let plain = TileKind::spelled(garden.kind().as_str().trim_end_matches('g'));
        counts.entry(plain).and_modify(|count| *count -= garden.copies());
        counts.insert(garden.kind(), garden.copies());
    }
}
