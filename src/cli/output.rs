//! Writing a file that a command has made.

use super::failure::CommandError;
use crate::files::OutputFile;
use crate::student::process::{
    die_at_once_if_interrupted, die_if_interrupted, watch_for_interrupts,
};

/// Writes a command's output. A pipe may never be read, so Ctrl-C does not wait for one.
pub(super) fn save(file: &OutputFile, bytes: &[u8]) -> Result<(), CommandError> {
    let write = || Ok(file.write(bytes)?);
    if file.is_stream() { write() } else { uninterrupted(write) }
}

/// Ctrl-C and its like wait until the work is done, so that they leave no temporary file behind.
pub(super) fn uninterrupted<T>(
    work: impl FnOnce() -> Result<T, CommandError>,
) -> Result<T, CommandError> {
    watch_for_interrupts()?;
    let outcome = work();
    die_at_once_if_interrupted()?;
    die_if_interrupted();
    outcome
}
