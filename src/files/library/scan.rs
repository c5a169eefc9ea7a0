//! Reading a folder's remaining files, a batch at a time, to learn which of them hold no maze.

use std::collections::VecDeque;

use super::Library;
use crate::files::read::stamp;
use crate::files::{Contents, MazeFile, open, read_capped};
use crate::format::is_binary;

/// Of a file beyond these limits only the start is read, until it is selected.
const LARGEST_FILE: u64 = 1 << 20;
const BYTES_IN_ALL: u64 = 64 << 20;
const START: u64 = 4096;

const FILES_IN_A_BATCH: usize = 500;
const BYTES_IN_A_BATCH: u64 = 4 << 20;

/// The ids of files, with what they hold.
pub(crate) type ScanBatch = Vec<(usize, Contents)>;

pub(crate) struct FolderScan {
    unread: VecDeque<(usize, MazeFile)>,
    bytes_read: u64,
}

impl FolderScan {
    pub(crate) fn of(library: &Library) -> Self {
        let files = library.files.iter().cloned().enumerate();
        Self { unread: files.filter(|(_, file)| file.contents.is_none()).collect(), bytes_read: 0 }
    }

    pub(crate) fn is_done(&self) -> bool {
        self.unread.is_empty()
    }

    pub(crate) fn read_batch(&mut self) -> ScanBatch {
        let (mut batch, enough) = (Vec::new(), self.bytes_read + BYTES_IN_A_BATCH);
        while batch.len() < FILES_IN_A_BATCH
            && self.bytes_read < enough
            && let Some((number, file)) = self.unread.pop_front()
        {
            batch.extend(self.read(&file).map(|contents| (number, contents)));
        }
        batch
    }

    fn read(&mut self, file: &MazeFile) -> Option<Contents> {
        let path = file.origin.path()?;
        let stamp = stamp(path);
        let size = stamp.map_or(0, |file| file.bytes);
        if size <= LARGEST_FILE && self.bytes_read + size <= BYTES_IN_ALL {
            self.bytes_read += size;
            return Some(Contents::read(&file.name, &file.origin));
        }
        let mut start = Vec::new();
        if open(path).and_then(|file| read_capped(file, START, &mut start)).is_err() {
            // This fails in the same way, and gives the fault.
            return Some(Contents::read(&file.name, &file.origin));
        }
        if !is_binary(&start) {
            return None;
        }
        // The reader stops at binary data, so the rest of the file would change nothing.
        let contents = Contents::parse(&file.name, &start[..]).ok()?;
        contents.holds_no_maze.then_some(Contents { stamp, ..contents })
    }
}

impl Library {
    /// A file that has been read meanwhile keeps its contents, which may be newer.
    pub(crate) fn add_scanned(&mut self, batch: ScanBatch) {
        self.revision += 1;
        for (file, contents) in batch {
            self.files[file].contents.get_or_insert_with(|| contents.into());
        }
    }
}
