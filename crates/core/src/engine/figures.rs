//! The players' figures: onto the table, off it again, and what they count for.

use super::size::Narrow;
use super::{LaidTile, Position, Size};
use crate::event::Log;
use crate::expansion::{abbey, castles, dragon, sheep, traders};
use crate::ids::{CellId, SegmentId};
use crate::rules::CompiledRules;
use crate::tile::SegmentMask;
use crate::{Event, Figure, Piece, Player, PlayerSet, Removal, Spot};

/// A [`Piece`] in the engine's terms.
#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(align(4))]
pub(crate) struct PlacedFigure<S: Size> {
    segment: Narrow<S, SegmentId>,
    pub player: Player,
    pub figure: Figure,
}

impl<S: Size> PlacedFigure<S> {
    #[inline(always)]
    pub fn new(player: Player, figure: Figure, segment: SegmentId) -> Self {
        Self { segment: segment.into(), player, figure }
    }

    #[inline(always)]
    pub fn segment(self) -> SegmentId {
        self.segment.get()
    }
}

/// What each player's figures on a feature count for, a byte to a seat. No byte overflows, as
/// nobody has more than [`Rules::MAX_FOLLOWERS`](crate::Rules::MAX_FOLLOWERS) and a few figures,
/// and the mayor's weight has a limit.
#[derive(Clone, Copy, Default)]
pub(crate) struct Strengths(u64);

impl Strengths {
    #[inline(always)]
    pub fn add(&mut self, player: Player, strength: u8) {
        self.0 += u64::from(strength) << (8 * player.index() % 64);
    }

    pub fn merge(&mut self, other: Self) {
        self.0 += other.0;
    }

    #[inline(always)]
    pub fn of(self, player: Player) -> u8 {
        self.0.to_le_bytes()[player.index()]
    }

    #[inline(always)]
    pub fn majority(self) -> PlayerSet {
        PlayerSet::majority(&self.0.to_le_bytes())
    }
}

impl<S: Size> Position<S> {
    pub fn piece(&self, rules: &CompiledRules, placed: PlacedFigure<S>) -> Piece {
        let PlacedFigure { player, figure, .. } = placed;
        let mut location = self.location(rules, placed.segment());
        if S::LONG_TURNS && figure == Figure::Barn {
            location.spot = Spot::Barn;
        } else if let Spot::City(side) = location.spot
            && castles::is_castle(self, self.feature_of(placed))
        {
            location.spot = Spot::Castle(side);
        }
        Piece { player, figure, location }
    }

    #[inline(always)]
    pub fn feature_of(&self, placed: PlacedFigure<S>) -> SegmentId {
        self.tracker.root(placed.segment())
    }

    #[inline(always)]
    pub fn cell_of(&self, placed: PlacedFigure<S>) -> CellId {
        self.tracker.cell(placed.segment())
    }

    #[inline(always)]
    pub fn figures_on(&self, root: SegmentId) -> impl Iterator<Item = PlacedFigure<S>> + Clone {
        let is_on_it = move |placed: &&PlacedFigure<S>| self.feature_of(**placed) == root;
        self.figures.items().iter().filter(is_on_it).take(self.tracker.figures(root)).copied()
    }

    #[inline(always)]
    pub fn strengths(&self, rules: &CompiledRules, root: SegmentId) -> Strengths {
        let mut strengths = Strengths::default();
        for placed in self.figures_on(root) {
            strengths.add(placed.player, placed.figure.strength());
        }
        abbey::add_mayors(self, rules, root, &mut strengths);
        strengths
    }

    /// The players who have or share the majority on a feature.
    #[inline(always)]
    pub fn owners(&self, rules: &CompiledRules, root: SegmentId) -> PlayerSet {
        let majority = self.strengths(rules, root).majority();
        sheep::break_tie(self, rules, majority, self.figures_on(root))
    }

    /// How many followers a player has among some figures.
    pub fn count_followers(player: Player, figures: impl Iterator<Item = PlacedFigure<S>>) -> u16 {
        figures.filter(|placed| placed.player == player && placed.figure.is_follower()).count()
            as u16
    }

    /// How many followers of any kind a player has on the table.
    #[inline(always)]
    pub fn followers_out(&self, rules: &CompiledRules, player: Player) -> usize {
        let kinds = Figure::ALL.iter().filter(|figure| figure.is_follower()).map(|&f| f as usize);
        let out =
            |kind: usize| rules.settings.figures[kind] - self.ledger.supply[kind][player.index()];
        kinds.map(out).map(usize::from).sum()
    }

    /// Where a player's figure stands, of a kind of which nobody owns more than one.
    #[inline(always)]
    pub fn segment_of(
        &self,
        rules: &CompiledRules,
        player: Player,
        figure: Figure,
    ) -> Option<SegmentId> {
        let (seat, kind) = (player.index(), figure as usize);
        debug_assert!(rules.settings.figures[kind] <= 1);
        if figure.is_follower() && self.is_full() {
            // It may be a prisoner, or wait in Carcassonne.
            let placed = self.figures.iter().find(|p| (p.player, p.figure) == (player, figure))?;
            return Some(placed.segment()).filter(|&id| self.is_segment(rules, id));
        }
        let is_out = self.ledger.supply[kind][seat] != rules.settings.figures[kind];
        is_out.then(|| self.last_put[kind][seat].get())
    }

