//! Rescue's inputs, from tiny prisons to the longest route that 200x200 can hold.

use super::{Group, Input, Scoring, read};
use crate::catalogue::sentence;
use crate::dice::Dice;
use crate::generate::{Recipe, Style};
use crate::maze::{Block, Distances, Grid, Pos, Problem, Puzzle, Rescue};

pub(in crate::student::check) const FULL_SIDE: usize = 200;

/// The sample comes first and alone, so that a program that never works fails on something small.
pub(super) const TRAPS: [&str; 3] = [
    "7 8 #.#####. #.a#..r. #..#x... ..#..#.# #...##.. .#...... ........",
    // The naive queue, however the neighbours are ordered and from whichever end.
    "2 3 r.x x.a  2 3 x.r a.x  2 3 x.a r.x  2 3 a.x x.r  3 2 rx .. xa  3 2 xr .. ax  2 2 rx .a  2 2 r. xa",
    // Several friends, no way through, many guards, and a small maze after a large one.
    "1 6 r.a..r  1 6 r..a.r  1 7 r.xa..r  1 2 ra  3 4 r... .... ...a  2 3 r#a .#.  1 3 r#a  1 6 rxxxxa",
];

/// The groups, and the cases for telling mistakes apart.
pub(super) fn all(dice: &mut Dice) -> (Vec<Group>, Input) {
    let [sample, traps @ ..] = TRAPS.map(read);
    let tiny = small(500, 5, dice);
    let telling = [sample.clone(), traps.concat(), tiny.clone()].concat();
    let (full, last) = (FULL_SIDE, FULL_SIDE - 1);
    let all_of = |block: Block| move |_| block;
    let sealed =
        |it: Pos| if it.row() + it.col() == 2 * last - 1 { Block::Wall } else { Block::Floor };
    let thin = [(1, full), (full, 1), (2, full), (full, 3)];
    let thin = thin.into_iter().flat_map(|(rows, cols)| {
        let plain = [Block::Floor, Block::Guard].map(|it| corner_to_corner(rows, cols, all_of(it)));
        plain
            .into_iter()
            .chain([random(rows, cols, [0, 30, 3], dice), random(rows, cols, [4, 30, 1], dice)])
            .collect::<Vec<_>>()
    });
    let thin = thin.collect();
    let middling = (9..=40)
        .map(|side| {
            random(side, dice.between(9, 40), [dice.between(0, 30), 35, side % 3 + 1], dice)
        })
        .collect();
    let corridors =
        Recipe { style: Style::Corridors, ..recipe(full, full, [45, 20, 1]) }.draw(dice);
    let large = vec![
        vec![corner_to_corner(20, 20, all_of(Block::Floor))],
        vec![wide_open(), random(5, 5, [20, 20, 1], dice)],
        vec![corner_to_corner(full, full, sealed), random(30, 30, [10, 20, 1], dice)],
        vec![random(full, full, [20, 20, 1], dice), corridors, random(101, 150, [25, 40, 2], dice)],
        vec![turned(&corner_to_corner(full, full, |_| {
            if dice.below(2) == 0 { Block::Guard } else { Block::Floor }
        }))],
    ];
    let longest = vec![
        vec![corner_to_corner(full, full, all_of(Block::Guard))],
        [300, 1_100, 10_100, 33_000].map(route_of).into(),
        vec![route_of(u32::MAX), turned(&route_of(u32::MAX))],
    ];
    let crowds = vec![
        random(9, 9, [10, 30, 40], dice),
        behind_guards(20),
        random(full, full, [10, 30, 4], dice),
    ];
    let groups = vec![
        Group::new(sentence!("group-sample"), vec![sample]),
        Group::new(sentence!("group-traps"), traps.into()),
        Group::new(sentence!("group-small"), vec![tiny, small(500, 8, dice)]),
        Group::new(sentence!("group-middling"), vec![middling]),
        Group::new(sentence!("group-thin"), vec![thin]),
        Group::new(sentence!("group-full-size"), large),
        Group::new(sentence!("group-longest"), longest),
        Group::new(sentence!("group-crowds"), vec![crowds]),
        // A search from each friend in turn is slow here, but the judges accept it.
        Group {
            scoring: Scoring::Answers,
            ..Group::new(sentence!("group-most-friends"), vec![vec![behind_guards(full)]])
        },
    ];
    (groups, telling)
}

