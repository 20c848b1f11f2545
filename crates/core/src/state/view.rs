//! Read-only questions about a position.

use super::{State, with_table};
use crate::engine::{Int, Size, Table};
use crate::{
    Cell, Ending, Event, Feature, Figure, Goods, Location, Phase, Piece, Placement, Player,
    PlayerSet, Points, Rotation, Score, Segment, Terrain, Tile, TileKind,
};

/// A tile on the table.
///
/// ```
/// use carcassonne::{Cell, Rules, State, Terrain};
/// let state = State::new(Rules::official(2)?);
/// assert_eq!(state.tile_at(Cell::ORIGIN).unwrap().edges()[0], Terrain::City);
/// # Ok::<(), carcassonne::RulesError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PlacedTile<'a> {
    /// Its design.
    pub design: &'a Tile,
    /// Where it lies.
    pub cell: Cell,
    /// How it is turned, as it was played.
    pub rotation: Rotation,
}

impl<'a> PlacedTile<'a> {
    /// The tile's name.
    pub fn tile(&self) -> TileKind {
        self.design.kind()
    }

    /// Its cell and rotation.
    pub fn placement(&self) -> Placement {
        Placement::new(self.cell, self.rotation)
    }

    /// Its segments as they lie.
    pub fn segments(&self) -> &'a [Segment] {
        self.design.segments(self.rotation)
    }

    /// What its north, east, south and west sides show as it lies.
    pub fn edges(&self) -> [Terrain; 4] {
        self.design.edges(self.rotation)
    }
}

/// The smallest rectangle that holds every tile on the table, corners included.
///
/// ```
/// let bounds = carcassonne::State::new(Default::default()).bounds();
/// assert_eq!((bounds.width(), bounds.height()), (1, 1));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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

/// The turn and the scores.
///
/// ```
/// use carcassonne::{Game, Phase, Player, Rules, TileKind};
/// let mut game = Game::with_draws(Rules::official(2)?, [TileKind::U, TileKind::B])?;
/// game.play_turn("1,0 90 road:E".parse()?)?;
/// assert_eq!((game.phase(), game.to_act()), (Phase::Place, Some(Player::new(1))));
/// assert_eq!((game.hand(), game.turn_count()), (Some(TileKind::B), 1));
/// assert_eq!((game.scores(), game.supply()), (&[0, 0][..], &[6, 7][..]));
/// assert_eq!(game.projected_scores(), [2, 0]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
impl State {
    /// The kind of decision that is due.
    #[inline]
    pub fn phase(&self) -> Phase {
        self.ledger().phase
    }

    /// Whose decision is due, or who is about to draw. `None` once the game is over.
    #[inline]
    pub fn to_act(&self) -> Option<Player> {
        (!self.is_over()).then(|| Player::new(self.ledger().player))
    }

    /// The tile that is drawn and waits to be placed.
    #[inline]
    pub fn hand(&self) -> Option<TileKind> {
        (self.phase() == Phase::Place).then(|| self.book().deck.name(self.ledger().hand.into()))
    }

    /// Whether this turn is the second half of a builder's double turn.
    #[inline]
    pub fn is_second_turn(&self) -> bool {
        self.ledger().second_turn
    }

    /// How many tiles the players have placed.
    #[inline]
    pub fn turn_count(&self) -> usize {
        self.ledger().placed.into()
    }

    /// Whether the game has ended.
    #[inline]
    pub fn is_over(&self) -> bool {
        self.phase() == Phase::Over
    }

    /// How the game ended.
    pub fn ending(&self) -> Option<Ending> {
        self.ledger().ending
    }

    /// Each player's score. Once the game is over, final scoring is included.
    #[inline]
    pub fn scores(&self) -> &[u32] {
        &self.ledger().scores[..self.rules().player_count()]
    }

    /// [`Self::scores`] by kind.
    pub fn points(&self) -> &[Points] {
        &self.ledger().points[..self.rules().player_count()]
    }

    /// Each player's ordinary followers in hand. Final scoring leaves figures where they stand.
    #[inline]
    pub fn supply(&self) -> &[u8] {
        self.supply_of(Figure::Follower)
    }

    /// How many of a figure each player has in hand.
    #[inline]
    pub fn supply_of(&self, figure: Figure) -> &[u8] {
        &self.ledger().supply[figure as usize][..self.rules().player_count()]
    }

    /// Each player's tokens of a good.
    pub fn goods(&self, goods: Goods) -> &[u16] {
        &self.ledger().goods[goods as usize][..self.rules().player_count()]
    }

