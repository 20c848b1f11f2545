//! What can still happen to the open cells and the claimed features.

use std::collections::BTreeMap;

use carcassonne::{
    Action, Cell, Feature, FeatureKind, Location, PlayerSet, Rng, State, Tile, TileKind,
};
use serde::{Deserialize, Serialize};

use crate::Budget;
use crate::budget::Meter;
use crate::expert::Evaluator;
use crate::play::{abbeys_left, play_legal, tiles_to_come, waiting};

/// An open cell with the tiles that could fill it.
///
/// ```
/// use carcassonne::{Cell, Rules, State};
/// let gaps = carcassonne_bots::analysis::gaps(&State::new(Rules::official(2)?));
/// assert_eq!((gaps[0].cell, gaps[0].count), (Cell::new(0, -1), 43));
/// assert!(!gaps[0].is_dead());
/// # Ok::<(), carcassonne::RulesError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Gap {
    /// The cell.
    pub cell: Cell,
    /// The tiles not yet placed whose sides match there, with the copies of each. The tile in
    /// hand is among them, and so are a bazaar's, and for an enclosed cell the abbeys.
    pub tiles: BTreeMap<TileKind, usize>,
    /// How many tiles that is.
    pub count: usize,
}

impl Gap {
    /// Whether the cell can never be filled, unless with a bridge, or by an abbey once it is
    /// enclosed.
    pub fn is_dead(&self) -> bool {
        self.count == 0
    }
}

/// Each open cell, by `y` and then `x`, with the tiles that could fill it.
pub fn gaps(state: &State) -> Vec<Gap> {
    state.open_cells().into_iter().map(|cell| gap(state, cell)).collect()
}

fn gap(state: &State, cell: Cell) -> Gap {
    let (neighbours, mut tiles) = (state.neighbours(cell), BTreeMap::new());
    let seen = waiting(state).into_iter().chain(state.hand()).map(|kind| (kind, 1));
    let abbeys = Some((TileKind::ABBEY, abbeys_left(state))).filter(|&(_, copies)| copies > 0);
    // Only the buried can be among the unseen once the deck is used up.
    let unseen = state.remaining().filter(|_| state.tiles_left() > 0);
    for (kind, copies) in unseen.chain(seen).chain(abbeys) {
        let matches = |tile: &Tile| tile.rotations().iter().any(|&r| tile.matches(r, neighbours));
        let fits = if kind == TileKind::ABBEY {
            neighbours.iter().all(Option::is_some)
        } else {
            state.rules().tile(kind).is_some_and(matches)
        };
        if fits {
            *tiles.entry(kind).or_default() += copies;
        }
    }
    Gap { cell, count: tiles.values().sum(), tiles }
}

/// A claimed road, city, monastery or garden, and how likely it is to be completed.
///
/// ```
/// use carcassonne::{Game, Rules, TileKind};
/// let mut game = Game::with_draws(Rules::official(2)?, [TileKind::N])?;
/// game.play_turn("0,-1 180 city:S".parse()?)?;
/// let city = &carcassonne_bots::analysis::prospects(&game, 8, 0)[0];
/// assert!(city.chance > 0.3 && !city.impossible);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Prospect {
    /// Where its first figure stands.
    pub location: Location,
    /// What it is.
    pub kind: FeatureKind,
    /// Who has the majority.
    pub owners: PlayerSet,
    /// Its points as it stands.
    pub worth: u32,
    /// Its points if it were completed at its present size.
    pub worth_if_completed: u32,
    /// The share of the simulated games in which it was completed. With no such game, it is the
    /// evaluation's own estimate.
    pub chance: f64,
    /// Whether it certainly cannot be completed: a cell that it needs is dead, or it needs more
    /// tiles than are left.
    pub impossible: bool,
    /// How many games were simulated.
    #[serde(default)]
    pub games: usize,
}

/// Each claimed feature but the fields, oldest first. The chances come from playing the game to
/// its end `games` times (at least once) with the `expert`'s evaluation, which takes up to 20
/// milliseconds a game; 100 games give a standard error of at most 0.05.
pub fn prospects(state: &State, games: usize, seed: u64) -> Vec<Prospect> {
    prospects_within(state, games, Budget::Playouts(u64::MAX), seed)
}

/// Like [`prospects`], with only as many of the games as the budget finishes. A turn is a playout.
///
/// ```
/// use carcassonne::{Game, Rules, TileKind};
/// use carcassonne_bots::{Budget, analysis};
/// let mut game = Game::with_draws(Rules::official(2)?, [TileKind::N])?;
/// game.play_turn("0,-1 180 city:S".parse()?)?;
/// let city = analysis::prospects_within(&game, 100, Budget::Playouts(200), 0)[0];
/// assert!(city.games > 0 && city.games < 100);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn prospects_within(state: &State, games: usize, budget: Budget, seed: u64) -> Vec<Prospect> {
    let meter = Meter::start(budget, Meter::EXPERT_PACE);
    let held = |feature: &Feature| {
        feature.is_claimed() && feature.kind() != FeatureKind::Field && !feature.is_castle()
    };
    let features: Vec<Feature> = state.features().filter(held).collect();
    let possible: Vec<Feature> =
        features.iter().copied().filter(|f| !is_impossible(state, f)).collect();
    let mut evaluator = Evaluator::shipped(state);
    let (mut turns, mut finished, mut completed) = (0, 0, vec![0u64; features.len()]);
    'games: while finished < games.max(1) && !possible.is_empty() {
        let (mut future, mut rng) = (state.clone(), Rng::stream(seed, finished as u64));
        loop {
            if meter.used(turns) >= 1.0 {
                break 'games;
            }
            turns += 1;
            evaluator.finish_turn(&mut future, &mut rng);
            if future.is_over() || possible.iter().all(|feature| is_complete_in(&future, feature)) {
                break;
            }
            let Some(tile) = future.random_draw(&mut rng) else { break };
            play_legal(&mut future, Action::Draw(tile));
        }
        for (count, feature) in completed.iter_mut().zip(&features) {
            *count += u64::from(is_complete_in(&future, feature));
        }
        finished += 1;
    }
    let prospect = |(feature, completed): (&Feature, u64)| {
        let impossible = !possible.contains(feature);
        Prospect {
            location: feature.pieces().first().map_or(feature.location(), |piece| piece.location),
            kind: feature.kind(),
            owners: feature.owners(),
            worth: feature.worth(),
            worth_if_completed: feature.worth_if_completed(),
            chance: match finished {
                _ if impossible => 0.0,
                0 => evaluator.chance_to_close(state, feature).into(),
                _ => completed as f64 / finished as f64,
            },
            impossible,
            games: finished,
        }
    };
    features.iter().zip(completed).map(prospect).collect()
}

fn is_complete_in(future: &State, feature: &Feature) -> bool {
    future.feature_by_id(feature.id()).is_some_and(|feature| feature.is_complete())
}

fn is_impossible(state: &State, feature: &Feature) -> bool {
    let in_hand = usize::from(state.hand().is_some());
    let to_come = if state.is_over() { 0 } else { tiles_to_come(state) + in_hand };
    let needed = feature.gaps();
    // A bridge can make a tile fit a dead cell, and an abbey fits once it is enclosed.
    let may_be_mended = abbeys_left(state) > 0
        || state.playing().iter().any(|player| state.holdings(player).bridges > 0);
    let is_dead = |&cell: &Cell| !may_be_mended && gap(state, cell).is_dead();
    needed.len() > to_come || needed.iter().any(is_dead)
}
