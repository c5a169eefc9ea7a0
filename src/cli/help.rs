//! The text of `--help`, found in `help.ftl` by the names of commands and arguments.

use clap::{Arg, ArgAction, Command};

use crate::catalogue::{Sentence, say};
use crate::text::joined;

/// The program with all its help. This reads the catalogue, which parsing alone does not.
pub(super) fn described(program: Command) -> Command {
    let key = format!("help-{}", program.get_name());
    describe(program, &key).mut_subcommands(|command| describe_under(command, "help"))
}

/// A command and those within it. `lessons init` has the key `help-lessons-init`.
fn describe_under(command: Command, outer_key: &str) -> Command {
    let key = format!("{outer_key}-{}", command.get_name());
    describe(command, &key).mut_subcommands(|inner| describe_under(inner, &key))
}

fn describe(command: Command, key: &str) -> Command {
    command
        .about(Sentence(key).text())
        .after_help(Sentence(&format!("{key}-examples")).text())
        .mut_args(|argument| {
            let help = Sentence(&argument_key(key, &argument)).text();
            argument.help(help)
        })
}

/// With its possible values and its default.
pub(super) fn help_of(argument: &Arg) -> String {
    let mut parts = vec![match argument.get_action() {
        ArgAction::Help => say!("usage-help"),
        ArgAction::Version => say!("usage-version"),
        _ => argument.get_help().map(ToString::to_string).unwrap_or_default(),
    }];
    if argument.get_action().takes_values() {
        let values = argument.get_possible_values();
        let values: Vec<&str> = values.iter().map(|value| value.get_name()).collect();
        if !values.is_empty() && !argument.is_hide_possible_values_set() {
            parts.push(say!("cli-man-one-of", values = values.join(", ")));
        }
        let default = argument.get_default_values().first();
        parts.extend(default.map(|value| say!("cli-man-default", value = value.display())));
    }
    joined(parts)
}

/// The command's own message for the argument, or else the one that commands share.
fn argument_key(command_key: &str, argument: &Arg) -> String {
    let own = format!("{command_key}-{}", argument.get_id());
    if Sentence(&own).exists() { own } else { format!("help-flag-{}", argument.get_id()) }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use clap::CommandFactory;

    use super::*;
    use crate::cli::CommandLine;

    /// The keys that a command needs. `prefix` starts those of the commands within it.
    fn keys(command: &Command, key: &str, prefix: &str) -> BTreeSet<String> {
        let mut needed = BTreeSet::from([key.into(), format!("{key}-examples")]);
        needed.extend(command.get_arguments().map(|argument| argument_key(key, argument)));
        for inner in command.get_subcommands() {
            let key = format!("{prefix}-{}", inner.get_name());
            needed.extend(keys(inner, &key, &key));
        }
        needed
    }

    #[test]
    fn every_command_and_argument_has_its_text_and_no_text_is_unused() {
        let needed = keys(&CommandLine::command(), "help-mazestep", "help");
        let written: BTreeSet<String> = include_str!("../catalogue/en/help.ftl")
            .lines()
            .filter(|line| line.starts_with("help-"))
            .filter_map(|line| Some(line.split_once(" =")?.0.into()))
            .collect();
        let missing: Vec<_> = needed.iter().filter(|key| !Sentence(key).exists()).collect();
        let unused: Vec<_> = written.difference(&needed).collect();
        assert!(missing.is_empty() && unused.is_empty(), "missing {missing:?}, unused {unused:?}");
    }
}
