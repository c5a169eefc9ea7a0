//! The search tree's panel.

mod colours;
pub(crate) mod layout;

use std::collections::BTreeMap;
use std::sync::Arc;

use ratatui::layout::{Position, Rect};
use ratatui::text::{Line, Span};

use self::layout::{Pixel, PlacedNode};
use super::canvas::{Canvas, take_bottom, take_left};
use super::strokes::Strokes;
use crate::catalogue::say;
use crate::maze::Direction::{Down, Left, Right, Up};
use crate::picture::Tone;
use crate::run::ShownRun;
use crate::run::tree::{NodeId, NodeState, Tree, TreeSample};
use crate::text::right_aligned;
use crate::words;

/// The seconds stand down the left edge.
const RULER: u16 = 3;
/// From one leaf to the next, and from one level to the next.
const WIDEST_PITCH: u16 = 8;
const TALLEST_PITCH: u16 = 4;

/// It says where the nodes have been drawn.
pub(crate) struct TreeZone {
    /// The ids mean nothing in any other.
    pub sample: Arc<TreeSample>,
    pub ids: Vec<(Rect, NodeId)>,
    /// The leaves that share a column.
    pub stride: usize,
}

pub(crate) fn draw(
    canvas: &mut Canvas<'_>,
    area: Rect,
    run: &ShownRun<'_>,
    follows_winner: bool,
) -> Option<TreeZone> {
    let Some(mut tree) = Tree::of(run) else {
        canvas.panel(area, &say!("panel-tree"), &say!("counting"));
        return None;
    };
    tree.follows_winner = follows_winner;
    let (sample, (title, sizes)) = (tree.sample, words::tree_heading(&tree));
    let mut body = canvas.panel_with(area, &title, &sizes);
    if sample.leaves.is_empty() {
        canvas.text(body, &say!("tree-empty"), Tone::Quiet);
        return None;
    }
    let (leaves, levels) = (body.width.saturating_sub(RULER), body.height);
    let nodes = layout::nodes(&tree, leaves.into(), levels.into());
    legend(canvas, &mut body, &tree, nodes.is_some());
    let ruler = take_left(&mut body, RULER);
    let ids = match nodes {
        Some(nodes) => draw_nodes(canvas, ruler, body, &tree, &nodes),
        None => draw_bands(canvas, ruler, body, &tree),
    };
    let stride = sample.leaves.len().div_ceil(body.width.max(1).into());
    Some(TreeZone { sample: sample.clone(), ids, stride })
}

/// Its height depends on no switch, so that the tree keeps still when one is pressed.
fn legend(canvas: &mut Canvas<'_>, body: &mut Rect, tree: &Tree<'_>, has_edges: bool) {
    let lines = match (body.height, body.width) {
        (height, _) if has_edges => u16::from(usize::from(height) > layout::levels(tree)),
        (..9, _) => 0,
        (..14, _) | (_, 90..) => 1,
        _ => 2,
    };
    let look = canvas.look;
    let entry = |(states, meaning): (Vec<NodeState>, String)| {
        let mut line =
            Line::from(Span::styled(symbol(canvas, states[0]).to_string(), look.node(states[0])));
        let later = states.get(1).filter(|_| look.has_colour());
        line.extend(later.map(|&state| Span::styled(" ", look.node(state))));
        line + canvas.span(format!(" {meaning}"), Tone::Quiet)
    };
    let entries: Vec<_> = layout::legend(tree, has_edges).into_iter().map(entry).collect();
    let mut room = take_bottom(body, lines);
    let lines = canvas.shortened(&entries, room.width, lines);
    canvas.lines(take_bottom(&mut room, lines.len() as u16), lines);
}

/// In colour, the calm states need no sign.
fn symbol(canvas: &Canvas<'_>, state: NodeState) -> char {
    match state {
        NodeState::ToCome | NodeState::UnderWay | NodeState::Entered | NodeState::Walk
            if canvas.look.has_colour() =>
        {
            ' '
        }
        _ => layout::symbol(state),
    }
}

