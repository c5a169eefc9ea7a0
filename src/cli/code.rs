//! `mazestep code`

use std::io::Write;

use clap::Args;

use super::failure::CommandError;
use super::flags::{RuleList, SettingFlags, one_of};
use crate::catalogue::say;
use crate::generate::blank;
use crate::maze::Problem;
use crate::run::{CodeLanguage, Overrides};
use crate::search::{Choice, Rules};
use crate::words::code;

#[derive(Args)]
pub(crate) struct CodeCommand {
    #[arg(value_parser = one_of(&Problem::ALL, Problem::name))]
    problem: Problem,
    #[arg(long, default_value = "cpp", value_parser = one_of(&CodeLanguage::REAL, Into::into))]
    language: CodeLanguage,
    #[arg(long, value_name = "RULES", value_parser = RuleList, hide_possible_values = true)]
    prune: Option<Rules>,
    #[command(flatten)]
    settings: SettingFlags,
}

impl CodeCommand {
    pub(crate) fn run(self) -> Result<(), CommandError> {
        let Self { problem, language, prune, settings: SettingFlags(choices) } = self;
        let foreign =
            choices.iter().find(|choice| !choice.suits(problem)).map(|choice| match choice {
                Choice::Memo(_) => format!("--memo {choice}"),
                _ => format!("--{}", choice.setting().name()),
            });
        if let Some(flag) =
            foreign.or(prune.filter(|_| problem == Problem::Rescue).map(|_| "--prune".into()))
        {
            return Err(CommandError::Usage(say!(
                "code-flag-of-other-problem",
                flag,
                problem = problem.name()
            )));
        }
        // The program is the same for every maze.
        let method =
            Overrides { rules: prune, choices, ..Overrides::default() }.method(blank(problem));
        Ok(std::io::stdout().write_all(code::program(&method, language).as_bytes())?)
    }
}
