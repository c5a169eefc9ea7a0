//! The queue, as chips or, where there is room, as a list.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::canvas::{Canvas, flowed};
use crate::catalogue::say;
use crate::scene::{Role, Tone};
use crate::teach::panels::{Chip, ChipState, Queue};
use crate::text::right_aligned;

/// No more chips than this can fit.
pub(crate) fn most_chips(area: Rect) -> usize {
    area.area() as usize / "(1,1) 0".len()
}

/// A large maze has too long a queue for a list.
pub(crate) fn draw(canvas: &mut Canvas<'_>, area: Rect, queue: &Queue, maze_is_small: bool) {
    let title =
        if queue.is_out_of_order { say!("queue-out-of-order") } else { say!("panel-queue") };
    let area = canvas.panel(area, &title, &say!("queue-length", entries = queue.length));
    let lines = match &queue.front {
        Err(why) => return canvas.text(area, why, Tone::Quiet),
        Ok(chips) if area.width >= 48 && area.height >= 8 && maze_is_small => {
            chips.iter().take(area.height.into()).map(|chip| listed(canvas, chip)).collect()
        }
        Ok(chips) => {
            let block = |chip: &Chip| canvas.span(chip.block.to_string(), Tone::Plain);
            let chips =
                chips.iter().map(|chip| Line::from(vec![block(chip), second(canvas, chip)]));
            flowed(chips, area.width, 1)
        }
    };
    canvas.lines(area, lines);
}

fn second(canvas: &Canvas<'_>, chip: &Chip) -> Span<'static> {
    let (role, mark) = match chip.state {
        ChipState::OutOfOrder => (Role::Cut, "<"),
        ChipState::Delayed => (Role::Fighting, "!"),
        ChipState::Waiting => (Role::Frontier, ""),
    };
    let estimate = chip.estimate.map(|to_go| format!("+{to_go}")).unwrap_or_default();
    Span::styled(format!(" {}{estimate}{mark} ", chip.second), canvas.look.block(role))
}

fn listed(canvas: &Canvas<'_>, chip: &Chip) -> Line<'static> {
    let block = right_aligned(&chip.block.to_string(), "(20,20)".len());
    let mut line = Line::from(vec![
        canvas.span(say!("queue-entry", block) + " ", Tone::Plain),
        second(canvas, chip),
    ]);
    let remark = match chip.state {
        ChipState::OutOfOrder => say!("queue-entry-out-of-order"),
        ChipState::Delayed => say!("queue-entry-delayed"),
        ChipState::Waiting => return line,
    };
    line.push_span(canvas.span(format!(" {remark}"), Tone::Quiet));
    line
}
