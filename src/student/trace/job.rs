//! Tracing one program on one case, in one way.

use std::collections::HashSet;
use std::io;
use std::time::Duration;

use super::blame::{Answers, busiest_block, first_wrong_step, left_marked, waste};
use super::cases::ChosenCases;
use super::fields::{self, Fields, SampleRun};
use super::point::block_at;
use super::record::Record;
use super::recorder;
use super::replay::{ProgramFacts, Trace};
use super::tracer::{Tracer, joined};
use crate::catalogue::{Text, keep};
use crate::maze::{Block, Grid, Pos, Problem, Puzzle, Tempter};
use crate::search::Finding;
use crate::student::Solution;
use crate::student::check::{Failure, Mistake, Trial};
use crate::student::process::{Ending, Program};
use crate::text::{clipped, printable};

/// The first frame then comes within two seconds.
const TIME_TO_TRACE: Duration = Duration::from_secs(1);
const REPORTS_OF_A_SAMPLE: usize = 300;
/// This is enough for a million events, though a bounce takes two.
const MOST_REPORTS: usize = 2_100_000;

pub(super) struct TraceJob<'a> {
    pub solution: &'a Solution,
    /// This is the solution as it is built with no probes.
    pub program: &'a Program,
    pub tracer: &'a Tracer,
    pub chosen: &'a ChosenCases,
    pub timeout: Duration,
    pub diagnose: &'a (dyn Fn() -> io::Result<Option<Mistake>> + Sync),
}

/// What the traced copy did.
struct TracedRun {
    /// It is drawn on this maze.
    puzzle: Puzzle,
    record: Record,
    remarks: Vec<Text>,
    printed: Option<String>,
}

