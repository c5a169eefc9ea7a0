//! Exporting a course: finding its lessons, and making a handout of them.

use std::collections::BTreeSet;
use std::io::{self, IsTerminal};
use std::path::{self, Path, PathBuf};

use super::{ExportCommand, ExportedFile};
use crate::catalogue::say;
use crate::cli::failure::{CommandError, tell};
use crate::cli::input::no_such_case;
use crate::cli::output::save;
use crate::cli::spinner::Spinner;
use crate::course::Lesson;
use crate::export::{ExportKind, Handout, Sheets};
use crate::files::{FileFault, FolderScan, Item, Library, Origin};
use crate::picture::Theme;
use crate::run::{Overrides, Setup};
use crate::student::trace::read_trace;
use crate::text::printable_name;

/// A page of more is of no use to anyone, and a judge's file may have a million cases.
const MOST_LESSONS: usize = 500;

pub(super) struct Course {
    pub title: String,
    pub library: Library,
    /// Those that are asked for, each with its heading.
    pub lessons: Vec<(String, Lesson)>,
    /// No output may replace these.
    pub sources: Vec<PathBuf>,
}

impl ExportCommand {
    pub(super) fn handout(&self) -> Result<ExportedFile, CommandError> {
        let Course { title, library, lessons, sources } = self.course()?;
        let is_output = |path: &&PathBuf| {
            path::absolute(path).ok() == path::absolute(&self.output).ok()
                || same_file::is_same_file(path, &self.output).unwrap_or(false)
        };
        if self.answers.iter().any(|path| is_output(&path)) {
            return Err(CommandError::Usage(say!("export-answers-on-sheet")));
        }
        let answers = self.answers.as_ref().map(|path| self.claim(path, &sources)).transpose()?;
        let _progress = Spinner::start(&say!("export-drawing"));
        let lessons = lessons.iter().map(|(heading, lesson)| {
            (heading.clone(), lesson, &library.files[lesson.file].cases()[lesson.case])
        });
        let (theme, timeout) = (self.theme.unwrap_or(Theme::Light), self.limit.timeout);
        let handout =
            Handout { title, lessons: lessons.collect(), theme, quiz: self.quiz, timeout };
        let mut pages = match &answers {
            _ if !self.worksheet => vec![handout.class()],
            Some(_) => handout.worksheets(&[Sheets::Exercises, Sheets::Answers]),
            None if self.no_answers => handout.worksheets(&[Sheets::Exercises]),
            None => handout.worksheets(&[Sheets::Both]),
        };
        if let Some(file) = answers {
            save(&file, &ExportKind::Worksheet.sealed(pages[1].as_bytes()))?;
        }
        Ok((pages.swap_remove(0).into(), Vec::new()))
    }

    /// Where there are no lessons, each case is one.
    pub(super) fn course(&self) -> Result<Course, CommandError> {
        let (title, library) = self.library()?;
        let flags = self.search.overrides(self.case)?;
        let mut faults = library.faults.clone();
        let all: Vec<(String, Lesson)> = if library.lessons.is_empty() {
            let is_faulty = |file: &&_| library.fold_of(Item::File(**file)) != Some(Item::Mazeless);
            let files: Vec<usize> = (0..library.files.len()).collect();
            faults.extend(
                files.iter().filter(is_faulty).flat_map(|&it| library.files[it].fault().cloned()),
            );
            self.cases_as_lessons(&library, flags)?
        } else if flags != Overrides::default()
            || self.case.case.is_some()
            || self.overlay.is_some()
        {
            return Err(CommandError::Usage(say!("export-flags-on-course")));
        } else {
            let lessons = library.lessons.iter().cloned();
            lessons.map(|it| (library.title(Item::Lesson(it.id)).to_string(), it)).collect()
        };
        for (heading, lesson) in &all {
            let (overrides, case) =
                (&lesson.opening.setup.overrides, &library.files[lesson.file].cases()[lesson.case]);
            let refusal = overrides.puzzle(case).ok().and_then(|puzzle| overrides.refusal(&puzzle));
            faults.extend(refusal.map(|why| FileFault::of_file(heading, why.to_string())));
        }
        let used: BTreeSet<usize> =
            all.iter().map(|(_, lesson): &(_, Lesson)| lesson.file).collect();
        let sources = library.sources(&used);
        if !self.slides {
            self.claim_output(&sources)?;
        }
        let warnings = used.into_iter().filter_map(|file| library.files[file].warning());
        let warnings = warnings.map(|warning| warning.to_string());
        library.warnings.iter().cloned().chain(warnings).for_each(|it| tell(&it));
        let numbers: Vec<usize> = match self.lesson.iter().map(|range| *range.end()).max() {
            Some(number) if number > all.len() && faults.is_empty() => {
                return Err(CommandError::Usage(say!(
                    "no-such-lesson",
                    number,
                    lessons = all.len()
                )));
            }
            Some(_) => self.lesson.iter().cloned().flatten().take(all.len()).collect(),
            None => (1..=all.len()).collect(),
        };
        let lessons: Vec<_> =
            numbers.iter().filter_map(|number| all.get(number - 1).cloned()).collect();
        if !library.is_built_in() {
            faults.extend(
                lessons.iter().flat_map(|(_, lesson)| library.steps_out_of_reach_in(lesson)),
            );
        }
        // A handout must not lack a lesson unnoticed.
        faults.iter().for_each(|fault| tell(&format!("{fault}\n")));
        match lessons.len() {
            _ if !faults.is_empty() => Err(CommandError::Reported),
            0 => Err(FileFault::of_file(&title, say!("judge-folder-has-no-maze")).into()),
            1..=MOST_LESSONS => Ok(Course { title, library, lessons, sources }),
            lessons => Err(CommandError::Usage(say!(
                "export-too-many-lessons",
                lessons,
                most = MOST_LESSONS
            ))),
        }
    }

