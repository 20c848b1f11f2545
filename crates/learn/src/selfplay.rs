//! Games of a bot against itself, with what its search thought at each decision.

use carcassonne::{Action, Game, Move, Phase, Rng, Rules, State};
use carcassonne_bots::{Bot, BotError, BotSpec, Ranked, ask};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{Encoding, LearnError};

/// A series of games in which one bot plays every seat. Each game depends only on these settings
/// and its number, unless the bot's budget is time.
///
/// ```
/// use carcassonne::Rules;
/// use carcassonne_bots::BotSpec;
/// use carcassonne_learn::{Encoding, SelfPlay};
/// let rules = Rules::official(2)?;
/// let episode = SelfPlay::new(rules.clone(), BotSpec::GREEDY, 1).play(0)?;
/// assert!(episode.game.is_over());
///
/// let policy = episode.samples[0].policy(&Encoding::compact(rules))?;
/// assert!((policy.iter().map(|&(_, weight)| weight).sum::<f32>() - 1.0).abs() < 1e-6);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct SelfPlay {
    rules: Rules,
    bot: BotSpec,
    seed: u64,
    explore: usize,
}

/// A game of [`SelfPlay`], or of a bot or search of your own: see [`Self::record`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Episode {
    /// The game.
    pub game: Game,
    /// Its decisions in order.
    pub samples: Vec<Sample>,
}

/// One decision of an [`Episode`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Sample {
    /// The position before it.
    pub state: State,
    /// What was played.
    pub action: Action,
    /// The search's weight for each action that has any. They add up to 1. A placement weighs as
    /// much as all its moves; a choice is weighed among the moves of the placement that was made.
    pub weights: Vec<(Action, f64)>,
    /// The [value](Ranked::value) of the best move that was still open. NaN if the bot gave none.
    #[serde(serialize_with = "nan_as_none", deserialize_with = "none_as_nan")]
    pub value: f64,
}

/// JSON has no NaN.
fn nan_as_none<S: Serializer>(value: &f64, to: S) -> Result<S::Ok, S::Error> {
    Some(value).filter(|value| !value.is_nan()).serialize(to)
}

fn none_as_nan<'de, D: Deserializer<'de>>(from: D) -> Result<f64, D::Error> {
    Ok(Option::deserialize(from)?.unwrap_or(f64::NAN))
}

impl SelfPlay {
    /// The series of a seed, in which the bot always plays its best move. Give `mcts`
    /// [tuned](BotSpec::tuned), or its policy targets will be nearly uniform.
    pub const fn new(rules: Rules, bot: BotSpec, seed: u64) -> Self {
        Self { rules, bot, seed, explore: 0 }
    }

    /// In so many first turns of each game, picks the move at random by the search's weights.
    #[must_use]
    pub fn explore(self, turns: usize) -> Self {
        Self { explore: turns, ..self }
    }

    /// Plays the game of this number.
    ///
    /// # Errors
    /// If the bot gives no legal move.
    pub fn play(&self, number: u64) -> Result<Episode, LearnError> {
        self.play_while(number, || true)
    }

    /// Like [`Self::play`], but leaves the game unfinished as soon as `go_on` says no. It is asked
    /// before each search.
    ///
    /// # Errors
    /// If the bot gives no legal move.
    pub fn play_while(
        &self,
        number: u64,
        mut go_on: impl FnMut() -> bool,
    ) -> Result<Episode, LearnError> {
        let (mut episode, mut rng) = Episode::deal(self.rules.clone(), self.seed, number);
        while !episode.game.is_over() && go_on() {
            let exploring = episode.game.turn_count() < self.explore;
            let mut bot = Thinker { bot: self.bot, exploring, thoughts: Vec::new() };
            let answer = ask(&mut bot, &episode.game, &mut rng)?;
            for (action, (weights, value)) in answer.actions().zip(bot.thoughts) {
                episode.record(action, weights, value)?;
            }
        }
        Ok(episode)
    }
}

impl Episode {
    /// The game of this number in the series of a seed, before its first decision, and the chance
    /// for its players.
    pub fn deal(rules: Rules, seed: u64, number: u64) -> (Self, Rng) {
        let mut rng = Rng::stream(seed, number);
        (Self { game: Game::new(rules, rng.next_u64()), samples: Vec::new() }, rng)
    }

