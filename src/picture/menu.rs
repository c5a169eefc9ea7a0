//! The menu of the search's settings.
//!
//! ```text
//! How to search                 nodes
//!
//! Group      1 ● first     ━━━━━━  34
//!            2 ○ second    ━━━━━━  34
//!
//! the selected choice's line of code
//! and its reason
//! ```

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::canvas::{Canvas, take_bottom, take_left, take_right, take_top};
use super::{Role, Tone};
use crate::catalogue::say;
use crate::text::{broken, clipped, left_aligned, width, wrapped};
use crate::words::BarScale;
use crate::words::menu::{Badge, Choice, Menu, Price, Row};

/// On a wider pane, a figure would be too far from its name.
const WIDEST: u16 = 64;
/// A choice's digit and its mark stand before its name.
const KEY_AND_MARK: usize = "1 x ".len();
const SHORTEST_BAR: u16 = 4;

/// A line of the table. The first of a group has its title, and a choice has its index.
enum Entry<'a> {
    Gap,
    Row { title: &'a str, row: &'a Row, index: Option<usize> },
}

/// The widths of the table's columns, except the bar's, which takes the rest.
struct Columns {
    title: u16,
    name: u16,
    figure: u16,
}

/// Takes its lines from the top of `pane`. Returns the line of each choice that is drawn.
pub(crate) fn draw(
    canvas: &mut Canvas<'_>,
    pane: &mut Rect,
    menu: &Menu,
    selected: Option<usize>,
    badges: &[Badge],
) -> Vec<(Rect, usize)> {
    let mut area = Rect { width: pane.width.min(WIDEST), ..*pane };
    let choices = menu.choices().count();
    let selected = selected.map(|index| index.min(choices - 1));
    let mut heading = take_top(&mut area, 1);
    canvas.text(take_right(&mut heading, width(&menu.unit) as u16), &menu.unit, Tone::Quiet);
    canvas.line(heading, canvas.span(say!("menu-title"), Tone::Quiet).bold());

    // The longest explanation decides, so that the table keeps still while the selection moves.
    let lengths = menu.choices().map(|it| explanation(canvas, it, area.width, u16::MAX).len());
    let longest = selected.and(lengths.max()).unwrap_or(0);
    let room = usize::from(area.height).saturating_sub(longest);
    let room = room.max((choices + 1).min(usize::from(area.height) * 2 / 3));
    let (entries, left_out) = fitting(entries(menu), room, selected.unwrap_or(0));
    let spare = room.saturating_sub(entries.len() + usize::from(left_out > 0));
    take_top(&mut area, (spare > 1).into());

    let columns = Columns::of(menu, badges, area.width);
    let scale = BarScale::of(menu.rows().filter_map(|row| row.price.as_ref()?.work));
    let mut places = Vec::new();
    for entry in entries {
        let mut line = take_top(&mut area, 1);
        let Entry::Row { title, row, index } = entry else { continue };
        places.extend(index.map(|index| (line, index)));
        let label = match badge(row, badges) {
            Some(badge) => canvas.span(&badge.word, tone_of(badge)),
            None => canvas.span(title, Tone::Plain).bold(),
        };
        canvas.line(take_left(&mut line, columns.title), label);
        name(canvas, take_left(&mut line, columns.name), row, index.is_some() && index == selected);
        if let Some(price) = &row.price {
            bar(canvas, line, columns.figure, price, &scale);
        }
    }
    if left_out > 0 {
        canvas.text(take_top(&mut area, 1), &say!("left-out", items = left_out), Tone::Quiet);
    }
    take_top(&mut area, (spare > 0).into());
    if let Some(choice) = selected.and_then(|index| menu.choices().nth(index)) {
        canvas.paragraph(area, explanation(canvas, choice, area.width, area.height));
    }
    take_top(pane, area.y - pane.y + longest as u16);
    places
}

/// Lists choices without their costs, in lines taken from the bottom of `area`. Returns the place of
/// each key.
pub(crate) fn list(
    canvas: &mut Canvas<'_>,
    area: &mut Rect,
    rows: &[&Row],
    badges: &[Badge],
) -> Vec<(Rect, u8)> {
    let mut places = Vec::new();
    let built_in = rows.iter().filter(|row| row.choice.as_ref().is_some_and(|it| !it.is_typed));
    let name_width = built_in.map(|row| width(&row.name) + 2).max().unwrap_or(0);
    for &row in rows.iter().rev() {
        let Some(choice) = &row.choice else { continue };
        let badge = badge(row, badges).map(|it| canvas.span(format!(" {}", it.word), tone_of(it)));
        let badge_width = badge.as_ref().map_or(0, |badge| badge.width() as u16);
        let cells =
            usize::from(area.width.saturating_sub(badge_width)).saturating_sub(KEY_AND_MARK);
        let most_lines = if area.height > 10 { 2 } else { 1 };
        let mut parts = wrapped(&row.name, cells);
        if parts.len() > most_lines {
            parts = vec![clipped(&row.name, cells)];
        }
        let mut place = take_bottom(area, parts.len() as u16);
        places.push((place, choice.key));
        let tone = if choice.has_fired { Tone::Bad } else { tone_of_name(row) };
        let mut start = format!("{} {} ", choice.key, mark(canvas, choice));
        let remark = clipped(&choice.remark, cells.saturating_sub(name_width));
        let mut lines = Vec::new();
        for part in parts {
            let start = std::mem::replace(&mut start, " ".repeat(KEY_AND_MARK));
            let name = canvas.span(start + &left_aligned(&part, name_width), tone);
            lines.push(Line::from(vec![name, canvas.span(&remark, Tone::Quiet)]));
        }
        canvas.line(take_right(&mut place, badge_width), badge.unwrap_or_default());
        canvas.lines(place, lines);
    }
    places
}

