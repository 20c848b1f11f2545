//! Plain UCT with chance nodes: the baseline of the literature.
//!
//! Each decision is a level of the tree: the placement, the figure, then the draw, which is
//! sampled by its odds. A playout is random, and its reward is the player's share of all points.

use std::collections::BTreeMap;

use carcassonne::{Action, Move, Phase, Rng, State};

use crate::bot::mover;
use crate::budget::Meter;
use crate::simple::play_legal;
use crate::threads::on_threads;
use crate::{Budget, Ranked};

const EXPLORATION: f32 = 0.5;
/// The tree stops growing at this many nodes, about 160 MB over all threads.
const MAX_NODES: usize = 4_000_000;
/// Playouts between two looks at the clock.
const CLOCK_INTERVAL: u64 = 8;

struct Node {
    action: Action,
    /// Summed for the player who chose the action.
    reward: f64,
    visits: u32,
    first_child: u32,
    children: u32,
}

struct Tree {
    nodes: Vec<Node>,
    limit: usize,
    actions: Vec<Action>,
    /// The nodes of the current descent, each with the seat that chose it.
    path: Vec<(usize, usize)>,
}

impl Node {
    fn new(action: Action) -> Self {
        Self { action, reward: 0.0, visits: 0, first_child: 0, children: 0 }
    }

    fn children(&self) -> std::ops::Range<usize> {
        self.first_child as usize..(self.first_child + self.children) as usize
    }
}

impl Tree {
    fn new(limit: usize) -> Self {
        Self { nodes: vec![Node::new(Action::Pass)], limit, actions: Vec::new(), path: Vec::new() }
    }

    /// Walks down to a new node, plays on at random, and credits the path.
    fn simulate(&mut self, state: &mut State, rng: &mut Rng) {
        self.path.clear();
        let mut node = 0;
        while let Some(child) = self.select(node, state, rng) {
            self.path.push((child, mover(state)));
            play_legal(state, self.nodes[child].action);
            node = child;
            // The descent goes on to the end of a turn, so that each root move has a figure.
            if self.nodes[child].visits == 0 && state.phase() != Phase::Claim {
                break;
            }
        }
        state.playout(rng);
        let scores = state.scores();
        let total: u32 = scores.iter().sum();
        self.nodes[0].visits += 1;
        for &(node, seat) in &self.path {
            self.nodes[node].visits += 1;
            self.nodes[node].reward += match (scores.len(), total) {
                // Alone, a share says nothing: the reward rises with the score instead.
                (1, _) => f64::from(total) / f64::from(total + 50),
                (players, 0) => 1.0 / players as f64,
                _ => f64::from(scores[seat]) / f64::from(total),
            };
        }
    }

    fn select(&mut self, node: usize, state: &State, rng: &mut Rng) -> Option<usize> {
        if self.nodes[node].children == 0 {
            self.expand(node, state, rng)?;
        }
        let range = self.nodes[node].children();
        let (first, children) = (range.start, &self.nodes[range]);
        if state.phase() == Phase::Draw {
            let drawn = Action::Draw(state.random_draw(rng)?);
            return children.iter().position(|child| child.action == drawn).map(|i| first + i);
        }
        let spread = EXPLORATION * (self.nodes[node].visits.max(1) as f32).ln().sqrt();
        let mut best = (0, f32::MIN);
        for (index, child) in children.iter().enumerate() {
            if child.visits == 0 {
                return Some(first + index);
            }
            let visits = child.visits as f32;
            let bound = (child.reward as f32 + spread * visits.sqrt()) / visits;
            if bound > best.1 {
                best = (index, bound);
            }
        }
        Some(first + best.0)
    }

    fn expand(&mut self, node: usize, state: &State, rng: &mut Rng) -> Option<()> {
        if state.is_over() || self.nodes.len() >= self.limit {
            return None;
        }
        state.legal_actions_into(&mut self.actions);
        rng.shuffle(&mut self.actions);
        self.nodes[node].first_child = self.nodes.len() as u32;
        self.nodes[node].children = self.actions.len() as u32;
        self.nodes.extend(self.actions.iter().copied().map(Node::new));
        Some(())
    }

    /// Each first move that was tried, with its visits and summed reward.
    fn root_moves(&self) -> impl Iterator<Item = (Move, u32, f64)> {
        self.nodes[self.nodes[0].children()].iter().flat_map(|placed| {
            self.nodes[placed.children()].iter().filter(|node| node.visits > 0).filter_map(|node| {
                let Action::Place(placement) = placed.action else { return None };
                Some((Move::new(placement, node.action.choice()?), node.visits, node.reward))
            })
        })
    }
}

/// The most visited placement first, and within it the most visited choice. Several threads grow
/// a tree each and add up their visits.
pub(crate) fn rank(state: &State, budget: Budget, threads: usize, rng: &mut Rng) -> Vec<Ranked> {
    let (meter, seed) = (Meter::start(budget), rng.next_u64());
    let trees = on_threads(0..threads as u64, |thread| {
        let (mut tree, mut rng) = (Tree::new(MAX_NODES / threads), Rng::stream(seed, thread));
        let mut scratch = state.clone();
        for done in 1.. {
            scratch.clone_from(state);
            tree.simulate(&mut scratch, &mut rng);
            let look = matches!(budget, Budget::Playouts(_)) || done % CLOCK_INTERVAL == 0;
            if look && meter.used(done * threads as u64) >= 1.0 {
                break;
            }
        }
        tree
    });
    let (mut moves, mut placements) = (BTreeMap::new(), BTreeMap::new());
    for (mv, visits, reward) in trees.iter().flat_map(Tree::root_moves) {
        let totals = moves.entry(mv).or_insert((0.0, 0.0));
        *totals = (totals.0 + f64::from(visits), totals.1 + reward);
        *placements.entry(mv.placement).or_insert(0) += u64::from(visits);
    }
    let all = placements.values().sum::<u64>() as f64;
    let mut ranking: Vec<Ranked> = (moves.into_iter())
        .map(|(mv, (visits, reward))| Ranked { mv, value: reward / visits, weight: visits / all })
        .collect();
    ranking.sort_by(|a, b| {
        let by_placement = placements[&b.mv.placement].cmp(&placements[&a.mv.placement]);
        by_placement.then(b.weight.total_cmp(&a.weight)).then(b.value.total_cmp(&a.value))
    });
    ranking
}
