use std::fs;
use std::path::MAIN_SEPARATOR_STR;

use tempfile::TempDir;

use super::Driver;
use crate::files::Library;
use crate::tui::state::Launch;

const MAZE: &str = "1 2 ra";
const CLASS: [(&str, &str); 8] = [
    ("top", MAZE),
    ("ann/one", "1 2 ra 1 2 ar"),
    ("ann/old/two", MAZE),
    ("ann/a.out", "\x7fELF\0"),
    ("bob/three", MAZE),
    ("cat/notes", "hello"),
    ("cat/deep/blank", ""),
    ("readme", "hello"),
];

pub(super) fn folder<Name: AsRef<str>>(files: &[(Name, &str)]) -> TempDir {
    let folder = TempDir::new().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name.as_ref());
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    folder
}

pub(super) fn browsing(folder: &TempDir, paths: &[&str], stalled: bool) -> Driver {
    let mut library = Library::default();
    paths.iter().for_each(|path| library.add_path(&folder.path().join(path)));
    Driver::new(library, Launch::default(), stalled)
}

fn class() -> Driver {
    browsing(&folder(&CLASS), &[""], false)
}

/// With this platform's separator.
fn native(path: &str) -> String {
    path.replace('/', MAIN_SEPARATOR_STR)
}

#[test]
fn subfolders_are_folded_and_files_with_no_maze_are_counted() {
    let mut driver = class();
    driver.look.ascii = true;
    insta::assert_snapshot!("folded", driver.screen());
    insta::assert_snapshot!(
        "unfolded",
        driver.press("End Enter Up Up Right End").replace('\\', "/")
    );
}

#[test]
fn left_closes_a_folder_or_goes_up_to_it() {
    let mut driver = class();
    driver.expect("Down Enter Down Down Down Enter Down", "> two");
    driver.expect("Left", "> - old/");
    driver.expect("Left", "> + old/");
    driver.expect("Left", "> - ann/");
    driver.expect("Left Left", "> + ann/");
    driver.expect("Right Right", "> + ann/");
    driver.expect("e", "no maze to open");
}

#[test]
fn a_click_opens_and_closes_a_folder_but_not_one_that_has_moved() {
    let mut driver = class();
    driver.click_on("bob/");
    driver.expect("", "> - bob/");
    driver.click_on("bob/");
    driver.expect("", "> + bob/");
    let bob = driver.place_of("bob/");
    driver.burst(|driver| {
        driver.type_keys("Up Enter");
        driver.click(bob);
    });
    driver.expect("", "> - ann/");
}

#[test]
fn a_filter_looks_into_every_fold_and_its_find_stays_selected() {
    let mut driver = class();
    driver.expect("/ n o t e", &native("> cat/notes no maze"));
    driver.expect("Backspace Backspace Backspace Backspace t w o", &native("> ann/old/two"));
    driver.expect("Esc", "> two");
    driver.expect("", "+ 4 files hold no maze");
}

#[test]
fn the_next_case_may_be_in_a_closed_folder() {
    let mut driver = class();
    driver.expect("Enter >", &(native("ann/one") + " case 1/2"));
    driver.expect("> >", &native("ann/old/two"));
    driver.expect("> >", "This is the last maze");
    driver.expect("Esc", "> three");
}

#[test]
fn a_file_that_was_named_keeps_its_own_line() {
    for paths in [["", "cat/notes"], ["cat/notes", ""]] {
        let mut driver = browsing(&folder(&CLASS), &paths, false);
        driver.expect("", "error");
        driver.expect("", "3 files hold no maze");
    }
}

#[test]
fn a_damaged_maze_stays_an_error() {
    let screen = browsing(&folder(&[("m", "1 3\nra")]), &[""], false).screen();
    assert!(screen.contains("error") && !screen.contains("holds no maze"), "{screen}");
}

#[test]
fn the_count_becomes_right_in_the_background_and_the_selection_stays() {
    let mut files: Vec<_> = (0..1300).map(|number| (format!("{number}.c"), "hello")).collect();
    files.extend([("y".into(), MAZE), ("z".into(), MAZE), ("junk/a".into(), "")]);
    let folder = folder(&files);
    let mut driver = browsing(&folder, &[""], true);
    driver.expect("End", "200 files hold no maze");
    driver.expect("Up Up Up", "> y");
    let jobs = driver.stalled.take().unwrap();
    driver.carry_out(super::Effects { jobs, ..Default::default() });
    driver.expect("", "> y Rescue");
    driver.expect("", "1,301 files hold no maze");
    assert_eq!(driver.app.browser.items.len(), 3);
}

#[test]
fn only_a_users_course_lists_its_files_under_its_lessons() {
    let built_in = Driver::browser().app;
    assert_eq!(built_in.browser.items.len(), built_in.library.lessons.len());
    let course = [("m.txt", MAZE), ("lessons.toml", "[[lesson]]\nfile = 'm.txt'\ntitle = 'a'")];
    browsing(&folder(&course), &[""], false).expect("Down", "> m.txt");
}
