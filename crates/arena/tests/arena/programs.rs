//! Bots that are programs, here little shell scripts.

use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use carcassonne::{Game, Move, Rng, State, TileKind};
use carcassonne_arena::{Arena, ArenaError, Entrant, Fault};
use carcassonne_bots::{BotSpec, ExternalBot, ask};
use serde_json::{Value, json};

use crate::dragon::{dragon_rules, steps};
use crate::forfeits::assert_forfeits;
use crate::{against_random, games, short};

const PATIENCE: Duration = Duration::from_secs(20);

/// Sets `move` to the first of the moves in `turn`.
const PICK: &str = r#"move=${turn#*\"moves\":?\"}; move=${move%%\"*}"#;

/// `$0` is a file for the script's own use.
fn shell(script: &str, file: &Path) -> Entrant {
    Entrant::program("shell", "sh", ["-c".as_ref(), script.as_ref(), file.as_os_str()])
}

fn forfeits_by(script: &str, fault: Fault, note: &str) {
    assert_forfeits(against_random(shell(script, Path::new("")), 2), fault, note);
}

#[test]
fn one_process_serves_every_turn_and_is_told_the_position_but_not_the_deck() {
    let log = tempfile::NamedTempFile::new().unwrap();
    let script = format!(
        r#"while read -r turn; do echo "$turn"; {PICK}; echo "$move" >&3; done 3>&1 >"$0""#
    );
    let results = against_random(shell(&script, log.path()), 3).threads(1).run().unwrap();
    assert_eq!(results.report().forfeits, []);
    let lines = std::fs::read_to_string(log.path()).unwrap();
    assert_eq!(lines.lines().count(), 18);
    for line in lines.lines() {
        let mut request: serde_json::Map<String, Value> = serde_json::from_str(line).unwrap();
        let keys = ["protocol", "tile", "scores", "supply", "remaining", "moves"];
        let [protocol, tile, scores, supply, remaining, moves] =
            keys.map(|key| request.remove(key).unwrap());
        let state: State = serde_json::from_value(request.into()).unwrap();
        assert_eq!([protocol, tile], [json!(1), json!(state.hand())]);
        assert_eq!([scores, supply], [json!(state.scores()), json!(state.supply())]);
        assert_eq!(
            remaining,
            state.remaining().map(|(tile, n)| (tile.to_string(), n)).collect::<Value>()
        );
        assert_eq!(serde_json::from_value::<Vec<Move>>(moves).unwrap(), state.legal_moves());
    }
}

