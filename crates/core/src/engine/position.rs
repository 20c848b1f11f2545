//! A position as the engine holds it. It is plain data, so copying one is cheap.

use super::board::{Board, FIRST_CELL};
use super::cpu::{Cpu, Job, dispatch};
use super::size::Narrow;
use super::store::{List, Store};
use super::tracker::Tracker;
use super::{Extras, Ledger, PlacedFigure, Size};
use crate::bits::Ones;
use crate::expansion::castles;
use crate::expansion::dragon::{self, Neutrals};
use crate::ids::{CellId, Packed, SegmentId};
use crate::player::MAX_PLAYERS;
use crate::rules::CompiledRules;
use crate::tile::{Face, MAX_SEGMENTS, SegmentMask};
use crate::{Cell, FeatureKind, Figure, HalfSide, Location, Player, Rotation, Segment, Spot};

/// The ledger comes first in every size class, so a [`State`](crate::State) reads it without asking
/// which class it has.
#[derive(Clone, Copy)]
#[repr(C, align(64))]
pub(crate) struct Position<S: Size> {
    pub ledger: Ledger,
    pub board: Board<S>,
    pub tracker: Tracker<S>,
    /// The copies of each kind that are still to be drawn.
    pub(super) unseen: S::PerKind<u16>,
    /// In the order in which they were placed.
    pub figures: List<S::PerTile<PlacedFigure<S>>>,
    /// The claimed monasteries and gardens. While one is listed here, its open ports in the
    /// tracker count the empty cells around it. At other times they mean nothing.
    pub(super) claimed_monasteries: List<S::PerTile<Narrow<S, SegmentId>>>,
    /// The roots of the completed cities, for the farmers.
    pub completed_cities: List<S::Long<Narrow<S, SegmentId>>>,
    /// By figure and player, the segment on which one was last put.
    pub(super) last_put: [[Narrow<S, SegmentId>; MAX_PLAYERS]; Figure::COUNT],
    pub neutrals: Neutrals<S>,
    pub(super) extras: S::ExtrasSlot,
}

/// A tile on the table, with the id of its first segment.
#[derive(Clone, Copy)]
pub(crate) struct LaidTile<'a> {
    pub face: &'a Face,
    pub first: SegmentId,
}

impl LaidTile<'_> {
    /// The id of the face's segment at this index.
    #[inline(always)]
    pub fn id(self, index: usize) -> SegmentId {
        debug_assert!(index < self.face.room.into());
        SegmentId(self.first.0 + index)
    }

    /// The index on the face of one of this tile's segments.
    #[inline(always)]
    pub fn index(self, id: SegmentId) -> usize {
        debug_assert!(id.0 - self.first.0 < self.face.room.into());
        // The remainder changes nothing, but saves the callers' bounds checks.
        (id.0 - self.first.0) % MAX_SEGMENTS
    }

    #[inline(always)]
    pub fn ids(self, mask: SegmentMask) -> SegmentIds {
        SegmentIds { first: self.first, indices: mask.indices() }
    }
}

/// Some segments of one tile. The type is the same in every size class.
#[derive(Clone)]
pub(crate) struct SegmentIds {
    first: SegmentId,
    indices: Ones,
}

impl Iterator for SegmentIds {
    type Item = SegmentId;

    #[inline(always)]
    fn next(&mut self) -> Option<SegmentId> {
        self.indices.next().map(|index| SegmentId(self.first.0 + index))
    }
}

impl<S: Size> Position<S> {
    /// A table with no tile on it yet. The first is to lie at `origin`.
    pub fn empty(rules: &CompiledRules, first: Player, origin: Cell) -> Self {
        let mut unseen: S::PerKind<u16> = Store::filled(0);
        for (id, kind) in rules.deck.kinds() {
            unseen[id] = kind.count;
        }
        Self {
            ledger: Ledger::new(rules, first),
            board: Board::new(origin),
            tracker: Tracker::new(),
            unseen,
            figures: List::new(PlacedFigure::new(first, Figure::Follower, SegmentId(0))),
            last_put: [[Packed::default(); MAX_PLAYERS]; Figure::COUNT],
            claimed_monasteries: List::new(Packed::default()),
            completed_cities: List::new(Packed::default()),
            neutrals: Neutrals::OFF_THE_TABLE,
            extras: S::slot(|| Extras::new(rules)),
        }
    }

    /// Begins a game on an empty table.
    pub fn lay_start_tile(&mut self, rules: &CompiledRules) {
        self.lay(rules, FIRST_CELL, rules.deck.start.face(Rotation::R0));
        dragon::land_on_volcano(self, rules, &mut ());
        for &(kind, cell) in rules.deck.layout.iter().filter(|_| S::LONG_TURNS) {
            self.lay_another(rules, self.board.id(cell), kind.face(Rotation::R0));
        }
        self.await_draw(rules, &mut ());
    }

    /// Has the effect of an assignment, but copies only the parts of the arrays that are in use.
    #[inline]
    pub fn copy_from(&mut self, source: &Self) {
        dispatch(Copying { to: self, from: source });
    }

