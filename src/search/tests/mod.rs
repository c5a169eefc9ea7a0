mod plain;
mod settings;

use proptest::prelude::*;

use super::{Bfs, BfsKind, Dfs, DfsKind, Rule, Rules, Strategy};
use crate::testing::{
    SAMPLE, least_time, rescue, rescues, rule_sets, seeded, tempter, tempters, walk_lengths,
};

fn removals(text: &str, strategy: Strategy) -> String {
    let steps = Bfs::new(&rescue(text), strategy).map(|event| {
        format!(
            "{}{}{}",
            event.block,
            event.second,
            if event.kind == BfsKind::Fight { "!" } else { "" }
        )
    });
    steps.collect::<Vec<_>>().join(" ")
}

#[test]
fn the_sample_takes_its_thirteen_steps() {
    use DfsKind::{Back, Cut, Enter, Found};
    let steps: Vec<_> = Dfs::new(&tempter(SAMPLE), Rules::default())
        .map(|step| (step.kind, step.block.row() + 1, step.block.col() + 1))
        .collect();
    let cut = Cut(Rule::Distance);
    #[rustfmt::skip]
    assert_eq!(steps, [
        (Enter, 1, 1), (Enter, 1, 2), (Enter, 2, 2), (Enter, 2, 1), (cut, 2, 1), (Back, 2, 1), (Enter, 3, 2),
        (Enter, 3, 1), (cut, 3, 1), (Back, 3, 1), (Enter, 3, 3), (Enter, 3, 4), (Found, 3, 4),
    ]);
}

#[test]
fn each_strategy_takes_its_own_order() {
    let maze = "2 3 r.x x.a";
    assert_eq!(
        removals(maze, Strategy::Delay),
        "(1,1)0 (1,2)1 (2,1)1! (1,3)2! (2,2)2 (2,1)2 (1,3)3 (2,3)3"
    );
    assert_eq!(removals(maze, Strategy::Dijkstra), "(1,1)0 (1,2)1 (2,1)2 (2,2)2 (1,3)3 (2,3)3");
    assert_eq!(removals(maze, Strategy::AStar), "(1,1)0 (1,2)1 (2,2)2 (2,3)3");
    assert_eq!(removals(maze, Strategy::Naive), "(1,1)0 (1,2)1 (2,1)2 (1,3)3 (2,2)2 (2,3)4");
}

#[test]
fn rule_lists_are_read_and_written_alike() {
    assert!(rule_sets().all(|rules| Rules::parse(&rules.to_string()) == Ok(rules)));
    assert!(Rules::parse("parity,,room").is_err());
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn no_rule_set_changes_the_answer(maze in tempters(1..=4, 1..=5, 0..=30)) {
        let expected = walk_lengths(&maze).unwrap().contains(&maze.time);
        for rules in rule_sets() {
            prop_assert_eq!(Dfs::new(&maze, rules).any(|step| step.kind == DfsKind::Found), expected, "{}", rules);
        }
    }

    #[test]
    fn three_strategies_are_exact_and_naive_is_never_too_fast(prison in rescues(1..=12, 1..=12)) {
        let found = |strategy| Bfs::new(&prison, strategy).find(|step| step.kind == BfsKind::Found).map(|step| step.second);
        let exact = least_time(&prison);
        prop_assert_eq!([Strategy::Delay, Strategy::Dijkstra, Strategy::AStar].map(found), [exact; 3]);
        prop_assert!(found(Strategy::Naive) >= exact && found(Strategy::Naive).is_some() == exact.is_some());
    }
}
