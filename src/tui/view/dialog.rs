//! Pop-ups over a screen, and prompts in its last line.

use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::{Block, Widget};
use unicode_width::UnicodeWidthStr;

use super::canvas::{Canvas, padded, take_bottom, take_left, take_right, take_top};
use super::frame;
use crate::maze::Problem;
use crate::scene::Tone;
use crate::teach::Setup;
use crate::text::printable;
use crate::tui::action::Action;
use crate::tui::keymap;
use crate::tui::state::{App, Dialog};
use crate::tui::zones::Zones;

pub(crate) fn draw(canvas: &mut Canvas<'_>, mut area: Rect, app: &App, dialog: &Dialog) {
    // The screen underneath takes no clicks.
    canvas.zones = Zones::default();
    let mut footer = take_bottom(&mut area, 1);
    canvas.fill(footer, ' ', canvas.look.tone(Tone::Plain));
    match dialog {
        Dialog::Help { scroll } => help(canvas, area, app, *scroll),
        Dialog::Picker(problem) => picker(canvas, area, app, *problem),
        Dialog::Filter => prompt(canvas, &mut footer, "Filter", &app.browser.filter),
        Dialog::GoTo(digits) => prompt(canvas, &mut footer, "Go to step", digits),
        Dialog::SaveAs(name) => prompt(canvas, &mut footer, "Save as new file", name),
        Dialog::Overwrite(plan) => {
            question(canvas, area, "Save", plan.question.as_deref().unwrap_or_default())
        }
        Dialog::Unsaved(_) => {
            question(canvas, area, "Unsaved edits", "The maze has unsaved edits. Save them first?")
        }
        Dialog::Saving => canvas.text(padded(footer), "Saving", Tone::Note),
    }
    frame::footer(canvas, footer, &app.modes());
}

/// Takes the left of the footer. Of a long text, the end is shown.
fn prompt(canvas: &mut Canvas<'_>, footer: &mut Rect, name: &str, text: &str) {
    let mut text = printable(text) + "_";
    while name.len() + text.width() + 3 > footer.width.into() && !text.is_empty() {
        text.remove(0);
    }
    let line = Line::from(vec![
        canvas.span(format!(" {name}: "), Tone::Note),
        canvas.span(text, Tone::Plain),
    ]);
    let width = (line.width() as u16).max(footer.width.saturating_sub(44));
    canvas.line(take_left(footer, width), line);
}

/// Draws a box in the middle of `area`, and returns the room inside it.
fn popup(canvas: &mut Canvas<'_>, area: Rect, title: &str, width: u16, lines: u16) -> Rect {
    let (width, height) = ((width + 4).min(area.width), (lines + 2).min(area.height));
    let outside = Rect::new(
        area.x + (area.width - width) / 2,
        area.y + (area.height - height).div_ceil(2),
        width,
        height,
    );
    canvas.fill(outside, ' ', canvas.look.tone(Tone::Plain));
    let border =
        Block::bordered().border_style(canvas.look.tone(Tone::Accent)).title(format!(" {title} "));
    let inside = padded(border.inner(outside));
    border.render(outside, canvas.buffer);
    inside
}

fn question(canvas: &mut Canvas<'_>, area: Rect, title: &str, text: &str) {
    let width = area.width.saturating_sub(4).min(60);
    let lines = canvas.wrapped(text, width, Tone::Plain);
    let inside = popup(canvas, area, title, width, lines.len() as u16);
    canvas.lines(inside, lines);
}

fn help(canvas: &mut Canvas<'_>, area: Rect, app: &App, scroll: usize) {
    let modes = app.screen_modes();
    let rows: Vec<(String, &str)> = keymap::bindings(&modes)
        .map(|binding| (frame::key_names(canvas, binding, true), binding.help))
        .collect();
    let keys_width = rows.iter().map(|(keys, _)| keys.width()).max().unwrap_or(0) as u16 + 2;
    let help_width = rows.iter().map(|(_, help)| help.len()).max().unwrap_or(0) as u16;
    let shown = usize::from(area.height.saturating_sub(2)).min(rows.len());
    let first = scroll.min(rows.len() - shown);
    let title = if shown < rows.len() {
        format!("Keys {}-{} of {}", first + 1, first + shown, rows.len())
    } else {
        "Keys".into()
    };
    let inside = popup(canvas, area, &title, keys_width + help_width, rows.len() as u16);
    for (mut row, (keys, help)) in inside.rows().zip(&rows[first..]) {
        let width = keys_width.min(row.width / 3 + 2);
        let mut column = take_left(&mut row, width);
        take_right(&mut column, 1);
        canvas.text(column, keys, Tone::Accent);
        canvas.text(row, help, Tone::Plain);
    }
    canvas.zones.help_lines = shown;
}

fn picker(canvas: &mut Canvas<'_>, area: Rect, app: &App, selected: Problem) {
    let Some(viewer) = &app.viewer else { return };
    let width = area.width.saturating_sub(4).min(62);
    let options = Problem::ALL.map(|problem| {
        let read = Setup { problem: Some(problem), ..viewer.run().setup }.puzzle(&viewer.subject.case);
        let converted = problem != viewer.subject.case.problem();
        let (text, tone) = match (read, problem) {
            (Err(why), _) => (format!("Not possible: {why}."), Tone::Bad),
            (Ok(_), Problem::Tempter) if converted => {
                ("On the door at exactly second T? Guards become floor, and the first friend is the dog.".into(), Tone::Quiet)
            }
            (Ok(_), Problem::Tempter) => ("On the door at exactly second T? Depth-first search, with pruning.".into(), Tone::Quiet),
            (Ok(_), Problem::Rescue) if converted => ("How soon is Angel reached? The start is a friend, and the door is Angel.".into(), Tone::Quiet),
            (Ok(_), Problem::Rescue) => ("How soon is Angel reached? Breadth-first search, with guards.".into(), Tone::Quiet),
        };
        (problem, canvas.wrapped(&text, width.saturating_sub(4), tone))
    });
    let height = options.iter().map(|(_, lines)| lines.len() as u16 + 1).sum();
    let mut inside = popup(canvas, area, "Pick the problem", width, height);
    for (index, (problem, lines)) in options.into_iter().enumerate() {
        let mut option = take_top(&mut inside, lines.len() as u16 + 1);
        canvas.zones.buttons.push((option, Action::Choose(index)));
        let (marker, tone) =
            if problem == selected { ('>', Tone::Bar) } else { (' ', Tone::Plain) };
        let name = if problem == Problem::Tempter { "Tempter of the Bone" } else { "Rescue" };
        let own = if problem == viewer.subject.case.problem() { " (as in the file)" } else { "" };
        let heading = take_top(&mut option, 1);
        canvas.fill(heading, ' ', canvas.look.tone(tone));
        canvas.text(heading, &format!("{marker} {} {name}{own}", index + 1), tone);
        take_left(&mut option, 4);
        canvas.lines(option, lines);
    }
}