    /// The players with the highest score, leaving out one who conceded. Empty until the game
    /// is over.
    pub fn winners(&self) -> PlayerSet {
        let Some(ending) = self.ending() else { return PlayerSet::default() };
        let rivals = self.rules().players().filter(|&player| ending != Ending::Conceded(player));
        let score = |player: Player| self.scores()[player.index()];
        let best = rivals.clone().map(score).max();
        PlayerSet(rivals.filter(|&p| Some(score(p)) == best).map(|p| 1 << p.index()).sum())
    }

    /// The scores that [`Self::end_early`] would make now. Empty once the game is over.
    pub fn final_scoring(&self) -> Vec<Score> {
        let mut events = Vec::new();
        self.clone().end(Ending::Early, &mut events).ok();
        let score = |event| if let Event::Scored(score) = event { Some(score) } else { None };
        events.into_iter().filter_map(score).collect()
    }

    /// Each player's points by kind if the game ended now.
    pub fn projected_points(&self) -> Vec<Points> {
        if self.phase() == Phase::Claim {
            let mut ended = self.clone();
            ended.end_early().ok();
            return ended.points().to_vec();
        }
        let mut ledger = *self.ledger();
        if !self.is_over() {
            with_table!(&self.table, t => t.final_awards(self.book(), |award| ledger.pay(&award)));
        }
        ledger.points[..self.rules().player_count()].to_vec()
    }

    /// Each player's score if the game ended now.
    pub fn projected_scores(&self) -> Vec<u32> {
        self.projected_points().iter().map(Points::total).collect()
    }
}

/// The unseen tiles.
///
/// ```
/// use carcassonne::{Rules, State, TileKind};
/// let state = State::new(Rules::official(2)?);
/// assert_eq!((state.tiles_left(), state.remaining().next()), (71, Some((TileKind::A, 2))));
/// assert_eq!(state.odds(TileKind::V), 9.0 / 71.0);
/// # Ok::<(), carcassonne::RulesError>(())
/// ```
impl State {
    /// How many tiles are still to be drawn. The one in hand is not among them.
    #[inline]
    pub fn tiles_left(&self) -> usize {
        self.ledger().left.into()
    }

    /// For each of [`Rules::tiles`](crate::Rules::tiles), how many copies are still to be drawn.
    #[inline]
    pub fn remaining_counts(&self) -> impl ExactSizeIterator<Item = usize> + Clone {
        (0..self.book().deck.kinds.len())
            .map(|kind| with_table!(&self.table, table => table.remaining[kind].get()))
    }

    /// The tiles still to be drawn and the copies of each, in the order of their names.
    pub fn remaining(&self) -> impl Iterator<Item = (TileKind, usize)> + Clone {
        self.named(self.remaining_counts())
    }

    /// The tiles that the next draw can bring, with the copies of each. This is less than
    /// [`Self::remaining`] only while the river is being laid.
    pub fn drawable(&self) -> impl Iterator<Item = (TileKind, usize)> + Clone {
        let copies = |kind| with_table!(&self.table, table => table.drawable(self.book(), kind));
        self.named((0..self.book().deck.kinds.len()).map(copies))
    }

    fn named(
        &self,
        counts: impl Iterator<Item = usize> + Clone,
    ) -> impl Iterator<Item = (TileKind, usize)> + Clone {
        self.rules().tiles().iter().map(Tile::kind).zip(counts).filter(|&(_, copies)| copies > 0)
    }

    /// The chance that the next draw brings this tile.
    pub fn odds(&self, tile: TileKind) -> f64 {
        let total: usize = self.drawable().map(|(_, copies)| copies).sum();
        let found = self.drawable().find(|&(kind, _)| kind == tile);
        found.map_or(0.0, |(_, copies)| copies as f64 / total as f64)
    }

    /// A tile for the next draw, picked by its odds. `None` if no tile is left.
    pub fn random_draw(&self, rng: &mut crate::Rng) -> Option<TileKind> {
        let book = self.book();
        let kind = with_table!(&self.table, table => table.random_kind(book, rng))?;
        Some(book.deck.name(kind))
    }

    /// The tiles that were drawn but left the game unplaced, in the order of their names. A tile
    /// that was in hand when the game was cut short is among them.
    pub fn discards(&self) -> Vec<TileKind> {
        let deck = &self.book().deck;
        let drawn = deck.kinds.iter().zip(self.remaining_counts());
        let mut gone: Vec<usize> =
            drawn.map(|(kind, left)| usize::from(kind.count) - left).collect();
        for tile in self.tiles().skip(1).map(|placed| placed.tile()).chain(self.hand()) {
            if let Some(kind) = deck.index_of(tile) {
                gone[kind] -= 1;
            }
        }
        self.named(gone.into_iter()).flat_map(|(tile, n)| std::iter::repeat_n(tile, n)).collect()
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
    fn placed<S: Size>(&self, table: &Table<S>, id: usize) -> PlacedTile<'_> {
        let face = table.board.face(id);
        let design = &self.rules().tiles()[face / 4];
        PlacedTile { design, cell: table.board.cell(id), rotation: Rotation::from_index(face) }
    }

