use carcassonne::{
    Event, Expansion, FarmScoring, Figure, Game, Move, Options, Preset, Rng, Tile, TileKind,
};
use carcassonne_bots::Bot;

use crate::{BOTS, lead, official, play_until, position, spec};

#[test]
fn reordering_the_hidden_tiles_changes_no_choice() {
    for left in [60, 30, 2] {
        let game = position(1, left);
        let mut shuffled = game.clone();
        (0..).find(|&seed| {
            shuffled.reshuffle(seed);
            shuffled.upcoming() != game.upcoming()
        });
        for name in BOTS {
            let rank = |game: &Game| spec(name).rank(game, &mut Rng::new(3));
            assert_eq!(rank(&game), rank(&shuffled), "{name}");
        }
    }
}

#[test]
fn a_ranking_holds_legal_moves_whose_weights_add_up_to_one() {
    let game = position(2, 40);
    for name in BOTS {
        let ranking = spec(name).rank(&game, &mut Rng::new(1));
        assert!(
            ranking.iter().all(|ranked| game.legal_moves().contains(&ranked.to_move())),
            "{name}"
        );
        let total: f64 = ranking.iter().map(|ranked| ranked.weight).sum();
        assert!((total - 1.0).abs() < 1e-9, "{name}: {total}");
    }
}

#[test]
fn the_smallest_time_budget_still_gives_a_move() {
    for name in ["mcts:ms=1", "expert:ms=1"] {
        let mut game = position(3, 5);
        play_until(&mut game, &[name], None, 0);
        assert!(game.is_over());
    }
}

#[test]
fn each_bot_clearly_beats_a_weaker_one() {
    assert!(lead(&official(), ["greedy", "random"], 3) > 6 * 20);
    assert!(lead(&official(), ["mcts:playouts=300", "random"], 2) > 4 * 20);
    assert!(lead(&official(), ["expert:playouts=1", "greedy"], 5) > 10 * 30);
}

fn variants() -> Vec<Options> {
    // The later expansions have tests of their own, on short decks.
    let is_earlier = |expansion: &Expansion| !crate::expansions::LATER.contains(expansion);
    let all: Vec<Expansion> = Expansion::ALL.iter().copied().filter(is_earlier).collect();
    let crowded: Tile =
        "maze x6: road N; road E; road S; road W; monastery; garden; field NNW; field NNE; \
                         field ENE; field ESE; field SSE; field SSW; field WSW; field WNW"
            .parse()
            .unwrap();
    let large = official().deck().map(|(kind, copies)| (kind, 3 * copies)).collect::<Vec<_>>();
    vec![
        Options::new(Preset::Basic, 3).farm_scoring(FarmScoring::FirstEdition).tiny_city(true),
        Options::new(Preset::Basic, 5).farmers(false),
        Options::new(Preset::Official, 6).expansions(all.clone()),
        Options::new(Preset::Basic, 2).expansions(all).farm_scoring(FarmScoring::EachFarmer),
        Options::new(Preset::Official, 2).expansions([Expansion::Abbot]).tiles([crowded]),
        Options::new(Preset::Official, 2).deck(large).followers(20),
    ]
}

#[test]
fn the_expert_beats_greedy_under_any_rules() {
    for options in variants() {
        let mut bots = vec!["greedy"; options.players];
        bots[0] = "expert:playouts=1";
        let mut lead = 0;
        for seed in 0..if options.players > 2 { 10 } else { 2 } {
            let mut game = Game::new(options.clone().build().unwrap(), seed);
            play_until(&mut game, &bots, None, seed);
            let others: u32 = game.scores()[1..].iter().sum();
            lead += i64::from(game.scores()[0]) * (options.players as i64 - 1) - i64::from(others);
        }
        assert!(lead > 0, "{options:?}");
    }
}

#[test]
fn searching_bots_finish_games_with_discards_and_with_one_or_many_players() {
    let deck =
        [(TileKind::C, 2), (TileKind::U, 4), (TileKind::V, 3), (TileKind::R, 2), (TileKind::B, 1)];
    for players in [1, 2, 4] {
        for (seed, name) in (0..).zip(BOTS) {
            let options = Options::new(Preset::Basic, players)
                .deck(deck)
                .enable([carcassonne::Part::Builder]);
            let mut game = Game::new(options.build().unwrap(), seed);
            play_until(&mut game, &[name], None, seed);
            assert!(game.is_over());
        }
    }
}

#[test]
fn the_expert_uses_every_figure_and_recalls_the_abbot() {
    let rules =
        Options::new(Preset::Official, 2).expansions(Expansion::ALL.to_vec()).build().unwrap();
    let mut events = Vec::new();
    for seed in 0..2 {
        let mut game = Game::new(rules.clone(), seed);
        play_until(&mut game, &["expert:playouts=1"], None, seed);
        events.extend_from_slice(game.events());
    }
    for &figure in Figure::ALL {
        assert!(
            events.iter().any(|e| matches!(e, Event::Claimed(p) if p.figure == figure)),
            "{figure}"
        );
    }
    assert!(events.iter().any(|e| matches!(e, Event::SecondTurn { .. })));
    assert!(
        events.iter().any(
            |e| matches!(e, Event::Scored(s) if s.occasion == carcassonne::Occasion::Recalled)
        )
    );
}

#[test]
fn a_boxed_or_borrowed_bot_serves_wherever_a_bot_does() {
    fn choice(mut bot: impl Bot) -> Move {
        bot.choose(&position(1, 30), &mut Rng::new(3)).unwrap()
    }
    let mut greedy = spec("greedy");
    assert_eq!(choice(greedy.build()), choice(greedy));
    assert_eq!(choice(&mut greedy), choice(greedy));
}
