use crossterm::event::Event;

use super::Driver;
use crate::testing::SAMPLE;

fn paste(driver: &mut Driver, text: &str) {
    driver.send(Event::Paste(text.into()));
}

#[test]
fn a_pasted_maze_opens_and_is_listed_with_all_its_cases() {
    let mut driver = Driver::browser();
    driver.press("/ r o o m Enter Esc");
    // A terminal ends pasted lines with CR.
    paste(&mut driver, "1 3\rr.a\r1 2\rra\r");
    driver.expect("", "pasted case 1/2");
    driver.expect(">", "pasted case 2/2");
    paste(&mut driver, "Title\r1 2 1\rSD");
    driver.expect("", "pasted 2 be on the door at second 1");
    driver.expect("", "skipped text");
    driver.expect("Esc", "> pasted 2");
    driver.expect("", "Lessons and mazes");
    driver.expect("e ] w", "Save as new file");
}

#[test]
fn text_with_no_case_only_gives_its_fault() {
    for mut driver in [Driver::browser(), Driver::maze(SAMPLE)] {
        let (before, files) = (driver.screen(), driver.app.library.files.len());
        for (text, fault) in
            [("lllq", "no maze"), ("1 3\nra", "pasted:2:1: case 1: the row has 2"), ("\n", "blank")]
        {
            paste(&mut driver, text);
            driver.expect("", fault);
        }
        assert!(driver.app.library.files.len() == files && !driver.has_quit);
        assert_eq!(driver.press("? Esc"), before);
    }
}

#[test]
fn a_paste_loses_no_edit() {
    for (keys, back) in [("e ]", ""), ("e ] Enter", "Esc")] {
        let mut driver = Driver::maze(SAMPLE);
        driver.press(keys);
        paste(&mut driver, "1 2 ra");
        driver.expect("", "Leave the editor first");
        driver.expect(back, "T=6 unsaved");
    }
}

#[test]
fn a_paste_is_text_in_a_prompt_and_nothing_in_another_dialog() {
    let mut driver = Driver::maze(SAMPLE);
    let help = driver.press("?");
    paste(&mut driver, "1 2 ra");
    assert_eq!(driver.screen(), help);
    driver.press("Esc g");
    paste(&mut driver, "1 2 ra\n");
    driver.expect("Enter", "step 12/13");
}
