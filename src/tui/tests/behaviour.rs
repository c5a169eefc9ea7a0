use crossterm::event::{Event, MouseButton, MouseEventKind};
use proptest::prelude::*;

use super::Driver;
use crate::library::Item;
use crate::maze::Puzzle;
use crate::scene::Theme;
use crate::search::Rules;
use crate::teach::Setup;
use crate::testing::{SAMPLE, rescues, seeded, tempters};
use crate::tui::action::Action;
use crate::tui::state::Launch;

/// The characters of the maze and the queue's entries, without the step number or the narration.
fn picture(driver: &mut Driver) -> (Vec<String>, Vec<String>) {
    let screen = driver.screen();
    let maze = screen.lines().take(16).map(|line| line.chars().take(41).collect()).collect();
    let queue = screen
        .lines()
        .skip_while(|line| !line.contains("Queue"))
        .take(3)
        .map(|line| line.chars().skip(41).collect());
    (maze, queue.collect())
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn every_step_changes_the_picture_and_a_step_back_restores_it(
        case in prop_oneof![tempters(1..=6, 2..=6, 20..=40).prop_map(Puzzle::Tempter), rescues(1..=8, 2..=8).prop_map(Puzzle::Rescue)],
        switch in 1..=4,
        theme in prop::sample::select(&Theme::ALL[..]),
    ) {
        let mut driver = Driver::maze(&case.to_string());
        driver.look.theme = theme;
        driver.press(&format!("{switch} Home"));
        let mut frames = Vec::new();
        while frames.len() < 40 && !driver.app.viewer.as_ref().unwrap().run().timeline.is_at_end() {
            frames.push(driver.buffer());
            let before = picture(&mut driver);
            driver.press("Right");
            prop_assert_ne!(picture(&mut driver), before);
        }
        while let Some(frame) = frames.pop() {
            driver.press("Left");
            prop_assert_eq!(driver.buffer(), frame);
        }
    }
}

#[test]
fn switching_a_rule_reports_its_effect_or_why_it_has_none() {
    let mut driver = Driver::maze(SAMPLE);
    driver.expect("n 3", "distance off: 8 -> 11 blocks The dog enters (2,1) at second 3");
    driver.expect("2", "It never cuts here: he starts with 9 blocks for 5 seconds");
    driver.expect("Right 3", "Cut by distance: at (2,1)");
}

#[test]
fn changing_t_the_strategy_or_the_problem_restarts_the_run_paused() {
    let mut driver = Driver::maze(SAMPLE);
    driver.expect("n Space ]", "step 0/3 paused");
    driver.expect("", "T=6 judge: NO");
    driver.expect("p Down Enter", "Rescue delay judge: 5");
    driver.expect("Right 4", "step 0/");
    driver.expect("End", "right only by luck");
    driver.expect("p 1", "T=6 judge: NO");
    let mut driver = Driver::maze("2 3 r.x x.a");
    let before = driver.screen();
    assert_eq!(driver.press("p 1 p 2"), before);
}

#[test]
fn playing_starts_at_two_steps_a_second_and_stops_at_the_end() {
    let mut driver = Driver::maze(SAMPLE);
    assert_eq!(driver.app.tick_interval(), None);
    driver.press("Space");
    assert_eq!(driver.app.tick_interval().unwrap().as_millis(), 500);
    driver.act(Action::Tick);
    driver.expect("+ + + + + + +", "step 1/13 playing");
    driver.act(Action::Tick);
    driver.expect("", "step 13/13 paused");
    assert_eq!(driver.app.tick_interval(), None);
}

#[test]
fn the_browser_filters_and_a_case_opens_as_it_was_left() {
    let mut driver = Driver::browser();
    let left = driver.press("/ r o o m Enter 4 g 1 2 Enter t");
    assert!(left.contains("7. Room") && left.contains("step 12/"));
    assert_eq!(driver.press("》 《"), left);
    driver.expect("Esc Esc", "Filter: room");
    driver.expect("Esc / z z z", "Nothing matches");
}

#[test]
fn the_mouse_works_on_the_list_the_rules_the_maze_and_the_timeline() {
    let mut driver = Driver::browser();
    (0..2).for_each(|_| driver.click_on("Searching without"));
    driver.click_on("[ ] distance");
    driver.expect("", "distance on: 34 -> 18 blocks");
    driver.mouse(MouseEventKind::ScrollDown, (0, 0));
    driver.expect("", "step 1/");
    driver.press("<");
    driver.click_on("   D   ");
    driver.expect("", "step 12/13");
    driver.mouse(MouseEventKind::Drag(MouseButton::Left), (1, 22));
    driver.expect("", "step 0/13");
}

