//! Two runs side by side.
//!
//! ```text
//! +---------------+---------------+
//! | name          | name          |
//! | maze          | maze          |
//! | tree or queue | tree or queue |
//! | counters      | counters      |
//! | narration     | narration     |
//! +---------------+---------------+
//! ```

use ratatui::layout::Rect;

use super::canvas::{Canvas, take_bottom, take_left, take_right, take_top};
use super::{messages, panels};
use crate::picture::Tone;
use crate::picture::queue;
use crate::run::{Panel, Part, ShownRun};
use crate::search::SearchKind;
use crate::tui::action::Action;
use crate::tui::state::Page;
use crate::words::{self, names};

/// From this height on, a side has room for both its maze and its tree.
const HEIGHT_FOR_BOTH: u16 = 22;

pub(super) fn draw(canvas: &mut Canvas<'_>, mut area: Rect, page: &Page<'_>, is_full: bool) {
    let width = area.width.saturating_sub(2) / 2;
    let halves = [take_left(&mut area, width), take_right(&mut area, width)];
    let narration = |run: &ShownRun<'_>| {
        words::narration(run)
            .map_or(Vec::new(), |text| messages::narration(canvas, run, &text, width))
    };
    let narrations: Vec<_> = page.shown.runs.iter().map(narration).collect();
    let longest = narrations.iter().map(Vec::len).max().unwrap_or(0) as u16;
    // A maze that can have a line for each row gets that, unless the words would have under three.
    let for_pictures = page.shown.puzzle.grid().rows().min(8) as u16 + 3;
    let most =
        area.height.saturating_sub(for_pictures).max(3).min(area.height.saturating_sub(4) * 3 / 5);
    let narration_height = longest.max(130 / width.max(1)).min(most);
    for (index, ((run, mut half), narration)) in
        page.shown.runs.iter().zip(halves).zip(narrations).enumerate()
    {
        let (heading, name) = (take_top(&mut half, 1), names::method(run.method()));
        if index == page.shown.active {
            canvas.fill(heading, ' ', canvas.look.tone(Tone::Bar));
            canvas.text(heading, &format!("> {name}"), Tone::Bar);
        } else {
            canvas.panel(heading, &name, "");
            canvas.zones.buttons.push((heading, Action::OtherSide));
        }
        let words = take_bottom(&mut half, narration_height);
        let is_shortened = narration.len() > words.height.into();
        canvas.lines(words, narration);
        if is_shortened && !words.is_empty() {
            canvas.put(words.right() - 1, words.bottom() - 1, '…', canvas.look.tone(Tone::Plain));
        }
        if is_full || run.method().kind() == SearchKind::Walk {
            let counters = canvas.shortened(&panels::counters(canvas, run), width, 1);
            canvas.lines(take_bottom(&mut half, 1), counters);
        }
        let structure = structure_height(run, page, half.height);
        let structure = take_bottom(&mut half, structure);
        match run.method().kind() {
            _ if structure.is_empty() => {}
            SearchKind::Walk => canvas.tree(structure, run, page),
            SearchKind::Wave => queue::draw(&mut canvas.cells(), structure, run),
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
