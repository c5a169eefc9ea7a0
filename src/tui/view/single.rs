//! One run. The maze's pane follows from the screen and the maze alone, and panels take the rest.
//!
//! ```text
//! +--------+--------------------------+
//! |        | tree or queue            |
//! |  maze  | code, if there is room   |  or the panel that a key has opened
//! |        | typed, counters, times   |
//! +--------+--------------------------+
//! ```

use ratatui::layout::Rect;

use super::canvas::{Canvas, take_bottom, take_left, take_top};
use super::{clock, compared, panels, timeline};
use crate::catalogue::say;
use crate::picture::maze::{self, Camera};
use crate::picture::{Scene, aside, code, queue};
use crate::run::{Panel, Panels, Part};
use crate::search::SearchKind;
use crate::tui::state::Page;
use crate::words;
use crate::words::aside::Aside;

const GUTTER: u16 = 2;
/// The maze has more than half of the width only if this much is left.
const ROOMY_SIDE: u16 = 50;
/// In less, a panel that has been opened cannot be read, so it covers the maze.
const NARROWEST_PANEL: u16 = 36;
const NARROWEST_SIDE: u16 = 18;
/// The least height at which each is worth showing, and what it keeps before another panel gets any.
const TREE_LINES: [u16; 2] = [7, 14];
const QUEUE_LINES: [u16; 2] = [2, 7];
const LARGEST_WITH_SHORT_QUEUE: usize = 200;
const LEAST_FOR_CLOSE_UP: u16 = 9;
const LEAST_FOR_EVERY_PART: u16 = 32;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum ScreenSize {
    Full,
    /// Below the full size: the maze, and its tree or queue.
    Small,
    /// The maze as large as can be, and its queue.
    Projector,
}

pub(super) fn draw(canvas: &mut Canvas<'_>, area: Rect, page: &Page<'_>, size: ScreenSize) {
    let (run, lead) = (page.shown.run(), page.panels.lead);
    let (scene, is_wave) = (page.scene(run), run.method().kind() == SearchKind::Wave);
    let (mut pane, mut side) = match page.panels_when_comparing() {
        Some(panels) => compared::first_maze_and_rest(area, page, panels, size == ScreenSize::Full),
        None => split(area, &*scene, page, is_wave),
    };
    // The words on a traced step need the maze, so a program's source never covers it.
    if lead.is_some() && side.width < NARROWEST_PANEL && run.method().replay().is_none() {
        (pane, side) = (Rect::ZERO, area);
    } else if lead.is_none()
        && size == ScreenSize::Projector
        && !is_wave
        && !Aside::can_come_up(run.method())
    {
        (pane, side) = (area, Rect::ZERO);
    }
    canvas.maze(pane, &*scene, page.camera, None);
    if !side.is_empty() {
        Side { page, scene: &*scene, size, is_wave }.draw(canvas, side);
    }
}

/// Returns the maze's pane, and the room beside it or, for a queue that has none there, below it.
fn split(mut area: Rect, scene: &dyn Scene, page: &Page<'_>, is_wave: bool) -> (Rect, Rect) {
    let fitted = |width| maze::viewport(Rect { width, ..area }, scene, Camera::default(), None);
    let shared = area.width.saturating_sub(GUTTER);
    let usual = (shared / 2).max((shared * 3 / 5).min(shared.saturating_sub(ROOMY_SIDE)));
    // A wide maze takes what its numbers need, unless a panel has been opened to be read beside it.
    let widths = [usual, shared.saturating_sub(NARROWEST_SIDE).max(usual), area.width];
    let readable = widths.into_iter().find(|&width| fitted(width).scale.shows_numbers());
    let most = readable.filter(|_| page.panels.lead.is_none()).unwrap_or(usual);
    if most == area.width {
        let lines = if is_wave { (area.height / 4).clamp(2, 8) } else { 0 };
        let below = take_bottom(&mut area, lines);
        return (area, below);
    }
    let in_use = fitted(most).width_in_use(scene.grid()).clamp(most * 2 / 3, most);
    let pane = take_left(&mut area, if page.camera.zoom > 0 { most } else { in_use });
    let gutter = if area.width > ROOMY_SIDE + 2 * GUTTER { 2 * GUTTER } else { GUTTER };
    take_left(&mut area, gutter);
    (pane, area)
}

struct Side<'a> {
    page: &'a Page<'a>,
    scene: &'a dyn Scene,
    size: ScreenSize,
    is_wave: bool,
}

