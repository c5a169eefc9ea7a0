//! The real binary on a pseudo-terminal: `cargo bench --bench program`. It needs Linux, for `/proc`.
//!
//! A time runs from sending a key until the whole frame has been read and parsed.

#[cfg(target_os = "linux")]
#[allow(dead_code, reason = "the tests use more of it")]
#[path = "../tests/program/terminal.rs"]
mod terminal;

#[cfg(not(target_os = "linux"))]
fn main() {}

#[cfg(target_os = "linux")]
fn main() {
    let bench = linux::Bench::new();
    bench.judge_memory();
    bench.handouts();
    bench.first_frames();
    bench.prisons();
    bench.long_run();
    bench.large_tree();
    bench.memo();
    bench.endless_run();
}

#[cfg(target_os = "linux")]
mod linux {
    use std::fs;
    use std::process::Command;
    use std::time::{Duration, Instant};

    use tempfile::TempDir;

    use crate::terminal::Terminal;

    const SIZE: (u16, u16) = (200, 50);
    const RIGHT: &str = "\x1b[C";
    const END: &str = "\x1b[F";

    pub(crate) struct Bench(TempDir);

    fn timed<T>(work: impl FnOnce() -> T) -> (Duration, T) {
        let start = Instant::now();
        let result = work();
        (start.elapsed(), result)
    }

    fn report(what: &str, mut times: Vec<Duration>) {
        times.sort();
        println!(
            "{what}: median {:.1?}, worst {:.1?}, of {}",
            times[times.len() / 2],
            times[times.len() - 1],
            times.len()
        );
    }

    fn peak_bytes(terminal: &Terminal) -> f64 {
        let status = fs::read_to_string(format!("/proc/{}/status", terminal.pid())).unwrap();
        1024.0
            * status
                .split("VmHWM:")
                .nth(1)
                .unwrap()
                .split_whitespace()
                .next()
                .unwrap()
                .parse::<f64>()
                .unwrap()
    }

    fn cpu_ticks(terminal: &Terminal) -> u64 {
        let stat = fs::read_to_string(format!("/proc/{}/stat", terminal.pid())).unwrap();
        stat.split(' ').skip(13).take(2).flat_map(str::parse::<u64>).sum()
    }

    fn total_steps(terminal: &mut Terminal) -> u64 {
        let total = |terminal: &Terminal| {
            terminal.text().split("step 0/").nth(1)?.split(' ').next()?.parse().ok()
        };
        total(
            terminal
                .wait_until("the total", |terminal| total(terminal).is_some())
                .wait_for("? help"),
        )
        .unwrap()
    }

    fn steps(terminal: &mut Terminal, from: u64) -> Vec<Duration> {
        (from + 1..=from + 100)
            .map(|step| timed(|| terminal.send(RIGHT).wait_for(&format!("step {step}/")).pid()).0)
            .collect()
    }

    /// Jumps to steps scattered over the run.
    fn seeks(terminal: &mut Terminal, total: u64) -> Vec<Duration> {
        let seek = |number: u64| {
            let step = number * 2_654_435_761 % total;
            terminal.send(&format!("g{step}")).wait_for(&format!("step: {step}_"));
            timed(|| terminal.send("\r").wait_for(&format!("step {step}/")).pid()).0
        };
        (1..=50).map(seek).collect()
    }

    impl Bench {
        pub(crate) fn new() -> Self {
            Self(TempDir::new().unwrap())
        }

        fn generate(&self, arguments: &str) {
            let file = fs::File::create(self.0.path().join("maze.txt")).unwrap();
            Command::new(env!("CARGO_BIN_EXE_mazestep"))
                .arg("gen")
                .args(arguments.split(' '))
                .stdout(file)
                .status()
                .unwrap();
        }

        fn start(&self, arguments: &str) -> Terminal {
            let mut terminal =
                Terminal::shell(&format!("exec \"$MAZESTEP\" {arguments}"), self.0.path(), SIZE);
            terminal.wait_for("? help");
            terminal
        }

        /// The terminal is named as a second file, to keep the process there to be looked at.
        pub(crate) fn judge_memory(&self) {
            for (megabytes, cases) in [(10, 250), (100, 2500)] {
                self.generate(&format!("rescue --size 200x200 --cases {cases}"));
                let mut terminal =
                    Terminal::shell("exec \"$MAZESTEP\" judge maze.txt -", self.0.path(), SIZE);
                let (time, _) = timed(|| terminal.send("1 2 1 SD\n").wait_for("YES").pid());
                println!(
                    "judge, {megabytes} MB of 200x200: {time:.0?}, {:.1} MB",
                    peak_bytes(&terminal) / 1e6
                );
            }
        }

        pub(crate) fn handouts(&self) {
            for (what, flags) in [("class", &[][..]), ("worksheet", &["--worksheet"])] {
                let page = self.0.path().join("page.html");
                let mut export = Command::new(env!("CARGO_BIN_EXE_mazestep"));
                export.arg("export").args(flags).args(["--force", "-o"]).arg(&page);
                let times = (0..3)
                    .map(|_| timed(|| assert!(export.output().unwrap().status.success())).0)
                    .collect();
                let megabytes = page.metadata().unwrap().len() as f64 / 1e6;
                report(&format!("The built-in {what}, {megabytes:.1} MB"), times);
            }
        }

