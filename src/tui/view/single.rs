//! One run: the maze, and beside it what the view has room for.
//!
//! ```text
//!  80x24                        a large screen               a key has asked for a panel
//! +--------+----------------+  +--------+----------------+  +--------+-------+--------+
//! |        |                |  |        | tree or queue  |  |        | tree  | code,  |
//! |  maze  | tree or queue  |  |  maze  +------+---------+  |  maze  | if    | savings|
//! | legend | counters       |  | legend | code | switches|  |        | room  | or more|
//! +--------+----------------+  +--------+------+---------+  +--------+-------+--------+
//! | switches, times         |  | times                   |  | switches, times         |
//! +-------------------------+  +-------------------------+  +-------------------------+
//! ```

use ratatui::layout::Rect;

use super::canvas::{Canvas, flowed, take_bottom, take_left, take_right, take_top};
use super::{panels, timeline};
use crate::catalogue::say;
use crate::picture::Scene;
use crate::picture::maze::Camera;
use crate::picture::{code, maze, queue, savings};
use crate::run::{Panel, Part};
use crate::search::SearchKind;
use crate::tui::state::Page;
use crate::words::switches::{self, Switches};

const GUTTER: u16 = 2;
const SWITCHES_WIDTH: u16 = 38;
/// The least width and height at which each is worth showing.
const LEAST_TREE: (u16, u16) = (18, 7);
const LEAST_QUEUE: (u16, u16) = (20, 3);
const LARGEST_WITH_SHORT_QUEUE: usize = 200;
const LEAST_FOR_CLOSE_UP: u16 = 9;
/// What each keeps for itself before another panel gets any room.
const ROOMY_TREE: (u16, u16) = (30, 14);
const ROOMY_QUEUE: (u16, u16) = (30, 6);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum ScreenSize {
    Full,
    /// Below the full size: the maze, and its tree or queue.
    Small,
    /// The maze as large as can be, and its queue.
    Projector,
}

struct Layout<'a> {
    page: &'a Page<'a>,
    scene: &'a dyn Scene,
    form: ScreenSize,
    is_wave: bool,
    /// A replay has none, and is always searched for the same T.
    switches: Option<Switches>,
    /// The maze shows no numbers, and there is no room for both its close-up and the code.
    needs_close_up: bool,
}

pub(super) fn draw(canvas: &mut Canvas<'_>, mut area: Rect, page: &Page<'_>, form: ScreenSize) {
    let (run, scene) = (page.shown.run(), page.scene(page.shown.run()));
    let whole = maze::viewport(area, &*scene, page.camera, None);
    let needs_close_up = !whole.scale.shows_numbers() && area.height < 30;
    let is_wave = run.method().kind() == SearchKind::Wave;
    let layout =
        Layout { page, scene: &*scene, form, is_wave, switches: switches::of(run), needs_close_up };
    if let Some(time) = page.shown.puzzle.time().filter(|_| layout.has(Part::Times)) {
        timeline::times(canvas, take_bottom(&mut area, 1), page, time);
    }
    if let Some(switches) = &layout.switches
        && layout.has(Part::Switches)
        && !layout.has_panel_of_switches(area)
    {
        panels::strip_of_switches(canvas, &mut area, switches, &page.badges);
    }
    let (maze_pane, beside) = layout.split(area);
    layout.maze(canvas, maze_pane, beside.is_empty());
    if !beside.is_empty() {
        layout.beside(canvas, beside, layout.has_panel_of_switches(area));
    }
}

