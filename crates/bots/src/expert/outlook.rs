//! How easily a feature's gaps can be filled with the tiles that are left, and what a rival can do
//! about it.

use carcassonne::{Cell, Side, State, Terrain};

use super::area::Area;
use super::term::flag;
use super::unseen::{Odds, Pattern, Tiles};
use crate::ports::Port;

/// The chance of a draw at which it is as likely as not to come within a few turns.
const FEW_TURNS: f32 = 0.15;

/// An empty cell that a feature waits for.
#[derive(Clone, Copy)]
pub struct Gap {
    pub cell: Cell,
    /// The side on which a road or city enters it.
    pub entry: Option<Side>,
}

#[derive(Clone, Copy, Default)]
pub struct Outlook {
    pub cells: Area,
    pub gaps: u32,
    /// The tiles that fit the hardest gap, and the next hardest.
    pub fewest_fitting: [u8; 2],
    /// The fewest that close the feature at any one gap.
    pub fewest_closing: u8,
    /// Whether a gap is enclosed, so that an abbey fits it.
    pub has_hole: bool,
    /// The chance that a player draws, for each gap, a tile that fits.
    pub fill: f32,
    /// The same for a tile that closes the feature there.
    pub close: f32,
    /// The same two, within a few turns.
    pub fill_soon: f32,
    pub close_soon: f32,
    /// The chance that the next tile completes the feature.
    pub close_next: f32,
    /// The chance that the next tile extends it.
    pub grow_next: f32,
    /// The tiles that fit some gap, for each gap. Gaps may all need the same ones.
    pub fitting_each: u32,
}

/// What a tile beside one of the gaps can do.
#[derive(Clone, Copy, Default)]
pub struct Threats {
    /// The open cells beside the gaps.
    pub exposed: u32,
    /// [`Outlook::fill`] after the worst that could be put on them.
    pub fill_if_hindered: f32,
    /// The chance that the next tile can leave a gap that no tile fits.
    pub kill_next: f32,
    /// The same for a gap that at most one fits, and at most three.
    pub choke_next: [f32; 2],
    /// The chance that the next tile can start a feature there, which a later one joins to this.
    pub invade_next: f32,
}

/// The tiles that carry out the [`Threats`] so far.
#[derive(Default)]
struct Means {
    /// By the most tiles that are left for the gap: none, one and three.
    choking: [Tiles; 3],
    invading: f32,
}

impl Outlook {
    /// A cell comes once for each side on which the feature enters it. Gives also the cells whose
    /// neighbours all this depends on. The threats are worked out only if they are wanted.
    #[inline(always)]
    pub fn read(
        state: &State,
        gaps: &[Gap],
        odds: &Odds,
        wants_threats: bool,
    ) -> (Self, Threats, Area) {
        let cells = gaps.iter().fold(Area::default(), |cells, gap| cells | Area::of(gap.cell));
        let mut outlook = Self {
            cells,
            fewest_fitting: [u8::MAX; 2],
            fewest_closing: u8::MAX,
            fill: 1.0,
            close: 1.0,
            fill_soon: 1.0,
            close_soon: 1.0,
            ..Self::default()
        };
        let mut threats = Threats { fill_if_hindered: 1.0, ..Threats::default() };
        let (mut any_fitting, mut means): (Tiles, _) = (0, Means::default());
        for (index, &gap) in gaps.iter().enumerate() {
            if gaps[..index].iter().any(|other| other.cell == gap.cell) {
                continue;
            }
            let neighbours = state.neighbours(gap.cell);
            let pattern = Pattern::of(neighbours);
            let fitting = odds.fitting(pattern);
            let here = gaps[index..].iter().filter(|other| other.cell == gap.cell);
            let entries = here.filter_map(|gap| gap.entry);
            let closing = entries.fold(fitting, |tiles, side| tiles & odds.closing(pattern, side));
            any_fitting |= fitting;
            outlook.add_gap(fitting.count_ones(), closing.count_ones(), odds);
            outlook.has_hole |= neighbours.iter().all(Option::is_some);
            if wants_threats {
                threats.add_gap(&mut means, state, gap, neighbours, cells, odds);
            }
        }
        outlook.grow_next = odds.next(any_fitting.count_ones());
        outlook.fitting_each = any_fitting.count_ones() / outlook.gaps.max(1);
        outlook.close_next = flag(outlook.gaps == 1) * odds.next(outlook.fewest_closing.into());
        let next = |most: usize| odds.next(means.choking[most].count_ones());
        (threats.kill_next, threats.choke_next) = (next(0), [next(1), next(2)]);
        threats.invade_next = means.invading / (1.0 + means.invading);
        (outlook, threats, if wants_threats { cells.grown() } else { cells })
    }

    #[inline(always)]
    fn add_gap(&mut self, fitting: u32, closing: u32, odds: &Odds) {
        let soon = |tiles| odds.next(tiles) / (odds.next(tiles) + FEW_TURNS) * (1.0 + FEW_TURNS);
        let ([hardest, next], count) = (self.fewest_fitting, fitting as u8);
        self.gaps += 1;
        self.fewest_fitting = [hardest.min(count), next.min(hardest.max(count))];
        self.fewest_closing = self.fewest_closing.min(closing as u8);
        self.fill *= odds.ever(fitting);
        self.close *= odds.ever(closing);
        self.fill_soon *= soon(fitting);
        self.close_soon *= soon(closing);
    }
}

impl Threats {
    /// `own` are all the gaps of the feature.
    #[inline(always)]
    fn add_gap(
        &mut self,
        means: &mut Means,
        state: &State,
        gap: Gap,
        neighbours: [Option<Terrain>; 4],
        own: Area,
        odds: &Odds,
    ) {
        let pattern = Pattern::of(neighbours);
        let fitting = odds.fitting(pattern).count_ones();
        let mut hindered = fitting;
        for &side in Side::ALL.iter().filter(|side| neighbours[side.index()].is_none()) {
            let cell = gap.cell.neighbour(side);
            let beside = Pattern::of(state.neighbours(cell));
            // A tile can go beside the gap at once only if that cell has a neighbour.
            if beside == Pattern::BARE || odds.fitting(beside) == 0 {
                continue;
            }
            self.exposed += 1;
            for terrain in [Terrain::Field, Terrain::Road, Terrain::City] {
                let (tiles, then) = (
                    odds.fitting(beside.with(side.opposite(), terrain)),
                    pattern.with(side, terrain),
                );
                let left = odds.fitting(then).count_ones();
                hindered = if tiles == 0 { hindered } else { hindered.min(left) };
                for (choking, most) in means.choking.iter_mut().zip([0, 1, 3]) {
                    *choking |= if left <= most && left < fitting { tiles } else { 0 };
                }
                if let Some(entry) = gap.entry
                    && neighbours[entry.index()] == Some(terrain)
                    && !own.meets(Area::of(cell))
                {
                    let joining = odds.joining(then, Port::side(entry), Port::side(side));
                    means.invading +=
                        odds.next(tiles.count_ones()) * odds.ever(joining.count_ones());
                }
            }
        }
        self.fill_if_hindered *= odds.ever(hindered);
    }
}
