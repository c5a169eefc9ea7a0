//! Bounds, memos, orders, the mirror and deepening, on screen.

use super::Driver;
use crate::files::Item;
use crate::picture::Theme;
use crate::run::Overrides;
use crate::testing::choices;
use crate::tui::state::Launch;

const RESCUE: &str = include_str!("../../../mazes/rescue-sample.txt");
const FIVE_RULES: &str = include_str!("../../../mazes/five-rules.txt");
const OPEN: &str = "3 3 10 S.. ... ..D";

fn under(maze: &str, settings: &str) -> Driver {
    let flags = Overrides { choices: choices(settings), ..Overrides::default() };
    let launch = Launch { open: Some(Item::Case { file: 0, case: 0 }), flags, ..Launch::default() };
    let mut driver = Driver::new(Driver::library_of("maze.txt", maze), launch, false);
    driver.look.theme = Theme::Mono;
    driver
}

#[test]
fn each_idea_has_its_picture() {
    let screens = [
        under(RESCUE, "strategy=dfs bound=estimate").press("g 2 0 0 Enter n"),
        under(RESCUE, "strategy=dfs bound=estimate order=nearest").press("End N s"),
        under(RESCUE, "strategy=dfs memo=soonest").press("g 9 0 Enter n n"),
        under(RESCUE, "strategy=deepening").press("g 6 0 0 Enter n"),
        under(FIVE_RULES, "order=farthest").press("Right Right Right Right"),
        under(FIVE_RULES, "memo=second").press("w"),
        under(OPEN, "mirror=true").press("End N"),
    ];
    insta::assert_snapshot!(screens.join("\n"));
}

#[test]
fn the_menu_offers_only_what_applies_and_each_choice_changes_the_run() {
    let mut driver = under(RESCUE, "");
    let screen = driver.press("s");
    assert!(screen.contains("From") && !screen.contains("Bound") && !screen.contains("Mirror"));
    let screen = driver.press("5");
    assert!(screen.contains("Bound") && !screen.contains("From"), "{screen}");
    driver.expect("Down Down Down Enter", "bound: best so far: 15,506 -> 3,730 nodes");
    driver.click_on("Memo");
    driver.expect("Down", "if (t >= soonest[r][c]) return;");
    driver.expect("6", "deepening");
    driver.click_on("Bound");
    assert!(!driver.screen().contains("○ best so far"));
}

#[test]
fn a_memos_cut_leads_to_the_earlier_walk() {
    let mut driver = under(FIVE_RULES, "memo=second");
    driver.expect("w", "WRONG CUT. Memo: at step 144");
    driver.expect("b", "visits (2,4) at second 4");
    assert_eq!(driver.step(), 144);
    driver.expect("End", "WRONG ANSWER");
}

#[test]
fn a_large_prison_refuses_a_walk_and_keeps_its_wave() {
    let large = format!("1 40 r{}a", ".".repeat(38));
    let mut driver = under(&large, "strategy=dfs");
    driver.expect("", "dfs takes at most 32 blocks a side");
    driver.expect("2 6", "deepening takes at most 32 blocks a side");
    driver.expect("", "dijkstra");
    assert!(!driver.press("s").contains("5 ○"));
}

#[test]
fn compare_sets_a_search_beside_itself_without_its_last_setting() {
    let mut driver = under(RESCUE, "strategy=dfs bound=estimate memo=soonest");
    driver.expect("c", "dfs, bound: estimate, memo: soonest > dfs, bound: estimate");
    driver.expect("d", "The first difference is at step");
}

#[test]
fn a_question_does_not_show_the_cut_that_it_asks_about() {
    let mut driver = under(OPEN, "mirror=true memo=room");
    driver.expect("a Right", "0 go on 2 mirror 1 parity 3 distance 4 memo");
    while !driver.words().contains("Right: mirror") {
        assert!(!driver.screen().contains("twin"));
        driver.press("2");
        if !driver.words().contains("Right: mirror") {
            driver.press("Right End");
        }
    }
    driver.expect("", "twin");
}

#[test]
fn every_setting_draws_at_every_step_and_size() {
    let all = [
        ("3 4 r.x. .#.. r..a", "strategy=dfs bound=estimate order=nearest memo=soonest"),
        ("3 4 r.x. .#.. r..a", "strategy=deepening bound=estimate memo=soonest"),
        ("3 4 r.x. .#.. r..a", "strategy=naive from=angel"),
        ("1 2 .a", "strategy=deepening"),
        (OPEN, "order=fewest-exits memo=room mirror=true"),
    ];
    for (maze, settings) in all {
        let mut driver = under(maze, settings);
        for step in 0..150u16 {
            driver.size = (step * 37 % 170, step * 11 % 50);
            driver.look.theme = Theme::ALL[usize::from(step % 3)];
            driver.press(
                ["Right", "Right", "Right v", "Right s", "Right t", "Right i"]
                    [usize::from(step % 6)],
            );
            driver.size = (80, 24);
            let words = driver.words();
            assert!(words.contains("judge:") && !words.contains('$'), "{words}");
            driver.type_keys(if step % 6 > 1 { "Esc" } else { "" });
        }
    }
}
