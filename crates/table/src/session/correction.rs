//! Entering one turn of a refereed game again, without losing the later ones.

use std::collections::VecDeque;

use carcassonne::{Deal, Game, ReplayError, WrittenTurn};

use super::Refusal;
use crate::language::{Text, text};

/// The turns that come after the one that is being entered, each with the turns before it.
#[derive(Clone, Default)]
pub struct Waiting(VecDeque<(usize, Vec<WrittenTurn>)>);

/// Whether people name the tiles of this game, as far as it has come.
pub fn is_refereed(game: &Game) -> bool {
    game.deal().seed.is_none() && game.upcoming().is_empty()
}

/// A game from the same opening, with another deal.
pub fn restarted(game: &Game, deal: Deal) -> Result<Game, Refusal> {
    let restarted = match game.has_own_opening() {
        true => Game::from_state(game.opening(), deal),
        false => Game::with_deal(game.rules().clone(), deal),
    };
    restarted.map_err(Refusal::because)
}

/// Plays a written turn after the last one, or else changes nothing.
pub fn replay(game: &mut Game, turn: &WrittenTurn) -> Result<(), Text> {
    // The game may have drawn this turn's tile already.
    let entry = game.turns().iter().filter(|one| one.discarded || one.placement.is_some()).count();
    game.play_written(entry, turn).map_err(|error| {
        if let ReplayError::Illegal { cause, .. } = error {
            cause.into()
        } else {
            text!("other-tile-due", english = Text::plain(error))
        }
    })
}

/// Plays as much of a written turn as is legal.
fn replay_while_legal(game: &mut Game, turn: &WrittenTurn) -> Result<(), Text> {
    replay(game, turn).inspect_err(|_| {
        let mut shorter = turn.clone();
        while shorter.decisions.pop().is_some() && replay(game, &shorter).is_err() {}
    })
}

/// The game as it was before the tile of a turn was drawn, and the turns after that one.
pub fn reopen(game: &Game, turn: usize) -> Result<(Game, Waiting), Refusal> {
    if !is_refereed(game) {
        return Err(text!("not-refereed").into());
    }
    let mut earlier = restarted(game, Deal::default())?;
    let latest = if game.is_over() { game.turn_count() } else { game.turn_number() };
    if turn <= earlier.turn_count() || turn > latest {
        return Err(text!("no-turn", turn).into());
    }
    let (mut number, mut later) = (earlier.turn_count(), Waiting::default());
    for written in game.written_turns() {
        // A discard belongs to the turn that follows it.
        let before = number;
        number += usize::from(written.tile.is_some() && !written.discarded);
        if written.tile.is_none() || before + 1 < turn {
            replay(&mut earlier, &written)?;
        } else if before >= turn {
            match later.0.back_mut() {
                Some((last, so_far)) if *last == before => so_far.push(written),
                Some(_) | None => later.0.push_back((before, vec![written])),
            }
        }
    }
    Ok((earlier, later))
}

impl Waiting {
    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// Plays the turns that are due, as far as they are legal, and says what was not. People then
    /// finish that turn, and the rest wait again.
    pub fn catch_up(&mut self, game: &mut Game) -> Vec<Text> {
        let mut notices = Vec::new();
        while game.is_between_turns()
            && !game.is_over()
            && self.0.front().is_some_and(|&(before, _)| before == game.turn_count())
            && let Some((before, turns)) = self.0.pop_front()
        {
            let refusal = turns.iter().find_map(|turn| replay_while_legal(game, turn).err());
            notices.extend(refusal.map(|why| text!("turn-not-kept", turn = before + 1, why)));
        }
        if game.is_over() && !self.0.is_empty() {
            notices.push(text!("ends-sooner", count = self.0.len()));
            self.0.clear();
        }
        notices
    }
}
