//! The table, the sheet and the reports of `mark`, and what they may replace.

use std::fs;
use std::os::unix::process::ExitStatusExt;
use std::process::Stdio;

use rustix::process::{Pid, Signal, kill_process};

use crate::classes::{brief, class, mark};
use crate::sources::changed;
use crate::{program, run_in, tools};

const WRONG: &str = "print(12)";

fn is_running(marker: &str) -> bool {
    let lines =
        fs::read_dir("/proc").unwrap().flat_map(|it| fs::read(it.unwrap().path().join("cmdline")));
    lines.into_iter().any(|line| String::from_utf8_lossy(&line).contains(marker))
}

#[test]
fn a_class_is_marked_whatever_one_submission_does() {
    if !tools::has("python3") {
        return;
    }
    let [right, naive] = ["delay", "naive"]
        .map(|it| changed(&format!("rescue --language python --strategy {it}"), &[]));
    let marker = format!("600.{}1", std::process::id());
    let daemon = format!(
        "import subprocess,time\nsubprocess.Popen(['sleep','{marker}'],start_new_session=True)\ntime.sleep(99)"
    );
    let folder = class(&[
        ("张三/a.py", &right),
        ("=1+1.py", &naive),
        ("20230001234567890.py", &naive),
        ("daemon.py", &daemon),
        ("flood.py", &"while True: print('\\x1b[2J')"),
        ("hog.py", &"a = [b'x' * (64 << 20) + bytes(i) for i in range(24)]\nwhile True: pass"),
        ("empty/notes.txt", &""),
    ]);
    let ran =
        mark(folder.path(), "rescue class --json --timeout 3 --csv marks.csv --reports reports");
    assert_eq!(
        brief(&ran, &["name", "verdict", "mistake"]),
        [
            "20230001234567890 wrong naive-queue",
            "=1+1 wrong naive-queue",
            "daemon time-out null",
            "empty null null",
            "flood output-limit null",
            "hog crash null",
            "张三 pass null",
        ]
    );
    assert!(ran.code == 0 && !is_running(&marker));
    let read = |name: &str| fs::read_to_string(folder.path().join(name)).unwrap();
    let sheet = read("marks.csv");
    assert!(
        sheet.starts_with("\u{feff}\"name\",\"verdict\"")
            && sheet.contains("\r\n\"'=1+1\",\"wrong\",")
    );
    assert!(
        sheet.contains("\r\n\"\t20230001234567890\",") && sheet.contains("\"张三\",\"pass\",8,8,")
    );
    assert!(
        read("reports/=1+1.txt").contains("the naive queue")
            && !read("reports/flood.txt").contains('\x1b')
    );
    assert_eq!(run_in(&folder.path().join("reports"), ["judge", "=1+1.failure.txt"], "").code, 0);
}

#[test]
fn the_table_keeps_whole_names_lists_doubts_and_ends_with_the_commonest_mistakes() {
    if tools::has("python3") {
        let naive = changed("rescue --language python --strategy naive", &[]);
        let folder = class(&[
            ("computer science, second year, 0001.py", &naive),
            ("computer science, second year, 0002/a.py", &naive),
            ("cy/a.py", &"input()"),
            ("cy/b.py", &"input()"),
        ]);
        let table = mark(folder.path(), "rescue class --timeout 20").out;
        for part in [
            "year, 0001  wrong",
            "year, 0002  wrong",
            "\n    cy/b.py: answers neither sample\n",
            "0 of 3 passed, and 1 is not marked.",
            "   2  the naive queue\n      Show lesson 18, \"The naive queue\"",
        ] {
            assert!(table.contains(part), "{table}");
        }
    }
}

#[test]
fn only_an_unchanged_marking_of_the_same_problem_and_class_is_replaced() {
    if !tools::has("python3") {
        return;
    }
    let folder = class(&[
        ("oz.py", &WRONG),
        ("oz.txt", &"my notes"),
        ("../other/yu.py", &WRONG),
        ("../book.xlsx", &"PK"),
    ]);
    let path = |name: &str| folder.path().join(name);
    let refuses = |arguments: &str, name: &str| {
        let (before, ran) = (fs::read(path(name)).unwrap(), mark(folder.path(), arguments));
        assert!(
            ran.code == 2 && ran.out.is_empty() && ran.err.contains(name),
            "{arguments}: {}",
            ran.err
        );
        assert_eq!(fs::read(path(name)).unwrap(), before);
        ran.err
    };
    assert!(refuses("rescue class --reports book.xlsx", "book.xlsx").contains("needs a folder"));
    refuses("rescue class --reports book.xlsx/out --force", "book.xlsx");
    refuses("rescue class --csv book.xlsx", "book.xlsx");
    refuses("rescue class --csv class/oz.py --force", "class/oz.py");
    refuses("rescue class --reports class --force", "class/oz.txt");
    for _ in 0..2 {
        let ran =
            mark(folder.path(), "rescue class --json --csv class/marks.csv --reports class/out");
        assert_eq!((brief(&ran, &["name"]), ran.err.as_str()), (vec!["oz".into()], ""));
    }
    assert_eq!(brief(&mark(folder.path(), "rescue class --json"), &["name"]), ["oz"]);
    for (arguments, name, cause) in [
        ("tempter class --csv class/marks.csv", "class/marks.csv", "the marks for Rescue"),
        ("tempter class --reports class/out", "class/out/oz.txt", "a report on Rescue"),
        ("rescue other --csv class/marks.csv", "class/marks.csv", "of other students"),
    ] {
        assert!(refuses(arguments, name).contains(cause), "{arguments}");
    }
    for (name, flag) in [
        ("marks.csv", "--csv marks.csv"),
        ("out/oz.txt", "--reports out"),
        ("out/oz.failure.txt", "--reports out"),
    ] {
        assert_eq!(mark(folder.path(), &format!("rescue class {flag} --force")).code, 0);
        fs::write(path(name), fs::read_to_string(path(name)).unwrap() + "See me.\n").unwrap();
        refuses(&format!("rescue class {flag}"), name);
    }
}

