//! Putting new bytes in a file's place, in one step and with all else about the file kept.

use std::fs::{self, File, Metadata};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use crate::catalogue::say;

#[derive(Debug)]
pub(crate) enum NotSaved {
    Failed(io::Error),
    /// This file is better left alone, for this reason.
    NeedsNewFile(String),
}

impl From<io::Error> for NotSaved {
    fn from(error: io::Error) -> Self {
        Self::Failed(error)
    }
}

/// Writes a new file beside `path` and renames it into place, so a failure leaves the old one whole.
pub(super) fn replace(path: &Path, bytes: &[u8]) -> Result<(), NotSaved> {
    let path = behind_links(path)?;
    let old = replaceable(&path)?;
    let mut new = tempfile::Builder::new()
        .prefix(".mazestep-")
        .make_in(path.parent().unwrap_or(&path), |path| File::create_new(path))?;
    if let Some(old) = old {
        if platform::give_owner(new.as_file(), &old).is_err() {
            return Err(NotSaved::NeedsNewFile(say!("file-has-other-owner")));
        }
        new.as_file().set_permissions(old.permissions())?;
    }
    new.write_all(bytes)?;
    new.as_file().sync_all()?;
    new.persist(&path).map_err(|failure| failure.error)?;
    Ok(())
}

/// For a command's output. A file that cannot be replaced is written over, as any program would.
pub(crate) fn write_output(path: &Path, bytes: &[u8]) -> io::Result<()> {
    match replace(path, bytes) {
        Ok(()) => Ok(()),
        Err(NotSaved::Failed(error)) => Err(error),
        Err(NotSaved::NeedsNewFile(why)) if !may_write(path) => Err(io::Error::other(why)),
        Err(NotSaved::NeedsNewFile(_)) => fs::write(path, bytes),
    }
}

/// What is known of the file, if there is one. Fails if a new one could not take its place.
pub(super) fn replaceable(path: &Path) -> Result<Option<Metadata>, NotSaved> {
    let old = match path.metadata() {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
        old => old?,
    };
    if !old.is_file() {
        Err(io::Error::other(say!("file-not-regular")).into())
    } else if !may_write(path) {
        Err(NotSaved::NeedsNewFile(say!("file-read-only")))
    } else if platform::has_other_names(&old) {
        Err(NotSaved::NeedsNewFile(say!("file-has-hard-links")))
    } else {
        Ok(Some(old))
    }
}

/// Renaming asks only the folder, so the file is asked here. An administrator may open any file,
/// but one that is marked read-only is still not meant to change.
fn may_write(path: &Path) -> bool {
    let file = File::options().append(true).open(path);
    file.and_then(|file| file.metadata()).is_ok_and(|file| !file.permissions().readonly())
}

/// Follows links to their end, whether or not there is a file there yet.
fn behind_links(path: &Path) -> io::Result<PathBuf> {
    const MOST_LINKS: usize = 40;
    let mut path = std::path::absolute(path)?;
    for _ in 0..MOST_LINKS {
        let Ok(target) = path.read_link() else { break };
        path = path.parent().unwrap_or(&path).join(target);
    }
    Ok(path)
}

#[cfg(unix)]
mod platform {
    use std::fs::{File, Metadata};
    use std::os::unix::fs::{MetadataExt, fchown};

    pub(super) fn has_other_names(file: &Metadata) -> bool {
        file.nlink() > 1
    }

    pub(super) fn give_owner(new: &File, old: &Metadata) -> std::io::Result<()> {
        let own = new.metadata()?;
        if (own.uid(), own.gid()) == (old.uid(), old.gid()) {
            return Ok(());
        }
        fchown(new, Some(old.uid()), Some(old.gid()))
    }
}

#[cfg(not(unix))]
mod platform {
    use std::fs::{File, Metadata};

    pub(super) fn has_other_names(_: &Metadata) -> bool {
        false
    }

    pub(super) fn give_owner(_: &File, _: &Metadata) -> std::io::Result<()> {
        Ok(())
    }
}
