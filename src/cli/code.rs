//! `mazestep code`

use std::io::Write;

use clap::Args;

use super::failure::CommandError;
use super::flags::{RuleList, one_of};
use crate::catalogue::say;
use crate::maze::Problem;
use crate::run::CodeLanguage;
use crate::search::{Rules, Strategy};
use crate::words::code::{rescue_program, tempter_program};

#[derive(Args)]
pub(crate) struct CodeCommand {
    #[arg(value_parser = one_of(&Problem::ALL, Problem::name))]
    problem: Problem,
    #[arg(long, default_value = "cpp", value_parser = one_of(&CodeLanguage::REAL, Into::into))]
    language: CodeLanguage,
    #[arg(long, value_name = "RULES", value_parser = RuleList, hide_possible_values = true)]
    prune: Option<Rules>,
    #[arg(long, value_name = "NAME", value_parser = one_of(&Strategy::ALL, Strategy::name))]
    strategy: Option<Strategy>,
}

impl CodeCommand {
    pub(crate) fn run(self) -> Result<(), CommandError> {
        let program = match (self.problem, self.prune, self.strategy) {
            (Problem::Tempter, rules, None) => {
                tempter_program(rules.unwrap_or_default(), self.language)
            }
            (Problem::Rescue, None, strategy) => {
                rescue_program(strategy.unwrap_or_default(), self.language)
            }
            _ => return Err(CommandError::Usage(say!("code-flag-of-other-problem"))),
        };
        Ok(std::io::stdout().write_all(program.as_bytes())?)
    }
}
