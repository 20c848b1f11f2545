//! A score sheet as serde has it. JSON flattens a score into its entry and leaves out what is
//! empty. A binary format, which may find fields by their place, can do neither.

use carcassonne::{Ending, Location, PlayerSet, Points, Score};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Entry, ScoreSheet};

/// Implements serde for a type by two definitions of its fields: with these attributes for
/// formats that people read, and without them for the others.
macro_rules! two_forms {
    ($type:ident $name:literal, $readable:ident, $binary:ident { $($(#[$only:meta])? $field:ident: $kind:ty,)+ }) => {
        #[derive(Serialize, Deserialize)]
        #[serde(remote = $name)]
        struct $readable {
            $($(#[$only])? $field: $kind,)+
        }

        #[derive(Serialize, Deserialize)]
        #[serde(remote = $name)]
        struct $binary {
            $($field: $kind,)+
        }

        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                match serializer.is_human_readable() {
                    true => $readable::serialize(self, serializer),
                    false => $binary::serialize(self, serializer),
                }
            }
        }

        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                match from.is_human_readable() {
                    true => $readable::deserialize(from),
                    false => $binary::deserialize(from),
                }
            }
        }
    };
}

two_forms! { Entry "Entry", ReadableEntry, BinaryEntry {
    turn: Option<usize>,
    #[serde(flatten)]
    score: Score,
    cities: Vec<Location>,
    totals: Vec<u32>,
}}

two_forms! { ScoreSheet "ScoreSheet", ReadableSheet, BinarySheet {
    names: Vec<String>,
    turns: usize,
    ending: Option<Ending>,
    entries: Vec<Entry>,
    projected: Vec<Entry>,
    points: Vec<Points>,
    scores: Vec<u32>,
    winners: PlayerSet,
    #[serde(default, skip_serializing_if = "is_nobody")]
    left: PlayerSet,
}}

fn is_nobody(players: &PlayerSet) -> bool {
    players.is_empty()
}
