use std::fs;
use std::path::Path;

use rustix::process::{Pid, Signal, kill_process};
use tempfile::TempDir;

use crate::terminal::Terminal;
use crate::{ROOT, json_lines};

const RIGHT: &str = "\x1b[C";
const LEFT: &str = "\x1b[D";
const SAMPLE: &str = "mazes/tempter-sample.txt --case 2";

pub(crate) fn shell(script: &str) -> Terminal {
    Terminal::shell(script, Path::new(ROOT), (80, 24))
}

pub(crate) fn viewer(arguments: &str) -> Terminal {
    let mut terminal = shell(&format!("exec \"$MAZESTEP\" {arguments}"));
    terminal.wait_for("? help");
    terminal
}

pub(crate) fn viewer_in(folder: &TempDir, arguments: &str) -> Terminal {
    let mut terminal =
        Terminal::shell(&format!("exec \"$MAZESTEP\" {arguments}"), folder.path(), (80, 24));
    terminal.wait_for("? help");
    terminal
}

fn cells(terminal: &Terminal, rows: u16, cols: u16) -> Vec<(String, vt100::Color, vt100::Color)> {
    let places = (0..rows).flat_map(|row| (0..cols).map(move |col| (row, col)));
    let cells = places.map(|(row, col)| terminal.parser.screen().cell(row, col).unwrap());
    cells.map(|cell| (cell.contents().trim().into(), cell.fgcolor(), cell.bgcolor())).collect()
}

#[test]
fn every_step_changes_the_maze_and_stepping_back_restores_the_screen() {
    for (arguments, total) in [(SAMPLE, 13), ("mazes/rescue-sample.txt", 39)] {
        let (mut terminal, mut screens) = (viewer(&format!("{arguments} --still")), Vec::new());
        for step in 1..=total {
            let maze = cells(&terminal, 16, 40);
            screens.push(cells(&terminal, 24, 80));
            assert_ne!(
                cells(terminal.send(RIGHT).wait_for(&format!("step {step}/{total}")), 16, 40),
                maze
            );
        }
        for step in (0..total).rev() {
            assert_eq!(
                cells(terminal.send(LEFT).wait_for(&format!("step {step}/{total}")), 24, 80),
                screens[step]
            );
        }
    }
}

#[test]
fn resizing_keeps_the_place() {
    let mut terminal = viewer(&format!("{SAMPLE} --step 5"));
    let before = terminal.text();
    assert!(terminal.resize(160, 45).wait_for("Search tree").text().contains("step 5/13"));
    terminal.resize(80, 24).wait_until("the first screen", |terminal| terminal.text() == before);
}

#[test]
fn the_browser_opens_in_an_empty_folder_and_plays() {
    viewer_in(&TempDir::new().unwrap(), "")
        .send("j\r +++++")
        .wait_for("step 14/14")
        .wait_for("paused");
}

#[test]
fn the_costs_on_screen_equal_stats() {
    let mut terminal = viewer("mazes/five-rules.txt");
    terminal.send("s").wait_for("perfect").wait_for(" 663");
    let screen = terminal.wait_until("every cost", |it| !it.text().contains("counting")).text();
    let cost_of = |name: &str| {
        let line =
            screen.lines().find(|line| line.contains(&format!(" {name} ")) && line.contains('━'));
        // The time and its unit come after the nodes.
        line.unwrap().split_whitespace().nth_back(2).unwrap()
    };
    let names =
        ["no rules", "parity", "count", "distance", "route", "room", "together", "all five"];
    let rows = json_lines("stats --compare --json mazes/five-rules.txt", "");
    assert_eq!(
        Vec::from(names.map(cost_of)),
        rows.iter().map(|row| row["entered"].to_string()).collect::<Vec<_>>()
    );
}

#[test]
fn the_long_run_is_counted_and_sought_in() {
    let mut terminal = viewer("mazes/open-field.txt --prune none");
    terminal
        .wait_for("step 0/38203638")
        .send("\x1b[F")
        .wait_for("18,470,411")
        .send(LEFT)
        .wait_for("step 38203637/");
}

#[test]
fn a_jump_that_would_take_too_long_shows_progress_and_is_cancelled() {
    let mut terminal = shell(
        "\"$MAZESTEP\" gen tempter --size 8x8 --walls 0 --time 99 | \"$MAZESTEP\" --prune route",
    );
    terminal
        .wait_for("step 0/?")
        .send("\x1b[F")
        .wait_for("Jumping")
        .send("\x1b")
        .wait_for("cancelled")
        .send(RIGHT)
        .wait_for("step 1/?");
}

