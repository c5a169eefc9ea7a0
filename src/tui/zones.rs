//! Where the last frame put the things that the mouse can act on.

use crossterm::event::{MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::{Position, Rect};

use super::action::Action;
use crate::maze::Direction;
use crate::picture::maze::Viewport;
use crate::picture::tree::TreeZone;

#[derive(Default)]
pub(crate) struct Zones {
    pub buttons: Vec<(Rect, Action)>,
    pub mazes: Vec<Viewport>,
    pub tree: Option<TreeZone>,
    pub timeline: Rect,
    /// The help shows this many bindings at once.
    pub help_lines: usize,
    /// A report has so many lines more than fit.
    pub most_scroll: usize,
}

impl Zones {
    pub(crate) fn action(&self, mouse: MouseEvent) -> Option<Action> {
        let at = Position::new(mouse.column, mouse.row);
        let block = || self.mazes.iter().find_map(|maze| maze.block_at(at));
        let scrub = self.timeline.contains(at).then(|| {
            Action::Scrub(
                f64::from(at.x - self.timeline.x) / f64::from(self.timeline.width.max(2) - 1),
            )
        });
        match mouse.kind {
            MouseEventKind::ScrollUp => Some(Action::Move(Direction::Up)),
            MouseEventKind::ScrollDown => Some(Action::Move(Direction::Down)),
            MouseEventKind::Down(MouseButton::Left) => {
                let button = self.buttons.iter().find(|(area, _)| area.contains(at));
                let ids = self.tree.iter().flat_map(|tree| &tree.ids);
                let node = ids.rev().find(|(area, _)| area.contains(at));
                let node = node.map(|&(_, id)| Action::Node(id));
                let button = button.map(|&(_, action)| action);
                button.or(scrub).or(node).or_else(|| block().map(Action::Point))
            }
            MouseEventKind::Drag(MouseButton::Left) => scrub.or_else(|| block().map(Action::Paint)),
            _ => None,
        }
    }
}
