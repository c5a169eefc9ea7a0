//! One bar for the whole tree: what is searched, what is skipped and what is to come.

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use super::colours;
use crate::catalogue::say;
use crate::picture::canvas::{Canvas, flowed, take_bottom, take_top};
use crate::picture::{Look, Tone};
use crate::run::Count;
use crate::run::tree::{NodeState, Totals, Tree};
use crate::words::tree::figure;

/// The bar ends in so many dots if there is more to come than is known.
const OPEN_END: u16 = 4;

/// Returns what nodes in this state are called.
pub(super) fn word(state: NodeState) -> String {
    match state {
        NodeState::Searched | NodeState::Walk | NodeState::Works => say!("tree-searched"),
        NodeState::Skipped | NodeState::Cut(_) | NodeState::WrongCut => say!("tree-skipped"),
        NodeState::ToCome | NodeState::WouldWork => say!("tree-to-come"),
    }
}

pub(super) fn number(look: Look, state: NodeState, count: Count) -> Line<'static> {
    colours::text(look, state, figure(count)).bold().into()
}

/// It reads like "139 skipped".
pub(super) fn with_word(canvas: &Canvas<'_>, state: NodeState, count: Count) -> Line<'static> {
    number(canvas.look, state, count) + canvas.span(format!(" {}", word(state)), Tone::Quiet)
}

/// Where there is no room for the word, the sign of such nodes stands before the figure.
pub(super) fn with_sign(look: Look, state: NodeState, count: Count) -> Line<'static> {
    let sign = match state {
        NodeState::Skipped => colours::text(look, state, "×"),
        _ => colours::sign(look, state),
    };
    Line::from(sign) + Span::raw(" ") + colours::text(look, state, figure(count)).bold()
}

/// Takes its lines from the bottom of `body`.
pub(super) fn draw(canvas: &mut Canvas<'_>, body: &mut Rect, tree: &Tree<'_>) {
    let Totals { searched, skipped, to_come } = tree.totals();
    let mut parts = vec![(NodeState::Searched, searched), (NodeState::ToCome, to_come)];
    let method = tree.step.method;
    if !method.rules_in_force().is_empty() && method.search_below(&[]).is_some() {
        parts.insert(1, (NodeState::Skipped, skipped));
    }
    let (look, width) = (canvas.look, body.width);
    // The lines are counted for the widest figures, so that the tree keeps still from step to step.
    let all = searched + skipped + to_come;
    let widest = Count { complete: all.complete || tree.step.hidden.hides_outcome(), ..all };
    let lines = |figure: &dyn Fn(NodeState, Count) -> Line<'static>| {
        let most = flowed(parts.iter().map(|it| figure(it.0, widest)), width, 2).len();
        (most as u16, flowed(parts.iter().map(|it| figure(it.0, it.1)), width, 2))
    };
    let (height, figures) = Some(lines(&|state, count| with_word(canvas, state, count)))
        .filter(|(height, _)| *height <= (body.height / 5).max(1))
        .unwrap_or_else(|| lines(&|state, count| with_sign(look, state, count)));
    let height = height.max(figures.len() as u16);
    let has_bar = body.height >= height + 4;
    let mut room = take_bottom(body, height + u16::from(has_bar));
    let bar = take_top(&mut room, has_bar.into());
    canvas.lines(room, figures);

    let known = if to_come.complete { width } else { width.saturating_sub(OPEN_END) };
    canvas.fill(bar, '·', colours::edge(look, NodeState::ToCome));
    let mut x = bar.x;
    for (&(state, _), width) in parts.iter().zip(shares(&parts, known)) {
        let symbol = match state {
            _ if look.has_halves() => '▄',
            NodeState::Searched => '#',
            NodeState::Skipped => '×',
            _ => '─',
        };
        canvas.fill(Rect { x, width, ..bar }, symbol, look.pen(colours::area(look, state)));
        x += width;
    }
}

/// A part that has any nodes gets a cell, however small its share is.
fn shares(parts: &[(NodeState, Count)], cells: u16) -> Vec<u16> {
    let counts = || parts.iter().map(|(_, count)| count.value);
    let total = counts().sum::<u64>().max(1);
    let spare = u64::from(cells).saturating_sub(counts().filter(|&it| it > 0).count() as u64);
    let (mut sum, mut left) = (0, cells);
    let share = |count: u64| {
        let edge = |sum: u64| (sum * spare + total / 2) / total;
        let share = ((edge(sum + count) - edge(sum) + count.min(1)) as u16).min(left);
        (sum, left) = (sum + count, left - share);
        share
    };
    counts().map(share).collect()
}
