//! All that a lesson or one of its stops sets, besides the step.

use super::{Overlay, Overrides, Panels};
use crate::maze::Puzzle;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Setup {
    pub overrides: Overrides,
    /// This second run is to be compared with the first.
    pub beside: Option<Overrides>,
    pub overlay: Option<Overlay>,
    pub panels: Panels,
}

impl Setup {
    pub(crate) fn runs(&self) -> Vec<Overrides> {
        [&self.overrides].into_iter().chain(&self.beside).cloned().collect()
    }

    /// A stop that has no `view` gets these from its lesson. Two runs need the whole screen.
    pub(crate) fn panels_for_stop(&self, is_comparing: bool) -> Panels {
        Panels { lead: self.panels.lead.filter(|_| !is_comparing), ..self.panels }
    }

    /// Returns whether these are the very runs that it sets.
    pub(crate) fn has_runs(&self, runs: &[Overrides], case: &Puzzle) -> bool {
        let own = self.runs();
        own.len() == runs.len() && own.iter().zip(runs).all(|(own, its)| own.runs_like(its, case))
    }
}