impl Side<'_> {
    fn has(&self, part: Part) -> bool {
        self.page.panels.parts.has(part) && self.size == ScreenSize::Full
    }

    /// A lesson that names a part wants it. Among all the parts, it may not be worth its room.
    fn names(&self, part: Part) -> bool {
        self.has(part) && self.page.panels.parts != Panels::default().parts
    }

    fn has_tree(&self) -> bool {
        let is_wanted =
            self.page.panels.parts.has(Part::Tree) && self.size != ScreenSize::Projector;
        !self.is_wave && (is_wanted || self.page.panels.lead == Some(Panel::Tree))
    }

    fn lines_of_structure(&self) -> [u16; 2] {
        match self.is_wave {
            true => QUEUE_LINES,
            false if self.has_tree() => TREE_LINES,
            false => [0, 0],
        }
    }

    fn draw(&self, canvas: &mut Canvas<'_>, mut area: Rect) {
        let (page, run) = (self.page, self.page.shown.run());
        let gap = u16::from(area.height > TREE_LINES[1]);
        match (page.panels.lead, words::menu::of(&page.shown)) {
            (Some(Panel::Savings), Some(settings)) => {
                take_top(&mut area, gap);
                canvas.menu(&mut area, &settings, page);
                self.queue_below(canvas, area);
            }
            (Some(Panel::Details), settings) => {
                timeline::times(canvas, &mut area, page);
                take_bottom(&mut area, gap);
                let rows = Vec::from_iter(settings.iter().flat_map(|it| &it.groups[0].rows));
                canvas.switches(&mut area, &rows, page);
                panels::details(canvas, &mut area, run);
                self.queue_below(canvas, area);
            }
            (Some(Panel::Tree), _) => self.structure(canvas, area),
            (Some(Panel::Code), _) => {
                // A traced program opens on its source, which must not hide its counters.
                if run.method().replay().is_some() && self.has(Part::Counters) {
                    panels::counters(canvas, &mut area, run);
                }
                self.structure_and_code(canvas, area, true);
            }
            (_, settings) => {
                self.small_print(canvas, &mut area, settings.as_ref());
                if let Some(it) = Aside::of(run, !page.playback.playing) {
                    aside::draw(&mut canvas.cells(), &mut area, &it, &page.shown.puzzle);
                }
                self.structure_and_code(canvas, area, false);
            }
        }
    }

    /// Takes its lines from the bottom of `area`.
    fn small_print(
        &self,
        canvas: &mut Canvas<'_>,
        area: &mut Rect,
        settings: Option<&words::menu::Menu>,
    ) {
        let (page, height) = (self.page, area.height);
        let is_useful = page.has_changed_time || height >= LEAST_FOR_EVERY_PART;
        if self.names(Part::Times) || self.has(Part::Times) && is_useful {
            timeline::times(canvas, area, page);
        }
        // The tree has a bar of its own for the work that is done.
        if self.has(Part::Counters) && !self.has_tree() {
            panels::counters(canvas, area, page.shown.run());
        }
        // The header names what is on, but has no room for what the user has typed.
        let wants_all = self.names(Part::Switches) && !self.has_tree();
        let rows = settings.into_iter().flat_map(|it| it.rows());
        let rows = rows.filter(|row| {
            row.item.as_ref().is_some_and(|it| wants_all && it.digit().is_some() || it.is_typed)
        });
        if self.size == ScreenSize::Full {
            canvas.switches(area, &Vec::from_iter(rows), page);
        }
        take_bottom(area, (area.height < height && area.height > TREE_LINES[1] + 2).into());
    }

    fn structure_and_code(&self, canvas: &mut Canvas<'_>, mut area: Rect, is_code_opened: bool) {
        let (code, [least, roomy]) = (self.page.code(), self.lines_of_structure());
        let (width, height) = code::size(&code);
        let is_unreadable = canvas.zones.mazes.first().is_some_and(|it| !it.scale.shows_numbers());
        let is_roomy = area.height >= roomy + height && (area.width >= width || self.is_wave);
        let is_wanted = self.has(Part::Code) && !code.lines.is_empty() && !is_unreadable;
        if !(is_code_opened || is_wanted && (is_roomy || roomy == 0)) {
            if is_unreadable && area.height >= LEAST_FOR_CLOSE_UP {
                let lines = area.height * 5 / 9;
                maze::close_up(&mut canvas.cells(), take_bottom(&mut area, lines), self.scene);
            }
            return self.structure(canvas, area);
        }
        let above = match area.height.saturating_sub(height) {
            spare if !self.is_wave => spare * u16::from(least > 0 && spare >= least),
            spare if self.scene.grid().area() > LARGEST_WITH_SHORT_QUEUE => spare.max(least),
            spare => spare.min(roomy + 3).max(least).max(area.height / 4),
        };
        let mut above = take_top(&mut area, above);
        let has_line_to_spare = above.height > roomy;
        take_bottom(&mut above, has_line_to_spare.into());
        self.structure(canvas, above);
        let hint = if code.is_ours { say!("code-other-language") } else { String::new() };
        let area = Rect { width: area.width.min(width + 30), ..area };
        code::draw(&mut canvas.cells(), area, code, &hint);
    }

    fn queue_below(&self, canvas: &mut Canvas<'_>, mut area: Rect) {
        take_top(&mut area, 1);
        if self.is_wave && area.height > QUEUE_LINES[0] {
            self.structure(canvas, area);
        }
    }

    fn structure(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let run = self.page.shown.run();
        let is_opened = self.page.panels.lead == Some(Panel::Tree);
        if self.is_wave && !area.is_empty() {
            queue::draw(&mut canvas.cells(), area, run);
        } else if self.has_tree() && (is_opened || area.height >= TREE_LINES[0]) {
            canvas.tree(area, run, self.page);
        } else if let Some(seconds) = words::problems::clock(run).filter(|_| area.height > 0) {
            clock::draw(canvas, area, &seconds);
        }
    }
}
