//! The small panels beside the maze: pseudocode, switches and the counters.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::canvas::{Canvas, take_left, take_right};
use crate::scene::Tone;
use crate::teach::Revealed;
use crate::teach::panels::{Code, Counter, Switch, Switches};
use crate::text::{clipped, grouped, left_aligned, width};
use crate::tui::action::Action;
use crate::tui::state::Badge;

const KEY_AND_BOX: usize = "1 [x] ".len();

pub(crate) fn code_height(code: &Code) -> u16 {
    1 + code.lines.len() as u16
}

pub(crate) fn code(canvas: &mut Canvas<'_>, area: Rect, code: &Code) {
    let area = canvas.panel(area, &code.title, "");
    let scrolled_off =
        code.lit.first().map_or(0, |line| (line + 1).saturating_sub(area.height.into()));
    for (row, (number, text)) in area.rows().zip(code.lines.iter().enumerate().skip(scrolled_off)) {
        let (marker, tone) =
            if code.lit.contains(&number) { ('>', Tone::Bar) } else { (' ', Tone::Plain) };
        canvas.fill(row, ' ', canvas.look.tone(tone));
        canvas.text(row, &format!("{marker} {text}"), tone);
    }
}

/// Choices have no remarks, so they stand two abreast.
fn abreast(switches: &Switches) -> usize {
    if switches.is_choice { 2 } else { 1 }
}

pub(crate) fn switches_height(switches: &Switches) -> u16 {
    1 + switches.list.len().div_ceil(abreast(switches)) as u16
}

pub(crate) fn switches(canvas: &mut Canvas<'_>, area: Rect, switches: &Switches, badges: &[Badge]) {
    let badge_of = |switch: &Switch| badges.iter().find(|badge| badge.key == switch.key);
    let area = canvas.panel(area, &switches.title, &switches.aside);
    let first_column =
        switches.list.iter().step_by(abreast(switches)).filter(|it| badge_of(it).is_none());
    let name_width = first_column.map(|switch| width(&switch.name)).max().unwrap_or(0);
    for (mut row, in_row) in area.rows().zip(switches.list.chunks(abreast(switches))) {
        for (column, switch) in in_row.iter().enumerate() {
            let is_last = column + 1 == in_row.len();
            let cells = if is_last { row.width } else { (KEY_AND_BOX + name_width + 3) as u16 };
            let area = take_left(&mut row, cells);
            let room = draw_figures(canvas, area, switch, badge_of(switch));
            let name = clipped(&switch.name, usize::from(room.width).saturating_sub(KEY_AND_BOX));
            draw_switch(
                canvas,
                room,
                switch,
                &left_aligned(&name, name_width + 1),
                switches.is_choice,
            );
            canvas.zones.buttons.push((area, Action::Switch(switch.key)));
        }
    }
}

fn tone_of(switch: &Switch) -> Tone {
    match switch.is_on {
        true if switch.has_fired => Tone::Bad,
        true => Tone::Plain,
        false => Tone::Quiet,
    }
}

/// The count and the badge, from the right. Returns the room that is left.
fn draw_figures(
    canvas: &mut Canvas<'_>,
    mut area: Rect,
    switch: &Switch,
    badge: Option<&Badge>,
) -> Rect {
    let count = switch.count.map(|count| (grouped(count), tone_of(switch)));
    let badge =
        badge.map(|it| (format!("{} ", it.word), if it.is_bad { Tone::Bad } else { Tone::Quiet }));
    for (text, tone) in count.into_iter().chain(badge) {
        canvas.text(take_right(&mut area, width(&text) as u16), &text, tone);
        take_right(&mut area, 1);
    }
    area
}

fn draw_switch(canvas: &mut Canvas<'_>, area: Rect, switch: &Switch, name: &str, is_choice: bool) {
    let (mark, tone) = (if switch.is_on { 'x' } else { ' ' }, tone_of(switch));
    let name = match is_choice {
        true => format!(" ({mark}) {}", name.trim_end()),
        false => format!(" [{mark}] {name}"),
    };
    let spans = vec![
        canvas.span(switch.key.to_string(), Tone::Accent),
        canvas.span(name, tone),
        canvas.span(&switch.remark, Tone::Quiet),
    ];
    canvas.line(area, spans);
}

pub(crate) fn counters(canvas: &Canvas<'_>, step: &Revealed<'_>) -> Vec<Line<'static>> {
    let item = |Counter { name, value }| {
        let value = Span::styled(grouped(value), canvas.look.tone(Tone::Plain).bold());
        Line::from(vec![canvas.span(format!("{name} "), Tone::Quiet), value])
    };
    step.counters().into_iter().map(item).collect()
}
