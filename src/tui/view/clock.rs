//! The seconds that a walk has, which stand beside the maze when no panel does.

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use super::canvas::{Canvas, flowed};
use crate::picture::{Role, Tone};
use crate::words::problems::Clock;

/// More seconds than this cannot be counted at a glance.
const MOST_SECONDS: u64 = 24;

pub(super) fn draw(canvas: &mut Canvas<'_>, mut area: Rect, clock: &Clock) {
    let chip = |second: u64| {
        let (text, style) = match second.cmp(&clock.second) {
            std::cmp::Ordering::Less => (format!(" {second} "), canvas.look.tone(Tone::Accent)),
            std::cmp::Ordering::Equal => (format!("[{second}]"), canvas.look.block(Role::Current)),
            std::cmp::Ordering::Greater => (format!(" {second} "), canvas.look.tone(Tone::Quiet)),
        };
        Line::from(Span::styled(text, style))
    };
    let goal = canvas.wrapped(&clock.goal, area.width, Tone::Plain).into_iter().map(Stylize::bold);
    let chips =
        (clock.time <= MOST_SECONDS).then(|| flowed((0..=clock.time).map(chip), area.width, 1));
    let left = canvas.wrapped(&clock.left, area.width, Tone::Quiet);
    let parts = Vec::from_iter([Some(goal.collect()), chips, Some(left)].into_iter().flatten());
    let lines = parts.join(&Line::default());
    let above = area.height.saturating_sub(lines.len() as u16) / 2;
    (area.y, area.height) = (area.y + above, area.height - above);
    canvas.paragraph(area, lines);
}
