//! The counters: as a quiet line, or as a panel of their own.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::canvas::{Canvas, flowed, take_bottom};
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

pub(super) fn details(canvas: &mut Canvas<'_>, area: Rect, run: &ShownRun<'_>) {
    let body = canvas.panel(area, &say!("panel-counters"), "");
    let lines = [words::counters(run), words::cuts_of_each(run)]
        .map(|counters| flowed(items(canvas, counters, Tone::Plain), body.width, 2));
    canvas.paragraph(body, lines.concat());
}
