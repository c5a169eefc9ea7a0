//! The viewer's layouts.
//!
//! ```text
//!  full                         projector            comparing
//! +-------------------------+  +-----------------+  +------------+------------+
//! | header                  |  | header          |  | header                  |
//! +------------+------------+  +-----------------+  +------------+------------+
//! |            | pseudocode |  |                 |  | maze       | maze       |
//! |    maze    | rules      |  |      maze       |  | counters   | counters   |
//! | legend     | counters   |  |                 |  | narration  | narration  |
//! +------------+------------+  +-----------------+  +------------+------------+
//! | times, messages         |  | messages        |  | messages                |
//! | timeline, footer        |  | counters, step  |  | timeline, footer        |
//! +-------------------------+  +-----------------+  +-------------------------+
//! ```

use ratatui::layout::Rect;

use super::canvas::{Canvas, flowed, padded, take_bottom, take_left, take_right, take_top};
use super::{FULL_SIZE, frame, maze, messages, panels, savings, timeline, tree};
use crate::maze::Problem;
use crate::scene::{self, Options, Scene, Tone};
use crate::search::Strategy;
use crate::timeline::Timeline;
use crate::tui::action::Action;
use crate::tui::state::{App, Panel, Run, Viewer};

pub(crate) fn draw(canvas: &mut Canvas<'_>, mut area: Rect, app: &App, viewer: &Viewer) {
    let projector = app.projector || area.width < FULL_SIZE.0 || area.height < FULL_SIZE.1;
    let is_tall = area.height >= 36;
    header(canvas, take_top(&mut area, 1), viewer);
    if projector {
        timeline::status_only(canvas, padded(take_bottom(&mut area, 1)), viewer);
    } else {
        frame::footer(canvas, take_bottom(&mut area, 1), &app.modes());
        timeline::draw(canvas, padded(take_bottom(&mut area, 1)), viewer);
    }
    let mut area = padded(area);
    let needs_every_line = viewer.panel == Panel::Savings && area.height < savings::HEIGHT + 6;
    let mut spare =
        if needs_every_line { Rect::ZERO } else { messages::draw(canvas, &mut area, app, viewer) };
    if is_tall {
        take_top(&mut area, 1);
        take_bottom(&mut area, 1);
    }
    if !projector && !viewer.is_comparing() && viewer.puzzle.problem() == Problem::Tempter {
        timeline::times(canvas, take_bottom(&mut area, 1), viewer);
    }
    match viewer.panel {
        Panel::Code if viewer.is_comparing() => side_by_side(canvas, area, viewer, projector),
        _ if projector => {
            if viewer.panel != Panel::Code {
                let width = (area.width / 3).max(34);
                let width = if area.width < width + 14 { area.width } else { width };
                let side = take_right(&mut area, width);
                take_right(&mut area, 1);
                chosen_panel(canvas, side, viewer);
            }
            maze::draw(canvas, area, &*scene_of(viewer.run(), viewer), viewer.camera, None);
        }
        _ => {
            let width = (area.width / 3).clamp(37, 56);
            side_panels(canvas, take_right(&mut area, width), viewer);
            take_right(&mut area, 2);
            let scene = scene_of(viewer.run(), viewer);
            let is_brief = viewer.puzzle.problem() == Problem::Tempter || area.width > 100;
            maze::legend(canvas, &mut area, &*scene, if is_brief { 1 } else { 2 });
            take_bottom(&mut area, is_tall.into());
            maze::draw(canvas, area, &*scene, viewer.camera, None);
        }
    }
    if let Some(bearings) =
        canvas.zones.mazes.first().and_then(|shown| maze::bearings(shown, viewer.puzzle.grid()))
    {
        canvas.text(take_bottom(&mut spare, 1), &bearings, Tone::Quiet);
    }
}

fn scene_of<'a>(run: &'a Run, viewer: &Viewer) -> Box<dyn Scene + 'a> {
    scene::of_step(
        &run.timeline,
        Options {
            overlay: viewer.overlay,
            hides_answer: viewer.hides_answer(),
            hides_queue: viewer.question().is_some(),
        },
    )
}

fn header(canvas: &mut Canvas<'_>, area: Rect, viewer: &Viewer) {
    let grid = viewer.puzzle.grid();
    let (size, problem) =
        (format!("{}x{}", grid.rows(), grid.cols()), viewer.puzzle.problem().to_string());
    let setting = match (viewer.puzzle.time(), viewer.run().setup.strategy()) {
        (Some(time), _) => Some(format!("T={time}")),
        (None, _) if viewer.is_comparing() => None,
        (None, Strategy::Naive) if area.width < FULL_SIZE.0 => Some("naive (wrong)".into()),
        (None, _) => Some(viewer.run().setup.method(Problem::Rescue)),
    };
    let score = viewer.quiz.as_ref().map(|quiz| format!("score {}/{}", quiz.right, quiz.answered));
    let facts: Vec<&str> = [Some(&size), Some(&problem), setting.as_ref(), score.as_ref()]
        .into_iter()
        .flatten()
        .map(String::as_str)
        .collect();
    frame::header(
        canvas,
        area,
        &viewer.subject.title,
        &facts,
        &frame::judge(&viewer.answer, viewer.hides_answer()),
    );
}

