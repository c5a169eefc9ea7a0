//! The frame that was drawn last, to which a click belongs.
//!
//! Keys are taken in bursts, so the state may have moved on since. A click on what is no longer
//! there is dropped: it must not reach another maze, list or dialog.

use std::mem::{Discriminant, discriminant};

use crossterm::event::MouseEvent;

use super::{App, Dialog};
use crate::files::Item;
use crate::maze::Problem;
use crate::tui::action::Action;
use crate::tui::zones::Zones;

#[derive(Default)]
pub(super) struct LastFrame {
    pub zones: Zones,
    key: Option<FrameKey>,
}

/// The zones keep their meaning for as long as all of this stays the same.
#[derive(PartialEq)]
struct FrameKey {
    has_viewer_and_editor: (bool, bool),
    dialog: Option<Discriminant<Dialog>>,
    maze: Option<(Item, Problem, usize, usize)>,
    /// A game is open on its maze of this number.
    game: Option<usize>,
    listing: u64,
    has_report: bool,
}

impl LastFrame {
    pub(super) fn new(zones: Zones, app: &App) -> Self {
        Self { zones, key: Some(key_of(app)) }
    }

    pub(super) fn action(&self, mouse: MouseEvent, app: &App) -> Option<Action> {
        let is_current = self.key == Some(key_of(app));
        if is_current { self.zones.action(mouse) } else { Zones::default().action(mouse) }
    }
}

fn key_of(app: &App) -> FrameKey {
    let maze = app.screen.maze();
    FrameKey {
        has_viewer_and_editor: (app.screen.viewer.is_some(), app.screen.editor.is_some()),
        dialog: app.dialog.as_ref().map(discriminant),
        maze: maze.map(|(item, it)| (item, it.problem(), it.grid().rows(), it.grid().cols())),
        game: app.screen.playing.as_ref().map(|it| it.practice.results.len()),
        listing: app.browser.listing,
        has_report: app.screen.watching.is_some(),
    }
}
