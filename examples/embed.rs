//! A whole game in ten lines, with random decisions where yours would go.

use carcassonne::{Game, Rng, Rules};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut game = Game::new(Rules::official(2)?, 42);
    let mut rng = Rng::new(7);
    while let Some(&action) = rng.choose(&game.legal_actions()) {
        game.play(action)?.iter().for_each(|event| println!("{event}"));
    }
    println!("scores {:?}, winners {:?}", game.scores(), game.winners());
    Ok(())
}
