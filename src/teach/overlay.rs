//! What can be drawn over a step.

use super::walk::reasons;
use crate::catalogue::say;
use crate::search::{Kind, Rule};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Overlay {
    /// On a walk: why a rule holds.
    Proof(Rule),
    /// On a wave: the distances to Angel.
    Estimates,
}

impl Overlay {
    fn all(kind: Kind) -> Vec<Self> {
        match kind {
            Kind::Walk => Rule::ALL.map(Self::Proof).into(),
            Kind::Wave => vec![Self::Estimates],
        }
    }

    /// Each overlay in turn, and then none.
    pub(crate) fn after(current: Option<Self>, kind: Kind) -> Option<Self> {
        let all = Self::all(kind);
        let shown = all.iter().position(|&overlay| Some(overlay) == current);
        all.get(shown.map_or(0, |index| index + 1)).copied()
    }

    /// Flags and lessons name an overlay by a rule, and for a wave any rule will do.
    pub(crate) fn on(self, kind: Kind) -> Option<Self> {
        match (self, kind) {
            (_, Kind::Wave) => Some(Self::Estimates),
            (Self::Proof(_), Kind::Walk) => Some(self),
            (Self::Estimates, Kind::Walk) => None,
        }
    }

    /// How to read it.
    pub(crate) fn caption(self) -> String {
        match self {
            Self::Proof(rule) => reasons::overlay(rule),
            Self::Estimates => say!("overlay-estimates"),
        }
    }
}
