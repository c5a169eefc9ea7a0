//! Typed rules and their verdicts, through the real binary: `cargo bench --bench rules`.

use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

const NAMES: &str = "secs dist route standing room exits door_exits ends same other rows cols";

/// The median of five runs.
fn time(arguments: &[&str]) -> Duration {
    let mut times = [(); 5].map(|()| {
        let start = Instant::now();
        let mut command = Command::new(env!("CARGO_BIN_EXE_mazestep"));
        let status = command.args(arguments).stdout(Stdio::null()).status().unwrap();
        assert!(matches!(status.code(), Some(0 | 1)));
        start.elapsed()
    });
    times.sort();
    times[2]
}

fn main() {
    let every_name = format!("({}) < 0", NAMES.replace(' ', "+"));
    let longest = format!("{every_name} || secs{} < 0", "/1".repeat(205));
    for (name, rule) in [
        ("fails on 2x2", "dist >= secs"),
        ("fails on 3x4", "route > 3 * dist"),
        ("fails only on 6x6", "secs == 35"),
        ("dead ends", "room - ends < secs"),
        ("every name", &every_name),
        ("every name, 500 characters", &longest),
    ] {
        println!("verdict, {name}: {:.2?}", time(&["rule", rule]));
    }
    // Each T is one that fails, in a way that the rule does not notice at the start.
    for (name, rule, seconds) in [
        ("parity", "(secs - dist) % 2", "36"),
        ("count", "standing < secs", "33"),
        ("distance", "dist > secs", "33"),
        ("route", "route > secs", "33"),
        ("room", "room < secs", "27"),
    ] {
        let stats = ["stats", "mazes/open-field.txt", "--limit", "10000000", "--time", seconds];
        let built_in = time(&[&stats[..], &["--prune", name]].concat());
        let typed = time(&[&stats[..], &["--prune", "none", "--rule", rule]].concat());
        let ratio = typed.as_secs_f64() / built_in.as_secs_f64();
        println!("stepping, {name}: {built_in:.2?} built in, {typed:.2?} typed, {ratio:.1} times");
    }
}
