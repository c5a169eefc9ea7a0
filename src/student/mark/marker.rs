//! Deciding each student's mark, or that there can be none.

use std::sync::OnceLock;
use std::time::Duration;

use rayon::prelude::*;

use super::class::{Student, StudentFile};
use super::download::Content;
use super::project::{Project, StudentProgram};
use super::row::{Mark, Row, Unmarked};
use crate::catalogue::{Lang, say};
use crate::maze::Problem;
use crate::student::build::{ALL_HEADERS, BuildError, Built, Toolchains};
use crate::student::check::{Candidate, Inputs, SampleResults, Verdict, evidence, quotes_words_of};
use crate::student::process::{fail_if_interrupted, is_interrupted};
use crate::text::printable;

const MOST_PROGRAMS: usize = 20;

pub(crate) struct Marker {
    /// `None` for both.
    problem: Option<Problem>,
    timeout: Duration,
    seed: u64,
    inputs: [OnceLock<Inputs>; 2],
    toolchains: Toolchains,
}

/// One of a student's programs.
struct Attempt<'a> {
    program: &'a StudentProgram,
    built: Result<Built, BuildError>,
    evidence: SampleResults,
}

impl Marker {
    pub(crate) fn new(
        problem: Option<Problem>,
        timeout: Duration,
        seed: u64,
        toolchains: Toolchains,
    ) -> Self {
        Self { problem, timeout, seed, inputs: Default::default(), toolchains }
    }

    /// It uses every core, and calls `done` after each student.
    pub(crate) fn mark_all<'a>(
        &self,
        students: &'a [Student],
        done: &(dyn Fn() + Sync),
    ) -> Vec<Row<'a>> {
        // While one core compiles the big header, the others have sources that do not wait for it.
        let mut order = Vec::from_iter(0..students.len());
        order.sort_by_cached_key(|&at| students[at].files.iter().any(includes_all_headers));
        order.rotate_right(1);
        let lang = Lang::current();
        let row = |at: usize| {
            (at, Row { student: &students[at], marks: lang.during(|| self.mark(&students[at])) })
        };
        let mut rows: Vec<_> =
            order.into_iter().par_bridge().map(row).inspect(|_| done()).collect();
        rows.sort_by_key(|&(at, _)| at);
        rows.into_iter().map(|(_, row)| row).collect()
    }

    fn mark(&self, student: &Student) -> Vec<Mark> {
        let problems =
            Problem::ALL.into_iter().filter(|&it| self.problem.is_none_or(|only| only == it));
        let marks = || -> Result<Vec<Mark>, BuildError> {
            fail_if_interrupted()?;
            let project = Project::of(student)?;
            if project.programs.len() > MOST_PROGRAMS {
                let doubt = || Unmarked::Doubt(say!("unmarked-too-many", most = MOST_PROGRAMS));
                let mark = |it| Mark {
                    advice: advice_on_group(student),
                    ..Mark::none(student, it, doubt())
                };
                return Ok(problems.clone().map(mark).collect());
            }
            let attempts = project.programs.iter().map(|it| self.attempt(it));
            let attempts = attempts.collect::<Result<Vec<_>, _>>()?;
            problems.clone().map(|problem| self.decide(student, problem, &attempts)).collect()
        };
        marks().unwrap_or_else(|error| {
            let why =
                if is_interrupted() { say!("unmarked-interrupted") } else { error.to_string() };
            problems.map(|it| Mark::none(student, it, Unmarked::Unfinished(why.clone()))).collect()
        })
    }

    fn attempt<'a>(&self, program: &'a StudentProgram) -> Result<Attempt<'a>, BuildError> {
        let source = &program.source;
        let (built, evidence) = match source.build(&self.toolchains, &[]) {
            Ok(built) => {
                let evidence = evidence(&built.program, self.problem)?;
                (Ok(built), evidence)
            }
            Err(error @ BuildError::Io(_)) => return Err(error),
            Err(error) => (Err(error), SampleResults::default()),
        };
        let proof = if evidence.problems.is_empty() {
            self.toolchains.prove(source.language)
        } else {
            Ok(())
        };
        Ok(Attempt { program, built: proof.and(built), evidence })
    }

    fn decide(
        &self,
        student: &Student,
        problem: Problem,
        attempts: &[Attempt<'_>],
    ) -> Result<Mark, BuildError> {
        let mut fates: Vec<String> = student.files.iter().map(fate_of_file).collect();
        let mut note_fate = |program: &StudentProgram, fate: String| {
            let names = program.new_parts.iter().map(|&at| student.files[at].name.as_str());
            let (parts, earlier) =
                (Vec::from_iter(names).join(&say!("list-comma")), &fates[program.file]);
            fates[program.file] = if parts.is_empty() {
                fate
            } else {
                say!("fate-with-new-parts", earlier, parts, fate)
            };
        };
        let has_unreadable =
            student.files.iter().any(|it| matches!(it.content, Content::Unreadable(_)));
        let is_only = self.problem.is_some() && attempts.len() == 1 && !has_unreadable;
        let (mut tested, mut doubt) =
            (Vec::new(), has_unreadable.then(|| Unmarked::Doubt(say!("unmarked-unread"))));
        for attempt in attempts {
            if attempt.is_for(problem, is_only) {
                let verdict = self.verdict(attempt, problem)?;
                note_fate(attempt.program, say!("mark-verdict-name", verdict = verdict.name()));
                tested.push((attempt.program.file, verdict));
                continue;
            }
            note_fate(attempt.program, attempt.fate());
            if let Err(BuildError::NoTool(advice)) = &attempt.built {
                doubt = Some(Unmarked::Unfinished(advice.clone()));
            } else if attempt.might_be_for(problem) {
                doubt = doubt.or(Some(Unmarked::Doubt(say!("unmarked-unknown-program", problem))));
            }
        }
        let agree = tested.iter().all(|(_, verdict)| verdict.name() == tested[0].1.name());
        let tried = Vec::from_iter(tested.iter().map(|&(file, _)| file));
        let best = tested.into_iter().max_by_key(|(_, verdict)| verdict.groups());
        let only = if let [only] = attempts { Some(only.program.file) } else { None };
        let (file, verdict) = match (doubt, best) {
            (Some(doubt), _) => (only, Err(doubt)),
            (None, None) => (only, Err(Unmarked::Doubt(say!("unmarked-no-program", problem)))),
            (None, Some(_)) if !agree => (None, Err(Unmarked::Doubt(say!("unmarked-disagree")))),
            (None, Some((file, verdict))) => (Some(file), Ok(verdict)),
        };
        let file = file.map_or(&student.place, |at| &student.files[at].name).clone();
        let files = student.files.iter().map(|it| it.name.clone()).zip(fates).collect();
        let has_several = tried.len() > 1 || verdict.is_err() && attempts.len() > 1;
        let advice = advice_on_group(student).filter(|_| has_several);
        Ok(Mark { problem, file, verdict, attempts: tried, files, advice })
    }

    fn verdict(&self, attempt: &Attempt<'_>, problem: Problem) -> Result<Verdict, BuildError> {
        let inputs = self.inputs[problem as usize].get_or_init(|| Inputs::new(problem, self.seed));
        match &attempt.built {
            Ok(built) => {
                let source = Some((&attempt.program.source, &self.toolchains));
                let candidate = Candidate::new(&built.program, source, inputs, self.timeout);
                Verdict::of(&candidate, &built.notes, &|_| {})
            }
            Err(refusal) => Ok(Verdict::NotCompiled(refusal.to_string())),
        }
    }
}

