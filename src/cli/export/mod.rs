//! `mazestep export`

mod course;
mod pictures;
mod slides;

use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use clap::{Args, value_parser};

use super::failure::{CommandError, tell};
use super::flags::{CaseFlags, SearchFlags, TimeoutFlag, from_one, one_of};
use super::output::save;
use crate::catalogue::say;
use crate::export::{ExportKind, MOST_FRAMES};
use crate::files::OutputFile;
use crate::picture::Theme;
use crate::run::Overlay;
use crate::text::printable_path;

#[derive(Args)]
pub(crate) struct ExportCommand {
    file: Option<PathBuf>,
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
    #[arg(long)]
    force: bool,
    #[arg(long)]
    worksheet: bool,
    #[arg(long, value_name = "FILE", requires = "worksheet")]
    answers: Option<PathBuf>,
    #[arg(long, requires = "worksheet", conflicts_with = "answers")]
    no_answers: bool,
    #[arg(long, conflicts_with_all = ["worksheet", "stop", "step", "to", "quiz"])]
    slides: bool,
    #[arg(long, value_name = "N", value_delimiter = ',', value_parser = numbers)]
    lesson: Vec<RangeInclusive<usize>>,
    #[arg(long, value_name = "N", value_parser = from_one, conflicts_with = "step")]
    stop: Option<usize>,
    #[arg(long, value_name = "N")]
    step: Option<u64>,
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
    #[arg(long, value_parser = one_of(&Theme::ALL, Theme::name))]
    theme: Option<Theme>,
    #[arg(long)]
    quiz: bool,
    #[command(flatten)]
    case: CaseFlags,
    #[command(flatten)]
    search: SearchFlags,
    #[command(flatten)]
    limit: TimeoutFlag,
}

/// The file, and what to say once it is written.
type ExportedFile = (Vec<u8>, Vec<String>);

/// "3" or "3-7".
fn numbers(text: &str) -> Result<RangeInclusive<usize>, String> {
    let (first, last) = text.split_once('-').unwrap_or((text, text));
    let range = from_one(first.trim()).and_then(|first| Ok(first..=from_one(last.trim())?));
    range.ok().filter(|range| !range.is_empty()).ok_or_else(|| say!("export-bad-lessons"))
}

impl ExportCommand {
    pub(crate) fn run(self) -> Result<(), CommandError> {
        if self.slides {
            return self.slides();
        }
        let (kind, file) = (self.kind()?, self.claim_output(self.file.as_slice())?);
        let (bytes, notes) = match kind {
            ExportKind::Class | ExportKind::Worksheet => self.handout()?,
            ExportKind::Svg | ExportKind::Png | ExportKind::Gif => self.pictures(kind)?,
        };
        save(&file, &kind.sealed(&bytes))?;
        notes.iter().for_each(|note| tell(note));
        Ok(())
    }

    fn claim_output(&self, inputs: &[PathBuf]) -> Result<OutputFile, CommandError> {
        self.claim(&self.output, inputs)
    }

    fn claim(&self, path: &Path, inputs: &[PathBuf]) -> Result<OutputFile, CommandError> {
        let kind = self.kind()?;
        Ok(OutputFile::claim(path, inputs, self.force, |old| kind.has_sealed(old))?)
    }

    fn kind(&self) -> Result<ExportKind, CommandError> {
        let extension = self.output.extension().unwrap_or_default().to_ascii_lowercase();
        let refuse = |why| Err(CommandError::Usage(why));
        let kind = match extension.to_str() {
            Some("svg") => ExportKind::Svg,
            Some("png") => ExportKind::Png,
            Some("gif") => ExportKind::Gif,
            Some("html" | "htm") if self.worksheet => ExportKind::Worksheet,
            Some("html" | "htm") => ExportKind::Class,
            _ => return refuse(say!("export-unknown-kind", name = printable_path(&self.output))),
        };
        let picks_steps = self.step.or(self.to).is_some() || self.stop.is_some();
        match kind {
            ExportKind::Class | ExportKind::Gif if self.slides => {
                refuse(say!("export-slides-are-stills"))
            }
            ExportKind::Class | ExportKind::Worksheet if picks_steps => {
                refuse(say!("export-page-has-every-step"))
            }
            ExportKind::Svg | ExportKind::Png | ExportKind::Gif if self.worksheet => {
                refuse(say!("export-sheet-as-picture"))
            }
            ExportKind::Svg | ExportKind::Png if self.to.is_some() => {
                refuse(say!("export-range-as-still"))
            }
            _ => Ok(kind),
        }
    }
}
