//! One step of a wave. It tells of that step and those before it, never of what is to come.

use std::collections::BTreeMap;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::record::{Ticket, WaveRecord};
use crate::maze::{Pos, Route};
use crate::run::timeline::WaveCounters;
use crate::search::{BfsKind, Entry, Priority};

/// An entry of the queue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Waiting {
    pub entry: Entry,
    /// Whether it is waiting out a guard.
    pub is_delayed: bool,
    ticket: Ticket,
}

#[derive(Clone)]
pub(crate) struct WaveMoment {
    pub(super) record: Arc<WaveRecord>,
    pub counters: WaveCounters,
    queue: BTreeMap<(Priority, Ticket), Waiting>,
    /// The newest entry of each block that is in the queue.
    newest: FxHashMap<Pos, Waiting>,
}

impl WaveMoment {
    /// The same as advancing `step` times, but it only builds the entries that are still waiting.
    pub(super) fn at(record: Arc<WaveRecord>, step: u32) -> Self {
        let mut has_left = vec![0u64; record.tickets().div_ceil(64) as usize];
        let mut leave = |ticket: Ticket| has_left[ticket as usize / 64] |= 1 << (ticket % 64);
        let past = &record.steps[..step as usize];
        past.iter().for_each(|step| leave(step.taken()));
        let found = past.last().filter(|last| last.is(BfsKind::Found));
        let counters = WaveCounters {
            steps: step.into(),
            fights: past.iter().filter(|step| step.is(BfsKind::Fight)).count() as u64,
            found: found.map(|last| record.second(last.taken())),
        };
        for &(_, ticket) in record.replaced.iter().take_while(|&&(at, _)| at <= step) {
            leave(ticket);
        }
        let queued = record.queued_by(step).end;
        let mut moment =
            Self { record, counters, queue: BTreeMap::new(), newest: FxHashMap::default() };
        for (first, bits) in (0..).step_by(64).zip(has_left).filter(|&(_, bits)| bits != u64::MAX) {
            for ticket in (first..queued.min(first + 64)).filter(|it| bits >> (it % 64) & 1 == 0) {
                moment.join(ticket);
            }
        }
        moment
    }

    /// Applies the next event. False at the end of the run.
    pub(super) fn advance(&mut self) -> bool {
        let (run, number) = (self.record.clone(), self.step() + 1);
        let Some(step) = run.step(number) else { return false };
        self.counters.note(step.kind(), run.entry(step.taken()).second);
        for ticket in run.replaced_by(number).chain([step.taken()]) {
            self.leave(ticket);
        }
        for ticket in run.queued_by(number) {
            self.join(ticket);
        }
        true
    }

    fn join(&mut self, ticket: Ticket) {
        let run = &self.record;
        let entry = run.entry(ticket);
        let parent = run.parent(ticket).map(|parent| run.entry(parent));
        let is_delayed = parent
            .is_some_and(|parent| parent.block == entry.block || entry.second > parent.second + 1);
        let waiting = Waiting { entry, is_delayed, ticket };
        self.queue.insert((entry.priority(), ticket), waiting);
        self.newest.insert(entry.block, waiting);
    }

    fn leave(&mut self, ticket: Ticket) {
        let entry = self.record.entry(ticket);
        self.queue.remove(&(entry.priority(), ticket));
        self.newest.remove(&entry.block);
        let may_wait_twice = self.queue.len() > self.newest.len();
        if may_wait_twice {
            let others = self.queue().filter(|other| other.entry.block == entry.block);
            let newest = others.max_by_key(|other| other.ticket);
            self.newest.extend(newest.map(|other| (entry.block, other)));
        }
    }

    pub(super) fn step(&self) -> u32 {
        self.counters.steps as u32
    }

    fn is_last(&self) -> bool {
        self.step() == self.record.total()
    }

    /// What this step did, and to which entry. `None` at step 0.
    pub(crate) fn event(&self) -> Option<(BfsKind, Entry)> {
        let step = self.record.step(self.step())?;
        Some((step.kind(), self.record.entry(step.taken())))
    }

    /// The entry that the step before this one took.
    pub(crate) fn taken_before(&self) -> Option<Entry> {
        self.record.taken(self.step().checked_sub(1)?)
    }

    /// The entries that this step queued, in order.
    pub(crate) fn queued(&self) -> impl Iterator<Item = Entry> {
        self.record.queued_by(self.step()).map(|ticket| self.record.entry(ticket))
    }

    /// The entries that this step replaced with sooner ones.
    pub(crate) fn replaced(&self) -> impl Iterator<Item = Entry> {
        self.record.replaced_by(self.step()).map(|ticket| self.record.entry(ticket))
    }

    /// Front first.
    pub(crate) fn queue(
        &self,
    ) -> impl DoubleEndedIterator<Item = Waiting> + ExactSizeIterator + Clone {
        self.queue.values().copied()
    }

    pub(crate) fn waiting_on(&self, block: Pos) -> Option<Waiting> {
        self.newest.get(&block).copied()
    }

    /// The second at which a block has been settled.
    pub(crate) fn settled(&self, block: Pos) -> Option<u32> {
        self.record.settled_by(block, self.step())
    }

    /// The first two neighbours in a plain queue that stand in the wrong order.
    pub(crate) fn disorder(&self) -> Option<[Entry; 2]> {
        if !self.record.is_marked(self.step()) {
            return None;
        }
        let entries = || self.queue().map(|waiting| waiting.entry);
        let mut pairs = entries().take_while(|entry| entry.is_plain()).zip(entries().skip(1));
        pairs.find(|&(ahead, behind)| behind.is_out_of_order_behind(ahead)).map(<[Entry; 2]>::from)
    }

    /// The route by which this step found Angel.
    pub(crate) fn route(&self) -> Option<&Route> {
        self.record.route.as_ref().filter(|_| self.is_last())
    }
}
