//! What the evaluation knows of one city, road, monastery or garden.

use carcassonne::{Cell, Feature, FeatureId, FeatureKind, Side, State, Terrain};

use super::net::{CHANNELS, Channels, Subject, UNIT};
use super::term::{Majority, Strengths, Term, flag};
use super::unseen::{Odds, Pattern, Tiles, squash};
use crate::unknown;

/// Open edges and bordering fields beyond these are not looked at.
const MAX_GAPS: usize = 8;
const MAX_FIELDS: usize = 9;

/// Cells, folded onto a 16 by 16 torus. Two areas may seem to meet when they do not, which only
/// costs a second reading.
#[derive(Clone, Copy, Default)]
pub struct Area([u64; 4]);

impl Area {
    /// A cell and the four beside it: all whose surroundings change when it is filled.
    #[inline(always)]
    pub fn around(cell: Cell) -> Self {
        let mut area = Self::default();
        area.insert(cell);
        Side::ALL.iter().for_each(|&side| area.insert(cell.neighbour(side)));
        area
    }

    #[inline(always)]
    fn insert(&mut self, cell: Cell) {
        let bit = ((cell.y & 15) << 4 | (cell.x & 15)) as usize;
        self.0[bit / 64] |= 1 << (bit % 64);
    }

    #[inline(always)]
    pub fn meets(&self, other: &Self) -> bool {
        (0..4).fold(0, |any, i| any | self.0[i] & other.0[i]) != 0
    }
}

/// An empty cell that a feature waits for.
#[derive(Clone, Copy)]
struct Gap {
    cell: Cell,
    /// The side on which a road or city enters it.
    entry: Option<Side>,
}

/// How easily a feature's gaps can be filled with the tiles that are left.
#[derive(Clone, Copy)]
pub struct Outlook {
    pub gaps: u8,
    /// The fewest tiles that fit any one gap.
    fewest_fitting: u8,
    /// The fewest that close the feature at any one gap.
    fewest_closing: u8,
    /// How many ways a single tile nearby could leave a gap with at most one that fits.
    traps: u8,
    /// The chance that a player draws, for each gap, a tile that fits.
    pub fill: f32,
    /// The same for a tile that closes the feature there.
    pub close: f32,
    /// The same for a tile that still fits after the worst that could be put beside the gap.
    fill_if_hindered: f32,
    /// The chance that the next tile completes the feature.
    pub close_next: f32,
    /// The chance that the next tile extends it.
    grow_next: f32,
}

/// A feature that can be completed: any but a field.
#[derive(Clone, Copy)]
pub struct Site {
    /// The output of the site's term.
    pub output: Channels,
    /// The cells whose neighbours the outlook depends on.
    pub watches: Area,
    pub id: FeatureId,
    pub kind: FeatureKind,
    pub strengths: Strengths,
    /// Its points as it stands.
    pub worth: f32,
    /// Its points if it were completed at its present size.
    pub full_worth: f32,
    pub outlook: Outlook,
    open_edges: u8,
    field_count: u8,
    fields: [FeatureId; MAX_FIELDS],
}

impl Site {
    /// Reads a feature that is no field. What opponents could do to it is worked out only if it
    /// is claimed, or `claimable` in this turn.
    #[inline(always)]
    pub fn read(state: &State, feature: &Feature, odds: &Odds, claimable: bool) -> Self {
        let (id, kind, strengths) = (feature.id(), feature.kind(), Strengths::of(feature));
        let (open_edges, basis, rules) = (feature.open_edges(), feature.basis(), state.rules());
        let mut site = Self {
            output: [0.0; CHANNELS],
            watches: Area::default(),
            id,
            kind,
            strengths,
            worth: match (open_edges, kind) {
                // A castle is not scored as a city, and vineyards add to a complete monastery.
                (0, FeatureKind::City) if !strengths.is_free() && feature.is_castle() => 0.0,
                (0, FeatureKind::Monastery) => odds.usual(feature.worth()),
                _ => odds.usual(rules.points(basis, open_edges == 0)),
            },
            full_worth: 0.0,
            outlook: Outlook {
                gaps: 0,
                fewest_fitting: u8::MAX,
                fewest_closing: u8::MAX,
                traps: 0,
                fill: 1.0,
                close: 1.0,
                fill_if_hindered: 1.0,
                close_next: 0.0,
                grow_next: 0.0,
            },
            open_edges: open_edges.min(8) as u8,
            field_count: 0,
            fields: [id; MAX_FIELDS],
        };

        let mut gaps = [Gap { cell: Cell::ORIGIN, entry: None }; MAX_GAPS];
        let mut count = 0;
        let mut note = |cell: Cell, entry: Option<Side>| {
            if count < MAX_GAPS {
                gaps[count] = Gap { cell, entry };
                count += 1;
            }
        };
        match kind {
            FeatureKind::City | FeatureKind::Road => {
                // As `worth_if_completed`, without measuring the feature again.
                site.full_worth = odds.usual(rules.points(basis, true));
                feature
                    .open_sides()
                    .for_each(|(cell, side)| note(cell.neighbour(side), Some(side.opposite())));
            }
            FeatureKind::Monastery | FeatureKind::Garden => {
                site.full_worth = odds.usual(feature.worth_if_completed());
                let around = feature.location().cell.surroundings().into_iter();
                around
                    .filter(|&cell| state.tile_at(cell).is_none())
                    .for_each(|cell| note(cell, None));
            }
            FeatureKind::Field => unreachable!("a field is no site"),
            _ => unknown(kind),
        }
        site.weigh_gaps(state, &gaps[..count], odds, claimable || !strengths.is_free());
        if kind == FeatureKind::City {
            feature.bordering_iter().for_each(|field| site.note_field(field.id()));
        }
        site
    }

