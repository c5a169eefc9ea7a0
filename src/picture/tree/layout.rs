//! A search tree as a picture: nodes and edges if those fit, and otherwise bands.

use crate::catalogue::say;
use crate::run::tree::{Extent, NodeId, NodeState, Tree};
use crate::search::Rule;
use crate::words::names;

pub(crate) struct PlacedNode {
    /// The leaves stand at 0, 1, 2 and so on, and a parent midway over its children.
    pub across: f32,
    /// The root's is 0.
    pub level: usize,
    pub parent: Option<usize>,
    pub state: NodeState,
    /// The present walk ends here.
    pub is_tip: bool,
    pub id: NodeId,
}

/// One pixel of the bands.
#[derive(Clone, Copy)]
pub(crate) struct Pixel {
    pub state: NodeState,
    pub is_tip: bool,
    pub id: NodeId,
}

fn louder(one: NodeState, other: NodeState) -> NodeState {
    std::cmp::max_by_key(one, other, |state| state.loudness())
}

/// In Rescue, the nodes of one level are at different seconds, so the level has no label.
pub(crate) fn level_label(tree: &Tree<'_>, depth: usize) -> String {
    tree.step.now.maze().map(|_| depth.to_string()).unwrap_or_default()
}

pub(crate) fn levels(tree: &Tree<'_>) -> usize {
    let depths = tree.sample.leaves.iter().map(|leaf| leaf.path.len());
    depths.chain([tree.walk_states().len()]).max().unwrap_or(0).saturating_sub(tree.sample.top)
}

/// Each parent before its children. `None` unless there is room for them all.
pub(crate) fn nodes(
    tree: &Tree<'_>,
    most_leaves: usize,
    most_levels: usize,
) -> Option<Vec<PlacedNode>> {
    let (leaves, top, walk) = (&tree.sample.leaves, tree.sample.top, tree.walk_states());
    if !tree.sample.has_every_leaf || leaves.len() > most_leaves || levels(tree) > most_levels {
        return None;
    }
    let (mut nodes, mut path): (Vec<PlacedNode>, Vec<usize>) = Default::default();
    for (index, leaf) in leaves.iter().enumerate() {
        let shared = leaves[..index].last().map_or(top, |before| leaf.shares_with(before));
        path.truncate(shared - top);
        let on_walk = tree.on_walk(leaf);
        for (depth, state) in tree.states(leaf).enumerate().skip(top) {
            let (level, id) = (depth - top, NodeId { leaf: index, depth });
            let state = if depth < on_walk { walk[depth] } else { state };
            match path.get(level) {
                Some(_) if depth < on_walk => {}
                Some(&known) => nodes[known].state = louder(nodes[known].state, state),
                None => {
                    let is_tip = depth < on_walk && depth + 1 == walk.len();
                    let (across, parent) = (index as f32, path.last().copied());
                    path.push(nodes.len());
                    nodes.push(PlacedNode { across, level, parent, state, is_tip, id });
                }
            }
        }
    }
    let mut spans: Vec<Option<(f32, f32)>> = vec![None; nodes.len()];
    for (index, node) in nodes.iter_mut().enumerate().rev() {
        node.across = spans[index].map_or(node.across, |(left, right)| left.midpoint(right));
        if let Some(parent) = node.parent {
            spans[parent] = Some((node.across, spans[parent].map_or(node.across, |span| span.1)));
        }
    }
    Some(nodes)
}

