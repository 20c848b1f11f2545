//! A game's tiles, laid out for the engine.

use super::contents::Contents;
use super::parts::{self, PartSet};
use super::stages::{Stage, StageSet, Stages};
use super::{Options, Part, Rules, RulesError};
use crate::expansion::river::is_volcano_lake;
use crate::ids::{FaceId, KindId};
use crate::player::MAX_PLAYERS;
use crate::tile::{Face, Fittings};
use crate::{Axis, Cell, Mark, PlayError, Rotation, Terrain, Tile, TileKind};

const HINTS: usize = 256;

/// The tiles of a game, sorted by name. A [`KindId`] is an index here.
#[derive(Debug)]
pub(crate) struct Deck {
    pub tiles: Vec<Tile>,
    kinds: Vec<Kind>,
    /// By [`FaceId`]. With bridges, all of them follow once more for each axis.
    faces: Vec<Face>,
    /// Each kind's folded name, for searching.
    names: Vec<u128>,
    /// By a hash of the name, the index at which a search usually ends.
    hints: [u16; HINTS],
    pub start: KindId,
    /// What else lies on the table at the start, each tile beside an earlier one.
    pub layout: Vec<(KindId, Cell)>,
    pub abbey: Option<KindId>,
    pub has_fork: bool,
    pub fittings: Fittings,
    /// How many tiles there are, in the deck or not.
    pub total: usize,
    /// How many tiles can be drawn.
    pub size: usize,
    /// The ids that all of them take on the table.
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
    /// Copies in the game.
    copies: u16,
    pub stage: Stage,
    pub has_river: bool,
    /// Whether more than its sides decides where it may go, bridges apart.
    pub is_special: bool,
}

impl Deck {
    pub fn new(options: &Options, asked: PartSet) -> Result<Self, RulesError> {
        let Contents { tiles, counts, start, layout } = Contents::new(options, asked)?;
        let parts = parts::in_play(options, asked, &tiles);
        let id_of = |name| KindId(tiles.partition_point(|tile| tile.kind() < name));
        let layout: Vec<_> = layout.into_iter().map(|(name, cell)| (id_of(name), cell)).collect();
        let abbey = parts.contains(Part::Abbey).then(|| id_of(TileKind::ABBEY));
        let start = id_of(start);
        let mut copies = counts.clone();
        let laid = layout.iter().map(|&(kind, _)| kind).chain([start]);
        let abbeys = std::iter::repeat_n(abbey, options.players.min(MAX_PLAYERS)).flatten();
        laid.chain(abbeys).for_each(|kind| copies[kind.0] = copies[kind.0].saturating_add(1));
        let total = copies.iter().fold(0usize, |sum, &count| sum.saturating_add(count));
        if total > Rules::MAX_TILES {
            return Err(RulesError::TooManyTiles { tiles: total });
        }

        let fittings = Fittings {
            bridges: parts.contains(Part::Bridges),
            towers: parts.contains(Part::Towers),
            acrobats: parts.contains(Part::Acrobats),
        };
        let faces = faces(&tiles, fittings, parts.contains(Part::Count).then_some(start))?;
        let room =
            |(kind, &copies)| usize::from(faces[KindId(kind).face(Rotation::R0).0].room) * copies;
        let segments = copies.iter().enumerate().map(room).sum();
        if segments > Rules::MAX_SEGMENTS {
            return Err(RulesError::TooManySegments { segments });
        }

        let dragon_tiles_wait = options.dragon_tiles_wait
            && parts.contains(Part::Dragon)
            && tiles.iter().any(|tile| tile.has_mark(Mark::Volcano));
        let is_drawn_volcano_lake =
            |(tile, &count): (&Tile, &usize)| count > 0 && is_volcano_lake(tile.face(Rotation::R0));
        let has_volcano_lake = tiles.iter().zip(&counts).any(is_drawn_volcano_lake);
        let kind = |(index, tile)| {
            let stage = Stage::of(tile, dragon_tiles_wait, has_volcano_lake);
            Kind::new(tile, [counts[index], copies[index]], stage, parts)
        };
        let kinds: Vec<Kind> = tiles.iter().enumerate().map(kind).collect();
        let names: Vec<u128> = tiles.iter().map(|tile| tile.kind().folded()).collect();
        let mut hints = [0; HINTS];
        for (&name, index) in names.iter().zip(0..) {
            hints[Self::hint_slot(name)] = index;
        }
        Ok(Self {
            stages: Stages::count(kinds.iter().map(|kind| (kind.stage, kind.count.into()))),
            has_fork: kinds.iter().any(|kind| kind.stage == Stage::Fork),
            size: counts.iter().sum(),
            faces,
            names,
            hints,
            tiles,
            kinds,
            start,
            layout,
            abbey,
            total,
            segments,
            fittings,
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

    /// How many tiles of a kind the game has, in the deck or not.
    pub fn copies(&self, id: KindId) -> usize {
        self.kind(id).copies.into()
    }

    /// A face without its bridge, if it has one. Only such an id tells its kind.
    #[inline]
    pub fn plain(&self, id: FaceId) -> FaceId {
        if self.fittings.bridges { FaceId(id.0 % (4 * self.kinds.len())) } else { id }
    }

    /// A face with a bridge added, if it can take one.
    #[inline]
    pub fn bridged(&self, id: FaceId, axis: Axis) -> Option<FaceId> {
        let plain_faces = 4 * self.kinds.len();
        let bridged = FaceId(id.0 + plain_faces * (1 + axis as usize));
        (id.0 < plain_faces && self.faces.get(bridged.0)?.bridge.is_some()).then_some(bridged)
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
            && self.layout == other.layout
            && self
                .kinds
                .iter()
                .zip(&other.kinds)
                .all(|(a, b)| (a.count, a.stage) == (b.count, b.stage))
    }
}

impl Kind {
    fn new(tile: &Tile, [count, copies]: [usize; 2], stage: Stage, parts: PartSet) -> Self {
        let has_monastery = !tile.face(Rotation::R0).monasteries.is_empty();
        Self {
            distinct: std::array::from_fn(|r| if r < tile.rotations().len() { !0 } else { 0 }),
            edges: tile.edges(Rotation::R0),
            count: count as u16,
            stage,
            copies: copies as u16,
            has_river: stage.is_river(),
            is_special: stage.is_river()
                || tile.has_mark(Mark::Abbey)
                || (parts.contains(Part::Shrines) && has_monastery),
        }
    }
}

/// The quarters of Carcassonne lie on the tile of one kind.
fn faces(
    tiles: &[Tile],
    fittings: Fittings,
    city: Option<KindId>,
) -> Result<Vec<Face>, RulesError> {
    let mut faces = Vec::with_capacity(4 * tiles.len());
    for (index, tile) in tiles.iter().enumerate() {
        for &rotation in Rotation::ALL {
            let face = tile.face(rotation).fitted(fittings, city == Some(KindId(index)));
            faces.push(face.ok_or(RulesError::NotForDeck { tile: tile.kind() })?);
        }
    }
    if fittings.bridges {
        let plain = faces.clone();
        for &axis in Axis::ALL {
            faces.extend(plain.iter().map(|face| face.with_bridge(axis).unwrap_or(face.clone())));
        }
    }
    Ok(faces)
}
