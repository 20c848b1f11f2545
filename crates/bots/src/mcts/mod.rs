//! UCT with chance nodes: the baseline of the literature.
//!
//! By default a playout is random, and its reward is the player's share of all points.

mod bias;
mod settings;
mod tree;

use std::collections::BTreeMap;
use std::sync::Arc;

use carcassonne::{Rng, State};

pub use settings::{Policy, Reward, Settings, Weight};

use crate::RankedAnswer;
use crate::budget::Meter;
use crate::search::Searcher;
use crate::threads::on_threads;
use bias::Bias;
use tree::{Tree, Tried};

/// About how many random games fit in a millisecond.
pub const PACE: u64 = 100;
/// The tree stops growing at this many nodes, about 160 MB over all threads.
const MAX_NODES: usize = 4_000_000;
/// Random games between two looks at the clock.
const CLOCK_INTERVAL: u64 = 8;

/// Each thread grows a tree of its own, and their visits are added up.
pub struct Mcts {
    root: State,
    trees: Vec<Tree>,
    slow_playouts: bool,
}

impl Mcts {
    pub fn new(
        state: &State,
        settings: Settings,
        threads: usize,
        meter: &Meter,
        rng: &mut Rng,
    ) -> Self {
        let seed = rng.next_u64();
        let (constant, bias) = settings.weights(state.rules());
        let bias = Arc::new(Bias::new(state, bias, &meter.first_look(state.rules())));
        let trees = (0..threads as u64).map(|thread| {
            Tree::new(
                state,
                settings,
                constant,
                bias.clone(),
                MAX_NODES / threads,
                Rng::stream(seed, thread),
            )
        });
        let mut trees: Vec<Tree> = trees.collect();
        // One game gives the search its first answer.
        trees[0].simulate(state, |_| false);
        Self { root: state.clone(), trees, slow_playouts: settings.policy != Policy::Random }
    }
}

impl Searcher<Vec<RankedAnswer>> for Mcts {
    fn advance(&mut self, meter: &Meter, _: &mut Rng, until: u64) -> bool {
        let (root, threads) = (&self.root, self.trees.len() as u64);
        let sparing = meter.reads_clock() && !self.slow_playouts;
        let has_budget = |playouts: u64| {
            let skips_look = sparing && !playouts.is_multiple_of(CLOCK_INTERVAL);
            playouts == 0 || skips_look || meter.used(playouts * threads) < 1.0
        };
        let have_budget = on_threads(&mut self.trees, |tree| {
            while has_budget(tree.playouts) {
                if tree.playouts * threads >= until {
                    return true;
                }
                tree.simulate(root, has_budget);
            }
            false
        });
        // Time runs out for all the trees at once, and playouts for each by itself.
        if meter.reads_clock() {
            !have_budget.contains(&false)
        } else {
            have_budget.contains(&true)
        }
    }

    fn playouts(&self) -> u64 {
        self.trees.iter().map(|tree| tree.playouts).sum()
    }

    /// The most visited action first, and after a placement the most visited choice.
    fn result(&self) -> Vec<RankedAnswer> {
        let (mut answers, mut first_actions) = (BTreeMap::new(), BTreeMap::new());
        for Tried { answer, visits, reward } in self.trees.iter().flat_map(Tree::tried) {
            let (all_visits, all_reward) = answers.entry(answer).or_insert((0.0, 0.0));
            *all_visits += f64::from(visits);
            *all_reward += reward;
            *first_actions.entry(answer.first()).or_insert(0) += u64::from(visits);
        }
        let all = first_actions.values().sum::<u64>() as f64;
        let ranked = |(answer, (visits, reward)): (_, (f64, f64))| RankedAnswer {
            answer,
            value: reward / visits,
            weight: visits / all,
        };
        let mut ranking: Vec<RankedAnswer> = answers.into_iter().map(ranked).collect();
        ranking.sort_by(|a, b| {
            let by_first = first_actions[&b.answer.first()].cmp(&first_actions[&a.answer.first()]);
            by_first.then(b.weight.total_cmp(&a.weight)).then(b.value.total_cmp(&a.value))
        });
        ranking
    }
}