impl Attempt<'_> {
    /// A student's only program is for the problem that was set, unless it shows that it is not.
    fn is_for(&self, problem: Problem, is_only: bool) -> bool {
        let SampleResults { problems, is_weak } = &self.evidence;
        match &self.built {
            Ok(_) => problems.contains(&problem) || is_only && (problems.is_empty() || *is_weak),
            // Two of the parts clash, and it was we who put them together.
            Err(BuildError::Refused(said)) if !self.program.source.companions.is_empty() => {
                is_only && !said.contains("multiple") && !said.contains("duplicate")
            }
            Err(error) => is_only && matches!(error, BuildError::Refused(_)),
        }
    }

    /// The words in a source never give a verdict, but they can put another one in doubt.
    fn might_be_for(&self, problem: Problem) -> bool {
        let prints = |problem| quotes_words_of(problem, &self.program.source);
        let is_blank = self.built.is_err() && !Problem::ALL.into_iter().any(prints);
        self.evidence.problems.is_empty() && (prints(problem) || is_blank)
    }

    /// What became of it, if it got no verdict.
    fn fate(&self) -> String {
        match (&self.built, self.evidence.problems.first()) {
            (Err(error @ BuildError::Refused(_)), _) => {
                say!("fate-not-compiled", message = printable(super::row::gist(&error.to_string())))
            }
            (Err(_), _) => say!("fate-not-run"),
            (Ok(_), Some(problem)) => say!("fate-other-problem", problem),
            (Ok(_), None) => say!("fate-neither"),
        }
    }
}

/// A folder of several students cannot always be told from one student's attempts.
fn advice_on_group(student: &Student) -> Option<String> {
    student.may_be_group.then(|| say!("mark-may-be-group", folder = student.place))
}

fn fate_of_file(file: &StudentFile) -> String {
    match &file.content {
        Content::Code(_) => say!("fate-part"),
        Content::Unreadable(why) => say!("fate-unreadable", why),
        Content::Link => say!("fate-link"),
        Content::Other | Content::Folder | Content::Output => say!("fate-not-source"),
    }
}

fn includes_all_headers(file: &StudentFile) -> bool {
    matches!(&file.content, Content::Code(bytes) if memchr::memmem::find(bytes, ALL_HEADERS.as_bytes()).is_some())
}
