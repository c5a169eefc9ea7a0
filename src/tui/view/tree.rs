//! The search tree, as an indented list.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::canvas::Canvas;
use crate::catalogue::say;
use crate::scene::Tone;
use crate::teach::panels::{Node, NodeState};

pub(crate) fn draw(canvas: &mut Canvas<'_>, area: Rect, nodes: &[Node]) {
    const WIDEST_TEXT: usize = 26;
    let area = canvas.panel(area, &say!("panel-tree"), "");
    if nodes.is_empty() {
        return canvas.text(area, &say!("tree-empty"), Tone::Quiet);
    }
    // Only the deepest levels fit, and they are the ones around the action.
    let deepest = nodes.iter().map(|node| node.depth).max().unwrap_or(0);
    let levels = usize::from(area.width).saturating_sub(WIDEST_TEXT).max(2);
    let too_shallow = nodes.iter().take_while(|node| node.depth + levels < deepest).count();
    let mut hidden = too_shallow.max(nodes.len().saturating_sub(area.height.into()));
    let mut lines = Vec::new();
    if hidden > 0 {
        hidden =
            hidden.max((nodes.len() + 1).saturating_sub(area.height.into())).min(nodes.len() - 1);
        lines.push(Line::from(canvas.span(say!("tree-lines-above", lines = hidden), Tone::Quiet)));
    }
    let top = nodes[hidden].depth;
    lines.extend(nodes[hidden..].iter().map(|node| {
        let twig = match node {
            Node { depth: 0, .. } => " ",
            Node { is_last_child: true, .. } => "└",
            _ => "├",
        };
        let indent = canvas.span(" ".repeat(node.depth - top) + twig, Tone::Quiet);
        let tone = match node.state {
            NodeState::OnTheWalk => Tone::Plain,
            NodeState::Current => Tone::Bar,
            NodeState::Finished => Tone::Quiet,
            NodeState::Cut => Tone::Bad,
        };
        Line::from(vec![indent, canvas.span(&node.text, tone)])
    }));
    canvas.lines(area, lines);
}
