//! Reading and solving, beside a textbook solution: `cargo bench --bench solvers`.

mod textbook;

use std::process::Command;
use std::time::Duration;

use criterion::{Criterion, SamplingMode};
use mazestep::{Budget, Reader, solve};

type Solution = fn(&str) -> Vec<String>;

fn generated(arguments: &str) -> String {
    let output =
        Command::new(env!("CARGO_BIN_EXE_mazestep")).arg("gen").args(arguments.split(' ')).output();
    String::from_utf8(output.unwrap().stdout).unwrap()
}

fn ours(input: &str) -> Vec<String> {
    let answers =
        Reader::new(input.as_bytes()).map(|case| solve(&case.unwrap(), &mut Budget::unlimited()));
    answers.map(|answer| answer.unwrap().to_string()).collect()
}

/// Square mazes whose T is in turn the longest walk and two more: the hardest YES and the hardest NO.
fn hardest(side: usize, cases: usize) -> String {
    let mazes = generated(&format!("tempter --size {side}x{side} --walls 12 --cases {cases}"));
    let with_hardest_time = |(number, maze): (usize, mazestep::Puzzle)| {
        let text = maze.to_string();
        let case =
            |time: usize| format!("{side} {side} {time}\n{}", text.split_once('\n').unwrap().1);
        let longest = (1..side * side).rfind(|&time| ours(&case(time)) == ["YES"]).unwrap_or(1);
        case(longest + number % 2 * 2)
    };
    Reader::new(mazes.as_bytes()).flatten().enumerate().map(with_hardest_time).collect()
}

fn main() {
    let mut criterion = Criterion::default()
        .sample_size(10)
        .warm_up_time(Duration::from_millis(300))
        .measurement_time(Duration::from_secs(1))
        .configure_from_args();
    // The textbook search would never end on the larger Tempter mazes.
    let workloads: [(&str, String, Option<Solution>); 7] = [
        (
            "tempter-6x6-random",
            generated("tempter --walls 10 --cases 2000"),
            Some(textbook::tempter),
        ),
        ("tempter-6x6-hardest", hardest(6, 300), Some(textbook::tempter)),
        ("tempter-10x10-hardest", hardest(10, 40), None),
        ("tempter-12x12-hardest", hardest(12, 20), None),
        ("tempter-32x32-easy", generated("tempter --size 32x32 --walls 15 --cases 50"), None),
        ("rescue-200x200", generated("rescue --size 200x200 --cases 200"), Some(textbook::rescue)),
        (
            "rescue-2000x2000",
            generated("rescue --size 2000x2000 --cases 5"),
            Some(textbook::rescue),
        ),
    ];
    for (name, input, textbook) in workloads {
        let mut group = criterion.benchmark_group(name);
        group
            .sampling_mode(SamplingMode::Flat)
            .bench_function("mazestep", |bencher| bencher.iter(|| ours(&input)));
        if let Some(textbook) = textbook {
            assert_eq!(textbook(&input), ours(&input));
            group.bench_function("textbook", |bencher| bencher.iter(|| textbook(&input)));
        }
    }
    criterion.final_summary();
}
