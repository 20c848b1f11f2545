//! The bots that do not search: `random` and `greedy`.

use carcassonne::{Move, Phase, Rng, State, TileKind};

use crate::play::{
    Margins, decline, for_each_seat, margin, mover, place, play_move, projected_margin,
};
use crate::turn::{RestOfTurn, play_default, value_actions};
use crate::{Answer, RankedAnswer};

/// A uniform choice at each decision. `None` unless a player must decide.
pub fn random(state: &State, rng: &mut Rng) -> Option<Answer> {
    if state.phase() != Phase::Place {
        return rng.choose(&state.legal_actions()).map(|&action| action.into());
    }
    let placement = *rng.choose(&state.legal_placements())?;
    let mut after = state.clone();
    place(&mut after, placement);
    Some(Move::new(placement, *rng.choose(&after.legal_choices())?).into())
}

/// Every answer with the chance that `random` gives it, one that it picked first.
pub fn random_ranking(state: &State, rng: &mut Rng) -> Vec<RankedAnswer> {
    let (answers, picked) = (Answer::all(state), random(state, rng));
    let groups: Vec<&[Answer]> = answers.chunk_by(|a, b| a.first() == b.first()).collect();
    let mut ranking = Vec::with_capacity(answers.len());
    for group in &groups {
        let weight = 1.0 / (groups.len() * group.len()) as f64;
        ranking.extend(group.iter().map(|&answer| RankedAnswer { answer, value: 0.0, weight }));
    }
    ranking.sort_by_key(|ranked| Some(ranked.answer) != picked);
    ranking
}

/// Each player's margin if the game ended now.
fn projected_margins(state: &State) -> Margins {
    let scores = state.projected_signed_scores();
    for_each_seat(state, |seat| margin(state, |seat| scores[seat], seat) as f32)
}

/// Each move with the mover's margin if the game ended right after it.
fn valued_moves(state: &State) -> impl Iterator<Item = (Move, i64)> {
    let mut after = state.clone();
    state.legal_moves().into_iter().map(move |mv| {
        after.clone_from(state);
        play_move(&mut after, mv);
        (mv, projected_margin(&after, mover(state)))
    })
}

/// The moves with the tile in hand, the one with the best margin first.
pub fn moves_by_margin(state: &State) -> Vec<Move> {
    let mut moves: Vec<(Move, i64)> = valued_moves(state).collect();
    moves.sort_by_key(|&(_, margin)| -margin);
    moves.into_iter().map(|(mv, _)| mv).collect()
}

/// A player's margin if the game ended with the turn. An abbey that was taken is played.
fn turn_margin(mut state: State, seat: usize) -> f32 {
    if state.due_tile() == Some(TileKind::ABBEY) {
        play_default(&mut state);
        decline(&mut state, Phase::Ransom);
        if let Some(best) = valued_moves(&state).map(|(_, margin)| margin).max() {
            return best as f32;
        }
    }
    RestOfTurn::best(&state, &mut projected_margins).margins[seat]
}

/// Every move by the margin if the game ended after it, and any other answer by that margin at
/// the end of the turn. Ties fall at random and share the weight.
pub fn greedy(state: &State, rng: &mut Rng) -> Vec<RankedAnswer> {
    let ranked = |answer, value| RankedAnswer { answer, value, weight: 0.0 };
    let mut ranking: Vec<RankedAnswer> = if state.phase() == Phase::Place {
        valued_moves(state).map(|(mv, margin)| ranked(mv.into(), margin as f64)).collect()
    } else {
        let value = |after: State| turn_margin(after, mover(state));
        let valued = value_actions(state, value).into_iter();
        valued.map(|(action, margin)| ranked(action.into(), margin.into())).collect()
    };
    rng.shuffle(&mut ranking);
    ranking.sort_by(|a, b| b.value.total_cmp(&a.value));
    let tied = ranking.iter().take_while(|ranked| ranked.value == ranking[0].value).count();
    ranking[..tied].iter_mut().for_each(|ranked| ranked.weight = 1.0 / tied as f64);
    ranking
}
