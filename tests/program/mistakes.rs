//! Mistakes that take the source, or several runs, to show. Each is made in a program of ours.

use std::fs;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::sources::changed;
use crate::{program, run_in, tools};

const FOUND: (&str, &str) = ("(dfs(sr, sc, T) ? \"YES\"", "((dfs(sr, sc, T), found) ? \"YES\"");
const FLAG: (&str, &str) = ("bool dfs(", "bool found;\nbool dfs(");
const RESET: (&str, &str) = ("int sr = 0", "found = false; int sr = 0");
const NO_PARITY: (&str, &str) = ("if ((secs - dist) % 2) return false;", "");
const NO_UNMARK: (&str, &str) = ("    vis[nr][nc] = false;", "");

const PYTHON: &str = "
def dfs(r, c, left):
    if g[r][c] == 'D':
        return left == 0
    g[r][c] = 'X'
    for y, x in (r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c):
        if left and y < n and x < m and g[y][x] != 'X' and dfs(y, x, left - 1):
            return True
    return False
while (head := input()) != '0 0 0':
    n, m, t = map(int, head.split())
    g = [list(input()) for _ in range(n)]
    start, = [(r, c) for r in range(n) for c in range(m) if g[r][c] == 'S']
    print('YES' if dfs(*start, t) else 'NO')
";

/// Returns what `check` says of it, and the last line of `watch`, with no problem named to either.
fn judged(name: &str, source: &str) -> (Value, Value) {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join(name), source).unwrap();
    let last_line = |command| {
        let ran = run_in(folder.path(), [command, name, "--json"], "");
        ran.out
            .lines()
            .last()
            .map_or(json!({"say": ran.err}), |it| serde_json::from_str(it).unwrap())
    };
    (last_line("check"), last_line("watch"))
}

#[track_caller]
fn assert_named(name: &str, source: &str, mistakes: &[&str], detail: &str, say: &str) {
    let (checked, watched) = judged(name, source);
    assert_eq!(
        (&checked["mistake"], &checked["mistakes"]),
        (&json!(mistakes[0]), &json!(mistakes)),
        "{checked}"
    );
    assert!(checked["detail"].as_str().unwrap_or("").contains(detail), "{checked}");
    assert!(watched["say"].as_str().unwrap().contains(say), "{}", watched["say"]);
}

#[test]
fn a_slow_walk_is_told_the_simplest_cure() {
    if !tools::has("g++") {
        return;
    }
    let goes_on = [
        FOUND,
        FLAG,
        RESET,
        ("  int dist =", "  for (volatile int i = 0; i < 100; i++) {}\n  int dist ="),
        ("return secs == 0;", "return found |= secs == 0, false;"),
    ];
    assert_named(
        "a.cpp",
        &changed("tempter", &goes_on),
        &["keeps-searching"],
        "",
        "keeps searching",
    );
    let endless = changed(
        "tempter",
        &[("if (secs == 0) return false;", ""), ("if (dist > secs) return false;", ""), NO_PARITY],
    );
    assert_named("a.cpp", &endless, &["no-parity", "past-time"], "", "the parity rule would cut");
    let table = changed(
        "rescue --strategy dfs --memo soonest",
        &[("friends.push_back(", "friends.insert(friends.end(), ")],
    );
    assert_named("a.cpp", &table, &["deep-first"], "", "a second time");
}

#[test]
fn each_of_several_mistakes_is_named_and_the_cause_of_the_answer_is_blamed() {
    if !tools::has("g++") {
        return;
    }
    let early = ("return secs == 0;", "return found = true;");
    let three = changed("tempter", &[FOUND, FLAG, early, NO_PARITY, ("vis[sr][sc] = true;", "")]);
    assert_named(
        "a.cpp",
        &three,
        &["by-time", "stale-state"],
        "",
        "on the door at second 1, not 2",
    );
    let stale = changed(
        "tempter",
        &[FOUND, FLAG, ("return secs == 0;", "return secs == 0 && (found = true);"), NO_PARITY],
    );
    assert_named("a.cpp", &stale, &["stale-state", "no-parity"], "", "as it is right alone");
    let mistyped = changed("tempter", &[NO_UNMARK, ("\"NO\"", "\"No\"")]);
    assert_named("a.cpp", &mistyped, &["mistyped", "never-unmarks"], "", "");
    let once = changed("tempter", &[NO_UNMARK, ("while (cin >> rows", "if (cin >> rows")]);
    assert_named(
        "a.cpp",
        &once,
        &["one-case", "never-unmarks"],
        "",
        "neither searches nor answers",
    );
    let changes = [
        ("friends.push_back({r, c, 0})", "friends.assign(1, {r, c, 0})"),
        ("if (t < 0)", "if (0)"),
    ];
    let naive = changed("rescue --strategy naive", &changes);
    let (checked, _) = judged("a.cpp", &naive);
    let mut mistakes =
        Vec::from_iter(checked["mistakes"].as_array().unwrap().iter().flat_map(Value::as_str));
    mistakes.sort();
    assert_eq!(mistakes, ["naive-queue", "no-route-line", "one-friend"]);
}

