//! Exporting one step or a range of steps, of a case or of a lesson.

use std::io;
use std::path::Path;

use super::{Export, Made};
use crate::catalogue::say;
use crate::cli::failure::Failure;
use crate::cli::input::one_case;
use crate::cli::progress::Progress;
use crate::course::Stop;
use crate::export::{ExportKind, Look, Run, Slide, frame_steps, write_gif, write_png, write_svg};
use crate::solve::solve;
use crate::teach::{MOST_SAVED, Panels, Part, Secrecy, method};
use crate::text::{clipped, printable_name};
use crate::timeline::MAX_STEPS;

/// A few seconds of counting, to find where a GIF ends.
const UNITS_FOR_THE_END: u64 = 200_000_000;
/// About a tenth of a second of counting past what is drawn. A longer run's total is shown as `?`.
const UNITS_FOR_THE_TOTAL: u64 = 5_000_000;

impl Export {
    pub(super) fn pictures(&self, kind: ExportKind) -> Result<Made, Failure> {
        let most_saved = if kind == ExportKind::Gif { MOST_SAVED / 100 } else { MOST_SAVED };
        let is_of_lesson = !self.lesson.is_empty()
            || self.stop.is_some()
            || self.file.as_deref().is_some_and(Path::is_dir);
        let (mut slide, wanted) = match is_of_lesson {
            true => self.slide_of_lesson(most_saved)?,
            false => (self.slide_of_case(most_saved)?, self.step.unwrap_or(0)),
        };
        let _progress = Progress::start(&say!("export-drawing"));
        let (first, last) = self.range(&mut slide.runs, wanted, kind)?;
        let steps = frame_steps(first..=last, self.frames);
        let is_sampled = (steps.len() as u64) <= last - first;
        let mut picture = Vec::new();
        slide.go_to(first);
        match kind {
            ExportKind::Gif => {
                let fps = self.fps.unwrap_or(if is_sampled { 10 } else { 2 });
                write_gif(&mut picture, &mut slide, &steps, fps)?
            }
            ExportKind::Png => write_png(&mut picture, &slide)?,
            _ => write_svg(&mut picture, &slide)?,
        }
        let sampled =
            is_sampled.then(|| say!("export-sampled", frames = steps.len(), steps = last - first));
        let shortened = (first < wanted).then(|| match Run::total(&slide.runs) {
            Some(steps) => say!("export-run-is-shorter", steps),
            None => say!("export-timeline-ends", steps = first),
        });
        Ok((picture, sampled.into_iter().chain(shortened).collect()))
    }

    fn secrecy(&self) -> Secrecy {
        if self.quiz { Secrecy::Future } else { Secrecy::None }
    }

    fn slide_of_case(&self, most_saved: u64) -> Result<Slide, Failure> {
        let overrides = self.search.overrides(self.case)?;
        let case = one_case(self.file.as_deref(), self.case)?;
        let method = overrides.method(case.puzzle.clone());
        let answer =
            (!self.quiz).then(|| case.decide(self.limit.timeout, &mut io::sink(), solve).ok());
        let name = printable_name(case.file.as_ref());
        let look = Look {
            theme: self.theme.unwrap_or_default(),
            overlay: self.overlay,
            panels: Panels {
                view: self.tree.then_some(Part::Tree).into_iter().collect(),
                ..Panels::NONE
            },
            secrecy: self.secrecy(),
            is_held: false,
            is_lesson: false,
        };
        Ok(Slide {
            title: format!(
                "{}  {}  {}",
                clipped(&name, 24),
                case.puzzle.summary(),
                method::name(&method)
            ),
            runs: vec![Run::new(method, answer.flatten(), most_saved)],
            look,
            words: Vec::new(),
        })
    }

    /// With the step to draw. Under `--quiz`, a stop has only its question.
    fn slide_of_lesson(&self, most_saved: u64) -> Result<(Slide, u64), Failure> {
        if self.lesson.iter().cloned().flatten().nth(1).is_some() {
            return Err(Failure::Usage(say!("export-picture-of-lessons")));
        }
        let course = self.course()?;
        let ((heading, lesson), number) = (&course.lessons[0], self.stop.map(|number| number - 1));
        if let Some(stop) = self.stop.filter(|&stop| stop > lesson.stops.len()) {
            return Err(Failure::Usage(say!(
                "export-no-such-stop",
                stop,
                stops = lesson.stops.len()
            )));
        }
        let (stop, case) =
            (lesson.stop(number), &course.library.files[lesson.file].cases()[lesson.case]);
        let methods = stop.setting.runs().into_iter().flat_map(|run| run.resolve(case));
        let runs: Vec<Run> =
            methods.map(|it| Run::judged(it, self.limit.timeout, most_saved)).collect();
        let mut look = Look {
            secrecy: self.secrecy(),
            ..Look::of_lesson(&stop.setting, self.theme.unwrap_or_default())
        };
        if self.tree {
            look.panels.view.add(Part::Tree);
        }
        let words_of = |stop: &Stop| match &stop.ask {
            ask if self.quiz => ask.clone().unwrap_or_default().to_string(),
            Some(ask) => say!("two-sentences", first = ask, second = stop.say),
            None => stop.say.to_string(),
        };
        let mut words = vec![(if number.is_some() { stop.step } else { 0 }, words_of(stop))];
        for other in &lesson.stops[lesson.stretch_of(number)] {
            if words.iter().all(|&(step, _)| step != other.step) {
                words.push((other.step, words_of(other)));
            }
        }
        let look = if self.quiz && stop.ask.is_some() { look.held() } else { look };
        let method = runs.first().filter(|_| runs.len() == 1).map(|run| method::name(&run.method));
        let summary = runs.first().map(|run| run.method.puzzle().summary());
        let title =
            [Some(heading.clone()), summary, method].into_iter().flatten().collect::<Vec<_>>();
        Ok((Slide { title: title.join("  "), runs, look, words }, self.step.unwrap_or(stop.step)))
    }

    /// The first and last step to draw. A run is counted only as far as those need.
    fn range(&self, runs: &mut [Run], first: u64, kind: ExportKind) -> Result<(u64, u64), Failure> {
        let wanted = if kind == ExportKind::Gif { self.to } else { Some(first) };
        if wanted.is_some_and(|last| last < first) {
            return Err(Failure::Usage(say!("export-backwards")));
        }
        let units = match wanted {
            None => UNITS_FOR_THE_END,
            Some(_) if self.quiz => 0,
            Some(_) => UNITS_FOR_THE_TOTAL,
        };
        runs.iter_mut().for_each(|run| run.count(wanted.unwrap_or(0), units));
        let Some(last) = wanted.or(Run::total(runs)) else {
            return Err(Failure::Usage(say!("export-endless", steps = runs[0].timeline.counted())));
        };
        let last = last.min(Run::total(runs).unwrap_or(MAX_STEPS));
        Ok((first.min(last), last))
    }
}
