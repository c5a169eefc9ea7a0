//! Testing somebody's solution: run it on ever harder inputs, shrink the first that fails, and say
//! only what the evidence shows of its mistake.

mod board;
mod bounds;
mod diagnosis;
mod inputs;
mod mistake;
mod models;
mod report;
mod samples;
mod shrink;
mod trial;
mod verdict;

use std::io;
use std::sync::OnceLock;
use std::time::Duration;

pub(crate) use diagnosis::{Diagnosis, SlowCase};
pub(crate) use inputs::{Inputs, sample};
pub(crate) use mistake::Mistake;
pub(crate) use report::{Part, Report, headline, how_to_go_on, report};
pub(crate) use samples::{SampleResults, evidence, quotes_words_of};
pub(crate) use trial::{Failure, Trial};
pub(crate) use verdict::Verdict;

use self::inputs::{Group, Input, Scoring};
use crate::catalogue::{Text, keep, say};
use crate::format::judge_input;
use crate::maze::Problem;
use crate::student::build::{Built, Language, Source, Toolchains};
use crate::student::process::Program;

/// HDU allows both problems so much, and a program in Java twice as much.
const JUDGES_MEMORY: u64 = 32 << 20;
const JUDGES_TIME: Duration = Duration::from_secs(1);
/// What a run that should be over at once may take, beyond starting up.
const MOMENT: Duration = Duration::from_millis(300);

/// A solution, and the terms on which it is tested.
pub(crate) struct Candidate<'a> {
    pub program: &'a Program,
    /// With the source, a diagnosis can be put to the proof by building it another way.
    pub source: Option<(&'a Source, &'a Toolchains)>,
    pub inputs: &'a Inputs,
    pub timeout: Duration,
    bounded: OnceLock<Option<Built>>,
}

pub(crate) struct Outcome {
    pub problem: Problem,
    /// Those that can decide a verdict, and whether each was passed.
    pub groups: Vec<(Text, bool)>,
    /// How many were passed.
    pub inputs: usize,
    pub cases: usize,
    pub slowest: Duration,
    pub peak_memory: Option<u64>,
    pub notes: Vec<Text>,
    pub fault: Option<Fault>,
}

pub(crate) struct Fault {
    pub failure: Failure,
    /// As small as it could be made.
    pub trial: Trial,
    pub diagnosis: Diagnosis,
}

impl<'a> Candidate<'a> {
    pub(crate) fn new(
        program: &'a Program,
        source: Option<(&'a Source, &'a Toolchains)>,
        inputs: &'a Inputs,
        timeout: Duration,
    ) -> Self {
        Self { program, source, inputs, timeout, bounded: OnceLock::new() }
    }

    /// `progress` is told what is being done.
    pub(crate) fn check(&self, progress: &dyn Fn(&str)) -> io::Result<Outcome> {
        let (groups, inputs, cases, slowest, peak_memory, notes, fault) = Default::default();
        let problem = self.inputs.problem;
        let mut outcome =
            Outcome { problem, groups, inputs, cases, slowest, peak_memory, notes, fault };
        let mut failures = Vec::new();
        // After a time-out, the groups that follow would only cost as much again.
        let mut is_too_slow = false;
        for group in &self.inputs.groups {
            let decides = group.scoring == Scoring::Everything;
            let is_tried = !is_too_slow && (decides || failures.is_empty());
            progress(&group.name.text());
            let failure = match is_tried {
                true => self.try_group(group, failures.is_empty(), &mut outcome)?,
                false => None,
            };
            if decides || failure.is_some() {
                outcome
                    .groups
                    .push((Text::Said(group.name, Vec::new()), is_tried && failure.is_none()));
            }
            is_too_slow |= failure.as_ref().is_some_and(Trial::is_too_slow);
            failures.extend(failure);
        }
        if !failures.is_empty() {
            progress(&say!("check-shrinking"));
            outcome.fault = Some(diagnosis::examine(self, failures.remove(0), failures)?);
        } else {
            outcome.notes.extend(self.beyond_the_judges_limits(&outcome));
            outcome.notes.extend(diagnosis::notes_on_a_pass(self)?);
        }
        Ok(outcome)
    }

