//! Prompts and pop-ups. While one is open, it takes the keys.

mod formula;
mod menus;
mod stop_form;

use std::sync::Arc;

pub(crate) use formula::FormulaPrompt;
pub(crate) use menus::{Help, NEW_MAZES, NewMazeMenu, ProblemPicker};
pub(crate) use stop_form::StopForm;

use super::editor::SaveTarget;
use super::{Context, Leaving, Request, TextField};
use crate::files::{Library, SavePlan};
use crate::format::half_width;
use crate::tui::action::Action;
use crate::tui::keymap::Mode;
use crate::tui::zones::Zones;

pub(crate) enum Dialog {
    Help(Help),
    Picker(ProblemPicker),
    NewMaze(NewMazeMenu),
    /// The browser has the text and takes the keys, as its filter outlasts the prompt.
    Filter,
    GoTo(GoTo),
    Formula(Box<FormulaPrompt>),
    Stop(Box<StopForm>),
    SaveAs(TextField),
    Overwrite(Arc<SavePlan>),
    Unsaved(Leaving),
    /// The editor is saving, and takes no key meanwhile.
    Saving,
}

impl Dialog {
    pub(crate) fn modes(&self) -> &'static [Mode] {
        match self {
            _ if self.is_saving() => &[],
            Self::Help(_) => &[Mode::Helping],
            Self::Picker(_) => &[Mode::Picker],
            Self::NewMaze(_) => &[Mode::Creating],
            Self::Formula(_) => &[Mode::Composing, Mode::Line, Mode::Typing],
            Self::Stop(_) => &[Mode::Recording, Mode::Line, Mode::Typing],
            Self::Overwrite(_) => &[Mode::Overwriting],
            Self::Unsaved(_) => &[Mode::Unsaved],
            Self::Filter | Self::GoTo(_) | Self::SaveAs(_) | Self::Saving => &[Mode::Typing],
        }
    }

    pub(crate) fn is_saving(&self) -> bool {
        matches!(self, Self::Saving) || matches!(self, Self::Stop(form) if form.is_saving())
    }

    /// `drawn` is what the last frame showed.
    pub(super) fn act(
        &mut self,
        action: Action,
        library: &Library,
        drawn: &Zones,
        context: &mut Context,
    ) -> Option<Request> {
        match (self, action) {
            (dialog, _) if dialog.is_saving() => {}
            (_, Action::Back) => return Some(Request::Close),
            (Self::Help(help), _) => help.scroll(action, drawn.help_lines),
            (Self::Picker(picker), _) => return picker.act(action),
            (Self::NewMaze(menu), _) => return menu.act(action),
            (Self::GoTo(prompt), _) => return prompt.act(action),
            (Self::Formula(prompt), _) => return prompt.act(action),
            (Self::Stop(form), _) => form.act(action, library, context),
            (Self::SaveAs(name), Action::Confirm) if !name.text().trim().is_empty() => {
                return Some(Request::Save(SaveTarget::Named(name.text().trim().into())));
            }
            (Self::SaveAs(name), _) => _ = name.act(action),
            (Self::Overwrite(plan), Action::Confirm) => {
                return Some(Request::Save(SaveTarget::Confirmed(plan.clone())));
            }
            (Self::Overwrite(_), Action::SaveAs) => {
                return Some(Request::Show(Self::SaveAs(TextField::default())));
            }
            (Self::Unsaved(leaving), Action::Save) => {
                return Some(Request::Save(SaveTarget::OwnFile { then: Some(*leaving) }));
            }
            (Self::Unsaved(leaving), Action::Discard) => return Some(Request::LeaveNow(*leaving)),
            _ => {}
        }
        None
    }
}

/// The prompt for a step's number.
pub(crate) struct GoTo(pub TextField);

impl Default for GoTo {
    fn default() -> Self {
        Self(TextField::new(String::new(), 12))
    }
}

impl GoTo {
    fn act(&mut self, action: Action) -> Option<Request> {
        match action {
            Action::Confirm => {
                return Some(self.0.text().parse().map_or(Request::Close, Request::GoToStep));
            }
            Action::Type(c) => {
                half_width(c).is_ascii_digit() && self.0.act(Action::Type(half_width(c)))
            }
            _ => self.0.act(action),
        };
        None
    }
}
