//! One line of text that is being typed. Every prompt and form uses it.

use tui_input::{Input, InputRequest};

use crate::maze::Direction;
use crate::tui::action::Action;

pub(crate) struct TextField {
    input: Input,
    most_characters: usize,
}

/// The default has room for a file's name or a filter.
impl Default for TextField {
    fn default() -> Self {
        Self::new(String::new(), 255)
    }
}

impl TextField {
    /// This is well past the longest formula, so that too long a text is refused and never cut short.
    pub(super) const LONG: usize = 1000;

    pub(super) fn new(text: String, most_characters: usize) -> Self {
        Self { input: text.into(), most_characters }
    }

    pub(crate) fn text(&self) -> &str {
        self.input.value()
    }

    /// Returns the cursor's offset in bytes.
    pub(crate) fn cursor(&self) -> usize {
        self.text().char_indices().nth(self.input.cursor()).map_or(self.text().len(), |it| it.0)
    }

    /// Returns whether the text has changed.
    pub(super) fn act(&mut self, action: Action) -> bool {
        let request = match action {
            Action::Type(_) if self.text().chars().count() >= self.most_characters => return false,
            Action::Type(c) if c.is_whitespace() => InputRequest::InsertChar(' '),
            Action::Type(c) if !c.is_control() => InputRequest::InsertChar(c),
            Action::Erase => InputRequest::DeletePrevChar,
            Action::EraseNext => InputRequest::DeleteNextChar,
            Action::Discard => InputRequest::DeleteLine,
            Action::First => InputRequest::GoToStart,
            Action::Last => InputRequest::GoToEnd,
            Action::Move(Direction::Left) => InputRequest::GoToPrevChar,
            Action::Move(Direction::Right) => InputRequest::GoToNextChar,
            _ => return false,
        };
        self.input.handle(request).is_some_and(|change| change.value)
    }
}
