//! Options as text that is safe in a URL: the preset, the players, and then each option that
//! differs from its default, as in `official_2_inns_followers~5`.

use std::fmt::Display;
use std::str::FromStr;

use super::LineError;
use super::board::{read_name, write_name};
use super::cursor::Cursor;
use crate::{Options, ParseError, Player, Tile, TileKind};

/// An option that is on or off: its word, its default, and its field.
type Switch = (&'static str, bool, fn(&mut Options) -> &mut bool);

/// The word stands in a line where the option is not at its default.
const SWITCHES: [Switch; 17] = [
    ("score-marker", false, |options| &mut options.score_marker),
    ("no-farmers", true, |options| &mut options.farmers),
    ("tiny-city", false, |options| &mut options.tiny_city),
    ("no-unfinished-penalty", true, |options| &mut options.unfinished_penalty),
    ("forced-princess", false, |options| &mut options.forced_princess),
    ("dragon-after-scoring", false, |options| &mut options.dragon_after_scoring),
    ("no-dragon-tiles-wait", true, |options| &mut options.dragon_tiles_wait),
    ("fairy-on-tile", false, |options| &mut options.fairy_on_tile),
    ("no-fairy-at-end", true, |options| &mut options.fairy_at_end),
    ("no-river-room", true, |options| &mut options.river_room),
    ("lake-draws-again", false, |options| &mut options.lake_draws_again),
    ("wagon-connected", false, |options| &mut options.wagon_connected),
    ("no-last-abbeys", true, |options| &mut options.last_abbeys),
    ("abbot-enters", false, |options| &mut options.abbot_enters),
    ("all-quarters-open", false, |options| &mut options.all_quarters_open),
    ("bridge-beside", false, |options| &mut options.bridge_beside),
    ("no-bazaar-bidding", true, |options| &mut options.bazaar_bidding),
];

pub(crate) fn write(options: &Options) -> String {
    // Every field is named, so that a new one cannot be forgotten.
    #[rustfmt::skip]
    let Options {
        preset, players, expansions, enable, disable, first_player, followers, start, farm_scoring,
        tiles, deck, tie, points, edition, title_scoring, doubled,
        score_marker: _, farmers: _, tiny_city: _, unfinished_penalty: _, forced_princess: _,
        dragon_after_scoring: _, dragon_tiles_wait: _, fairy_on_tile: _, fairy_at_end: _,
        river_room: _, lake_draws_again: _, wagon_connected: _, last_abbeys: _, abbot_enters: _,
        all_quarters_open: _, bridge_beside: _, bazaar_bidding: _,
    } = options;
    let (plain, mut own) = (Options::default(), options.clone());
    let pair = |key: &str, value: &dyn Display| format!("{}~{value}", key.replace('_', "-"));
    let mut items = vec![preset.to_string(), players.to_string()];
    items.extend(expansions.iter().map(ToString::to_string));
    items.extend(enable.iter().map(|part| pair("with", part)));
    items.extend(disable.iter().map(|part| pair("without", part)));
    items.extend(first_player.map(|player| pair("first", &player.index())));
    items.extend(followers.map(|count| pair("followers", &count)));
    items.extend(start.map(|tile| pair("start", &name(tile))));
    items.extend((*farm_scoring != plain.farm_scoring).then(|| pair("farms", farm_scoring)));
    items.extend((*tie != plain.tie).then(|| pair("tie", tie)));
    items.extend((*edition != plain.edition).then(|| pair("edition", edition)));
    items.extend((*title_scoring != plain.title_scoring).then(|| pair("titles", title_scoring)));
    items.extend(doubled.iter().map(|figure| pair("doubled", figure)));
    let switched = SWITCHES.iter().filter(|(_, default, field)| *field(&mut own) != *default);
    items.extend(switched.map(|(word, ..)| (*word).to_owned()));
    let changed =
        points.entries().zip(plain.points.entries()).filter(|(ours, usual)| ours != usual);
    items.extend(changed.map(|((entry, points), _)| pair(entry, &points)));
    items.extend(tiles.iter().map(|tile| pair("tile", &design(tile))));
    if let Some(deck) = deck {
        let counts = deck.iter().map(|(&tile, copies)| format!("{}{copies}", name(tile)));
        items.push(pair("deck", &counts.collect::<String>()));
    }
    items.join("_")
}

fn name(tile: TileKind) -> String {
    let mut text = String::new();
    // Writing to a string cannot fail.
    write_name(tile, &mut text).ok();
    text
}

/// Its name between two `~`, its copies, and its definition with `-` for a blank and `~` before
/// each segment.
fn design(tile: &Tile) -> String {
    let text = tile.to_string();
    let segments = text.split_once(": ").map_or("", |(_, segments)| segments);
    format!("{}~{}~{}", tile.kind(), tile.copies(), segments.replace("; ", "~").replace(' ', "-"))
}

fn word<T: FromStr<Err = ParseError>>(line: &mut Cursor) -> Result<T, LineError> {
    line.run(|c| c.is_ascii_alphanumeric() || c == '-', str::parse)
}

/// Reads to the end of the field.
pub(crate) fn read(line: &mut Cursor) -> Result<Options, LineError> {
    let preset = word(line)?;
    line.expect("_", "_ and the number of players")?;
    let mut options = Options::new(preset, line.number("the number of players")?);
    while line.skip("_") {
        let unknown = line.refusal("an expansion or an option");
        let key = line.run(|c| c.is_ascii_alphanumeric() || c == '-', Ok)?;
        if !line.skip("~") {
            match (SWITCHES.iter().find(|(word, ..)| *word == key), key.parse()) {
                (Some((_, default, field)), _) => *field(&mut options) = !default,
                (None, Ok(expansion)) => options.expansions.push(expansion),
                (None, Err(_)) => return Err(unknown),
            }
            continue;
        }
        match key {
            "with" => options.enable.push(word(line)?),
            "without" => options.disable.push(word(line)?),
            "first" => options.first_player = Some(Player::new(line.number("a player's seat")?)),
            "followers" => options.followers = Some(line.number("a number of followers")?),
            "start" => options.start = Some(read_name(line)?),
            "farms" => options.farm_scoring = word(line)?,
            "tie" => options.tie = word(line)?,
            "edition" => options.edition = word(line)?,
            "titles" => options.title_scoring = word(line)?,
            "doubled" => options.doubled.push(word(line)?),
            "tile" => options.tiles.push(read_design(line)?),
            "deck" => {
                let mut deck = Vec::new();
                while !line.is_at_end_of_field() && line.peek() != Some('_') {
                    deck.push((read_name(line)?, line.number("a number of copies")?));
                }
                options = options.deck(deck);
            }
            entry => *options.points.entry_mut(entry).ok_or(unknown)? = line.number("points")?,
        }
    }
    Ok(options)
}

fn read_design(line: &mut Cursor) -> Result<Tile, LineError> {
    let name = line.run(|c| c != '~' && c != '.', TileKind::as_written)?;
    line.expect("~", "~ and the tile's copies")?;
    let copies: usize = line.number("the tile's copies")?;
    let define = |segments: &str| {
        let text = format!("{name} x{copies}: {}", segments.replace('~', ";").replace('-', " "));
        text.parse().map_err(|error: crate::TileError| {
            ParseError::new(segments, "a tile", format!("a valid one ({error})"))
        })
    };
    line.run(|c| c != '_' && c != '.', define)
}

/// The reverse of [`write`].
pub(crate) fn parse(text: &str) -> Result<Options, LineError> {
    let mut line = Cursor::new(text);
    let options = read(&mut line)?;
    line.peek().map_or(Ok(options), |_| Err(line.refusal("_ and an option, or the end")))
}
