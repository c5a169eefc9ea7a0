//! The solution that a command is given: a source file, or a command to run.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use super::failure::Failure;
use super::words::all_words;
use crate::catalogue::{cause, say};
use crate::maze::Problem;
use crate::platform::{Platform, as_argument};
use crate::student::build::{Language, Source};
use crate::student::process::Program;
use crate::text::printable_path;

pub(super) enum Solution {
    Source(Source),
    Command(Program),
}

impl Solution {
    /// `words` are the last of the program's arguments.
    pub(super) fn named_by(words: &[OsString], problem: Problem) -> Result<Self, Failure> {
        let (path, command) =
            (Path::new(&words[0]), || Ok(Self::Command(Program::new(words.into()))));
        let (file, problem) = (as_argument(path), problem.name());
        let advise = |first: String, run: &str| {
            let command = format!("mazestep check {problem} {run}");
            Err(Failure::Usage(format!("{first}\n  {command}")))
        };
        let compiled_by = |compiler: &str| {
            let made = Platform::CURRENT.program_name("solution");
            let first =
                format!("{}\n  {compiler} -o {made} {file}", say!("check-source-to-compile", file));
            advise(first, &format!("-- {}", Platform::CURRENT.program_here(&made)))
        };
        match (Language::of(path), path.extension().and_then(|it| it.to_str())) {
            (Some(_), _) if words.len() == 1 && !follows_dashes(words) => Self::source(path),
            _ if is_executable_script(path) || file.contains(' ') && !path.exists() => command(),
            (Some(_), _) => advise(say!("check-source-to-run", file), &file),
            (_, Some("js")) => {
                advise(say!("check-source-to-run", file), &format!("-- node {file}"))
            }
            (_, Some("rs")) => compiled_by("rustc -O"),
            (_, Some("go")) => compiled_by("go build"),
            _ => command(),
        }
    }

    pub(super) fn source(path: &Path) -> Result<Self, Failure> {
        let name = printable_path(path);
        Source::read(path)
            .map(Self::Source)
            .map_err(|error| Failure::Usage(say!("check-cannot-read", name, error = cause(&error))))
    }

    pub(super) fn path_to_watch(&self) -> Option<&Path> {
        match self {
            Self::Source(source) => Some(&source.path),
            Self::Command(_) => None,
        }
    }

    pub(super) fn cannot_run(&self, error: &io::Error) -> Failure {
        let path = match self {
            Self::Source(source) => &source.path,
            Self::Command(program) => Path::new(&program.command[0]),
        };
        let (name, is_missing) = (printable_path(path), error.kind() == io::ErrorKind::NotFound);
        let (error, here) = (cause(error), Platform::CURRENT.program_here(&name));
        Failure::Usage(match self {
            Self::Command(_)
                if is_missing && path.is_file() && path.parent() == Some("".as_ref()) =>
            {
                say!("check-cannot-run-bare-name", name, error, here)
            }
            Self::Command(_) if is_missing && name.contains(' ') => {
                say!("check-cannot-run-quoted", name, error)
            }
            _ => say!("check-cannot-run", name, error),
        })
    }
}

fn follows_dashes(words: &[OsString]) -> bool {
    all_words().iter().rev().nth(words.len()).is_some_and(|word| word == "--")
}

/// All that follows a command is the command's own, but what follows a source file is ours. So for
/// `check tempter a.cpp --json`, this gives the program's arguments with the source last.
pub(super) fn arguments_with_source_last(words: &[OsString]) -> Option<Vec<OsString>> {
    let is_source = words.len() > 1 && Language::of(words[0].as_ref()).is_some();
    let mut all: Vec<OsString> = all_words().into();
    let first = all.len() - words.len();
    all[first..].rotate_left(1);
    (is_source && !follows_dashes(words)).then_some(all)
}

pub(super) fn is_executable_script(path: &Path) -> bool {
    let mut start = [0; 2];
    #[cfg(unix)]
    let may_run = path
        .metadata()
        .is_ok_and(|it| std::os::unix::fs::PermissionsExt::mode(&it.permissions()) & 0o111 != 0);
    #[cfg(not(unix))]
    let may_run = false;
    may_run
        && path.is_file()
        && File::open(path).and_then(|mut it| it.read_exact(&mut start)).is_ok()
        && start == *b"#!"
}
