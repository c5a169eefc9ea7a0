//! `mazestep completions` and `mazestep man`

use std::io::{self, Write};

use clap::{Arg, Args, Command};
use clap_complete::Shell;
use clap_mangen::roff::{Roff, bold, roman};

use super::failure::CommandError;
use super::help::help_of;
use crate::catalogue::say;
use crate::tui::key_tables;

#[derive(Args)]
pub(crate) struct CompletionsCommand {
    shell: Shell,
}

#[derive(Args)]
pub(crate) struct ManCommand {}

impl CompletionsCommand {
    pub(crate) fn run(self, mut program: Command) -> Result<(), CommandError> {
        // Generating panics if it cannot write, so it writes to memory.
        let mut script = Vec::new();
        if self.shell == Shell::Zsh {
            program = without_paths(&program);
        }
        clap_complete::generate(self.shell, &mut program, "mazestep", &mut script);
        let script = String::from_utf8_lossy(&script);
        let script = match self.shell {
            Shell::Zsh => with_paths_for_zsh(&script),
            Shell::Fish => with_paths_for_fish(&script, &program),
            _ => script.into_owned(),
        };
        Ok(io::stdout().write_all(script.as_bytes())?)
    }
}

/// With them, zsh's script takes a command for a path, and completes nothing after it.
fn without_paths(program: &Command) -> Command {
    let flags = program.get_arguments().filter(|argument| !argument.is_positional()).cloned();
    let bare = Command::new("mazestep").version(env!("CARGO_PKG_VERSION"));
    bare.args(flags).subcommands(program.get_subcommands().cloned())
}

/// A path may stand where a command does. After one, the script goes on as it does after the program's name.
fn with_paths_for_zsh(script: &str) -> String {
    let script = script.replacen(":_mazestep_commands\"", ":{_mazestep_commands; _files}\"", 1);
    let Some((start, end)) = script.rsplit_once("        esac\n    ;;\nesac\n}") else {
        return script;
    };
    format!("{start}(*)\n_mazestep\n;;\n        esac\n    ;;\nesac\n}}{end}")
}

/// Its script too takes a path for a command, and would offer no flag after it. Nor does it offer the problems.
fn with_paths_for_fish(script: &str, program: &Command) -> String {
    let commands: Vec<&str> = program.get_subcommands().map(Command::get_name).collect();
    let no_command = format!("\"not __fish_seen_subcommand_from {}\" -l", commands.join(" "));
    let mut script = script.replace("\"__fish_mazestep_needs_command\" -l", &no_command);
    for command in program.get_subcommands() {
        let values = command.get_positionals().flat_map(Arg::get_possible_values);
        for (name, value) in values.map(|value| (command.get_name(), value)) {
            let when = format!("__fish_mazestep_using_subcommand {name}");
            script += &format!("complete -c mazestep -n '{when}' -a {}\n", value.get_name());
        }
    }
    script
}

impl ManCommand {
    /// One page for the program, its commands and its keys.
    pub(crate) fn run(self, program: Command) -> Result<(), CommandError> {
        let mut program = program.disable_help_subcommand(true);
        program.build();
        let (page, out) = (clap_mangen::Man::new(program.clone()), &mut io::stdout().lock());
        page.render_title(out)?;
        page.render_name_section(out)?;
        let mut rest = Roff::new();
        // Flags must not be hyphenated, nor Chinese spread out.
        rest.control("nh", []).control("ad", ["l"]);
        section(&mut rest, &say!("cli-man-synopsis"));
        synopsis(&mut rest, &say!("cli-man-without-command"));
        rest.control("br", []);
        synopsis(&mut rest, &say!("cli-man-with-command"));
        section(&mut rest, &say!("cli-man-options"));
        arguments(&mut rest, &program);
        section(&mut rest, &say!("cli-man-usage"));
        examples(&mut rest, &program);
        section(&mut rest, &say!("cli-man-commands"));
        program.get_subcommands().for_each(|command| describe(&mut rest, command));
        section(&mut rest, &say!("cli-man-keys"));
        for (heading, keys) in key_tables() {
            subsection(&mut rest, &heading);
            keys.into_iter().for_each(|(keys, help)| entry(&mut rest, &keys, &help));
        }
        Ok(out.write_all(with_breaks_between_hanzi(&rest.render()).as_bytes())?)
    }
}

/// troff breaks a line only at a space or at `\:`.
fn with_breaks_between_hanzi(page: &str) -> String {
    let mut marked = String::new();
    for c in page.chars() {
        if c.is_alphabetic()
            && !c.is_ascii()
            && marked.ends_with(|last: char| !last.is_ascii() && last != '（')
        {
            marked.push_str("\\:");
        }
        marked.push(c);
    }
    marked
}

fn section(page: &mut Roff, heading: &str) {
    page.control("SH", [heading]);
}

fn subsection(page: &mut Roff, heading: &str) {
    page.control("SS", [heading]);
}

fn synopsis(page: &mut Roff, arguments: &str) {
    page.text([bold("mazestep"), roman(format!(" {arguments}"))]);
}

fn describe(page: &mut Roff, command: &Command) {
    subsection(page, command.get_bin_name().unwrap_or(command.get_name()));
    page.text([roman(command.get_about().map(ToString::to_string).unwrap_or_default())]);
    arguments(page, command);
    command.get_subcommands().for_each(|inner| describe(page, inner));
    if !command.has_subcommands() {
        examples(page, command);
    }
}

fn arguments(page: &mut Roff, command: &Command) {
    for argument in command.get_arguments().filter(|argument| argument.get_id() != "help") {
        entry(page, &argument.to_string(), &help_of(argument));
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