impl TraceJob<'_> {
    /// Returns `None` if no search was found.
    pub(super) fn run(&self) -> io::Result<Option<Trace>> {
        let plain = || Trial::run(self.program, self.chosen.cases.clone(), self.timeout);
        let (plain, traced) = rayon::join(plain, || self.record());
        let (plain, Some(TracedRun { puzzle, record, mut remarks, printed: by_copy })) =
            (plain?, traced?)
        else {
            return Ok(None);
        };
        let (lines, shown) = (plain.answers(), self.chosen.cases.len() - 1);
        let (answer, printed) = (plain.expected[shown].as_str(), lines.get(shown).copied());
        if by_copy.as_deref() != printed && !record.is_truncated && !plain.is_too_slow() {
            remarks.insert(0, keep!("remark-other-answer"));
        }
        remarks
            .extend(record.is_truncated.then(|| keep!("remark-cut", steps = record.last_step())));
        remarks.extend((shown > 0).then(|| keep!("remark-earlier-cases", cases = shown)));
        let is_right = printed == Some(answer);
        let answers = Answers { answer, printed, is_right, has_earlier_cases: shown > 0 };
        let mut finding = self.judge(&puzzle, &record, &answers, &plain);
        let left = left_marked(&record, &finding);
        if self.never_unmarks(&left, &finding)? {
            finding.left_marked = left;
        }
        if let (Some(Failure::Crash), Some(_), Ending::Exited(status)) =
            (plain.failure, finding.step, &plain.output.ending)
        {
            remarks.insert(0, keep!("remark-crash", status));
        }
        let listing = self.solution.source().into_iter().flat_map(|source| source.text.lines());
        let program = ProgramFacts {
            name: self.solution.name(),
            listing: listing
                .map(|line| clipped(&printable(&line.replace('\t', "  ")), 400))
                .collect(),
            answer: answer.into(),
            printed: printed.map(|line| clipped(&printable(line), 200)),
            remarks,
        };
        Ok(Some(Trace::new(puzzle, record, finding, program)))
    }

    /// A trace can only suggest it, so a program that has not been checked is checked now.
    fn never_unmarks(&self, left: &[(u64, Pos)], finding: &Finding) -> io::Result<bool> {
        let blocks: HashSet<Pos> = left.iter().map(|&(_, block)| block).collect();
        let is_in_the_way = finding.route.iter().flat_map(|it| &it.0).any(|it| blocks.contains(it));
        let mistake = match self.chosen.mistake {
            Some(known) => known,
            None if is_in_the_way && blocks.len() == left.len() => (self.diagnose)()?,
            None => None,
        };
        Ok(mistake == Some(Mistake::NeverUnmarks))
    }

    /// Returns them with the number of reports that make one entry.
    fn find_fields(&self, problem: Problem) -> io::Result<Option<(Fields, usize)>> {
        let mut samples: Vec<SampleRun> = Vec::new();
        for case in fields::mazes(problem) {
            let (_, file) = self.tracer.run(
                0,
                std::slice::from_ref(&case),
                REPORTS_OF_A_SAMPLE,
                self.tracer.time_for_a_sample(),
            )?;
            samples.push((case, self.tracer.read(&file)?.take(REPORTS_OF_A_SAMPLE).collect()));
        }
        Ok((1..=4).find_map(|numbers| {
            let join = |(case, reports): SampleRun| {
                (case, joined(Box::new(reports.into_iter()), numbers).collect())
            };
            let samples: Vec<SampleRun> = samples.iter().cloned().map(join).collect();
            Some((Fields::find(problem, &samples)?, numbers))
        }))
    }

    fn record(&self) -> io::Result<Option<TracedRun>> {
        let Some((case, earlier)) = self.chosen.cases.split_last() else { return Ok(None) };
        let Some((fields, numbers)) = self.find_fields(case.problem())? else { return Ok(None) };
        let time = TIME_TO_TRACE.min(self.timeout);
        let skipped = match earlier {
            [] => 0,
            _ => self.tracer.read(&self.tracer.run(0, earlier, MOST_REPORTS, time)?.1)?.count(),
        };
        let (output, file) =
            self.tracer.run(1, &self.chosen.cases, skipped + MOST_REPORTS, time)?;
        let all = || self.tracer.read(&file).map(|reports| reports.skip(skipped));
        let reports = || all().map(|all| joined(Box::new(all), numbers));
        let first = reports()?
            .find(|it| it.channel == fields.channel)
            .and_then(|it| fields.place(&it, case.grid()));
        let (puzzle, remark) = match case {
            Puzzle::Tempter(_) if !fields.is_recursive => (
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
        let arguments = self.tracer.arguments(fields.channel);
        let mut record = recorder::record(reports()?, &fields, &puzzle, arguments);
        record.is_truncated |=
            !matches!(output.ending, Ending::Exited(_)) || all()?.nth(MOST_REPORTS - 1).is_some();
        let printed = output.answers().nth(earlier.len()).map(String::from);
        Ok(Some(TracedRun { puzzle, record, remarks: remark.into_iter().collect(), printed }))
    }

    fn judge(
        &self,
        puzzle: &Puzzle,
        record: &Record,
        answers: &Answers<'_>,
        plain: &Trial,
    ) -> Finding {
        let words = |words| Finding { words, ..Finding::default() };
        let is_slow = self.chosen.is_slow || plain.is_too_slow();
        let is_wrong_kind = self.chosen.cases[0].problem() != puzzle.problem();
        match &plain.output.ending {
            _ if plain.failure.is_none() && !is_slow => {
                words(keep!("found-right", searches = !record.steps.is_empty()))
            }
            Ending::Exited(status)
                if record.steps.is_empty()
                    && plain.failure == Some(Failure::Crash)
                    && !answers.is_right =>
            {
                let (rows, cols) = (puzzle.grid().rows(), puzzle.grid().cols());
                words(keep!("found-crash-first", status, rows, cols))
            }
            _ if record.steps.is_empty() && !answers.is_right => {
                words(keep!("found-no-search", answers = answers.printed.is_some()))
            }
            _ if is_wrong_kind && !answers.is_right => words(keep!("found-breadth-first")),
            _ if !answers.is_right
                && let Some(finding) = first_wrong_step(puzzle, record, answers) =>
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
                match answers.is_right {
                    true => words(keep!("found-bad-ending", status)),
                    false if record.is_truncated => words(keep!("found-crash-later", status)),
                    false => words(keep!("found-crash", status, step = record.last_step())),
                }
            }
            _ if record.is_truncated && !answers.is_right => words(keep!("found-nothing-yet")),
            _ if answers.is_right => words(keep!("found-more-output")),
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
