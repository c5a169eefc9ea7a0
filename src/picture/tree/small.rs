//! A tree that fits its pane, as nodes and edges.

use std::collections::BTreeMap;

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::{colours, write};
use crate::catalogue::say;
use crate::maze::Direction::{Down, Left, Right, Up};
use crate::picture::Tone;
use crate::picture::canvas::{Canvas, take_bottom, take_left};
use crate::picture::strokes::Strokes;
use crate::run::tree::{Branch, Node, NodeId, NodeState, Tree};
use crate::search::DfsKind;
use crate::text::{right_aligned, width};
use crate::words;

/// Nodes are laid out so many columns apart. That is then stretched to suit the pane, and at the
/// least some of them touch.
const GAP: f32 = 2.0;
const LEAST_STRETCH: f32 = 0.55;
const MOST_STRETCH: f32 = 5.0;
const TALLEST_LEVEL: u16 = 4;

/// A branch that has been laid out, with its root in column 0.
struct Shape<'a> {
    /// Each node has its column and its parent's.
    nodes: Vec<(&'a Node, f32, f32)>,
    /// Each level takes these columns, with the edges that leave it sideways.
    outline: Vec<(f32, f32)>,
}

impl<'a> Shape<'a> {
    /// Each child stands as near to its elder siblings as their outline allows.
    fn of(branch: Branch<'a>) -> Self {
        let (mut nodes, mut outline, mut last) = (Vec::new(), Vec::<(f32, f32)>::new(), 0.0);
        for child in branch.children().map(Self::of) {
            let gaps = outline.iter().zip(&child.outline).map(|(ours, its)| ours.1 + GAP - its.0);
            last = gaps.fold(0.0, f32::max);
            nodes.extend(child.nodes.iter().map(|&(node, x, from)| (node, x + last, from + last)));
            for (level, (left, right)) in child.outline.into_iter().enumerate() {
                match outline.get_mut(level) {
                    Some(ours) => ours.1 = right + last,
                    None => outline.push((left + last, right + last)),
                }
            }
        }
        let (root, middle) = (branch.root(), last / 2.0);
        let centred = |(node, x, from): (&'a Node, f32, f32)| {
            (node, x - middle, if node.level == root.level + 1 { 0.0 } else { from - middle })
        };
        let below = outline.into_iter().map(|(left, right)| (left - middle, right - middle));
        Self {
            nodes: [(root, 0.0, 0.0)].into_iter().chain(nodes.into_iter().map(centred)).collect(),
            outline: [(-middle, middle)].into_iter().chain(below).collect(),
        }
    }
}

struct Placed<'a> {
    node: &'a Node,
    state: NodeState,
    at: (u16, u16),
    parent: Option<(u16, u16)>,
}

