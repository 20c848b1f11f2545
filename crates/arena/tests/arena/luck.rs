//! The margin with the luck of the draws taken out.

use carcassonne::{Game, Options, Preset, Rng, TileKind};
use carcassonne_arena::{Arena, Results};
use carcassonne_bots::analysis::net_luck;
use carcassonne_bots::{BotSpec, ask};

use crate::{duel, short};

fn orders(tiles: &[TileKind]) -> Vec<Vec<TileKind>> {
    if tiles.is_empty() {
        return vec![Vec::new()];
    }
    let starting_with = |index: usize| {
        let rest = [&tiles[..index], &tiles[index + 1..]].concat();
        orders(&rest).into_iter().map(move |order| [&[tiles[index]], &order[..]].concat())
    };
    (0..tiles.len()).flat_map(starting_with).collect()
}

/// All orders of a deck are equally likely, so this is the exact mean and no sample of it.
#[test]
fn over_every_order_of_a_deck_the_luck_adds_up_to_nothing() {
    // C is all city, and is often discarded.
    let tiles = [TileKind::C, TileKind::E, TileKind::E, TileKind::B, TileKind::V];
    let deck = [(TileKind::C, 1), (TileKind::E, 2), (TileKind::B, 1), (TileKind::V, 1)];
    for players in [2, 3] {
        let rules = Options::new(Preset::Official, players).deck(deck).build().unwrap();
        let (mut sums, mut largest, mut discards) = (vec![0.0; players], 0f64, 0);
        for order in orders(&tiles) {
            let (mut game, mut rng) =
                (Game::with_draws(rules.clone(), order).unwrap(), Rng::new(1));
            while let Some(player) = game.to_act() {
                let mut bot = [BotSpec::GREEDY, BotSpec::RANDOM][player.index() % 2];
                ask(&mut bot, &game, &mut rng).unwrap().play_on_game(&mut game).unwrap();
            }
            discards += game.discards().len();
            for (sum, luck) in sums.iter_mut().zip(net_luck(&game)) {
                (*sum, largest) = (*sum + luck, largest.max(luck.abs()));
            }
        }
        assert!(largest > 1.0 && discards > 0, "{largest}, {discards}");
        assert!(sums.iter().all(|sum| sum.abs() < 0.01), "{sums:?}");
    }
}

#[test]
fn between_equals_the_luck_explains_much_of_each_games_margin() {
    let bots = ["expert:playouts=1".parse::<BotSpec>().unwrap(); 2];
    let results = Arena::new(short(2), bots).unwrap().games(23).luck(true).run().unwrap();
    let (mut margins, mut adjusted) = (Vec::new(), Vec::new());
    for outcome in results.outcomes() {
        let seat = outcome.seats.iter().position(|seat| seat.bot == 0).unwrap();
        let [own, other] = [seat, 1 - seat].map(|seat| outcome.seats[seat]);
        let margin = f64::from(own.score) - f64::from(other.score);
        margins.push(margin);
        adjusted.push(margin - own.luck.unwrap());
    }
    let squares = |values: &[f64]| values.iter().map(|value| value * value).sum::<f64>();
    assert!(squares(&adjusted) < squares(&margins), "{margins:?}\n{adjusted:?}");
    let (report, mean) = (results.report(), adjusted.iter().sum::<f64>() / 23.0);
    assert!((report.standings[0].adjusted_margin.unwrap().value - mean).abs() < 1e-9);
    assert!(report.to_string().contains("without luck"));
}

#[test]
fn games_that_were_saved_without_their_luck_are_measured_too() {
    let folder = tempfile::tempdir().unwrap();
    let arena = |games| duel(games).keep_games(false).save(folder.path().join("match.jsonl"));
    let adjusted = |results: &Results| results.report().standings[0].adjusted_margin;
    assert_eq!(adjusted(&arena(4).run().unwrap()), None);
    let (resumed, whole) = (arena(6).luck(true).run().unwrap(), duel(6).luck(true).run().unwrap());
    assert!(adjusted(&whole).is_some() && resumed.outcomes().all(|it| it.game.is_none()));
    assert_eq!(adjusted(&resumed), adjusted(&whole));
    assert_eq!(adjusted(arena(6).luck(true).tally().unwrap().results()), adjusted(&whole));
}
