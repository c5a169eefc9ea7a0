//! The printed programs give our answers, after as much work as ours.

use std::fs;

use assert_cmd::Command;
use tempfile::TempDir;

use crate::{json_lines, run, tools};

/// Every rule alone, some that share lines or helpers, every strategy, and each choice of each
/// setting, alone and with others.
fn variants() -> Vec<(&'static str, String)> {
    let rules = ["none", "parity", "count", "distance", "route", "room", "parity,distance", "all"];
    let tempter = rules.map(|rules| format!("--prune {rules}")).into_iter().chain(
        [
            "--order dlur --memo second",
            "--order nearest --memo room --prune none",
            "--order farthest --mirror --prune none",
            "--order fewest-exits --memo room --mirror --prune all",
            "--mirror",
        ]
        .map(String::from),
    );
    let waves = ["delay", "dijkstra", "astar", "naive"];
    let waves = waves.into_iter().flat_map(|it| [it.into(), format!("{it} --from angel")]);
    let walks = [
        "dfs",
        "dfs --bound best --order uldr",
        "dfs --bound estimate --order nearest --memo soonest",
        "dfs --order fewest-exits --memo soonest",
        "deepening",
        "deepening --bound estimate",
        "deepening --order farthest --memo soonest",
    ];
    let rescue = waves.chain(walks.map(String::from)).map(|it| format!("--strategy {it}"));
    tempter.map(|it| ("tempter", it)).chain(rescue.map(|it| ("rescue", it))).collect()
}

fn is_walk(flags: &str) -> bool {
    !flags.contains("--strategy") || flags.contains("dfs") || flags.contains("deepening")
}

fn cases(problem: &str, flags: &str) -> String {
    let sizes = match problem {
        "tempter" => ["2x5", "4x4 --walls 0", "5x4"],
        _ if is_walk(flags) => ["1x9", "4x4", "4x5 --friends 2"],
        _ => ["1x9", "7x8 --friends 3", "20x15"],
    };
    let made =
        sizes.map(|size| run(&format!("gen {problem} --size {size} --cases 40 --seed 7"), "").out);
    match problem {
        "tempter" => {
            made.concat().replace("0 0 0\n", "") + "3 3 5\n.S.\n...\n.D.\n2 3 4\n..S\n..D\n0 0 0\n"
        }
        _ => made.concat() + "2 2\na.\n..\n3 5\nr.x.r\n.#a#.\nr.x..\n",
    }
}

/// `counted` is the program with a mark on standard error for each unit of work, and a line end
/// for each case.
fn assert_like_ours(problem: &str, flags: &str, counted: &mut Command) {
    let input = cases(problem, flags);
    let output = counted.write_stdin(input.clone()).assert().success().get_output().clone();
    let work: Vec<usize> =
        String::from_utf8(output.stderr).unwrap().lines().map(str::len).collect();
    let ours = json_lines(&format!("stats --json {flags}"), &input);
    let measure = if is_walk(flags) { "entered" } else { "steps" };
    assert!(ours.len() >= 120);
    assert_eq!(
        work,
        ours.iter().map(|it| it[measure].as_u64().unwrap() as usize).collect::<Vec<_>>(),
        "{flags}"
    );
    let answers = String::from_utf8(output.stdout).unwrap().replace('\r', "");
    if flags.ends_with("second") {
        let found = ours.iter().map(|it| if it["found"] == true { "YES" } else { "NO" });
        assert!(answers.lines().eq(found));
    } else if flags.contains("naive") {
        let found = ours.iter().map(|it| it["found"].as_u64());
        assert!(answers.lines().map(|line| line.parse().ok()).eq(found));
        assert_ne!(answers, run("judge", &input).out);
    } else {
        assert_eq!(answers, run("judge", &input).out, "{flags}");
    }
}

/// Puts `added` before each of the lines that begin with one of `starts`, with the same indent.
fn with_line_before(program: &str, starts: &[&str], added: &str) -> String {
    let line = |line: &str| {
        let indent = &line[..line.len() - line.trim_start().len()];
        match starts.iter().any(|start| line.trim_start().starts_with(start)) {
            true => format!("{indent}{added}\n{line}\n"),
            false => format!("{line}\n"),
        }
    };
    program.lines().map(line).collect()
}

fn with_first_line_of_dfs(program: &str, added: &str) -> String {
    let line = |line: &str| match ["bool dfs(", "void dfs(", "def dfs("]
        .iter()
        .any(|it| line.starts_with(it))
    {
        true => format!("{line}\n{added}\n"),
        false => format!("{line}\n"),
    };
    program.lines().map(line).collect()
}

#[test]
fn the_cpp_programs_compile_without_warnings_and_search_as_we_do() {
    if !tools::has("g++") {
        return;
    }
    let folder = TempDir::new().unwrap();
    for (problem, flags) in variants() {
        let program = run(&format!("code {problem} {flags}"), "").out;
        let program = with_line_before(
            &program,
            &["if (g[p.r][p.c] == 'a')", "if (g[p.r][p.c] == 'r')"],
            "clog << '.';",
        );
        let program = with_first_line_of_dfs(&program, "clog << '.';")
            .replace("rescue(friends);", "rescue(friends); clog << endl;")
            .replace("\"NO\") << \"\\n\";", "\"NO\") << \"\\n\"; clog << endl;")
            .replace("int t = bfs();", "int t = bfs(); clog << endl;");
        fs::write(folder.path().join("a.cpp"), program).unwrap();
        Command::new("g++")
            .args(["-std=c++11", "-Wall", "-Wextra", "-Werror", "-pedantic", "a.cpp", "-o", "a"])
            .current_dir(&folder)
            .assert()
            .success();
        assert_like_ours(problem, &flags, &mut Command::new(folder.path().join("a")));
    }
}

#[test]
fn the_python_programs_search_as_we_do() {
    if !tools::has("python3") {
        return;
    }
    for (problem, flags) in variants() {
        let program = run(&format!("code {problem} --language python {flags}"), "").out;
        let goals = ["if g[r][c] == \"a\"", "if g[r][c] == \"r\""];
        let program = match is_walk(&flags) {
            true => with_first_line_of_dfs(&program, "    sys.stderr.write('.')"),
            false => with_line_before(&program, &goals, "sys.stderr.write('.')"),
        };
        let program = program + "    sys.stderr.write('\\n')\n";
        assert_like_ours(problem, &flags, Command::new("python3").args(["-c", &program]));
    }
}

#[test]
fn a_flag_of_the_other_problem_is_refused() {
    for flags in
        ["rescue --prune all", "rescue --mirror", "rescue --memo room", "tempter --bound best"]
    {
        assert_eq!(run(&format!("code {flags}"), "").code, 2, "{flags}");
    }
}
