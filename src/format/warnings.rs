//! Collecting warnings, of which there may be millions.

use super::diagnostic::Diagnostic;
use super::fault::Doubt;
use super::prose::Skipped;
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
        let is_gravest = self.gravest.is_none() && !matches!(doubt, Doubt::Prose(..));
        if is_gravest || self.first.len() < WARNINGS_KEPT {
            self.first.push(locate(doubt));
            if is_gravest {
                self.gravest = self.first.last().cloned();
            }
            self.first.truncate(WARNINGS_KEPT);
        }
    }

    /// One warning for a whole run of lines. Those with nothing but a prefix need none.
    pub(super) fn add_prose(&mut self, lines: &[Skipped]) {
        let has_text = |line: &&Skipped| line.words().plain().any(|c| c != '#');
        let mut texts = lines.iter().filter(has_text);
        if let Some(first) = texts.next() {
            let last = texts.next_back().unwrap_or(first);
            self.add(Doubt::Prose(first.number, last.number), |doubt| doubt.at(first.whole()));
        }
    }

    /// The lines that a command prints as it goes. With `closing`, they are ten at most.
    pub(crate) fn opening(&self) -> &[Diagnostic] {
        &self.first[..self.first.len().min(WARNINGS_KEPT - 2)]
    }

    /// The lines after the opening: the gravest warning if it was not among those, and a count.
    pub(crate) fn closing(&self, name: &str) -> Vec<String> {
        let gravest = self.gravest.iter().filter(|gravest| !self.opening().contains(gravest));
        let mut lines: Vec<String> = gravest.map(|warning| warning.brief(name)).collect();
        let more = self.count - (self.opening().len() + lines.len()) as u64;
        lines.extend((more > 0).then(|| say!("more-warnings", name, more)));
        lines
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
