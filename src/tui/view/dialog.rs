//! Pop-ups over a screen, and prompts in its last line.

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::{Block, Widget};

use super::canvas::{Canvas, padded, take_bottom, take_left, take_right, take_top};
use super::{frame, stop_form};
use crate::catalogue::say;
use crate::maze::Problem;
use crate::picture::Tone;
use crate::text::{clipped, printable, width};
use crate::tui::action::Action;
use crate::tui::key_guide::{self, HelpLine};
use crate::tui::state::{App, Dialog, Help, NEW_MAZES, TextField};
use crate::tui::zones::Zones;
use crate::words::problems::offer;

pub(crate) fn draw(canvas: &mut Canvas<'_>, mut area: Rect, app: &App, dialog: &Dialog) {
    // The screen underneath takes no clicks.
    canvas.zones = Zones::default();
    let mut footer = take_bottom(&mut area, 1);
    canvas.fill(footer, ' ', canvas.look.tone(Tone::Plain));
    match dialog {
        _ if dialog.is_saving() => canvas.text(padded(footer), &say!("saving"), Tone::Note),
        Dialog::Help(state) => help(canvas, area, state),
        Dialog::Picker(state) => picker(canvas, area, app, state.0),
        Dialog::Filter => prompt(canvas, &mut footer, &say!("prompt-filter"), &app.browser.filter),
        Dialog::GoTo(state) => prompt(canvas, &mut footer, &say!("prompt-go-to"), &state.0),
        // The viewer has made room for the formula's prompt.
        Dialog::Formula(_) | Dialog::Saving => {}
        Dialog::Stop(form) => stop_form::draw(canvas, area, form),
        Dialog::NewMaze(menu) => new_maze(canvas, area, menu.selected),
        Dialog::SaveAs(name) => prompt(canvas, &mut footer, &say!("prompt-save-as"), name),
        Dialog::Overwrite(plan) => question(
            canvas,
            area,
            &say!("dialog-save"),
            plan.question.as_deref().unwrap_or_default(),
        ),
        Dialog::Unsaved(_) => {
            question(canvas, area, &say!("dialog-unsaved"), &say!("save-edits-first"))
        }
    }
    frame::footer(canvas, footer, &app.modes());
}

/// Takes the left of the footer. Of a long text, the end is shown.
fn prompt(canvas: &mut Canvas<'_>, footer: &mut Rect, name: &str, field: &TextField) {
    let mut text = printable(field.text()) + "_";
    while width(name) + width(&text) + 2 > footer.width.into() && !text.is_empty() {
        text.remove(0);
    }
    let line = Line::from(vec![
        canvas.span(format!(" {name} "), Tone::Note),
        canvas.span(text, Tone::Plain),
    ]);
    let cells = (line.width() as u16).max(footer.width.saturating_sub(44));
    canvas.line(take_left(footer, cells), line);
}

/// Draws a box in the middle of `area`, and returns the room inside it.
pub(super) fn popup(
    canvas: &mut Canvas<'_>,
    area: Rect,
    title: &str,
    width: u16,
    lines: u16,
) -> Rect {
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

fn help(canvas: &mut Canvas<'_>, area: Rect, state: &Help) {
    let lines = key_guide::help_lines(&state.modes);
    let bindings = || lines.iter().filter_map(HelpLine::binding);
    let keys_width =
        bindings().map(|it| width(&frame::key_names(canvas, it, true))).max().unwrap_or(0) as u16
            + 2;
    let help_width = bindings().map(|it| width(&it.help.text())).max().unwrap_or(0) as u16;
    let shown = usize::from(area.height.saturating_sub(2)).min(lines.len());
    let first = state.first_line.min(lines.len() - shown);
    let title = if shown < lines.len() {
        let [above, last, all] = [first, first + shown, lines.len()]
            .map(|end| lines[..end].iter().filter_map(HelpLine::binding).count());
        say!("dialog-some-keys", first = above + 1, last, all)
    } else {
        say!("dialog-keys")
    };
    let inside = popup(canvas, area, &title, keys_width + help_width, lines.len() as u16);
    // If both columns do not fit, the keys give way first, down to a third of the box.
    let room_for_keys = inside.width.saturating_sub(help_width).max(inside.width / 3 + 2);
    for (mut row, line) in inside.rows().zip(&lines[first..]) {
        match line {
            HelpLine::Heading(heading) => canvas.text(row, heading, Tone::Accent),
            HelpLine::Keys(binding) => {
                let mut column = take_left(&mut row, keys_width.min(room_for_keys));
                take_right(&mut column, 1);
                let keys = clipped(&frame::key_names(canvas, binding, true), column.width.into());
                canvas.line(column, canvas.span(keys, Tone::Plain).bold());
                canvas.text(row, &binding.help.text(), Tone::Plain);
            }
            HelpLine::Gap => {}
        }
    }
    canvas.zones.help_lines = shown;
}

fn new_maze(canvas: &mut Canvas<'_>, area: Rect, selected: usize) {
    let names = NEW_MAZES.map(|(problem, generated)| say!("new-maze-kind", problem, generated));
    let widest = names.iter().map(|name| width(name)).max().unwrap_or(0) as u16;
    let inside = popup(canvas, area, &say!("dialog-new-maze"), widest + 5, names.len() as u16);
    for (row, (index, name)) in inside.rows().zip(names.iter().enumerate()) {
        canvas.zones.buttons.push((row, Action::Choose(index)));
        option_heading(canvas, row, index, name, index == selected);
    }
}

fn option_heading(canvas: &mut Canvas<'_>, row: Rect, index: usize, name: &str, is_selected: bool) {
    let (marker, tone) = if is_selected { ('>', Tone::Bar) } else { (' ', Tone::Plain) };
    canvas.fill(row, ' ', canvas.look.tone(tone));
    canvas.text(row, &format!("{marker} {} {name}", index + 1), tone);
}

fn picker(canvas: &mut Canvas<'_>, area: Rect, app: &App, selected: Problem) {
    let Some(page) = app.screen.viewer().map(|viewer| viewer.page()) else { return };
    let width = area.width.saturating_sub(4).min(62);
    let options = Problem::ALL.map(|problem| {
        let offer = offer(problem, page.case);
        let lines = match &offer.description {
            Ok(text) => canvas.wrapped(text, width.saturating_sub(4), Tone::Quiet),
            Err(why) => canvas.wrapped(why, width.saturating_sub(4), Tone::Bad),
        };
        (problem, offer.name, lines)
    });
    let height = options.iter().map(|(.., lines)| lines.len() as u16 + 1).sum();
    let mut inside = popup(canvas, area, &say!("dialog-picker"), width, height);
    for (index, (problem, name, lines)) in options.into_iter().enumerate() {
        let mut option = take_top(&mut inside, lines.len() as u16 + 1);
        canvas.zones.buttons.push((option, Action::Choose(index)));
        option_heading(canvas, take_top(&mut option, 1), index, &name, problem == selected);
        take_left(&mut option, 4);
        canvas.lines(option, lines);
    }
}
