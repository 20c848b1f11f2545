//! Files that are written whole or not at all.

use std::fs::{self, File};
use std::io::{self, BufWriter, Seek, Write};
use std::path::{Path, PathBuf};

use tempfile::TempPath;

use crate::printable;

/// The longest chain of symbolic links that is followed, as on Linux.
const MAX_LINKS: usize = 40;

/// Writes a file whole or not at all. See [`AtomicFile`].
///
/// # Errors
/// If the file cannot be written. The message names it, and an earlier file is unchanged.
pub fn write_atomic(path: impl AsRef<Path>, contents: impl AsRef<[u8]>) -> io::Result<()> {
    let mut file = AtomicFile::create(path)?;
    file.write_all(contents.as_ref())?;
    file.commit()
}

/// A buffered file that appears under its name only when it is committed. Dropped before that,
/// it leaves nothing behind and an earlier file unchanged. Until then it has no name at all, so
/// the same holds if the process is interrupted or killed.
///
/// A file that is replaced keeps its permissions, and a symbolic link stays a link. A pipe or a
/// device is written to directly. Every error names the path.
///
/// ```
/// use std::io::Write;
/// let folder = tempfile::tempdir()?;
/// let path = folder.path().join("notes.txt");
/// let mut file = carcassonne_record::AtomicFile::create(&path)?;
/// writeln!(file, "Ann won")?;
/// assert!(!path.exists());
/// file.commit()?;
/// assert!(path.exists());
/// # Ok::<(), std::io::Error>(())
/// ```
#[derive(Debug)]
pub struct AtomicFile {
    file: BufWriter<File>,
    /// The file that it is to become, or `None` for a pipe or a device.
    target: Option<PathBuf>,
    path: PathBuf,
}

impl AtomicFile {
    /// Starts a file.
    ///
    /// # Errors
    /// If its folder is missing or cannot be written to, or the file is read-only.
    pub fn create(path: impl AsRef<Path>) -> io::Result<Self> {
        let path = path.as_ref();
        let (file, target) = open(path).map_err(|error| named(path, error))?;
        Ok(Self { file: BufWriter::with_capacity(1 << 16, file), target, path: path.to_owned() })
    }

    /// Puts the finished file in place.
    ///
    /// # Errors
    /// If it cannot be written out. An earlier file is then unchanged.
    pub fn commit(mut self) -> io::Result<()> {
        self.flush()?;
        let Some(target) = &self.target else { return Ok(()) };
        put_in_place(self.file.get_ref(), target).map_err(|error| named(&self.path, error))
    }
}

fn open(path: &Path) -> io::Result<(File, Option<PathBuf>)> {
    if let Ok(earlier) = fs::metadata(path) {
        if !earlier.is_file() {
            return Ok((File::options().write(true).open(path)?, None));
        }
        if earlier.permissions().readonly() {
            return Err(io::Error::new(io::ErrorKind::PermissionDenied, "the file is read-only"));
        }
    }
    let target = destination(path)?;
    Ok((tempfile::tempfile_in(folder(&target))?, Some(target)))
}

/// The absolute path, free of symbolic links, of the file that writing to `path` would replace or
/// create.
pub fn destination(path: &Path) -> io::Result<PathBuf> {
    let mut path = std::path::absolute(path)?;
    for _ in 0..MAX_LINKS {
        if let Ok(existing) = fs::canonicalize(&path) {
            return Ok(existing);
        }
        let parent = fs::canonicalize(folder(&path))?;
        let is_folder = path.to_string_lossy().ends_with(std::path::is_separator);
        match (fs::read_link(&path), path.file_name()) {
            (Ok(link), _) => path = parent.join(link),
            (Err(_), Some(name)) if !is_folder => return Ok(parent.join(name)),
            (Err(_), _) => return Err(io::ErrorKind::IsADirectory.into()),
        }
    }
    Err(io::Error::other("its symbolic links go round in a circle"))
}

fn folder(file: &Path) -> &Path {
    file.parent().unwrap_or(file)
}

/// Only a rename replaces a file in one step, so the nameless file needs a name for a moment.
fn put_in_place(nameless: &File, target: &Path) -> io::Result<()> {
    let permissions = fs::metadata(target).ok().map(|earlier| earlier.permissions());
    let settle = |file: &File| {
        permissions.clone().map_or(Ok(()), |permissions| file.set_permissions(permissions))?;
        file.sync_all()
    };
    let mut names = tempfile::Builder::new();
    names.prefix(".carcassonne-").suffix(".tmp");
    let linked = || -> io::Result<TempPath> {
        settle(nameless)?;
        Ok(names.make_in(folder(target), |name| link(nameless, name))?.into_temp_path())
    };
    let copied = || -> io::Result<TempPath> {
        let (mut copy, name) =
            names.make_in(folder(target), |name| File::create_new(name))?.into_parts();
        // A private file must not be readable while it is copied.
        settle(&copy)?;
        let mut source = nameless;
        source.rewind()?;
        io::copy(&mut source, &mut copy)?;
        copy.sync_all().map(|()| name)
    };
    let temporary =
        if cfg!(target_os = "linux") { linked().or_else(|_| copied()) } else { copied() };
    Ok(temporary?.persist(target)?)
}

/// Names a file that was opened with `O_TMPFILE`, in the way that open(2) describes. It fails on
/// the file systems that lack that flag.
#[cfg(target_os = "linux")]
fn link(nameless: &File, name: &Path) -> io::Result<()> {
    use rustix::fs::{AtFlags, CWD, linkat};
    let handle = format!("/proc/self/fd/{}", std::os::fd::AsRawFd::as_raw_fd(nameless));
    Ok(linkat(CWD, handle, CWD, name, AtFlags::SYMLINK_FOLLOW)?)
}

#[cfg(not(target_os = "linux"))]
fn link(_: &File, _: &Path) -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}

#[derive(Debug, thiserror::Error)]
#[error("{}", printable(&format!("cannot write {}: {cause}", path.display())))]
struct Unwritten {
    path: PathBuf,
    cause: io::Error,
}

pub(crate) fn named(path: &Path, cause: io::Error) -> io::Error {
    io::Error::new(cause.kind(), Unwritten { path: path.to_owned(), cause })
}

/// The error as it was before an [`AtomicFile`] put its path into it.
pub fn without_path(error: &io::Error) -> &io::Error {
    let inner = error.get_ref().and_then(|inner| inner.downcast_ref::<Unwritten>());
    inner.map_or(error, |unwritten| &unwritten.cause)
}

impl Write for AtomicFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.file.write(bytes).map_err(|error| named(&self.path, error))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.flush().map_err(|error| named(&self.path, error))
    }
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn a_file_that_cannot_be_linked_is_copied_into_place() {
        let folder = tempfile::tempdir().unwrap();
        let (mut unlinked, name) = tempfile::NamedTempFile::new_in(&folder).unwrap().into_parts();
        drop(name);
        unlinked.write_all(b"whole").unwrap();
        let target = folder.path().join("game.json");
        put_in_place(&unlinked, &target).unwrap();
        assert_eq!(fs::read_to_string(target).unwrap(), "whole");
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    }
}
