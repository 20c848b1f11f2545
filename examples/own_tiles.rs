//! Adds two tiles of one's own to the deck, one written as text and one in code.

use carcassonne::{Game, Options, Preset, Segment, Side, Tile};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let gate: Tile = "gate x2: city N shield; road S inn; field ENE ESE SSE SSW WSW WNW".parse()?;
    let walls = Segment::city(Side::ALL.to_vec()).with_shield().with_cathedral();
    let keep = Tile::new("keep".parse()?, [walls])?;
    println!("{gate}\n{keep}");

    let draws = [gate.kind(), gate.kind()];
    let rules = Options::new(Preset::Official, 2).tiles([gate, keep]).build()?;
    assert_eq!(rules.deck_size(), 71 + 3);

    let mut game = Game::with_draws(rules, draws)?;
    for turn in ["0,-1 180 city:S", "0,-2 0 road:S"] {
        game.play_turn(turn.parse()?)?.iter().for_each(|event| println!("{event}"));
    }
    assert_eq!(game.scores(), [6, 4]);

    let faulty = "half: city N E".parse::<Tile>().unwrap_err();
    println!("a tile must add up: {faulty}");
    Ok(())
}
