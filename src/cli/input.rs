//! Streaming cases from a file or standard input to a command.

use std::cell::RefCell;
use std::io::{self, BufWriter, IsTerminal, Read, StdoutLock, Write};
use std::path::Path;
use std::time::Duration;

use super::failure::{CommandError, tell};
use super::flags::CaseFlags;
use super::spinner::Spinner;
use crate::budget::{Budget, OutOfBudget};
use crate::catalogue::say;
use crate::files::{self, FileFault, Origin};
use crate::format::Reader;
use crate::maze::Puzzle;
use crate::run::Overrides;
use crate::solve::{always_decided, budget_for};
use crate::text::printable_path;

pub(crate) type StandardOutput = BufWriter<StdoutLock<'static>>;

pub(crate) fn output() -> StandardOutput {
    BufWriter::new(io::stdout().lock())
}

/// A case as the flags ask for it.
#[derive(Clone)]
pub(crate) struct Case<Name> {
    pub file: Name,
    pub number: usize,
    pub puzzle: Puzzle,
}

impl<Name: std::fmt::Display> Case<Name> {
    /// Fails if the strategy that is asked for cannot take this case.
    pub(crate) fn check_size(&self, overrides: &Overrides) -> Result<(), FileFault> {
        let Some(message) = overrides.refusal(&self.puzzle) else { return Ok(()) };
        Err(FileFault::of_file(
            &self.file.to_string(),
            say!("read-in-case", case = self.number, message),
        ))
    }

    /// Runs a solver under the timeout, and names the case if that runs out.
    pub(crate) fn decide<T>(
        &self,
        timeout: Duration,
        out: &mut dyn Write,
        solver: impl FnOnce(&Puzzle, &mut Budget) -> Result<T, OutOfBudget>,
    ) -> Result<T, CommandError> {
        let Self { file, number, puzzle } = self;
        let may_be_slow =
            !always_decided(puzzle) || puzzle.time().is_some() && puzzle.grid().area() > 100;
        let _progress = may_be_slow
            .then(|| out.flush().map(|()| Spinner::start(&say!("solving-case", case = number))))
            .transpose()?;
        solver(puzzle, &mut budget_for(puzzle, timeout)).map_err(|_| {
            CommandError::Undecided(say!(
                "case-undecided",
                file,
                case = number,
                timeout = format!("{timeout:?}")
            ))
        })
    }
}

/// Sends the answers on before each read, which may block: someone may be waiting for them.
struct FlushingReader<'a> {
    input: Box<dyn Read>,
    out: &'a RefCell<StandardOutput>,
}

impl Read for FlushingReader<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        // A failure comes back at the next write, where it is not taken for the input's.
        let _ = self.out.borrow_mut().flush();
        self.input.read(buffer)
    }
}

/// Calls `visit` on every case, or on the one that `--case` names. No path, or `-`, is standard input.
pub(crate) fn each_case(
    path: Option<&Path>,
    flags: CaseFlags,
    mut visit: impl FnMut(Case<&str>, &mut StandardOutput) -> Result<(), CommandError>,
) -> Result<(), CommandError> {
    let (name, input, typed): (String, Box<dyn Read>, bool) = match path.filter(|&path| path != "-")
    {
        Some(path) => {
            let name = printable_path(path);
            let file = files::open(path).map_err(|error| FileFault::of_error(&name, &error))?;
            let typed = file.is_terminal();
            (name, Box::new(file), typed)
        }
        None => (Origin::STDIN_NAME.into(), Box::new(io::stdin()), io::stdin().is_terminal()),
    };
    let out = RefCell::new(output());
    let mut reader = Reader::new(FlushingReader { input, out: &out }).typed(typed);
    let mut warned = 0;
    let mut visit_all = || {
        for number in 1.. {
            let case = reader.next();
            if let (Some(Err(fault)), false) = (&case, reader.met_a_maze()) {
                return Err(CommandError::NoMaze(FileFault::located(&name, fault)));
            }
            for warning in &reader.all_warnings().opening()[warned..] {
                out.borrow_mut().flush()?;
                tell(&warning.brief(&name));
                warned += 1;
            }
            let Some(case) = case.transpose().map_err(|fault| FileFault::located(&name, &fault))?
            else {
                return flags
                    .case
                    .map_or(Ok(()), |wanted| Err(no_such_case(&name, wanted, number - 1).into()));
            };
            if flags.case.is_none_or(|wanted| wanted == number) {
                let puzzle = flags.overrides().puzzle(&case).map_err(|why| {
                    FileFault::of_file(&name, say!("read-in-case", case = number, message = why))
                })?;
                visit(Case { file: &name, number, puzzle }, &mut out.borrow_mut())?;
            }
            if flags.case == Some(number) {
                break;
            }
        }
        Ok::<(), CommandError>(())
    };
    let result = visit_all();
    let flushed = out.borrow_mut().flush();
    if reader.met_a_maze() {
        reader.all_warnings().closing(&name).iter().for_each(|line| tell(line));
    }
    result.and(flushed.map_err(CommandError::from))
}

/// The case that `--case` names, or else the first.
pub(crate) fn one_case(
    path: Option<&Path>,
    mut flags: CaseFlags,
) -> Result<Case<String>, CommandError> {
    flags.case.get_or_insert(1);
    let mut found = None;
    each_case(path, flags, |Case { file, number, puzzle }, _| {
        found = Some(Case { file: file.to_owned(), number, puzzle });
        Ok(())
    })?;
    found.ok_or(CommandError::Reported)
}

pub(crate) fn no_such_case(name: &str, wanted: usize, cases: usize) -> FileFault {
    match cases {
        0 => FileFault::of_file(name, say!("input-is-blank")),
        _ => FileFault::of_file(name, say!("no-such-case", case = wanted, cases)),
    }
}
