//! Counting a run without keeping any of it.

use std::fmt;
use std::iter::Peekable;

use crate::catalogue::say;
use crate::search::{Method, Search, WalkSource, WaveEvent};
use crate::solve::Answer;
use crate::text::grouped;
use crate::timeline::{WalkCounters, WaveCounters};

/// A number, or as far as the counting got.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Count {
    pub value: u64,
    pub complete: bool,
}

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let number = grouped(self.value);
        f.write_str(&if self.complete { number } else { say!("more-than", number) })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Counted {
    Walk(WalkCounters),
    Wave(WaveCounters),
}

/// A run and its counters so far. Counting can stop and go on.
pub(crate) struct Tally {
    run: Run,
    step_cost: u64,
    is_complete: bool,
}

enum Run {
    Walk(Peekable<Box<dyn WalkSource>>, WalkCounters),
    Wave(Box<Peekable<Box<dyn Iterator<Item = WaveEvent> + Send>>>, WaveCounters),
}

impl Tally {
    pub(crate) fn new(method: &Method) -> Self {
        let (step_cost, run) = match method.search() {
            Search::Walk(_, source) => {
                (source.step_cost(), Run::Walk(source.peekable(), WalkCounters::default()))
            }
            Search::Wave(_, source) => {
                (4, Run::Wave(source().events.peekable().into(), WaveCounters::default()))
            }
        };
        Self { run, step_cost, is_complete: false }
    }

    /// Counts on for a few milliseconds, up to step `limit`. False once there is no more to do.
    pub(crate) fn count_some(&mut self, limit: u64) -> bool {
        const UNITS: u64 = 1 << 19;
        let steps = limit.saturating_sub(self.steps()).min(UNITS / self.step_cost) as usize;
        self.is_complete = match &mut self.run {
            Run::Walk(events, counters) => {
                for event in events.take(steps) {
                    counters.note(event);
                }
                events.peek().is_none()
            }
            Run::Wave(events, counters) => {
                events.take(steps).for_each(|event| counters.note(event.kind, event.taken.second));
                events.peek().is_none()
            }
        };
        !self.is_complete && self.steps() < limit
    }

    pub(crate) fn counters(&self) -> Counted {
        match self.run {
            Run::Walk(_, counters) => Counted::Walk(counters),
            Run::Wave(_, counters) => Counted::Wave(counters),
        }
    }

    pub(crate) fn steps(&self) -> u64 {
        match self.counters() {
            Counted::Walk(counters) => counters.steps,
            Counted::Wave(counters) => counters.steps,
        }
    }

    /// The measure by which runs are compared: blocks entered, or removals from the queue.
    pub(crate) fn work(&self) -> Count {
        let value = match self.counters() {
            Counted::Walk(counters) => counters.entered,
            Counted::Wave(counters) => counters.steps,
        };
        Count { value, complete: self.is_complete }
    }

    /// The run's own answer, right or wrong, once it has ended.
    pub(crate) fn found(&self) -> Option<Answer> {
        self.is_complete.then(|| match self.counters() {
            Counted::Walk(counters) => Answer::Tempter(counters.found),
            Counted::Wave(counters) => Answer::Rescue(counters.found),
        })
    }
}
