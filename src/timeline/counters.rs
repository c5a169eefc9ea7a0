//! The counters that the screen and `stats` share.

use crate::search::{BfsKind, PerRule, Rule, WalkKind};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct WalkCounters {
    pub steps: u64,
    pub entered: u64,
    pub early: u64,
    pub late: u64,
    pub found: bool,
    pub cuts: u64,
    cuts_by: PerRule<u64>,
}

impl WalkCounters {
    #[inline]
    pub(crate) fn note(&mut self, kind: WalkKind) {
        self.steps += 1;
        match kind {
            WalkKind::Enter => self.entered += 1,
            WalkKind::Found => self.found = true,
            WalkKind::Early => self.early += 1,
            WalkKind::Late => self.late += 1,
            WalkKind::Cut(rule) => {
                self.cuts += 1;
                self.cuts_by[rule] += 1;
            }
            WalkKind::Back => {}
        }
    }

    pub(crate) fn cuts_by(&self, rule: Rule) -> u64 {
        self.cuts_by[rule]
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
