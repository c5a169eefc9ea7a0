//! Reading a file under a limit, and telling whether it has changed since.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::time::SystemTime;

use crate::catalogue::keep;

/// Two versions of a file have different stamps.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Stamp {
    pub bytes: u64,
    modified: Option<SystemTime>,
    /// Two saves can fall within one tick of the file system's clock, but each makes a new file.
    #[cfg(unix)]
    inode: u64,
}

/// Only a regular file has a stamp, as a pipe cannot be read twice.
pub(crate) fn stamp(path: &Path) -> Option<Stamp> {
    let metadata = path.metadata().ok().filter(|metadata| metadata.is_file())?;
    Some(Stamp {
        bytes: metadata.len(),
        modified: metadata.modified().ok(),
        #[cfg(unix)]
        inode: std::os::unix::fs::MetadataExt::ino(&metadata),
    })
}

/// Opens a file for reading. A folder is refused here, not at the first read.
pub(crate) fn open(path: &Path) -> io::Result<File> {
    if path.is_dir() {
        return Err(io::Error::other(keep!("file-is-folder")));
    }
    File::open(path)
}

/// Reads to the end, or to just past `most` bytes. Returns whether the input was within that limit.
pub(crate) fn read_capped(input: impl Read, most: u64, bytes: &mut Vec<u8>) -> io::Result<bool> {
    Ok(input.take(most + 1).read_to_end(bytes)? as u64 <= most)
}

/// Reads a whole file. One of more than `most` bytes is an error of the kind `FileTooLarge`.
pub(crate) fn read_at_most(path: &Path, most: u64) -> io::Result<Vec<u8>> {
    let (file, mut bytes) = (open(path)?, Vec::new());
    // A pipe or a growing file has more than its size tells.
    if file.metadata()?.len() > most || !read_capped(file, most, &mut bytes)? {
        let message = keep!("file-over-limit", mebibytes = most >> 20);
        return Err(io::Error::new(io::ErrorKind::FileTooLarge, message));
    }
    Ok(bytes)
}
