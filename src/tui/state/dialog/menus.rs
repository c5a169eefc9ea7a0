//! The dialogs that are lists: the help, the problem to read a maze as, and the kinds of new maze.

use crate::maze::Problem;
use crate::tui::action::Action;
use crate::tui::key_guide;
use crate::tui::keymap::Mode;
use crate::tui::state::Request;

pub(crate) struct Help {
    /// These are the modes of the screen underneath, whose keys are listed.
    pub modes: Vec<Mode>,
    pub first_line: usize,
}

impl Help {
    pub(crate) fn new(modes: Vec<Mode>) -> Self {
        Self { modes, first_line: 0 }
    }

    pub(super) fn scroll(&mut self, action: Action, page: usize) {
        let last = key_guide::help_lines(&self.modes).len().saturating_sub(page);
        self.first_line = action.line_after(self.first_line, page).min(last);
    }
}

pub(crate) struct ProblemPicker(pub Problem);

impl ProblemPicker {
    pub(super) fn act(&mut self, action: Action) -> Option<Request> {
        match action {
            Action::Confirm => return Some(Request::PickProblem(self.0)),
            Action::Choose(line) => return Some(Request::PickProblem(Problem::ALL[line])),
            Action::Move(_) => self.0 = Problem::ALL.into_iter().find(|&other| other != self.0)?,
            _ => {}
        }
        None
    }
}

/// Each problem is offered blank, and then generated.
pub(crate) const NEW_MAZES: [(Problem, bool); 4] = {
    let [one, other] = Problem::ALL;
    [(one, false), (one, true), (other, false), (other, true)]
};

#[derive(Default)]
pub(crate) struct NewMazeMenu {
    pub selected: usize,
}

impl NewMazeMenu {
    pub(super) fn act(&mut self, action: Action) -> Option<Request> {
        self.selected = action.line_after(self.selected, 1).min(NEW_MAZES.len() - 1);
        let (problem, generated) = NEW_MAZES[self.selected];
        matches!(action, Action::Confirm | Action::Choose(_))
            .then_some(Request::NewMaze(problem, generated))
    }
}
