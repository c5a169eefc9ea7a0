//! Exporting one step or a range of steps, of a case or of a lesson.

use std::path::Path;

use super::{ExportCommand, ExportedFile};
use crate::catalogue::say;
use crate::cli::failure::CommandError;
use crate::cli::input::one_case;
use crate::cli::spinner::Spinner;
use crate::course::Stop;
use crate::export::{
    ExportKind, ExportedRuns, Slide, StillOptions, frame_steps, write_gif, write_png, write_svg,
};
use crate::run::timeline::MAX_STEPS;
use crate::run::{Hidden, MOST_SAVED, Panels, Part, Runs};
use crate::text::{clipped, printable_name};
use crate::words::names;

/// A few seconds of counting, to find where a GIF ends.
const UNITS_FOR_THE_END: u64 = 200_000_000;
/// About a tenth of a second of counting past what is drawn. A longer run's total is shown as `?`.
const UNITS_FOR_THE_TOTAL: u64 = 5_000_000;

impl ExportCommand {
    pub(super) fn pictures(&self, kind: ExportKind) -> Result<ExportedFile, CommandError> {
        let most_saved = if kind == ExportKind::Gif { MOST_SAVED / 100 } else { MOST_SAVED };
        let is_of_lesson = !self.lesson.is_empty()
            || self.stop.is_some()
            || self.file.as_deref().is_some_and(Path::is_dir);
        let (mut slide, wanted) = match is_of_lesson {
            true => self.slide_of_lesson(most_saved)?,
            false => (self.slide_of_case(most_saved)?, self.step.unwrap_or(0)),
        };
        let _progress = Spinner::start(&say!("export-drawing"));
        let (first, last) = self.range(&mut slide.exported.runs, wanted, kind)?;
        let steps = frame_steps(first..=last, self.frames);
        let is_sampled = (steps.len() as u64) <= last - first;
        let mut picture = Vec::new();
        match kind {
            ExportKind::Gif => {
                let fps = self.fps.unwrap_or(if is_sampled { 10 } else { 2 });
                write_gif(&mut picture, &mut slide, &steps, fps)?
            }
            ExportKind::Png => write_png(&mut picture, &mut slide, first)?,
            _ => write_svg(&mut picture, &mut slide, first)?,
        }
        let sampled =
            is_sampled.then(|| say!("export-sampled", frames = steps.len(), steps = last - first));
        let shortened = (first < wanted).then(|| match slide.exported.runs.total() {
            Some(steps) => say!("export-run-is-shorter", steps),
            None => say!("export-timeline-ends", steps = first),
        });
        Ok((picture, sampled.into_iter().chain(shortened).collect()))
    }

    fn hidden(&self) -> Hidden {
        if self.quiz { Hidden::Outcome } else { Hidden::Nothing }
    }

    fn slide_of_case(&self, most_saved: u64) -> Result<Slide, CommandError> {
        let overrides = self.search.overrides(self.case)?;
        let case = one_case(self.file.as_deref(), self.case)?;
        case.check_size(&overrides)?;
        let exported =
            ExportedRuns::new(&case.puzzle, vec![overrides], self.limit.timeout, most_saved);
        let options = StillOptions {
            theme: self.theme.unwrap_or_default(),
            overlay: self.overlay,
            panels: Panels {
                parts: self.tree.then_some(Part::Tree).into_iter().chain([Part::Code]).collect(),
                ..Panels::NONE
            },
            hidden: self.hidden(),
        };
        let name = clipped(&printable_name(case.file.as_ref()), 24);
        let method = names::method(&exported.runs.first().method);
        let title = format!("{name}  {}  {method}", case.puzzle.summary());
        Ok(Slide { title, exported, options, words: Vec::new(), shows_judge: true })
    }

    /// Returns it with the step to draw. Under `--quiz`, a stop has only its question.
    fn slide_of_lesson(&self, most_saved: u64) -> Result<(Slide, u64), CommandError> {
        if self.lesson.iter().cloned().flatten().nth(1).is_some() {
            return Err(CommandError::Usage(say!("export-picture-of-lessons")));
        }
        let course = self.course()?;
        let ((heading, lesson), number) = (&course.lessons[0], self.stop.map(|number| number - 1));
        if let Some(stop) = self.stop.filter(|&stop| stop > lesson.stops.len()) {
            return Err(CommandError::Usage(say!(
                "export-no-such-stop",
                stop,
                stops = lesson.stops.len()
            )));
        }
        let (stop, case) =
            (lesson.stop(number), &course.library.files[lesson.file].cases()[lesson.case]);
        let exported = ExportedRuns::of_setup(&stop.setup, case, self.limit.timeout, most_saved);
        let hidden = if self.quiz && stop.ask.is_some() { Hidden::ThisStep } else { self.hidden() };
        let mut options =
            StillOptions::of_lesson(&stop.setup, self.theme.unwrap_or_default()).hiding(hidden);
        if self.tree {
            options.panels.parts.add(Part::Tree);
        }
        let words_of = |stop: &Stop| match &stop.ask {
            _ if self.quiz => stop.question().map(|it| it.in_one_text()).unwrap_or_default(),
            Some(ask) => say!("two-sentences", first = ask, second = stop.answer(false)),
            None => stop.say.to_string(),
        };
        let mut words = vec![(if number.is_some() { stop.step } else { 0 }, words_of(stop))];
        for other in &lesson.stops[lesson.stretch_of(number)] {
            if words.iter().all(|&(step, _)| step != other.step) {
                words.push((other.step, words_of(other)));
            }
        }
        let runs = &exported.runs;
        let method = (!runs.is_comparing()).then(|| names::method(&runs.first().method));
        let title =
            Vec::from_iter([heading.clone(), runs.puzzle().summary()].into_iter().chain(method));
        Ok((
            Slide { title: title.join("  "), exported, options, words, shows_judge: true },
            self.step.unwrap_or(stop.step),
        ))
    }

    /// Returns the first and last step to draw. A run is counted only as far as those need.
    fn range(
        &self,
        runs: &mut Runs,
        first: u64,
        kind: ExportKind,
    ) -> Result<(u64, u64), CommandError> {
        let wanted = if kind == ExportKind::Gif { self.to } else { Some(first) };
        if wanted.is_some_and(|last| last < first) {
            return Err(CommandError::Usage(say!("export-backwards")));
        }
        let units = match wanted {
            None => UNITS_FOR_THE_END,
            Some(_) if self.quiz => 0,
            Some(_) => UNITS_FOR_THE_TOTAL,
        };
        runs.count(wanted.unwrap_or(0), units);
        let Some(last) = wanted.or(runs.total()) else {
            return Err(CommandError::Usage(say!("export-endless", steps = runs.counted())));
        };
        let last = last.min(runs.total().unwrap_or(MAX_STEPS));
        Ok((first.min(last), last))
    }
}
