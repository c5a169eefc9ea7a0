//! Collecting warnings, of which there may be millions.

use super::diagnostic::Diagnostic;
use super::fault::Doubt;
use crate::catalogue::say;

const WARNINGS_KEPT: usize = 10;

/// The first ten warnings, and a count of them all.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Warnings {
    pub first: Vec<Diagnostic>,
    pub count: u64,
    /// The first warning that is about more than skipped prose.
    gravest: Option<Diagnostic>,
}

impl Warnings {
    pub(super) fn add(&mut self, doubt: Doubt, locate: impl FnOnce(Doubt) -> Diagnostic) {
        self.count += 1;
        let is_gravest = self.gravest.is_none() && !matches!(doubt, Doubt::Prose);
        if is_gravest || self.first.len() < WARNINGS_KEPT {
            self.first.push(locate(doubt));
            if is_gravest {
                self.gravest = self.first.last().cloned();
            }
            self.first.truncate(WARNINGS_KEPT);
        }
    }

    /// One line, for a screen with no room for more.
    pub(crate) fn summary(&self, name: &str) -> Option<String> {
        let warning = self.gravest.as_ref().or(self.first.first())?;
        Some(match self.count {
            1 => say!("read-only-warning", name, warning),
            count => say!("read-one-of-many-warnings", name, warning, more = count - 1),
        })
    }
}
