//! What every bot needs of a position: who decides, what they may do, and who leads.

use carcassonne::{
    Action, Move, Part, Phase, Placement, Player, PlayerSet, PointsTable, Rules, State, TileKind,
};

pub const SEATS: usize = Rules::MAX_PLAYERS;

/// Each player's lead over their rivals, by seat.
pub type Margins = [f32; SEATS];

/// Whether a player must decide, rather than chance or nobody.
#[inline]
pub fn player_decides(state: &State) -> bool {
    !state.phase().is_chance() && !state.is_over()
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

/// A player's lead in some scores over the best of their rivals. Alone, it is the score.
#[inline]
pub fn margin(state: &State, score: impl Fn(usize) -> i32, seat: usize) -> i64 {
    let best_rival = rivals(state, seat).map(&score).max();
    i64::from(score(seat)) - i64::from(best_rival.unwrap_or(0))
}

/// A player's score as it stands, which a bazaar can bring below 0.
#[inline]
pub fn score(state: &State, seat: usize) -> i32 {
    state.signed_score(Player::new(seat as u8))
}

/// A player's [`margin`] as the scores stand.
#[inline]
pub fn present_margin(state: &State, seat: usize) -> i64 {
    margin(state, |seat| score(state, seat), seat)
}

/// A player's [`margin`] if the game ended now.
#[inline]
pub fn projected_margin(state: &State, seat: usize) -> i64 {
    let scores = state.projected_signed_scores();
    margin(state, |seat| scores[seat], seat)
}

/// The tiles of a bazaar that are not yet in a hand.
#[inline]
pub fn waiting(state: &State) -> Vec<TileKind> {
    if !state.rules().has(Part::Bazaars) {
        return Vec::new();
    }
    let won = state.playing().iter().filter_map(|player| state.holdings(player).tile);
    won.chain(state.auction().into_iter().flat_map(|auction| auction.tiles)).collect()
}

/// How many are [`waiting`].
#[inline]
pub fn waiting_tiles(state: &State) -> usize {
    waiting(state).len()
}

/// How many abbeys are still to be played, but for one in hand.
pub fn abbeys_left(state: &State) -> usize {
    let held = state.playing().iter().filter(|&player| state.holdings(player).abbey).count();
    held + usize::from(state.due_tile() == Some(TileKind::ABBEY))
}

/// The most tiles that can still come into a hand: from the deck, from a bazaar, and abbeys.
pub fn tiles_to_come(state: &State) -> usize {
    state.tiles_left() + waiting_tiles(state) + abbeys_left(state)
}

/// Whether the rules have a part that pauses a turn for other decisions than the dragon's, or that
/// takes figures off other features than those which a tile completes.
pub fn has_full_turns(rules: &Rules) -> bool {
    use Part::*;
    let parts = [Shrines, Towers, Abbey, Wagon, Barn, Shepherd, BigTop, Acrobats, Count];
    parts.into_iter().chain([Bridges, Castles, Bazaars]).any(|part| rules.has(part))
}

/// Whether the rules are the base game with its farmers, whatever the deck and the points.
pub fn is_base_game(rules: &Rules) -> bool {
    rules.options().farmers && !Part::ALL.iter().any(|&part| rules.has(part))
}

/// A player's share of the win in a game that is over.
pub fn share_of_win(state: &State, seat: usize) -> f64 {
    share_among(state.winners(), seat)
}

/// A player's share of the win if these are the winners.
pub fn share_among(winners: PlayerSet, seat: usize) -> f64 {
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

/// Plays a placement that came from the state's own list, as the first half of a move: a bridge
/// that it does not need is declined.
#[inline]
pub fn place(state: &mut State, placement: Placement) {
    play_legal(state, placement);
    decline(state, Phase::Bridge);
}

/// Declines the decision of this phase, if it is due.
#[inline]
pub fn decline(state: &mut State, phase: Phase) {
    if state.phase() == phase {
        play_legal(state, Action::Decline(phase));
    }
}

/// Plays a move that came from the state's own lists, without the copy that
/// [`State::play_move`] keeps. Any further decision of the turn stays due.
#[inline]
pub fn play_move(state: &mut State, mv: Move) {
    decline(state, Phase::Ransom);
    place(state, mv.placement);
    play_legal(state, mv.choice);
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
