//! Exporting every page of a lesson as a picture of its own.

use std::io::{self, Write};
use std::path::PathBuf;

use super::ExportCommand;
use crate::catalogue::say;
use crate::cli::failure::CommandError;
use crate::cli::output::save;
use crate::cli::spinner::Spinner;
use crate::course::{Lesson, Stop};
use crate::export::{ExportKind, ExportedRuns, Slide, StillOptions, write_png, write_svg};
use crate::run::{Hidden, MOST_SAVED};
use crate::text::printable_path;

/// Returns each page with its words and what it hides. A question has one, and its answer another.
fn pages(lesson: &Lesson) -> Vec<(&Stop, String, Hidden)> {
    let mut pages = Vec::new();
    for stop in
        [&lesson.opening].into_iter().skip(lesson.opens_on_stop().into()).chain(&lesson.stops)
    {
        pages
            .extend(stop.question().map(|it| (stop, it.in_one_text(), stop.hidden_while_asking())));
        pages.push((stop, stop.answer(false), Hidden::LaterMistakes));
    }
    pages
}

impl ExportCommand {
    /// Every file is claimed before the first is drawn.
    pub(super) fn slides(&self) -> Result<(), CommandError> {
        let (kind, course) = (self.kind()?, self.course()?);
        let pages = Vec::from_iter(course.lessons.iter().flat_map(|(heading, lesson)| {
            pages(lesson).into_iter().map(move |page| (heading, lesson, page))
        }));
        let claim = |number| self.claim(&self.numbered(number, pages.len()), &course.sources);
        let files: Vec<_> = (1..=pages.len()).map(claim).collect::<Result<_, _>>()?;
        let spinner = Spinner::start(&say!("export-drawing"));
        for (file, (title, lesson, (stop, words, hidden))) in files.iter().zip(pages) {
            let case = &course.library.files[lesson.file].cases()[lesson.case];
            let mut exported =
                ExportedRuns::of_setup(&stop.setup, case, self.limit.timeout, MOST_SAVED);
            exported.runs.count(stop.step, 0);
            let options = StillOptions::of_lesson(&stop.setup, self.theme.unwrap_or_default());
            let (words, title) = (
                vec![(stop.step, words)],
                format!("{title}  {}", exported.runs.puzzle().summary()),
            );
            let mut slide = Slide {
                title,
                exported,
                options: options.hiding(hidden),
                words,
                shows_judge: !lesson.asks_after(None),
            };
            let mut picture = Vec::new();
            match kind {
                ExportKind::Png => write_png(&mut picture, &mut slide, stop.step)?,
                _ => write_svg(&mut picture, &mut slide, stop.step)?,
            }
            save(file, &kind.sealed(&picture))?;
        }
        drop(spinner);
        Ok(files
            .iter()
            .try_for_each(|it| writeln!(io::stdout(), "{}", printable_path(it.path())))?)
    }

    /// The third of twelve slides for `a.png` is `a-03.png`, so that they sort in order.
    fn numbered(&self, number: usize, of: usize) -> PathBuf {
        let mut name = self.output.file_stem().unwrap_or_default().to_owned();
        name.push(format!("-{number:0digits$}.", digits = of.to_string().len()));
        name.push(self.output.extension().unwrap_or_default());
        self.output.with_file_name(name)
    }
}
