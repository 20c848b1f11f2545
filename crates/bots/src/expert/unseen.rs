//! Counts the unseen tiles that would fill a gap, close a feature or join two.

use carcassonne::{Basis, Mark, Part, PlayerSet, Rotation, Side, State, Terrain, Title};

use super::term::flag;
use crate::play::{contenders, point_size, waiting_tiles};
use crate::ports::Port;

/// A bit for each unseen tile. Of more than 128, an even sample stands for all.
pub type Tiles = u128;

/// How many inputs tell each network of the game as a whole.
pub const CONTEXT: usize = 5;

/// The tiles for which something holds, for each rotation.
type ByRotation = [Tiles; 4];

/// What the four neighbours of an empty cell show, as a number with a digit for each side.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Pattern(usize);

/// The digit of a side with no neighbour. Each terrain has one of those after it.
const NO_NEIGHBOUR: usize = 0;
const DIGITS: usize = 1 + Terrain::ALL.len();
const PLACES: [usize; 4] = [1, DIGITS, DIGITS.pow(2), DIGITS.pow(3)];
const PATTERNS: usize = DIGITS.pow(4);

#[inline(always)]
fn digit_of(terrain: Terrain) -> usize {
    terrain as usize + 1
}

impl Pattern {
    pub const BARE: Self = Self(0);

    #[inline(always)]
    pub fn of(neighbours: [Option<Terrain>; 4]) -> Self {
        let digit = |side: usize| neighbours[side].map_or(NO_NEIGHBOUR, digit_of);
        Self((0..4).map(|side| digit(side) * PLACES[side]).sum())
    }

    /// With one more neighbour, on a side that has none.
    #[inline(always)]
    pub fn with(self, side: Side, terrain: Terrain) -> Self {
        Self(self.0 + digit_of(terrain) * PLACES[side.index()])
    }

    fn digit(self, side: Side) -> usize {
        self.0 / PLACES[side.index()] % DIGITS
    }
}

#[inline(always)]
fn in_any_rotation(tiles: impl Fn(usize) -> Tiles) -> Tiles {
    tiles(0) | tiles(1) | tiles(2) | tiles(3)
}

/// The bits of one kind of tile.
#[derive(Clone, Copy)]
struct KindBits {
    first: u32,
    count: u32,
}

impl KindBits {
    /// Copies of a kind are alike, so the lowest bits can stand for those that are left.
    fn up_to(self, copies: usize) -> Tiles {
        let count = self.count.min(copies as u32);
        Tiles::MAX.unbounded_shr(Tiles::BITS - count).unbounded_shl(self.first)
    }
}

/// Tables over the tiles that are unseen in one position. They serve all later ones too.
pub struct UnseenTiles {
    /// In the order of the rules' tiles.
    kinds: Vec<KindBits>,
    /// By pattern.
    fitting: Vec<ByRotation>,
    fitting_somehow: Vec<Tiles>,
    /// By pattern and side: tiles that fit and take that side's road or city to no bare side.
    closing: Vec<[Tiles; 4]>,
    /// By two ports: tiles on which one segment has both.
    links: Vec<[ByRotation; Port::COUNT]>,
    dragon_tiles: Tiles,
    volcanoes: Tiles,
    princesses: Tiles,
    rules: RuleFacts,
}

/// What the evaluation asks of the rules for each term.
#[derive(Clone, Copy)]
pub struct RuleFacts {
    /// Whether a field can pay for more than the cities beside it.
    pub has_field_bonuses: bool,
    pub has_goods: bool,
    pub has_hills: bool,
    /// As inputs: whether there are barns, pigs and Carcassonne, which change a field's prospects.
    pub for_fields: [f32; 3],
    /// What a farmer gets for each completed city.
    pub farm_rate: f32,
    /// The evaluation counts in points of the usual table, on which it learned. Each is so many of
    /// these rules' points.
    pub point_size: f32,
}

impl RuleFacts {
    fn new(rules: &carcassonne::Rules) -> Self {
        let (has, point_size) = (|part| rules.has(part), point_size(rules));
        Self {
            has_field_bonuses: [Part::Herds, Part::Castles, Part::Count].into_iter().any(has),
            has_goods: has(Part::Goods),
            has_hills: has(Part::Hills),
            for_fields: [Part::Barn, Part::Pig, Part::Count].map(|part| flag(has(part))),
            farm_rate: rules.points(Basis::field(1, false), false) as f32 / point_size,
            point_size,
        }
    }
}

