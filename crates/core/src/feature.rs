//! Read-only views of the roads, cities, monasteries, gardens and fields on the table.

use std::fmt;

use crate::bits::ones;
use crate::engine::{Harvest, SURROUNDED, Strengths};
use crate::expansion::{castles, sheep};
use crate::ids::SegmentId;
use crate::state::with_position;
use crate::{
    Basis, Cell, FarmScoring, FeatureKind, Figure, Goods, Location, Piece, Player, PlayerSet,
    Segment, Side, State,
};

/// Tells the features of one position apart. A feature keeps its id as it grows, and when
/// features merge the oldest id stays.
///
/// ```
/// let state = carcassonne::State::new(Default::default());
/// assert_eq!(state.features().map(|f| f.id().index()).collect::<Vec<_>>(), [0, 1, 2]);
/// ```
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize,
)]
#[serde(transparent)]
pub struct FeatureId(u16);

impl FeatureId {
    /// The number of the feature's oldest segment, counting the segments of
    /// [`State::tiles`] in order. In games with bridges, towers, acrobats or the count, the
    /// count skips a few numbers. It is below [`Rules::feature_id_limit`](crate::Rules::feature_id_limit).
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// A whole road, city, monastery, garden or field.
///
/// ```
/// use carcassonne::{Cell, Game, Player, Rules, Side, Spot, TileKind};
/// let mut game = Game::with_draws(Rules::official(2)?, [TileKind::F])?;
/// game.play_turn("0,-1 90 city:S".parse()?)?;
///
/// let city = game.feature_at((0, 0), Spot::City(Side::North)).unwrap();
/// assert_eq!((city.tile_count(), city.shields(), city.open_edges()), (2, 1, 1));
/// assert_eq!(city.gaps(), [Cell::new(0, -2)]);
/// assert!(city.owners().contains(Player::new(0)) && !city.is_complete());
/// assert_eq!((city.worth(), city.worth_if_completed()), (3, 6));
/// assert_eq!(city.bordering().len(), 3);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy)]
pub struct Feature<'a> {
    state: &'a State,
    root: SegmentId,
}

impl<'a> Feature<'a> {
    #[inline]
    pub(crate) fn of(state: &'a State, segment: SegmentId) -> Self {
        Self {
            state,
            root: with_position!(&state.position, position => position.tracker.root(segment)),
        }
    }

    /// The feature's id.
    #[inline]
    pub fn id(&self) -> FeatureId {
        FeatureId(self.root.0 as u16)
    }

    /// What it is.
    #[inline]
    pub fn kind(&self) -> FeatureKind {
        with_position!(&self.state.position, position => position.segment(self.state.compiled(), self.root)).kind()
    }

    /// Its oldest segment.
    #[inline]
    pub fn location(&self) -> Location {
        with_position!(&self.state.position, position => position.location(self.state.compiled(), self.root))
    }