fn entries(menu: &Menu) -> Vec<Entry<'_>> {
    let (mut entries, mut indices) = (Vec::new(), 0..);
    for group in &menu.groups {
        entries.extend((!entries.is_empty()).then_some(Entry::Gap));
        for (place, row) in group.rows.iter().enumerate() {
            let title = if place == 0 { &group.title } else { "" };
            let index = row.choice.as_ref().and_then(|_| indices.next());
            entries.push(Entry::Row { title, row, index });
        }
    }
    entries
}

/// Returns the entries around the selected one that fit, and how many rows are left out.
fn fitting(mut entries: Vec<Entry<'_>>, lines: usize, selected: usize) -> (Vec<Entry<'_>>, usize) {
    if entries.len() > lines {
        entries.retain(|entry| !matches!(entry, Entry::Gap));
    }
    if entries.len() <= lines {
        return (entries, 0);
    }
    let is_selected =
        |it: &Entry<'_>| matches!(it, Entry::Row { index, .. } if *index == Some(selected));
    let (kept, place) = (lines.saturating_sub(1), entries.iter().position(is_selected));
    let (first, left_out) = ((place.unwrap_or(0) + 1).saturating_sub(kept), entries.len() - kept);
    (entries.into_iter().skip(first).take(kept).collect(), left_out)
}

impl Columns {
    fn of(menu: &Menu, badges: &[Badge], cells: u16) -> Self {
        let titles = menu.groups.iter().map(|it| &it.title).chain(badges.iter().map(|it| &it.word));
        let title = titles.map(|title| width(title) + 1).max().unwrap_or(0) as u16;
        let figures = menu.rows().flat_map(|row| &row.price).map(|price| width(&price.figure) + 1);
        let figure = figures.max().unwrap_or(0) as u16;
        let longest = menu.rows().map(|row| width(&row.name) + KEY_AND_MARK + 1).max();
        let room = cells.saturating_sub(title + figure);
        let for_bar = (room / 4).max(SHORTEST_BAR + 1).min(room.saturating_sub(13));
        Self { title, name: longest.unwrap_or(0).min((room - for_bar).into()) as u16, figure }
    }
}

fn mark(canvas: &Canvas<'_>, choice: &Choice) -> char {
    let [off, on] = if canvas.look.ascii { ['-', '*'] } else { ['○', '●'] };
    if choice.is_on { on } else { off }
}

fn name(canvas: &mut Canvas<'_>, area: Rect, row: &Row, is_selected: bool) {
    let start = row.choice.as_ref().map(|it| format!("{} {}", it.key, mark(canvas, it)));
    let text = left_aligned(&start.unwrap_or_default(), KEY_AND_MARK) + &row.name;
    let text = left_aligned(&clipped(&text, area.width.into()), area.width.into());
    let look = canvas.look;
    let style = if is_selected { look.block(Role::Current) } else { look.tone(tone_of_name(row)) };
    canvas.write(area, &text, style);
}

fn tone_of_name(row: &Row) -> Tone {
    let is_current = row.price.as_ref().is_some_and(|price| price.is_current);
    if is_current || row.choice.as_ref().is_some_and(|it| it.is_on) {
        Tone::Plain
    } else {
        Tone::Quiet
    }
}

fn bar(canvas: &mut Canvas<'_>, mut area: Rect, figure: u16, price: &Price, scale: &BarScale) {
    let [bar_tone, tone] = match price {
        Price { is_wrong: true, .. } => [Tone::Bad; 2],
        Price { is_current: true, .. } => [Tone::Good; 2],
        _ => [Tone::Accent, Tone::Quiet],
    };
    let text = Line::from(canvas.span(&price.figure, tone)).right_aligned();
    canvas.line(take_right(&mut area, figure), text);
    take_left(&mut area, 1);
    if let Some(work) = price.work.filter(|_| area.width >= SHORTEST_BAR) {
        let bar = scale.drawn(work, area.width.into(), ["━", "╸"]);
        canvas.line(area, canvas.span(bar, bar_tone).not_bold());
    }
}

/// The values are the first to go where lines are few.
fn explanation(
    canvas: &Canvas<'_>,
    choice: &Choice,
    cells: u16,
    most_lines: u16,
) -> Vec<Line<'static>> {
    const MOST_LINES_OF_CODE: usize = 2;
    let code = clipped(&choice.code, MOST_LINES_OF_CODE * usize::from(cells));
    let code = broken(&code, cells.into()).into_iter();
    let mut lines = Vec::from_iter(code.map(|it| canvas.span(it, Tone::Accent).not_bold().into()));
    let reason = canvas.wrapped(&choice.reason, cells, Tone::Quiet);
    if !choice.values.is_empty() && lines.len() + reason.len() < most_lines.into() {
        let tone = if choice.has_fired { Tone::Bad } else { Tone::Plain };
        lines.push(canvas.span(clipped(&choice.values, cells.into()), tone).into());
    }
    lines.extend(reason);
    lines
}

fn badge<'a>(row: &Row, badges: &'a [Badge]) -> Option<&'a Badge> {
    let key = row.choice.as_ref()?.key;
    badges.iter().find(|badge| badge.key == key && !badge.word.is_empty())
}

fn tone_of(badge: &Badge) -> Tone {
    if badge.is_bad { Tone::Bad } else { Tone::Quiet }
}
