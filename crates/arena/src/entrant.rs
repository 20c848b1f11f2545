//! The bots that take part.

use std::ffi::OsString;
use std::fmt;
use std::process::Command;
use std::str::FromStr;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use carcassonne_bots::{Bot, BotSpec, Budget, ExternalBot};

use crate::ArenaError;

type Factory = Arc<dyn Fn() -> Box<dyn Bot> + Send + Sync>;

/// A bot with its name: a built-in one, a [`Bot`] of your own, or a program.
///
/// As text it is a [`BotSpec`], or `exec:` and a command. The command is split into words as a
/// POSIX shell would, but no shell runs it. On Windows a backslash is a plain character.
///
/// ```
/// use carcassonne_arena::Entrant;
/// assert_eq!("mcts".parse::<Entrant>()?.name(), "mcts:ms=100");
/// assert_eq!("exec:python3 'my bot.py'".parse::<Entrant>()?.named("mine").name(), "mine");
/// # Ok::<(), carcassonne_arena::ArenaError>(())
/// ```
#[derive(Clone)]
pub struct Entrant {
    name: String,
    source: Source,
}

#[derive(Clone)]
enum Source {
    BuiltIn(BotSpec),
    Own(Factory),
    Program(OsString, Vec<OsString>),
}

impl Entrant {
    /// A bot of your own. `make` is called anew for each game, so that no game depends on another.
    ///
    /// ```
    /// use carcassonne_arena::Entrant;
    /// let entrant = Entrant::new("mine", || carcassonne_bots::BotSpec::GREEDY);
    /// assert_eq!(entrant.name(), "mine");
    /// ```
    pub fn new<B: Bot + 'static>(
        name: impl Into<String>,
        make: impl Fn() -> B + Send + Sync + 'static,
    ) -> Self {
        Self { name: name.into(), source: Source::Own(Arc::new(move || Box::new(make()))) }
    }

    /// A program that speaks the line protocol of [`ExternalBot`]. Each thread runs one copy.
    pub fn program(
        name: impl Into<String>,
        program: impl Into<OsString>,
        args: impl IntoIterator<Item = impl Into<OsString>>,
    ) -> Self {
        let args = args.into_iter().map(Into::into).collect();
        Self { name: name.into(), source: Source::Program(program.into(), args) }
    }

    /// The same bot under another name.
    #[must_use]
    pub fn named(self, name: impl Into<String>) -> Self {
        Self { name: name.into(), ..self }
    }

    /// What reports and saved games call it.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// How long it may take for a turn. The arena's own bots always stop by themselves, so they
    /// get the default's slack on top of their time, and no limit on a number of playouts.
    pub(crate) fn limit(&self, timeout: Option<Duration>) -> Duration {
        let slack = ExternalBot::DEFAULT_TIMEOUT;
        timeout.unwrap_or(match &self.source {
            Source::BuiltIn(spec) => match spec.budget() {
                Some(Budget::Milliseconds(ms)) => slack + Duration::from_millis(ms),
                _ => Duration::MAX,
            },
            Source::Own(_) | Source::Program(..) => slack,
        })
    }

    /// Gets it ready for the games of one thread.
    pub(crate) fn enlist(
        &self,
        limit: Duration,
        stop: &Arc<AtomicBool>,
    ) -> Result<Enlisted, ArenaError> {
        Ok(match &self.source {
            &Source::BuiltIn(spec) => Enlisted::Fresh(Arc::new(move || spec.build())),
            Source::Own(make) => Enlisted::Fresh(make.clone()),
            Source::Program(program, args) => {
                let mut command = Command::new(program);
                command.args(args);
                let bot = ExternalBot::start(command)
                    .map_err(|cause| ArenaError::Start { name: self.name.clone(), cause })?;
                Enlisted::Running(Box::new(bot.timeout(limit).stop_on(stop.clone())))
            }
        })
    }
}

/// An entrant in the hands of one thread.
pub(crate) enum Enlisted {
    Fresh(Factory),
    Running(Box<ExternalBot>),
}

impl Enlisted {
    /// The bot for a seat. `seated` keeps one that was made for this game.
    pub fn bot<'a>(&'a mut self, seated: &'a mut Option<Box<dyn Bot>>) -> &'a mut dyn Bot {
        match self {
            Self::Fresh(make) => &mut **seated.get_or_insert_with(|| make()),
            Self::Running(bot) => &mut **bot,
        }
    }
}

impl From<BotSpec> for Entrant {
    fn from(spec: BotSpec) -> Self {
        Self { name: spec.to_string(), source: Source::BuiltIn(spec) }
    }
}

impl FromStr for Entrant {
    type Err = ArenaError;

    fn from_str(text: &str) -> Result<Self, ArenaError> {
        let text = text.trim();
        let Some((_, command)) =
            text.split_once(':').filter(|(kind, _)| kind.eq_ignore_ascii_case("exec"))
        else {
            let entrant = Self::from(text.parse::<BotSpec>().map_err(ArenaError::Spec)?);
            let level = BotSpec::LEVELS.iter().find(|(level, _)| level.eq_ignore_ascii_case(text));
            return Ok(match level {
                Some(&(level, _)) => entrant.named(level),
                None => entrant,
            });
        };
        let refusal = |reason: String| ArenaError::Command { text: text.to_owned(), reason };
        let words = crate::words::split(command).map_err(refusal)?;
        let (program, args) =
            words.split_first().ok_or_else(|| refusal("a command must follow exec:".into()))?;
        Ok(Self::program(text, program, args))
    }
}

impl fmt::Debug for Entrant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Entrant").field(&self.name).finish()
    }
}
