//! Wrong solutions to Tempter.

use super::Evidence;
use crate::maze::{Block, Distances, Puzzle, Tempter};
use crate::solve::Answer;
use crate::student::check::Mistake;
use crate::student::check::board::{Board, ORDERS, order};

/// It is given the maze and the right answer.
type Model = Box<dyn Fn(&Tempter, bool) -> bool>;

/// Safe tests before the search, which hide some of the wrong YESes that would follow.
const FIRST_TESTS: [fn(&Tempter) -> bool; 4] = [
    |_| true,
    |maze| maze.standing_at_start() >= maze.time,
    |maze| maze.standing_at_start() + 1 >= maze.time,
    |maze| maze.grid.area() as u64 > maze.time,
];

pub(super) fn that_fit(evidence: &[Evidence<'_>], can_loop: bool) -> Vec<Mistake> {
    let fits = |model: &Model, has_parity: bool, first_test: fn(&Tempter) -> bool| {
        evidence.iter().all(|Evidence { case, got, right }| {
            let Puzzle::Tempter(maze) = case else { return false };
            let is_tested_out = has_parity && spare(maze) % 2 != 0 || !first_test(maze);
            *got == Answer::Tempter(!is_tested_out && model(maze, right.has_route()))
        })
    };
    let fits_somehow = |(_, model): &(Mistake, Model)| {
        FIRST_TESTS.into_iter().any(|test| fits(model, false, test) || fits(model, true, test))
    };
    every_model(can_loop).into_iter().filter(fits_somehow).map(|(mistake, _)| mistake).collect()
}

fn every_model(can_loop: bool) -> Vec<(Mistake, Model)> {
    let mut models: Vec<(Mistake, Model)> = vec![
        (Mistake::ShortestOnly, Box::new(|maze, _| shortest(maze) == Some(maze.time))),
        (Mistake::OffByOne, Box::new(|maze, right| right && spare(maze) > 0)),
        (Mistake::OffByOne, Box::new(|maze, right| right && maze.standing_at_start() > maze.time)),
        (
            Mistake::ReversedCount,
            Box::new(|maze, right| right && maze.standing_at_start() <= maze.time),
        ),
        (
            Mistake::NeverMarks,
            Box::new(|maze, _| can_idle(maze) && (can_dither(maze) || maze.time == 1)),
        ),
    ];
    // Passing through the door and back gives the answers of "by T" with parity, but far more slowly.
    models.push(match can_loop {
        true => (Mistake::NeverMarks, Box::new(|maze, _| can_idle(maze))),
        false => {
            (Mistake::ByTime, Box::new(|maze, _| shortest(maze).is_some_and(|it| it <= maze.time)))
        }
    });
    let sound = ModelDfs { moves: Board::moves(order(0)), ..ModelDfs::default() };
    let mut add = |mistake, search: ModelDfs| {
        models.push((mistake, Box::new(move |maze, _| search.run(maze))))
    };
    add(Mistake::StartUnmarked, ModelDfs { spares_start: true, ..sound });
    for moves in (0..ORDERS).map(order).map(Board::moves) {
        add(Mistake::Memo, ModelDfs { moves, remembers: true, ..sound });
        for choices in 0..16 {
            let [marks_door, marks_dead_ends, is_blind, passes_door] =
                [1, 2, 4, 8].map(|bit| choices & bit != 0);
            let search =
                ModelDfs { moves, marks_door, marks_dead_ends, is_blind, passes_door, ..sound };
            let search = ModelDfs { keeps_marks: true, ..search };
            add(Mistake::NeverUnmarks, search);
            if is_blind && !marks_dead_ends {
                add(Mistake::NeverUnmarks, ModelDfs { overruns_time: true, ..search });
            }
        }
    }
    models
}

fn spare(maze: &Tempter) -> i64 {
    maze.time as i64 - i64::from(maze.start.manhattan(maze.door))
}

fn shortest(maze: &Tempter) -> Option<u64> {
    Distances::from(&maze.grid, [maze.start]).to(maze.door).map(u64::from)
}

/// The door is near enough, by an even number of seconds.
fn can_idle(maze: &Tempter) -> bool {
    spare(maze) % 2 == 0 && shortest(maze).is_some_and(|moves| moves <= maze.time)
}

fn can_dither(maze: &Tempter) -> bool {
    maze.grid.open_neighbours(maze.start).any(|block| maze.grid[block] != Block::Goal)
}

/// A depth-first search, which is sound with every flag off.
#[derive(Clone, Copy, Default)]
struct ModelDfs {
    moves: [i32; 4],
    keeps_marks: bool,
    spares_start: bool,
    /// It gives up on a block that it has been on at the same second before.
    remembers: bool,
    /// The rest matter only if marks are kept. A search that marks before it calls marks these too.
    marks_door: bool,
    marks_dead_ends: bool,
    /// It has no distance rule.
    is_blind: bool,
    passes_door: bool,
    /// It walks on after the time is up.
    overruns_time: bool,
}

impl ModelDfs {
    fn run(self, maze: &Tempter) -> bool {
        let mut board = Board::of(maze);
        let (start, time) = (board.start, board.time);
        self.escapes(&mut board, &mut [0; 64], start, time)
    }

    fn escapes(self, board: &mut Board, seen: &mut [u64; 64], at: i32, secs: i32) -> bool {
        let needed = if self.is_blind { 1 } else { board.dist(at).max(1) };
        if at == board.door && secs == 0 {
            return true;
        }
        let stops_at_door = at == board.door && !self.passes_door;
        let seen_now = &mut seen[secs.max(0) as usize];
        let is_dead_end =
            secs < needed && !self.overruns_time || self.remembers && *seen_now >> at & 1 == 1;
        *seen_now |= 1 << at;
        let marks = match (stops_at_door, is_dead_end) {
            (true, _) => self.marks_door,
            (_, true) => self.marks_dead_ends,
            _ => !self.spares_start || secs < board.time,
        };
        board.open &= !(u64::from(marks) << at);
        let mut onward =
            self.moves.into_iter().map(|by| at + by).filter(|_| !stops_at_door && !is_dead_end);
        let escapes =
            onward.any(|to| board.open >> to & 1 == 1 && self.escapes(board, seen, to, secs - 1));
        board.open |= u64::from(!self.keeps_marks) << at;
        escapes
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::budget::Budget;
    use crate::maze::Problem;
    use crate::solve::solve;
    use crate::student::check::Inputs;
    use crate::student::check::models::that_fits;

    #[test]
    fn each_model_is_told_from_every_other_mistake_and_one_odd_answer_refutes_it() {
        let cases = Inputs::new(Problem::Tempter, 1).telling;
        for (mistake, model) in every_model(false)
            .iter()
            .enumerate()
            .filter(|(at, _)| *at < 8 || at % 29 == 0)
            .map(|it| it.1)
        {
            let evidence = cases.iter().map(|case| {
                let (Puzzle::Tempter(maze), Ok(right)) =
                    (case, solve(case, &mut Budget::unlimited()))
                else {
                    panic!()
                };
                Evidence { case, got: Answer::Tempter(model(maze, right.has_route())), right }
            });
            let mut evidence: Vec<_> = evidence.collect();
            assert_eq!(that_fits(Problem::Tempter, &evidence, false), Some(*mistake));
            let walled_in =
                evidence.iter_mut().find(|it| it.case.to_string().contains("SX\nXD")).unwrap();
            walled_in.got = Answer::Tempter(true);
            assert_eq!(that_fits(Problem::Tempter, &evidence, false), None);
        }
    }
}
