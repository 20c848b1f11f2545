//! Each line that people type is understood, refused or named in a warning.

use carcassonne::{Expansion, Part, Player};
use carcassonne_record::{Reader, Record, WarningKind};

use crate::{assert_says, case, lines, read, refusal, warned};

pub const TURNS: &str = "E 0,-1 180 city:S\nU 1,0 90 field:NNW\nB 0,1 0 monastery\n\
                         V -1,0 270\nA 1,1 0\nU -1,1 0\n";

/// The six turns, each put into a pattern with `{n}`, `{who}` and `{turn}`.
fn each_turn(pattern: &str) -> String {
    let line = |(index, turn): (usize, &str)| {
        let line = pattern.replace("{n}", &(index + 1).to_string()).replace("{turn}", turn);
        line.replace("{who}", ["Ann", "Bob"][index % 2]) + "\n"
    };
    TURNS.lines().enumerate().map(line).collect()
}

/// Reads a text that must give the six turns and no warning.
#[track_caller]
pub fn understood(text: impl ToString) -> Record {
    let (record, text) = (read(text.to_string()), text.to_string());
    assert_eq!(lines(&record.game).join("\n"), TURNS.trim_end(), "{text}");
    assert_eq!(record.warnings(), [], "{text}");
    record
}

#[test]
fn the_typed_cases_give_their_values() {
    let ann_and_bob = &["Ann", "Bob"][..];
    for (file, names) in [
        ("clean.txt", ann_and_bob),
        ("hash-numbers.txt", ann_and_bob),
        ("persian-digits.txt", &["علی", "سارا"]),
        ("persian-comma.txt", &["علی", "سارا"]),
        ("curly-quotes.txt", &["Smith, Ann", "Bob"]),
        ("quoted-header.csv", ann_and_bob),
        ("all-quoted.csv", ann_and_bob),
        ("player-column.csv", ann_and_bob),
        ("other-headings.csv", &[]),
        ("notes-column.csv", &[]),
        ("columns-reordered.csv", &[]),
        ("quarter-turns.csv", &[]),
        ("windows-1252.txt", &["José", "Zoë"]),
        ("game.xlsx", &["José", "Lee, Jo"]),
        ("game.ods", &["José", "Lee, Jo"]),
    ] {
        let record = case(&format!("typed/{file}")).unwrap();
        assert_eq!(lines(&record.game).join("\n"), TURNS.trim_end(), "{file}");
        assert_eq!(record.game.projected_scores(), [10, 3], "{file}");
        assert_eq!(record.names, names, "{file}");
        let guessed = usize::from(file.starts_with("windows"));
        assert_eq!(record.warnings().len(), guessed, "{file}: {:?}", record.warnings());
    }
    let game = case("typed/starting-player.txt").unwrap().game;
    assert_eq!((game.winners().iter().next(), game.scores()[1]), (Some(Player::new(1)), 93));
    let game = case("typed/one-line-a-player.txt").unwrap().game;
    assert_eq!(game.projected_scores(), [17, 13, 16]);
    assert_eq!(case("typed/first-turn-in-persian-digits.txt").unwrap().game.turn_count(), 2);
    assert_eq!(lines(&case("typed/y-before-x.csv").unwrap().game), ["U 1,0 90 road:E"]);
    assert_says(case("typed/names-without-comma.txt").unwrap_err(), "\"Ann Bob\" is ambiguous");
}

#[test]
fn turns_are_numbered_in_any_style() {
    for lead in [
        "{n}.",
        "{n})",
        "({n})",
        "[{n}]",
        "{n} -",
        "{n}:",
        "#{n}",
        "#{n}:",
        "＃{n}",
        "Turn #{n}:",
        "T{n}",
        "No. {n}",
        "№{n}",
        "Zug {n}",
        "{n}. Zug:",
        "Ход {n}:",
        "第{n}手",
        "{n}手目",
        "{n}º",
        "{n}th turn:",
        "Round {n}:",
        "-",
        "*",
        "•",
        "- {n}.",
        "**{n}.**",
        "00{n}",
        "a)",
        "IV.",
        "三、",
    ] {
        understood(each_turn(&format!("{lead} {{turn}}")));
    }
    understood(each_turn("{n}-{turn}"));
    understood(format!("① {TURNS}"));
    understood(each_turn("{n}. {turn}").replace('\n', " "));
    understood(TURNS.replace('\n', "; "));
    understood(format!("0. D 0,0 0\n{}", each_turn("{n}. {turn}")));
}

