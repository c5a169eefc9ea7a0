//! The class and the worksheet, in a real browser.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use serde_json::json;
use tempfile::TempDir;

use crate::browser::{Browser, ENTER, ESCAPE, LEFT, PAGE_DOWN, PAGE_UP, RIGHT};
use crate::{ROOT, json_lines, run_in, tools};

const PHONE: (u32, u32) = (360, 700);
const PROJECTOR: (u32, u32) = (1280, 720);
const TRICKY: &str = r#"</script><img src=x onerror=alert(1)><!-- &amp; "迷宫""#;

fn export(folder: &TempDir, arguments: &str) -> PathBuf {
    let ran = run_in(folder.path(), format!("export {arguments}-o page.html").split(' '), "");
    assert_eq!((ran.code, ran.err.as_str()), (0, ""));
    folder.path().join("page.html")
}

/// Its lesson 1 has open questions, and its lesson 11 is a quiz.
fn export_open_questions(folder: &TempDir, lessons: &str) -> PathBuf {
    assert_eq!(run_in(folder.path(), ["lessons", "init", "course"], "").code, 0);
    fs::write(
        folder.path().join("course/lessons.toml"),
        include_str!("../courses/open-questions.toml"),
    )
    .unwrap();
    export(folder, &format!("course --lesson {lessons} "))
}

#[track_caller]
fn assert_shows(browser: &Browser, texts: &[&str]) {
    let page = browser.text();
    texts.iter().for_each(|text| assert!(page.contains(text), "no {text:?} in:\n{page}"));
}

/// Each text of the built-in course under one of these keys.
fn texts_of_course(keys: &[&str]) -> Vec<String> {
    let course: toml::Table =
        fs::read_to_string(format!("{ROOT}/mazes/lessons.toml")).unwrap().parse().unwrap();
    let lessons = course["lesson"].as_array().unwrap().iter();
    let tables =
        lessons.flat_map(|lesson| [lesson].into_iter().chain(lesson["stops"].as_array().unwrap()));
    // A worksheet leaves out what only the program can check.
    let is_for_paper = |it: &&toml::Value| it.get("play").or(it.get("beat")).is_none();
    let tables = tables.filter(|it| keys.contains(&"say") || is_for_paper(it));
    let values = tables.flat_map(|table| keys.iter().filter_map(|key| table.get(key)));
    values.map(|text| text["en"].as_str().unwrap().to_owned()).collect()
}

#[test]
fn the_built_in_class_is_small_and_two_keys_show_all_of_it_on_a_phone_and_a_projector() {
    let folder = TempDir::new().unwrap();
    let page = export(&folder, "");
    assert!(page.metadata().unwrap().len() <= 5_000_000);
    let Some(browser) = Browser::start() else { return };
    for size in [PHONE, PROJECTOR] {
        browser.open(&page, size);
        let mut pages = vec![browser.text()];
        browser.click("#list a");
        while pages.last() != Some(&browser.text()) {
            pages.push(browser.text());
            let overflow = browser.evaluate("[document.body.scrollWidth > innerWidth, document.body.scrollHeight > innerHeight]");
            assert!(
                overflow[0] == false && (overflow[1] == false || size == PHONE),
                "{:?}",
                pages.last()
            );
            browser.press(PAGE_DOWN);
        }
        for text in texts_of_course(&["title", "note", "ask", "say"]) {
            assert!(pages.iter().any(|page| page.contains(&text)), "{text}");
        }
        assert!(
            pages.iter().any(|page| page.contains("38,203,638 steps. The page keeps a sample"))
        );
        browser.press(PAGE_UP);
        assert_eq!(browser.text(), pages[pages.len() - 2]);
    }
    assert_eq!(browser.complaints(), json!([]));
}