    /// As in the viewer, the built-in course stands in if no file is named and nothing is piped in.
    fn library(&self) -> Result<(String, Library), CommandError> {
        let mut library = Library::new(read_trace);
        let title = match self.file.as_deref().filter(|&path| path != "-") {
            Some(path) => {
                library.add_path(path);
                let mut survey = FolderScan::of(&library);
                while !survey.is_done() && library.lessons.is_empty() {
                    library.add_scanned(survey.read_batch());
                }
                name_of(path)
            }
            None if self.file.is_some() || self.lesson.is_empty() && !io::stdin().is_terminal() => {
                library.add_standard_input();
                library.files[0].name = say!("export-piped");
                say!("export-piped")
            }
            None => String::new(),
        };
        let is_blank = library.files.iter().all(|it| it.cases().is_empty() && it.fault().is_none());
        match &library.files[..] {
            _ if self.file.is_none() && is_blank => {
                Ok((say!("handout-built-in"), Library::new(read_trace).with_built_in()))
            }
            [file] if is_blank && library.home.is_none() => {
                let name =
                    if file.origin == Origin::Stdin { Origin::STDIN_NAME } else { &file.name };
                Err(no_such_case(name, 1, 0).into())
            }
            _ => Ok((title, library)),
        }
    }

    fn cases_as_lessons(
        &self,
        library: &Library,
        flags: Overrides,
    ) -> Result<Vec<(String, Lesson)>, CommandError> {
        let setup = Setup { overrides: flags, overlay: self.overlay, ..Setup::default() };
        let mut lessons = Vec::new();
        for item in library.items() {
            let (Item::Case { file, case }, Some(puzzle)) = (item, library.case(item)) else {
                continue;
            };
            if self.case.case.is_none_or(|wanted| wanted == case + 1) {
                setup.overrides.puzzle(puzzle).map_err(|why| {
                    let message = say!("read-in-case", case = case + 1, message = why);
                    FileFault::of_file(&library.files[file].name, message)
                })?;
                let mut title = library.title(item);
                if library.home.is_none() {
                    title = title.without_folders();
                }
                let heading = format!("{}. {title}", lessons.len() + 1);
                lessons.push((heading, Lesson::plain(file, case, setup.clone())));
            }
        }
        match (self.case.case, &library.files[..]) {
            (Some(wanted), [file]) if lessons.is_empty() && file.fault().is_none() => {
                Err(no_such_case(&file.name, wanted, file.cases().len()).into())
            }
            _ => Ok(lessons),
        }
    }
}

/// The last part of a path, so that a handout does not tell where its teacher keeps things.
fn name_of(path: &Path) -> String {
    let whole = path.canonicalize().ok().filter(|_| path.file_name().is_none());
    printable_name(whole.as_deref().unwrap_or(path))
}
