//! `watch` on programs in many styles, right and wrong.

use std::fs;
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

use crate::sources::changed;
use crate::terminal::Terminal;
use crate::{Ran, run_in, tools};

const TEMPTER: &str = "4 5 10\n.S...\n.X.X.\n....D\nX....\n";
const RESCUE: &str = "5 7\n.r.x..#\n.#x#..r\n.x..#x.\n#.#.x..\n..x.a#.\n";

/// Its file of mazes is `maze.txt`.
fn folder_with(name: &str, source: &str, maze: &str) -> TempDir {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join(name), source).unwrap();
    fs::write(folder.path().join("maze.txt"), maze).unwrap();
    folder
}

fn watch_in(folder: &TempDir, arguments: &str) -> Ran {
    run_in(folder.path(), format!("watch --json {arguments}").split(' '), "")
}

/// The steps and the last line.
fn parsed(ran: &Ran) -> (Vec<Value>, Value) {
    let mut steps: Vec<Value> =
        ran.out.lines().map(|it| serde_json::from_str(it).unwrap()).collect();
    let last = steps.pop().unwrap_or_else(|| panic!("{}", ran.err));
    (steps, last)
}

fn watch(problem: &str, source: &str, maze: &str) -> (Vec<Value>, Value) {
    let folder = folder_with("a.cpp", source, maze);
    let ran = watch_in(&folder, &format!("{problem} a.cpp maze.txt --timeout 20"));
    assert_eq!(fs::read_to_string(folder.path().join("a.cpp")).unwrap(), source);
    assert_eq!(folder.path().read_dir().unwrap().count(), 2);
    parsed(&ran)
}

/// As the line that a program prints for a step.
fn as_printed(steps: &[Value]) -> Vec<String> {
    let is_step =
        |it: &&Value| ["enter", "bounce", "take"].contains(&it["event"].as_str().unwrap());
    let line = |it: &Value| format!("mazestep {} {} {}", it["row"], it["col"], it["second"]);
    steps.iter().filter(is_step).map(line).collect()
}

fn traces_match_the_prints(problem: &str, styles: &str, maze: &str) {
    if !tools::has("g++") || !tools::has("python3") || !tools::has("javac") {
        return;
    }
    for style in styles.split("\n=== ").skip(1) {
        let (name, source) = style.split_once('\n').unwrap();
        // Other words, or the tracer could fall back on these lines.
        let folder = folder_with(name, &source.replace("\"mazestep", "\"by-hand"), maze);
        let script = match name.rsplit('.').next().unwrap() {
            "py" => "python3 $0 < maze.txt",
            "java" => "java $0 < maze.txt",
            "c" => "gcc -w $0 && ./a.out < maze.txt",
            _ => "g++ -w -std=c++17 $0 && ./a.out < maze.txt",
        };
        let plain = Command::new("sh").args(["-c", script, name]).current_dir(&folder).output();
        let prints =
            String::from_utf8(plain.unwrap().stderr).unwrap().replace("by-hand", "mazestep");
        let (steps, last) =
            parsed(&watch_in(&folder, &format!("{problem} {name} maze.txt --timeout 20")));
        assert!(prints.lines().count() > 5, "{name}: {prints}");
        // A table may hold a better second by now than the entry's own, so only blocks are compared.
        let fields = if name.contains("table") { 3 } else { 4 };
        let kept = |line: &str| line.split(' ').take(fields).collect::<Vec<_>>().join(" ");
        let traced: Vec<_> = as_printed(&steps).iter().map(|line| kept(line)).collect();
        assert_eq!(traced, prints.lines().map(kept).collect::<Vec<_>>(), "{name}");
        assert_eq!(
            (&last["printed"], &last["wrong_step"]),
            (&last["answer"], &Value::Null),
            "{name}"
        );
    }
}

#[test]
fn walks_in_many_styles_are_traced_as_their_own_prints_tell_them() {
    traces_match_the_prints("tempter", include_str!("../solutions/tempter-styles.txt"), TEMPTER);
}

#[test]
fn waves_in_many_styles_are_traced_as_their_own_prints_tell_them() {
    traces_match_the_prints("rescue", include_str!("../solutions/rescue-styles.txt"), RESCUE);
}