#[test]
fn keys_buttons_and_taps_step_a_lesson_as_trace_tells_it() {
    let Some(browser) = Browser::start() else { return };
    let folder = TempDir::new().unwrap();
    browser.open(&export_open_questions(&folder, "1,11"), PHONE);
    browser.click("#list a");
    for (index, step) in
        json_lines("trace mazes/tempter-sample.txt --case 2 --json", "").iter().enumerate()
    {
        let step_on = || match index % 3 {
            0 => browser.press(RIGHT),
            1 => browser.click("#forward"),
            _ => browser.click("#sides svg"),
        };
        step_on();
        let narration = step["say"].as_str().unwrap();
        if browser.text().contains("judge: ?") {
            assert!([5, 13].contains(&(index + 1)) && !browser.text().contains(narration));
            step_on();
        }
        assert_shows(&browser, &[&format!("step {}/13", index + 1)]);
        let has_own_words = browser.evaluate("!!document.querySelector('#words .say')") == true;
        assert_ne!(browser.text().contains(narration), has_own_words, "step {}", index + 1);
    }
    browser.press(LEFT);
    assert_shows(&browser, &["What would prove a NO?"]);
    browser.click("#stops button:nth-child(3)");
    assert_shows(&browser, &["Backtracking", "risen"]);
    browser.click("header a");
    browser.click("#list a:last-child");
    browser.click("#next-stop");
    browser.click(".choices button:nth-child(2)");
    assert_shows(&browser, &["Not so. That does not cut here", "judge: ?"]);
    browser.click(".choices button:nth-child(1)");
    assert_shows(&browser, &["Right: go on"]);
    browser.click("#next-stop");
    browser.click(".choices button:nth-child(6)");
    assert_shows(&browser, &["Right: room"]);
}

#[test]
fn a_reload_and_back_keep_the_step_and_a_link_opens_its_lesson() {
    let Some(browser) = Browser::start() else { return };
    let folder = TempDir::new().unwrap();
    browser.open(&export_open_questions(&folder, "1,11").with_extension("html#2"), PHONE);
    assert_shows(&browser, &["Your turn"]);
    browser.evaluate("location.hash = '#1'");
    let first = browser.text();
    browser.press(RIGHT);
    browser.press(RIGHT);
    let later = browser.text();
    assert_ne!(later, first);
    browser.navigate("refresh");
    assert_eq!(browser.text(), later);
    browser.click("header a");
    browser.navigate("back");
    assert_eq!(browser.text(), later);
    browser.click("header a");
    browser.click("#list a");
    assert_eq!((browser.text(), browser.evaluate("location.hash")), (first, json!("#1")));
}

#[test]
fn a_lesson_opens_at_its_top_and_the_keyboard_keeps_its_place() {
    let Some(browser) = Browser::start() else { return };
    let folder = TempDir::new().unwrap();
    browser.open(&export_open_questions(&folder, "1-6"), (360, 400));
    let has_focus = |selector: &str| {
        browser.evaluate(&format!("document.activeElement.matches('{selector}')")) == true
    };
    browser.click("#list a:last-child");
    assert_eq!(
        browser.evaluate("[scrollY, document.body.scrollHeight > innerHeight]"),
        json!([0, true])
    );
    browser.evaluate("document.querySelector('#stops button').focus()");
    browser.press(ENTER);
    assert!(has_focus("#stops button[aria-current]"));
    browser.press(ESCAPE);
    assert!(has_focus("#list a:last-child") && browser.evaluate("scrollY > 0") == true);
}

#[test]
fn a_double_tap_on_a_choice_stays_on_its_verdict() {
    let Some(browser) = Browser::start() else { return };
    let folder = TempDir::new().unwrap();
    let page = export_open_questions(&folder, "11");
    for size in [PHONE, PROJECTOR] {
        let [once, twice] = [Browser::click, Browser::double_tap].map(|tap| {
            browser.open(&page, size);
            browser.click("#list a");
            browser.click("#next-stop");
            tap(&browser, ".choices button:nth-child(2)");
            browser.text()
        });
        assert!(once.contains("Not so"), "{once}");
        assert_eq!(twice, once);
    }
}

