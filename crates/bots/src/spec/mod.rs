//! The built-in bots, by name.

mod settings;

use std::fmt;
use std::str::FromStr;

use carcassonne::{Action, Move, Phase, Rng, State};

use crate::bot::require_decision;
use crate::budget::Meter;
use crate::expectimax::{self, Expectimax};
use crate::expert::{Erring, Expert, Wanted};
use crate::mcts::{self, Mcts};
use crate::play::player_decides;
use crate::{Answer, Bot, BotError, Budget, MAX_THREADS, Ranked, RankedAnswer, Search, simple};
use settings::Given;

const DEFAULT_BUDGET: Budget = Budget::Milliseconds(100);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Kind {
    Random,
    Greedy,
    Mcts(mcts::Settings),
    /// With the size of its errors.
    Expert(Option<mcts::Weight>),
    Expectimax(expectimax::Settings),
}

/// A built-in bot with its settings, written `NAME` or `NAME:KEY=VALUE,...`. The name of a
/// [level](Self::LEVELS), such as `easy`, is read as its bot.
///
/// | name | plays |
/// |---|---|
/// | `random` | a uniform placement, then a uniform choice of figure |
/// | `greedy` | the move with the best margin if the game ended after it |
/// | `mcts` | UCT with chance nodes and random playouts |
/// | `expert` | a search on an evaluation learned by self-play |
/// | `expectimax` | the best margin a fixed number of turns ahead, with Star pruning |
///
/// | setting | for | meaning |
/// |---|---|---|
/// | `ms` or `playouts` | the last three | the budget for each decision: 100 ms by default, but none for `expectimax` |
/// | `threads` | `mcts`, `expert` | threads for one decision |
/// | `noise` | `expert` | weakens it: the points by which it typically misjudges each answer; 0 by default |
/// | `c` | `mcts` | the exploration constant; 0.5 by default, and 0.05 with the fairy |
/// | `bias` | `mcts` | the weight of a lean to `greedy`'s moves; 0 by default, and 0.5 with the fairy |
/// | `reward` | `mcts` | `share` of all points (the default), `margin` or `win` |
/// | `rave` | `mcts` | the visits at which RAVE has half of the weight; 0, no RAVE, by default |
/// | `rollouts` | `mcts` | the games that value each new node; 1 by default |
/// | `policy` | `mcts` | who plays those games: `random` (the default) or `greedy` |
/// | `turns` | `mcts` | the tiles after which those games are ended and scored; all by default |
/// | `depth` | `expectimax` | the turns that it looks at, this one included; 2 by default |
/// | `star` | `expectimax` | pruning at draws: 0 for none, 1 for Star1, 2 for Star2 (the default) |
/// | `probes` | `expectimax` | the moves that Star2 probes with each tile; 1 by default |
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
    budget: Option<Budget>,
    threads: usize,
}

