//! `mazestep` with no command: the browser and the viewer.

use std::env;
use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::time::UNIX_EPOCH;

use clap::Args;
use supports_color::Stream;

use super::failure::{CommandError, tell};
use super::flags::{CaseFlags, SearchFlags, TimeoutFlag, from_one, one_of};
use super::input::{Case, no_such_case};
use super::judge::JudgeCommand;
use super::words::{locale_is_not_utf8, terminal_is_dumb};
use crate::catalogue::{self, say};
use crate::files::{FileFault, Item, Library, ProgressFile};
use crate::picture::Look;
use crate::picture::Theme;
use crate::platform::Platform;
use crate::run::Overrides;
use crate::student::build::Language;
use crate::student::trace::read_trace;
use crate::tui::{self, Launch};

#[derive(Args)]
pub(crate) struct ViewCommand {
    #[arg(value_name = "PATH")]
    pub paths: Vec<PathBuf>,
    #[command(flatten)]
    case: CaseFlags,
    #[command(flatten)]
    search: SearchFlags,
    #[arg(long, value_name = "N", value_parser = from_one)]
    lesson: Option<usize>,
    #[arg(long, value_name = "N")]
    step: Option<u64>,
    #[command(flatten)]
    look: LookFlags,
    #[arg(long)]
    quiz: bool,
    #[arg(long)]
    present: bool,
    #[command(flatten)]
    limit: TimeoutFlag,
}

// How the screen is drawn.
#[derive(Args, Clone, Copy)]
pub(super) struct LookFlags {
    #[arg(long, value_parser = one_of(&Theme::ALL, Theme::name))]
    theme: Option<Theme>,
    #[arg(long)]
    ascii: bool,
    #[arg(long)]
    still: bool,
}

impl LookFlags {
    pub(super) fn look(self) -> Look {
        let no_colour = env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
        let theme = self.theme.unwrap_or(if no_colour { Theme::Mono } else { Theme::Dark });
        let has_true_colour = supports_color::on(Stream::Stdout).is_some_and(|it| it.has_16m);
        Look {
            theme,
            ascii: self.ascii || locale_is_not_utf8(),
            has_true_colour,
            is_still: self.still,
            ..Look::default()
        }
    }
}

pub(super) fn seed_from_clock() -> u64 {
    UNIX_EPOCH.elapsed().unwrap_or_default().as_secs()
}

fn lesson_of(library: &Library, number: usize) -> Result<Item, CommandError> {
    let missing =
        || CommandError::Usage(say!("no-such-lesson", number, lessons = library.lessons.len()));
    library.lessons.get(number - 1).map(|it| Item::Lesson(it.id)).ok_or_else(missing)
}

impl ViewCommand {
    pub(crate) fn run(self) -> Result<(), CommandError> {
        let flags = self.search.overrides(self.case)?;
        let is_dumb = io::stdout().is_terminal() && terminal_is_dumb();
        if is_dumb && self.paths.is_empty() && io::stdin().is_terminal() {
            return Err(CommandError::Usage(say!("dumb-terminal")));
        } else if is_dumb {
            tell(&say!("dumb-terminal-judges"));
        }
        if is_dumb || !io::stdout().is_terminal() {
            return JudgeCommand {
                files: self.paths,
                path: false,
                case: self.case,
                limit: self.limit,
            }
            .run();
        }
        catalogue::read_ahead();
        let (library, open) = self.load(&flags)?;
        let launch = Launch {
            open: self.lesson.map(|number| lesson_of(&library, number)).transpose()?.or(open),
            flags,
            step: self.step,
            quiz: self.quiz,
            present: self.present,
            game: None,
            program: None,
            glides: !self.look.still,
            progress_file: ProgressFile::of_user(),
            seed: seed_from_clock(),
            timeout: Some(self.limit.timeout),
        };
        Ok(tui::run(library, launch, self.look.look())?)
    }

    /// Returns the library, and the case to open at once if it is a single file.
    fn load(&self, flags: &Overrides) -> Result<(Library, Option<Item>), CommandError> {
        let mut library = Library::new(read_trace);
        if self.paths.iter().any(|path| path == "-") && io::stdin().is_terminal() {
            tell(&say!("type-the-maze", platform = Platform::CURRENT.name()));
        }
        let is_piped = self.paths.is_empty() && !io::stdin().is_terminal();
        for path in self.paths.iter().map(PathBuf::as_path).chain(is_piped.then_some("-".as_ref()))
        {
            if path == "-" { library.add_standard_input() } else { library.add_path(path) }
        }
        let has_nothing =
            library.files.iter().all(|file| file.cases().is_empty() && file.fault().is_none());
        if self.paths.is_empty() && has_nothing {
            return Ok((Library::new(read_trace).with_built_in(), None));
        }
        let is_one_file = self.paths.len() <= 1 && !self.paths.iter().any(|path| path.is_dir());
        let ([file], true) = (&library.files[..], is_one_file) else {
            // A browser with nothing but misspelt names would be of no use.
            let faults =
                library.files.iter().map(|it| it.fault().filter(|_| it.cases().is_empty()));
            let faults: Option<Vec<&FileFault>> = faults.collect();
            if let Some(faults) = faults.filter(|_| !self.paths.iter().any(|path| path.exists())) {
                faults.iter().for_each(|fault| tell(&fault.to_string()));
                return Err(CommandError::Reported);
            }
            return Ok((library, None));
        };
        // A source with no maze in it can still be checked, which the browser offers.
        if file.cases().is_empty()
            && file.origin.path().is_some_and(|it| it.is_file() && Language::of(it).is_some())
        {
            return Ok((library, None));
        }
        let number = self.case.case.unwrap_or(1);
        let missing = || no_such_case(&file.name, number, file.cases().len());
        let case = file.cases().get(number - 1);
        let case = case.ok_or_else(|| file.fault().cloned().unwrap_or_else(missing))?;
        let puzzle = flags.puzzle(case).map_err(|why| {
            FileFault::of_file(&file.name, say!("read-in-case", case = number, message = why))
        })?;
        Case { file: &file.name, number, puzzle }.check_size(flags)?;
        Ok((library, Some(Item::Case { file: 0, case: number - 1 })))
    }
}