fn recipe(rows: usize, cols: usize, [walls, guards, starts]: [usize; 3]) -> Recipe {
    Recipe {
        problem: Problem::Rescue,
        rows,
        cols,
        style: Style::Scatter,
        walls,
        guards,
        starts,
        time: None,
    }
}

/// `mix` is the percentages of walls and of guards, and the number of friends.
fn random(rows: usize, cols: usize, mix: [usize; 3], dice: &mut Dice) -> Puzzle {
    recipe(rows, cols, mix).draw(dice)
}

fn small(cases: usize, longest_side: usize, dice: &mut Dice) -> Input {
    let draw = || {
        let [rows, cols] =
            [(); 2].map(|()| dice.between(1, longest_side).max(dice.between(1, longest_side)));
        let friends = dice.between(1, 6).saturating_sub(2).max(1);
        let recipe = recipe(rows, cols, [dice.between(0, 35), dice.between(0, 60), friends]);
        recipe.check().ok().map(|()| recipe.draw(dice))
    };
    std::iter::repeat_with(draw).flatten().take(cases).collect()
}

fn prison(mut grid: Grid, friend: Pos, angel: Pos) -> Puzzle {
    (grid[friend], grid[angel]) = (Block::Start, Block::Goal);
    Puzzle::Rescue(Rescue { grid: grid.into(), angel })
}

pub(in crate::student::check) fn wide_open() -> Puzzle {
    corner_to_corner(FULL_SIDE, FULL_SIDE, |_| Block::Floor)
}

fn corner_to_corner(rows: usize, cols: usize, block_at: impl FnMut(Pos) -> Block) -> Puzzle {
    prison(Grid::from_fn(rows, cols, block_at), Pos::default(), Pos::new(rows - 1, cols - 1))
}

/// Upside down, so that no corner is favoured.
fn turned(case: &Puzzle) -> Puzzle {
    let (old, rows) = (case.grid(), case.grid().rows());
    let grid = Grid::from_fn(rows, old.cols(), |it| old[Pos::new(rows - 1 - it.row(), it.col())]);
    case.with_grid(grid).unwrap_or_else(|| case.clone())
}

/// Angel is in the last corner among guards. Every other block has a friend, and the nearest is last.
fn behind_guards(side: usize) -> Puzzle {
    let is_near =
        |it: Pos| it.row() + it.col() + 6 >= 2 * side && it != Pos::new(side - 1, side - 4);
    corner_to_corner(side, side, |it| if is_near(it) { Block::Guard } else { Block::Start })
}

/// A full prison whose only route takes these seconds, or else as many as it can: about 53,000.
/// Staircases between diagonal walls take two blocks of every three, and each has a guard.
pub(in crate::student::check) fn route_of(seconds: u32) -> Puzzle {
    let (last, angel) = (FULL_SIDE - 1, Pos::default());
    let mut grid = Grid::from_fn(FULL_SIDE, FULL_SIDE, |it| {
        let diagonal = it.row() + it.col();
        let end = if diagonal % 2 == 0 { it.row() } else { it.col() };
        let is_gate = end == diagonal.saturating_sub(last);
        if diagonal % 3 == 2 && !is_gate { Block::Wall } else { Block::Guard }
    });
    let distances = Distances::from(&grid, [angel]);
    let farthest = grid.positions().max_by_key(|&block| distances.to(block)).unwrap_or_default();
    let route = distances.route_to(farthest).map_or(Vec::new(), |route| route.0);
    // So many moves take twice as many seconds, but for the last.
    let moves = (seconds as usize / 2 + 1).min(route.len() - 1);
    if seconds.is_multiple_of(2) {
        grid[route[1]] = Block::Floor;
    }
    prison(grid, route[moves], angel)
}

/// A row of rings, each round one wall. Entered in the middle, both ways round a ring are equally
/// long; entered at the top, they are not. With `has_choice` off, the lower way is walled up.
/// The way then leads all the way back to Angel, so that a bound by the distance saves nothing.
pub(in crate::student::check) fn rings(entry_row: usize, has_choice: bool) -> Puzzle {
    const COLS: usize = FULL_SIDE - 3;
    let grid = Grid::from_fn(5, COLS, |it| match (it.col() % 4, it.row()) {
        (_, row) if row == 4 || it.col() == COLS - 1 => Block::Floor,
        (_, 3) | (2, 1) => Block::Wall,
        (0, row) if row != entry_row => Block::Wall,
        (2, 2) if !has_choice => Block::Wall,
        _ => Block::Floor,
    });
    prison(grid, Pos::new(entry_row, 0), Pos::new(4, 0))
}
