//! Files that are written whole or not at all.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use tempfile::TempPath;

use crate::printable;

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
/// it leaves nothing behind and an earlier file unchanged.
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
    /// The temporary file and the one that it is to replace.
    rename: Option<(TempPath, PathBuf)>,
    path: PathBuf,
}

impl AtomicFile {
    /// Starts a file.
    ///
    /// # Errors
    /// If its folder is missing or cannot be written to, or the file is read-only.
    pub fn create(path: impl AsRef<Path>) -> io::Result<Self> {
        let path = path.as_ref();
        let (file, rename) = open(path).map_err(|error| named(path, error))?;
        Ok(Self { file: BufWriter::with_capacity(1 << 16, file), rename, path: path.to_owned() })
    }

    /// Puts the finished file in place.
    ///
    /// # Errors
    /// If it cannot be written out. An earlier file is then unchanged.
    pub fn commit(mut self) -> io::Result<()> {
        self.flush()?;
        let Self { file, rename: Some((temporary, target)), path } = self else { return Ok(()) };
        let synced = file.get_ref().sync_all();
        drop(file);
        synced.and_then(|()| Ok(temporary.persist(target)?)).map_err(|error| named(&path, error))
    }
}

fn open(path: &Path) -> io::Result<(File, Option<(TempPath, PathBuf)>)> {
    let earlier = fs::metadata(path).ok();
    if let Some(earlier) = &earlier {
        if !earlier.is_file() {
            return Ok((File::options().write(true).open(path)?, None));
        }
        if earlier.permissions().readonly() {
            return Err(io::Error::new(io::ErrorKind::PermissionDenied, "the file is read-only"));
        }
    }
    let target = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let (file, temporary) = tempfile::Builder::new()
        .prefix(".carcassonne-")
        .suffix(".tmp")
        .make_in(target.parent().unwrap_or(&target), |path| File::create_new(path))?
        .into_parts();
    if let Some(earlier) = earlier {
        file.set_permissions(earlier.permissions())?;
    }
    Ok((file, Some((temporary, target))))
}

#[derive(Debug, thiserror::Error)]
#[error("{}", printable(&format!("cannot write {}: {cause}", path.display())))]
struct Unwritten {
    path: PathBuf,
    cause: io::Error,
}

fn named(path: &Path, cause: io::Error) -> io::Error {
    io::Error::new(cause.kind(), Unwritten { path: path.to_owned(), cause })
}

/// The error as it was before an [`AtomicFile`] put its path into it.
pub fn unnamed(error: &io::Error) -> &io::Error {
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
