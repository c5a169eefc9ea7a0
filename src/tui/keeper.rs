//! The thread that saves progress, so that no key waits for the disk and no change is lost at the end.

use std::io;
use std::sync::mpsc::{Sender, channel};
use std::thread::{self, JoinHandle};

use crate::course::{Change, Progress};
use crate::files::{FileFault, ProgressFile};

pub(super) struct Keeper {
    changes: Sender<Change>,
    thread: JoinHandle<()>,
}

impl Keeper {
    /// After each save, `report` gets what the file holds, or why it could not be saved.
    pub(super) fn start(
        file: ProgressFile,
        report: impl Fn(Result<Progress, FileFault>) + Send + 'static,
    ) -> io::Result<Self> {
        let (changes, inbox) = channel();
        let thread = thread::Builder::new().spawn(move || {
            // What could not be saved is tried again with the next change.
            let mut unsaved = Vec::new();
            while let Ok(first) = inbox.recv() {
                unsaved.extend([first].into_iter().chain(inbox.try_iter()));
                report(file.update(&unsaved).inspect(|_| unsaved.clear()));
            }
        })?;
        Ok(Self { changes, thread })
    }

    pub(super) fn save(&self, changes: Vec<Change>) {
        changes.into_iter().for_each(|change| drop(self.changes.send(change)));
    }

    pub(super) fn finish(self) {
        drop(self.changes);
        drop(self.thread.join());
    }
}
