//! A branch of a large tree, as a triangle with its figures.

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::bar::{number, with_sign, with_word, word};
use super::{colours, write};
use crate::catalogue::say;
use crate::picture::Tone;
use crate::picture::canvas::Canvas;
use crate::run::Count;
use crate::run::tree::{Branch, NodeId, NodeState, Tree};
use crate::words;

/// One branch, or several that have no room to stand apart.
#[derive(Clone, Copy)]
pub(super) struct Triangle {
    pub state: NodeState,
    /// These nodes are searched or to come, and the skipped ones lie under them.
    pub nodes: Count,
    pub skipped: Count,
    pub has_wrong_cut: bool,
    /// In Rescue many branches reach Angel, so that is no news.
    has_one_answer: bool,
    pub id: NodeId,
}

impl Triangle {
    pub(super) fn of(tree: &Tree<'_>, branch: Branch<'_>) -> Self {
        let node = branch.root();
        let state = tree.state(node);
        let (nodes, skipped) = match state {
            NodeState::ToCome | NodeState::WouldWork => (node.size(), Count::exactly(0)),
            _ => (node.searched(), node.skipped),
        };
        Self {
            state,
            nodes,
            skipped,
            has_wrong_cut: tree.has_wrong_cut(node),
            has_one_answer: tree.step.now.maze().is_some(),
            id: node.id(),
        }
    }

    pub(super) fn merged(self, other: Self) -> Self {
        let state = match (self.state, other.state) {
            (state @ (NodeState::Works | NodeState::WouldWork), _)
            | (_, state @ (NodeState::Works | NodeState::WouldWork | NodeState::ToCome)) => state,
            _ => NodeState::Searched,
        };
        Self {
            state,
            nodes: self.nodes + other.nodes,
            skipped: self.skipped + other.skipped,
            has_wrong_cut: self.has_wrong_cut || other.has_wrong_cut,
            ..self
        }
    }

    pub(super) fn size(self) -> Count {
        self.nodes + self.skipped
    }

    fn is_cut(self) -> bool {
        matches!(self.state, NodeState::Cut(_) | NodeState::WrongCut)
    }

    /// A cut's cross stands over its triangle, and a lone node is only its sign.
    pub(super) fn has_sign(self) -> bool {
        self.is_cut() || self.size() == Count::exactly(1)
    }

    /// It is a lone node that needs no label.
    pub(super) fn is_bare(self) -> bool {
        self.has_sign() && !self.is_cut()
    }

    /// Returns its height in half lines, without its sign.
    pub(super) fn height(self, largest: u64, lines: u16) -> u16 {
        let size = if self.is_cut() { self.skipped } else { self.size() };
        let is_lone = size.value == 0 || self.size() == Count::exactly(1);
        if is_lone { 0 } else { height(size.value, largest, lines) }
    }

