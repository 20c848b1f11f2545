//! The built-in bots, by name.

use std::fmt;
use std::str::FromStr;

use carcassonne::{Action, Move, Phase, Rng, State};

use crate::ask::require_decision;
use crate::{Bot, BotError, Budget, MAX_THREADS, Ranked, expert, mcts, simple};

const DEFAULT_BUDGET: Budget = Budget::Milliseconds(100);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Kind {
    Random,
    Greedy,
    Mcts,
    Expert,
}

/// A built-in bot with its settings, written `NAME` or `NAME:KEY=VALUE,...`.
///
/// | name | plays |
/// |---|---|
/// | `random` | a uniform placement, then a uniform choice of figure |
/// | `greedy` | the move with the best margin if the game ended after it |
/// | `mcts` | plain UCT with chance nodes and random playouts |
/// | `expert` | a search on an evaluation learned by self-play |
///
/// `mcts` and `expert` take `ms` (100 by default) or `playouts` for each turn, and `threads`.
///
/// ```
/// use carcassonne::{Game, Rng, Rules};
/// use carcassonne_bots::BotSpec;
/// let mut bot = "expert:playouts=50".parse::<BotSpec>()?.build();
/// let mut game = Game::new(Rules::official(2)?, 1);
/// game.play_turn(bot.choose(&game, &mut Rng::new(0))?)?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct BotSpec {
    kind: Kind,
    budget: Budget,
    threads: usize,
}

/// Text that names no built-in bot.
///
/// ```
/// let error = "greedy:ms=5".parse::<carcassonne_bots::BotSpec>().unwrap_err();
/// assert_eq!(error.to_string(), r#""greedy:ms=5" is not a bot: greedy takes no settings"#);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{text:?} is not a bot: {reason}")]
#[non_exhaustive]
pub struct SpecError {
    /// The text, cut to 60 characters.
    pub text: String,
    /// What is wrong with it.
    pub reason: String,
}

impl BotSpec {
    /// `random`.
    pub const RANDOM: Self = Self::of(Kind::Random);
    /// `greedy`.
    pub const GREEDY: Self = Self::of(Kind::Greedy);
    /// `mcts` at 100 ms a turn.
    pub const MCTS: Self = Self::of(Kind::Mcts);
    /// `expert` at 100 ms a turn.
    pub const EXPERT: Self = Self::of(Kind::Expert);
    /// Each built-in bot with its default settings, weakest first.
    pub const ALL: &'static [Self] = &[Self::RANDOM, Self::GREEDY, Self::MCTS, Self::EXPERT];

    const fn of(kind: Kind) -> Self {
        Self { kind, budget: DEFAULT_BUDGET, threads: 1 }
    }

    /// The name without the settings.
    pub const fn name(&self) -> &'static str {
        ["random", "greedy", "mcts", "expert"][self.kind as usize]
    }

    /// The budget for each turn, if the bot searches.
    pub fn budget(&self) -> Option<Budget> {
        matches!(self.kind, Kind::Mcts | Kind::Expert).then_some(self.budget)
    }

    /// A player.
    pub fn build(&self) -> Box<dyn Bot> {
        Box::new(*self)
    }

    /// The moves that the bot considered for the tile in hand, the one that it would play first.
    /// Empty unless a tile is in hand.
    pub fn rank(&self, state: &State, rng: &mut Rng) -> Vec<Ranked> {
        match self.kind {
            _ if state.phase() != Phase::Place => Vec::new(),
            Kind::Random => simple::random_ranking(state, rng),
            Kind::Greedy => simple::greedy(state, rng),
            Kind::Mcts => mcts::rank(state, self.budget, self.threads, rng),
            Kind::Expert => expert::rank(state, self.budget, self.threads, rng),
        }
    }

    fn parse(text: &str) -> Result<Self, String> {
        let (name, settings) = text.split_once(':').unwrap_or((text, ""));
        let known = Self::ALL.iter().find(|spec| spec.name().eq_ignore_ascii_case(name.trim()));
        let mut spec = *known.ok_or("the bots are random, greedy, mcts and expert")?;
        let (mut budget, mut threads) = (None, None);
        for setting in settings.split([',', ':']).filter(|setting| !setting.trim().is_empty()) {
            if spec.budget().is_none() {
                return Err(format!("{} takes no settings", spec.name()));
            }
            let (key, value) = setting.split_once('=').unwrap_or((setting, ""));
            let key = key.trim().to_ascii_lowercase();
            let up_to = |limit: u64| {
                let number = value.trim().parse().ok().filter(|n| (1..=limit).contains(n));
                number.ok_or_else(|| format!("{key} must be a whole number from 1 to {limit}"))
            };
            let repeated = match key.as_str() {
                "ms" => {
                    budget.replace(Budget::Milliseconds(up_to(Budget::MAX_MILLISECONDS)?)).is_some()
                }
                "playouts" => {
                    budget.replace(Budget::Playouts(up_to(Budget::MAX_PLAYOUTS)?)).is_some()
                }
                "threads" => threads.replace(up_to(MAX_THREADS as u64)? as usize).is_some(),
                _ => return Err("the settings are ms, playouts and threads".to_owned()),
            };
            if repeated {
                return Err("give one of ms and playouts, and threads at most once".to_owned());
            }
        }
        (spec.budget, spec.threads) = (budget.unwrap_or(DEFAULT_BUDGET), threads.unwrap_or(1));
        Ok(spec)
    }
}

impl Bot for BotSpec {
    fn choose(&mut self, state: &State, rng: &mut Rng) -> Result<Move, BotError> {
        let chosen = match self.kind {
            Kind::Random => simple::random(state, rng),
            Kind::Greedy | Kind::Mcts | Kind::Expert => {
                self.rank(state, rng).first().map(|best| best.mv)
            }
        };
        chosen.ok_or(BotError::NoTileInHand { phase: state.phase() })
    }

    fn decide(&mut self, state: &State, rng: &mut Rng) -> Result<Action, BotError> {
        require_decision(state)?;
        let decided = match self.kind {
            Kind::Random => rng.choose(&state.legal_actions()).copied(),
            _ if state.phase() == Phase::Place => Some(self.choose(state, rng)?.placement.into()),
            Kind::Greedy | Kind::Mcts | Kind::Expert => {
                let advice = crate::analysis::best_moves(state, self.budget, 0);
                advice.first().map(|best| best.mv.choice.into())
            }
        };
        decided.ok_or(BotError::NothingToDecide { phase: state.phase() })
    }
}

impl FromStr for BotSpec {
    type Err = SpecError;

    fn from_str(text: &str) -> Result<Self, SpecError> {
        Self::parse(text)
            .map_err(|reason| SpecError { text: text.chars().take(60).collect(), reason })
    }
}

impl fmt::Display for BotSpec {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = self.name().to_owned();
        match self.budget() {
            Some(Budget::Milliseconds(ms)) => text += &format!(":ms={ms}"),
            Some(Budget::Playouts(playouts)) => text += &format!(":playouts={playouts}"),
            None => {}
        }
        if self.threads > 1 {
            text += &format!(",threads={}", self.threads);
        }
        f.pad(&text)
    }
}

impl TryFrom<String> for BotSpec {
    type Error = SpecError;

    fn try_from(text: String) -> Result<Self, SpecError> {
        text.parse()
    }
}

impl From<BotSpec> for String {
    fn from(spec: BotSpec) -> Self {
        spec.to_string()
    }
}
