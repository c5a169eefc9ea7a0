//! The words under the maze: the narration, the lesson, questions and notices.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::canvas::{Canvas, flowed, take_bottom, take_top};
use crate::scene::Tone;
use crate::teach::{Question, reasons};
use crate::timeline::{MAX_STEPS, Timeline};
use crate::tui::state::{App, Viewer};

type Paragraph = Vec<Line<'static>>;

/// Takes its room from the bottom of `area`. That is the same at every step unless more is needed,
/// so the maze keeps still. Returns the part that is left blank.
pub(crate) fn draw(canvas: &mut Canvas<'_>, area: &mut Rect, app: &App, viewer: &Viewer) -> Rect {
    const USUAL_CHARACTERS: u16 = 150;
    let usual = USUAL_CHARACTERS.div_ceil(area.width.max(1));
    let extras = u16::from(viewer.lesson().is_some() || viewer.quiz.is_some())
        + u16::from(viewer.overlay.is_some());
    // A maze that can have a line for each row gets that, if the narration allows.
    let rows = viewer.puzzle.grid().rows() as u16;
    let for_maze = if viewer.is_comparing() {
        8
    } else if rows + 3 <= area.height {
        rows
    } else {
        area.height / 2
    };
    let most = area.height.saturating_sub(for_maze.max(area.height / 3));
    let steady = if viewer.is_comparing() {
        0
    } else {
        (usual + 1 + extras).min(area.height / 3 + 1).min(most)
    };
    let mut lines = Vec::new();
    for paragraph in paragraphs(canvas, area.width, app, viewer) {
        if lines.is_empty() || lines.len() + paragraph.len() <= most.into() {
            lines.extend(paragraph);
        }
    }
    let mut room = take_bottom(area, steady.max(lines.len() as u16));
    canvas.lines(take_top(&mut room, lines.len() as u16), lines);
    room
}

/// The most important first.
fn paragraphs(canvas: &Canvas<'_>, width: u16, app: &App, viewer: &Viewer) -> Vec<Paragraph> {
    let wrapped = |text: &str, tone| canvas.wrapped(text, width, tone);
    let note = |text: &str| wrapped(text, Tone::Note);
    let step = viewer.leader().timeline.step();
    let mut paragraphs = Vec::new();
    paragraphs.extend(
        viewer
            .jump_progress()
            .or(app.notice.clone())
            .or_else(|| switch_report(viewer))
            .as_deref()
            .map(note),
    );
    if let Some(question) = viewer.question() {
        paragraphs.push(ask(canvas, width, question));
    } else {
        let verdict = viewer.quiz.as_ref().and_then(|quiz| quiz.verdict.as_ref());
        paragraphs.extend(verdict.map(|verdict| {
            wrapped(
                &verdict.text,
                verdict
                    .correct
                    .map_or(Tone::Note, |correct| if correct { Tone::Good } else { Tone::Bad }),
            )
        }));
        if !viewer.is_comparing() {
            if paragraphs.is_empty() && step > 0 {
                paragraphs.extend(lesson_text(viewer).as_deref().map(note));
            }
            let invitation = if step == 0 && !viewer.run().timeline.is_at_end() {
                invitation(canvas)
            } else {
                ""
            };
            paragraphs.push(wrapped(
                &(viewer.run().narration(viewer.hides_answer()) + invitation),
                Tone::Plain,
            ));
        }
    }
    if step == 0 {
        paragraphs
            .extend(viewer.subject.warning.as_deref().map(|warning| wrapped(warning, Tone::Bad)));
        if viewer.switched.is_none() && !viewer.is_comparing() {
            paragraphs.extend(lesson_text(viewer).as_deref().map(note));
        }
    } else if step == MAX_STEPS {
        paragraphs.push(note("The timeline ends here, at a billion steps. Switch on more rules."));
    }
    // On a narrow screen the caption would take two lines from the maze at every step.
    let caption = overlay_caption(viewer).map(|caption| wrapped(&caption, Tone::Quiet));
    paragraphs.extend(caption.filter(|lines| lines.len() == 1 || step == 0));
    paragraphs
}

fn invitation(canvas: &Canvas<'_>) -> &'static str {
    if canvas.look.ascii {
        " Press Right to step, or ? for help."
    } else {
        " Press → to step, or ? for help."
    }
}

/// What the lesson says at this step: a stop's words, or at step 0 its note.
fn lesson_text(viewer: &Viewer) -> Option<String> {
    let lesson = viewer.lesson_as_written().filter(|_| !viewer.hides_answer())?;
    let step = viewer.run().timeline.step();
    match lesson.stops.iter().position(|stop| stop.step == step) {
        Some(index) => {
            Some(format!("Stop {}/{}: {}", index + 1, lesson.stops.len(), lesson.stops[index].say))
        }
        None => (step == 0 && !lesson.note.is_empty()).then(|| lesson.note.clone()),
    }
}

/// "distance off: 8 -> 11 blocks". The second number grows while the new run is counted.
fn switch_report(viewer: &Viewer) -> Option<String> {
    let (switch, run) = (viewer.switched.as_ref()?, viewer.run());
    let (rule, before) = (switch.rule, switch.entered_before);
    let state = if run.setup.rules().contains(rule) { "on" } else { "off" };
    let Timeline::Tempter(timeline) = &run.timeline else { return None };
    if viewer.hides_answer() {
        return Some(format!("{rule} {state}"));
    }
    let idle = reasons::why_it_never_cuts(rule, timeline.furthest());
    let why = idle.map(|(_, full)| format!(". It never cuts here: {full}.")).unwrap_or_default();
    let after = run.entered_in_all();
    if !before.complete && !after.complete {
        return Some(format!("{rule} {state}: neither run has been counted to its end"));
    }
    Some(format!(
        "{rule} {state}: {before} -> {after} block{}{why}",
        if after.value == 1 { "" } else { "s" }
    ))
}

fn overlay_caption(viewer: &Viewer) -> Option<String> {
    let rule = viewer.overlay?;
    Some(match viewer.run().timeline {
        Timeline::Tempter(_) => format!("Overlay {rule}: {}.", reasons::overlay(rule)),
        Timeline::Rescue(_) => {
            "Overlay: d is the moves to Angel, ignoring walls and guards.".into()
        }
    })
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
