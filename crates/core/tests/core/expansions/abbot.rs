use carcassonne::{Expansion, FeatureKind, Figure, Options, PlayError};

use crate::support::*;

fn abbot() -> Options {
    official().expansions([Expansion::Abbot])
}

#[test]
fn eight_of_the_72_tiles_have_gardens() {
    let rules = abbot().build().unwrap();
    let gardens = rules.deck().filter(|(tile, _)| tile.as_str().ends_with('g'));
    let expected = tiles("Eg Hg Ig Mg Ng Rg Ug Vg").into_iter().map(|tile| (tile, 1));
    assert_eq!((gardens.collect::<Vec<_>>(), rules.deck_size()), (expected.collect(), 71));
}

#[test]
fn only_the_abbot_goes_on_a_garden_and_it_goes_on_nothing_but_gardens_and_monasteries() {
    let game = game(abbot(), &[]);
    let wrong = |figure, kind| PlayError::WrongFeature { figure, kind };
    assert_eq!(refusal(&game, "Ug 1,0 90 garden"), wrong(Figure::Follower, FeatureKind::Garden));
    assert_eq!(refusal(&game, "Ug 1,0 90 abbot road:E"), wrong(Figure::Abbot, FeatureKind::Road));
    assert_eq!(
        final_scores(abbot(), &["Ug 1,0 90 abbot garden", "B 0,1 0 abbot monastery"]),
        [3, 3]
    );
}

#[test]
fn a_surrounded_garden_scores_9_and_the_abbot_cannot_be_recalled_from_it() {
    let alone = Options::new(abbot().preset, 1).expansions([Expansion::Abbot]);
    let mut game = game(alone, &["Eg 0,1 180 abbot garden", "E 0,2 0", "B 1,2 0"]);
    play(&mut game, &AROUND_MONASTERY[..4]);
    assert_eq!(
        refusal(&game, "B -1,2 0 recall"),
        PlayError::AbbotSurrounded { cell: parse("0,1") }
    );
    play(&mut game, &["B -1,2 0"]);
    assert_eq!(sheet(&game), ["player 0 scores garden: 9 tiles = 9"]);
    assert_eq!(game.supply_of(Figure::Abbot), [1]);
}

#[test]
fn a_recall_scores_the_tile_and_those_round_it_with_the_new_one() {
    let mut game = game(abbot(), &["B 0,1 0 abbot monastery", "U 1,0 90", "U -1,0 90 recall"]);
    assert_eq!(sheet(&game), ["player 0 scores abbot's monastery: 4 tiles = 4"]);
    assert_eq!(game.supply_of(Figure::Abbot), [1, 1]);
    play(&mut game, &AROUND_MONASTERY[2..]);
    assert_eq!(game.projected_scores(), [4, 0], "the monastery does not score again");
}

#[test]
fn the_abbot_can_be_recalled_after_any_tile_and_with_no_figure_in_hand() {
    let turns = ["B 0,1 0 abbot monastery", "G 0,-1 90", "E 0,-2 180 recall"];
    assert_eq!(game(abbot().followers(0), &turns).scores(), [2, 0]);
}

#[test]
fn only_ones_own_abbot_on_the_table_can_be_recalled() {
    let game = game(abbot(), &["B 0,1 0 abbot monastery"]);
    assert_eq!(refusal(&game, "U 1,0 90 recall"), PlayError::AbbotNotPlaced { player: P1 });
}
