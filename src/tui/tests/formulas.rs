//! Typing a rule on screen.

use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers};
use insta::assert_snapshot;

use super::Driver;
use crate::picture::Theme;
use crate::run::{ShownRun, ShownWalk, WrongCuts};
use crate::words::counters;

const MAZE: &str = "3 3 4 S.. ..X ..D";
const WRONG: &str = "door_exits == 0";

impl Driver {
    fn paste(&mut self, text: &str) -> &mut Self {
        self.send(Event::Paste(text.into()));
        self
    }

    /// The prompt stays open.
    fn draft(&mut self, text: &str) -> &mut Self {
        self.type_keys("r");
        self.paste(text)
    }

    fn clear_line(&mut self) -> &mut Self {
        self.send(Event::Key(KeyEvent::new(KeyCode::Char('u'), KeyModifiers::CONTROL)));
        self
    }
}

#[test]
fn whole_screens() {
    let mut driver = Driver::lesson("A rule that looks right");
    driver.look.theme = Theme::Mono;
    assert_snapshot!("wrong_cut", driver.press("w"));
    assert_snapshot!("wrong_answer", driver.press("End s"));
    driver.type_keys("Home Right");
    assert_snapshot!("prompt", driver.draft("room - ends = secs").press("Enter"));
    assert_snapshot!("small_prompt", driver.sized(40, 12).screen());
    let mut driver = Driver::lesson("Beat all five");
    driver.look.theme = Theme::Mono;
    assert_snapshot!("hopeless", driver.press("Tab Tab"));
}

#[test]
fn a_rule_is_read_as_it_is_typed_and_keeps_the_dogs_place() {
    let mut driver = Driver::lesson("All the rules");
    driver.type_keys("g 5 Enter");
    driver.draft("room - ends < secs").expect("", "17 - 1 < 16 does not hold here");
    driver.expect("Left Left Left Left Left = End", "17 - 1 <= 16 holds: he is cut here");
    driver.expect("Left Left Left Left Left Backspace Enter", "rule 6 on: 152 -> 30 nodes");
    assert_eq!(driver.step(), 5);
    driver.expect("", "No counterexample to rule 6");
    driver.expect("n", "room - ends < secs holds, as 15 - 2 < 14. That skips");
    driver.expect("t", "cut: rule 6");
    driver.expect("s", "6 ● room - ends < secs tested");
    driver.expect("w", "No cut of this run is wrong");
    driver.expect("c d", "first difference is at step 8");
    driver.expect("c 6", "rule 6 off: 30 -> 152 nodes");
}

#[test]
fn four_rules_can_be_edited_removed_and_recalled() {
    let mut driver = Driver::maze(&format!("{MAZE} {MAZE}"));
    for key in 6..=9 {
        driver.draft(&format!("secs == {}", key - 5)).expect("Enter", &format!("rule {key} on"));
    }
    driver.expect("r", "Rule 9: cut if secs == 4");
    driver.expect("Up Up Backspace 3 Enter", "7 ● secs == 3");
    driver.type_keys("r Down");
    driver.clear_line().expect("Enter", "rule 6 removed");
    driver.expect("r", "Rule 6: cut if Type a condition");
    driver.expect("Esc > r Tab", "Rule 6: cut if secs == 1");
    driver.expect("Tab", "Rule 6: cut if secs == 3");
}

#[test]
fn a_faulty_rule_changes_nothing_and_is_never_cut_short() {
    let mut driver = Driver::maze(MAZE);
    let before = driver.screen();
    driver.draft("t > 1").expect("Enter", "`secs` is the seconds to go");
    driver.clear_line().paste(&"1+".repeat(300)).expect("1 Enter", "longer than 500 characters");
    assert_eq!(driver.press("Esc"), before);
    driver.draft("0 / (secs - 4) + (secs == 1)").expect("", "it divides by zero");
    driver.expect("Enter Right", "Rule 6 cannot cut here: it divides by zero");
}

