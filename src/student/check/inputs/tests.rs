use std::collections::HashSet;

use super::*;
use crate::budget::Budget;
use crate::maze::Pos;
use crate::search::{Dfs, DfsKind, Rules};
use crate::solve::{Answer, solve};
use crate::student::check::board::Board;

fn answer(case: &Puzzle) -> Answer {
    solve(case, &mut Budget::unlimited()).unwrap()
}

#[test]
fn the_cases_that_tell_of_slowness_are_slow_only_without_their_own_cut() {
    let Puzzle::Tempter(maze) = tempter::easily_found() else { panic!() };
    assert!(
        Board::of(&maze).textbook_cost(100).is_some()
            && answer(&tempter::easily_found()).has_route()
    );
    for ends in [[Pos::new(0, 0), Pos::new(2, 2)], [Pos::new(2, 2), Pos::new(0, 0)]] {
        let Puzzle::Tempter(maze) = tempter::sealed(ends) else { panic!() };
        assert!(Dfs::with_pruning(&maze, Rules::NONE.into()).count() < 3000);
        assert_eq!(Board::of(&maze).whole_tree(1_000_000).is_some(), ends[0] == Pos::default());
    }
}

#[test]
fn every_case_keeps_to_the_judges_ranges_and_every_trap_is_read() {
    for problem in Problem::ALL {
        let Inputs { groups, telling, .. } = Inputs::new(problem, 2);
        let traps: usize = groups[1].inputs.iter().map(Vec::len).sum();
        assert_eq!(traps, if problem == Problem::Tempter { 15 } else { 16 });
        for case in groups.iter().flat_map(|group| group.inputs.concat()).chain(telling) {
            assert!(is_legal(&case), "{case}");
            assert_eq!(read(&case.to_string()), [case]);
        }
    }
}

#[test]
fn every_size_has_a_yes_at_every_t_and_what_decides_is_cheap_in_any_order() {
    for seed in [1, 5] {
        let mut covered = HashSet::new();
        for group in Inputs::new(Problem::Tempter, seed).groups {
            for input in &group.inputs {
                let mut total = 0;
                for case in input {
                    let Puzzle::Tempter(maze) = case else { panic!() };
                    if answer(case).has_route() {
                        covered.insert((maze.grid.rows(), maze.grid.cols(), maze.time as usize));
                    }
                    if group.scoring == Scoring::Everything {
                        let cost = Board::of(maze).textbook_cost(tempter::COST_OF_A_CASE).unwrap();
                        let ours =
                            Dfs::new(maze, Rules::default()).filter(|it| it.kind == DfsKind::Enter);
                        assert!(ours.count() <= cost as usize, "{case}");
                        total += cost;
                    }
                }
                assert!(total <= tempter::COST_OF_AN_INPUT);
            }
        }
        let wanted: usize =
            tempter::SIDES.flat_map(|rows| tempter::SIDES.map(move |cols| rows * cols - 1)).sum();
        assert_eq!(covered.len(), wanted);
    }
}

#[test]
fn a_route_takes_the_seconds_that_are_asked_for() {
    for seconds in [127, 128, 32_767, 32_768] {
        assert_eq!(answer(&rescue::route_of(seconds)), Answer::Rescue(Some(seconds)));
    }
    assert!(matches!(answer(&rescue::route_of(u32::MAX)), Answer::Rescue(Some(52_000..))));
}
