//! Compares the analysis's chances of winning with how self-play games really end.
//!
//! `cargo run --release -p carcassonne-bots --example calibrate -- SEED GAMES [PLAYERS [EXPANSION]...]`

use std::error::Error;

use carcassonne::{Expansion, Game, Options, Preset, Rng};
use carcassonne_bots::{BotSpec, analysis, ask};

const BINS: usize = 5;
/// With so few tiles left the chances are solved, and need no check.
const SOLVED: usize = 4;

fn main() -> Result<(), Box<dyn Error>> {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let [seed, games, rest @ ..] = args.as_slice() else {
        return Err("expected SEED GAMES, and perhaps PLAYERS and expansions".into());
    };
    let (seed, games): (u64, u64) = (seed.parse()?, games.parse()?);
    let players = rest.first().map_or(Ok(2), |players| players.parse())?;
    let expansions = rest.iter().skip(1).map(|name| name.parse::<Expansion>());
    let options = Options::new(Preset::Official, players);
    let rules = options.expansions(expansions.collect::<Result<Vec<_>, _>>()?).build()?;
    let mut bot: BotSpec = "expert:playouts=1".parse()?;
    // By a player's chance: the forecasts, their sum, and the wins.
    let mut bins = [(0.0, 0.0, 0.0); BINS];
    for number in 0..games {
        let mut rng = Rng::stream(seed, number);
        let (mut game, mut forecasts) = (Game::new(rules.clone(), rng.next_u64()), Vec::new());
        while !game.is_over() {
            if game.tiles_left() > SOLVED && game.hand().is_some() && rng.below(6) == 0 {
                forecasts.push(analysis::chances(&game));
            }
            ask(&mut bot, &game, &mut rng)?.play_on_game(&mut game)?;
        }
        let winners = game.winners();
        for (player, &chance) in forecasts.iter().flat_map(|chances| rules.players().zip(chances)) {
            let won = f64::from(u8::from(winners.contains(player))) / winners.len() as f64;
            let bin = &mut bins[((chance * BINS as f64) as usize).min(BINS - 1)];
            *bin = (bin.0 + 1.0, bin.1 + chance, bin.2 + won);
        }
    }
    println!("forecasts  chance  won");
    for (count, chances, wins) in bins.into_iter().filter(|bin| bin.0 > 0.0) {
        println!("{count:>9} {:>7.3}  {:.3}", chances / count, wins / count);
    }
    Ok(())
}
