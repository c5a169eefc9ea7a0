//! The two strips under the maze: the run's steps, and the times that work.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::canvas::{Canvas, flowed, take_left, take_right};
use super::panels;
use crate::scene::{Role, Tone};
use crate::text::grouped;
use crate::tui::state::Viewer;

/// "step 5/13". The total is the longer run's.
fn position(viewer: &Viewer) -> String {
    let totals: Option<Vec<u64>> = viewer.runs.iter().map(|run| run.timeline.total()).collect();
    let total =
        totals.and_then(|totals| totals.into_iter().max()).filter(|_| !viewer.hides_answer());
    format!(
        "step {}/{}",
        viewer.leader().timeline.step(),
        total.map_or("?".into(), |total| total.to_string())
    )
}

pub(crate) fn draw(canvas: &mut Canvas<'_>, mut area: Rect, viewer: &Viewer) {
    let state = if viewer.playback.playing { "playing" } else { "paused" };
    let state = format!("  {state:7} {}/s", grouped(viewer.playback.speed()));
    canvas.text(take_right(&mut area, state.len() as u16), &state, Tone::Quiet);
    let (step, counted) = (viewer.leader().timeline.step(), viewer.leader().timeline.counted());
    // Room is kept for the longest number, so that the bar keeps its length.
    let digits =
        if viewer.hides_answer() { step.max(999) } else { counted }.to_string().len() as u16;
    let position = Line::from(canvas.span(position(viewer), Tone::Plain)).right_aligned();
    canvas.line(take_right(&mut area, 2 * digits + 8), position);
    if viewer.hides_answer() {
        return canvas.fill(area, '·', canvas.look.tone(Tone::Quiet));
    }
    let last_column = u64::from(area.width.max(2) - 1);
    let column_of = |step: u64| step * last_column / counted.max(1);
    let last_step_in = |column: u64| {
        (((column + 1) * counted).div_ceil(last_column)).saturating_sub(1).min(counted)
    };
    let stops = viewer.lesson_as_written().map_or(&[][..], |lesson| &lesson.stops);
    for (column, x) in (0..).zip(area.left()..area.right()) {
        let after = if column == 0 { 0 } else { last_step_in(column - 1) };
        let (symbol, tone) = if column == column_of(step) {
            ('●', Tone::Plain)
        } else if stops.iter().any(|stop| stop.step <= counted && column_of(stop.step) == column) {
            ('*', Tone::Note)
        } else if viewer.run().timeline.has_mark(after, last_step_in(column)) {
            (if column < column_of(step) { '┃' } else { '│' }, Tone::Bad)
        } else if column < column_of(step) {
            ('━', Tone::Accent)
        } else {
            ('─', Tone::Quiet)
        };
        canvas.fill(Rect { x, width: 1, ..area }, symbol, canvas.look.tone(tone));
    }
    canvas.zones.timeline = area;
}

/// The projector's last line: the counters and the step.
pub(crate) fn status_only(canvas: &mut Canvas<'_>, mut area: Rect, viewer: &Viewer) {
    let speed = if viewer.playback.playing {
        format!("  {}/s", grouped(viewer.playback.speed()))
    } else {
        String::new()
    };
    let position = format!("{speed}  {}", position(viewer));
    canvas.text(take_right(&mut area, position.len() as u16), &position, Tone::Accent);
    if !viewer.is_comparing() {
        canvas.lines(area, flowed(panels::counters(canvas, viewer.run()), area.width, 2));
    }
}

/// Every T from 1 on: its number if it works, a dot if not, `?` if undecided. The current one is in brackets.
pub(crate) fn times(canvas: &mut Canvas<'_>, mut area: Rect, viewer: &Viewer) {
    const TITLE: &str = "T that work: ";
    let (Some(task), Some(current)) = (&viewer.times, viewer.puzzle.time()) else { return };
    canvas.text(take_left(&mut area, TITLE.len() as u16), TITLE, Tone::Quiet);
    let Some(works) = task.get().filter(|_| !viewer.hides_answer()) else {
        return canvas.text(area, "?", Tone::Quiet);
    };
    let mut chips: Vec<Span<'static>> = (1..)
        .zip(works)
        .map(|(time, works)| match (works, time == current) {
            (Some(true), true) => Span::styled(format!("[{time}]"), canvas.look.block(Role::Route)),
            (Some(true), false) => canvas.span(time.to_string(), Tone::Good),
            (Some(false), true) => canvas.span(format!("[{time}: no]"), Tone::Bad),
            (Some(false), false) => canvas.span("·", Tone::Quiet),
            (None, true) => canvas.span(format!("[{time}: ?]"), Tone::Note),
            (None, false) => canvas.span("?", Tone::Quiet),
        })
        .collect();
    if !(1..=works.len() as u64).contains(&current) {
        chips.insert(
            works.len().min(current as usize),
            canvas.span(format!("[{current}: no]"), Tone::Bad),
        );
    }
    let gap =
        usize::from(chips.iter().map(|chip| chip.width() + 1).sum::<usize>() <= area.width.into());
    // If even the tight form is too long, the strip is cut down from its far ends.
    let (mut shown, centre) = (0..chips.len(), (current as usize).clamp(1, chips.len()) - 1);
    let mut width: usize = chips.iter().map(Span::width).sum();
    while width + 2 > area.width.into() && shown.len() > 1 {
        let dropped = if centre - shown.start > shown.end - 1 - centre {
            shown.next()
        } else {
            shown.next_back()
        };
        width -= dropped.map_or(0, |index| chips[index].width());
    }
    let more = |is_cut: bool| is_cut.then(|| canvas.span("…", Tone::Quiet));
    let items = more(shown.start > 0)
        .into_iter()
        .chain(chips[shown.clone()].to_vec())
        .chain(more(shown.end < chips.len()));
    canvas.lines(area, flowed(items.map(Line::from).collect::<Vec<_>>(), area.width, gap));
}
