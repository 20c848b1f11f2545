//! What lets values pass through every serde format, and not only those that name their fields.

mod codes;
mod options;
pub(crate) mod seed;

use std::collections::BTreeSet;
use std::sync::{Mutex, PoisonError};

use serde::{Deserialize, Deserializer};

/// Defines an enum that text formats write as one flat object, with the variant under `tag`.
/// Reading that back needs a format that describes itself, so the others get the variant first.
macro_rules! tagged_enum {
    (
        tag = $tag:literal, remote = $remote:literal;
        $(#[$meta:meta])*
        pub enum $type:ident {
            $($(#[$variant_meta:meta])* $variant:ident $(($($item:tt)*))? $({$($field:tt)*})?,)+
        }
    ) => {
        $(#[$meta])*
        pub enum $type {
            $($(#[$variant_meta])* $variant $(($($item)*))? $({$($field)*})?,)+
        }

        const _: () = {
            #[derive(serde::Serialize, serde::Deserialize)]
            #[serde(remote = $remote, tag = $tag, rename_all = "kebab-case")]
            enum Flat {
                $($variant $(($($item)*))? $({$($field)*})?,)+
            }

            #[derive(serde::Serialize, serde::Deserialize)]
            #[serde(remote = $remote, rename_all = "kebab-case")]
            enum Nested {
                $($variant $(($($item)*))? $({$($field)*})?,)+
            }

            impl serde::Serialize for $type {
                fn serialize<S: serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
                    if to.is_human_readable() {
                        Flat::serialize(self, to)
                    } else {
                        Nested::serialize(self, to)
                    }
                }
            }

            impl<'de> serde::Deserialize<'de> for $type {
                fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                    if from.is_human_readable() {
                        Flat::deserialize(from)
                    } else {
                        Nested::deserialize(from)
                    }
                }
            }
        };
    };
}

pub(crate) use tagged_enum;

/// Reads a field of an error that holds one of our fixed phrases, such as "a side".
///
/// Spell the field's type `&'static std::primitive::str`, or serde's derive takes it for text
/// borrowed from the input. Each phrase is kept for good, so their number and length are limited.
pub(crate) fn phrase<'de, D: Deserializer<'de>>(from: D) -> Result<&'static str, D::Error> {
    const MAX_PHRASES: usize = 256;
    const MAX_LENGTH: usize = 80;
    static PHRASES: Mutex<BTreeSet<&'static str>> = Mutex::new(BTreeSet::new());

    let text = String::deserialize(from)?;
    let mut phrases = PHRASES.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(&known) = phrases.get(text.as_str()) {
        return Ok(known);
    }
    if phrases.len() == MAX_PHRASES || text.len() > MAX_LENGTH {
        return Err(serde::de::Error::custom("that is no phrase of an error of this engine"));
    }
    let kept = &*text.leak();
    phrases.insert(kept);
    Ok(kept)
}
