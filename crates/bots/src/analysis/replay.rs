//! Going through a game's turns again on a plain state.

use carcassonne::{Action, Decision, Game, Phase, State, TileKind, WrittenTurn};

use crate::play::play_legal;

/// A game's opening and its turns, with every decision spelled out. A game that was set up with a
/// tile in hand stores that tile as its first draw. It was no matter of chance, so here it is in
/// hand, and its turn has no draw.
pub fn opening_and_turns(game: &Game) -> (State, Vec<WrittenTurn>) {
    let mut opening = game.opening();
    let mut turns = spelled_out(opening.clone(), game.written_turns());
    let was_given =
        game.has_own_opening() && !game.deal().draws.is_empty() && opening.phase() == Phase::Draw;
    if let Some(first) = turns.first_mut().filter(|_| was_given) {
        draw(&mut opening, first);
        first.tile = None;
    }
    (opening, turns)
}

/// Puts in what written turns only imply: an abbey that was taken or kept, a discard that was
/// chosen, and a ransom or a bridge that was declined.
fn spelled_out(mut state: State, written: Vec<WrittenTurn>) -> Vec<WrittenTurn> {
    let mut turns: Vec<WrittenTurn> = Vec::with_capacity(written.len() + 1);
    for turn in written {
        while turn.tile.is_some() && state.phase() == Phase::Abbey {
            let is_taken = turn.tile == Some(TileKind::ABBEY);
            let action = if is_taken { Action::TakeAbbey } else { Action::Decline(Phase::Abbey) };
            play_legal(&mut state, action);
            match turns.last_mut() {
                Some(last) => last.decisions.push(action.into()),
                None => turns.push(WrittenTurn::continued([action.into()])),
            }
        }
        draw(&mut state, &turn);
        let discard = (turn.discarded && state.hand().is_some()).then_some(Action::Discard);
        let (mut spelled, mut turn) = (Vec::new(), turn);
        let mut decisions = std::mem::take(&mut turn.decisions);
        if !decisions.contains(&Action::Discard.into()) {
            decisions.splice(..0, discard.map(Decision::Play));
        }
        for decision in decisions {
            while state.phase().can_decline()
                && decision.action().is_some_and(|action| action.phase() != state.phase())
            {
                let declined = Action::Decline(state.phase());
                play_legal(&mut state, declined);
                spelled.push(declined.into());
            }
            apply(&mut state, decision);
            spelled.push(decision);
        }
        turn.decisions = spelled;
        turns.push(turn);
    }
    turns
}

/// Draws the turn's tile, if it has one.
pub fn draw(state: &mut State, turn: &WrittenTurn) {
    if let Some(tile) = turn.tile {
        play_legal(state, Action::Draw(tile));
    }
}

pub fn apply(state: &mut State, decision: Decision) {
    state.apply(decision).expect("the decision was legal here before");
}

pub fn play_turn(state: &mut State, turn: &WrittenTurn) {
    draw(state, turn);
    turn.decisions.iter().for_each(|&decision| apply(state, decision));
}
