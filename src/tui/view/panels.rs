//! The counters: as a quiet line, or as a panel of their own.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::canvas::{Canvas, flowed, take_bottom, take_top};
use crate::catalogue::say;
use crate::picture::Tone;
use crate::run::ShownRun;
use crate::text::grouped;
use crate::words::{self, Counter};

fn items(canvas: &Canvas<'_>, counters: Vec<Counter>, tone: Tone) -> Vec<Line<'static>> {
    let item = |Counter { name, value }| {
        let name = canvas.span(format!("{name} "), Tone::Quiet);
        Line::from(vec![name, canvas.span(grouped(value), tone)])
    };
    counters.into_iter().map(item).collect()
}

/// Takes a line from the bottom of `area`.
pub(super) fn counters(canvas: &mut Canvas<'_>, area: &mut Rect, run: &ShownRun<'_>) {
    let items = items(canvas, words::counters(run), Tone::Quiet);
    let line = take_bottom(area, 1);
    canvas.lines(line, canvas.shortened(&items, line.width, 1));
}

/// Takes its lines from the top of `area`.
pub(super) fn details(canvas: &mut Canvas<'_>, area: &mut Rect, run: &ShownRun<'_>) {
    let lines = [words::counters(run), words::cuts_of_each(run)]
        .map(|counters| flowed(items(canvas, counters, Tone::Plain), area.width, 2))
        .concat();
    let body = canvas.panel(take_top(area, 1 + lines.len() as u16), &say!("panel-counters"), "");
    canvas.paragraph(body, lines);
}
