//! Reads the lines of the form `key: value`.

use std::str::FromStr;

use carcassonne::{Deal, ParseError, Player, Rules, TileKind};
use serde_json::{Map, Value};

use super::tokens::{plain, without_comment};
use super::{OPENING, conjunction};
use crate::input::check_json;
use crate::script::Script;
use crate::stored::{check_version, parse_seed};
use crate::words::quoted;
use crate::{RecordError, RecordErrorKind};

/// The keys that set the game up. Most are the names of the engine's options.
const KEYS: [&str; 21] = [
    OPENING,
    "players",
    "names",
    "rules",
    "preset",
    "expansions",
    "enable",
    "disable",
    "first-player",
    "followers",
    "score-marker",
    "start",
    "farmers",
    "farm-scoring",
    "tiny-city",
    "unfinished-penalty",
    "tile",
    "deck",
    "seed",
    "draws",
    "meta",
];

/// A line split at its first separator.
pub(super) struct Field<'a> {
    /// In lower case, with `-` between its words.
    pub key: String,
    pub value: &'a str,
    /// Whether a colon or an equals sign ends the key.
    pub marked: bool,
    /// How many characters come before the value.
    pub offset: usize,
}

fn is_filler(c: char) -> bool {
    plain(c).is_whitespace() || ",;".contains(plain(c))
}

impl<'a> Field<'a> {
    pub fn of(line: &'a str) -> Self {
        let text = without_comment(line).trim_matches(is_filler);
        // A spreadsheet puts quotes round a cell that has a comma in it.
        let cell = text.strip_prefix('"').and_then(|text| text.strip_suffix('"'));
        let text = cell.filter(|cell| !cell.contains('"')).unwrap_or(text);
        let ends_key = |c: char| ":=,;\t".contains(plain(c));
        let named = |key: &str| {
            let key: String = key.chars().take(40).map(plain).collect();
            key.trim_matches([' ', '"']).to_lowercase().replace(['_', ' '], "-")
        };
        let spaced = text.find(' ').filter(|&at| KEYS.contains(&&*named(&text[..at])));
        let end = match (text.find(ends_key), spaced) {
            (Some(end), Some(space)) if end > space && !text[end..].starts_with(':') => space,
            (end, space) => end.or(space).unwrap_or(text.len()),
        };
        let (key, rest) = text.split_at(end);
        let after_mark = rest.trim_start().strip_prefix(|c| matches!(plain(c), ':' | '='));
        let value = after_mark.unwrap_or(rest).trim_start_matches(is_filler);
        let before = value.as_ptr().addr() - line.as_ptr().addr();
        let offset = line[..before].chars().count();
        Self { key: named(key), value, marked: after_mark.is_some(), offset }
    }

    pub fn sets_up(&self) -> bool {
        KEYS.contains(&&*self.key)
    }

