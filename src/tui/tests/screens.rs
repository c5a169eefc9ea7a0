//! Whole screens. The mono theme shows in text what the others show in colour.

use insta::assert_snapshot;

use super::Driver;
use crate::picture::Theme;

fn mono(mut driver: Driver) -> Driver {
    driver.look.theme = Theme::Mono;
    driver
}

#[test]
fn at_80x24() {
    assert_snapshot!("browser", mono(Driver::browser()).screen());
    for (name, lesson, keys) in [
        ("cut", "Tempter", "n"),
        ("fight", "Rescue", "n"),
        ("savings", "All the rules", "s"),
        ("tree", "All the rules", "n n n n n t"),
        ("overlay", "Route", "Tab Tab"),
        ("stop_question", "Route", "Tab"),
        ("compare", "The naive queue", "c End"),
        ("question", "Your turn: who", "Right"),
        ("scaled_down", "The whole prison", "Tab Tab"),
        ("zoomed_in", "The whole prison", "Tab z"),
        ("help", "Tempter", "?"),
        ("picker", "The whole prison", "p"),
        ("editor", "Rescue", "e Right x"),
    ] {
        assert_snapshot!(name, mono(Driver::lesson(lesson)).press(keys));
    }
}

#[test]
fn at_other_sizes() {
    assert_snapshot!("large", Driver::lesson("Tempter").sized(160, 45).press("n n"));
    assert_snapshot!("projector", mono(Driver::lesson("Rescue").sized(40, 12)).press("End"));
}
