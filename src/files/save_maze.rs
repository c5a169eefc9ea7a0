//! Saving an edited maze without losing anything unasked.

use std::io;
use std::path::{Path, PathBuf};

use super::maze_file::{Contents, MAX_BYTES, Origin};
use super::read::{Stamp, read_at_most, stamp};
use super::replace::{SaveError, replace, replaceable};
use crate::catalogue::say;
use crate::format::{Reader, judge_input, splice};
use crate::maze::Puzzle;

/// What saving will write.
pub(crate) struct SavePlan {
    pub name: String,
    pub path: PathBuf,
    /// The file will have this case at this index.
    pub case: Puzzle,
    pub index: usize,
    bytes: Vec<u8>,
    /// The user is asked this first, if there is a file to overwrite.
    pub question: Option<String>,
    /// The save fails if the file has changed since the question was put.
    stamp: Option<Stamp>,
}

/// What is known of an edited case's place in its file.
pub(crate) struct LastSeen {
    pub case: Puzzle,
    pub index: usize,
    /// `index` is certain only for this version of the file.
    pub stamp: Option<Stamp>,
    pub had_twin: bool,
}

impl SavePlan {
    /// Plans a file that holds this case alone.
    pub(crate) fn whole_file(name: String, path: PathBuf, case: Puzzle) -> Result<Self, SaveError> {
        let stamp = stamp(&path);
        let question = replaceable(&path)?.map(|_| say!("file-replace", name));
        let bytes = judge_input(std::slice::from_ref(&case)).into();
        Ok(Self { stamp, name, path, case, index: 0, bytes, question })
    }

    /// Plans the file as it is now, with `case` in place of the one that was `seen`.
    /// Another program may have moved that since, so it is found by its content.
    pub(crate) fn in_place(
        name: String,
        path: PathBuf,
        case: Puzzle,
        seen: LastSeen,
    ) -> Result<Self, SaveError> {
        if replaceable(&path)?.is_none() {
            return Self::whole_file(name, path, case);
        }
        let (stamp, file) = (stamp(&path), read_at_most(&path, MAX_BYTES)?);
        let cases: Vec<Puzzle> = Reader::new(&file[..]).map_while(Result::ok).collect();
        let index = find_case(&cases, &seen.case, seen.index)
            .ok_or_else(|| SaveError::NeedsNewFile(say!("file-lacks-case")))?;
        // Twins differ only in their place, which another program may have changed.
        if stamp != seen.stamp && (seen.had_twin || has_twin(&cases, &seen.case)) {
            return Err(SaveError::NeedsNewFile(say!("file-has-twin-case")));
        }
        let bytes = splice(&file, index, &case)
            .ok_or_else(|| SaveError::NeedsNewFile(say!("file-in-other-format")))?;
        let question = Some(match cases.len() - 1 {
            0 => say!("file-overwrite", name),
            others => say!("file-overwrite-keeping", name, others),
        });
        Ok(Self { name, path, case, index, bytes, question, stamp })
    }

    pub(crate) fn carry_out(&self) -> Result<Contents, SaveError> {
        replace(&self.path, &self.bytes, self.stamp)?;
        Ok(Contents::read(&self.name, &Origin::Path(self.path.clone())))
    }
}

/// Finds `wanted` among the cases. Of several alike, it takes the nearest to where it was.
pub(crate) fn find_case(cases: &[Puzzle], wanted: &Puzzle, was_at: usize) -> Option<usize> {
    let alike = (0..cases.len()).filter(|&index| cases[index] == *wanted);
    // Insertions above are commoner than deletions, so a tie goes to the later.
    alike.min_by_key(|&index| (index.abs_diff(was_at), index < was_at))
}

pub(crate) fn has_twin(cases: &[Puzzle], wanted: &Puzzle) -> bool {
    cases.iter().filter(|case| *case == wanted).nth(1).is_some()
}

/// Resolves a path that was typed into a prompt, where no shell has expanded `~`.
pub(crate) fn typed_path(text: &str, folder: Option<&Path>) -> io::Result<PathBuf> {
    match (Path::new(text).strip_prefix("~"), std::env::home_dir()) {
        (Ok(rest), Some(home)) => Ok(home.join(rest)),
        _ => std::path::absolute(folder.unwrap_or(Path::new("")).join(text)),
    }
}
