//! A new maze from nothing.

use super::{App, Context, Dialog, Editor, Screen};
use crate::catalogue::say;
use crate::files::{Item, Placement};
use crate::generate::{blank, like};
use crate::maze::{Direction, Problem};
use crate::tui::action::Action;

/// Each problem, blank and then generated.
pub(crate) const NEW_MAZES: [(Problem, bool); 4] = {
    let [one, other] = Problem::ALL;
    [(one, false), (one, true), (other, false), (other, true)]
};

impl App {
    /// The dialog that stays open.
    pub(super) fn choose_new_maze(
        &mut self,
        line: usize,
        action: Action,
        context: &mut Context,
    ) -> Option<Dialog> {
        let (problem, is_generated) = match action {
            Action::Confirm => NEW_MAZES[line],
            Action::Choose(line) => *NEW_MAZES.get(line)?,
            Action::Move(Direction::Up) => return Some(Dialog::NewMaze(line.saturating_sub(1))),
            Action::Move(_) => return Some(Dialog::NewMaze((line + 1).min(NEW_MAZES.len() - 1))),
            _ => return Some(Dialog::NewMaze(line)),
        };
        let maze = match is_generated {
            true => like(&blank(problem), &mut self.dice),
            false => blank(problem),
        };
        let file = self.library.add_text(say!("new-maze"), &maze.to_string()).ok()?;
        self.library.files[file].placement = Placement::Unlisted;
        let mut editor = Editor::new(Item::Case { file, case: 0 }, &maze, maze.clone(), None);
        (editor.unedited, editor.folder) = (None, self.library.home.clone());
        self.screen = Screen::Editor(editor.into());
        context.say(say!("new-maze-advice"));
        None
    }
}
