//! Putting an edited case back into its file.

use proptest::prelude::*;

use super::brought::dressed;
use super::{read, respelled};
use crate::dice::Dice;
use crate::format::splice;
use crate::maze::{Block, Grid, Puzzle};
use crate::testing::{puzzle, puzzles, seeded};

/// The case with one block of floor walled up, if it has any.
fn with_one_more_wall(case: &Puzzle) -> Option<Puzzle> {
    let mut grid = Grid::clone(case.grid());
    let block = case.grid().find(Block::Floor).last()?;
    grid[block] = Block::Wall;
    case.with_grid(grid)
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn one_edited_block_changes_one_character_in_any_spelling(cases in puzzles(), seed: u64) {
        let mut dice = Dice::new(seed);
        let file = match dice.below(2) {
            0 => respelled(&cases, &mut dice),
            _ => cases.iter().map(|case| format!("题目\r\n{}", dressed(case, &mut dice))).collect::<String>().into(),
        };
        let index = dice.below(cases.len());
        let Some(edited) = with_one_more_wall(&cases[index]) else { return Ok(()) };
        let saved = splice(&file, index, &edited).ok_or(TestCaseError::fail(String::from_utf8_lossy(&file).into_owned()))?;
        prop_assert_eq!(&read(&saved[..]).0[index], &Ok(edited));
        let before = file.iter().zip(&saved).take_while(|(old, new)| old == new).count();
        let after = file.iter().rev().zip(saved.iter().rev()).take_while(|(old, new)| old == new).count();
        prop_assert!(before + after + 2 >= saved.len() && before + after + 4 >= file.len());
    }

    #[test]
    fn any_other_maze_can_take_a_cases_place(cases in puzzles(), seed: u64) {
        let mut dice = Dice::new(seed);
        let (index, edited) = (dice.below(cases.len()), &cases[cases.len() - 1]);
        let style = dice.pick(&["", "// ", "  "]).unwrap();
        let file = |cases: &[Puzzle]| -> Vec<u8> {
            let lines = |case: &Puzzle| format!("Title\n{case}").lines().map(|line| format!("{style}{line}\r\n")).collect::<String>();
            (cases.iter().map(lines).collect::<String>() + "0 0 0\r\nYES 1 2").into()
        };
        let mut expected = cases.clone();
        expected[index] = edited.clone();
        prop_assert_eq!(splice(&file(&cases), index, edited), Some(file(&expected)));
    }
}

#[test]
fn new_rows_and_columns_are_written_like_the_old() {
    for (file, edited, saved) in [
        ("2,2,3\r\ns,#\r\n.,d\r\n", "3 3 10 SXX ..D X..", "3,3,10\r\ns,#,#\r\n.,.,D\r\n#,.,.\r\n"),
        ("/*2 3\nr.x\n..a*/", "1 2 ra", "/*1 2\nra*/"),
        (
            "[\"2 2\",\n \"r.\",\n \".a\"]",
            "3 2 r. .a ##",
            "[\"3 2\",\n \"r.\",\n \".a\",\n \"##\"]",
        ),
        ("2 2r..a", "3 2 r. .a ##", "3 2r..a##"),
        ("2 5\nr…a\n#…#", "2 5 r.x.a #...#", "2 5\nr.x.a\n#…#"),
    ] {
        let spliced =
            splice(file.as_bytes(), 0, &puzzle(edited)).map(|it| String::from_utf8(it).unwrap());
        assert_eq!(spliced.as_deref(), Some(saved));
    }
}
