use std::time::Duration;

use super::{ExportedRuns, Handout, Slide, StillOptions, write_svg};
use crate::files::{Item, Library};
use crate::picture::Theme;
use crate::run::{Hidden, Panels};
use crate::testing::{TWO_FRIENDS, TWO_ROUNDS, hand_written, overrides_for, puzzle};

const TIMEOUT: Duration = Duration::from_secs(10);

#[test]
fn a_walk_with_a_guard_two_roots_and_two_rounds_is_drawn_with_its_tree() {
    let overrides = vec![overrides_for(&hand_written(TWO_FRIENDS, TWO_ROUNDS))];
    let mut exported = ExportedRuns::new(&puzzle(TWO_FRIENDS), overrides, TIMEOUT, 0);
    exported.runs.count(u64::MAX, 0);
    let options = StillOptions {
        theme: Theme::Light,
        overlay: None,
        panels: Panels::default(),
        hidden: Hidden::Nothing,
    };
    let (mut slide, mut svg) = (
        Slide { title: String::new(), exported, options, words: Vec::new(), shows_judge: true },
        Vec::new(),
    );
    write_svg(&mut svg, &mut slide, 16).unwrap();
    let svg = String::from_utf8(svg).unwrap();
    let texts = Vec::from_iter(svg.split("</text>").filter_map(|it| Some(it.rsplit_once('>')?.1)));
    for text in ["judge: 3", "step 16/27", "Enter (1,3) at 3.", "Search tree"] {
        assert!(texts.contains(&text), "{text}: {texts:?}");
    }
}

#[test]
fn no_page_of_a_quiz_has_the_answer_to_a_stop_beside_a_prediction() {
    let library = Library::open_questions();
    let lessons = library
        .lessons
        .iter()
        .filter(|lesson| lesson.stops.iter().any(|stop| stop.step < 3 && stop.ask.is_some()));
    let mut held_back = 0;
    for lesson in
        lessons.filter(|it| library.case(Item::Lesson(it.id)).unwrap().grid().area() <= 16)
    {
        let lessons = vec![(String::new(), lesson, library.case(Item::Lesson(lesson.id)).unwrap())];
        let page = Handout {
            title: String::new(),
            lessons,
            theme: Theme::Light,
            quiz: true,
            timeout: TIMEOUT,
        }
        .class();
        let json =
            page.split_once("application/json\">").unwrap().1.split_once("</script>").unwrap().0;
        let json: serde_json::Value = serde_json::from_str(json).unwrap();
        for stop in lesson.stops.iter().filter(|stop| stop.ask.is_some()) {
            let has_answer = |words: &serde_json::Value| {
                words.as_str().is_some_and(|it| it.contains(&stop.say.to_string()))
            };
            let frames = json["frames"].as_array().unwrap();
            assert!(
                !frames.iter().any(|it| it["choices"].is_array() && has_answer(&it["say"])),
                "{}",
                stop.say
            );
            assert!(
                frames.iter().any(|it| has_answer(&it["say"]) || has_answer(&it["verdicts"][0])),
                "{}",
                stop.say
            );
            held_back += frames.iter().filter(|it| has_answer(&it["verdicts"][0])).count();
        }
    }
    assert!(held_back >= 2, "{held_back}");
}
