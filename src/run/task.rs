//! Slow work, which the viewer leaves to the background and a command waits for.
//!
//! The state owns a `Task`, and the event loop runs its `Job`. Dropping the task cancels the job and
//! closes its channel, so a stale result has nowhere to arrive.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use crate::budget::{Budget, OutOfBudget};
use crate::catalogue::Lang;
use crate::maze::Puzzle;
use crate::solve::always_decided;

/// This is about two milliseconds. Work that ends within it is done on the spot, and never flickers.
const UNITS_ON_THE_SPOT: u64 = 250_000;
/// On screen and in a still picture, what a cut skips is counted up to this many nodes.
pub(crate) const MOST_SAVED: u64 = 20_000_000;

/// Its argument wakes the event loop.
pub(crate) type Job = Box<dyn FnOnce(&dyn Fn()) + Send>;

/// It takes slow work, and sets its limits.
pub(crate) struct Worker {
    /// The event loop starts these.
    pub jobs: Vec<Job>,
    timeout: Option<Duration>,
    pub(super) is_awaited: bool,
    pub(super) most_saved: u64,
}

impl Worker {
    pub(crate) fn in_background(timeout: Option<Duration>) -> Self {
        Self { jobs: Vec::new(), timeout, is_awaited: false, most_saved: MOST_SAVED }
    }

    /// A command that tells of many steps counts less of what each cut skips.
    pub(crate) fn awaited(timeout: Option<Duration>, most_saved: u64) -> Self {
        Self { jobs: Vec::new(), timeout, is_awaited: true, most_saved }
    }

    /// What a command makes is the same every time, and so is a screen that has no timeout.
    pub(super) fn may_read_clock(&self) -> bool {
        self.timeout.is_some() && !self.is_awaited
    }

    /// Returns how long the exact solver may try.
    pub(super) fn timeout_for(&self, puzzle: &Puzzle) -> Option<Duration> {
        self.timeout.filter(|_| !always_decided(puzzle))
    }
}

pub(crate) struct Task<T> {
    latest: Option<T>,
    /// Each report says whether it is the last. The inbox goes once the work has ended.
    inbox: Option<Receiver<(Option<T>, bool)>>,
    cancelled: Arc<AtomicBool>,
}

impl<T: Send + 'static> Task<T> {
    /// Tries `work` on the spot, and calls it again in the background if it needs longer.
    /// It may report partial results as it goes.
    pub(crate) fn start(
        worker: &mut Worker,
        mut work: impl FnMut(&mut Budget, &mut dyn FnMut(T)) -> Result<T, OutOfBudget> + Send + 'static,
    ) -> Self {
        let units = if worker.is_awaited { u64::MAX } else { UNITS_ON_THE_SPOT };
        let mut partial = None;
        let result = work(&mut Budget::units(units), &mut |it| partial = Some(it));
        if result.is_err() && !worker.is_awaited {
            return Self::in_background(worker, work);
        }
        Self { latest: result.ok().or(partial), inbox: None, cancelled: Arc::default() }
    }

    pub(crate) fn in_background(
        worker: &mut Worker,
        work: impl FnOnce(&mut Budget, &mut dyn FnMut(T)) -> Result<T, OutOfBudget> + Send + 'static,
    ) -> Self {
        let (outbox, inbox) = channel();
        let cancelled = Arc::<AtomicBool>::default();
        let mut budget = Budget::unlimited().cancelled_by(cancelled.clone());
        let lang = Lang::current();
        worker.jobs.push(Box::new(move |wake| {
            let send = |value, is_last| {
                if outbox.send((value, is_last)).is_ok() {
                    wake();
                }
            };
            if budget.check().is_ok() {
                send(
                    lang.during(|| {
                        work(&mut budget, &mut |partial| send(Some(partial), false)).ok()
                    }),
                    true,
                );
            }
        }));
        Self { latest: None, inbox: Some(inbox), cancelled }
    }

    /// Takes in what the job has reported.
    pub(crate) fn poll(&mut self) -> &mut Self {
        while let Some((value, is_last)) =
            self.inbox.as_ref().and_then(|inbox| inbox.try_recv().ok())
        {
            self.latest = value.or(self.latest.take());
            if is_last {
                self.inbox = None;
            }
        }
        self
    }

    pub(crate) fn get(&self) -> Option<&T> {
        self.latest.as_ref()
    }

    pub(crate) fn take(&mut self) -> Option<T> {
        self.latest.take()
    }

    pub(crate) fn is_running(&self) -> bool {
        self.inbox.is_some()
    }
}

impl<T> Drop for Task<T> {
    fn drop(&mut self) {
        self.cancelled.store(true, Ordering::Relaxed);
    }
}

/// Work that follows from a value, and starts again whenever that value changes.
pub(crate) struct Derived<Input, T>(Option<(Input, Task<T>)>);

impl<Input: Clone + PartialEq + Send + 'static, T: Send + 'static> Derived<Input, T> {
    /// Takes in what the work has found, or starts it anew if it was for another input.
    /// With no input, unfinished work is given up. A finished result costs nothing, and is kept.
    pub(crate) fn follow(
        &mut self,
        input: Option<Input>,
        worker: &mut Worker,
        mut work: impl FnMut(&Input, &mut Budget, &mut dyn FnMut(T)) -> Result<T, OutOfBudget>
        + Send
        + 'static,
    ) {
        match (&mut self.0, input) {
            (known, None) => drop(known.take_if(|(_, task)| task.is_running())),
            (Some((known, task)), Some(input)) if *known == input => drop(task.poll()),
            (outdated, Some(input)) => {
                let own = input.clone();
                let task = Task::start(worker, move |budget, report| work(&own, budget, report));
                *outdated = Some((input, task));
            }
        }
    }

    /// Returns the latest result, which may be for an earlier input if the last was `None`.
    pub(crate) fn get(&self) -> Option<&T> {
        self.0.as_ref()?.1.get()
    }

    /// Returns the latest result for this very input.
    pub(crate) fn get_for(&self, input: &Input) -> Option<&T> {
        self.0.as_ref().filter(|(known, _)| known == input)?.1.get()
    }

    pub(crate) fn has_ended(&self) -> bool {
        self.0.as_ref().is_some_and(|(_, task)| !task.is_running())
    }
}

impl<Input, T> Default for Derived<Input, T> {
    fn default() -> Self {
        Self(None)
    }
}
