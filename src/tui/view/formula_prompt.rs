//! The prompt for a formula. The maze stays in view, as the names' values are about it.
//!
//! ```text
//! +--------------+---------------------------+
//! |     maze     | name   value   meaning    |
//! +--------------+---------------------------+
//! | label  the text so far_                  |
//! |        ^^^                               |
//! | what it comes to here, or what is wrong  |
//! +------------------------------------------+
//! ```

use std::ops::Range;

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::canvas::{Canvas, flowed, take_bottom, take_left, take_right, take_top};
use crate::catalogue::say;
use crate::picture::Tone;
use crate::text::{left_aligned, printable, right_aligned, width};
use crate::tui::state::FormulaPrompt;
use crate::words::draft::{Draft, Evaluation, Term};

const NAMES_WIDTH: u16 = 38;
const NARROWEST_MAZE: u16 = 16;
const REMARK_LINES: usize = 2;

/// Returns the room that is left for the maze.
pub(super) fn draw(
    canvas: &mut Canvas<'_>,
    mut area: Rect,
    prompt: &FormulaPrompt,
    draft: &Draft,
) -> Rect {
    let (marked, remark) = remark(canvas, area.width, prompt, &draft.reading);
    let mut bottom = take_bottom(&mut area, 3 + remark.len().max(REMARK_LINES) as u16);
    canvas.fill(take_top(&mut bottom, 1), '─', canvas.look.tone(Tone::Quiet));
    text_with_caret(canvas, take_top(&mut bottom, 2), prompt, marked);
    canvas.lines(bottom, remark);
    if usize::from(area.height) > draft.names.len() && area.width >= NAMES_WIDTH + NARROWEST_MAZE {
        table_of_names(canvas, take_right(&mut area, NAMES_WIDTH), &draft.names);
        take_right(&mut area, 2);
    } else {
        row_of_names(canvas, &mut area, &draft.names);
    }
    area
}

/// Returns the faulty bytes of the text, and the words under it.
fn remark(
    canvas: &Canvas<'_>,
    cells: u16,
    prompt: &FormulaPrompt,
    reading: &Evaluation,
) -> (Option<Range<usize>>, Vec<Line<'static>>) {
    let words = |text: &str, tone| canvas.wrapped(text, cells, tone);
    match reading {
        Evaluation::Blank if prompt.is_new() => (None, words(&say!("draft-blank"), Tone::Quiet)),
        Evaluation::Blank => {
            (None, words(&say!("draft-blank-removes", key = prompt.slot().key()), Tone::Note))
        }
        Evaluation::Valid(holds, text) => {
            (None, words(text, if *holds { Tone::Good } else { Tone::Plain }))
        }
        Evaluation::Invalid(error) => {
            let is_unfinished =
                error.span.end == prompt.text().len() && !prompt.has_tried_to_accept;
            let [loud, calm] =
                if is_unfinished { [Tone::Quiet; 2] } else { [Tone::Bad, Tone::Note] };
            (
                Some(error.span.clone()),
                [words(&error.message, loud), words(&error.hint, calm)].concat(),
            )
        }
    }
}

/// A long text scrolls, so that the cursor shows, or after Enter the fault.
fn text_with_caret(
    canvas: &mut Canvas<'_>,
    mut area: Rect,
    prompt: &FormulaPrompt,
    marked: Option<Range<usize>>,
) {
    let label = format!(" {} ", say!("draft-label", key = prompt.slot().key()));
    canvas.text(take_left(&mut area, width(&label) as u16 + 1), &label, Tone::Bar);
    let (text, cursor) = (prompt.text().to_owned() + " ", prompt.cursor());
    let cells = |bytes: Range<usize>| width(&printable(&text[bytes]));
    let fault = marked.as_ref().filter(|_| prompt.has_tried_to_accept);
    let in_view = fault.map_or(cursor, |fault| fault.start);
    let mut starts = text[..in_view].char_indices().map(|(start, _)| start);
    let start =
        starts.find(|&start| cells(start..in_view) + 4 <= area.width.into()).unwrap_or(in_view);
    let bold = canvas.look.tone(Tone::Plain).bold();
    let more = || canvas.span("…", Tone::Quiet);
    let mut line: Vec<Span<'static>> = (start > 0).then(more).into_iter().collect();
    let indent = line.len();
    for (at, c) in text.char_indices().filter(|&(at, _)| at >= start) {
        let is_past_edge = indent + cells(start..at + c.len_utf8()) >= area.width.into();
        if is_past_edge && at < prompt.text().len() {
            line.push(more());
            break;
        }
        let style = if at == cursor { bold.reversed() } else { bold };
        line.push(Span::styled(printable(&c.to_string()), style));
    }
    canvas.line(take_top(&mut area, 1), line);
    if let Some(marked) = marked.filter(|marked| marked.start >= start) {
        let caret =
            " ".repeat(indent + cells(start..marked.start)) + &"^".repeat(cells(marked).max(1));
        canvas.line(area, canvas.span(caret, Tone::Bad));
    }
}

fn tone_of(term: &Term) -> Tone {
    if term.is_used { Tone::Bar } else { Tone::Accent }
}

fn table_of_names(canvas: &mut Canvas<'_>, area: Rect, names: &[Term]) {
    let area = canvas.panel(area, &say!("draft-title"), "");
    let word_width = names.iter().map(|term| width(term.word)).max().unwrap_or(0);
    let value_width = names.iter().map(|term| width(&term.value.to_string())).max().unwrap_or(0);
    for (mut row, term) in area.rows().zip(names) {
        let value = right_aligned(&term.value.to_string(), value_width.max(2));
        let entry = format!("{} {value} ", left_aligned(term.word, word_width));
        canvas.text(take_left(&mut row, width(&entry) as u16 + 1), &entry, tone_of(term));
        canvas.text(row, &term.meaning, if term.is_used { Tone::Plain } else { Tone::Quiet });
    }
}

fn row_of_names(canvas: &mut Canvas<'_>, area: &mut Rect, names: &[Term]) {
    let lines_of = |count: usize| {
        let entry =
            |term: &Term| canvas.span(format!("{} {}", term.word, term.value), tone_of(term));
        let left_out = (count < names.len()).then(|| {
            canvas.span(say!("draft-names-left-out", names = names.len() - count), Tone::Quiet)
        });
        flowed(names[..count].iter().map(entry).chain(left_out).map(Line::from), area.width, 2)
    };
    let mut choices = (0..=names.len()).rev().map(lines_of);
    let lines = choices.find(|lines| lines.len() <= area.height.into()).unwrap_or_default();
    canvas.lines(take_bottom(area, lines.len() as u16), lines);
}
