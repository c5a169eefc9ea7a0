//! The menu of settings.

use super::Driver;
use crate::testing::SAMPLE;
use crate::words::menu::{self, Menu};

fn menu_of(driver: &Driver) -> Menu {
    menu::of(&driver.app.screen.viewer().unwrap().page().shown).unwrap()
}

fn switched_on(driver: &Driver) -> Vec<u8> {
    menu_of(driver).items().filter(|it| it.is_on).filter_map(|it| it.digit()).collect()
}

#[test]
fn the_arrows_enter_the_digits_and_the_mouse_all_switch() {
    let mut driver = Driver::maze(SAMPLE);
    driver.expect("n s", "if (dist > secs) return false;");
    driver.expect("", "4 > 2 true");
    driver.expect("Enter", "distance off: 8 -> 11 nodes");
    driver.expect("Down Enter", "if (route(r, c) > secs)");
    driver.expect("1", "A detour adds moves in pairs");
    driver.click_on("5 ○");
    assert_eq!(switched_on(&driver), [4, 5]);
    for keys in ["Esc", "s s"] {
        assert!(!driver.press(keys).contains("each alone"));
    }
}

#[test]
fn every_choice_has_its_key_its_code_and_its_reason_at_every_size() {
    for (maze, size) in [SAMPLE, "2 3 r.x x.a"].into_iter().flat_map(|it| [(it, 50), (it, 80)]) {
        let mut driver = Driver::maze(maze).sized(size, if size == 50 { 16 } else { 24 });
        driver.press("s");
        for choice in Vec::from_iter(menu_of(&driver).items().filter(|it| it.digit().is_some()))
            .into_iter()
            .rev()
        {
            let before = switched_on(&driver);
            assert!(choice.code.ends_with(';'));
            driver.expect(&choice.digit().unwrap().to_string(), &choice.code);
            driver.expect("", &choice.reason[..30]);
            assert_ne!(switched_on(&driver), before);
        }
    }
}

#[test]
fn a_cost_is_that_of_the_run_with_that_choice_and_is_hidden_while_asking() {
    let mut driver = Driver::maze(SAMPLE);
    driver.press("s");
    let figures = |driver: &Driver| {
        Vec::from_iter(menu_of(driver).rows().flat_map(|row| row.price.as_ref()?.work))
    };
    assert_eq!(figures(&driver)[..7], [11, 11, 8, 8, 11, 8, 11]);
    driver.expect("a", "hidden while asking");
    assert_eq!(figures(&driver), [0; 0]);
    driver = Driver::maze("2 3 r.x x.a");
    driver.press("s 4");
    assert!(menu_of(&driver).items().any(|it| it.reason.ends_with("4, and the judge says 3.")));
}

#[test]
fn a_menu_that_a_lesson_opens_takes_no_keys_until_it_is_asked_to() {
    let mut driver = Driver::lesson("All the rules");
    driver.expect("Tab Tab Tab", "hidden while asking");
    driver.expect("Enter", "152");
    assert_eq!(switched_on(&driver), [1, 2, 3, 4, 5]);
    driver.press("s Enter");
    assert_eq!(switched_on(&driver), [2, 3, 4, 5]);
    driver.expect("Shift-Tab", "page 3 of 3");
}
