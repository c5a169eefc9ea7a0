use std::fs;
use std::process::Command;
use std::sync::LazyLock;

use tempfile::TempDir;

use crate::{ROOT, Ran, run, run_in};

/// Compiled aside and then moved into place, as another test process may be running the old one.
static SOLUTION: LazyLock<String> = LazyLock::new(|| {
    let name = format!("solution{}", std::env::consts::EXE_SUFFIX);
    let aside = TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let mut rustc = Command::new("rustc");
    rustc.args(["--edition=2024", "-Copt-level=1", "--out-dir"]).arg(aside.path());
    assert!(rustc.arg(format!("{ROOT}/tests/solutions/solution.rs")).status().unwrap().success());
    let program = format!("{}/{name}", env!("CARGO_TARGET_TMPDIR"));
    fs::rename(aside.path().join(name), &program).unwrap();
    program
});

/// Only the tests of time-outs have a limit that a busy machine could reach.
fn check(problem: &str, mistake: &str) -> (Ran, TempDir) {
    let folder = TempDir::new().unwrap();
    let timeout = if ["hang", "no-parity", "slow-once"].contains(&mistake) { "1" } else { "60" };
    let arguments = ["check", problem, "--timeout", timeout, "--", &SOLUTION, problem, mistake];
    (run_in(folder.path(), arguments, ""), folder)
}

#[test]
fn a_correct_solution_passes_and_leaves_no_file() {
    for (problem, style) in [("tempter", "plain"), ("rescue", "plain"), ("rescue", "crlf")] {
        let (ran, folder) = check(problem, style);
        assert!(ran.code == 0 && ran.out.starts_with("Passed"), "{}", ran.out);
        assert_eq!(folder.path().read_dir().unwrap().count(), 0);
    }
}

#[test]
fn each_mistake_is_named_on_a_tiny_input_that_opens_in_the_viewer() {
    for (problem, mistake, named, cases) in [
        ("rescue", "naive", "the naive queue", 1),
        ("rescue", "one-friend", "one friend only", 1),
        ("rescue", "free-guards", "free guards", 1),
        ("rescue", "stale", "state left from the previous case", 2),
        ("rescue", "one-case", "only one case read", 2),
        ("rescue", "typo", "a mistyped answer line", 1),
        ("tempter", "by-t", "\"by T\" for \"exactly T\"", 1),
        ("tempter", "never-rise", "blocks that are never unmarked", 1),
        ("tempter", "no-marks", "blocks used twice", 1),
        ("tempter", "start", "the start is not marked", 1),
        ("tempter", "stale", "state left from the previous case", 2),
        ("tempter", "typo", "a mistyped answer line", 1),
    ] {
        let (ran, folder) = check(problem, mistake);
        assert!(
            ran.code == 1 && ran.out.starts_with("Wrong answer") && ran.out.contains(named),
            "{mistake}:\n{}",
            ran.out
        );
        let saved = format!("{problem}-failure-1.txt");
        assert!(fs::read(folder.path().join(&saved)).unwrap().len() < 50, "{}", ran.out);
        assert_eq!(
            run_in(folder.path(), ["judge", &saved], "").out.lines().count(),
            cases,
            "{}",
            ran.out
        );
        let viewer = ran.out.lines().last().unwrap().split_whitespace().skip(1);
        assert_eq!(run_in(folder.path(), viewer, "").code, 0);
    }
}

#[test]
fn a_failure_takes_the_place_of_the_last_one_unless_that_has_been_edited() {
    let folder = TempDir::new().unwrap();
    let path = |number| folder.path().join(format!("rescue-failure-{number}.txt"));
    let check = |mistake| {
        run_in(folder.path(), ["check", "--timeout", "60", "--", &SOLUTION, "rescue", mistake], "");
        folder.path().read_dir().unwrap().count()
    };
    assert_eq!(["naive", "one-friend", "stale"].map(check), [1; 3]);
    assert_eq!(run_in(folder.path(), ["judge", "rescue-failure-1.txt"], "").out.lines().count(), 2);
    fs::write(path(1), "1 2\nra\n").unwrap();
    assert_eq!(["naive", "one-friend"].map(check), [2; 2]);
    assert_eq!(fs::read_to_string(path(1)).unwrap(), "1 2\nra\n");
}

