//! PUCT with chance nodes, in many games at once, on an evaluator of the caller's.

mod game;
mod options;
mod tree;

use std::collections::BTreeMap;

use carcassonne::{Rng, State};

use crate::codes::Seats;
use crate::encoding::Row;
use crate::error::check_range;
use crate::many::zeros;
use crate::{Batch, Encoding, LearnError};
use game::{GameSearch, Leaf, Workspace};
pub use game::{Searched, Tried};
pub use options::SearchOptions;

/// Simulations that one tree may take to the end of the game while it looks for a leaf. Near the
/// end there are no others, and the caller should get its turn all the same.
const ENDINGS_AT_ONCE: usize = 64;

/// The search of AlphaZero, with draws taken by their odds. It searches a position of each of many
/// games, and hands out their leaves in batches for priors and values. The caller drives it, so
/// it can stop at any point, and it reads no clock.
///
/// ```
/// use carcassonne::{Game, Rules, TileKind};
/// use carcassonne_learn::{Encoding, Root, Search, SearchOptions};
/// let game = Game::with_draws(Rules::official(2)?, [TileKind::E])?;
/// let encoding = Encoding::compact(game.rules().clone());
/// let (size, scores) = (encoding.observation_size(), encoding.block("players").unwrap().range.start);
///
/// let mut search = Search::new(encoding, SearchOptions::new(200))?;
/// search.start([Root::new(0, game.state().clone(), 1)])?;
/// while let Some(leaves) = search.leaves()? {
///     let lead = |row: &[i16]| f32::from(row[scores] - row[scores + 9]) / 10.0;
///     let values: Vec<f32> = leaves.observations.chunks(size).map(lead).collect();
///     search.evaluate(None, &values)?;
/// }
/// assert_eq!(search.results().unwrap()[0].action.to_string(), "0,-1 180");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Search {
    shared: Workspace,
    /// Each with the number that its root gave it.
    games: Vec<(u64, GameSearch)>,
    /// The first `waiting` are out for evaluation. The others keep their memory.
    leaves: Vec<Leaf>,
    waiting: usize,
    observations: Vec<i16>,
    masks: Vec<bool>,
}

/// A position to search.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Root {
    /// Any number that tells its game from the others, so that the next search finds its tree.
    pub game: u64,
    /// The position, in which a player must decide.
    pub state: State,
    /// Decides the draws, the noise and the action. The game's number and the position are mixed
    /// in, so one seed can serve throughout.
    pub seed: u64,
}

impl Root {
    /// A root of these fields.
    pub const fn new(game: u64, state: State, seed: u64) -> Self {
        Self { game, state, seed }
    }
}

/// Positions that wait for [`Search::evaluate`], each as its player to act sees it.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Leaves<'a> {
    /// How many. It can be 0 near the end of a game.
    pub count: usize,
    /// Their observations, one after another.
    pub observations: &'a [i16],
    /// Their masks, one after another.
    pub masks: &'a [bool],
}

impl Search {
    /// A search of nothing yet.
    ///
    /// # Errors
    /// If a setting is out of range or makes no sense under the encoding's rules.
    pub fn new(encoding: Encoding, options: SearchOptions) -> Result<Self, LearnError> {
        options.check()?;
        options.reward.check(encoding.rules())?;
        let state = State::new(encoding.rules().clone());
        Ok(Self {
            shared: Workspace { encoding, options, state, legal: Vec::new() },
            games: Vec::new(),
            leaves: Vec::new(),
            waiting: 0,
            observations: Vec::new(),
            masks: Vec::new(),
        })
    }

    /// The encoding of its leaves.
    pub fn encoding(&self) -> &Encoding {
        &self.shared.encoding
    }

    /// Begins to search these positions, in place of any search that is under way. The trees of
    /// games that are not among them are dropped. A position with one legal action is evaluated
    /// but not searched.
    ///
    /// # Errors
    /// If a position has other rules, has outgrown the planes or has no decision due; or if there
    /// are too many. Nothing has changed then.
    pub fn start(&mut self, roots: impl IntoIterator<Item = Root>) -> Result<(), LearnError> {
        let mut games = Vec::new();
        for (position, Root { game, state, seed }) in roots.into_iter().enumerate() {
            check_range("the number of games", position + 1, 1, Batch::MAX_GAMES)?;
            let rng = Rng::stream(Rng::stream(seed, game).next_u64(), state.key());
            let search = GameSearch::new(state, rng, &self.shared);
            games.push((game, search.map_err(|error| error.in_position(position))?));
        }
        let Workspace { encoding, options, .. } = &self.shared;
        let rows = games.len() * options.leaves;
        if rows != self.leaves.len() {
            (self.observations, self.masks) =
                (zeros(rows, encoding.observation_size())?, zeros(rows, encoding.action_count())?);
            self.leaves.resize_with(rows, Leaf::empty);
        }
        let mut earlier: BTreeMap<_, _> =
            std::mem::replace(&mut self.games, games).into_iter().collect();
        let limit = self.bytes_for_each();
        for (game, search) in self.games.iter_mut().filter(|_| options.reuse) {
            earlier.remove(game).inspect(|earlier| search.inherit(&earlier.tree, options, limit));
        }
        self.waiting = 0;
        Ok(())
    }

