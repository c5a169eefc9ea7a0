//! A rule's score: the nodes entered over two fixed sets of mazes.

use std::sync::Arc;

use crate::budget::{Budget, OutOfBudget};
use crate::dice::Dice;
use crate::generate::{Recipe, Style};
use crate::maze::{Pos, Problem, Puzzle, Tempter};
use crate::run::perfect;
use crate::search::{Dfs, DfsKind, Formula, Measures, Order, Pruning, Rules, Situation, Slot};
use crate::solve::solve;

/// Scores are compared between people and between releases, so the sets never change.
const SEED: u64 = 1010;
const MAZES: usize = 40;
const RECIPE: Recipe = Recipe {
    problem: Problem::Tempter,
    rows: 6,
    cols: 6,
    style: Style::Scatter,
    walls: 12,
    guards: 0,
    starts: 1,
    time: Some(1),
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Score {
    pub mazes: usize,
    pub classic: u64,
    pub all: u64,
    pub with_rule: u64,
    pub perfect: u64,
    /// These are of the ordinary mazes: without the rule, and with it.
    pub over_none: [u64; 2],
    pub over_classic: [u64; 2],
}

/// The score, or a counterexample if the rule loses one of these mazes' walks.
pub(super) fn of(
    formula: &Arc<Formula>,
    budget: &mut Budget,
) -> Result<Result<Score, Tempter>, OutOfBudget> {
    let mut with_rule = Pruning::from(Rules::ALL);
    with_rule.typed.put(Slot::ALL[0], Some(formula.clone()));
    let mut score = Score { mazes: MAZES, ..Score::default() };
    for maze in hard_mazes(budget)? {
        let (entered, first_walk) = run(&maze, Rules::ALL.into(), budget)?;
        let (with_rule, its_walk) = run(&maze, with_rule.clone(), budget)?;
        if its_walk != first_walk {
            return Ok(Err(cut_from(&maze, &first_walk, formula)));
        }
        score.all += entered;
        score.with_rule += with_rule;
        score.classic += run(&maze, Rules::default().into(), budget)?.0;
        score.perfect += perfect(&maze, Order::usual(Problem::Tempter), budget)?;
    }
    for maze in ordinary_mazes() {
        for (rules, sums) in
            [(Rules::NONE, &mut score.over_none), (Rules::default(), &mut score.over_classic)]
        {
            let (without, first_walk) = run(&maze, rules.into(), budget)?;
            let (with, its_walk) = run(&maze, Pruning { rules, ..with_rule.clone() }, budget)?;
            if its_walk != first_walk {
                return Ok(Err(cut_from(&maze, &first_walk, formula)));
            }
            *sums = [sums[0] + without, sums[1] + with];
        }
    }
    Ok(Ok(score))
}

/// Their T is random. In a hard maze it always has the right parity and is never short, so the
/// simplest rules would score nothing there.
fn ordinary_mazes() -> impl Iterator<Item = Tempter> {
    let (recipe, mut dice) = (Recipe { walls: 20, time: None, ..RECIPE }, Dice::new(SEED));
    (0..MAZES).filter_map(move |_| {
        if let Puzzle::Tempter(maze) = recipe.draw(&mut dice) { Some(maze) } else { None }
    })
}

/// Each has its longest walk for T or, in turn, two seconds more.
fn hard_mazes(budget: &mut Budget) -> Result<Vec<Tempter>, OutOfBudget> {
    let (mut dice, mut mazes) = (Dice::new(SEED), Vec::new());
    while mazes.len() < MAZES {
        let Puzzle::Tempter(maze) = RECIPE.draw(&mut dice) else { continue };
        for longest in (1..=maze.standing_at_start()).rev() {
            if solve(&Puzzle::Tempter(maze.with_time(longest)), budget)?.has_route() {
                let time = longest + 2 * (mazes.len() as u64 % 2);
                // With more seconds than blocks, counting would settle it at once.
                mazes.extend((time <= maze.standing_at_start()).then(|| maze.with_time(time)));
                break;
            }
        }
    }
    Ok(mazes)
}

/// The blocks that a search enters, and the walk that it finds.
fn run(
    maze: &Tempter,
    pruning: Pruning,
    budget: &mut Budget,
) -> Result<(u64, Vec<Pos>), OutOfBudget> {
    let (mut entered, mut walk) = (0, Vec::new());
    for event in Dfs::with_pruning(maze, pruning) {
        budget.spend(1)?;
        match event.kind {
            DfsKind::Enter => {
                entered += 1;
                walk.push(event.block);
            }
            DfsKind::Back => walk.truncate(event.depth as usize),
            _ => {}
        }
    }
    Ok((entered, walk))
}

/// What remains of a maze where the rule cuts a walk that works.
fn cut_from(maze: &Tempter, walk: &[Pos], formula: &Formula) -> Tempter {
    let mut remains = (1..walk.len()).map(|length| maze.after(&walk[..length]));
    let is_cut = |rest: &Tempter| {
        Situation::after(rest, &[], |now| formula.holds(&Measures::new(now))) == Ok(true)
    };
    remains.find(is_cut).expect("a walk is lost only by a cut on it")
}