/// Returns `None`, and draws nothing, unless there is room for every node.
pub(super) fn draw<'a>(
    canvas: &mut Canvas<'_>,
    mut area: Rect,
    tree: &Tree<'a>,
) -> Option<Vec<(Rect, NodeId)>> {
    let whole = tree.whole().filter(|it| it.can_be_drawn() && !tree.is_counting)?;
    let Shape { nodes, outline } = Shape::of(whole);
    let first = tree.top.max(1);
    let outline = &outline[first - tree.top..];
    let left = outline.iter().map(|it| it.0).fold(f32::MAX, f32::min);
    let span = outline.iter().map(|it| it.1 - left).fold(0.0, f32::max);
    let (levels, full_width) = (outline.len() as u16, span.ceil() as u16 + 1);
    if levels == 0 || levels > area.height || span * LEAST_STRETCH > f32::from(area.width - 1) {
        return None;
    }
    let has_caption = area.height > levels;
    let caption = take_bottom(&mut area, has_caption.into());
    let ruler_width = width(&say!("tree-second", second = first - 1)) as u16 + 1;
    let has_ruler = tree.step.now.maze().is_some() && area.width > full_width * 5 / 4 + ruler_width;
    let ruler = take_left(&mut area, if has_ruler { ruler_width } else { 0 });

    // A column at each side is kept for the present node, if that can be spared.
    let margins = if area.width >= full_width + 2 { 2 } else { 0 };
    let stretch = (f32::from(area.width - 1 - margins) / span).min(MOST_STRETCH);
    let stretch = if stretch >= 2.0 { stretch.floor() } else { stretch };
    let margin = ((f32::from(area.width - 1) - span * stretch) / 2.0).floor().max(0.0);
    let column = |x: f32| area.x + (margin + (x - left) * stretch + 0.01) as u16;
    let drops = (levels - 1).max(1);
    let depth = match (area.height - 1) / drops {
        1 => area.height - 1,
        drop => drop.min(TALLEST_LEVEL) * drops,
    };
    let row = |level: usize| area.y + ((level - first) as u16 * depth).div_ceil(drops);
    let place = |&(node, x, from): &(&'a Node, f32, f32)| {
        let level = node.level as usize;
        let parent = (level > first).then(|| (column(from), row(level - 1)));
        Placed { node, state: tree.state(node), at: (column(x), row(level)), parent }
    };
    let placed = Vec::from_iter(nodes[first - tree.top..].iter().map(place));

    for level in (first..first + usize::from(levels)).filter(|_| has_ruler) {
        let second = level - 1;
        let text = if level == first { say!("tree-second", second) } else { second.to_string() };
        let text = right_aligned(&text, usize::from(ruler_width - 1));
        write(canvas, ruler, ruler.x.into(), row(level), canvas.span(text, Tone::Faint));
    }
    let mut sheet = Sheet { canvas, area, taken: BTreeMap::new() };
    sheet.edges(tree, &placed);
    for it in &placed {
        let sign = colours::sign(sheet.canvas.look, it.state);
        sheet.write(it.at.0.into(), it.at.1, sign);
    }
    let unsaid = sheet.labels(tree, &placed);
    let lines = canvas.shortened(&unsaid, caption.width, caption.height);
    canvas.lines(caption, lines);

    // The exact cells come last, as the last zone wins.
    let around = |it: &Placed<'_>| Rect::new(it.at.0.saturating_sub(1), it.at.1, 3, 2);
    let near = placed.iter().map(|it| (around(it).intersection(area), it.node.id()));
    let exact = placed.iter().map(|it| (Rect::new(it.at.0, it.at.1, 1, 1), it.node.id()));
    Some(near.chain(exact).collect())
}

/// What is in a cell, from the least harm in covering it to the most.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Mark {
    LevelEdge,
    OtherEdge,
    Node,
}

/// It knows which cells are still free for a label.
struct Sheet<'a, 'b> {
    canvas: &'a mut Canvas<'b>,
    area: Rect,
    taken: BTreeMap<(i32, u16), Mark>,
}

impl Sheet<'_, '_> {
    fn write(&mut self, x: i32, y: u16, span: Span<'static>) {
        self.taken.extend((x..x + span.width() as i32).map(|x| ((x, y), Mark::Node)));
        write(self.canvas, self.area, x, y, span);
    }

    fn is_inside(&self, x: i32, cells: i32) -> bool {
        x >= self.area.x.into() && x + cells <= self.area.right().into()
    }

