//! The panel that shows an idea beside the maze, above the tree.

use ratatui::layout::Rect;
use ratatui::style::Stylize;

use super::canvas::{Canvas, take_left, take_top};
use super::maze::{self, Camera};
use super::walk::WalkScene;
use super::{Tone, tree};
use crate::catalogue::say;
use crate::maze::Puzzle;
use crate::run::timeline::WalkMoment;
use crate::words::aside::{Aside, Body};

/// The tree under the panel keeps so many lines, if the panel can do with fewer.
const LINES_FOR_THE_TREE: u16 = 9;
const WORDS_WIDTH: u16 = 16;

/// Takes its lines from the top of `area`.
pub(crate) fn draw(canvas: &mut Canvas<'_>, area: &mut Rect, aside: &Aside<'_>, puzzle: &Puzzle) {
    let (rows, cols) = (puzzle.grid().rows() as u16, puzzle.grid().cols() as u16);
    let (spare, room) = (
        area.height.saturating_sub(1 + LINES_FOR_THE_TREE),
        area.width.saturating_sub(WORDS_WIDTH),
    );
    // A block of the small maze takes four cells, two, or half of one.
    let sizes = [(4 * cols, 2 * rows), (2 * cols, rows)];
    let fitting = sizes.into_iter().find(|&(width, height)| width <= room && height <= spare);
    let (width, height) = fitting.unwrap_or((cols.min(room), rows.div_ceil(2).min(spare)));
    let lines = match aside.body {
        Body::Earlier(_) => area.height,
        Body::Best { .. } => 1 + height.max(3),
        Body::Rounds(_) => 4 + u16::from(spare > 8),
    };
    let mut body = canvas.panel_with(take_top(area, lines), &aside.title, &aside.remarks);
    match &aside.body {
        Body::Earlier(moment) => {
            maze::draw(canvas, body, &WalkScene::of_earlier(moment), Camera::default(), None);
        }
        Body::Rounds(nodes) => tree::draw_rounds(canvas, body, nodes),
        Body::Best { route: None, .. } => canvas.text(body, &say!("aside-no-best"), Tone::Quiet),
        Body::Best { route: Some(route), times, is_new, cut } => {
            let (pane, start) =
                (take_left(&mut body, width), WalkMoment::beginning(puzzle.clone()));
            maze::draw(
                canvas,
                pane,
                &WalkScene::of_route(&start, &route.0),
                Camera::default(),
                None,
            );
            take_left(&mut body, 2);
            best_in_words(canvas, body, times, *is_new, cut.as_deref());
        }
    }
}

fn best_in_words(
    canvas: &mut Canvas<'_>,
    mut area: Rect,
    times: &[u32],
    is_new: bool,
    cut: Option<&str>,
) {
    let Some((seconds, earlier)) = times.split_last() else { return };
    let best = canvas.span(say!("n-seconds", seconds), Tone::Good);
    canvas.line(take_top(&mut area, 1), if is_new { best.reversed() } else { best });
    let earlier =
        Vec::from_iter(earlier.iter().rev().map(u32::to_string)).join(&say!("list-comma"));
    let before = take_top(&mut area, 1);
    if !earlier.is_empty() {
        canvas.text(before, &say!("aside-before", earlier), Tone::Quiet);
    }
    if let Some(sum) = cut {
        canvas.text(area, &say!("tree-cut", reason = sum), Tone::Bad);
    }
}
