//! The bots that do not search: `random` and `greedy`.

use carcassonne::{Choice, Move, Phase, Rng, State, TileKind};

use crate::budget::Deadline;
use crate::play::{
    Map, Margins, decline, for_each_seat, has_full_turns, margin, mover, place, play_move,
    projected_margin,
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

/// Each move with the mover's margin if the game ended right after it. Those that the deadline
/// leaves untried count as the worst of the others.
fn valued_moves(state: &State, deadline: &Deadline) -> Vec<(Move, i64)> {
    let (mut after, moves) = (state.clone(), state.legal_moves());
    let mut play = |mv| {
        after.clone_from(state);
        play_move(&mut after, mv);
        projected_margin(&after, mover(state))
    };
    if !has_full_turns(state.rules()) {
        return moves.into_iter().map(|mv| (mv, play(mv))).collect();
    }
    // There can be tens of thousands, so a choice that acts away from the new tile is played only
    // with the best placement. With the others it is taken to add as much to a pass.
    let placements = moves.chunk_by(|a, b| a.placement == b.placement);
    let mut placements: Vec<(&[Move], i64)> = placements.map(|all| (all, play(all[0]))).collect();
    placements.sort_by_key(|&(_, first)| -first);
    let worst = placements.last().map_or(0, |&(_, first)| first);
    let (mut gains, mut valued) = (Map::<Choice, i64>::default(), Vec::with_capacity(moves.len()));
    for (all, first) in placements {
        valued.push((all[0], first));
        for &mv in &all[1..] {
            let is_on_tile = matches!(mv.choice, Choice::Claim { .. } | Choice::Barn(_));
            let margin = if is_on_tile || all[0].choice != Choice::Pass {
                if deadline.has_passed() { worst } else { play(mv) }
            } else {
                let gain = || if deadline.has_passed() { worst - first } else { play(mv) - first };
                first + *gains.entry(mv.choice).or_insert_with(gain)
            };
            valued.push((mv, margin));
        }
    }
    valued
}

/// The moves with the tile in hand, the one with the best margin first.
pub fn moves_by_margin(state: &State) -> Vec<Move> {
    let mut moves = valued_moves(state, &Deadline::default());
    moves.sort_by_key(|&(_, margin)| -margin);
    moves.into_iter().map(|(mv, _)| mv).collect()
}

/// A player's margin if the game ended with the turn. An abbey that was taken is played.
fn turn_margin(mut state: State, seat: usize) -> f32 {
    if state.due_tile() == Some(TileKind::ABBEY) {
        play_default(&mut state);
        decline(&mut state, Phase::Ransom);
        let moves = valued_moves(&state, &Deadline::default());
        if let Some(best) = moves.into_iter().map(|(_, margin)| margin).max() {
            return best as f32;
        }
    }
    RestOfTurn::best(&state, &mut projected_margins).margins[seat]
}

/// Every move by the margin if the game ended after it, and any other answer by that margin at
/// the end of the turn. Ties fall at random and share the weight.
pub fn greedy(state: &State, rng: &mut Rng) -> Vec<RankedAnswer> {
    greedy_until(state, &Deadline::default(), rng)
}

/// [`greedy`] as the first look of a search.
pub fn greedy_until(state: &State, deadline: &Deadline, rng: &mut Rng) -> Vec<RankedAnswer> {
    let ranked = |answer, value| RankedAnswer { answer, value, weight: 0.0 };
    let mut ranking: Vec<RankedAnswer> = if state.phase() == Phase::Place {
        let moves = valued_moves(state, deadline).into_iter();
        moves.map(|(mv, margin)| ranked(mv.into(), margin as f64)).collect()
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
