//! What every bot needs of a position: who decides, what they may do, and who leads.

use carcassonne::{Action, Move, Phase, PlayerSet, PointsTable, Rules, State};

use crate::unknown;

pub const SEATS: usize = Rules::MAX_PLAYERS;

/// Each player's lead over their rivals, by seat.
pub type Margins = [f32; SEATS];

/// Whether a player must decide, rather than chance or nobody.
#[inline]
pub fn player_decides(state: &State) -> bool {
    match state.phase() {
        Phase::Place | Phase::Claim | Phase::Dragon => true,
        Phase::Draw | Phase::Over => false,
        phase => unknown(phase),
    }
}

/// The seat of the player to act.
#[inline]
pub fn mover(state: &State) -> usize {
    state.to_act().unwrap_or_default().index()
}

/// The seats in a set of players.
#[inline(always)]
pub fn seats(players: PlayerSet) -> impl Iterator<Item = usize> + Clone {
    // The remainder only spares a bounds check.
    players.iter().map(|player| player.index() % SEATS)
}

/// The seats of those who can still win.
#[inline(always)]
pub fn contenders(state: &State) -> impl Iterator<Item = usize> + Clone + use<> {
    seats(state.playing())
}

/// The seats of the others who can still win.
#[inline(always)]
pub fn rivals(state: &State, seat: usize) -> impl Iterator<Item = usize> + Clone + use<> {
    contenders(state).filter(move |&other| other != seat)
}

/// Whether just two can still win, so that one's margin is the other's with the sign turned.
#[inline(always)]
pub fn is_duel(state: &State) -> bool {
    contenders(state).count() == 2
}

/// A player's lead in these scores over the best of their rivals. Alone, it is the score.
#[inline]
pub fn margin(state: &State, scores: &[u32], seat: usize) -> i64 {
    let best_rival = rivals(state, seat).map(|rival| scores[rival]).max();
    i64::from(scores[seat]) - i64::from(best_rival.unwrap_or(0))
}

/// A player's share of the win in a game that is over.
pub fn share_of_win(state: &State, seat: usize) -> f64 {
    let winners = state.winners();
    if seats(winners).any(|winner| winner == seat) { 1.0 / winners.len() as f64 } else { 0.0 }
}

/// How many points of these rules are about one point of the usual table. Whatever was learned or
/// tuned in points is stretched by this.
pub fn point_size(rules: &Rules) -> f32 {
    // One feature of each kind, of a common size.
    let typical = |table: &PointsTable| {
        let PointsTable { city, shield, road, monastery, farm, .. } = *table;
        [(4.0, city), (1.0, shield), (4.0, road), (1.0, monastery), (2.0, farm)]
            .map(|(count, points)| count * points as f32)
            .iter()
            .sum::<f32>()
    };
    typical(&rules.options().points).max(1.0) / typical(&PointsTable::default())
}

/// A value for each player of the game, and 0 for the empty seats.
#[inline]
pub fn for_each_seat(state: &State, mut value: impl FnMut(usize) -> f32) -> Margins {
    std::array::from_fn(|seat| if seat < state.rules().player_count() { value(seat) } else { 0.0 })
}

/// Plays an action that came from the state's own list.
#[inline]
pub fn play_legal(state: &mut State, action: impl Into<Action>) {
    state.play(action.into()).expect("the action is one of the legal ones");
}

/// Plays a move that came from the state's own lists, without the copy that
/// [`State::play_move`] keeps. Any further decision of the turn stays due.
#[inline]
pub fn play_move(state: &mut State, mv: Move) {
    play_legal(state, mv.placement);
    play_legal(state, mv.choice);
}

/// The way that a turn goes on, and how it ends.
pub struct RestOfTurn {
    /// The last action comes first.
    reversed: Vec<Action>,
    pub margins: Margins,
}

impl RestOfTurn {
    /// Tries every way to finish the turn, each player deciding for their own margin at its end.
    pub fn best(state: &State, at_end: &mut impl FnMut(&State) -> Margins) -> Self {
        if !player_decides(state) {
            return Self { reversed: Vec::new(), margins: at_end(state) };
        }
        let (seat, mut after) = (mover(state), state.clone());
        let ways = state.legal_actions().into_iter().enumerate().map(|(index, action)| {
            if index > 0 {
                after.clone_from(state);
            }
            play_legal(&mut after, action);
            (action, Self::best(&after, at_end))
        });
        let (action, mut best) = ways
            .reduce(|best, way| if way.1.margins[seat] > best.1.margins[seat] { way } else { best })
            .expect("a decision has a legal action");
        best.reversed.push(action);
        best
    }

    pub fn actions(&self) -> impl Iterator<Item = Action> {
        self.reversed.iter().rev().copied()
    }
}

/// A hash for tables that live no longer than a search. It may differ between platforms.
#[inline(always)]
pub fn hash(value: impl std::hash::Hash) -> u64 {
    std::hash::BuildHasher::hash_one(&foldhash::quality::FixedState::default(), value)
}

/// A hash of several things in any order.
#[inline(always)]
pub fn hash_all<T: std::hash::Hash>(items: impl Iterator<Item = T>) -> u64 {
    items.fold(0, |sum, item| sum.wrapping_add(hash(item)))
}

/// A map whose keys come from the search itself, so that it needs no random seed.
pub type Map<K, V> = std::collections::HashMap<K, V, foldhash::fast::FixedState>;
