//! Every fault that is planted in a right program is caught, and none gets a wrong name.

use std::process::Command;

use tempfile::TempDir;

use crate::{ROOT, run_in, tools};

const FAULTS: &str = include_str!("../solutions/faults.tsv");

/// Tries every other fault of a problem, so that the halves can run side by side.
fn try_faults(problem: &str, half: usize) {
    if !tools::has("g++") {
        return;
    }
    let folder = TempDir::new().unwrap();
    let (program, source) =
        (folder.path().join("planted"), format!("{ROOT}/tests/solutions/{problem}.cpp"));
    let flags = ["-O2", "-Wall", "-Wextra", "-Werror", &source, "-o"];
    assert!(Command::new("g++").args(flags).arg(&program).status().unwrap().success());
    let result = |fault| {
        let arguments = ["check", problem, "--json", "--", program.to_str().unwrap(), fault];
        serde_json::from_str::<serde_json::Value>(&run_in(folder.path(), arguments, "").out)
            .unwrap()
    };
    assert_eq!(result("none")["verdict"], "pass");
    let faults: Vec<_> =
        FAULTS.lines().filter_map(|it| it.strip_prefix(problem)?.trim().split_once('\t')).collect();
    assert!(faults.len() >= 40);
    for &(fault, mistake) in faults.iter().skip(half).step_by(2) {
        let result = result(fault);
        assert_ne!(result["verdict"], "pass", "{fault}");
        assert_eq!(result["mistake"].as_str().unwrap_or("-"), mistake, "{fault}");
        let is_explained = mistake != "-" || result["detail"].is_string();
        assert!(is_explained || result["verdict"] == "time-out", "{fault}");
    }
}

#[test]
fn in_tempter_first_half() {
    try_faults("tempter", 0);
}

#[test]
fn in_tempter_second_half() {
    try_faults("tempter", 1);
}

#[test]
fn in_rescue_first_half() {
    try_faults("rescue", 0);
}

#[test]
fn in_rescue_second_half() {
    try_faults("rescue", 1);
}
