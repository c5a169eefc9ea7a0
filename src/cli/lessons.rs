//! `mazestep lessons`

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use clap::{Args, Subcommand};

use super::failure::{Failure, tell};
use super::progress::Progress;
use crate::library::{Fault, LESSONS_FILE, Library, copy_built_in};
use crate::text::{counted, printable_path};

const EXAMPLES: &str = "\
Examples:
  mazestep lessons init my-course
  mazestep lessons check my-course
  mazestep my-course";

/// Start or check a folder of your own lessons
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Lessons {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Copy the built-in lessons into a folder, as a starting point
    #[command(after_help = EXAMPLES)]
    Init {
        /// The folder, which is made if need be; no file is overwritten
        dir: PathBuf,
    },
    /// Report the faults of a folder's lessons.toml and of its mazes, by line
    #[command(after_help = EXAMPLES)]
    Check {
        /// The folder that holds lessons.toml
        dir: PathBuf,
    },
}

impl Lessons {
    pub(crate) fn run(self) -> Result<(), Failure> {
        match self.command {
            Command::Init { dir } => {
                let (files, name) = (counted(copy_built_in(&dir)?, "file"), printable_path(&dir));
                let quoted = shlex::try_quote(&name).unwrap_or_default();
                Ok(writeln!(
                    io::stdout(),
                    "Copied {files}. Edit {LESSONS_FILE} there, and open the course with: mazestep {quoted}"
                )?)
            }
            Command::Check { dir } => check(&dir),
        }
    }
}

fn check(folder: &Path) -> Result<(), Failure> {
    if !folder.join(LESSONS_FILE).is_file() {
        return Err(Fault::of_file(
            &printable_path(folder),
            format!("there is no {LESSONS_FILE} in this folder"),
        )
        .into());
    }
    let mut library = Library::default();
    library.add_path(folder);
    let progress = Progress::start("running the lessons");
    let mut faults: Vec<&Fault> =
        library.faults.iter().chain(library.steps_out_of_reach()).collect();
    drop(progress);
    for file in library.files_of_lessons() {
        file.contents
            .iter()
            .flat_map(|contents| &contents.warnings.first)
            .for_each(|warning| tell(&warning.render(&file.name)));
        faults.extend(file.fault());
    }
    faults.iter().for_each(|fault| tell(&format!("{}\n", fault.full)));
    let summary = writeln!(
        io::stdout(),
        "{} can be opened; {}.",
        counted(library.lessons.len(), "lesson"),
        counted(faults.len(), "fault")
    );
    if faults.is_empty() { Ok(summary?) } else { Err(Failure::Reported) }
}
