//! The four worked examples of the rules: a city, a road, a monastery and a field.
//!
//! A turn is a tile, its cell, its rotation and perhaps a spot for a follower. The start tile at
//! (0, 0) has a city to the north and a road from west to east.

use carcassonne::{Deal, Ending, Event, Game, Rules};

const CITY: &[&str] = &["F 0,-1 90 city:S", "E 0,-2 180"];
const ROAD: &[&str] = &["W 1,0 0 road:W", "U -1,0 90", "A -2,0 270"];
const MONASTERY: &[&str] = &[
    "B 0,1 0 monastery",
    "U 1,0 90",
    "U -1,0 90",
    "B 1,1 0",
    "B -1,1 0",
    "E 1,2 180",
    "E 0,2 180",
    "E -1,2 180",
];
const FIELD: &[&str] =
    &["E 0,-1 180 field:NNW", "E 1,-1 0", "E 1,-2 180", "E -1,-1 0", "E -1,-2 180"];

fn main() -> Result<(), Box<dyn std::error::Error>> {
    for (turns, points) in [(CITY, 8), (ROAD, 4), (MONASTERY, 9), (FIELD, 9)] {
        // Farmers score only at the end, so each game is ended after its turns.
        let game =
            Game::from_turns(Rules::official(2)?, Deal::default(), turns, Some(Ending::Early))?;
        for event in game.events().iter().filter(|event| matches!(event, Event::Scored(_))) {
            println!("{event}");
        }
        assert_eq!(game.scores(), [points, 0]);
    }
    Ok(())
}
