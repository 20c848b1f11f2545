//! The Count of Carcassonne. The city has a cap that faces (2, 1) and one that faces (-2, 2).

use carcassonne::{Expansion, Game, Options, Phase, Quarter};

use crate::support::*;

/// Player 1 has completed a city for player 0, and may enter.
fn generous(options: Options) -> Game {
    game(options, &["G 2,1 0 city:E", "E 3,1 270"])
}

#[test]
fn whoever_scores_only_for_others_may_enter_and_move_the_count() {
    let mut game = generous(with(Expansion::Count));
    assert_eq!((game.phase(), game.to_act(), game.scores()), (Phase::Enter, Some(P1), &[6, 0][..]));
    act(&mut game, "enter follower castle");
    assert_eq!(offered(&game), "no count; count blacksmith; count cathedral; count market");
    act(&mut game, "count market");
    assert_eq!((game.count_quarter(), game.supply()), (Some(Quarter::Market), &[7, 6][..]));
}

#[test]
fn a_follower_leaves_for_a_feature_about_to_be_scored_unless_the_count_is_with_it() {
    for (count, scores) in [("count market", [6 + 4, 4]), ("no count", [6 + 4, 0])] {
        let mut game = generous(with(Expansion::Count));
        act(&mut game, &format!("enter follower castle; {count}; draw E; -2,2 0; city:N"));
        if game.phase() == Phase::Exit {
            assert_eq!(offered(&game), "no exit; exit -2,1 city:S; exit -2,2 city:N");
            act(&mut game, "exit -2,2 city:N");
        }
        assert_eq!(game.scores(), scores);
    }
}

#[test]
fn carcassonne_is_a_completed_city_for_the_fields_around_it() {
    assert_eq!(final_scores(with(Expansion::Count), &["B 0,-2 0 field:NNW"]), [3, 0]);
}

#[test]
fn at_the_end_the_market_opens_or_by_option_every_quarter() {
    let last = |all_open, quarter: &str| {
        let options = with_deck("G E").expansions([Expansion::Count]).all_quarters_open(all_open);
        let mut game = generous(options);
        act(&mut game, &format!("enter follower {quarter}; no count"));
        game
    };
    assert!(last(false, "blacksmith").is_over());
    for (mut game, exit, points) in [
        (last(false, "market"), "exit 0,-1 field:NNW", 3),
        (last(true, "blacksmith"), "exit 1,-1 road:N", 1),
    ] {
        act(&mut game, exit);
        assert_eq!((game.is_over(), game.scores()), (true, &[6, points][..]));
    }
}

#[test]
fn the_abbot_enters_the_cathedral_only_by_option() {
    let both = || official().expansions([Expansion::Count, Expansion::Abbot]);
    assert!(!allows(&generous(both()), "enter abbot cathedral"));
    let game = generous(both().abbot_enters(true));
    assert!(allows(&game, "enter abbot cathedral") && !allows(&game, "enter abbot castle"));
}

#[test]
fn followers_leave_however_many_wait_in_whichever_quarters() {
    let mut game = generous(with(Expansion::Count));
    act(&mut game, "enter follower castle; count market");
    let mut setup = game.to_setup();
    for quarter in Quarter::ALL {
        let mut another = setup.figures[0];
        another.location.spot = parse(&format!("quarter:{quarter}"));
        setup.figures.push(another);
    }
    let mut state = setup.build().unwrap();
    for action in ["draw E", "-2,2 0", "pass", "exit -2,2 city:N", "exit -2,2 city:N"] {
        state.play(parse(action)).expect(action);
    }
    assert_eq!(state.scores(), [6, 4]);
}