    /// The tiles on the table in the order in which they were placed, the start tile first.
    #[inline]
    pub fn tiles(&self) -> impl ExactSizeIterator<Item = PlacedTile<'_>> + Clone {
        let mut segment = 0;
        (0..self.turn_count() + 1).map(move |_| {
            let placed = with_table!(&self.table, t => self.placed(t, t.tracker.cell(segment)));
            segment += placed.segments().len();
            placed
        })
    }

    /// The tile on a cell.
    #[inline]
    pub fn tile_at(&self, cell: impl Into<Cell>) -> Option<PlacedTile<'_>> {
        with_table!(&self.table, table => {
            let id = table.board.id(cell.into());
            table.board.is_filled(id).then(|| self.placed(table, id))
        })
    }

    /// The newest tile on the table.
    #[inline]
    pub fn last_tile(&self) -> PlacedTile<'_> {
        with_table!(&self.table, table => self.placed(table, table.ledger.last.into()))
    }

    /// The rectangle that the tiles cover.
    pub fn bounds(&self) -> Bounds {
        self.tiles().fold(
            Bounds { min: Cell::ORIGIN, max: Cell::ORIGIN },
            |Bounds { min, max }, tile| {
                let Cell { x, y } = tile.cell;
                Bounds {
                    min: Cell::new(min.x.min(x), min.y.min(y)),
                    max: Cell::new(max.x.max(x), max.y.max(y)),
                }
            },
        )
    }

    /// The empty cells that share a side with a tile, by `y` and then `x`.
    pub fn open_cells(&self) -> Vec<Cell> {
        let mut cells = Vec::with_capacity(2 * self.turn_count() + 4);
        with_table!(&self.table, t => cells.extend(t.board.open_cells().map(|id| t.board.cell(id))));
        cells.sort_unstable_by_key(|cell| i64::from(cell.y) << 32 | i64::from(cell.x + (1 << 16)));
        cells
    }

    /// What the tiles to the north, east, south and west of a cell show toward it.
    #[inline]
    pub fn neighbours(&self, cell: impl Into<Cell>) -> [Option<Terrain>; 4] {
        with_table!(&self.table, table => table.board.neighbours(table.board.id(cell.into())))
    }

    /// The figures on the table, in the order in which they were placed.
    #[inline]
    pub fn pieces(&self) -> impl ExactSizeIterator<Item = Piece> + Clone {
        (0..with_table!(&self.table, table => table.pieces.items().len())).map(|index| {
            with_table!(&self.table, table => table.piece(self.book(), table.pieces.items()[index]))
        })
    }

    /// Every road, city, monastery, garden and field, oldest first.
    #[inline]
    pub fn features(&self) -> impl Iterator<Item = Feature<'_>> + Clone {
        (0..with_table!(&self.table, table => table.tracker.len())).filter_map(|segment| {
            let feature = Feature::of(self, segment);
            (feature.id().index() == segment).then_some(feature)
        })
    }

    /// The feature that a segment of a placed tile belongs to.
    #[inline]
    pub fn feature(&self, location: Location) -> Option<Feature<'_>> {
        self.segment_id(location).map(|segment| Feature::of(self, segment))
    }

    /// What has become of a feature of this or an earlier position of the same game.
    #[inline]
    pub fn feature_by_id(&self, id: crate::FeatureId) -> Option<Feature<'_>> {
        let placed = id.index() < with_table!(&self.table, table => table.tracker.len());
        placed.then(|| Feature::of(self, id.index()))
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
        let segments = self
            .face_at(cell.into())
            .map_or(0..0, |(face, base)| base..base + usize::from(face.count));
        segments.map(|segment| Feature::of(self, segment))
    }

    #[inline]
    pub(super) fn segment_id(&self, location: Location) -> Option<usize> {
        let (face, base) = self.face_at(location.cell)?;
        Some(base + face.index_of(location.spot)?)
    }

    #[inline]
    fn face_at(&self, cell: Cell) -> Option<(&crate::tile::Face, usize)> {
        with_table!(&self.table, table => {
            let id = table.board.id(cell);
            table.board.is_filled(id).then(|| table.tile_on(self.book(), id))
        })
    }
}
