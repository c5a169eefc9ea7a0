//! Counting a run without keeping any of it.

use std::iter::Peekable;

use super::Count;
use super::timeline::{WalkCounters, WaveCounters};
use crate::maze::Problem;
use crate::search::{BfsEvent, DfsEvent, Method, Search, WalkSource};
use crate::solve::Answer;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Counters {
    Walk(WalkCounters),
    Wave(WaveCounters),
}

/// A run and its counters so far. Counting can stop and go on.
pub(crate) struct Tally {
    events: Events,
    problem: Problem,
    step_cost: u64,
    is_complete: bool,
}

enum Events {
    /// One event is read ahead.
    Walk(Box<dyn WalkSource>, Option<DfsEvent>, Box<WalkCounters>),
    Wave(Box<Peekable<Box<dyn Iterator<Item = BfsEvent> + Send>>>, WaveCounters),
}

impl Tally {
    /// This is a few milliseconds of counting.
    pub(super) const UNITS_AT_A_TIME: u64 = 1 << 19;

    pub(crate) fn new(method: &Method) -> Self {
        let (step_cost, events) = match method.search() {
            Search::Walk(_, mut source) => {
                let first = source.next();
                (source.step_cost(), Events::Walk(source, first, Box::default()))
            }
            Search::Wave(_, source) => {
                (4, Events::Wave(source().events.peekable().into(), WaveCounters::default()))
            }
        };
        Self { events, problem: method.puzzle().problem(), step_cost, is_complete: false }
    }

    /// Counts on for a while, up to step `limit`. Returns false once there is no more to do.
    pub(crate) fn count_some(&mut self, limit: u64) -> bool {
        let steps =
            limit.saturating_sub(self.steps()).min(Self::UNITS_AT_A_TIME / self.step_cost) as usize;
        self.is_complete = match &mut self.events {
            Events::Walk(source, upcoming, counters) => {
                for _ in 0..steps {
                    let Some(event) = *upcoming else { break };
                    counters.note(event);
                    source.next_into(upcoming);
                }
                upcoming.is_none()
            }
            Events::Wave(events, counters) => {
                events.take(steps).for_each(|event| counters.note(event.kind, event.second));
                events.peek().is_none()
            }
        };
        !self.is_complete && self.steps() < limit
    }

    pub(crate) fn counters(&self) -> Counters {
        match self.events {
            Events::Walk(.., ref counters) => Counters::Walk(**counters),
            Events::Wave(_, counters) => Counters::Wave(counters),
        }
    }

    pub(crate) fn steps(&self) -> u64 {
        match self.counters() {
            Counters::Walk(counters) => counters.steps,
            Counters::Wave(counters) => counters.steps,
        }
    }

    /// Runs are compared by the nodes that they enter, or by their removals from the queue.
    pub(crate) fn work(&self) -> Count {
        let value = match self.counters() {
            Counters::Walk(counters) => counters.entered,
            Counters::Wave(counters) => counters.steps,
        };
        Count { value, complete: self.is_complete }
    }

    /// Returns the run's own answer, right or wrong, once it has ended.
    pub(crate) fn found(&self) -> Option<Answer> {
        let second = match self.counters() {
            Counters::Walk(counters) => counters.best,
            Counters::Wave(counters) => counters.found,
        };
        self.is_complete.then_some(match self.problem {
            Problem::Tempter => Answer::Tempter(second.is_some()),
            Problem::Rescue => Answer::Rescue(second),
        })
    }
}
