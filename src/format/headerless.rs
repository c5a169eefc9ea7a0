//! Reads a text that has no header at all.

use std::ops::Range;

use super::ambiguity::{Interpretation, check_capital_x, check_spacing, compare};
use super::diagnostic::Diagnostic;
use super::dialect::Dialect;
use super::drawing::{self, Drawing};
use super::edges::{self, EdgeReading};
use super::fragment::Fragment;
use super::hidden_rows::refuse_rows;
use super::literal::unwrap_strings;
use super::unsupported;
use super::warnings::Warnings;
use super::words::first_word_at;
use crate::maze::Puzzle;

/// Returns the mazes up to the first fault, or nothing if there is nothing like a maze.
pub(super) fn read(
    mut page: Vec<Fragment>,
    warnings: &mut Warnings,
) -> Vec<Result<Puzzle, Diagnostic>> {
    page.sort_by_key(|line| line.number);
    unwrap_strings(&mut page);
    let has_text = |line: &&Fragment| first_word_at(&line.text, 0).is_some();
    let lines: &[Fragment] = &page.iter().filter(has_text).cloned().collect::<Vec<_>>();
    let found = drawing::find(lines);
    let is_row = |number: u64| {
        let next = found.partition_point(|range| lines[range.end - 1].number < number);
        found.get(next).is_some_and(|range| lines[range.start].number <= number)
    };
    let drawn = |range: &Range<usize>| Drawing(&lines[range.clone()]);
    let readings = |range: &Range<usize>| edges::readings(drawn(range), &page, is_row);
    // A single line amid prose is more likely to be a word than a maze.
    let is_maze = |range: &&Range<usize>| match range.len() {
        1 => {
            drawn(range).has_both_ends()
                && (lines.len() == found.len() || readings(range)[0].rows.len() > 1)
        }
        _ => drawn(range).has_an_end() && drawn(range).has_scenery(),
    };
    let widths: rustc_hash::FxHashSet<usize> =
        found.iter().filter(is_maze).map(|range| drawn(range).width()).collect();
    if widths.is_empty() {
        let bare = found.iter().find(|range| range.len() > 1 && drawn(range).has_scenery());
        let fault = unsupported::find(&page).or_else(|| drawn(bare?).read(None).err());
        return Vec::from_iter(fault.or_else(|| refuse_rows(lines).err()).map(Err));
    }
    // Whatever has both ends or is as wide as a maze may be one, and so is not passed over.
    let is_piece = |range: &&Range<usize>| {
        drawn(range).has_scenery() && widths.contains(&drawn(range).width())
            || drawn(range).has_both_ends() && drawn(range).width() > 2
    };
    let (mut mazes, mut done, mut dialect) = (Vec::new(), 0, None);
    for range in found.iter().filter(|range| is_maze(range) || is_piece(range)) {
        let maze = refuse_rows(&lines[done..range.start]).and_then(|()| {
            warnings.add_prose(&lines[done..range.start]);
            settle(&readings(range), &mut dialect, warnings)
        });
        mazes.push(maze.map_err(|fault| fault.in_case(mazes.len() + 1)));
        if mazes.last().is_some_and(Result::is_err) {
            return mazes;
        }
        done = range.end;
    }
    match refuse_rows(&lines[done..]) {
        Ok(()) => warnings.add_prose(&lines[done..]),
        Err(fault) => mazes.push(Err(fault.in_case(mazes.len() + 1))),
    }
    mazes
}

/// Returns the maze in its likeliest reading, unless another has another answer. `dialect` is that
/// of the maze before, and becomes this one's.
fn settle(
    readings: &[EdgeReading],
    dialect: &mut Option<&'static Dialect>,
    warnings: &mut Warnings,
) -> Result<Puzzle, Diagnostic> {
    let (maze, choices) = (Drawing(&readings[0].rows), &readings[0].choices);
    let (puzzle, top) = (maze.read(*dialect)?, maze.top());
    for other in &readings[1..] {
        let Ok(rival) = Drawing(&other.rows).read(*dialect) else { continue };
        let mut made: Vec<_> =
            other.choices.iter().filter(|it| other.reversed.contains(&it.0.ambiguity)).collect();
        made.dedup_by_key(|(choice, _)| choice.ambiguity);
        let usual: Vec<_> =
            made.iter().map(|it| Interpretation { is_literal: !it.0.is_literal, ..it.0 }).collect();
        compare(puzzle.grid(), rival.grid(), &usual).map_err(|it| made[0].1.clone().error(it))?;
    }
    if maze.dialect().has_spaces() {
        check_spacing(puzzle.grid(), &top, warnings)?;
    }
    check_capital_x(puzzle.grid(), maze.alphabet(), &top, warnings)?;
    for (choice, location) in choices {
        warnings.add(|| location.clone().warning(choice.warning()));
    }
    if dialect.replace(maze.dialect()) != *dialect {
        warnings.add(|| top.warning(maze.dialect().conversion(false)));
    }
    Ok(puzzle)
}