    #[inline(always)]
    fn note_field(&mut self, field: FeatureId) {
        if usize::from(self.field_count) < MAX_FIELDS && !self.fields().contains(&field) {
            self.fields[usize::from(self.field_count)] = field;
            self.field_count += 1;
        }
    }

    /// The fields that a city borders, as they were when it was read.
    #[inline(always)]
    pub fn fields(&self) -> &[FeatureId] {
        &self.fields[..self.field_count.into()]
    }

    /// Works out the outlook. A cell comes once for each side on which the feature enters it.
    #[inline(always)]
    fn weigh_gaps(&mut self, state: &State, gaps: &[Gap], odds: &Odds, with_hindrances: bool) {
        let (mut any_fitting, mut closing_here): (Tiles, Tiles) = (0, 0);
        for (index, &Gap { cell, .. }) in gaps.iter().enumerate() {
            if gaps[..index].iter().any(|gap| gap.cell == cell) {
                continue;
            }
            let neighbours = state.neighbours(cell);
            let pattern = Pattern::of(neighbours);
            let fitting = odds.fitting(pattern);
            let entries =
                gaps[index..].iter().filter(|gap| gap.cell == cell).filter_map(|gap| gap.entry);
            closing_here = entries.fold(fitting, |tiles, side| tiles & odds.closing(pattern, side));
            any_fitting |= fitting;
            self.watches.insert(cell);
            let (fitting, closing) = (fitting.count_ones(), closing_here.count_ones());
            let mut hindered = fitting;
            for &side in Side::ALL
                .iter()
                .filter(|side| with_hindrances && neighbours[side.index()].is_none())
            {
                self.watches.insert(cell.neighbour(side));
                // A tile can go beside the gap at once only if that cell has a neighbour.
                if Pattern::of(state.neighbours(cell.neighbour(side))) != Pattern::BARE {
                    for terrain in [Terrain::Field, Terrain::Road, Terrain::City] {
                        let left = odds.fitting(pattern.with(side, terrain)).count_ones();
                        hindered = hindered.min(left);
                        self.outlook.traps += u8::from(left <= 1 && left < fitting);
                    }
                }
            }
            let outlook = &mut self.outlook;
            outlook.gaps += 1;
            outlook.fewest_fitting = outlook.fewest_fitting.min(fitting as u8);
            outlook.fewest_closing = outlook.fewest_closing.min(closing as u8);
            outlook.fill *= odds.ever(fitting);
            outlook.close *= odds.ever(closing);
            outlook.fill_if_hindered *= odds.ever(hindered);
        }
        self.outlook.grow_next = odds.next(any_fitting.count_ones());
        // With one gap, the last one looked at is the only one.
        self.outlook.close_next =
            flag(self.outlook.gaps == 1) * odds.next(closing_here.count_ones());
    }

    #[inline(always)]
    pub fn is_complete(&self) -> bool {
        self.open_edges == 0
    }

    /// The site's term, unless it is complete or too slight to matter.
    #[inline(always)]
    pub fn term(&self, odds: &Odds) -> Option<Term> {
        let Majority { owners, spare, rival, tied } = self.strengths.majority();
        let subject = match (self.kind, !owners.is_empty()) {
            _ if self.is_complete() => return None,
            (FeatureKind::City, true) => Subject::HeldCity,
            (FeatureKind::City, false) => Subject::FreeCity,
            (FeatureKind::Road, true) => Subject::HeldRoad,
            (FeatureKind::Road, false) => Subject::FreeRoad,
            (FeatureKind::Monastery | FeatureKind::Garden, true) => Subject::Monastery,
            (FeatureKind::Monastery | FeatureKind::Garden, false) => return None,
            (FeatureKind::Field, _) => unreachable!("a field is no site"),
            _ => unknown(self.kind),
        };
        let (outlook, held) = (&self.outlook, flag(!owners.is_empty()));
        let (worth, full) = (self.worth.min(30.0) / UNIT, self.full_worth.min(60.0) / UNIT);
        // A held feature stands to gain only what completion adds; a free one is all to be had.
        let gain = full - held * worth;
        let inputs = [
            worth,
            gain,
            f32::from(self.open_edges) / 3.0,
            flag(outlook.gaps == 1),
            flag(outlook.gaps == 2),
            f32::from(outlook.gaps) / 4.0,
            outlook.fill,
            outlook.close,
            squash(outlook.fewest_fitting.into()),
            squash(outlook.fewest_closing.into()),
            flag(outlook.fewest_fitting == 0),
            held * outlook.fill_if_hindered,
            held * squash(outlook.traps.into()),
            outlook.close_next,
            outlook.grow_next,
            spare,
            rival,
            tied,
            odds.time.long,
            odds.time.medium,
            odds.time.short,
            gain * outlook.close,
            gain * outlook.fill,
            gain * outlook.close_next,
        ];
        Some(Term { subject, owners, inputs })
    }
}