    /// Plays a decision and keeps it as a [`Sample`]. With no weights, the action has them all.
    /// As in a [`Move`], a ransom or a bridge that the action skips is declined, and that is kept too.
    ///
    /// ```
    /// use carcassonne::Rules;
    /// use carcassonne_learn::Episode;
    /// let (mut episode, mut rng) = Episode::deal(Rules::official(2)?, 1, 0);
    /// while let Some(&action) = rng.choose(&episode.game.legal_actions()) {
    ///     episode.record(action, Vec::new(), f64::NAN)?;
    /// }
    /// assert_eq!(episode.samples.len(), episode.game.actions().count());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the action is illegal. The episode is then unchanged.
    pub fn record(
        &mut self,
        action: Action,
        mut weights: Weights,
        value: f64,
    ) -> Result<(), LearnError> {
        let mut state = self.game.state().clone();
        if [Phase::Ransom, Phase::Bridge].contains(&state.phase())
            && action.phase() != state.phase()
        {
            let decline = Action::Decline(state.phase());
            state.play(decline)?;
            state.canonical_action(action)?;
            self.record(decline, Vec::new(), value)?;
        }
        self.game.play(action)?;
        if weights.is_empty() {
            weights.push((action, 1.0));
        }
        self.samples.push(Sample { state, action, weights, value });
        Ok(())
    }
}

type Weights = Vec<(Action, f64)>;

/// A built-in bot that tells what it thought of each action in its answer.
struct Thinker {
    bot: BotSpec,
    exploring: bool,
    thoughts: Vec<(Weights, f64)>,
}

impl Thinker {
    /// Notes the weights of one half of the moves, and the value of the best.
    fn note(&mut self, ranking: &[Ranked], half: fn(Move) -> Action) {
        let total: f64 = ranking.iter().map(|ranked| ranked.weight).sum();
        let mut weights = Weights::new();
        for ranked in ranking.iter().filter(|ranked| ranked.weight > 0.0) {
            let half = half(ranked.to_move());
            match weights.iter_mut().find(|(action, _)| *action == half) {
                Some((_, weight)) => *weight += ranked.weight / total,
                None => weights.push((half, ranked.weight / total)),
            }
        }
        self.thoughts.push((weights, ranking.first().map_or(f64::NAN, |best| best.value)));
    }
}

impl Bot for Thinker {
    fn choose(&mut self, state: &State, rng: &mut Rng) -> Result<Move, BotError> {
        let mut ranking = self.bot.rank(state, rng);
        let picked = self
            .exploring
            .then(|| pick(&ranking, |it| it.weight, rng))
            .flatten()
            .or(ranking.first());
        let mv = picked.ok_or(BotError::NoTileInHand { phase: state.phase() })?.to_move();
        self.note(&ranking, |mv| mv.placement.into());
        ranking.retain(|ranked| ranked.to_move().placement == mv.placement);
        self.note(&ranking, |mv| mv.choice.into());
        Ok(mv)
    }

    fn decide(&mut self, state: &State, rng: &mut Rng) -> Result<Action, BotError> {
        let ranking = self.bot.rank_answers(state, rng);
        let picked = self
            .exploring
            .then(|| pick(&ranking, |it| it.weight, rng))
            .flatten()
            .or(ranking.first());
        let action = picked.and_then(|picked| picked.answer.actions().next());
        let weights = ranking
            .iter()
            .filter(|it| it.weight > 0.0)
            .flat_map(|it| it.answer.actions().map(|action| (action, it.weight)));
        self.thoughts
            .push((weights.collect(), ranking.first().map_or(f64::NAN, |best| best.value)));
        action.ok_or(BotError::NothingToDecide { phase: state.phase() })
    }
}

fn pick<'a, T>(ranking: &'a [T], weight: fn(&T) -> f64, rng: &mut Rng) -> Option<&'a T> {
    let mut left = rng.unit();
    ranking.iter().find(|ranked| {
        left -= weight(ranked);
        left < 0.0
    })
}

impl Sample {
    /// The policy target: the number of every legal action, in ascending order, with its weight.
    ///
    /// # Errors
    /// If the encoding is for other rules, or the board has outgrown its planes.
    pub fn policy(&self, encoding: &Encoding) -> Result<Vec<(usize, f32)>, LearnError> {
        // A bot may spell an action otherwise than the legal ones do, so they meet by number.
        let legal = encoding.legal_actions(&self.state)?;
        let mut policy: Vec<(usize, f32)> = legal.iter().map(|&(index, _)| (index, 0.0)).collect();
        policy.sort_unstable_by_key(|entry| entry.0);
        for &(action, weight) in &self.weights {
            let index = match legal.iter().find(|legal| legal.1 == action) {
                Some(&(index, _)) => index,
                None => encoding.encode(&self.state, action)?,
            };
            if let Ok(row) = policy.binary_search_by_key(&index, |entry| entry.0) {
                policy[row].1 += weight as f32;
            }
        }
        Ok(policy)
    }
}
