use carcassonne::{Game, Options, Player, Preset, Rng, Rules, State, TileKind};
use carcassonne_bots::Budget;
use carcassonne_bots::analysis::{Analysis, analyze, chances};

use crate::{lead, official, position, spec};

#[test]
fn an_analysis_uses_all_of_its_budget_and_looks_at_more_answers_with_more() {
    let game = position(4, 35);
    let searched = |playouts| {
        let mut search = Analysis::search(&game, Budget::Playouts(playouts), 0);
        let answers = search.run().answers;
        assert!((playouts - 12..=playouts).contains(&search.progress().playouts));
        let unsearched = answers.iter().map(|answer| answer.error).fold(0.0, f64::max);
        answers.iter().filter(|answer| answer.error < unsearched).count()
    };
    assert!(searched(6000) > searched(200));
}

#[test]
fn the_bot_does_not_spend_a_large_budget_on_a_plain_move() {
    let deck = [(TileKind::C, 1), (TileKind::E, 1), (TileKind::U, 12)];
    let rules = Options::new(Preset::Official, 2).farmers(false).deck(deck).build().unwrap();
    let game = Game::with_draws(rules, [TileKind::E]).unwrap();
    let mut search = spec("expert:playouts=100000").search(&game, 0).unwrap();
    assert_eq!(search.run()[0].answer.to_string(), "0,-1 180 city:S");
    assert!(search.progress().playouts < 10_000);
}

#[test]
fn the_two_who_are_left_of_four_have_the_chances_of_a_duel() {
    let duel = position(4, 31);
    let seat = |player: Player| Player::new(2 * player.index() as u8 + 1);
    let mut setup = duel.to_setup();
    setup.rules = Rules::official(4).unwrap();
    setup.figures.iter_mut().for_each(|piece| piece.player = seat(piece.player));
    setup.scores = vec![0, setup.scores[0], 0, setup.scores[1]];
    setup.to_act = seat(setup.to_act);
    let mut state = setup.build().unwrap();
    [0, 2].into_iter().for_each(|gone| state.leave(Player::new(gone)).unwrap());
    let expected = chances(&duel);
    assert_eq!(chances(&state), [0.0, expected[0], 0.0, expected[1]]);
}

/// The same position, with points added to the score of one player.
fn with_points(state: &State, player: Player, points: i32) -> State {
    let mut setup = state.to_setup();
    setup.scores[player.index()] += points;
    setup.build().unwrap()
}

#[test]
fn it_plays_for_a_more_open_game_when_behind_than_when_ahead() {
    // How far a lead of 30 points is from a sure win tells how open the game is after a move.
    let doubt = |state: &State, mover: Player, answer: carcassonne_bots::Answer| {
        let mut after = state.clone();
        answer.play_on_state(&mut after).unwrap();
        let chance = |leader| {
            analyze(&with_points(&after, leader, 30), Budget::Playouts(1), 0).chances
                [leader.index()]
        };
        let logit = |chance: f64| (chance / (1.0 - chance)).ln();
        1.0 / (logit(chance(mover)) + logit(chance(Player::new(1 - mover.index() as u8))))
    };
    let (mut bolder, mut tamer) = (0, 0);
    for seed in 0..4 {
        let mut game = position(seed, 50);
        while game.tiles_left() > 10 {
            let mover = game.to_act().unwrap();
            let best =
                |state: &State| spec("expert:playouts=1").rank_answers(state, &mut Rng::new(0));
            let margin = best(&game)[0].value as i32;
            let rival = Player::new(1 - mover.index() as u8);
            let at = |wanted: i32| {
                let leader = if wanted > margin { mover } else { rival };
                best(&with_points(&game, leader, (wanted - margin).abs()))[0].answer
            };
            let (behind, ahead) = (doubt(&game, mover, at(-12)), doubt(&game, mover, at(12)));
            bolder += usize::from(behind > ahead + 1e-6);
            tamer += usize::from(behind < ahead - 1e-6);
            best(&game)[0].answer.play_on_game(&mut game).unwrap();
        }
    }
    assert!(bolder >= 5 && bolder > 3 * tamer, "{bolder} against {tamer}");
}

#[test]
fn it_values_a_city_of_any_size_in_proportion() {
    // A row of city tiles that one more completes, with a follower on it.
    let gain = |tiles: usize| {
        let deck = [(TileKind::F, tiles), (TileKind::E, 1), (TileKind::U, 12)];
        let rules = Options::new(Preset::Official, 2).farmers(false).deck(deck).build().unwrap();
        let draws = std::iter::repeat_n(TileKind::F, tiles).chain([TileKind::E]);
        let mut game = Game::with_draws(rules, draws).unwrap();
        for y in 1..=tiles {
            let figure = if y == 1 { " city:S" } else { "" };
            game.play_turn(format!("0,-{y} 90{figure}").parse().unwrap()).unwrap();
        }
        let answers = analyze(&game, Budget::Playouts(1), 0).answers;
        answers[0].margin - answers[answers.len() - 1].margin
    };
    // Completing it doubles its worth, which is 2 for each tile with a shield.
    for tiles in [10, 30, 80] {
        let share = gain(tiles) / (2 * tiles) as f64;
        assert!((0.7..1.6).contains(&share), "{tiles}: {share}");
    }
}

#[test]
fn it_beats_greedy_on_a_deck_of_a_dozen_tiles() {
    let deck = official().deck().step_by(2).map(|(kind, _)| (kind, 1)).collect::<Vec<_>>();
    let rules: Rules = Options::new(Preset::Official, 2).deck(deck).build().unwrap();
    assert!(lead(&rules, ["expert:playouts=1", "greedy"], 50) > 0);
}

#[test]
fn more_noise_plays_worse() {
    let bots = ["expert:playouts=1", "expert:playouts=1,noise=3", "expert:playouts=1,noise=12"];
    assert!(lead(&official(), [bots[0], bots[1]], 2) > 0);
    assert!(lead(&official(), [bots[1], bots[2]], 2) > 0);
    assert_eq!(spec("expert:noise=0"), spec("expert"));
    assert_eq!(spec("Expert:NOISE=2.5,ms=3").to_string(), "expert:ms=3,noise=2.5");
}
