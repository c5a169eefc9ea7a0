//! A report for each student, with the input on which the program fails.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::class::Class;
use super::row::{Mark, Row, Unmarked};
use super::seal::{is_sealed, seal, was_sealed};
use crate::catalogue::say;
use crate::files::{OutputError, OutputFile, read_at_most};
use crate::format::judge_input;
use crate::maze::Problem;
use crate::student::check::{how_to_go_on, report};
use crate::text::printable_path;

const FAILURE: &str = ".failure.txt";

/// The report and the failing input of each mark, in the order of the rows.
pub(crate) struct Reports(Vec<[OutputFile; 2]>);

impl Reports {
    pub(crate) fn claim(
        folder: &Path,
        class: &Class,
        problem: Option<Problem>,
        force: bool,
    ) -> Result<Self, OutputError> {
        if let Some(file) = folder.ancestors().find(|it| it.exists() && !it.is_dir()) {
            let name = printable_path(file);
            return Err(OutputError::Protected(say!("mark-reports-need-folder", name)));
        }
        let (mut files, mut taken) = (Vec::new(), HashSet::new());
        for student in &class.students {
            for marked in
                Problem::ALL.into_iter().filter(|&it| problem.is_none_or(|only| only == it))
            {
                // Few disks take a name of over 255 bytes, and Windows none with these signs.
                let name = &student.name[..student.name.floor_char_boundary(200)];
                let mut stem = name.replace(['\\', '/', ':', '*', '?', '"', '<', '>', '|'], "_");
                if problem.is_none() {
                    stem = format!("{stem}.{}", marked.name());
                }
                while stem.to_lowercase().ends_with(".failure")
                    || !taken.insert(stem.to_lowercase())
                {
                    stem.push('_');
                }
                let (report, input) =
                    (folder.join(format!("{stem}.txt")), folder.join(stem + FAILURE));
                if !force && let Some(why) = why_kept(&report, marked) {
                    return Err(OutputError::Protected(why));
                }
                files.push([
                    OutputFile::claim(&report, &class.inputs, force, |it| {
                        is_sealed(marked.name(), it)
                    })?,
                    OutputFile::claim(&input, &class.inputs, force, |it| vouches_for(&report, it))?,
                ]);
            }
        }
        Ok(Self(files))
    }

    /// One that cannot be written does not cost the others. An unfinished mark keeps its old report.
    pub(crate) fn write(&self, rows: &[Row<'_>], timeout: Duration) -> Result<(), OutputError> {
        let marks =
            rows.iter().flat_map(|row| row.marks.iter().map(|mark| (&row.student.name, mark)));
        let finished = marks
            .zip(&self.0)
            .filter(|((_, it), _)| !matches!(it.verdict, Err(Unmarked::Unfinished(_))));
        finished
            .map(|((name, mark), files)| write_one(name, mark, files, timeout))
            .fold(Ok(()), Result::and)
    }
}

/// Says why a report that an earlier marking wrote is not this one's to replace.
fn why_kept(report: &Path, marked: Problem) -> Option<String> {
    let (old, name) = (small_file(report)?, printable_path(report));
    let problem = Problem::ALL.into_iter().find(|it| was_sealed(it.name(), &old))?;
    match Problem::ALL.into_iter().find(|it| is_sealed(it.name(), &old)) {
        Some(sealed) if sealed == marked => None,
        None if problem == marked => Some(say!("mark-output-edited", name)),
        _ => Some(say!("mark-report-of-other-problem", name, problem)),
    }
}

fn write_one(
    name: &str,
    mark: &Mark,
    [file, input_file]: &[OutputFile; 2],
    timeout: Duration,
) -> Result<(), OutputError> {
    let input = mark.verdict.as_ref().ok().and_then(|it| it.failing_cases()).map(judge_input);
    let body = match &mark.verdict {
        Ok(verdict) => {
            let saved = Path::new(input_file.path().file_name().unwrap_or_default());
            let source = Path::new(&mark.file).file_name().map(Path::new);
            let ending = input.as_ref().map(|_| how_to_go_on(verdict, saved, mark.problem, source));
            report(verdict, timeout, ending.unwrap_or_default())
        }
        Err(_) => mark
            .listing()
            .iter()
            .fold(mark.summary() + "\n", |text, line| text + "  " + line + "\n"),
    };
    let heading = say!("mark-report-heading", name, file = mark.file, problem = mark.problem);
    let voucher =
        input.as_ref().map(|it| seal("input", it.as_bytes(), &[]) + " ").unwrap_or_default();
    let text = format!("{heading}\n\n{body}\n{voucher}");
    match &input {
        Some(input) => input_file.write(input.as_bytes())?,
        None => input_file.remove()?,
    }
    file.write(format!("{text}{}\n", seal(mark.problem.name(), text.as_bytes(), b"\n")).as_bytes())
}

/// A failing input stays pure judge input, so its checksum stands in the report beside it.
fn vouches_for(report: &Path, input: &[u8]) -> bool {
    small_file(report)
        .is_some_and(|it| String::from_utf8_lossy(&it).contains(&seal("input", input, &[])))
}

/// Whether this is a report or a failing input, just as a marking wrote it.
pub(crate) fn is_report(path: &Path) -> bool {
    let name = path.to_string_lossy();
    name.ends_with(".txt")
        && small_file(path).is_some_and(|bytes| match name.strip_suffix(FAILURE) {
            Some(stem) => vouches_for(&PathBuf::from(format!("{stem}.txt")), &bytes),
            None => Problem::ALL.iter().any(|it| is_sealed(it.name(), &bytes)),
        })
}

pub(super) fn small_file(path: &Path) -> Option<Vec<u8>> {
    path.is_file().then(|| read_at_most(path, 16 << 20).ok())?
}
