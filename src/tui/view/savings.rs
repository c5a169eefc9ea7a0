//! What each rule set or strategy costs, as bars on a log scale.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::canvas::Canvas;
use crate::maze::Problem;
use crate::scene::Tone;
use crate::solve::Answer;
use crate::teach::Savings;
use crate::text::clipped;
use crate::tui::state::Viewer;

/// The heading, the longest table, and the line under it.
pub(crate) const HEIGHT: u16 = 10;

pub(crate) fn draw(canvas: &mut Canvas<'_>, area: Rect, viewer: &Viewer) {
    let problem = viewer.puzzle.problem();
    let title = if problem == Problem::Tempter { "Savings: blocks" } else { "Savings: steps" };
    let area = canvas.panel(area, title, "log scale");
    let Some(task) = viewer.savings.as_ref().filter(|_| !viewer.hides_answer()) else {
        return canvas.text(area, "hidden while asking", Tone::Quiet);
    };
    let Some(table) = task.get() else { return canvas.text(area, "counting", Tone::Quiet) };
    let figures: Vec<String> = table.iter().map(|row| figure(row, problem)).collect();
    let figure_width = figures.iter().map(String::len).max().unwrap_or(0);
    let room = usize::from(area.width).saturating_sub(figure_width + 3);
    let name_width = table
        .iter()
        .map(|row| row.name.len())
        .max()
        .unwrap_or(0)
        .min(room.saturating_sub(5).max(8));
    let bar_width = room.saturating_sub(name_width);
    let most = table.iter().map(|row| row.work.value).max().unwrap_or(0);
    let answer = viewer.answer.get().copied();
    let mut lines: Vec<Line<'static>> = Vec::new();
    for (row, figure) in table.iter().zip(figures) {
        let is_wrong = matches!(answer, Some(Answer::Rescue(time)) if row.work.complete && time != row.time_found);
        let (marker, tone) = if row.is_current { ('>', Tone::Good) } else { (' ', Tone::Plain) };
        let bar = "▆".repeat(row.work.bar(most, bar_width));
        lines.push(Line::from(vec![
            canvas.span(format!("{marker}{:name_width$} ", clipped(&row.name, name_width)), tone),
            canvas.span(
                format!("{bar:bar_width$}"),
                if row.is_current { Tone::Good } else { Tone::Accent },
            ),
            canvas
                .span(format!(" {figure:>figure_width$}"), if is_wrong { Tone::Bad } else { tone }),
        ]));
    }
    let conclusion = match answer {
        _ if task.is_running() => "Still counting.".into(),
        Some(answer @ Answer::Tempter(_)) => format!("The answer is {answer} in every row."),
        Some(Answer::Rescue(Some(time))) => format!("The right time is {time}."),
        Some(_) => "Nobody can reach Angel.".into(),
        None => String::new(),
    };
    lines.push(canvas.span(format!(" {conclusion}"), Tone::Note).into());
    canvas.lines(area, lines);
}

fn figure(row: &Savings, problem: Problem) -> String {
    match (problem, row.time_found) {
        (Problem::Rescue, Some(time)) => format!("{}, finds {time}", row.work),
        _ => row.work.to_string(),
    }
}