#[test]
fn digits_and_signs_of_any_script_are_read() {
    for zero in ['٠', '۰', '०', '০', '๐', '０', '၀', '𝟘', '௦'] {
        let digit = |c: char| c.to_digit(10).and_then(|n| char::from_u32(zero as u32 + n));
        let text = each_turn("{n}. {turn}");
        understood(text.chars().map(|c| digit(c).unwrap_or(c)).collect::<String>());
    }
    for (plain, typed) in [
        (",", "،"),
        (",", "、"),
        ("-", "\u{200e}−\u{200e}"),
        (" ", "\u{a0}"),
        (":", "："),
        ("-1", "۱-"),
    ] {
        understood(TURNS.replace(plain, typed));
    }
}

#[test]
fn a_turn_may_be_spelled_out() {
    let rest = TURNS.split_once('\n').unwrap().1;
    for first in [
        "E at (0, -1) rotated 180 degrees, knight on city south.",
        "E x=0 y=-1 rot=180 city-S",
        "E y=-1 x=0 180º meeple Stadt S",
        "tile E +0,-1 180deg - city:S",
    ] {
        understood(format!("{first}\n{rest}"));
    }
}

#[test]
fn players_are_named_in_any_usual_way() {
    for header in [
        "Spieler: Ann und Bob",
        "Joueurs : « Ann », « Bob »",
        "игроки: Ann и Bob",
        "プレイヤー：「Ann」と「Bob」",
        "players: 'Ann', ‘Bob’",
        "players: „Ann“ and „Bob“",
        "players: Ann؛ Bob",
        "players: Ann / Bob",
        "players: Ann - Bob",
        "players: [Ann, Bob]",
        "players: [\"Ann\", \"Bob\"]",
        "players: 2 (Ann, Bob)",
        "players: 1. Ann, 2. Bob",
        "**Players:** Ann, Bob",
        "players:\n- Ann\n- Bob",
        "players:\n1. Ann\n2. Bob",
        "player: Ann\nplayer: Bob",
        "Player 2: Bob\nPlayer 1: Ann\nPlayer 3:",
        "player 0 = Ann\nplayer 1 = Bob",
        "Player #1: Ann\nPlayer #2: Bob",
        "P1: Ann, P2: Bob",
        "Player A,Ann,,\nPlayer B,Bob,,",
        "Player one Ann\nPlayer two Bob",
        "First player: Ann\nSecond player: Bob",
        "Red: Ann\nBlue: Bob",
        "[White \"Ann\"]\n[Black \"Bob\"]",
        "number of players: two\nnames: Ann, Bob",
        "\"players:\";\"Ann\";\"Bob\";\"\"",
        "Ann vs. Bob",
        "Player 1 (red): Ann\nPlayer 2 name: Bob",
        "Ann: red\nBob: blue",
        "2 players: Ann, Bob",
        "players: Bob, Ann\nturn order: Ann, Bob\nmoves:",
    ] {
        assert_eq!(understood(format!("{header}\n{TURNS}")).names, ["Ann", "Bob"], "{header}");
    }
    for pattern in ["{who}: {turn}", "{n}. {who} plays {turn}", "Turn {n} ({who}) - {turn}"] {
        assert_eq!(understood(each_turn(pattern)).names, ["Ann", "Bob"], "{pattern}");
    }
    understood(format!("players: Ann, Bob\n{}", each_turn("{turn} ({who})")));
    understood(format!("players: Ann Lee (red), Bob Ray\n{}", each_turn("{who} {turn}")));
    for (list, names) in [
        ("Ann, Bob, and Cy", &["Ann", "Bob", "Cy"][..]),
        ("Ortega y Gasset, Bob y Cy", &["Ortega y Gasset", "Bob", "Cy"]),
        ("Lee, Ann; O'Brien, Bob", &["Lee, Ann", "O'Brien, Bob"]),
        ("\"Ann \"\"Ace\"\" Lee\",Bob", &["Ann \"Ace\" Lee", "Bob"]),
        ("Ann (Rome, Italy), John E Smith", &["Ann (Rome, Italy)", "John E Smith"]),
        ("علی و سارا", &["علی", "سارا"]),
    ] {
        assert_eq!(understood(format!("players: {list}\n{TURNS}")).names, names);
    }
    assert_eq!(understood(format!("3 players\n{TURNS}")).game.rules().player_count(), 3);
}

