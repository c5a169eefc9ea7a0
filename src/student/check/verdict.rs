//! How one solution fared, for `check` and `mark` alike.

use serde_json::{Value, json};

use crate::catalogue::{Lang, Text};
use crate::format::judge_input;
use crate::maze::{Problem, Puzzle};
use crate::student::build::BuildError;
use crate::student::check::{Candidate, Failure, Fault, Mistake, Outcome};

pub(crate) enum Verdict {
    /// With the compiler's first message.
    NotCompiled(String),
    Tested(Box<Outcome>),
}

impl Verdict {
    /// `notes` are those of the build.
    pub(crate) fn of(
        candidate: &Candidate<'_>,
        notes: &[Text],
        progress: &dyn Fn(&str),
    ) -> Result<Self, BuildError> {
        let mut outcome = candidate.check(progress)?;
        if let Some((source, toolchains)) = candidate.source.filter(|_| outcome.inputs == 0) {
            toolchains.prove(source.language)?;
        }
        outcome.notes.splice(..0, notes.to_vec());
        Ok(Self::Tested(outcome.into()))
    }

    pub(crate) fn outcome(&self) -> Option<&Outcome> {
        match self {
            Self::Tested(outcome) => Some(outcome),
            Self::NotCompiled(_) => None,
        }
    }

    pub(crate) fn fault(&self) -> Option<&Fault> {
        self.outcome()?.fault.as_ref()
    }

    pub(crate) fn mistake(&self) -> Option<Mistake> {
        self.fault()?.diagnosis.mistake
    }

    /// The cause of the failure comes first, if that is known.
    pub(crate) fn mistakes(&self) -> Vec<Mistake> {
        self.fault().map_or(Vec::new(), |it| it.diagnosis.mistakes())
    }

    pub(crate) fn passed_problem(&self) -> Option<Problem> {
        self.outcome().filter(|it| it.fault.is_none()).map(|it| it.problem)
    }

    pub(crate) fn is_pass(&self) -> bool {
        self.passed_problem().is_some()
    }

    /// Its name in JSON and in tables.
    pub(crate) fn name(&self) -> &'static str {
        match self.outcome().map(|outcome| outcome.fault.as_ref().map(|fault| fault.failure)) {
            None => "compile-error",
            Some(None) => "pass",
            Some(Some(Failure::WrongAnswer)) => "wrong",
            Some(Some(Failure::Presentation)) => "presentation",
            Some(Some(Failure::Crash | Failure::TooMuchMemory)) => "crash",
            Some(Some(Failure::TimeOut)) => "time-out",
            Some(Some(Failure::TooMuchOutput)) => "output-limit",
        }
    }

    /// Passed, and in all.
    pub(crate) fn groups(&self) -> Option<(usize, usize)> {
        let groups = &self.outcome()?.groups;
        Some((groups.iter().filter(|(_, is_passed)| *is_passed).count(), groups.len()))
    }

    /// What to keep of the failure: its input or, of a time-out, the slowest case.
    pub(crate) fn failing_cases(&self) -> Option<&[Puzzle]> {
        let Fault { trial, diagnosis, .. } = self.fault()?;
        Some(
            diagnosis
                .slow_case
                .as_ref()
                .map_or(&trial.cases, |slow| std::slice::from_ref(&slow.case)),
        )
    }

    /// What was seen, or the compiler's message.
    pub(crate) fn detail(&self) -> Option<String> {
        match self {
            Self::NotCompiled(message) => Some(message.clone()),
            Self::Tested(_) => self.fault()?.diagnosis.seen.as_ref().map(Text::to_string),
        }
    }

    pub(crate) fn json(&self, file: &str) -> Value {
        let outcome = self.outcome();
        let notes = outcome.into_iter().flat_map(|it| &it.notes);
        Lang::English.during(|| {
            json!({
                "file": file,
                "verdict": self.name(),
                "mistake": self.mistake().map(Mistake::short_name),
                "mistakes": Vec::from_iter(self.mistakes().into_iter().map(Mistake::short_name)),
                "detail": self.detail(),
                "groups_passed": self.groups().map(|(passed, _)| passed),
                "groups": self.groups().map(|(_, all)| all),
                "seconds": outcome.map(|it| it.slowest.as_millis() as f64 / 1000.0),
                "memory": outcome.and_then(|it| it.peak_memory),
                "notes": Vec::from_iter(notes.map(Text::to_string)),
                "input": self.failing_cases().map(judge_input),
            })
        })
    }
}
