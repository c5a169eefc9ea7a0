//! What a student hands in: a source file, or a command to run.

use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{io, thread};

use super::build::{BuildError, Built, Language, Source, Toolchains};
use super::check::{Candidate, Inputs, Verdict, evidence, quotes_words_of};
use super::process::Program;
use crate::catalogue::{Text, cause, keep, say};
use crate::maze::Problem;
use crate::platform::Platform;
use crate::text::printable_path;

#[derive(Clone)]
pub(crate) enum Solution {
    Source(Source),
    Command(Program),
}

/// On what terms a solution is tested.
#[derive(Clone, Copy)]
pub(crate) struct Terms {
    /// With none, the program's answers show it.
    pub problem: Option<Problem>,
    pub timeout: Duration,
    pub seed: u64,
}

/// A solution that has been built, and whose problem is known.
pub(super) struct Runnable<'a> {
    pub solution: &'a Solution,
    pub program: Program,
    pub problem: Problem,
    pub terms: Terms,
    toolchains: &'a Toolchains,
    built: Option<Built>,
}

impl Terms {
    pub(crate) const USUAL: Self = Self { problem: None, timeout: Duration::from_secs(2), seed: 1 };
}

impl Solution {
    pub(crate) fn source(&self) -> Option<&Source> {
        if let Self::Source(source) = self { Some(source) } else { None }
    }

    pub(crate) fn name(&self) -> String {
        self.source().map_or_else(|| printable_path(self.path()), Source::name)
    }

    /// Returns the files of which a change makes it another program.
    pub(crate) fn files(&self) -> Vec<PathBuf> {
        match self {
            Self::Source(source) => {
                Vec::from_iter(source.home.as_ref().map(|_| source.path.clone()))
            }
            Self::Command(program) => {
                program.command.iter().map(PathBuf::from).filter(|it| it.is_file()).collect()
            }
        }
    }

    pub(crate) fn read(path: &Path) -> Result<Self, Text> {
        let refusal =
            |error| keep!("check-cannot-read", name = printable_path(path), error = cause(&error));
        Source::read(path).map(Self::Source).map_err(refusal)
    }

    pub(super) fn read_again(&self) -> Result<Self, Text> {
        match self.source().filter(|it| it.home.is_some()) {
            Some(source) => Self::read(&source.path),
            None => Ok(self.clone()),
        }
    }

    fn path(&self) -> &Path {
        match self {
            Self::Source(source) => &source.path,
            Self::Command(program) => program.command[0].as_ref(),
        }
    }

    pub(super) fn language(&self) -> Option<Language> {
        match self {
            Self::Source(source) => Some(source.language),
            Self::Command(program) => Language::of_command(&program.command),
        }
    }

    pub(super) fn build<'a>(
        &'a self,
        toolchains: &'a Toolchains,
        terms: Terms,
    ) -> Result<Runnable<'a>, BuildError> {
        let (program, built) = match self {
            Self::Command(program) => (program.clone(), None),
            Self::Source(source) => {
                let built = source.build(toolchains, &[]);
                let built =
                    built.or_else(|error| toolchains.prove(source.language).and(Err(error)))?;
                (built.program.clone(), Some(built))
            }
        };
        let problem = match terms.problem {
            Some(problem) => problem,
            None => self.problem_of(&program)?.ok_or(BuildError::NoProblem)?,
        };
        Ok(Runnable { solution: self, program, problem, terms, toolchains, built })
    }

    /// A program that answers neither sample still has the words of its answers in its source.
    fn problem_of(&self, program: &Program) -> io::Result<Option<Problem>> {
        let only = |problems: &[Problem]| if let [only] = *problems { Some(only) } else { None };
        let is_quoted =
            |&it: &Problem| self.source().is_some_and(|source| quotes_words_of(it, source));
        let quoted = only(&Vec::from_iter(Problem::ALL.into_iter().filter(is_quoted)));
        let samples = evidence(program, quoted)?;
        let shown = only(&samples.problems);
        Ok(if samples.is_weak { quoted.or(shown) } else { shown.or(quoted) })
    }

    /// `tell` is given what is being done.
    pub(crate) fn check(&self, terms: Terms, tell: &dyn Fn(&str)) -> Result<Verdict, BuildError> {
        tell(&say!("check-compiling"));
        match self.build(&Toolchains::new(1, true), terms) {
            Err(refusal @ BuildError::Refused(_)) => Ok(Verdict::NotCompiled(refusal.to_string())),
            runnable => runnable?.check(tell),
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

impl Runnable<'_> {
    pub(super) fn check(&self, tell: &dyn Fn(&str)) -> Result<Verdict, BuildError> {
        let inputs = Inputs::new(self.problem, self.terms.seed);
        let source = self.solution.source().map(|source| (source, self.toolchains));
        let candidate = Candidate::new(&self.program, source, &inputs, self.terms.timeout);
        thread::scope(|scope| {
            // The second build costs no waiting while the first is being tested.
            scope.spawn(|| candidate.with_bounds_checks());
            let notes = self.built.as_ref().map_or(&[][..], |it| &it.notes);
            let mut verdict = Verdict::of(&candidate, notes, tell)?;
            if let Verdict::Tested(outcome) = &mut verdict {
                candidate.note_bad_index(outcome)?;
            }
            Ok(verdict)
        })
    }
}
