//! The events of a whole wave, in twelve bytes a step.
//!
//! Entries are numbered in the order in which they were queued. That number is an entry's *ticket*.

use std::ops::Range;
use std::sync::OnceLock;

use rustc_hash::FxHashMap;

use crate::maze::{PerBlock, Pos, Rescue, Route};
use crate::search::{BfsKind, Entry, Rank};

pub(super) type Ticket = u32;

/// The number of entries queued so far is kept once for so many steps, and added up in between.
const STEPS_IN_A_RUN: usize = 16;
const NEVER: u32 = u32::MAX;

/// From the top bit down: the mark, the kind, how many entries were queued, and the ticket taken.
#[derive(Clone, Copy)]
pub(super) struct PackedStep(u32);

impl PackedStep {
    const KINDS: [BfsKind; 3] = [BfsKind::Expand, BfsKind::Fight, BfsKind::Found];
    const TICKET_BITS: u32 = 26;

    pub(super) fn new(is_marked: bool, kind: BfsKind, queued: usize, taken: Ticket) -> Self {
        let flags = u32::from(is_marked) << 5 | (kind as u32) << 3 | queued as u32;
        Self(flags << Self::TICKET_BITS | taken)
    }

    fn is_marked(self) -> bool {
        self.0 >> 31 == 1
    }

    pub(super) fn kind(self) -> BfsKind {
        Self::KINDS.into_iter().find(|&kind| self.is(kind)).unwrap_or(BfsKind::Expand)
    }

    pub(super) fn is(self, kind: BfsKind) -> bool {
        self.0 >> (Self::TICKET_BITS + 3) & 3 == kind as u32
    }

    fn queued(self) -> u32 {
        self.0 >> Self::TICKET_BITS & 7
    }

    pub(super) fn taken(self) -> Ticket {
        self.0 & ((1 << Self::TICKET_BITS) - 1)
    }
}

pub(super) struct WaveRecord {
    pub prison: Rescue,
    /// Each ticket's block and second. `ranks` ends with the last that is not `Rank::Arrival`.
    entries: Vec<(Pos, u32)>,
    ranks: Vec<Rank>,
    /// Step 1 comes first.
    pub steps: Vec<PackedStep>,
    queued_before_run: Vec<u32>,
    marks_before_chunk: OnceLock<Vec<u64>>,
    /// Each replaced entry with the step that dropped it, in order of steps.
    pub replaced: Vec<(u32, Ticket)>,
    /// It has the step and the second at which each block was first settled. The second could be
    /// looked up, but a frame of a large maze asks for very many. Until a block is settled, its
    /// place for the second holds the ticket that waits on it, which spares recording a hash map.
    settled: PerBlock<(u32, u32)>,
    settled_again: FxHashMap<Pos, Vec<(u32, u32)>>,
    /// The parents of the entry that the last step found.
    pub route: Option<Route>,
    pub outcome: WaveOutcome,
}

/// What is known of a wave only from outside it, or once it is over.
#[derive(Default)]
pub(crate) struct WaveOutcome {
    /// For a search that may be wrong: the true times, and a truly fastest route.
    pub true_seconds: Option<PerBlock<u32>>,
    pub best_route: Option<Route>,
}

impl WaveRecord {
    pub(super) fn new(prison: &Rescue) -> Self {
        Self {
            prison: prison.clone(),
            entries: Vec::new(),
            ranks: Vec::new(),
            steps: Vec::new(),
            marks_before_chunk: OnceLock::new(),
            queued_before_run: Vec::new(),
            replaced: Vec::new(),
            settled: PerBlock::new(&prison.grid, (NEVER, NEVER)),
            settled_again: FxHashMap::default(),
            route: None,
            outcome: WaveOutcome::default(),
        }
    }

    pub(super) fn push_entry(&mut self, entry: Entry) -> Ticket {
        if !entry.is_plain() {
            self.ranks.resize(self.entries.len(), Rank::Arrival);
            self.ranks.push(entry.rank);
        }
        self.entries.push((entry.block, entry.second));
        self.tickets() - 1
    }

    /// Returns false if the block is settled, or holds a ticket already.
    pub(super) fn hold(&mut self, block: Pos, ticket: Ticket) -> bool {
        let is_free = self.holds(block, NEVER);
        if is_free {
            self.settled[block].1 = ticket;
        }
        is_free
    }

    pub(super) fn holds(&self, block: Pos, ticket: Ticket) -> bool {
        self.settled[block] == (NEVER, ticket)
    }

    /// Takes the ticket that a block holds, if its entry is wanted.
    pub(super) fn take_held_if(
        &mut self,
        block: Pos,
        is_wanted: impl Fn(Entry) -> bool,
    ) -> Option<Ticket> {
        let (step, ticket) = self.settled[block];
        let is_held = step == NEVER && ticket != NEVER && is_wanted(self.entry(ticket));
        is_held.then(|| std::mem::replace(&mut self.settled[block].1, NEVER))
    }

