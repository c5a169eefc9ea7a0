//! The keys of the menu of settings.

use crate::maze::Direction;
use crate::run::{Panel, Panels, Shown};
use crate::tui::action::Action;
use crate::words::menu::{self, Press};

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
        use Action::{Choose, Confirm, Savings, Select, Switch, Unfold};
        let is_own =
            matches!(action, Savings | Select(_) | Confirm | Choose(_) | Unfold(_) | Switch(_));
        let Some(menu) = is_own.then(|| menu::of(shown)).flatten() else { return Some(action) };
        let presses: Vec<Press> = menu.items().map(|item| item.press).collect();
        let selected = self.selected(*panels).map(|index| index.min(presses.len() - 1));
        let pick = |index: usize| {
            presses.get(index).map(|&press| match press {
                Press::Digit(digit) => Switch(digit),
                Press::Choice(choice) => Action::Set(choice),
            })
        };
        match (action, selected) {
            (Savings, Some(_)) => panels.lead = None,
            (Savings, None) => {
                let fired = menu.items().position(|item| item.has_fired);
                self.0 = fired.or(menu.items().position(|item| item.is_on)).or(Some(0));
                panels.lead = Some(Panel::Savings);
            }
            (Select(way), Some(index)) => {
                let by = if way == Direction::Up { presses.len() - 1 } else { 1 };
                self.0 = Some((index + by) % presses.len());
            }
            (Confirm, Some(index)) => return pick(index),
            (Unfold(index), _) => self.0 = Some(index),
            (Choose(index), _) => {
                self.0 = Some(index);
                return pick(index);
            }
            (Switch(digit), _) => {
                let place = presses.iter().position(|&it| it == Press::Digit(digit));
                self.0 = selected.and(place).or(selected);
                return Some(action);
            }
            _ => {}
        }
        None
    }
}
