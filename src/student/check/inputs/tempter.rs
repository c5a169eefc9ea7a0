//! Tempter's inputs. Scattered walls almost never give a long YES, so most begin with a walk.

use std::ops::RangeInclusive;

use super::{Group, Input, Scoring, read};
use crate::catalogue::sentence;
use crate::dice::Dice;
use crate::maze::{Block, Grid, Pos, Puzzle, Tempter};
use crate::student::check::board::Board;

pub(super) const SIDES: RangeInclusive<usize> = 2..=6;
pub(super) const LAST_TIME: u64 = 49;
/// The blocks that a textbook solution may have to enter in one input. Python takes about 0.2 s.
pub(super) const COST_OF_AN_INPUT: u32 = 120_000;
/// A case that costs more than this decides nothing by its time.
pub(super) const COST_OF_A_CASE: u32 = 20_000;
/// A mistake shows on these whatever is pruned, as even the whole tree is no larger.
const SMALL_TREE: u32 = 1_000;

/// The sample comes first and alone, so that a program that never works fails on something small.
pub(super) const TRAPS: [&str; 3] = [
    "4 4 5 S.X. ..X. ..XD ....  3 4 5 S.X. ..X. ...D",
    // Exactly T, a gap between two times that work, no way through, and no passing through the door.
    "3 3 2 S.D .X. ...  3 3 4 S.D .X. ...  3 3 6 S.D .X. ...  2 2 1 SD XX  2 2 3 SD XX  2 2 3 .. SD  2 2 3 SX D.  2 2 2 SX XD  2 3 3 SD. X..",
    // A small maze after a large one, and a NO after a YES.
    "4 4 2 S.D. .... .... ....  2 2 5 SD ..  2 2 1 DS ..  2 2 49 S. D.  3 3 8 S.. ... ..D  2 3 4 S.D ...",
];

/// A case and what it costs.
type CaseWithCost = (Tempter, u32);

/// The groups, and the cases for telling mistakes apart.
pub(super) fn all(dice: &mut Dice) -> (Vec<Group>, Input) {
    let [sample, traps @ ..] = TRAPS.map(read);
    let scattered = with_small_trees(500, dice, scattered);
    let winding = with_small_trees(500, dice, winding);
    let telling = scattered.iter().step_by(2).chain(winding.iter().step_by(3));
    let telling = [
        sample.clone(),
        traps.concat(),
        telling.map(|(it, _)| Puzzle::Tempter(it.clone())).collect(),
    ];
    let (cheap, dear) =
        every_size_and_time(dice).into_iter().partition(|(_, cost)| *cost <= COST_OF_A_CASE);
    let groups = vec![
        Group::new(sentence!("group-sample"), vec![sample]),
        Group::new(sentence!("group-traps"), traps.into()),
        Group::new(sentence!("group-small"), [packed(scattered), vec![every_tiny()]].concat()),
        Group::new(sentence!("group-winding"), packed(winding)),
        Group::new(sentence!("group-long-walks"), packed(cheap)),
        Group::new(sentence!("group-open"), vec![with_wrong_parity(dice)]),
        Group { scoring: Scoring::Answers, ..Group::new(sentence!("group-hard"), packed(dear)) },
        Group {
            scoring: Scoring::CountRule,
            ..Group::new(sentence!("group-too-long"), vec![too_long(dice)])
        },
    ];
    (groups, telling.concat())
}

fn packed(cases: Vec<CaseWithCost>) -> Vec<Input> {
    let (mut inputs, mut spent) = (Vec::<Input>::new(), u32::MAX);
    for (case, cost) in cases {
        spent = spent.saturating_add(cost);
        if spent > COST_OF_AN_INPUT {
            inputs.push(Vec::new());
            spent = cost;
        }
        let last = inputs.len() - 1;
        inputs[last].push(Puzzle::Tempter(case));
    }
    inputs
}

/// The start and the door take the place of whatever `block_at` says.
fn maze(
    rows: usize,
    cols: usize,
    [start, door]: [Pos; 2],
    time: u64,
    block_at: impl FnMut(Pos) -> Block,
) -> Tempter {
    let mut grid = Grid::from_fn(rows, cols, block_at);
    (grid[start], grid[door]) = (Block::Start, Block::Goal);
    Tempter { grid: grid.into(), start, door, time }
}

fn wall_in(percent: usize, dice: &mut Dice) -> Block {
    if dice.below(100) < percent { Block::Wall } else { Block::Floor }
}

