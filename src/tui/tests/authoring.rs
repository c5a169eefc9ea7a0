//! Writing a course on screen: new mazes, recorded stops, and a file that changes.

use std::fs;

use tempfile::TempDir;

use super::Driver;
use super::folders::{browsing, folder};
use crate::dice::Dice;
use crate::testing::SAMPLE;
use crate::tui::action::Action;
use crate::tui::state::Page;

fn course_of(folder: &TempDir) -> String {
    fs::read_to_string(folder.path().join("lessons.toml")).unwrap()
}

impl Driver {
    fn record(&mut self, words: &str) {
        self.press("m");
        self.type_text(words);
        self.expect("Enter", "Saved as stop");
    }

    fn change_course(&mut self, folder: &TempDir, text: &str) {
        fs::write(folder.path().join("lessons.toml"), text).unwrap();
        self.act(Action::CourseChanged);
    }
}

#[test]
fn a_course_is_written_from_an_empty_folder() {
    let folder = folder::<&str>(&[]);
    let mut driver = browsing(&folder, &[""], false);
    driver.expect("", "n makes a maze");
    driver.expect("n Enter Esc", "Save them first?");
    driver.expect("d", "n makes a maze");
    let blank = driver.press("n 1 u");
    assert_ne!(driver.press("g"), blank);
    driver.expect("u Right Down # w m Enter", "Saved m.");
    driver.expect("Esc 4 o n m", "A new stop at step");
    driver.expect("Enter", "needs something to say");
    driver.type_text("He \"said\" \\ 'so'");
    driver.press("Up");
    driver.type_text("为什么?");
    driver.expect("Enter", "1. m");
    driver.press("End t");
    driver.record("The end.");
    insta::assert_snapshot!("recorded", course_of(&folder));
    assert_eq!(fs::read_to_string(folder.path().join("m")).unwrap().lines().nth(2), Some(".X..."));
}

#[test]
fn a_lesson_begun_from_a_path_says_so_and_is_not_named_after_its_folders() {
    let folder = folder(&[("week/m", SAMPLE)]);
    let mut driver = browsing(&folder, &["week/m"], false);
    driver.expect("Enter m", "in a new lesson");
    driver.expect("a Enter", "Saved as stop 1");
    assert!(!driver.press("Right m").contains("in a new lesson"));
    let course = fs::read_to_string(folder.path().join("week/lessons.toml")).unwrap();
    assert!(course.contains("title = \"m\"\n"), "{course}");
}

#[test]
fn what_is_recorded_opens_as_it_was_on_screen() {
    let keys = [
        "Right", "Right", "n", "End", "Home", "1", "3", "4", "]", "o", "t", "v", "s", "i", "c", "O",
    ];
    for seed in 0..24 {
        let maze = if seed % 3 == 0 { "2 3 r.x x.a" } else { SAMPLE };
        let (folder, mut dice) = (folder(&[("m", maze)]), Dice::new(seed));
        let mut driver = browsing(&folder, &[""], false);
        driver.press("Enter");
        if seed % 3 == 1 {
            driver.press("r e x i t s < 2 Enter");
        }
        let mut screens = Vec::new();
        for number in 0..4 {
            (0..3).for_each(|_| drop(driver.press(dice.pick(&keys).unwrap())));
            let words = format!("Words {number}.");
            if driver.press("m").contains("A new stop") {
                driver.type_text(&words);
                driver.expect("Enter", "Saved as stop");
                screens.push((words, picture(&mut driver)));
            } else if driver.app.dialog.is_some() {
                driver.press("Esc");
            }
        }
        let mut reopened = browsing(&folder, &[""], false);
        assert_eq!(reopened.app.library.steps_out_of_reach().next(), None);
        reopened.press("Enter");
        for _ in 0..=screens.len() {
            screens.retain(|(words, was)| {
                let is_here = reopened.words().contains(words);
                assert!(!is_here || picture(&mut reopened) == *was, "{}", course_of(&folder));
                !is_here
            });
            reopened.press("Tab");
        }
        assert!(screens.is_empty(), "{screens:?}\n{}", course_of(&folder));
    }
}

/// All that decides what is drawn.
fn picture(driver: &mut Driver) -> String {
    let Page { shown, panels, .. } = driver.app.screen.viewer().unwrap().page();
    let methods = Vec::from_iter(
        shown.runs.iter().map(|it| crate::words::names::method_in_full(it.method())),
    );
    let look = (shown.overlay, panels.names());
    format!("{} {} {methods:?} {look:?}", shown.step, shown.puzzle)
}

const ARRAY: &str = "# My course\n\n[[lesson]]  # first\ntitle = 'a'\nFile = \"m\"\nstops = [\n  # early\n  { step = 2, say = 'Two' }, # two\n  { step = 9, say = 'Nine' } # nine\n]\n\n[[lesson]]\nfile = 'm'\ntitle = 'b'\n# the end\n";
const TABLES: &str = "[[lesson]]\nfile = 'm'\ntitle = 'a'\n\n# two\n[[lesson.stops]]\nstep = 2\nsay = 'Two' # said\n\n[[lesson.stops]]\nstep = 9\nsay = 'Nine'\n\n# last\n[[lesson]]\nfile = 'm'\ntitle = 'b'\n";