impl UnseenTiles {
    pub fn new(state: &State) -> Self {
        let (unseen, mut before) = ((state.tiles_left() + state.buried()).max(1), 0);
        let bit = |tiles: usize| (tiles * unseen.min(Tiles::BITS as usize) / unseen) as u32;
        let (mut kinds, mut dragon_tiles, mut volcanoes, mut princesses) = (Vec::new(), 0, 0, 0);
        // By side and digit: the tiles that may lie against such a neighbour.
        let mut matching = [[ByRotation::default(); DIGITS]; 4];
        let mut links = vec![[ByRotation::default(); Port::COUNT]; Port::COUNT];
        for (tile, copies) in state.rules().tiles().iter().zip(state.remaining_counts()) {
            let kind = KindBits { first: bit(before), count: bit(before + copies) - bit(before) };
            before += copies;
            kinds.push(kind);
            let bits = kind.up_to(copies);
            dragon_tiles |= bits * Tiles::from(tile.has_mark(Mark::Dragon));
            volcanoes |= bits * Tiles::from(tile.has_mark(Mark::Volcano));
            let has_princess = tile.segments(Rotation::ALL[0]).iter().any(|s| s.has_princess());
            princesses |= bits * Tiles::from(has_princess && state.rules().has(Part::Princess));
            for (r, &rotation) in Rotation::ALL.iter().enumerate().filter(|_| bits != 0) {
                for (side, terrain) in tile.edges(rotation).into_iter().enumerate() {
                    matching[side][NO_NEIGHBOUR][r] |= bits;
                    matching[side][digit_of(terrain)][r] |= bits;
                }
                for ports in tile.segments(rotation).iter().map(|&segment| Port::all_of(segment)) {
                    for (a, b) in ports.clone().flat_map(|a| ports.clone().map(move |b| (a, b))) {
                        links[a.index()][b.index()][r] |= bits;
                    }
                }
            }
        }
        let patterns = (0..PATTERNS).map(Pattern);
        let fit = |pattern: Pattern, r: usize| {
            let on_side = |&side: &Side| matching[side.index()][pattern.digit(side)][r];
            Side::ALL.iter().map(on_side).fold(Tiles::MAX, |all, tiles| all & tiles)
        };
        let fitting: Vec<ByRotation> =
            patterns.clone().map(|pattern| std::array::from_fn(|r| fit(pattern, r))).collect();
        let closing = patterns.map(|pattern| {
            let bare = Side::ALL.iter().filter(move |&&side| pattern.digit(side) == NO_NEIGHBOUR);
            std::array::from_fn(|side| {
                let from = &links[Port::side(Side::ALL[side]).index()];
                let onward = |r: usize| {
                    bare.clone().fold(0, |all, &to| all | from[Port::side(to).index()][r])
                };
                in_any_rotation(|r| fitting[pattern.0][r] & !onward(r))
            })
        });
        Self {
            kinds,
            closing: closing.collect(),
            fitting_somehow: fitting.iter().map(|tiles| in_any_rotation(|r| tiles[r])).collect(),
            fitting,
            links,
            dragon_tiles,
            volcanoes,
            princesses,
            rules: RuleFacts::new(state.rules()),
        }
    }

    /// The odds in a position with these tiles unseen, or fewer.
    pub fn odds(&self, state: &State) -> Odds<'_> {
        let copies = self.kinds.iter().zip(state.remaining_counts());
        let unseen: Tiles = copies.map(|(kind, copies)| kind.up_to(copies)).sum();
        let total = unseen.count_ones().max(1) as f32;
        let players = contenders(state).count().max(1) as f32;
        let (left, waiting) = (state.tiles_left(), waiting_tiles(state));
        let buried = state.buried() as f32 / (left + state.buried()).max(1) as f32;
        let drawn = total * (1.0 - buried);
        // A player draws `drawn / players` of the tiles. Each further wanted tile escapes them
        // with the chance that it is not among those, given that the ones before it escaped.
        let mut escaped = 1.0;
        let ever = std::array::from_fn(|tiles| {
            let chance = 1.0 - escaped;
            escaped *= (1.0 - drawn / players / (total - tiles as f32).max(1.0)).max(0.0);
            chance
        });
        let time = TimeLeft::new((left + waiting) as f32, players);
        let TimeLeft { beyond, long, medium, short } = time;
        let has_abbeys = state.rules().has(Part::Abbey);
        let with_abbey = state.playing().iter().filter(|&p| has_abbeys && state.holdings(p).abbey);
        let record = |part, title| state.rules().has(part).then(|| state.title_tiles(title));
        Odds {
            tables: self,
            unseen,
            each: 1.0 / total,
            ever,
            time,
            context: [beyond, long, medium, short, (players.max(2.0) - 2.0) / 3.0],
            to_play: left + waiting,
            abbeys: with_abbey.collect(),
            records: [record(Part::King, Title::King), record(Part::Robber, Title::Robber)],
            rules: self.rules,
        }
    }
}

