//! `judge` on a folder.

use std::fs;

use tempfile::TempDir;

use crate::{Ran, run, run_in};

fn folder(files: &[(&str, &str)]) -> TempDir {
    let folder = TempDir::new().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    folder
}

fn judged(files: &[(&str, &str)], arguments: &str) -> Ran {
    run_in(folder(files).path(), arguments.split(' '), "")
}

#[test]
fn every_file_below_is_judged_in_the_browsers_order() {
    let files = [
        ("b/m", "1 6 r....a"),
        ("a/deep/m", "1 5 r...a"),
        ("a/m", "1 4 r..a"),
        ("m10", "1 3 r.a"),
        ("m2", "1 2 ra"),
        (".hidden", "1 2 ra"),
        ("lessons.toml", "[[lesson]]"),
    ];
    for arguments in ["judge .", "."] {
        let ran = judged(&files, arguments);
        assert_eq!((ran.code, &*ran.out, &*ran.err), (0, "1\n2\n3\n4\n5\n", ""));
    }
}

#[test]
fn blank_files_are_counted_even_if_a_case_is_named() {
    for arguments in ["judge .", "judge . --case 1"] {
        let ran = judged(&[("a", ""), ("b", "1 2 ra"), ("c", "\n")], arguments);
        assert_eq!((ran.code, &*ran.out, &*ran.err), (0, "1\n", "note: 2 files hold no maze\n"));
    }
}

#[test]
fn text_and_binary_files_are_only_counted() {
    let files = [("a.c", "int main() {}\n"), ("a.out", "\x7fELF\0"), ("m", "1 2 ra")];
    let ran = judged(&files, "judge .");
    assert_eq!((ran.code, &*ran.out, &*ran.err), (0, "1\n", "note: 2 files hold no maze\n"));
}

#[test]
fn a_faulty_file_or_an_empty_folder_is_an_error_that_stops_no_other() {
    let files = [("a/1", "1 2 ra\n1 3\nra"), ("a/2", "1 3 r.a"), ("b/m", "1 4 r..a"), ("c/m", "")];
    let ran = judged(&files, "judge a b");
    assert_eq!((ran.code, &*ran.out), (1, "1\n2\n3\n"));
    assert!(ran.err.contains("1:3:1"), "{}", ran.err);
    let ran = judged(&files, "judge c b");
    assert_eq!((ran.code, &*ran.out), (1, "3\n"));
    assert_eq!(ran.err, "error: c: there is no maze in this folder or below it\n");
}

#[test]
fn undecided_cases_have_their_own_exit_code_unless_a_file_is_faulty_too() {
    // Parity settles one of the two at once.
    let maze = run("gen tempter --size 32x32 --walls 15 --time 1", "").out;
    let [even, odd] = [780, 781].map(|time| maze.replacen("32 1", &format!("32 {time}"), 1));
    let mut files = vec![("a", &*even), ("b", &*odd), ("c", "1 2 ra")];
    let ran = judged(&files, "judge --timeout 0.000001 .");
    assert_eq!((ran.code, &*ran.out), (3, "NO\n1\n"));
    files.push(("d", "1 3\nra"));
    assert_eq!(judged(&files, "judge --timeout 0.000001 .").code, 1);
}

#[cfg(unix)]
#[test]
fn on_a_terminal_each_name_comes_before_its_answers() {
    let folder = folder(&[("f/a", "1 2 ra 1 3 r.a"), ("f/b", ""), ("f/c", "1 4 r..a")]);
    let script = "exec \"$MAZESTEP\" judge f";
    let mut terminal = crate::terminal::Terminal::shell(script, folder.path(), (80, 24));
    let text = terminal.wait_for("1 file holds no maze").text();
    assert!(text.split_whitespace().take(5).eq(["f/a:", "1", "2", "f/c:", "3"]), "{text}");
}
