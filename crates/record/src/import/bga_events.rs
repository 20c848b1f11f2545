//! Finds the events in a Board Game Arena log, in whatever shape a tool has kept it.

use std::collections::{BTreeSet, HashMap};

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::Value;

use super::{integer, items};
use crate::input::Chunk;
use crate::words::quoted;
use crate::{RecordError, RecordErrorKind};

/// An event's type and arguments.
pub(super) type Event<'a> = (&'a str, &'a Value);

/// Whether an object is one packet or event of a log, so that those after it belong to it.
pub(crate) fn is_fragment(chunk: &Chunk) -> bool {
    #[derive(Deserialize)]
    struct Keys {
        turns: Option<IgnoredAny>,
        packet_id: Option<IgnoredAny>,
        channel: Option<IgnoredAny>,
        #[serde(rename = "type")]
        kind: Option<IgnoredAny>,
        #[serde(default)]
        data: Value,
    }
    chunk.parse().is_ok_and(|Keys { turns, packet_id, channel, kind, data }| {
        let is_event = kind.is_some() && data.is_null();
        turns.is_none() && (is_event || packet_id.or(channel).is_some() || holds_events(&data))
    })
}

/// The events in the order of the file.
pub(super) fn events(log: &Value) -> Result<Vec<Event<'_>>, RecordError> {
    let mut packets = Vec::new();
    if !find_packets(log, &mut packets) {
        return Err(RecordError::foreign(match log["error"].as_str() {
            Some(error) => format!("the site sent the error {} and no log", quoted(error)),
            None => "the JSON holds no game".to_owned(),
        }));
    }
    let channels = packets.iter().filter_map(|packet| packet["channel"].as_str());
    let tables: BTreeSet<_> = channels.filter(|name| name.starts_with("/table/t")).collect();
    // Spectators listen on `/table/ts…`.
    let tables: BTreeSet<_> =
        tables.iter().map(|name| name.trim_start_matches(|c: char| !c.is_ascii_digit())).collect();
    if tables.len() > 1 {
        let message = "the log mixes several tables: save each as a list of its own";
        return Err(RecordErrorKind::GameCount(message.into()).into());
    }
    // The site sends packets again after a lost connection.
    let mut seen = HashMap::new();
    packets.retain(|&packet| match integer(&packet["packet_id"]) {
        Some(id) => {
            seen.insert((packet["channel"].as_str(), id), &packet["data"]) != Some(&packet["data"])
        }
        None => true,
    });
    Ok(packets.into_iter().flat_map(events_of).collect())
}

fn holds_events(data: &Value) -> bool {
    items(data).first().is_some_and(|first| first["type"].is_string())
}

/// The events of a packet, or of an event that stands alone. Each of a list of arguments is one.
fn events_of(packet: &Value) -> impl Iterator<Item = Event<'_>> {
    fn or_alone<'a>(list: &'a Value, alone: &'a Value) -> &'a [Value] {
        Some(items(list)).filter(|list| !list.is_empty()).unwrap_or(std::slice::from_ref(alone))
    }
    or_alone(&packet["data"], packet).iter().flat_map(|event| {
        let (kind, args) = (event["type"].as_str().unwrap_or_default(), &event["args"]);
        or_alone(args, args).iter().map(move |args| (kind, args))
    })
}

/// Adds the packets in a value, and says whether one of them tells of a tile.
fn find_packets<'a>(value: &'a Value, packets: &mut Vec<&'a Value>) -> bool {
    let mut all = |values: Vec<&'a Value>| {
        values.into_iter().filter(|value| find_packets(value, packets)).count() > 0
    };
    let Some(object) = value.as_object() else { return all(items(value).iter().collect()) };
    if holds_events(&value["data"]) || (value["type"].is_string() && object.contains_key("args")) {
        packets.push(value);
        return events_of(value)
            .any(|(kind, args)| kind == "playTile" || !args["args"]["tile_type"].is_null());
    }
    // Keys are sorted as text, which puts packet 10 before packet 2.
    let number = |key: &str| key.trim_start_matches(|c: char| !c.is_ascii_digit()).parse().ok();
    let numbered = object.iter().map(|(key, value)| Some((number(key)?, value)));
    if let Some(mut numbered) = numbered.collect::<Option<Vec<(u64, _)>>>() {
        numbered.sort_by_key(|&(number, _)| number);
        return all(numbered.into_iter().map(|(_, value)| value).collect());
    }
    // A wrapper. It may hold the log twice, so only the first counts.
    let before = packets.len();
    object.values().any(|inner| {
        let found = find_packets(inner, packets);
        packets.truncate(if found { usize::MAX } else { before });
        found
    })
}
