//! `mazestep play`

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use clap::Args;

use super::failure::CommandError;
use super::flags::{CaseFlags, TimeoutFlag, one_of};
use super::input::{each_case, no_such_case};
use super::view::{LookFlags, seed_from_clock};
use super::words::terminal_is_dumb;
use crate::catalogue::say;
use crate::files::{Library, ProgressFile};
use crate::maze::Problem;
use crate::play::Topic;
use crate::student::trace::read_trace;
use crate::text::printable_path;
use crate::tui::{self, Game, Launch};

/// Nobody plays more, and a judge's file may have a million.
const MOST_MAZES: usize = 1000;

#[derive(Args)]
pub(crate) struct PlayCommand {
    file: Option<PathBuf>,
    #[arg(long, value_name = "NAME", conflicts_with = "file", value_parser = one_of(&Topic::ALL, Topic::name))]
    topic: Option<Topic>,
    #[arg(long, value_name = "N", conflicts_with = "file")]
    seed: Option<u64>,
    #[command(flatten)]
    case: CaseFlags,
    #[command(flatten)]
    look: LookFlags,
    #[command(flatten)]
    limit: TimeoutFlag,
}

impl PlayCommand {
    pub(crate) fn run(self) -> Result<(), CommandError> {
        if !io::stdout().is_terminal() || terminal_is_dumb() {
            return Err(CommandError::Usage(say!("play-needs-terminal")));
        }
        let launch = Launch {
            game: Some(self.game()?),
            seed: self.seed.unwrap_or_else(seed_from_clock),
            timeout: Some(self.limit.timeout),
            glides: !self.look.look().is_still,
            progress_file: ProgressFile::of_user(),
            ..Launch::default()
        };
        Ok(tui::run(Library::new(read_trace).with_built_in(), launch, self.look.look())?)
    }

    fn game(&self) -> Result<Game, CommandError> {
        let CaseFlags { problem, case, time } = self.case;
        if self.file.is_none()
            && (io::stdin().is_terminal() || self.topic.is_some() || self.seed.is_some())
        {
            let usual = if problem == Some(Problem::Rescue) { Topic::Queue } else { Topic::Cuts };
            let topic = self.topic.unwrap_or(usual);
            return match case.is_some()
                || time.is_some()
                || problem.is_some_and(|it| it != topic.problem())
            {
                true => Err(CommandError::Usage(say!("play-flag-needs-file"))),
                false => Ok(Game::Fresh(topic)),
            };
        }
        let mut mazes = Vec::new();
        each_case(self.file.as_deref(), self.case, |case, _| {
            mazes.push(case.puzzle);
            match mazes.len() > MOST_MAZES {
                true => Err(CommandError::Usage(say!("play-too-many", most = MOST_MAZES))),
                false => Ok(()),
            }
        })?;
        match mazes.is_empty() {
            true => Err(no_such_case(
                &printable_path(self.file.as_deref().unwrap_or("-".as_ref())),
                1,
                0,
            )
            .into()),
            false => Ok(Game::Mazes(mazes)),
        }
    }
}
