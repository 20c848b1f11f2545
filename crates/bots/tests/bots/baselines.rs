//! The settings of `mcts` and `expectimax`.

use carcassonne::{Action, Game, Options, Phase, Preset, Rng, State};

use crate::{lead, official, play_until, position, spec};

/// The margin of player `seat` after so many more draws, by trying everything.
fn expectimax(state: &State, seat: usize, draws: usize) -> f64 {
    let after = |action, draws| {
        let mut after = state.clone();
        after.play(action).unwrap();
        expectimax(&after, seat, draws)
    };
    if state.is_over() || (state.phase() == Phase::Draw && draws == 0) {
        let scores = state.projected_scores();
        return f64::from(scores[seat]) - f64::from(scores[1 - seat]);
    }
    if state.phase() == Phase::Draw {
        let weighted = |(tile, _)| state.odds(tile) * after(Action::Draw(tile), draws - 1);
        return state.drawable().map(weighted).sum();
    }
    let sign = if state.to_act().unwrap().index() == seat { 1.0 } else { -1.0 };
    let values = state.legal_actions().into_iter().map(|action| sign * after(action, draws));
    sign * values.fold(f64::MIN, f64::max)
}

#[test]
fn star_pruning_saves_work_and_changes_no_value() {
    let deck = official()
        .deck()
        .step_by(3)
        .map(|(kind, copies)| (kind, copies.min(2)))
        .collect::<Vec<_>>();
    let mut game =
        Game::new(Options::new(Preset::Official, 2).deck(deck).followers(2).build().unwrap(), 1);
    let left = game.tiles_left() - 2;
    play_until(&mut game, &["greedy"], Some(left), 1);
    for depth in 1..=3 {
        let real = expectimax(&game, game.to_act().unwrap().index(), depth - 1);
        let work = ["star=0", "star=1", "star=2", "probes=4"].map(|pruning| {
            let mut search =
                spec(&format!("expectimax:depth={depth},{pruning}")).search(&game, 0).unwrap();
            assert!((search.run()[0].value - real).abs() < 1e-6, "{depth} {pruning}");
            search.progress().playouts
        });
        assert!(depth < 3 || (work[1] <= work[0] && work[2] < work[1]), "{work:?}");
    }
}

#[test]
fn each_setting_of_mcts_changes_its_search_and_keeps_its_budget() {
    let game = position(1, 12);
    let settings = [
        "",
        "c=0.1",
        "bias=1",
        "turns=2",
        "reward=margin",
        "reward=win",
        "rave=300",
        "rollouts=7",
        "policy=greedy",
    ];
    let rankings = settings.map(|setting| {
        let mut search = spec(&format!("mcts:playouts=300,{setting}")).search(&game, 0).unwrap();
        let ranking = search.run();
        assert_eq!(search.progress().playouts, 300, "{setting}");
        assert!(ranking.iter().all(|ranked| (0.0..=1.0).contains(&ranked.value)), "{setting}");
        ranking
    });
    assert!(rankings[1..].iter().all(|ranking| *ranking != rankings[0]));
}

#[test]
fn the_tuned_constant_plays_better_and_prefers_some_moves() {
    let (game, plain) = (position(1, 40), spec("mcts:playouts=1000"));
    let top = |bot: carcassonne_bots::BotSpec| bot.rank(&game, &mut Rng::new(0))[0].weight;
    assert!(top(plain.tuned()) > 3.0 * top(plain));
    let tuned = spec("mcts:playouts=200").tuned().to_string();
    assert!(lead(&official(), [&tuned, "mcts:playouts=200"], 4) > 0);
    assert_eq!(spec("mcts:c=2").tuned(), spec("mcts:c=2"));
}
