//! The rounds of deepening, as a row of trees that grow.

use ratatui::layout::Rect;

use super::{colours, triangle, write};
use crate::catalogue::forms;
use crate::picture::Tone;
use crate::picture::canvas::{Canvas, take_bottom};
use crate::run::tree::NodeState;
use crate::text::{grouped, width};

/// `nodes` has the size of each round. The present one is the last, and is always drawn.
pub(crate) fn draw(canvas: &mut Canvas<'_>, mut area: Rect, nodes: &[u64]) {
    let figures = take_bottom(&mut area, 1);
    let largest = nodes.iter().copied().max().unwrap_or(1);
    let height_of = |size: u64| {
        let share = (size as f32 / largest as f32).sqrt();
        ((f32::from(2 * area.height) * share).round() as u16).max(1).min(2 * area.height)
    };
    let slot = |&size: &u64| {
        (2 * triangle::reach(height_of(size)) + 1).max(width(&grouped(size)) as u16) + 1
    };
    let left_out =
        |items: usize| forms!("left-out", items).pop().filter(|_| items > 0).unwrap_or_default();
    let fits = |&first: &usize| {
        let slots: usize = nodes[first..].iter().map(|size| usize::from(slot(size))).sum();
        width(&left_out(first)) + slots <= area.width.into()
    };
    let Some(first) = (0..nodes.len()).find(fits) else { return };
    canvas.text(figures, &left_out(first), Tone::Quiet);
    let mut x = i32::from(area.x) + width(&left_out(first)) as i32 + i32::from(first > 0);
    for (round, size) in nodes.iter().enumerate().skip(first) {
        let state = if round + 1 == nodes.len() { NodeState::Searched } else { NodeState::ToCome };
        let (middle, height, figure) =
            (x + i32::from(slot(size) - 1) / 2, height_of(*size), grouped(*size));
        triangle::fill(canvas, area, (middle, area.bottom() - height.div_ceil(2)), height, |_| {
            state
        });
        let start = middle - width(&figure) as i32 / 2;
        write(canvas, figures, start, figures.y, colours::text(canvas.look, state, figure));
        x += i32::from(slot(size));
    }
}
