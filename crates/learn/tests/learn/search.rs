use carcassonne::{Action, Game, Options, Phase, Player, Preset, Rules, State, TileKind};
use carcassonne_learn::{Encoding, LearnError, Reward, Root, Search, SearchOptions, Searched};

use crate::compact::restore;
use crate::{View, official, positions, with_dragon};

fn search(rules: &Rules, options: SearchOptions) -> Search {
    Search::new(Encoding::compact(rules.clone()), options).unwrap()
}

fn roots(states: &[State], seed: u64) -> impl Iterator<Item = Root> {
    states.iter().zip(0..).map(move |(state, game)| Root::new(game, state.clone(), seed))
}

/// Searches with equal priors and values of 0.
fn run(search: &mut Search, states: &[State], seed: u64) -> Vec<Searched> {
    search.start(roots(states, seed)).unwrap();
    while let Some(leaves) = search.leaves().unwrap() {
        let values = vec![0.0; leaves.count];
        search.evaluate(None, &values).unwrap();
    }
    search.results().unwrap()
}

fn visits(searched: &Searched) -> usize {
    searched.actions.iter().map(|tried| tried.visits).sum()
}

fn with_a_choice(rules: &Rules, seed: u64) -> Vec<State> {
    let open = |state: &State| state.phase() != Phase::Draw && state.legal_actions().len() > 1;
    positions(rules, seed).into_iter().filter(open).collect()
}

/// Each player's lead in points when all play their best, by brute force.
fn expected(state: &State) -> Vec<f64> {
    let Some(mover) = state.to_act() else { return Reward::Score.standings(state) };
    let outcomes = state.legal_actions().into_iter().map(|action| (action, after(state, action)));
    if state.phase() != Phase::Draw {
        let values = outcomes.map(|(_, values)| values);
        return values.max_by(|a, b| a[mover.index()].total_cmp(&b[mover.index()])).unwrap();
    }
    outcomes.fold(vec![0.0; state.scores().len()], |sum, (action, values)| {
        let Action::Draw(tile) = action else { unreachable!() };
        sum.iter().zip(values).map(|(sum, value)| sum + state.odds(tile) * value).collect()
    })
}

fn after(state: &State, action: Action) -> Vec<f64> {
    let mut state = state.clone();
    state.play(action).unwrap();
    expected(&state)
}

#[test]
fn an_ending_converges_on_what_brute_force_finds_with_uneven_odds() {
    let deck = [(TileKind::E, 2), (TileKind::B, 1), (TileKind::N, 1)];
    let rules = Options::new(Preset::Basic, 2).deck(deck).farmers(false).build().unwrap();
    let mut game = Game::with_draws(rules.clone(), [TileKind::N]).unwrap();
    game.play(game.legal_actions()[0]).unwrap();
    let mut options = SearchOptions::new(40_000);
    (options.reward, options.exploration) = (Reward::Score, 4.0);
    let found = run(&mut search(&rules, options), &[game.state().clone()], 1).remove(0);
    let best = expected(&game)[0];
    assert_eq!(after(&game, found.action)[0], best);
    assert!((found.value - best).abs() < 0.3, "{} is not {best}", found.value);
}

#[test]
fn each_leaf_is_the_true_observation_of_a_position() {
    let rules = with_dragon(3);
    let (encoding, mut search) =
        (Encoding::compact(rules.clone()), search(&rules, SearchOptions::new(30)));
    let states: Vec<State> = with_a_choice(&rules, 3).into_iter().step_by(40).collect();
    search.start(roots(&states, 1)).unwrap();
    let mut deepest = 0;
    while let Some(leaves) = search.leaves().unwrap() {
        let rows = leaves.observations.chunks(encoding.observation_size());
        for (row, mask) in rows.zip(leaves.masks.chunks(encoding.action_count())) {
            let state = restore(&View { encoding: &encoding, entries: row.to_vec() }, &rules, 0);
            assert!(encoding.observe(&state, Player::new(0)).unwrap() == row);
            assert!(encoding.mask(&state).unwrap() == mask);
        }
        let first = View { encoding: &encoding, entries: leaves.observations.to_vec() };
        deepest = deepest.max(first.used("tiles").len());
        // Steep priors make the search go deep.
        let priors: Vec<f32> = (0..leaves.masks.len()).map(|at| (at as f32 % 61.0).exp()).collect();
        let values = vec![0.0; 3 * leaves.count];
        search.evaluate(Some(&priors), &values).unwrap();
    }
    assert!(deepest > states[0].tiles().len() + 1);
}

