//! The viewer's frame. What stands in the middle is in `single.rs` or `compared.rs`.
//!
//! ```text
//!  full                         projector
//! +-------------------------+  +-----------------+
//! | header                  |  | header          |
//! +-------------------------+  +-----------------+
//! | one run, or two         |  | one run, or two |
//! +-------------------------+  +-----------------+
//! | messages                |  | messages        |
//! | timeline, footer        |  | counters, step  |
//! +-------------------------+  +-----------------+
//! ```

use ratatui::layout::Rect;

use super::canvas::{Canvas, padded, take_bottom, take_top};
use super::single::{self, ScreenSize};
use super::{FULL_SIZE, compared, formula_prompt, frame, messages, timeline};
use crate::catalogue::say;
use crate::picture::Tone;
use crate::picture::{maze, savings};
use crate::run::{AnswerStatus, Panel};
use crate::text::clipped;
use crate::tui::state::{App, Dialog, Page};
use crate::words::draft::Draft;
use crate::words::names;

pub(crate) fn draw(canvas: &mut Canvas<'_>, mut area: Rect, app: &App, page: &Page<'_>) {
    let form = match app.projector {
        true => ScreenSize::Projector,
        false if area.width < FULL_SIZE.0 || area.height < FULL_SIZE.1 => ScreenSize::Small,
        false => ScreenSize::Full,
    };
    let (is_tall, lead) = (area.height >= 36, page.panels.lead);
    header(canvas, take_top(&mut area, 1), page);
    if let Some(Dialog::Formula(prompt)) = &app.dialog
        && let Some(draft) = Draft::of(page.shown.run(), prompt.text())
    {
        take_bottom(&mut area, 1);
        let room = formula_prompt::draw(canvas, padded(area), prompt, &draft);
        return canvas.maze(room, &*page.scene(page.shown.run()), page.camera, None);
    }
    if form == ScreenSize::Full {
        frame::footer(canvas, take_bottom(&mut area, 1), &app.modes());
        timeline::draw(canvas, padded(take_bottom(&mut area, 1)), page);
    } else {
        timeline::status_only(canvas, padded(take_bottom(&mut area, 1)), page);
    }
    let mut area = padded(area);
    let needs_every_line = lead == Some(Panel::Savings)
        && page.lesson.is_none()
        && area.height < savings::USUAL_HEIGHT + 6;
    let mut spare =
        if needs_every_line { Rect::ZERO } else { messages::draw(canvas, &mut area, app, page) };
    if is_tall {
        take_top(&mut area, 1);
        take_bottom(&mut area, 1);
    }
    if page.shown.is_comparing() && matches!(lead, None | Some(Panel::Tree)) {
        compared::draw(canvas, area, page, form == ScreenSize::Full);
    } else {
        single::draw(canvas, area, page, form);
    }
    if let Some(bearings) =
        canvas.zones.mazes.first().and_then(|drawn| maze::bearings(drawn, page.shown.puzzle.grid()))
    {
        canvas.text(take_bottom(&mut spare, 1), &bearings, Tone::Quiet);
    }
}

fn header(canvas: &mut Canvas<'_>, area: Rect, page: &Page<'_>) {
    let grid = page.shown.puzzle.grid();
    let mut facts =
        vec![format!("{}x{}", grid.rows(), grid.cols()), page.shown.puzzle.problem().to_string()];
    facts.extend(page.shown.puzzle.time().map(|time| format!("T={time}")));
    if !page.shown.is_comparing() {
        facts.extend(names::method_in_header(page.shown.run().method(), area.width < FULL_SIZE.0));
    }
    facts.extend(page.score.map(|it| say!("score", right = it.right, answered = it.answered)));
    if let Some(replay) = page.shown.runs[0].method().replay() {
        let printed =
            replay.printed.as_deref().map_or(say!("printed-nothing"), |it| clipped(it, 14));
        facts.push(say!("printed", printed));
        let answer =
            if page.shown.outcome.is_some() { clipped(&replay.answer, 14) } else { "?".into() };
        return frame::header_with(canvas, area, page.title, &facts, say!("judge", answer));
    }
    let answer =
        page.shown.outcome.as_ref().map_or(AnswerStatus::Unknown, |outcome| outcome.answer);
    frame::header(canvas, area, page.title, &facts, Some(answer));
}
