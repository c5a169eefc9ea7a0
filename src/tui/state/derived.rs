//! Background work that follows from a value, and starts again whenever that value changes.

use crate::tui::task::Task;

pub(crate) struct Derived<Source, T>(Option<(Source, Task<T>)>);

impl<Source: PartialEq, T: Send + 'static> Derived<Source, T> {
    /// Takes in what the work has found, or starts it anew if it was for another source.
    pub(super) fn follow(&mut self, source: Source, start: impl FnOnce(&Source) -> Task<T>) {
        match &mut self.0 {
            Some((known, task)) if *known == source => drop(task.poll()),
            outdated => {
                let task = start(&source);
                *outdated = Some((source, task));
            }
        }
    }

    /// Gives up work that is no longer wanted. A finished result costs nothing, and is kept.
    pub(super) fn pause(&mut self) {
        self.0.take_if(|(_, task)| task.is_running());
    }

    pub(super) fn task(&self) -> Option<&Task<T>> {
        self.0.as_ref().map(|(_, task)| task)
    }
}

impl<Source, T> Default for Derived<Source, T> {
    fn default() -> Self {
        Self(None)
    }
}
