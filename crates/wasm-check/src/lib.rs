//! Uses the engine, records, pictures and bots as a web page would, on a target with no clock, no
//! threads and no files. `scripts/wasm` builds this, and `run.mjs` is its host.

// On other targets the checks are only compiled, so that the lints see them.
#![cfg_attr(not(target_family = "wasm"), expect(dead_code))]

#[cfg(target_family = "wasm")]
mod host;

use std::error::Error;
use std::ops::ControlFlow;
use std::time::Duration;

use carcassonne::{Expansion, Game, Options, Preset, Rng, Rules, TileKind};
use carcassonne_bots::analysis::{self, Goal, Scope};
use carcassonne_bots::{BotSpec, Budget, ask};
use carcassonne_record::Record;
use carcassonne_render::{View, position_svg};

/// A line to show, or why the check could not go on.
type Report = Result<String, Box<dyn Error>>;

fn play(rules: Rules, bots: &[&str]) -> Result<Game, Box<dyn Error>> {
    let mut bots: Vec<BotSpec> = bots.iter().map(|name| name.parse()).collect::<Result<_, _>>()?;
    let (mut game, mut rng) = (Game::new(rules, 1), Rng::new(1));
    while let Some(player) = game.to_act() {
        ask(&mut bots[player.index()], &game, &mut rng)?.play_on_game(&mut game)?;
    }
    Ok(game)
}

fn whole_game() -> Report {
    let game = play(Rules::official(2)?, &["expert:playouts=5", "mcts:playouts=10"])?;
    let record = Record::new(game).with_names(["Ann", "Bob"]);
    for text in [record.to_json(), record.to_notation()] {
        assert_eq!(text.parse::<Record>()?.game.state(), record.game.state());
    }
    assert!(record.score_sheet().to_string().contains("Ann"));
    assert!(position_svg(&record.game, &View::default()).contains("</svg>"));
    Ok(format!("a whole game, saved, loaded and drawn: {:?}", record.game.scores()))
}

fn time_and_threads_without_either() -> Report {
    let deck = ["PD01", "PD04", "E", "K", "V"].into_iter().map(|name| Ok((name.parse()?, 2)));
    let deck = deck.collect::<Result<Vec<(TileKind, usize)>, Box<dyn Error>>>()?;
    let rules = Options::new(Preset::Official, 3).expansions([Expansion::Dragon]).deck(deck);
    let bots = ["expert:ms=1,threads=2", "mcts:ms=1,threads=2", "expectimax:ms=1"];
    let mut game = play(rules.build()?, &bots)?;
    let (scores, budget) = (game.scores().to_vec(), Budget::Milliseconds(1));
    let reviews = analysis::review_all([&game], budget, 0, 0, |_, _| ControlFlow::Continue(()));
    assert_eq!(reviews.ok_or("the review stopped")?[0].turns.len(), game.turn_count());
    game.seek(game.turn_count() - 1);
    assert!(!analysis::analyze(&game, budget, 0).answers.is_empty());
    assert!(analysis::solve(&game, Goal::Win, Scope::Best, Budget::Milliseconds(1000)).exact);
    analysis::prospects_within(&game, 1, budget, 0);
    Ok(format!("a dragon game on budgets in time, with no clock and no threads: {scores:?}"))
}

/// The host's clock must go on by a second whenever it is read.
fn hosts_clock(clock: fn() -> Duration) -> Report {
    carcassonne_bots::set_clock(clock);
    let game = Game::new(Rules::official(2)?, 1);
    let mut search = "mcts:ms=10000".parse::<BotSpec>()?.search(&game, 0)?;
    search.run();
    // Without the clock, ten seconds would stand for a million playouts.
    let playouts = search.progress().playouts;
    assert!((2..1000).contains(&playouts));
    Ok(format!("a search that ended by the host's clock, after {playouts} playouts"))
}
