//! How one solution fared, for `check` and `mark` alike.

use std::time::Duration;

use serde_json::{Value, json};

use crate::catalogue::say;
use crate::format::judge_input;
use crate::maze::Puzzle;
use crate::student::build::{BuildError, Built, Source, Toolchains};
use crate::student::check::{Candidate, Failure, Fault, Inputs, Mistake, Outcome};

pub(crate) enum Verdict {
    /// With the compiler's first message.
    NotCompiled(String),
    Tested(Box<Outcome>),
}

impl Verdict {
    pub(crate) fn of_source(
        source: &Source,
        toolchains: &Toolchains,
        inputs: &Inputs,
        timeout: Duration,
        progress: &dyn Fn(&str),
    ) -> Result<Self, BuildError> {
        progress(&say!("check-compiling"));
        match source.build(toolchains, &[]) {
            Ok(built) => Self::of_built(source, &built, toolchains, inputs, timeout, progress),
            Err(refusal @ BuildError::Refused(_)) => {
                toolchains.prove(source.language)?;
                Ok(Self::NotCompiled(refusal.to_string()))
            }
            Err(error) => Err(error),
        }
    }

    pub(crate) fn of_built(
        source: &Source,
        built: &Built,
        toolchains: &Toolchains,
        inputs: &Inputs,
        timeout: Duration,
        progress: &dyn Fn(&str),
    ) -> Result<Self, BuildError> {
        let (program, source) = (&built.program, (source, toolchains));
        let mut outcome =
            Candidate { program, source: Some(source), inputs, timeout }.check(progress)?;
        if outcome.inputs == 0 {
            toolchains.prove(source.0.language)?;
        }
        outcome.notes.splice(..0, built.notes.clone());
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

    pub(crate) fn is_pass(&self) -> bool {
        self.outcome().is_some_and(|outcome| outcome.fault.is_none())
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
    pub(crate) fn detail(&self) -> Option<&str> {
        match self {
            Self::NotCompiled(message) => Some(message),
            Self::Tested(_) => self.fault()?.diagnosis.seen.as_deref(),
        }
    }

    pub(crate) fn json(&self, file: &str) -> Value {
        let outcome = self.outcome();
        json!({
            "file": file,
            "verdict": self.name(),
            "mistake": self.mistake().map(Mistake::short_name),
            "detail": self.detail(),
            "groups_passed": self.groups().map(|(passed, _)| passed),
            "groups": self.groups().map(|(_, all)| all),
            "seconds": outcome.map(|it| it.slowest.as_millis() as f64 / 1000.0),
            "memory": outcome.and_then(|it| it.peak_memory),
            "notes": outcome.map_or(&[][..], |it| &it.notes),
            "input": self.failing_cases().map(judge_input),
        })
    }
}
