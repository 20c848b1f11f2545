//! What must hold for any input at all. `scripts/fuzz` searches for an input that breaks it.
//!
//! The search starts from the files in `seeds/TARGET`. Those named `found-*` once broke it.

mod actions;
mod files;
#[cfg(test)]
mod interruptions;
mod line;
mod protocol;
mod sheets;
mod tiles;

/// Panics if the input shows a fault, and else says whether the engine accepted it.
pub type Check = fn(&[u8]) -> bool;

/// Each target by name. One reader takes all game files, so three differ only in their seeds.
pub const TARGETS: &[(&str, Check)] = &[
    ("notation", files::check),
    ("record", files::check),
    ("importers", files::check),
    ("sheets", sheets::check),
    ("line", line::check),
    ("tiles", tiles::check),
    ("protocol", protocol::check),
    ("actions", actions::check),
];

/// A message may quote the input, but not so that it steers a terminal.
#[track_caller]
fn assert_printable(message: impl ToString) {
    let message = message.to_string();
    assert!(!message.is_empty() && !message.contains(|c: char| c.is_control() && c != '\n'));
}

#[cfg(test)]
mod tests {
    use std::fs;
    use std::path::Path;

    #[test]
    fn every_seed_and_every_find_passes_its_target() {
        for (name, check) in super::TARGETS {
            let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("seeds").join(name);
            for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
                println!("{}", path.display());
                let accepted = check(&fs::read(&path).unwrap());
                let is_find = path.file_name().unwrap().to_string_lossy().starts_with("found-");
                assert!(accepted || is_find, "a seed that is refused leads nowhere");
            }
        }
    }
}
