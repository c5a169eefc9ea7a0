//! Reading a text that has no header at all.

use std::ops::Range;

use super::diagnostic::Diagnostic;
use super::drawing::{self, Drawing};
use super::edges::{Trimmed, trim};
use super::fault::{Doubt, Fault};
use super::literal::unwrap_strings;
use super::prose::Skipped;
use super::unread::Unread;
use super::warnings::Warnings;
use super::words::first_word_at;
use crate::maze::Puzzle;

/// The mazes among the lines, up to the first fault. Empty if there is nothing like a maze.
pub(super) fn read(
    mut page: Vec<Skipped>,
    warnings: &mut Warnings,
) -> Vec<Result<Puzzle, Diagnostic>> {
    page.sort_by_key(|line| line.number);
    unwrap_strings(&mut page);
    let has_text = |line: &&Skipped| first_word_at(&line.text, 0).is_some();
    let lines: &[Skipped] = &page.iter().filter(has_text).cloned().collect::<Vec<_>>();
    let found = drawing::find(lines);
    let is_row = |number: u64| {
        let next = found.partition_point(|range| lines[range.end - 1].number < number);
        found.get(next).is_some_and(|range| lines[range.start].number <= number)
    };
    let trimmed = |range: &Range<usize>| trim(Drawing(&lines[range.clone()]), &page, is_row);
    let drawn = |range: &Range<usize>| Drawing(&lines[range.clone()]);
    // A single line amid prose is more likely to be a word than a maze.
    let is_maze = |range: &&Range<usize>| match range.len() {
        1 => {
            drawn(range).has_both_ends()
                && (lines.len() == found.len() || trimmed(range).rows.len() > 1)
        }
        _ => drawn(range).has_an_end() && drawn(range).has_scenery(),
    };
    let widths: rustc_hash::FxHashSet<usize> =
        found.iter().filter(is_maze).map(|range| drawn(range).width()).collect();
    if widths.is_empty() {
        let bare = found.iter().find(|range| range.len() > 1 && drawn(range).has_scenery());
        let bare = bare.map(|range| (Unread::NoEnds, &lines[range.start]));
        let unread = unread_kind(lines).or(bare);
        return Vec::from_iter(
            unread.map(|(kind, line)| Err(Fault::Unread(kind).at(line.whole()))),
        );
    }
    // Whatever is as wide as a maze may be a piece of it, and so is not passed over.
    let is_piece = |range: &&Range<usize>| {
        drawn(range).has_scenery() && widths.contains(&drawn(range).width())
    };
    let (mut mazes, mut done, mut dialect) = (Vec::new(), 0, None);
    for range in found.iter().filter(|range| is_maze(range) || is_piece(range)) {
        let Trimmed { rows, doubts } = trimmed(range);
        let (maze, number) = (Drawing(&rows), mazes.len() + 1);
        match maze.read(dialect) {
            Ok(puzzle) => mazes.push(Ok(puzzle)),
            Err(fault) => {
                mazes.push(Err(fault.in_case(number)));
                return mazes;
            }
        }
        warnings.add_prose(&lines[done..range.start]);
        for (doubt, place) in doubts {
            warnings.add(doubt, |doubt| doubt.at(place));
        }
        if dialect.replace(maze.dialect()) != dialect {
            let top = lines[range.start].whole();
            warnings.add(Doubt::Converted(maze.dialect()), |doubt| doubt.at(top));
        }
        done = range.end;
    }
    warnings.add_prose(&lines[done..]);
    mazes
}

fn unread_kind(lines: &[Skipped]) -> Option<(Unread, &Skipped)> {
    let mut touching = lines.windows(2).filter(|pair| pair[0].number + 1 == pair[1].number);
    touching.find_map(|pair| Some((Unread::of_lines(&pair[0].text, &pair[1].text)?, &pair[0])))
}
