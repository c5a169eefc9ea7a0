//! The tree, the queue and the code on screen.

use insta::assert_snapshot;
use ratatui::style::Color;

use super::Driver;
use crate::files::Item;
use crate::picture::{Role, Theme};
use crate::run::Overrides;
use crate::search::Rules;
use crate::testing::SAMPLE;
use crate::tui::state::Launch;

fn mono(lesson: &str) -> Driver {
    let mut driver = Driver::lesson(lesson);
    driver.look.theme = Theme::Mono;
    driver
}

#[test]
fn whole_screens() {
    assert_snapshot!("first_lesson", mono("Tempter").screen());
    assert_snapshot!("small_tree", mono("Searching").press("3 n n n"));
    assert_snapshot!("cpp", mono("Route").press("Tab Tab v"));
    assert_snapshot!("thin_ribbon", mono("Beat all five").sized(50, 16).press("O g 6 0 Enter s"));
    assert_snapshot!("projector_queue", mono("The naive queue").sized(50, 16).press("Tab Tab"));
}

#[test]
fn a_lesson_shows_a_part_once_a_key_asks_for_it() {
    let first = Driver::lesson("Tempter").sized(160, 45).screen();
    for (keys, part) in [
        ("s", "1 ● parity"),
        ("]", "T that work"),
        ("i", "never odd"),
        ("t", "Search tree"),
        ("v", "C++"),
    ] {
        assert!(!first.contains(part), "{part}");
        Driver::lesson("Tempter").expect(keys, part);
    }
}

#[test]
fn the_step_and_the_answer_show_at_every_size_and_in_every_view() {
    for (width, height) in [(40, 12), (50, 16), (80, 24), (120, 35), (160, 45)] {
        for (lesson, keys) in ["Room", "Rescue"]
            .into_iter()
            .flat_map(|lesson| ["", "t", "v", "s", "i", "c", "f", "c t"].map(|keys| (lesson, keys)))
        {
            let screen =
                Driver::lesson(lesson).sized(width, height).press(&format!("Right {keys}"));
            assert!(screen.contains("step 1/") && screen.contains("judge: "), "{screen}");
            let is_covered = width < 80 || width == 80 && keys == "s";
            assert!(lesson != "Rescue" || screen.contains("Queue") || is_covered, "{screen}");
        }
    }
}

#[test]
fn switching_a_rule_changes_the_trees_marks_and_not_its_edges() {
    let mut driver = mono("Searching");
    let edges = |screen: &str| -> Vec<String> {
        let only_edges = |line: &str| line.replace(|c| !"╭╮┬".contains(c), " ");
        screen.lines().skip(2).take(16).map(|line| only_edges(line).trim_end().into()).collect()
    };
    let (with, without) = (driver.press("3"), driver.press("3"));
    assert!(with.contains("34 nodes") && with != without);
    assert_eq!(edges(&with), edges(&without));
    assert!(edges(&with).concat().contains('╭'));
}

#[test]
fn a_click_or_a_key_goes_to_a_node() {
    let mut driver = mono("Searching");
    driver.press("3 t End");
    driver.click_on("×");
    driver.expect("", "Cut. Distance");
    driver.expect("Home J J", "The dog visits (1,2) at second 1");
    driver.expect("L", "The dog visits (2,1) at second 1");
    driver.expect("L", "visits no such node");
    driver.expect("J H", "The dog visits (2,2) at second 2");
    driver.expect("K K", "The dog starts on (1,1)");
}

#[test]
fn zooming_shows_one_branch_until_the_search_leaves_it() {
    let mut driver = Driver::lesson("All the rules");
    driver.expect("t z", "Go to a node");
    driver.expect("Tab z", "From (4,2), second 10");
    driver.expect("2", "From (4,2), second 10");
    driver.expect("z Z", "From (4,2), second 10");
    driver.expect("End", "Search tree");
}

#[test]
fn the_walk_that_works_can_be_followed_alone() {
    let mut driver = Driver::maze(SAMPLE);
    driver.press("End");
    let steps = ["y", "y", "Right", "Right", "y", "Right", "Right", "Left", "Left"].map(|key| {
        driver.press(key);
        driver.step()
    });
    assert_eq!(steps, [1, 2, 3, 7, 11, 12, 13, 12, 11]);
    driver.expect("", "move 4 of 5");
    driver.expect("Esc Left", "step 10/13");
    driver.expect("] y", "has not found a walk that works");
    Driver::maze(SAMPLE).expect("a y", "what lies ahead");
}

