//! Applies the lines that set a game up.

use std::str::FromStr;

use carcassonne::{Deal, Options, ParseError, PointsTable, Preset, Rules, Tile, TileKind};
use serde_json::{Map, Value};

use super::chars::{is_filler, plain, plain_text};
use super::doubts;
use super::field::Field;
use super::keys::{Key, seat_number};
use super::lines::Line;
use super::names::{in_quotes, typed_list};
use super::phrases;
use super::roster::{Mention, Roster};
use super::terms::Term;
use crate::input::check_json;
use crate::script::Script;
use crate::stored::{check_same_rules, check_version, opening, parse_seed};
use crate::words::{listed, quoted};
use crate::{RecordError, RecordErrorKind, WarningKind};

#[derive(Default)]
pub(super) struct Header {
    pub script: Script,
    pub roster: Roster,
    /// Whether the header has the form that we write, in which names and labels mean just what
    /// they say.
    pub written: bool,
    /// Whether a board is said to have no start tile but those that it lists.
    pub without_start: bool,
    /// The keys that have set the game up.
    keys: Vec<String>,
}

impl Header {
    pub fn new(script: Script, written: bool) -> Self {
        Self { script, written, ..Self::default() }
    }

    pub fn is_empty(&self) -> bool {
        self.keys.is_empty() && self.script.opening.is_none()
    }

    /// What a field sets, if anything.
    pub fn key(&self, field: &Field) -> Option<Key> {
        let is_switch = || phrases::set(&mut Default::default(), &field.name, true);
        let is_seat =
            || field.marked && Term::Colour.is(&field.value) && !Term::Remark.is(&field.name);
        let key = Key::of(&field.name)
            .or_else(|| is_seat().then_some(Key::Colour))
            .or_else(|| is_switch().then_some(Key::Switch))?;
        let is_tile = || field.word().parse().is_ok_and(|kind| self.has_tile(kind));
        // "start: 19:30", "king: Bob" and "points: 10 3" are remarks, and "start: Bob" names a player.
        if (key == Key::Start && field.word().contains(':'))
            || (key == Key::Edition && phrases::edition(&field.word()).is_none())
            || (key == Key::Switch
                && phrases::is_everyday_word(&field.name)
                && field.is_on().is_err())
            || (key == Key::Points && !field.value.contains(char::is_alphabetic))
        {
            None
        } else if key == Key::Start && self.roster.knows(&field.word()) && !is_tile() {
            Some(Key::FirstPlayer)
        } else if field.value.is_empty() && !Term::Players.is(&field.name) {
            (field.marked && key != Key::Seat(None)).then_some(key)
        } else {
            Some(key)
        }
    }

    pub fn has_tile(&self, kind: TileKind) -> bool {
        let Script { options, opening, .. } = &self.script;
        let own = &opening.as_ref().map_or(options, |opening| opening.rules().options()).tiles;
        Tile::standard(kind).is_some() || own.iter().any(|tile| tile.kind() == kind)
    }

