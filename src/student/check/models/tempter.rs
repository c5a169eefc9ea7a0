//! Wrong solutions to Tempter.

use super::Evidence;
use crate::dice::Dice;
use crate::maze::{Block, Distances, Puzzle, Tempter};
use crate::solve::Answer;
use crate::student::check::Mistake;
use crate::student::check::board::{Board, ORDERS, order};
use crate::student::check::inputs::tempter::roomy;

/// It is given the maze and the right answer.
type Model = Box<dyn Fn(&Tempter, bool) -> bool>;

/// Safe tests before the search, which hide some of the wrong YESes that would follow.
const FIRST_TESTS: [fn(&Tempter) -> bool; 4] = [
    |_| true,
    |maze| maze.standing_at_start() >= maze.time,
    |maze| maze.standing_at_start() + 1 >= maze.time,
    |maze| maze.grid.area() as u64 > maze.time,
];

pub(super) fn that_fit(evidence: &[Evidence<'_>], can_loop: bool) -> Vec<Vec<Mistake>> {
    let fits = |model: &Model, has_parity: bool, first_test: fn(&Tempter) -> bool| {
        evidence.iter().all(|Evidence { case, got, right }| {
            let Puzzle::Tempter(maze) = case else { return false };
            let is_tested_out = has_parity && spare(maze) % 2 != 0 || !first_test(maze);
            *got == Answer::Tempter(!is_tested_out && model(maze, right.has_route()))
        })
    };
    let fits_somehow = |model: &Model| {
        FIRST_TESTS.into_iter().any(|test| fits(model, false, test) || fits(model, true, test))
    };
    let singles = every_model(can_loop).into_iter().filter(|it| fits_somehow(&it.1));
    let mut fitting = Vec::from_iter(singles.map(|(mistake, _)| vec![mistake]));
    let Evidence { got, .. } = evidence[0];
    for search in never_unmarking() {
        let others = [
            (Mistake::ByTime, ModelDfs { takes_early: true, ..search }),
            (Mistake::StartUnmarked, ModelDfs { spares_start: true, ..search }),
        ];
        for (other, _) in others.into_iter().filter(|it| fits_somehow(&it.1.model())) {
            let mut pair = vec![Mistake::NeverUnmarks, other];
            // Kept marks only lose walks, and the others only invent them.
            pair.rotate_left(got.has_route().into());
            fitting.push(pair);
        }
    }
    fitting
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
    let searches = in_every_order().map(|it| (Mistake::Memo, ModelDfs { remembers: true, ..it }));
    let unmarked = in_every_order()
        .take(1)
        .map(|it| (Mistake::StartUnmarked, ModelDfs { spares_start: true, ..it }));
    let searches =
        unmarked.chain(searches).chain(never_unmarking().map(|it| (Mistake::NeverUnmarks, it)));
    models.extend(searches.map(|(mistake, search)| (mistake, search.model())));
    models
}

/// A memo loses nearly the same walks as kept marks do with a route rule. For each order of moves, these part the two.
pub(in crate::student::check) fn parting_cases() -> Vec<Puzzle> {
    let dice = &mut Dice::new(1);
    let mut cases = Vec::new();
    for sound in in_every_order() {
        let memo = ModelDfs { remembers: true, ..sound }.model();
        let kept = [Sight::Route, Sight::ShortCut]
            .map(|sight| ModelDfs { keeps_marks: true, sight, ..sound }.model());
        let parts = |maze: &Tempter| kept.iter().all(|it| !it(maze, true)) && memo(maze, true);
        cases.extend(
            std::iter::repeat_with(|| roomy(dice)).filter(parts).take(2).map(Puzzle::Tempter),
        );
    }
    cases
}

fn in_every_order() -> impl Iterator<Item = ModelDfs> {
    (0..ORDERS).map(|it| ModelDfs { moves: Board::moves(order(it)), ..ModelDfs::default() })
}

fn never_unmarking() -> impl Iterator<Item = ModelDfs> {
    let sights = [Sight::Distance, Sight::Clock, Sight::None, Sight::Route, Sight::ShortCut];
    let variant = move |sound: ModelDfs, choices: usize| {
        let [marks_door, marks_dead_ends, passes_door] = [1, 2, 4].map(|bit| choices & bit != 0);
        let sight = sights[choices / 8];
        ModelDfs { keeps_marks: true, marks_door, marks_dead_ends, passes_door, sight, ..sound }
    };
    let all = in_every_order()
        .flat_map(move |sound| (0..8 * sights.len()).map(move |it| variant(sound, it)));
    // Those would answer as a program does that unmarks everything but the door.
    all.filter(|it| {
        !((it.marks_door || it.passes_door) && matches!(it.sight, Sight::Route | Sight::ShortCut))
    })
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
    passes_door: bool,
    takes_early: bool,
    sight: Sight,
}

/// What a search looks at, to tell that time is too short.
#[derive(Clone, Copy, Default, PartialEq)]
enum Sight {
    #[default]
    Distance,
    Clock,
    /// It walks on after the time is up.
    None,
    Route,
    /// It also says YES as soon as the shortest route is on time.
    ShortCut,
}

impl ModelDfs {
    fn model(self) -> Model {
        Box::new(move |maze, _| {
            let mut board = Board::of(maze);
            let (start, time) = (board.start, board.time);
            self.escapes(&mut board, &mut [0; 64], start, time)
        })
    }

    fn escapes(self, board: &mut Board, seen: &mut [u64; 64], at: i32, secs: i32) -> bool {
        let needed = match self.sight {
            Sight::Distance => board.dist(at).max(1),
            Sight::Clock => 1,
            Sight::None => i32::MIN,
            Sight::Route | Sight::ShortCut => board.route(at).max(1),
        };
        let is_on_time = secs == 0 || self.takes_early && secs > 0;
        let sees_a_way = self.sight == Sight::ShortCut && needed == secs && at != board.door;
        if at == board.door && is_on_time || sees_a_way {
            return true;
        }
        let stops_at_door = at == board.door && !self.passes_door;
        let seen_now = &mut seen[secs.max(0) as usize];
        let is_dead_end = secs < needed || self.remembers && *seen_now >> at & 1 == 1;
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
    use crate::student::check::models;

    #[test]
    fn each_model_is_told_from_every_other_mistake_and_one_odd_answer_refutes_it() {
        let cases = [Inputs::new(Problem::Tempter, 1).telling, parting_cases()].concat();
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
            assert_eq!(models::that_fit(Problem::Tempter, &evidence, false), [[*mistake]]);
            let walled_in =
                evidence.iter_mut().find(|it| it.case.to_string().contains("SX\nXD")).unwrap();
            walled_in.got = Answer::Tempter(true);
            assert!(models::that_fit(Problem::Tempter, &evidence, false).is_empty());
        }
    }
}