    fn edges(&mut self, tree: &Tree<'_>, placed: &[Placed<'_>]) {
        let loudness = |state| match state {
            NodeState::Walk | NodeState::Works => 3,
            NodeState::WouldWork => 2,
            NodeState::ToCome | NodeState::Skipped => 0,
            _ => 1,
        };
        let mut cells: BTreeMap<(u16, u16), (Strokes, NodeState)> = BTreeMap::new();
        for it in placed {
            let (Some(from), to) = (it.parent, it.at) else { continue };
            let is_walk = tree.is_on_walk(it.node) && it.state != NodeState::Works;
            let state = if is_walk { NodeState::Walk } else { it.state };
            let mut add = |cell, way| {
                let (strokes, loudest) = cells.entry(cell).or_insert((Strokes::default(), state));
                strokes.add(way);
                *loudest = std::cmp::max_by_key(*loudest, state, |&it| loudness(it));
            };
            for x in from.0.min(to.0)..from.0.max(to.0) {
                add((x, from.1), Right);
                add((x + 1, from.1), Left);
            }
            for y in from.1..to.1 {
                add((to.0, y), Down);
                add((to.0, y + 1), Up);
            }
        }
        for ((x, y), (strokes, state)) in cells {
            let symbol = match strokes.light() {
                _ if loudness(state) == 3 => strokes.heavy(),
                '│' if state == NodeState::Skipped => '╎',
                '┌' => '╭',
                '┐' => '╮',
                symbol => symbol,
            };
            self.canvas.put(x, y, symbol, colours::edge(self.canvas.look, state));
            let mark = if strokes.light() == '─' { Mark::LevelEdge } else { Mark::OtherEdge };
            self.taken.insert((x.into(), y), mark);
        }
    }

    /// Writes beside a node that takes `reach` columns to each side, or beside the edge just over it.
    /// Returns false if there is no room.
    fn beside(&mut self, (x, y): (u16, u16), reach: i32, label: Span<'static>) -> bool {
        let has_edge_above = y > self.area.y + 1
            && [1, 2].iter().all(|up| self.taken.contains_key(&(x.into(), y - up)))
            && self.taken.get(&(x.into(), y - 1)) == Some(&Mark::OtherEdge);
        self.on_line((x, y), reach, label.clone())
            || has_edge_above && self.on_line((x, y - 1), 0, label)
    }

    fn on_line(&mut self, (x, y): (u16, u16), reach: i32, label: Span<'static>) -> bool {
        let (x, cells) = (i32::from(x), label.width() as i32);
        // More is kept clear at the far end, so that it is plain whose label it is.
        let (right, left) = (x + reach + 2, x - reach - 1 - cells);
        let places = [(right, right - 1..right + cells + 2), (left, left - 2..left + cells + 1)];
        let is_free = |x| !self.taken.contains_key(&(x, y));
        let mut places = places.into_iter().filter(|(x, _)| self.is_inside(*x, cells));
        let place = places.find(|(_, clear)| clear.clone().all(is_free));
        place.map(|(x, _)| self.write(x, y, label)).is_some()
    }

    /// Draws the present node over its place, if nothing above `most` is in the way.
    fn cover(&mut self, (x, y): (u16, u16), chip: Span<'static>, most: Mark) -> Option<i32> {
        let (x, cells) = (i32::from(x), chip.width() as i32);
        let left = x - cells / 2;
        let may_cover = |it| it == x || self.taken.get(&(it, y)).is_none_or(|&it| it <= most);
        (self.is_inside(left, cells) && (left..left + cells).all(may_cover)).then(|| {
            self.write(left, y, chip);
            cells / 2
        })
    }

    /// Names the present node, the cuts and the walk that works. Returns what found no room.
    fn labels(&mut self, tree: &Tree<'_>, placed: &[Placed<'_>]) -> Vec<Line<'static>> {
        let (look, mut said, mut unsaid) = (self.canvas.look, Vec::new(), Vec::new());
        let is_tip = |it: &&Placed<'_>| {
            it.node.level as usize + 1 == tree.forks.len() && tree.is_on_walk(it.node)
        };
        if let Some(&Placed { at, state, .. }) = placed.iter().find(is_tip) {
            let (name, verdict) = (words::tree::present(tree), words::tree::verdict(tree));
            let (sign, reason) = (colours::sign(look, state).content, words::tree::reason(state));
            let named =
                [format!(" {name} "), name.clone()].into_iter().filter(|_| reason.is_none());
            let named = named
                .into_iter()
                .find_map(|it| self.cover(at, colours::chip(look, state, it), Mark::LevelEdge));
            let chips =
                [format!(" {sign} "), sign.to_string()].map(|it| colours::chip(look, state, it));
            let reach = named.or_else(|| {
                chips.iter().find_map(|it| self.cover(at, it.clone(), Mark::OtherEdge))
            });
            let words = match named {
                None if verdict.is_empty() => vec![name.clone()],
                _ => verdict,
            };
            let mut labels = words.iter().map(|it| colours::text(look, state, it));
            if let Some(label) = labels.clone().next()
                && !labels.any(|label| self.beside(at, reach.unwrap_or(0), label))
            {
                let chip = named.map_or(chips[0].clone(), |_| colours::chip(look, state, name));
                unsaid.push(Line::from(chip) + Span::raw(" ") + label);
            }
            said.extend(reason.or_else(|| words.first().cloned()));
            // Words just under the present node would seem to be its own.
            for x in i32::from(at.0) - 1..=i32::from(at.0) + 2 {
                self.taken.entry((x, at.1 + 1)).or_insert(Mark::LevelEdge);
            }
        }
        // Each reason is given once, at the latest node that has room for it.
        let label = |it: &Placed<'_>| match it.state {
            NodeState::Works | NodeState::WouldWork if it.node.ending == Some(DfsKind::Found) => {
                Some(words::tree::works(tree))
            }
            state => words::tree::reason(state),
        };
        let labelled = Vec::from_iter(placed.iter().rev().filter_map(|it| Some((it, label(it)?))));
        for (it, label) in &labelled {
            if !said.contains(label) && self.beside(it.at, 0, colours::text(look, it.state, label))
            {
                said.push(label.clone());
            }
        }
        for (it, label) in labelled {
            if !said.contains(&label) {
                let words = colours::text(look, it.state, format!(" {label}"));
                unsaid.push(Line::from(colours::sign(look, it.state)) + words);
                said.push(label);
            }
        }
        unsaid
    }
}
