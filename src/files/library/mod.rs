//! The library: the files, folders and lessons that have been opened, as the browser lists them.

mod built_in;
mod chapters;
mod courses;
mod filter;
mod lesson_ids;
mod outline;
mod save_stop;
mod scan;
mod title;

use std::collections::{BTreeSet, HashMap};
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub(crate) use built_in::{built_in_lesson, copy_built_in};
pub(crate) use chapters::Offer;
pub(crate) use outline::Placement;
pub(crate) use scan::{FolderScan, ScanBatch};
pub(crate) use title::Title;

use self::courses::CourseFile;
use self::lesson_ids::{KnownLesson, assign_ids};
use self::outline::Folder;
use super::{Contents, FileFault, LESSONS_FILE, MazeFile, Origin, list_folder};
use crate::catalogue::{Text, say};
use crate::course::{Lesson, LessonId};
use crate::maze::Puzzle;
use crate::run::Overrides;
use crate::search::Replay;
use crate::text::printable_path;

/// No further folder is opened after this many entries, in case the folder is a whole disk.
const MOST_ENTRIES: usize = 20_000;
/// So much is read before the first frame. The rest is left to a `FolderScan`.
const BYTES_READ_AT_ONCE: u64 = 1 << 20;
pub(super) const FILES_READ_AT_ONCE: usize = 200;

/// A lesson may show a student's trace, whose format only `student` knows.
pub(crate) type ReadTrace = fn(&str, &Puzzle) -> Result<Arc<dyn Replay>, Text>;

#[derive(Clone)]
pub(crate) struct Library {
    pub lessons: Vec<Lesson>,
    /// A file is never removed, so its index here is its id.
    pub files: Vec<MazeFile>,
    /// These are of courses and folders. A maze file holds its own.
    pub faults: Vec<FileFault>,
    /// Only commands print these doubts about a course, so they need not follow the language.
    pub warnings: Vec<String>,
    /// New mazes are saved here, in the first folder that was opened.
    pub home: Option<PathBuf>,
    courses: Vec<CourseFile>,
    /// Every lesson that was ever read is here, at the index of its id.
    known_lessons: Vec<KnownLesson>,
    folder_faults: Vec<FileFault>,
    folders: Vec<Folder>,
    file_ids: HashMap<Origin, usize>,
    revision: u64,
    read_trace: ReadTrace,
}

/// The id of a line of the browser. It stays valid when courses are reloaded and files are added.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Item {
    Chapter(usize),
    Lesson(LessonId),
    Offer(Offer),
    Case {
        file: usize,
        case: usize,
    },
    /// The file is unread, empty or faulty.
    File(usize),
    Fault(usize),
    Folder(usize),
    /// This line counts the files with no maze. It unfolds as a folder does.
    Mazeless,
}

impl Item {
    /// Returns the file under which the browser lists this item.
    pub(crate) fn listed_file(self) -> Option<usize> {
        match self {
            Self::Case { file, .. } | Self::File(file) => Some(file),
            _ => None,
        }
    }

    pub(crate) fn is_fold(self) -> bool {
        matches!(self, Self::Chapter(_) | Self::Folder(_) | Self::Mazeless)
    }
}

impl Library {
    pub(crate) fn new(read_trace: ReadTrace) -> Self {
        let (lessons, files, faults, warnings, home, revision) = Default::default();
        let (courses, known_lessons, folder_faults, folders, file_ids) = Default::default();
        Self {
            lessons,
            files,
            faults,
            warnings,
            home,
            courses,
            known_lessons,
            folder_faults,
            folders,
            file_ids,
            revision,
            read_trace,
        }
    }

    pub(crate) fn add_path(&mut self, path: &Path) {
        if path.is_dir() {
            return self.add_folder(path);
        }
        // Whatever was named outright may be a pipe, so it is read now, and only once.
        let file = self.add_file(printable_path(path), Origin::Path(path.into()));
        self.files[file].placement = Placement::Named;
        self.read(file);
    }

