//! Writing a file that a command has made.

use std::io;
use std::path::Path;

use super::failure::Failure;
use crate::catalogue::say;
use crate::library::{Contents, Origin, OutputFile, write_output};
use crate::platform::Platform;
use crate::program::{die_at_once_if_interrupted, die_if_interrupted, watch_for_interrupts};
use crate::text::printable_path;

/// A slip after `--save` must not cost the student their source code.
pub(super) fn refuse_to_overwrite(path: &Path) -> Result<(), Failure> {
    if !path.is_file() {
        return Ok(());
    }
    let name = printable_path(path);
    let contents = Contents::read(&name, &Origin::Path(path.into()));
    if contents.fault.is_some() || contents.skipped_text {
        return Err(Failure::Usage(say!("check-would-overwrite", name)));
    }
    Ok(())
}

/// A path as one word of a printed command, which is not taken for a flag.
pub(super) fn as_argument(path: &Path) -> String {
    let name = printable_path(path);
    let name =
        if name.starts_with('-') { printable_path(&Path::new(".").join(path)) } else { name };
    Platform::CURRENT.quoted(&name)
}

pub(super) fn write_file(path: &Path, bytes: &[u8]) -> io::Result<()> {
    write_output(path, bytes)
}

/// Writes a command's output. A pipe may never be read, so Ctrl-C does not wait for one.
pub(super) fn save(file: &OutputFile, bytes: &[u8]) -> Result<(), Failure> {
    let write = || Ok(file.write(bytes)?);
    if file.is_stream() { write() } else { uninterrupted(write) }
}

/// Ctrl-C and its like wait until the work is done, so that they leave no temporary file behind.
pub(super) fn uninterrupted<T>(work: impl FnOnce() -> Result<T, Failure>) -> Result<T, Failure> {
    watch_for_interrupts()?;
    let outcome = work();
    die_at_once_if_interrupted()?;
    die_if_interrupted();
    outcome
}
