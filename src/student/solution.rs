//! What a student hands in: a source file, or a command to run.

use std::io;
use std::path::Path;
use std::time::Duration;

use super::build::{BuildError, Language, Source, Toolchains};
use super::check::{Candidate, Inputs, Verdict};
use super::process::Program;
use crate::catalogue::{cause, say};
use crate::platform::Platform;
use crate::text::printable_path;

pub(crate) enum Solution {
    Source(Source),
    Command(Program),
}

impl Solution {
    pub(crate) fn source(&self) -> Option<&Source> {
        if let Self::Source(source) = self { Some(source) } else { None }
    }

    pub(super) fn name(&self) -> String {
        self.source().map_or_else(|| printable_path(self.path()), Source::name)
    }

    fn path(&self) -> &Path {
        match self {
            Self::Source(source) => &source.path,
            Self::Command(program) => program.command[0].as_ref(),
        }
    }

    /// A command's language is taken from its words, and is used only for advice.
    pub(super) fn language(&self) -> Option<Language> {
        match self {
            Self::Source(source) => Some(source.language),
            Self::Command(Program { command, .. }) => {
                let named = command.iter().find_map(|word| Language::of(word.as_ref()));
                named.or((command[0] == "java").then_some(Language::Java))
            }
        }
    }

    /// `tell` is given what is being done.
    pub(crate) fn check(
        &self,
        inputs: &Inputs,
        timeout: Duration,
        tell: &dyn Fn(&str),
    ) -> Result<Verdict, BuildError> {
        match self {
            Self::Source(source) => {
                Verdict::of_source(source, &Toolchains::new(1, true), inputs, timeout, tell)
            }
            Self::Command(program) => Ok(Verdict::Tested(
                Candidate { program, source: None, inputs, timeout }.check(tell)?.into(),
            )),
        }
    }

    /// It says why there is no verdict.
    pub(crate) fn explain(&self, error: &BuildError) -> String {
        let BuildError::Io(error) = error else { return error.to_string() };
        let (path, is_missing) = (self.path(), error.kind() == io::ErrorKind::NotFound);
        let (name, error) = (printable_path(path), cause(error));
        match self {
            Self::Command(_)
                if is_missing && path.is_file() && path.parent() == Some("".as_ref()) =>
            {
                say!(
                    "check-cannot-run-bare-name",
                    name,
                    error,
                    here = Platform::CURRENT.program_here(&name)
                )
            }
            Self::Command(_) if is_missing && name.contains(' ') => {
                say!("check-cannot-run-quoted", name, error)
            }
            _ => say!("check-cannot-run", name, error),
        }
    }
}
