//! The prompt in which a formula is typed, edited or removed.

use crate::maze::Direction;
use crate::search::{Formula, Formulas, Slot};
use crate::text::printable;
use crate::tui::action::Action;
use crate::tui::state::{Request, TextField};

pub(crate) struct FormulaPrompt {
    /// Each formula that there is has a draft, and so has the first free slot.
    drafts: Vec<(Slot, TextField)>,
    current: usize,
    typed: Formulas,
    /// These have been typed on any maze, with the latest first.
    history: Vec<String>,
    /// Until then, a formula that is only unfinished is not called faulty.
    pub has_tried_to_accept: bool,
}

impl FormulaPrompt {
    pub(crate) fn new(typed: &Formulas, history: &[String]) -> Self {
        let filled = typed.all().map(|(slot, formula)| (slot, formula.to_string()));
        let texts = filled.chain(typed.free_slot().map(|slot| (slot, String::new())));
        let drafts: Vec<_> =
            texts.map(|(slot, it)| (slot, TextField::new(it, TextField::LONG))).collect();
        let (current, typed, history) = (drafts.len() - 1, typed.clone(), history.to_vec());
        Self { drafts, current, typed, history, has_tried_to_accept: false }
    }

    pub(crate) fn slot(&self) -> Slot {
        self.drafts[self.current].0
    }

    pub(crate) fn is_new(&self) -> bool {
        self.typed.get(self.slot()).is_none()
    }

    pub(crate) fn text(&self) -> &str {
        self.drafts[self.current].1.text()
    }

    pub(crate) fn cursor(&self) -> usize {
        self.drafts[self.current].1.cursor()
    }

    pub(super) fn act(&mut self, action: Action) -> Option<Request> {
        let (count, is_blank) = (self.drafts.len(), self.text().trim().is_empty());
        self.has_tried_to_accept = action == Action::Confirm;
        match action {
            Action::Confirm if is_blank && self.is_new() => return Some(Request::Close),
            Action::Confirm if is_blank => return Some(Request::SetFormula(self.slot(), None)),
            // A faulty formula keeps the prompt open.
            Action::Confirm => {
                let formula = Formula::parse(self.text()).ok()?;
                return Some(Request::SetFormula(self.slot(), Some(formula.into())));
            }
            Action::Move(Direction::Up) => self.current = (self.current + count - 1) % count,
            Action::Move(Direction::Down) => self.current = (self.current + 1) % count,
            Action::Recall => {
                let text = printable(self.history.first()?);
                self.drafts[self.current].1 = TextField::new(text, TextField::LONG);
                self.history.rotate_left(1);
            }
            _ => _ = self.drafts[self.current].1.act(action),
        }
        None
    }
}
