use std::fs;

use tempfile::TempDir;

use crate::{run, run_in};

const COMMANDS: [&str; 15] = [
    "play",
    "progress",
    "watch",
    "judge",
    "trace",
    "stats",
    "rule",
    "code",
    "gen",
    "check",
    "mark",
    "export",
    "lessons",
    "completions",
    "man",
];

/// Each page's `sh` blocks are run in order, in an empty folder.
#[cfg(unix)]
#[test]
fn every_documented_command_runs_as_written() {
    use std::path::Path;

    use crate::{PROGRAM, ROOT};

    let root = Path::new(ROOT);
    let pages = fs::read_dir(root.join("docs"))
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .filter(|path| path.is_file());
    let path = format!(
        "{}:{}",
        Path::new(PROGRAM).parent().unwrap().display(),
        std::env::var("PATH").unwrap()
    );
    let mut pictures = 0;
    for page in pages.chain(["README.md", "README.zh.md"].map(|name| root.join(name))) {
        let (text, folder) = (fs::read_to_string(&page).unwrap(), TempDir::new().unwrap());
        let script: String =
            text.split("```sh\n").skip(1).map(|block| block.split("```").next().unwrap()).collect();
        assert_cmd::Command::new("sh")
            .args(["-ec", &script])
            .current_dir(&folder)
            .env("PATH", &path)
            .env("XDG_STATE_HOME", folder.path())
            .env("MAZESTEP_LANG", "en")
            .assert()
            .success();
        for picture in ["tempter.gif", "rescue.svg"]
            .into_iter()
            .filter(|name| folder.path().join(name).exists())
        {
            let is_current = fs::read(folder.path().join(picture)).unwrap()
                == fs::read(root.join("docs/images").join(picture)).unwrap();
            assert!(
                is_current,
                "docs/images/{picture} is out of date; {} has its command",
                page.display()
            );
            pictures += 1;
        }
    }
    assert_eq!(pictures, 2);
}

#[test]
fn help_completions_and_the_manual_cover_every_command() {
    let (manual, completions) = (
        run("man", "").out,
        ["bash", "zsh", "fish"].map(|shell| run(&format!("completions {shell}"), "").out),
    );
    for command in COMMANDS {
        assert!(
            run(&format!("{command} --help"), "")
                .out
                .contains(&format!("Examples:\n  mazestep {command}")),
            "{command}"
        );
        assert!(manual.contains(&format!(".SS \"mazestep {command}\"")), "{command}");
        assert!(
            completions
                .iter()
                .all(|script| script.contains(command) && script.contains("dijkstra"))
        );
    }
}

#[test]
fn a_teacher_can_start_a_course_and_have_it_checked() {
    let folder = TempDir::new().unwrap();
    let lessons = |command| run_in(folder.path(), ["lessons", command, "course"], "");
    assert_eq!([lessons("check").code, lessons("init").code], [1, 0]);
    for command in ["judge course", "export course --lesson 1 -o a.html"] {
        let ran = run_in(folder.path(), command.split(' '), "");
        assert!(ran.code == 0 && !ran.err.contains("warning"), "{}", ran.err);
    }
    let example = include_str!("../../docs/lessons.md")
        .split("```toml\n")
        .nth(1)
        .unwrap()
        .split("```")
        .next()
        .unwrap();
    let file = folder.path().join("course/lessons.toml");
    fs::write(&file, example).unwrap();
    assert_eq!(lessons("check").out, "1 lesson can be opened; 0 faults.\n");
    fs::write(&file, example.replace("step = 2", "step = 4")).unwrap();
    assert_eq!(lessons("init").code, 1);
    let ran = lessons("check");
    assert!(
        ran.code == 1
            && ran.err.contains("lessons.toml:10:12")
            && ran.err.contains("ends before step 4"),
        "{}",
        ran.err
    );
}
