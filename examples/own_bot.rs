//! A bot of one's own, measured against a built-in one in the arena.

use carcassonne::{Move, Rng, Rules, State};
use carcassonne_arena::{Arena, Entrant};
use carcassonne_bots::{Bot, BotError};

/// Plays for its lead if the game ended now, but values the followers that it keeps in hand.
struct Thrifty;

impl Bot for Thrifty {
    fn choose(&mut self, state: &State, rng: &mut Rng) -> Result<Move, BotError> {
        let me = state.to_act().unwrap_or_default().index();
        let follower_worth = (state.tiles_left() as f64 / 8.0).min(6.0);
        let mut value = |turn: Move| {
            let mut after = state.clone();
            after.play_turn(turn).expect("the move is legal");
            let mut scores = after.projected_scores();
            let lead =
                f64::from(scores.remove(me)) - f64::from(scores.into_iter().max().unwrap_or(0));
            // The last follower is worth most, and a little chance breaks ties.
            lead + 2.0 * follower_worth * f64::from(after.supply()[me]).sqrt() + rng.unit() / 100.0
        };
        let valued = state.legal_moves().into_iter().map(|turn| (value(turn), turn));
        let best = valued.max_by(|a, b| a.0.total_cmp(&b.0));
        best.map(|(_, turn)| turn).ok_or(BotError::NoTileInHand { phase: state.phase() })
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let bots = [Entrant::new("thrifty", || Thrifty), "greedy".parse()?];
    let results = Arena::new(Rules::official(2)?, bots)?.games(20).seed(1).run()?;
    println!("{}", results.report());
    Ok(())
}
