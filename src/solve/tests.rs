use proptest::prelude::*;

use super::{Answer, Solver, route, solve};
use crate::budget::Budget;
use crate::maze::{Block, Grid, Pos, Problem, Puzzle};
use crate::testing::{least_time, rescues, seeded, time_of};

proptest! {
    #![proptest_config(seeded(500))]

    /// The sizes lie on both sides of one, two and four tiles, and the solver's memory is reused.
    #[test]
    fn rescue_agrees_with_brute_force(prisons in prop::collection::vec(prop_oneof![rescues(1..=34, 1..=34), rescues(1..=3, 60..=130)], 2)) {
        let mut solver = Solver::default();
        for prison in prisons {
            let (expected, puzzle) = (least_time(&prison), Puzzle::Rescue(prison));
            prop_assert_eq!(solver.solve(&puzzle, &mut Budget::unlimited()), Ok(Answer::Rescue(expected)));
            let found = route(&puzzle, &mut Budget::unlimited()).unwrap();
            prop_assert_eq!(found.map(|route| time_of(puzzle.grid(), &route.0)), expected.map(u64::from));
        }
    }
}

#[test]
fn one_long_corridor_of_guards_takes_more_seconds_than_fit_in_sixteen_bits() {
    let is_wall =
        |pos: Pos| pos.row() % 2 == 1 && pos.col() != if pos.row() % 4 == 1 { 299 } else { 0 };
    let mut grid =
        Grid::from_fn(301, 300, |pos| if is_wall(pos) { Block::Wall } else { Block::Guard });
    (grid[Pos::new(0, 0)], grid[Pos::new(300, 299)]) = (Block::Start, Block::Goal);
    let guards = grid.count(Block::Guard) as u32;
    let puzzle = Puzzle::new(Problem::Rescue, grid, 0).unwrap();
    assert_eq!(solve(&puzzle, &mut Budget::unlimited()), Ok(Answer::Rescue(Some(2 * guards + 1))));
}
