//! Prompts and pop-ups. While one is open, it takes the keys.

use super::{App, Composer, Context, Screen, StopForm};
use crate::files::SavePlan;
use crate::format::half_width;
use crate::maze::{Direction, Problem};
use crate::tui::action::Action;
use crate::tui::keymap::{self, Mode};

const LONGEST_TEXT: usize = 255;
const LONGEST_STEP_NUMBER: usize = 12;

/// What the user was about to leave when unsaved edits got in the way.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Leaving {
    Editor,
    Program,
    /// The program, by Ctrl-C.
    Abruptly,
}

pub(crate) enum Dialog {
    Help {
        scroll: usize,
    },
    Picker(Problem),
    /// The text is the browser's own.
    Filter,
    GoTo(String),
    Formula(Box<Composer>),
    Stop(Box<StopForm>),
    /// With the line that is selected.
    NewMaze(usize),
    SaveAs(String),
    Overwrite(Box<SavePlan>),
    Unsaved(Leaving),
    Saving,
}

impl Dialog {
    pub(crate) fn modes(&self) -> &'static [Mode] {
        match self {
            Self::Help { .. } => &[Mode::Helping],
            Self::Picker(_) => &[Mode::Picker],
            Self::Filter | Self::GoTo(_) | Self::SaveAs(_) => &[Mode::Typing],
            Self::Formula(_) => &[Mode::Composing, Mode::Line, Mode::Typing],
            Self::Stop(_) => &[Mode::Recording, Mode::Line, Mode::Typing],
            Self::NewMaze(_) => &[Mode::Creating],
            Self::Overwrite(_) => &[Mode::Overwriting],
            Self::Unsaved(_) => &[Mode::Unsaved],
            Self::Saving => &[],
        }
    }
}

impl App {
    pub(super) fn act_on_dialog(&mut self, action: Action, context: &mut Context) {
        let Some(dialog) = self.dialog.take() else { return };
        self.dialog = match (dialog, action) {
            (Dialog::Filter, Action::Confirm) => return self.act_on_browser(action, context),
            (Dialog::Filter, _) => {
                if type_into(&mut self.browser.filter, action) {
                    self.browser.refresh(&self.library);
                    self.browser.selected = 0;
                }
                self.browser.act(action, &self.library);
                (action != Action::Back).then_some(Dialog::Filter)
            }
            (Dialog::Saving, _) => Some(Dialog::Saving),
            (_, Action::Back) => None,
            (Dialog::Formula(composer), _) => self.compose(composer, action, context),
            (Dialog::Stop(form), _) => Some(self.fill_in(form, action, context)),
            (Dialog::NewMaze(line), _) => self.choose_new_maze(line, action, context),
            (Dialog::Help { scroll }, _) => {
                Some(Dialog::Help { scroll: self.scrolled(scroll, action) })
            }
            (Dialog::Picker(problem), Action::Confirm) => self.pick(problem, context),
            (Dialog::Picker(_), Action::Choose(index)) => self.pick(Problem::ALL[index], context),
            (Dialog::Picker(problem), Action::Move(_)) => {
                Problem::ALL.into_iter().find(|&other| other != problem).map(Dialog::Picker)
            }
            (Dialog::GoTo(digits), Action::Confirm) => {
                if let (Some(viewer), Ok(step)) = (self.screen.viewer_mut(), digits.parse()) {
                    viewer.jump_to_step(step, context);
                }
                None
            }
            (Dialog::GoTo(mut digits), _) => {
                type_into(&mut digits, action);
                Some(Dialog::GoTo(
                    digits
                        .chars()
                        .map(half_width)
                        .filter(char::is_ascii_digit)
                        .take(LONGEST_STEP_NUMBER)
                        .collect(),
                ))
            }
            (Dialog::SaveAs(name), Action::Confirm) if !name.trim().is_empty() => {
                return self.plan_save(Some(name.trim().into()), context);
            }
            (Dialog::SaveAs(mut name), _) => {
                type_into(&mut name, action);
                Some(Dialog::SaveAs(name))
            }
            (Dialog::Overwrite(plan), Action::Confirm) => {
                return self.carry_out_save(*plan, context);
            }
            (Dialog::Overwrite(_), Action::SaveAs) => Some(Dialog::SaveAs(String::new())),
            (Dialog::Unsaved(leaving), Action::Save) => {
                return self.save(false, Some(leaving), context);
            }
            (Dialog::Unsaved(leaving), Action::Discard) => return self.leave_now(leaving, context),
            (dialog, _) => Some(dialog),
        };
    }

    fn scrolled(&self, scroll: usize, action: Action) -> usize {
        let last = keymap::bindings(&self.screen_modes())
            .count()
            .saturating_sub(self.frame.zones.help_lines);
        match action {
            Action::Move(Direction::Up) => scroll.saturating_sub(1),
            Action::Move(_) => scroll + 1,
            Action::Page(Direction::Up) => scroll.saturating_sub(self.frame.zones.help_lines),
            Action::Page(_) => scroll + self.frame.zones.help_lines,
            _ => scroll,
        }
        .min(last)
    }

    /// The picker stays open, with its reason in view, if the maze cannot be read that way.
    fn pick(&mut self, problem: Problem, context: &mut Context) -> Option<Dialog> {
        let picked = self.screen.viewer_mut()?.pick_problem(problem, context);
        (!picked).then_some(Dialog::Picker(problem))
    }

    /// Asks first if edits would be lost. A second Ctrl-C is an answer.
    pub(super) fn leave(&mut self, leaving: Leaving, context: &mut Context) {
        let asked = matches!(self.dialog, Some(Dialog::Unsaved(Leaving::Abruptly)));
        if !asked && self.screen.editor().is_some_and(|editor| editor.is_unsaved()) {
            self.screen.end_trial();
            self.dialog = Some(Dialog::Unsaved(leaving));
        } else {
            self.leave_now(leaving, context);
        }
    }

    pub(super) fn leave_now(&mut self, leaving: Leaving, context: &mut Context) {
        let edited = self.screen.editor().map(|editor| editor.item);
        match leaving {
            Leaving::Program | Leaving::Abruptly => context.effects.quit = true,
            Leaving::Editor => {
                self.screen = Screen::Browser;
                if let Some(item) = edited.filter(|&item| self.library.is_listed(item)) {
                    self.open(item, context);
                }
            }
        }
    }
}

/// True if the action changed the text.
fn type_into(text: &mut String, action: Action) -> bool {
    match action {
        Action::Type(c) if !c.is_control() && text.len() < LONGEST_TEXT => text.push(c),
        Action::Erase => return text.pop().is_some(),
        _ => return false,
    }
    true
}