/// Each fault is a change to our program, a maze, the wrong step, and what is said of it.
fn faults_are_found(problem: &str, faults: &[(&str, &str, &str, Option<u64>, &str)]) {
    if !tools::has("g++") {
        return;
    }
    for &(old, new, maze, step, words) in faults {
        let (_, last) = watch(problem, &changed(problem, &[(old, new)]), maze);
        assert!(last["say"].as_str().unwrap().contains(words), "{new}: {last}");
        assert_eq!(last["wrong_step"].as_u64(), step, "{new}: {last}");
    }
}

#[test]
fn the_first_wrong_step_of_a_walk_is_found() {
    let stands = "g[r][c] != 'X' && !vis[r][c]";
    faults_are_found(
        "tempter",
        &[
            (
                "dist > secs",
                "dist >= secs",
                "1 3 2 S.D",
                Some(2),
                "(1,1) with 2 seconds to go, returning at line 23",
            ),
            (stands, "g[r][c] != 'X'", "1 3 4 S.D", Some(3), "(1,1), which has sunk"),
            (stands, "c > 0 && !vis[r][c]", "1 3 2 SXD", Some(2), "(1,2), which is a wall"),
            ("memset(g, 'X'", "memset(g, '.'", "1 3 4 SXD", Some(7), "(0,1), which is outside"),
            ("return secs == 0;", "return true;", "1 3 4 S.D", Some(3), "at second 2, not 4"),
            ("return secs == 0;", "return false;", "1 3 2 S.D", Some(4), "yet it says NO"),
            ("\"YES\"", "\"Yes\"", "1 3 2 S.D", None, "no step was found to blame"),
            ("(dfs(sr", "(T > 2 && dfs(sr", "1 3 2 S.D", None, "without searching"),
            ("(dfs(sr", "(T > 2 && dfs(sr", "1 3 1 S.D", None, "right answer"),
            ("  return 0;", "  cout << 0;", "1 3 2 S.D", None, "more lines besides"),
            ("  return 0;", "  return 1;", "1 3 2 S.D", None, "right answer here, but ends"),
        ],
    );
}

#[test]
fn the_first_wrong_step_of_a_wave_is_found() {
    let (all, last) = ("friends.push_back({r, c, 0})", "friends.assign(1, {r, c, 0})");
    let (fight, wall) = ("if (g[p.r][p.c] == 'x')", "if (g[r][c] == '#')");
    faults_are_found(
        "rescue",
        &[
            (all, last, "1 4 ra.r", Some(1), "leaves out the friend on (1,1)"),
            (
                "{1, 0, -1, 0}",
                "{1, 1, -1, 0}",
                "2 2 r. .a",
                Some(1),
                "from (1,1) to (2,2), which is not beside",
            ),
            (fight, "if (0)", "1 4 r.xa", Some(3), "guard on (1,3) without"),
            (wall, "if (r != 1 || c < 1)", "1 3 r#a", Some(2), "(1,2), which is a wall"),
            (
                wall,
                "if (g[r][c] == '#' || g[r][c] == 'x')",
                "1 4 r.xa",
                Some(2),
                "reach (1,3) at second 3. It never does",
            ),
            (
                "q.push({p.r, p.c, p.t + 1})",
                "q.push({p.r, p.c, p.t + 2})",
                "1 4 r.xa",
                Some(4),
                "(1,4) at second 4. It gets there at second 5",
            ),
            ("return p.t;", "return p.t + 1;", "1 4 r.xa", None, "no step was found to blame"),
        ],
    );
}

#[test]
fn a_queue_that_is_out_of_order_or_not_emptied_is_named() {
    if !tools::has("g++") {
        return;
    }
    let naive = changed("rescue --strategy naive", &[]);
    let (_, last) = watch("rescue", &naive, "2 2 rx .a");
    assert!(last["say"].as_str().unwrap().contains("second 2 before one of second 1"), "{last}");
    let kept = changed("rescue", &[("  queue<Node> q;", "  static queue<Node> q;")]);
    let (_, last) = watch("rescue", &kept, "1 3\n.ra\n1 4\na..r\n");
    assert!(last["say"].as_str().unwrap().contains("not emptied"), "{last}");
}

