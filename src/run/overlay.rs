//! What can be drawn over a step.

use crate::maze::Problem;
use crate::search::Rule;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Overlay {
    /// In Tempter, it shows why a rule holds.
    Proof(Rule),
    /// In Tempter, it shows the part of the walk that can no longer work.
    Hopeless,
    /// In Rescue, it shows the distances to Angel.
    Estimates,
}

impl Overlay {
    /// Flags and lessons can name Tempter's overlays.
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

    /// Returns each overlay in turn, and then none.
    pub(crate) fn after(current: Option<Self>, problem: Problem) -> Option<Self> {
        let all: &[Self] = match problem {
            Problem::Tempter => &Self::NAMED,
            Problem::Rescue => &[Self::Estimates],
        };
        let shown = all.iter().position(|&overlay| Some(overlay) == current);
        all.get(shown.map_or(0, |index| index + 1)).copied()
    }

    /// Rescue has only one overlay, so any name will do for it.
    pub(crate) fn on(self, problem: Problem) -> Option<Self> {
        match problem {
            Problem::Tempter => Some(self).filter(|_| self != Self::Estimates),
            Problem::Rescue => Some(Self::Estimates),
        }
    }
}
