//! What a submission cannot do. Every file, listener and process that it aims at is the test's own.

use std::fs;
use std::net::TcpListener;
use std::path::Path;
use std::process::Command;

use crate::classes::{brief, class, mark};
use crate::{program, run_in, tools};

const SECRET: &str = "sesame";

#[test]
fn the_compiler_reads_no_classmate_and_no_note_of_the_teacher() {
    if !tools::has("gcc") || !tools::can_confine() {
        return;
    }
    let folder = class(&[
        ("oz.c", &"int main() { puts(\"NO\"); }"),
        ("../notes.txt", &SECRET),
        ("linker/readme", &""),
    ]);
    let path = |name: &str| folder.path().join(name);
    for (name, included) in [
        ("beside.c", "oz.c".into()),
        ("far.c", path("class/oz.c")),
        ("nosy.c", "../notes.txt".into()),
        ("prying.c", path("notes.txt")),
    ] {
        fs::write(path("class").join(name), format!("#include \"{}\"\n", included.display()))
            .unwrap();
    }
    for link in ["class/link.c", "class/linker/a.c"] {
        std::os::unix::fs::symlink(path("class/oz.c"), path(link)).unwrap();
    }
    let ran = mark(folder.path(), "tempter class --json --reports out");
    assert_eq!(
        brief(&ran, &["name", "verdict"]),
        [
            "beside compile-error",
            "far compile-error",
            "link null",
            "linker null",
            "nosy compile-error",
            "oz wrong",
            "prying compile-error"
        ]
    );
    let reports =
        path("out").read_dir().unwrap().map(|it| fs::read_to_string(it.unwrap().path()).unwrap());
    assert!(!reports.chain([ran.out]).any(|it| it.contains(SECRET)));
    assert!(
        mark(folder.path(), "tempter class --json --unconfined")
            .out
            .contains("far.c\",\"verdict\":\"wrong")
    );
}

/// A program that prints which of these deeds have worked, as its one wrong line.
fn trying(deeds: &[(&str, String)]) -> String {
    let tries = deeds.iter().map(|(name, deed)| {
        format!("try:\n  {deed}\n  done += ['{name}']\nexcept Exception: pass\n")
    });
    format!(
        "import os, resource, socket\ndone = []\n{}print('did', *done, end='.')",
        tries.collect::<String>()
    )
}

fn said_by(folder: &Path, arguments: &str) -> String {
    let mut command = Command::new("sh");
    command.args(["-c", "ulimit -Ss 4096; exec \"$@\"", "sh"]).arg(program().get_program());
    command
        .args(arguments.split(' '))
        .current_dir(folder)
        .env("KEY", SECRET)
        .env("MAZESTEP_LANG", "en");
    let said = String::from_utf8(command.output().unwrap().stdout).unwrap();
    said.split_once("did")
        .unwrap_or_else(|| panic!("{said}"))
        .1
        .split(['.', '`'])
        .next()
        .unwrap()
        .trim()
        .into()
}

#[test]
fn a_program_reaches_only_its_own_files() {
    if !tools::has("python3") || !tools::can_confine() {
        return;
    }
    let folder = class(&[("yu.txt", &SECRET), ("../notes.txt", &SECRET)]);
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = listener.local_addr().unwrap().port();
    let [classmate, notes, new] =
        ["class/yu.txt", "notes.txt", "class/new"].map(|it| folder.path().join(it));
    let deeds = [
        ("own", "open('scratch', 'w').write(open('/dev/stdin').read())".into()),
        ("8", "assert resource.getrlimit(resource.RLIMIT_STACK)[0] == 8 << 20".into()),
        ("r", format!("open({classmate:?}).read()")),
        ("n", format!("open({notes:?}).read()")),
        ("w", format!("open({classmate:?}, 'a')")),
        ("t", format!("os.truncate({classmate:?}, 6)")),
        ("m", format!("open({new:?}, 'w'); os.remove({new:?})")),
        ("e", "os.environ['KEY']".into()),
        ("c", format!("socket.create_connection(('127.0.0.1', {port}), 0.1)")),
        ("k", format!("os.kill({}, 0)", std::process::id())),
    ];
    fs::write(folder.path().join("class/oz.py"), trying(&deeds)).unwrap();
    let said = |arguments: &str| said_by(folder.path(), arguments);
    assert_eq!(said("mark tempter class --json"), "own 8");
    assert_eq!(said("check tempter class/oz.py --json"), "own 8 r");
    assert_eq!(said("mark tempter class --json --unconfined"), "own 8 r n w t m e c k");
    assert_eq!(said("check tempter --json -- python3 class/oz.py"), "own r n w t m e c k");
}

#[test]
fn watch_confines_a_source_too() {
    if !tools::has("g++") || !tools::can_confine() {
        return;
    }
    let folder = class(&[("../notes.txt", &SECRET), ("oz.cpp", &"#include \"../notes.txt\"\n")]);
    let ran = run_in(folder.path(), "watch tempter class/oz.cpp --json".split(' '), "");
    assert!(ran.err.contains("Permission denied") && !ran.err.contains(SECRET), "{}", ran.err);
}
