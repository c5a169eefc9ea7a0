//! The tree or the queue as shapes.

use super::shape::{Area, LINE, SMALL_TEXT, Shape, text_width};
use crate::picture::queue::{self, Paint};
use crate::picture::tree::layout::{self as tree, PlacedNode};
use crate::picture::{Theme, Tone};
use crate::run::ShownRun;
use crate::run::tree::{NodeState, Tree};
use crate::words;

pub(super) const ROW: usize = LINE + 8;
const RULER: usize = 28;
/// From one node to the next, at the least and at the most.
const NARROWEST_PITCH: usize = 10;
const WIDEST_PITCH: usize = 60;
const BAND_WIDTH: usize = 2;

/// Takes a row from the top of `room`.
pub(super) fn heading(
    room: &mut Area,
    (title, asides): (String, Vec<String>),
    theme: Theme,
) -> Vec<Shape> {
    let mut shapes = vec![Shape::text(room.x, room.y, &title, theme.tone(Tone::Accent).text)];
    let spare = room.width.saturating_sub(text_width(&title, LINE) + LINE);
    if let Some(aside) = asides.iter().find(|aside| text_width(aside, LINE) <= spare) {
        let x = room.x + room.width - text_width(aside, LINE);
        shapes.push(Shape::text(x, room.y, aside, theme.tone(Tone::Quiet).text));
    }
    *room = Area { y: room.y + ROW, height: room.height - ROW, ..*room };
    shapes
}

pub(super) fn queue(step: &ShownRun<'_>, mut room: Area, theme: Theme) -> Vec<Shape> {
    let (cells, lines) = (2 * room.width / LINE, room.height / ROW - 1);
    let Some(queue) = words::queue::of(step, queue::most_chips(cells, lines)) else {
        return Vec::new();
    };
    let mut shapes = heading(&mut room, queue::heading(&queue), theme);
    for (line, y) in queue::lines(&queue, cells, lines).iter().zip((room.y + 4..).step_by(ROW)) {
        let mut x = room.x;
        for piece in line {
            let width = text_width(&piece.text, LINE);
            match piece.paint {
                Paint::Text(tone) => {
                    shapes.extend(with_lines(x, y, &piece.text, theme.tone(tone).text))
                }
                Paint::Block(role) => {
                    let (area, ink) =
                        (Area { x, y: y - 2, width, height: LINE + 4 }, theme.block(role));
                    shapes.push(Shape::Box { area, colour: ink.fill });
                    shapes.push(Shape::text(x, y, &piece.text, ink.text));
                }
            }
            x += width;
        }
    }
    shapes
}

/// Text, with its box-drawing characters as true lines. A GIF's font has none, and rows are apart.
fn with_lines(left: usize, top: usize, text: &str, colour: u8) -> Vec<Shape> {
    let is_line = |c: char| "─│┐┘".contains(c);
    let words = text.replace(is_line, " ");
    let mut shapes = Vec::from_iter(
        (!words.trim().is_empty()).then(|| Shape::text(left, top, words.trim_end(), colour)),
    );
    for (c, x) in text.chars().zip((left..).step_by(LINE / 2)).filter(|&(c, _)| is_line(c)) {
        let (middle, y) = (x + LINE / 4, top + LINE / 2);
        let (above, below) = (y - ROW / 2, y + ROW / 2);
        let points = match c {
            '─' => [(x, y), (middle, y), (x + LINE / 2, y)],
            '│' => [(middle, above), (middle, y), (middle, below)],
            '┐' => [(x, y), (middle, y), (middle, below)],
            _ => [(x, y), (middle, y), (middle, above)],
        };
        shapes.extend(stroke(&points, 2, colour));
    }
    shapes
}

/// A line through points that lie straight above or beside each other.
fn stroke(points: &[(usize, usize)], thickness: usize, colour: u8) -> Vec<Shape> {
    let part = |pair: &[(usize, usize)]| {
        let [(x0, y0), (x1, y1)] = [pair[0], pair[1]];
        let (x, y) = (x0.min(x1) - thickness / 2, y0.min(y1) - thickness / 2);
        let (width, height) = (x0.abs_diff(x1) + thickness, y0.abs_diff(y1) + thickness);
        Shape::Box { area: Area { x, y, width, height }, colour }
    };
    points.windows(2).map(part).collect()
}

