//! A student's solution to either problem, with the mistake that its argument names.
//! `tests/program/check.rs` compiles it.

use std::collections::VecDeque;
use std::io::{self, Read};
use std::process::Command;
use std::time::Duration;

type Grid = Vec<Vec<u8>>;

/// The grid has a border, so every block has four neighbours.
fn neighbours((row, col): (usize, usize)) -> [(usize, usize); 4] {
    [(row - 1, col), (row, col - 1), (row + 1, col), (row, col + 1)]
}

fn find(grid: &Grid, rows: usize, cols: usize, symbol: u8) -> Vec<(usize, usize)> {
    let blocks = (1..=rows).flat_map(|row| (1..=cols).map(move |col| (row, col)));
    blocks.filter(|&(row, col)| grid[row][col] == symbol).collect()
}

fn escapes(grid: &mut Grid, at: (usize, usize), door: (usize, usize), left: i32, mistake: &str) -> bool {
    if at == door {
        return left == 0 || mistake == "by-t";
    }
    let spare = left - (at.0.abs_diff(door.0) + at.1.abs_diff(door.1)) as i32;
    if spare < 0 || spare % 2 == 1 && !["by-t", "no-parity"].contains(&mistake) {
        return false;
    }
    let symbol = grid[at.0][at.1];
    grid[at.0][at.1] = if mistake == "no-marks" || mistake == "start" && symbol == b'S' { b'.' } else { b'#' };
    let found = neighbours(at).into_iter().any(|to| b".D".contains(&grid[to.0][to.1]) && escapes(grid, to, door, left - 1, mistake));
    if mistake != "never-rise" {
        grid[at.0][at.1] = symbol;
    }
    found
}

fn rescue(mut grid: Grid, mut friends: Vec<(usize, usize)>, mistake: &str) -> Option<u32> {
    friends.truncate(if mistake == "one-friend" { 1 } else { usize::MAX });
    let mut queue: VecDeque<_> = friends.into_iter().map(|friend| (friend, b'r', 0)).collect();
    while let Some((at, symbol, second)) = queue.pop_front() {
        match symbol {
            b'a' => return Some(second),
            b'x' if !["naive", "free-guards"].contains(&mistake) => queue.push_back((at, b'.', second + 1)),
            _ => {
                for to in neighbours(at) {
                    let symbol = std::mem::replace(&mut grid[to.0][to.1], b'#');
                    if symbol != b'#' {
                        queue.push_back((to, symbol, second + 1 + u32::from(symbol == b'x' && mistake == "naive")));
                    }
                }
            }
        }
    }
    None
}

fn main() {
    let arguments: Vec<String> = std::env::args().collect();
    let (is_tempter, mistake) = (arguments[1] == "tempter", arguments[2].as_str());
    let is_first_launch = || std::fs::File::create_new("launched").is_ok();
    let _hoard = std::hint::black_box(vec![1u8; if mistake == "greedy" { 40 << 20 } else { 0 }]);
    match mistake {
        "slow-once" if is_first_launch() => std::thread::sleep(Duration::from_secs(600)),
        "wrong-once" if is_first_launch() => return println!("12"),
        "flood" => loop {
            println!("NO");
        },
        "hang" => {
            let mut helper = Command::new(&arguments[0]);
            #[cfg(unix)]
            std::os::unix::process::CommandExt::process_group(&mut helper, 0);
            std::fs::write("helper.pid", helper.args(["", "sleep"]).spawn().unwrap().id().to_string()).unwrap();
            std::thread::sleep(Duration::from_secs(600));
        }
        "sleep" => std::thread::sleep(Duration::from_secs(600)),
        _ => {}
    }
    // Byte by byte, as with getchar: one stray space or CR in the input would derail it.
    let mut input = io::stdin().lock().bytes().map(Result::unwrap);
    let side = if mistake == "small-arrays" { 200 } else { 202 };
    let mut grid = vec![vec![b'#'; side]; side];
    loop {
        let header = String::from_utf8(input.by_ref().take_while(|&byte| byte != b'\n').collect()).unwrap();
        let numbers: Vec<usize> = header.split(' ').flat_map(str::parse).collect();
        let [rows @ (1..), cols, ..] = numbers[..] else { return };
        if mistake != "stale" {
            grid = vec![vec![b'#'; side]; side];
        }
        for row in &mut grid[1..=rows] {
            row[1..=cols].fill_with(|| input.next().unwrap());
            assert_eq!(input.next(), Some(b'\n'));
        }
        let answer = if is_tempter {
            let [start, door] = [b'S', b'D'].map(|symbol| find(&grid, rows, cols, symbol)[0]);
            if escapes(&mut grid, start, door, numbers[2] as i32, mistake) { "YES" } else { "NO" }.to_owned()
        } else {
            let time = rescue(grid.clone(), find(&grid, rows, cols, b'r'), mistake);
            time.map_or("Poor ANGEL has to stay in the prison all his life.".into(), |time| time.to_string())
        };
        match mistake {
            "crlf" => print!("{answer}\r\n"),
            "space" => println!("{answer} "),
            "typo" => println!("{}", answer.replace("ANGEL", "Angel").replace("NO", "No")),
            "one-case" => return println!("{answer}"),
            _ => println!("{answer}"),
        }
    }
}
