//! The list of lessons and cases, its filter and its preview.

use std::collections::{HashMap, HashSet};

use super::{Context, Judge};
use crate::course::Lesson;
use crate::files::{Item, Library};
use crate::maze::{Direction, Puzzle};
use crate::tui::action::Action;

const PAGE: usize = 10;

#[derive(Default)]
pub(crate) struct Browser {
    /// The items that pass the filter. Without one, all that are not folded away.
    pub items: Vec<Item>,
    pub selected: usize,
    pub filter: String,
    pub preview: Option<Preview>,
    pub open_folds: HashSet<Item>,
    pub fold_sizes: HashMap<Item, usize>,
    /// It changes whenever the lines do.
    pub(super) listing: u64,
}

/// The selected case as it would open. In ask mode, it has neither an answer nor a note.
pub(crate) struct Preview {
    pub puzzle: Puzzle,
    pub judge: Judge,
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
        let were_open = self.open_folds.len();
        self.open_folds.extend(library.folds_around(item));
        if self.open_folds.len() > were_open {
            self.refresh(library);
        }
        self.selected = self.items.iter().position(|&each| each == item).unwrap_or(self.selected);
    }

    pub(crate) fn toggle(&mut self, fold: Item, library: &Library) {
        if !self.open_folds.remove(&fold) {
            self.open_folds.insert(fold);
        }
        self.refresh(library);
    }

    pub(crate) fn act(&mut self, action: Action, library: &Library) {
        let line = match action {
            Action::Move(Direction::Up) => self.selected.saturating_sub(1),
            Action::Move(_) => self.selected + 1,
            Action::Page(Direction::Up) => self.selected.saturating_sub(PAGE),
            Action::Page(_) => self.selected + PAGE,
            Action::First => 0,
            Action::Last => usize::MAX,
            Action::Choose(line) => line,
            Action::Out => return self.go_out(library),
            Action::Back => return self.clear_filter(library),
            _ => return,
        };
        self.selected = line.min(self.items.len().saturating_sub(1));
    }

    /// Closes the selected fold, or else goes to the one around the selection.
    fn go_out(&mut self, library: &Library) {
        let Some(item) = self.item().filter(|_| self.filter.is_empty()) else { return };
        if self.open_folds.contains(&item) {
            self.toggle(item, library);
        } else if let Some(fold) = library.fold_of(item) {
            self.select(fold, library);
        }
    }

    /// What the filter found stays selected.
    pub(crate) fn clear_filter(&mut self, library: &Library) {
        self.open_folds.extend(self.item().into_iter().flat_map(|item| library.folds_around(item)));
        self.filter.clear();
        self.refresh(library);
    }

    /// Lists the items again, after a change of the filter, the folds or the library.
    pub(crate) fn refresh(&mut self, library: &Library) {
        let before = self.item();
        self.items = match self.filter.is_empty() {
            true => library.lines(&|fold| self.open_folds.contains(&fold)),
            false => library.items_matching(&self.filter),
        };
        self.fold_sizes = library.fold_sizes();
        self.listing += 1;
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

    /// The next lesson or case that may open. Lessons lead only to lessons.
    pub(crate) fn neighbour(&self, library: &Library, of: Item, forward: bool) -> Option<Item> {
        let items = library.items();
        let place = items.iter().position(|&item| item == library.line_of(of))?;
        let may_open = |item: &&Item| match **item {
            Item::File(file) => {
                library.files[file].contents.is_none() && library.lesson(of).is_none()
            }
            item => {
                library.case(item).is_some()
                    && library.lesson(item).is_some() == library.lesson(of).is_some()
            }
        };
        if forward {
            items[place + 1..].iter().find(may_open)
        } else {
            items[..place].iter().rfind(may_open)
        }
        .copied()
    }

    pub(crate) fn settle(&mut self, library: &Library, asking: bool, context: &mut Context) {
        let judge = self.preview.take().map(|preview| preview.judge).unwrap_or_default();
        let Some((item, case)) = self.item().and_then(|item| Some((item, library.case(item)?)))
        else {
            return;
        };
        let overrides = context.flags.or(&library.overrides(item));
        let puzzle = overrides.puzzle(case).unwrap_or_else(|_| case.clone());
        let (lesson, mut preview) =
            (library.lesson(item), Preview { puzzle, judge: Judge::default(), note: None });
        if !(asking || lesson.is_some_and(|lesson| lesson.quiz)) {
            preview.note = lesson.map(|lesson| lesson.opening.say.to_string());
        }
        if !(asking || lesson.is_some_and(Lesson::opens_asking)) {
            preview.judge = judge;
            preview.judge.follow(&preview.puzzle, context);
        }
        self.preview = Some(preview);
    }
}
