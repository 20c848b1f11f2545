//! Reading and writing the `KEY=VALUE` settings of a bot's name.

use std::ops::RangeInclusive;

use crate::mcts::{self, Policy, Reward, Weight};
use crate::star::{MAX_PROBES, Pruning};
use crate::{Budget, expectimax};

/// The settings that were given and are not yet taken.
pub struct Given<'a>(Vec<(String, &'a str)>);

impl<'a> Given<'a> {
    pub fn new(text: &'a str) -> Self {
        let settings = text.split([',', ':']).filter(|setting| !setting.trim().is_empty());
        let pairs = settings.map(|setting| setting.split_once('=').unwrap_or((setting, "")));
        Self(pairs.map(|(key, value)| (key.trim().to_ascii_lowercase(), value.trim())).collect())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    fn take(&mut self, key: &str) -> Result<Option<&'a str>, String> {
        let mut found = self.0.extract_if(.., |(given, _)| given == key).map(|(_, value)| value);
        match (found.next(), found.next()) {
            (value, None) => Ok(value),
            (_, Some(_)) => Err(format!("give {key} at most once")),
        }
    }

    pub fn number(&mut self, key: &str, range: RangeInclusive<u64>) -> Result<Option<u64>, String> {
        let (least, most) = (range.start(), range.end());
        let read = |text: &str| {
            let number = text.parse().ok().filter(|number| range.contains(number));
            number.ok_or_else(|| format!("{key} must be a whole number from {least} to {most}"))
        };
        self.take(key)?.map(read).transpose()
    }

    fn word<T: Copy>(&mut self, key: &str, names: &[(&str, T)]) -> Result<Option<T>, String> {
        let read = |text: &str| {
            let known = names.iter().find(|(name, _)| name.eq_ignore_ascii_case(text));
            known.map(|&(_, value)| value).ok_or_else(|| {
                let names: Vec<&str> = names.iter().map(|&(name, _)| name).collect();
                format!("{key} must be {}", names.join(" or "))
            })
        };
        self.take(key)?.map(read).transpose()
    }

    pub fn weight(&mut self, key: &str) -> Result<Option<Weight>, String> {
        let read = |text: &str| {
            let number =
                text.parse::<f32>().ok().filter(|number| (0.0..=Weight::MAX).contains(number));
            let fault =
                || format!("{key} must be a number from 0 to {}, as in {key}=0.5", Weight::MAX);
            // Minus zero has other bits than zero.
            number.map(|number| Weight::new(number.abs())).ok_or_else(fault)
        };
        self.take(key)?.map(read).transpose()
    }

    pub fn budget(&mut self) -> Result<Option<Budget>, String> {
        let milliseconds = self.number("ms", 1..=Budget::MAX_MILLISECONDS)?;
        match (milliseconds, self.number("playouts", 1..=Budget::MAX_PLAYOUTS)?) {
            (Some(_), Some(_)) => Err("give one of ms and playouts".to_owned()),
            (ms, playouts) => Ok(ms.map(Budget::Milliseconds).or(playouts.map(Budget::Playouts))),
        }
    }

    pub fn mcts(&mut self) -> Result<mcts::Settings, String> {
        use mcts::Settings;
        let default = Settings::DEFAULT;
        let rave = self.number("rave", 0..=Settings::MAX_RAVE.into())?;
        let rollouts = self.number("rollouts", 1..=Settings::MAX_ROLLOUTS.into())?;
        Ok(Settings {
            constant: self.weight("c")?,
            bias: self.weight("bias")?,
            reward: self.word("reward", Reward::NAMES)?.unwrap_or(default.reward),
            rave: rave.map_or(default.rave, |visits| visits as u32),
            rollouts: rollouts.map_or(default.rollouts, |games| games as u32),
            policy: self.word("policy", Policy::NAMES)?.unwrap_or(default.policy),
            turns: self.number("turns", 0..=Settings::MAX_TURNS.into())?.map(|turns| turns as u32),
        })
    }

    pub fn expectimax(&mut self) -> Result<expectimax::Settings, String> {
        use expectimax::Settings;
        let depth = self.number("depth", 1..=Settings::MAX_DEPTH as u64)?;
        let probes = self.number("probes", 1..=MAX_PROBES as u64)?.map(|probes| probes as usize);
        let pruning = match (self.number("star", 0..=2)?, probes) {
            (Some(0 | 1), Some(_)) => return Err("only star=2 takes probes".to_owned()),
            (Some(0), None) => Pruning::None,
            (Some(1), None) => Pruning::Star1,
            (_, probes) => Pruning::Star2 { probes: probes.unwrap_or(Settings::DEFAULT_PROBES) },
        };
        Ok(Settings { depth: depth.map_or(Settings::DEFAULT.depth, |d| d as usize), pruning })
    }
}

fn name_of<T: PartialEq>(names: &[(&'static str, T)], value: &T) -> &'static str {
    names.iter().find(|(_, named)| named == value).expect("every value has a name").0
}

pub fn write_budget(budget: Budget) -> String {
    match budget {
        Budget::Milliseconds(ms) => format!("ms={ms}"),
        Budget::Playouts(playouts) => format!("playouts={playouts}"),
    }
}

/// Those that differ from the defaults.
pub fn write_mcts(settings: mcts::Settings) -> impl Iterator<Item = String> {
    let mcts::Settings { constant, bias, reward, rave, rollouts, policy, turns } = settings;
    let default = mcts::Settings::DEFAULT;
    let written = [
        constant.map(|constant| format!("c={}", constant.get())),
        bias.map(|bias| format!("bias={}", bias.get())),
        (reward != default.reward).then(|| format!("reward={}", name_of(Reward::NAMES, &reward))),
        (rave != default.rave).then(|| format!("rave={rave}")),
        (rollouts != default.rollouts).then(|| format!("rollouts={rollouts}")),
        (policy != default.policy).then(|| format!("policy={}", name_of(Policy::NAMES, &policy))),
        turns.map(|turns| format!("turns={turns}")),
    ];
    written.into_iter().flatten()
}

/// The depth, and the pruning unless it is the default.
pub fn write_expectimax(settings: expectimax::Settings) -> impl Iterator<Item = String> {
    let pruning = match settings.pruning {
        Pruning::None => Some("star=0".to_owned()),
        Pruning::Star1 => Some("star=1".to_owned()),
        Pruning::Star2 { probes: expectimax::Settings::DEFAULT_PROBES } => None,
        Pruning::Star2 { probes } => Some(format!("probes={probes}")),
    };
    std::iter::once(format!("depth={}", settings.depth)).chain(pruning)
}