#[test]
fn a_slow_search_is_not_blamed_for_the_edges_that_it_bounces_off() {
    if !tools::has("g++") {
        return;
    }
    let source = changed(
        "rescue",
        &[
            (
                "      if (g[r][c] == '#') continue;\n      if (vis[r][c]) continue;\n      vis[r][c] = true;\n",
                "",
            ),
            (
                "    if (g[p.r][p.c] == 'a')",
                "    if (g[p.r][p.c] == '#') continue;\n    if (g[p.r][p.c] == 'a')",
            ),
        ],
    );
    let folder = folder_with("a.cpp", &source, "1 4 r.#a");
    let ran = watch_in(&folder, "rescue a.cpp maze.txt --timeout 0.2");
    let last = ran.out.lines().last().unwrap();
    assert!(last.contains("TOO SLOW: it takes (1,"), "{last}");
}

#[test]
fn a_search_that_never_ends_is_cut_and_the_rule_that_it_lacks_is_named() {
    if !tools::has("g++") {
        return;
    }
    let source = changed("tempter", &[("if ((secs - dist) % 2)", "if (0)")]);
    let folder = folder_with("a.cpp", &source, &format!("8 8 49 S{}D", ".".repeat(62)));
    let ran = watch_in(&folder, "tempter a.cpp maze.txt --timeout 0.3");
    let last: Value = serde_json::from_str(ran.out.lines().last().unwrap()).unwrap();
    assert!(ran.out.lines().count() <= 1_000_002);
    assert!(last["say"].as_str().unwrap().contains("the parity rule would cut"), "{last}");
    assert_eq!((&last["cut"], &last["printed"]), (&true.into(), &Value::Null));
}

#[test]
fn without_a_file_it_finds_a_failing_input_and_the_earlier_case_that_it_needs() {
    if !tools::has("g++") {
        return;
    }
    let folder =
        folder_with("a.cpp", &changed("tempter", &[("memset(vis, false, sizeof vis);", "")]), "");
    let (_, last) = parsed(&watch_in(&folder, "tempter a.cpp --timeout 20"));
    assert_eq!((&last["printed"], &last["answer"]), (&"NO".into(), &"YES".into()));
    assert!(last["remarks"].to_string().contains("1 case before this one"), "{last}");
    assert!(last["wrong_step"].is_u64(), "{last}");
}

#[test]
fn a_command_is_traced_by_its_lines_and_nothing_is_guessed_without_them() {
    if !tools::has("python3") {
        return;
    }
    let source =
        include_str!("../solutions/tempter-styles.txt").rsplit("=== method.py\n").next().unwrap();
    let folder = folder_with("a.py", source, TEMPTER);
    let by_probes = parsed(&watch_in(&folder, "tempter a.py maze.txt")).0;
    let by_lines = parsed(&watch_in(&folder, "tempter maze.txt -- python3 a.py")).0;
    assert_eq!(as_printed(&by_lines), as_printed(&by_probes));

    let no_search = "def f(a, b):\n    return a if b > 40 else f(b, a + b)\nf(1, 1)\nprint('NO')\n";
    let ran = watch_in(&folder_with("a.py", no_search, TEMPTER), "tempter a.py maze.txt");
    assert_eq!((ran.code, &*ran.out), (2, ""));
    assert!(
        ran.err.contains("No search")
            && ran.err.contains("file=sys.stderr")
            && ran.err.contains("do not begin on a start"),
        "{}",
        ran.err
    );
}

#[test]
fn the_viewer_goes_to_the_wrong_step_and_shows_the_source_as_text() {
    if !tools::has("g++") {
        return;
    }
    let source = changed(
        "tempter",
        &[("if (dist > secs) return false;", "if (dist >= secs) return false; // \x1b]0;x\x07")],
    );
    let folder = folder_with("a.cpp", &source, "2 3 3 S.. ..D");
    let script = "exec \"$MAZESTEP\" watch tempter a.cpp maze.txt";
    let mut terminal = Terminal::shell(script, folder.path(), (80, 24));
    terminal
        .wait_for("step 2/2")
        .wait_for("yours: NO")
        .send("\x1b[H")
        .wait_for("goes wrong at step 2");
    terminal.send("w").wait_for("WRONG STEP").wait_for("dist >= secs").wait_for("secs=3");
    terminal.wait_for("nodes 1");
    terminal.send("c").wait_for("Nodes visited: 1 by yours");
    assert!(!terminal.written.windows(5).any(|it| it == b"\x1b]0;x"));
    assert!(terminal.send("q").wait_for_exit().success() && terminal.is_restored());
}

