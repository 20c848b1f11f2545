//! A seed, for `#[serde(with)]`. JavaScript rounds whole numbers above 2⁵³, so text formats get
//! those as strings.

use serde::de::{Error, Unexpected, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

pub(crate) const fn is_large(seed: u64) -> bool {
    seed > 1 << 53
}

pub(crate) fn serialize<S: Serializer>(seed: &Option<u64>, to: S) -> Result<S::Ok, S::Error> {
    match seed {
        Some(seed) if is_large(*seed) && to.is_human_readable() => {
            to.serialize_some(&seed.to_string())
        }
        Some(_) | None => seed.serialize(to),
    }
}

pub(crate) fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Option<u64>, D::Error> {
    Ok(Option::<Seed>::deserialize(from)?.map(|seed| seed.0))
}

struct Seed(u64);

impl<'de> Deserialize<'de> for Seed {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        if from.is_human_readable() {
            from.deserialize_any(Self(0))
        } else {
            from.deserialize_u64(Self(0))
        }
    }
}

impl Visitor<'_> for Seed {
    type Value = Self;

    fn expecting(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str("a seed: a whole number from 0 to 18446744073709551615")
    }

    fn visit_u64<E: Error>(self, seed: u64) -> Result<Self, E> {
        Ok(Self(seed))
    }

    fn visit_i64<E: Error>(self, seed: i64) -> Result<Self, E> {
        seed.try_into().map(Self).map_err(|_| E::invalid_value(Unexpected::Signed(seed), &self))
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<Self, E> {
        text.parse().map(Self).map_err(|_| E::invalid_value(Unexpected::Str(text), &self))
    }
}
