//! The words in and around the search tree.

use crate::catalogue::{forms, say};
use crate::maze::{Direction, Pos};
use crate::run::Count;
use crate::run::tree::{NodeState, Tree};
use crate::search::{DfsKind, Rule};
use crate::text::grouped;

/// Returns the title, and the tree's size from the longest way to say it to the shortest.
pub(crate) fn heading(tree: &Tree<'_>) -> (String, Vec<String>) {
    let (now, is_past) = (tree.step.now, tree.step.hidden.hides_outcome());
    let title = match tree.top.checked_sub(1) {
        Some(top) => say!("tree-branch", block = now.walk[top], second = now.calls[top].second),
        None if now.round().is_some() => {
            say!("tree-round", round = now.rounds.len(), limit = now.rounds.len() - 1)
        }
        None if is_past => say!("tree-so-far"),
        None => say!("panel-tree"),
    };
    let size = match tree.whole().map(|whole| whole.root().size()) {
        _ if tree.is_counting => vec![say!("counting")],
        _ if is_past => Vec::new(),
        Some(nodes) if nodes.complete => vec![say!("n-nodes", nodes = nodes.value)],
        _ => forms!("tree-uncounted"),
    };
    (title, size)
}

/// A count that has not reached its end reads like "1,000+".
pub(crate) fn figure(count: Count) -> String {
    match count {
        Count { value, complete: true } => grouped(value),
        Count { value: 0, .. } => "?".into(),
        Count { value, .. } => format!("{}+", grouped(value)),
    }
}

/// It says in a word or two why a node is cut.
pub(crate) fn reason(state: NodeState) -> Option<String> {
    Some(match state {
        NodeState::Cut(Rule::Parity) => say!("tree-parity"),
        NodeState::Cut(Rule::Count) => say!("tree-count"),
        NodeState::Cut(Rule::Distance) => say!("tree-distance"),
        NodeState::Cut(Rule::Route) => say!("tree-route"),
        NodeState::Cut(Rule::Room) => say!("tree-room"),
        NodeState::Cut(Rule::Typed(slot)) => say!("tree-typed", key = slot.key()),
        NodeState::Cut(Rule::Mirror) => say!("tree-mirror"),
        NodeState::Cut(Rule::Memo | Rule::LooseMemo) => say!("tree-memo"),
        NodeState::Cut(Rule::Bound) => say!("tree-bound"),
        NodeState::Cut(Rule::Limit) => say!("tree-limit"),
        NodeState::WrongCut => say!("tree-wrong-cut"),
        _ => return None,
    })
}

/// Returns what the present node is called.
pub(crate) fn present(tree: &Tree<'_>) -> String {
    if tree.step.now.maze().is_some() { say!("tree-dog") } else { say!("tree-now") }
}

/// Returns what a walk that reaches the goal is called.
pub(crate) fn works(tree: &Tree<'_>) -> String {
    if tree.step.now.maze().is_some() { say!("tree-works") } else { say!("block-angel") }
}

/// Returns the verdict of this step, from the longest way to say it to the shortest.
pub(crate) fn verdict(tree: &Tree<'_>) -> Vec<String> {
    let state = tree.state_on_walk(tree.forks.len() - 1);
    match (tree.step.now.kind(), reason(state)) {
        (_, Some(reason)) if state == NodeState::WrongCut => vec![reason],
        (_, Some(reason)) => vec![say!("tree-cut", reason), reason],
        (Some(DfsKind::Found), _) => vec![works(tree)],
        (Some(DfsKind::Early), _) => vec![say!("tree-early")],
        (Some(DfsKind::Late), _) => vec![say!("tree-late")],
        _ => Vec::new(),
    }
}

/// Returns a move's arrow and its name. A root, or a leap of somebody's program, has neither.
pub(crate) fn move_between(from: Pos, to: Pos) -> Option<(char, String)> {
    let way = Direction::ALL.into_iter().find(|&way| from.moved(way) == to)?;
    Some((['←', '→', '↑', '↓'][way as usize], way_name(way)))
}

pub(super) fn way_name(way: Direction) -> String {
    match way {
        Direction::Left => say!("tree-left"),
        Direction::Right => say!("tree-right"),
        Direction::Up => say!("tree-up"),
        Direction::Down => say!("tree-down"),
    }
}
