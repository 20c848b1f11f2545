//! Referees a game on a real table: you name each tile and move, and the engine checks and scores.
//!
//! Type one decision a line: `draw E`, then `0,-1 180`, then `city:S` or `pass`. `undo` takes one
//! back, and the end of the input (Ctrl-D) ends the game with final scoring.

use std::error::Error;

use carcassonne::{Game, Rules};

fn main() -> Result<(), Box<dyn Error>> {
    let mut game = Game::manual(Rules::official(2)?);
    let mut lines = std::io::stdin().lines();
    while let Some(player) = game.to_act() {
        let options: Vec<_> = game.legal_actions().iter().map(ToString::to_string).collect();
        if game.phase().is_chance() {
            println!("{player}: draw which of the {} tiles?", game.tiles_left());
        } else {
            println!("{player}: {}", options.join(" | "));
        }
        let line = lines.next().transpose()?;
        // A refused decision leaves the game as it was, so the player simply tries again.
        if let Err(error) = decide(&mut game, line.as_deref().map(str::trim)) {
            println!("refused: {error}");
        }
    }
    println!("scores {:?}, winners {:?}", game.scores(), game.winners());
    Ok(())
}

fn decide(game: &mut Game, line: Option<&str>) -> Result<(), Box<dyn Error>> {
    let events = match line {
        Some("undo") => return if game.undo() { Ok(()) } else { Err("nothing to undo".into()) },
        Some(action) => game.play(action.parse()?)?,
        None => game.end_early()?,
    };
    events.iter().for_each(|event| println!("  {event}"));
    Ok(())
}
