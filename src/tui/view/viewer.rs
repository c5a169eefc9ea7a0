//! The viewer's layouts.
//!
//! ```text
//!  full                         projector            comparing
//! +-------------------------+  +-----------------+  +------------+------------+
//! | header                  |  | header          |  | header                  |
//! +------------+------------+  +-----------------+  +------------+------------+
//! |            | pseudocode |  |                 |  | maze       | maze       |
//! |    maze    | switches   |  |      maze       |  | counters   | counters   |
//! | legend     | counters   |  |                 |  | narration  | narration  |
//! +------------+------------+  +-----------------+  +------------+------------+
//! | times, messages         |  | messages        |  | messages                |
//! | timeline, footer        |  | counters, step  |  | timeline, footer        |
//! +-------------------------+  +-----------------+  +-------------------------+
//! ```

use ratatui::layout::Rect;

use super::canvas::{Canvas, flowed, padded, take_bottom, take_left, take_right, take_top};
use super::{FULL_SIZE, composer, frame, maze, messages, panels, queue, savings, timeline, tree};
use crate::catalogue::say;
use crate::scene::{self, Scene, Tone};
use crate::search::Kind;
use crate::teach::panels::Agenda;
use crate::teach::{Draft, method};
use crate::tui::action::Action;
use crate::tui::state::{App, Dialog, Panel, Ruling, Shown, Side};

pub(crate) fn draw(canvas: &mut Canvas<'_>, mut area: Rect, app: &App, shown: &Shown<'_>) {
    let projector = app.projector || area.width < FULL_SIZE.0 || area.height < FULL_SIZE.1;
    let (is_tall, panel, camera) = (area.height >= 36, shown.outlook.panel, shown.outlook.camera);
    header(canvas, take_top(&mut area, 1), shown);
    if let Some(Dialog::Formula(prompt)) = &app.dialog
        && let Some(draft) = Draft::of(&shown.side().step, prompt.text())
    {
        take_bottom(&mut area, 1);
        let room = composer::draw(canvas, padded(area), prompt, &draft);
        return maze::draw(canvas, room, &*scene_of(shown.side(), shown), camera, None);
    }
    if projector {
        timeline::status_only(canvas, padded(take_bottom(&mut area, 1)), shown);
    } else {
        frame::footer(canvas, take_bottom(&mut area, 1), &app.modes());
        timeline::draw(canvas, padded(take_bottom(&mut area, 1)), shown);
    }
    let mut area = padded(area);
    let needs_every_line = panel == Panel::Savings && area.height < savings::USUAL_HEIGHT + 6;
    let mut spare =
        if needs_every_line { Rect::ZERO } else { messages::draw(canvas, &mut area, app, shown) };
    if is_tall {
        take_top(&mut area, 1);
        take_bottom(&mut area, 1);
    }
    if let Some(time) = shown.puzzle.time().filter(|_| !projector && !shown.is_comparing()) {
        timeline::times(canvas, take_bottom(&mut area, 1), shown, time);
    }
    match panel {
        Panel::Code if shown.is_comparing() => side_by_side(canvas, area, shown, projector),
        _ if projector => {
            if panel != Panel::Code {
                let width = (area.width / 3).max(34);
                let width = if area.width < width + 14 { area.width } else { width };
                let side = take_right(&mut area, width);
                take_right(&mut area, 1);
                chosen_panel(canvas, side, shown);
            }
            maze::draw(canvas, area, &*scene_of(shown.side(), shown), camera, None);
        }
        _ => {
            let width = (area.width / 3).clamp(37, 56);
            side_panels(canvas, take_right(&mut area, width), shown);
            take_right(&mut area, 2);
            let scene = scene_of(shown.side(), shown);
            let is_brief = shown.side().method.kind() == Kind::Walk || area.width > 100;
            maze::legend(canvas, &mut area, &*scene, if is_brief { 1 } else { 2 });
            take_bottom(&mut area, is_tall.into());
            maze::draw(canvas, area, &*scene, camera, None);
        }
    }
    if let Some(bearings) =
        canvas.zones.mazes.first().and_then(|drawn| maze::bearings(drawn, shown.puzzle.grid()))
    {
        canvas.text(take_bottom(&mut spare, 1), &bearings, Tone::Quiet);
    }
}

