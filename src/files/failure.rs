//! The failing input that `check` leaves in the current folder. Each takes the place of the last.
//!
//! It is pure judge input, so its text cannot say whose it is. Its time of change does: the
//! microseconds are a checksum of the text. An edit spoils that, and the file is then left alone.

use std::fs::File;
use std::path::{Path, PathBuf};
use std::time::{Duration, UNIX_EPOCH};

use super::read::{read_at_most, stamp};
use super::replace::{SaveError, replace};
use crate::maze::Problem;

const LARGEST_FAILURE: u64 = 1 << 20;

/// It is never 0, which a coarse clock would give to every file.
fn checksum(bytes: &[u8]) -> u32 {
    1 + bytes.iter().fold(0, |sum, &byte| (sum * 257 + u32::from(byte)) % 999_983)
}

fn is_ours(path: &Path, bytes: &[u8]) -> bool {
    let changed = path.symlink_metadata().and_then(|it| it.modified()).ok();
    let since = changed.and_then(|time| time.duration_since(UNIX_EPOCH).ok());
    since.is_some_and(|it| it.subsec_nanos() == 1000 * checksum(bytes))
}

/// Writes `PROBLEM-failure-N.txt`, with the least N that is free or ours.
pub(crate) fn save_failure(problem: Problem, input: &[u8]) -> Result<PathBuf, SaveError> {
    let mut number = 0;
    loop {
        number += 1;
        let path = PathBuf::from(format!("{}-failure-{number}.txt", problem.name()));
        let seen = stamp(&path);
        match seen.and_then(|_| read_at_most(&path, LARGEST_FAILURE).ok()) {
            Some(old) if old == input => return Ok(path),
            Some(old) if is_ours(&path, &old) => {}
            _ if path.symlink_metadata().is_ok() => continue,
            _ => {}
        }
        replace(&path, input, seen)?;
        let second = UNIX_EPOCH.elapsed().unwrap_or_default().as_secs().saturating_sub(1);
        let sealed = UNIX_EPOCH + Duration::new(second, 1000 * checksum(input));
        // Where the time cannot be set, the file is only taken for the user's.
        let _ = File::options().write(true).open(&path).and_then(|it| it.set_modified(sealed));
        return Ok(path);
    }
}
