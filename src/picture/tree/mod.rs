//! The search tree's panel: nodes and edges if those fit, and otherwise the present walk as a spine.

mod bands;
mod bar;
mod colours;
mod rounds;
mod small;
mod spine;
#[cfg(test)]
mod tests;
mod triangle;

use ratatui::layout::Rect;
use ratatui::text::Line;

pub(super) use self::rounds::draw as draw_rounds;
use super::canvas::Canvas;
use crate::catalogue::say;
use crate::picture::Tone;
use crate::run::ShownRun;
use crate::run::tree::{NodeId, Tree};
use crate::words;

/// It says where the nodes have been drawn.
pub(crate) struct TreeZone {
    pub ids: Vec<(Rect, NodeId)>,
    /// A branch of about so many nodes can be drawn node by node.
    pub most_nodes: u64,
}

pub(crate) fn draw(
    canvas: &mut Canvas<'_>,
    area: Rect,
    run: &ShownRun<'_>,
    follows_winner: bool,
) -> Option<TreeZone> {
    let tree = Tree { follows_winner, ..Tree::of(run)? };
    let (title, sizes) = words::tree::heading(&tree);
    let mut body = canvas.panel_with(area, &title, &sizes);
    if tree.forks.len() == 1 && tree.whole().is_none_or(|it| it.children().next().is_none()) {
        if !tree.is_counting {
            canvas.text(body, &say!("tree-empty"), Tone::Quiet);
        }
        return None;
    }
    bar::draw(canvas, &mut body, &tree);
    if body.is_empty() {
        return None;
    }
    let ids = small::draw(canvas, body, &tree).unwrap_or_else(|| spine::draw(canvas, body, &tree));
    Some(TreeZone { ids, most_nodes: body.width.into() })
}

/// A learner's own tree has no size to measure it against.
pub(crate) fn draw_own(canvas: &mut Canvas<'_>, area: Rect, run: &ShownRun<'_>) {
    let body = canvas.panel(area, &say!("tree-yours"), "");
    if let Some(tree) = Tree::of(run).filter(|_| !body.is_empty()) {
        small::draw(canvas, body, &tree).unwrap_or_else(|| spine::draw(canvas, body, &tree));
    }
}

/// Writes from a cell that may lie outside `area`, unless the line would be cut off.
fn write(canvas: &mut Canvas<'_>, area: Rect, x: i32, y: u16, line: impl Into<Line<'static>>) {
    let line = line.into();
    let width = line.width() as u16;
    let place = u16::try_from(x).map(|x| Rect::new(x, y, width, 1));
    if let Some(place) = place.ok().filter(|&place| area.intersection(place) == place) {
        canvas.fill(place, ' ', canvas.look.tone(Tone::Plain));
        canvas.line(place, line);
    }
}
