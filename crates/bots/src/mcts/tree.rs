//! One tree of `mcts`. Each decision and each draw is a level of it.

use std::ops::Range;
use std::sync::Arc;

use carcassonne::{Action, Part, Phase, Rng, ScoreKind, State};

use super::bias::Bias;
use super::settings::{Policy, Settings};
use crate::play::{Map, SEATS, decline, hash, mover, play_legal, player_decides, score};
use crate::turn::{is_at_auction, options, play_default};
use crate::{Answer, simple};

const ROOT: usize = 0;

struct Node {
    /// What led here. The root's means nothing.
    action: Action,
    /// Summed for the player who chose the action.
    reward: f64,
    /// What progressive bias adds to its bound at first.
    bias: f32,
    visits: u32,
    first_child: u32,
    children: u32,
}

impl Node {
    fn new(action: Action) -> Self {
        Self { action, reward: 0.0, bias: 0.0, visits: 0, first_child: 0, children: 0 }
    }

    fn children(&self) -> Range<usize> {
        self.first_child as usize..(self.first_child + self.children) as usize
    }
}

/// The playouts in which a node's action was played at all, then or later.
#[derive(Clone, Copy, Default)]
struct AllMovesAsFirst {
    reward: f32,
    playouts: f32,
}

/// One step of a descent.
#[derive(Clone, Copy)]
struct Step {
    parent: usize,
    child: usize,
    seat: usize,
    /// The [`situation`] of a player's decision, under RAVE.
    situation: Option<u64>,
}

/// An answer at the root with its visits and summed reward.
pub struct Tried {
    pub answer: Answer,
    pub visits: u32,
    pub reward: f64,
}

pub struct Tree {
    settings: Settings,
    constant: f32,
    bias: Arc<Bias>,
    nodes: Vec<Node>,
    /// Beside the nodes, under RAVE.
    rave: Vec<AllMovesAsFirst>,
    limit: usize,
    rng: Rng,
    pub playouts: u64,
    actions: Vec<Action>,
    path: Vec<Step>,
    /// The actions of the present playout with their situations, under RAVE.
    played: Map<(u64, Action), ()>,
    leaf: State,
    ended: State,
}

/// What must be alike for an action to count as the same one at another time: the player, and
/// the tile that is being played. Once it lies, that includes where.
fn situation(state: &State) -> u64 {
    let placed = || (state.last_tile().tile(), state.last_tile().placement());
    hash((mover(state), state.hand().ok_or_else(placed)))
}

/// What chance does, picked by its odds.
fn sample_chance(state: &State, rng: &mut Rng) -> Option<Action> {
    let total: usize = state.chances().map(|(_, weight)| weight).sum();
    let (pick, mut passed) = ((total > 0).then(|| rng.below(total))?, 0);
    state.chances().find_map(|(action, weight)| {
        passed += weight;
        (pick < passed).then_some(action)
    })
}

impl Tree {
    pub fn new(
        root: &State,
        settings: Settings,
        constant: f32,
        bias: Arc<Bias>,
        limit: usize,
        rng: Rng,
    ) -> Self {
        Self {
            settings,
            constant,
            bias,
            nodes: vec![Node::new(Action::Pass)],
            rave: Vec::new(),
            limit,
            rng,
            playouts: 0,
            actions: Vec::new(),
            path: Vec::new(),
            played: Map::default(),
            leaf: root.clone(),
            ended: root.clone(),
        }
    }

    fn uses_rave(&self) -> bool {
        self.settings.rave > 0
    }

    /// Walks down to a new node, plays on from there for as many of the rollouts as `may_go_on`
    /// allows and at least once, and credits the path with their mean.
    pub fn simulate(&mut self, root: &State, may_go_on: impl Fn(u64) -> bool) {
        self.descend(root);
        let (mut sums, mut games) = ([0.0; SEATS], 0);
        while games == 0 || (games < self.settings.rollouts && may_go_on(self.playouts)) {
            if self.settings.rollouts == 1 {
                std::mem::swap(&mut self.ended, &mut self.leaf);
            } else {
                self.ended.clone_from(&self.leaf);
            }
            let (scores, players) = (self.final_scores(), root.rules().player_count());
            let mut rewards = [0.0; SEATS];
            for seat in 0..players {
                rewards[seat] = self.settings.reward.of(&self.ended, &scores[..players], seat);
                sums[seat] += rewards[seat];
            }
            if self.uses_rave() {
                self.credit_all_moves(&rewards);
            }
            games += 1;
            self.playouts += 1;
        }
        self.nodes[ROOT].visits += 1;
        for step in &self.path {
            self.nodes[step.child].visits += 1;
            self.nodes[step.child].reward += sums[step.seat] / f64::from(games);
        }
    }

    fn descend(&mut self, root: &State) {
        self.leaf.clone_from(root);
        self.path.clear();
        let mut parent = ROOT;
        while let Some(child) = self.select(parent) {
            let decided = self.uses_rave() && player_decides(&self.leaf);
            let situation = decided.then(|| situation(&self.leaf));
            self.path.push(Step { parent, child, seat: mover(&self.leaf), situation });
            play_legal(&mut self.leaf, self.nodes[child].action);
            decline(&mut self.leaf, Phase::Bridge);
            parent = child;
            // A placement is followed by its choice, so that the two make a move at the root.
            if self.nodes[child].visits == 0 && self.leaf.phase() != Phase::Claim {
                break;
            }
        }
    }

