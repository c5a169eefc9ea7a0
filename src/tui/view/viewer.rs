//! The viewer's frame. What stands in the middle is in `single.rs` or `compared.rs`.
//!
//! ```text
//!  full                         small, projector or presenting
//! +-------------------------+  +-----------------+
//! | header                  |  | header          |
//! | one run, or two         |  | one run, or two |
//! | words                   |  | words           |
//! | timeline           step |  |      page, step |
//! | hints              page |  +-----------------+
//! +-------------------------+
//! ```

use ratatui::layout::Rect;

use super::canvas::{Canvas, padded, take_bottom, take_right, take_top};
use super::single::{self, ScreenSize};
use super::{FULL_SIZE, compared, formula_prompt, frame, messages, panels, report, timeline};
use crate::catalogue::say;
use crate::picture::{Tone, maze};
use crate::run::{AnswerStatus, Part};
use crate::text::{clipped, width};
use crate::tui::state::{App, Dialog, Page};
use crate::words::draft::Draft;
use crate::words::{self, names, problems};

/// From this height on, blank lines set the maze off.
const TALL: u16 = 36;

pub(crate) fn draw(canvas: &mut Canvas<'_>, mut area: Rect, app: &App, page: &Page<'_>) {
    let size = match app.projector {
        true => ScreenSize::Projector,
        false if area.width < FULL_SIZE.0 || area.height < FULL_SIZE.1 => ScreenSize::Small,
        false => ScreenSize::Full,
    };
    let margin = u16::from(area.height >= TALL);
    header(canvas, take_top(&mut area, 1), page);
    if let Some(watching) = app.screen.watched() {
        report::status(canvas, take_top(&mut area, 1), watching);
    }
    let last_line = take_bottom(&mut area, 1);
    let mut area = padded(area);
    if let Some(Dialog::Formula(prompt)) = &app.dialog
        && let Some(draft) = Draft::of(page.shown.run(), prompt.text())
    {
        let room = formula_prompt::draw(canvas, area, prompt, &draft);
        return canvas.maze(room, &*page.scene(page.shown.run()), page.camera, None);
    }

    // Long words take the timeline's line first, and only then any of the maze's.
    let has_hints = size == ScreenSize::Full && !app.options.present;
    let steady = messages::steady_height(canvas, area, page, (size == ScreenSize::Full).into());
    let kept = steady + u16::from(size == ScreenSize::Full);
    let lines = messages::lines(canvas, (area.width, steady), app, page);
    let needed = lines.len().min(usize::from(area.height) * 2 / 3) as u16;
    let mut words = take_bottom(&mut area, kept.max(needed));
    let has_choices = page.question.as_ref().is_some_and(|it| !it.choices.is_empty());
    // The reason for a wrong choice needs its line, and the question must not move for it.
    let is_stop_choosing = has_choices && page.lesson.as_ref().is_some_and(|it| it.is_question);
    let has_timeline = has_hints && needed <= steady && !is_stop_choosing;
    if has_timeline {
        timeline::draw(canvas, take_bottom(&mut words, 1), page);
    }
    let has_line_to_spare = needed < words.height && !is_stop_choosing;
    let spare = take_top(&mut words, has_line_to_spare.into());
    if has_choices {
        messages::note_choices(canvas, words, &lines);
    }
    canvas.paragraph(words, lines);

    take_top(&mut area, margin);
    take_bottom(&mut area, margin);
    if compared::is_on(page) {
        compared::draw(canvas, area, page, size == ScreenSize::Full);
    } else {
        single::draw(canvas, area, page, size);
    }
    let drawn = canvas.zones.mazes.first().filter(|_| !app.options.present);
    if let Some(bearings) = drawn.and_then(|it| maze::bearings(it, page.shown.puzzle.grid())) {
        canvas.text(spare, &bearings, Tone::Quiet);
    }

    let room =
        status(canvas, last_line, app, page, !(has_timeline || has_hints && is_stop_choosing));
    let has_counters = page.panels.parts.has(Part::Counters) && canvas.zones.tree.is_none();
    // A small screen has hints only where one would not know how to go on.
    let needs_hints = page.selected.is_some()
        || page.lesson.is_some()
        || app.screen.watched().is_some()
        || page.shown.step == 0 && page.shown.can_go_on;
    if has_hints || needs_hints && !app.options.present {
        frame::footer(canvas, room, &app.modes());
    } else if size != ScreenSize::Full && has_counters && !page.shown.is_comparing() {
        panels::counters(canvas, &mut padded(room), page.shown.run());
    }
}

/// Writes the speed, the page and the step at the right of a line. Returns the rest of it.
fn status(
    canvas: &mut Canvas<'_>,
    mut area: Rect,
    app: &App,
    page: &Page<'_>,
    has_step: bool,
) -> Rect {
    let speed = timeline::speed(page).filter(|_| !app.options.present);
    let place = page.lesson.as_ref().and_then(|it| it.place).map(|[number, pages]| {
        let lesson = page
            .lesson_to_pass()
            .filter(|_| number == pages && page.question.is_none() && !app.options.present);
        match lesson.map(|it| (app.progress.left_in(it).len(), app.progress.lacks_program(it))) {
            None => say!("page-of", number, pages),
            Some((0, false)) => say!("lesson-done"),
            Some((0, true)) => say!("lesson-lacks-program"),
            Some((questions, _)) => say!("lesson-skipped", questions),
        }
    });
    let step = has_step.then(|| words::position(&page.shown));
    for text in [step, place, speed].into_iter().flatten() {
        let cells = width(&text) as u16 + 2;
        if cells <= area.width {
            canvas.text(padded(take_right(&mut area, cells)), &text, Tone::Quiet);
        }
    }
    area
}

fn header(canvas: &mut Canvas<'_>, area: Rect, page: &Page<'_>) {
    let shown = &page.shown;
    let outcome = shown.outcome.as_ref().filter(|_| !page.is_yet_to_ask);
    let mut rest = Vec::from_iter(
        page.score.map(|it| say!("score", right = it.right, answered = it.answered)),
    );
    let judge = match shown.runs[0].method().replay() {
        Some(replay) => {
            let printed =
                replay.printed.as_deref().map_or(say!("printed-nothing"), |it| clipped(it, 14));
            rest.push(say!("printed", printed));
            say!("judge", answer = outcome.map_or("?".into(), |_| clipped(&replay.answer, 14)))
        }
        None => frame::judge(outcome.map_or(AnswerStatus::Unknown, |outcome| outcome.answer)),
    };
    let method = shown.run().method();
    // A beginner has yet to learn what could be on, and a question may ask what is.
    let is_telling = method.is_wrong_on_purpose() || method.refinements().next().is_some();
    let is_untold =
        page.lesson_to_pass().is_some() && (method.is_plain() || page.is_yet_to_ask && is_telling);
    let methods = names::method_in_header(method).filter(|_| !compared::is_on(page) && !is_untold);
    let goals = problems::goal(&shown.puzzle);
    let wording = |(goal, method): (usize, usize)| {
        let method = methods.as_ref().map(|forms| &forms[method]);
        goals.get(goal).or(goals.last()).into_iter().chain(method).chain(&rest).cloned().collect()
    };
    frame::header_with(
        canvas,
        area,
        page.title,
        &[(0, 0), (1, 0), (0, 1), (1, 1), (2, 1)].map(wording),
        &judge,
    );
}
