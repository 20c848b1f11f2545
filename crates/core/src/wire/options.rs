//! How [`Options`] are stored. Text formats get the fields that differ from their defaults. The
//! others find a field by its place, so could neither leave one out nor ever gain one: they get
//! the text that a position's line has.

use std::collections::BTreeMap;

use serde::de::value::MapAccessDeserializer;
use serde::de::{Error, IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{
    Edition, Expansion, FarmScoring, Figure, Options, Part, Player, PointsTable, Preset, Tie, Tile,
    TileFault, TileKind, TitleScoring, line,
};

#[derive(Serialize, Deserialize)]
#[serde(remote = "Options", default = "Options::default", deny_unknown_fields)]
struct Fields {
    preset: Preset,
    players: usize,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    expansions: Vec<Expansion>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    enable: Vec<Part>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    disable: Vec<Part>,
    #[serde(skip_serializing_if = "Option::is_none")]
    first_player: Option<Player>,
    #[serde(skip_serializing_if = "Option::is_none")]
    followers: Option<usize>,
    #[serde(skip_serializing_if = "is_default")]
    score_marker: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    start: Option<TileKind>,
    #[serde(skip_serializing_if = "is_on")]
    farmers: bool,
    #[serde(skip_serializing_if = "is_default")]
    farm_scoring: FarmScoring,
    #[serde(skip_serializing_if = "is_default")]
    tiny_city: bool,
    #[serde(skip_serializing_if = "is_on")]
    unfinished_penalty: bool,
    #[serde(skip_serializing_if = "Vec::is_empty", deserialize_with = "own_tiles")]
    tiles: Vec<Tile>,
    #[serde(skip_serializing_if = "Option::is_none")]
    deck: Option<BTreeMap<TileKind, usize>>,
    #[serde(skip_serializing_if = "is_default")]
    forced_princess: bool,
    #[serde(skip_serializing_if = "is_default")]
    dragon_after_scoring: bool,
    #[serde(skip_serializing_if = "is_on")]
    dragon_tiles_wait: bool,
    #[serde(skip_serializing_if = "is_default")]
    fairy_on_tile: bool,
    #[serde(skip_serializing_if = "is_on")]
    fairy_at_end: bool,
    #[serde(skip_serializing_if = "is_default")]
    tie: Tie,
    #[serde(skip_serializing_if = "is_default")]
    points: PointsTable,
    #[serde(skip_serializing_if = "is_default")]
    edition: Edition,
    #[serde(skip_serializing_if = "is_on")]
    river_room: bool,
    #[serde(skip_serializing_if = "is_default")]
    lake_draws_again: bool,
    #[serde(skip_serializing_if = "is_default")]
    wagon_connected: bool,
    #[serde(skip_serializing_if = "is_on")]
    last_abbeys: bool,
    #[serde(skip_serializing_if = "is_default")]
    abbot_enters: bool,
    #[serde(skip_serializing_if = "is_default")]
    all_quarters_open: bool,
    #[serde(skip_serializing_if = "is_default")]
    bridge_beside: bool,
    #[serde(skip_serializing_if = "is_on")]
    bazaar_bidding: bool,
    #[serde(skip_serializing_if = "is_default")]
    title_scoring: TitleScoring,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    doubled: Vec<Figure>,
}

fn is_on(switch: &bool) -> bool {
    *switch
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// Counts the definitions before it builds any.
fn own_tiles<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<Tile>, D::Error> {
    let texts = Vec::<String>::deserialize(from)?;
    if texts.len() > Tile::MAX_LISTED {
        return Err(D::Error::custom(TileFault::ListTooLong));
    }
    texts.iter().map(|text| text.parse().map_err(D::Error::custom)).collect()
}

impl Serialize for Options {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        if to.is_human_readable() {
            Fields::serialize(self, to)
        } else {
            to.serialize_str(&line::rules::write(self))
        }
    }
}

impl<'de> Deserialize<'de> for Options {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        // MessagePack hands over what it finds, whatever it is asked for.
        if from.is_human_readable() {
            from.deserialize_any(Reader)
        } else {
            from.deserialize_str(Reader)
        }
    }
}

struct Reader;

impl<'de> Visitor<'de> for Reader {
    type Value = Options;

    fn expecting(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str("a game's options")
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<Options, E> {
        line::rules::parse(text).map_err(E::custom)
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<Options, A::Error> {
        Fields::deserialize(MapAccessDeserializer::new(map))
    }

    /// Version 1 in MessagePack without names: the preset, the players, and then whichever fields
    /// were not at their defaults. It is read as far as it can mean only one thing.
    fn visit_seq<A: SeqAccess<'de>>(self, mut fields: A) -> Result<Options, A::Error> {
        let preset = fields.next_element()?.ok_or_else(|| A::Error::missing_field("preset"))?;
        let players = fields.next_element()?.ok_or_else(|| A::Error::missing_field("players"))?;
        let ambiguous = || {
            A::Error::custom(
                "these options were stored without their names, and could mean several things",
            )
        };
        let expansions: Vec<Expansion> =
            fields.next_element().map_err(|_| ambiguous())?.unwrap_or_default();
        let could_be_parts =
            !expansions.is_empty() && expansions.iter().all(|e| e.name().parse::<Part>().is_ok());
        if could_be_parts || fields.next_element::<IgnoredAny>()?.is_some() {
            return Err(ambiguous());
        }
        Ok(Options::new(preset, players).expansions(expansions))
    }
}
