//! The library as a tree. A *fold* is a line that holds others: a chapter, a folder, or the files with no maze.

use std::collections::HashMap;
use std::path::Path;

use super::{Item, Library, Title};
use crate::text::printable_path;

/// Where a file is listed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Placement {
    /// The user asked for this very file, so it has a line of its own whatever it holds.
    Named,
    /// It was found in a folder, and perhaps in this subfolder of that.
    Found(Option<usize>),
    /// Only its lessons lead to it.
    Unlisted,
}

#[derive(Clone)]
pub(super) struct Folder {
    pub name: String,
    parent: Option<usize>,
}

/// The files and folders that lie directly in each fold, and under `None` those in no fold.
type FoldTree = HashMap<Option<Item>, Vec<Item>>;

impl Library {
    /// Returns the subfolder that a relative path lies in. It is added unless it is `known`.
    pub(super) fn folder_around<'a>(
        &mut self,
        path: &'a Path,
        known: &mut HashMap<&'a Path, usize>,
    ) -> Option<usize> {
        let folder = path.parent()?;
        if !known.contains_key(folder) {
            let name = printable_path(folder.file_name()?.as_ref());
            let parent = self.folder_around(folder, known);
            known.insert(folder, self.folders.len());
            self.folders.push(Folder { name, parent });
        }
        Some(known[folder])
    }

    /// Returns the fold that an item lies directly in.
    pub(crate) fn fold_of(&self, item: Item) -> Option<Item> {
        if let Item::Folder(folder) = item {
            return self.folders[folder].parent.map(Item::Folder);
        } else if let Some(lesson) = self.lesson(item) {
            return self.chapter_of(lesson).map(Item::Chapter);
        }
        let file = &self.files[item.listed_file()?];
        let Placement::Found(folder) = file.placement else { return None };
        let holds_no_maze = file.contents.as_ref().is_some_and(|contents| contents.holds_no_maze);
        if holds_no_maze { Some(Item::Mazeless) } else { folder.map(Item::Folder) }
    }

    /// A new maze has no line in the browser until it is saved.
    pub(crate) fn is_listed(&self, item: Item) -> bool {
        let is_unlisted = |file: usize| self.files[file].placement == Placement::Unlisted;
        self.case(item).is_some() && !item.listed_file().is_some_and(is_unlisted)
    }

    /// The innermost comes first.
    pub(crate) fn folds_around(&self, item: Item) -> impl Iterator<Item = Item> {
        std::iter::successors(self.fold_of(item), |&fold| self.fold_of(fold))
    }

    /// Counts the files in each fold, however deep. A fold with none is left out.
    pub(crate) fn fold_sizes(&self) -> HashMap<Item, usize> {
        let mut sizes = HashMap::new();
        for fold in (0..self.files.len()).flat_map(|file| self.folds_around(Item::File(file))) {
            *sizes.entry(fold).or_default() += 1;
        }
        sizes
    }

    /// Lessons come first, then each file's cases, then the folds with what the open ones hold.
    pub(crate) fn lines(&self, is_open: &dyn Fn(Item) -> bool) -> Vec<Item> {
        let mut lines = self.lines_of_lessons(is_open);
        lines.extend((0..self.faults.len()).map(Item::Fault));
        self.add_lines(&self.tree(), None, is_open, &mut lines);
        lines
    }

    /// Returns all that the lines would show with every fold open, but for the folds themselves.
    pub(crate) fn items(&self) -> Vec<Item> {
        let mut items = self.lines(&|_| true);
        items.retain(|item| !item.is_fold() && !matches!(item, Item::Offer(_)));
        items
    }

    /// Finds the next lesson or case that may open. Lessons lead only to lessons.
    pub(crate) fn neighbour(&self, of: Item, forward: bool) -> Option<Item> {
        let (items, of) = (self.items(), self.line_of(of));
        let (before, after) = items.split_at(items.iter().position(|&item| item == of)?);
        let is_lesson = |item| matches!(item, Item::Lesson(_));
        let may_open = |&&item: &&Item| {
            let is_unread = matches!(item, Item::File(file) if self.files[file].contents.is_none());
            (is_unread || self.case(item).is_some()) && is_lesson(item) == is_lesson(of)
        };
        if forward { after[1..].iter().find(may_open) } else { before.iter().rfind(may_open) }
            .copied()
    }

    fn tree(&self) -> FoldTree {
        let sizes = self.fold_sizes();
        let files =
            (0..self.files.len()).filter(|&file| self.files[file].placement != Placement::Unlisted);
        let folds = (0..self.folders.len()).map(Item::Folder).chain([Item::Mazeless]);
        let mut tree = FoldTree::new();
        for item in files.map(Item::File).chain(folds.filter(|fold| sizes.contains_key(fold))) {
            tree.entry(self.fold_of(item)).or_default().push(item);
        }
        tree
    }

    fn add_lines(
        &self,
        tree: &FoldTree,
        fold: Option<Item>,
        is_open: &dyn Fn(Item) -> bool,
        lines: &mut Vec<Item>,
    ) {
        for &item in tree.get(&fold).into_iter().flatten() {
            if let Item::File(file) = item {
                let cases = self.files[file].cases().len();
                lines.extend((0..cases).map(|case| Item::Case { file, case }));
                lines.extend((cases == 0 || self.files[file].fault().is_some()).then_some(item));
            } else {
                lines.push(item);
                if is_open(item) {
                    self.add_lines(tree, Some(item), is_open, lines);
                }
            }
        }
    }

    /// A line that stands under its folder's need not repeat that folder's path.
    pub(crate) fn title_in_fold(&self, item: Item) -> Title {
        let mut title = self.title(item);
        if let Some(Item::Folder(_)) = self.fold_of(item)
            && let Some(file) = item.listed_file()
            && let Some(name) = self.files[file].origin.path().and_then(Path::file_name)
        {
            title.name = printable_path(name.as_ref()).into();
        }
        title
    }
}