pub(super) fn tree(tree: &Tree<'_>, mut room: Area, theme: Theme) -> Vec<Shape> {
    let mut shapes = heading(&mut room, words::tree_heading(tree), theme);
    if tree.sample.leaves.is_empty() {
        return shapes;
    }
    room.height -= 2 * LINE;
    let (mut x, mut y) = (room.x, room.y + room.height + 6);
    for (states, meaning) in tree::legend(tree, false) {
        let swatches = 14 * states.len() + 4;
        let width = swatches + text_width(&meaning, SMALL_TEXT) + 12;
        if x + width > room.x + room.width {
            (x, y) = (room.x, y + SMALL_TEXT + 5);
        }
        for (&state, x) in states.iter().zip((x..).step_by(14)) {
            shapes.extend(node(Area { x, y, width: 14, height: 14 }, state, false, theme));
        }
        let colour = theme.tone(Tone::Quiet).text;
        shapes.push(Shape::Text {
            x: x + swatches,
            y: y + 1,
            height: SMALL_TEXT,
            text: meaning,
            colour,
        });
        x += width;
    }
    let room = Area { x: room.x + RULER, width: room.width - RULER, ..room };
    let (levels, most) = (tree::levels(tree), |length: usize| length / NARROWEST_PITCH);
    let drop = match tree::nodes(tree, most(room.width), most(room.height) * 2 / 3) {
        Some(nodes) => {
            let drop = (room.height / levels).min(WIDEST_PITCH);
            shapes.extend(nodes_and_edges(&nodes, tree.sample.leaves.len(), drop, room, theme));
            drop as f32
        }
        None => {
            shapes.extend(bands(tree, room, theme));
            room.height as f32 / levels as f32
        }
    };
    let every = [1, 5, 10, 50, 100].into_iter().find(|&every| every as f32 * drop >= LINE as f32);
    for second in (0..levels).step_by(every.unwrap_or(500)) {
        let y = room.y + (second as f32 * drop) as usize;
        let area = Area {
            x: room.x - RULER,
            y,
            width: RULER - 6,
            height: (drop as usize).max(SMALL_TEXT),
        };
        shapes.push(Shape::centred(
            area,
            SMALL_TEXT,
            &tree::level_label(tree, second),
            theme.tone(Tone::Quiet).text,
        ));
    }
    shapes
}

fn node(area: Area, state: NodeState, is_tip: bool, theme: Theme) -> Vec<Shape> {
    let ink = if is_tip { theme.tip(state) } else { theme.node(state) };
    let sign = match state {
        _ if is_tip => Some('@'),
        NodeState::Cut(_) | NodeState::CutLater(_) | NodeState::Works | NodeState::WrongCut => {
            Some(tree::symbol(state))
        }
        _ => None,
    };
    let height = if area.height >= LINE { LINE } else { SMALL_TEXT };
    let sign = sign.filter(|_| area.height >= SMALL_TEXT);
    let sign = sign.map(|sign| Shape::centred(area, height, &sign.to_string(), ink.text));
    [Shape::Box { area, colour: ink.fill }].into_iter().chain(sign).collect()
}

fn nodes_and_edges(
    nodes: &[PlacedNode],
    leaves: usize,
    drop: usize,
    room: Area,
    theme: Theme,
) -> Vec<Shape> {
    let pitch = (room.width / leaves).min(WIDEST_PITCH);
    let side = (pitch * 4 / 5).min(drop * 3 / 5).min(LINE + 6);
    let left = room.x + (room.width - (leaves - 1) * pitch) / 2;
    let centre = |node: &PlacedNode| {
        (left + (node.across * pitch as f32) as usize, room.y + node.level * drop + drop / 2)
    };
    let mut edges: Vec<(&PlacedNode, NodeState)> =
        nodes.iter().map(|it| (it, if it.is_tip { NodeState::Walk } else { it.state })).collect();
    edges.sort_by_key(|(_, state)| state.loudness());
    let mut shapes = Vec::new();
    for (child, state) in edges {
        let Some(parent) = child.parent else { continue };
        let (from, to) = (centre(&nodes[parent]), centre(child));
        let (turn, thickness) = (
            from.1.midpoint(to.1),
            if matches!(state, NodeState::Walk | NodeState::Works) { 4 } else { 2 },
        );
        shapes.extend(stroke(
            &[from, (from.0, turn), (to.0, turn), to],
            thickness,
            theme.edge(state),
        ));
    }
    for it in nodes {
        let (x, y) = centre(it);
        let area = Area { x: x - side / 2, y: y - side / 2, width: side, height: side };
        shapes.extend(node(area, it.state, it.is_tip, theme));
    }
    shapes
}

fn bands(tree: &Tree<'_>, room: Area, theme: Theme) -> Vec<Shape> {
    let columns = tree::bands(tree, room.width / BAND_WIDTH, room.height);
    let (mut shapes, mut above, mut tip) = (Vec::new(), Vec::new(), None);
    for (column, x) in columns.iter().zip((room.x..).step_by(BAND_WIDTH)) {
        let pixels: Vec<_> = column.iter().flatten().collect();
        let mut y = room.y;
        for run in pixels.chunk_by(|a, b| (a.state, a.is_tip) == (b.state, b.is_tip)) {
            let (state, area) = (run[0].state, Area { x, y, width: BAND_WIDTH, height: run.len() });
            let colour = theme.node(state).fill;
            if run[0].is_tip {
                tip = Some((
                    Area { x: x - 6, y: (y + run.len() / 2) - 7, width: 14, height: 14 },
                    state,
                ));
            } else if state.loudness() >= NodeState::Works.loudness() {
                // A single walk would be too thin to see.
                above.push(Shape::Box {
                    area: Area { x: x - 1, width: BAND_WIDTH + 2, ..area },
                    colour,
                });
            } else {
                shapes.push(Shape::Box { area, colour });
            }
            y += run.len();
        }
    }
    shapes.extend(above);
    shapes.extend(tip.into_iter().flat_map(|(area, state)| node(area, state, true, theme)));
    shapes
}
