//! The expansions that come after the dragon's.

use std::collections::BTreeSet;

use carcassonne::{Action, Expansion, Game, Options, Phase, Preset, Rng, Rules, State, TileKind};
use carcassonne_bots::analysis::{analyze, expected_line, gaps, net_luck, prospects, review};
use carcassonne_bots::{Budget, ask};

use crate::{lead, play_until, spec};

pub const LATER: [Expansion; 9] = [
    Expansion::King,
    Expansion::Shrines,
    Expansion::River2,
    Expansion::Tower,
    Expansion::Abbey,
    Expansion::Sheep,
    Expansion::Circus,
    Expansion::Count,
    Expansion::Bridges,
];

fn with(expansions: &[Expansion], players: usize) -> Options {
    Options::new(Preset::Official, players).expansions(expansions.to_vec())
}

/// One of each of the expansions' tiles and of a few others, up to so many.
pub fn short(expansions: &[Expansion], players: usize, tiles: usize, seed: u64) -> Rules {
    let options = with(expansions, players);
    let mut deck: Vec<_> =
        options.clone().build().unwrap().deck().map(|(kind, _)| (kind, 1)).collect();
    Rng::new(seed).shuffle(&mut deck);
    let base = Rules::official(2).unwrap();
    deck.sort_by_key(|&(kind, _)| base.tile(kind).is_some());
    options.deck(deck.into_iter().take(tiles)).build().unwrap()
}

/// All but the rivers, which a short deck would leave unfinished.
fn most() -> Vec<Expansion> {
    let is_river = |e: &Expansion| [Expansion::River, Expansion::River2].contains(e);
    Expansion::ALL.iter().copied().filter(|e| !is_river(e)).collect()
}

/// A game in which every action is as likely as another, so with optional bridges and wild bids.
fn wild_game(rules: Rules, seed: u64, mut visit: impl FnMut(&State)) -> Game {
    let (mut game, mut rng) = (Game::new(rules, seed), Rng::new(seed));
    while let Some(&action) = rng.choose(&game.legal_actions()) {
        visit(&game);
        game.play(action).unwrap();
    }
    game
}

#[test]
fn every_bot_finishes_a_game_with_each_expansion_and_with_all() {
    let bots = [
        "greedy",
        "mcts:playouts=10",
        "mcts:playouts=4,rave=50,reward=win,turns=2",
        "expectimax:playouts=2",
        "expert:playouts=12",
        "random",
    ];
    let sets = LATER.iter().map(|&expansion| vec![expansion]).chain([most()]);
    for (seed, set) in (0..).zip(sets) {
        for (players, bots) in [(4, &bots[..4]), (2, &bots[4..]), (1, &bots[4..])] {
            let mut game = Game::new(short(&set, players, 24, seed), seed);
            play_until(&mut game, bots, None, seed);
            assert!(game.is_over(), "{set:?}");
        }
    }
}

#[test]
fn every_decision_gets_a_legal_answer_and_advice() {
    let mut seen = BTreeSet::new();
    for seed in 0..12 {
        wild_game(with(Expansion::ALL, 2 + seed as usize % 3).build().unwrap(), seed, |state| {
            if !seen.insert((state.phase(), state.is_closing())) {
                return;
            }
            for name in ["random", "greedy", "mcts:playouts=5", "expectimax:playouts=2"] {
                let answer = ask(&mut spec(name), state, &mut Rng::new(seed)).unwrap();
                answer.play_on_state(&mut state.clone()).unwrap();
            }
            let analysis = analyze(state, Budget::Playouts(10), 0);
            let legal = match state.phase() == Phase::Place {
                true => state.legal_moves().len(),
                false => state.legal_actions().len(),
            };
            assert_eq!(analysis.answers.len(), legal, "{}", state.phase());
            assert!(analysis.answers.iter().all(|answer| answer.margin.is_finite()));
            assert!((analysis.chances.iter().sum::<f64>() - 1.0).abs() < 1e-6);
            assert!(!expected_line(state, analysis.answers[0].answer, 1).unwrap().is_empty());
        });
    }
    let phases: BTreeSet<Phase> = seen.into_iter().map(|(phase, _)| phase).collect();
    let is_rare = |phase: Phase| [Phase::Over, Phase::Exchange, Phase::Castle].contains(&phase);
    for &phase in Phase::ALL.iter().filter(|&&phase| !phase.is_chance() && !is_rare(phase)) {
        assert!(phases.contains(&phase), "{phase} never came up");
    }
}

