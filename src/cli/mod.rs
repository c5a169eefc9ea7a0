//! The command line: a file for each command, with its arguments at the top.
//!
//! The help for each command and argument is in the catalogue's `help.ftl`.

mod check;
mod code;
mod export;
mod failure;
mod flags;
mod generate;
mod help;
mod input;
mod judge;
mod lessons;
mod manual;
mod mark;
mod output;
mod play;
mod progress;
mod rule;
mod solution;
mod spinner;
mod stats;
mod trace;
mod usage;
mod view;
mod watch;
mod words;

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::error::ErrorKind;
use clap::{ColorChoice, CommandFactory, Parser, Subcommand};

use self::failure::CommandError;
use self::words::{all_words, choose_language, terminal_is_dumb};
use crate::catalogue::{Lang, say};
use crate::student::process::supervise_if_asked;
use crate::text::{printable, printable_path};

#[derive(Parser)]
#[command(name = "mazestep", version, args_conflicts_with_subcommands = true, max_term_width = 100)]
// clap colours even a dumb terminal if CI or CLICOLOR is set.
#[command(color = if terminal_is_dumb() { ColorChoice::Never } else { ColorChoice::Auto })]
struct CommandLine {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    view: view::ViewCommand,
    // `choose_language` has read it already.
    #[arg(long, global = true, display_order = 900, value_parser = flags::one_of(&Lang::ALL, Lang::tag))]
    lang: Option<Lang>,
}

#[derive(Subcommand)]
enum Command {
    Play(play::PlayCommand),
    Progress(progress::ProgressCommand),
    Judge(judge::JudgeCommand),
    Trace(trace::TraceCommand),
    Stats(stats::StatsCommand),
    Rule(rule::RuleCommand),
    Code(code::CodeCommand),
    Gen(generate::GenerateCommand),
    Check(check::CheckCommand),
    Watch(watch::WatchCommand),
    Mark(mark::MarkCommand),
    Export(export::ExportCommand),
    Lessons(lessons::LessonsCommand),
    Completions(manual::CompletionsCommand),
    Man(manual::ManCommand),
}

/// The whole program. It is public only so that `main` can call it, and is no part of the library.
pub fn run_command_line() -> ExitCode {
    if let Some(code) = supervise_if_asked() {
        return code;
    }
    choose_language();
    let arguments = with_flags_after_source(parse_arguments());
    let result = match arguments.command {
        None => refuse_mistyped_command(&arguments.view.paths).and_then(|()| arguments.view.run()),
        Some(Command::Play(command)) => command.run(),
        Some(Command::Progress(command)) => command.run(),
        Some(Command::Judge(command)) => command.run(),
        Some(Command::Trace(command)) => command.run(),
        Some(Command::Stats(command)) => command.run(),
        Some(Command::Rule(command)) => command.run(),
        Some(Command::Code(command)) => command.run(),
        Some(Command::Gen(command)) => command.run(),
        Some(Command::Check(command)) => command.run(),
        Some(Command::Watch(command)) => command.run(),
        Some(Command::Mark(command)) => command.run(),
        Some(Command::Export(command)) => command.run(),
        Some(Command::Lessons(command)) => command.run(),
        Some(Command::Completions(command)) => command.run(described_program()),
        Some(Command::Man(command)) => command.run(described_program()),
    };
    result.map_or_else(CommandError::report, |()| ExitCode::SUCCESS)
}

/// Only help and errors need the catalogue, so only they parse again with the help in place.
fn parse_arguments() -> CommandLine {
    CommandLine::try_parse_from(all_words()).unwrap_or_else(|bare_error| {
        exit_with(
            &described_program().try_get_matches_from(all_words()).err().unwrap_or(bare_error),
        )
    })
}

fn with_flags_after_source(arguments: CommandLine) -> CommandLine {
    let Some(Command::Check(check)) = &arguments.command else { return arguments };
    let again =
        solution::arguments_with_source_last(&check.command).map(CommandLine::try_parse_from);
    match again {
        Some(Ok(again)) if matches!(&again.command, Some(Command::Check(it)) if it.command.len() == 1) => {
            again
        }
        Some(Err(error)) if !solution::is_executable_script(check.command[0].as_ref()) => {
            exit_with(&error)
        }
        _ => arguments,
    }
}

fn is_command(word: &str) -> bool {
    word == "help" || Command::has_subcommand(word)
}

fn described_program() -> clap::Command {
    help::described(CommandLine::command())
}

/// clap takes any unknown word for a path, so it never suggests a command itself.
fn refuse_mistyped_command(paths: &[PathBuf]) -> Result<(), CommandError> {
    let Some(word) = paths
        .first()
        .filter(|&path| path != "-" && !path.exists())
        .map(|path| printable_path(path))
    else {
        return Ok(());
    };
    let program = CommandLine::command();
    let mut names = program.get_subcommands().map(clap::Command::get_name);
    names
        .find(|name| strsim::damerau_levenshtein(name, &word) <= 1)
        .map_or(Ok(()), |name| Err(CommandError::Usage(say!("cli-mistyped-command", word, name))))
}

/// clap quotes a bad argument as it is, so its message is cleaned if any argument needs it.
fn exit_with(error: &clap::Error) -> ! {
    if Lang::current() != Lang::English && error.kind() != ErrorKind::DisplayVersion {
        let text = usage::in_words(error, described_program());
        let _ = if error.use_stderr() {
            writeln!(io::stderr(), "{text}")
        } else {
            writeln!(io::stdout(), "{text}")
        };
        std::process::exit(error.exit_code())
    }
    let is_clean =
        |argument: &OsString| printable(&argument.to_string_lossy()) == argument.to_string_lossy();
    if !error.use_stderr() || all_words().iter().all(is_clean) {
        error.exit();
    }
    error.to_string().lines().for_each(|line| failure::tell(&printable(line)));
    std::process::exit(error.exit_code())
}
