//! The two strips under the maze: the run's steps, and the times that work.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::canvas::{Canvas, flowed, take_left, take_right};
use super::panels;
use crate::catalogue::say;
use crate::picture::{Role, Tone};
use crate::run::Part;
use crate::text::{left_aligned, width};
use crate::tui::state::Page;
use crate::words::position;

/// Where marks are many, a column's height tells how many.
const DENSITIES: [char; 5] = ['▁', '▂', '▃', '▄', '▅'];

fn speed(page: &Page<'_>) -> String {
    say!("speed", steps = page.playback.speed())
}

pub(crate) fn draw(canvas: &mut Canvas<'_>, mut area: Rect, page: &Page<'_>) {
    let states = [say!("paused"), say!("playing")];
    let widest = states.iter().map(|state| width(state)).max().unwrap_or(0);
    let state = left_aligned(&states[usize::from(page.playback.playing)], widest);
    let state = format!("  {state} {}", speed(page));
    canvas.text(take_right(&mut area, width(&state) as u16), &state, Tone::Quiet);
    // Room is kept for the longest number, so that the bar keeps its length.
    let step = page.shown.step;
    let longest = page.shown.outcome.as_ref().map_or(step.max(999), |outcome| outcome.counted);
    let room = width(&say!("step-of", step = longest, total = longest)) + 2;
    let position = Line::from(canvas.span(position(&page.shown), Tone::Plain)).right_aligned();
    canvas.line(take_right(&mut area, room as u16), position);
    let Some(outcome) = &page.shown.outcome else {
        return canvas.fill(area, '·', canvas.look.tone(Tone::Quiet));
    };
    let counted = outcome.counted;
    let last_column = u64::from(area.width.max(2) - 1);
    let column_of = |step: u64| step * last_column / counted.max(1);
    let last_step_in = |column: u64| {
        (((column + 1) * counted).div_ceil(last_column)).saturating_sub(1).min(counted)
    };
    let step_before = |column: u64| if column == 0 { 0 } else { last_step_in(column - 1) };
    let marks_in = |column| outcome.timeline.marks_in(step_before(column), last_step_in(column));
    let marks: Vec<u64> = (0..area.width.into()).map(marks_in).collect();
    let densities = densities(&marks, counted);
    for ((column, x), marks) in (0..).zip(area.left()..area.right()).zip(marks) {
        let after = step_before(column);
        let next_wrong_cut = outcome.wrong_cuts.partition_point(|cut| cut.step <= after);
        let (symbol, tone) = if column == column_of(step) {
            ('●', Tone::Plain)
        } else if outcome.wrong_step.map(column_of) == Some(column)
            || outcome
                .wrong_cuts
                .get(next_wrong_cut)
                .is_some_and(|cut| cut.step <= last_step_in(column))
        {
            canvas.put(x, area.y, '!', canvas.look.block(Role::Cut));
            continue;
        } else if page.stops.iter().any(|&stop| stop <= counted && column_of(stop) == column) {
            ('*', Tone::Note)
        } else if let Some(&height) = densities.get(column as usize) {
            if column > column_of(step) {
                canvas.put(x, area.y, height, canvas.look.tone(Tone::Faint));
                continue;
            }
            (height, if height != DENSITIES[0] { Tone::Bad } else { Tone::Accent })
        } else if marks > 0 {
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

/// A height for each column, or none if the marks are few enough to be drawn one by one.
fn densities(marks: &[u64], steps: u64) -> Vec<char> {
    if steps <= marks.len() as u64 || marks.iter().sum::<u64>() <= marks.len() as u64 / 4 {
        return Vec::new();
    }
    let around =
        |column: usize| marks[column.saturating_sub(1)..marks.len().min(column + 2)].iter();
    let smoothed: Vec<u64> =
        (0..marks.len()).map(|it| around(it).sum::<u64>() + marks[it]).collect();
    let most = smoothed.iter().copied().max().unwrap_or(1);
    smoothed.iter().map(|marks| DENSITIES[(marks * 4).div_ceil(most) as usize]).collect()
}

/// The projector's last line: the counters and the step.
pub(crate) fn status_only(canvas: &mut Canvas<'_>, mut area: Rect, page: &Page<'_>) {
    let speed = if page.playback.playing { format!("  {}", speed(page)) } else { String::new() };
    let position = format!("{speed}  {}", position(&page.shown));
    canvas.text(take_right(&mut area, width(&position) as u16), &position, Tone::Accent);
    if !page.shown.is_comparing() && page.panels.parts.has(Part::Counters) {
        let counters = panels::counters(canvas, page.shown.run());
        canvas.lines(area, canvas.shortened(&counters, area.width, 1));
    }
}

/// Every T from 1 on: its number if it works, a dot if not, `?` if undecided. The current one is in brackets.
pub(crate) fn times(canvas: &mut Canvas<'_>, mut area: Rect, page: &Page<'_>, current: u64) {
    let title = say!("times-that-work") + " ";
    canvas.text(take_left(&mut area, width(&title) as u16), &title, Tone::Quiet);
    let Some(works) = page.shown.outcome.as_ref().and_then(|outcome| outcome.times) else {
        return canvas.text(area, "?", Tone::Quiet);
    };
    let mut chips: Vec<Span<'static>> = (1..)
        .zip(works)
        .map(|(time, works)| match (works, time == current) {
            (Some(true), true) => Span::styled(format!("[{time}]"), canvas.look.block(Role::Route)),
            (Some(true), false) => canvas.span(time.to_string(), Tone::Good),
            (Some(false), true) => canvas.span(say!("time-fails", time), Tone::Bad),
            (Some(false), false) => canvas.span("·", Tone::Quiet),
            (None, true) => canvas.span(format!("[{time}: ?]"), Tone::Note),
            (None, false) => canvas.span("?", Tone::Quiet),
        })
        .collect();
    if !(1..=works.len() as u64).contains(&current) {
        chips.insert(
            works.len().min(current as usize),
            canvas.span(say!("time-fails", time = current), Tone::Bad),
        );
    }
    let gap =
        usize::from(chips.iter().map(|chip| chip.width() + 1).sum::<usize>() <= area.width.into());
    // If even the tight form is too long, the strip is cut down from its far ends.
    let (mut kept, centre) = (0..chips.len(), (current as usize).clamp(1, chips.len()) - 1);
    let mut cells: usize = chips.iter().map(Span::width).sum();
    while cells + 2 > area.width.into() && kept.len() > 1 {
        let dropped = if centre - kept.start > kept.end - 1 - centre {
            kept.next()
        } else {
            kept.next_back()
        };
        cells -= dropped.map_or(0, |index| chips[index].width());
    }
    let more = |is_cut: bool| is_cut.then(|| canvas.span("…", Tone::Quiet));
    let items = more(kept.start > 0)
        .into_iter()
        .chain(chips[kept.clone()].to_vec())
        .chain(more(kept.end < chips.len()));
    canvas.lines(area, flowed(items.map(Line::from).collect::<Vec<_>>(), area.width, gap));
}