    /// Returns the ways to label it in at most `lines`, from the fullest to the narrowest.
    pub(super) fn labels(self, canvas: &Canvas<'_>, lines: u16) -> Vec<Vec<Line<'static>>> {
        let Self { state, nodes, skipped, .. } = self;
        let (look, red) = (canvas.look, NodeState::Skipped);
        let has_skipped = skipped != Count::exactly(0);
        let quiet = |state| Line::from(canvas.span(word(state), Tone::Quiet));
        let alarm = |text| Line::from(colours::text(look, red, text).bold());
        let mut labels = match words::tree::reason(state) {
            Some(reason) => {
                let reason = Line::from(colours::text(look, state, reason));
                let (full, bare) = (with_word(canvas, red, skipped), number(look, red, skipped));
                match (has_skipped, lines) {
                    (false, _) => vec![vec![reason], Vec::new()],
                    (true, 1) => vec![vec![full], vec![bare]],
                    (true, _) => {
                        vec![vec![reason.clone(), full], vec![reason, bare.clone()], vec![bare]]
                    }
                }
            }
            None if self.is_bare() => vec![Vec::new()],
            None if has_skipped => {
                let signs = [with_sign(look, state, nodes), with_sign(look, red, skipped)];
                let level = signs[0].spans.iter().cloned().chain([" ".into()]);
                vec![
                    vec![with_word(canvas, state, nodes), with_word(canvas, red, skipped)],
                    signs.to_vec(),
                    vec![level.chain(signs[1].spans.iter().cloned()).collect()],
                    vec![number(look, state, nodes)],
                ]
            }
            None => {
                let (bare, beside) = (number(look, state, nodes), with_word(canvas, state, nodes));
                vec![vec![beside], vec![bare.clone(), quiet(state)], vec![bare]]
            }
        };
        labels.retain(|label| label.len() <= lines.into());
        if has_skipped && !self.is_cut() && lines > 1 {
            labels.truncate(2);
        }
        let note = match state {
            NodeState::Works | NodeState::WouldWork if self.has_one_answer => {
                Some(colours::text(look, state, say!("tree-works")).into())
            }
            _ => (self.has_wrong_cut && !self.is_cut()).then(|| alarm(say!("tree-wrong-cut"))),
        };
        let noted = note.iter().filter(|_| lines > 1).flat_map(|note| {
            labels.iter().map(move |label| label.iter().chain([note]).cloned().collect())
        });
        noted.chain(labels.iter().cloned()).collect()
    }

    /// Draws it downwards from a cell, without its sign.
    pub(super) fn draw(self, canvas: &mut Canvas<'_>, area: Rect, x: i32, y: u16, height: u16) {
        // The skipped part takes about its share of the area, but neither part ever vanishes.
        let share = self.nodes.value as f32 / self.size().value.max(1) as f32;
        let upper = match self.skipped.value {
            _ if self.is_cut() => 0,
            0 => height,
            _ => ((f32::from(height) * share.sqrt()).round() as u16).min(height.max(2) - 1).max(1),
        };
        let state = |row| if row < upper { self.state } else { NodeState::Skipped };
        fill(canvas, area, (x, y), height, state);
    }
}

/// A triangle grows with the digits of its size, and the `largest` in the picture takes all of
/// `lines`. Returns half lines.
pub(super) fn height(size: u64, largest: u64, lines: u16) -> u16 {
    let share = (size.max(1) as f32).ln() / (largest.max(30) as f32).ln();
    2 + (f32::from(2 * lines - 2) * share.min(1.0)).round() as u16
}

/// Returns the columns that a triangle of this height takes to each side of its tip.
pub(super) fn reach(height: u16) -> u16 {
    height.saturating_sub(1)
}

/// `state` is that of each half line.
pub(super) fn fill(
    canvas: &mut Canvas<'_>,
    area: Rect,
    (x, top): (i32, u16),
    height: u16,
    state: impl Fn(u16) -> NodeState,
) {
    let look = canvas.look;
    for (y, row) in (top..area.bottom()).zip((0..height).step_by(2)) {
        if look.has_halves() {
            for offset in -i32::from(row + 1)..=i32::from(row + 1) {
                let [upper, lower] = [row, row + 1].map(|row| {
                    (row < height && offset.abs() <= row.into())
                        .then(|| colours::area(look, state(row)))
                });
                let is_inside = (area.x.into()..area.right().into()).contains(&(x + offset));
                if is_inside && upper.or(lower).is_some() {
                    canvas.halves((x + offset) as u16, y, upper, lower);
                }
            }
        } else {
            let is_last = row + 2 >= height;
            let state = state(if is_last { height - 1 } else { row });
            let inside = match state {
                NodeState::ToCome if is_last => "_",
                NodeState::ToCome => " ",
                NodeState::Skipped => "x",
                NodeState::Works | NodeState::WouldWork => "*",
                _ => "#",
            };
            let line = format!("/{}\\", inside.repeat(usize::from(row) + 1));
            write(canvas, area, x - i32::from(row / 2 + 1), y, colours::text(look, state, line));
        }
    }
}
