//! The plumbing shared by every type that has a text form.

/// Text that does not spell the value asked for.
///
/// ```
/// let error = "up".parse::<carcassonne::Side>().unwrap_err();
/// assert_eq!(error.to_string(), r#""up" is not a side: expected N, E, S or W"#);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, serde::Serialize, serde::Deserialize)]
#[error("{text:?} is not {what}: expected {expected}")]
#[non_exhaustive]
pub struct ParseError {
    /// The text at fault, cut to 60 characters.
    pub text: String,
    /// What it should have been, such as "a side".
    #[serde(deserialize_with = "crate::wire::phrase")]
    pub what: &'static std::primitive::str,
    /// The forms that are accepted.
    pub expected: String,
}

impl ParseError {
    pub(crate) fn new(text: &str, what: &'static str, expected: impl Into<String>) -> Self {
        Self { text: text.chars().take(60).collect(), what, expected: expected.into() }
    }
}

/// Joins words as in "a, b or c".
pub(crate) fn one_of(words: &[&str]) -> String {
    match words {
        [rest @ .., last] if !rest.is_empty() => format!("{} or {last}", rest.join(", ")),
        _ => words.concat(),
    }
}

/// Compares names, ignoring letter case and the difference between `-` and `_`.
pub(crate) fn same_word(a: &str, b: &str) -> bool {
    let fold = |byte: u8| if byte == b'_' { b'-' } else { byte.to_ascii_lowercase() };
    a.len() == b.len() && a.bytes().map(fold).eq(b.bytes().map(fold))
}

/// "1 tile", "2 tiles".
pub(crate) fn counted(count: impl Into<u32>, one: &str, many: &str) -> String {
    let count = count.into();
    format!("{count} {}", if count == 1 { one } else { many })
}

/// Serialises a type as its `Display` text and reads it back with `FromStr`.
macro_rules! serde_as_text {
    ($type:ty) => {
        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                String::deserialize(from)?.parse().map_err(serde::de::Error::custom)
            }
        }
    };
}

/// Defines an enum whose variants are words: `ALL`, `name`, `Display`, `FromStr` and serde.
macro_rules! word_enum {
    (
        $(#[$meta:meta])*
        pub enum $type:ident as $what:literal {
            $($(#[$doc:meta])* $variant:ident = $name:literal $(| $alias:literal)*,)+
        }
    ) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum $type {
            $($(#[$doc])* $variant,)+
        }

        impl $type {
            /// Every value, in order.
            pub const ALL: &'static [Self] = &[$(Self::$variant),+];

            /// The word that `Display` writes and `FromStr` reads, in any letter case.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)+
                }
            }
        }

        impl std::fmt::Display for $type {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad(self.name())
            }
        }

        impl std::str::FromStr for $type {
            type Err = $crate::ParseError;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                let word = text.trim();
                $(if [$name $(, $alias)*].iter().any(|name| $crate::text::same_word(name, word)) {
                    return Ok(Self::$variant);
                })+
                Err($crate::ParseError::new(text, $what, $crate::text::one_of(&[$($name),+])))
            }
        }

        $crate::text::serde_as_text!($type);
    };
}

pub(crate) use {serde_as_text, word_enum};