#[test]
fn a_stale_failure_goes_when_its_student_passes() {
    if tools::has("python3") {
        let folder = class(&[("oz.py", &WRONG)]);
        mark(folder.path(), "rescue class --reports out");
        assert!(folder.path().join("out/oz.failure.txt").exists());
        fs::write(folder.path().join("class/oz.py"), changed("rescue --language python", &[]))
            .unwrap();
        assert_eq!(mark(folder.path(), "rescue class --reports out --timeout 20").code, 0);
        assert_eq!(folder.path().join("out").read_dir().unwrap().count(), 1);
    }
}

#[test]
fn a_missing_or_broken_compiler_gives_no_verdict_and_keeps_the_whole_sheet() {
    if !tools::has("g++") {
        return;
    }
    let folder = class(&[("oz.cpp", &"int main() {}")]);
    mark(folder.path(), "rescue class --csv marks.csv --reports out");
    let read = || {
        ["marks.csv", "out/oz.txt", "out/oz.failure.txt"]
            .map(|it| fs::read(folder.path().join(it)).unwrap())
    };
    let before = read();
    // `true` answers `--version` and makes nothing.
    for compiler in ["missing", "g++ -nostdinc", "true"] {
        let mut command = program();
        command.args(
            "mark rescue class --json --csv marks.csv --reports out --force --unconfined"
                .split(' '),
        );
        let output = command.current_dir(&folder).env("CXX", compiler).output().unwrap();
        assert!(String::from_utf8_lossy(&output.stdout).contains("\"verdict\":null"), "{compiler}");
        assert!(output.status.code() == Some(2) && read() == before, "{compiler}");
    }
}

#[test]
fn ctrl_c_writes_a_first_sheet_spares_a_whole_one_and_leaves_nothing_behind() {
    if !tools::has("python3") {
        return;
    }
    let marker = format!("600.{}2", std::process::id());
    let folder = class(&[("oz.py", &WRONG)]);
    mark(folder.path(), "rescue class --csv whole.csv");
    let read = |name: &str| fs::read_to_string(folder.path().join(name)).unwrap();
    let (whole, scratch) = (read("whole.csv"), folder.path().join("scratch"));
    fs::write(
        folder.path().join("class/oz.py"),
        format!("import os\nos.execvp('sleep', ['sleep', '{marker}'])"),
    )
    .unwrap();
    fs::create_dir(&scratch).unwrap();
    for sheet in ["whole.csv", "first.csv"] {
        let mut command = program();
        command.args([
            "mark",
            "rescue",
            "class",
            "--unconfined",
            "--timeout",
            "500",
            "--csv",
            sheet,
        ]);
        let command = command.current_dir(&folder).env("TMPDIR", &scratch);
        let child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        while !is_running(&marker) {
            std::thread::sleep(std::time::Duration::from_millis(20));
        }
        let modes = scratch.read_dir().unwrap().flatten().flat_map(|it| it.metadata());
        let modes =
            Vec::from_iter(modes.map(|it| std::os::unix::fs::MetadataExt::mode(&it) & 0o777));
        kill_process(Pid::from_child(&child), Signal::INT).unwrap();
        let output = child.wait_with_output().unwrap();
        assert!(modes.len() > 1 && modes.iter().all(|&it| it == 0o700), "{modes:?}");
        assert_eq!(output.status.signal(), Some(2));
        assert!(String::from_utf8_lossy(&output.stderr).contains("only 0 of 1"));
        assert!(!is_running(&marker) && scratch.read_dir().unwrap().count() == 0);
    }
    assert!(read("whole.csv") == whole && read("first.csv").contains("\"oz\",\"not marked\""));
}
