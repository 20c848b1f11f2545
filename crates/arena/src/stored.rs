//! What the stored forms share.

/// The newest version of stored results and of the `arena` key in saved games. Each is written
/// with the lowest that holds it: 2 adds positions, luck and the SPRT.
const VERSION: u64 = 2;

pub(crate) fn version(needs_second: bool) -> u64 {
    1 + u64::from(needs_second)
}

pub(crate) fn check_version(version: u64) -> Result<(), String> {
    match version {
        1..=VERSION => Ok(()),
        _ => Err(format!("this release reads arena formats 1 to {VERSION}, not {version}")),
    }
}

/// Implements `Serialize` so that text formats leave out the optional fields that are `None`.
/// Binary formats know a field by its place, so there serde's `skip_serializing_if` would make the
/// value unreadable. The fields must be listed in the order of the struct.
macro_rules! serialize_sparsely {
    ($name:ident { $($field:ident),+ } optional { $($optional:ident),+ }) => {
        impl serde::Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                use serde::ser::SerializeStruct;
                let Self { $($field,)+ $($optional,)+ } = self;
                let all = !serializer.is_human_readable();
                let length = [$(stringify!($field)),+].len()
                    $(+ usize::from(all || $optional.is_some()))+;
                let mut fields = serializer.serialize_struct(stringify!($name), length)?;
                $(fields.serialize_field(stringify!($field), $field)?;)+
                $(if all || $optional.is_some() {
                    fields.serialize_field(stringify!($optional), $optional)?;
                })+
                fields.end()
            }
        }
    };
}

pub(crate) use serialize_sparsely;

/// A path need not be Unicode, and an error that names one must still be storable.
pub(crate) fn lossy_path<S: serde::Serializer>(
    path: &std::path::Path,
    to: S,
) -> Result<S::Ok, S::Error> {
    to.serialize_str(&path.to_string_lossy())
}

/// An error of the system, as its message and kind. The number that it has means nothing elsewhere.
pub(crate) mod io_error {
    use std::io::{Error, ErrorKind};

    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    /// The kinds that starting a program or a thread, or saving a match, can give.
    const KINDS: [(&str, ErrorKind); 8] = [
        ("not-found", ErrorKind::NotFound),
        ("permission-denied", ErrorKind::PermissionDenied),
        ("is-a-directory", ErrorKind::IsADirectory),
        ("read-only-filesystem", ErrorKind::ReadOnlyFilesystem),
        ("storage-full", ErrorKind::StorageFull),
        ("would-block", ErrorKind::WouldBlock),
        ("out-of-memory", ErrorKind::OutOfMemory),
        ("invalid-input", ErrorKind::InvalidInput),
    ];

    #[derive(Serialize, Deserialize)]
    struct Stored {
        kind: String,
        message: String,
    }

    pub fn serialize<S: Serializer>(error: &Error, to: S) -> Result<S::Ok, S::Error> {
        let kind =
            KINDS.iter().find(|known| known.1 == error.kind()).map_or("other", |known| known.0);
        Stored { kind: kind.to_owned(), message: error.to_string() }.serialize(to)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Error, D::Error> {
        let Stored { kind, message } = Stored::deserialize(from)?;
        let kind =
            KINDS.iter().find(|known| known.0 == kind).map_or(ErrorKind::Other, |known| known.1);
        Ok(Error::new(kind, message))
    }
}
