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
