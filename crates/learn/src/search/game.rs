//! The search of one game's position: simulations down to a leaf, and back with its value.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use carcassonne::{Action, Player, Rng, State};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand_distr::{Distribution, Gamma};
use serde::{Deserialize, Serialize};

use super::options::SearchOptions;
use super::tree::{Edge, Hop, Node, Tree};
use crate::encoding::Row;
use crate::many::Snapshot;
use crate::{Encoding, LearnError};

/// What a [`Search`](crate::Search) has found in one position.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Searched {
    /// The action to play, picked by its visits and the temperature.
    pub action: Action,
    /// The mean of all values, for the player to act.
    pub value: f64,
    /// Every legal action, in the order of their numbers.
    pub actions: Vec<Tried>,
}

/// One legal action of a searched position.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Tried {
    /// The action.
    pub action: Action,
    /// Its number.
    pub index: usize,
    /// How many simulations began with it, those of a tree that was used again included.
    pub visits: usize,
    /// Its share of the visits, or its prior while there are none: the policy target.
    pub weight: f64,
    /// The mean value of those simulations for the player to act.
    pub value: Option<f64>,
}

/// A simulation that waits for the evaluation of its last position.
pub(super) struct Leaf {
    /// Which of the search's games.
    pub game: usize,
    pub path: Vec<Hop>,
    pub node: Node,
    pub edges: Vec<Edge>,
}

impl Leaf {
    pub fn empty() -> Self {
        Self {
            game: 0,
            path: Vec::new(),
            node: Node::new(0, 0, Player::default()),
            edges: Vec::new(),
        }
    }
}

/// What the simulations of all games share.
pub(super) struct Workspace {
    pub encoding: Encoding,
    pub options: SearchOptions,
    pub state: State,
    pub legal: Vec<Action>,
}

pub(super) struct GameSearch {
    pub tree: Tree,
    /// Simulations that are still to start.
    pub left: usize,
    root: State,
    snapshot: Snapshot,
    rng: Rng,
}

impl GameSearch {
    pub fn new(root: State, rng: Rng, shared: &Workspace) -> Result<Self, LearnError> {
        let snapshot = Snapshot::of(&shared.encoding, &root)?;
        let left = match shared.encoding.legal_actions(&root)?.len() {
            0 => return Err(LearnError::NoDecision { phase: root.phase() }),
            1 => 0,
            _ => shared.options.simulations,
        };
        Ok(Self { tree: Tree::default(), left, root, snapshot, rng })
    }

    /// Takes over what an earlier tree knows of the root.
    pub fn inherit(&mut self, earlier: &Tree, options: &SearchOptions, limit: usize) {
        self.tree = Some(earlier.subtree(self.root.key()))
            .filter(|tree| tree.bytes() <= limit)
            .unwrap_or_default();
        self.add_noise(options);
    }

    pub fn is_done(&self) -> bool {
        self.left == 0 && self.tree.root().is_some()
    }

    /// Runs a simulation, or looks at the root if that has not been evaluated. Returns whether it
    /// has written a leaf and its row. If not, the game ended and the simulation is complete.
    pub fn simulate(
        &mut self,
        shared: &mut Workspace,
        leaf: &mut Leaf,
        row: Row<'_>,
    ) -> Result<bool, LearnError> {
        let Workspace { encoding, options, state, legal } = shared;
        state.clone_from(&self.root);
        leaf.path.clear();
        let (mut at, mut outcome) = (self.tree.root().map(|_| 0), 0);
        match at {
            Some(_) => self.left -= 1,
            None => state.legal_actions_into(legal),
        }
        while let Some(node) = at {
            let (hop, action) = self.tree.select(node, options.exploration as f32);
            leaf.path.push(hop);
            state.play(action)?;
            outcome = self.play_to_a_choice(state, legal)?;
            at = self.tree.child(hop, outcome);
        }
        if !state.is_over() && encoding.check_fit(state).is_err() {
            // The evaluator cannot see this board, so it is scored as it stands.
            state.end_early()?;
        }
        let Some(mover) = state.to_act() else {
            let values: Vec<f32> =
                options.reward.standings(state).iter().map(|&v| v as f32).collect();
            self.tree.back_up(&leaf.path, &values);
            return Ok(false);
        };
        leaf.node = Node::new(if options.reuse { state.key() } else { 0 }, outcome, mover);
        leaf.edges.clear();
        let note = |index, action| leaf.edges.push(Edge::new(index, action));
        self.snapshot.show_later(encoding, state, mover, legal, row, note)?;
        // Of actions that score alike the first is taken, which must not always lie to the north.
        self.rng.shuffle(&mut leaf.edges);
        Ok(true)
    }

