//! What each method costs, as bars.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::canvas::Canvas;
use crate::catalogue::say;
use crate::picture::Tone;
use crate::run::Shown;
use crate::text::{clipped, left_aligned, right_aligned, width};
use crate::words::BarScale;
use crate::words::costs::{self, Bar, Bars};

fn scale_of(rows: &[Bar]) -> BarScale {
    BarScale::of(rows.iter().map(|row| row.work.value))
}

pub(crate) fn draw(canvas: &mut Canvas<'_>, area: Rect, shown: &Shown<'_>) {
    let title = costs::title(shown.run().method().kind());
    match costs::bars(shown) {
        Some(bars) => draw_bars(canvas, area, &title, &bars),
        None => {
            let why = if shown.outcome.is_none() {
                say!("hidden-while-asking")
            } else {
                say!("counting")
            };
            let body = canvas.panel(area, &title, "");
            canvas.text(body, &why, Tone::Quiet);
        }
    }
}

fn draw_bars(canvas: &mut Canvas<'_>, area: Rect, title: &str, Bars { rows, conclusion }: &Bars) {
    let area = canvas.panel(area, title, "");
    let scale = scale_of(rows);
    let figure_width = rows.iter().map(|row| width(&row.figure)).max().unwrap_or(0);
    let room = usize::from(area.width).saturating_sub(figure_width + 3);
    let longest_name = rows.iter().map(|row| width(&row.name)).max().unwrap_or(0);
    let name_width = longest_name.min((room / 2).max(8));
    let bar_width = room.saturating_sub(name_width);
    let mut lines: Vec<Line<'static>> = Vec::new();
    for row in rows {
        let (marker, tone, bar_tone) = match row.is_current {
            true if row.is_wrong => ('>', Tone::Bad, Tone::Bad),
            true => ('>', Tone::Good, Tone::Good),
            false => (' ', Tone::Plain, Tone::Accent),
        };
        let name = left_aligned(&clipped(&row.name, name_width), name_width);
        let bar = left_aligned(&scale.drawn(row.work.value, bar_width, ["▆", "▏"]), bar_width);
        let figure = right_aligned(&row.figure, figure_width + 1);
        lines.push(Line::from(vec![
            canvas.span(format!("{marker}{name} "), tone),
            canvas.span(bar, bar_tone),
            canvas.span(figure, if row.is_wrong { Tone::Bad } else { tone }),
        ]));
    }
    // The last rows matter most, and those after the first can best be spared.
    let fits = |remark: &String| width(remark) < area.width.into();
    let remark = scale.remarks().into_iter().find(fits).or(scale.remarks().pop());
    let spared =
        (lines.len() + 2 + usize::from(remark.is_some())).saturating_sub(area.height.into());
    if (2..lines.len()).contains(&spared) {
        let gap =
            canvas.span(format!(" {}", say!("savings-rows-left-out", rows = spared)), Tone::Quiet);
        lines.splice(1..=spared, [gap.into()]);
    }
    lines.extend(remark.map(|it| canvas.span(format!(" {it}"), Tone::Quiet).into()));
    lines.extend(canvas.wrapped(&format!(" {conclusion}"), area.width, Tone::Note));
    canvas.lines(area, lines);
}