    /// The step's entries have been pushed already.
    pub(super) fn push_step(&mut self, step: PackedStep) {
        if self.steps.len().is_multiple_of(STEPS_IN_A_RUN) {
            self.queued_before_run.push(self.tickets() - step.queued());
        }
        self.steps.push(step);
        let Entry { block, second, .. } = self.entry(step.taken());
        let when = (self.total(), second);
        match step.kind() {
            BfsKind::Fight => {}
            _ if self.settled[block].0 == NEVER => self.settled[block] = when,
            _ => self.settled_again.entry(block).or_default().push(when),
        }
    }

    pub(super) fn total(&self) -> u32 {
        self.steps.len() as u32
    }

    pub(super) fn tickets(&self) -> u32 {
        self.entries.len() as u32
    }

    pub(super) fn entry(&self, ticket: Ticket) -> Entry {
        let (block, second) = self.entries[ticket as usize];
        let rank = self.ranks.get(ticket as usize).copied().unwrap_or(Rank::Arrival);
        Entry { block, second, rank }
    }

    pub(super) fn second(&self, ticket: Ticket) -> u32 {
        self.entries[ticket as usize].1
    }

    /// `None` at step 0 and beyond the end.
    pub(super) fn step(&self, step: u32) -> Option<PackedStep> {
        self.steps.get((step as usize).checked_sub(1)?).copied()
    }

    pub(super) fn taken(&self, step: u32) -> Option<Entry> {
        Some(self.entry(self.step(step)?.taken()))
    }

    /// The tickets that a step queued. Those of step 0 are the friends'.
    pub(super) fn queued_by(&self, step: u32) -> Range<Ticket> {
        let Some(index) = (step as usize).checked_sub(1) else {
            return 0..self.queued_before_run.first().copied().unwrap_or(self.tickets());
        };
        let earlier = &self.steps[index - index % STEPS_IN_A_RUN..index];
        let first = self.queued_before_run[index / STEPS_IN_A_RUN]
            + earlier.iter().map(|step| step.queued()).sum::<u32>();
        first..first + self.steps[index].queued()
    }

    /// The step that queued an entry, which is the one that took its parent.
    pub(super) fn queued_at(&self, ticket: Ticket) -> u32 {
        let runs = self.queued_before_run.partition_point(|&queued| queued <= ticket);
        let Some(run) = runs.checked_sub(1) else { return 0 };
        let mut queued = self.queued_before_run[run];
        let earlier = self.steps[run * STEPS_IN_A_RUN..].iter().take_while(|step| {
            queued += step.queued();
            queued <= ticket
        });
        (run * STEPS_IN_A_RUN + earlier.count() + 1) as u32
    }

    pub(super) fn parent(&self, ticket: Ticket) -> Option<Ticket> {
        Some(self.step(self.queued_at(ticket))?.taken())
    }

    pub(super) fn replaced_by(&self, step: u32) -> impl Iterator<Item = Ticket> {
        let first = self.replaced.partition_point(|&(at, _)| at < step);
        self.replaced[first..].iter().take_while(move |&&(at, _)| at == step).map(|&(_, old)| old)
    }

    /// The second at which a block was last settled, up to `step`.
    pub(super) fn settled_by(&self, block: Pos, step: u32) -> Option<u32> {
        let first = Some(self.settled[block]).filter(|&(at, _)| at <= step)?;
        let again = self.settled_again.get(&block).map_or(&[][..], Vec::as_slice);
        Some(again[..again.partition_point(|&(at, _)| at <= step)].last().unwrap_or(&first).1)
    }

    /// The first step after `step` that queues a new block or takes it.
    pub(super) fn next_on(&self, block: Pos, step: u32) -> Option<u32> {
        let is_there = |ticket: Ticket| self.entries[ticket as usize].0 == block;
        let queued = self.queued_at((0..self.tickets()).find(|&ticket| is_there(ticket))?);
        if queued > step {
            return Some(queued);
        }
        let ahead = self.steps[step as usize..].iter().position(|step| is_there(step.taken()))?;
        Some(step + 1 + ahead as u32)
    }

    pub(super) fn is_marked(&self, step: u32) -> bool {
        self.step(step).is_some_and(PackedStep::is_marked)
    }

    /// Each frame asks this for the whole run, so most of the counting is done only once.
    pub(super) fn marks_in(&self, after: usize, until: usize) -> u64 {
        const CHUNK: usize = 1024;
        let count =
            |steps: &[PackedStep]| steps.iter().filter(|step| step.is_marked()).count() as u64;
        let before_chunk = self.marks_before_chunk.get_or_init(|| {
            let mut sums = vec![0];
            for chunk in self.steps.chunks(CHUNK) {
                sums.push(sums[sums.len() - 1] + count(chunk));
            }
            sums
        });
        let by = |step: usize| {
            let step = step.min(self.steps.len());
            before_chunk[step / CHUNK] + count(&self.steps[step / CHUNK * CHUNK..step])
        };
        by(until) - by(after)
    }
}
