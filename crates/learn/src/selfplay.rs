//! Games of a bot against itself, with what its search thought at each decision.

use carcassonne::{Action, Game, Phase, Rng, Rules, State};
use carcassonne_bots::{BotError, BotSpec, Ranked};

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

/// A finished game of [`SelfPlay`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Episode {
    /// The game.
    pub game: Game,
    /// Its decisions in order, two to a turn.
    pub samples: Vec<Sample>,
}

/// One decision of an [`Episode`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Sample {
    /// The position before it.
    pub state: State,
    /// What was played.
    pub action: Action,
    /// The search's weight for each action that has any. They add up to 1. A placement weighs as
    /// much as all its moves; a choice is weighed among the moves of the placement that was made.
    pub weights: Vec<(Action, f64)>,
    /// The [value](Ranked::value) of the best move that was still open.
    pub value: f64,
}

impl SelfPlay {
    /// The series of a seed, in which the bot always plays its best move.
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
        let mut rng = Rng::stream(self.seed, number);
        let mut game = Game::new(self.rules.clone(), rng.next_u64());
        let mut samples = Vec::with_capacity(2 * self.rules.deck_size());
        while game.phase() == Phase::Place {
            let mut ranking = self.bot.rank(&game, &mut rng);
            let exploring = game.turn_count() < self.explore;
            let picked = exploring.then(|| pick(&ranking, &mut rng)).flatten().or(ranking.first());
            let turn =
                picked.ok_or_else(|| BotError::Failed("no move was ranked".into()))?.to_move();
            for action in [turn.placement.into(), turn.choice.into()] {
                samples.push(Sample::new(&game, action, &ranking));
                game.play(action)?;
                ranking.retain(|ranked| ranked.to_move().placement == turn.placement);
            }
        }
        Ok(Episode { game, samples })
    }
}

fn pick<'a>(ranking: &'a [Ranked], rng: &mut Rng) -> Option<&'a Ranked> {
    let mut left = rng.unit();
    ranking.iter().find(|ranked| {
        left -= ranked.weight;
        left < 0.0
    })
}

impl Sample {
    fn new(state: &State, action: Action, ranking: &[Ranked]) -> Self {
        let total: f64 = ranking.iter().map(|ranked| ranked.weight).sum();
        let mut weights: Vec<(Action, f64)> = Vec::new();
        for ranked in ranking.iter().filter(|ranked| ranked.weight > 0.0) {
            let half = match state.phase() {
                Phase::Place => ranked.to_move().placement.into(),
                _ => ranked.to_move().choice.into(),
            };
            match weights.iter_mut().find(|(action, _)| *action == half) {
                Some((_, weight)) => *weight += ranked.weight / total,
                None => weights.push((half, ranked.weight / total)),
            }
        }
        if weights.is_empty() {
            weights.push((action, 1.0));
        }
        let value = ranking.first().map_or(0.0, |best| best.value);
        Self { state: state.clone(), action, weights, value }
    }

    /// The policy target: the number of every legal action, in ascending order, with its weight.
    ///
    /// # Errors
    /// If the encoding is for other rules, or the board has outgrown its planes.
    pub fn policy(&self, encoding: &Encoding) -> Result<Vec<(usize, f32)>, LearnError> {
        let weight = |action| self.weights.iter().find(|w| w.0 == action).map_or(0.0, |w| w.1);
        let mut legal = encoding.legal_actions(&self.state)?;
        legal.sort_unstable();
        Ok(legal.into_iter().map(|(index, action)| (index, weight(action) as f32)).collect())
    }
}
