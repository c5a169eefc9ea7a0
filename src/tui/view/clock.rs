//! The seconds that a walk has, which stand beside the maze when no panel does.

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use super::canvas::{Canvas, flowed};
use crate::picture::{Role, Tone};
use crate::words::problems::Clock;

/// More seconds than this cannot be counted at a glance.
const MOST_SECONDS: u64 = 24;

/// Returns the goal, a chip for each second, and the seconds that are left.
pub(super) fn parts(canvas: &Canvas<'_>, cells: u16, clock: &Clock) -> Vec<Vec<Line<'static>>> {
    let chip = |second: u64| {
        let (text, style) = match second.cmp(&clock.second) {
            std::cmp::Ordering::Less => (format!(" {second} "), canvas.look.tone(Tone::Accent)),
            std::cmp::Ordering::Equal => (format!("[{second}]"), canvas.look.block(Role::Current)),
            std::cmp::Ordering::Greater => (format!(" {second} "), canvas.look.tone(Tone::Quiet)),
        };
        Line::from(Span::styled(text, style))
    };
    let goal = canvas.wrapped(&clock.goal, cells, Tone::Plain).into_iter().map(Stylize::bold);
    let chips = (clock.time <= MOST_SECONDS).then(|| flowed((0..=clock.time).map(chip), cells, 1));
    let left = canvas.wrapped(&clock.left, cells, Tone::Quiet);
    [Some(goal.collect()), chips, Some(left)].into_iter().flatten().collect()
}

pub(super) fn draw(canvas: &mut Canvas<'_>, mut area: Rect, clock: &Clock) {
    let lines = parts(canvas, area.width, clock).join(&Line::default());
    let above = area.height.saturating_sub(lines.len() as u16) / 2;
    (area.y, area.height) = (area.y + above, area.height - above);
    canvas.paragraph(area, lines);
}
