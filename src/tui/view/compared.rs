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
use crate::picture::{Tone, queue};
use crate::run::{Panel, Part, ShownRun};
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

pub(super) fn draw(canvas: &mut Canvas<'_>, mut area: Rect, page: &Page<'_>, is_full: bool) {
    let width = width_of_a_side(area.width);
    let halves = [take_left(&mut area, width), take_right(&mut area, width)];
    for (index, (run, mut half)) in page.shown.runs.iter().zip(halves).enumerate() {
        let (heading, name) = (take_top(&mut half, 1), names::method(run.method()));
        if index == page.shown.active {
            canvas.text(heading, &format!("> {name}"), Tone::Accent);
        } else {
            canvas.line(heading, canvas.span(format!("  {name}"), Tone::Quiet).bold());
            canvas.zones.buttons.push((heading, Action::OtherSide));
        }
        let is_walk = run.method().kind() == SearchKind::Walk;
        // A tree has a bar of its own for the work that is done.
        if is_walk && structure_height(run, page, half.height) == 0 || !is_walk && is_full {
            panels::counters(canvas, &mut half, run);
        }
        let structure = structure_height(run, page, half.height);
        let structure = take_bottom(&mut half, structure);
        match is_walk {
            _ if structure.is_empty() => {}
            true => canvas.tree(structure, run, page),
            false => queue::draw(&mut canvas.cells(), structure, run),
        }
        canvas.maze(half, &*page.scene(run), page.camera, None);
    }
}

fn structure_height(run: &ShownRun<'_>, page: &Page<'_>, lines: u16) -> u16 {
    match run.method().kind() {
        SearchKind::Wave => {
            let spare = lines.saturating_sub(page.shown.puzzle.grid().rows().min(8) as u16);
            (lines / 3).clamp(3, 8).min(spare.max(2))
        }
        SearchKind::Walk if page.panels.lead == Some(Panel::Tree) => lines,
        SearchKind::Walk if page.panels.parts.has(Part::Tree) && lines >= HEIGHT_FOR_BOTH => {
            lines / 2
        }
        SearchKind::Walk => 0,
    }
}
