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
use super::single::{self, Form};
use super::{FULL_SIZE, compared, formula_prompt, frame, maze, messages, savings, timeline};
use crate::catalogue::say;
use crate::picture::Tone;
use crate::teach::{Draft, Panel, method};
use crate::text::clipped;
use crate::tui::state::{App, Dialog, Ruling, Shown};

pub(crate) fn draw(canvas: &mut Canvas<'_>, mut area: Rect, app: &App, shown: &Shown<'_>) {
    let form = match app.projector {
        true => Form::Projector,
        false if area.width < FULL_SIZE.0 || area.height < FULL_SIZE.1 => Form::Small,
        false => Form::Full,
    };
    let (is_tall, lead) = (area.height >= 36, shown.outlook.lead);
    header(canvas, take_top(&mut area, 1), shown);
    if let Some(Dialog::Formula(prompt)) = &app.dialog
        && let Some(draft) = Draft::of(&shown.side().step, prompt.text())
    {
        take_bottom(&mut area, 1);
        let room = formula_prompt::draw(canvas, padded(area), prompt, &draft);
        return maze::draw(canvas, room, &*shown.scene(shown.side()), shown.outlook.camera, None);
    }
    if form == Form::Full {
        frame::footer(canvas, take_bottom(&mut area, 1), &app.modes());
        timeline::draw(canvas, padded(take_bottom(&mut area, 1)), shown);
    } else {
        timeline::status_only(canvas, padded(take_bottom(&mut area, 1)), shown);
    }
    let mut area = padded(area);
    let needs_every_line = lead == Some(Panel::Savings)
        && shown.lesson.is_none()
        && area.height < savings::USUAL_HEIGHT + 6;
    let mut spare =
        if needs_every_line { Rect::ZERO } else { messages::draw(canvas, &mut area, app, shown) };
    if is_tall {
        take_top(&mut area, 1);
        take_bottom(&mut area, 1);
    }
    if shown.is_comparing() && matches!(lead, None | Some(Panel::Tree)) {
        compared::draw(canvas, area, shown, form == Form::Full);
    } else {
        single::draw(canvas, area, shown, form);
    }
    if let Some(bearings) =
        canvas.zones.mazes.first().and_then(|drawn| maze::bearings(drawn, shown.puzzle.grid()))
    {
        canvas.text(take_bottom(&mut spare, 1), &bearings, Tone::Quiet);
    }
}

fn header(canvas: &mut Canvas<'_>, area: Rect, shown: &Shown<'_>) {
    let grid = shown.puzzle.grid();
    let mut facts =
        vec![format!("{}x{}", grid.rows(), grid.cols()), shown.puzzle.problem().to_string()];
    facts.extend(shown.puzzle.time().map(|time| format!("T={time}")));
    if !shown.is_comparing() {
        facts.extend(method::headline(shown.side().method, area.width < FULL_SIZE.0));
    }
    facts.extend(shown.score.map(|it| say!("score", right = it.right, answered = it.answered)));
    if let Some(trace) = shown.sides[0].step.trace() {
        let printed =
            trace.printed.as_deref().map_or(say!("printed-nothing"), |it| clipped(it, 14));
        facts.push(say!("printed", printed));
        let answer = if shown.spoilers.is_some() { clipped(&trace.answer, 14) } else { "?".into() };
        return frame::header_with(canvas, area, shown.title, &facts, say!("judge", answer));
    }
    let ruling = shown.spoilers.as_ref().map_or(Ruling::Unknown, |spoilers| spoilers.ruling);
    frame::header(canvas, area, shown.title, &facts, Some(ruling));
}
