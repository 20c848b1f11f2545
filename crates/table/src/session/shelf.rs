//! Where saved games lie.

use std::fs::{self, File};
use std::io;
use std::path::PathBuf;

use carcassonne_record::write_atomic;

use crate::host::{self, Host, milliseconds};

pub enum Shelf {
    Folder(PathBuf),
    /// The installed [`Host`]'s.
    Hosted,
}

fn hosted() -> io::Result<&'static dyn Host> {
    host::installed().ok_or(io::ErrorKind::Unsupported.into())
}

impl Shelf {
    /// Where a folder can be locked, no other table writes to it while the result is held.
    pub fn lock(&self) -> io::Result<Option<File>> {
        match self {
            Self::Folder(folder) => {
                fs::create_dir_all(folder)?;
                Ok(File::open(folder).inspect(|folder| drop(folder.lock())).ok())
            }
            Self::Hosted => Ok(None),
        }
    }

    /// When each file was written, in milliseconds since 1970, and its name: the latest first.
    pub fn list(&self) -> Vec<(u64, String)> {
        let describe = |entry: fs::DirEntry| {
            let name = entry.file_name().into_string().ok().filter(|name| name.ends_with(".json"));
            Some((entry.metadata().ok()?.modified().ok()?, name?))
        };
        match self {
            Self::Folder(folder) => {
                let entries = fs::read_dir(folder).into_iter().flatten().flatten();
                let mut files: Vec<_> = entries.filter_map(describe).collect();
                files.sort_unstable_by(|a, b| b.cmp(a));
                files.into_iter().map(|(time, name)| (milliseconds(time), name)).collect()
            }
            Self::Hosted => hosted().map(|host| host.list()).unwrap_or_default(),
        }
    }

    pub fn read(&self, name: &str) -> io::Result<Vec<u8>> {
        match self {
            Self::Folder(folder) => fs::read(folder.join(name)),
            Self::Hosted => Ok(hosted()?.read(name).ok_or(io::ErrorKind::NotFound)?.into_bytes()),
        }
    }

    pub fn write(&self, name: &str, text: &str) -> io::Result<()> {
        match self {
            Self::Folder(folder) => write_atomic(folder.join(name), text),
            Self::Hosted => hosted().map(|host| host.write(name, text)),
        }
    }

    /// Its name in a message.
    pub fn place(&self) -> String {
        match self {
            Self::Folder(folder) => folder.display().to_string(),
            Self::Hosted => "IndexedDB".to_owned(),
        }
    }
}