/// A column for each equal share of the tree's blocks, from the root down. Each shows one walk of
/// its share, so a branch is as wide as its work.
pub(crate) fn bands(tree: &Tree<'_>, width: usize, height: usize) -> Vec<Vec<Option<Pixel>>> {
    let (leaves, top, levels) = (&tree.sample.leaves, tree.sample.top, levels(tree));
    if leaves.is_empty() || width == 0 {
        return Vec::new();
    }
    let column_of = |leaf: usize| {
        ((leaves[leaf].before * width as u64 / tree.sample.nodes) as usize).min(width - 1)
    };
    let mut shown: Vec<usize> = (0..width as u64)
        .map(|x| (2 * x + 1) * tree.sample.nodes / (2 * width as u64))
        .map(|middle| leaves.partition_point(|leaf| leaf.before <= middle).saturating_sub(1))
        .collect();
    let here = tree.here();
    for leaf in (0..leaves.len()).filter(|&it| leaves[it].works()).chain([here]) {
        if !shown.contains(&leaf) {
            shown[column_of(leaf)] = leaf;
        }
    }
    let is_behind = tree.is_passed(&leaves[here]) || matches!(tree.sample.extent, Extent::Until(_));
    let mut columns_here = (0..width).filter(|&x| shown[x] == here);
    let walk_column = if is_behind { columns_here.next_back() } else { columns_here.next() };
    let walk = tree.walk_states();
    let column = |(x, &leaf): (usize, &usize)| {
        let mut states: Vec<NodeState> = tree.states(&leaves[leaf]).collect();
        let tip = (Some(x) == walk_column).then_some(walk.len());
        if tip.is_some() {
            states.splice(..walk.len().min(states.len()), walk.iter().copied());
        } else if Some(x) > walk_column {
            for state in states.iter_mut().filter(|state| **state == NodeState::Entered) {
                *state = NodeState::UnderWay;
            }
        }
        let pixel = |depth: usize| {
            let id = NodeId { leaf, depth };
            Some(Pixel { state: *states.get(depth)?, is_tip: tip == Some(depth + 1), id })
        };
        let pixel = |y: usize| {
            let first = y * levels / height;
            let pixels = (first..((y + 1) * levels / height).max(first + 1)).map(|it| top + it);
            pixels.filter_map(pixel).max_by_key(|pixel| (pixel.is_tip, pixel.state.loudness()))
        };
        (0..height).map(pixel).collect()
    };
    shown.iter().enumerate().map(column).collect()
}

/// The character that tells a state where colour does not.
pub(crate) fn symbol(state: NodeState) -> char {
    match state {
        NodeState::SparedLater | NodeState::Spared => '.',
        NodeState::ToCome => 'o',
        NodeState::UnderWay | NodeState::Entered => '#',
        NodeState::CutLater(rule) | NodeState::Cut(rule) => char::from(b'0' + rule.key()),
        NodeState::Works => '*',
        NodeState::Walk => '+',
        NodeState::WrongCut => '!',
        NodeState::Current => '@',
    }
}

/// The states that need a word, the most telling first, each with its form for what is to come.
/// Edges tell what has been entered without one.
pub(crate) fn legend(tree: &Tree<'_>, has_edges: bool) -> Vec<(Vec<NodeState>, String)> {
    let (mut rules, mut has_wrong_cut, mut works) = (Vec::<Rule>::new(), false, false);
    for state in tree.sample.leaves.iter().flat_map(|leaf| tree.states(leaf)) {
        match state {
            NodeState::Cut(rule) | NodeState::CutLater(rule) if !rules.contains(&rule) => {
                rules.push(rule)
            }
            NodeState::WrongCut => has_wrong_cut = true,
            NodeState::Works => works = true,
            _ => {}
        }
    }
    rules.sort_by_key(|rule| rule.key());
    let mut legend =
        Vec::from_iter(has_wrong_cut.then(|| (vec![NodeState::WrongCut], say!("mark-wrong-cut"))));
    legend.extend(
        rules
            .into_iter()
            .map(|it| (vec![NodeState::Cut(it), NodeState::CutLater(it)], names::rule(it))),
    );
    legend.extend(
        (!legend.is_empty())
            .then(|| (vec![NodeState::Spared, NodeState::SparedLater], say!("mark-spared"))),
    );
    if !has_edges {
        legend.push((vec![NodeState::Entered, NodeState::UnderWay], say!("mark-entered")));
        legend.push((vec![NodeState::ToCome], say!("mark-to-come")));
    }
    legend.extend(works.then(|| (vec![NodeState::Works], say!("mark-works"))));
    legend
}
