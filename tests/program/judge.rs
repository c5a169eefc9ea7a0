use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use crate::{ROOT, program, run};

fn case_file(name: &str) -> String {
    fs::read_to_string(format!("{ROOT}/tests/cases/{name}")).unwrap()
}

#[test]
fn files_as_people_save_them_give_the_judges_output() {
    let warned = case_file("accept/warned.list");
    let names = fs::read_dir(format!("{ROOT}/tests/cases/accept"))
        .unwrap()
        .map(|entry| entry.unwrap().file_name().into_string().unwrap());
    let names: Vec<String> = names.filter(|name| name.ends_with(".txt")).collect();
    assert!(names.len() > 30);
    for name in names {
        let ran = run(&format!("judge tests/cases/accept/{name}"), "");
        let expected = case_file(&format!("accept/{}", name.replace(".txt", ".out")));
        assert_eq!(
            (ran.code, ran.out, !ran.err.is_empty()),
            (0, expected, warned.lines().any(|line| line == name)),
            "{name}"
        );
    }
}

/// Each file of the folder is refused at one of its lines. Returns the messages.
fn refusals(folder: &str) -> String {
    let mut messages = String::new();
    for row in case_file(&format!("{folder}/expected.tsv")).lines().skip(1) {
        let [name, lines, earlier, _] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        let ran = run(&format!("judge tests/cases/{folder}/{name}"), "");
        assert_eq!((ran.code, ran.out.trim()), (1, earlier), "{name}");
        assert!(
            lines.split(' ').any(|line| ran.err.contains(&format!("{name}:{line}:"))),
            "{}",
            ran.err
        );
        messages += &(ran.err + "\n");
    }
    messages
}

#[test]
fn faulty_files_are_refused_at_their_line_after_the_earlier_answers() {
    let messages = refusals("reject");
    insta::assert_snapshot!(messages);
}

#[test]
fn mazes_of_a_kind_that_is_not_read_are_named() {
    insta::assert_snapshot!(refusals("unclear"));
}

#[test]
fn doubtful_mazes_are_refused_for_their_true_cause() {
    insta::assert_snapshot!(refusals("doubtful"));
}

#[test]
fn flags_pick_the_case_the_problem_and_the_time() {
    assert_eq!(
        run("judge mazes/tempter-sample.txt - mazes/rescue-sample.txt", "1 2 ra").out,
        "NO\nYES\n1\n13\n"
    );
    assert_eq!(run("mazes/tempter-sample.txt --case 2 --time 6", "").out, "NO\n");
    assert_eq!(run("judge --as rescue mazes/tempter-sample.txt", "").out, "7\n5\n");
    assert_eq!(run("judge --path", "2 3 r.x x.a").out, "3\n(1,1) (1,2) (2,2) (2,3)\n");
    assert_eq!(
        run("judge --path", "2 2 3 SD .. 1 2 2 SD").out,
        "YES\n(1,1) (2,1) (2,2) (1,2)\nNO\n"
    );
}

#[test]
fn each_kind_of_failure_has_its_exit_code() {
    for (arguments, code, message) in [
        ("judge missing.txt", 1, "missing.txt"),
        ("trace mazes", 1, "folder"),
        ("judge mazes/gap.txt --case 2", 1, "no case 2"),
        ("judge mazes/big-prison.txt --as tempter", 1, "at most 32"),
        ("jugde maze.txt", 2, "put `judge` first"),
        ("judge --case 0", 2, "--case"),
        ("judge --timeout nan", 2, "seconds"),
        ("trace --prune party", 2, "not a rule"),
        ("judge \x1b[31m", 1, "\\u{1b}[31m"),
        ("judge --as \x1b]0;x\u{202e}", 2, "invalid value"),
    ] {
        let ran = run(arguments, "");
        assert!(
            ran.code == code
                && ran.err.contains(message)
                && !ran.err.contains(['\x1b', '\u{202e}']),
            "{arguments}: {}",
            ran.err
        );
    }
}

#[test]
fn a_hard_case_is_undecided_and_never_guessed() {
    let maze = run("gen tempter --size 32x32 --walls 15 --time 1", "").out;
    let codes = [780, 781].map(|time| {
        let ran = run(&format!("judge --timeout 0.000001 --time {time}"), &maze);
        assert_eq!(ran.out.is_empty(), ran.err.contains("case 1 is undecided"));
        ran.code
    });
    // Parity settles one of the two at once.
    assert!(codes == [0, 3] || codes == [3, 0], "{codes:?}");
    assert_eq!(
        run("judge --timeout 0.000001", &run("gen tempter --size 12x12 --cases 20", "").out).code,
        0
    );
}

#[test]
fn a_run_of_prose_gets_one_line_and_a_page_ten_at_most() {
    let ran = run("judge", &("title\n".repeat(25) + "1 2 ra"));
    assert_eq!(
        ran.err,
        "warning: <stdin>:1:1: skipped text that is not part of a case, up to line 25\n"
    );
    let ran = run("judge", &("title\n1 2 ra\n".repeat(25) + "1 4\nr…a"));
    let lines: Vec<&str> = ran.err.lines().collect();
    assert!(lines.len() == 10 && lines[8].contains("`…`") && lines[9].contains("17 more warnings"));
}

#[test]
fn statements_sources_and_other_formats_give_the_judges_output() {
    let paths = fs::read_dir(format!("{ROOT}/tests/cases/brought")).unwrap();
    let mut names: Vec<String> =
        paths.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.retain(|name| !name.ends_with(".out"));
    names.sort();
    let mut messages = String::new();
    for name in names {
        let ran = run(&format!("judge tests/cases/brought/{name}"), "");
        let expected = case_file(&format!("brought/{}.out", name.split('.').next().unwrap()));
        assert_eq!((ran.code, ran.out), (0, expected), "{name}");
        messages += &ran.err;
    }
    insta::assert_snapshot!(messages);
}

#[test]
fn an_answer_comes_before_the_input_ends() {
    let mut judge =
        program().arg("judge").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    judge.stdin.as_mut().unwrap().write_all(b"1 3\nrxa\n1 2\n").unwrap();
    assert_eq!(
        BufReader::new(judge.stdout.as_mut().unwrap()).lines().next().unwrap().unwrap(),
        "3"
    );
    judge.stdin.as_mut().unwrap().write_all(b"ra\n").unwrap();
    assert!(judge.wait().unwrap().success());
}

#[test]
fn a_closed_pipe_is_quiet() {
    for arguments in [
        "judge mazes/gap.txt",
        "trace mazes/open-field.txt --prune none --json",
        "stats mazes/gap.txt",
        "gen rescue --cases 999999999",
        "completions bash",
        "man",
        "--help",
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output =
            program().current_dir(ROOT).args(arguments.split(' ')).stdout(writer).output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{arguments}: {output:?}");
    }
}
