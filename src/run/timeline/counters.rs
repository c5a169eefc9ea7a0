//! The counters that the screen and `stats` share.

use crate::search::{BfsKind, DfsEvent, DfsKind, MemoNote, PerRule, PerSlot, Rule, Slot};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct WalkCounters {
    pub steps: u64,
    pub entered: u64,
    /// An earlier round of deepening has entered so many of those too.
    pub repeated: u64,
    pub early: u64,
    pub late: u64,
    /// This is the least second at which the goal has been found.
    pub best: Option<u32>,
    pub cuts: u64,
    pub cuts_by: PerRule<u64>,
    /// Each typed rule had no value on so many nodes.
    pub no_value: PerSlot<u64>,
    pub is_memo_full: bool,
}

impl WalkCounters {
    /// A call would copy the event just after it was written, which stalls the processor.
    #[inline(always)]
    pub(crate) fn note(&mut self, event: DfsEvent) {
        self.steps += 1;
        if !event.no_value.is_empty() {
            event.no_value.iter().for_each(|(slot, _)| self.no_value[slot] += 1);
        }
        self.is_memo_full |= event.memo == MemoNote::Full;
        match event.kind {
            DfsKind::Enter => {
                self.entered += 1;
                self.repeated += u64::from(event.is_repeat);
            }
            DfsKind::Found => self.best = self.best.into_iter().chain([event.second]).min(),
            DfsKind::Early => self.early += 1,
            DfsKind::Late => self.late += 1,
            DfsKind::Cut(rule) => {
                self.cuts += 1;
                self.cuts_by[rule] += 1;
            }
            DfsKind::Back | DfsKind::Bounce => {}
        }
    }

    /// Without them, every cut so far is known to be right.
    pub(crate) fn has_doubtful_cuts(&self) -> bool {
        Slot::ALL
            .map(Rule::Typed)
            .into_iter()
            .chain([Rule::LooseMemo])
            .any(|it| self.cuts_by[it] > 0)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct WaveCounters {
    pub steps: u64,
    pub fights: u64,
    pub found: Option<u32>,
}

impl WaveCounters {
    pub(crate) fn note(&mut self, kind: BfsKind, second: u32) {
        self.steps += 1;
        match kind {
            BfsKind::Expand => {}
            BfsKind::Fight => self.fights += 1,
            BfsKind::Found => self.found = Some(second),
        }
    }

    pub(crate) fn expanded(&self) -> u64 {
        self.steps - self.fights
    }
}