    fn add_folder(&mut self, top: &Path) {
        let listing = list_folder(top, MOST_ENTRIES);
        self.home.get_or_insert_with(|| top.into());
        self.faults.extend(listing.faults.clone());
        self.folder_faults.extend(listing.faults);
        let (mut subfolders, mut bytes) = (HashMap::new(), 0);
        for (index, path) in listing.files.iter().enumerate() {
            let (within, next) = (path.strip_prefix(top).unwrap_or(path), self.files.len());
            let file = self.add_file(printable_path(within), Origin::Path(path.clone()));
            if file == next {
                self.files[file].placement =
                    Placement::Found(self.folder_around(within, &mut subfolders));
            }
            if index < FILES_READ_AT_ONCE {
                let size = path.metadata().map_or(0, |metadata| metadata.len());
                if bytes + size <= BYTES_READ_AT_ONCE {
                    bytes += size;
                    self.read(file);
                }
            }
        }
        let is_begun = listing.lesson_files.first().is_some_and(|it| it.parent() == Some(top));
        let to_come = (!is_begun).then(|| top.join(LESSONS_FILE));
        self.add_courses(
            to_come.into_iter().chain(listing.lesson_files).map(|it| (it, top.into())),
        );
    }

    pub(crate) fn add_standard_input(&mut self) {
        let file = self.add_file(Origin::STDIN_NAME.into(), Origin::Stdin);
        self.read(file);
    }

    /// Returns the new file's id. Text without a readable case is added only if it `is_program`.
    pub(crate) fn add_pasted(&mut self, text: &str, is_program: bool) -> Result<usize, FileFault> {
        let is_pasted = |file: &&MazeFile| matches!(file.origin, Origin::Pasted(_));
        let name = say!("pasted", number = self.files.iter().filter(is_pasted).count() + 1);
        self.add_text(name.clone(), text).or_else(|fault| {
            is_program.then_some(()).ok_or(fault)?;
            Ok(self.add_contents(name, Origin::Pasted(text.into()), Contents::default()))
        })
    }

    /// Adds text as if it had been pasted, but under another name.
    pub(crate) fn add_text(&mut self, name: String, text: &str) -> Result<usize, FileFault> {
        let origin = Origin::Pasted(text.into());
        let contents = Contents::read(&name, &origin);
        if contents.cases.is_empty() {
            let blank = || FileFault::of_file(&name, say!("input-is-blank"));
            return Err(contents.fault.unwrap_or_else(blank));
        }
        Ok(self.add_contents(name, origin, contents))
    }

    fn add_contents(&mut self, name: String, origin: Origin, contents: Contents) -> usize {
        self.files.push(MazeFile::new(name, origin));
        self.set_contents(self.files.len() - 1, contents);
        self.files.len() - 1
    }

    /// Returns the file's id, whether it was listed already or not.
    pub(crate) fn add_file(&mut self, name: String, mut origin: Origin) -> usize {
        // A relative path would stay in the current folder even after that was removed and made again.
        if let Some(Ok(absolute)) = origin.path().map(std::path::absolute) {
            origin = Origin::Path(absolute);
        }
        *self.file_ids.entry(origin).or_insert_with_key(|origin| {
            self.files.push(MazeFile::new(name, origin.clone()));
            self.files.len() - 1
        })
    }

    /// Returns what the file held before.
    pub(crate) fn set_contents(
        &mut self,
        file: usize,
        contents: Contents,
    ) -> Option<Arc<Contents>> {
        self.revision += 1;
        self.files[file].contents.replace(contents.into())
    }

    /// It grows whenever files or lessons have been read, so the browser knows when to list them again.
    pub(crate) fn revision(&self) -> u64 {
        self.revision
    }

    fn read(&mut self, file: usize) {
        let MazeFile { name, origin, contents, .. } = &mut self.files[file];
        contents.get_or_insert_with(|| Arc::new(Contents::read(name, origin)));
    }