#[test]
fn a_pass_is_told_of_a_slow_habit_that_the_inputs_forgive() {
    if !tools::has("g++") {
        return;
    }
    let endless = changed(
        "tempter",
        &[("if (secs == 0) return false;", ""), ("if (dist > secs) return false;", "")],
    );
    let (checked, _) = judged("a.cpp", &endless);
    assert!(
        checked["verdict"] == "pass"
            && checked["notes"].to_string().contains("after the time is up"),
        "{checked}"
    );
}

#[test]
fn a_recursion_that_never_marks_is_told_so_and_another_crash_after_a_move_is_not() {
    if !tools::has("g++") || cfg!(not(target_os = "linux")) {
        return;
    }
    let unmarked = changed(
        "rescue --strategy dfs --bound none",
        &[("  vis[r][c] = true;", "  volatile char frame[64]; frame[0] = 0;")],
    );
    assert_eq!(judged("a.cpp", &unmarked).0["mistake"], "never-marks");
    let crashing =
        changed("rescue", &[("if (vis[r][c]) continue;", "if (vis[r][c]) __builtin_trap();")]);
    let (checked, _) = judged("a.cpp", &crashing);
    assert_eq!((&checked["verdict"], &checked["mistakes"]), (&json!("crash"), &json!([])));
}

#[test]
fn a_right_program_in_python_is_told_of_no_slow_habit() {
    if !tools::has("python3") {
        return;
    }
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("a.py"), changed("tempter --prune all --language python", &[]))
        .unwrap();
    let said = run_in(folder.path(), ["check", "a.py", "--timeout", "60"], "").out;
    assert!(said.starts_with("Passed") && !said.contains("Other legal data"), "{said}");
}

#[test]
fn a_helpers_queue_is_neither_the_search_nor_a_memo() {
    if !tools::has("g++") {
        return;
    }
    let helped = changed(
        "tempter --prune parity,distance,route",
        &[NO_UNMARK, ("vis[nr][nc] = true;", "vis[r][c] = true;")],
    );
    assert_named("a.cpp", &helped, &["never-unmarks"], "", "it gives up on");
}

#[test]
fn python_is_told_of_its_indices() {
    if !tools::has("python3") {
        return;
    }
    assert_named(
        "a.py",
        PYTHON,
        &["negative-index", "never-unmarks"],
        "With a wall",
        "][-1]), which is outside",
    );
    let unbounded = PYTHON.replace("y < n and x < m", "y >= 0 <= x");
    assert_named("a.py", &unbounded, &["bad-index"], "on line 7 with `IndexError", "");
    let opens = PYTHON.replace("while (", "input = open('in.txt').readline\nwhile (");
    assert_named("a.py", &opens, &["freopen"], "", "never gets to search");
}