    /// Plays chance and forced decisions, leaves the next choice in `legal`, and gives a hash of
    /// what chance did.
    #[inline]
    fn play_to_a_choice(
        &mut self,
        state: &mut State,
        legal: &mut Vec<Action>,
    ) -> Result<u64, LearnError> {
        let mut outcome = 0;
        loop {
            if let Some(action) = state.random_chance(&mut self.rng) {
                outcome =
                    BuildHasherDefault::<DefaultHasher>::default().hash_one((outcome, action));
                state.play(action)?;
                continue;
            }
            state.legal_actions_into(legal);
            match legal[..] {
                [only] => state.play(only)?,
                _ => return Ok(outcome),
            }
        }
    }

    /// Ends the simulation of a leaf whose edges have their priors, with a value for each player.
    pub fn finish(&mut self, leaf: &Leaf, values: &[f32], options: &SearchOptions, limit: usize) {
        let mut node = leaf.node;
        node.mean = values[node.mover.index()];
        self.tree.insert(leaf.path.last().copied(), node, &leaf.edges, limit);
        self.tree.back_up(&leaf.path, values);
        if leaf.path.is_empty() {
            self.add_noise(options);
        }
    }

    fn add_noise(&mut self, options: &SearchOptions) {
        let Some((_, edges)) = self.tree.root().filter(|_| options.noise > 0.0) else { return };
        let gamma = Gamma::new(options.noise_alpha, 1.0).expect("the options were checked");
        let rng = Xoshiro256PlusPlus::seed_from_u64(self.rng.next_u64());
        // With a small concentration, every draw can round to 0.
        let draws = gamma.sample_iter(rng).take(edges.len()).map(|draw| draw + f64::MIN_POSITIVE);
        let draws: Vec<f64> = draws.collect();
        let total: f64 = draws.iter().sum();
        let noise: Vec<f32> = draws.iter().map(|draw| (draw / total) as f32).collect();
        self.tree.add_noise(options.noise as f32, &noise);
    }

    /// What is known so far. `None` until the root has been evaluated.
    pub fn result(&self, temperature: f64) -> Option<Searched> {
        let (root, edges) = self.tree.root()?;
        let total: f64 = edges.iter().map(|edge| f64::from(edge.visits)).sum();
        let weight = |edge: &Edge| {
            if total > 0.0 { f64::from(edge.visits) / total } else { edge.prior.into() }
        };
        let best = (edges.iter())
            .max_by(|a, b| weight(a).total_cmp(&weight(b)).then(a.mean.total_cmp(&b.mean)))?;
        let drawn = (temperature > 0.0).then(|| {
            let heated = |edge: &Edge| (weight(edge) / weight(best)).powf(temperature.recip());
            let mut left = self.rng.clone().unit() * edges.iter().map(heated).sum::<f64>();
            edges.iter().find(|edge| {
                left -= heated(edge);
                left < 0.0
            })
        });
        let tried = |edge: &Edge| Tried {
            action: edge.action,
            index: edge.index as usize,
            visits: edge.visits as usize,
            weight: weight(edge),
            value: (edge.visits > 0).then_some(edge.mean.into()),
        };
        let mut actions: Vec<Tried> = edges.iter().map(tried).collect();
        actions.sort_unstable_by_key(|tried| tried.index);
        Some(Searched {
            action: drawn.flatten().unwrap_or(best).action,
            value: root.mean.into(),
            actions,
        })
    }
}
