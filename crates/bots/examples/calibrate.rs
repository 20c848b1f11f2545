//! Compares the analysis's chances of winning with how self-play games really end.
//!
//! `cargo run --release -p carcassonne-bots --example calibrate -- SEED GAMES`

use std::error::Error;

use carcassonne::{Game, Player, Rng, Rules};
use carcassonne_bots::{BotSpec, analysis};

fn main() -> Result<(), Box<dyn Error>> {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let [seed, games] = args.as_slice() else {
        return Err("expected SEED GAMES".into());
    };
    let (seed, games): (u64, u64) = (seed.parse()?, games.parse()?);
    let (rules, mut bot) = (Rules::official(2)?, "expert:playouts=1".parse::<BotSpec>()?.build());
    // By third of the game and by the favourite's chance: positions, summed chances and wins.
    let mut bins = [[(0.0, 0.0, 0.0); 5]; 3];
    for number in 0..games {
        let mut rng = Rng::stream(seed, number);
        let (mut game, mut forecasts) = (Game::new(rules.clone(), rng.next_u64()), Vec::new());
        while !game.is_over() {
            if game.turn_count() as u64 % 4 == number % 4 {
                forecasts.push((game.turn_count() / 24, analysis::chances(&game)[0]));
            }
            game.play_turn(bot.choose(&game, &mut rng)?)?;
        }
        let winners = game.winners();
        let won = f64::from(u8::from(winners.contains(Player::new(0)))) / winners.len() as f64;
        for (third, chance) in forecasts {
            let (chance, won) =
                if chance < 0.5 { (1.0 - chance, 1.0 - won) } else { (chance, won) };
            let bin = &mut bins[third][(((chance - 0.5) * 10.0) as usize).min(4)];
            *bin = (bin.0 + 1.0, bin.1 + chance, bin.2 + won);
        }
    }
    println!("turns  positions  forecast  won");
    for (turns, bins) in ["1-24", "25-48", "49-71"].into_iter().zip(bins) {
        for (count, chances, wins) in bins.into_iter().filter(|bin| bin.0 > 0.0) {
            println!("{turns:<6} {count:>9} {:>9.3} {:.3}", chances / count, wins / count);
        }
    }
    Ok(())
}
