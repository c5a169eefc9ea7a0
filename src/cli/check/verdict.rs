//! How one solution fared, for `check` and `mark` alike.

use std::io;
use std::time::Duration;

use serde_json::{Value, json};

use crate::catalogue::say;
use crate::check::{Candidate, Failure, Fault, Inputs, Mistake, Outcome};
use crate::format::judge_input;
use crate::maze::Puzzle;
use crate::program::{BuildError, Source, Workshop, first_message};

pub(in crate::cli) enum Verdict {
    /// With the compiler's first message.
    NotCompiled(String),
    Tested(Box<Outcome>),
}

pub(in crate::cli) enum NoVerdict {
    NoTool(String),
    Io(io::Error),
}

impl Verdict {
    pub(in crate::cli) fn on_source(
        source: &Source,
        workshop: &Workshop,
        inputs: &Inputs,
        timeout: Duration,
        progress: &dyn Fn(&str),
    ) -> Result<Self, NoVerdict> {
        progress(&say!("check-compiling"));
        let built = match source.build(workshop, &[]) {
            Ok(built) => built,
            Err(BuildError::Refused(said)) => return Ok(Self::NotCompiled(first_message(&said))),
            Err(BuildError::NoTool(advice)) => return Err(NoVerdict::NoTool(advice)),
            Err(BuildError::Io(error)) => return Err(NoVerdict::Io(error)),
        };
        let candidate = Candidate {
            program: &built.program,
            source: Some((source, workshop)),
            inputs,
            timeout,
        };
        let mut outcome = candidate.check(progress).map_err(NoVerdict::Io)?;
        outcome.notes.splice(..0, built.notes.clone());
        Ok(Self::Tested(outcome.into()))
    }

    pub(in crate::cli) fn outcome(&self) -> Option<&Outcome> {
        match self {
            Self::Tested(outcome) => Some(outcome),
            Self::NotCompiled(_) => None,
        }
    }

    pub(in crate::cli) fn fault(&self) -> Option<&Fault> {
        self.outcome()?.fault.as_ref()
    }

    pub(in crate::cli) fn mistake(&self) -> Option<Mistake> {
        self.fault()?.diagnosis.mistake
    }

    pub(in crate::cli) fn is_pass(&self) -> bool {
        self.outcome().is_some_and(|outcome| outcome.fault.is_none())
    }

    /// Its name in JSON and in tables.
    pub(in crate::cli) fn name(&self) -> &'static str {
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
    pub(in crate::cli) fn groups(&self) -> Option<(usize, usize)> {
        let groups = &self.outcome()?.groups;
        Some((groups.iter().filter(|(_, is_passed)| *is_passed).count(), groups.len()))
    }

    /// What to keep of the failure: its input or, of a time-out, the slowest case.
    pub(in crate::cli) fn failing_cases(&self) -> Option<&[Puzzle]> {
        let Fault { trial, diagnosis, .. } = self.fault()?;
        Some(
            diagnosis
                .slow_case
                .as_ref()
                .map_or(&trial.cases, |slow| std::slice::from_ref(&slow.case)),
        )
    }

    /// What was seen, or the compiler's message.
    pub(in crate::cli) fn detail(&self) -> Option<&str> {
        match self {
            Self::NotCompiled(message) => Some(message),
            Self::Tested(_) => self.fault()?.diagnosis.seen.as_deref(),
        }
    }

    pub(in crate::cli) fn json(&self, file: &str) -> Value {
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
