//! Players who leave, and ties.

use carcassonne::{Expansion, Game, Options, Phase, Player, PlayerSet, Preset, Rng, Tie};
use proptest::prelude::*;

use crate::random::{any_rules, cases, either_deal, lively_action, shortened};
use crate::support::*;

const P2: Player = Player::new(2);

fn three() -> Options {
    Options::new(Preset::Official, 3)
}

#[test]
fn the_others_play_on_and_the_leaver_cannot_win() {
    let mut game =
        game(three(), &["E 0,-1 180 city:S", "U 1,0 90", "B 0,1 0", "B 1,1 0 monastery leave 0"]);
    assert_eq!(game.to_act(), Some(P1));
    play(&mut game, &["U 2,0 90 road:E", "U -1,0 90"]);
    assert_eq!(game.to_act(), Some(P1), "the turn skips player 0");
    game.end_early().unwrap();
    assert_eq!((game.scores(), game.winners()), (&[4 + 5, 4, 0][..], P1.into()));
}

#[test]
fn a_leaver_hands_on_a_drawn_tile_and_passes_after_a_placed_one() {
    let drawn = game(three(), &["U leave 0 1,0 90 road:E"]);
    assert_eq!((drawn.turns()[0].player, drawn.supply()), (P1, &[7, 6, 7][..]));
    let placed = game(three(), &["G 0,-1 90 city:S", "E 0,-2 180 ? leave 1"]);
    assert_eq!((placed.to_act(), placed.scores()), (Some(P2), &[6, 0, 0][..]));
    assert_eq!(placed.turns()[1].to_string(), "E 0,-2 180");
}

#[test]
fn a_leaver_takes_no_more_steps_with_the_dragon() {
    let turns = ["PD17 -1,0 0", "U 1,0 90", "U 2,0 90", "PD16 3,0 0 dragon E leave 1"];
    let game = game(three().expansions([Expansion::Dragon]), &turns);
    assert_eq!((game.phase(), game.to_act()), (Phase::Dragon, Some(P2)));
}

#[test]
fn the_dragons_next_step_stays_with_its_player_when_another_leaves() {
    let start: carcassonne::State = parse("cc1.official_3_dragon.0_0_pd170U1U1U1U1.d0.hpd16");
    for (steps, leaver, mover) in [(1, P0, P1), (2, P1, P2), (3, P1, P0)] {
        let mut state = start.clone();
        state.play_move(parse("5,0 0")).unwrap();
        (0..steps).for_each(|_| state.play(parse("dragon E")).unwrap());
        state.leave(leaver).unwrap();
        let loaded: carcassonne::State = serde_json::from_value(serde_json::json!(state)).unwrap();
        let movers = [&state, &loaded, &parse(&state.to_string())].map(|state| state.to_act());
        assert_eq!(movers, [Some(mover); 3]);
    }
}

#[test]
fn nobody_leaves_twice_and_the_last_player_stays() {
    let mut game = game(official(), &["... leave 0"]);
    let codes = [P0, P1, P2].map(|player| game.leave(player).unwrap_err().code());
    assert_eq!(codes, ["already-left", "last-player", "no-such-player"]);
    let codes = [P0, P1].map(|player| game.concede(player).unwrap_err().code());
    assert_eq!(codes, ["already-left", "last-player"]);
    assert!(game.undo() && game.playing().len() == 2);
}

#[test]
fn leaving_before_a_draw_survives_a_deal_that_comes_later() {
    for turns in [&["... leave 1", "U"][..], &["E 0,-1 180", "C discard leave 1", "U"]] {
        let mut game = game(three(), turns);
        game.reshuffle(1);
        let loaded: Game = serde_json::from_value(serde_json::json!(game)).unwrap();
        assert_eq!((&loaded, texts(loaded.written_turns())), (&game, texts(turns)));
    }
}

#[test]
fn undoing_such_a_leave_draws_by_the_deal_and_redoing_it_comes_before_the_draw() {
    let mut game = game(three(), &["E 0,-1 180 leave 1", "U"]);
    game.reshuffle(1);
    let before = game.clone();
    assert!(game.undo());
    assert_eq!((game.to_act(), game.hand()), (Some(P1), before.hand()));
    assert_eq!(serde_json::from_value::<Game>(serde_json::json!(game)).unwrap(), game);
    assert!(game.redo() && game == before);
    assert!(game.seek(0) && !game.seek(2) && game == before);
}

#[test]
fn a_tie_goes_by_who_started() {
    let winners = |tie, first| {
        let mut game = game(three().tie(tie).first_player(first), &[]);
        let ahead = game.winners_with(&[5, 5, 0]);
        game.end_early().unwrap();
        [game.winners(), ahead]
    };
    assert_eq!(
        winners(Tie::Shared, P0),
        [PlayerSet::from_iter([P0, P1, P2]), PlayerSet::from_iter([P0, P1])]
    );
    assert_eq!(winners(Tie::LaterPlayer, P0), [P2, P1].map(PlayerSet::from));
    assert_eq!(winners(Tie::LaterPlayer, P1), [P0, P0].map(PlayerSet::from));
    assert_eq!(winners(Tie::EarlierPlayer, P2), [P2, P0].map(PlayerSet::from));
}

proptest! {
    #![proptest_config(cases(60))]

    #[test]
    fn a_game_with_leavers_ends_soundly_and_is_stored_whole(rules in any_rules(), seed: u64) {
        let (mut game, mut rng) = (either_deal(shortened(&rules, 40, seed), seed), Rng::new(seed));
        while let Some(action) = lively_action(&game, &mut rng) {
            let leaver = Player::new(rng.below(6) as u8);
            if rng.below(12) > 0 || game.leave(leaver).is_err() {
                game.play(action).unwrap();
            }
            prop_assert_eq!(game.self_check(), Ok(()));
            prop_assert!(game.to_act().is_none_or(|player| game.playing().contains(player)));
            prop_assert_eq!(&parse::<carcassonne::State>(&game.to_string()), game.state());
        }
        prop_assert!(game.winners().iter().all(|player| game.playing().contains(player)));
        let loaded: Game = serde_json::from_value(serde_json::json!(game)).unwrap();
        prop_assert_eq!(&loaded, &game);
    }
}