fn write_second(canvas: &mut Canvas<'_>, tree: &Tree<'_>, ruler: Rect, y: u16, depth: usize) {
    let line = Rect { y, height: 1, ..ruler }.intersection(ruler);
    canvas.text(line, &right_aligned(&layout::level_label(tree, depth), 2), Tone::Quiet);
}

fn draw_nodes(
    canvas: &mut Canvas<'_>,
    ruler: Rect,
    area: Rect,
    tree: &Tree<'_>,
    nodes: &[PlacedNode],
) -> Vec<(Rect, NodeId)> {
    let (leaves, levels) = (tree.sample.leaves.len() as u16, layout::levels(tree) as u16);
    let whole_pitch = ((area.width + 1) / leaves).min(WIDEST_PITCH);
    let width = whole_pitch.saturating_sub(1).clamp(1, 3);
    // Where leaves touch, the columns that are left over part some of them.
    let span = if whole_pitch < 2 { area.width - 1 } else { (leaves - 1) * whole_pitch };
    let pitch = f32::from(span) / f32::from(leaves - 1).max(1.0);
    let left = area.x + (area.width - span - width) / 2;
    let depth = (area.height - 1).min((levels - 1) * TALLEST_PITCH);
    let drop = depth / (levels - 1).max(1);
    // The lines that are left over go first to the levels that fork, whose edges need them most.
    let forks = |level: &u16| {
        let parents =
            nodes.iter().filter(|it| it.level == usize::from(level + 1)).map(|it| it.parent);
        parents.clone().zip(parents.skip(1)).any(|(one, next)| one == next)
    };
    let mut taller: Vec<u16> = (0..levels - 1).collect();
    taller.sort_by_cached_key(|level| !forks(level));
    taller.truncate((depth - drop * (levels - 1)).into());
    let line_of =
        |level: u16| area.y + level * drop + taller.iter().filter(|&&it| it < level).count() as u16;
    let area_of = |node: &PlacedNode| {
        Rect::new(left + (node.across * pitch + 0.01) as u16, line_of(node.level as u16), width, 1)
    };
    let centre =
        |node: &PlacedNode| Position::new(area_of(node).x + (width - 1) / 2, area_of(node).y);
    let mut edges: BTreeMap<(u16, u16), (Strokes, NodeState)> = BTreeMap::new();
    for (node, parent) in nodes.iter().filter_map(|it| Some((it, &nodes[it.parent?]))) {
        let state = if node.is_tip && node.state != NodeState::Works {
            NodeState::Walk
        } else {
            node.state
        };
        for pair in edge(centre(parent), centre(node)).windows(2) {
            let ways = match (pair[0].0 < pair[1].0, pair[0].1 < pair[1].1) {
                (_, true) => [Down, Up],
                (true, _) => [Right, Left],
                (false, _) => [Left, Right],
            };
            for (&cell, way) in pair.iter().zip(ways) {
                let (strokes, loudest) = edges.entry(cell).or_insert((Strokes::default(), state));
                strokes.add(way);
                *loudest = std::cmp::max_by_key(*loudest, state, |state| state.loudness());
            }
        }
    }
    for ((x, y), (strokes, state)) in edges {
        canvas.put(x, y, strokes.light(), canvas.look.pen(canvas.look.theme.edge(state)));
    }
    for level in 0..levels {
        write_second(canvas, tree, ruler, line_of(level), tree.sample.top + usize::from(level));
    }
    let place = |node: &PlacedNode| {
        let area = area_of(node);
        let style =
            if node.is_tip { canvas.look.tip(node.state) } else { canvas.look.node(node.state) };
        let sign = if node.is_tip { '@' } else { symbol(canvas, node.state) };
        if (drop == 1 || whole_pitch < 2) && canvas.look.has_halves() && matches!(sign, ' ' | '.') {
            // With no gap between them, whole cells would run together.
            let theme = canvas.look.theme;
            let colour =
                if sign == '.' { theme.edge(node.state) } else { theme.node(node.state).fill };
            canvas.fill(area, if width == 1 { '●' } else { '▆' }, canvas.look.pen(colour));
        } else {
            canvas.fill(area, if canvas.look.has_colour() { ' ' } else { sign }, style);
            canvas.put(centre(node).x, area.y, sign, style);
        }
        (Rect { width: whole_pitch.min(width + 1), height: drop.min(2), ..area }, node.id)
    };
    nodes.iter().map(place).collect()
}

