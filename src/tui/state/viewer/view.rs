//! How a step is looked at, and the keys that change that. None of them changes a run.

use super::menu::MenuCursor;
use crate::maze::Problem;
use crate::picture;
use crate::picture::maze::Camera;
use crate::run::{Overlay, Panel, Panels, Shown};
use crate::tui::action::Action;
use crate::tui::state::Context;
use crate::tui::zones::Zones;
use crate::words;

#[derive(Clone, Copy, Default)]
pub(crate) struct ViewState {
    pub overlay: Option<Overlay>,
    pub panels: Panels,
    pub camera: Camera,
    pub menu: MenuCursor,
    /// From then on, the times that work are worth their room.
    pub has_changed_time: bool,
}

impl ViewState {
    pub(super) fn set(&mut self, overlay: Option<Overlay>, panels: Panels, problem: Problem) {
        (self.overlay, self.panels) = (overlay.and_then(|it| it.on(problem)), panels);
        (self.menu, self.has_changed_time) = (MenuCursor::default(), false);
    }

    /// Returns false if the action is none of its own.
    pub(super) fn act(
        &mut self,
        action: Action,
        shown: &Shown<'_>,
        drawn: &Zones,
        context: &mut Context,
    ) -> bool {
        let problem = shown.puzzle.problem();
        match action {
            Action::Overlay => {
                self.overlay = Overlay::after(self.overlay, problem);
                self.overlay
                    .and_then(words::overlay_caption)
                    .into_iter()
                    .for_each(|it| context.say(it));
            }
            Action::Hopeless => {
                self.overlay = Overlay::Hopeless.on(problem).filter(|&it| self.overlay != Some(it))
            }
            Action::Tree => self.toggle(Panel::Tree),
            Action::Details => self.toggle(Panel::Details),
            Action::Code if shown.run().method().replay().is_some() => self.toggle(Panel::Code),
            Action::Code => {
                self.panels.language = self.panels.language.next();
                self.panels.lead = Some(Panel::Code);
            }
            Action::ZoomIn | Action::ZoomOut | Action::Pan(_) => {
                let focus = picture::of_step(&shown.runs[0], None).focus().unwrap_or_default();
                self.camera.adjust(
                    action.camera_move(),
                    drawn.mazes.first(),
                    shown.puzzle.grid(),
                    focus,
                );
            }
            _ => return false,
        }
        true
    }

    fn toggle(&mut self, panel: Panel) {
        self.panels.lead = Some(panel).filter(|_| self.panels.lead != Some(panel));
    }
}
