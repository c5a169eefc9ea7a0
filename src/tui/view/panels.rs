//! The small panels beside the maze: the switches and the counters.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::canvas::{Canvas, flowed, take_bottom, take_left, take_right};
use crate::picture::Tone;
use crate::run::ShownRun;
use crate::text::{clipped, grouped, left_aligned, width};
use crate::tui::action::Action;
use crate::tui::state::Badge;
use crate::words::switches::{Switch, Switches};
use crate::words::{self, Counter};

const KEY_AND_BOX: usize = "1 [x] ".len();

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
            let name = left_aligned(&name, name_width + 1);
            let mut spans = switch_spans(canvas, switch, &name, switches.is_choice);
            spans.push(canvas.span(&switch.remark, Tone::Quiet));
            canvas.line(room, spans);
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
    let badge = badge.map(|it| (format!("{} ", it.word), badge_tone(it)));
    for (text, tone) in count.into_iter().chain(badge) {
        canvas.text(take_right(&mut area, width(&text) as u16), &text, tone);
        take_right(&mut area, 1);
    }
    area
}

fn switch_spans(
    canvas: &Canvas<'_>,
    switch: &Switch,
    name: &str,
    is_choice: bool,
) -> Vec<Span<'static>> {
    let mark = if switch.is_on { 'x' } else { ' ' };
    let name = match is_choice {
        true => format!(" ({mark}) {}", name.trim_end()),
        false => format!(" [{mark}] {name}"),
    };
    vec![canvas.span(switch.key.to_string(), Tone::Accent), canvas.span(name, tone_of(switch))]
}

/// The switches side by side, without their remarks, in lines taken from the bottom of `area`.
pub(crate) fn strip_of_switches(
    canvas: &mut Canvas<'_>,
    area: &mut Rect,
    switches: &Switches,
    badges: &[Badge],
) {
    const ROOM_FOR_A_NAME: usize = 24;
    let item = |switch: &Switch, longest_name| {
        let name = clipped(&switch.name, longest_name);
        let mut line = Line::from(switch_spans(canvas, switch, &name, switches.is_choice));
        let badge = badges.iter().find(|it| it.key == switch.key && !it.word.is_empty());
        line.extend(badge.map(|it| canvas.span(format!(" {}", it.word), badge_tone(it))));
        line
    };
    let items = |longest_name| -> Vec<Line<'static>> {
        switches.list.iter().map(|switch| item(switch, longest_name)).collect()
    };
    let lines = flowed(items(ROOM_FOR_A_NAME), area.width, 2).len();
    // A long formula gets whatever those lines can spare.
    let fits = |items: &Vec<Line<'static>>| {
        let needed = flowed(items.clone(), area.width, 2);
        needed.len() == lines && needed.iter().all(|line| line.width() <= area.width.into())
    };
    let roomiest = (ROOM_FOR_A_NAME..area.width.into()).rev().map(items).find(fits);
    let items = roomiest.unwrap_or_else(|| items(ROOM_FOR_A_NAME));
    let mut rows = take_bottom(area, lines as u16).rows();
    let mut row = Rect::ZERO;
    for (switch, item) in switches.list.iter().zip(items) {
        if usize::from(row.width) < item.width() {
            row = rows.next().unwrap_or_default();
        }
        let place = take_left(&mut row, item.width() as u16);
        take_left(&mut row, 2);
        canvas.line(place, item);
        canvas.zones.buttons.push((place, Action::Switch(switch.key)));
    }
}

fn badge_tone(badge: &Badge) -> Tone {
    if badge.is_bad { Tone::Bad } else { Tone::Quiet }
}

pub(crate) fn counters(canvas: &Canvas<'_>, step: &ShownRun<'_>) -> Vec<Line<'static>> {
    let item = |Counter { name, value }| {
        let value = Span::styled(grouped(value), canvas.look.tone(Tone::Plain).bold());
        Line::from(vec![canvas.span(format!("{name} "), Tone::Quiet), value])
    };
    words::counters(step).into_iter().map(item).collect()
}
