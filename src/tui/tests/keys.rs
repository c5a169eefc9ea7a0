//! The footer and the help.

use super::Driver;
use crate::catalogue::Lang;
use crate::testing::SAMPLE;

fn hints(driver: &mut Driver, keys: &str) -> Vec<String> {
    driver.press(keys).lines().last().unwrap().trim().split("   ").map(Into::into).collect()
}

#[test]
fn the_footer_has_at_most_six_hints_and_always_the_help() {
    for (lang, width) in Lang::ALL.into_iter().flat_map(|lang| [(lang, 80), (lang, 200)]) {
        lang.speak();
        for keys in ["", "Esc", "e", "t", "c", "c t", "a Right", "r 1 Enter", "r 1 Enter c t"] {
            let hints = hints(&mut Driver::maze(SAMPLE).sized(width, 30), keys);
            assert!(hints.len() <= 6 && hints.iter().any(|it| it.starts_with("? ")), "{hints:?}");
        }
    }
}

#[test]
fn a_question_offers_no_key_that_looks_ahead() {
    let mut driver = Driver::maze(SAMPLE);
    assert!(hints(&mut driver, "").contains(&"n next cut".into()));
    let asking = hints(&mut driver, "a Right");
    assert!(asking[0] == "digits answer" && !asking.contains(&"n next cut".into()), "{asking:?}");
}

#[test]
fn the_help_groups_the_keys_with_the_everyday_ones_first() {
    let screen = Driver::maze(SAMPLE).sized(100, 70).press("?");
    let order = [
        "Everyday",
        "Play or pause",
        "Moving about",
        "Go to a step",
        "Changing the search",
        "T down",
    ];
    assert!(order.map(|text| screen.find(text).unwrap()).is_sorted(), "{screen}");
    Driver::maze(SAMPLE).expect("? PgDn PgDn PgDn", "Suspend");
}
