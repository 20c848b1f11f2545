//! The keys of the header, and what else people call them.

use carcassonne::Options;

use super::chars::folded;
use super::terms::{Meanings, Term, small_number};

/// The key of the line with which a game may start, and every game of a file after the first.
pub(super) const OPENING: &str = "notation";

/// The entries of a record's metadata that are written on header lines of their own.
pub(super) const LABELS: [&str; 9] =
    ["title", "event", "round", "site", "place", "date", "id", "source", "note"];

/// An option that is on or off.
pub(super) type Switch = fn(&mut Options) -> &mut bool;

/// Under the engine's names.
const SWITCHES: &[(&str, Switch)] = &[
    ("score-marker", |options| &mut options.score_marker),
    ("farmers", |options| &mut options.farmers),
    ("tiny-city", |options| &mut options.tiny_city),
    ("unfinished-penalty", |options| &mut options.unfinished_penalty),
    ("forced-princess", |options| &mut options.forced_princess),
    ("dragon-after-scoring", |options| &mut options.dragon_after_scoring),
    ("dragon-tiles-wait", |options| &mut options.dragon_tiles_wait),
    ("fairy-on-tile", |options| &mut options.fairy_on_tile),
    ("fairy-at-end", |options| &mut options.fairy_at_end),
    ("river-room", |options| &mut options.river_room),
    ("lake-draws-again", |options| &mut options.lake_draws_again),
    ("wagon-connected", |options| &mut options.wagon_connected),
    ("last-abbeys", |options| &mut options.last_abbeys),
    ("abbot-enters", |options| &mut options.abbot_enters),
    ("all-quarters-open", |options| &mut options.all_quarters_open),
    ("bridge-beside", |options| &mut options.bridge_beside),
    ("bazaar-bidding", |options| &mut options.bazaar_bidding),
];

/// What a line of the header sets.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Key {
    Opening,
    /// A count or a list of names.
    Players,
    Names,
    /// One player's name, with the number that the key gives the player.
    Seat(Option<usize>),
    /// The key is a player's name, as in `Ann: red`.
    Colour,
    FirstPlayer,
    /// A preset, or any other [phrases](super::phrases).
    Rules,
    /// More of those, on any number of lines.
    Options,
    Expansions,
    Enable,
    Disable,
    Followers,
    Start,
    FarmScoring,
    Tie,
    Edition,
    TitleScoring,
    Doubled,
    Points,
    /// The line of a position to begin from.
    Position,
    /// Whatever the key names is on or off: an option, an expansion or a part.
    Switch,
    Tile,
    Deck,
    Seed,
    Draws,
    Meta,
}

/// The keys that we write. Most are the names of the engine's options.
const KEYS: &[(&str, Key)] = &[
    (OPENING, Key::Opening),
    ("players", Key::Players),
    ("names", Key::Names),
    ("rules", Key::Rules),
    ("preset", Key::Rules),
    ("expansions", Key::Expansions),
    ("enable", Key::Enable),
    ("disable", Key::Disable),
    ("first-player", Key::FirstPlayer),
    ("followers", Key::Followers),
    ("start", Key::Start),
    ("farm-scoring", Key::FarmScoring),
    ("tie", Key::Tie),
    ("edition", Key::Edition),
    ("title-scoring", Key::TitleScoring),
    ("doubled", Key::Doubled),
    ("points", Key::Points),
    ("position", Key::Position),
    ("tile", Key::Tile),
    ("deck", Key::Deck),
    ("seed", Key::Seed),
    ("draws", Key::Draws),
    ("meta", Key::Meta),
];

const OTHER_KEYS: [(Term, Key); 13] = [
    (Term::Tie, Key::Tie),
    (Term::Players, Key::Players),
    (Term::PlayerCount, Key::Players),
    (Term::Names, Key::Names),
    (Term::Player, Key::Seat(None)),
    (Term::Colour, Key::Seat(None)),
    (Term::FirstPlayer, Key::FirstPlayer),
    (Term::Rules, Key::Rules),
    (Term::Options, Key::Options),
    (Term::With, Key::Options),
    (Term::Expansions, Key::Expansions),
    (Term::Followers, Key::Followers),
    (Term::StartTile, Key::Start),
];

fn own_keys() -> impl Iterator<Item = (&'static str, Key)> {
    KEYS.iter().copied().chain(SWITCHES.iter().map(|&(name, _)| (name, Key::Switch)))
}

impl Key {
    /// One of the keys that we write, in lower case with `-` between its words.
    pub fn own(name: &str) -> Option<Self> {
        own_keys().find(|&(own, _)| own == name).map(|(_, key)| key)
    }

    /// That, or another word for one.
    pub fn of(name: &str) -> Option<Self> {
        let meanings = Meanings::of(name);
        let other =
            || OTHER_KEYS.into_iter().find(|&(term, _)| meanings.has(term)).map(|(_, key)| key);
        // As in "player 1 (red)", "player 1 name", "3 players" and "players in order".
        let for_players = || {
            let words = name.split('(').next()?.split('-');
            let words: Vec<_> = words
                .filter(|word| !["name", "names", "of", "in", "order"].contains(word))
                .collect();
            match words[..] {
                [list] if Term::Players.is(list) => Some(Self::Players),
                [count, list] if small_number(count).is_some() && Term::Players.is(list) => {
                    Some(Self::Players)
                }
                _ => Some(Self::Seat(Some(seat_number(&words.join("-"))?))),
            }
        };
        Self::own(name).or_else(other).or_else(for_players)
    }

    /// The key that an unknown one looks like a slip for. As a remark it would change the rules.
    pub fn intended(name: &str) -> Option<&'static str> {
        let slips = |key: &str| strsim::damerau_levenshtein(key, name);
        let (nearest, _) = own_keys().min_by_key(|(key, _)| slips(key))?;
        let most = match nearest.len() {
            0..=3 => 0,
            4..=8 => 1,
            _ => 2,
        };
        (slips(nearest) <= most).then_some(nearest)
    }
}

/// The option of this name that is on or off.
pub(super) fn switch(name: &str) -> Option<Switch> {
    let usual = match name {
        _ if Term::Farmers.is(name) => folded("farmers"),
        _ if Term::TinyCity.is(name) => folded("tiny-city"),
        _ => folded(name),
    };
    SWITCHES
        .iter()
        .find(|(own, _)| own.chars().filter(|&c| c != '-').eq(usual.chars()))
        .map(|s| s.1)
}

/// The number in "player 2", "P2", "player two", "player B" or "2nd player".
pub(super) fn seat_number(text: &str) -> Option<usize> {
    let word = (text.len() < 80).then(|| folded(text))?;
    let letter = |rest: &str| {
        let spaced = text.trim().chars().rev().nth(1).is_some_and(|c| " -_".contains(c));
        ["a", "b", "c", "d", "e", "f"]
            .iter()
            .position(|&own| spaced && own == rest)
            .map(|at| at + 1)
    };
    let is_number = |text: &str| text.len() <= 6 && small_number(text).is_some();
    word.char_indices().skip(1).find_map(|(at, _)| {
        let (left, right) = word.split_at(at);
        // After one letter only digits count: "Pone" and "Jone" are names.
        let fits = left.len() > 2 || right.starts_with(|c: char| c.is_ascii_digit());
        if fits && (is_number(right) || letter(right).is_some()) && Term::Player.is(left) {
            small_number(right).or_else(|| letter(right))
        } else if (right.len() > 2 || right == "p") && is_number(left) && Term::Player.is(right) {
            small_number(left)
        } else {
            None
        }
    })
}
