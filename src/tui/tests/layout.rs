//! What stands where in the viewer, and who speaks.

use super::Driver;
use crate::course::Stop;
use crate::files::{Item, Library};
use crate::testing::SAMPLE;
use crate::tui::state::Launch;

#[test]
fn the_maze_keeps_its_size_and_place_through_every_lesson() {
    let mut moved = Vec::new();
    for lesson in Library::built_in().lessons {
        let launch = Launch { open: Some(Item::Lesson(lesson.id)), ..Launch::default() };
        // Testing a typed rule and counting millions of steps take long, and move nothing.
        let is_slow = |stop: &Stop| stop.setup.overrides.typed.is_some() || stop.step > 1_000_000;
        let mut driver = Driver::new(Library::built_in(), launch, lesson.stops.iter().any(is_slow));
        let mut first = None;
        let pages = ["Tab"].repeat(2 * lesson.stops.len());
        for keys in ["", "P"].into_iter().chain(pages).chain(["P Left", "Left", "v", "t", "i"]) {
            driver.type_keys(keys);
            if driver.app.screen.playing.is_some() {
                continue;
            }
            // Two trees take the place of two mazes.
            if keys == "t" && driver.app.screen.viewer().unwrap().page().shown.is_comparing() {
                continue;
            }
            let areas = [(120, 30), (80, 24)].map(|size| {
                driver.size = size;
                driver.maze_area().unwrap()
            });
            if driver.app.notice().is_none() && *first.get_or_insert(areas) != areas {
                moved.push(driver.screen());
            }
        }
    }
    assert!(moved.is_empty(), "{}", moved.join("\n"));
}

#[test]
fn the_header_has_the_goal_what_is_on_and_the_answer_at_every_size() {
    let mut driver = Driver::maze(SAMPLE);
    driver.expect("", "be on the door at second 5 rules: parity,distance judge: YES");
    driver.expect("p 2", "reach Angel soonest strategy: delay judge: 5");
    for size in [(40, 12), (50, 16), (80, 24), (160, 45)] {
        for keys in ["", "s", "f", "P", "t", "c"] {
            let screen = Driver::maze(SAMPLE).sized(size.0, size.1).press(&format!("n {keys}"));
            assert!(screen.contains("judge: YES") && screen.contains("step 5/"), "{screen}");
        }
    }
}

#[test]
fn a_lesson_shows_no_answer_before_its_last_checked_question() {
    let mut driver = Driver::home();
    driver.expect("Down Down Enter", "judge: ?");
    driver.expect("Enter 2", "judge: ?");
    driver.expect("Enter", "judge: ?");
    driver.expect("3", "judge: NO");
}

#[test]
fn a_lessons_words_replace_the_narration_but_never_a_mistake() {
    let mut driver = Driver::lesson("Tempter");
    driver.expect("Tab Tab Tab", "A cut: the door is 4 moves away");
    assert!(!driver.words().contains("Cut. Distance"));
    let mut driver = Driver::lesson("A rule that looks right");
    driver.expect("Tab Tab Tab", "WRONG CUT");
    driver.expect("", "The last way in");
}

#[test]
fn presenting_shows_no_hints_speed_or_timeline() {
    let screen = Driver::lesson("Tempter").press("+ P PgDn");
    assert!(screen.contains("page 1 of 4"), "{screen}");
    assert!(["help", "/s", "●"].iter().all(|chrome| !screen.contains(chrome)), "{screen}");
}