    #[inline(always)]
    pub fn tile_on<'a>(&self, rules: &'a CompiledRules, cell: CellId) -> LaidTile<'a> {
        LaidTile {
            face: rules.deck.face(self.board.face(cell)),
            first: self.board.first_segment(cell),
        }
    }

    #[inline(always)]
    pub fn newest_cell(&self) -> CellId {
        self.ledger.newest_cell.get()
    }

    #[inline(always)]
    pub fn newest_tile<'a>(&self, rules: &'a CompiledRules) -> LaidTile<'a> {
        self.tile_on(rules, self.newest_cell())
    }

    #[inline(always)]
    pub fn segment(&self, rules: &CompiledRules, id: SegmentId) -> Segment {
        let tile = self.tile_on(rules, self.tracker.cell(id));
        tile.face.segments[tile.index(id)]
    }

    /// Whether an id is a segment's, and neither a perch's nor kept for a bridge.
    #[inline(always)]
    pub fn is_segment(&self, rules: &CompiledRules, id: SegmentId) -> bool {
        !self.is_full() || {
            let tile = self.tile_on(rules, self.tracker.cell(id));
            tile.index(id) < tile.face.count.into()
        }
    }

    /// The roots of all features.
    #[inline]
    pub fn roots(&self, rules: &CompiledRules) -> impl Iterator<Item = SegmentId> + Clone {
        self.tracker
            .segments()
            .filter(|&id| self.tracker.root(id) == id && self.is_segment(rules, id))
    }

    /// The segment that a location names, by any of its names.
    #[inline]
    pub fn segment_at(&self, rules: &CompiledRules, location: Location) -> Option<SegmentId> {
        let tile = self.tile_on(rules, self.board.filled_id(location.cell)?);
        let find = |spot| Some(tile.id(tile.face.index_of(spot)?));
        if let Spot::Castle(side) = location.spot {
            find(Spot::City(side)).filter(|&id| castles::is_castle(self, self.tracker.root(id)))
        } else if location.spot == Spot::Barn {
            find(Spot::Field(HalfSide::Nnw))
        } else {
            find(location.spot)
        }
    }

    /// The perch that a spot names on a filled cell.
    #[inline(always)]
    pub fn perch(&self, rules: &CompiledRules, cell: CellId, spot: Spot) -> Option<SegmentId> {
        let tile = self.tile_on(rules, cell);
        Some(tile.id(tile.face.perch(spot)?))
    }

    /// The usual name of a segment or a perch.
    #[inline(always)]
    pub fn spot(&self, rules: &CompiledRules, id: SegmentId) -> Spot {
        let tile = self.tile_on(rules, self.tracker.cell(id));
        let index = tile.index(id);
        if S::LONG_TURNS { tile.face.spot(index) } else { tile.face.segments[index].spot() }
    }

    /// The field segments that a city's segment borders, or the city segments beside a field's.
    #[inline(always)]
    pub fn bordering(&self, rules: &CompiledRules, id: SegmentId) -> SegmentIds {
        let tile = self.tile_on(rules, self.tracker.cell(id));
        tile.ids(tile.face.borders[tile.index(id)])
    }

    pub fn location(&self, rules: &CompiledRules, id: SegmentId) -> Location {
        let cell = self.board.cell(self.tracker.cell(id));
        Location { cell, spot: self.spot(rules, id) }
    }

    /// What keeps a feature from being complete: its open ports, or for a monastery or garden
    /// the empty cells around it.
    #[inline]
    pub fn open_edges(&self, rules: &CompiledRules, root: SegmentId) -> usize {
        match self.segment(rules, root).kind() {
            FeatureKind::Monastery | FeatureKind::Garden => {
                self.board.empty_around(self.tracker.cell(root))
            }
            FeatureKind::City | FeatureKind::Road | FeatureKind::Field => {
                self.tracker.open_ports(root)
            }
        }
    }

    /// A field is never complete.
    #[inline]
    pub fn is_complete(&self, rules: &CompiledRules, root: SegmentId) -> bool {
        self.segment(rules, root).kind() != FeatureKind::Field && self.open_edges(rules, root) == 0
    }
}

/// A copy is mostly moves of vectors, which are twice as wide with AVX2.
struct Copying<'a, S: Size> {
    to: &'a mut Position<S>,
    from: &'a Position<S>,
}

impl<S: Size> Job for Copying<'_, S> {
    type Output = ();

    #[inline(always)]
    fn run(self, _: impl Cpu) {
        let source = self.from;
        #[rustfmt::skip]
        let Position {
            ledger, board, tracker, unseen, figures, last_put, claimed_monasteries,
            completed_cities, neutrals, extras,
        } = self.to;
        board.copy_from(&source.board);
        tracker.copy_from(&source.tracker);
        (*ledger, *unseen, *last_put) = (source.ledger, source.unseen, source.last_put);
        figures.copy_from(&source.figures);
        claimed_monasteries.copy_from(&source.claimed_monasteries);
        completed_cities.copy_from(&source.completed_cities);
        if S::LONG_TURNS {
            *neutrals = source.neutrals;
        }
        if source.is_full() {
            *extras = source.extras;
        }
    }
}
