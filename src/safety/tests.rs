use proptest::prelude::*;

use super::*;
use crate::search::{Measures, Situation};
use crate::testing::{formula, formulas, seeded, tempter, time_of, walk_lengths};

fn is_counterexample(formula: &Formula, maze: &Tempter) -> bool {
    Situation::after(maze, &[], |now| formula.holds(&Measures::new(now))) == Ok(true)
        && walk_lengths(maze).is_none_or(|lengths| lengths.contains(&maze.time))
}

/// The size of the counterexample, which is checked.
fn refuted(text: &str) -> Option<(usize, usize)> {
    let formula = formula(text);
    let SafetyResult::Counterexample(maze, walk) =
        verdict(&formula, &mut Budget::unlimited()).unwrap().result
    else {
        return None;
    };
    assert!(
        is_counterexample(&formula, &maze) && time_of(&maze.grid, &walk.0) == maze.time,
        "{text}"
    );
    Some((maze.grid.rows(), maze.grid.cols()))
}

/// Every maze of a size with every T that works, mirror images and all.
fn every_winnable(rows: usize, cols: usize) -> Vec<Tempter> {
    let (area, mut mazes) = (rows * cols, Vec::new());
    for (start, door) in
        (0..area * area).map(|pair| (pair / area, pair % area)).filter(|(a, b)| a != b)
    {
        for walls in (0..1 << area).filter(|walls| walls & (1 << start | 1 << door) == 0) {
            let symbol = |index| match walls >> index & 1 {
                _ if index == start => 'S',
                _ if index == door => 'D',
                0 => '.',
                _ => 'X',
            };
            let maze =
                tempter(&format!("{rows} {cols} 1 {}", (0..area).map(symbol).collect::<String>()));
            mazes.extend(walk_lengths(&maze).unwrap().into_iter().map(|time| maze.with_time(time)));
        }
    }
    mazes
}

#[test]
fn the_search_of_a_small_size_finds_the_least_t_that_trying_everything_does() {
    let sizes = [(2, 2), (3, 2), (2, 4), (3, 3)]
        .map(|(rows, cols)| (rows, cols, every_winnable(rows, cols)));
    proptest!(seeded(120), |(formula in formulas())| {
        for (rows, cols, mazes) in &sizes {
            let is_cut = |maze: &&Tempter| Situation::after(maze, &[], |now| formula.holds(&Measures::new(now))) == Ok(true);
            let found = every_small::search(*rows, *cols, &mut RuleTest::new(&formula), &mut Budget::unlimited()).unwrap();
            prop_assert!(found.as_ref().is_none_or(|maze| is_counterexample(&formula, maze)));
            prop_assert_eq!(found.map(|maze| maze.time), mazes.iter().filter(is_cut).map(|maze| maze.time).min());
        }
    });
}

#[test]
fn the_smallest_counterexample_comes_first() {
    assert_eq!(refuted("dist >= secs"), Some((2, 2)));
    assert_eq!(refuted("route > 3 * dist"), Some((3, 4)));
    assert_eq!(refuted("rows > cols"), Some((3, 2)));
    // The values of a long rule are remembered, which must change nothing.
    assert_eq!(refuted(&format!("route > 3 * dist{}", " + 0 * room".repeat(9))), Some((3, 4)));
}

#[test]
fn rules_that_fail_only_on_rare_mazes_are_refuted() {
    for text in
        ["secs > 2 * (rows + cols)", "secs == 35", "route >= 22 && route < 9999", "ends > 10"]
    {
        assert!(refuted(text).is_some_and(|(rows, cols)| rows * cols > SMALL), "{text}");
    }
}

/// Classes compare scores, so these figures must never change.
#[test]
fn a_safe_rule_is_not_refuted_and_its_score_is_fixed() {
    let verdict =
        verdict(&formula("room - ends < secs || 1 / (secs - 3) > 1"), &mut Budget::unlimited())
            .unwrap();
    let SafetyResult::NoCounterexample(_, score) = verdict.result else { panic!() };
    assert_eq!(
        score,
        Score {
            mazes: 40,
            classic: 1_734_064,
            all: 63_145,
            with_rule: 10_726,
            perfect: 693,
            over_none: [232_761, 44_115],
            over_classic: [75_937, 4_245]
        }
    );
    assert_eq!(verdict.no_value, Some(Undefined::DivisionByZero));
}

#[test]
fn a_rule_that_loses_a_walk_of_the_scoring_set_gets_no_score() {
    let formula = formula("secs == 20 && ends == 1");
    let maze = score::of(&formula, &mut Budget::unlimited()).unwrap().unwrap_err();
    assert!(is_counterexample(&formula, &maze));
}