#[test]
fn blank_lines_and_windows_line_ends_are_accepted() {
    let script = format!(r#"while read -r turn; do {PICK}; printf '\r\n %s\r\n' "$move"; done"#);
    let results = against_random(shell(&script, Path::new("")), 2).run().unwrap();
    assert_eq!(results.report().forfeits, []);
}

#[test]
fn a_program_that_crashes_forfeits() {
    forfeits_by("read -r turn; exit 3", Fault::Failure, "ended without answering (exit status: 3)");
}

#[test]
fn an_answer_that_is_no_move_forfeits() {
    forfeits_by("read -r turn; echo thinking", Fault::Failure, r#"no move: "thinking" is not"#);
    forfeits_by("read -r turn; while :; do printf x; done", Fault::Failure, "no move");
}

#[test]
fn a_program_is_started_anew_after_a_fault_so_that_stray_lines_spoil_one_game() {
    let folder = tempfile::tempdir().unwrap();
    let stray = r#"[ -e "$0" ] || { : >"$0"; echo '40,0 0'; }"#;
    let script = format!(r#"{stray}; while read -r turn; do {PICK}; echo "$move"; done"#);
    let arena = against_random(shell(&script, &folder.path().join("started")), 3).threads(1);
    let forfeits = arena.run().unwrap().report().forfeits;
    let faults: Vec<_> = forfeits.iter().map(|one| (one.game, one.forfeit.fault)).collect();
    assert_eq!(faults, [(0, Fault::IllegalMove)]);
}

#[test]
fn a_program_that_hangs_forfeits() {
    let arena = against_random(shell("exec sleep 60", Path::new("")), 2);
    assert_forfeits(arena.timeout(Duration::from_millis(500)), Fault::Timeout, "within 500ms");
}

#[test]
fn cancelling_ends_a_thinking_program_with_its_children_and_is_no_forfeit() {
    let folder = tempfile::tempdir().unwrap();
    let (pipe, is_open, is_closed) = watched_pipe(folder.path());
    let arena = against_random(shell(r#"read -r turn; sleep 600 >"$0"; :"#, &pipe), 1);
    let until_open = |_: carcassonne_arena::Progress| match is_open.try_recv() {
        Ok(()) => ControlFlow::Break(()),
        Err(_) => ControlFlow::Continue(()),
    };
    assert!(arena.run_with(0..1, until_open).unwrap().is_empty());
    assert_eq!(is_closed.recv_timeout(PATIENCE), Ok(()));
}

/// A named pipe, with receivers that hear of its first writer's coming and its last one's going.
fn watched_pipe(folder: &Path) -> (PathBuf, Receiver<()>, Receiver<()>) {
    let pipe = folder.join("pipe");
    assert!(Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    let ((opened, is_open), (closed, is_closed), path) = (channel(), channel(), pipe.clone());
    std::thread::spawn(move || {
        let file = std::fs::File::open(path).unwrap();
        opened.send(()).unwrap();
        std::io::read_to_string(file).unwrap();
        closed.send(()).unwrap();
    });
    (pipe, is_open, is_closed)
}

#[test]
fn the_children_of_a_program_that_exits_are_ended_too() {
    let plays = format!(r#"while read -r turn; do {PICK}; echo "$move"; done"#);
    for (rest, forfeits) in [("exit 0", 1), ("read -r turn; exit 0", 1), (&plays, 0)] {
        let folder = tempfile::tempdir().unwrap();
        let (pipe, _is_open, is_closed) = watched_pipe(folder.path());
        let script = format!(r#"exec 3>"$0"; sleep 600 & {rest}"#);
        let report = against_random(shell(&script, &pipe), 1).run().unwrap().report();
        let faults: Vec<_> = report.forfeits.iter().map(|one| one.forfeit.fault).collect();
        assert_eq!(faults, vec![Fault::Failure; forfeits], "{rest}");
        assert_eq!(is_closed.recv_timeout(PATIENCE), Ok(()), "{rest}");
    }
}

#[test]
fn only_a_program_that_opts_in_is_asked_to_finish_a_turn() {
    let mut game = Game::with_draws(short(2), [TileKind::E]).unwrap();
    game.play("0,-1 180".parse().unwrap()).unwrap();
    let answer = |greeting: &str| {
        let script = format!(
            r#"{greeting}; while read -r turn; do {PICK}
            case $turn in *'"phase":"claim"'*'"seat":0'*) move=city:S;; esac; echo "$move"; done"#
        );
        let mut command = Command::new("sh");
        command.args(["-c", &script]);
        let answer = ask(&mut ExternalBot::start(command).unwrap(), &game, &mut Rng::new(0));
        answer.map_or_else(|error| error.to_string(), |answer| answer.to_string())
    };
    assert_eq!([":", "echo decide place"].map(answer), ["pass"; 2]);
    assert_eq!(["echo decide all", "echo Decide place, claim"].map(answer), ["city:S"; 2]);
    assert!(answer("echo decide clam").contains(r#""clam" is not a phase"#));
}

#[test]
fn the_dragons_steps_go_to_a_program_that_opts_in_and_the_others_get_defaults() {
    // It cuts each move down to the placement, though the princess is forced.
    let bare = r#"set -- $move; echo "$1 $2""#;
    for (greeting, answer, is_asked) in
        [(":", bare, false), ("echo decide dragon", r#"echo "$move""#, true)]
    {
        let log = tempfile::NamedTempFile::new().unwrap();
        let script = format!(
            r#"{greeting}; while read -r turn; do echo "$turn" >>"$0"; {PICK}; {answer}; done"#
        );
        let bots = [shell(&script, log.path()), BotSpec::RANDOM.into()];
        let arena = Arena::new(dragon_rules(), bots).unwrap().games(8).threads(1).keep_games(true);
        let results = arena.run().unwrap();
        assert_eq!(results.report().forfeits, []);
        assert!(games(&results).into_iter().all(|game| steps(game) > 0));
        let lines = std::fs::read_to_string(log.path()).unwrap();
        let requests: Vec<Value> =
            lines.lines().map(|it| serde_json::from_str(it).unwrap()).collect();
        let is_forced = |it: &Value| it["moves"][0].as_str().unwrap().contains("princess");
        assert!(requests.iter().any(is_forced));
        let mut walks = requests.iter().filter(|it| it["phase"] == "dragon");
        assert_eq!(walks.clone().next().is_some(), is_asked);
        assert_eq!(walks.any(|it| it["seat"] != it["player"]), is_asked);
    }
}

#[test]
fn a_program_that_does_not_exist_is_an_error_and_no_forfeit() {
    let error = against_random("exec:./no-such-bot".parse().unwrap(), 2).run().unwrap_err();
    assert!(matches!(error, ArenaError::Start { .. }));
    assert!(error.to_string().starts_with(r#""exec:./no-such-bot" cannot be started"#));
}
