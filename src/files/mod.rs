//! The disk: reading files and folders, watching them, and the one way to write a file.

mod failure;
mod fault;
mod folder;
mod library;
mod maze_file;
mod output;
mod progress;
mod read;
mod replace;
mod save_maze;
mod spelling;
#[cfg(test)]
mod tests;
mod watch;

pub(crate) use failure::save_failure;
pub(crate) use fault::FileFault;
pub(crate) use folder::{LESSONS_FILE, lessons_file_in, list_folder, natural_order};
pub(crate) use library::{
    FolderScan, Item, Library, Offer, Placement, ScanBatch, Title, built_in_lesson, copy_built_in,
};
pub(crate) use maze_file::{Contents, MazeFile, Origin};
pub(crate) use output::{OutputError, OutputFile};
pub(crate) use progress::ProgressFile;
pub(crate) use read::{Stamp, open, read_at_most, read_capped, stamp};
pub(crate) use replace::{SaveError, finish_saves};
pub(crate) use save_maze::{LastSeen, SavePlan, find_case, has_twin, typed_path};
pub(crate) use watch::FileWatcher;