#[test]
fn a_wrong_rule_is_unmistakable_and_its_counterexample_is_a_key_away() {
    let mut driver = Driver::maze(MAZE);
    driver.draft(WRONG).expect("Enter", "the search says NO where the judge says YES");
    for step in [10, 20, 25, 10] {
        driver.expect("w", "WRONG CUT");
        assert_eq!(driver.step(), step);
    }
    driver.expect("s", "Here it says NO");
    driver.press("s");
    driver.expect("u", "counterexample 1");
    driver.expect("", "WRONG CUT");
    driver.expect("u Esc", "step 10/29");
    driver.expect("u", "counterexample 1");
}

#[test]
fn nothing_is_claimed_before_the_solver_knows() {
    let maze = format!("32 32 1000 S{}X{}D", ".".repeat(500), ".".repeat(521));
    let mut driver = Driver::maze("1 2 1 SD");
    driver.stalled = Some(Vec::new());
    driver.paste(&maze).draft("1").expect("Enter O End", "Whether that is right is not known");
    driver.expect("", "not decided for this walk");
    driver.expect("w", "not every cut has been checked");
    assert!(!driver.press("Left").contains("saves"));
}

#[test]
fn ask_mode_offers_the_rule_and_keeps_its_mistakes_secret() {
    let mut driver = Driver::maze(MAZE);
    driver.draft(WRONG).type_keys("Enter g 9 Enter O a");
    driver.expect("", "6 rule 6");
    let screen = driver.press("6");
    assert!(screen.contains("Right: rule 6"), "{screen}");
    assert!(
        ["WRONG", "wrong", "unsafe", "lost", "can still work"]
            .iter()
            .all(|word| !screen.contains(word)),
        "{screen}"
    );
    driver.type_keys("w");
    assert_eq!(driver.step(), 10);
}

#[test]
fn a_lessons_stop_keeps_what_was_typed() {
    let mut driver = Driver::lesson("A rule that looks right");
    driver.type_keys("r Up");
    driver.paste(" && dist > 0").type_keys("Enter");
    driver.expect("Tab", "6 ● door_exits == 0 ");
    driver.expect("", "7 ○ door_exits == 0 && di");
}

#[test]
fn the_guilty_rule_is_named_and_a_wrong_cut_outranks_the_verdict() {
    let mut driver = Driver::maze(&format!("7 2 2 S...D{}", ".".repeat(9)));
    driver.draft("rows > 6").expect("Enter", "Rule 6 is unsafe, as this maze shows");
    assert!(!driver.screen().contains("tested"));
    driver
        .draft("secs > 99")
        .expect("Enter", "rule 7 on: 1 -> 1 node. Rule 6 cuts a walk that works");
}

#[test]
fn a_rule_that_is_mended_on_its_counterexample_comes_back() {
    let mut driver = Driver::lesson("A rule that looks right");
    let vote = driver.screen();
    assert!(!vote.contains("unsafe") && !vote.contains("─!─"), "{vote}");
    driver.type_keys("u r Up");
    driver.paste(" && dist > 1").expect("Enter Esc", "rule 6 changed: 12 -> 8 nodes");
}

#[test]
fn a_count_of_wrong_cuts_that_is_unfinished_says_so() {
    let mut driver = Driver::maze(MAZE);
    driver.draft(WRONG).type_keys("Enter End");
    let mut page = driver.app.screen.viewer().unwrap().page();
    assert!(counters(page.shown.run()).iter().any(|it| it.name == "wrong cuts" && it.value == 3));
    let Some(ShownRun::Walk(step)) = page.shown.runs.pop() else { panic!() };
    let wrong_cuts = &WrongCuts { is_complete: false, ..step.wrong_cuts.clone() };
    let unfinished = ShownRun::Walk(ShownWalk { wrong_cuts, ..step });
    assert!(counters(&unfinished).iter().any(|counter| counter.name.ends_with("at least")));
}

#[test]
fn a_large_hopeless_block_is_marked_by_more_than_its_colour() {
    Driver::lesson("Beat all five").sized(160, 45).expect("Tab Tab", "?3━");
}