/// Text that names no built-in bot.
///
/// ```
/// let error = "greedy:ms=5".parse::<carcassonne_bots::BotSpec>().unwrap_err();
/// assert_eq!(error.to_string(), r#""greedy:ms=5" is not a bot: greedy takes no settings"#);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, serde::Serialize, serde::Deserialize)]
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
    pub const RANDOM: Self = Self::of(Kind::Random, None);
    /// `greedy`.
    pub const GREEDY: Self = Self::of(Kind::Greedy, None);
    /// `mcts` at 100 ms a decision.
    pub const MCTS: Self = Self::of(Kind::Mcts(mcts::Settings::DEFAULT), Some(DEFAULT_BUDGET));
    /// `expert` at 100 ms a decision.
    pub const EXPERT: Self = Self::of(Kind::Expert(None), Some(DEFAULT_BUDGET));
    /// `expectimax` at a depth of two turns.
    pub const EXPECTIMAX: Self = Self::of(Kind::Expectimax(expectimax::Settings::DEFAULT), None);
    /// The ladder of opponents with their default settings, weakest first. [`Self::EXPECTIMAX`] is
    /// a baseline for research, and no rung of it.
    pub const ALL: &'static [Self] = &[Self::RANDOM, Self::GREEDY, Self::MCTS, Self::EXPERT];
    /// The levels for people to play against, weakest first, each with the bot that it stands for.
    /// A later release may give a level another bot.
    pub const LEVELS: &'static [(&'static str, &'static str)] = &[
        ("beginner", "expert:playouts=1,noise=5"),
        ("novice", "expert:playouts=1,noise=3.5"),
        ("easy", "expert:playouts=1,noise=2.5"),
        ("medium", "expert:playouts=1,noise=1.75"),
        ("advanced", "expert:playouts=1,noise=1.1"),
        ("hard", "expert:playouts=1"),
        ("master", "expert:ms=1000"),
    ];

    const fn of(kind: Kind, budget: Option<Budget>) -> Self {
        Self { kind, budget, threads: 1 }
    }

    /// The name without the settings.
    pub const fn name(&self) -> &'static str {
        match self.kind {
            Kind::Random => "random",
            Kind::Greedy => "greedy",
            Kind::Mcts(_) => "mcts",
            Kind::Expert(_) => "expert",
            Kind::Expectimax(_) => "expectimax",
        }
    }

    /// The budget for each decision, if the bot has one.
    pub fn budget(&self) -> Option<Budget> {
        self.budget
    }

    /// The same bot, but an `mcts` with the default reward and no constant of its own gets the
    /// one that plays best. With the default constant its visits are nearly uniform.
    ///
    /// ```
    /// use carcassonne_bots::BotSpec;
    /// assert_eq!(BotSpec::MCTS.tuned().to_string(), "mcts:ms=100,c=0.05");
    /// ```
    #[must_use]
    pub fn tuned(mut self) -> Self {
        if let Kind::Mcts(settings) = &mut self.kind
            && settings.reward == mcts::Reward::Share
        {
            settings.constant.get_or_insert(mcts::Weight::new(mcts::Settings::TUNED_CONSTANT));
        }
        self
    }

    /// A player.
    pub fn build(&self) -> Box<dyn Bot> {
        Box::new(*self)
    }

    /// The moves that the bot considered for the tile in hand, the one that it would play first.
    /// Empty unless a tile is in hand.
    pub fn rank(&self, state: &State, rng: &mut Rng) -> Vec<Ranked> {
        if state.phase() != Phase::Place {
            return Vec::new();
        }
        let ranked = |RankedAnswer { answer, value, weight }| {
            answer.to_move().map(|mv| Ranked { mv, value, weight })
        };
        self.rank_answers(state, rng).into_iter().filter_map(ranked).collect()
    }

    /// Like [`Self::rank`], for whatever decision is due. Empty unless a player must decide.
    pub fn rank_answers(&self, state: &State, rng: &mut Rng) -> Vec<RankedAnswer> {
        if !player_decides(state) {
            return Vec::new();
        }
        let mut search = self.start(state, rng.clone());
        let ranking = search.run();
        *rng = search.rng;
        ranking
    }

    /// Begins the bot's search for the decision that is due. It ends in the ranking that
    /// [`Self::rank_answers`] gives with `Rng::new(seed)`.
    ///
    /// # Errors
    /// If chance decides or the game is over.
    pub fn search(&self, state: &State, seed: u64) -> Result<Search, BotError> {
        require_decision(state)?;
        Ok(self.start(state, Rng::new(seed)))
    }

    fn start(&self, state: &State, mut rng: Rng) -> Search {
        let meter = |pace| Meter::start(self.budget.unwrap_or(Budget::Playouts(u64::MAX)), pace);
        match self.kind {
            Kind::Random => Search::known(simple::random_ranking(state, &mut rng), rng),
            Kind::Greedy => Search::known(simple::greedy(state, &mut rng), rng),
            Kind::Mcts(settings) => Search::start(meter(mcts::PACE), rng, |meter, rng| {
                Box::new(Mcts::new(state, settings, self.threads, meter, rng))
            }),
            Kind::Expert(noise) => Search::start(meter(Meter::EXPERT_PACE), rng, |meter, rng| {
                let expert = Expert::new(state, self.threads, Wanted::Best, meter, rng);
                match noise {
                    Some(noise) => Box::new(Erring::new(expert, noise.get(), rng)),
                    None => Box::new(expert),
                }
            }),
            Kind::Expectimax(settings) => {
                Search::start(meter(Meter::EXPERT_PACE), rng, |meter, rng| {
                    Box::new(Expectimax::new(state, settings, meter, rng))
                })
            }
        }
    }

    fn answer(&self, state: &State, rng: &mut Rng) -> Option<Answer> {
        if self.kind == Kind::Random {
            return simple::random(state, rng);
        }
        self.rank_answers(state, rng).first().map(|best| best.answer)
    }

    fn parse(text: &str) -> Result<Self, String> {
        let (name, settings) = text.split_once(':').unwrap_or((text, ""));
        let is_named = |known: &str| known.eq_ignore_ascii_case(name.trim());
        let mut given = Given::new(settings);
        if let Some((level, bot)) = Self::LEVELS.iter().find(|(level, _)| is_named(level)) {
            return match given.is_empty() {
                true => Self::parse(bot),
                false => Err(format!("{level} is a level, which takes no settings: it is {bot}")),
            };
        }
        let mut known = Self::ALL.iter().chain([&Self::EXPECTIMAX]);
        let mut spec = *known.find(|spec| is_named(spec.name())).ok_or_else(|| {
            let levels: Vec<&str> = Self::LEVELS.iter().map(|&(level, _)| level).collect();
            format!(
                "the bots are random, greedy, mcts and expert, and the baseline expectimax; \
                 the levels are {}",
                levels.join(", ")
            )
        })?;
        let (keys, takes_threads) = match &mut spec.kind {
            Kind::Random | Kind::Greedy if given.is_empty() => return Ok(spec),
            Kind::Random | Kind::Greedy => {
                return Err(format!("{} takes no settings", spec.name()));
            }
            Kind::Mcts(settings) => {
                *settings = given.mcts()?;
                ("c, bias, reward, rave, rollouts, policy, turns, ms, playouts and threads", true)
            }
            Kind::Expert(noise) => {
                *noise = given.weight("noise")?.filter(|noise| noise.get() > 0.0);
                ("ms, playouts, threads and noise", true)
            }
            Kind::Expectimax(settings) => {
                *settings = given.expectimax()?;
                ("depth, star, probes, ms and playouts", false)
            }
        };
        spec.budget = given.budget()?.or(spec.budget);
        if takes_threads {
            spec.threads = given.number("threads", 1..=MAX_THREADS as u64)?.unwrap_or(1) as usize;
        }
        if given.is_empty() { Ok(spec) } else { Err(format!("the settings are {keys}")) }
    }
}

