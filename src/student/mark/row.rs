//! A student's marks, as the table, the sheet and the reports get them.

use serde_json::{Value, json};

use super::class::Student;
use crate::catalogue::say;
use crate::maze::Problem;
use crate::student::check::Verdict;
use crate::text::printable;

pub(crate) struct Row<'a> {
    pub student: &'a Student,
    /// One for each problem that is marked.
    pub marks: Vec<Mark>,
}

pub(crate) struct Mark {
    pub problem: Problem,
    /// The source that was marked. If there is none, it is the student's file or folder.
    pub file: String,
    pub verdict: Result<Verdict, Unmarked>,
    /// The programs that were tested, by their places in `files`.
    pub attempts: Vec<usize>,
    /// Each of the student's files, with what became of it.
    pub files: Vec<(String, String)>,
    /// What to do if the programs are not all one student's.
    pub advice: Option<String>,
}

pub(crate) enum Unmarked {
    /// The student's files do not settle it, so the teacher has to look.
    Doubt(String),
    /// The marking was stopped, or a tool is missing. Another run may settle it.
    Unfinished(String),
}

impl Row<'_> {
    pub(crate) fn is_finished(&self) -> bool {
        !self.marks.iter().any(|it| matches!(it.verdict, Err(Unmarked::Unfinished(_))))
    }

    pub(crate) fn json_lines(&self) -> impl Iterator<Item = Value> {
        self.marks.iter().map(|mark| {
            let mut line = match &mark.verdict {
                Ok(verdict) => verdict.json(&mark.file),
                Err(_) => json!({"file": mark.file, "verdict": null, "mistake": null, "mistakes": [], "detail": mark.remark()}),
            };
            if let Some(notes) = line.get_mut("notes").and_then(Value::as_array_mut) {
                notes.extend(mark.advice.clone().map(Value::from));
            }
            line["name"] = self.student.name.clone().into();
            line["problem"] = mark.problem.name().into();
            line["files"] = mark.files.iter().map(|(file, outcome)| json!({"file": file, "outcome": outcome})).collect();
            line
        })
    }
}

impl Mark {
    pub(super) fn none(student: &Student, problem: Problem, why: Unmarked) -> Self {
        let files =
            student.files.iter().map(|it| (it.name.clone(), say!("fate-not-run"))).collect();
        Self {
            problem,
            file: student.place.clone(),
            verdict: Err(why),
            attempts: Vec::new(),
            files,
            advice: None,
        }
    }

    /// The mistake's name, or else what is known, in one sentence.
    pub(super) fn summary(&self) -> String {
        let verdict = match &self.verdict {
            Ok(verdict) => verdict,
            Err(Unmarked::Doubt(why) | Unmarked::Unfinished(why)) => {
                return printable(&why.replace('\n', " "));
            }
        };
        let note = verdict.outcome().and_then(|it| it.notes.first()).filter(|_| verdict.is_pass());
        let summary = match (verdict.mistake(), verdict.detail(), note) {
            (Some(mistake), ..) => mistake.describe().name,
            (None, Some(detail), _) => printable(gist(&detail)),
            (None, None, Some(note)) => say!("check-note", note),
            (None, None, None) => String::new(),
        };
        match self.attempts.len() {
            ..=1 => summary,
            attempts => say!("mark-attempts-agree", attempts, summary).trim_end().into(),
        }
    }

    /// What became of each file if there is no verdict, or else of each attempt if there are several.
    /// An IDE's many files are only counted.
    pub(super) fn listing(&self) -> Vec<String> {
        const MOST_OTHERS: usize = 8;
        if self.verdict.is_ok() {
            let files = self.files.iter().enumerate();
            let tried =
                files.filter(|(at, _)| self.attempts.len() > 1 && self.attempts.contains(at));
            return tried.map(|(_, (file, fate))| say!("fate-of-file", file, fate)).collect();
        }
        let other = say!("fate-not-source");
        let (others, code): (Vec<_>, Vec<_>) =
            self.files.iter().partition(|(_, fate)| *fate == other);
        let more = others.len().saturating_sub(MOST_OTHERS);
        let files = code.iter().chain(others.iter().take(MOST_OTHERS));
        let lines = files.map(|(file, fate)| say!("fate-of-file", file, fate));
        lines.chain((more > 0).then(|| say!("fate-more-files", more))).collect()
    }

    /// The summary, the advice and the listing, on one line.
    pub(super) fn remark(&self) -> String {
        let parts =
            [self.summary(), self.advice.clone().unwrap_or_default(), self.listing().join("; ")];
        Vec::from_iter(parts.into_iter().filter(|it| !it.is_empty())).join(" ")
    }
}

/// The line of a message that names the error.
pub(super) fn gist(message: &str) -> &str {
    message.lines().find(|it| it.contains("rror")).or(message.lines().next()).unwrap_or_default()
}
