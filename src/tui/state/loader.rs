//! Reading and reloading files in the background.

use super::Context;
use crate::catalogue::say;
use crate::files::{Contents, FolderScan, Item, Library, ScanBatch};
use crate::run::Task;

#[derive(Default)]
pub(super) struct Loader {
    /// The task finds the file's contents only if they have changed.
    file: Option<(usize, Task<Option<Contents>>)>,
    opens_file: bool,
    /// The task reads one batch, and hands back the scan for the next.
    scan: Option<Task<(ScanBatch, FolderScan)>>,
    /// The task reloads a clone of the library, which then had this many files.
    courses: Option<(usize, Task<Option<Library>>)>,
}

impl Loader {
    pub(super) fn reread(&mut self, file: Option<usize>, library: &Library, context: &mut Context) {
        // The file that the user is waiting for comes first.
        if let Some(id) = file.filter(|_| !self.opens_file) {
            let file = library.files[id].clone();
            self.file = Some((id, context.spawn(move || file.read_if_changed())));
        }
    }

    pub(super) fn open_once_read(&mut self, item: Item, library: &Library, context: &mut Context) {
        match item {
            Item::File(file) if library.files[file].contents.is_none() => {
                self.opens_file = false;
                self.reread(Some(file), library, context);
                self.opens_file = true;
            }
            _ => context.say(say!("no-maze-here")),
        }
    }

    /// Returns a file that has been read, its contents if they have changed, and whether it is to open.
    pub(super) fn poll_file(&mut self) -> Option<(usize, Option<Contents>, bool)> {
        let (file, task) = self.file.as_mut()?;
        Some((*file, task.poll().take()?, std::mem::take(&mut self.opens_file)))
    }

    /// Reads the files that were left unread before the first frame.
    pub(super) fn start_scan(&mut self, library: &Library, context: &mut Context) {
        self.continue_scan(FolderScan::of(library), context);
    }

    fn continue_scan(&mut self, mut scan: FolderScan, context: &mut Context) {
        self.scan = (!scan.is_done()).then(|| context.spawn(move || (scan.read_batch(), scan)));
    }

    pub(super) fn poll_scan(&mut self, library: &mut Library, context: &mut Context) {
        if let Some((batch, scan)) = self.scan.as_mut().and_then(|it| it.poll().take()) {
            library.add_scanned(batch);
            self.continue_scan(scan, context);
        }
    }

    pub(super) fn reload_courses(&mut self, library: &Library, context: &mut Context) {
        if library.course_paths().next().is_some() {
            let mut clone = library.clone();
            let reload =
                move || clone.has_changed_course().then(|| clone.reload_courses()).map(|()| clone);
            self.courses = Some((library.files.len(), context.spawn(reload)));
        }
    }

    pub(super) fn poll_courses(
        &mut self,
        library: &Library,
        context: &mut Context,
    ) -> Option<Library> {
        let (files, task) = self.courses.as_mut()?;
        let reloaded = task.poll().take()??;
        if *files == library.files.len() {
            return Some(reloaded);
        }
        // A file has been added meanwhile, whose id the clone may have given to another.
        self.reload_courses(library, context);
        None
    }
}