    #[inline]
    fn members(&self) -> impl Iterator<Item = SegmentId> + Clone + use<'a> {
        let Self { state, root } = *self;
        std::iter::successors(
            Some(root),
            move |&member| with_position!(&state.position, position => position.tracker.member_after(member, root)),
        )
    }

    /// Its segments as they lie, each with its cell, in no particular order.
    #[inline]
    pub fn segments(&self) -> impl Iterator<Item = (Cell, Segment)> + Clone + use<'a> {
        let state = self.state;
        self.members().map(move |member| {
            with_position!(&state.position, position => {
                (position.board.cell(position.tracker.cell(member)), position.segment(state.compiled(), member))
            })
        })
    }

    /// The cells of the tiles that it lies on, once each, by `y` and then `x`.
    pub fn cells(&self) -> Vec<Cell> {
        sorted(self.segments().map(|(cell, _)| cell))
    }

    /// How many tiles it lies on. A tile counts once, however many of its segments belong.
    pub fn tile_count(&self) -> usize {
        // For these two the engine counts them without allocating.
        if let Some(Basis::City { tiles, .. } | Basis::Road { tiles, .. }) = self.measure() {
            return tiles.into();
        }
        self.cells().len()
    }

    /// How many shields it has.
    pub fn shields(&self) -> usize {
        self.segments().map(|(_, segment)| segment.shields()).sum()
    }

    /// How many marks of a good it has.
    pub fn goods(&self, goods: Goods) -> usize {
        self.segments().filter(|(_, segment)| segment.goods() == Some(goods)).count()
    }

    /// Each side of a tile at which the feature meets an empty cell, in no particular order.
    #[inline]
    pub fn open_sides(&self) -> impl Iterator<Item = (Cell, Side)> + Clone + use<'a> {
        let state = self.state;
        self.members().flat_map(move |member| {
            let (cell, sides) = with_position!(&state.position, position => {
                let cell = position.tracker.cell(member);
                let reach = position.segment(state.compiled(), member).reach();
                (position.board.cell(cell), reach & position.board.bare_sides(cell))
            });
            ones(sides.into()).map(move |side| (cell, Side::from_index(side)))
        })
    }

    /// How many [open sides](Self::open_sides) it has; a field that lies on both sides of a road
    /// or river there counts twice. For a monastery or garden, the empty cells around it.
    #[inline]
    pub fn open_edges(&self) -> usize {
        with_position!(&self.state.position, p => p.open_edges(self.state.compiled(), self.root))
    }

    /// The empty cells into which it can grow, or that a monastery or garden waits for, by `y`
    /// and then `x`.
    pub fn gaps(&self) -> Vec<Cell> {
        if matches!(self.kind(), FeatureKind::Monastery | FeatureKind::Garden) {
            let around = self.location().cell.surroundings().into_iter();
            return around.filter(|&cell| self.state.tile_at(cell).is_none()).collect();
        }
        sorted(self.open_sides().map(|(cell, side)| cell.neighbour(side)))
    }

    /// Whether it is complete. A field never is.
    #[inline]
    pub fn is_complete(&self) -> bool {
        with_position!(&self.state.position, p => p.is_complete(self.state.compiled(), self.root))
    }

    /// Whether any figure stands on it, other than a barn or a shepherd.
    #[inline]
    pub fn is_claimed(&self) -> bool {
        with_position!(&self.state.position, position => position.tracker.figures(self.root)) > 0
    }

    /// Those figures, in the order in which they were placed.
    pub fn pieces(&self) -> Vec<Piece> {
        with_position!(&self.state.position, position => {
            position.figures_on(self.root).map(|piece| position.piece(self.state.compiled(), piece)).collect()
        })
    }

    /// What a player's figures on it count for in the majority.
    pub fn strength(&self, player: Player) -> usize {
        self.strengths().nth(player.index()).unwrap_or(0)
    }

    /// Each player's [strength](Self::strength), in seat order.
    #[inline]
    pub fn strengths(&self) -> impl ExactSizeIterator<Item = usize> + Clone + use<> {
        let (strengths, seats) = (self.all_strengths(), self.state.rules().player_count() as u8);
        (0..seats).map(move |seat| strengths.of(Player::new(seat)).into())
    }

    #[inline]
    fn all_strengths(&self) -> Strengths {
        if !self.is_claimed() {
            return Strengths::default();
        }
        with_position!(&self.state.position, position => position.strengths(self.state.compiled(), self.root))
    }

    /// The players who have or share the majority. A hill breaks a tie.
    pub fn owners(&self) -> PlayerSet {
        if !self.is_claimed() {
            return PlayerSet::default();
        }
        with_position!(&self.state.position, position => position.owners(self.state.compiled(), self.root))
    }

    /// Whether it is a city that has become a castle.
    pub fn is_castle(&self) -> bool {
        with_position!(&self.state.position, position => castles::is_castle(position, self.root))
    }

    /// Who has their barn on the field.
    pub fn barns(&self) -> PlayerSet {
        with_position!(&self.state.position, position => {
            let barns = position.bystanders(Figure::Barn);
            barns.filter(|&barn| position.feature_of(barn) == self.root).map(|barn| barn.player).collect()
        })
    }

    /// For a field the cities that it borders, complete or not, and for a city the fields. Each
    /// comes once, oldest first.
    pub fn bordering(&self) -> Vec<Self> {
        let roots = sorted(self.bordering_iter().map(|other| other.root));
        roots.into_iter().map(|root| Self { root, ..*self }).collect()
    }

    /// Like [`Self::bordering`] but without allocating: a feature comes once for each pair of
    /// segments along which the two meet, in no particular order.
    #[inline]
    pub fn bordering_iter(&self) -> impl Iterator<Item = Self> + Clone + use<'a> {
        let state = self.state;
        self.members().flat_map(move |member| {
            with_position!(&state.position, position => position.bordering(state.compiled(), member))
                .map(move |segment| Self::of(state, segment))
        })
    }

    #[inline]
    fn measure(&self) -> Option<Basis> {
        with_position!(&self.state.position, position => position.measure(self.state.compiled(), self.root))
    }

    /// The counts that its worth comes from. A field is measured for one farmer and no pig.
    #[inline]
    pub fn basis(&self) -> Basis {
        self.measure().unwrap_or_else(|| Basis::field(self.harvest().cities, false))
    }

    fn harvest(&self) -> Harvest {
        with_position!(&self.state.position, position => position.harvest(self.state.compiled(), self.root))
    }

    /// What vineyards add to a monastery once it is complete.
    #[inline]
    fn vineyard_points(&self) -> u32 {
        let rules = self.state.compiled();
        let vineyards =
            with_position!(&self.state.position, p => sheep::vineyards(p, rules, self.root));
        vineyards.map_or(0, |basis| rules.settings.points(basis, true))
    }

    /// The points that it gives its owners as it stands: in full if it is complete, and else as
    /// in final scoring. A field is valued with no pig; under `first-edition` farm scoring, as
    /// if its owners won each of its cities.
    pub fn worth(&self) -> u32 {
        let settings = &self.state.compiled().settings;
        if let Some(basis) = self.measure() {
            let is_complete = self.is_complete();
            return settings.points(basis, is_complete)
                + if is_complete { self.vineyard_points() } else { 0 };
        }
        let (harvest, points) = (self.harvest(), |basis| settings.points(basis, true));
        let cities = if settings.farm_scoring == FarmScoring::FirstEdition {
            u32::from(harvest.cities) * points(Basis::SuppliedCity { pig: false })
        } else {
            points(Basis::field(harvest.cities, false))
        };
        cities + harvest.bonuses(1).map(points).sum::<u32>()
    }

    /// The points for a road or city of its present size if it were complete, or for a
    /// surrounded monastery or garden. For a field, [`Self::worth`].
    pub fn worth_if_completed(&self) -> u32 {
        let basis = match self.measure() {
            None => return self.worth(),
            Some(Basis::Monastery { .. } | Basis::Garden { .. }) => {
                Basis::Monastery { tiles: SURROUNDED }
            }
            Some(basis) => basis,
        };
        self.state.rules().points(basis, true) + self.vineyard_points()
    }
}

fn sorted<T: Ord>(items: impl Iterator<Item = T>) -> Vec<T> {
    let mut items: Vec<T> = items.collect();
    items.sort_unstable();
    items.dedup();
    items
}

impl PartialEq for Feature<'_> {
    /// Whether these are the same feature of the same `State` value.
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.state, other.state) && self.root == other.root
    }
}

impl Eq for Feature<'_> {}

impl fmt::Debug for Feature<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Feature({}: {})", self.location(), self.basis())
    }
}