        pub(crate) fn first_frames(&self) {
            let first_frames =
                |arguments| (0..20).map(|_| timed(|| self.start(arguments)).0).collect();
            report("first frame, built-in mazes", first_frames(""));
            for maze in [
                "rescue --size 1000x1000",
                "rescue --size 200x200 --cases 25",
                "tempter --cases 21000",
            ] {
                self.generate(maze);
                report(&format!("first frame, 1 MB ({maze})"), first_frames("maze.txt"));
            }
        }

        pub(crate) fn prisons(&self) {
            for side in [200, 2000] {
                // With Angel walled in, the wave covers the whole prison, which is the most work.
                self.generate(&format!("rescue --size {side}x{side}"));
                let path = self.0.path().join("maze.txt");
                let (mut maze, width) = (fs::read(&path).unwrap(), side + 1);
                let angel = maze.iter().position(|&block| block == b'a').unwrap();
                [angel - 1, angel + 1, angel - width, angel + width]
                    .into_iter()
                    .for_each(|block| maze[block] = b'#');
                fs::write(path, maze).unwrap();
                for strategy in ["delay", "astar", "naive"] {
                    let name = format!("{side}x{side} {strategy}");
                    let (counting, (total, mut terminal)) = timed(|| {
                        let mut terminal = self.start(&format!("maze.txt --strategy {strategy}"));
                        (total_steps(&mut terminal), terminal)
                    });
                    report(&format!("{name}, seek"), seeks(&mut terminal, total));
                    terminal
                        .send(&format!("g{}\r", total / 2))
                        .wait_for(&format!("step {}/", total / 2));
                    report(&format!("{name}, key to frame"), steps(&mut terminal, total / 2));
                    let peak = peak_bytes(&terminal);
                    println!(
                        "{name}: {total} steps counted in {counting:.0?}, {:.1} MB, {:.1} bytes a block",
                        peak / 1e6,
                        peak / (side * side) as f64
                    );
                }
            }
        }

        pub(crate) fn long_run(&self) {
            fs::write(self.0.path().join("maze.txt"), include_str!("../mazes/open-field.txt"))
                .unwrap();
            let (counting, (total, mut terminal)) = timed(|| {
                let mut terminal = self.start("maze.txt --prune none");
                (total_steps(&mut terminal), terminal)
            });
            report("open 6x6, seek", seeks(&mut terminal, total));
            println!(
                "open 6x6: {total} steps counted in {counting:.0?}, {:.1} MB",
                peak_bytes(&terminal) / 1e6
            );
            while terminal.read(Duration::from_secs(1)) {}
            let before = cpu_ticks(&terminal);
            let wrote = terminal.read(Duration::from_secs(5));
            println!(
                "paused for 5 s: {} CPU ticks, output: {wrote}",
                cpu_ticks(&terminal) - before
            );
        }

        /// The maze of `long_run`. With the menu open, each other setting is counted as well.
        pub(crate) fn memo(&self) {
            let mut terminal = self.start("maze.txt --prune none --memo room");
            let total = total_steps(&mut terminal);
            report("open 6x6 with a memo, seek", seeks(&mut terminal, total));
            terminal.send("s").wait_for("perfect");
            while terminal.text().contains("counting") {
                terminal.read(Duration::from_secs(1));
            }
            println!("open 6x6 with a memo: {total} steps, {:.1} MB", peak_bytes(&terminal) / 1e6);
        }

        /// The maze of `long_run`, with the tree given the most room.
        pub(crate) fn large_tree(&self) {
            let (mut first, mut whole) = (Vec::new(), Vec::new());
            let mut open = || {
                let start = Instant::now();
                let mut terminal = self.start("maze.txt --prune none");
                terminal.send("t").wait_for("to come");
                first.push(start.elapsed());
                terminal.wait_for("18,470,411 nodes");
                whole.push(start.elapsed());
                terminal
            };
            let mut terminal = (0..5).map(|_| open()).last().unwrap();
            report("open 6x6, first picture of the tree", first);
            report("open 6x6, whole tree", whole);
            report("open 6x6, key to frame with the tree", steps(&mut terminal, 0));
            let (time, _) = timed(|| terminal.send("1").wait_for("18,470,410").pid());
            let megabytes = peak_bytes(&terminal) / 1e6;
            println!("open 6x6, a rule drawn into the tree: {time:.0?}, {megabytes:.1} MB");
        }

        pub(crate) fn endless_run(&self) {
            self.generate("tempter --size 8x8 --walls 0 --time 99");
            let mut terminal = self.start("maze.txt --prune none");
            report("open 8x8, key to frame while counting", steps(&mut terminal, 0));
            let (time, _) = timed(|| {
                terminal.send(END);
                while !terminal.text().contains("step 1000000000/") {
                    terminal.read(Duration::from_secs(1));
                }
            });
            while terminal.read(Duration::from_secs(1)) {}
            report("open 8x8, seek among a billion steps", seeks(&mut terminal, 1_000_000_000));
            println!(
                "open 8x8: step 1000000000 reached in {time:.1?}, {:.1} MB",
                peak_bytes(&terminal) / 1e6
            );
        }
    }
}