    /// Whether a player has a figure of a kind on a feature that passes a test.
    #[inline(always)]
    pub fn has_figure_on(
        &self,
        rules: &CompiledRules,
        player: Player,
        figure: Figure,
        is_wanted: impl Fn(SegmentId) -> bool,
    ) -> bool {
        if S::LONG_TURNS && rules.settings.figures[figure as usize] > 1 {
            let mut own = self.figures.iter().filter(|p| (p.player, p.figure) == (player, figure));
            return own.any(|placed| is_wanted(self.feature_of(placed)));
        }
        self.segment_of(rules, player, figure).is_some_and(|id| is_wanted(self.tracker.root(id)))
    }

    /// Moves a figure from its owner's supply to any segment or perch on the table.
    #[inline(always)]
    pub fn deploy(&mut self, rules: &CompiledRules, placed: PlacedFigure<S>) {
        *self.ledger.supply_mut(placed.player, placed.figure) -= 1;
        self.figures.push(placed);
        self.last_put[placed.figure as usize][placed.player.index()] = placed.segment;
        let (root, cell) = (self.feature_of(placed), self.cell_of(placed));
        let tile = self.tile_on(rules, cell);
        let (figures, mut open_ports) = (self.tracker.figures(root), self.tracker.open_ports(root));
        let central = tile.face.monasteries | tile.face.gardens;
        if central.contains(tile.index(placed.segment())) && figures == 0 {
            open_ports = self.board.empty_around(cell);
            self.ledger.just_surrounded |= open_ports == 0;
            self.claimed_monasteries.push(placed.segment);
        }
        self.tracker.set(root, figures + 1, open_ports);
    }

    /// Sends every figure on a scored feature home.
    #[inline(always)]
    pub fn return_figures(&mut self, rules: &CompiledRules, root: SegmentId, log: &mut impl Log) {
        for _ in 0..self.tracker.figures(root) {
            let is_on_it = |placed: PlacedFigure<S>| self.tracker.root(placed.segment()) == root;
            let placed = self.figures.take_first(is_on_it).expect("the tracker counts them");
            *self.ledger.supply_mut(placed.player, placed.figure) += 1;
            log.note(|| Event::Returned(self.piece(rules, placed)));
        }
        self.note_figures_gone(root, 0);
    }

    /// Sends one figure home with no points, and with it any that cannot stay without it.
    pub fn remove_figure(
        &mut self,
        rules: &CompiledRules,
        placed: PlacedFigure<S>,
        by: Removal,
        log: &mut impl Log,
    ) {
        log.note(|| Event::Removed { piece: self.piece(rules, placed), by });
        self.lift(rules, placed, log);
    }

    /// The same with no event of its own.
    pub fn lift(&mut self, rules: &CompiledRules, placed: PlacedFigure<S>, log: &mut impl Log) {
        *self.ledger.supply_mut(placed.player, placed.figure) += 1;
        if !self.figures.remove(placed) {
            return sheep::leave_field(self, placed);
        }
        let root = self.feature_of(placed);
        self.note_figures_gone(root, self.tracker.figures(root) - 1);
        if let Some(stranded) = traders::stranded(self, root, placed.player) {
            self.remove_figure(rules, stranded, Removal::Alone, log);
        }
    }

    /// Puts a figure on a segment or a perch, in the course of a further decision.
    pub fn put(&mut self, rules: &CompiledRules, placed: PlacedFigure<S>, log: &mut impl Log) {
        self.deploy(rules, placed);
        log.note(|| Event::Claimed(self.piece(rules, placed)));
    }

    /// Moves a barn or a shepherd from its owner's supply to a field's segment.
    pub fn deploy_bystander(&mut self, placed: PlacedFigure<S>) {
        *self.ledger.supply_mut(placed.player, placed.figure) -= 1;
        self.extras_mut().bystanders.push(placed);
    }

    /// The barns or the shepherds.
    #[inline(always)]
    pub fn bystanders(&self, figure: Figure) -> impl Iterator<Item = PlacedFigure<S>> + Clone {
        let all = self.any_extras().map_or(&[][..], |extras| extras.bystanders.items());
        all.iter().filter(move |placed| placed.figure == figure).copied()
    }

    /// The fields of a tile that have one of those.
    #[inline(always)]
    pub fn fields_with(&self, figure: Figure, tile: LaidTile) -> SegmentMask {
        let mut fields = SegmentMask::NONE;
        for root in self.bystanders(figure).map(|placed| self.feature_of(placed)) {
            for index in tile.face.fields.indices() {
                fields |=
                    SegmentMask::only(index).keep_if(self.tracker.root(tile.id(index)) == root);
            }
        }
        fields
    }

    /// Every figure of the players', bystanders last.
    #[inline]
    pub fn all_figures(&self) -> [&[PlacedFigure<S>]; 2] {
        [self.figures.items(), self.any_extras().map_or(&[], |extras| extras.bystanders.items())]
    }

    /// Brings up to date whatever counts or follows the figures of a feature.
    #[inline(always)]
    fn note_figures_gone(&mut self, root: SegmentId, figures_left: usize) {
        self.tracker.set(root, figures_left, self.tracker.open_ports(root));
        if figures_left == 0 {
            self.claimed_monasteries.retain(|monastery| monastery.get() != root);
        }
        dragon::leave_fairy_behind(self);
    }
}
