//! A program's trace in a lesson.

use std::sync::Arc;

use super::json::{parse, write};
use crate::dice::Dice;
use crate::run::Count;
use crate::run::timeline::Timeline;
use crate::run::tree::Tree;
use crate::run::{Hidden, ShownRun};
use crate::search::Method;
use crate::testing::{puzzle, runs_of, shown, with_tree};
use crate::{picture, words};

const WALK: &str = include_str!("../../../mazes/wrong-answer.jsonl");
const RECURSION: &str = include_str!("../../../tests/courses/format-2/traces/recursion.jsonl");

/// The first steps of a plain queue on `r.x`, with a wrong answer.
fn wave() -> String {
    let events = [
        ("queue", 1, 0, 0),
        ("take", 1, 0, 0),
        ("queue", 2, 1, 1),
        ("take", 2, 1, 1),
        ("queue", 3, 2, 2),
        ("take", 3, 2, 2),
    ];
    let line = |(event, col, second, parent)| {
        format!(
            r#"{{"event":"{event}","row":1,"col":{col},"second":{second},"line":3,"parent":{parent},"values":[]}}"#
        )
    };
    let last = r#"{"printed":"2","answer":"4","wrong_step":3,"say":"","remarks":[],"cut":false,"input":"1 4\nr.xa\n","program":"a","source":[],"arguments":{},"own_seconds":true,"plain_queue":true}"#;
    events.map(line).join("\n") + "\n" + last
}

#[test]
fn a_trace_is_written_as_it_was_read_and_only_for_its_own_maze() {
    let (trace, mut written) = (parse(WALK, &puzzle("3 3 6 SXD ... ...")).unwrap(), Vec::new());
    write(&mut written, &trace).unwrap();
    assert_eq!(String::from_utf8(written).unwrap(), WALK);
    assert!(trace.facts.finding.route.is_some());
    assert!(
        parse(WALK, &puzzle("3 3 4 SXD ... ...")).unwrap_err().to_string().contains("another maze")
    );
    assert!(
        parse(&WALK.replacen("enter", "back", 1), &trace.facts.puzzle)
            .unwrap_err()
            .to_string()
            .contains("line 1 ")
    );
}

#[test]
fn a_stored_trace_whose_returns_are_no_steps_is_a_walk_with_the_same_step_numbers() {
    let method = Method::Replay(Arc::new(parse(RECURSION, &puzzle("2 3 r.x x.a")).unwrap()));
    let walk = |step| {
        let timeline = Timeline::new(method.search()).at(step);
        String::from_iter(timeline.walk().unwrap().now().walk.iter().map(ToString::to_string))
    };
    assert_eq!([4, 5, 8].map(walk), ["(1,1)(1,2)(1,3)(2,3)", "(1,1)(1,2)(2,2)", "(1,1)(2,1)"]);
    let mut runs = runs_of(&method);
    let shown = shown(&mut runs, with_tree(Hidden::Nothing));
    let nodes = Tree::of(shown.run()).unwrap().totals().to_come;
    assert_eq!(nodes, Count::exactly(8));
}

#[test]
fn a_damaged_trace_is_refused_or_can_be_drawn_at_every_step() {
    let mut drawn = 0;
    for seed in 0..3000 {
        let dice = &mut Dice::new(seed);
        let (text, maze) = match seed % 3 {
            0 => (WALK.into(), "3 3 6 SXD ... ..."),
            1 => (wave(), "1 4 r.xa"),
            _ => (RECURSION.into(), "2 3 r.x x.a"),
        };
        let mut lines: Vec<serde_json::Value> =
            text.lines().map(|it| serde_json::from_str(it).unwrap()).collect();
        for _ in 0..dice.between(1, 2) {
            let (line, other) = (dice.below(lines.len() - 1), dice.below(lines.len() - 1));
            let number = dice.pick(&[-32768i64, -1, 0, 1, 2, 3, 4, 9, 32767, 4294967295]).unwrap();
            match dice.below(5) {
                0 => drop(lines.remove(line)),
                1 => lines.insert(line, lines[other].clone()),
                2 => {
                    lines[line]["event"] =
                        dice.pick(&["enter", "bounce", "back", "found", "queue", "take"]).into()
                }
                _ => {
                    // The same change in a later line may make the two fit together again.
                    let field = dice.pick(&["row", "col", "second", "parent"]).unwrap();
                    [line, other][..dice.between(1, 2)]
                        .iter()
                        .for_each(|&it| lines[it][field] = number.into());
                }
            }
        }
        let text: Vec<String> = lines.iter().map(ToString::to_string).collect();
        let Ok(trace) = parse(&text.join("\n"), &puzzle(maze)) else { continue };
        let mut runs = runs_of(&Method::Replay(Arc::new(trace)));
        while runs.advance() {
            let shown = shown(&mut runs, with_tree(Hidden::Nothing));
            assert!(!words::narration(shown.run()).unwrap().is_empty() || shown.run().is_mistake());
            assert!(picture::of_step(shown.run(), None).focus().is_some());
            assert_eq!(
                words::queue::of(shown.run(), 9).is_some(),
                matches!(shown.run(), ShownRun::Wave(_))
            );
        }
        drawn += 1;
    }
    assert!((200..2500).contains(&drawn), "{drawn}");
}
