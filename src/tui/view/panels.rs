//! The small panels beside the maze: pseudocode, switches, the queue and the counters.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::canvas::{Canvas, flowed, take_left};
use crate::maze::Problem;
use crate::scene::{Role, Tone};
use crate::search::{Rule, Strategy};
use crate::teach::{code, reasons};
use crate::text::grouped;
use crate::timeline::{RescueTimeline, TempterTimeline, Timeline, Waiting};
use crate::tui::action::Action;
use crate::tui::state::{Run, Viewer};

pub(crate) fn code_height(run: &Run) -> u16 {
    1 + code::of(&run.timeline).lines.len() as u16
}

pub(crate) fn code(canvas: &mut Canvas<'_>, area: Rect, run: &Run) {
    let code = code::of(&run.timeline);
    let area = canvas.panel(area, code.title, "");
    let scrolled_off = code.current.map_or(0, |line| (line + 1).saturating_sub(area.height.into()));
    for (row, (number, text)) in area.rows().zip(code.lines.iter().enumerate().skip(scrolled_off)) {
        let (marker, tone) =
            if code.current == Some(number) { ('>', Tone::Bar) } else { (' ', Tone::Plain) };
        canvas.fill(row, ' ', canvas.look.tone(tone));
        canvas.text(row, &format!("{marker} {text}"), tone);
    }
}

pub(crate) fn switches_height(viewer: &Viewer) -> u16 {
    1 + match viewer.puzzle.problem() {
        Problem::Tempter => Rule::ALL.len(),
        Problem::Rescue => Strategy::ALL.len().div_ceil(2),
    } as u16
}

pub(crate) fn switches(canvas: &mut Canvas<'_>, area: Rect, viewer: &Viewer) {
    match &viewer.run().timeline {
        Timeline::Tempter(timeline) => rules(canvas, area, timeline, viewer.hides_answer()),
        Timeline::Rescue(timeline) => strategies(canvas, area, timeline.strategy()),
    }
}

fn rules(canvas: &mut Canvas<'_>, area: Rect, timeline: &TempterTimeline, hidden: bool) {
    let now = timeline.now();
    let area = canvas.panel(area, "Rules", "cuts");
    for (row, (key, rule)) in area.rows().zip((1..).zip(Rule::ALL)) {
        let is_on = now.search.rules().contains(rule);
        let tone = match is_on {
            true if now.cut() == Some(rule) => Tone::Bad,
            true => Tone::Plain,
            false => Tone::Quiet,
        };
        let idle = reasons::why_it_never_cuts(rule, timeline.furthest()).filter(|_| !hidden);
        let remark = idle.map_or(reasons::test(rule).to_owned(), |(brief, _)| format!("({brief})"));
        let name = format!(" [{}] {rule:9}", if is_on { 'x' } else { ' ' });
        let spans = vec![
            canvas.span(key.to_string(), Tone::Accent),
            canvas.span(name, tone),
            canvas.span(remark, Tone::Quiet),
        ];
        canvas.line(row, spans);
        if is_on {
            let cuts = canvas.span(format!(" {}", grouped(now.counters.cuts_by(rule))), tone);
            canvas.line(row, Line::from(cuts).right_aligned());
        }
        canvas.zones.buttons.push((row, Action::Switch(key)));
    }
}

fn strategies(canvas: &mut Canvas<'_>, area: Rect, current: Strategy) {
    let area = canvas.panel(area, "Strategy", "");
    let places = area.rows().flat_map(|mut row| [take_left(&mut row, 14), row]);
    for (place, (key, strategy)) in places.zip((1..).zip(Strategy::ALL)) {
        let (mark, tone) =
            if strategy == current { ('x', Tone::Plain) } else { (' ', Tone::Quiet) };
        let warning = if strategy == Strategy::Naive { " (wrong)" } else { "" };
        let name = canvas.span(format!(" ({mark}) {strategy}{warning}"), tone);
        canvas.line(place, vec![canvas.span(key.to_string(), Tone::Accent), name]);
        canvas.zones.buttons.push((place, Action::Switch(key)));
    }
}

/// While the class is asked who is next, the queue is hidden.
pub(crate) fn queue(canvas: &mut Canvas<'_>, area: Rect, timeline: &RescueTimeline, hidden: bool) {
    let queue = timeline.queue();
    let is_naive = timeline.strategy() == Strategy::Naive;
    let is_behind_later = |index: usize| {
        is_naive && index > 0 && queue[index - 1].entry.second > queue[index].entry.second
    };
    let title = if !hidden && (0..queue.len()).any(is_behind_later) {
        "Queue: OUT OF ORDER"
    } else {
        "Queue, front first"
    };
    let area = canvas.panel(area, title, &format!("{} waiting", grouped(queue.len() as u64)));
    if hidden || queue.is_empty() {
        let text = if hidden {
            "hidden until you answer"
        } else if timeline.recording().is_some() {
            "empty"
        } else {
            "counting"
        };
        return canvas.text(area, text, Tone::Quiet);
    }
    let is_list = area.width >= 48 && area.height >= 8 && timeline.puzzle().grid.area() <= 400;
    let chips = queue.iter().enumerate().take(area.area() as usize / 6).map(
        |(index, &Waiting { entry, fighting, .. })| {
            let (role, mark) = match (is_behind_later(index), fighting) {
                (true, _) => (Role::Cut, "<"),
                (false, true) => (Role::Fighting, "!"),
                (false, false) => (Role::Frontier, ""),
            };
            let estimate = match timeline.strategy() {
                Strategy::AStar => format!("+{}", entry.block.manhattan(timeline.puzzle().angel)),
                _ => String::new(),
            };
            let second = Span::styled(
                format!(" {}{estimate}{mark} ", entry.second),
                canvas.look.block(role),
            );
            if !is_list {
                return Line::from(vec![canvas.span(entry.block.to_string(), Tone::Plain), second]);
            }
            let remark = match role {
                Role::Cut => " earlier than the one ahead",
                Role::Fighting => " delayed by a guard",
                _ => "",
            };
            let block =
                canvas.span(format!("{:>7} at second ", entry.block.to_string()), Tone::Plain);
            Line::from(vec![block, second, canvas.span(remark, Tone::Quiet)])
        },
    );
    let chips: Vec<Line<'static>> = chips.collect();
    canvas.lines(area, if is_list { chips } else { flowed(chips, area.width, 1) });
}

/// The most telling first.
pub(crate) fn counters(canvas: &Canvas<'_>, run: &Run) -> Vec<Line<'static>> {
    let item = |(name, value): (&str, u64)| {
        let value = Span::styled(grouped(value), canvas.look.tone(Tone::Plain).bold());
        Line::from(vec![canvas.span(format!("{name} "), Tone::Quiet), value])
    };
    run.timeline.counters().into_iter().map(item).collect()
}
