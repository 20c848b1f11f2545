//! `carcassonne arena`.

use crate::{fails, json, succeeds};

const SHORT: [&str; 2] = ["--deck", "E=4,N=4,U=4,V=4"];

fn arena<'a>(args: &'a str, more: &[&'a str]) -> Vec<&'a str> {
    ["arena"].into_iter().chain(args.split(' ')).chain(more.iter().copied()).collect()
}

#[test]
fn json_gives_the_games_and_the_first_bots_win_rate_and_margin() {
    let report = json(arena("random greedy --games 5 --seed 1 --rules official --json", &[]));
    assert_eq!((&report["games"], &report["win_rate"]), (&5.into(), &0.0.into()));
    assert!(report["mean_margin"].as_f64().unwrap() < -20.0);
    assert_eq!(report["standings"][1]["bot"], "greedy");
}

#[test]
fn a_playout_budget_gives_the_same_results_on_any_number_of_threads() {
    let run = |args| json(arena(args, &SHORT))["pairings"].clone();
    assert_eq!(
        run("mcts:playouts=20 greedy --games 6 --json --threads 1"),
        run("mcts:playouts=20 greedy --games 6 --json --threads 3"),
    );
}

#[test]
fn three_bots_play_a_round_robin() {
    let text = succeeds(arena("greedy random random --games 4", &SHORT));
    assert!(text.starts_with("12 games of 2 players") && text.contains("random v random (2)"));
}

#[test]
fn an_sprt_ends_the_match_at_its_verdict_or_at_the_last_game() {
    let report = json(arena("random greedy --sprt -20,60 --alpha 0.01 --json", &SHORT));
    let (sprt, games) = (&report["sprt"], report["games"].as_u64().unwrap());
    assert_eq!((&sprt["verdict"], &sprt["test"]["alpha"]), (&"h0".into(), &0.01.into()));
    assert!(games < 200, "{games}");
    assert!(succeeds(arena("greedy random --sprt 0,5 --games 4", &SHORT)).contains("no verdict"));
    assert!(fails(2, arena("greedy random --sprt 5,0", &[])).contains("two rising leads"));
    assert!(fails(2, arena("greedy random --beta 0.1", &[])).contains("--sprt"));
}

#[cfg(unix)]
#[test]
fn no_signal_leaves_a_program_or_its_children_running() {
    use std::io::{BufRead, BufReader};
    use std::process::Stdio;

    // Not HUP: it stays ignored if the tests themselves run under nohup.
    for signal in ["INT", "TERM", "KILL"] {
        // Both hold our end of standard error open for as long as they live.
        let bot = "exec:sh -c 'sleep 600 & read -r turn; echo thinking >&2; sleep 600'";
        let mut command = crate::command(arena("--games 1 --timeout 600", &[bot, "random"]));
        let mut child = command.stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
        let mut lines = BufReader::new(child.stderr.take().unwrap()).lines();
        assert_eq!(lines.next().unwrap().unwrap(), "thinking");
        crate::signal(&child, signal);
        let (closed, is_closed) = std::sync::mpsc::channel();
        std::thread::spawn(move || closed.send(lines.count()));
        assert!(is_closed.recv_timeout(std::time::Duration::from_secs(30)).is_ok(), "{signal}");
        assert!(!child.wait().unwrap().success());
    }
}

#[test]
fn wrong_uses_are_named() {
    assert!(fails(2, arena("greedy", &[])).contains("2 values required"));
    assert!(fails(2, arena("greedy best", &[])).contains("exec:COMMAND"));
    assert!(fails(2, arena("greedy random --timeout 0", &[])).contains("seconds above 0"));
    assert!(fails(1, arena("greedy random --players 1", &[])).contains("two players or more"));
    assert!(fails(1, arena("greedy exec:./absent", &[])).contains("cannot be started"));
}

#[cfg(unix)]
#[test]
fn the_example_program_plays_whole_games() {
    let bot =
        concat!("exec:python3 '", env!("CARGO_MANIFEST_DIR"), "/../../examples/bots/claimer.py'");
    let report = json(arena("--games 2 --json --expansions inns,traders", &[bot, "random"]));
    assert_eq!((&report["games"], &report["forfeits"]), (&2.into(), &serde_json::json!([])));
}

#[cfg(unix)]
#[test]
fn an_interrupted_run_reports_its_games_and_resumes() {
    use std::process::Stdio;

    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("match.jsonl");
    let save = ["--save", path.to_str().unwrap(), SHORT[0], SHORT[1]];
    let saved = || std::fs::read_to_string(&path).unwrap_or_default().lines().count();
    let mut command = crate::command(arena("greedy random --games 1000000 --json", &save));
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    while saved() < 2 && child.try_wait().unwrap().is_none() {
        std::thread::sleep(std::time::Duration::from_millis(5));
    }
    crate::signal(&child, "INT");
    let output = child.wait_with_output().unwrap();
    let report: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!((output.status.code(), &report["games"]), (Some(1), &saved().into()));
    assert!(String::from_utf8_lossy(&output.stderr).contains("run the same command to resume"));

    let args = format!("greedy random --games {} --json", saved() + 3);
    assert_eq!(json(arena(&args, &save))["pairings"], json(arena(&args, &SHORT))["pairings"]);
}
