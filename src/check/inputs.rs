//! What a solution is run on. Every case keeps to the judges' ranges, and an ordinary accepted
//! solution finds every input quick, even in a slow language.

use crate::catalogue::{Sentence, sentence};
use crate::dice::Dice;
use crate::format::Reader;
use crate::generate::{Recipe, Style};
use crate::maze::{Block, Grid, Pos, Problem, Puzzle, Tempter};
use crate::search::{Dfs, Rules};

const RANDOM_INPUTS: usize = 12;
const CASES_AN_INPUT: usize = 150;
/// The judges' largest Rescue.
const FULL_SIDE: usize = 200;

/// The sample comes first and alone, so that a program that never works fails on something small.
const TEMPTER_TRAPS: [&str; 3] = [
    "4 4 5 S.X. ..X. ..XD ....  3 4 5 S.X. ..X. ...D",
    // Exactly T, a gap between two times that work, no way through, and no passing through the door.
    "3 3 2 S.D .X. ...  3 3 4 S.D .X. ...  3 3 6 S.D .X. ...  2 2 1 SD XX  2 2 3 SD XX  2 2 3 .. SD  2 2 3 SX D.  2 2 2 SX XD  2 3 3 SD. X..",
    // A small maze after a large one, and a NO after a YES.
    "4 4 2 S.D. .... .... ....  2 2 5 SD ..  2 2 1 DS ..  2 2 49 S. D.  3 3 8 S.. ... ..D  2 3 4 S.D ...",
];
const RESCUE_TRAPS: [&str; 3] = [
    "7 8 #.#####. #.a#..r. #..#x... ..#..#.# #...##.. .#...... ........",
    // The naive queue, however the neighbours are ordered and from whichever end.
    "2 3 r.x x.a  2 3 x.r a.x  2 3 x.a r.x  2 3 a.x x.r  3 2 rx .. xa  3 2 xr .. ax  2 2 rx .a  2 2 r. xa",
    // Several friends, no way through, many guards, and a small maze after a large one.
    "1 6 r.a..r  1 6 r..a.r  1 7 r.xa..r  1 2 ra  3 4 r... .... ...a  2 3 r#a .#.  1 3 r#a  1 6 rxxxxa",
];

/// Each input with the name of its round.
pub(crate) fn all(
    problem: Problem,
    seed: u64,
) -> impl Iterator<Item = (Sentence<'static>, Vec<Puzzle>)> {
    let traps = traps(problem).map(|input| (sentence!("check-round-traps"), input));
    let mut dice = Dice::new(seed);
    let random = (0..RANDOM_INPUTS)
        .map(move |_| (sentence!("check-round-random"), small(problem, &mut dice)));
    let full_size = std::iter::once_with(move || match problem {
        Problem::Tempter => full_size_tempter(&mut Dice::new(seed)),
        Problem::Rescue => full_size_rescue(&mut Dice::new(seed)),
    });
    traps
        .into_iter()
        .chain(random)
        .chain(full_size.flatten().map(|input| (sentence!("check-round-full-size"), input)))
}

/// Cases that tell one mistake from another.
pub(crate) fn for_diagnosis(problem: Problem, seed: u64) -> Vec<Puzzle> {
    [traps(problem).concat(), small(problem, &mut Dice::new(seed))].concat()
}

fn traps(problem: Problem) -> [Vec<Puzzle>; 3] {
    let texts = if problem == Problem::Tempter { TEMPTER_TRAPS } else { RESCUE_TRAPS };
    texts.map(|text| Reader::new(text.as_bytes()).flatten().collect())
}

/// Many small cases of mixed sizes, on which even a search with no pruning is quick.
fn small(problem: Problem, dice: &mut Dice) -> Vec<Puzzle> {
    let draw = || {
        let (least, most) = if problem == Problem::Tempter { (2, 6) } else { (1, 8) };
        let (rows, cols) = (dice.between(least, most), dice.between(least, most));
        let mut recipe = scatter(problem, rows, cols, dice.between(0, 35));
        if problem == Problem::Rescue {
            (recipe.guards, recipe.starts) =
                (dice.between(0, 45), dice.between(1, 5).saturating_sub(2).max(1));
        }
        recipe.check().ok().map(|()| recipe.draw(dice))
    };
    std::iter::repeat_with(draw)
        .flatten()
        .filter(|case| is_quick(case, 3_000))
        .take(CASES_AN_INPUT)
        .collect()
}

