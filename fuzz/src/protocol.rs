//! The bots' line protocol: a bot's name, the position in a request, and a program's answer.

use std::io::Write;
use std::process::Command;

use carcassonne::{Game, Move, Rng, Rules, State, TileKind};
use carcassonne_arena::Entrant;
use carcassonne_bots::{Bot, BotSpec, ExternalBot};

use crate::assert_printable;

pub fn check(input: &[u8]) -> bool {
    match input {
        [b'{', ..] => position(input),
        [b'>', answer @ ..] if cfg!(unix) && answer.len().is_multiple_of(8) => program(answer),
        _ => words(&String::from_utf8_lossy(input)),
    }
}

/// A position that loads is sound, and can be played on.
fn position(input: &[u8]) -> bool {
    let Ok(mut state) = serde_json::from_slice::<State>(input) else { return false };
    assert_eq!(state.self_check(), Ok(()));
    let stored = serde_json::to_string(&state).unwrap();
    assert_eq!(serde_json::from_str::<State>(&stored).unwrap(), state);
    if let Ok(turn) = BotSpec::GREEDY.build().choose(&state, &mut Rng::new(0)) {
        state.play_turn(turn).unwrap();
    }
    state.playout(&mut Rng::new(0));
    assert!(state.is_over());
    assert_eq!(state.self_check(), Ok(()));
    true
}

fn opening() -> Game {
    Game::with_draws(Rules::official(2).unwrap(), [TileKind::E]).unwrap()
}

/// A real process answers with these bytes.
fn program(answer: &[u8]) -> bool {
    let mut file = tempfile::NamedTempFile::new().unwrap();
    file.write_all(answer).unwrap();
    let mut command = Command::new("sh");
    command.args(["-c", r#"read -r request; cat "$0""#]).arg(file.path());
    let chosen = ExternalBot::start(command).unwrap().choose(&opening(), &mut Rng::new(0));
    chosen.map_err(assert_printable).is_ok()
}

fn words(text: &str) -> bool {
    let turn = text.parse::<Move>().map_err(assert_printable).map(|turn| {
        assert_eq!(turn.to_string().parse(), Ok(turn));
        opening().play_turn(turn).map_or_else(assert_printable, drop);
    });
    if let Ok(spec) = text.parse::<BotSpec>() {
        assert_eq!(spec.to_string().parse(), Ok(spec));
    }
    // Naming a program does not start it.
    text.parse::<Entrant>().map_err(assert_printable).is_ok() || turn.is_ok()
}
