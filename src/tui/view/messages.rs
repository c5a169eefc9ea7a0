//! The words under the maze: the narration, the lesson, questions and notices.

use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::Line;

use super::canvas::{Canvas, flowed, take_bottom, take_top};
use crate::catalogue::say;
use crate::picture::{Role, Tone};
use crate::teach::Question;
use crate::text::{left_aligned, wrapped};
use crate::timeline::MAX_STEPS;
use crate::tui::state::{App, LessonWords, Shown, Side};

type Paragraph = Vec<Line<'static>>;

/// Takes its room from the bottom of `area`. That is the same at every step unless more is needed,
/// so the maze keeps still. Returns the part that is left blank.
pub(crate) fn draw(canvas: &mut Canvas<'_>, area: &mut Rect, app: &App, shown: &Shown<'_>) -> Rect {
    const USUAL_CHARACTERS: u16 = 190;
    let usual = USUAL_CHARACTERS.div_ceil(area.width.max(1)).max(3);
    // A maze that can have a line for each row gets that, if the narration allows.
    let rows = shown.puzzle.grid().rows() as u16;
    let for_maze = if shown.is_comparing() {
        8
    } else if rows + 3 <= area.height {
        rows
    } else {
        area.height / 2
    };
    let most = area.height.saturating_sub(for_maze.max(area.height / 3));
    let steady = if shown.is_comparing() { 0 } else { usual.min(area.height / 3 + 1).min(most) };
    let mut lines = Vec::new();
    for paragraph in paragraphs(canvas, area.width, app, shown) {
        if lines.is_empty() || lines.len() + paragraph.len() <= most.into() {
            lines.extend(paragraph);
        }
    }
    let mut room = take_bottom(area, steady.max(lines.len() as u16));
    canvas.lines(take_top(&mut room, lines.len() as u16), lines);
    room
}

/// The most important first.
fn paragraphs(canvas: &Canvas<'_>, width: u16, app: &App, shown: &Shown<'_>) -> Vec<Paragraph> {
    let wrapped = |text: &str, tone| canvas.wrapped(text, width, tone);
    let note = |text: String| wrapped(&text, Tone::Note);
    let mut paragraphs = Vec::new();
    let news = shown
        .progress
        .clone()
        .or(app.notice())
        .or(shown.switch_report.clone())
        .or(shown.winning_walk.clone());
    if let Some(LessonWords::Question(words, [number, stops])) = shown.lesson {
        let text = say!("stop-question", number, stops, words);
        paragraphs.push(banner(&text, width, canvas.look.tone(Tone::Bar)));
    }
    paragraphs.extend(shown.question.map(|question| ask(canvas, width, question)));
    paragraphs.extend(news.map(note));
    paragraphs.extend(shown.verdict.map(|verdict| match verdict.correct {
        Some(true) => wrapped(&verdict.text, Tone::Good),
        Some(false) => wrapped(&verdict.text, Tone::Bad),
        None => wrapped(&verdict.text, Tone::Note),
    }));
    let is_stop = matches!(shown.lesson, Some(LessonWords::Stop(..)));
    if is_stop && shown.switch_report.is_none() && shown.verdict.is_none() {
        paragraphs.extend(lesson_text(shown).map(note));
    }
    if let (Some(narration), false) = (&shown.side().narration, shown.is_comparing()) {
        let text = match shown.step {
            0 if shown.can_go_on
                && lesson_text(shown).is_none()
                && shown.side().step.trace().is_none() =>
            {
                say!("invitation", narration, ascii = canvas.look.ascii)
            }
            _ => narration.clone(),
        };
        // No other news may crowd a mistake out.
        let place = if shown.side().step.is_mistake() { 0 } else { paragraphs.len() };
        paragraphs.insert(place, self::narration(canvas, shown.side(), &text, width));
    }
    paragraphs.extend(shown.comparison.clone().map(note));
    if shown.step == 0 {
        let remarks = shown.side().step.trace().into_iter().flat_map(|trace| &trace.remarks);
        paragraphs.extend(remarks.map(|remark| note(remark.to_string())));
        paragraphs.extend(shown.warning.map(|warning| wrapped(&warning.to_string(), Tone::Bad)));
        if shown.switch_report.is_none() && !is_stop {
            paragraphs.extend(lesson_text(shown).map(note));
        }
    } else if shown.step == MAX_STEPS {
        paragraphs.push(note(say!("timeline-ends")));
    }
    if let Some(overlay) = shown.outlook.overlay.filter(|overlay| overlay.narrates()) {
        paragraphs.push(note(overlay.caption(&shown.side().step)));
    }
    paragraphs
}

/// A mistake is told on a banner, which nobody can overlook.
pub(super) fn narration(canvas: &Canvas<'_>, side: &Side<'_>, text: &str, width: u16) -> Paragraph {
    if !side.step.is_mistake() {
        return canvas.wrapped(text, width, Tone::Plain).into_iter().map(Stylize::bold).collect();
    }
    banner(text, width, canvas.look.block(Role::Cut))
}

fn banner(text: &str, width: u16, style: Style) -> Paragraph {
    let cells = usize::from(width);
    let padded = |line: &String| Line::styled(left_aligned(&format!(" {line}"), cells), style);
    wrapped(text, cells.saturating_sub(2).max(1)).iter().map(padded).collect()
}

/// A stop's words, or at step 0 the lesson's note.
fn lesson_text(shown: &Shown<'_>) -> Option<String> {
    match *shown.lesson.as_ref()? {
        LessonWords::Note(words) | LessonWords::Stop(words, _) if words.is_empty() => None,
        LessonWords::Question(..) => None,
        LessonWords::Note(note) => Some(note.to_string()),
        LessonWords::Stop(words, [number, stops]) => Some(say!("stop", number, stops, words)),
    }
}

fn ask(canvas: &Canvas<'_>, width: u16, question: &Question) -> Paragraph {
    let choices = question.choices.iter().map(|(digit, text)| {
        Line::from(vec![
            canvas.span(format!(" {digit} "), Tone::Bar),
            canvas.span(format!(" {text}"), Tone::Plain),
        ])
    });
    [canvas.wrapped(&question.prompt, width, Tone::Note), flowed(choices, width, 3)].concat()
}