    pub(crate) fn files_of_lessons(&self) -> impl Iterator<Item = &MazeFile> {
        let used: BTreeSet<usize> = self.lessons.iter().map(|lesson| lesson.file).collect();
        used.into_iter().map(|file| &self.files[file])
    }

    /// Returns the paths of these files, with those of the courses and their traces.
    pub(crate) fn sources(&self, files: &BTreeSet<usize>) -> Vec<PathBuf> {
        let all = self.files.iter().enumerate();
        let used = all
            .filter(|(number, it)| files.contains(number) || it.placement == Placement::Unlisted);
        let paths = used.filter_map(|(_, file)| file.origin.path());
        paths.chain(self.course_paths()).map(PathBuf::from).collect()
    }

    pub(crate) fn lesson_index(&self, item: Item) -> Option<usize> {
        let Item::Lesson(id) = item else { return None };
        self.known_lessons[id.0].index
    }

    pub(crate) fn lesson(&self, item: Item) -> Option<&Lesson> {
        self.lessons.get(self.lesson_index(item)?)
    }

    /// A lesson that is gone from its course stands for its case. Any other item is itself.
    pub(crate) fn line_of(&self, item: Item) -> Item {
        let place = self.place(item).filter(|_| self.lesson(item).is_none());
        place.map_or(item, |(file, case)| Item::Case { file, case })
    }

    /// Returns the id of the item's file, and the index of its case there.
    pub(crate) fn place(&self, item: Item) -> Option<(usize, usize)> {
        match item {
            Item::Case { file, case } => Some((file, case)),
            Item::Lesson(id) => self.known_lessons.get(id.0).map(|it| (it.file, it.case)),
            _ => None,
        }
    }

    /// Returns how the item is run, unless the user says otherwise.
    pub(crate) fn overrides(&self, item: Item) -> Overrides {
        self.lesson(item).map(|lesson| lesson.opening.setup.overrides.clone()).unwrap_or_default()
    }

    pub(crate) fn file_of(&self, item: Item) -> Option<usize> {
        item.listed_file().or(self.place(item).map(|(file, _)| file))
    }

    pub(crate) fn case(&self, item: Item) -> Option<&Puzzle> {
        let (file, case) = self.place(item)?;
        self.files[file].cases().get(case)
    }

    /// Returns the lesson's title, or the file's name with the case's number.
    pub(crate) fn title(&self, item: Item) -> Title {
        match item {
            Item::Lesson(_) if let Some(index) = self.lesson_index(item) => {
                let title = &self.lessons[index].title;
                Title::new(Text::in_every_language(|| format!("{}. {title}", index + 1)))
            }
            Item::Lesson(_) => self.title(self.line_of(item)),
            Item::Case { file, case } => {
                let (file, cases) = (&self.files[file], self.files[file].cases().len());
                // The case may be open still, though its file has lost it.
                let is_one_of_several = case < cases && (cases > 1 || file.fault().is_some());
                Title {
                    case: is_one_of_several.then_some((case + 1, cases)),
                    ..Title::new(file.name.clone())
                }
            }
            Item::Chapter(index) => Title::new(
                self.chapters().nth(index).and_then(|it| it[0].chapter.clone()).unwrap_or_default(),
            ),
            Item::Offer(offer) => Title::new(Text::in_every_language(|| offer.words()[0].clone())),
            Item::File(file) => Title::new(self.files[file].name.clone()),
            Item::Fault(index) => Title::new(self.faults[index].name.clone()),
            Item::Folder(folder) => Title::new(format!("{}/", self.folders[folder].name)),
            Item::Mazeless => {
                let is_mazeless = |&file: &usize| self.fold_of(Item::File(file)) == Some(item);
                let files = (0..self.files.len()).filter(is_mazeless).count();
                Title::new(say!("files-hold-no-maze", files))
            }
        }
    }
}
