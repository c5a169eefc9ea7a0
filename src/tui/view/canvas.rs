//! The canvas of a screen, and the pictures on it that the mouse can act on.

use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::maze::Pos;
pub(super) use crate::picture::canvas::{
    flowed, padded, take_bottom, take_left, take_right, take_top,
};
use crate::picture::maze::{self, Camera};
use crate::picture::{self, Scene, Tone, tree};
use crate::run::ShownRun;
use crate::tui::state::Page;
use crate::tui::zones::Zones;

pub(super) type Canvas<'a> = picture::canvas::Canvas<'a, Zones>;

impl Canvas<'_> {
    /// Ends in `…` if there are more lines than fit.
    pub(super) fn paragraph(&mut self, area: Rect, lines: Vec<Line<'static>>) {
        let is_shortened = lines.len() > area.height.into() && !area.is_empty();
        self.lines(area, lines);
        if is_shortened {
            self.put(area.right() - 1, area.bottom() - 1, '…', self.look.tone(Tone::Plain));
        }
    }

    /// `cursor` is the editor's.
    pub(super) fn maze(
        &mut self,
        pane: Rect,
        scene: &dyn Scene,
        camera: Camera,
        cursor: Option<Pos>,
    ) {
        let viewport = maze::draw(&mut self.cells(), pane, scene, camera, cursor);
        self.zones.mazes.extend(viewport);
    }

    pub(super) fn tree(&mut self, area: Rect, run: &ShownRun<'_>, page: &Page<'_>) {
        let drawn = tree::draw(&mut self.cells(), area, run, page.winning_walk.is_some());
        if std::ptr::eq(run, page.shown.run()) {
            self.zones.tree = drawn;
        }
    }
}