#[test]
fn keys_work_on_a_piped_maze_in_bursts_but_not_when_pasted() {
    let mut terminal = shell("cat mazes/big-prison.txt | \"$MAZESTEP\"");
    terminal
        .wait_for("step 0/26370")
        .send("\x1b[200~lllq\x1b[201~")
        .send(&"l".repeat(1500))
        .wait_for("step 1500/");
}

#[test]
fn a_click_in_the_same_write_as_a_key_never_reaches_the_next_maze() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("m"), "3 3\nr..\n...\n.a.\n1 2\nra\n").unwrap();
    let mut terminal = viewer_in(&folder, "m");
    terminal.send(">\x1b[<0;22;13M\x1b[<0;22;13m").wait_for("case 2/2");
    assert!(terminal.send("q").wait_for_exit().success());
}

#[test]
fn the_terminal_is_restored_however_the_viewer_ends() {
    for key in ["q", "\x03"] {
        let mut terminal = viewer(SAMPLE);
        assert!(!terminal.is_restored());
        assert!(terminal.send(key).wait_for_exit().success() && terminal.is_restored());
    }
    for signal in [Signal::INT, Signal::TERM, Signal::HUP] {
        let mut terminal = viewer(SAMPLE);
        kill_process(Pid::from_raw(terminal.send(" ++++").pid() as i32).unwrap(), signal).unwrap();
        assert!(
            terminal.wait_for_exit().signal().is_some() && terminal.is_restored(),
            "{signal:?}"
        );
    }
}

#[test]
fn ctrl_z_suspends_and_fg_resumes() {
    let mut terminal =
        shell(&format!("set -m; \"$MAZESTEP\" {SAMPLE} --step 5; echo suspended; read line; fg"));
    terminal
        .wait_for("step 5/13")
        .send("\x1a")
        .wait_for("suspended")
        .wait_until("the modes", Terminal::is_restored);
    terminal.send("\n").wait_for("step 5/13").send(RIGHT).wait_for("step 6/13");
    assert!(terminal.send("q").wait_for_exit().success() && terminal.is_restored());
}

#[test]
fn a_hang_up_ends_the_viewer_even_if_no_signal_reaches_it() {
    // The shell ignores the signal, and so does not pass it on; it ends only when the viewer has.
    for script in ["exec \"$MAZESTEP\"", "trap '' HUP; \"$MAZESTEP\"; exit 7"] {
        let mut terminal = shell(script);
        terminal.wait_for("? help").hang_up("j");
        assert!(!terminal.wait_for_exit().success());
    }
}

#[test]
fn no_color_and_the_locale_choose_the_look() {
    let mut terminal =
        shell(&format!("NO_COLOR=1 LC_ALL=zh_CN.GB18030 exec \"$MAZESTEP\" {SAMPLE} --step 5"));
    assert!(terminal.wait_for("? help").written.is_ascii());
    assert!(cells(&terminal, 24, 80).iter().all(|cell| (cell.1, cell.2) == Default::default()));
    assert!(terminal.parser.screen().cell(0, 1).unwrap().bold());
}

#[test]
fn names_stay_text_and_chinese_ones_line_up() {
    let folder = TempDir::new().unwrap();
    for name in ["a.txt", "b\x1b]0;x\x07\u{202e}.txt", "迷宫一.txt"] {
        fs::write(folder.path().join(name), "1 2 ra").unwrap();
    }
    let terminal = viewer_in(&folder, ".");
    let written = String::from_utf8_lossy(&terminal.written);
    assert!(!written.contains("\x1b]") && !written.contains(['\x07', '\u{202e}']));
    let column_of_problem = |row| {
        (0..42)
            .find(|&col| terminal.parser.screen().cell(row, col).unwrap().contents() == "R")
            .unwrap()
    };
    assert_eq!([3, 4].map(column_of_problem), [column_of_problem(2); 2]);
}

#[test]
fn a_malformed_file_is_an_error_before_the_screen_is_taken() {
    let mut terminal = shell("exec \"$MAZESTEP\" tests/cases/reject/short-row.txt");
    assert_eq!(terminal.wait_for_exit().exit_code(), 1);
    assert!(terminal.text().contains("short-row.txt:3:1") && terminal.is_restored());
    viewer("tests/cases/reject/no-door.txt")
        .wait_for("no-door.txt:4:1: case 2")
        .send(RIGHT)
        .wait_for("step 1/");
}

#[test]
fn a_typed_case_is_answered_at_once() {
    let mut terminal = shell("exec \"$MAZESTEP\" judge");
    assert!(terminal.send("1 2 1\nSD\n").wait_for("YES").send("0 0 0\n").wait_for_exit().success());
}