    /// The next batch, or the same again if it has not been evaluated. `None` once every position
    /// has had its simulations.
    ///
    /// # Errors
    /// If a simulation comes to a position that the encoding has no room for.
    pub fn leaves(&mut self) -> Result<Option<Leaves<'_>>, LearnError> {
        if self.waiting == 0 {
            if self.games.iter().all(|(_, search)| search.is_done()) {
                return Ok(None);
            }
            self.gather()?;
        }
        let (count, encoding) = (self.waiting, self.encoding());
        let observations = &self.observations[..count * encoding.observation_size()];
        Ok(Some(Leaves {
            count,
            observations,
            masks: &self.masks[..count * encoding.action_count()],
        }))
    }

    fn gather(&mut self) -> Result<(), LearnError> {
        let (size, count) = (self.encoding().observation_size(), self.encoding().action_count());
        for (game, (_, search)) in self.games.iter_mut().enumerate() {
            // Nothing can be simulated until the root has its priors.
            let wanted = search.tree.root().map_or(1, |_| self.shared.options.leaves);
            let (stop, mut endings) = (self.waiting + wanted, 0);
            while self.waiting < stop && endings < ENDINGS_AT_ONCE && !search.is_done() {
                let leaf = &mut self.leaves[self.waiting];
                let observation = &mut self.observations[self.waiting * size..][..size];
                let row =
                    Row { observation, mask: &mut self.masks[self.waiting * count..][..count] };
                leaf.game = game;
                match search
                    .simulate(&mut self.shared, leaf, row)
                    .map_err(|e| e.in_position(game))?
                {
                    true => self.waiting += 1,
                    false => endings += 1,
                }
            }
        }
        Ok(())
    }

    /// Takes the evaluation of the leaves.
    ///
    /// `priors` has a weight of 0 or more for each action of each leaf. Only the legal ones are
    /// read, and they are scaled to add up to 1; with `None`, or if they are all 0, they are equal.
    /// `values` has one value for each leaf's player to act, whose opposite the other players
    /// share, or one for each seat of each leaf.
    ///
    /// # Errors
    /// If a length is wrong, a prior is negative or a number is not finite. The leaves then still
    /// wait, and nothing has changed.
    pub fn evaluate(&mut self, priors: Option<&[f32]>, values: &[f32]) -> Result<(), LearnError> {
        self.check(priors, values)?;
        let (limit, Workspace { encoding, options, .. }) = (self.bytes_for_each(), &self.shared);
        let (players, count) = (encoding.rules().player_count(), encoding.action_count());
        let mut by_player = vec![0.0; players];
        for (row, leaf) in self.leaves[..self.waiting].iter_mut().enumerate() {
            let given =
                |index: u32| priors.map_or(0.0, |all| f64::from(all[row * count + index as usize]));
            let total: f64 = leaf.edges.iter().map(|edge| given(edge.index)).sum();
            let equal = (leaf.edges.len() as f32).recip();
            for edge in &mut leaf.edges {
                edge.prior = if total > 0.0 { (given(edge.index) / total) as f32 } else { equal };
            }
            for (seat, player) in
                Seats::new(encoding.rules(), leaf.node.mover).players().enumerate()
            {
                by_player[player] = match seat {
                    _ if values.len() > self.waiting => values[row * players + seat],
                    0 => values[row],
                    _ => -values[row] / (players - 1) as f32,
                };
            }
            self.games[leaf.game].1.finish(leaf, &by_player, options, limit);
        }
        self.waiting = 0;
        Ok(())
    }

    fn check(&self, priors: Option<&[f32]>, values: &[f32]) -> Result<(), LearnError> {
        let (leaves, count) = (self.waiting, self.encoding().action_count());
        let seats = leaves * self.encoding().rules().player_count();
        let refuse = |problem| Err(LearnError::Evaluation { problem });
        if ![leaves, seats].contains(&values.len()) {
            return refuse(format!("{} values for {leaves} leaves", values.len()));
        }
        // Differences of values must be finite too.
        if let Some(at) = values.iter().position(|value| !(2.0 * value).is_finite()) {
            return refuse(format!(
                "the value {} for leaf {}",
                values[at],
                at * leaves / values.len()
            ));
        }
        let Some(priors) = priors else { return Ok(()) };
        if priors.len() != leaves * count {
            return refuse(format!(
                "{} priors for {leaves} leaves of {count} actions",
                priors.len()
            ));
        }
        for (row, (leaf, priors)) in self.leaves.iter().zip(priors.chunks(count)).enumerate() {
            let mut legal = leaf.edges.iter().map(|edge| (edge.index, priors[edge.index as usize]));
            if let Some((index, prior)) = legal.find(|(_, prior)| !(0.0..=f32::MAX).contains(prior))
            {
                return refuse(format!(
                    "the prior {prior} for action {index} of leaf {row}; priors are probabilities, not logits"
                ));
            }
        }
        Ok(())
    }

    /// What is known so far of each position, in order. `None` until the first batch has been
    /// evaluated.
    pub fn results(&self) -> Option<Vec<Searched>> {
        self.games
            .iter()
            .map(|(_, search)| search.result(self.shared.options.temperature))
            .collect()
    }

    /// The bytes that the nodes of all trees take.
    pub fn memory_size(&self) -> usize {
        self.games.iter().map(|(_, search)| search.tree.bytes()).sum()
    }

    fn bytes_for_each(&self) -> usize {
        self.shared.options.megabytes.saturating_mul(1_000_000) / self.games.len().max(1)
    }
}

impl std::fmt::Debug for Search {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Search").field("games", &self.games.len()).finish_non_exhaustive()
    }
}
