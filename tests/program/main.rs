//! The real binary, as its users run it.

#[cfg(unix)]
mod authoring;
mod browser;
mod check;
#[cfg(target_os = "linux")]
mod classes;
mod code;
#[cfg(target_os = "linux")]
mod confinement;
mod docs;
mod export;
mod faults;
mod folders;
mod generate;
mod judge;
mod languages;
#[cfg(target_os = "linux")]
mod learning;
mod lessons;
#[cfg(target_os = "linux")]
mod marking;
mod mistakes;
mod outputs;
mod pages;
mod rule;
#[cfg(unix)]
mod saving;
#[cfg(unix)]
mod shells;
mod sources;
mod stats;
#[cfg(unix)]
mod terminal;
mod tools;
#[cfg(unix)]
mod viewer;
#[cfg(unix)]
mod watch;

use std::path::Path;

const PROGRAM: &str = env!("CARGO_BIN_EXE_mazestep");
const ROOT: &str = env!("CARGO_MANIFEST_DIR");

/// In English, whatever the machine's language is.
fn program() -> std::process::Command {
    let mut command = std::process::Command::new(PROGRAM);
    command.env("MAZESTEP_LANG", "en");
    // No test may touch the progress of whoever runs it.
    command.envs(["XDG_STATE_HOME", "APPDATA"].map(|name| (name, env!("CARGO_TARGET_TMPDIR"))));
    command
}

struct Ran {
    code: i32,
    out: String,
    err: String,
}

/// Runs in the checkout, with arguments separated by spaces.
fn run(arguments: &str, input: &str) -> Ran {
    run_in(Path::new(ROOT), arguments.split_whitespace(), input)
}

fn run_in<'a>(folder: &Path, arguments: impl IntoIterator<Item = &'a str>, input: &str) -> Ran {
    let output = assert_cmd::Command::from_std(program())
        .current_dir(folder)
        .args(arguments)
        .write_stdin(input)
        .output()
        .unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran { code: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
}

fn json_lines(arguments: &str, input: &str) -> Vec<serde_json::Value> {
    run(arguments, input).out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}
