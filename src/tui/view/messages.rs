//! The words under the maze: the narration, the lesson, questions and notices.

use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::Line;

use super::canvas::{Canvas, flowed, take_bottom, take_top};
use crate::catalogue::say;
use crate::course::LessonWords;
use crate::picture::{Role, Tone};
use crate::run::ShownRun;
use crate::run::timeline::MAX_STEPS;
use crate::text::{left_aligned, wrapped};
use crate::tui::state::{App, Page};
use crate::words::{self, Question};

type Paragraph = Vec<Line<'static>>;

/// Takes its room from the bottom of `area`. That is the same at every step unless more is needed,
/// so the maze keeps still. Returns the part that is left blank.
pub(crate) fn draw(canvas: &mut Canvas<'_>, area: &mut Rect, app: &App, page: &Page<'_>) -> Rect {
    const USUAL_CHARACTERS: u16 = 190;
    let usual = USUAL_CHARACTERS.div_ceil(area.width.max(1)).max(3);
    // A maze that can have a line for each row gets that, if the narration allows.
    let rows = page.shown.puzzle.grid().rows() as u16;
    let for_maze = if page.shown.is_comparing() {
        8
    } else if rows + 3 <= area.height {
        rows
    } else {
        area.height / 2
    };
    let most = area.height.saturating_sub(for_maze.max(area.height / 3));
    let steady =
        if page.shown.is_comparing() { 0 } else { usual.min(area.height / 3 + 1).min(most) };
    let mut lines = Vec::new();
    for paragraph in paragraphs(canvas, area.width, app, page) {
        if lines.is_empty() || lines.len() + paragraph.len() <= most.into() {
            lines.extend(paragraph);
        }
    }
    let mut room = take_bottom(area, steady.max(lines.len() as u16));
    canvas.lines(take_top(&mut room, lines.len() as u16), lines);
    room
}

/// The most important first.
fn paragraphs(canvas: &Canvas<'_>, width: u16, app: &App, page: &Page<'_>) -> Vec<Paragraph> {
    let wrapped = |text: &str, tone| canvas.wrapped(text, width, tone);
    let note = |text: String| wrapped(&text, Tone::Note);
    let mut paragraphs = Vec::new();
    let news = page
        .progress
        .clone()
        .or(app.notice())
        .or(page.switch_report.clone())
        .or(page.winning_walk.clone());
    let (shown, run) = (&page.shown, page.shown.run());
    let (question, statement) =
        (page.lesson.filter(|it| it.is_question), page.lesson.filter(|it| !it.is_question));
    paragraphs
        .extend(question.map(|it| banner(&lesson_text(it), width, canvas.look.tone(Tone::Bar))));
    paragraphs.extend(page.question.map(|question| ask(canvas, width, question)));
    paragraphs.extend(news.map(note));
    paragraphs.extend(page.feedback.map(|feedback| {
        let tone = feedback
            .correct
            .map_or(Tone::Note, |is_right| if is_right { Tone::Good } else { Tone::Bad });
        wrapped(&feedback.text.to_string(), tone)
    }));
    let said = statement.filter(|_| page.switch_report.is_none());
    let of_stop = said.filter(|it| it.place.is_some() && page.feedback.is_none());
    paragraphs.extend(of_stop.map(lesson_text).map(note));
    let replay = run.method().replay();
    if let Some(narration) = words::narration(run).filter(|_| !shown.is_comparing()) {
        let text =
            match shown.step == 0 && shown.can_go_on && statement.is_none() && replay.is_none() {
                true => say!("invitation", narration, ascii = canvas.look.ascii),
                false => narration,
            };
        // No other news may crowd a mistake out.
        let place = if run.is_mistake() { 0 } else { paragraphs.len() };
        paragraphs.insert(place, self::narration(canvas, run, &text, width));
    }
    paragraphs.extend(words::comparison(shown).map(note));
    if shown.step == 0 {
        paragraphs.extend(
            replay.iter().flat_map(|it| &it.remarks).map(|remark| note(remark.to_string())),
        );
        paragraphs.extend(page.warning.map(|warning| wrapped(&warning.to_string(), Tone::Bad)));
        paragraphs.extend(said.filter(|it| it.place.is_none()).map(lesson_text).map(note));
    } else if shown.step == MAX_STEPS {
        paragraphs.push(note(say!("timeline-ends")));
    }
    paragraphs.extend(words::running_caption(run, shown.overlay).map(note));
    paragraphs
}

/// A mistake is told on a banner, which nobody can overlook.
pub(super) fn narration(
    canvas: &Canvas<'_>,
    run: &ShownRun<'_>,
    text: &str,
    width: u16,
) -> Paragraph {
    if !run.is_mistake() {
        return canvas.wrapped(text, width, Tone::Plain).into_iter().map(Stylize::bold).collect();
    }
    banner(text, width, canvas.look.block(Role::Cut))
}

fn banner(text: &str, width: u16, style: Style) -> Paragraph {
    let cells = usize::from(width);
    let padded = |line: &String| Line::styled(left_aligned(&format!(" {line}"), cells), style);
    wrapped(text, cells.saturating_sub(2).max(1)).iter().map(padded).collect()
}

fn lesson_text(LessonWords { text: words, is_question, place }: LessonWords<'_>) -> String {
    match place {
        Some([number, stops]) if is_question => say!("stop-question", number, stops, words),
        Some([number, stops]) => say!("stop", number, stops, words),
        None => words.to_string(),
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
