//! A queue as lines of chips, grouped by second.
//!
//! ```text
//! taken     3,5 ─────────────┐
//! second 3  5,7              │
//! second 4  5,8  3,5 fight <─┘
//! ```

use ratatui::layout::{Position, Rect};
use ratatui::text::{Line, Span};

use super::canvas::Canvas;
use super::{Role, Tone};
use crate::catalogue::{forms, say};
use crate::maze::Pos;
use crate::run::ShownRun;
use crate::text::{left_aligned, width};
use crate::words;
use crate::words::queue::{Chip, ChipState, Queue, QueueKey};

/// The cells at the right that are kept for a fighting guard's way to the back.
const ARROW: usize = 3;
/// Of a queue that is too long to show whole, more than this would only drown the maze.
const MOST_OF_A_LONG_QUEUE: usize = 40;

#[derive(Clone, Copy, PartialEq, Eq)]
enum ChipStyle {
    /// Each group starts a line, under the entry that was taken.
    Roomy,
    Tight,
    /// The chips have no margins, and a sign in place of a word.
    Bare,
}

#[derive(Clone)]
struct Piece {
    text: String,
    paint: Paint,
}

#[derive(Clone, Copy)]
enum Paint {
    Text(Tone),
    Block(Role),
    Arrow,
}

type Pieces = Vec<Piece>;

