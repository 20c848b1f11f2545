//! Something to say, in whichever language it is asked for.

use std::borrow::Cow;
use std::fmt;

use carcassonne::Player;
use fluent_bundle::FluentArgs;
use serde::{Serialize, Serializer};

use super::{CURRENT, Language};

/// A message with its arguments: `text!("tiles", count = 3)`, or `text!("tiles", count)`.
macro_rules! text {
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::language::Text::message(
            $id,
            vec![$((stringify!($name), $crate::language::text!(@ $name $($value)?).into())),*],
        )
    };
    (@ $name:ident) => { $name };
    (@ $name:ident $value:expr) => { $value };
}
pub(crate) use text;

/// In JSON it is a string.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "string", rename = "Words"))]
pub struct Text(Form);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Form {
    Plain(Cow<'static, str>),
    Number(i64),
    Message {
        id: Cow<'static, str>,
        attribute: Option<&'static str>,
        arguments: Vec<(&'static str, Text)>,
    },
    Capital(Box<Text>),
    Apart(Box<Text>),
}

/// Seat 0 in a [`Phrase`]. It is a character for private use, as are those after it.
const FIRST_SEAT: u32 = 0xe000;

impl Text {
    /// Use [`text!`], by which the tests find the ids.
    pub fn message(id: &'static str, arguments: Vec<(&'static str, Self)>) -> Self {
        Self(Form::Message { id: id.into(), attribute: None, arguments })
    }

    /// The message `FAMILY-NAME`, for one of the engine's names. The tests list the families.
    pub fn named(family: &str, name: &str) -> Self {
        let id = format!("{family}-{name}").into();
        Self(Form::Message { id, attribute: None, arguments: Vec::new() })
    }

    /// The same in every language.
    pub fn plain(text: impl ToString) -> Self {
        Self(Form::Plain(text.to_string().into()))
    }

    /// An attribute of this message, with the same arguments.
    #[must_use]
    pub fn attribute(&self, name: &'static str) -> Self {
        let Form::Message { id, arguments, .. } = self.0.clone() else {
            unreachable!("only a message has attributes")
        };
        Self(Form::Message { id, attribute: Some(name), arguments })
    }

    #[must_use]
    pub fn capital(self) -> Self {
        Self(Form::Capital(self.into()))
    }

    /// Sets a name apart, so that its direction cannot reorder the sentence around it.
    #[must_use]
    pub fn apart(self) -> Self {
        Self(Form::Apart(self.into()))
    }

    /// The items with commas between them.
    pub fn list(items: impl IntoIterator<Item = Self>) -> Self {
        let list = items.into_iter().reduce(|first, second| text!("list", first, second));
        list.unwrap_or_else(|| "".into())
    }

    pub fn worded(&self, language: Language) -> String {
        CURRENT.set(language);
        match &self.0 {
            Form::Plain(text) => text.to_string(),
            Form::Number(number) => language.digits(&number.to_string()),
            Form::Message { id, attribute, arguments } => {
                let mut values = FluentArgs::with_capacity(arguments.len());
                for (name, value) in arguments {
                    // A number stays one, to choose the plural.
                    if let Form::Number(number) = value.0 {
                        values.set(*name, number);
                    } else {
                        values.set(*name, value.worded(language));
                    }
                }
                language.format(id, *attribute, &values)
            }
            Form::Capital(text) => {
                let text = text.worded(language);
                let mut letters = text.chars();
                letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
            }
            Form::Apart(text) => format!("\u{2068}{}\u{2069}", text.worded(language)),
        }
    }
}

/// In English.
impl fmt::Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.worded(Language::default()))
    }
}

impl Serialize for Text {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.worded(CURRENT.get()))
    }
}

/// A key for a message to select by.
impl From<&'static str> for Text {
    fn from(key: &'static str) -> Self {
        Self(Form::Plain(key.into()))
    }
}

impl From<bool> for Text {
    fn from(yes: bool) -> Self {
        if yes { "yes" } else { "no" }.into()
    }
}

/// The place of a player's name in a [`Phrase`].
impl From<Player> for Text {
    fn from(player: Player) -> Self {
        Self::plain(String::from_iter(char::from_u32(FIRST_SEAT + player.index() as u32)))
    }
}

macro_rules! from_numbers {
    ($($type:ty),+) => {$(
        impl From<$type> for Text {
            fn from(number: $type) -> Self {
                Self(Form::Number(number as i64))
            }
        }
    )+};
}
from_numbers!(u8, u16, u32, i32, usize);

/// A sentence that names players. In JSON it is a list of text, and of seats whose names go there.
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "Array<string | number>"))]
pub struct Phrase(pub Text);

impl Serialize for Phrase {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let seat = |one: char| u8::try_from(u32::from(one).checked_sub(FIRST_SEAT)?).ok();
        let text = self.0.worded(CURRENT.get());
        let mut seats = text.chars().filter_map(seat).map(serde_json::Value::from);
        let pieces = text.split(|one| seat(one).is_some());
        serializer
            .collect_seq(pieces.flat_map(|piece| [Some(piece.into()), seats.next()]).flatten())
    }
}
