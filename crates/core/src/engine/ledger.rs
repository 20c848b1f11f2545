//! Whose turn it is and what everyone has: all of a position that is not on the table.

use super::{Award, Step};
use crate::ids::{CellId, KindId, Packed};
use crate::player::MAX_PLAYERS;
use crate::rules::{CompiledRules, Stages};
use crate::tile::SegmentMask;
use crate::{Ending, Figure, Goods, Phase, Player, PlayerSet, Points};

/// The length of the arrays that every turn reads. A remainder by it is cheaper than a bounds check.
const SEATS: usize = MAX_PLAYERS.next_power_of_two();

#[derive(Clone, Copy)]
#[repr(align(32))]
pub(crate) struct Ledger {
    pub phase: Phase,
    pub on_turn: Player,
    /// While the turn is [paused](super::Pause): who decides, and the step that asked.
    pub decider: Player,
    pub paused_at: Step,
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
            paused_at: Step::FIRST,
            second_turn: false,
            earned_second_turn: false,
            ending: None,
            first,
            gone: PlayerSet::default(),
            was_set_up: false,
            next_player: std::array::from_fn(after),
            hand: Packed::default(),
            newest_cell: Packed::default(),
            just_completed: SegmentMask::NONE,
            just_surrounded: false,
            placed: 0,
            left: rules.deck.size as u16,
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

    #[inline(always)]
    pub fn credit(&mut self, award: &Award) {
        for seat in award.players.iter().map(Player::index) {
            self.scores[seat] += award.points;
            self.points[seat].0[award.basis.kind() as usize] += award.points;
        }
    }
}
