//! What each method costs, as bars on a log scale.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::canvas::Canvas;
use crate::catalogue::say;
use crate::scene::Tone;
use crate::teach::Savings;
use crate::teach::panels::Bars;
use crate::text::{clipped, left_aligned, right_aligned, width};
use crate::tui::state::Shown;

/// The heading, the longest table without formulas, and the line under it.
pub(crate) const USUAL_HEIGHT: u16 = 11;

pub(crate) fn height(shown: &Shown<'_>) -> u16 {
    USUAL_HEIGHT + shown.badges.len() as u16
}

pub(crate) fn draw(canvas: &mut Canvas<'_>, area: Rect, shown: &Shown<'_>) {
    let area = canvas.panel(area, &Savings::title(shown.side().method.kind()), &say!("log-scale"));
    match shown.spoilers.as_ref().map(|spoilers| &spoilers.savings) {
        None => canvas.text(area, &say!("hidden-while-asking"), Tone::Quiet),
        Some(None) => canvas.text(area, &say!("counting"), Tone::Quiet),
        Some(Some(bars)) => draw_bars(canvas, area, bars),
    }
}

fn draw_bars(canvas: &mut Canvas<'_>, area: Rect, Bars { rows, conclusion }: &Bars) {
    let figure_width = rows.iter().map(|row| width(&row.figure)).max().unwrap_or(0);
    let room = usize::from(area.width).saturating_sub(figure_width + 3);
    let longest_name = rows.iter().map(|row| width(&row.name)).max().unwrap_or(0);
    let name_width = longest_name.min(room.saturating_sub(5).max(8));
    let bar_width = room.saturating_sub(name_width);
    let most = rows.iter().map(|row| row.work.value).max().unwrap_or(0);
    let mut lines: Vec<Line<'static>> = Vec::new();
    for row in rows {
        let (marker, tone, bar_tone) = match row.is_current {
            true if row.is_wrong => ('>', Tone::Bad, Tone::Bad),
            true => ('>', Tone::Good, Tone::Good),
            false => (' ', Tone::Plain, Tone::Accent),
        };
        let name = left_aligned(&clipped(&row.name, name_width), name_width);
        let bar = left_aligned(&"▆".repeat(row.work.bar(most, bar_width)), bar_width);
        let figure = right_aligned(&row.figure, figure_width + 1);
        lines.push(Line::from(vec![
            canvas.span(format!("{marker}{name} "), tone),
            canvas.span(bar, bar_tone),
            canvas.span(figure, if row.is_wrong { Tone::Bad } else { tone }),
        ]));
    }
    // The last rows matter most, and those after the first can best be spared.
    let spared = (lines.len() + 2).saturating_sub(area.height.into());
    if (2..lines.len()).contains(&spared) {
        let gap =
            canvas.span(format!(" {}", say!("savings-rows-left-out", rows = spared)), Tone::Quiet);
        lines.splice(1..=spared, [gap.into()]);
    }
    lines.push(canvas.span(format!(" {conclusion}"), Tone::Note).into());
    canvas.lines(area, lines);
}