fn two_blocks(rows: usize, cols: usize, dice: &mut Dice) -> [Pos; 2] {
    let first = dice.below(rows * cols);
    [first, (first + dice.between(1, rows * cols - 1)) % (rows * cols)]
        .map(|it| Pos::new(it / cols, it % cols))
}

fn scattered(dice: &mut Dice) -> Tempter {
    let (rows, cols, walls) = (dice.between(2, 6), dice.between(2, 6), dice.between(0, 40));
    maze(rows, cols, two_blocks(rows, cols, dice), 1, |_| wall_in(walls, dice))
}

/// A corridor that never touches itself, in a maze that is mostly wall.
fn winding(dice: &mut Dice) -> Tempter {
    let (rows, cols, walls) = (dice.between(4, 6), dice.between(4, 6), dice.between(50, 100));
    let mut longest = Vec::new();
    for _ in 0..dice.between(1, 30) {
        let mut corridor = vec![two_blocks(rows, cols, dice)[0]];
        loop {
            let is_free = |to: &Pos| {
                let touches = corridor.iter().filter(|block| block.manhattan(*to) <= 1).count();
                to.row() < rows && to.col() < cols && touches == 1 && !corridor.contains(to)
            };
            let ways: Vec<Pos> =
                corridor[corridor.len() - 1].neighbours().filter(is_free).collect();
            let Some(next) = dice.pick(&ways) else { break };
            corridor.push(next);
        }
        longest = std::cmp::max_by_key(longest, corridor, Vec::len);
    }
    around(&longest, rows, cols, walls, dice)
}

/// A maze in which this walk works. Of its other blocks, so many percent are walls.
fn around(walk: &[Pos], rows: usize, cols: usize, walls: usize, dice: &mut Dice) -> Tempter {
    let (ends, time) = ([walk[0], walk[walk.len() - 1]], walk.len() as u64 - 1);
    maze(rows, cols, ends, time, |block| {
        if walk.contains(&block) { Block::Floor } else { wall_in(walls, dice) }
    })
}

/// Each maze comes with a T that works, if any does, and with a NO beside that.
fn with_small_trees(
    mazes: usize,
    dice: &mut Dice,
    draw: fn(&mut Dice) -> Tempter,
) -> Vec<CaseWithCost> {
    let mut cases = Vec::new();
    while cases.len() < 2 * mazes {
        let maze = draw(dice);
        let Some((cost, works)) = Board::of(&maze).whole_tree(SMALL_TREE) else { continue };
        let times: Vec<u64> = (1..=LAST_TIME).filter(|time| works >> time & 1 == 1).collect();
        let choices = [times.first().copied(), times.last().copied(), dice.pick(&times)];
        let yes = dice.pick(&choices).flatten().unwrap_or(maze.start.manhattan(maze.door).into());
        let beside = [
            yes + 2,
            yes.saturating_sub(2),
            yes + 2,
            yes + 1,
            yes - 1,
            dice.between(1, LAST_TIME as usize) as u64,
        ];
        let fails: Vec<u64> =
            beside.into_iter().filter(|&time| time > 0 && works >> time & 1 == 0).collect();
        let mut pair: Vec<u64> = [yes].into_iter().chain(dice.pick(&fails)).collect();
        pair.rotate_left(dice.below(2));
        cases.extend(pair.into_iter().map(|time| (maze.with_time(time), cost)));
    }
    cases
}

/// Every maze of 2x2, 2x3 and 3x2, at each T up to its blocks that stand.
fn every_tiny() -> Input {
    let mut cases = Vec::new();
    for (rows, cols) in [(2, 2), (2, 3), (3, 2)] {
        let (area, at) = (rows * cols, |index: usize| Pos::new(index / cols, index % cols));
        for (start, door) in
            (0..area * area).map(|it| (it / area, it % area)).filter(|it| it.0 != it.1)
        {
            for walls in (0..1 << area).filter(|walls| walls & (1 << start | 1 << door) == 0) {
                let block = |it: Pos| {
                    if walls >> (it.row() * cols + it.col()) & 1 == 1 {
                        Block::Wall
                    } else {
                        Block::Floor
                    }
                };
                let maze = maze(rows, cols, [at(start), at(door)], 1, block);
                cases.extend(
                    (1..=maze.standing_at_start())
                        .map(|time| Puzzle::Tempter(maze.with_time(time))),
                );
            }
        }
    }
    cases
}

