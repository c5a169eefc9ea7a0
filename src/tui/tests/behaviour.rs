use crossterm::event::{MouseButton, MouseEventKind};
use proptest::prelude::*;

use super::Driver;
use crate::catalogue::Lang;
use crate::files::Item;
use crate::maze::Puzzle;
use crate::picture::Theme;
use crate::platform::Platform;
use crate::run::Overrides;
use crate::search::Rules;
use crate::testing::{SAMPLE, rescues, seeded, tempters};
use crate::tui::action::Action;
use crate::tui::state::Launch;

/// The characters of the maze and the queue's entries, without the step number or the narration.
fn picture(driver: &mut Driver) -> (Vec<String>, Vec<String>) {
    let screen = driver.screen();
    let maze =
        screen.lines().skip(1).take(18).map(|line| line.chars().take(41).collect()).collect();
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
        while frames.len() < 40 && driver.app.screen.viewer().unwrap().page().shown.can_go_on {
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
    driver.expect("n 3", "distance off: 8 -> 11 nodes The dog visits (2,1) at second 3");
    driver.expect("2", "It never cuts here: he starts with 9 blocks for 5 seconds");
    driver.expect("Right 3", "Cut. Distance: even with no walls the door is 4");
}

#[test]
fn changing_t_the_strategy_or_the_problem_restarts_the_run_paused() {
    let mut driver = Driver::maze(SAMPLE);
    driver.expect("n Space ]", "step 0/3");
    assert_eq!(driver.app.tick_interval(), None);
    driver.expect("", "at second 6 rules: parity,distance judge: NO");
    driver.expect("p Down Enter", "soonest strategy: delay judge: 5");
    driver.expect("Right 4", "step 0/");
    driver.expect("End", "right only by luck");
    driver.expect("p 1", "at second 6");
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
    driver.expect("+ + + + + + +", "playing 3,000/s");
    driver.act(Action::Tick);
    driver.expect("", "step 13/13");
    driver.expect("", "paused");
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
    driver.press("i");
    driver.click_on("○ distance");
    driver.press("s");
    ["● distance", "○ distance"].into_iter().for_each(|row| driver.click_on(row));
    driver.expect("", "distance on: 34 -> 18 nodes");
    driver.mouse(MouseEventKind::ScrollDown, (0, 0));
    driver.expect("", "step 1/");
    driver.press("<");
    let maze = driver.maze_area().unwrap();
    driver.click((maze.right() - 3, maze.bottom() - 2));
    driver.expect("", "step 12/13");
    driver.mouse(MouseEventKind::Drag(MouseButton::Left), (1, 22));
    driver.expect("", "step 0/13");
}

#[test]
fn keys_answer_while_background_work_never_ends() {
    let endless = format!("8 8 65 S{} {}{}D", ".".repeat(7), "........ ".repeat(6), ".".repeat(7));
    let flags = Overrides { rules: Some(Rules::NONE), ..Overrides::default() };
    let launch = Launch { open: Some(Item::Case { file: 0, case: 0 }), flags, ..Launch::default() };
    let mut driver = Driver::new(Driver::library_of("endless", &endless), launch, true);
    driver.expect("Right Right End", "step 2/?");
    driver.expect("Esc", "The jump is cancelled");
    driver.expect("End Right", "step 3/?");
    driver.expect("g 9 0 0 0 0 Enter Left", "step 89999/?");
    driver.expect("s", "counting");
    driver.expect("s g 2 0 0 0 0 0 Enter g 4 0 0 0 0 0 Enter 4 Esc", "step 400000/?");
}

#[test]
fn compared_runs_step_together_and_the_digits_change_one_side() {
    let mut driver = Driver::maze(SAMPLE);
    driver.expect("c d", "first difference is at step 5");
    driver.expect("End", "nodes 8 cuts 2 early 0 late 0 nodes 11 cuts 0");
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
    driver.expect("Esc Esc d", "at second 5");
}

#[test]
fn zooming_follows_the_action_and_panning_lasts_until_a_step() {
    let mut driver = Driver::lesson("The whole prison");
    let following = driver.press("Tab z");
    assert!(following.contains("60s!"), "{following}");
    assert!(!driver.press("J J J J J J").contains("60s!"));
    assert_eq!(driver.press("Left Right"), following);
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

#[test]
fn a_click_belongs_to_the_frame_that_was_drawn() {
    let mut driver = Driver::maze("3 3 r.. ... .a.  1 2 ra");
    let angel = (20, 13);
    driver.burst(|driver| {
        driver.type_keys(">");
        driver.click(angel);
    });
    driver.expect("", "step 0/2");
    assert_eq!(driver.app.notice(), None);

    driver.press("<");
    driver.burst(|driver| {
        driver.type_keys("Right");
        driver.click(angel);
    });
    driver.expect("", "queues (3,2) at 3");
}

#[test]
fn a_click_on_a_maze_that_has_shrunk_loses_no_edit() {
    let mut driver = Driver::maze("3 3 ra. ... .x.");
    driver.press("e");
    let guard = (28, 16);
    driver.click(guard);
    driver.expect("u", "The cursor is on (3,2)");
    driver.burst(|driver| {
        driver.type_keys("K K H Enter");
        driver.click(guard);
    });
    driver.expect("Esc", "1x2 unsaved");
}

#[test]
fn esc_leaves_a_run_that_is_still_being_counted() {
    let prison = format!("400 400 r{}a", &vec![".".repeat(400); 400].join(" ")[1..160_398]);
    let launch = || Launch { open: Some(Item::Case { file: 0, case: 0 }), ..Launch::default() };
    let counting = || Driver::new(Driver::library_of("large", &prison), launch(), true);
    let mut driver = counting();
    driver.expect("", "step 0/?");
    assert!(driver.press("Esc").contains("Mazes") && driver.app.notice().is_none());
    let mut driver = counting();
    driver.expect("End Esc", "The jump is cancelled");
    driver.expect("Esc", "Mazes");
}

#[test]
fn every_line_of_the_walks_pseudocode_is_lit_at_some_step() {
    let mut driver = Driver::maze("2 3 3 S.. .D.").sized(160, 45);
    let mut screens = String::new();
    for keys in ["1 3 Home", "1 Home"] {
        driver.press(keys);
        (0..40).for_each(|_| screens += &driver.press("Right"));
    }
    for line in ["enter block", "if door", "elif secs ==", "elif secs - dist", "go back"] {
        assert!(screens.contains(&format!("> {line}")), "{line}");
    }
}

#[test]
fn flags_override_a_lesson_and_its_stops_show_only_on_its_own_run() {
    let under = |rules| Overrides { rules: Some(rules), ..Overrides::default() };
    let mut driver = Driver::lesson_under(under(Rules::ALL), "Tempter");
    driver.expect("Tab", "which a flag has changed");
    driver.expect("", "rules: all");
    assert!(!driver.press("g 4 Enter").contains("page 1"));
    driver.expect("2 4 5 Home Tab", "page 1 of 4");

    // A flag that leaves the run as it is does not get in the way, and nor does a key.
    Driver::lesson_under(under(Rules::ALL), "Rescue").expect("Tab", "page 1 of 3");
    Driver::lesson_under(under(Rules::default()), "Tempter").expect("5 ] Tab", "page 1 of 4");
}

#[test]
fn an_edited_maze_is_searched_the_way_that_it_was_before() {
    Driver::lesson("The naive queue").expect("e Enter End", "Wrong. Naive's route");
}

#[test]
fn the_help_is_whole_on_every_platform_and_windows_is_not_offered_ctrl_z() {
    for platform in [Platform::Linux, Platform::MacOs, Platform::Windows] {
        for keys in ["?", "e ?", "Esc ?", "T ?", "T e ?", "T Esc ?"] {
            Lang::English.speak();
            let mut driver = Driver::maze("1 2 ra").sized(80, 60);
            driver.app.platform = platform;
            let screen = driver.press(keys);
            assert_eq!(screen.contains("Ctrl-Z"), platform != Platform::Windows, "{screen}");
            assert!(!screen.contains('…'), "{screen}");
        }
    }
}