    fn select(&mut self, parent: usize) -> Option<usize> {
        if self.nodes[parent].children == 0 {
            self.expand(parent)?;
        }
        let mut children = self.nodes[parent].children();
        if !player_decides(&self.leaf) {
            let action = sample_chance(&self.leaf, &mut self.rng)?;
            return children.find(|&child| self.nodes[child].action == action);
        }
        let spread = self.constant * (self.nodes[parent].visits.max(1) as f32).ln().sqrt();
        let (mut best, mut highest) = (children.start, f32::MIN);
        for child in children {
            let (visits, reward) =
                (self.nodes[child].visits as f32, self.nodes[child].reward as f32);
            if visits == 0.0 {
                return Some(child);
            }
            let mut bound = (reward + spread * visits.sqrt()) / visits;
            bound += self.nodes[child].bias / visits;
            if let Some(all) = self.rave.get(child).filter(|all| all.playouts > 0.0) {
                // Gelly and Silver's schedule.
                let even_at = self.settings.rave as f32;
                let trust = (even_at / (3.0 * visits + even_at)).sqrt();
                bound += trust * (all.reward / all.playouts - reward / visits);
            }
            if bound > highest {
                (best, highest) = (child, bound);
            }
        }
        Some(best)
    }

    fn expand(&mut self, parent: usize) -> Option<()> {
        // The root's answers are listed however small the limit.
        if self.leaf.is_over() || (self.nodes.len() >= self.limit && self.path.len() > 1) {
            return None;
        }
        options(&self.leaf, &mut self.actions);
        self.rng.shuffle(&mut self.actions);
        self.nodes[parent].first_child = self.nodes.len() as u32;
        self.nodes[parent].children = self.actions.len() as u32;
        self.nodes.extend(self.actions.iter().copied().map(Node::new));
        if self.path.len() <= 1 {
            let before = self.path.first().map(|step| self.nodes[step.child].action);
            let children = self.nodes[parent].children();
            let children = &mut self.nodes[children];
            children.iter_mut().for_each(|child| child.bias = self.bias.of(before, child.action));
            // Children get their first visit in this order. Without a bias it stays shuffled.
            children.sort_by(|a, b| b.bias.total_cmp(&a.bias));
        }
        if self.uses_rave() {
            self.rave.resize(self.nodes.len(), AllMovesAsFirst::default());
        }
        Some(())
    }

    /// Plays to the end. Random bids of up to 99 points would drown all else, so the auction that
    /// is under way gets the defaults, and what is paid after it does not count.
    fn final_scores(&mut self) -> [i32; SEATS] {
        while is_at_auction(&self.ended) {
            play_default(&mut self.ended);
        }
        let (players, mut scores) = (self.ended.rules().player_count(), [0; SEATS]);
        let has_bids = self.ended.rules().has(Part::Bazaars);
        let takings = |state: &State, seat: usize| {
            let of = |kind| if has_bids { state.points()[seat].of(kind) as i32 } else { 0 };
            of(ScoreKind::Received) - of(ScoreKind::Paid)
        };
        (0..players).for_each(|seat| scores[seat] = takings(&self.ended, seat));
        self.play_out();
        for (seat, counted) in scores[..players].iter_mut().enumerate() {
            *counted += score(&self.ended, seat) - takings(&self.ended, seat);
        }
        scores
    }

    fn play_out(&mut self) {
        let (uses_rave, state, rng) = (self.uses_rave(), &mut self.ended, &mut self.rng);
        let last = self
            .settings
            .turns
            .map_or(0, |turns| state.tiles_left().saturating_sub(turns as usize));
        if self.settings.policy == Policy::Random && !uses_rave && last == 0 {
            return state.playout(rng);
        }
        self.played.clear();
        while !state.is_over() {
            if state.phase() == Phase::Draw && (1..=last).contains(&state.tiles_left()) {
                return state.end_early().expect("the game is not over");
            }
            if !player_decides(state) {
                let chance = sample_chance(state, rng).expect("chance has an outcome");
                play_legal(state, chance);
                continue;
            }
            let answer = match self.settings.policy {
                Policy::Random => {
                    state.legal_actions_into(&mut self.actions);
                    Answer::Action(self.actions[rng.below(self.actions.len())])
                }
                Policy::Greedy => simple::greedy(state, rng)[0].answer,
            };
            for action in answer.actions() {
                if uses_rave {
                    self.played.insert((situation(state), action), ());
                }
                if action.choice().is_some() {
                    decline(state, Phase::Bridge);
                }
                play_legal(state, action);
            }
        }
    }

    /// Credits each child along the path whose action was played at that point or later.
    fn credit_all_moves(&mut self, rewards: &[f64; SEATS]) {
        for step in self.path.iter().rev() {
            let Some(situation) = step.situation else { continue };
            self.played.insert((situation, self.nodes[step.child].action), ());
            for child in self.nodes[step.parent].children() {
                if self.played.contains_key(&(situation, self.nodes[child].action)) {
                    self.rave[child].reward += rewards[step.seat] as f32;
                    self.rave[child].playouts += 1.0;
                }
            }
        }
    }

    /// Each answer at the root that was tried. A placement comes with each of its choices.
    pub fn tried(&self) -> Vec<Tried> {
        let visited = |node: &Node| self.nodes[node.children()].iter().filter(|n| n.visits > 0);
        let of = |answer, node: &Node| Tried { answer, visits: node.visits, reward: node.reward };
        let mut tried = Vec::new();
        for node in visited(&self.nodes[ROOT]) {
            if let Action::Place(placement) = node.action {
                tried.extend(visited(node).filter_map(|chosen| {
                    let mv = carcassonne::Move::new(placement, chosen.action.choice()?);
                    Some(of(mv.into(), chosen))
                }));
            } else {
                tried.push(of(node.action.into(), node));
            }
        }
        tried
    }
}
