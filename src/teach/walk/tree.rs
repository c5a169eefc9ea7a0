//! The search tree around the dog: his walk, with each finished branch folded to one line.

use super::reasons;
use crate::catalogue::say;
use crate::search::WalkKind;
use crate::teach::panels::{Node, NodeState};
use crate::timeline::{Branch, WalkMoment};

pub(crate) fn nodes(now: &WalkMoment) -> Vec<Node> {
    let mut nodes: Vec<Node> = Vec::new();
    for depth in 0..=now.walk.len() {
        let finished = now.branches.iter().filter(|branch| branch.second as usize == depth);
        nodes.extend(finished.map(folded));
        if let Some(block) = now.walk.get(depth) {
            let (text, state) = if depth + 1 < now.walk.len() {
                (block.to_string(), NodeState::OnTheWalk)
            } else {
                let remark = now.kind().and_then(ending);
                let remark = remark.unwrap_or_else(|| say!("tree-second", second = depth));
                (format!("{block} @ {remark}"), NodeState::Current)
            };
            nodes.push(Node { depth, is_last_child: true, text, state });
        }
    }
    if let Some(last) = nodes.last_mut() {
        last.is_last_child = true;
    }
    nodes
}

fn folded(branch: &Branch) -> Node {
    let remark = match branch.ending {
        WalkKind::Enter => say!("tree-no-way-on"),
        kind => ending(kind).unwrap_or_else(|| say!("tree-folded", blocks = branch.size)),
    };
    let is_cut = matches!(branch.ending, WalkKind::Cut(_));
    Node {
        depth: branch.second as usize,
        is_last_child: false,
        text: format!("{} {remark}", branch.block),
        state: if is_cut { NodeState::Cut } else { NodeState::Finished },
    }
}

fn ending(kind: WalkKind) -> Option<String> {
    match kind {
        WalkKind::Found => Some(say!("tree-found")),
        WalkKind::Early => Some(say!("tree-early")),
        WalkKind::Late => Some(say!("tree-late")),
        WalkKind::Cut(cutter) => Some(say!("tree-cut", rule = reasons::name(cutter))),
        WalkKind::Enter | WalkKind::Back => None,
    }
}
