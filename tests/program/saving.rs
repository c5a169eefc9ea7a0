//! One window, from a wrong program to a pass.

use std::fs;

use tempfile::TempDir;

use crate::sources::changed;
use crate::terminal::Terminal;
use crate::tools;

const SCRIPT: &str = "mkdir temporary; TMPDIR=$PWD/temporary exec \"$MAZESTEP\"";

fn start(folder: &TempDir, arguments: &str) -> Terminal {
    Terminal::shell(&format!("{SCRIPT} {arguments}"), folder.path(), (80, 24))
}

fn temporary_files(folder: &TempDir) -> usize {
    folder.path().join("temporary").read_dir().unwrap().count()
}

#[test]
fn each_save_is_checked_until_the_program_passes() {
    if !tools::has("g++") {
        return;
    }
    let folder = TempDir::new().unwrap();
    // An editor saves by putting a new file in the old one's place.
    let save = |changes: &[(&str, &str)]| {
        fs::write(folder.path().join("new"), changed("tempter", changes)).unwrap();
        fs::rename(folder.path().join("new"), folder.path().join("mine.cpp")).unwrap();
    };
    let (kept, early) = (("    vis[nr][nc] = false;", ""), ("return secs == 0;", "return true;"));
    save(&[kept]);
    let mut terminal = start(&folder, "watch mine.cpp --timeout 20");
    terminal.wait_for("WRONG STEP").wait_for("Likely mistake: blocks that are never unmarked");
    terminal.send("\r").wait_for("Unmark a block").send("T").wait_for("回溯时没有恢复").send("T");
    terminal.send("l").wait_for("2. Depth-first search");
    save(&[kept, ("int sr", "/**/ int sr")]);
    terminal.wait_for("It still fails.").wait_for("WRONG STEP");
    save(&[("int sr", "it sr")]);
    terminal.wait_for("Compile error.");
    save(&[early]);
    terminal.wait_for("The last failure is fixed. Likely now: \"by T\"");
    save(&[]);
    terminal.wait_for("PASSED").send("\r\x1b[F").wait_for("door 5s").wait_for("answer here");
    assert!(terminal.send("q").wait_for_exit().success() && terminal.is_restored());
    assert_eq!((folder.path().read_dir().unwrap().count(), temporary_files(&folder)), (2, 0));
}

#[test]
fn a_save_or_a_quit_stops_a_check_that_is_under_way() {
    if !tools::has("g++") {
        return;
    }
    let (folder, endless) = (
        TempDir::new().unwrap(),
        changed("tempter", &[("int sr", "for (volatile int a;;) a = 1;\nint sr")]),
    );
    let path = folder.path().join("mine.cpp");
    fs::write(&path, &endless).unwrap();
    let mut terminal = start(&folder, "watch 1010 mine.cpp --timeout 1000");
    terminal.wait_for("Checking: the sample");
    fs::write(&path, changed("tempter", &[])).unwrap();
    terminal.wait_for("PASSED");
    fs::write(&path, &endless).unwrap();
    terminal.wait_for("Checking: the sample");
    assert!(terminal.send("q").wait_for_exit().success());
    assert_eq!(temporary_files(&folder), 0);
}

#[test]
fn opening_or_pasting_a_program_only_offers_to_check_it() {
    if !tools::has("g++") {
        return;
    }
    let (folder, source) =
        (TempDir::new().unwrap(), changed("tempter", &[("return secs == 0;", "return true;")]));
    fs::write(folder.path().join("bare.cpp"), &source).unwrap();
    fs::write(folder.path().join("noted.cpp"), source.clone() + "/*\n2 2 1\nSD\n..\n*/\n").unwrap();
    let paste = format!("\x1b[200~{source}\x1b[201~");
    for (arguments, keys, shown) in
        [("bare.cpp", "", "Press C"), ("noted.cpp", "", "judge: YES"), ("", &*paste, "Press C")]
    {
        let mut terminal = start(&folder, arguments);
        terminal.wait_for("? help").send(keys).wait_for(shown).wait_for("C check program");
        assert_eq!(temporary_files(&folder), 0);
        terminal.send("C").wait_for("WRONG STEP").send("\r").wait_for("The dog cannot wait");
        terminal.send("\x1b").wait_for("C check program");
        assert!(terminal.send("q").wait_for_exit().success());
    }
}

#[test]
fn the_command_in_a_report_opens_its_lesson() {
    let folder = TempDir::new().unwrap();
    start(&folder, "--lesson 18").wait_for("18. The naive queue");
    assert_eq!(
        start(&folder, "--lesson 99").wait_for("there is no lesson 99").wait_for_exit().exit_code(),
        2
    );
}
