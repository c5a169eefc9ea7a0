mod hand_written;
mod typed;

use proptest::prelude::*;

use super::*;
use crate::budget::Budget;
use crate::maze::{Pos, Puzzle, Tempter};
use crate::search::{Dfs, DfsKind, Method, Rule, Rules, Strategy as Queueing};
use crate::testing::{
    SAMPLE, any_rules, puzzle, rescues, runs_of, seeded, shown, tempter, tempters, walk_lengths,
    walks,
};
use crate::words::{Question, names};

/// The blocks entered below the last block of `walk`, in a whole run under `rules`.
fn entered_below(maze: &Tempter, rules: Rules, walk: &[Pos]) -> u64 {
    let (mut path, mut entered) = (Vec::new(), 0);
    for event in Dfs::new(maze, rules).filter(|event| event.kind == DfsKind::Enter) {
        path.truncate(event.second as usize);
        entered += u64::from(path.starts_with(walk));
        path.push(event.block);
    }
    entered
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_cuts_skip_all_that_a_search_with_no_rules_enters_besides(maze in tempters(2..=4, 2..=4, 0..=25), rules in any_rules()) {
        let entered = |rules| Dfs::new(&maze, rules).filter(|step| step.kind == DfsKind::Enter).count() as u64;
        let (mut runs, mut skipped) = (runs_of(&Method::Dfs(maze.clone(), rules.into())), 0);
        while runs.advance() {
            let shown = shown(&mut runs, Needs::default());
            let Some(step) = shown.run().walk().filter(|it| it.now.cut().is_some()) else { continue };
            let value = entered_below(&maze, Rules::NONE, &step.now.walk);
            prop_assert_eq!(step.skipped, Some(Count::exactly(value)));
            skipped += value;
        }
        prop_assert_eq!(skipped, entered(Rules::NONE) - entered(rules));
    }

    #[test]
    fn the_strip_holds_every_time_that_works(maze in tempters(1..=4, 2..=5, 0..=30)) {
        let works = times_that_work(&Puzzle::Tempter(maze.clone()), &mut Budget::unlimited(), &mut |_| {}).unwrap();
        let times = (1..).zip(works).filter(|(_, works)| works.unwrap()).map(|(time, _)| time);
        prop_assert!(times.eq(walk_lengths(&maze).unwrap()));
    }

    #[test]
    fn a_questions_right_choice_is_what_happens_next(
        method in prop_oneof![
            walks(),
            (rescues(1..=5, 2..=5), prop::sample::select(&Queueing::ALL[..])).prop_map(|it| Method::Bfs(it.0, it.1, Default::default())),
        ],
    ) {
        let mut runs = runs_of(&method);
        runs.count(0, u64::MAX);
        while !runs.have_ended() && runs.step() < 150 {
            let question = Question::at(runs.first());
            runs.advance();
            let Some(question) = question else { continue };
            let happened = match shown(&mut runs, Needs::default()).run() {
                ShownRun::Walk(step) => step.now.cut().map_or("go on".into(), names::rule),
                ShownRun::Wave(step) => step.event().map(|(_, event)| format!("{} at {}", event.block, event.second)).unwrap(),
            };
            let right = question.choices.iter().filter(|it| it.why_not.is_none());
            prop_assert_eq!(Vec::from_iter(right.map(|it| &it.text)), [&happened]);
            prop_assert!(question.choices.len() > 1);
        }
    }
}

#[test]
fn counting_stops_at_its_limit() {
    let method = Method::Dfs(tempter(SAMPLE).with_time(6), Rules::NONE.with(Rule::Parity).into());
    let saved = |most| {
        let mut runs = runs_of(&method);
        runs.go_to(2);
        runs.prepare(Needs::default(), &mut Worker::awaited(None, most));
        runs.shown(Hidden::Nothing, None).run().walk().unwrap().skipped
    };
    let nodes = |value, complete| Some(Count { value, complete });
    assert_eq!([saved(23), saved(24)], [nodes(23, false), nodes(24, true)]);
}

#[test]
fn picking_the_other_problem_maps_the_symbols() {
    use crate::maze::Problem::{Rescue, Tempter};
    let read_as = |problem, text| {
        Overrides { problem: Some(problem), ..Overrides::default() }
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
