//! Games that are interrupted at each kind of decision: begun anew there, left, undone or ended.
//! The search of `actions` comes to the rarer decisions only now and then.

use arbitrary::Unstructured;
use carcassonne::{Action, Deal, Game, Phase, Rng, Rules, TileKind};

use crate::actions::{check_stored, rules};

/// Of one game. It keeps the largest decks from taking all the time.
const MOST_DECISIONS: usize = 300;

fn random_rules(rng: &mut Rng) -> Rules {
    loop {
        let bytes: [u8; 100] = std::array::from_fn(|_| rng.next_u64() as u8);
        // The default stands in for options that were refused.
        match rules(&mut Unstructured::new(&bytes)) {
            Ok(rules) if rules != Rules::default() => return rules,
            _ => {}
        }
    }
}

/// So that the game comes to its last decisions, and to tiles that hardly fit.
fn with_few_tiles(rules: &Rules, rng: &mut Rng) -> Option<Rules> {
    let mut deck: Vec<_> = rules.deck().map(|(tile, copies)| (tile, copies.min(2))).collect();
    rng.shuffle(&mut deck);
    deck.truncate(4 + rng.below(20));
    rules.options().clone().deck(deck).build().ok()
}

fn random_deal(rng: &mut Rng) -> Deal {
    Deal::new(Some(rng.next_u64()).filter(|_| rng.below(2) == 0), [])
}

fn play_any(game: &mut Game, rng: &mut Rng) -> bool {
    rng.choose(&game.legal_actions()).is_some_and(|&action| game.play(action).is_ok())
}

/// A random game, stopped at one random decision of each kind.
fn one_of_each_kind(rng: &mut Rng) -> Vec<Game> {
    let mut rules = random_rules(rng);
    if rng.below(2) == 0 {
        rules = with_few_tiles(&rules, rng).unwrap_or(rules);
    }
    let mut game = Game::with_deal(rules, random_deal(rng)).unwrap();
    let mut games = vec![game.clone()];
    while games.len() < MOST_DECISIONS && play_any(&mut game, rng) {
        games.push(game.clone());
    }
    rng.shuffle(&mut games);
    games.sort_by_cached_key(kind_of_decision);
    games.dedup_by_key(|game| kind_of_decision(game));
    games
}

fn kind_of_decision(game: &Game) -> (Phase, [bool; 5]) {
    let may_discard =
        game.phase() == Phase::Place && game.legal_actions().contains(&Action::Discard);
    let (has_abbey, is_due) = (game.hand() == Some(TileKind::ABBEY), game.due_tile().is_some());
    (game.phase(), [game.is_second_turn(), game.is_closing(), may_discard, has_abbey, is_due])
}

fn disturb(game: &mut Game, rng: &mut Rng) {
    let players: Vec<_> = game.playing().iter().collect();
    let anyone = *rng.choose(&players).unwrap();
    match rng.below(20) {
        0..=2 => drop(game.leave(anyone)),
        3..=4 => drop(game.leave(game.to_act().unwrap_or(anyone))),
        5 => drop(game.end_early()),
        6 => drop(game.concede(anyone)),
        7..=8 => drop(game.undo()),
        9 => drop(game.redo()),
        10 => game.reshuffle(rng.next_u64()),
        11 => *game = game.without_hidden_tiles(),
        _ => drop(play_any(game, rng)),
    }
}

fn interrupt(seed: u64) {
    let mut rng = Rng::new(seed);
    for game in one_of_each_kind(&mut rng) {
        for round in 0..4 {
            let mut game = match round {
                0 => game.clone(),
                _ => Game::from_state(game.to_string().parse().unwrap(), random_deal(&mut rng))
                    .unwrap(),
            };
            for _ in 0..=rng.below(7) {
                disturb(&mut game, &mut rng);
                assert_eq!(game.self_check(), Ok(()), "{}", game.state());
            }
            check_stored(&game);
        }
    }
}

#[test]
fn some_games_read_back() {
    (0..20).for_each(interrupt);
}

#[test]
fn a_game_that_ended_with_a_sheep_due_is_not_dealt_one_by_a_reshuffle() {
    interrupt(1698);
}

#[test]
#[ignore = "takes long"]
fn many_games_read_back() {
    carcassonne_testkit::soak(20_000, interrupt);
}
