//! The encodings, batches and self-play, through the public API.

mod actions;
mod batch;
mod compact;
mod dragon;
mod encoder;
mod frozen;
mod given;
mod later;
mod many;
mod planes;
mod rewards;
mod rotations;
mod search;
mod selfplay;
mod stored;

use carcassonne::{
    Action, Expansion, FarmScoring, Game, Options, Player, Preset, Rng, Rotation, Rules, State,
    TileKind,
};
use carcassonne_learn::Encoding;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn official() -> Rules {
    Rules::official(2).unwrap()
}

fn everything(players: usize) -> Rules {
    Options::new(Preset::Official, players).expansions(Expansion::ALL.to_vec()).build().unwrap()
}

/// The first five expansions.
fn with_dragon(players: usize) -> Rules {
    Options::new(Preset::Official, players)
        .expansions(Expansion::ALL[..5].to_vec())
        .build()
        .unwrap()
}

/// How many positions to go on by, so that a long game takes about as long as a short one.
fn stride(rules: &Rules, in_a_base_game: usize) -> usize {
    in_a_base_game * (rules.deck_size() / 71).pow(2) + 1
}

/// Straight roads only, so that the board can grow in a line.
fn straight_roads(tiles: usize) -> Rules {
    Options::new(Preset::Basic, 2).deck([(TileKind::U, tiles)]).build().unwrap()
}

fn cases(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(7), ..ProptestConfig::default() }
}

fn any_rotation() -> impl Strategy<Value = Rotation> {
    prop::sample::select(Rotation::ALL)
}

fn any_rules() -> impl Strategy<Value = Rules> {
    prop_oneof![early_rules(), rules_among(Expansion::ALL)]
}

/// With no expansion after the dragon's.
fn early_rules() -> impl Strategy<Value = Rules> {
    rules_among(&Expansion::ALL[..5])
}

fn rules_among(expansions: &'static [Expansion]) -> impl Strategy<Value = Rules> {
    let expansions = prop::sample::subsequence(expansions, 0..=5);
    let parts = (prop::sample::select(Preset::ALL), 1..=6usize, expansions, 0..12usize);
    let farms = prop::option::weighted(0.8, prop::sample::select(FarmScoring::ALL));
    (parts, farms).prop_filter_map("valid", |((preset, players, expansions, followers), farms)| {
        let options = Options::new(preset, players).expansions(expansions).followers(followers);
        options.farmers(farms.is_some()).farm_scoring(farms.unwrap_or_default()).build().ok()
    })
}

/// Every position of a random game, the draws and the end included.
fn positions(rules: &Rules, seed: u64) -> Vec<State> {
    let (mut states, mut rng) = (vec![State::new(rules.clone())], Rng::new(seed));
    loop {
        let mut state = states.last().unwrap().clone();
        let Some(&action) = rng.choose(&state.legal_actions()) else { return states };
        state.play(action).unwrap();
        states.push(state);
    }
}

/// A game of `straight_roads` in which so many tiles lie in a line to the south.
fn line(rules: Rules, tiles: i32) -> Game {
    let mut game = Game::new(rules, 0);
    for y in 1..=tiles {
        game.play(Action::place((0, y), Rotation::R0)).unwrap();
        game.play(Action::Pass).unwrap();
    }
    game
}

/// An observation that is read by the names of its blocks and labels.
struct View<'a> {
    encoding: &'a Encoding,
    entries: Vec<i16>,
}

impl<'a> View<'a> {
    fn of(encoding: &'a Encoding, state: &State, observer: Player) -> Self {
        Self { encoding, entries: encoding.observe(state, observer).unwrap() }
    }

    fn block(&self, name: &str) -> &[i16] {
        &self.entries[self.encoding.block(name).unwrap().range.clone()]
    }

    fn label(&self, block: &str, label: &str) -> usize {
        self.encoding.block(block).unwrap().labels.iter().position(|l| l == label).unwrap()
    }

    fn rows(&self, name: &str) -> Vec<&[i16]> {
        self.block(name).chunks(self.encoding.block(name).unwrap().labels.len()).collect()
    }

    /// The rows of a table that are not padding.
    fn used(&self, name: &str) -> Vec<&[i16]> {
        self.rows(name).into_iter().filter(|row| row[0] != 0).collect()
    }

    fn plane(&self, label: &str) -> &[i16] {
        let area = self.encoding.size().unwrap().pow(2);
        &self.block("planes")[self.label("planes", label) * area..][..area]
    }
}
