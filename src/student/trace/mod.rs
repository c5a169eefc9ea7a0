//! Tracing somebody's program, unedited, and finding its first wrong step.
//!
//! ```text
//! source --probes--> tracer --reports--> reading --scribe--> deeds --blame--> finding
//! ```

mod probes;
mod reading;
mod scribe;
mod tracer;

use std::time::Duration;
use std::{io, thread};

use rustc_hash::FxHashMap;

use self::reading::{Reading, Sample};
pub(crate) use self::tracer::Tracer;
use self::tracer::joined;
use crate::catalogue::{Text, keep};
use crate::maze::place::block_at;
use crate::maze::{Block, Grid, Problem, Puzzle, Tempter};
use crate::search::{DeedKind, Finding, Record, Trace};
use crate::student::build::Source;
use crate::student::check::{Failure, Trial};
use crate::student::process::{Ending, Program};
use crate::teach::blame::{Conduct, finding_at, first_wrong_step, waste};
use crate::text::{clipped, printable, printable_path};

/// So that the first frame comes within two seconds.
const TIME_TO_TRACE: Duration = Duration::from_secs(1);
const REPORTS_OF_A_SAMPLE: usize = 300;
/// Enough for a million deeds, though a bounce takes two.
const MOST_REPORTS: usize = 2_100_000;

pub(crate) struct Watched<'a> {
    pub program: &'a Program,
    pub source: Option<&'a Source>,
    pub tracer: &'a Tracer,
    /// The last is shown. The others are run before it.
    pub cases: &'a [Puzzle],
    pub timeout: Duration,
    /// `check` has found it too slow on an input that this case is from.
    pub is_slow: bool,
}

/// What the traced copy did.
struct Recording {
    /// The maze to draw it on.
    puzzle: Puzzle,
    record: Record,
    remarks: Vec<Text>,
    printed: Option<String>,
}

