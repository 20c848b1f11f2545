//! Counts the unseen tiles that would fill a gap, close a feature or join two.

use carcassonne::{Rotation, Segment, Side, State, Terrain};

/// A bit for each unseen tile. Of more than 128, an even sample stands for all.
pub type Tiles = u128;

/// The tiles for which something holds, for each rotation.
type Turned = [Tiles; 4];

/// What the four neighbours of an empty cell show, as a number in base 5.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Pattern(usize);

const PLACES: [usize; 4] = [1, 5, 25, 125];
const PATTERNS: usize = 625;
/// Eight half sides, then four sides.
const PORTS: usize = 12;

impl Pattern {
    pub const BARE: Self = Self(0);

    #[inline(always)]
    pub fn of(neighbours: [Option<Terrain>; 4]) -> Self {
        Self((0..4).map(|side| neighbours[side].map_or(0, |t| t as usize + 1) * PLACES[side]).sum())
    }

    /// With one more neighbour, on a side that has none.
    #[inline(always)]
    pub fn with(self, side: Side, terrain: Terrain) -> Self {
        Self(self.0 + (terrain as usize + 1) * PLACES[side.index()])
    }

    fn digit(self, side: usize) -> usize {
        self.0 / PLACES[side] % 5
    }
}

#[inline(always)]
pub fn side_port(side: Side) -> usize {
    8 + side.index()
}

fn ports(segment: Segment) -> impl Iterator<Item = usize> + Clone {
    segment.half_sides().map(|half| half.index()).chain(segment.sides().map(side_port))
}

#[inline(always)]
fn in_any_rotation(tiles: impl Fn(usize) -> Tiles) -> Tiles {
    tiles(0) | tiles(1) | tiles(2) | tiles(3)
}

/// Tables over the tiles that are unseen in one position. They serve all later ones too.
pub struct Stock {
    /// For each kind, its first bit and how many it has.
    ranges: Vec<(u32, u32)>,
    fitting: Vec<Turned>,
    fitting_somehow: Vec<Tiles>,
    /// By pattern and side: tiles that fit and take that side's road or city to no bare side.
    closing: Vec<[Tiles; 4]>,
    /// Tiles on which one segment has both ports.
    links: Vec<[Turned; PORTS]>,
}

impl Stock {
    pub fn new(state: &State) -> Self {
        let (unseen, mut before) = (state.tiles_left().max(1), 0);
        let bit = |tiles: usize| (tiles * unseen.min(Tiles::BITS as usize) / unseen) as u32;
        let mut ranges = Vec::new();
        let mut shows = [[[0; 4]; 5]; 4];
        let mut links = vec![[[0; 4]; PORTS]; PORTS];
        for (tile, copies) in state.rules().tiles().iter().zip(state.remaining_counts()) {
            let (first, width) = (bit(before), bit(before + copies) - bit(before));
            before += copies;
            ranges.push((first, width));
            for (r, &rotation) in Rotation::ALL.iter().enumerate().filter(|_| width > 0) {
                for (side, terrain) in tile.edges(rotation).into_iter().enumerate() {
                    shows[side][0][r] |= run(first, width);
                    shows[side][terrain as usize + 1][r] |= run(first, width);
                }
                for ends in tile.segments(rotation).iter().map(|&segment| ports(segment)) {
                    for (a, b) in ends.clone().flat_map(|a| ends.clone().map(move |b| (a, b))) {
                        links[a][b][r] |= run(first, width);
                    }
                }
            }
        }
        let patterns = (0..PATTERNS).map(Pattern);
        let fit = |pattern: Pattern, r: usize| {
            (0..4).fold(!0, |all, s| all & shows[s][pattern.digit(s)][r])
        };
        let fitting: Vec<Turned> =
            patterns.clone().map(|p| std::array::from_fn(|r| fit(p, r))).collect();
        let closing = patterns.map(|pattern| {
            let bare = (0..4).filter(move |&side| pattern.digit(side) == 0);
            std::array::from_fn(|side| {
                let onward =
                    |r: usize| bare.clone().fold(0, |all, to| all | links[8 + side][8 + to][r]);
                in_any_rotation(|r| fitting[pattern.0][r] & !onward(r))
            })
        });
        Self {
            ranges,
            closing: closing.collect(),
            fitting_somehow: fitting.iter().map(|turned| in_any_rotation(|r| turned[r])).collect(),
            fitting,
            links,
        }
    }

    /// The odds in a position with these tiles unseen, or fewer.
    pub fn odds(&self, state: &State) -> Odds<'_> {
        let copies = self.ranges.iter().zip(state.remaining_counts());
        let unseen: Tiles =
            copies.map(|(&(first, width), n)| run(first, width.min(n as u32))).sum();
        let (left, total) = (state.tiles_left() as f32, unseen.count_ones().max(1) as f32);
        let players = state.rules().player_count() as f32;
        let mut missed = 1.0;
        let own = std::array::from_fn(|tiles| {
            let chance = 1.0 - missed;
            missed *= (1.0 - total / players / (total - tiles as f32).max(1.0)).max(0.0);
            chance
        });
        // Time is told in turns of one's own, up to as many as the base game gives each of two.
        let time = (left * 2.0 / players.max(2.0)).min(72.0);
        let clock = [time / 70.0, time.min(20.0) / 20.0, time.min(6.0) / 6.0];
        Odds { stock: self, unseen, each: 1.0 / total, own, clock }
    }
}

fn run(first: u32, width: u32) -> Tiles {
    Tiles::MAX.unbounded_shr(Tiles::BITS - width).unbounded_shl(first)
}

/// The chances of the draws in one position.
pub struct Odds<'a> {
    stock: &'a Stock,
    unseen: Tiles,
    each: f32,
    own: [f32; 24],
    /// How much of the game is left, on three scales.
    pub clock: [f32; 3],
}

impl Odds<'_> {
    #[inline(always)]
    pub fn fitting(&self, pattern: Pattern) -> Tiles {
        self.stock.fitting_somehow[pattern.0] & self.unseen
    }

    #[inline(always)]
    pub fn closing(&self, pattern: Pattern, side: Side) -> Tiles {
        self.stock.closing[pattern.0][side.index()] & self.unseen
    }

    #[inline(always)]
    pub fn joining(&self, pattern: Pattern, a: usize, b: usize) -> Tiles {
        let (fitting, link) = (&self.stock.fitting[pattern.0], &self.stock.links[a][b]);
        in_any_rotation(|r| fitting[r] & link[r]) & self.unseen
    }

    /// The chance that the next draw is one of so many tiles.
    #[inline(always)]
    pub fn next(&self, tiles: u32) -> f32 {
        tiles as f32 * self.each
    }

    /// The chance that a given player draws one of so many tiles before the game ends.
    #[inline(always)]
    pub fn ever(&self, tiles: u32) -> f32 {
        self.own[(tiles as usize).min(self.own.len() - 1)]
    }
}

/// Maps a count to `0..1`, with most of the range spent on small counts.
#[inline(always)]
pub fn squash(count: u32) -> f32 {
    count as f32 / (count + 4) as f32
}