#[test]
fn the_starter_is_named_in_any_usual_way() {
    for header in [
        "players: Ann, Bob\nFirst: bob",
        "Startspieler: Bob\nplayers: Ann, Bob",
        "players: Ann, Bob\nwho starts = Bob",
        "players: Ann, Bob\nstart: Bob",
        "players: Ann, Bob\nstarting player,Bob,,",
        "players: Ann, Bob\nBob goes first.",
        "Bob starts\nplayers: Ann, Bob",
        "players: Ann, Bob (starts)",
        "players: Ann, Bob\nstarting player: 2",
        "players: Ann, Bob\nfirst-player: 1",
        "Player 1: Ann\nPlayer 2: Bob\nstarter: Player 2",
        "Red: Ann\nBlue: Bob\nstarts: blue",
        "players: Ann, Bob\n先手：Bob",
    ] {
        let game = understood(format!("{header}\n{TURNS}")).game;
        assert_eq!(game.projected_scores(), [3, 10], "{header}");
    }
    let by_turns = understood(format!("players: Bob, Ann\n{}", each_turn("{who} {turn}")));
    assert_eq!(by_turns.game.projected_scores(), [3, 10]);
}

#[test]
fn options_are_given_in_any_usual_way() {
    let options = |header: &str| {
        let record = read(header);
        assert_eq!(record.warnings(), [], "{header}");
        record.game.rules().options().clone()
    };
    for header in [
        "no farmers",
        "Fields: off",
        "with farmers: no",
        "Bauern: nein",
        "rules: official, without farms",
        "options: farmers off",
    ] {
        assert!(!options(header).farmers, "{header}");
    }
    for header in [
        "Expansion: Inns and Cathedrals, The River",
        "Inns & Cathedrals: yes\nriver: yes\nabbot: no",
        "played with inns and the river",
        "rules: base game + I&C + River I",
    ] {
        assert_eq!(options(header).expansions, [Expansion::Inns, Expansion::River], "{header}");
    }
    assert_eq!(options("expansions: traders without the pig").disable, [Part::Pig]);
    assert_eq!(options("meeples: 5").followers, Some(5));
}

#[test]
fn what_is_not_understood_is_named_in_a_warning() {
    use WarningKind::*;
    for (above, below, kind, line) in [
        ("players: Ann, Bob\nwie begint: Bob", "", UnknownKey, 2),
        ("players: Ann, Bob\nBob had the honour", "", UnreadLine, 2),
        ("Bob had the honour\nplayers: Ann, Bob", "", UnreadLine, 1),
        ("Ann & Bob", "", UnreadLine, 1),
        ("玩家：张三和李四", "", GuessedMeaning, 1),
        ("Ann, Bob, Cy", "", UnreadLine, 1),
        ("The farmers stayed in the box", "", UnreadLine, 1),
        ("players: Ann", "", GuessedMeaning, 1),
        ("players,\"Ann, Bob\"", "", GuessedMeaning, 1),
        ("first player: 1", "", GuessedMeaning, 1),
        ("note: K 2,0 90", "", UnplayedTurn, 1),
        ("Ann #1 K 2,0 90", "", UnplayedTurn, 1),
        ("", "#7 K 2,0 90", UnplayedTurn, 8),
        ("", "then the cat jumped up", UnreadLine, 8),
        ("", "winner: Bob", UnknownKey, 8),
    ] {
        let record = read(format!("{above}\n{TURNS}{below}"));
        assert_eq!(warned(&record), [(kind, Some(line))], "{above}{below}");
        assert_eq!(record.game.turn_count(), 6);
    }
    let record = read(each_turn("# {n} {turn}"));
    assert_eq!((record.game.turn_count(), warned(&record)), (6, vec![(GuessedMeaning, Some(1))]));
    let record = read("players: 2\n# 1. E 0,-1 180\n// U 1,0 90");
    assert_eq!(warned(&record), [(UnplayedTurn, Some(2)), (UnplayedTurn, Some(3))]);
}

