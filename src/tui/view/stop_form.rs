//! The form for a stop's words. It stands at the bottom, so that the step stays in view.

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use super::canvas::{Canvas, take_bottom, take_left, take_top};
use super::dialog::popup;
use crate::catalogue::say;
use crate::picture::Tone;
use crate::text::{printable, width};
use crate::tui::state::{StopForm, TextField};

pub(super) fn draw(canvas: &mut Canvas<'_>, mut area: Rect, form: &StopForm) {
    let (fields, cells) = (Vec::from_iter(form.fields()), area.width.saturating_sub(4));
    let (step, replaces) = (form.edit.step, form.edit.replaces);
    let advice = match &form.refusal {
        Some(why) => canvas.wrapped(why, cells, Tone::Bad),
        None => canvas.wrapped(&say!("record-advice", replaces), cells, Tone::Quiet),
    };
    let lines = (fields.len() + advice.len()) as u16;
    let title = match form.edit.lesson {
        Some(_) => say!("dialog-stop", step, replaces),
        None => say!("dialog-first-stop", step),
    };
    let mut inside = popup(canvas, take_bottom(&mut area, lines + 2), &title, cells, lines);
    let names = fields.iter().map(|(name, ..)| width(name)).max().unwrap_or(0) as u16 + 1;
    for (name, field, is_current) in fields {
        let mut row = take_top(&mut inside, 1);
        let tone = if is_current { Tone::Accent } else { Tone::Quiet };
        canvas.text(take_left(&mut row, names), &name, tone);
        match is_current {
            true => canvas.line(row, around_cursor(canvas, field, row.width)),
            false => canvas.text(row, &printable(field.text()), Tone::Plain),
        }
    }
    canvas.lines(inside, advice);
}

/// Of a long text, the start gives way.
fn around_cursor(canvas: &Canvas<'_>, field: &TextField, cells: u16) -> Line<'static> {
    let (text, cursor) = (field.text(), field.cursor());
    let (mut before, mut rest) = (printable(&text[..cursor]), text[cursor..].chars());
    let under = printable(&rest.next().unwrap_or(' ').to_string());
    while width(&before) + width(&under) > cells.into() && !before.is_empty() {
        before.remove(0);
    }
    Line::from(vec![
        canvas.span(before, Tone::Plain),
        Span::styled(under, canvas.look.tone(Tone::Plain)).reversed(),
        canvas.span(printable(rest.as_str()), Tone::Plain),
    ])
}
