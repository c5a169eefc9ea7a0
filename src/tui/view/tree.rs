//! The search tree around the dog: his walk, with each finished branch folded to one line.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::canvas::Canvas;
use crate::maze::Pos;
use crate::scene::Tone;
use crate::search::DfsKind;
use crate::text::counted;
use crate::timeline::{Branch, Moment};

struct Node {
    depth: usize,
    block: Pos,
    is_last_child: bool,
    remark: String,
    tone: Tone,
}

pub(crate) fn draw(canvas: &mut Canvas<'_>, area: Rect, moment: &Moment) {
    const WIDEST_TEXT: usize = 26;
    let area = canvas.panel(area, "Search tree", "");
    let nodes = nodes(moment);
    if nodes.is_empty() {
        return canvas.text(area, "nothing entered yet", Tone::Quiet);
    }
    // Only the deepest levels fit, and they are the ones around the dog.
    let deepest = nodes.iter().map(|node| node.depth).max().unwrap_or(0);
    let levels = usize::from(area.width).saturating_sub(WIDEST_TEXT).max(2);
    let too_shallow = nodes.iter().take_while(|node| node.depth + levels < deepest).count();
    let mut hidden = too_shallow.max(nodes.len().saturating_sub(area.height.into()));
    let mut lines = Vec::new();
    if hidden > 0 {
        hidden =
            hidden.max((nodes.len() + 1).saturating_sub(area.height.into())).min(nodes.len() - 1);
        lines.push(Line::from(
            canvas.span(format!("… {} above", counted(hidden, "line")), Tone::Quiet),
        ));
    }
    let top = nodes[hidden].depth;
    lines.extend(nodes[hidden..].iter().map(|node| {
        let twig = match node {
            Node { depth: 0, .. } => " ",
            Node { is_last_child: true, .. } => "└",
            _ => "├",
        };
        let indent = canvas.span(" ".repeat(node.depth - top) + twig, Tone::Quiet);
        Line::from(vec![indent, canvas.span(format!("{}{}", node.block, node.remark), node.tone)])
    }));
    canvas.lines(area, lines);
}

fn nodes(moment: &Moment) -> Vec<Node> {
    let walk = moment.search.walk();
    let mut nodes: Vec<Node> = Vec::new();
    for depth in 0..=walk.len() {
        nodes.extend(
            moment.branches.iter().filter(|branch| branch.second as usize == depth).map(folded),
        );
        if let Some(visit) = walk.get(depth) {
            let (remark, tone) = match moment.kind().and_then(ending) {
                _ if depth + 1 < walk.len() => (String::new(), Tone::Plain),
                Some(ending) => (format!(" @ {ending}"), Tone::Bar),
                None => (format!(" @ second {depth}"), Tone::Bar),
            };
            nodes.push(Node { depth, block: visit.block, is_last_child: true, remark, tone });
        }
    }
    nodes.last_mut().into_iter().for_each(|node| node.is_last_child = true);
    nodes
}

fn folded(branch: &Branch) -> Node {
    let remark = match branch.ending {
        DfsKind::Enter => "no way on".into(),
        kind => ending(kind).unwrap_or_else(|| format!("[+] {}", counted(branch.size, "block"))),
    };
    let tone = if matches!(branch.ending, DfsKind::Cut(_)) { Tone::Bad } else { Tone::Quiet };
    Node {
        depth: branch.second as usize,
        block: branch.block,
        is_last_child: false,
        remark: format!(" {remark}"),
        tone,
    }
}

fn ending(kind: DfsKind) -> Option<String> {
    match kind {
        DfsKind::Found => Some("found".into()),
        DfsKind::Early => Some("early".into()),
        DfsKind::Late => Some("late".into()),
        DfsKind::Cut(rule) => Some(format!("cut: {rule}")),
        DfsKind::Enter | DfsKind::Back => None,
    }
}
