//! The form in which a stop gets its words.

use tui_input::Input;

use super::typing::{cursor_of, edit_line};
use crate::catalogue::say;
use crate::course::{StopEdit, StopText};
use crate::maze::Direction;
use crate::tui::action::Action;

const SAY: usize = 2;

pub(crate) struct StopForm {
    pub recording: StopEdit,
    /// The title, the question and the words. Only a new lesson has the first.
    inputs: [Input; 3],
    current: usize,
    /// Why it was not saved.
    pub refusal: Option<String>,
    /// The user has been told that removing the stop costs words that are not on screen.
    is_warned: bool,
}

pub(crate) struct Field<'a> {
    pub name: String,
    pub text: &'a str,
    /// In bytes, if the keys go to this field.
    pub cursor: Option<usize>,
}

impl StopForm {
    pub(super) fn new(recording: StopEdit, StopText { title, ask, say }: StopText) -> Self {
        Self {
            recording,
            inputs: [title, ask, say].map(Input::from),
            current: SAY,
            refusal: None,
            is_warned: false,
        }
    }

    fn first(&self) -> usize {
        self.recording.lesson.is_some().into()
    }

    pub(crate) fn fields(&self) -> impl Iterator<Item = Field<'_>> {
        let names = [say!("field-title"), say!("field-ask"), say!("field-say")];
        let field = |(index, name): (usize, String)| {
            let input = &self.inputs[index];
            Field {
                name,
                text: input.value(),
                cursor: (index == self.current).then(|| cursor_of(input)),
            }
        };
        names.into_iter().enumerate().skip(self.first()).map(field)
    }

    pub(super) fn edit(&mut self, action: Action) {
        (self.refusal, self.is_warned) = (None, false);
        self.current = match action {
            Action::Move(Direction::Up) if self.current == self.first() => SAY,
            Action::Move(Direction::Up) => self.current - 1,
            Action::Move(Direction::Down) if self.current == SAY => self.first(),
            Action::Move(Direction::Down) => self.current + 1,
            _ => return edit_line(&mut self.inputs[self.current], action),
        };
    }

    pub(super) fn words(&self) -> StopText {
        let [title, ask, say] = self.inputs.each_ref().map(|input| input.value().trim().to_owned());
        StopText { title, ask, say }
    }

    /// False if the form has something to say first.
    pub(super) fn accept(&mut self) -> bool {
        let words = self.words();
        self.refusal = match self.recording.replaced() {
            None if words.is_empty() => Some(say!("record-needs-words")),
            Some(stop) if words.is_empty() && stop.is_translated && !self.is_warned => {
                self.is_warned = true;
                Some(say!("record-is-translated"))
            }
            _ if words.title.is_empty() && self.recording.lesson.is_none() => {
                Some(say!("record-needs-title"))
            }
            _ => None,
        };
        self.refusal.is_none()
    }
}
