//! What the parts of the state share during one update.

use crate::course::Change;
use crate::run::{Job, Overrides, Task, Worker};

pub(crate) struct Context {
    pub worker: Worker,
    pub notice: Option<String>,
    /// What the command line asks for overrides every lesson.
    pub flags: Overrides,
    pub quit: bool,
    pub suspend: bool,
}

/// What an update leaves for the event loop to do.
#[derive(Default)]
pub(crate) struct Effects {
    pub jobs: Vec<Job>,
    pub progress: Vec<Change>,
    pub quit: bool,
    pub suspend: bool,
}

impl Context {
    /// Starts work on the disk, which no key may have to wait for.
    pub(super) fn spawn<T: Send + 'static>(
        &mut self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Task<T> {
        Task::in_background(&mut self.worker, move |_, _| Ok(work()))
    }

    pub(crate) fn say(&mut self, notice: String) {
        self.notice = Some(notice);
    }
}
