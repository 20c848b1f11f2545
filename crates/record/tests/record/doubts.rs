//! Names, metadata and titles that could be meant as something else.

use carcassonne_record::Record;

use crate::typed::{TURNS, understood};
use crate::{assert_says, read, refusal};

#[test]
fn a_list_ends_and_seats_are_told_apart() {
    for header in [
        "players:\nAnn\nBob\nAnn starts",
        "players:\nAnn\nBob\nMoves",
        "players:\n\nAnn\n\nBob",
        "players:\n2. Bob\n1. Ann",
        "players: 2. Bob, 1. Ann",
        "Player 1: Ann  Player 2: Bob",
        "Player 2: Bob, Player 1: Ann, Player 3:",
        "Red: Ann   Blue: Bob",
        "Red,Ann,Blue,Bob",
        "Player 1,Ann,Player 2,Bob",
        "Player 1,Ann,,Player 2,Bob",
        "Player 1: Ann\nPlayer 2: Bob\nPlayer 3: n/a\nPlayer 4: none",
        "Red: Ann\nBlue: Bob\nGreen: -",
        "players: Ann, Bob, -, -",
    ] {
        let record = understood(format!("{header}\n{TURNS}"));
        assert_eq!(record.names, ["Ann", "Bob"], "{header}");
        assert_eq!(record.game.projected_scores(), [10, 3], "{header}");
    }
    assert_says(refusal("players: 1. Ann, 3. Bob"), "numbered 1 and 3");
}

#[test]
fn what_may_be_more_than_a_name_or_a_remark_is_named_in_a_warning() {
    for (header, says) in [
        ("players:\nAnn\nBob\nSunday game", "Sunday game"),
        ("players:\nAnn\nBob\nKitchen night", "Kitchen night"),
        ("players:\nAnn\nBob\ntiny city", "left out"),
        ("players:\n- Ann\n- Bob\n\nGame 1", "left out"),
        ("Player: Ann", "the only player"),
        ("Player 1: Ann\nPlayer 2: -", "the only player"),
        ("Players,Ann,Bob,,Table 3", "Table 3"),
        ("Players,Ann,Bob,,Kitchen", "empty cell"),
        ("Players,Ann,Bob,Date,25/12/2026", "a heading"),
        ("Players,Ann,Bob,0,0", "a number"),
        ("players: Ann, Bob, no farmers", "a rule"),
        ("players: Ann, Bob, river", "a rule"),
        ("players: Ann, Bob, Tiny City", "a rule"),
        ("players: Ann, Bob, 25 Dec", "a date"),
        ("players: Ann, red, Bob, blue", "a colour"),
        ("players: Ann Smith, Bob Jones, Jr.", "another name"),
        ("players: Ann & Cy vs Bob & Di", "teams"),
        ("players: Ann & Cy, Bob & Di", "teams"),
        ("players: Bob, Ann (Ann starts)", "who starts"),
        ("players: Bob, Ann (red, starts)", "who starts"),
        ("players: Bob, Ann [starts]", "who starts"),
        ("players: Bob, Ann - Ann starts", "who starts"),
        ("players: Bob, Ann. Ann starts.", "who starts"),
        ("players: Bob, Ann    first: Ann", "who starts"),
        ("players: Bob, Ann, Ann starts", "who starts"),
        ("players: Bob (2nd), Ann (1st)", "the order"),
        ("players: Ann, Bob; tiny-city: yes", "a rule"),
        ("date: 25/12/2026, first player: Bob", "metadata"),
        ("round: 3   starter: Bob", "metadata"),
        ("note: Bob starts", "metadata"),
        ("Date,25/12/2026,,First player,Bob", "metadata"),
        ("Date,25/12/2026,,tiny city,yes", "metadata"),
        ("Date,25/12/2026,Players,Ann,Bob,Cy", "metadata"),
        ("Date\t25/12/2026\tPlayers\tAnn\tBob\tCy", "title"),
        ("Tiny cities score 2", "title"),
        ("Ann vs Bob - tiny city", "title"),
        ("Ann vs Bob river", "title"),
        ("Ann vs Bob 10-3", "title"),
        ("Final Ann vs Bob", "title"),
        ("Three-handed game", "title"),
    ] {
        let record = read(format!("{header}\n{TURNS}"));
        let warnings = record.warnings();
        assert!(warnings.iter().any(|one| one.message.contains(says)), "{header}: {warnings:?}");
    }
}

#[test]
fn usual_names_and_whatever_is_quoted_need_no_warning() {
    for header in [
        "players: Red, Blue",
        "players: Player 1, Player 2",
        "players: Bot 1, Bot 2",
        "players: A, B",
        "players: Ann Farmer, Bob Black Jr., Jean-Luc, J. R. Lee",
        "players: \"River\", \"n/a\", \"Ann & Cy\", \"Ann starts\"",
        "players:\n- \"River\"\n- Bob",
        "Player 1: Lee, Ann\nPlayer 2: \"Table 3\"",
        "place: Rio\nevent: Club night, first round\nround: first\ntitle: Tiny cities score 2",
        "note: \"first player: Bob\"",
    ] {
        understood(format!("{header}\n{TURNS}"));
    }
}

#[test]
fn a_slip_is_named_as_it_was_typed() {
    let slip = "Ann E 0,-1 180\nBob U 1,0 90\nAnn B 0,1 0\nBbo V -1,0 270\nAnn A 1,1 0";
    assert_says(refusal(slip), "line 4, column 1: \"Bbo\" has no turn in the first round");
    assert_says(refusal("U 1,0 90 farmer"), "\"farmer\"");
    understood(TURNS.lines().map(|turn| format!("19:01 {turn}\n")).collect::<String>());
}

#[test]
fn whatever_we_write_opens_without_a_warning() {
    let game = read(TURNS).game;
    for text in ["-", "none", "river", "Ann starts", "red", "Jr.", "2. Bob", "first: Bob", "A vs B"]
    {
        let record = Record::new(game.clone()).with_names([text, "Bob"]).with_meta("note", text);
        assert_eq!(understood(record.to_notation()), record);
    }
}