#[test]
fn a_tree_that_is_still_being_counted_shows_what_is_known() {
    let endless = format!("8 8 65 S{}D", ".".repeat(62));
    let flags = Overrides { rules: Some(Rules::NONE), ..Overrides::default() };
    let launch = Launch { open: Some(Item::Case { file: 0, case: 0 }), flags, ..Launch::default() };
    let mut driver = Driver::new(Driver::library_of("endless", &endless), launch, true);
    driver.look.theme = Theme::Mono;
    let screen = driver.press("t Right Right");
    assert!(
        ["counting", " dog ", "2 searched", "? to come"].map(|it| screen.contains(it)) == [true; 4]
    );
}

#[test]
fn a_block_that_rises_no_longer_looks_cut() {
    let mut driver = Driver::maze(SAMPLE);
    let reds = |driver: &mut Driver, keys| {
        driver.press(keys);
        let (buffer, red) = (driver.buffer(), Color::Indexed(Theme::Dark.block(Role::Cut).fill));
        buffer.content.chunks(80).flat_map(|row| &row[..30]).filter(|cell| cell.bg == red).count()
    };
    assert!(reds(&mut driver, "n") > 0 && reds(&mut driver, "Right") == 0);
    driver.expect("", "risen");
}

#[test]
fn a_shortened_queue_says_how_many_are_left_out() {
    for size in [(50, 16), (80, 24), (160, 45)] {
        let screen = Driver::lesson("The whole prison").sized(size.0, size.1).press("Tab");
        let panel = screen.split("Queue").nth(1).unwrap().split("Close up").next().unwrap();
        let panel = panel.replace('▀', " ");
        let words = || panel.split_whitespace().map(|word| word.trim_end_matches('x'));
        let chips = words().filter(|word| {
            word.split(',').map(str::parse::<u8>).filter(Result::is_ok).count() == 2
        });
        let left_out: usize =
            words().find_map(|word| word.strip_prefix('+')?.parse().ok()).unwrap_or(0);
        assert_eq!(
            chips.count() + left_out - usize::from(panel.contains("taken")),
            122,
            "{screen}"
        );
    }
}

#[test]
fn one_key_zooms_a_scaled_down_maze_to_its_numbers() {
    let mut driver = Driver::lesson("The whole prison");
    driver.expect("Tab", ">!<");
    driver.expect("", "Close up");
    let screen = driver.press("z");
    assert!(screen.contains("60s!") && !screen.contains("Close up"), "{screen}");
}

#[test]
fn the_code_shows_the_running_line_its_values_and_what_is_off() {
    let mut driver = Driver::maze(SAMPLE);
    driver.expect("n v", "> if (dist > secs) return false;");
    driver.expect("", "r=2 c=1 secs=2 dist=4");
    driver.expect("", "- if (room(r, c) < secs)");
    driver.expect("v", "> if dist > secs:");
    driver.expect("v", "> elif dist > secs: cut");
    Driver::lesson("The naive queue").expect("Tab Tab v", "> vis[r][c] = true;");
    Driver::lesson("Dead ends").expect("Tab Tab v", "> // rule 6: cut if room - ends < secs");
}

#[test]
fn every_step_lights_a_line_in_every_language() {
    for (maze, switches) in
        [("3 3 6 S.. .X. .D.", ["1", "2", "3 4", "5"]), ("2 3 rx. #.a", ["1", "2", "3", "4"])]
    {
        for (switch, language) in
            switches.iter().flat_map(|it| ["v", "v v", "v v v"].map(|v| (it, v)))
        {
            let mut driver = Driver::maze(maze);
            driver.press(&format!("{switch} {language} Home"));
            while driver.app.screen.viewer().unwrap().page().shown.can_go_on {
                driver.press("Right");
                let code = driver.app.screen.viewer().unwrap().page().code();
                assert!(code.lines.iter().any(|line| line.is_lit), "{switch} {language}");
                assert!(
                    code.lines
                        .iter()
                        .all(|line| !(line.text.contains('@') || line.is_lit && line.is_off))
                );
            }
        }
    }
}
