//! The counters that the screen and `stats` share.

use crate::search::{BfsKind, Cutter, PerRule, PerSlot, Slot, WalkEvent, WalkKind};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct WalkCounters {
    pub steps: u64,
    pub entered: u64,
    pub early: u64,
    pub late: u64,
    pub found: bool,
    pub cuts: u64,
    cuts_by: PerRule<u64>,
    cuts_by_typed: PerSlot<u64>,
    /// The blocks on which each typed rule had no value.
    pub glitches: PerSlot<u64>,
}

impl WalkCounters {
    /// A call would copy the event just after it was written, which stalls the processor.
    #[inline(always)]
    pub(crate) fn note(&mut self, event: WalkEvent) {
        self.steps += 1;
        if !event.glitched.is_empty() {
            for slot in Slot::ALL {
                self.glitches[slot] += u64::from(event.glitched.contains(slot));
            }
        }
        match event.kind {
            WalkKind::Enter => self.entered += 1,
            WalkKind::Found => self.found = true,
            WalkKind::Early => self.early += 1,
            WalkKind::Late => self.late += 1,
            WalkKind::Cut(cutter) => {
                self.cuts += 1;
                match cutter {
                    Cutter::Rule(rule) => self.cuts_by[rule] += 1,
                    Cutter::Typed(slot) => self.cuts_by_typed[slot] += 1,
                }
            }
            WalkKind::Back | WalkKind::Aside => {}
        }
    }

    pub(crate) fn cuts_by(&self, cutter: Cutter) -> u64 {
        match cutter {
            Cutter::Rule(rule) => self.cuts_by[rule],
            Cutter::Typed(slot) => self.cuts_by_typed[slot],
        }
    }

    /// If not, every cut so far is known to be right.
    pub(crate) fn has_typed_cuts(&self) -> bool {
        self.cuts_by_typed != PerSlot::default()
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
