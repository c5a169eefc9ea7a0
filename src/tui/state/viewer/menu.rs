//! The keys of the menu of settings.

use crate::maze::Direction;
use crate::run::{Panel, Panels, Shown};
use crate::tui::action::Action;
use crate::words::menu;

/// The choice that is selected. A menu that a lesson has opened has none, and so takes no keys.
#[derive(Clone, Copy, Default)]
pub(crate) struct MenuCursor(Option<usize>);

impl MenuCursor {
    pub(super) fn selected(self, panels: Panels) -> Option<usize> {
        self.0.filter(|_| panels.lead == Some(Panel::Savings))
    }

    /// Returns what is left to do: the action itself if it is not the menu's, or else a switch.
    pub(super) fn act(
        &mut self,
        action: Action,
        panels: &mut Panels,
        shown: &Shown<'_>,
    ) -> Option<Action> {
        use Action::{Choose, Confirm, Savings, Select, Switch};
        let is_own = matches!(action, Savings | Select(_) | Confirm | Choose(_) | Switch(_));
        let Some(menu) = is_own.then(|| menu::of(shown)).flatten() else { return Some(action) };
        let keys: Vec<u8> = menu.choices().map(|choice| choice.key).collect();
        let selected = self.selected(*panels).map(|index| index.min(keys.len() - 1));
        let switch = |index: usize| keys.get(index).map(|&key| Switch(key));
        match (action, selected) {
            (Savings, Some(_)) => panels.lead = None,
            (Savings, None) => {
                let fired = menu.choices().position(|choice| choice.has_fired);
                self.0 = fired.or(menu.choices().position(|choice| choice.is_on)).or(Some(0));
                panels.lead = Some(Panel::Savings);
            }
            (Select(way), Some(index)) => {
                let by = if way == Direction::Up { keys.len() - 1 } else { 1 };
                self.0 = Some((index + by) % keys.len());
            }
            (Confirm, Some(index)) => return switch(index),
            (Choose(index), _) => {
                self.0 = Some(index);
                return switch(index);
            }
            (Switch(key), _) => {
                self.0 = selected.and(keys.iter().position(|&it| it == key)).or(selected);
                return Some(action);
            }
            _ => {}
        }
        None
    }
}