impl Bot for BotSpec {
    fn choose(&mut self, state: &State, rng: &mut Rng) -> Result<Move, BotError> {
        if state.phase() == Phase::Ransom {
            // A move declines the ransom.
            let declined = Answer::Action(Action::Decline(Phase::Ransom)).after(state);
            return self.choose(&declined, rng);
        }
        let answer = state.hand().and_then(|_| self.answer(state, rng));
        answer.and_then(Answer::to_move).ok_or(BotError::NoTileInHand { phase: state.phase() })
    }

    /// With a tile in hand, this is the placement of the move that [`Self::choose`] picks.
    fn decide(&mut self, state: &State, rng: &mut Rng) -> Result<Action, BotError> {
        require_decision(state)?;
        if let [only] = state.legal_actions()[..] {
            return Ok(only);
        }
        let answer = self.answer(state, rng);
        answer.map(Answer::first).ok_or(BotError::NothingToDecide { phase: state.phase() })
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
        let mut written: Vec<String> =
            self.budget.map(settings::write_budget).into_iter().collect();
        written.extend((self.threads > 1).then(|| format!("threads={}", self.threads)));
        match self.kind {
            Kind::Mcts(mcts) => written.extend(settings::write_mcts(mcts)),
            Kind::Expectimax(expectimax) => written.extend(settings::write_expectimax(expectimax)),
            Kind::Expert(noise) => {
                written.extend(noise.map(|noise| format!("noise={}", noise.get())))
            }
            Kind::Random | Kind::Greedy => {}
        }
        let colon = if written.is_empty() { "" } else { ":" };
        f.pad(&format!("{}{colon}{}", self.name(), written.join(",")))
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