#[test]
fn comments_and_order_are_kept_as_stops_are_added_reworded_and_removed() {
    for (name, text) in [("array", ARRAY), ("tables", TABLES)] {
        let folder = folder(&[("m", SAMPLE), ("lessons.toml", text)]);
        let mut driver = browsing(&folder, &[""], false);
        for (keys, words) in [
            ("Enter n", "Five"),
            ("End", "End"),
            ("Home Tab", " more"),
            ("> Right", "B"),
            ("Esc End Enter", "New"),
        ] {
            driver.press(keys);
            driver.record(words);
        }
        driver.expect(
            "Esc Home Enter Tab Tab Tab m Backspace Backspace Backspace Backspace Enter",
            "removed",
        );
        insta::assert_snapshot!(name, course_of(&folder));
    }
}

#[test]
fn line_ends_and_chinese_survive_and_a_file_that_cannot_be_kept_is_left_alone() {
    let lesson = "[[lesson]]\r\nfile = 'm'\r\ntitle = '迷宫'\r\n";
    let folder = folder(&[("m", SAMPLE)]);
    fs::write(folder.path().join("lessons.toml"), encoding_rs::GBK.encode(lesson).0).unwrap();
    let mut driver = browsing(&folder, &[""], false);
    driver.press("Enter");
    driver.record("a");
    let stops = "stops = [\r\n  { step = 0, say = \"a\" },\r\n]\r\n";
    assert_eq!(course_of(&folder), format!("\u{feff}{lesson}{stops}"));

    let broken = format!("{lesson}[[lesson]]\ntitle = 'unclosed");
    driver.change_course(&folder, &broken);
    driver.expect("Right m k e p t Enter", "is left as it is");
    driver.expect("", "Say: kept");
    assert_eq!(course_of(&folder), broken);
    driver.change_course(&folder, lesson);
    driver.expect("Enter", "Saved as stop 1");
}

#[test]
fn a_stop_is_not_written_over_a_change_that_has_yet_to_be_read() {
    let folder = folder(&[("m", SAMPLE), ("lessons.toml", ARRAY)]);
    let mut driver = browsing(&folder, &[""], false);
    driver.press("Enter Tab m x");
    fs::write(folder.path().join("lessons.toml"), ARRAY.replace("Two", "Theirs")).unwrap();
    driver.expect("Enter", "changed just now");
    driver.expect("Enter", "Saved as stop");
    assert!(course_of(&folder).contains("Theirs") && course_of(&folder).contains("Twox"));
}

#[test]
fn the_other_language_is_not_removed_unasked() {
    let text = "[[lesson]]\nfile = 'm'\ntitle = 'a'\nstops = [{ step = 1, ask = { en = 'Q', zh = '问' }, say = { en = 'S', zh = '说' } }]";
    let folder = folder(&[("m", SAMPLE), ("lessons.toml", text)]);
    let mut driver = browsing(&folder, &[""], false);
    driver.expect("Enter Tab m Up Backspace Enter", "other language stay");
    let cleared = text.replace("en = 'Q', ", "");
    assert_eq!(course_of(&folder), cleared);
    driver.expect("m Backspace Up Backspace Enter", "another language too");
    assert_eq!(course_of(&folder), cleared);
    driver.expect("Enter", "is removed");
    assert!(course_of(&folder).ends_with("stops = []"));
}

#[test]
fn what_has_no_file_says_what_to_do() {
    Driver::lesson("Tempter").expect("m", "mazestep lessons init");
    Driver::maze(SAMPLE).expect("m", "needs its maze in a file");
}

#[test]
fn a_changed_course_shows_at_once_and_the_open_lesson_stays_open() {
    let folder = folder(&[("m", SAMPLE), ("n", "1 2 ra"), ("lessons.toml", ARRAY)]);
    let mut driver = browsing(&folder, &[""], false);
    driver.expect("Enter Tab Tab", "Nine");
    let first = "[[lesson]]\nfile = 'n'\ntitle = 'First'\n";
    driver.change_course(
        &folder,
        &(first.to_owned() + &ARRAY.replace("9, say = 'Nine'", "7, say = 'Seven'")),
    );
    for text in ["2. a", "step 7/13", "Seven", "reloaded"] {
        driver.expect("", text);
    }
    driver.change_course(&folder, &ARRAY.replace("step = 2", "step = x"));
    driver.expect("", "has a fault");
    driver.change_course(&folder, ARRAY);
    driver.expect("Tab", "Nine");
    driver.press("e");
    driver.change_course(&folder, "");
    driver.expect("Enter Esc Esc Esc", "Mazes");
}