#[test]
fn a_game_depends_on_its_seed_and_not_on_the_other_games() {
    let states: Vec<State> = with_a_choice(&official(), 1).into_iter().step_by(20).collect();
    let mut options = SearchOptions::new(50);
    (options.noise, options.temperature, options.leaves) = (0.25, 1.0, 4);
    let fresh = |states, seed| run(&mut search(&official(), options.clone()), states, seed);
    let together = fresh(&states, 1);
    assert!(together.iter().all(|searched| visits(searched) == 50));
    assert_eq!(fresh(&states[..1], 1)[0], together[0]);
    assert_ne!(fresh(&states, 2), together);
}

#[test]
fn priors_noise_and_temperature_steer_the_visits_and_the_action() {
    let state = with_a_choice(&official(), 1).swap_remove(20);
    let encoding = Encoding::compact(official());
    let (favourite, action) = encoding.legal_actions(&state).unwrap()[1];
    let found = |noise, temperature| {
        let mut options = SearchOptions::new(40);
        (options.noise, options.temperature) = (noise, temperature);
        let mut search = search(&official(), options);
        search.start(roots(&vec![state.clone(); 12], 1)).unwrap();
        while let Some(leaves) = search.leaves().unwrap() {
            let priors: Vec<f32> =
                (0..leaves.masks.len()).map(|at| (at % 604 == favourite).into()).collect();
            let values = vec![0.0; leaves.count];
            search.evaluate(Some(&priors), &values).unwrap();
        }
        search.results().unwrap()
    };
    assert!(found(0.0, 1.0).iter().all(|it| it.action == action && it.actions[1].visits == 40));
    assert!(found(0.4, 0.0).iter().all(|it| it.action == action && it.actions[1].visits < 40));
    assert!(found(0.4, 3.0).iter().any(|it| it.action != action));
}

#[test]
fn the_next_search_goes_on_with_the_tree_unless_told_not_to() {
    for reuse in [true, false] {
        let mut options = SearchOptions::new(100);
        options.reuse = reuse;
        let (mut search, mut game) = (search(&official(), options), Game::new(official(), 1));
        let first = run(&mut search, &[game.state().clone()], 1).remove(0);
        let below = first.actions.iter().find(|it| it.action == first.action).unwrap().visits - 1;
        game.play(first.action).unwrap();
        let second = run(&mut search, &[game.state().clone()], 1).remove(0);
        assert_eq!(visits(&second), if reuse { 100 + below } else { 100 });
        assert!(below > 0);
    }
}

#[test]
fn full_trees_stay_within_their_memory_and_still_count_every_simulation() {
    let mut options = SearchOptions::new(1500);
    options.megabytes = 1;
    let mut search = search(&official(), options);
    let found = run(&mut search, &with_a_choice(&official(), 1)[40..42], 1);
    assert!(found.iter().all(|searched| visits(searched) == 1500));
    assert!((900_000..=1_000_000).contains(&search.memory_size()), "{}", search.memory_size());
}

#[test]
fn a_bad_evaluation_is_refused_and_the_search_goes_on_as_if_it_had_not_come() {
    let states = &with_a_choice(&official(), 1)[..2];
    let mut troubled = search(&official(), SearchOptions::new(5));
    troubled.start(roots(states, 1)).unwrap();
    while troubled.leaves().unwrap().is_some() {
        for (priors, values, problem) in [
            (None, &[0.0][..], "1 values for 2 leaves"),
            (None, &[0.0, f32::NAN], "the value NaN for leaf 1"),
            (Some(&[1.0; 604][..]), &[0.0; 2], "604 priors for 2 leaves of 604 actions"),
            (Some(&[-1.0; 1208]), &[0.0; 2], "priors are probabilities, not logits"),
            (Some(&[f32::NAN; 1208]), &[0.0; 2], "the prior NaN for action"),
        ] {
            let error = troubled.evaluate(priors, values).unwrap_err().to_string();
            assert!(error.contains(problem), "{error}");
        }
        troubled.evaluate(None, &[0.0; 2]).unwrap();
    }
    assert_eq!(
        troubled.results().unwrap(),
        run(&mut search(&official(), SearchOptions::new(5)), states, 1)
    );
    let before_the_draw = troubled.start(roots(&[State::new(official())], 1));
    assert!(matches!(before_the_draw, Err(LearnError::InPosition { position: 0, .. })));
}
