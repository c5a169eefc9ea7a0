//! Putting new bytes in a file's place, in one step and with all else about the file kept.

use std::fmt;
use std::fs::{self, File, Metadata, TryLockError};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::{Once, PoisonError, RwLock};
use std::time::Duration;

use tempfile::{Builder, TempPath};

use super::read::{Stamp, stamp};
use crate::catalogue::{cause, say};

const TEMPORARY_PREFIX: &str = ".mazestep-";

/// Each save holds a share of this for as long as it has a temporary file.
static SAVES: RwLock<()> = RwLock::new(());

#[derive(Debug)]
pub(crate) enum SaveError {
    Failed(io::Error),
    /// This file is better left alone, for this reason.
    NeedsNewFile(String),
}

impl From<io::Error> for SaveError {
    fn from(error: io::Error) -> Self {
        Self::Failed(error)
    }
}

impl fmt::Display for SaveError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Failed(error) => f.write_str(&cause(error)),
            Self::NeedsNewFile(why) => f.write_str(why),
        }
    }
}

/// Waits for the saves that are under way and lets no other begin, as the process is about to end.
pub(crate) fn finish_saves() {
    static FINISHED: Once = Once::new();
    FINISHED.call_once(|| std::mem::forget(SAVES.write()));
}

/// Writes a new file beside `path` and renames it into place, so a failure leaves the old one whole.
/// It fails unless the file is still as it was `seen`, where `None` means that there was none.
pub(super) fn replace(path: &Path, bytes: &[u8], seen: Option<Stamp>) -> Result<(), SaveError> {
    let path = behind_links(path)?;
    let (folder, old) = (path.parent().unwrap_or(&path), replaceable(&path)?);
    let _saving = SAVES.read().unwrap_or_else(PoisonError::into_inner);
    platform::survive_size_limit();
    let new = write_temporary(folder, |mut new| {
        if let Some(old) = &old {
            platform::copy_access(&path, old, new)?;
            new.set_permissions(old.permissions())?;
        }
        new.write_all(bytes)?;
        Ok(new.sync_all()?)
    })?;
    if seen.is_none() {
        return new.persist_noclobber(&path).map_err(|failure| match failure.error.kind() {
            io::ErrorKind::AlreadyExists => just_changed().into(),
            _ => failure.error.into(),
        });
    }
    let _lock = lock(&path)?;
    if stamp(&path) != seen {
        return Err(just_changed().into());
    }
    Ok(fs::rename(&new, &path)?)
}

fn just_changed() -> io::Error {
    io::Error::other(say!("file-just-changed"))
}

fn write_temporary(
    folder: &Path,
    fill: impl Fn(&File) -> Result<(), SaveError>,
) -> Result<TempPath, SaveError> {
    let mut names = Builder::new();
    names.prefix(TEMPORARY_PREFIX);
    // On Linux the file gets its name only when it is whole, so that even a kill leaves nothing.
    #[cfg(target_os = "linux")]
    {
        use std::os::fd::AsRawFd;

        use rustix::fs::{AtFlags, CWD, Mode, OFlags, linkat, open};

        let flags = OFlags::TMPFILE | OFlags::WRONLY | OFlags::CLOEXEC;
        if let Ok(new) = open(folder, flags, Mode::from(0o666)).map(File::from) {
            fill(&new)?;
            let own = format!("/proc/self/fd/{}", new.as_raw_fd());
            let link = |name: &Path| Ok(linkat(CWD, &own, CWD, name, AtFlags::SYMLINK_FOLLOW)?);
            if let Ok(named) = names.make_in(folder, link) {
                return Ok(named.into_temp_path());
            }
        }
    }
    let new = names.make_in(folder, |name| File::create_new(name))?;
    fill(new.as_file())?;
    Ok(new.into_temp_path())
}

/// Keeps another mazestep from replacing the file between our last look at it and our renaming.
fn lock(path: &Path) -> io::Result<File> {
    let file = File::options().write(true).open(path)?;
    // The holder may have been stopped, so it is not awaited for long.
    for _ in 0..200 {
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => std::thread::sleep(Duration::from_millis(10)),
            // A file system without locks must still take a save.
            Ok(()) | Err(TryLockError::Error(_)) => return Ok(file),
        }
    }
    Err(io::Error::other(say!("file-locked")))
}

/// Returns the metadata of the file, if there is one. Fails if a new one could not take its place.
pub(super) fn replaceable(path: &Path) -> Result<Option<Metadata>, SaveError> {
    let old = match path.metadata() {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
        old => old?,
    };
    if !old.is_file() {
        Err(io::Error::other(say!("file-not-regular")).into())
    } else if !may_write(path) {
        Err(SaveError::NeedsNewFile(say!("file-read-only")))
    } else if platform::has_other_names(&old) {
        Err(SaveError::NeedsNewFile(say!("file-has-hard-links")))
    } else {
        Ok(Some(old))
    }
}

/// Renaming asks only the folder, so the file is asked here. An administrator may open any file,
/// but one that is marked read-only is still not meant to change.
pub(super) fn may_write(path: &Path) -> bool {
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
    use std::collections::BTreeSet;
    use std::fs::{File, Metadata};
    use std::os::unix::fs::{MetadataExt, fchown};
    use std::path::Path;
    use std::sync::{Arc, Once};

    use xattr::FileExt;

    use super::SaveError;
    use crate::catalogue::say;

    /// A write beyond the limit on file size must fail like any other, and not end the program.
    pub(super) fn survive_size_limit() {
        static CAUGHT: Once = Once::new();
        let signal = signal_hook::consts::SIGXFSZ;
        CAUGHT.call_once(|| drop(signal_hook::flag::register(signal, Arc::default())));
    }

    pub(super) fn has_other_names(file: &Metadata) -> bool {
        file.nlink() > 1
    }

    /// Gives the new file the old one's owner and extended attributes, among which is its ACL.
    pub(super) fn copy_access(path: &Path, old: &Metadata, new: &File) -> Result<(), SaveError> {
        let own = new.metadata()?;
        if (own.uid(), own.gid()) != (old.uid(), old.gid()) {
            fchown(new, Some(old.uid()), Some(old.gid()))
                .map_err(|_| SaveError::NeedsNewFile(say!("file-has-other-owner")))?;
        }
        // The new file may have inherited an ACL from its folder that the old one does not have.
        let lists = [xattr::list(path), new.list_xattr()];
        for name in BTreeSet::from_iter(lists.into_iter().flatten().flatten()) {
            let copied = xattr::get(path, &name).and_then(|value| match value {
                _ if value == new.get_xattr(&name)? => Ok(()),
                Some(value) => new.set_xattr(&name, &value),
                None => new.remove_xattr(&name),
            });
            // The system gives its own labels, and may let nobody else set them.
            let is_label = |start: &[u8]| name.as_encoded_bytes().starts_with(start);
            if copied.is_err() && !is_label(b"security.") && !is_label(b"com.apple.") {
                return Err(SaveError::NeedsNewFile(say!("file-has-attributes")));
            }
        }
        Ok(())
    }
}

#[cfg(not(unix))]
mod platform {
    use std::fs::{File, Metadata};
    use std::path::Path;

    pub(super) fn survive_size_limit() {}

    pub(super) fn has_other_names(_: &Metadata) -> bool {
        false
    }

    pub(super) fn copy_access(_: &Path, _: &Metadata, _: &File) -> Result<(), super::SaveError> {
        Ok(())
    }
}
