//! What a command's output may replace, and what is left when writing fails.

use std::fs;

use tempfile::TempDir;

use crate::run_in;

const MAZE: &str = "1 3 2\nS.D\n";

fn folder(files: &[(&str, &str)]) -> TempDir {
    let folder = TempDir::new().unwrap();
    files.iter().for_each(|(name, text)| fs::write(folder.path().join(name), text).unwrap());
    folder
}

fn code_of(folder: &TempDir, command: &str) -> i32 {
    run_in(folder.path(), command.split(' '), "").code
}

#[test]
fn an_export_replaces_only_an_unchanged_export_of_its_kind() {
    for out in ["a.svg", "a.png", "a.gif", "a.html", "a.html --worksheet"] {
        let name = out.split(' ').next().unwrap();
        let folder = folder(&[("m", MAZE), (name, "my own work")]);
        let export = |flags: &str| code_of(&folder, &format!("export m -o {out}{flags}"));
        let read = || fs::read(folder.path().join(name)).unwrap();
        assert_eq!((export(""), read()), (2, b"my own work".into()), "{out}");
        assert_eq!(export(" --force"), 0, "{out}");
        let first = read();
        assert!(export(" --time 4") == 0 && read() != first, "{out}");
        let mut edited = read();
        edited[100] ^= 1;
        fs::write(folder.path().join(name), &edited).unwrap();
        assert_eq!((export(""), read()), (2, edited), "{out}");
    }
    let folder = folder(&[("m", MAZE)]);
    let pages = ["export m -o a.html", "export m -o a.html --worksheet"];
    assert_eq!(pages.map(|command| code_of(&folder, command)), [0, 2]);
}

#[test]
fn an_export_never_replaces_its_input() {
    let lesson = "[[lesson]]\nfile = 'p.html'\ntitle = 'a'\n";
    for files in [&[("p.html", MAZE)][..], &[("p.html", MAZE), ("lessons.toml", lesson)]] {
        let folder = folder(files);
        for input in ["p.html", "./p.html", "."] {
            assert_eq!(code_of(&folder, &format!("export {input} -o p.html --force")), 2);
        }
        let mut piped = crate::program();
        piped.current_dir(folder.path()).args(["export", "-o", "p.html", "--force"]);
        piped.stdin(fs::File::open(folder.path().join("p.html")).unwrap());
        assert_eq!(piped.output().unwrap().status.code(), Some(2));
        assert_eq!(fs::read_to_string(folder.path().join("p.html")).unwrap(), MAZE);
        // A handout that lies in the folder is not thereby one of its inputs.
        assert_eq!([(); 2].map(|()| code_of(&folder, "export . -o class.html")), [0, 0]);
    }
}

#[test]
fn a_counterexample_replaces_a_file_of_mazes_only_by_force() {
    let folder = folder(&[("cases", &MAZE.repeat(500))]);
    let read = || fs::read_to_string(folder.path().join("cases")).unwrap();
    assert_eq!((code_of(&folder, "rule 1 --save cases"), read()), (2, MAZE.repeat(500)));
    assert_eq!(code_of(&folder, "rule 1 --save cases --force"), 1);
    assert!(read().ends_with("0 0 0\n"));
}

#[cfg(unix)]
mod unix {
    use std::process::Command;

    use super::*;
    use crate::PROGRAM;

    fn shell(folder: &TempDir, script: &str) -> Option<i32> {
        let mut shell = Command::new("sh");
        shell.current_dir(folder.path()).env("MAZESTEP_LANG", "en").args(["-c", script, PROGRAM]);
        shell.output().unwrap().status.code()
    }

    #[test]
    fn standard_output_may_be_named_even_if_it_goes_to_a_file() {
        let folder = folder(&[("log", "earlier\n")]);
        assert_eq!(shell(&folder, r#""$0" rule 1 --save /dev/stdout >>log"#), Some(1));
        let log = fs::read_to_string(folder.path().join("log")).unwrap();
        assert!(log.starts_with("earlier\n") && log.contains("0 0 0\n") && log.contains("--step"));
    }

    #[test]
    fn a_copy_of_the_lessons_that_has_failed_can_be_tried_again() {
        let folder = folder(&[]);
        assert_eq!(shell(&folder, r#"ulimit -f 4; "$0" lessons init ."#), Some(1));
        let commands = ["lessons init .", "lessons check .", "lessons init ."];
        assert_eq!(commands.map(|command| code_of(&folder, command)), [0, 0, 1]);
        let built_in = fs::read_dir(format!("{}/mazes", crate::ROOT)).unwrap();
        assert_eq!(folder.path().read_dir().unwrap().count(), built_in.count());
    }

    #[test]
    fn a_signal_during_a_save_leaves_no_temporary_file() {
        use rustix::process::{Pid, Signal, kill_process};

        for signal in [Signal::INT, Signal::TERM, Signal::HUP] {
            let folder = folder(&[("m", MAZE), ("a.svg", "old")]);
            let names = || folder.path().read_dir().unwrap().count();
            // The save waits for this lock, with its temporary file in the folder.
            let held = fs::File::open(folder.path().join("a.svg")).unwrap();
            held.lock().unwrap();
            let mut export = crate::program();
            export.current_dir(folder.path()).args(["export", "m", "-o", "a.svg", "--force"]);
            let mut export = export.spawn().unwrap();
            while names() == 2 {
                assert!(export.try_wait().unwrap().is_none());
                std::thread::yield_now();
            }
            kill_process(Pid::from_child(&export), signal).unwrap();
            drop(held);
            export.wait().unwrap();
            assert_eq!(names(), 2);
        }
    }
}
