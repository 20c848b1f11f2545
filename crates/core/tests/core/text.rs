//! The text forms of moves and actions.

use carcassonne::{Action, Cell, Game, Move, Spot, Tile, TileKind};
use proptest::prelude::*;

use crate::random::{any_rules, cases, shortened, walk};
use crate::support::*;

#[test]
fn moves_read_the_same_however_they_are_typed() {
    let cases = [
        ("  2, -1   90  ROAD:e ", "2,-1 90 road:E"),
        ("(2,-1) 90 pass", "2,-1 90"),
        ("2,-1\t0 cloister", "2,-1 0 monastery"),
        ("2,-1 0 Big_Follower farm:nnw", "2,-1 0 big field:NNW"),
        ("2,-1 0 PORTAL big (1, 0) road:e", "2,-1 0 portal 1,0 big road:E"),
        ("2,-1 0 follower city:north", "2,-1 0 city:N"),
    ];
    for (typed, usual) in cases {
        assert_eq!(parse::<Move>(typed).to_string(), usual);
    }
}

#[test]
fn text_that_is_no_move_is_refused_with_the_part_at_fault() {
    let cases = [
        ("", "\"\" is not a placement"),
        ("2,-1", "is not a placement"),
        ("2,x 90", "\"2,x\" is not a cell"),
        ("2,99999999999 90", "is not a cell"),
        ("2,-1 45", "\"45\" is not a rotation"),
        ("2,-1 90 road", "\"road\" is not a spot"),
        ("2,-1 90 fary", "or another decision: pass, recall, fairy"),
        ("2,-1 90 field:N", "\"field:N\" is not a spot"),
        ("2,-1 90 dragon road:E", "\"dragon\" is not a figure"),
    ];
    for (text, words) in cases {
        let message = text.parse::<Move>().unwrap_err().to_string();
        assert!(message.contains(words), "{message}");
    }
}

proptest! {
    #![proptest_config(cases(20))]

    #[test]
    fn every_legal_action_and_move_reads_back_from_its_text(rules in any_rules(), seed: u64) {
        walk(Game::manual(shortened(&rules, 20, seed)), seed, |game| {
            game.legal_actions().iter().for_each(|one| assert_eq!(*one, parse(&one.to_string())));
            game.legal_moves().iter().for_each(|one| assert_eq!(*one, parse(&one.to_string())));
        });
    }
}

proptest! {
    #![proptest_config(cases(2000))]

    #[test]
    fn any_text_is_refused_or_read_as_something_that_prints_the_same_way(
        text in "(t:|draw|city|road|field|river|by|big|N|E|SSW|-1|90|x2|[ ,:;()é\u{a0}\u{3000}]){0,12}",
    ) {
        fn check<T: std::str::FromStr + ToString + PartialEq>(text: &str) -> bool {
            text.parse::<T>().ok().is_none_or(|value| value.to_string().parse().ok() == Some(value))
        }
        let checks = [check::<Action>, check::<Move>, check::<Cell>, check::<Spot>, check::<Tile>, check::<TileKind>];
        prop_assert!(checks.iter().all(|check| check(&text)));
    }
}
