//! The table, driven as its page drives it.

mod counting;
mod dragon;
mod expansions;
mod files;
mod languages;
mod limits;
mod links;
mod play;
mod positions;
mod referee;
mod server;
mod tournament;
mod view;

use std::time::{Duration, Instant};

use carcassonne::{Game, Rng, Rules};
use carcassonne_bots::BotSpec;
use carcassonne_table::{Seat, Session};
use serde_json::{Value, json};

fn rules() -> Rules {
    Rules::official(2).unwrap()
}

fn table(game: Game) -> Session {
    let mut session = Session::new();
    session.start(game, [Seat::new("Ann", None), Seat::new("Bob", None)]);
    session
}

/// Two people, and these tiles to draw.
fn table_with(draws: &str) -> Session {
    table(Game::with_draws(rules(), draws.split(' ').map(|tile| tile.parse().unwrap())).unwrap())
}

fn against(bot: BotSpec, game: Game) -> Session {
    let mut session = Session::new();
    session.start(game, [Seat::new("Ann", None), Seat::new("Robot", Some(bot))]);
    session
}

fn random_game(rules: Rules, turns: usize) -> Game {
    let (mut game, mut rng) = (Game::new(rules, 5), Rng::new(5));
    while !game.is_over() && game.turn_count() < turns {
        game.play_turn(*rng.choose(&game.legal_moves()).unwrap()).unwrap();
    }
    game
}

/// Sends a request about the present position.
fn send(session: &mut Session, mut request: Value) -> Value {
    request["revision"] = session.revision().into();
    serde_json::from_str(&session.handle(&request.to_string())).unwrap()
}

/// Sends a request that must be accepted, and returns the game that is then shown.
fn ask(session: &mut Session, request: Value) -> Value {
    let reply = send(session, request);
    assert_eq!(reply["error"], Value::Null);
    reply["view"]["game"].clone()
}

/// Sends a request that must be refused and change nothing, and returns why.
fn refused(session: &mut Session, request: Value) -> String {
    let before = (session.record().cloned(), session.revision());
    let reply = send(session, request);
    assert_eq!((session.record().cloned(), session.revision()), before);
    reply["error"]["message"].as_str().expect("a refusal").to_owned()
}

fn op(name: &str) -> Value {
    json!({ "op": name })
}

fn action(action: &str) -> Value {
    json!({ "op": "play", "action": action })
}

fn play(session: &mut Session, actions: &[&str]) -> Value {
    actions.iter().map(|&one| ask(session, action(one))).last().unwrap()
}

/// What the lines of the log and of the final scoring give each player.
fn totals(game: &Value) -> Vec<i32> {
    let entries = game["log"].as_array().unwrap().iter().chain([&game["outcome"]]);
    let mut totals = vec![0; game["seats"].as_array().unwrap().len()];
    for line in entries.flat_map(|entry| entry["scores"].as_array().unwrap()) {
        for player in line["players"].as_array().unwrap() {
            totals[player.as_u64().unwrap() as usize] += line["points"].as_i64().unwrap() as i32;
        }
    }
    totals
}

/// Repeats a request for as long as the view says that work is going on.
fn wait(session: &mut Session, request: &str, working: &str) -> Value {
    let started = Instant::now();
    loop {
        let game = ask(session, op(request));
        if game[working] == false {
            return game;
        }
        assert!(started.elapsed() < Duration::from_secs(120), "still {working}");
        std::thread::sleep(Duration::from_millis(2));
    }
}