    pub fn apply(&mut self, key: Key, field: &Field, line: &Line) -> Result<(), RecordError> {
        let repeats = [Key::Tile, Key::Seat(None), Key::Expansions, Key::Options].contains(&key);
        if !repeats && self.keys.contains(&field.name) {
            return Err(RecordError::syntax(format!("`{}` is given twice", field.name)));
        }
        let text = in_quotes(&field.value).map_or(field.value.clone(), |(name, _)| name);
        let value = Mention { text, line: line.number, column: line.column + field.offset };
        let Script { options, deal, meta, .. } = &mut self.script;
        match key {
            Key::Opening => check_version(field.count()?)?,
            Key::Players => self.roster.take_players(field, value, self.written)?,
            Key::Names => self.roster.take_names(&field.value, field, line.number, self.written)?,
            Key::Seat(number) => {
                self.roster.take_seat(&field.name, number, &field.value, line.number)?
            }
            Key::Colour => {
                let name = field.line.split(|c| ":=".contains(plain(c))).next().unwrap_or_default();
                self.roster.take_seat(&field.value, None, name.trim(), line.number)?;
            }
            Key::FirstPlayer => self.set_starter(field, value)?,
            Key::Rules | Key::Options => self.take_phrases(&field.value).map_err(|item| {
                RecordError::syntax(format!(
                    "{} is no preset (official or basic), expansion or option of this engine",
                    quoted(&item)
                ))
            })??,
            Key::Expansions => self
                .take_phrases(&field.value)
                .map_err(|item| RecordErrorKind::Unsupported(vec![quoted(&item)]))??,
            Key::Enable => options.enable.append(&mut list(field)?),
            Key::Disable => options.disable.append(&mut list(field)?),
            Key::Followers => options.followers = Some(field.count()?),
            Key::Start if Term::No.is(&field.value) && field.value.len() > 1 => {
                self.without_start = true
            }
            Key::Start => options.start = Some(field.word().parse()?),
            Key::FarmScoring => options.farm_scoring = field.word().replace(' ', "-").parse()?,
            Key::Switch
                if Term::TinyCity.is(&field.name) && field.word().starts_with(['2', '4']) =>
            {
                options.tiny_city = field.word().starts_with('2');
            }
            Key::Switch => drop(phrases::set(options, &field.name, field.is_on()?)),
            Key::Tie => options.tie = field.word().replace(' ', "-").parse()?,
            Key::Edition => options.edition = phrases::edition(&field.word()).unwrap_or_default(),
            Key::TitleScoring => {
                options.title_scoring = field.word().replace([' ', '/'], "-").parse()?
            }
            Key::Doubled => options.doubled = list(field)?,
            Key::Points => options.points = points(field)?,
            Key::Position => self.set_position(&field.word())?,
            Key::Tile => options.tiles.push(field.value.parse().map_err(RecordError::syntax)?),
            Key::Deck => *options = options.clone().deck(deck(field)?),
            Key::Seed => deal.get_or_insert_default().seed = Some(parse_seed(&field.word())?),
            Key::Draws => deal.get_or_insert_with(Deal::default).draws = list(field)?,
            Key::Meta => {
                check_json(&field.value, 1)?;
                let entries = serde_json::from_str::<Map<String, Value>>(&field.value);
                meta.extend(entries.map_err(|_| field.refusal("a JSON object"))?);
            }
        }
        self.keys.push(field.name.clone());
        Ok(())
    }

    pub fn set_position(&mut self, line: &str) -> Result<(), RecordError> {
        if self.script.opening.replace(opening(line)?).is_some() {
            return Err(RecordError::syntax("`position` is given twice"));
        }
        Ok(())
    }

    /// A position brings its rules along. Whatever the header says of them must agree.
    pub fn check_position(&self) -> Result<(), RecordError> {
        let Script { opening: Some(opening), options, .. } = &self.script else { return Ok(()) };
        let unsaid = Options::new(Preset::Official, options.players);
        if options.players != opening.rules().player_count() {
            let (theirs, ours) = (opening.rules().player_count(), options.players);
            Err(RecordError::inconsistent(format!("the position has {theirs} players, not {ours}")))
        } else if options.first_player.is_some() {
            Err(RecordError::inconsistent(
                "a position says itself who is to move: leave out who starts",
            ))
        } else if *options != unsaid {
            check_same_rules(opening, &options.clone().build()?)
        } else {
            Ok(())
        }
    }

    fn set_starter(&mut self, field: &Field, who: Mention) -> Result<(), RecordError> {
        let is_ours = field.name == "first-player";
        let seat =
            field.count::<u8>().ok().filter(|&seat| usize::from(seat) != self.roster.count());
        if let Some(seat @ 1..) = seat.filter(|_| is_ours && !field.exact) {
            let message = format!("{seat} is read as a seat from 0: a name would leave no doubt");
            self.script.warnings.push(WarningKind::GuessedMeaning.warning(who.line, message));
        }
        self.roster.set_starter(who, is_ours)
    }

    /// The outer error is the item that is not understood.
    fn take_phrases(&mut self, text: &str) -> Result<Result<(), RecordError>, String> {
        let phrases = phrases::read(text, &self.script.options)?;
        self.script.options = phrases.options;
        Ok(phrases.players.map_or(Ok(()), |count| self.roster.set_count(count)))
    }

