//! Who plays.

use carcassonne::Player;
use carcassonne_bots::BotSpec;
use carcassonne_record::Record;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::language::Text;

/// The levels of computer player that the table offers, weakest first, each with its bot.
///
/// ```
/// assert_eq!(carcassonne_table::LEVELS.last(), Some(&("master", "expert:ms=1000")));
/// ```
pub const LEVELS: &[(&str, &str)] = BotSpec::LEVELS;

/// The other bots that a page or a file may ask for. Games that the first release saved have them.
const ALSO_ALLOWED: [&str; 4] = ["random", "greedy", "mcts:playouts=2000", "expert"];

/// The entry of a record's metadata that lists each seat's bot.
const BOTS: &str = "bots";
const MAX_NAME_CHARS: usize = 60;

/// A person at this screen, or a computer player.
///
/// ```
/// use carcassonne_bots::BotSpec;
/// use carcassonne_table::Seat;
/// let seats = [Seat::new("Ann", None), Seat::new("Robot", Some(BotSpec::GREEDY))];
/// assert!(seats[0].bot.is_none());
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(default)]
#[non_exhaustive]
pub struct Seat {
    /// The name. If it is empty the seat's colour is shown, and past 60 characters it is cut.
    pub name: String,
    /// The computer player, or `None` for a person.
    #[cfg_attr(test, ts(type = "string | null"))]
    pub bot: Option<BotSpec>,
}

impl Seat {
    /// The seat with this name and bot.
    pub fn new(name: impl Into<String>, bot: Option<BotSpec>) -> Self {
        Self { name: name.into(), bot }
    }

    /// The name as it is shown.
    pub(crate) fn title(&self, player: Player) -> Text {
        match self.name.trim() {
            "" => Text::named("colour", carcassonne_render::colour(player).name),
            name => Text::plain(String::from_iter(name.chars().take(MAX_NAME_CHARS))),
        }
    }

    /// The seats that a record names. A file cannot choose how much of the machine a bot takes,
    /// so one that is not among the levels plays as the plain `expert`.
    pub(crate) fn of(record: &Record) -> Vec<Self> {
        let seat = |index: usize| {
            let named = record.meta.get(BOTS).and_then(|bots| bots.get(index)?.as_str());
            let bot = named.and_then(|text| text.parse().ok());
            let bot = bot.map(|bot| if is_level(bot) { bot } else { BotSpec::EXPERT });
            Self { name: record.names.get(index).cloned().unwrap_or_default(), bot }
        };
        (0..record.game.rules().player_count()).map(seat).collect()
    }

    /// Notes the seats in a record.
    pub(crate) fn write(seats: &[Self], record: &mut Record) {
        record.names = seats.iter().map(|seat| seat.name.clone()).collect();
        record.meta.remove(BOTS);
        if seats.iter().any(|seat| seat.bot.is_some()) {
            let bots = seats.iter().map(|seat| Value::from(seat.bot.map(String::from)));
            record.meta.insert(BOTS.into(), bots.collect());
        }
    }
}

/// Whether a page or a file may ask for this bot.
pub(crate) fn is_level(bot: BotSpec) -> bool {
    LEVELS.iter().map(|&(_, level)| level).chain(ALSO_ALLOWED).any(|text| text.parse() == Ok(bot))
}

/// Each seat's name as it is shown.
pub(crate) fn titles(seats: &[Seat]) -> Vec<Text> {
    seats.iter().zip(0..).map(|(seat, index)| seat.title(Player::new(index))).collect()
}