#[test]
fn the_editor_saves_one_case_and_reloads_unless_that_would_lose_edits() {
    let folder = TempDir::new().unwrap();
    let file = folder.path().join("m.txt");
    fs::write(&file, "Title\r\n1 3\r\nr.a\r\n1 2\r\nar").unwrap();
    let mut terminal = viewer_in(&folder, "m.txt");
    terminal.send("elx").wait_for("judge: 3").send("w").wait_for("its 1 other case").send("y");
    terminal.wait_for("Saved m.txt");
    assert_eq!(fs::read_to_string(&file).unwrap(), "Title\r\n1 3\r\nrxa\r\n1 2\r\nar");
    fs::write(&file, "1 4\nrxxa\n").unwrap();
    terminal.wait_for("judge: 5").send("l.").wait_for("judge: 4");
    fs::write(&file, "1 2\nra\n").unwrap();
    terminal.wait_for("not reloaded").send("q").wait_for("unsaved edits").send("w");
    assert!(terminal.wait_for("no longer in it").send("new.txt\r").wait_for_exit().success());
    assert_eq!(fs::read_to_string(&file).unwrap(), "1 2\nra\n");
    assert_eq!(fs::read_to_string(folder.path().join("new.txt")).unwrap(), "1 4\nrx.a\n");
}

#[test]
fn a_case_that_another_program_moves_is_followed_and_no_other_is_lost() {
    let folder = TempDir::new().unwrap();
    let file = folder.path().join("m.txt");
    fs::write(&file, "1 2 ra\n1 3 r.a\n1 2 ar\n").unwrap();
    let mut terminal = viewer_in(&folder, "m.txt --case 2");
    terminal.send("elx").wait_for("unsaved");
    fs::write(&file, "1 1 a\n1 2 ra\n1 3 r.a\n1 2 ar\n").unwrap();
    terminal.wait_for("case 3/4").send("w").wait_for("Overwrite").send("y").wait_for("Saved");
    assert_eq!(fs::read_to_string(&file).unwrap(), "1 1 a\n1 2 ra\n1 3 rxa\n1 2 ar\n");
}

#[test]
fn a_twin_is_saved_in_place_only_while_its_file_is_unchanged() {
    const TWINS: &str = "1 3 r.a\n1 3 r.a\n1 2 ar\n";
    for changed in [None, Some("1 1 a\n1 3 r.a\n1 3 r.a\n1 2 ar\n"), Some("1 3 r.a\n1 2 ar\n")] {
        let folder = TempDir::new().unwrap();
        let file = folder.path().join("m.txt");
        fs::write(&file, TWINS).unwrap();
        let mut terminal = viewer_in(&folder, "m.txt --case 2");
        terminal.send("elx").wait_for("unsaved");
        if let Some(text) = changed {
            fs::write(&file, text).unwrap();
            terminal.wait_for(&format!("/{}", text.lines().count()));
            terminal.send("w").wait_for("Save as new file");
        } else {
            terminal.send("w").wait_for("Overwrite").send("y").wait_for("Saved");
        }
        let expected = changed.unwrap_or("1 3 r.a\n1 3 rxa\n1 2 ar\n");
        assert_eq!(fs::read_to_string(&file).unwrap(), expected);
    }
}

#[test]
fn a_time_from_a_flag_is_saved_only_once_it_has_been_edited() {
    let folder = TempDir::new().unwrap();
    let file = folder.path().join("m.txt");
    fs::write(&file, "1 3 2\nS.D\n").unwrap();
    let mut terminal = viewer_in(&folder, "m.txt --time 7");
    terminal.send("el#w").wait_for("Overwrite").send("y").wait_for("its own T of 2");
    assert_eq!(fs::read_to_string(&file).unwrap(), "1 3 2\nSXD\n");
    terminal.send("]w").wait_for("Overwrite").send("y").wait_for("Saved m.txt.");
    assert_eq!(fs::read_to_string(&file).unwrap(), "1 3 8\nSXD\n");
}

#[test]
fn a_converted_maze_is_saved_as_a_new_file_which_may_be_in_the_home_folder() {
    let folder = TempDir::new().unwrap();
    fs::create_dir(folder.path().join("home")).unwrap();
    fs::write(folder.path().join("m.txt"), "S.\n.E\n").unwrap();
    let script = "HOME=\"$PWD/home\" exec \"$MAZESTEP\" m.txt";
    let mut terminal = Terminal::shell(script, folder.path(), (80, 24));
    terminal.wait_for("`S` friend").send("el#w").wait_for("Save as new file");
    terminal.send("~/n.txt\r").wait_for("Saved ~/n.txt");
    assert_eq!(fs::read_to_string(folder.path().join("home/n.txt")).unwrap(), "2 2\nr#\n.a\n");
    assert_eq!(fs::read_to_string(folder.path().join("m.txt")).unwrap(), "S.\n.E\n");
}

