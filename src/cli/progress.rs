//! `mazestep progress`

use std::io::{self, Write};
use std::path::PathBuf;

use clap::Args;
use serde_json::json;

use super::check::language_of_verdicts;
use super::failure::{CommandError, tell};
use super::lessons::course_in;
use crate::course::{Change, Progress};
use crate::files::{Item, Library, ProgressFile};
use crate::student::trace::read_trace;

#[derive(Args)]
pub(crate) struct ProgressCommand {
    #[arg(conflicts_with = "reset")]
    dir: Option<PathBuf>,
    #[arg(long)]
    json: bool,
    #[arg(long)]
    reset: bool,
}

impl ProgressCommand {
    pub(crate) fn run(self) -> Result<(), CommandError> {
        let library = self.library()?;
        let changes = Vec::from_iter(self.reset.then_some(Change::Reset));
        let progress =
            ProgressFile::of_user().map_or(Ok(Progress::default()), |it| it.update(&changes))?;
        let mut out = io::stdout().lock();
        for (number, lesson) in (1..).zip(&library.lessons) {
            let (done, chapter) = (progress.is_done(lesson), library.chapter_of(lesson));
            if self.json {
                let title = language_of_verdicts(true).during(|| lesson.title.to_string());
                let chapter = chapter.map(|index| index + 1);
                writeln!(
                    out,
                    "{}",
                    json!({ "lesson": number, "title": title, "chapter": chapter, "done": done })
                )?;
            } else {
                let mark = if done { 'x' } else { ' ' };
                writeln!(out, "[{mark}] {}", library.title(Item::Lesson(lesson.id)))?;
            }
        }
        Ok(())
    }

    fn library(&self) -> Result<Library, CommandError> {
        let Some(folder) = &self.dir else { return Ok(Library::new(read_trace).with_built_in()) };
        let library = course_in(folder)?;
        library.faults.iter().for_each(|fault| tell(&fault.brief()));
        Ok(library)
    }
}