#[test]
fn a_title_and_a_turn_that_is_commented_out_need_no_warning() {
    let record =
        understood(format!("Sunday 25.12.2026\ntime: 19:30\n# K 2,0 90\n{TURNS}//7. K 2,0 90"));
    assert_eq!(record.meta["title"], "Sunday 25.12.2026");
}

#[test]
fn where_no_guess_is_possible_the_cause_is_named() {
    for (text, says) in [
        ("players: Ann, Bob\nstarting player: 1", "counted from 0 or from 1"),
        ("players: Ann, Bob\nstarting player: Cy", "\"Cy\" is not one of the players"),
        ("players: Ann, Bob\nCy E 0,-1 180", "\"Cy\" is not one of the players"),
        ("players: “Ann, Bob", "each quote closed"),
        ("Player 1: Ann\nPlayer 3: Cy", "numbered 1 and 3"),
        ("0,-1 E 180\nU 1,0 90", "line 1,"),
        ("E0,-1,180\nU 1,0 90", "line 1,"),
        ("E 0,-1 3\nU 1,0 4", "up to 4 are ambiguous"),
        ("rules: official, no cheese", "\"no cheese\" is no preset"),
        ("expansions: River III", "\"River III\", which this engine does not play"),
        ("oops E 0,-1 180\nU 1,0 90\nB 0,1 0", "found \"oops\""),
    ] {
        assert_says(refusal(text), says);
    }
}

#[test]
fn the_ending_is_told_in_any_usual_way() {
    let ended = |last: &str| read(format!("players: Ann, Bob\n{TURNS}{last}")).game;
    for last in ["Game over", "Ende.", "Result: 10:3", "final score: Bob 3, Ann 10", "final,10,3,,"]
    {
        assert_eq!(ended(last).scores(), [10, 3], "{last}");
    }
    assert!(ended("Ann resigns").winners().contains(Player::new(1)));
}

#[test]
fn a_code_page_is_guessed_and_said() {
    for (encoding, names) in [
        (encoding_rs::WINDOWS_1252, ["Jürgen", "François"]),
        (encoding_rs::WINDOWS_1250, ["Michał", "Małgorzata"]),
        (encoding_rs::WINDOWS_1251, ["Анна", "Борис"]),
        (encoding_rs::WINDOWS_1253, ["Γιώργος", "Μαρία"]),
        (encoding_rs::WINDOWS_1256, ["علي", "سارا"]),
        (encoding_rs::SHIFT_JIS, ["さくら", "太郎"]),
        (encoding_rs::GBK, ["张伟", "王芳"]),
        (encoding_rs::EUC_KR, ["김민준", "이서연"]),
    ] {
        let text = format!("players: {}\r\n{TURNS}", names.join(", "));
        let record = Reader::new(&*encoding.encode(&text).0).only().unwrap();
        assert_eq!(record.names, names);
        assert_eq!(warned(&record), [(WarningKind::GuessedEncoding, None)]);
    }
    let unmarked: Vec<u8> =
        format!("日曜日\n{TURNS}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(Reader::new(&unmarked[..]).only().unwrap().meta["title"], "日曜日");
}

#[test]
fn names_that_the_first_release_wrote_bare_stay_whole() {
    let names = ["Ann und Bob", "علی، سارا", "A/B", "Cy (starts)", "P1: x"];
    let header =
        format!("notation: 1\ntitle: E 0,-1 180\nplayers: {}\nrules: official", names.join(", "));
    let record = understood(format!("{header}\n{TURNS}"));
    assert_eq!(record.names, names);
    assert_eq!(understood(record.to_notation()), record);
}