    /// Takes a line without a key, such as "Bob starts", "no farmers" or "Ann vs Bob", and says
    /// if it was one.
    pub fn sentence(&mut self, text: &str, line: &Line) -> Result<bool, RecordError> {
        let bare = text.trim_matches(['(', ')', '.', '!']);
        let words: Vec<&str> = bare.split_whitespace().take(13).collect();
        let starter = (1..words.len().min(5)).find_map(|length| {
            let who = words[..length].join(" ");
            let is_known = self.roster.knows(&who) || seat_number(&who).is_some();
            // "Sunday opening" is a title, but "Bob starts" is none.
            let rest = words[length..].join(" ");
            let is_sure =
                is_known || (length == 1 && ["starts", "begins", "goes first"].contains(&&*rest));
            (is_sure && Term::Starts.is(&rest)).then_some(who)
        });
        if let Some(who) = starter {
            let who = Mention { text: who, line: line.number, column: line.column };
            self.roster.set_starter(who, false)?;
        } else if phrases::read(text, &self.script.options).is_ok_and(|read| read.is_explicit) {
            self.take_phrases(text).unwrap_or(Ok(()))?;
        } else if let Some(names) = rivals(text, &words) {
            self.script.meta.entry("title".into()).or_insert(text.into());
            self.roster.set_rivals(names);
            return Ok(true);
        } else {
            return Ok(false);
        }
        self.keys.push(String::new());
        Ok(true)
    }
}

/// The names in "Ann vs Bob", if the text says no more than that.
fn rivals(text: &str, words: &[&str]) -> Option<Vec<String>> {
    let is_name = |name: &str| {
        name.split(' ').count() <= 2
            && !plain_text(name).contains(|c: char| ":(".contains(c) || c.is_numeric())
    };
    let list = typed_list(text).filter(|_| words.iter().any(|word| Term::Versus.is(word)))?;
    let all: Vec<_> = list.iter().map(|name| &*name.text).collect();
    let is_plain = all.len() > 1
        && doubts::of_list(text, &list).is_none()
        && all.iter().all(|name| is_name(name) && doubts::of_name(name, &all).is_none());
    is_plain.then(|| all.into_iter().map(String::from).collect())
}

fn items(field: &Field) -> Vec<String> {
    let word = field.word();
    let items = word.split(is_filler).filter(|item| !matches!(*item, "" | "-" | "none" | "and"));
    items.take(3 * Rules::MAX_TILES).map(String::from).collect()
}

fn list<T: FromStr<Err = ParseError>>(field: &Field) -> Result<Vec<T>, ParseError> {
    items(field).iter().map(|item| item.parse()).collect()
}

/// The boxed table with changes such as `city=3, unfinished road 0`.
fn points(field: &Field) -> Result<PointsTable, RecordError> {
    let (mut table, word) = (PointsTable::default(), field.word().replace(['=', ':'], " "));
    let words: Vec<_> = word.split(is_filler).filter(|word| !word.is_empty()).take(100).collect();
    for entry in words.split_inclusive(|word| word.starts_with(|c: char| c.is_ascii_digit())) {
        let set = entry.split_last().and_then(|(points, name)| {
            *table.entry_mut(&name.join("-"))? = points.parse().ok()?;
            Some(())
        });
        let names = listed(table.entries().map(|(name, _)| name.replace('_', "-")), "and");
        set.ok_or_else(|| field.refusal(&format!("entries such as city=3, among {names}")))?;
    }
    Ok(table)
}

pub(super) fn deck(field: &Field) -> Result<Vec<(TileKind, usize)>, RecordError> {
    let entry = |item: &String| {
        let (tile, copies) = item.split_once('=').unwrap_or((item, "1"));
        Some((tile.parse().ok()?, copies.parse().ok()?))
    };
    let entries: Option<_> = items(field).iter().map(entry).collect();
    entries.ok_or_else(|| field.refusal("tiles and their copies, as in U=8, V=9"))
}
