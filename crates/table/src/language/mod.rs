//! The languages of the table. Their messages are the Fluent files in `locales`.
//!
//! A view holds [`Text`], which belongs to no language, and is worded when it is serialised. The
//! page words its own messages, from the [`catalogues`].

mod catalogue;
#[cfg(test)]
mod completeness;
mod text;

use std::cell::Cell;
use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

pub use catalogue::catalogues;
pub(crate) use text::text;
pub use text::{Phrase, Text};

/// A language's files, joined.
macro_rules! files {
    ($code:literal: $($name:literal),+) => {
        concat!($(include_str!(concat!("../../locales/", $code, "/", $name, ".ftl")), "\n"),+)
    };
}

macro_rules! locale {
    ($code:literal, $name:literal, $direction:literal, $zero:literal) => {
        Locale {
            code: $code,
            name: $name,
            direction: $direction,
            zero: $zero,
            session: files!($code: "game", "decisions", "log", "rules", "settings", "session", "count"),
            page: files!($code: "page", "site"),
        }
    };
}

struct Locale {
    code: &'static str,
    /// In the language itself.
    name: &'static str,
    direction: &'static str,
    /// The first of its ten digits.
    zero: char,
    /// The messages that Rust words.
    session: &'static str,
    /// The messages that the page words.
    page: &'static str,
}

/// The first is the default.
static LOCALES: [Locale; 3] = [
    locale!("en", "English", "ltr", '0'),
    locale!("de", "Deutsch", "ltr", '0'),
    locale!("fa", "فارسی", "rtl", '۰'),
];

thread_local! {
    /// Serde gives a serialiser no context, so [`Language::json`] leaves the language here.
    static CURRENT: Cell<Language> = const { Cell::new(Language(0)) };
}

/// In JSON it is a code such as `fa`. One that the table does not speak is read as English.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "string"))]
pub struct Language(usize);

impl Language {
    fn locale(self) -> &'static Locale {
        &LOCALES[self.0]
    }

    pub fn code(self) -> &'static str {
        self.locale().code
    }

    /// A value as JSON, with each [`Text`] in this language.
    pub fn json(self, value: &impl Serialize) -> String {
        CURRENT.set(self);
        serde_json::to_string(value).expect("the table's JSON has only text for keys")
    }

    fn bundle(self) -> &'static FluentBundle<FluentResource> {
        static BUNDLES: [OnceLock<FluentBundle<FluentResource>>; LOCALES.len()] =
            [const { OnceLock::new() }; LOCALES.len()];
        BUNDLES[self.0].get_or_init(|| {
            let Locale { code, session, .. } = *self.locale();
            let mut bundle = FluentBundle::new_concurrent(vec![code.parse().expect("a code")]);
            // Only what people typed needs setting apart, which `Text::apart` does.
            bundle.set_use_isolating(false);
            bundle.set_formatter(Some(|value, _| {
                let FluentValue::Number(number) = value else { return None };
                Some(CURRENT.get().digits(&number.as_string()))
            }));
            let resource = FluentResource::try_new(session.to_owned()).expect("tested files");
            bundle.add_resource_overriding(resource);
            bundle
        })
    }

    fn digits(self, number: &str) -> String {
        let zero = u32::from(self.locale().zero);
        let own = |digit: char| char::from_u32(zero + digit.to_digit(10)?);
        number.chars().map(|one| own(one).unwrap_or(one)).collect()
    }

    /// A message or one of its attributes. A fault stops a debug build, and shows in any other.
    fn format(self, id: &str, attribute: Option<&str>, arguments: &FluentArgs) -> String {
        let bundle = self.bundle();
        let pattern = bundle.get_message(id).and_then(|message| match attribute {
            None => message.value(),
            Some(name) => Some(message.get_attribute(name)?.value()),
        });
        debug_assert!(pattern.is_some(), "{} lacks {id} {attribute:?}", self.code());
        let (Some(pattern), mut errors) = (pattern, Vec::new()) else { return id.to_owned() };
        let text = bundle.format_pattern(pattern, Some(arguments), &mut errors).into_owned();
        debug_assert!(errors.is_empty(), "{id} in {}: {errors:?}", self.code());
        text
    }
}

impl Serialize for Language {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.code())
    }
}

impl<'de> Deserialize<'de> for Language {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let code = String::deserialize(deserializer)?;
        Ok(Self(LOCALES.iter().position(|one| one.code == code).unwrap_or_default()))
    }
}
