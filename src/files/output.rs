//! The policy on a command's output: it replaces only what mazestep wrote for the same purpose.

use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::{fmt, fs, io, io::Write};

use same_file::Handle;

use super::FileFault;
use super::read::{Stamp, read_at_most, stamp};
use super::replace::{SaveError, may_write, replace};
use crate::catalogue::say;
use crate::text::printable_path;

/// No output of ours is larger, so a larger file is not read.
const LARGEST_OUTPUT: u64 = 256 << 20;

#[derive(Debug)]
pub(crate) enum OutputError {
    /// The file is not ours to replace. The message says what to do.
    Protected(String),
    Failed(FileFault),
}

impl fmt::Display for OutputError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Protected(message) => f.write_str(message),
            Self::Failed(fault) => f.write_str(&fault.brief()),
        }
    }
}

/// A path that a command may write. It is claimed before the work, so a slip in a name costs no time.
pub(crate) struct OutputFile {
    path: PathBuf,
    force: bool,
    /// This is the file as it was claimed or last written. The claim does not cover a later one.
    claimed: Mutex<Option<Stamp>>,
}

impl OutputFile {
    /// `is_ours` gets the whole of a file that is there already. Standard input counts as an input.
    /// The file's folder need not exist yet.
    pub(crate) fn claim(
        path: &Path,
        inputs: &[PathBuf],
        force: bool,
        is_ours: impl Fn(&[u8]) -> bool,
    ) -> Result<Self, OutputError> {
        let file = Self { path: path.into(), force, claimed: stamp(path).into() };
        let name = printable_path(path);
        if path.is_dir() {
            return Err(OutputError::Failed(FileFault::of_file(&name, say!("file-is-folder"))));
        } else if !path.is_file() {
            return Ok(file);
        }
        // Opening a pipe may wait for ever, so only regular files are compared.
        let inputs = inputs.iter().filter(|input| input.is_file()).map(Handle::from_path);
        let is_known = || read_at_most(path, LARGEST_OUTPUT).is_ok_and(|bytes| is_ours(&bytes));
        if inputs.chain([Handle::stdin()]).any(|input| file.is(input)) {
            Err(OutputError::Protected(say!("output-is-input", name)))
        } else if file.exists() && !force && !is_known() {
            Err(OutputError::Protected(say!("output-is-not-ours", name)))
        } else if !may_write(path) {
            Err(OutputError::Failed(FileFault::of_file(&name, say!("file-read-only"))))
        } else {
            Ok(file)
        }
    }

    pub(crate) fn path(&self) -> &Path {
        &self.path
    }

    /// An empty file, a device or a pipe does not count, as writing it replaces nothing.
    pub(crate) fn exists(&self) -> bool {
        stamp(&self.path).is_some_and(|file| file.bytes > 0) && !self.is_stream()
    }

    /// A stream is a device, a pipe, or the file that standard output or error is sent to.
    pub(crate) fn is_stream(&self) -> bool {
        self.path.exists() && !self.path.is_file()
            || self.is(Handle::stdout())
            || self.is(Handle::stderr())
    }

    pub(crate) fn write(&self, bytes: &[u8]) -> Result<(), OutputError> {
        let written = if self.is(Handle::stdout()) {
            io::stdout().write_all(bytes).and_then(|()| io::stdout().flush())
        } else if self.is(Handle::stderr()) {
            io::stderr().write_all(bytes)
        } else if self.is_stream() {
            fs::write(&self.path, bytes)
        } else {
            let mut claimed = self.confirm_claim()?;
            let written = match replace(&self.path, bytes, *claimed) {
                Ok(()) => Ok(()),
                Err(SaveError::Failed(error)) => Err(error),
                // Writing over the file keeps its other names, its owner and its attributes.
                Err(SaveError::NeedsNewFile(_)) if may_write(&self.path) => {
                    fs::write(&self.path, bytes)
                }
                Err(SaveError::NeedsNewFile(why)) => Err(io::Error::other(why)),
            };
            written.map(|()| *claimed = stamp(&self.path))
        };
        written.map_err(|error| self.failed(&error))
    }

    /// Removes an output that has become stale. It is no fault if there is none.
    pub(crate) fn remove(&self) -> Result<(), OutputError> {
        if self.is_stream() || self.confirm_claim()?.is_none() {
            return Ok(());
        }
        fs::remove_file(&self.path).map_err(|error| self.failed(&error))
    }

    /// The work may have taken minutes, in which somebody may have saved a file under this name.
    fn confirm_claim(&self) -> Result<MutexGuard<'_, Option<Stamp>>, OutputError> {
        let mut claimed = self.claimed.lock().unwrap_or_else(PoisonError::into_inner);
        let now = stamp(&self.path);
        if now != *claimed && self.exists() && !self.force {
            let name = printable_path(&self.path);
            return Err(OutputError::Protected(say!("output-has-changed", name)));
        }
        *claimed = now;
        Ok(claimed)
    }

    fn is(&self, other: io::Result<Handle>) -> bool {
        self.path.is_file()
            && other.is_ok_and(|other| Handle::from_path(&self.path).is_ok_and(|own| own == other))
    }

    fn failed(&self, error: &io::Error) -> OutputError {
        OutputError::Failed(FileFault::of_error(&printable_path(&self.path), error))
    }
}