#[test]
fn only_a_second_ctrl_c_discards_edits() {
    let mut terminal = viewer(SAMPLE);
    terminal.send("e]q").wait_for("Ctrl-C now").send("\x03n").wait_for("Esc leave");
    assert!(terminal.send("\x03\x03").wait_for_exit().success());
}

#[test]
fn reloading_survives_a_folder_that_is_removed_and_made_again() {
    let top = TempDir::new().unwrap();
    let folder = top.path().join("week/one");
    let make = |text: &str| fs::create_dir_all(&folder).and(fs::write(folder.join("m"), text));
    make("1 2 ra 1 3 r.a").unwrap();
    let mut terminal = Terminal::shell("exec \"$MAZESTEP\" m --case 2", &folder, (80, 24));
    terminal.wait_for("judge: 2").send("e").wait_for("Editing");
    fs::remove_dir_all(top.path().join("week")).unwrap();
    assert!(!terminal.wait_for("stays as it was").text().contains("2/0"));
    terminal.send("\x1b").wait_for("unsaved edits").send("d").wait_for("Mazes");
    make("1 3 rxa").unwrap();
    terminal.wait_for("judge: 3").send("\r").wait_for("step 0/");
    fs::remove_dir_all(&folder).and(make("1 4 rxxa")).unwrap();
    terminal.wait_for("judge: 5");
    make("1 5 rxxxa").unwrap();
    terminal.wait_for("judge: 7");
}

#[test]
fn an_interrupted_export_leaves_no_file() {
    let folder = TempDir::new().unwrap();
    let script =
        format!("exec \"$MAZESTEP\" export {ROOT}/mazes/open-field.txt --prune none -o a.gif");
    let mut terminal = Terminal::shell(&script, folder.path(), (80, 24));
    assert!(terminal.wait_for("drawing").send("\x03").wait_for_exit().signal().is_some());
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}

#[test]
fn a_built_in_maze_is_saved_as_a_new_file_and_a_failed_save_loses_nothing() {
    let folder = TempDir::new().unwrap();
    let mut terminal = viewer_in(&folder, "");
    terminal.send("e]w").wait_for("Save as").send("nowhere/m.txt\r").wait_for("Not saved");
    terminal.send("Wm.txt\r").wait_for("Saved m.txt");
    assert_eq!(
        fs::read_to_string(folder.path().join("m.txt")).unwrap(),
        "3 3 5\nS.D\n...\n..X\n0 0 0\n"
    );
}

#[test]
fn a_save_with_no_room_says_so_and_loses_nothing() {
    let folder = TempDir::new().unwrap();
    let file = folder.path().join("m.txt");
    fs::write(&file, "1 3\nr.a\n").unwrap();
    let mut terminal =
        Terminal::shell("ulimit -f 0; exec \"$MAZESTEP\" m.txt", folder.path(), (80, 24));
    terminal.wait_for("? help").send("elxw").wait_for("Overwrite m.txt").send("y");
    assert!(terminal.wait_for("Not saved").text().contains("unsaved"));
    assert_eq!(fs::read_to_string(&file).unwrap(), "1 3\nr.a\n");
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);
}

#[test]
fn ending_the_viewer_during_a_save_leaves_no_temporary_file() {
    const LESSON: &str = "[[lesson]]\nfile = 'm'\ntitle = 'a'\n";
    let end_during_save = |(file, keys, question, answer): (_, _, _, _), signal: Option<Signal>| {
        let folder = TempDir::new().unwrap();
        fs::write(folder.path().join("m"), "1 3\nr.a\n").unwrap();
        fs::write(folder.path().join("lessons.toml"), LESSON).unwrap();
        let names = || folder.path().read_dir().unwrap().count();
        // The save waits for this lock, with its temporary file in the folder.
        let held = fs::File::open(folder.path().join::<&str>(file)).unwrap();
        held.lock().unwrap();
        let mut terminal = viewer_in(&folder, ".");
        terminal.send(keys).wait_for(question).send(answer);
        terminal.wait_until("a temporary file", |_| names() == 3);
        match signal {
            Some(it) => kill_process(Pid::from_raw(terminal.pid() as i32).unwrap(), it).unwrap(),
            None => drop(terminal.send("\x03\x03")),
        }
        terminal.wait_for_exit();
        assert_eq!(names(), 2, "{file} {signal:?}");
    };
    std::thread::scope(|scope| {
        for save in [("m", "elxw", "Overwrite m", "y"), ("lessons.toml", "\rma", "Say: a", "\r")] {
            for signal in [Some(Signal::INT), Some(Signal::TERM), Some(Signal::HUP), None] {
                scope.spawn(move || end_during_save(save, signal));
            }
        }
    });
}