#[test]
fn pasted_text_is_text_in_a_prompt_and_nothing_elsewhere() {
    let mut driver = Driver::maze(SAMPLE);
    let before = driver.screen();
    driver.send(Event::Paste("lllq".into()));
    assert!(driver.screen() == before && !driver.has_quit);
    driver.press("g");
    driver.send(Event::Paste("1q2\n".into()));
    driver.expect("Enter", "step 12/13");
}

#[test]
fn keys_answer_while_background_work_never_ends() {
    let endless = format!("8 8 65 S{} {}{}D", ".".repeat(7), "........ ".repeat(6), ".".repeat(7));
    let setup = Setup { rules: Some(Rules::NONE), ..Setup::default() };
    let launch = Launch { open: Some(Item::Case { file: 0, case: 0 }), setup, ..Launch::default() };
    let mut driver = Driver::new(Driver::library_of("endless", &endless), launch, true);
    driver.expect("Right Right End", "step 2/?");
    driver.expect("Esc", "The jump is cancelled");
    driver.expect("End Right", "step 3/?");
    driver.expect("g 9 0 0 0 0 Enter Left", "step 89999/?");
    driver.expect("s", "counting");
    driver.expect("s g 2 0 0 0 0 0 Enter g 4 0 0 0 0 0 Enter 4 Esc", "step 400000/?");
}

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
    driver.expect("Right", "hidden until you answer");
    assert!(!driver.screen().replace("t+1", "").contains("+1"));
}

#[test]
fn digits_score_once_and_a_step_key_reveals_without_scoring() {
    let mut driver = Driver::maze(SAMPLE);
    driver.expect("a Right 0", "score 1/1");
    driver.expect("Right Right", "The answer is: go on");
    driver.expect("Right 5", "Go on, or cut?");
    driver.expect("1", "score 1/2");
    driver.expect("Right 3", "Right: cut by distance. Cut by distance");
    driver.expect("Left", "score 2/3");
    assert!(!driver.screen().contains("Go on, or cut?"));
    driver.expect("End", "judge: YES");
}

#[test]
fn compared_runs_step_together_and_the_digits_change_one_side() {
    let mut driver = Driver::maze(SAMPLE);
    driver.expect("c d", "first difference is at step 5");
    driver.expect("End", "entered 8 cuts 2 early 0 late 0 entered 11 cuts 0");
    driver.expect("3 d", "take the same steps");
    driver.expect("Tab 1", "> rules: distance rules: distance");
}

#[test]
fn the_editor_keeps_the_maze_legal_and_asks_before_losing_edits() {
    let mut driver = Driver::maze(SAMPLE);
    driver.expect("e #", "The maze needs this block");
    driver.expect("H", "would cut off");
    driver.expect("Down Down Right Right #", "unsaved judge: NO");
    driver.expect("u", "T=5 judge: YES");
    driver.expect("U L J ]", "4x5 T=6 unsaved");
    driver.expect("Enter Right", "(edited)");
    driver.expect("q", "unsaved edits");
    assert!(!driver.has_quit);
    driver.expect("Esc Esc d", "3x4 Tempter T=5");
}

#[test]
fn zooming_follows_the_action_and_panning_lasts_until_a_step() {
    let mut driver = Driver::lesson("The whole prison");
    let following = driver.press("Tab z z z z");
    assert!(following.contains("x!"), "{following}");
    assert!(!driver.press("J J J J J J").contains("x!"));
    assert_eq!(driver.press("Left Right"), following);
}

#[test]
fn asking_also_hides_naives_errors_and_the_editors_answer() {
    let screen = Driver::lesson("The naive queue").press("a Right Right Right Right");
    assert!(
        screen.contains("step 4/?") && !screen.contains("best") && !screen.contains("possible"),
        "{screen}"
    );
    Driver::lesson("Your turn: cut").expect("e", "judge: ?");
    Driver::lesson("Your turn: cut").expect("Right 0 3", "[x] distance");
}

#[test]
fn a_key_that_changes_nothing_keeps_the_place() {
    Driver::lesson("Rescue").expect("End 1", "step 39/39");
}

#[test]
fn a_clipped_name_keeps_its_case_number() {
    let library = Driver::library_of(&"long".repeat(30), "1 2 ra 1 2 ar");
    let mut driver = Driver::new(library, Launch::default(), false);
    driver.expect("", "case 2/2");
    driver.expect("Enter", "case 1/2");
}

#[test]
fn the_next_cut_is_kept_back_while_asking_and_belongs_to_one_side_while_comparing() {
    Driver::maze(SAMPLE).expect("a Right n", "step 1/?");
    let mut driver = Driver::maze(SAMPLE);
    driver.expect("c n", "no later cut on the marked side");
    driver.expect("Tab n", "step 5/19");
}
