//! The marks for a terminal, and the class's commonest mistakes.

use std::collections::BTreeMap;

use super::row::{Mark, Row};
use crate::catalogue::say;
use crate::maze::Problem;
use crate::student::check::Mistake;
use crate::text::{clipped, left_aligned, width, wrapped};

const WIDTH: usize = 79;
const NARROWEST_REMARK: usize = 24;
const COMMONEST: usize = 5;

/// A name is never clipped, as its end may be all that tells two students apart.
pub(crate) fn table(rows: &[Row<'_>]) -> String {
    let problems = Vec::from_iter(rows[0].marks.iter().map(|mark| mark.problem));
    let heading = match problems[..] {
        [_] => vec![
            say!("mark-verdict"),
            say!("mark-groups"),
            say!("mark-slowest"),
            say!("mark-mistake"),
        ],
        _ => problems.iter().flat_map(|it| [it.name().into(), say!("mark-mistake")]).collect(),
    };
    let mut lines = vec![[vec![say!("mark-name")], heading].concat()];
    lines.extend(rows.iter().map(cells));
    let last = lines[0].len() - 1;
    let widest = |column: usize| lines.iter().map(|it| width(&it[column]) + 2).max().unwrap_or(0);
    let widths = Vec::from_iter((0..last).map(widest));
    let mut text = String::new();
    for (line, row) in lines.iter().zip([None].into_iter().chain(rows.iter().map(Some))) {
        let start: String =
            line.iter().zip(&widths).map(|(cell, &cells)| left_aligned(cell, cells)).collect();
        let remark =
            clipped(&line[last], WIDTH.saturating_sub(width(&start)).max(NARROWEST_REMARK));
        text += (start + &remark).trim_end();
        text.push('\n');
        text.extend(row.into_iter().flat_map(explanation).map(|line| format!("    {line}\n")));
    }
    text.push('\n');
    for (index, problem) in problems.iter().enumerate() {
        let verdicts = Vec::from_iter(rows.iter().flat_map(|row| &row.marks[index].verdict));
        let (passed, all) = (verdicts.iter().filter(|it| it.is_pass()).count(), rows.len());
        let total = say!("mark-passed", passed, all, unmarked = all - verdicts.len());
        text += &if problems.len() == 1 { total } else { say!("mark-of-problem", problem, total) };
        text.push('\n');
    }
    text + &commonest(rows)
}

fn cells(row: &Row<'_>) -> Vec<String> {
    const WIDEST_MISTAKE: usize = 18;
    let of_mark = |mark: &Mark| {
        let verdict = mark.verdict.as_ref().ok();
        let name = verdict
            .map_or(say!("mark-not-marked"), |it| say!("mark-verdict-name", verdict = it.name()));
        let groups =
            verdict.and_then(|it| it.groups()).map(|(passed, all)| format!("{passed}/{all}"));
        if row.marks.len() > 1 {
            let mistake = verdict.and_then(|it| it.mistake()).map(|it| it.describe().name);
            return vec![
                format!("{name} {}", groups.unwrap_or_default()),
                clipped(&mistake.unwrap_or_default(), WIDEST_MISTAKE),
            ];
        }
        let slowest = verdict
            .and_then(|it| it.outcome())
            .map(|it| format!("{:.2} s", it.slowest.as_secs_f64()));
        let summary = verdict.map(|_| mark.summary()).unwrap_or_default();
        vec![name, groups.unwrap_or("-".into()), slowest.unwrap_or("-".into()), summary]
    };
    [row.student.name.clone()].into_iter().chain(row.marks.iter().flat_map(of_mark)).collect()
}

/// Why there is no mark, the files, and the advice. What the two problems share is said once.
fn explanation(row: &Row<'_>) -> Vec<String> {
    let unmarked = row.marks.iter().filter(|it| it.verdict.is_err());
    let advice = row.marks.iter().flat_map(|it| &it.advice).flat_map(|it| wrapped(it, WIDTH - 4));
    let reasons = unmarked.flat_map(|it| wrapped(&it.summary(), WIDTH - 4));
    let mut lines = Vec::new();
    for line in reasons.chain(row.marks.iter().flat_map(Mark::listing)).chain(advice) {
        if !lines.contains(&line) {
            lines.push(line);
        }
    }
    lines
}

fn commonest(rows: &[Row<'_>]) -> String {
    let mut counts: BTreeMap<Mistake, (usize, Problem)> = BTreeMap::new();
    for mark in rows.iter().flat_map(|row| &row.marks) {
        for mistake in mark.verdict.iter().flat_map(|it| it.mistakes()) {
            counts.entry(mistake).or_insert((0, mark.problem)).0 += 1;
        }
    }
    let mut counts = Vec::from_iter(counts);
    counts.sort_by_key(|&(_, (students, _))| std::cmp::Reverse(students));
    let mut lines =
        Vec::from_iter((!counts.is_empty()).then(|| format!("\n{}", say!("mark-commonest"))));
    for &(mistake, (students, problem)) in counts.iter().take(COMMONEST) {
        let (number, title) = mistake.lesson(problem);
        lines.push(format!("{students:>4}  {}", mistake.describe().name));
        lines.push(format!("      {}", say!("mark-show-lesson", number, title)));
    }
    if let more @ 1.. = counts.len().saturating_sub(COMMONEST) {
        lines.push(format!("      {}", say!("mark-more-mistakes", more)));
    }
    lines.extend((!counts.is_empty()).then(|| format!("\n{}", say!("mark-watch"))));
    lines.into_iter().map(|line| line + "\n").collect()
}
