//! The canvas of a screen, and the pictures on it that the mouse can act on.

use ratatui::layout::Rect;

use crate::maze::Pos;
pub(super) use crate::picture::canvas::{
    flowed, padded, take_bottom, take_left, take_right, take_top,
};
use crate::picture::maze::{self, Camera};
use crate::picture::{self, Scene, menu, tree};
use crate::run::ShownRun;
use crate::tui::action::Action;
use crate::tui::state::Page;
use crate::tui::zones::Zones;
use crate::words::menu::{Menu, Row};

pub(super) type Canvas<'a> = picture::canvas::Canvas<'a, Zones>;

impl Canvas<'_> {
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

    pub(super) fn menu(&mut self, pane: &mut Rect, menu: &Menu, page: &Page<'_>) {
        let places = menu::draw(&mut self.cells(), pane, menu, page.selected, &page.badges);
        self.zones.buttons.extend(places.into_iter().map(|(at, click)| match click {
            menu::Click::Pick(index) => (at, Action::Choose(index)),
            menu::Click::Unfold(index) => (at, Action::Unfold(index)),
        }));
    }

    pub(super) fn switches(&mut self, area: &mut Rect, rows: &[&Row], page: &Page<'_>) {
        let places = menu::list(&mut self.cells(), area, rows, &page.badges);
        self.zones.buttons.extend(places.into_iter().map(|(at, key)| (at, Action::Switch(key))));
    }

    pub(super) fn tree(&mut self, area: Rect, run: &ShownRun<'_>, page: &Page<'_>) {
        let drawn = tree::draw(&mut self.cells(), area, run, page.winning_walk.is_some());
        if std::ptr::eq(run, page.shown.run()) {
            self.zones.tree = drawn;
        }
    }
}
