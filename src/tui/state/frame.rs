//! The frame that was drawn last, to which a click belongs.
//!
//! Keys are taken in bursts, so the state may have moved on since. A click on what is no longer
//! there is dropped: it must not reach another maze, list or dialog.

use std::mem::{Discriminant, discriminant};

use crossterm::event::MouseEvent;

use super::{App, Dialog, Screen};
use crate::files::Item;
use crate::maze::Problem;
use crate::tui::action::Action;
use crate::tui::zones::Zones;

#[derive(Default)]
pub(super) struct Frame {
    pub zones: Zones,
    contents: Option<Contents>,
}

/// All that gives a zone its meaning.
#[derive(PartialEq)]
struct Contents {
    screen: Discriminant<Screen>,
    dialog: Option<Discriminant<Dialog>>,
    maze: Option<(Item, Problem, usize, usize)>,
    listing: u64,
}

impl App {
    pub(crate) fn note_frame(&mut self, zones: Zones) {
        self.frame = Frame { zones, contents: Some(self.contents()) };
    }

    pub(super) fn mouse_action(&self, mouse: MouseEvent) -> Option<Action> {
        if self.frame.contents == Some(self.contents()) {
            self.frame.zones.action(mouse)
        } else {
            Zones::default().action(mouse)
        }
    }

    fn contents(&self) -> Contents {
        Contents {
            screen: discriminant(&self.screen),
            dialog: self.dialog.as_ref().map(discriminant),
            maze: self.screen.maze().map(|(item, puzzle)| {
                (item, puzzle.problem(), puzzle.grid().rows(), puzzle.grid().cols())
            }),
            listing: self.browser.listing,
        }
    }
}