    /// The key that this one looks like a slip for. Taking it for a remark would change the rules.
    pub fn intended(&self) -> Option<&'static str> {
        let slips = |key: &str| strsim::damerau_levenshtein(key, &self.key);
        let nearest = KEYS.into_iter().min_by_key(|key| slips(key))?;
        (slips(nearest) <= if nearest.len() > 8 { 2 } else { 1 }).then_some(nearest)
    }

    /// The value as free text.
    pub fn text(&self) -> String {
        serde_json::from_str(self.value).unwrap_or_else(|_| self.value.to_owned())
    }

    fn word(&self) -> String {
        self.value.chars().map(plain).filter(|&c| c != '"').collect()
    }

    fn items(&self) -> Vec<String> {
        let word = self.word().replace(" & ", "-and-");
        let items =
            word.split(is_filler).filter(|item| !matches!(*item, "" | "-" | "none" | "and"));
        items.take(3 * Rules::MAX_TILES).map(String::from).collect()
    }

    fn list<T: FromStr<Err = ParseError>>(&self) -> Result<Vec<T>, ParseError> {
        self.items().iter().map(|item| item.parse()).collect()
    }

    fn refusal(&self, what: &str) -> RecordError {
        RecordError::syntax(format!("{} should be {what}, not {}", self.key, quoted(self.value)))
    }

    fn count<T: FromStr>(&self) -> Result<T, RecordError> {
        self.word().parse().map_err(|_| self.refusal("a number"))
    }

    fn switch(&self) -> Result<bool, RecordError> {
        match &*self.word().to_lowercase() {
            "yes" | "true" | "on" | "1" => Ok(true),
            "no" | "false" | "off" | "0" => Ok(false),
            _ => Err(self.refusal("yes or no")),
        }
    }

    /// The seat of a player given by name, as "player 1" or as "1".
    pub fn player(&self, names: &[String]) -> Result<Player, RecordError> {
        let name = self.text().to_lowercase();
        let numbered = name.trim_start_matches("player").trim().parse().ok();
        let named = names.iter().position(|own| own.to_lowercase() == name).map(|seat| seat as u8);
        // A bare number is a seat even where the names are numbers.
        let seat = self.value.parse().ok().or(named).or(numbered);
        let seat = seat.ok_or_else(|| self.refusal("a player's name, or a seat from 0"));
        seat.map(Player::new)
    }

    /// Applies a field that [sets the game up](Self::sets_up).
    pub fn apply(&self, script: &mut Script) -> Result<(), RecordError> {
        let options = &mut script.options;
        match &*self.key {
            OPENING => check_version(self.count()?)?,
            "players" if self.count::<usize>().is_ok() => options.players = self.count()?,
            "players" | "names" => {
                script.names = names(self.value).ok_or_else(|| self.refusal("a list of names"))?;
                options.players = script.names.len();
            }
            "rules" | "preset" => options.preset = self.word().parse()?,
            "expansions" => {
                for name in self.items() {
                    let lacking = || RecordErrorKind::Unsupported(vec![quoted(&name)]);
                    options.expansions.push(name.parse().map_err(|_| lacking())?);
                }
            }
            "enable" => options.enable = self.list()?,
            "disable" => options.disable = self.list()?,
            "first-player" => options.first_player = Some(self.player(&script.names)?),
            "followers" => options.followers = Some(self.count()?),
            "score-marker" => options.score_marker = self.switch()?,
            "start" => options.start = Some(self.word().parse()?),
            "farmers" => options.farmers = self.switch()?,
            "farm-scoring" => options.farm_scoring = self.word().replace(' ', "-").parse()?,
            "tiny-city" => options.tiny_city = self.switch()?,
            "unfinished-penalty" => options.unfinished_penalty = self.switch()?,
            "tile" => options.tiles.push(self.value.parse().map_err(RecordError::syntax)?),
            "deck" => *options = options.clone().deck(self.deck()?),
            "seed" => script.deal.get_or_insert_default().seed = Some(parse_seed(&self.word())?),
            "draws" => script.deal.get_or_insert_with(Deal::default).draws = self.list()?,
            _ => {
                check_json(self.value, 1)?;
                let entries = serde_json::from_str::<Map<String, Value>>(self.value);
                script.meta.extend(entries.map_err(|_| self.refusal("a JSON object"))?);
            }
        }
        Ok(())
    }

    fn deck(&self) -> Result<Vec<(TileKind, usize)>, RecordError> {
        let entry = |item: &String| {
            let (tile, copies) = item.split_once('=').unwrap_or((item, "1"));
            Some((tile.parse().ok()?, copies.parse().ok()?))
        };
        let entries: Option<_> = self.items().iter().map(entry).collect();
        entries.ok_or_else(|| self.refusal("tiles and their copies, as in U=8, V=9"))
    }
}

/// Names set apart by commas, semicolons or tabs, each bare or a JSON string.
fn names(list: &str) -> Option<Vec<String>> {
    let separates = |c: char| ",;\t".contains(plain(c));
    let (mut names, mut rest) = (Vec::new(), list);
    // More names than any game has seats are enough for the rules to refuse them.
    while !rest.is_empty() && names.len() < 99 {
        let end = if rest.starts_with('"') {
            let mut strings = serde_json::Deserializer::from_str(rest).into_iter::<String>();
            names.push(strings.next()?.ok()?);
            strings.byte_offset()
        } else {
            let bare = rest.split(separates).next()?.trim_end();
            let pair = conjunction(bare).and_then(|word| bare.split_once(word));
            let both = pair.map_or(vec![bare], |(first, second)| vec![first, second]);
            names.extend(both.into_iter().map(|name| name.trim().to_owned()));
            bare.len()
        };
        rest = rest[end..].trim_start_matches(is_filler);
    }
    Some(names)
}
