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
use ratatui::text::Line;

use super::canvas::{Canvas, take_bottom, take_left, take_right, take_top};
use super::{maze, messages, panels, queue, tree};
use crate::picture::Tone;
use crate::search::Kind;
use crate::teach::{Panel, Part, method};
use crate::tui::action::Action;
use crate::tui::state::{Shown, Side};

/// From this height on, a side has room for both its maze and its tree.
const HEIGHT_FOR_BOTH: u16 = 22;

pub(super) fn draw(canvas: &mut Canvas<'_>, mut area: Rect, shown: &Shown<'_>, is_full: bool) {
    if is_full && shown.outlook.lead.is_none() {
        let doubtful = shown.sides.iter().find(|side| !method::is_exact(side.method));
        let entries = maze::legend(
            canvas,
            shown.scene(doubtful.unwrap_or(shown.side())).legend(),
            area.width,
        );
        let legend = canvas.shortened(&entries, area.width, 1);
        canvas.lines(take_bottom(&mut area, 1), legend.into_iter().map(Line::centered));
    }
    let width = area.width.saturating_sub(2) / 2;
    let halves = [take_left(&mut area, width), take_right(&mut area, width)];
    let narration = |side: &Side<'_>| {
        let text = side.narration.as_ref();
        text.map_or(Vec::new(), |text| messages::narration(canvas, side, text, width))
    };
    let narrations: Vec<_> = shown.sides.iter().map(narration).collect();
    let longest = narrations.iter().map(Vec::len).max().unwrap_or(0) as u16;
    // A maze that can have a line for each row gets that, unless the words would have under three.
    let for_pictures = shown.puzzle.grid().rows().min(8) as u16 + 3;
    let most =
        area.height.saturating_sub(for_pictures).max(3).min(area.height.saturating_sub(4) * 3 / 5);
    let narration_height = longest.max(130 / width.max(1)).min(most);
    for (index, ((side, mut half), narration)) in
        shown.sides.iter().zip(halves).zip(narrations).enumerate()
    {
        let (heading, name) = (take_top(&mut half, 1), method::name(side.method));
        if index == shown.active {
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
        if is_full || side.method.kind() == Kind::Walk {
            let counters = canvas.shortened(&panels::counters(canvas, &side.step), width, 1);
            canvas.lines(take_bottom(&mut half, 1), counters);
        }
        let agenda = agenda_height(side, shown, half.height);
        let agenda = take_bottom(&mut half, agenda);
        match side.method.kind() {
            _ if agenda.is_empty() => {}
            Kind::Walk => tree::draw(canvas, agenda, side, index == shown.active),
            Kind::Wave => queue::draw(canvas, agenda, &side.step),
        }
        maze::draw(canvas, half, &*shown.scene(side), shown.outlook.camera, None);
    }
}

fn agenda_height(side: &Side<'_>, shown: &Shown<'_>, lines: u16) -> u16 {
    match side.method.kind() {
        Kind::Wave => {
            let spare = lines.saturating_sub(shown.puzzle.grid().rows().min(8) as u16);
            (lines / 3).clamp(3, 8).min(spare.max(2))
        }
        Kind::Walk if shown.outlook.lead == Some(Panel::Tree) => lines,
        Kind::Walk if shown.outlook.view.has(Part::Tree) && lines >= HEIGHT_FOR_BOTH => lines / 2,
        Kind::Walk => 0,
    }
}
