//! Lists the legal choices in their documented order, which is that in which [`Choice`] sorts.

use super::{Pick, Position, Size};
use crate::ids::SegmentId;
use crate::rules::CompiledRules;
use crate::{Choice, Figure, Location, Spot};

/// A choice that points away from the newest tile, as one number that sorts as the choice does:
/// from the top, its rank, the cell's offsets in `y` and `x`, and the spot. Sorting these takes a
/// fraction of the time that the choices themselves would.
type Key = u64;

/// The ranks. Portals come last, by their figure.
const FAIRY: usize = 0;
const PRINCESS: usize = 1;
const PORTAL: usize = 2;
/// Makes an offset positive.
const BIAS: i32 = 1 << 15;

impl<S: Size> Position<S> {
    #[inline(always)]
    pub fn for_each_choice(&self, rules: &CompiledRules, mut visit: impl FnMut(Choice)) {
        if !self.has_long_turns(rules) {
            self.for_each_plain_pick(
                rules,
                #[inline(always)]
                |pick| visit(self.choice(rules, pick)),
            );
        } else if self.is_full() {
            self.for_each_sorted_choice(rules, &mut visit);
        } else {
            self.for_each_choice_with_dragon(rules, visit);
        }
    }

    #[inline(never)]
    fn for_each_sorted_choice(&self, rules: &CompiledRules, visit: &mut dyn FnMut(Choice)) {
        let mut picks = Vec::with_capacity(32);
        self.for_each_pick(rules, |pick| picks.push(pick));
        let mut choices: Vec<_> = picks.into_iter().map(|pick| self.choice(rules, pick)).collect();
        choices.sort_unstable();
        choices.dedup();
        choices.into_iter().for_each(visit);
    }

    #[inline(never)]
    fn for_each_choice_with_dragon(&self, rules: &CompiledRules, mut visit: impl FnMut(Choice)) {
        let mut distant = Vec::new();
        self.for_each_pick(rules, |pick| match self.rank(pick) {
            Some((rank, segment)) => {
                if distant.is_empty() {
                    distant.reserve(16);
                }
                distant.push(self.key(rules, rank, segment));
            }
            // These come first, and in order.
            None => visit(self.choice(rules, pick)),
        });
        distant.sort_unstable();
        // Two figures that were set up on one spot give the same choice twice.
        distant.dedup();
        distant.into_iter().for_each(|key| visit(self.distant_choice(key)));
    }

    /// For a pick of the dragon's expansion that points away from the newest tile, its rank and where it points.
    #[inline(always)]
    fn rank(&self, pick: Pick) -> Option<(usize, SegmentId)> {
        match pick {
            Pick::Pass | Pick::Recall | Pick::Bystander(..) | Pick::Floor(_) | Pick::Pyramid(_) => {
                None
            }
            Pick::Claim(_, segment) if self.tracker.cell(segment) == self.newest_cell() => None,
            Pick::Claim(figure, segment) => Some((PORTAL + figure as usize, segment)),
            Pick::Fairy(follower) => Some((FAIRY, self.figures.get(follower).segment())),
            Pick::Princess(knight) => Some((PRINCESS, self.figures.get(knight).segment())),
        }
    }

    #[inline(always)]
    fn key(&self, rules: &CompiledRules, rank: usize, segment: SegmentId) -> Key {
        let (dx, dy) = self.board.offset(self.tracker.cell(segment));
        let spot = self.segment(rules, segment).spot().code();
        let fields = [rank, (dy + BIAS) as usize, (dx + BIAS) as usize, spot];
        fields.into_iter().fold(0, |key, field| key << 16 | field as Key)
    }

    #[inline(always)]
    fn distant_choice(&self, key: Key) -> Choice {
        let [rank, y, x, spot] = [48, 32, 16, 0].map(|shift| usize::from((key >> shift) as u16));
        let cell = self.board.origin().offset(x as i32 - BIAS, y as i32 - BIAS);
        let at = Location { cell, spot: Spot::ALL[spot] };
        match rank {
            FAIRY => Choice::Fairy(at),
            PRINCESS => Choice::Princess(at),
            _ => Choice::Portal { figure: Figure::ALL[rank - PORTAL], at },
        }
    }
}
