//! The bots that do not search: `random` and `greedy`.

use carcassonne::{Action, Move, Rng, State};

use crate::Ranked;
use crate::bot::{margin, mover};

/// Plays an action that came from the state's own list.
#[inline]
pub(crate) fn play_legal(state: &mut State, action: impl Into<Action>) {
    state.play(action.into()).expect("the action is one of the legal ones");
}

/// Plays a move that came from the state's own lists, without the copy that `play_turn` keeps.
#[inline]
pub(crate) fn play_move(state: &mut State, mv: Move) {
    play_legal(state, mv.placement);
    play_legal(state, mv.choice);
}

pub(crate) fn random(state: &State, rng: &mut Rng) -> Option<Move> {
    let placement = *rng.choose(&state.legal_placements())?;
    let mut after = state.clone();
    play_legal(&mut after, placement);
    Some(Move::new(placement, *rng.choose(&after.legal_choices())?))
}

/// Every move with the chance that `random` plays it, one that it picked first.
pub(crate) fn random_ranking(state: &State, rng: &mut Rng) -> Vec<Ranked> {
    let (moves, picked) = (state.legal_moves(), random(state, rng));
    let groups: Vec<&[Move]> = moves.chunk_by(|a, b| a.placement == b.placement).collect();
    let mut ranking = Vec::with_capacity(moves.len());
    for group in &groups {
        let weight = 1.0 / (groups.len() * group.len()) as f64;
        ranking.extend(group.iter().map(|&mv| Ranked { mv, value: 0.0, weight }));
    }
    ranking.sort_by_key(|ranked| Some(ranked.mv) != picked);
    ranking
}

/// Every move by the margin if the game ended after it. Ties fall at random and share the weight.
pub(crate) fn greedy(state: &State, rng: &mut Rng) -> Vec<Ranked> {
    let (mut ranking, mut after) = (Vec::new(), state.clone());
    for mv in state.legal_moves() {
        after.clone_from(state);
        play_move(&mut after, mv);
        let scores = after.projected_scores().into_iter().map(|score| score as f32);
        ranking.push(Ranked { mv, value: margin(scores, mover(state)).into(), weight: 0.0 });
    }
    rng.shuffle(&mut ranking);
    ranking.sort_by(|a, b| b.value.total_cmp(&a.value));
    let tied = ranking.iter().take_while(|ranked| ranked.value == ranking[0].value).count();
    ranking[..tied].iter_mut().for_each(|ranked| ranked.weight = 1.0 / tied as f64);
    ranking
}