/// A walk has no queue, so nothing is drawn for it.
pub(crate) fn draw(canvas: &mut Canvas<'_>, area: Rect, step: &ShownRun<'_>) {
    let (cells, most_lines) = (area.width.into(), area.height.saturating_sub(1).into());
    let Some(queue) = words::queue::of(step, most_chips(cells, most_lines)) else { return };
    let (title, lengths) = heading(&queue);
    let body = canvas.panel_with(area, &title, &lengths);
    let look = canvas.look;
    let span = |Piece { text, paint }| match paint {
        Paint::Text(tone) => Span::styled(text, look.tone(tone)),
        Paint::Arrow => Span::styled(text, look.pen(look.theme.pick([214, 166, 240])).bold()),
        Paint::Block(role) => Span::styled(text, look.block(role)),
    };
    let mut lines = lines(&queue, cells, most_lines);
    let traveller =
        look.moving.filter(|_| queue.is_fighting()).and_then(|_| lift_fighter(&mut lines));
    let lines = lines.into_iter().map(|line| line.into_iter().map(span).collect::<Line<'static>>());
    canvas.lines(body, lines);
    if let Some((piece, [from, to])) = traveller {
        let (x, y) = (look.between(from.x, to.x), look.between(from.y, to.y));
        let place = Rect { x: body.x + x, y: body.y + y, height: 1, ..body }.intersection(body);
        canvas.line(place, span(piece));
    }
}

/// Takes out the entry of the guard who has just gone to the back. Returns it, with the places of
/// the front and of its own.
fn lift_fighter(lines: &mut [Pieces]) -> Option<(Piece, [Position; 2])> {
    let mut chips = lines.iter().enumerate().flat_map(|(y, line)| {
        let chips = (0..line.len()).filter(|&index| matches!(line[index].paint, Paint::Block(_)));
        chips.map(move |index| (index, Position::new(length(&line[..index]) as u16, y as u16)))
    });
    let ((_, front), (index, back)) = (chips.next()?, chips.next_back()?);
    let piece = &mut lines[usize::from(back.y)][index];
    let gap = text(&" ".repeat(width(&piece.text)), Tone::Plain);
    Some((std::mem::replace(piece, gap), [front, back]))
}

/// No more chips than this can fit.
fn most_chips(cells: usize, lines: usize) -> usize {
    cells * lines / "1,1 ".len()
}

/// The title, and the length from the longest way to say it to the shortest.
fn heading(queue: &Queue) -> (String, Vec<String>) {
    let entries = queue.length;
    match queue.is_order_known {
        false => (say!("panel-queue"), forms!("queue-length-by-second", entries)),
        true if queue.is_out_of_order => {
            (say!("queue-out-of-order"), forms!("queue-length", entries))
        }
        true => (say!("panel-queue"), forms!("queue-length", entries)),
    }
}

/// As many entries as fit. The pinned ones always show, and a gap says how many it stands for.
fn lines(queue: &Queue, cells: usize, most_lines: usize) -> Vec<Pieces> {
    let (front, pinned) = match &queue.chips {
        Ok(chips) => chips,
        Err(why) => return vec![vec![text(why, Tone::Quiet)]],
    };
    let fitting = |form: ChipStyle, count: usize| {
        let further = pinned.iter().filter(|chip| chip.place >= count);
        let chips: Vec<Chip> = front[..count].iter().chain(further).copied().collect();
        let lines = lay_out(queue, &chips, cells, form);
        let fits = lines.len() <= most_lines && lines.iter().all(|line| length(line) <= cells);
        fits.then_some(lines)
    };
    let forms = [ChipStyle::Roomy, ChipStyle::Tight, ChipStyle::Bare];
    let is_whole = front.len() == queue.length;
    let whole = forms.iter().filter(|_| is_whole).find_map(|&form| fitting(form, front.len()));
    let shortened = || {
        let most = front.len().min(MOST_OF_A_LONG_QUEUE);
        forms.iter().zip([4, 2, 0]).find_map(|(&form, least)| {
            let counts: Vec<usize> = (least..=most).collect();
            let too_many = counts.partition_point(|&count| fitting(form, count).is_some());
            fitting(form, counts[too_many.checked_sub(1)?])
        })
    };
    let just_the_count = || vec![vec![text(&say!("left-out", items = queue.length), Tone::Quiet)]];
    whole.or_else(shortened).unwrap_or_else(just_the_count)
}

fn lay_out(queue: &Queue, chips: &[Chip], cells: usize, form: ChipStyle) -> Vec<Pieces> {
    const NARROWEST_WITH_WORDS: usize = 26;
    let is_roomy = form == ChipStyle::Roomy;
    let label = |key: QueueKey| {
        let mut forms = match key {
            QueueKey::Second(second) => forms!("queue-second", second),
            QueueKey::Estimate(sum) => forms!("queue-estimate", sum),
        };
        forms.swap_remove(if is_roomy && cells >= NARROWEST_WITH_WORDS {
            0
        } else {
            forms.len() - 1
        })
    };
    let taken = say!("queue-taken");
    let labels = chips.first().into_iter().chain(chips.last()).map(|chip| label(chip.key));
    let widths = labels.chain([taken.clone()]).map(|label| width(&label) + 1);
    let indent = if is_roomy { widths.max().unwrap_or(0) } else { 0 };
    let room = cells.saturating_sub(if is_roomy { ARROW } else { 0 });
    let mut lines: Vec<Pieces> = Vec::new();
    if is_roomy {
        lines.push(Vec::from_iter(queue.taken.into_iter().flat_map(|(block, is_fighting)| {
            let role = if is_fighting { Role::Fighting } else { Role::Current };
            [text(&left_aligned(&taken, indent), Tone::Quiet), chip(&place(block), role, form)]
        })));
    }
    let mut put = |label: Option<String>, piece: Piece| {
        let starts_line = is_roomy && label.is_some();
        let lead = label.map(|label| text(&left_aligned(&(label + " "), indent), Tone::Plain));
        let wanted = 1 + lead.as_ref().map_or(0, |lead| width(&lead.text)) + width(&piece.text);
        match lines.last_mut().filter(|line| !starts_line && length(line) + wanted <= room) {
            Some(line) => {
                line.extend([text(" ", Tone::Plain)].into_iter().chain(lead).chain([piece]))
            }
            None => lines.push(vec![lead.unwrap_or(text(&" ".repeat(indent), Tone::Plain)), piece]),
        }
    };
    let (mut next_place, mut key) = (0, None);
    for &entry in chips {
        if entry.place > next_place {
            put(None, text(&say!("left-out", items = entry.place - next_place), Tone::Quiet));
        }
        put(
            (key.replace(entry.key) != Some(entry.key)).then(|| label(entry.key)),
            chip_of(entry, form),
        );
        next_place = entry.place + 1;
    }
    if is_roomy && queue.is_fighting() {
        draw_way_to_the_back(&mut lines);
    }
    lines
}

fn draw_way_to_the_back(lines: &mut [Pieces]) {
    let edge = lines.iter().map(|line| length(line)).max().unwrap_or(0) + ARROW - 1;
    let last = lines.len() - 1;
    for (index, line) in lines.iter_mut().enumerate() {
        let gap = edge - length(line);
        let way = match index {
            0 => format!(" {}┐", "─".repeat(gap - 1)),
            _ if index == last => format!(" <{}┘", "─".repeat(gap - 2)),
            _ => " ".repeat(gap) + "│",
        };
        line.push(Piece { text: way, paint: Paint::Arrow });
    }
}

fn chip_of(Chip { block, state, .. }: Chip, form: ChipStyle) -> Piece {
    let block = place(block);
    let (mut words, role) = match state {
        ChipState::Waiting => (vec![block], Role::Frontier),
        ChipState::Fighting => (forms!("chip-fighting", block), Role::Fighting),
        ChipState::Delayed => (forms!("chip-delayed", block), Role::Fighting),
        ChipState::OutOfOrder => (forms!("chip-out-of-order", block), Role::Cut),
    };
    chip(&words.swap_remove(if form == ChipStyle::Bare { words.len() - 1 } else { 0 }), role, form)
}

fn place(block: Pos) -> String {
    format!("{},{}", block.row() + 1, block.col() + 1)
}

fn chip(words: &str, role: Role, form: ChipStyle) -> Piece {
    let margin = if form == ChipStyle::Bare { "" } else { " " };
    Piece { text: format!("{margin}{words}{margin}"), paint: Paint::Block(role) }
}

fn text(words: &str, tone: Tone) -> Piece {
    Piece { text: words.into(), paint: Paint::Text(tone) }
}

fn length(line: &[Piece]) -> usize {
    line.iter().map(|piece| width(&piece.text)).sum()
}
