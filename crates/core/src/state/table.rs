//! Read-only questions about what lies on the table.

use super::{State, with_position};
use crate::engine::{Position, Size};
use crate::expansion::{count, dragon};
use crate::ids::{CellId, SegmentId};
use crate::tile::Face;
use crate::{
    Axis, Cell, Feature, Location, Neutral, Piece, Placement, Rotation, Segment, Terrain, Tile,
    TileKind,
};

/// A tile on the table.
///
/// ```
/// use carcassonne::{Cell, Rules, State, Terrain};
/// let state = State::new(Rules::official(2)?);
/// assert_eq!(state.tile_at(Cell::ORIGIN).unwrap().edges()[0], Terrain::City);
/// # Ok::<(), carcassonne::RulesError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct PlacedTile<'a> {
    /// Its design.
    pub design: &'a Tile,
    /// Where it lies.
    pub cell: Cell,
    /// How it is turned, as it was played.
    pub rotation: Rotation,
    /// The bridge on it.
    pub bridge: Option<Axis>,
    face: &'a Face,
}

impl<'a> std::fmt::Debug for PlacedTile<'a> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("PlacedTile")
            .field("design", self.design)
            .field("cell", &self.cell)
            .field("rotation", &self.rotation)
            .field("bridge", &self.bridge)
            .finish()
    }
}

impl<'a> PlacedTile<'a> {
    /// The tile's name.
    #[inline]
    pub fn tile(&self) -> TileKind {
        self.design.kind()
    }

    /// Its cell and rotation.
    #[inline]
    pub fn placement(&self) -> Placement {
        Placement::new(self.cell, self.rotation)
    }

    /// Its segments as they lie. A bridge is a road, and comes last.
    #[inline]
    pub fn segments(&self) -> &'a [Segment] {
        self.face.segments()
    }

    /// What its north, east, south and west sides show as it lies.
    #[inline]
    pub fn edges(&self) -> [Terrain; 4] {
        self.face.edges
    }
}

/// The smallest rectangle that holds every tile on the table, corners included.
///
/// ```
/// let bounds = carcassonne::State::new(Default::default()).bounds();
/// assert_eq!((bounds.width(), bounds.height()), (1, 1));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
#[non_exhaustive]
pub struct Bounds {
    /// The north-west corner.
    pub min: Cell,
    /// The south-east corner.
    pub max: Cell,
}

impl Bounds {
    /// In cells.
    pub const fn width(&self) -> usize {
        self.max.x.abs_diff(self.min.x) as usize + 1
    }

    /// In cells.
    pub const fn height(&self) -> usize {
        self.max.y.abs_diff(self.min.y) as usize + 1
    }
}

