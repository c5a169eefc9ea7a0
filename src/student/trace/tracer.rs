//! Running a program so that it reports, and reading its reports. `probe/` has their format.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Read};
use std::path::{Path, PathBuf};
use std::time::Duration;

use arrayvec::ArrayVec;
use tempfile::TempDir;

use super::probes;
use crate::format::judge_input;
use crate::maze::{Problem, Puzzle};
use crate::student::build::{BuildError, Built, Language, Source, Toolchains};
use crate::student::process::{Output, Program, private_folder};

const HEADER: &str = include_str!("probe/probe.h");
const RUNTIME: &str = include_str!("probe/probe.c");
const PYTHON: &str = include_str!("probe/probe.py");
/// A line of standard error that tells of a step begins with this word.
const STEP_WORD: &str = "mazestep";
/// A queue's channel has this bit, and the next too if it is not first in, first out.
const QUEUE: u32 = 0x4000;
const HEAP: u32 = 0x100;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum ReportKind {
    Call,
    Return,
    Push,
    Take,
}

#[derive(Clone)]
pub(super) struct Report {
    pub kind: ReportKind,
    /// One function, or one type of queue.
    pub channel: u32,
    pub line: u32,
    /// The values, each after the number of its words.
    pub words: ArrayVec<i32, 32>,
}

pub(super) type ReportStream = Box<dyn Iterator<Item = Report>>;

pub(crate) struct Tracer {
    program: Program,
    reporting: Reporting,
    folder: TempDir,
    /// Its source has a word for using a queue at its other end.
    may_jump_queue: bool,
    language: Option<Language>,
    _built: Option<Built>,
}

enum Reporting {
    /// With the names of the arguments of each channel.
    Probes(Vec<Vec<String>>),
    /// With the source.
    Python(String),
    /// The program prints a line for each step.
    Lines(Problem),
}

impl Tracer {
    pub(crate) fn of_lines(program: &Program, problem: Problem) -> io::Result<Self> {
        Ok(Self {
            program: program.clone(),
            reporting: Reporting::Lines(problem),
            folder: private_folder()?,
            may_jump_queue: false,
            language: None,
            _built: None,
        })
    }

    pub(crate) fn of_source(source: &Source, toolchains: &Toolchains) -> Result<Self, BuildError> {
        let folder = private_folder()?;
        let write = |name: &str, text: &str| {
            fs::write(folder.path().join(name), text).map(|()| folder.path().join(name))
        };
        let (built, reporting) = match source.language {
            Language::Java => {
                let probed = probes::java::put_into(&source.text);
                (
                    source.with_text(probed.text).build(toolchains, &[])?,
                    Reporting::Probes(probed.arguments),
                )
            }
            Language::Python => {
                let mut built = source.build(toolchains, &[])?;
                let probe = write("probe.py", PYTHON)?;
                built.program.command.insert(1, probe.clone().into());
                built.program = built.program.reading([probe]);
                (built, Reporting::Python(source.text.clone()))
            }
            Language::C | Language::Cpp => {
                let (header, runtime) = (write("probe.h", HEADER)?, write("probe.c", RUNTIME)?);
                let build = |marks_returns| {
                    let probed = probes::c::put_into(
                        &source.text,
                        source.language == Language::Cpp,
                        marks_returns,
                    );
                    let mut copy = source.with_text(probed.text);
                    copy.readable.extend([header.clone(), runtime.clone()]);
                    let (header, runtime) = (header.to_string_lossy(), runtime.to_string_lossy());
                    let flags = ["-include", &header, &runtime, "-DMAZESTEP_QUEUES"];
                    let built =
                        copy.build(toolchains, &flags[..3 + usize::from(probed.has_queues)])?;
                    Ok::<_, BuildError>((built, Reporting::Probes(probed.arguments)))
                };
                build(true).or_else(|_| build(false))?
            }
        };
        let (program, language) = (built.program.clone(), Some(source.language));
        let is_stack = language == Some(Language::Java) && source.uses("push")
            || language == Some(Language::Python) && source.uses("pop");
        let may_jump_queue =
            is_stack || ["appendleft", "addFirst", "offerFirst"].iter().any(|it| source.uses(it));
        Ok(Self { program, reporting, folder, may_jump_queue, language, _built: Some(built) })
    }

    /// Entries leave it in the order in which they came.
    pub(super) fn is_plain_queue(&self, channel: u32) -> bool {
        channel & (QUEUE | HEAP) == QUEUE && !self.may_jump_queue
    }

    /// Its last run on a sample has told of some call or entry.
    pub(super) fn has_reported(&self) -> bool {
        self.read(&self.file(0)).is_ok_and(|mut reports| reports.next().is_some())
    }

    fn file(&self, name: usize) -> PathBuf {
        self.folder.path().join(format!("trace-{name}"))
    }

    pub(super) fn has_printed_seconds(&self) -> bool {
        matches!(self.reporting, Reporting::Lines(Problem::Rescue))
    }

