//! The mazes and lessons inside the binary.

use std::fs;
use std::path::Path;
use std::sync::LazyLock;

use include_dir::{Dir, include_dir};

use super::{Library, Placement, assign_ids};
use crate::catalogue::{Text, say};
use crate::course::{CourseText, titles};
use crate::files::read::read_at_most;
use crate::files::replace::replace;
use crate::files::{FileFault, LESSONS_FILE, Origin};
use crate::text::printable_path;

static MAZES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/mazes");

fn built_in_course() -> &'static str {
    MAZES.get_file(LESSONS_FILE).and_then(|it| it.contents_utf8()).unwrap_or_default()
}

/// Returns the number and the title of the built-in lesson with this `id`.
pub(crate) fn built_in_lesson(id: &str) -> Option<(usize, Text)> {
    static TITLES: LazyLock<Vec<(String, Text)>> = LazyLock::new(|| titles(built_in_course()));
    (1..).zip(TITLES.iter()).find(|(_, it)| it.0 == id).map(|(number, it)| (number, it.1.clone()))
}

impl Library {
    pub(crate) fn with_built_in(self) -> Self {
        self.with_course_on_built_in_mazes(built_in_course())
    }

    pub(crate) fn with_course_on_built_in_mazes(mut self, lessons: &str) -> Self {
        for file in MAZES.files().filter(|file| file.path() != Path::new(LESSONS_FILE)) {
            let index =
                self.add_file(printable_path(file.path()), Origin::BuiltIn(file.contents()));
            self.files[index].placement = Placement::Unlisted;
        }
        self.add_lessons(&CourseText::new(LESSONS_FILE, None, lessons.into()), None);
        assign_ids(&mut self.lessons, &mut self.known_lessons);
        self
    }
}

/// Copies every built-in file into a folder, and returns how many. It never overwrites.
///
/// Each file arrives whole and `lessons.toml` last, so a second try finishes a copy that has failed.
pub(crate) fn copy_built_in(folder: &Path) -> Result<usize, FileFault> {
    let mut copies: Vec<_> =
        MAZES.files().map(|file| (folder.join(file.path()), file.contents())).collect();
    copies.sort_by_key(|(path, _)| path.ends_with(LESSONS_FILE));
    let files = copies.len();
    copies.retain(|(path, bytes)| path.ends_with(LESSONS_FILE) || !holds(path, bytes));
    if let Some((path, _)) = copies.iter().find(|(path, _)| path.symlink_metadata().is_ok()) {
        return Err(FileFault::of_file(&printable_path(path), say!("file-exists")));
    }
    fs::create_dir_all(folder)
        .map_err(|error| FileFault::of_error(&printable_path(folder), &error))?;
    for (path, bytes) in &copies {
        replace(path, bytes, None)
            .map_err(|why| FileFault::of_file(&printable_path(path), why.to_string()))?;
    }
    Ok(files)
}

fn holds(path: &Path, bytes: &[u8]) -> bool {
    path.is_file() && read_at_most(path, bytes.len() as u64).is_ok_and(|held| held == bytes)
}
