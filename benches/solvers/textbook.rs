//! The baseline: what a careful student writes. It reads only clean input.

use std::collections::VecDeque;

/// The blocks inside a border of walls, and the distance from one row to the next.
fn read_grid<'a>(
    words: &mut impl Iterator<Item = &'a str>,
    rows: usize,
    cols: usize,
) -> (Vec<u8>, usize) {
    let stride = cols + 2;
    let mut grid = vec![b'#'; (rows + 2) * stride];
    for (row, text) in (1..=rows).zip(words) {
        grid[row * stride + 1..][..cols].copy_from_slice(text.as_bytes());
    }
    (grid, stride)
}

fn find(grid: &[u8], symbol: u8) -> usize {
    grid.iter().position(|&block| block == symbol).unwrap()
}

/// Depth-first search with the parity, count and distance rules.
pub(crate) fn tempter(input: &str) -> Vec<String> {
    fn escapes(grid: &mut [u8], stride: usize, at: usize, door: usize, left: usize) -> bool {
        let distance =
            (at / stride).abs_diff(door / stride) + (at % stride).abs_diff(door % stride);
        if at == door || distance > left || (left - distance) % 2 == 1 {
            return at == door && left == 0;
        }
        grid[at] = b'#';
        let neighbours = [at - 1, at + 1, at - stride, at + stride];
        let found = neighbours
            .into_iter()
            .any(|to| matches!(grid[to], b'.' | b'D') && escapes(grid, stride, to, door, left - 1));
        grid[at] = b'.';
        found
    }
    let (mut words, mut answers) = (input.split_ascii_whitespace(), Vec::new());
    while let [Some(rows @ 1..), Some(cols), Some(time)] =
        [(); 3].map(|()| words.next()?.parse().ok())
    {
        let (mut grid, stride) = read_grid(&mut words, rows, cols);
        let (start, door) = (find(&grid, b'S'), find(&grid, b'D'));
        let standing = grid.iter().filter(|block| matches!(block, b'.' | b'D')).count();
        let found = time <= standing && escapes(&mut grid, stride, start, door, time);
        answers.push(if found { "YES" } else { "NO" }.into());
    }
    answers
}

/// Breadth-first search from Angel, in which a guard's block is queued twice.
pub(crate) fn rescue(input: &str) -> Vec<String> {
    fn least_time(grid: &mut [u8], stride: usize) -> Option<u32> {
        let mut queue = VecDeque::from([(find(grid, b'a'), b'a', 0)]);
        while let Some((at, block, second)) = queue.pop_front() {
            match block {
                b'r' => return Some(second),
                b'x' => queue.push_back((at, b'.', second + 1)),
                _ => {
                    for to in [at + 1, at + stride, at - 1, at - stride] {
                        if grid[to] != b'#' {
                            queue.push_back((
                                to,
                                std::mem::replace(&mut grid[to], b'#'),
                                second + 1,
                            ));
                        }
                    }
                }
            }
        }
        None
    }
    let (mut words, mut answers) = (input.split_ascii_whitespace(), Vec::new());
    while let [Some(rows), Some(cols)] = [(); 2].map(|()| words.next()?.parse().ok()) {
        let (mut grid, stride) = read_grid(&mut words, rows, cols);
        let stays = || "Poor ANGEL has to stay in the prison all his life.".into();
        answers.push(least_time(&mut grid, stride).map_or_else(stays, |time| time.to_string()));
    }
    answers
}
