//! The counters that the screen and `stats` share.

use crate::search::{BfsEvent, BfsKind, DfsEvent, DfsKind, Rule};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct DfsCounters {
    pub steps: u64,
    pub entered: u64,
    pub early: u64,
    pub late: u64,
    pub found: bool,
    cuts: [u64; Rule::ALL.len()],
}

impl DfsCounters {
    #[inline]
    pub(crate) fn note(&mut self, event: DfsEvent) {
        self.steps += 1;
        match event.kind {
            DfsKind::Enter => self.entered += 1,
            DfsKind::Found => self.found = true,
            DfsKind::Early => self.early += 1,
            DfsKind::Late => self.late += 1,
            DfsKind::Cut(rule) => self.cuts[rule as usize] += 1,
            DfsKind::Back => {}
        }
    }

    pub(crate) fn cuts_by(&self, rule: Rule) -> u64 {
        self.cuts[rule as usize]
    }

    pub(crate) fn cuts(&self) -> u64 {
        self.cuts.iter().sum()
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct BfsCounters {
    pub steps: u64,
    pub fights: u64,
    pub found: Option<u32>,
}

impl BfsCounters {
    pub(crate) fn note(&mut self, event: BfsEvent) {
        self.steps += 1;
        match event.kind {
            BfsKind::Expand => {}
            BfsKind::Fight => self.fights += 1,
            BfsKind::Found => self.found = Some(event.second),
        }
    }

    pub(crate) fn expanded(&self) -> u64 {
        self.steps - self.fights
    }
}