/// The cells from a parent to a child: down a line if there is one to spare, across, and down.
fn edge(from: Position, to: Position) -> Vec<(u16, u16)> {
    let turn = from.y + u16::from(to.y - from.y > 1);
    let mut cells: Vec<_> = (from.y..turn).map(|y| (from.x, y)).collect();
    match from.x <= to.x {
        true => cells.extend((from.x..=to.x).map(|x| (x, turn))),
        false => cells.extend((to.x..=from.x).rev().map(|x| (x, turn))),
    }
    cells.extend((turn + 1..=to.y).map(|y| (to.x, y)));
    cells
}

/// A cut that spans a few columns carries its key in the first, so that colour is not all there is.
fn wide_cut_beginning_at(columns: &[Vec<Option<Pixel>>], index: usize) -> Option<NodeState> {
    let cut = |index: usize| {
        let mut pixels = columns.get(index)?.iter().flatten();
        pixels
            .find(|it| matches!(it.state, NodeState::Cut(_) | NodeState::CutLater(_)))
            .map(|it| (it.state, it.id.depth))
    };
    let is_wide = (1..3).all(|ahead| cut(index + ahead) == cut(index));
    cut(index)
        .filter(|&it| is_wide && index.checked_sub(1).and_then(cut) != Some(it))
        .map(|it| it.0)
}

fn draw_bands(
    canvas: &mut Canvas<'_>,
    ruler: Rect,
    area: Rect,
    tree: &Tree<'_>,
) -> Vec<(Rect, NodeId)> {
    let (look, levels) = (canvas.look, layout::levels(tree));
    let columns = layout::bands(tree, area.width.into(), 2 * usize::from(area.height));
    let mut ids = Vec::new();
    for (index, (x, column)) in (area.x..).zip(&columns).enumerate() {
        let mut labelled = wide_cut_beginning_at(&columns, index);
        let mut has_tip = false;
        for (y, pair) in (area.y..).zip(column.chunks(2)) {
            let pixels = pair.iter().flatten();
            let Some(pixel) = pixels.max_by_key(|it| (it.is_tip, it.state.loudness())) else {
                break;
            };
            let fill = |pixel: Option<Pixel>| Some(look.theme.node(pixel?.state).fill);
            if pixel.is_tip && !std::mem::replace(&mut has_tip, true) {
                canvas.put(x, y, '@', look.tip(pixel.state));
            } else if labelled.take_if(|state| *state == pixel.state).is_none()
                && look.has_halves()
                && pixel.state != NodeState::WrongCut
            {
                canvas.halves(x, y, fill(pair[0]), fill(pair[1]));
            } else {
                canvas.put(x, y, symbol(canvas, pixel.state), look.node(pixel.state));
            }
            ids.push((Rect::new(x, y, 1, 1), pixel.id));
        }
    }
    let lines = usize::from(area.height);
    let every = [1, 5, 10, 50, 100, 500].into_iter().find(|every| every * lines >= 2 * levels);
    for level in (0..levels)
        .filter(|it| (tree.sample.top + it).is_multiple_of(every.unwrap_or(1000)) || *it == 0)
    {
        write_second(
            canvas,
            tree,
            ruler,
            area.y + (level * lines / levels) as u16,
            tree.sample.top + level,
        );
    }
    ids
}
