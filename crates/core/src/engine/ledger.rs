//! Whose turn it is and what everyone has: all of a position that is not on the table.

use super::Award;
use crate::ids::{CellId, KindId, Packed};
use crate::player::MAX_PLAYERS;
use crate::rules::{CompiledRules, Stages};
use crate::tile::SegmentMask;
use crate::{Ending, Figure, Goods, Phase, Player, PlayerSet, Points, ScoreKind};

/// The length of the arrays that every turn reads. A remainder by it is cheaper than a bounds check.
const SEATS: usize = MAX_PLAYERS.next_power_of_two();

#[derive(Clone, Copy)]
#[repr(align(32))]
pub(crate) struct Ledger {
    pub phase: Phase,
    pub on_turn: Player,
    /// While the turn is [paused](super::Pause), who decides.
    pub decider: Player,
    /// Whether this is the second half of a builder's double turn.
    pub second_turn: bool,
    /// While the turn is paused, whether a second half follows.
    pub earned_second_turn: bool,
    pub ending: Option<Ending>,
    /// Who started the game.
    pub first: Player,
    /// Who has left it.
    pub gone: PlayerSet,
    /// Whether the position comes from a [`Setup`](crate::Setup), and so perhaps from no game.
    pub was_set_up: bool,
    /// The rules' setting, for code that does not have them at hand.
    pub full_turns: bool,
    /// Whether anyone has paid points. A score may then be below 0, where `scores` has 0.
    pub has_payments: bool,
    /// By seat, who comes next.
    pub next_player: [Player; SEATS],
    /// The kind of the drawn tile, until its turn is over.
    pub hand: Packed<u16, KindId>,
    pub newest_cell: Packed<u16, CellId>,
    /// Until they are scored, one segment of the newest tile for each road and city that it
    /// completed.
    pub just_completed: SegmentMask,
    /// Whether a claimed monastery or garden may be waiting to be scored.
    pub just_surrounded: bool,
    /// Tiles on the table, without the first.
    pub placed: u16,
    /// Tiles still to be drawn.
    pub left: u16,
    /// Tiles under hills. Nobody knows which they are, so they stay among the unseen.
    pub buried: u16,
    pub stages: Stages,
    pub supply: [[u8; SEATS]; Figure::COUNT],
    pub scores: [u32; MAX_PLAYERS],
    /// The scores by kind.
    pub points: [Points; MAX_PLAYERS],
    pub goods: [[u16; MAX_PLAYERS]; Goods::ALL.len()],
}

impl Ledger {
    /// Before anything has happened.
    pub fn new(rules: &CompiledRules, first: Player) -> Self {
        let after = |seat: usize| Player::new((seat as u8 + 1) % rules.settings.players);
        Self {
            phase: Phase::Draw,
            on_turn: first,
            decider: first,
            second_turn: false,
            earned_second_turn: false,
            ending: None,
            first,
            gone: PlayerSet::default(),
            was_set_up: false,
            full_turns: rules.settings.full_turns,
            has_payments: false,
            next_player: std::array::from_fn(after),
            hand: Packed::default(),
            newest_cell: Packed::default(),
            just_completed: SegmentMask::NONE,
            just_surrounded: false,
            placed: 0,
            left: rules.deck.size as u16,
            buried: 0,
            stages: rules.deck.stages,
            supply: rules.settings.figures.map(|count| [count; SEATS]),
            scores: [0; MAX_PLAYERS],
            points: [Points::default(); MAX_PLAYERS],
            goods: Default::default(),
        }
    }

    /// Who decides now, or is about to draw.
    #[inline(always)]
    pub fn actor(&self) -> Player {
        if self.phase.is_pause() { self.decider } else { self.on_turn }
    }

    #[inline(always)]
    pub fn has_tile_in_hand(&self) -> bool {
        self.phase == Phase::Place || self.phase == Phase::Ransom
    }

    #[inline(always)]
    pub fn player_after(&self, player: Player) -> Player {
        self.next_player[player.index() % SEATS]
    }

    #[inline(always)]
    pub fn supply_mut(&mut self, player: Player, figure: Figure) -> &mut u8 {
        &mut self.supply[figure as usize][player.index() % SEATS]
    }

    /// Whether the player on turn has such a figure left.
    #[inline(always)]
    pub fn in_supply(&self, figure: Figure) -> bool {
        self.supply[figure as usize][self.on_turn.index() % SEATS] > 0
    }

    /// A bit for each of the first so many kinds of figure that the player on turn has left.
    #[inline(always)]
    pub fn figures_in_supply(&self, kinds: usize) -> u16 {
        let add = |bits, &figure| 2 * bits + u16::from(self.in_supply(figure));
        Figure::ALL[..kinds].iter().rfold(0, add)
    }

    #[inline(always)]
    pub fn credit(&mut self, award: &Award) {
        for seat in award.players.iter().map(Player::index) {
            self.scores[seat] += award.points;
            self.points[seat].0[award.basis.kind() as usize] += award.points;
            if self.has_payments {
                self.total_score(seat);
            }
        }
    }

    /// Takes points from a player, for another or for nobody.
    pub fn transfer(&mut self, from: Player, to: Option<Player>, points: u32) {
        self.points[from.index()].0[ScoreKind::Paid as usize] += points;
        self.total_score(from.index());
        if let Some(to) = to {
            self.points[to.index()].0[ScoreKind::Received as usize] += points;
            self.total_score(to.index());
        }
        self.has_payments |= points > 0;
    }

    #[cold]
    fn total_score(&mut self, seat: usize) {
        self.scores[seat] = self.points[seat].total();
    }

    /// Works out the scores from the points by kind.
    #[cold]
    pub fn total_scores(&mut self) {
        self.scores = self.points.map(|points| points.total());
        self.has_payments = self.points.iter().any(|points| points.of(ScoreKind::Paid) > 0);
    }

    #[inline]
    pub fn signed_score(&self, player: Player) -> i32 {
        let seat = player.index();
        if self.has_payments { self.points[seat].signed_total() } else { self.scores[seat] as i32 }
    }

    /// The tiles that nobody has seen.
    #[inline(always)]
    pub fn unseen(&self) -> usize {
        usize::from(self.left + self.buried)
    }

    /// The players who have not left, in playing order from one seat on.
    #[inline]
    pub fn in_order(&self, from: Player) -> impl Iterator<Item = Player> + Clone + use<> {
        let (next, gone) = (self.next_player, self.gone);
        let first = if gone.contains(from) { self.player_after(from) } else { from };
        let after =
            move |player: &Player| Some(next[player.index() % SEATS]).filter(|&p| p != first);
        std::iter::successors(Some(first), after)
    }
}
