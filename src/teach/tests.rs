use proptest::prelude::*;

use super::*;
use crate::budget::Budget;
use crate::maze::{Puzzle, Tempter};
use crate::search::{Dfs, DfsKind, Rules, Strategy as Queueing};
use crate::testing::{SAMPLE, any_rules, puzzle, rescues, seeded, tempter, tempters, walk_lengths};
use crate::timeline::{Moment, Timeline};

/// The blocks entered below the last block of `walk`, in a whole run under `rules`.
fn entered_below(maze: &Tempter, rules: Rules, walk: &Dfs) -> u64 {
    let blocks = |search: &Dfs| search.walk().iter().map(|visit| visit.block).collect::<Vec<_>>();
    let (mut search, prefix, mut entered) = (Dfs::new(maze, rules), blocks(walk), 0);
    while let Some(event) = search.next() {
        entered += u64::from(
            event.kind == DfsKind::Enter
                && search.walk().len() > prefix.len()
                && blocks(&search).starts_with(&prefix),
        );
    }
    entered
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_cut_saves_the_real_difference(maze in tempters(2..=4, 2..=4, 0..=25), rules in any_rules()) {
        for rule in rules.iter() {
            let (mut moment, mut saved_in_all) = (Moment::beginning(&maze, rules), 0);
            while moment.advance().is_some() {
                if moment.cut() == Some(rule) {
                    let saved = saved_by_cut(&moment, u64::MAX, &mut Budget::unlimited()).unwrap().unwrap();
                    prop_assert_eq!(saved, Count { value: entered_below(&maze, rules.toggled(rule), &moment.search), complete: true });
                    saved_in_all += saved.value;
                }
            }
            let without = Dfs::new(&maze, rules.toggled(rule)).filter(|step| step.kind == DfsKind::Enter).count() as u64;
            prop_assert_eq!(saved_in_all, without - moment.counters.entered);
        }
    }

    #[test]
    fn the_strip_holds_every_time_that_works(maze in tempters(1..=4, 2..=5, 0..=30)) {
        let works = times_that_work(&maze, &mut Budget::unlimited(), &mut |_| {}).unwrap();
        let times = (1..).zip(works).filter(|(_, works)| works.unwrap()).map(|(time, _)| time);
        prop_assert!(times.eq(walk_lengths(&maze).unwrap()));
    }

    #[test]
    fn a_questions_right_choice_is_what_happens_next(
        case in prop_oneof![tempters(2..=3, 2..=4, 0..=25).prop_map(Puzzle::Tempter), rescues(1..=5, 2..=5).prop_map(Puzzle::Rescue)],
        rules in any_rules(),
        strategy in prop::sample::select(&Queueing::ALL[..]),
    ) {
        let mut timeline = Timeline::new(&case, rules, strategy);
        while !timeline.is_at_end() {
            let question = Question::at(&timeline);
            timeline.go_to(timeline.step() + 1);
            let Some(question) = question else { continue };
            let happened = match &timeline {
                Timeline::Tempter(timeline) => timeline.now().cut().map_or("go on".into(), |rule| format!("cut by {rule}")),
                Timeline::Rescue(timeline) => timeline.event().map(|event| format!("{} at {}", event.block, event.second)).unwrap(),
            };
            prop_assert_eq!(question.choice(question.right), Some(&*happened));
            prop_assert!(question.choices.len() > 1);
        }
    }
}

#[test]
fn counting_stops_at_its_limit() {
    let mut moment = Moment::beginning(
        &tempter(SAMPLE).with_time(6),
        Rules::NONE.with(crate::search::Rule::Parity),
    );
    while moment.cut().is_none() {
        moment.advance();
    }
    let saved =
        |most| saved_by_cut(&moment, most, &mut Budget::unlimited()).unwrap().unwrap().to_string();
    assert_eq!([saved(23), saved(24)], ["more than 23", "24"]);
}

#[test]
fn picking_the_other_problem_maps_the_symbols() {
    use crate::maze::Problem::{Rescue, Tempter};
    let read_as = |problem, text| {
        Setup { problem: Some(problem), ..Setup::default() }
            .puzzle(&puzzle(text))
            .map_err(|why| why.to_string())
    };
    assert_eq!(read_as(Tempter, "2 3 rx# r.a"), Ok(puzzle("2 3 3 S.X ..D")));
    assert_eq!(read_as(Tempter, "1 3 r#a"), Ok(puzzle("1 3 1 SXD")));
    assert_eq!(read_as(Rescue, "1 3 9 SXD"), Ok(puzzle("1 3 r#a")));
    assert!(read_as(Tempter, "1 2 .a").unwrap_err().contains("no friend"));
    assert!(
        read_as(Tempter, &format!("1 33 ra{}", ".".repeat(31))).unwrap_err().contains("at most 32")
    );
}
