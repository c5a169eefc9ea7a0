//! Collects warnings, of which there may be millions.

use super::diagnostic::Diagnostic;
use super::fragment::Fragment;
use crate::catalogue::{keep, say};

const WARNINGS_KEPT: usize = 10;

/// The first ten warnings, and a count of them all.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Warnings {
    pub first: Vec<Diagnostic>,
    pub count: u64,
    /// The gravest is the first that is about more than skipped prose.
    gravest: Option<Diagnostic>,
}

impl Warnings {
    /// The warning is made only if it is kept.
    pub(super) fn add(&mut self, warning: impl FnOnce() -> Diagnostic) {
        self.record(self.gravest.is_none(), warning);
    }

    fn record(&mut self, is_gravest: bool, warning: impl FnOnce() -> Diagnostic) {
        self.count += 1;
        if is_gravest || self.first.len() < WARNINGS_KEPT {
            self.first.push(warning());
            if is_gravest {
                self.gravest = self.first.last().cloned();
            }
            self.first.truncate(WARNINGS_KEPT);
        }
    }

    /// Gives one warning for a whole run of lines. Those with nothing but a prefix need none.
    pub(super) fn add_prose(&mut self, lines: &[Fragment]) {
        let has_text = |line: &&Fragment| line.words().plain().any(|c| c != '#');
        let mut texts = lines.iter().filter(has_text);
        if let Some(first) = texts.next() {
            let last = texts.next_back().unwrap_or(first).number;
            let message = || {
                if last == first.number {
                    keep!("read-prose")
                } else {
                    keep!("read-prose-lines", last)
                }
            };
            self.record(false, || first.location().warning(message()));
        }
    }

    /// A command prints these as it goes. With `closing`, they are ten at most.
    pub(crate) fn opening(&self) -> &[Diagnostic] {
        &self.first[..self.first.len().min(WARNINGS_KEPT - 2)]
    }

    /// A command ends with the gravest warning, if it has not printed that, and a count of the
    /// rest.
    pub(crate) fn closing(&self, name: &str) -> Vec<String> {
        let gravest = self.gravest.iter().filter(|gravest| !self.opening().contains(gravest));
        let mut lines: Vec<String> = gravest.map(|warning| warning.brief(name)).collect();
        let more = self.count - (self.opening().len() + lines.len()) as u64;
        lines.extend((more > 0).then(|| say!("more-warnings", name, more)));
        lines
    }

    /// Returns one line, for a screen with no room for more.
    pub(crate) fn summary(&self, name: &str) -> Option<String> {
        let warning = self.gravest.as_ref().or(self.first.first())?;
        Some(match self.count {
            1 => say!("read-only-warning", name, warning),
            count => say!("read-one-of-many-warnings", name, warning, more = count - 1),
        })
    }
}
