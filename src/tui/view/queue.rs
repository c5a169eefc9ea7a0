//! The queue's panel.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::canvas::Canvas;
use crate::picture::queue::{self, Paint, Piece};
use crate::run::ShownRun;
use crate::words;

pub(crate) fn draw(canvas: &mut Canvas<'_>, area: Rect, step: &ShownRun<'_>) {
    let (cells, lines) = (area.width.into(), area.height.saturating_sub(1).into());
    let Some(queue) = words::queue::of(step, queue::most_chips(cells, lines)) else { return };
    let (title, lengths) = queue::heading(&queue);
    let body = canvas.panel_with(area, &title, &lengths);
    let look = canvas.look;
    let span = |Piece { text, paint }| match paint {
        Paint::Text(tone) => Span::styled(text, look.tone(tone)),
        Paint::Block(role) => Span::styled(text, look.block(role)),
    };
    let lines = queue::lines(&queue, cells, lines).into_iter();
    canvas.lines(body, lines.map(|line| line.into_iter().map(span).collect::<Line<'static>>()));
}
