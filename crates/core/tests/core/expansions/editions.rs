//! What is in the boxes of the second edition.

use carcassonne::{Edition, Expansion, Rules};

use crate::support::*;

fn boxed(edition: Edition, expansion: Expansion) -> Rules {
    with(expansion).edition(edition).build().unwrap()
}

fn copies(rules: &Rules, names: &str) -> Vec<usize> {
    let of = |tile| rules.deck().find(|&(kind, _)| kind == tile).map_or(0, |(_, copies)| copies);
    tiles(names).into_iter().map(of).collect()
}

#[test]
fn the_second_edition_has_gardens_without_the_abbot_and_no_start_tile_with_the_river() {
    let [first, second] = [Edition::First, Edition::Second].map(|e| boxed(e, Expansion::River));
    assert_eq!(copies(&first, "D E Eg RI09 RI09g"), [4, 5, 0, 2, 0]);
    assert_eq!(copies(&second, "D E Eg RI09 RI09g"), [3, 4, 1, 1, 1]);
}

#[test]
fn the_second_edition_has_five_shrines() {
    let size = |edition| boxed(edition, Expansion::Shrines).deck_size();
    assert_eq!([Edition::First, Edition::Second].map(size), [71 + 6, 71 + 5]);
}
