//! Going through a game's turns again on a plain state.

use carcassonne::{Action, Decision, Game, State, WrittenTurn};

use crate::play::play_legal;

/// A game's opening and its turns. A game that was set up with a tile in hand stores that tile as
/// its first draw. It was no matter of chance, so here it is in hand, and its turn has no draw.
pub fn opening_and_turns(game: &Game) -> (State, Vec<WrittenTurn>) {
    let (mut opening, mut turns) = (game.opening(), game.written_turns());
    let was_given = game.has_own_opening() && !game.deal().draws.is_empty();
    if let Some(first) = turns.first_mut().filter(|_| was_given) {
        draw(&mut opening, first);
        first.tile = None;
    }
    (opening, turns)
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
