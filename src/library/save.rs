//! Saving an edited maze without losing anything unasked.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::file::{Contents, Origin, Stamp, stamp};
use crate::catalogue::say;
use crate::format::judge_input;
use crate::maze::Puzzle;
use crate::text::printable_path;

/// What saving will write, and what that will cost.
#[derive(Clone)]
pub(crate) struct SavePlan {
    pub path: PathBuf,
    /// The edited case's number in the file, counting from 0.
    pub case: usize,
    cases: Vec<Puzzle>,
    /// What to ask first. `None` if there is no file to overwrite.
    pub question: Option<String>,
    /// The file as it was when the question was put.
    stamp: Option<Stamp>,
}

impl SavePlan {
    /// `replaces` is the case that was edited and its number, if `path` is the file that it came from.
    /// The file's other cases are taken from the disk now, so another program's changes to them stay.
    pub(crate) fn new(
        path: &Path,
        edited: Puzzle,
        replaces: Option<(usize, &Puzzle)>,
    ) -> io::Result<Self> {
        let name = printable_path(path);
        let mut plan = Self {
            path: path.into(),
            case: 0,
            cases: vec![edited.clone()],
            question: None,
            stamp: None,
        };
        if !path.try_exists()? {
            return Ok(plan);
        }
        if !path.is_file() {
            return Err(io::Error::other(say!("file-not-regular")));
        }
        let mut on_disk = Contents::read(&name, &Origin::Path(path.into()));
        plan.stamp = on_disk.stamp;
        let same_problem = on_disk.cases.iter().all(|case| case.problem() == edited.problem());
        let Some((case, original)) = replaces.filter(|_| same_problem) else {
            plan.question = Some(say!("file-replace", name));
            return Ok(plan);
        };
        let has_changed = on_disk.cases.get(case).is_some_and(|now| now != original);
        let warning = losses(&on_disk, has_changed.then_some(case + 1));
        plan.case = case.min(on_disk.cases.len());
        on_disk.cases.splice(plan.case..on_disk.cases.len().min(case + 1), [edited]);
        plan.cases = on_disk.cases;
        let question = match plan.cases.len() - 1 {
            0 => say!("file-overwrite", name),
            others => say!("file-overwrite-keeping", name, others),
        };
        plan.question = Some(match warning {
            Some(warning) => say!("file-warning-and-question", warning, question),
            None => question,
        });
        Ok(plan)
    }

    pub(crate) fn carry_out(&self) -> io::Result<Contents> {
        let name = printable_path(&self.path);
        if stamp(&self.path) != self.stamp {
            return Err(io::Error::other(say!("file-just-changed")));
        }
        write_atomically(&self.path, |file| file.write_all(judge_input(&self.cases).as_bytes()))?;
        Ok(Contents::read(&name, &Origin::Path(self.path.clone())))
    }
}

/// What overwriting the file will lose. `changed` numbers a case that another program has changed.
fn losses(on_disk: &Contents, changed: Option<usize>) -> Option<String> {
    let fault = on_disk.fault.as_ref().map(|fault| &fault.brief);
    Some(match (on_disk.skipped_text, fault, changed) {
        (false, None, None) => return None,
        (true, None, None) => say!("file-loses-text"),
        (false, Some(fault), None) => say!("file-loses-rest", fault),
        (false, None, Some(case)) => say!("file-loses-change", case),
        (true, Some(fault), None) => say!("file-loses-text-rest", fault),
        (true, None, Some(case)) => say!("file-loses-text-change", case),
        (false, Some(fault), Some(case)) => say!("file-loses-rest-change", fault, case),
        (true, Some(fault), Some(case)) => say!("file-loses-text-rest-change", fault, case),
    })
}

/// Writes a new file beside `path` and renames it into place, so a failure leaves the old one whole.
/// A link is followed, and the old file's permissions are kept.
pub(crate) fn write_atomically(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let old = path.metadata().ok();
    if old.as_ref().is_some_and(|old| !old.is_file() || old.permissions().readonly()) {
        return Err(io::Error::other(say!("file-read-only")));
    }
    let folder = path.parent().unwrap_or(&path);
    let mut new = tempfile::Builder::new()
        .prefix(".mazestep-")
        .make_in(folder, |path| fs::File::create_new(path))?;
    if let Some(old) = old {
        new.as_file().set_permissions(old.permissions())?;
    }
    let mut buffered = io::BufWriter::new(new.as_file_mut());
    write(&mut buffered)?;
    buffered.into_inner()?.sync_all()?;
    new.persist(&path)?;
    Ok(())
}
