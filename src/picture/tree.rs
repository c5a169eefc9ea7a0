//! A search tree as a picture: nodes and edges if those fit, and otherwise bands.

use crate::catalogue::say;
use crate::search::Cutter;
use crate::teach::name_of;
use crate::teach::tree::{Extent, Mark, Spot, Tree};

pub(crate) struct Node {
    /// The leaves stand at 0, 1, 2 and so on, and a parent midway over its children.
    pub across: f32,
    /// The root's is 0.
    pub level: usize,
    pub parent: Option<usize>,
    pub mark: Mark,
    /// The present walk ends here.
    pub is_tip: bool,
    pub spot: Spot,
}

/// One pixel of the bands.
#[derive(Clone, Copy)]
pub(crate) struct Speck {
    pub mark: Mark,
    pub is_tip: bool,
    pub spot: Spot,
}

fn louder(one: Mark, other: Mark) -> Mark {
    std::cmp::max_by_key(one, other, |mark| mark.loudness())
}

pub(crate) fn levels(tree: &Tree<'_>) -> usize {
    let depths = tree.shape.strands.iter().map(|strand| strand.knots.len());
    depths.chain([tree.walk_marks().len()]).max().unwrap_or(0).saturating_sub(tree.shape.top)
}

/// Each parent before its children. `None` unless there is room for them all.
pub(crate) fn nodes(tree: &Tree<'_>, most_leaves: usize, most_levels: usize) -> Option<Vec<Node>> {
    let (strands, top, walk) = (&tree.shape.strands, tree.shape.top, tree.walk_marks());
    if !tree.shape.has_every_leaf || strands.len() > most_leaves || levels(tree) > most_levels {
        return None;
    }
    let (mut nodes, mut path): (Vec<Node>, Vec<usize>) = Default::default();
    for (index, strand) in strands.iter().enumerate() {
        let shared = strands[..index].last().map_or(top, |before| strand.shares_with(before));
        path.truncate(shared - top);
        let on_walk = tree.on_walk(strand);
        for (second, mark) in tree.marks(strand).enumerate().skip(top) {
            let (level, spot) = (second - top, Spot { strand: index, second });
            let mark = if second < on_walk { walk[second] } else { mark };
            match path.get(level) {
                Some(_) if second < on_walk => {}
                Some(&known) => nodes[known].mark = louder(nodes[known].mark, mark),
                None => {
                    let is_tip = second < on_walk && second + 1 == walk.len();
                    let (across, parent) = (index as f32, path.last().copied());
                    path.push(nodes.len());
                    nodes.push(Node { across, level, parent, mark, is_tip, spot });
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
pub(crate) fn bands(tree: &Tree<'_>, width: usize, height: usize) -> Vec<Vec<Option<Speck>>> {
    let (strands, top, levels) = (&tree.shape.strands, tree.shape.top, levels(tree));
    if strands.is_empty() || width == 0 {
        return Vec::new();
    }
    let column_of = |strand: usize| {
        ((strands[strand].before * width as u64 / tree.shape.blocks) as usize).min(width - 1)
    };
    let mut shown: Vec<usize> = (0..width as u64)
        .map(|x| (2 * x + 1) * tree.shape.blocks / (2 * width as u64))
        .map(|middle| strands.partition_point(|strand| strand.before <= middle).saturating_sub(1))
        .collect();
    let here = tree.here();
    for strand in (0..strands.len()).filter(|&it| strands[it].works()).chain([here]) {
        if !shown.contains(&strand) {
            shown[column_of(strand)] = strand;
        }
    }
    let is_behind = tree.is_passed(&strands[here]) || matches!(tree.shape.extent, Extent::Until(_));
    let mut columns_here = (0..width).filter(|&x| shown[x] == here);
    let walk_column = if is_behind { columns_here.next_back() } else { columns_here.next() };
    let walk = tree.walk_marks();
    let column = |(x, &strand): (usize, &usize)| {
        let mut marks: Vec<Mark> = tree.marks(&strands[strand]).collect();
        let tip = (Some(x) == walk_column).then_some(walk.len());
        if tip.is_some() {
            marks.splice(..walk.len().min(marks.len()), walk.iter().copied());
        } else if Some(x) > walk_column {
            for mark in marks.iter_mut().filter(|mark| **mark == Mark::Entered) {
                *mark = Mark::UnderWay;
            }
        }
        let speck = |second: usize| {
            let spot = Spot { strand, second };
            Some(Speck { mark: *marks.get(second)?, is_tip: tip == Some(second + 1), spot })
        };
        let pixel = |y: usize| {
            let first = y * levels / height;
            let specks = (first..((y + 1) * levels / height).max(first + 1)).map(|it| top + it);
            specks.filter_map(speck).max_by_key(|speck| (speck.is_tip, speck.mark.loudness()))
        };
        (0..height).map(pixel).collect()
    };
    shown.iter().enumerate().map(column).collect()
}

/// The character that tells a mark where colour does not.
pub(crate) fn symbol(mark: Mark) -> char {
    match mark {
        Mark::SparedLater | Mark::Spared => '.',
        Mark::ToCome => 'o',
        Mark::UnderWay | Mark::Entered => '#',
        Mark::CutLater(cutter) | Mark::Cut(cutter) => char::from(b'0' + cutter.key()),
        Mark::Works => '*',
        Mark::Walk => '+',
        Mark::WrongCut => '!',
        Mark::Current => '@',
    }
}

/// The marks that need a word, the most telling first, each with its form for what is to come.
/// Edges tell what has been entered without one.
pub(crate) fn legend(tree: &Tree<'_>, has_edges: bool) -> Vec<(Vec<Mark>, String)> {
    let (mut cutters, mut has_wrong_cut, mut works) = (Vec::<Cutter>::new(), false, false);
    for mark in tree.shape.strands.iter().flat_map(|strand| tree.marks(strand)) {
        match mark {
            Mark::Cut(cutter) | Mark::CutLater(cutter) if !cutters.contains(&cutter) => {
                cutters.push(cutter)
            }
            Mark::WrongCut => has_wrong_cut = true,
            Mark::Works => works = true,
            _ => {}
        }
    }
    cutters.sort_by_key(|cutter| cutter.key());
    let mut legend =
        Vec::from_iter(has_wrong_cut.then(|| (vec![Mark::WrongCut], say!("mark-wrong-cut"))));
    legend.extend(
        cutters.into_iter().map(|it| (vec![Mark::Cut(it), Mark::CutLater(it)], name_of(it))),
    );
    legend.extend(
        (!legend.is_empty()).then(|| (vec![Mark::Spared, Mark::SparedLater], say!("mark-spared"))),
    );
    if !has_edges {
        legend.push((vec![Mark::Entered, Mark::UnderWay], say!("mark-entered")));
        legend.push((vec![Mark::ToCome], say!("mark-to-come")));
    }
    legend.extend(works.then(|| (vec![Mark::Works], say!("mark-works"))));
    legend
}
