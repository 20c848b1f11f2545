//! A score sheet as serde has it. JSON flattens a score into its entry and leaves out what is
//! empty. A binary format, which may find fields by their place, can do neither. In both, scores
//! have their sign.

use carcassonne::{Ending, Location, PlayerSet, Points, Score};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Entry, Payment, ScoreSheet, floored};

/// Implements serde for a type by two definitions of its fields: with these attributes for
/// formats that people read, and without them for the others. The scores are stored once, under
/// the name of the field that has them without their sign.
macro_rules! two_forms {
    (
        $type:ident, $readable:ident, $binary:ident, $floored:ident from $signed:ident
        { $($(#[$early:meta])? $before:ident: $first:ty,)+ } { $($(#[$late:meta])? $after:ident: $last:ty,)* }
    ) => {
        two_forms!(@form $type, $readable, $floored, $signed { $($(#[$early])? $before: $first,)+ } { $($(#[$late])? $after: $last,)* });
        two_forms!(@form $type, $binary, $floored, $signed { $($before: $first,)+ } { $($after: $last,)* });

        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                match serializer.is_human_readable() {
                    true => $readable::from(self.clone()).serialize(serializer),
                    false => $binary::from(self.clone()).serialize(serializer),
                }
            }
        }

        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                match from.is_human_readable() {
                    true => $readable::deserialize(from).map(Self::from),
                    false => $binary::deserialize(from).map(Self::from),
                }
            }
        }
    };
    (
        @form $type:ident, $form:ident, $floored:ident, $signed:ident
        { $($(#[$early:meta])? $before:ident: $first:ty,)+ } { $($(#[$late:meta])? $after:ident: $last:ty,)* }
    ) => {
        #[derive(Serialize, Deserialize)]
        struct $form {
            $($(#[$early])? $before: $first,)+
            $floored: Vec<i32>,
            $($(#[$late])? $after: $last,)*
        }

        impl From<$type> for $form {
            fn from($type { $($before,)+ $($after,)* $signed, .. }: $type) -> Self {
                Self { $($before,)+ $($after,)* $floored: $signed }
            }
        }

        impl From<$form> for $type {
            fn from($form { $($before,)+ $($after,)* $floored }: $form) -> Self {
                Self { $($before,)+ $($after,)* $floored: floored(&$floored), $signed: $floored }
            }
        }
    };
}

two_forms! { Entry, ReadableEntry, BinaryEntry, totals from signed_totals {
    turn: Option<usize>,
    #[serde(flatten)]
    score: Score,
    cities: Vec<Location>,
} {}}

two_forms! { ScoreSheet, ReadableSheet, BinarySheet, scores from signed_scores {
    names: Vec<String>,
    turns: usize,
    ending: Option<Ending>,
    entries: Vec<Entry>,
    projected: Vec<Entry>,
    points: Vec<Points>,
} {
    winners: PlayerSet,
    #[serde(default, skip_serializing_if = "is_nobody")]
    left: PlayerSet,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    payments: Vec<Payment>,
}}

fn is_nobody(players: &PlayerSet) -> bool {
    players.is_empty()
}