fn scatter(problem: Problem, rows: usize, cols: usize, walls: usize) -> Recipe {
    Recipe { problem, rows, cols, style: Style::Scatter, walls, guards: 0, starts: 1, time: None }
}

/// Whether the whole unpruned tree is small, so that the order of the neighbours cannot matter.
fn is_quick(case: &Puzzle, most_steps: usize) -> bool {
    let Puzzle::Tempter(maze) = case else { return true };
    Dfs::new(&with_wrong_parity(maze, maze.time), Rules::NONE).nth(most_steps).is_none()
}

/// T, or one more, so that no walk works.
fn with_wrong_parity(maze: &Tempter, time: u64) -> Tempter {
    maze.with_time(time + (time + u64::from(maze.start.manhattan(maze.door)) + 1) % 2)
}

fn full_size_tempter(dice: &mut Dice) -> Vec<Vec<Puzzle>> {
    let walled = std::iter::repeat_with(|| {
        Recipe { time: Some(dice.between(8, 49) as u64), ..scatter(Problem::Tempter, 6, 6, 25) }
            .draw(dice)
    });
    let walled = walled.filter(|case| is_quick(case, 6_000)).take(CASES_AN_INPUT / 2).collect();
    // Parity settles each of these at the start. Without it, each takes millions of steps.
    let open =
        (0..CASES_AN_INPUT).filter_map(|_| match scatter(Problem::Tempter, 6, 6, 0).draw(dice) {
            Puzzle::Tempter(maze) => {
                Some(Puzzle::Tempter(with_wrong_parity(&maze, dice.between(28, 48) as u64)))
            }
            Puzzle::Rescue(_) => None,
        });
    vec![walled, open.collect()]
}

fn full_size_rescue(dice: &mut Dice) -> Vec<Vec<Puzzle>> {
    let last = FULL_SIDE - 1;
    let corner_to_corner = |rows: usize, cols: usize, block_at: &dyn Fn(usize, usize) -> Block| {
        let mut grid = Grid::from_fn(rows, cols, |pos| block_at(pos.row(), pos.col()));
        (grid[Pos::default()], grid[Pos::new(rows - 1, cols - 1)]) = (Block::Start, Block::Goal);
        Puzzle::new(Problem::Rescue, grid, 0)
    };
    let square =
        |block_at: &dyn Fn(usize, usize) -> Block| corner_to_corner(FULL_SIDE, FULL_SIDE, block_at);
    let wall_if = |is_wall: bool, otherwise: Block| if is_wall { Block::Wall } else { otherwise };
    let snake = |row: usize, col: usize| {
        row % 2 == 1 && row < last && col != if row % 4 == 1 { last } else { 0 }
    };
    let mut random = |side: usize, style: Style, walls: usize, starts: usize| {
        Some(
            Recipe { style, guards: 20, starts, ..scatter(Problem::Rescue, side, side, walls) }
                .draw(dice),
        )
    };
    let inputs = [
        [random(20, Style::Scatter, 20, 1), random(60, Style::Scatter, 25, 2)],
        [
            corner_to_corner(1, FULL_SIDE, &|_, _| Block::Floor),
            corner_to_corner(FULL_SIDE, 1, &|_, _| Block::Guard),
        ],
        [square(&|_, _| Block::Floor), random(5, Style::Scatter, 20, 1)],
        [
            square(&|row, col| wall_if(row + col == 2 * last - 1, Block::Floor)),
            random(30, Style::Scatter, 10, 1),
        ],
        [square(&|_, _| Block::Guard), None],
        [square(&|row, col| wall_if(snake(row, col), Block::Guard)), None],
        [random(FULL_SIDE, Style::Scatter, 20, 1), random(FULL_SIDE, Style::Corridors, 45, 1)],
        [random(FULL_SIDE, Style::Scatter, 10, 3), None],
    ];
    inputs.into_iter().map(|cases| cases.into_iter().flatten().collect()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_case_keeps_to_the_judges_ranges() {
        for case in Problem::ALL
            .into_iter()
            .flat_map(|problem| all(problem, 1))
            .flat_map(|(_, input)| input)
        {
            assert!(super::super::shrink::is_legal(&case), "{case}");
        }
    }

    #[test]
    fn every_trap_is_read() {
        for text in TEMPTER_TRAPS.into_iter().chain(RESCUE_TRAPS) {
            assert_eq!(Reader::new(text.as_bytes()).flatten().count(), text.split("  ").count());
        }
    }
}
