use proptest::prelude::*;

use super::*;
use crate::maze::{Problem, Puzzle};
use crate::testing::{seeded, tempter, tempters, time_of, walk_lengths};

/// A small maze somewhere in a large field of walls, so that it lies across the bit sets' words.
fn embedded() -> impl Strategy<Value = Tempter> {
    (tempters(2..=5, 2..=5, 0..=30), 5..=32usize, 5..=32usize, any::<(usize, usize)>()).prop_map(
        |(small, rows, cols, (top, left))| {
            let (top, left) = (top % (rows - 4), left % (cols - 4));
            let mut grid = Grid::from_fn(rows, cols, |_| Block::Wall);
            small.grid.positions().for_each(|pos| {
                grid[Pos::new(top + pos.row(), left + pos.col())] = small.grid[pos]
            });
            tempter(&Puzzle::new(Problem::Tempter, grid, 1).unwrap().to_string())
        },
    )
}

fn mazes() -> impl Strategy<Value = Tempter> {
    prop_oneof![
        tempters(1..=6, 1..=6, 0..=30),
        tempters(6..=13, 6..=13, 35..=50),
        tempters(1..=2, 20..=32, 0..=15),
        embedded()
    ]
}

fn is_yes(verdict: &Decision) -> bool {
    !matches!(verdict, Decision::No)
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn every_method_agrees_with_brute_force_at_every_time(maze in mazes()) {
        let Some(lengths) = walk_lengths(&maze) else { return Err(TestCaseError::reject("too many walks")) };
        let budget = &mut Budget::unlimited();
        for time in 0..maze.standing_at_start() + 3 {
            let (maze, expected) = (maze.with_time(time), lengths.contains(&time));
            let found = walk(&maze, budget).unwrap();
            prop_assert_eq!(found.map(|route| time_of(&maze.grid, &route.0)), expected.then_some(time));
            if time == 0 || (time + u64::from(maze.start.manhattan(maze.door))) % 2 == 1 {
                continue;
            }
            prop_assert_eq!(is_yes(&probe::decide(&maze, budget).unwrap()), expected, "probe, T={}", time);
            if let Some(verdict) = sweep::decide(&maze, budget).unwrap() {
                prop_assert_eq!(is_yes(&verdict), expected, "sweep, T={}", time);
            }
            let usable = chain::usable_part(&maze).and_then(|part| walk_lengths(&part));
            prop_assert!(usable.map_or(!expected, |usable| usable == lengths), "chain, T={}", time);
            match grow::find(&maze, &mut Dice::new(time), &mut Budget::units(3_000)) {
                Ok(Decision::Walk(blocks)) => prop_assert_eq!(time_of(&maze.grid, &blocks), time),
                Ok(_) => prop_assert!(!expected, "grow, T={}", time),
                Err(OutOfBudget) => {}
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(12))]

    /// Too large for brute force, so the methods check each other, and each YES shows its walk.
    #[test]
    fn the_hardest_times_of_larger_mazes_agree_with_the_sweep(maze in tempters(8..=9, 8..=10, 5..=20)) {
        let budget = &mut Budget::unlimited();
        for time in (maze.standing_at_start() - 14..=maze.standing_at_start()).filter(|time| (time + u64::from(maze.start.manhattan(maze.door))) % 2 == 0) {
            let maze = maze.with_time(time);
            let expected = is_yes(&sweep::decide(&maze, budget).unwrap().unwrap());
            prop_assert_eq!(walk(&maze, budget).unwrap().map(|route| time_of(&maze.grid, &route.0)), expected.then_some(time));
        }
    }

    #[test]
    fn easy_cases_of_the_largest_size_take_little_work(maze in tempters(32..=32, 32..=32, 0..=15)) {
        let Some(shortest) = Distances::from(&maze.grid, [maze.start]).to(maze.door).filter(|&moves| moves > 2) else { return Ok(()) };
        let slack = maze.with_time(u64::from(shortest) + 500);
        let found = walk(&slack, &mut Budget::units(2_000_000)).unwrap().unwrap();
        prop_assert_eq!(time_of(&maze.grid, &found.0), slack.time);
        let too_long = maze.with_time(u64::from(shortest) + maze.standing_at_start() / 2 * 2);
        prop_assert_eq!(escapes(&too_long, &mut Budget::units(2_000_000)), Ok(false));
    }
}
