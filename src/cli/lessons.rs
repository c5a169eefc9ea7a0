//! `mazestep lessons`

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use clap::{Args, Subcommand};

use super::failure::{CommandError, tell};
use super::output::uninterrupted;
use super::spinner::Spinner;
use crate::catalogue::say;
use crate::files::{FileFault, LESSONS_FILE, Library, copy_built_in, lessons_file_in};
use crate::platform::as_argument;
use crate::student::trace::read_trace;
use crate::text::printable_path;

#[derive(Args)]
pub(crate) struct LessonsCommand {
    #[command(subcommand)]
    command: LessonsAction,
}

#[derive(Subcommand)]
enum LessonsAction {
    Init { dir: PathBuf },
    Check { dir: PathBuf },
}

impl LessonsCommand {
    pub(crate) fn run(self) -> Result<(), CommandError> {
        match self.command {
            LessonsAction::Init { dir } => {
                let files = uninterrupted(|| Ok(copy_built_in(&dir)?))?;
                let command = format!("mazestep {}", as_argument(&dir));
                let copied = say!("cli-lessons-copied", files, file = LESSONS_FILE, command);
                Ok(writeln!(io::stdout(), "{copied}")?)
            }
            LessonsAction::Check { dir } => check(&dir),
        }
    }
}

/// Fails if the folder has no course.
pub(super) fn course_in(folder: &Path) -> Result<Library, CommandError> {
    if lessons_file_in(folder).is_none() {
        let cause = say!("cli-lessons-missing", file = LESSONS_FILE);
        return Err(FileFault::of_file(&printable_path(folder), cause).into());
    }
    let mut library = Library::new(read_trace);
    library.add_path(folder);
    Ok(library)
}

fn check(folder: &Path) -> Result<(), CommandError> {
    let library = course_in(folder)?;
    let progress = Spinner::start(&say!("cli-lessons-running"));
    let out_of_reach: Vec<FileFault> = library.steps_out_of_reach().collect();
    drop(progress);
    let mut faults: Vec<&FileFault> = library.faults.iter().chain(&out_of_reach).collect();
    library.warnings.iter().for_each(|warning| tell(warning));
    for file in library.files_of_lessons() {
        file.contents
            .iter()
            .flat_map(|contents| &contents.warnings.first)
            .for_each(|warning| tell(&warning.brief(&file.name)));
        faults.extend(file.fault());
    }
    faults.iter().for_each(|fault| tell(&format!("{fault}\n")));
    let summary =
        say!("cli-lessons-checked", lessons = library.lessons.len(), faults = faults.len());
    let written = writeln!(io::stdout(), "{summary}");
    if faults.is_empty() { Ok(written?) } else { Err(CommandError::Reported) }
}
