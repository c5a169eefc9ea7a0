//! `mazestep completions` and `mazestep man`

use std::io::{self, Write};

use clap::{Args, Command};
use clap_complete::Shell;
use clap_mangen::roff::{Roff, bold, roman};

use super::failure::Failure;
use crate::tui::key_tables;

/// Print a script that completes mazestep's commands and flags
#[derive(Args)]
#[command(after_help = "\
Examples:
  mazestep completions bash > ~/.local/share/bash-completion/completions/mazestep
  mazestep completions fish > ~/.config/fish/completions/mazestep.fish")]
pub(crate) struct Completions {
    /// The shell to write it for
    shell: Shell,
}

/// Print the manual page
#[derive(Args)]
#[command(after_help = "\
Examples:
  mazestep man > mazestep.1
  man ./mazestep.1")]
pub(crate) struct Man {}

impl Completions {
    pub(crate) fn run(self, mut program: Command) -> Result<(), Failure> {
        // Generating panics if it cannot write, so it writes to memory.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut program, "mazestep", &mut script);
        Ok(io::stdout().write_all(&script)?)
    }
}

impl Man {
    /// One page for the program, its commands and its keys.
    pub(crate) fn run(self, program: Command) -> Result<(), Failure> {
        let mut program = program.disable_help_subcommand(true);
        program.build();
        let (page, out) = (clap_mangen::Man::new(program.clone()), &mut io::stdout().lock());
        page.render_title(out)?;
        page.render_name_section(out)?;
        let mut rest = Roff::new();
        rest.control("SH", ["SYNOPSIS"])
            .text([bold("mazestep"), roman(" [OPTIONS] [PATH]...")])
            .control("br", []);
        rest.text([bold("mazestep"), roman(" COMMAND [OPTIONS] [ARGUMENTS]")])
            .control("SH", ["OPTIONS"]);
        arguments(&mut rest, &program);
        rest.control("SH", ["USAGE AND EXIT STATUS"]);
        examples(&mut rest, &program);
        rest.control("SH", ["COMMANDS"]);
        program.get_subcommands().for_each(|command| describe(&mut rest, command));
        rest.control("SH", ["KEYS"]);
        for (heading, keys) in key_tables() {
            rest.control("SS", [heading]);
            keys.into_iter().for_each(|(keys, help)| entry(&mut rest, &keys, help));
        }
        Ok(rest.to_writer(out)?)
    }
}

fn describe(page: &mut Roff, command: &Command) {
    page.control("SS", [command.get_bin_name().unwrap_or(command.get_name())]);
    page.text([roman(command.get_about().map(ToString::to_string).unwrap_or_default())]);
    arguments(page, command);
    command.get_subcommands().for_each(|inner| describe(page, inner));
    if !command.has_subcommands() {
        examples(page, command);
    }
}

fn arguments(page: &mut Roff, command: &Command) {
    for argument in command.get_arguments().filter(|argument| argument.get_id() != "help") {
        let mut help = argument.get_help().map(ToString::to_string).unwrap_or_default();
        if argument.get_action().takes_values() {
            let values: Vec<String> = argument
                .get_possible_values()
                .iter()
                .map(|value| value.get_name().into())
                .collect();
            help.extend((!values.is_empty()).then(|| format!(" [one of: {}]", values.join(", "))));
            help.extend(
                argument
                    .get_default_values()
                    .first()
                    .map(|value| format!(" [default: {}]", value.display())),
            );
        }
        entry(page, &argument.to_string(), &help);
    }
}

fn examples(page: &mut Roff, command: &Command) {
    let text = command.get_after_help().map(ToString::to_string).unwrap_or_default();
    for paragraph in text.split("\n\n") {
        let filling = if paragraph.contains('\n') { "nf" } else { "fi" };
        page.control("PP", []).control(filling, []).text([roman(paragraph)]).control("fi", []);
    }
}

fn entry(page: &mut Roff, term: &str, meaning: &str) {
    page.control("TP", []).text([bold(term)]).text([roman(meaning)]);
}
