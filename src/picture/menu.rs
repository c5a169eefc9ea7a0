//! The menu of the search's settings. Where lines are few, only one group is unfolded.
//!
//! ```text
//! Group                 nodes    time
//! 1 ● first     ━━━━━━     34  1.2 ms
//! 2 ○ second    ━━━        17  0.9 ms
//! Folded group  its choice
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
use crate::words::menu::{Badge, Group, Item, Menu, Price, Row};

/// On a wider pane, a figure would be too far from its name.
const WIDEST: u16 = 64;
/// An item's digit and its mark stand before its name.
const KEY_AND_MARK: usize = "1 x ".len();
const SHORTEST_BAR: u16 = 4;
const TIME_WIDTH: u16 = "  999 ms".len() as u16;

/// What a click on a line does. Items are numbered through all the groups.
#[derive(Clone, Copy)]
pub(crate) enum Click {
    Pick(usize),
    /// It unfolds a group, and selects this item of it.
    Unfold(usize),
}

enum Entry<'a> {
    Gap,
    Heading,
    Title(&'a Group),
    /// These groups share a line. Each has the number of its chosen item.
    Folded(Vec<(&'a Group, usize)>),
    Row(&'a Group, &'a Row, Option<usize>),
}

/// The widths of the table's columns, except the bar's, which takes the rest.
struct Columns {
    name: u16,
    figure: u16,
    time: u16,
}

/// Takes its lines from the top of `pane`. Returns those that can be clicked.
pub(crate) fn draw(
    canvas: &mut Canvas<'_>,
    pane: &mut Rect,
    menu: &Menu,
    selected: Option<usize>,
    badges: &[Badge],
) -> Vec<(Rect, Click)> {
    let mut area = Rect { width: pane.width.min(WIDEST), ..*pane };
    let selected = selected.map(|index| index.min(menu.items().count() - 1));
    // The longest explanation decides, so that the table keeps still while the selection moves.
    let lengths = menu.items().map(|it| explanation(canvas, it, area.width, u16::MAX).len());
    let longest = selected.and(lengths.max()).unwrap_or(0);
    let height = usize::from(area.height);
    let room = height.saturating_sub(longest).max((height * 2 / 3).min(7));
    let (entries, left_out) = fitting(menu, room, selected);
    let spare = room.saturating_sub(entries.len() + usize::from(left_out > 0));

    let (columns, mut places) = (Columns::of(menu, area.width), Vec::new());
    for entry in entries {
        let mut line = take_top(&mut area, 1);
        match entry {
            Entry::Gap => {}
            Entry::Heading => {
                canvas.line(line, canvas.span(say!("menu-title"), Tone::Quiet).bold())
            }
            Entry::Title(group) => title(canvas, line, group, &columns),
            Entry::Folded(groups) => places.extend(folded(canvas, line, &groups)),
            Entry::Row(group, row, index) => {
                places.extend(index.map(|index| (line, Click::Pick(index))));
                name(
                    canvas,
                    take_left(&mut line, columns.name),
                    row,
                    index.is_some() && index == selected,
                );
                if let Some(price) = &row.price {
                    figures(canvas, &mut line, price, &columns);
                }
                take_left(&mut line, 1);
                match (badge(row, badges), &row.price) {
                    (Some(badge), _) => canvas.text(line, &badge.word, tone_of(badge)),
                    (None, Some(price)) => bar(canvas, line, price, group),
                    (None, None) => {}
                }
            }
        }
    }
    if left_out > 0 {
        canvas.text(take_top(&mut area, 1), &say!("left-out", items = left_out), Tone::Quiet);
    }
    take_top(&mut area, (spare > 0).into());
    if let Some(item) = selected.and_then(|index| menu.items().nth(index)) {
        canvas.paragraph(area, explanation(canvas, item, area.width, area.height));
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
    let built_in = rows.iter().filter(|row| row.item.as_ref().is_some_and(|it| !it.is_typed));
    let name_width = built_in.map(|row| width(&row.name) + 2).max().unwrap_or(0);
    for &row in rows.iter().rev() {
        let Some(item) = &row.item else { continue };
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
        places.extend(item.digit().map(|digit| (place, digit)));
        let tone = if item.has_fired { Tone::Bad } else { tone_of_name(row) };
        let mut start = mark(canvas, item);
        let remark = clipped(&item.remark, cells.saturating_sub(name_width));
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

/// `open` is the one group that is unfolded, unless all are.
fn entries(menu: &Menu, open: Option<usize>, shares_lines: bool) -> Vec<Entry<'_>> {
    let (mut entries, mut first) = (vec![Entry::Heading], 0);
    for (number, group) in menu.groups.iter().enumerate() {
        let items = || group.rows.iter().flat_map(|row| &row.item);
        if open.is_none_or(|open| open == number || open + 1 == number) || number == 0 {
            entries.push(Entry::Gap);
        }
        if open.is_none_or(|open| open == number) {
            entries.push(Entry::Title(group));
            let numbered = (first..).zip(&group.rows);
            entries.extend(
                numbered
                    .map(|(index, row)| Entry::Row(group, row, row.item.as_ref().map(|_| index))),
            );
        } else {
            let folded = (group, first + items().position(|it| it.is_on).unwrap_or(0));
            match entries.last_mut() {
                Some(Entry::Folded(others)) if shares_lines => others.push(folded),
                _ => entries.push(Entry::Folded(vec![folded])),
            }
        }
        first += items().count();
    }
    entries
}

/// With nothing selected, the group to see is the last in which something has been chosen.
fn open_group(menu: &Menu, selected: Option<usize>) -> usize {
    let owners = menu.groups.iter().enumerate().flat_map(|(number, group)| {
        group.rows.iter().flat_map(|row| &row.item).map(move |_| number)
    });
    let last_chosen = || menu.groups.iter().rposition(|group| !group.is_default);
    selected.and_then(|index| owners.clone().nth(index)).or_else(last_chosen).unwrap_or(0)
}

/// Returns the entries that fit, and how many are left out around the selected one.
fn fitting(menu: &Menu, lines: usize, selected: Option<usize>) -> (Vec<Entry<'_>>, usize) {
    let open = Some(open_group(menu, selected));
    let roomy =
        [None, open].into_iter().map(|open| entries(menu, open, false)).find(|it| it.len() < lines);
    let mut entries = roomy.unwrap_or_else(|| entries(menu, open, true));
    let dispensable: [fn(&Entry<'_>) -> bool; 2] =
        [|it| matches!(it, Entry::Heading), |it| matches!(it, Entry::Gap)];
    for is_dispensable in dispensable {
        // One line is kept free, to set the explanation off.
        while entries.len() >= lines
            && let Some(place) = entries.iter().position(is_dispensable)
        {
            entries.remove(place);
        }
    }
    if entries.len() <= lines {
        return (entries, 0);
    }
    let is_selected =
        |it: &Entry<'_>| matches!(it, Entry::Row(.., index @ Some(_)) if *index == selected);
    let (kept, place) = (lines.saturating_sub(1), entries.iter().position(is_selected));
    let (first, left_out) = ((place.unwrap_or(0) + 1).saturating_sub(kept), entries.len() - kept);
    (entries.into_iter().skip(first).take(kept).collect(), left_out)
}

impl Columns {
    fn of(menu: &Menu, cells: u16) -> Self {
        let prices = || menu.rows().flat_map(|row| &row.price);
        let figure = prices().map(|price| width(&price.figure) + 1).max().unwrap_or(0) as u16;
        let time = if prices().any(|price| !price.time.is_empty()) { TIME_WIDTH } else { 0 };
        let longest = menu.rows().map(|row| width(&row.name) + KEY_AND_MARK + 1).max();
        let room = cells.saturating_sub(figure + time);
        let for_bar = (room / 4).max(SHORTEST_BAR + 3).min(room.saturating_sub(17));
        Self { name: longest.unwrap_or(0).min((room - for_bar).into()) as u16, figure, time }
    }
}

fn right(canvas: &mut Canvas<'_>, line: &mut Rect, cells: u16, text: &str, tone: Tone) {
    let text = Line::from(canvas.span(text, tone)).right_aligned();
    canvas.line(take_right(line, cells), text);
}

fn title(canvas: &mut Canvas<'_>, mut line: Rect, group: &Group, columns: &Columns) {
    right(canvas, &mut line, columns.time, &say!("menu-time"), Tone::Quiet);
    right(canvas, &mut line, width(&group.unit) as u16, &group.unit, Tone::Quiet);
    let note = canvas.span(format!(" {}", group.note), Tone::Quiet);
    canvas.line(line, vec![canvas.span(&group.title, Tone::Plain).bold(), note]);
}

fn folded(
    canvas: &mut Canvas<'_>,
    mut line: Rect,
    groups: &[(&Group, usize)],
) -> Vec<(Rect, Click)> {
    let title_width = |group: &Group| if groups.len() == 1 { 10 } else { width(&group.title) + 1 };
    let needed: usize = groups.iter().map(|(it, _)| title_width(it) + width(&it.summary) + 2).sum();
    let has_summaries = groups.len() == 1 || needed <= usize::from(line.width) + 2;
    let draw = |&(group, index): &(&Group, usize)| {
        let summary = if has_summaries { group.summary.as_str() } else { "" };
        let mut place = take_left(&mut line, (title_width(group) + width(summary) + 2) as u16);
        let (whole, title) = (place, canvas.span(&group.title, Tone::Plain).bold());
        canvas.line(take_left(&mut place, title_width(group) as u16), title);
        canvas.text(place, summary, if group.is_default { Tone::Quiet } else { Tone::Plain });
        (whole, Click::Unfold(index))
    };
    groups.iter().map(draw).collect()
}

fn mark(canvas: &Canvas<'_>, item: &Item) -> String {
    let [off, on] = if canvas.look.ascii { ['-', '*'] } else { ['○', '●'] };
    let digit = item.digit().map_or(" ".into(), |digit| digit.to_string());
    format!("{digit} {} ", if item.is_on { on } else { off })
}

fn name(canvas: &mut Canvas<'_>, area: Rect, row: &Row, is_selected: bool) {
    let start = row.item.as_ref().map(|item| mark(canvas, item));
    let text = left_aligned(&start.unwrap_or_default(), KEY_AND_MARK) + &row.name;
    let text = left_aligned(&clipped(&text, area.width.into()), area.width.into());
    let look = canvas.look;
    let style = if is_selected { look.block(Role::Current) } else { look.tone(tone_of_name(row)) };
    canvas.write(area, &text, style);
}

fn tone_of_name(row: &Row) -> Tone {
    let is_current = row.price.as_ref().is_some_and(|price| price.is_current);
    if is_current || row.item.as_ref().is_some_and(|it| it.is_on) {
        Tone::Plain
    } else {
        Tone::Quiet
    }
}

fn tone_of_price(price: &Price, usual: Tone) -> Tone {
    match price {
        Price { is_wrong: true, .. } => Tone::Bad,
        Price { is_current: true, .. } => Tone::Good,
        _ => usual,
    }
}

fn figures(canvas: &mut Canvas<'_>, line: &mut Rect, price: &Price, columns: &Columns) {
    let tone = tone_of_price(price, Tone::Quiet);
    right(canvas, line, columns.time, &price.time, tone);
    right(canvas, line, columns.figure, &price.figure, tone);
}

/// Each group has a scale of its own.
fn bar(canvas: &mut Canvas<'_>, area: Rect, price: &Price, group: &Group) {
    let scale = BarScale::of(group.rows.iter().filter_map(|row| row.price.as_ref()?.work));
    if let Some(work) = price.work.filter(|_| area.width >= SHORTEST_BAR) {
        let bar = scale.drawn(work, area.width.into(), ["━", "╸"]);
        canvas.line(area, canvas.span(bar, tone_of_price(price, Tone::Accent)).not_bold());
    }
}

/// The values are the first to go where lines are few.
fn explanation(
    canvas: &Canvas<'_>,
    item: &Item,
    cells: u16,
    most_lines: u16,
) -> Vec<Line<'static>> {
    const MOST_LINES_OF_CODE: usize = 2;
    let code = clipped(&item.code, MOST_LINES_OF_CODE * usize::from(cells));
    let code = broken(&code, cells.into()).into_iter().filter(|line| !line.is_empty());
    let mut lines = Vec::from_iter(code.map(|it| canvas.span(it, Tone::Accent).not_bold().into()));
    let reason = canvas.wrapped(&item.reason, cells, Tone::Quiet);
    if !item.values.is_empty() && lines.len() + reason.len() < most_lines.into() {
        let tone = if item.has_fired { Tone::Bad } else { Tone::Plain };
        lines.push(canvas.span(clipped(&item.values, cells.into()), tone).into());
    }
    lines.extend(reason);
    lines
}

fn badge<'a>(row: &Row, badges: &'a [Badge]) -> Option<&'a Badge> {
    let key = row.item.as_ref()?.digit()?;
    badges.iter().find(|badge| badge.key == key && !badge.word.is_empty())
}

fn tone_of(badge: &Badge) -> Tone {
    if badge.is_bad { Tone::Bad } else { Tone::Quiet }
}