/// How much of the game is left, from about 1 down to 0, on four scales.
#[derive(Clone, Copy)]
pub struct TimeLeft {
    /// Falls until a base game's turns are left.
    pub beyond: f32,
    /// Falls throughout a base game.
    pub long: f32,
    /// Falls over each player's last ten turns.
    pub medium: f32,
    /// Falls over their last three.
    pub short: f32,
}

impl TimeLeft {
    fn new(tiles_left: f32, players: f32) -> Self {
        // The tiles that would give two players as many turns each.
        let tiles = tiles_left * 2.0 / players.max(2.0);
        let share = |of: f32| tiles.min(of) / of;
        let beyond = (tiles - 72.0).max(0.0) / tiles.max(1.0);
        Self { beyond, long: share(72.0), medium: share(20.0), short: share(6.0) }
    }
}

/// The chances of the draws in one position.
pub struct Odds<'a> {
    tables: &'a UnseenTiles,
    unseen: Tiles,
    /// The chance of each unseen tile to come next.
    each: f32,
    /// By the number of wanted tiles. With more than these the chance is as good as 1.
    ever: [f32; 24],
    pub time: TimeLeft,
    /// The time and the number of players, as inputs.
    pub context: [f32; CONTEXT],
    /// The tiles that are still to be played, a bazaar's included.
    pub to_play: usize,
    /// Who has an abbey.
    pub abbeys: PlayerSet,
    /// The tiles of the largest city and the longest road so far, where that gives a title.
    pub records: [Option<usize>; 2],
    pub rules: RuleFacts,
}

impl Odds<'_> {
    /// Points of these rules, as the evaluation counts them.
    #[inline(always)]
    pub fn usual(&self, points: u32) -> f32 {
        points as f32 / self.rules.point_size
    }

    #[inline(always)]
    pub fn fitting(&self, pattern: Pattern) -> Tiles {
        self.tables.fitting_somehow[pattern.0] & self.unseen
    }

    #[inline(always)]
    pub fn closing(&self, pattern: Pattern, side: Side) -> Tiles {
        self.tables.closing[pattern.0][side.index()] & self.unseen
    }

    #[inline(always)]
    pub fn joining(&self, pattern: Pattern, a: Port, b: Port) -> Tiles {
        let (fitting, link) =
            (&self.tables.fitting[pattern.0], &self.tables.links[a.index()][b.index()]);
        in_any_rotation(|r| fitting[r] & link[r]) & self.unseen
    }

    /// How many unseen tiles make the dragon walk.
    pub fn dragon_tiles(&self) -> u32 {
        (self.tables.dragon_tiles & self.unseen).count_ones()
    }

    pub fn volcanoes(&self) -> u32 {
        (self.tables.volcanoes & self.unseen).count_ones()
    }

    pub fn princesses(&self) -> u32 {
        (self.tables.princesses & self.unseen).count_ones()
    }

    /// The chance that the next draw is one of so many tiles.
    #[inline(always)]
    pub fn next(&self, tiles: u32) -> f32 {
        tiles as f32 * self.each
    }

    /// The chance that a given player draws one of so many tiles before the game ends.
    #[inline(always)]
    pub fn ever(&self, tiles: u32) -> f32 {
        self.ever[(tiles as usize).min(self.ever.len() - 1)]
    }
}

/// Maps a count to `0..1`, with most of the range spent on small counts.
#[inline(always)]
pub fn squash(count: u32) -> f32 {
    count as f32 / (count + 4) as f32
}
