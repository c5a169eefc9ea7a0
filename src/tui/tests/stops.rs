//! Stops: their questions, what they set, and a class by clicker.

use super::Driver;
use super::folders::{browsing, folder};
use crate::files::Library;
use crate::testing::SAMPLE;
use crate::text::wrapped;
use crate::tui::state::Launch;

fn lesson(keys: &str) -> Driver {
    let text = format!("[[lesson]]\nfile = 'm'\ntitle = 'a'\nnote = 'The note.'\n{keys}");
    let mut driver = browsing(&folder(&[("m", SAMPLE), ("lessons.toml", &text)]), &[""], false);
    assert_eq!(driver.app.library.faults, []);
    driver.press("Enter");
    driver
}

const ASKING: &str = "overlay = 'distance'\nstops = [{ step = 5, ask = 'Why?', say = 'Because.' }]";

#[test]
fn a_question_holds_back_all_that_would_answer_it_however_it_is_reached() {
    for way in
        ["Tab", "Right Right Right Right Right", "n Left Right", "P PgDn", "Tab Tab Home Tab"]
    {
        for (size, panel) in [((160, 45), ""), ((160, 45), "s"), ((80, 24), "v"), ((50, 16), "")] {
            let mut driver = lesson(ASKING).sized(size.0, size.1);
            driver.expect(&format!("{panel} {way}"), "Why?");
            let screen = driver.words();
            assert!(screen.contains("step 5/?") && screen.contains("judge: ?"), "{screen}");
            for secret in
                ["Because", "Cut.", "@!", "YES", "13", "cuts 1", "dist=", "d3", "moves away"]
            {
                assert!(!screen.contains(secret), "{secret} after {way}:\n{}", driver.screen());
            }
        }
    }
}

#[test]
fn the_next_key_shows_the_answer_and_stays_on_the_step() {
    for key in ["Tab", "Right", "PgDn", "Space", "Enter"] {
        let mut driver = lesson(ASKING);
        driver.expect(&format!("Tab {key}"), "Because.");
        assert_eq!(driver.step(), 5);
    }
}

#[test]
fn stepping_back_from_a_question_tells_nothing_and_a_jump_passes_it_by() {
    let mut driver = lesson(ASKING);
    driver.expect("Tab Left Left", "step 3/?");
    driver.expect("n", "Why?");
    driver.expect("End", "judge: YES");
    driver.expect("Home n", "Because.");
}

#[test]
fn a_stop_sets_what_it_names_and_the_lesson_the_rest() {
    let mut driver = lesson(
        "prune = 'distance'\nview = ['rules']\nstops = [
            { step = 9, say = 'Own.' },
            { step = 2, time = 6, prune = 'parity', overlay = 'parity', say = 'Even.' },
            { step = 3, rule = 'exits < 2', view = ['cpp'], say = 'Typed.' },
            { step = 4, beside = 'none', say = 'Both.' },
            { step = 1, say = 'Again.' }]",
    );
    let pages = [
        &["Own.", "second 5", "● distance", "step 9/13"][..],
        &["Even.", "second 6", "● parity", "○ distance"],
        &["Typed.", "second 5", "C++", "step 3/"],
        &["Both.", "rules: distance", "rules: none"],
        &["Again.", "step 1/13", "● distance"],
    ];
    let forwards = pages.map(|texts| {
        texts
            .iter()
            .enumerate()
            .for_each(|(at, text)| driver.expect(if at == 0 { "Tab" } else { "" }, text));
        driver.screen()
    });
    assert!(!forwards[4].contains("exits"));
    driver.expect("Tab", "last stop");
    for screen in forwards.iter().rev().skip(1) {
        assert_eq!(&driver.press("Shift-Tab"), screen);
    }
    driver.expect("Shift-Tab", "The note.");
    driver.expect("Shift-Tab", "The lesson begins here");
}

#[test]
fn a_quiz_shows_its_stops_beside_its_questions() {
    let mut driver = lesson(
        "quiz = true\nstops = [{ step = 2, say = 'Look.' }, { step = 4, ask = 'Why?', say = 'So.' }]",
    );
    driver.expect("Tab", "Look.");
    driver.expect("", "Go on, or cut?");
    driver.expect("Tab", "Why?");
    assert!(!driver.words().contains("Go on, or cut?"));
    driver.expect("Tab", "Go on, or cut?");
    assert!(!driver.words().contains("So."));
    driver.expect("3", "Right: distance. So.");
}

#[test]
fn a_clicker_goes_through_every_question_of_a_quiz_without_stops() {
    let mut driver = lesson("quiz = true");
    driver.press("P");
    let screens: Vec<String> = (0..20).map(|_| driver.press("PgDn")).collect();
    assert_eq!(screens.iter().filter(|it| it.contains("Go on, or cut?")).count(), 7);
    assert!(screens[19].contains("end of the class"), "{}", screens[19]);
}

/// Every page of a class, each with its words.
pub(super) fn whole_class(
    library: Library,
    size: (u16, u16),
    mut look: impl FnMut(&mut Driver),
) -> Driver {
    let launch = Launch { present: true, ..Launch::default() };
    let mut driver = Driver::new(library, launch, false).sized(size.0, size.1);
    while driver.app.notice().is_none() {
        look(&mut driver);
        driver.press("PgDn");
    }
    driver
}

#[test]
fn two_keys_run_the_whole_class_forwards_and_backwards() {
    let (mut pages, mut words, mut too_long) = (Vec::new(), Vec::new(), Vec::new());
    let mut driver = whole_class(Library::open_questions(), (80, 24), |driver| {
        let page = driver.app.screen.viewer().unwrap().page();
        let text = page.lesson.map(|it| it.text.to_string()).unwrap_or_default();
        let lines = wrapped(&text, 78).len();
        too_long.extend((lines > 3).then_some(text));
        let is_answer_of_quiz = page.feedback.is_some();
        pages.extend((!is_answer_of_quiz).then(|| driver.screen()));
        words.push(driver.words());
    });
    assert!(too_long.is_empty(), "{too_long:#?}");
    for lesson in Library::open_questions().lessons {
        for text in lesson.stops.iter().flat_map(|stop| stop.ask.iter().chain([&stop.say])) {
            assert!(words.iter().any(|page| page.contains(&text.to_string())), "{text}");
        }
    }
    for page in pages.iter().rev().skip(1) {
        assert_eq!(&driver.press("PgUp"), page);
    }
    driver.expect("PgUp", "The class begins here");
    driver.expect("P PgDn", "step 1/13");
}

#[test]
fn a_page_shows_nothing_of_what_other_keys_have_done() {
    let page = |keys| Driver::browser().press(&format!("P {keys} PgDn"));
    assert_eq!(page("t o 3 ] c"), page(""));
}

#[test]
fn a_question_holds_back_the_running_line() {
    let mut driver = Driver::lesson("Behind the wall");
    assert!(!driver.press("Tab").contains("> queue empty"));
    driver.expect("Tab", "> queue empty");
}

#[test]
fn a_traced_program_keeps_its_maze_on_a_small_screen_and_no_block_is_said_to_rise() {
    let screen = Driver::lesson("A program").sized(50, 16).press("w");
    assert!(screen.contains("return false") && screen.contains("door"), "{screen}");
    let screen = Driver::lesson("A program").press("w Left");
    assert!(screen.contains("returns from") && !screen.contains("risen"), "{screen}");
}

#[test]
fn a_typed_rule_is_whole_where_its_line_has_room() {
    Driver::lesson("Counting colours")
        .sized(120, 30)
        .expect("", "other < (secs + 1) / 2 || same < secs / 2");
}