impl Layout<'_> {
    fn lead(&self) -> Option<Panel> {
        self.page.panels.lead
    }

    fn has(&self, part: Part) -> bool {
        let (is_in_view, replay) =
            (self.page.panels.parts.has(part), self.page.shown.run().method().replay());
        match (part, self.lead()) {
            (Part::Tree, _) if self.is_wave => false,
            (Part::Switches | Part::Times, _) if self.switches.is_none() => false,
            (Part::Code, _) if replay.is_some_and(|it| it.listing.is_empty()) => false,
            (Part::Code, _) if self.needs_close_up => false,
            (Part::Tree, Some(Panel::Tree)) => true,
            (Part::Tree, _) => is_in_view && self.form != ScreenSize::Projector,
            (Part::Times | Part::Legend, Some(Panel::Details)) => self.form == ScreenSize::Full,
            // A traced program opens on its source, which must not hide its counters.
            (Part::Counters, Some(Panel::Code)) if replay.is_some() => {
                self.form == ScreenSize::Full
            }
            (Part::Times | Part::Counters, Some(_)) => false,
            _ => is_in_view && self.form == ScreenSize::Full,
        }
    }

    fn has_structure(&self) -> bool {
        self.is_wave || self.has(Part::Tree)
    }

    fn roomy_structure(&self) -> (u16, u16) {
        match self.is_wave {
            true => ROOMY_QUEUE,
            false if self.has(Part::Tree) => ROOMY_TREE,
            false => (0, 0),
        }
    }

    fn code_size(&self) -> (u16, u16) {
        code::size(&self.page.code())
    }

    /// The size of the panel that a key has asked for. The tree takes whatever there is.
    fn lead_size(&self) -> Option<(u16, u16)> {
        match self.lead()? {
            Panel::Tree => None,
            Panel::Code => Some(self.code_size()),
            Panel::Savings => Some(savings::size(&self.page.shown)),
            Panel::Details => Some((SWITCHES_WIDTH, self.switches_height() + 4)),
        }
    }

    fn switches_height(&self) -> u16 {
        self.switches.as_ref().map_or(0, panels::switches_height)
    }

    fn draw_switches(&self, canvas: &mut Canvas<'_>, area: Rect) {
        if let Some(switches) = &self.switches {
            panels::switches(canvas, area, switches, &self.page.badges);
        }
    }

    fn has_code_below(&self, beside: Rect) -> bool {
        let (width, height) = self.code_size();
        let is_roomy = beside.width >= width && beside.height >= self.roomy_structure().1 + height;
        self.lead().is_none() && self.has(Part::Code) && (is_roomy || !self.has_structure())
    }

    fn has_panel_of_switches(&self, area: Rect) -> bool {
        let beside = self.split(area).1;
        self.lead() == Some(Panel::Details)
            || self.has(Part::Switches)
                && self.has_code_below(beside)
                && beside.width >= self.code_size().0 + GUTTER + SWITCHES_WIDTH
    }

    /// The maze's pane, and the room beside it or, for a queue that has none there, below it.
    fn split(&self, mut area: Rect) -> (Rect, Rect) {
        let grid = self.scene.grid();
        let cols = grid.cols().min(1000) as u16;
        // The maze keeps the width at which its numbers can be read, if it can have that at all.
        let least_for_maze = (3 * cols + 2).min(area.width * 2 / 5).max(area.width / 4);
        let (wanted, least) = match (self.lead(), self.lead_size()) {
            (_, Some((width, _))) => {
                (width.max(area.width * 3 / 5 - GUTTER.min(area.width / 2)), 0)
            }
            // A wide screen can spare the columns in which the walk is still a ribbon.
            (Some(Panel::Tree), _) if area.width > 3 * (4 * cols + 1) => {
                (area.width - (4 * cols + 1) - GUTTER, 0)
            }
            (Some(Panel::Tree), _) => (area.width, 0),
            _ if self.has(Part::Tree) => {
                let for_maze = (6 * cols).max(area.width * 2 / 5).min(area.width / 2);
                (area.width.saturating_sub(for_maze + GUTTER), LEAST_TREE.0)
            }
            _ if self.has(Part::Code) => (self.code_size().0.max(area.width * 2 / 5), 0),
            _ if self.is_wave => ((area.width / 3).clamp(LEAST_QUEUE.0, 44), LEAST_QUEUE.0),
            _ => return (area, Rect::ZERO),
        };
        let most = area.width.saturating_sub(wanted + GUTTER).max(least_for_maze);
        let trial =
            maze::viewport(Rect { width: most, ..area }, self.scene, Camera::default(), None);
        let whole = maze::viewport(area, self.scene, Camera::default(), None);
        let is_zoomed = self.page.camera.zoom > 0;
        let used =
            if is_zoomed { most } else { trial.width_in_use(grid).max(most * 2 / 3).min(most) };
        let is_cramped = area.width.saturating_sub(used + GUTTER) < least
            || whole.scale.shows_numbers() && !trial.scale.shows_numbers();
        match self.lead() {
            // Code that is cut off at the right is of no use, but the words on a traced step need the maze.
            Some(Panel::Code)
                if self.page.code().is_ours
                    && area.width + 6 < used + GUTTER + self.code_size().0 =>
            {
                (Rect::ZERO, area)
            }
            None if self.is_wave && is_cramped => {
                let lines = (area.height / 4).clamp(2, 8);
                let below = take_bottom(&mut area, lines);
                (area, below)
            }
            None if is_cramped || self.has(Part::Tree) && area.height < LEAST_TREE.1 => {
                (area, Rect::ZERO)
            }
            _ => {
                let maze_pane = take_left(&mut area, used);
                take_left(&mut area, GUTTER);
                (maze_pane, area)
            }
        }
    }

    /// The legend takes lines that the maze can spare. That of an overlay takes one in any case.
    fn maze(&self, canvas: &mut Canvas<'_>, mut pane: Rect, is_alone: bool) {
        if pane.is_empty() {
            return;
        }
        let camera = self.page.camera;
        if is_alone && self.has(Part::Counters) {
            self.counters(canvas, &mut pane);
        }
        canvas.maze(pane, self.scene, camera, None);
    }

    fn counters(&self, canvas: &mut Canvas<'_>, area: &mut Rect) {
        let counters = panels::counters(canvas, self.page.shown.run());
        let most_lines = if area.width < ROOMY_TREE.0 + 6 { 2 } else { 1 };
        let lines = canvas.shortened(&counters, area.width, most_lines);
        canvas.lines(take_bottom(area, most_lines), lines);
    }

    fn beside(&self, canvas: &mut Canvas<'_>, mut area: Rect, has_switches: bool) {
        let has_code_below = self.has_code_below(area);
        if self.has(Part::Counters) {
            self.counters(canvas, &mut area);
        }
        if let Some(size) = self.lead_size() {
            let room = self.take_room_for_lead(&mut area, size);
            self.lead_panel(canvas, room);
        } else if has_code_below {
            let (width, height) = self.code_size();
            let height = height.max(u16::from(has_switches) * self.switches_height());
            if self.is_wave && self.scene.grid().area() <= LARGEST_WITH_SHORT_QUEUE {
                area.height = area.height.min(height + 2 * ROOMY_QUEUE.1);
            }
            let mut band = match self.has_structure() {
                true => take_bottom(&mut area, height),
                false => std::mem::take(&mut area),
            };
            if has_switches {
                let room = take_right(&mut band, SWITCHES_WIDTH);
                self.draw_switches(canvas, room);
                take_right(&mut band, GUTTER);
            }
            let band = Rect { width: band.width.min(width + 30), ..band };
            code::draw(&mut canvas.cells(), band, self.page.code());
            let has_line_to_spare = area.height > ROOMY_TREE.1 + 4;
            take_bottom(&mut area, has_line_to_spare.into());
        }
        self.structure(canvas, area);
    }

    /// The tree or queue stays beside the panel or above it, if it has room. A queue always has.
    fn take_room_for_lead(&self, area: &mut Rect, (width, height): (u16, u16)) -> Rect {
        let (structure_width, structure_height) = self.roomy_structure();
        if !self.has_structure() {
            std::mem::take(area)
        } else if area.height >= structure_height + height {
            take_bottom(area, height)
        } else if area.width >= structure_width + GUTTER + width {
            let room = take_right(area, width);
            take_right(area, GUTTER);
            room
        } else if area.height >= LEAST_TREE.1 + height {
            take_bottom(area, height)
        } else if self.is_wave {
            let for_queue =
                (area.height / 4).max(LEAST_QUEUE.1 - 1).max(area.height.saturating_sub(height));
            take_bottom(area, area.height.saturating_sub(for_queue))
        } else {
            std::mem::take(area)
        }
    }

    fn lead_panel(&self, canvas: &mut Canvas<'_>, mut area: Rect) {
        let step = self.page.shown.run();
        match self.lead() {
            Some(Panel::Code) => code::draw(&mut canvas.cells(), area, self.page.code()),
            Some(Panel::Savings) => savings::draw(&mut canvas.cells(), area, &self.page.shown),
            Some(Panel::Details) => {
                let room = take_top(&mut area, self.switches_height());
                self.draw_switches(canvas, room);
                let body = canvas.panel(area, &say!("panel-counters"), "");
                canvas.lines(body, flowed(panels::counters(canvas, step), body.width, 2));
            }
            Some(Panel::Tree) | None => {}
        }
    }

    /// Under the queue of a maze that shows no numbers, the blocks around the action do.
    fn structure(&self, canvas: &mut Canvas<'_>, mut area: Rect) {
        let is_unreadable = canvas.zones.mazes.first().is_some_and(|it| !it.scale.shows_numbers());
        if is_unreadable && self.lead().is_none() && area.height >= LEAST_FOR_CLOSE_UP {
            let lines = area.height * 5 / 9;
            maze::close_up(&mut canvas.cells(), take_bottom(&mut area, lines), self.scene);
        }
        match self.is_wave {
            _ if area.is_empty() => {}
            true => queue::draw(&mut canvas.cells(), area, self.page.shown.run()),
            false if self.has(Part::Tree) => canvas.tree(area, self.page.shown.run(), self.page),
            false => {}
        }
    }
}
