//! Two runs side by side. Each one's narration stands under it, with the other words.
//!
//! ```text
//! +---------------+---------------+
//! | name          | name          |
//! | maze          | maze          |
//! | tree or queue | tree or queue |
//! | counters      | counters      |
//! +---------------+---------------+
//! ```

use ratatui::layout::Rect;
use ratatui::style::Stylize;

use super::canvas::{Canvas, take_bottom, take_left, take_right, take_top};
use super::panels;
use crate::maze::Grid;
use crate::picture::{Tone, queue};
use crate::run::{Panel, Panels, Part, ShownRun};
use crate::search::SearchKind;
use crate::tui::action::Action;
use crate::tui::state::Page;
use crate::words::names;

/// From this height on, a side has room for both its maze and its tree.
const HEIGHT_FOR_BOTH: u16 = 22;

/// Any other panel is about one run, and takes the other's place.
pub(super) fn is_on(page: &Page<'_>) -> bool {
    page.shown.is_comparing() && matches!(page.panels.lead, None | Some(Panel::Tree))
}

pub(super) fn width_of_a_side(cells: u16) -> u16 {
    cells.saturating_sub(2) / 2
}

/// The places of one run.
struct Side {
    heading: Rect,
    maze: Rect,
    structure: Rect,
    counters: Rect,
}

impl Side {
    fn of(mut area: Rect, run: &ShownRun<'_>, grid: &Grid, panels: Panels, is_full: bool) -> Self {
        let heading = take_top(&mut area, 1);
        let lines_of_tree = match panels.lead {
            Some(Panel::Tree) => area.height,
            _ if panels.parts.has(Part::Tree) && area.height >= HEIGHT_FOR_BOTH => area.height / 2,
            _ => 0,
        };
        let is_walk = run.method().kind() == SearchKind::Walk;
        // A tree has a bar of its own for the work that is done.
        let counters =
            take_bottom(&mut area, if is_walk { lines_of_tree == 0 } else { is_full }.into());
        let spare = area.height.saturating_sub(grid.rows().min(8) as u16);
        let lines_of_queue = (area.height / 3).clamp(3, 8).min(spare.max(2));
        let structure =
            take_bottom(&mut area, if is_walk { lines_of_tree } else { lines_of_queue });
        Self { heading, maze: area, structure, counters }
    }
}

fn halves(mut area: Rect) -> [Rect; 2] {
    let width = width_of_a_side(area.width);
    [take_left(&mut area, width), take_right(&mut area, width)]
}

/// A lesson that compares keeps its maze in this place on every page.
pub(super) fn first_maze_and_rest(
    area: Rect,
    page: &Page<'_>,
    panels: Panels,
    is_full: bool,
) -> (Rect, Rect) {
    let ([first, rest], shown) = (halves(area), &page.shown);
    (Side::of(first, &shown.runs[0], shown.puzzle.grid(), panels, is_full).maze, rest)
}

pub(super) fn draw(canvas: &mut Canvas<'_>, area: Rect, page: &Page<'_>, is_full: bool) {
    for (index, (run, half)) in page.shown.runs.iter().zip(halves(area)).enumerate() {
        let Side { heading, maze, structure, mut counters } =
            Side::of(half, run, page.shown.puzzle.grid(), page.panels, is_full);
        let name = names::method(run.method());
        if index == page.shown.active {
            canvas.text(heading, &format!("> {name}"), Tone::Accent);
        } else {
            canvas.line(heading, canvas.span(format!("  {name}"), Tone::Quiet).bold());
            canvas.zones.buttons.push((heading, Action::OtherSide));
        }
        panels::counters(canvas, &mut counters, run);
        match run.method().kind() {
            _ if structure.is_empty() => {}
            SearchKind::Walk => canvas.tree(structure, run, page),
            SearchKind::Wave => queue::draw(&mut canvas.cells(), structure, run),
        }
        canvas.maze(maze, &*page.scene(run), page.camera, None);
    }
}
