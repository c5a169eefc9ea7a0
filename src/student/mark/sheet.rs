//! The marks as a CSV file that Excel opens rightly.

use std::path::Path;

use super::class::Class;
use super::download::extension;
use super::reports::small_file;
use super::row::{Mark, Row};
use super::seal::{is_sealed, seal, was_sealed};
use crate::catalogue::say;
use crate::files::{OutputError, OutputFile};
use crate::maze::Problem;
use crate::text::printable_path;

/// Without it, Excel reads the file in the system's old encoding.
const BYTE_ORDER_MARK: &str = "\u{feff}";

pub(crate) struct Sheet {
    file: OutputFile,
    /// `None` for both.
    problem: Option<Problem>,
}

impl Sheet {
    /// Only a sheet of the same problem and the same class is ours to replace.
    pub(crate) fn claim(
        path: &Path,
        class: &Class,
        problem: Option<Problem>,
        force: bool,
    ) -> Result<Self, OutputError> {
        if !force && let Some(why) = why_kept(path, class, problem) {
            return Err(OutputError::Protected(why));
        }
        let is_ours = |old: &[u8]| is_sealed(&purpose(problem), old) && is_of_class(old, class);
        Ok(Self { file: OutputFile::claim(path, &class.inputs, force, is_ours)?, problem })
    }

    pub(crate) fn write(&self, rows: &[Row<'_>]) -> Result<(), OutputError> {
        if self.file.exists() && !rows.iter().all(Row::is_finished) {
            let name = printable_path(self.file.path());
            return Err(OutputError::Protected(say!("mark-sheet-kept", name)));
        }
        let mut heading = vec![say!("mark-name")];
        for problem in
            Problem::ALL.into_iter().filter(|&it| self.problem.is_none_or(|only| only == it))
        {
            let prefix =
                if self.problem.is_none() { format!("{} ", problem.name()) } else { String::new() };
            heading.extend(say!("mark-sheet-heading").split(',').map(|it| format!("{prefix}{it}")));
        }
        let line = |row: &Row<'_>| {
            let cells =
                [as_text(&row.student.name)].into_iter().chain(row.marks.iter().flat_map(cells));
            quoted(cells) + ",\r\n"
        };
        // The seal is the heading of a last, empty column.
        let before = format!("{BYTE_ORDER_MARK}{},", quoted(heading));
        let after = "\r\n".to_owned() + &rows.iter().map(line).collect::<String>();
        let seal = seal(&purpose(self.problem), before.as_bytes(), after.as_bytes());
        self.file.write([before, seal, after].concat().as_bytes())
    }
}

fn purpose(problem: Option<Problem>) -> String {
    format!("marks-{}", problem.map_or("both", Problem::name))
}

/// Whether this is a sheet just as a marking wrote it.
pub(crate) fn is_sheet(path: &Path) -> bool {
    let mut problems = Problem::ALL.map(Some).into_iter().chain([None]);
    extension(&path.to_string_lossy()) == "csv"
        && small_file(path).is_some_and(|bytes| problems.any(|it| is_sealed(&purpose(it), &bytes)))
}

/// Says why a sheet that an earlier marking wrote is not this one's to replace.
fn why_kept(sheet: &Path, class: &Class, marked: Option<Problem>) -> Option<String> {
    let (old, name) = (small_file(sheet)?, printable_path(sheet));
    let mut problems = Problem::ALL.map(Some).into_iter().chain([None]);
    if is_sealed(&purpose(marked), &old) {
        return (!is_of_class(&old, class)).then(|| say!("mark-sheet-of-other-class", name));
    }
    Some(match problems.find(|&it| was_sealed(&purpose(it), &old))? {
        problem if problem == marked => say!("mark-output-edited", name),
        Some(problem) => say!("mark-sheet-of-other-problem", name, problem),
        None => say!("mark-sheet-of-both-problems", name),
    })
}

/// A few students may have left it since, but not most.
fn is_of_class(sheet: &[u8], class: &Class) -> bool {
    let rows = Vec::from_iter(csv::Reader::from_reader(sheet).into_records().flatten());
    let is_present = |name: &str| class.students.iter().any(|it| as_text(&it.name) == name);
    2 * rows.iter().filter(|row| row.get(0).is_some_and(is_present)).count() >= rows.len()
}

fn cells(mark: &Mark) -> [String; 7] {
    let verdict = mark.verdict.as_ref().ok();
    let (groups, outcome) =
        (verdict.and_then(|it| it.groups()), verdict.and_then(|it| it.outcome()));
    // "5/6" would become a date, so the groups take two columns.
    [
        verdict.map_or(say!("mark-not-marked"), |it| it.name().into()),
        groups.map(|(passed, _)| passed.to_string()).unwrap_or_default(),
        groups.map(|(_, all)| all.to_string()).unwrap_or_default(),
        outcome.map(|it| format!("{:.2}", it.slowest.as_secs_f64())).unwrap_or_default(),
        verdict.and_then(|it| it.mistake()).map_or("", |it| it.short_name()).into(),
        as_text(&mark.remark()),
        as_text(&mark.file),
    ]
}

/// LibreOffice splits a cell at a tab or a semicolon too, unless it is quoted.
fn quoted(cells: impl IntoIterator<Item = String>) -> String {
    let mut line =
        csv::WriterBuilder::new().quote_style(csv::QuoteStyle::NonNumeric).from_writer(Vec::new());
    line.write_record(cells).expect("writing to memory cannot fail");
    String::from_utf8_lossy(&line.into_inner().unwrap_or_default()).trim_end().into()
}

/// A spreadsheet takes `=1+1` for a formula, and rounds a long number or makes a date of `3-4`.
/// An apostrophe stops the first. A tab stops the others, and does not show.
fn as_text(text: &str) -> String {
    const MONTHS: &str = "jan,feb,mar,apr,may,jun,jul,aug,sep,oct,nov,dec";
    let start = text.trim_start().to_lowercase();
    let is_date =
        MONTHS.split(',').any(|it| start.starts_with(it)) && start.ends_with(char::is_numeric);
    let is_number = start.starts_with(|c: char| c.is_numeric() || ".($￥#".contains(c));
    if start.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']) {
        format!("'{text}")
    } else if is_number || is_date || ["true", "false"].contains(&start.as_str()) {
        format!("\t{text}")
    } else {
        text.into()
    }
}

#[cfg(test)]
mod tests {
    use super::as_text;

    #[test]
    fn only_what_a_spreadsheet_would_change_is_guarded() {
        let names =
            ["张三", "ann2", "=1+1", " @x", "20230001234567890", "007", "Mar-1", "TRUE", "mark"];
        let guarded = [
            "张三",
            "ann2",
            "'=1+1",
            "' @x",
            "\t20230001234567890",
            "\t007",
            "\tMar-1",
            "\tTRUE",
            "mark",
        ];
        assert_eq!(names.map(as_text), guarded);
    }
}
