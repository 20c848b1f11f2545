use carcassonne::{
    Action, Cell, Figure, Game, Location, Neutral, Options, Phase, Piece, Placement, Player, Rng,
    Rotation, Setup, Spot, State, TileKind,
};
use carcassonne_bots::analysis::{Reviewer, analyze, best_moves, chances, prospects};
use carcassonne_bots::{Budget, ask};

use crate::{BOTS, lead, play_until, spec, with_dragon};

/// The dragon's tiles and a few others.
fn short(options: Options) -> Options {
    let all = options.clone().build().unwrap();
    let deck: Vec<_> = all.deck().skip(18).map(|(kind, _)| (kind, 1)).collect();
    options.deck(deck)
}

#[test]
fn every_bot_finishes_a_game_under_every_option() {
    let variants = [
        with_dragon(2),
        with_dragon(3).forced_princess(true).dragon_after_scoring(true),
        with_dragon(1).fairy_on_tile(true).dragon_tiles_wait(false).fairy_at_end(false),
    ];
    for options in variants {
        for (seed, name) in (0..).zip(BOTS) {
            let mut game = Game::new(short(options.clone()).build().unwrap(), seed);
            play_until(&mut game, &[&name.replace("playouts=90", "playouts=20")], None, seed);
            assert!(game.is_over(), "{name}");
        }
    }
}

#[test]
fn the_ladder_holds() {
    let rules = with_dragon(2).build().unwrap();
    assert!(lead(&rules, ["greedy", "random"], 2) > 4 * 20);
    assert!(lead(&rules, ["mcts:playouts=100", "random"], 2) > 4 * 20);
    assert!(lead(&rules, ["expert:playouts=1", "greedy"], 2) > 4 * 30);
}

/// Five monasteries in a row, with a monk of each player beside the dragon in the middle. The first
/// player has placed a dragon tile at one end of it, and is to take the first step.
fn dragon_between_monks(west: u8, east: u8) -> State {
    let monk = |seat, x| {
        let location = Location { cell: Cell::new(x, 0), spot: Spot::Monastery };
        Piece::new(Player::new(seat), Figure::Follower, location)
    };
    let deck = [(TileKind::B, 9), ("PD04".parse().unwrap(), 1)];
    let setup = Setup::new(with_dragon(2).deck(deck).build().unwrap())
        .tiles((-2..=2).map(|x| (TileKind::B, Placement::new((x, 0), Rotation::R0))))
        .figures([monk(west, -1), monk(east, 1)])
        .dragon(Cell::ORIGIN)
        .hand(deck[1].0);
    let mut state = setup.build().unwrap();
    state.play_move("3,0 0".parse().unwrap()).unwrap();
    state
}

#[test]
fn the_dragon_is_steered_to_the_other_players_follower() {
    for name in
        ["greedy", "mcts:playouts=400", "expectimax", "expert:playouts=1", "expert:playouts=50"]
    {
        for (state, step) in
            [(dragon_between_monks(0, 1), "dragon E"), (dragon_between_monks(1, 0), "dragon W")]
        {
            assert_eq!(
                ask(&mut spec(name), &state, &mut Rng::new(0)).unwrap().to_string(),
                step,
                "{name}"
            );
        }
    }
}

#[test]
fn the_expert_uses_the_fairy_the_princess_and_portals() {
    let mut actions: Vec<Action> = Vec::new();
    for seed in 0..2 {
        let mut game = Game::new(with_dragon(2).build().unwrap(), seed);
        play_until(&mut game, &["expert:playouts=1"], None, seed);
        assert!(game.neutral(Neutral::Fairy).is_some());
        actions.extend(game.actions());
    }
    assert!(actions.iter().any(|action| matches!(action, Action::Princess(_))));
    assert!(actions.iter().any(|action| matches!(action, Action::Portal { .. })));
}

#[test]
fn every_position_of_a_game_is_analysed() {
    let (mut state, mut rng) = (State::new(short(with_dragon(2)).build().unwrap()), Rng::new(1));
    while let Some(&action) = rng.choose(&state.legal_actions()) {
        let analysis = analyze(&state, Budget::Playouts(10), 0);
        let mut answers: Vec<Vec<Action>> =
            analysis.answers.iter().map(|a| a.answer.actions().collect()).collect();
        answers.sort();
        let mut legal: Vec<Vec<Action>> = state
            .legal_moves()
            .iter()
            .map(|mv| vec![mv.placement.into(), mv.choice.into()])
            .collect();
        if !state.is_between_turns() {
            legal.extend(state.legal_actions().into_iter().map(|action| vec![action]));
        }
        legal.sort();
        assert_eq!(answers, legal);
        if state.phase() == Phase::Dragon && state.tiles_left() > 3 {
            assert!((chances(&state).iter().sum::<f64>() - 1.0).abs() < 1e-9);
            assert_eq!(best_moves(&state, Budget::Playouts(1), 0), []);
            assert!(prospects(&state, 1, 0).iter().all(|prospect| prospect.chance <= 1.0));
        }
        state.play(action).unwrap();
    }
}

#[test]
fn a_review_weighs_each_step_of_the_dragon_for_whoever_made_it() {
    let mut game = Game::new(short(with_dragon(2)).build().unwrap(), 2);
    play_until(&mut game, &["expert:playouts=1", "random"], None, 2);
    let turns: Vec<_> = Reviewer::new(&game, Budget::Playouts(1), 0).collect();
    assert_eq!(turns.len(), game.turn_count());
    let steps =
        || turns.iter().flat_map(|turn| turn.decisions.iter().map(move |step| (turn, step)));
    assert!(steps().any(|(turn, step)| step.player != turn.player));
    let loss = |seat| -> f64 {
        steps()
            .filter(|(_, step)| step.player == Player::new(seat))
            .map(|(_, step)| step.loss)
            .sum()
    };
    assert!(loss(1) > loss(0) + 1.0);
}