#[test]
fn on_a_phone_every_target_is_44_pixels_or_more() {
    const TOO_SMALL: &str = "[...document.querySelectorAll('a, button, input')]
        .filter((it) => it.offsetParent && Math.min(it.offsetWidth, it.offsetHeight) < 44)
        .map((it) => it.outerHTML)";
    let Some(browser) = Browser::start() else { return };
    let folder = TempDir::new().unwrap();
    let page = export_open_questions(&folder, "1,11");
    for size in [PHONE, (PHONE.1, PHONE.0)] {
        browser.open(&page, size);
        for target in ["#list a", "header a", "#list a:last-child", "#next-stop"] {
            browser.click(target);
            assert_eq!(browser.evaluate(TOO_SMALL), json!([]));
        }
    }
}

#[test]
fn a_teachers_words_stay_text() {
    let Some(browser) = Browser::start() else { return };
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("m"), "1 3 2 S.D").unwrap();
    let [title, note, ask, say] =
        ["title", "note", "ask", "say"].map(|key| format!("{key} = '{key}{TRICKY}'"));
    let course =
        format!("[[lesson]]\nfile = 'm'\n{title}\n{note}\nstops = [{{ step = 1, {ask}, {say} }}]");
    fs::write(folder.path().join("lessons.toml"), course).unwrap();
    let [title, note, ask, say] =
        ["title", "note", "ask", "say"].map(|key| format!("{key}{TRICKY}"));
    browser.open(&export(&folder, ". "), PROJECTOR);
    assert_shows(&browser, &[&title, &note]);
    browser.click("#list a");
    for text in [&note, &ask, &say] {
        assert_shows(&browser, &[&title, text]);
        assert_eq!(browser.evaluate("document.images.length"), 0);
        browser.press(RIGHT);
    }
    browser.open(&export(&folder, ". --worksheet --force "), PROJECTOR);
    assert_shows(&browser, &[&title, &note, &ask, &say]);
    assert_eq!(
        (browser.evaluate("document.images.length"), browser.complaints()),
        (json!(0), json!([]))
    );
}

#[test]
fn a_worksheet_prints_on_a4_with_its_answers_on_pages_of_their_own() {
    let Some(browser) = Browser::start().filter(|_| tools::has_with("pdftotext", "-v")) else {
        return;
    };
    let folder = TempDir::new().unwrap();
    fs::copy(format!("{ROOT}/mazes/tempter-sample.txt"), folder.path().join("m")).unwrap();
    for (source, questions) in
        [("", texts_of_course(&["ask", "title"])), ("m ", vec!["case 2/2".into()])]
    {
        browser.open(&export(&folder, &format!("{source}--worksheet ")), PROJECTOR);
        fs::write(folder.path().join("a.pdf"), browser.print()).unwrap();
        let read = |tool: &str, arguments: &[&str]| {
            String::from_utf8(
                Command::new(tool).args(arguments).current_dir(&folder).output().unwrap().stdout,
            )
            .unwrap()
        };
        assert!(read("pdfinfo", &["a.pdf"]).contains("(A4)"));
        let letters = |text: &str| {
            text.split_whitespace()
                .collect::<String>()
                .replace('ﬁ', "fi")
                .replace('ﬂ', "fl")
                .replace('ﬀ', "ff")
        };
        let text = letters(&read("pdftotext", &["-raw", "a.pdf", "-"]).replace('\x0c', "<page>"));
        let (sheet, answers) = text.split_once("<page>Answers:").unwrap();
        questions
            .iter()
            .for_each(|question| assert!(sheet.contains(&letters(question)), "{question}"));
        for answer in ["judge:", "Cut.Distance", "TheanswerisYES"] {
            assert!(answers.contains(answer) && !sheet.contains(answer), "{answer}");
        }
    }
}