/// A walk through every block. Its end is joined to a neighbour and the loop opened, many times.
fn filling_walk(rows: usize, cols: usize, dice: &mut Dice) -> Vec<Pos> {
    let snake = |it: usize| {
        Pos::new(
            it / cols,
            if (it / cols).is_multiple_of(2) { it % cols } else { cols - 1 - it % cols },
        )
    };
    let mut walk: Vec<Pos> = (0..rows * cols).map(snake).collect();
    for _ in 0..4 * walk.len() {
        if dice.below(2) == 0 {
            walk.reverse();
        }
        let neighbour = walk[walk.len() - 1].neighbours().nth(dice.below(4));
        if let Some(joint) = walk.iter().position(|&block| Some(block) == neighbour) {
            walk[joint + 1..].reverse();
        }
    }
    walk
}

/// For each size and each T that can be a YES: a walk among walls, one in a more open maze, and
/// the NOs beside them that are cheap. A walk that takes every standing block is among them.
fn every_size_and_time(dice: &mut Dice) -> Vec<CaseWithCost> {
    let mut cases = Vec::new();
    for (rows, cols) in SIDES.flat_map(|rows| SIDES.map(move |cols| (rows, cols))) {
        for (time, walls) in (1..rows * cols).flat_map(|time| [(time, 100), (time, 30)]) {
            // The allowance grows until some maze is cheap enough.
            let mut allowances = (0..).map(|attempt| 500 << (attempt / 12).min(14));
            let yes = allowances.find_map(|most| {
                let walk = filling_walk(rows, cols, dice);
                let first = dice.below(walk.len() - time);
                let maze = around(&walk[first..=first + time], rows, cols, walls, dice);
                Some((Board::of(&maze).textbook_cost(most)?, maze))
            });
            let Some((cost, yes)) = yes else { continue };
            let (mut walled, spoiled) = (Grid::clone(&yes.grid), two_blocks(rows, cols, dice)[0]);
            if walled[spoiled] == Block::Floor {
                walled[spoiled] = Block::Wall;
            }
            for near in
                [yes.with_time(yes.time + 2), Tempter { grid: walled.into(), ..yes.clone() }]
            {
                cases.extend(
                    Board::of(&near).textbook_cost(2 * SMALL_TREE).map(|cost| (near, cost)),
                );
            }
            cases.push((yes, cost));
        }
    }
    cases
}

/// It has few walls, and a long walk that works.
pub(in crate::student::check) fn roomy(dice: &mut Dice) -> Tempter {
    let (walk, time) = (filling_walk(6, 6, dice), dice.between(12, 32));
    around(&walk[..=time], 6, 6, 20, dice)
}

/// In any order of moves, a walk is found within a hundred nodes. The whole tree has over a million.
pub(in crate::student::check) fn easily_found() -> Puzzle {
    open([Pos::new(0, 0), Pos::new(3, 3)], 22, true)
}

/// The top left corner is walled in, and T is soon up.
pub(in crate::student::check) fn sealed(ends: [Pos; 2]) -> Puzzle {
    let block = |it: Pos| if it.row() + it.col() == 1 { Block::Wall } else { Block::Floor };
    Puzzle::Tempter(maze(6, 6, ends, 4, block))
}

/// The open 6x6 maze, with this T or the one before, whichever has the parity that is asked for.
pub(in crate::student::check) fn open(ends: [Pos; 2], time: u64, is_parity_right: bool) -> Puzzle {
    let is_right = (time + u64::from(ends[0].manhattan(ends[1]))).is_multiple_of(2);
    Puzzle::Tempter(maze(6, 6, ends, time - u64::from(is_right != is_parity_right), |_| {
        Block::Floor
    }))
}

pub(in crate::student::check) fn corners() -> [Pos; 2] {
    [Pos::new(0, 0), Pos::new(5, 5)]
}

/// Parity settles each of these at the start. Without it, each takes millions of steps.
fn with_wrong_parity(dice: &mut Dice) -> Input {
    let others = (1..100).map(|_| open(two_blocks(6, 6, dice), dice.between(30, 35) as u64, false));
    [open(corners(), 35, false)].into_iter().chain(others).collect()
}

/// T is more than the blocks, and parity does not help.
fn too_long(dice: &mut Dice) -> Input {
    (0..40)
        .map(|_| open(two_blocks(6, 6, dice), dice.between(38, LAST_TIME as usize) as u64, true))
        .collect()
}