fn scene_of<'a>(side: &Side<'a>, shown: &Shown<'_>) -> Box<dyn Scene + 'a> {
    scene::of_step(&side.step, shown.outlook.overlay)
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
    let ruling = shown.spoilers.as_ref().map_or(Ruling::Unknown, |spoilers| spoilers.ruling);
    frame::header(canvas, area, shown.title, &facts, Some(ruling));
}

/// The counters and the switches always show. What the user chose gets the room that is left, and
/// on a tall screen the tree or the queue grows into what remains after that.
fn side_panels(canvas: &mut Canvas<'_>, mut area: Rect, shown: &Shown<'_>) {
    let step = &shown.side().step;
    let spacing = u16::from(area.height >= 28);
    let counters = flowed(panels::counters(canvas, step), area.width, 2);
    let counters_area = take_bottom(&mut area, 1 + counters.len() as u16);
    let counters_area = canvas.panel(counters_area, &say!("panel-counters"), "");
    canvas.lines(counters_area, counters);
    take_bottom(&mut area, spacing);

    let switches = step.switches();
    let switches_height = panels::switches_height(&switches) + spacing;
    let chosen = match shown.outlook.panel {
        Panel::Code => panels::code_height(&step.code()) + spacing,
        Panel::Savings => savings::height(shown) + 2 * spacing,
        Panel::Tree => u16::MAX,
    };
    // On a short screen, the savings and the tree crowd the switches out.
    let keeps_switches = shown.outlook.panel == Panel::Code || spacing > 0;
    let room = area.height.saturating_sub(if keeps_switches { switches_height } else { 0 });
    chosen_panel(canvas, take_top(&mut area, chosen.min(room)), shown);
    if area.height >= switches_height {
        panels::switches(canvas, take_top(&mut area, switches_height), &switches, &shown.badges);
    }
    let least_useful_height = if shown.side().method.kind() == Kind::Walk { 5 } else { 2 };
    if area.height >= least_useful_height {
        agenda(canvas, area, shown.side(), shown);
    }
}

fn chosen_panel(canvas: &mut Canvas<'_>, area: Rect, shown: &Shown<'_>) {
    match shown.outlook.panel {
        Panel::Code => panels::code(canvas, area, &shown.side().step.code()),
        Panel::Savings => savings::draw(canvas, area, shown),
        Panel::Tree => agenda(canvas, area, shown.side(), shown),
    }
}

fn agenda(canvas: &mut Canvas<'_>, area: Rect, side: &Side<'_>, shown: &Shown<'_>) {
    match side.step.agenda(queue::most_chips(area)) {
        Agenda::Tree(nodes) => tree::draw(canvas, area, &nodes),
        Agenda::Queue(queue) => {
            queue::draw(canvas, area, &queue, shown.puzzle.grid().area() <= 400)
        }
    }
}

fn side_by_side(canvas: &mut Canvas<'_>, mut area: Rect, shown: &Shown<'_>, projector: bool) {
    if !projector {
        let doubtful = shown.sides.iter().find(|side| !method::is_exact(side.method));
        maze::legend(canvas, &mut area, &*scene_of(doubtful.unwrap_or(shown.side()), shown), 1);
    }
    let width = area.width.saturating_sub(2) / 2;
    let halves = [take_left(&mut area, width), take_right(&mut area, width)];
    let narration = |side: &Side<'_>| {
        side.narration
            .as_ref()
            .map_or(Vec::new(), |text| messages::narration(canvas, side, text, width))
    };
    let narrations: Vec<_> = shown.sides.iter().map(narration).collect();
    let longest = narrations.iter().map(Vec::len).max().unwrap_or(0) as u16;
    let narration_height =
        longest.max(150 / width.max(1)).min(area.height.saturating_sub(4) * 3 / 5);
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
        canvas.lines(take_bottom(&mut half, narration_height), narration);
        let counters = flowed(panels::counters(canvas, &side.step), width, 2);
        canvas.lines(take_bottom(&mut half, 1), counters);
        let has_room = !projector || usize::from(half.height) >= shown.puzzle.grid().rows() + 2;
        if side.method.kind() == Kind::Wave && has_room {
            let height = (half.height / 4).max(2);
            agenda(canvas, take_bottom(&mut half, height), side, shown);
        }
        maze::draw(canvas, half, &*scene_of(side, shown), shown.outlook.camera, None);
    }
}