#[test]
fn what_goes_wrong_before_the_search_is_named_by_its_cause() {
    if !tools::has("g++") {
        return;
    }
    let letters = changed(
        "tempter",
        &[("cin >> g[r][c];", "cin.get(g[r][c]);"), ("int sr = 0", "cin.get(); int sr = 0")],
    );
    assert_named("a.cpp", &letters, &["line-ends"], "no line ends", "line ends read as blocks");
    if cfg!(target_os = "linux") {
        let large = changed(
            "rescue",
            &[("int rows, cols;", "int rows, cols; volatile char a[20 << 20]; a[0] = 1;")],
        );
        assert_named("a.cpp", &large, &["big-locals"], "larger stack", "large local arrays");
    }
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("a.cpp"), changed("tempter", &[])).unwrap();
    assert!(
        run_in(folder.path(), ["check", "1242", "a.cpp", "--json"], "")
            .out
            .contains("other-problem")
    );
    assert_eq!(run_in(folder.path(), ["check", "1010", "a.cpp", "--timeout", "20"], "").code, 0);
    fs::write(folder.path().join("a.cpp"), "int main() {}").unwrap();
    for (words, why) in [
        ("check a.cpp", "name its problem"),
        ("check temter a.cpp", "neither a file nor a problem"),
    ] {
        let ran = run_in(folder.path(), words.split(' '), "");
        assert!(ran.code == 2 && ran.err.contains(why), "{}", ran.err);
    }
}

#[test]
fn a_goal_outside_the_maze_and_a_friend_that_is_passed_are_blamed() {
    if !tools::has("g++") {
        return;
    }
    let outside = [
        ("memset(g, '#', sizeof g);", "n = rows, m = cols;"),
        ("int bfs() {", "int n, m;\nint bfs() {"),
        (
            "if (g[r][c] == '#') continue;",
            "if (g[r][c] == 'a') return p.t + 1;\n if (r < 1 || c < 1 || r > n || c > m || g[r][c] == '#') continue;",
        ),
    ];
    assert_named(
        "a.cpp",
        &changed("rescue", &outside),
        &["stale-state"],
        "",
        "where an earlier case had Angel",
    );
    let (folder, passes) =
        (TempDir::new().unwrap(), ("== 'r') return", "== 'r' && p.c > 1) return"));
    fs::write(folder.path().join("a.cpp"), changed("rescue --from angel", &[passes])).unwrap();
    fs::write(folder.path().join("maze.txt"), "1 4 ra.r").unwrap();
    let said = run_in(folder.path(), "watch a.cpp maze.txt --json --timeout 20".split(' '), "").out;
    assert!(
        said.contains("nearest friend, on (1,1) at second 1. Yet it prints the time of another"),
        "{said}"
    );
}

#[test]
fn a_pass_has_notes_on_what_a_judge_may_not_forgive_with_either_compiler() {
    let changes = [
        (
            "  for (int i = 0; i < 4; i++) {",
            "  volatile int at = -1; volatile char unused = g[r][at];\n  for (int i = 0; i < 4; i++) {",
        ),
        ("cin >> g[r][c];", "if (c == 1) cin.get();\n cin.get(g[r][c]);"),
    ];
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("a.cpp"), changed("tempter", &changes)).unwrap();
    for compiler in ["g++", "clang++"].into_iter().filter(|it| tools::has(it)) {
        let mut command = program();
        let output = command
            .args(["check", "a.cpp", "--timeout", "20"])
            .env("CXX", compiler)
            .current_dir(&folder)
            .output();
        let said = String::from_utf8(output.unwrap().stdout).unwrap().replace('\n', " ");
        assert!(
            said.starts_with("Passed")
                && said.contains("Line 24 uses index -1")
                && said.contains("end in a space"),
            "{said}"
        );
    }
}

#[test]
fn a_second_that_a_program_prints_is_kept_however_wrong() {
    if !tools::has("python3") {
        return;
    }
    let source = "import sys
n, m, *g = sys.stdin.read().split()
todo = [(r, row.find('r'), 0) for r, row in enumerate(g) if 'r' in row]
for r, c, t in todo:
    print('mazestep', r, c, t, file=sys.stderr)
    near = [(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)]
    todo += [(y, x, t + 3) for y, x in near if 0 <= y < int(n) and 0 <= x < int(m) and g[y][x] != '#' and all(it[:2] != (y, x) for it in todo)]
print(next(t for r, c, t in todo if g[r][c] == 'a'))
";
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("a.py"), source).unwrap();
    fs::write(folder.path().join("maze.txt"), "1 3 r.a").unwrap();
    let said = run_in(folder.path(), "watch a.py maze.txt --json --timeout 20".split(' '), "").out;
    assert!(said.contains(r#""event":"take","row":1,"col":3,"second":6"#), "{said}");
    assert!(said.contains("(1,2) (your [0][1]) at second 1. It gets there at second 3"), "{said}");
}
