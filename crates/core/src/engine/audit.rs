//! A self-check of the engine's running counts against the board.

use super::{Position, Size};
use crate::expansion::{dragon, tower, traders};
use crate::ids::SegmentId;
use crate::rules::CompiledRules;
use crate::{FeatureKind, Figure, HalfSide, Spot, Terrain};

impl<S: Size> Position<S> {
    /// Recounts what the engine keeps up to date, and names the first count that is off.
    pub fn audit(&self, rules: &CompiledRules) -> Result<(), String> {
        let (mut members, mut completed) = (0, 0);
        for root in self.roots(rules) {
            let (size, open_ports) = self
                .audit_feature(rules, root)
                .map_err(|what| format!("{what} of {}", self.location(rules, root)))?;
            members += size;
            let is_city = self.segment(rules, root).kind() == FeatureKind::City;
            completed += usize::from(is_city && open_ports == 0);
        }
        let unscored = self
            .completed_roots(rules)
            .filter(|&root| self.segment(rules, root).kind() == FeatureKind::City)
            .count();
        let segments = self.tracker.segments().filter(|&id| self.is_segment(rules, id));
        let unseen = rules.deck.kinds().map(|(kind, _)| self.unseen(kind));
        let counts_on_its_place = |placed| {
            let root = self.feature_of(placed);
            self.tracker.figures(root) == self.count_figures(root)
        };
        let counts = [
            (members == segments.count(), "the segments"),
            (completed == self.completed_cities.items().len() + unscored, "the completed cities"),
            (self.figures_add_up(rules), "the figures in hand"),
            (unseen.sum::<usize>() == self.ledger.unseen(), "the tiles left"),
            (self.ledger.left == 0 || self.drawable(rules).any(|n| n > 0), "the deck's stages"),
            (dragon::is_consistent(self), "the dragon and the fairy"),
            (self.figures.iter().all(counts_on_its_place), "the figures on a perch"),
            (self.ledger.scores == self.ledger.points.map(|points| points.total()), "the scores"),
            (!self.ledger.phase.is_pause() || self.default_answer(rules).is_some(), "the answers"),
        ];
        counts.into_iter().try_for_each(|(holds, what)| holds.then_some(()).ok_or(what.to_owned()))
    }

    /// Returns how many members and open ports the feature has.
    fn audit_feature(
        &self,
        rules: &CompiledRules,
        root: SegmentId,
    ) -> Result<(usize, usize), &'static str> {
        let expect = |holds: bool, what| if holds { Ok(()) } else { Err(what) };
        let (kind, mut members, mut open_ports) = (self.segment(rules, root).kind(), 0, 0);
        // A broken ring might never come back to its root.
        for member in self.tracker.members(root).take(self.tracker.len() + 1) {
            let (segment, cell) = (self.segment(rules, member), self.tracker.cell(member));
            expect(self.tracker.root(member) == root && segment.kind() == kind, "a member")?;
            let (bare, tile) = (self.board.bare_sides(cell), self.tile_on(rules, cell));
            // One field along a whole side has one port there, not one for each half.
            let has_own_port = |half: &HalfSide| {
                let side = half.side();
                half.index().is_multiple_of(2)
                    || tile.face.edges[side.index()] != Terrain::Field
                    || !segment.is_named(Spot::Field(side.halves()[0]))
            };
            let halves = segment.half_sides().filter(has_own_port).map(HalfSide::side);
            let sides = segment.sides().chain(segment.shared_sides()).chain(halves);
            open_ports += sides.filter(|side| bare >> side.index() & 1 == 1).count();
            members += 1;
        }
        let (tracked, figures) = (self.tracker.open_ports(root), self.tracker.figures(root));
        expect(figures == self.count_figures(root), "the figures")?;
        let mut owners = self.figures_on(root).map(|placed| placed.player);
        expect(owners.all(|owner| traders::stranded(self, root, owner).is_none()), "the escort")?;
        let ports_agree = match kind {
            FeatureKind::City | FeatureKind::Road | FeatureKind::Field => tracked == open_ports,
            FeatureKind::Monastery | FeatureKind::Garden => {
                let listed = self.claimed_monasteries.iter().filter(|id| id.get() == root).count();
                listed == figures.min(1)
                    && (figures == 0 || tracked == self.board.empty_around(self.tracker.cell(root)))
            }
        };
        expect(ports_agree, "the open edges")?;
        Ok((members, open_ports))
    }

    fn figures_add_up(&self, rules: &CompiledRules) -> bool {
        let mut ledger = self.ledger;
        for placed in self.all_figures().into_iter().flatten() {
            *ledger.supply_mut(placed.player, placed.figure) += 1;
        }
        for (owner, figure) in rules.settings.seats().flat_map(|seat| tower::prisoners(self, seat))
        {
            *ledger.supply_mut(owner, figure) += 1;
        }
        let owned = |kind: usize| rules.settings.figures[kind];
        (0..Figure::COUNT).all(|kind| ledger.supply[kind].iter().all(|&n| n == owned(kind)))
    }

    /// Unlike [`Self::figures_on`], this does not rely on the tracker's count.
    fn count_figures(&self, root: SegmentId) -> usize {
        self.figures.iter().filter(|&placed| self.feature_of(placed) == root).count()
    }
}
