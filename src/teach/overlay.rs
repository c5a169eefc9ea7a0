//! What can be drawn over a step.

use super::Revealed;
use super::walk::{narration, reasons};
use crate::catalogue::say;
use crate::search::{Kind, Rule};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Overlay {
    /// On a walk: why a rule holds.
    Proof(Rule),
    /// On a walk: the part of it that can no longer work.
    Hopeless,
    /// On a wave: the distances to Angel.
    Estimates,
}

impl Overlay {
    /// Those of a walk, which flags and lessons can name.
    pub(crate) const NAMED: [Self; Rule::ALL.len() + 1] = {
        let (mut all, mut index) = ([Self::Hopeless; _], 0);
        while index < Rule::ALL.len() {
            all[index] = Self::Proof(Rule::ALL[index]);
            index += 1;
        }
        all
    };

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Proof(rule) => rule.name(),
            Self::Hopeless => "hopeless",
            Self::Estimates => "estimates",
        }
    }

    /// Each overlay in turn, and then none.
    pub(crate) fn after(current: Option<Self>, kind: Kind) -> Option<Self> {
        let all: &[Self] = match kind {
            Kind::Walk => &Self::NAMED,
            Kind::Wave => &[Self::Estimates],
        };
        let shown = all.iter().position(|&overlay| Some(overlay) == current);
        all.get(shown.map_or(0, |index| index + 1)).copied()
    }

    /// A wave has only one overlay, so any name will do for it.
    pub(crate) fn on(self, kind: Kind) -> Option<Self> {
        match (self, kind) {
            (_, Kind::Wave) => Some(Self::Estimates),
            (Self::Proof(_) | Self::Hopeless, Kind::Walk) => Some(self),
            (Self::Estimates, Kind::Walk) => None,
        }
    }

    /// How to read it.
    pub(crate) fn caption(self, step: &Revealed<'_>) -> String {
        match (self, step) {
            (Self::Proof(rule), _) => reasons::overlay(rule),
            (Self::Hopeless, Revealed::Walk(step)) => narration::hope(step),
            (Self::Hopeless | Self::Estimates, _) => say!("overlay-estimates"),
        }
    }

    /// Whether the caption is news at each step, and not only a key to the picture.
    pub(crate) fn narrates(self) -> bool {
        self == Self::Hopeless
    }
}