impl Watched<'_> {
    /// `None` if no search was found.
    pub(crate) fn trace(&self) -> io::Result<Option<Trace>> {
        let (plain, traced) = thread::scope(|scope| {
            let plain = scope.spawn(|| Trial::run(self.program, self.cases.into(), self.timeout));
            let traced = self.record();
            (plain.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)), traced)
        });
        let (plain, Some(Recording { puzzle, record, mut remarks, printed: by_copy })) =
            (plain?, traced?)
        else {
            return Ok(None);
        };
        let (answers, shown) = (plain.answers(), self.cases.len() - 1);
        let (answer, printed) = (plain.expected[shown].as_str(), answers.get(shown).copied());
        if by_copy.as_deref() != printed && !record.is_cut && !plain.is_too_slow() {
            remarks.insert(0, keep!("remark-other-answer"));
        }
        remarks.extend(record.is_cut.then(|| keep!("remark-cut", steps = record.last_step())));
        remarks.extend((shown > 0).then(|| keep!("remark-earlier-cases", cases = shown)));
        let is_right = printed == Some(answer);
        let conduct = Conduct { answer, printed, is_right, has_earlier_cases: shown > 0 };
        let finding = self.judge(&puzzle, &record, &conduct, &plain);
        if let (Some(Failure::Crash), Some(_), Ending::Exited(status)) =
            (plain.failure, finding.step, &plain.output.ending)
        {
            remarks.insert(0, keep!("remark-crash", status));
        }
        let listing = self.source.into_iter().flat_map(|source| source.text.lines());
        Ok(Some(Trace {
            name: self
                .source
                .map_or_else(|| printable_path(self.program.command[0].as_ref()), Source::name),
            listing: listing
                .map(|line| clipped(&printable(&line.replace('\t', "  ")), 400))
                .collect(),
            answer: answer.into(),
            printed: printed.map(|line| clipped(&printable(line), 200)),
            puzzle,
            record,
            finding,
            remarks,
        }))
    }

    /// With the number of reports that make one entry.
    fn find_reading(&self, problem: Problem) -> io::Result<Option<(Reading, usize)>> {
        let mut samples: Vec<Sample> = Vec::new();
        for case in reading::mazes(problem) {
            let (_, file) = self.tracer.run(
                0,
                std::slice::from_ref(&case),
                REPORTS_OF_A_SAMPLE,
                self.tracer.time_for_a_sample(),
            )?;
            samples.push((case, self.tracer.read(&file)?.take(REPORTS_OF_A_SAMPLE).collect()));
        }
        Ok((1..=4).find_map(|numbers| {
            let join = |(case, reports): Sample| {
                (case, joined(Box::new(reports.into_iter()), numbers).collect())
            };
            let samples: Vec<Sample> = samples.iter().cloned().map(join).collect();
            Some((Reading::find(problem, &samples)?, numbers))
        }))
    }

    fn record(&self) -> io::Result<Option<Recording>> {
        let Some((case, earlier)) = self.cases.split_last() else { return Ok(None) };
        let Some((reading, numbers)) = self.find_reading(case.problem())? else { return Ok(None) };
        let time = TIME_TO_TRACE.min(self.timeout);
        let skipped = match earlier {
            [] => 0,
            _ => self.tracer.read(&self.tracer.run(0, earlier, MOST_REPORTS, time)?.1)?.count(),
        };
        let (output, file) = self.tracer.run(1, self.cases, skipped + MOST_REPORTS, time)?;
        let all = || self.tracer.read(&file).map(|reports| reports.skip(skipped));
        let reports = || all().map(|all| joined(Box::new(all), numbers));
        let first = reports()?
            .find(|it| it.channel == reading.channel)
            .and_then(|it| reading.place(&it, case.grid()));
        let (puzzle, remark) = match case {
            Puzzle::Tempter(_) if !reading.is_recursive => (
                case.read_as(Problem::Rescue).unwrap_or(case.clone()),
                Some(keep!("remark-as-wave")),
            ),
            Puzzle::Tempter(maze)
                if first.and_then(|it| block_at(&maze.grid, it)) == Some(Block::Goal) =>
            {
                (Puzzle::Tempter(turned_round(maze)), Some(keep!("remark-from-the-door")))
            }
            _ => (case.clone(), None),
        };
        let arguments = self.tracer.arguments(reading.channel);
        let mut record = scribe::write_down(reports()?, &reading, &puzzle, arguments);
        record.is_cut = record.is_cut
            || !matches!(output.ending, Ending::Exited(_))
            || all()?.nth(MOST_REPORTS - 1).is_some();
        let printed = output.answers().nth(earlier.len()).map(String::from);
        Ok(Some(Recording { puzzle, record, remarks: remark.into_iter().collect(), printed }))
    }

    fn judge(
        &self,
        puzzle: &Puzzle,
        record: &Record,
        conduct: &Conduct<'_>,
        plain: &Trial,
    ) -> Finding {
        let words = |words| Finding { words, ..Finding::default() };
        let is_slow = self.is_slow || plain.is_too_slow();
        let is_wrong_kind = self.cases[0].problem() != puzzle.problem();
        match &plain.output.ending {
            _ if plain.failure.is_none() && !is_slow => {
                words(keep!("found-right", searches = !record.steps.is_empty()))
            }
            Ending::Exited(status)
                if record.steps.is_empty()
                    && plain.failure == Some(Failure::Crash)
                    && !conduct.is_right =>
            {
                let (rows, cols) = (puzzle.grid().rows(), puzzle.grid().cols());
                words(keep!("found-crash-first", status, rows, cols))
            }
            _ if record.steps.is_empty() && !conduct.is_right => {
                words(keep!("found-no-search", answers = conduct.printed.is_some()))
            }
            _ if is_wrong_kind && !conduct.is_right => words(keep!("found-breadth-first")),
            _ if !conduct.is_right
                && let Some(finding) = first_wrong_step(puzzle, record, conduct) =>
            {
                finding
            }
            _ if is_slow => {
                let waste =
                    if let Puzzle::Tempter(maze) = puzzle { waste(maze, record) } else { None };
                waste
                    .or_else(|| busiest_block(record))
                    .unwrap_or(words(keep!("found-slow-elsewhere")))
            }
            Ending::Exited(status) if plain.failure == Some(Failure::Crash) => {
                match conduct.is_right {
                    true => words(keep!("found-bad-ending", status)),
                    false if record.is_cut => words(keep!("found-crash-later", status)),
                    false => words(keep!("found-crash", status, step = record.last_step())),
                }
            }
            _ if record.is_cut && !conduct.is_right => words(keep!("found-nothing-yet")),
            _ if conduct.is_right => words(keep!("found-more-output")),
            _ => words(keep!("found-output")),
        }
    }
}

/// A walk is as good backwards.
fn turned_round(maze: &Tempter) -> Tempter {
    let mut grid = Grid::clone(&maze.grid);
    (grid[maze.start], grid[maze.door]) = (Block::Goal, Block::Start);
    Tempter { grid: grid.into(), start: maze.door, door: maze.start, time: maze.time }
}

/// The block that it takes most often, at the second time that it does.
fn busiest_block(record: &Record) -> Option<Finding> {
    const LEAST_TIMES: u32 = 5;
    let mut visits = FxHashMap::<_, (u32, u64)>::default();
    for step in 1..=record.last_step() {
        if let Some(deed) =
            record.at(step).filter(|it| matches!(it.kind, DeedKind::Enter | DeedKind::Take))
        {
            let (times, again) = visits.entry((deed.row, deed.col)).or_default();
            *times += 1;
            *again = if *times == 2 { step } else { *again };
        }
    }
    let (times, step) = visits.into_values().max().filter(|&(times, _)| times >= LEAST_TIMES)?;
    let block = record.at(step)?.place();
    let words = keep!("wrong-again", block, times, is_cut = record.is_cut);
    Some(finding_at(step, words))
}
