//! Tracing one program on one case, in one way.

use std::collections::{HashMap, HashSet};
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
use crate::student::check::{Failure, Mistake, Trial};
use crate::student::process::Ending;
use crate::student::solution::Runnable;
use crate::text::{clipped, printable};

/// The first frame then comes within two seconds.
const TIME_TO_TRACE: Duration = Duration::from_secs(1);
/// Of a sample, so many reports of each function or queue are read. A helper may make far more than the search.
const REPORTS_OF_A_CHANNEL: usize = 300;
const REPORTS_OF_A_SAMPLE: usize = 5000;
/// So many steps take no time to speak of.
const FEW_STEPS: usize = 1000;
/// This is enough for a million events, though a bounce takes two.
const MOST_REPORTS: usize = 2_100_000;

pub(super) struct TraceJob<'a> {
    /// This is the solution as it is built with no probes.
    pub runnable: &'a Runnable<'a>,
    pub tracer: &'a Tracer,
    pub chosen: &'a ChosenCases,
}

/// It returns those that a check has shown.
type Mistakes<'a> = &'a dyn Fn() -> Vec<Mistake>;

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
    pub(super) fn run(&self, mistakes: Mistakes<'_>) -> io::Result<Option<Trace>> {
        let Runnable { solution, program, terms, .. } = self.runnable;
        let plain = || Trial::run(program, self.chosen.cases.clone(), terms.timeout);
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
        remarks.extend(
            (record.is_truncated && !record.steps.is_empty())
                .then(|| keep!("remark-cut", steps = record.last_step())),
        );
        remarks.extend(self.chosen.cause_of_crash.clone());
        remarks.extend((shown > 0).then(|| keep!("remark-earlier-cases", cases = shown)));
        let is_right = printed == Some(answer);
        let answers = Answers {
            answer,
            printed,
            is_right,
            earlier: &self.chosen.cases[..shown],
            takes_early_arrivals: self.chosen.mistakes.iter().flatten().next()
                == Some(&Mistake::ByTime),
        };
        let mut finding = self.judge(&puzzle, &record, &answers, &plain, mistakes);
        let left = left_marked(&record, &finding);
        if self.never_unmarks(&left, &finding, mistakes) {
            finding.left_marked = left;
        }
        if let (Some(Failure::Crash), Some(_), Ending::Exited(status)) =
            (plain.failure, finding.step, &plain.output.ending)
        {
            remarks.insert(0, keep!("remark-crash", status));
        }
        let listing = solution.source().into_iter().flat_map(|source| source.text.lines());
        let program = ProgramFacts {
            name: solution.name(),
            listing: listing
                .map(|line| clipped(&printable(&line.replace('\t', "  ")), 400))
                .collect(),
            answer: answer.into(),
            printed: printed.map(|line| clipped(&printable(line), 200)),
            remarks,
        };
        Ok(Some(Trace::new(puzzle, record, finding, program)))
    }

    fn never_unmarks(
        &self,
        left: &[(u64, Pos)],
        finding: &Finding,
        mistakes: Mistakes<'_>,
    ) -> bool {
        let blocks: HashSet<Pos> = left.iter().map(|&(_, block)| block).collect();
        let is_in_the_way = finding.route.iter().flat_map(|it| &it.0).any(|it| blocks.contains(it));
        let is_likely =
            self.chosen.mistakes.is_some() || is_in_the_way && blocks.len() == left.len();
        is_likely && mistakes().contains(&Mistake::NeverUnmarks)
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
            let mut counts = HashMap::<u32, usize>::new();
            let reports = self.tracer.read(&file)?.take(REPORTS_OF_A_SAMPLE).filter(|report| {
                *counts.entry(report.channel).and_modify(|it| *it += 1).or_default()
                    < REPORTS_OF_A_CHANNEL
            });
            samples.push((case, reports.collect()));
        }
        Ok((1..=4).find_map(|numbers| {
            let join = |(case, reports): SampleRun| {
                (case, joined(Box::new(reports.into_iter()), numbers).collect())
            };
            let samples: Vec<SampleRun> = samples.iter().cloned().map(join).collect();
            Some((Fields::find(problem, &samples, self.tracer.has_printed_seconds())?, numbers))
        }))
    }

    fn record(&self) -> io::Result<Option<TracedRun>> {
        let Some((case, earlier)) = self.chosen.cases.split_last() else { return Ok(None) };
        let Some((fields, numbers)) = self.find_fields(case.problem())? else { return Ok(None) };
        let time = TIME_TO_TRACE.min(self.runnable.terms.timeout) + self.tracer.time_to_start();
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
        record.is_plain_queue = self.tracer.is_plain_queue(fields.channel);
        let printed = output.answers().nth(earlier.len()).map(String::from);
        Ok(Some(TracedRun { puzzle, record, remarks: remark.into_iter().collect(), printed }))
    }

    fn judge(
        &self,
        puzzle: &Puzzle,
        record: &Record,
        answers: &Answers<'_>,
        plain: &Trial,
        mistakes: Mistakes<'_>,
    ) -> Finding {
        let words = |words| Finding { words, ..Finding::default() };
        let excess = plain.failure.filter(|_| plain.is_too_slow()).or(self.chosen.excess);
        let (is_slow, is_memory) = (excess.is_some(), excess == Some(Failure::TooMuchMemory));
        let is_misread =
            self.chosen.mistakes.iter().flatten().any(|it| it.comes_before_the_search());
        let is_wrong_kind = self.chosen.cases[0].problem() != puzzle.problem();
        match &plain.output.ending {
            _ if plain.failure.is_none() && !is_slow => {
                words(keep!("found-right", searches = !record.steps.is_empty()))
            }
            _ if is_misread => {
                words(keep!("found-before-search", mistake = mistakes()[0].describe().name))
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
            // Its entries may each hold a whole walk, and then a queue is as good as a stack.
            _ if is_wrong_kind && !answers.is_right => {
                match mistakes().contains(&Mistake::ShortestOnly) {
                    true => words(keep!("found-breadth-first")),
                    false => words(keep!("found-output")),
                }
            }
            _ if !answers.is_right
                && let Some(finding) = first_wrong_step(puzzle, record, answers) =>
            {
                finding
            }
            _ if is_slow => {
                let finding = match puzzle {
                    Puzzle::Tempter(maze) => waste(maze, record),
                    Puzzle::Rescue(_) => busiest_block(record, is_memory),
                };
                let is_busy = record.steps.len() > FEW_STEPS;
                finding.unwrap_or_else(|| match is_busy {
                    true => words(keep!("found-no-cure", is_memory)),
                    false => {
                        words(keep!("found-slow-elsewhere", is_memory, steps = record.last_step()))
                    }
                })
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
