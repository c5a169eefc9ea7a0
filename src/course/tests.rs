//! A program's trace in a lesson.

use crate::budget::Budget;
use crate::course::trace_file::{parse, write};
use crate::dice::Dice;
use crate::format::Reader;
use crate::maze::Puzzle;
use crate::picture;
use crate::search::Method;
use crate::teach::tree::Survey;
use crate::teach::{Revealed, Secrecy};
use crate::timeline::Timeline;

const WALK: &str = include_str!("../../mazes/wrong-answer.jsonl");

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

fn puzzle(text: &str) -> Puzzle {
    Reader::new(text.as_bytes()).next().unwrap().unwrap()
}

#[test]
fn a_trace_is_written_as_it_was_read_and_only_for_its_own_maze() {
    let (trace, mut written) = (parse(WALK, &puzzle("3 3 6 SXD ... ...")).unwrap(), Vec::new());
    write(&mut written, &trace).unwrap();
    assert_eq!(String::from_utf8(written).unwrap(), WALK);
    assert!(trace.finding.route.is_some());
    assert!(
        parse(WALK, &puzzle("3 3 4 SXD ... ...")).unwrap_err().to_string().contains("another maze")
    );
    assert!(
        parse(&WALK.replacen("enter", "back", 1), &trace.puzzle)
            .unwrap_err()
            .to_string()
            .contains("line 1 ")
    );
}

#[test]
fn a_damaged_trace_is_refused_or_can_be_drawn_at_every_step() {
    let mut drawn = 0;
    for seed in 0..3000 {
        let (dice, is_walk) = (&mut Dice::new(seed), seed % 2 == 0);
        let (text, maze) =
            if is_walk { (WALK.into(), "3 3 6 SXD ... ...") } else { (wave(), "1 4 r.xa") };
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
        let method = Method::Traced(trace.into());
        let mut timeline = Timeline::new(method.search());
        timeline.count(&mut Budget::unlimited(), &mut |_| {}).unwrap();
        Survey::carry_out_now(&method, &timeline, false);
        while timeline.advance() {
            let step = Revealed::of(&method, &timeline, Secrecy::None);
            assert!(!step.narration(None).is_empty() || step.is_mistake());
            assert!(
                picture::of_step(&step, None).focus().is_some()
                    && step.queue(9).is_some() != is_walk
            );
        }
        drawn += 1;
    }
    assert!((200..2500).contains(&drawn), "{drawn}");
}
