//! The marks as a CSV file that Excel opens rightly.

use std::io;

use super::Row;
use super::table::remark;
use crate::catalogue::say;
use crate::text::printable_path;

/// Without it, Excel reads the file in the system's old encoding.
const BYTE_ORDER_MARK: &str = "\u{feff}";

pub(super) fn of(rows: &[Row<'_>]) -> io::Result<Vec<u8>> {
    let mut sheet = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        .from_writer(Vec::from(BYTE_ORDER_MARK));
    sheet.write_record(say!("mark-sheet-heading").split(','))?;
    for row @ (submission, verdict) in rows {
        let verdict = verdict.as_ref().ok();
        let (groups, outcome) =
            (verdict.and_then(|it| it.groups()), verdict.and_then(|it| it.outcome()));
        // "5/6" would become a date, so the groups take two columns.
        sheet.write_record([
            as_text(&submission.name),
            verdict.map_or(say!("mark-not-marked"), |it| it.name().into()),
            groups.map(|(passed, _)| passed.to_string()).unwrap_or_default(),
            groups.map(|(_, all)| all.to_string()).unwrap_or_default(),
            outcome.map(|it| format!("{:.2}", it.slowest.as_secs_f64())).unwrap_or_default(),
            verdict.and_then(|it| it.mistake()).map_or("", |it| it.short_name()).into(),
            as_text(&remark(row)),
            as_text(&printable_path(&submission.file)),
        ])?;
    }
    sheet.into_inner().map_err(|error| error.into_error())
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
