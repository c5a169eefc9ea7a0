//! A learner alone: `play`, and progress from one day to the next.

use std::fs;

use tempfile::TempDir;

use crate::terminal::Terminal;
use crate::{ROOT, program, run};

fn window(state: &TempDir, arguments: &str) -> Terminal {
    let script =
        format!("XDG_STATE_HOME='{}' exec \"$MAZESTEP\" {arguments}", state.path().display());
    Terminal::shell(&script, ROOT.as_ref(), (80, 24))
}

fn done(state: &TempDir, flags: &[&str]) -> Vec<u64> {
    let output = program()
        .env("XDG_STATE_HOME", state.path())
        .args(["progress", "--json"])
        .args(flags)
        .output()
        .unwrap();
    let lines =
        serde_json::Deserializer::from_slice(&output.stdout).into_iter::<serde_json::Value>();
    let lines = Vec::from_iter(lines.map(Result::unwrap));
    assert_eq!(lines.len(), 35);
    lines.iter().filter(|it| it["done"] == true).map(|it| it["lesson"].as_u64().unwrap()).collect()
}

/// The keys for the first lesson, with a quit in the same burst.
const FIRST_LESSON: &str = "\rdsdw\r\r2q";

#[test]
fn what_is_done_just_before_quitting_is_there_the_next_day() {
    let state = TempDir::new().unwrap();
    window(&state, "--present").wait_for("Your move").send(&FIRST_LESSON[1..]).wait_for_exit();
    assert!(done(&state, &[]).is_empty() && !state.path().join("mazestep").exists());
    window(&state, "").wait_for("0 of 35 done").send(FIRST_LESSON).wait_for_exit();
    assert_eq!(done(&state, &[]), [1]);
    window(&state, "")
        .wait_for("1 of 35 done")
        .send("\r")
        .wait_for("A program cannot see")
        .send("q")
        .wait_for_exit();
    assert!(done(&state, &["--reset"]).is_empty() && done(&state, &[]).is_empty());
}

#[test]
fn a_pass_in_watch_finishes_the_lesson_that_asks_for_the_program() {
    if !crate::tools::has("g++") {
        return;
    }
    let state = TempDir::new().unwrap();
    window(&state, "--lesson 34")
        .wait_for("Write Tempter")
        .send("\r\r1\r")
        .wait_for("done once")
        .send("q")
        .wait_for_exit();
    let source = state.path().join("a.cpp");
    fs::write(&source, run("code tempter", "").out).unwrap();
    assert!(done(&state, &[]).is_empty());
    window(&state, &format!("watch {} --timeout 20", source.display()))
        .wait_for("PASSED")
        .send("q")
        .wait_for_exit();
    assert_eq!(done(&state, &[]), [34]);
}

#[test]
fn a_damaged_file_stops_nothing_and_stays() {
    let state = TempDir::new().unwrap();
    let file = state.path().join("mazestep/progress.json");
    fs::create_dir(state.path().join("mazestep")).unwrap();
    fs::write(&file, "{").unwrap();
    assert!(
        window(&state, "").wait_for("not being saved").send(FIRST_LESSON).wait_for_exit().success()
    );
    assert_eq!(fs::read_to_string(file).unwrap(), "{");
}

#[test]
fn play_takes_the_cases_of_a_file_in_turn_or_makes_mazes_without_end() {
    let state = TempDir::new().unwrap();
    let mut terminal = window(&state, "play mazes/tempter-sample.txt");
    terminal
        .wait_for("maze 1 of 2")
        .send("x3")
        .wait_for("near enough")
        .send("4")
        .wait_for("answer is NO");
    terminal.send("\rssddd").wait_for("On time!").send("\r").wait_for("solved 2 of 2");
    window(&state, "play --seed 5").wait_for("maze 1").send(&"\r".repeat(40)).wait_for("maze 21");
    assert_eq!(run("play", "").code, 2);
}
