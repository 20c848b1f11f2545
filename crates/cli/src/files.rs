//! Keeps a command's outputs from destroying its inputs or each other.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use carcassonne_record::{AtomicFile, destination};
use same_file::Handle;

use crate::input;

/// All that a command is about to read and write.
#[derive(Default)]
pub struct Files<'a> {
    inputs: Vec<&'a Path>,
    /// Each with its flag. `None` is standard output, which a shell may have sent to a file.
    outputs: Vec<Option<(&'static str, &'a Path)>>,
}

/// What a path stands for, however it is spelled. Pipes and devices have none: they hold nothing.
#[derive(PartialEq)]
enum Identity {
    Existing(Handle),
    /// Where a file is to be made, or one lies that cannot be opened.
    Place(PathBuf),
}

impl Identity {
    fn of(path: &Path) -> Option<Self> {
        if path.metadata().is_ok_and(|found| !found.is_file()) {
            return None;
        }
        Handle::from_path(path).map(Self::Existing).ok().or_else(|| {
            let place = destination(path).ok()?;
            // There the usual file systems do not tell capitals from small letters.
            let folds = cfg!(any(windows, target_os = "macos"));
            Some(Self::Place(if folds {
                place.to_string_lossy().to_lowercase().into()
            } else {
                place
            }))
        })
    }

    fn of_stream(stream: std::io::Result<Handle>) -> Option<Self> {
        let is_file = |handle: &Handle| handle.as_file().metadata().is_ok_and(|it| it.is_file());
        stream.ok().filter(is_file).map(Self::Existing)
    }

    fn of_input(path: &Path) -> Option<Self> {
        if input::is_standard(path) { Self::of_stream(Handle::stdin()) } else { Self::of(path) }
    }
}

/// Whether writing to `output` would replace `input`.
pub fn replaces(output: &Path, input: &Path) -> bool {
    Identity::of(output).is_some_and(|output| Some(output) == Identity::of_input(input))
}

impl<'a> Files<'a> {
    /// Adds inputs, with `-` for standard input.
    pub fn reads(mut self, paths: impl IntoIterator<Item = &'a PathBuf>) -> Self {
        self.inputs.extend(paths.into_iter().map(PathBuf::as_path));
        self
    }

    /// Adds the output of a flag, if it was given.
    pub fn writes(mut self, flag: &'static str, path: Option<&'a Path>) -> Self {
        self.outputs.extend(path.map(|path| Some((flag, path))));
        self
    }

    /// Adds standard output.
    pub fn prints(mut self) -> Self {
        self.outputs.push(None);
        self
    }

    /// Adds the output of a flag, or else standard output.
    pub fn writes_or_prints(self, flag: &'static str, path: Option<&'a Path>) -> Self {
        if path.is_some() { self.writes(flag, path) } else { self.prints() }
    }

    /// Refuses an output that is an input or another output, or that cannot be made. This comes
    /// before any work, so that none is lost.
    pub fn check(&self) -> Result<()> {
        let mut earlier: Vec<(String, Identity)> = Vec::new();
        for output in &self.outputs {
            let (name, identity) = match *output {
                Some((flag, path)) => {
                    if !path.exists() {
                        AtomicFile::create(path)?;
                    }
                    (format!("{flag} {}", input::path_name(path)), Identity::of(path))
                }
                None => ("standard output".to_owned(), Identity::of_stream(Handle::stdout())),
            };
            let Some(identity) = identity else { continue };
            let is_it = |path: &&&Path| Identity::of_input(path).as_ref() == Some(&identity);
            if let Some(path) = self.inputs.iter().find(is_it) {
                let input = input::name(path);
                bail!("{name} would overwrite an input ({input}): name another file");
            }
            if let Some((other, _)) = earlier.iter().find(|(_, other)| *other == identity) {
                bail!("{other} and {name} are the same file, and would overwrite each other");
            }
            earlier.push((name, identity));
        }
        Ok(())
    }
}