#[test]
fn the_ladder_holds_with_all_of_them() {
    let rules = short(&most(), 2, 70, 0);
    assert!(lead(&rules, ["greedy", "random"], 1) > 2 * 20);
    assert!(lead(&rules, ["expert:playouts=1", "greedy"], 1) > 2 * 10);
}

#[test]
fn no_bot_bids_its_points_away() {
    let rules = with(&[Expansion::Bridges], 2).build().unwrap();
    let mut openings = Vec::new();
    wild_game(rules, 1, |state| {
        let is_open = state.auction().is_some_and(|auction| auction.bid.is_none());
        openings.extend((state.phase() == Phase::Bid && is_open).then(|| state.clone()));
    });
    for name in ["greedy", "mcts:playouts=50", "expectimax", "expert:playouts=1"] {
        let action = |state: &State| spec(name).rank_answers(state, &mut Rng::new(0))[0].answer;
        let mut state = openings[0].clone();
        assert!(action(&state) <= Action::Bid(10).into(), "{name}");
        state.play(Action::Bid(40)).unwrap();
        assert_eq!(action(&state), Action::Decline(Phase::Bid).into(), "{name}");
        state.play(Action::Bid(41)).unwrap();
        assert_eq!(action(&state), Action::Sell.into(), "{name}");
    }
}

#[test]
fn a_review_follows_every_kind_of_turn() {
    use Expansion::{Abbey, Bridges, Circus, Count, Sheep, Tower};
    let mut reviewed = BTreeSet::new();
    for (seed, set) in (0..).zip([[Bridges, Sheep], [Tower, Abbey], [Circus, Count]]) {
        let game = wild_game(short(&set, 2, 36, seed), seed, |_| {});
        let found = review(&game, Budget::Playouts(1), 0);
        let played = game.turns().into_iter().filter_map(|turn| turn.to_move());
        let placements = found.turns.iter().map(|turn| turn.played.to_move().placement.cell);
        assert!(placements.eq(played.map(|mv| mv.placement.cell)));
        let further = found.turns.iter().flat_map(|turn| &turn.decisions);
        reviewed.extend(further.flat_map(|it| it.played.answer.actions()).map(Action::phase));
        assert!(game.rules().players().all(|player| found.accuracy(player).unwrap() < 1.0));
    }
    for phase in [Phase::Bridge, Phase::Bid, Phase::Capture] {
        assert!(reviewed.contains(&phase), "{phase}");
    }
}

#[test]
fn luck_counts_the_tokens_too() {
    let rules = short(&[Expansion::Sheep], 2, 12, 0);
    let with_token = |sheep| {
        let mut game = Game::with_draws(rules.clone(), [rules.deck().next().unwrap().0]).unwrap();
        let mut moves = game.legal_moves().into_iter();
        game.play_move(moves.find(|mv| mv.to_string().contains("shepherd")).unwrap()).unwrap();
        game.play(Action::Sheep(sheep)).unwrap();
        net_luck(&game)[0]
    };
    assert!(with_token(4) > with_token(1) + 1.0);
}

#[test]
fn an_abbey_keeps_a_hole_alive() {
    let mut holes = 0;
    wild_game(with(&[Expansion::Abbey], 2).build().unwrap(), 3, |state| {
        if state.phase() == Phase::Abbey && holes < 2 {
            holes += 1;
            assert!(gaps(state).iter().any(|gap| gap.tiles.contains_key(&TileKind::ABBEY)));
            assert!(prospects(state, 1, 0).iter().all(|prospect| prospect.chance <= 1.0));
        }
    });
    assert!(holes > 0);
}