    pub(super) fn arguments(&self, channel: u32) -> Vec<String> {
        match &self.reporting {
            Reporting::Probes(all) => all.get(channel as usize).cloned().unwrap_or_default(),
            Reporting::Python(source) if channel < QUEUE => {
                probes::python_arguments(source, channel as usize)
            }
            Reporting::Python(_) | Reporting::Lines(_) => Vec::new(),
        }
    }

    pub(super) fn time_to_start(&self) -> Duration {
        Duration::from_millis(match self.language {
            Some(Language::C | Language::Cpp) => 0,
            Some(Language::Python) => 550,
            Some(Language::Java) | None => 850,
        })
    }

    /// There is little to lose if it hangs.
    pub(super) fn time_for_a_sample(&self) -> Duration {
        self.time_to_start() + Duration::from_millis(150)
    }

    /// `name` tells the runs that go on at once apart.
    pub(super) fn run(
        &self,
        name: usize,
        cases: &[Puzzle],
        most: usize,
        time: Duration,
    ) -> io::Result<(Output, PathBuf)> {
        let file = self.file(name);
        fs::write(&file, "")?;
        let program = match self.reporting {
            Reporting::Lines(_) => self.program.clone().keeping_errors_in(&file),
            _ => self
                .program
                .clone()
                .writing(&file)
                .with("MAZESTEP_TRACE", &file)
                .with("MAZESTEP_RECORDS", most.to_string()),
        };
        Ok((program.run(&judge_input(cases), time)?, file))
    }

    pub(super) fn read(&self, file: &Path) -> io::Result<ReportStream> {
        let file = BufReader::new(File::open(file)?);
        Ok(match self.reporting {
            Reporting::Lines(problem) => Box::new(from_lines(file, problem)),
            _ => Box::new(from_words(file)),
        })
    }
}

/// For a program that queues each entry as so many single numbers, in one queue or in several.
pub(super) fn joined(reports: ReportStream, numbers: usize) -> ReportStream {
    if numbers == 1 {
        return reports;
    }
    let (mut pushed, mut taken) = (ArrayVec::new(), ArrayVec::new());
    Box::new(reports.filter(|it| it.channel & QUEUE != 0 && it.words.len() == 2).filter_map(
        move |report| {
            let words = if report.kind == ReportKind::Push { &mut pushed } else { &mut taken };
            words.extend(report.words.iter().copied());
            (words.len() == 2 * numbers).then(|| Report { words: words.take(), ..report })
        },
    ))
}

/// They end at the first that is damaged.
fn from_words(mut file: impl Read) -> impl Iterator<Item = Report> {
    std::iter::from_fn(move || {
        let mut word = || {
            let mut bytes = [0; 4];
            file.read_exact(&mut bytes).ok().map(|()| i32::from_ne_bytes(bytes))
        };
        let (head, line) = (word()? as u32, word()? as u32);
        let kind = *[ReportKind::Call, ReportKind::Return, ReportKind::Push, ReportKind::Take]
            .get((head as usize & 15).checked_sub(1)?)?;
        let words = (0..Some(head >> 4 & 0xff).filter(|&it| it <= 32)?)
            .map(|_| word())
            .collect::<Option<_>>()?;
        Some(Report { kind, channel: head >> 12, line, words })
    })
}

/// `mazestep ROW COL SECOND`. In a walk, a second that is no later tells of the returns before it.
fn from_lines(mut file: impl BufRead, problem: Problem) -> impl Iterator<Item = Report> {
    const LONGEST_LINE: u64 = 4096;
    let lines = std::iter::from_fn(move || {
        let mut line = Vec::new();
        (file.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line).ok()? > 0).then_some(line)
    });
    let steps = lines.filter_map(|line| {
        let numbers =
            str::from_utf8(&line).ok()?.strip_prefix(STEP_WORD)?.split_whitespace().map(str::parse);
        <[i32; 3]>::try_from(numbers.collect::<Result<Vec<_>, _>>().ok()?).ok()
    });
    let (mut first_second, mut depth) = (None, 0);
    steps.map(Some).chain([None]).flat_map(move |step| {
        let report = |kind, channel, words: &[i32]| Report {
            kind,
            channel,
            line: 0,
            words: words.iter().copied().collect(),
        };
        let Some([row, col, second]) = step else {
            return vec![report(ReportKind::Return, 0, &[]); depth];
        };
        if problem == Problem::Rescue {
            return vec![report(ReportKind::Take, QUEUE | HEAP, &[3, row, col, second])];
        }
        let level = (second.abs_diff(*first_second.get_or_insert(second)) as usize).min(depth);
        let mut reports = vec![report(ReportKind::Return, 0, &[]); depth - level];
        reports.push(report(ReportKind::Call, 0, &[3, row, col, second]));
        depth = level + 1;
        reports
    })
}
