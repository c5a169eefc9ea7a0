//! `mazestep export`

use std::io;
use std::path::{Path, PathBuf};

use clap::{Args, value_parser};

use super::failure::{Failure, tell};
use super::flags::{CaseFlags, SearchFlags, TimeoutFlag, one_of};
use super::input::one_case;
use super::output::write_file;
use super::progress::Progress;
use crate::budget::Budget;
use crate::catalogue::say;
use crate::export::{MOST_FRAMES, Slide, frame_steps, write_gif, write_svg};
use crate::library::Fault;
use crate::scene::Theme;
use crate::solve::solve;
use crate::teach::{MOST_SAVED, Overlay, Secrecy, method};
use crate::text::{clipped, printable_path};
use crate::timeline::{MAX_STEPS, Timeline};

/// A few seconds of counting, to find where a GIF ends.
const UNITS_FOR_THE_END: u64 = 200_000_000;
/// About a tenth of a second of counting past what is drawn. A longer run's total is shown as `?`.
const UNITS_FOR_THE_TOTAL: u64 = 5_000_000;

#[derive(Args)]
pub(crate) struct Export {
    file: Option<PathBuf>,
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
    #[arg(long, value_name = "N", default_value_t = 0, visible_alias = "from")]
    step: u64,
    #[arg(long, value_name = "N")]
    to: Option<u64>,
    #[arg(long, value_name = "N", default_value_t = MOST_FRAMES, value_parser = value_parser!(u64).range(2..=MOST_FRAMES))]
    frames: u64,
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=50))]
    fps: Option<u16>,
    #[arg(long, value_name = "NAME", value_parser = one_of(&Overlay::NAMED, Overlay::name))]
    overlay: Option<Overlay>,
    #[arg(long)]
    tree: bool,
    #[arg(long, default_value = "dark", value_parser = one_of(&Theme::ALL, Theme::name))]
    theme: Theme,
    #[arg(long)]
    quiz: bool,
    #[command(flatten)]
    case: CaseFlags,
    #[command(flatten)]
    search: SearchFlags,
    #[command(flatten)]
    limit: TimeoutFlag,
}

impl Export {
    pub(crate) fn run(self) -> Result<(), Failure> {
        let (is_gif, overrides) = (self.is_gif()?, self.search.overrides(self.case)?);
        let case = one_case(self.file.as_deref(), self.case)?;
        let method = overrides.method(case.puzzle.clone());
        let answer = (!self.quiz)
            .then(|| case.decide(self.limit.timeout, &mut io::sink(), solve).ok())
            .flatten();
        let progress = Progress::start(&say!("export-drawing"));
        let mut timeline = Timeline::new(method.search());
        let (first, last) = self.range(&mut timeline, is_gif)?;
        let name = clipped(
            &printable_path(Path::new(&case.file).file_name().unwrap_or_default().as_ref()),
            24,
        );
        let slide = Slide {
            title: format!("{name}  {}  {}", case.puzzle.summary(), method::name(&method)),
            answer: answer.map(|answer| answer.to_string()),
            total: timeline.total().filter(|_| !self.quiz),
            theme: self.theme,
            overlay: self.overlay.and_then(|overlay| overlay.on(method.kind())),
            secrecy: if self.quiz { Secrecy::Future } else { Secrecy::None },
            tree: self.tree.then(Default::default),
            method,
            most_saved: if is_gif { MOST_SAVED / 100 } else { MOST_SAVED },
        };
        let steps = frame_steps(first..=last, self.frames);
        let is_sampled = (steps.len() as u64) <= last - first;
        let mut picture = Vec::new();
        if is_gif {
            let fps = self.fps.unwrap_or(if is_sampled { 10 } else { 2 });
            write_gif(&mut picture, &slide, &mut timeline, &steps, fps)?;
        } else {
            timeline.go_to(first);
            write_svg(&mut picture, &slide, &timeline)?;
        }
        drop(progress);
        let written = write_file(&self.output, &picture);
        written.map_err(|error| Fault::of_file(&printable_path(&self.output), error))?;
        if is_sampled {
            tell(&say!("export-sampled", frames = steps.len(), steps = last - first));
        }
        if first < self.step {
            tell(&match timeline.total() {
                Some(steps) => say!("export-run-is-shorter", steps),
                None => say!("export-timeline-ends", steps = first),
            });
        }
        Ok(())
    }

    fn is_gif(&self) -> Result<bool, Failure> {
        match self.output.extension().map(|extension| extension.to_ascii_lowercase()) {
            Some(extension) if extension == "gif" => Ok(true),
            Some(extension) if extension == "svg" && self.to.is_none() => Ok(false),
            Some(extension) if extension == "svg" => {
                Err(Failure::Usage(say!("export-range-as-svg")))
            }
            _ => Err(Failure::Usage(say!(
                "export-unknown-kind",
                name = printable_path(&self.output)
            ))),
        }
    }

    /// The first and last step to draw. The run is counted only as far as those need.
    fn range(&self, timeline: &mut Timeline, is_gif: bool) -> Result<(u64, u64), Failure> {
        let wanted = if is_gif { self.to } else { Some(self.step) };
        if wanted.is_some_and(|last| last < self.step) {
            return Err(Failure::Usage(say!("export-backwards")));
        }
        timeline.count_to(wanted.unwrap_or(0));
        let units = match wanted {
            None => UNITS_FOR_THE_END,
            Some(_) if self.quiz => 0,
            Some(_) => UNITS_FOR_THE_TOTAL,
        };
        // Running out only leaves the total unknown.
        let _ = timeline.count(&mut Budget::units(units), &mut |_| {});
        let Some(last) = wanted.or(timeline.total()) else {
            return Err(Failure::Usage(say!("export-endless", steps = timeline.counted())));
        };
        let last = last.min(timeline.total().unwrap_or(MAX_STEPS));
        Ok((self.step.min(last), last))
    }
}
