//! Ask mode: what it hides, and what it lets pass.

use super::Driver;
use crate::dice::Dice;
use crate::picture::Theme;
use crate::testing::SAMPLE;

#[test]
fn asking_hides_all_that_gives_the_answer_away() {
    let mut driver = Driver::browser().sized(160, 45);
    let screens = ["a", "Enter", "s", "3 3", "Right", "c", "c Esc"].map(|keys| driver.press(keys));
    for screen in screens {
        assert!(screen.contains("judge: ?"), "{screen}");
        for secret in ["YES", "/13", "[5]", "judge's sample", "->", "never odd", "Stop "] {
            assert!(!screen.contains(secret), "{secret}:\n{screen}");
        }
    }
    let mut driver = Driver::lesson("Your turn: who");
    driver.expect("Right", "hidden for now");
    driver.look.theme = Theme::Mono;
    assert!(driver.screen().contains("queued") && !driver.screen().contains("[1]"));
}

#[test]
fn digits_score_once_and_a_step_key_reveals_without_scoring() {
    let mut driver = Driver::maze(SAMPLE);
    driver.expect("a Right 0", "score 1/1");
    driver.expect("Right Right", "The answer is: go on");
    driver.expect("Right 5", "Go on, or cut?");
    driver.expect("1", "Not so. That does not cut here: 3 - 3 is even.");
    driver.expect("3 Left Right 0", "score 1/2");
    driver.expect("Right 3", "Right: distance. Cut. Distance");
    driver.expect("Left", "score 2/3");
    assert!(!driver.screen().contains("Go on, or cut?"));
    driver.expect("a End", "judge: YES");
}

#[test]
fn asking_also_hides_naives_errors_and_the_editors_answer() {
    let screen = Driver::lesson("The naive queue").press("a Right Right Right Right");
    assert!(
        screen.contains("step 4/?") && !screen.contains("best") && !screen.contains("possible"),
        "{screen}"
    );
    Driver::lesson("Your turn: cut").expect("e", "judge: ?");
    Driver::lesson("Your turn: cut").expect("Right 0 3", "rules: all");
}

#[test]
fn a_click_on_the_door_tells_nothing() {
    let replies = ["4 4 5 S.X. ..X. ..XD ....", SAMPLE].map(|maze| {
        let mut driver = Driver::maze(maze);
        driver.press("a");
        let maze = driver.maze_area().unwrap();
        driver.click((maze.right() - 3, maze.y + maze.height * 2 / 3));
        (driver.app.notice(), driver.step())
    });
    assert_eq!(replies[0], replies[1]);
    assert!(replies[0].0.as_ref().unwrap().contains("what lies ahead") && replies[0].1 == 0);
}

#[test]
fn a_jump_stops_at_the_next_question_unless_it_is_to_a_lessons_stop() {
    for jump in ["End", "Down", "g 9 9 Enter"] {
        let mut driver = Driver::lesson("Tempter");
        driver.expect(&format!("a {jump}"), "step 1/?");
        driver.expect(jump, "This question comes first");
        driver.expect(&format!("0 {jump}"), "step 2/?");
        assert!(!driver.screen().contains("13"));
        driver.expect("Tab", "step 4/?");
        driver.expect("Tab Tab Tab Tab Tab", "judge: YES");
    }
    Driver::maze(SAMPLE).expect("a c d", "what lies ahead");
    Driver::lesson("Your turn: cut").sized(40, 12).expect("Right End", "Go on, or cut?");
    Driver::maze(SAMPLE).expect("1 3 a End", "judge: YES");
}

#[test]
fn no_burst_of_keys_gets_past_a_question_without_revealing_it() {
    // Every key that moves, but none that answers or reveals.
    let keys = [
        "End",
        "Down",
        "Up",
        "Left",
        "Home",
        "n",
        "N",
        "g 7 Enter",
        "c",
        "Tab",
        "d",
        "+",
        "t",
        "y",
        "J",
        "L",
    ];
    for (seed, maze) in (0..20).zip([SAMPLE, "3 4 r.x. x#.. ..xa"].into_iter().cycle()) {
        let (mut driver, mut dice) = (Driver::maze(maze), Dice::new(seed));
        driver.press("a");
        for _ in 0..20 {
            driver.burst(|driver| {
                for _ in 0..dice.between(1, 4) {
                    driver.type_keys(dice.pick(&keys).unwrap());
                    driver.click((dice.below(80) as u16, dice.below(23) as u16));
                }
            });
            assert!(driver.step() <= 1, "{}", driver.screen());
        }
    }
}

#[test]
fn the_answer_to_a_stop_comes_after_the_prediction_that_it_would_answer() {
    let mut driver = Driver::lesson("Parity: the checkerboard");
    driver.expect("a Tab", "On which colour");
    let asking = driver.press("Right");
    assert!(asking.contains("1 parity") && !asking.contains("No detour"), "{asking}");
    driver.expect("1", "No detour");
}
