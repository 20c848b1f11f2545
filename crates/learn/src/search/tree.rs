//! What a search knows of one game.
//!
//! A node is a position in which a player has a choice. What lies between two nodes, chance and
//! forced decisions, is played anew in each simulation: an edge leads to one node for each outcome
//! of chance that has come up, so its mean value weighs them by their odds.

use carcassonne::{Action, Player};

const NONE: u32 = u32::MAX;

#[derive(Clone, Copy)]
pub(super) struct Edge {
    pub action: Action,
    /// The action's number.
    pub index: u32,
    pub prior: f32,
    pub visits: u32,
    /// Simulations that have taken it and wait for their value.
    pub waiting: u32,
    /// The mean value for the player who takes it.
    pub mean: f32,
    /// The first of the nodes that it has led to.
    child: u32,
}

impl Edge {
    pub fn new(index: usize, action: Action) -> Self {
        Self {
            action,
            index: index as u32,
            prior: 0.0,
            visits: 0,
            waiting: 0,
            mean: 0.0,
            child: NONE,
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Node {
    /// The position's `State::key`, by which a later search finds it.
    pub key: u64,
    /// Tells it from the other nodes of its edge: a hash of what chance did on the way.
    pub outcome: u64,
    pub mover: Player,
    /// Its own evaluation and each simulation through it.
    pub visits: u32,
    /// The mean of those values for the mover.
    pub mean: f32,
    waiting: u32,
    sibling: u32,
    first_edge: u32,
    edge_count: u32,
}

impl Node {
    pub fn new(key: u64, outcome: u64, mover: Player) -> Self {
        Self {
            key,
            outcome,
            mover,
            visits: 1,
            mean: 0.0,
            waiting: 0,
            sibling: NONE,
            first_edge: 0,
            edge_count: 0,
        }
    }

    fn edges(&self) -> std::ops::Range<usize> {
        self.first_edge as usize..(self.first_edge + self.edge_count) as usize
    }
}

/// A node, and the edge by which a simulation left it.
#[derive(Clone, Copy)]
pub(super) struct Hop {
    node: u32,
    edge: u32,
}

/// Node 0 is the root, once it has been evaluated.
#[derive(Default)]
pub(super) struct Tree {
    nodes: Vec<Node>,
    edges: Vec<Edge>,
    /// Takes the place of the root's priors, which stay as they are for the next search.
    noisy_priors: Vec<f32>,
}

impl Tree {
    pub fn root(&self) -> Option<(&Node, &[Edge])> {
        self.nodes.first().map(|root| (root, &self.edges[root.edges()]))
    }

    pub fn bytes(&self) -> usize {
        self.nodes.capacity() * size_of::<Node>() + self.edges.capacity() * size_of::<Edge>()
    }

    /// Mixes a share of noise, one number for each edge and 1 in all, into the root's priors.
    pub fn add_noise(&mut self, share: f32, noise: &[f32]) {
        let edges = self.root().map_or(&[][..], |(_, edges)| edges);
        let mixed = edges.iter().zip(noise).map(|(edge, n)| (1.0 - share) * edge.prior + share * n);
        self.noisy_priors = mixed.collect();
    }

    /// Takes the edge of a node with the highest PUCT score. One that has not been tried is
    /// taken to be as good as the node.
    #[inline]
    pub fn select(&mut self, at: u32, exploration: f32) -> (Hop, Action) {
        let node = &mut self.nodes[at as usize];
        let scale = exploration * ((node.visits + node.waiting) as f32).sqrt();
        let noisy = if at == 0 { &self.noisy_priors[..] } else { &[] };
        let (mut best, mut best_score) = (0, f32::NEG_INFINITY);
        for (place, edge) in self.edges[node.edges()].iter().enumerate() {
            let prior = noisy.get(place).copied().unwrap_or(edge.prior);
            let mean = if edge.visits == 0 { node.mean } else { edge.mean };
            let score = mean + scale * prior / (1 + edge.visits + edge.waiting) as f32;
            if score > best_score {
                (best, best_score) = (place as u32, score);
            }
        }
        let hop = Hop { node: at, edge: node.first_edge + best };
        let edge = &mut self.edges[hop.edge as usize];
        node.waiting += 1;
        edge.waiting += 1;
        (hop, edge.action)
    }

    /// The node that a hop has led to before with this outcome of chance.
    #[inline]
    pub fn child(&self, hop: Hop, outcome: u64) -> Option<u32> {
        self.children(hop.edge as usize).find(|&at| self.nodes[at as usize].outcome == outcome)
    }

    fn children(&self, edge: usize) -> impl Iterator<Item = u32> {
        let linked = |at: u32| (at != NONE).then_some(at);
        let first = linked(self.edges[edge].child);
        std::iter::successors(first, move |&at| linked(self.nodes[at as usize].sibling))
    }

    /// Ends a simulation with a value for each player.
    #[inline]
    pub fn back_up(&mut self, path: &[Hop], values: &[f32]) {
        for hop in path {
            let (node, edge) =
                (&mut self.nodes[hop.node as usize], &mut self.edges[hop.edge as usize]);
            let value = values[node.mover.index()];
            (node.waiting, node.visits) = (node.waiting - 1, node.visits.saturating_add(1));
            (edge.waiting, edge.visits) = (edge.waiting - 1, edge.visits.saturating_add(1));
            node.mean += (value - node.mean) / node.visits as f32;
            edge.mean += (value - edge.mean) / edge.visits as f32;
        }
    }

    /// Keeps a leaf, unless it is there already or the tree would outgrow so many bytes. With no
    /// hop it is the root, which is always kept.
    pub fn insert(&mut self, from: Option<Hop>, node: Node, edges: &[Edge], limit: usize) {
        if let Some(hop) = from {
            let known = self.child(hop, node.outcome).is_some();
            if known || !self.make_room(edges.len(), limit) {
                return;
            }
        }
        self.link(from.map(|hop| hop.edge as usize), node, edges);
    }

    /// Grows the lists as they would by themselves, but never past the limit.
    fn make_room(&mut self, edges: usize, limit: usize) -> bool {
        fn grow<T>(list: &mut Vec<T>, needed: usize, spare_bytes: usize) -> bool {
            // Half of what is spare at most, so that the other list can still grow.
            let more = list.len().min(spare_bytes / size_of::<T>() / 2).max(needed);
            list.capacity() - list.len() >= needed
                || (more * size_of::<T>() <= spare_bytes && list.try_reserve_exact(more).is_ok())
        }
        let spare = limit.saturating_sub(self.bytes());
        grow(&mut self.nodes, 1, spare) && {
            let spare = limit.saturating_sub(self.bytes());
            grow(&mut self.edges, edges, spare)
        }
    }

    fn link(&mut self, parent_edge: Option<usize>, mut node: Node, edges: &[Edge]) -> usize {
        let (at, first) = (self.nodes.len() as u32, self.edges.len());
        (node.first_edge, node.edge_count, node.waiting) = (first as u32, edges.len() as u32, 0);
        node.sibling =
            parent_edge.map_or(NONE, |edge| std::mem::replace(&mut self.edges[edge].child, at));
        self.nodes.push(node);
        self.edges.extend(edges.iter().map(|&edge| Edge { child: NONE, waiting: 0, ..edge }));
        first
    }

    /// The part of the tree that starts at the position of a key, with no simulation under way.
    /// Empty if the position is not in the tree.
    pub fn subtree(&self, key: u64) -> Self {
        let mut part = Self::default();
        let found = self.nodes.iter().filter(|node| node.key == key).max_by_key(|node| node.visits);
        let mut waiting = Vec::from_iter(found.map(|node| (node, None)));
        while let Some((node, parent_edge)) = waiting.pop() {
            let first = part.link(parent_edge, *node, &self.edges[node.edges()]);
            for (old, new) in node.edges().zip(first..) {
                waiting.extend(self.children(old).map(|at| (&self.nodes[at as usize], Some(new))));
            }
        }
        part.nodes.shrink_to_fit();
        part.edges.shrink_to_fit();
        part
    }
}