/// The table.
///
/// ```
/// use carcassonne::{Cell, Rules, Side, Spot, State, Terrain};
/// let state = State::new(Rules::official(2)?);
/// assert_eq!((state.tiles().count(), state.open_cells().len()), (1, 4));
/// assert_eq!(state.neighbours(Cell::new(0, -1)), [None, None, Some(Terrain::City), None]);
/// assert_eq!(state.features().count(), 4);
/// assert_eq!(state.feature_at((0, 0), Spot::Road(Side::West)).unwrap().open_edges(), 2);
/// # Ok::<(), carcassonne::RulesError>(())
/// ```
impl State {
    #[inline]
    fn placed<S: Size>(&self, position: &Position<S>, id: CellId) -> PlacedTile<'_> {
        let (deck, face_id) = (&self.compiled().deck, position.board.face(id));
        let face = deck.face(face_id);
        PlacedTile {
            design: deck.tile(deck.plain(face_id).kind()),
            cell: position.board.cell(id),
            rotation: face_id.rotation(),
            bridge: face.bridge,
            face,
        }
    }

    /// The tiles on the table in the order in which they were placed, the start tile first.
    #[inline]
    pub fn tiles(&self) -> impl ExactSizeIterator<Item = PlacedTile<'_>> + Clone {
        (0..usize::from(self.ledger().placed) + 1)
            .map(|n| with_position!(&self.position, p => self.placed(p, p.board.nth_filled(n))))
    }

    /// The tile on a cell.
    #[inline]
    pub fn tile_at(&self, cell: impl Into<Cell>) -> Option<PlacedTile<'_>> {
        with_position!(&self.position, p => Some(self.placed(p, p.board.filled_id(cell.into())?)))
    }

    /// The newest tile on the table. In a position that was set up between turns, or read from a
    /// line, that is any of them until the next is placed.
    #[inline]
    pub fn last_tile(&self) -> PlacedTile<'_> {
        with_position!(&self.position, position => self.placed(position, position.newest_cell()))
    }

    /// The rectangle that the tiles cover.
    pub fn bounds(&self) -> Bounds {
        let first = self.last_tile().cell;
        self.tiles().fold(Bounds { min: first, max: first }, |Bounds { min, max }, tile| {
            let Cell { x, y } = tile.cell;
            Bounds {
                min: Cell::new(min.x.min(x), min.y.min(y)),
                max: Cell::new(max.x.max(x), max.y.max(y)),
            }
        })
    }

    /// The empty cells that share a side with a tile, by `y` and then `x`.
    pub fn open_cells(&self) -> Vec<Cell> {
        let mut cells = Vec::with_capacity(2 * self.turn_count() + 4);
        with_position!(&self.position, p => cells.extend(p.board.open_cells().map(|id| p.board.cell(id))));
        // One comparison instead of two. No `x` is as low as the offset that makes it positive.
        cells.sort_unstable_by_key(|cell| i64::from(cell.y) << 32 | i64::from(cell.x + (1 << 16)));
        cells
    }

    /// What the tiles to the north, east, south and west of a cell show toward it.
    #[inline]
    pub fn neighbours(&self, cell: impl Into<Cell>) -> [Option<Terrain>; 4] {
        with_position!(&self.position, position => position.board.neighbours(position.board.id(cell.into())))
    }

    /// The figures on the table, in the order in which they were placed, but with barns and
    /// shepherds last.
    #[inline]
    pub fn pieces(&self) -> impl ExactSizeIterator<Item = Piece> + Clone {
        let count = with_position!(&self.position, p => p.all_figures().iter().map(|list| list.len()).sum());
        (0..count).map(|n: usize| {
            with_position!(&self.position, position => {
                let [figures, bystanders] = position.all_figures();
                let placed = figures.get(n).unwrap_or_else(|| &bystanders[n - figures.len()]);
                position.piece(self.compiled(), *placed)
            })
        })
    }

    /// Where a figure that belongs to nobody is, if it is on the table. The count is on the cell
    /// that has the quarters.
    pub fn neutral(&self, which: Neutral) -> Option<Cell> {
        with_position!(&self.position, position => {
            let cell = match which {
                Neutral::Dragon => position.neutrals.dragon?.get(),
                Neutral::Fairy => position.neutrals.fairy?.get(),
                Neutral::BigTop => position.any_extras()?.circus.big_top?.get(),
                Neutral::Count => count::centre(position)?,
            };
            Some(position.board.cell(cell))
        })
    }

    /// The follower that the fairy is beside. There is none once it has left the table, or under
    /// [`fairy_on_tile`](crate::Options::fairy_on_tile).
    pub fn fairy_follower(&self) -> Option<Piece> {
        with_position!(&self.position, p => Some(p.piece(self.compiled(), p.neutrals.fairy_follower?)))
    }

    /// While the dragon walks, the cells that it has been on, from its first to its present one.
    pub fn dragon_path(&self) -> Vec<Cell> {
        with_position!(&self.position, p => p.neutrals.path().map(|id| p.board.cell(id)).collect())
    }

    /// While the dragon walks, the most steps that it can still take. Otherwise 0.
    pub fn dragon_steps_left(&self) -> usize {
        let cells = with_position!(&self.position, position => position.neutrals.path().count());
        if cells == 0 { 0 } else { dragon::STEPS + 1 - cells }
    }

    #[inline]
    fn segment_count(&self) -> usize {
        with_position!(&self.position, position => position.tracker.len())
    }

    #[inline]
    fn is_segment(&self, id: usize) -> bool {
        with_position!(&self.position, position => position.is_segment(self.compiled(), SegmentId(id)))
    }

    /// Every road, city, monastery, garden and field, oldest first.
    #[inline]
    pub fn features(&self) -> impl Iterator<Item = Feature<'_>> + Clone {
        (0..self.segment_count()).filter_map(|segment| {
            let feature = Feature::of(self, SegmentId(segment));
            (feature.id().index() == segment && self.is_segment(segment)).then_some(feature)
        })
    }

    /// The roads, cities, monasteries and gardens that the [newest tile](Self::last_tile)
    /// completed, claimed or not, oldest first.
    ///
    /// ```
    /// use carcassonne::{FeatureKind, Game, Rules, TileKind};
    /// let mut game = Game::with_draws(Rules::official(2)?, [TileKind::E])?;
    /// game.play_turn("0,-1 180".parse()?)?;
    /// assert_eq!(game.completed_features()[0].kind(), FeatureKind::City);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn completed_features(&self) -> Vec<Feature<'_>> {
        let newest = self.last_tile().cell;
        let nearby = newest.surroundings().into_iter().chain([newest]);
        let mut features: Vec<_> = nearby.flat_map(|cell| self.features_on(cell)).collect();
        features.sort_unstable_by_key(Feature::id);
        features.dedup();
        features.retain(|feature| {
            let root = SegmentId(feature.id().index());
            with_position!(&self.position, position => position.just_completed(self.compiled(), root))
        });
        features
    }

    /// The feature that a segment of a placed tile belongs to.
    #[inline]
    pub fn feature(&self, location: Location) -> Option<Feature<'_>> {
        let segment = with_position!(&self.position, p => p.segment_at(self.compiled(), location));
        Some(Feature::of(self, segment?))
    }

    /// What has become of a feature of this or an earlier position of the same game.
    #[inline]
    pub fn feature_by_id(&self, id: crate::FeatureId) -> Option<Feature<'_>> {
        (id.index() < self.segment_count() && self.is_segment(id.index()))
            .then(|| Feature::of(self, SegmentId(id.index())))
    }

    /// [`Self::feature`] for a cell and a spot.
    #[inline]
    pub fn feature_at(&self, cell: impl Into<Cell>, spot: crate::Spot) -> Option<Feature<'_>> {
        self.feature(Location { cell: cell.into(), spot })
    }

    /// The feature of each segment of the tile on a cell, in the order of
    /// [`PlacedTile::segments`]. Empty if there is no tile.
    #[inline]
    pub fn features_on(&self, cell: impl Into<Cell>) -> impl ExactSizeIterator<Item = Feature<'_>> {
        let tile = with_position!(&self.position, position => {
            position.board.filled_id(cell.into()).map(|id| position.tile_on(self.compiled(), id))
        });
        let ids = tile.map_or(0..0, |tile| tile.first.0..tile.first.0 + tile.face.segments().len());
        ids.map(|id| Feature::of(self, SegmentId(id)))
    }
}
