//! The file in which progress is kept. One that cannot be read is never written.

use std::io::{self, ErrorKind};
use std::path::PathBuf;

use etcetera::BaseStrategy;
use serde::{Deserialize, Serialize};

use super::FileFault;
use super::read::{read_at_most, stamp};
use super::replace::replace;
use crate::catalogue::keep;
use crate::course::{Change, Progress};
use crate::text::printable_path;

const VERSION: u32 = 1;
const MOST_BYTES: u64 = 1 << 20;
/// A save is tried again only if another window has just saved.
const MOST_TRIES: usize = 100;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Stored {
    version: u32,
    progress: Progress,
}

#[derive(Clone)]
pub(crate) struct ProgressFile(pub PathBuf);

impl ProgressFile {
    /// A user with no home has none.
    pub(crate) fn of_user() -> Option<Self> {
        let folders = etcetera::choose_base_strategy().ok()?;
        let folder = folders.state_dir().unwrap_or_else(|| folders.data_dir());
        Some(Self(folder.join("mazestep").join("progress.json")))
    }

    pub(crate) fn exists(&self) -> bool {
        self.0.exists()
    }

    pub(crate) fn read(&self) -> Result<Progress, FileFault> {
        let name = printable_path(&self.0);
        // Opening a pipe would wait for ever.
        let bytes = match self.0.metadata().map(|it| it.is_file()) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Progress::default()),
            Ok(false) => Ok(Vec::new()),
            _ => read_at_most(&self.0, MOST_BYTES),
        };
        match serde_json::from_slice(&bytes.map_err(|it| FileFault::of_error(&name, &it))?) {
            Ok(Stored { version: VERSION, progress }) => Ok(progress),
            _ => Err(FileFault::of_file(&name, keep!("progress-damaged"))),
        }
    }

    /// Makes these changes to what the file holds now, and returns the result.
    pub(crate) fn update(&self, changes: &[Change]) -> Result<Progress, FileFault> {
        let mut tries = 1..MOST_TRIES;
        loop {
            let seen = stamp(&self.0);
            let mut progress = self.read()?;
            if changes.iter().filter(|change| progress.apply(change)).count() == 0 {
                return Ok(progress);
            }
            let stored = Stored { version: VERSION, progress };
            let write = || {
                self.0.parent().map(std::fs::create_dir_all).transpose()?;
                replace(
                    &self.0,
                    &serde_json::to_vec_pretty(&stored).map_err(io::Error::from)?,
                    seen,
                )
            };
            match write() {
                Ok(()) => return Ok(stored.progress),
                Err(_) if stamp(&self.0) != seen && tries.next().is_some() => {}
                Err(why) => {
                    return Err(FileFault::of_file(&printable_path(&self.0), why.to_string()));
                }
            }
        }
    }
}
