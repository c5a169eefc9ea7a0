//! Two quiet strips: the run's steps, and the times that work.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::canvas::{Canvas, flowed, take_bottom, take_left, take_right, take_top};
use crate::catalogue::say;
use crate::picture::{Role, Tone};
use crate::text::width;
use crate::tui::state::Page;
use crate::words::position;

/// It is news only during play, or once it has been changed.
pub(super) fn speed(page: &Page<'_>) -> Option<String> {
    let playback = page.playback;
    let state = if playback.playing { say!("playing") } else { say!("paused") };
    let speed = say!("speed", steps = playback.speed());
    (!playback.is_as_at_first()).then(|| format!("{state} {speed}"))
}

pub(crate) fn draw(canvas: &mut Canvas<'_>, mut area: Rect, page: &Page<'_>) {
    // Room is kept for the longest number, so that the bar keeps its length.
    let step = page.shown.step;
    let longest = page.shown.outcome.as_ref().map_or(step.max(999), |outcome| outcome.counted);
    let room = width(&say!("step-of", step = longest, total = longest)) + 2;
    let position = Line::from(canvas.span(position(&page.shown), Tone::Quiet)).right_aligned();
    canvas.line(take_right(&mut area, room as u16), position);
    let Some(outcome) = &page.shown.outcome else { return };
    let counted = outcome.counted;
    let last_column = u64::from(area.width.max(2) - 1);
    let column_of = |step: u64| step * last_column / counted.max(1);
    let last_step_in = |column: u64| {
        (((column + 1) * counted).div_ceil(last_column)).saturating_sub(1).min(counted)
    };
    let step_before = |column: u64| if column == 0 { 0 } else { last_step_in(column - 1) };
    let marks_in = |column| outcome.timeline.marks_in(step_before(column), last_step_in(column));
    let marks: Vec<u64> = (0..area.width.into()).map(marks_in).collect();
    // Where marks are many, ticks would be all that one sees.
    let has_ticks = marks.iter().sum::<u64>() <= u64::from(area.width) / 4;
    for ((column, x), marks) in (0..).zip(area.left()..area.right()).zip(marks) {
        let after = step_before(column);
        let next_wrong_cut = outcome.wrong_cuts.partition_point(|cut| cut.step <= after);
        let (symbol, tone) = if column == column_of(step) {
            ('●', Tone::Accent)
        } else if outcome.wrong_step.map(column_of) == Some(column)
            || outcome
                .wrong_cuts
                .get(next_wrong_cut)
                .is_some_and(|cut| cut.step <= last_step_in(column))
        {
            canvas.put(x, area.y, '!', canvas.look.block(Role::Cut));
            continue;
        } else if page.stops.iter().any(|&stop| stop <= counted && column_of(stop) == column) {
            ('*', Tone::Quiet)
        } else if column < column_of(step) {
            (if has_ticks && marks > 0 { '┿' } else { '━' }, Tone::Faint)
        } else {
            (if has_ticks && marks > 0 { '┼' } else { '─' }, Tone::Faint)
        };
        let symbol = if symbol == '┿' && canvas.look.ascii { '+' } else { symbol };
        canvas.put(x, area.y, symbol, canvas.look.tone(tone).not_bold());
    }
    canvas.zones.timeline = area;
}

/// Every T from 1 on: its number if it works, a dot if not, `?` if undecided. The current one is in brackets.
/// It takes its lines from the bottom of `pane`. A replay has none, as it is always for the same T.
pub(crate) fn times(canvas: &mut Canvas<'_>, pane: &mut Rect, page: &Page<'_>) {
    const NARROWEST_ON_ONE_LINE: u16 = 60;
    let is_replay = page.shown.run().method().replay().is_some();
    let Some(current) = page.shown.puzzle.time().filter(|_| !is_replay) else { return };
    let title = say!("times-that-work") + " ";
    let is_narrow = pane.width < NARROWEST_ON_ONE_LINE;
    let mut area = take_bottom(pane, 1 + u16::from(is_narrow));
    let for_title =
        if is_narrow { take_top(&mut area, 1) } else { take_left(&mut area, width(&title) as u16) };
    canvas.text(for_title, &title, Tone::Quiet);
    let Some(works) = page.shown.outcome.as_ref().and_then(|outcome| outcome.times) else {
        return canvas.text(area, "?", Tone::Quiet);
    };
    let mut chips: Vec<Span<'static>> = (1..)
        .zip(works)
        .map(|(time, works)| match (works, time == current) {
            (Some(true), true) => canvas.span(format!("[{time}]"), Tone::Good),
            (Some(true), false) => canvas.span(time.to_string(), Tone::Quiet),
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
