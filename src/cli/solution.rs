//! Telling from the arguments whether a solution is a source file or a command.

use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::Read;
use std::path::Path;

use super::failure::CommandError;
use super::words::all_words;
use crate::catalogue::say;
use crate::maze::Problem;
use crate::platform::{Platform, as_argument};
use crate::student::Solution;
use crate::student::build::Language;
use crate::student::process::Program;

/// A problem goes by its name, or by its number on HDU.
pub(super) fn problem_named(word: &OsStr) -> Option<Problem> {
    let numbers = [(Problem::Tempter, "1010"), (Problem::Rescue, "1242")];
    numbers.into_iter().find(|&(it, number)| word == it.name() || word == number).map(|it| it.0)
}

/// `words` are the last of the program's arguments.
pub(super) fn named_by(
    words: &[OsString],
    problem: Option<Problem>,
) -> Result<Solution, CommandError> {
    let (path, command) =
        (Path::new(&words[0]), || Ok(Solution::Command(Program::new(words.into()))));
    let (file, problem) =
        (as_argument(path), problem.map_or(String::new(), |it| format!("{} ", it.name())));
    let advise = |first: String, run: &str| {
        let command = format!("mazestep check {problem}{run}");
        Err(CommandError::Usage(format!("{first}\n  {command}")))
    };
    let compiled_by = |compiler: &str| {
        let made = Platform::CURRENT.program_name("solution");
        let first =
            format!("{}\n  {compiler} -o {made} {file}", say!("check-source-to-compile", file));
        advise(first, &format!("-- {}", Platform::CURRENT.program_here(&made)))
    };
    match (Language::of(path), path.extension().and_then(|it| it.to_str())) {
        (Some(_), _) if words.len() == 1 && !follows_dashes(words) => read_source(path),
        _ if is_executable_script(path) || file.contains(' ') && !path.exists() => command(),
        (Some(_), _) => advise(say!("check-source-to-run", file), &file),
        (_, Some("js")) => advise(say!("check-source-to-run", file), &format!("-- node {file}")),
        (_, Some("rs")) => compiled_by("rustc -O"),
        (_, Some("go")) => compiled_by("go build"),
        _ => command(),
    }
}

pub(super) fn read_source(path: &Path) -> Result<Solution, CommandError> {
    Solution::read(path).map_err(|why| CommandError::Usage(why.to_string()))
}

pub(super) fn follows_dashes(words: &[OsString]) -> bool {
    all_words().iter().rev().nth(words.len()).is_some_and(|word| word == "--")
}

/// All that follows a command is the command's own, but what follows a source file is ours. So for
/// `check tempter a.cpp --json`, this gives the program's arguments with the source last.
pub(super) fn arguments_with_source_last(words: &[OsString]) -> Option<Vec<OsString>> {
    let is_source = words.len() > 1 && Language::of(words[0].as_ref()).is_some();
    (is_source && !follows_dashes(words)).then(|| {
        let mut all: Vec<OsString> = all_words().into();
        let first = all.len() - words.len();
        all[first..].rotate_left(1);
        all
    })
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
