use carcassonne::{Expansion, Figure, Game, Options, Player, Preset, Rules, State, TileKind};
use carcassonne_render::{View, position_text};

use crate::{everything, played};

#[test]
fn a_small_board_shows_its_tiles_figures_and_scores() {
    let draws = [TileKind::F, TileKind::A, TileKind::C];
    let mut game = Game::with_draws(Rules::official(2).unwrap(), draws).unwrap();
    game.play_turn("0,-1 90 city:S".parse().unwrap()).unwrap();
    game.play_turn("1,0 90 field:NNW".parse().unwrap()).unwrap();
    let view = View::default().names(["Ada\x1b[2J"]).legal_cells(true);
    let expected = "      0    1

 -2   ?

    ·◊R▒·
 -1 ·▒▒▒·
    ·▒▒▒·
    ·▒▒▒··b···
  0 ───────†··
    ··········

Turn 3, 68 tiles left, C in hand; last tile A at (1, 0)
R    0  Ada [2J to play (6 in hand)
B    0  Blue (6 in hand)
";
    assert_eq!(position_text(&game, &view, false), expected);
}

#[test]
fn colour_comes_only_on_request_and_ends_with_each_line() {
    let game = played(everything(), 1, usize::MAX);
    assert!(!position_text(&game, &View::default(), false).contains('\x1b'));
    for line in position_text(&game, &View::bare(), true).lines() {
        assert!(line.ends_with("\x1b[0m"), "{line:?}");
    }
}

#[test]
fn like_prisoners_are_counted() {
    let rules = Options::new(Preset::Official, 2).expansions([Expansion::Tower]).build().unwrap();
    let mut holdings = vec![rules.holdings(); 2];
    holdings[0].prisoners = vec![(Player::new(1), Figure::Follower); 2];
    let state = State::new(rules).to_setup().holdings(holdings).build().unwrap();
    let text = position_text(&state, &View::default(), false);
    assert!(text.contains("holds 2 of B's followers") && !text.contains("holds B's"), "{text}");
}