#[test]
fn a_route_that_breaks_a_rule_is_not_called_the_fastest() {
    if !tools::has("g++") {
        return;
    }
    let source = changed("rescue", &[("if (g[r][c] == '#')", "if (r != 1 || c < 1)")]);
    let folder = folder_with("a.cpp", &source, "1 5 r.#.a");
    let mut terminal =
        Terminal::shell("exec \"$MAZESTEP\" watch a.cpp maze.txt", folder.path(), (160, 45));
    assert!(!terminal.wait_for("which is a wall").text().contains("fastest"));
}

#[test]
fn a_door_that_is_reached_on_time_is_not_called_wrong() {
    if !tools::has("g++") {
        return;
    }
    let source = changed("tempter", &[("return secs == 0;", "return false;")]);
    let folder = folder_with("a.cpp", &source, "1 2 1 SD");
    let script = "exec \"$MAZESTEP\" watch tempter a.cpp maze.txt";
    let mut terminal = Terminal::shell(script, folder.path(), (160, 45));
    let screen = terminal.wait_for("and yet it says NO").wait_for("found").text();
    assert!(!screen.contains("wrong door"), "{screen}");
}

#[test]
fn a_block_that_a_program_leaves_marked_stays_sunk() {
    if !tools::has("g++") {
        return;
    }
    let folder = folder_with("a.cpp", &changed("tempter", &[("vis[nr][nc] = false;", "")]), "");
    let script = "exec \"$MAZESTEP\" watch tempter a.cpp";
    let mut terminal = Terminal::shell(script, folder.path(), (160, 45));
    terminal.wait_for("yours: NO").send("w").wait_for("WRONG STEP").wait_for("marked");
    assert!(terminal.send("q").wait_for_exit().success());
}

#[test]
fn the_built_in_lessons_trace_is_what_its_program_does() {
    if !tools::has("g++") {
        return;
    }
    let mazes = std::path::Path::new(crate::ROOT).join("mazes");
    let arguments = "watch tempter wrong-answer.cpp wrong-answer.txt --json --timeout 20";
    let ran = run_in(&mazes, arguments.split(' '), "");
    assert_eq!(ran.out, fs::read_to_string(mazes.join("wrong-answer.jsonl")).unwrap());
}

#[test]
fn a_recursive_rescue_is_a_walk_with_its_going_back_and_its_tree() {
    if !tools::has("python3") {
        return;
    }
    let source = "import sys
def dfs(r, c, t, seen):
    if g[r][c] == 'a':
        return t
    near = [(r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c)]
    free = [(y, x) for y, x in near if 0 <= y < n and 0 <= x < m and g[y][x] != '#' and (y, x) not in seen]
    return min([999] + [dfs(y, x, t + 1 + (g[y][x] == 'x'), seen | {(r, c)}) for y, x in free])
n, m, *g = sys.stdin.read().split()
n, m = int(n), int(m)
print(min(dfs(r, c, 0, set()) for r in range(n) for c in range(m) if g[r][c] == 'r'))
";
    let folder = folder_with("a.py", source, "2 3\nrxa\nr##\n");
    let (steps, _) = parsed(&watch_in(&folder, "rescue a.py maze.txt --timeout 20"));
    let brief =
        |it: &Value| format!("{} {} {}", it["step"], it["event"].as_str().unwrap(), it["second"]);
    assert_eq!(
        Vec::from_iter(steps[..5].iter().map(brief)),
        ["1 enter 0", "2 enter 2", "3 enter 3", "4 back 3", "5 back 2"]
    );
    let script = "exec \"$MAZESTEP\" watch rescue a.py maze.txt --timeout 20";
    let mut terminal = Terminal::shell(script, folder.path(), (80, 24));
    terminal.wait_for("step 0/16").send("t").wait_for("Search tree").wait_for("8 nodes");
    terminal.send(&"\x1b[C".repeat(4)).wait_for("It returns from (1,3) (your [0][2]).");
}