/// The counters and the switches always show. What the user chose gets the room that is left, and
/// on a tall screen the tree or the queue grows into what remains after that.
fn side_panels(canvas: &mut Canvas<'_>, mut area: Rect, viewer: &Viewer) {
    let run = viewer.run();
    let spacing = u16::from(area.height >= 28);
    let counters = flowed(panels::counters(canvas, run), area.width, 2);
    let counters_area = take_bottom(&mut area, 1 + counters.len() as u16);
    let counters_area = canvas.panel(counters_area, "Counters", "");
    canvas.lines(counters_area, counters);
    take_bottom(&mut area, spacing);

    let switches = panels::switches_height(viewer) + spacing;
    let chosen = match viewer.panel {
        Panel::Code => panels::code_height(run) + spacing,
        Panel::Savings => savings::HEIGHT + 2 * spacing,
        Panel::Tree => u16::MAX,
    };
    // On a short screen, the savings and the tree crowd the switches out.
    let keeps_switches = viewer.panel == Panel::Code || spacing > 0;
    let room = area.height.saturating_sub(if keeps_switches { switches } else { 0 });
    chosen_panel(canvas, take_top(&mut area, chosen.min(room)), viewer);
    if area.height >= switches {
        panels::switches(canvas, take_top(&mut area, switches), viewer);
    }
    match &run.timeline {
        Timeline::Rescue(timeline) if area.height >= 2 => {
            panels::queue(canvas, area, timeline, viewer.question().is_some())
        }
        Timeline::Tempter(timeline) if area.height >= 5 => tree::draw(canvas, area, timeline.now()),
        _ => {}
    }
}

fn chosen_panel(canvas: &mut Canvas<'_>, area: Rect, viewer: &Viewer) {
    match (viewer.panel, &viewer.run().timeline) {
        (Panel::Savings, _) => savings::draw(canvas, area, viewer),
        (Panel::Tree, Timeline::Tempter(timeline)) => tree::draw(canvas, area, timeline.now()),
        _ => panels::code(canvas, area, viewer.run()),
    }
}

fn side_by_side(canvas: &mut Canvas<'_>, mut area: Rect, viewer: &Viewer, projector: bool) {
    if !projector {
        // Naive's legend has all that the others have, and more.
        let naive = viewer.runs.iter().find(|run| run.setup.strategy() == Strategy::Naive);
        maze::legend(canvas, &mut area, &*scene_of(naive.unwrap_or(viewer.run()), viewer), 1);
    }
    let width = area.width.saturating_sub(2) / 2;
    let sides = [take_left(&mut area, width), take_right(&mut area, width)];
    let narrations: Vec<_> = viewer
        .runs
        .iter()
        .map(|run| canvas.wrapped(&run.narration(viewer.hides_answer()), width, Tone::Plain))
        .collect();
    let longest = narrations.iter().map(Vec::len).max().unwrap_or(0) as u16;
    let narration_height =
        longest.max(150 / width.max(1)).min(area.height.saturating_sub(4) * 3 / 5);
    for (index, ((run, mut side), narration)) in
        viewer.runs.iter().zip(sides).zip(narrations).enumerate()
    {
        let (heading, method) = (take_top(&mut side, 1), run.setup.method(viewer.puzzle.problem()));
        if index == viewer.active {
            canvas.fill(heading, ' ', canvas.look.tone(Tone::Bar));
            canvas.text(heading, &format!("> {method}"), Tone::Bar);
        } else {
            canvas.panel(heading, &method, "");
            canvas.zones.buttons.push((heading, Action::OtherSide));
        }
        let narration_area = take_bottom(&mut side, narration_height);
        if viewer.question().is_none() {
            canvas.lines(narration_area, narration);
        }
        canvas.lines(take_bottom(&mut side, 1), flowed(panels::counters(canvas, run), width, 2));
        if let Timeline::Rescue(timeline) = &run.timeline
            && (!projector || usize::from(side.height) >= viewer.puzzle.grid().rows() + 2)
        {
            let height = (side.height / 4).max(2);
            panels::queue(
                canvas,
                take_bottom(&mut side, height),
                timeline,
                viewer.question().is_some(),
            );
        }
        maze::draw(canvas, side, &*scene_of(run, viewer), viewer.camera, None);
    }
}
