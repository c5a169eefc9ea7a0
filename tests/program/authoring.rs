//! Writing and presenting a course, on a pseudo-terminal.

use std::fs;

use tempfile::TempDir;

use crate::run_in;
use crate::viewer::viewer_in;

#[test]
fn a_lesson_is_recorded_in_an_empty_folder_and_reloads_when_it_is_edited() {
    let folder = TempDir::new().unwrap();
    fs::create_dir(folder.path().join("course")).unwrap();
    let mut terminal = viewer_in(&folder, "course");
    terminal.send("n2wm.txt\r").wait_for("Saved m.txt");
    terminal.send("\x1b").wait_for("step 0/").send("llmLook here.\r").wait_for("Saved as stop 1");
    assert_eq!(run_in(folder.path(), ["lessons", "check", "course"], "").code, 0);
    let file = folder.path().join("course/lessons.toml");
    fs::write(&file, fs::read_to_string(&file).unwrap().replace("Look here", "Look again"))
        .unwrap();
    terminal.wait_for("Look again.");
}

#[test]
fn a_clicker_runs_the_class_and_shift_tab_goes_back() {
    let (page_down, page_up, folder) = ("\x1b[6~", "\x1b[5~", TempDir::new().unwrap());
    let mut terminal = viewer_in(&folder, "--present");
    terminal.send(&page_down.repeat(8)).wait_for("What becomes");
    terminal.send(page_up).wait_for("That is backtracking");
    terminal.send("\x1b[Z").wait_for("A program cannot see");
}