    fn language(&self) -> Option<Language> {
        self.source.map(|it| it.0.language).or_else(|| Language::of_command(&self.program.command))
    }

    fn beyond_the_judges_limits(&self, outcome: &Outcome) -> Vec<Text> {
        let is_java = self.language() == Some(Language::Java);
        let (memory, time) =
            (JUDGES_MEMORY << u32::from(is_java), JUDGES_TIME * (1 + u32::from(is_java)));
        let memory = outcome.peak_memory.filter(|&bytes| bytes > memory).map(|bytes| {
            keep!("note-memory", megabytes = bytes.div_ceil(1 << 20), most = memory >> 20)
        });
        let time = (outcome.slowest > time)
            .then(|| keep!("note-time", seconds = seconds(outcome.slowest), most = seconds(time)));
        memory.into_iter().chain(time).collect()
    }

    /// The first trial that fails.
    fn try_group(
        &self,
        group: &Group,
        is_at_stake: bool,
        outcome: &mut Outcome,
    ) -> io::Result<Option<Trial>> {
        let time = match group.scoring {
            Scoring::Everything => self.timeout,
            Scoring::Answers => self.timeout / 2,
            Scoring::CountRule => self.moment()?,
        };
        for input in &group.inputs {
            let mut trial = Trial::run(self.program, input.clone(), time)?;
            // A wrong cut makes a YES cost the whole tree, and one case alone may still show that.
            if trial.is_too_slow() && group.scoring == Scoring::Answers && input.len() > 1 {
                let last = Trial::run(self.program, input[input.len() - 1..].into(), time)?;
                if last.failure.is_some() && !last.is_too_slow() {
                    return Ok(Some(last));
                }
            }
            if trial.is_too_slow() && group.scoring != Scoring::Everything {
                let (cases, seconds) = (input.len(), seconds(time));
                outcome.notes.push(match group.scoring {
                    Scoring::CountRule => keep!("note-no-count", cases, seconds),
                    _ => keep!("note-slow", group = group.name.text(), seconds),
                });
                break;
            }
            if trial.failure == Some(Failure::TimeOut) && is_at_stake {
                trial =
                    Trial::of(input.clone(), self.program.run_alone(&judge_input(input), time)?);
                if !trial.is_too_slow() && !outcome.notes.contains(&keep!("note-slow-once")) {
                    outcome.notes.push(keep!("note-slow-once"));
                }
            }
            if group.scoring == Scoring::Everything {
                outcome.slowest = outcome.slowest.max(trial.output.time);
                outcome.peak_memory = outcome.peak_memory.max(trial.output.peak_memory);
            }
            if trial.failure.is_some() {
                return Ok(Some(trial));
            }
            outcome.inputs += 1;
            outcome.cases += input.len();
        }
        Ok(None)
    }

    fn run(&self, cases: Input) -> io::Result<Trial> {
        Trial::run(self.program, cases, self.timeout)
    }

    /// The smallest case that there is.
    fn trivial_case(&self) -> Input {
        inputs::read(match self.inputs.problem {
            Problem::Tempter => "2 2 1 SD XX",
            Problem::Rescue => "1 2 ra",
        })
    }

    /// The time within which this program answers cases that need no search to speak of.
    fn moment(&self) -> io::Result<Duration> {
        Ok((3 * self.run(self.trivial_case())?.output.time + MOMENT).min(self.timeout))
    }
}

/// "0.25", or "2".
pub(crate) fn seconds(time: Duration) -> String {
    format!("{:.2}", time.as_secs_f64()).trim_end_matches('0').trim_end_matches('.').into()
}
