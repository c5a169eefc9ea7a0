//! The list of lessons and cases, its filter and its preview.

use std::collections::{HashMap, HashSet};

use super::dialog::NewMazeMenu;
use super::{Context, Dialog, Request, TextField};
use crate::files::{Item, Library};
use crate::maze::Puzzle;
use crate::run::ExactAnswer;
use crate::tui::action::Action;

const PAGE: usize = 10;

#[derive(Default)]
pub(crate) struct Browser {
    /// These pass the filter. Without one, they are all that are not folded away.
    pub items: Vec<Item>,
    pub selected: usize,
    pub filter: TextField,
    pub preview: Option<Preview>,
    pub open_folds: HashSet<Item>,
    pub fold_sizes: HashMap<Item, usize>,
    /// It changes whenever the lines do.
    pub(super) listing: u64,
    /// The lines were made from this revision of the library.
    revision: u64,
}

/// The selected case as it would open. In ask mode, it has neither an answer nor a note.
pub(crate) struct Preview {
    pub puzzle: Puzzle,
    pub judge: ExactAnswer,
    pub note: Option<String>,
}

impl Browser {
    pub(crate) fn new(library: &Library) -> Self {
        let mut browser = Self::default();
        browser.refresh(library);
        browser
    }

    pub(crate) fn item(&self) -> Option<Item> {
        self.items.get(self.selected).copied()
    }

    /// Opens the folds around the item, if need be.
    pub(crate) fn select(&mut self, item: Item, library: &Library) {
        let item = library.line_of(item);
        let closed =
            Vec::from_iter(library.folds_around(item).filter(|it| !self.open_folds.contains(it)));
        closed.iter().for_each(|&fold| self.unfold(fold));
        if !closed.is_empty() || self.revision != library.revision() {
            self.refresh(library);
        }
        self.selected = self.items.iter().position(|&each| each == item).unwrap_or(self.selected);
    }

    fn toggle(&mut self, fold: Item, library: &Library) {
        if !self.open_folds.remove(&fold) {
            self.unfold(fold);
        }
        self.refresh(library);
    }

    /// One chapter is open at a time, so that the whole course stays in view.
    fn unfold(&mut self, fold: Item) {
        let is_chapter = |item: &Item| matches!(item, Item::Chapter(_));
        self.open_folds.retain(|open| !(is_chapter(open) && is_chapter(&fold)));
        self.open_folds.insert(fold);
    }

    pub(super) fn act(&mut self, action: Action, library: &Library) -> Option<Request> {
        let line = action.line_after(self.selected, PAGE).min(self.items.len().saturating_sub(1));
        let was_selected = std::mem::replace(&mut self.selected, line) == line;
        let item = self.item();
        match action {
            Action::Filter => return Some(Request::Show(Dialog::Filter)),
            Action::New => return Some(Request::Show(Dialog::NewMaze(NewMazeMenu::default()))),
            // Enter always goes on, so in a chapter it goes to the first lesson.
            Action::Confirm if matches!(item?, Item::Chapter(_)) => {
                self.select(library.first_to_open(item?)?, library)
            }
            Action::Confirm | Action::Choose(_) if item?.is_fold() => self.toggle(item?, library),
            // The first click on a line only selects it.
            Action::Choose(_) if !was_selected => {}
            Action::Confirm | Action::Choose(_) => return Some(Request::Open(item?, None)),
            Action::PickProblem | Action::Edit | Action::Try => {
                return Some(Request::Open(library.first_to_open(item?)?, Some(action)));
            }
            Action::Out => self.go_out(library),
            Action::Back => self.clear_filter(library),
            _ => {}
        }
        None
    }

    /// Takes the keys while the filter is being typed.
    pub(super) fn act_on_filter(&mut self, action: Action, library: &Library) -> Option<Request> {
        if self.filter.act(action) {
            self.refresh(library);
            self.selected = 0;
        }
        let closes = matches!(action, Action::Confirm | Action::Back);
        self.act(action, library).or(closes.then_some(Request::Close))
    }

    pub(crate) fn is_filtered(&self) -> bool {
        !self.filter.text().is_empty()
    }

    /// Closes the selected fold, or else goes to the one around the selection.
    fn go_out(&mut self, library: &Library) {
        let Some(item) = self.item().filter(|_| !self.is_filtered()) else { return };
        if self.open_folds.contains(&item) {
            self.toggle(item, library);
        } else if let Some(fold) = library.fold_of(item) {
            self.select(fold, library);
        }
    }

    /// What the filter found stays selected.
    pub(crate) fn clear_filter(&mut self, library: &Library) {
        self.item()
            .into_iter()
            .flat_map(|item| library.folds_around(item))
            .for_each(|fold| self.unfold(fold));
        self.filter = TextField::default();
        self.refresh(library);
    }

    /// Lists the items again, after a change of the filter, the folds or the library.
    fn refresh(&mut self, library: &Library) {
        let before = self.item();
        self.items = match self.is_filtered() {
            false => library.lines(&|fold| self.open_folds.contains(&fold)),
            true => library.items_matching(self.filter.text()),
        };
        self.fold_sizes = library.fold_sizes();
        (self.listing, self.revision) = (self.listing + 1, library.revision());
        // A file that has just been read gives way to its cases.
        let same_file = |item: &Item| {
            before.is_some_and(|before| {
                item.listed_file().is_some() && item.listed_file() == before.listed_file()
            })
        };
        let same_item = self.items.iter().position(|&item| Some(item) == before);
        let same_line = self.selected.min(self.items.len().saturating_sub(1));
        self.selected =
            same_item.or_else(|| self.items.iter().position(same_file)).unwrap_or(same_line);
    }

    pub(crate) fn settle(&mut self, library: &Library, asking: bool, context: &mut Context) {
        if self.revision != library.revision() {
            self.refresh(library);
        }
        let judge = self.preview.take().map(|preview| preview.judge).unwrap_or_default();
        let item = self.item().and_then(|item| library.first_to_open(item));
        let Some((item, case)) = item.and_then(|item| Some((item, library.case(item)?))) else {
            return;
        };
        let overrides = context.flags.or(&library.overrides(item));
        let puzzle = overrides.puzzle(case).unwrap_or_else(|_| case.clone());
        let (lesson, mut preview) =
            (library.lesson(item), Preview { puzzle, judge: ExactAnswer::default(), note: None });
        if !(asking || lesson.is_some_and(|lesson| lesson.quiz)) {
            preview.note = lesson.map(|lesson| lesson.opening.say.to_string());
        }
        if !(asking || lesson.is_some_and(|it| it.opens_asking() || it.asks_after(None))) {
            preview.judge = judge;
            preview.judge.follow(&preview.puzzle, &mut context.worker);
        }
        self.preview = Some(preview);
    }
}
