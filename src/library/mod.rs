//! Files, folders, built-in mazes and lessons: loading, watching and saving.

mod built_in;
mod file;
mod folder;
mod lessons;
mod replace;
mod save;
mod schema;
mod spelling;
#[cfg(test)]
mod tests;
mod title;
mod watch;

use std::collections::{BTreeSet, HashMap};
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub(crate) use built_in::copy_built_in;
pub(crate) use file::{Contents, Fault, MazeFile, Origin, open};
pub(crate) use lessons::{LESSONS_FILE, Lesson, lessons_file_in};
pub(crate) use replace::{NotSaved, write_output};
pub(crate) use save::{SavePlan, find_case, typed_path};
pub(crate) use title::Title;
pub(crate) use watch::Watch;

use self::spelling::Spellings;
use crate::maze::Puzzle;
use crate::teach::Overrides;
use crate::text::printable_path;

/// So much is read before the first frame. Other files are read when they are selected.
const BYTES_READ_AT_ONCE: u64 = 1 << 20;
const FILES_READ_AT_ONCE: usize = 200;

/// All that the browser lists.
#[derive(Clone, Default)]
pub(crate) struct Library {
    pub lessons: Vec<Lesson>,
    pub files: Vec<MazeFile>,
    /// What is wrong with a `lessons.toml` or a folder.
    pub faults: Vec<Fault>,
    /// What may be wrong with a `lessons.toml`.
    pub warnings: Vec<String>,
    file_numbers: HashMap<Origin, usize>,
}

/// A line of the browser.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Item {
    Lesson(usize),
    Case {
        file: usize,
        case: usize,
    },
    /// A file that is unread, empty or faulty.
    File(usize),
    Fault(usize),
}

impl Item {
    /// The file under which the browser lists this item.
    pub(crate) fn listed_file(self) -> Option<usize> {
        match self {
            Self::Case { file, .. } | Self::File(file) => Some(file),
            Self::Lesson(_) | Self::Fault(_) => None,
        }
    }
}

impl Library {
    pub(crate) fn add_path(&mut self, path: &Path) {
        if !path.is_dir() {
            // Whatever was named outright may be a pipe, so it is read now, and only once.
            let file = self.add_file(printable_path(path), Origin::Path(path.into()));
            return self.read(file);
        }
        let listing = folder::list(path);
        self.faults.extend(listing.faults);
        let name = |file: &PathBuf| printable_path(file.strip_prefix(path).unwrap_or(file));
        let add = |file: &PathBuf| self.add_file(name(file), Origin::Path(file.clone()));
        let numbers: Vec<usize> = listing.files.iter().map(add).collect();
        let spellings = &mut Spellings::default();
        for lessons in &listing.lesson_files {
            self.add_lessons_from(lessons, path, spellings);
        }
        let mut bytes = 0;
        for (index, file) in listing.files.iter().enumerate().take(FILES_READ_AT_ONCE) {
            let size = file.metadata().map_or(0, |metadata| metadata.len());
            if bytes + size <= BYTES_READ_AT_ONCE {
                bytes += size;
                self.read(numbers[index]);
            }
        }
    }

    pub(crate) fn add_standard_input(&mut self) {
        let file = self.add_file(Origin::STDIN_NAME.into(), Origin::Stdin);
        self.read(file);
    }

    /// The file's number, whether it was listed already or not.
    pub(crate) fn add_file(&mut self, name: String, origin: Origin) -> usize {
        *self.file_numbers.entry(origin).or_insert_with_key(|origin| {
            self.files.push(MazeFile::new(name, origin.clone()));
            self.files.len() - 1
        })
    }

    fn read(&mut self, file: usize) {
        let MazeFile { name, origin, contents } = &mut self.files[file];
        contents.get_or_insert_with(|| Arc::new(Contents::read(name, origin)));
    }

    /// Lessons first, then each file's cases.
    pub(crate) fn items(&self) -> Vec<Item> {
        let mut items: Vec<Item> = (0..self.lessons.len()).map(Item::Lesson).collect();
        items.extend((0..self.faults.len()).map(Item::Fault));
        for (file, entry) in self.files.iter().enumerate() {
            items.extend((0..entry.cases().len()).map(|case| Item::Case { file, case }));
            if entry.cases().is_empty() || entry.fault().is_some() {
                items.push(Item::File(file));
            }
        }
        items
    }

    pub(crate) fn files_of_lessons(&self) -> impl Iterator<Item = &MazeFile> {
        let used: BTreeSet<usize> = self.lessons.iter().map(|lesson| lesson.file).collect();
        used.into_iter().map(|file| &self.files[file])
    }

    pub(crate) fn lesson(&self, item: Item) -> Option<&Lesson> {
        match item {
            Item::Lesson(index) => self.lessons.get(index),
            _ => None,
        }
    }

    /// The numbers of the item's file and case, both counting from 0.
    pub(crate) fn place(&self, item: Item) -> Option<(usize, usize)> {
        match item {
            Item::Case { file, case } => Some((file, case)),
            _ => self.lesson(item).map(|lesson| (lesson.file, lesson.case)),
        }
    }

    /// How the item is run, unless the user says otherwise.
    pub(crate) fn overrides(&self, item: Item) -> Overrides {
        self.lesson(item).map(|lesson| lesson.overrides.clone()).unwrap_or_default()
    }

    pub(crate) fn file_of(&self, item: Item) -> Option<usize> {
        item.listed_file().or(self.lesson(item).map(|lesson| lesson.file))
    }

    pub(crate) fn case(&self, item: Item) -> Option<&Puzzle> {
        let (file, case) = self.place(item)?;
        self.files[file].cases().get(case)
    }

    /// The lesson's title, or the file's name with the case's number.
    pub(crate) fn title(&self, item: Item) -> Title {
        match item {
            Item::Lesson(index) => {
                Title::new(format!("{}. {}", index + 1, self.lessons[index].title))
            }
            Item::Case { file, case } => {
                let (file, cases) = (&self.files[file], self.files[file].cases().len());
                let is_one_of_several = cases > 1 || file.fault().is_some();
                Title {
                    case: is_one_of_several.then_some((case + 1, cases)),
                    ..Title::new(&file.name)
                }
            }
            Item::File(file) => Title::new(&self.files[file].name),
            Item::Fault(index) => Title::new(&self.faults[index].name),
        }
    }
}