#[test]
fn what_does_not_repeat_is_not_blamed_on_the_search() {
    let (ran, _) = check("rescue", "slow-once");
    assert!(ran.code == 0 && ran.out.contains("not when it was tried again alone"), "{}", ran.out);
    let (ran, _) = check("rescue", "wrong-once");
    assert!(ran.code == 1 && ran.out.contains("not repeatable") && !ran.out.contains("mistake"));
}

#[test]
fn a_time_out_shows_one_case_with_its_time_and_memory_gets_a_note() {
    let (ran, folder) = check("tempter", "no-parity");
    assert!(
        ran.out.contains("a sum over the cases") && ran.out.contains("timed alone"),
        "{}",
        ran.out
    );
    assert_eq!(run_in(folder.path(), ["judge", "tempter-failure-1.txt"], "").out, "NO\n");
    if cfg!(unix) {
        assert!(check("rescue", "greedy").0.out.contains("the judges allow 32"));
        assert!(!check("rescue", "plain").0.out.contains("the judges allow"));
    }
}

#[test]
fn the_report_reads_well() {
    insta::assert_snapshot!(check("rescue", "naive").0.out);
}

#[test]
fn other_failures_are_told_apart() {
    for (problem, mistake, verdict, detail) in [
        ("tempter", "space", "Presentation error", "\"NO \""),
        ("rescue", "small-arrays", "Crash", "arrays too small"),
        ("tempter", "no-parity", "Time-out", "parity"),
        ("rescue", "flood", "Output limit", "more lines"),
    ] {
        let (ran, _) = check(problem, mistake);
        assert!(
            ran.code == 1 && ran.out.starts_with(verdict) && ran.out.contains(detail),
            "{mistake}:\n{}",
            ran.out
        );
        assert!(ran.out.lines().count() < 24 && ran.out.lines().all(|it| it.chars().count() < 80));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_program_that_hangs_without_reading_is_stopped_with_its_children() {
    let (ran, folder) = check("rescue", "hang");
    assert!(ran.out.starts_with("Time-out"), "{}", ran.out);
    let helper: u32 =
        fs::read_to_string(folder.path().join("helper.pid")).unwrap().parse().unwrap();
    assert!(!fs::exists(format!("/proc/{helper}")).unwrap());
}

#[test]
fn what_cannot_be_run_gets_advice() {
    for (command, advice) in [
        ("main.cpp", "mazestep check rescue main.cpp"),
        ("main.rs", &format!("rustc -O -o solution{} main.rs", std::env::consts::EXE_SUFFIX)),
        ("./missing", "cannot run"),
    ] {
        let ran = run(&format!("check rescue -- {command}"), "");
        assert!(ran.code == 2 && ran.err.contains(advice), "{}", ran.err);
    }
}

#[test]
fn saving_replaces_a_file_only_by_force_and_never_the_program() {
    let folder = TempDir::new().unwrap();
    let read = |name| fs::read_to_string(folder.path().join(name)).unwrap();
    let check = |words: &[&str]| run_in(folder.path(), [&["check", "rescue"], words].concat(), "");
    let (cases, source) = ("1 2\nra\n".repeat(500), "int main() {}");
    fs::write(folder.path().join("cases.txt"), &cases).unwrap();
    fs::write(folder.path().join("mine.c"), source).unwrap();
    let naive = ["--", &SOLUTION, "rescue", "naive"];
    assert_eq!(check(&[&["--save", "cases.txt"], &naive[..]].concat()).code, 2);
    assert_eq!(read("cases.txt"), cases);
    assert_eq!(check(&[&["--save", "cases.txt", "--force"], &naive[..]].concat()).code, 1);
    assert_eq!(run_in(folder.path(), ["judge", "cases.txt"], "").out.lines().count(), 1);
    assert_eq!(check(&["--save", "mine.c", "--force", "mine.c"]).code, 2);
    assert_eq!(read("mine.c"), source);
}
