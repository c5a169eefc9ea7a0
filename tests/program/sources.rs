//! `check` on source files.

use std::fs;

use serde_json::Value;
use tempfile::TempDir;

use crate::{program, run, run_in, tools};

const RESCUE_IN_C: &str = r#"
#include <stdio.h>
char g[202][202];
int n, m, R[90000], C[90000], T[90000];
void main() {
  char line[99];
  while (gets(line) && sscanf(line, "%d%d", &n, &m) == 2) {
    int i, j, head = 0, tail = 0, found = 0;
    for (i = 0; i < n; i++) gets(g[i]);
    for (i = 0; i < n; i++)
      for (j = 0; j < m; j++)
        if (g[i][j] == 'r') R[tail] = i, C[tail] = j, T[tail++] = 0, g[i][j] = '#';
    for (; head < tail && !found; head++) {
      int r = R[head], c = C[head];
      if (g[r][c] == 'X') { g[r][c] = '#'; R[tail] = r, C[tail] = c, T[tail++] = T[head] + 1; continue; }
      for (i = 0; i < 4 && !found; i++) {
        int y = r + (i == 0) - (i == 1), x = c + (i == 2) - (i == 3);
        if (y < 0 || x < 0 || y >= n || x >= m || g[y][x] == '#' || g[y][x] == 'X') continue;
        if (g[y][x] == 'a') found = T[head] + 1;
        g[y][x] = g[y][x] == 'x' ? 'X' : '#';
        R[tail] = y, C[tail] = x, T[tail++] = T[head] + 1;
      }
    }
    if (found) printf("%I64d\n", (__int64)found);
    else puts("Poor ANGEL has to stay in the prison all his life.");
  }
}"#;

pub(crate) const TEMPTER_IN_JAVA: &str = r#"package homework;
import java.util.Scanner;
public class Dog {
  static char[][] g;
  static int dr, dc;
  static boolean dfs(int r, int c, int secs) {
    if (r < 0 || c < 0 || r >= g.length || c >= g[0].length || g[r][c] == 'X') return false;
    int spare = secs - Math.abs(r - dr) - Math.abs(c - dc);
    if (g[r][c] == 'D' || spare < 0 || spare % 2 == 1) return g[r][c] == 'D' && secs == 0;
    g[r][c] = 'X';
    return dfs(r + 1, c, secs - 1) || dfs(r, c + 1, secs - 1) || dfs(r - 1, c, secs - 1) || dfs(r, c - 1, secs - 1);
  }
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    for (int n; (n = in.nextInt()) > 0;) {
      int m = in.nextInt(), t = in.nextInt(), sr = 0, sc = 0;
      g = new char[n][];
      for (int r = 0; r < n; r++) {
        g[r] = in.next().toCharArray();
        for (int c = 0; c < m; c++) {
          if (g[r][c] == 'S') { sr = r; sc = c; }
          if (g[r][c] == 'D') { dr = r; dc = c; }
        }
      }
      System.out.println(dfs(sr, sc, t) ? "YES" : "NO");
    }
  }
}"#;

/// Our own program, with each of the `changes` made to it.
pub(crate) fn changed(arguments: &str, changes: &[(&str, &str)]) -> String {
    changes.iter().fold(run(&format!("code {arguments}"), "").out, |program, (old, new)| {
        assert!(program.contains(old), "{old}");
        program.replace(old, new)
    })
}

fn check(problem: &str, name: &str, source: impl AsRef<[u8]>) -> Value {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join(name), &source).unwrap();
    let ran = run_in(folder.path(), ["check", problem, name, "--json", "--timeout", "20"], "");
    assert_eq!(fs::read(folder.path().join(name)).unwrap(), source.as_ref());
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);
    let result: Value = serde_json::from_str(&ran.out).unwrap_or_else(|_| panic!("{}", ran.err));
    assert_eq!(ran.code, i32::from(result["verdict"] != "pass"));
    result
}

#[test]
fn what_the_old_judges_accept_passes_with_a_note() {
    if !tools::has("g++") {
        return;
    }
    let old = changed(
        "rescue",
        &[
            ("#include <cstring>", "// CAT"),
            ("<iostream>", "<iostream.h>"),
            ("char g[SIZE]", "int end, time;\nint unused() {}\nchar g[SIZE]"),
            ("int t = bfs();", "int t = end = time = bfs() + 0 * friends.size();"),
            ("  return 0;", "#ifndef ONLINE_JUDGE\n  return 1;\n#endif\n  system(\"pause\");"),
        ],
    );
    // In GBK, this comment ends in the byte of a backslash.
    let (before, after) = old.split_once("CAT").unwrap();
    let result = check(
        "rescue",
        "旧.cpp",
        [before.as_bytes(), b"\xc3\xa8\xd5\x5c", after.as_bytes()].concat(),
    );
    let notes =
        result["notes"].to_string() + &check("rescue", "a.c", RESCUE_IN_C)["notes"].to_string();
    assert_eq!(result["verdict"], "pass", "{result}");
    for sign in [
        "UTF-8",
        "<cstring>",
        "iostream.h",
        "`end`",
        "`time`",
        "pause",
        "returning",
        "`gets`",
        "__int64",
        "void main",
    ] {
        assert!(notes.contains(sign), "{sign}: {notes}");
    }
    assert_eq!(check("rescue", "a.c", RESCUE_IN_C)["verdict"], "pass");
}

#[test]
fn with_the_source_more_mistakes_are_proved() {
    if !tools::has("g++") {
        return;
    }
    for (problem, change, mistake, detail) in [
        (
            "tempter",
            ("dist > secs", "dist >= secs"),
            Some("off-by-one"),
            "With `>` for `>=` on line 23",
        ),
        ("tempter", ("return secs == 0;", "return secs < 0;"), None, "`NO` for every case"),
        (
            "tempter",
            ("int rows, cols;", "int rows, cols; freopen(\"in\", \"r\", stdin);"),
            Some("freopen"),
            "",
        ),
        ("rescue", ("return p.t;", "return p.t + 1;"), None, "1 second too large"),
        (
            "rescue",
            ("bool vis[SIZE][SIZE]", "bool vis[SIZE][100]"),
            Some("small-arrays"),
            "of `bool [100]`",
        ),
    ] {
        let result = check(problem, "a.cpp", changed(problem, &[change]));
        assert_eq!(result["mistake"].as_str(), mistake, "{result}");
        assert!(result["detail"].as_str().unwrap_or("").contains(detail), "{result}");
    }
    let result = check("tempter", "my.cpp", changed("tempter", &[("int sr = 0", "int sr = zero")]));
    assert_eq!(result["verdict"], "compile-error");
    assert!(result["detail"].as_str().unwrap().starts_with("my.cpp:"), "{result}");
    let result = check("tempter", "a.cpp", changed("tempter", &[]));
    assert!(result["verdict"] == "pass" && result["notes"].to_string().contains("count rule"));
}

#[test]
fn python_is_run_and_its_syntax_is_checked_first() {
    if tools::has("python3") {
        let right = changed("tempter --language python --prune parity,count,distance", &[]);
        assert_eq!(check("tempter", "a.py", &right)["verdict"], "pass");
        let result = check("tempter", "a.py", right.replace("def dfs", "def dfs dfs"));
        assert!(
            result["verdict"] == "compile-error"
                && result["detail"].to_string().contains("SyntaxError")
        );
    }
}

#[test]
fn java_is_found_by_its_class_whatever_the_file_is_called() {
    if tools::has("javac") {
        assert_eq!(check("tempter", "2023 张三.java", TEMPTER_IN_JAVA)["mistake"], "never-unmarks");
    }
}

#[test]
fn a_missing_compiler_is_named_with_how_to_get_one() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("a.cpp"), "int main() {}").unwrap();
    for arguments in [["check", "rescue", "a.cpp"], ["mark", "rescue", "."]] {
        if arguments[0] == "mark" && !tools::can_confine() {
            continue;
        }
        let mut command = assert_cmd::Command::from_std(program());
        let output = command
            .current_dir(&folder)
            .env("PATH", "")
            .env_remove("CXX")
            .args(arguments)
            .output()
            .unwrap();
        let said = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert!(output.status.code() == Some(2) && said.contains("no C++ compiler"), "{said}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_compiler_that_does_not_start_is_not_called_missing() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("a.cpp"), "int main() {}").unwrap();
    fs::write(folder.path().join("g++"), "").unwrap();
    let mut command = program();
    command.current_dir(&folder).env("PATH", folder.path()).env_remove("CXX");
    let said =
        String::from_utf8(command.args(["check", "a.cpp"]).output().unwrap().stderr).unwrap();
    assert!(said.contains("g++ is there, but does not start"), "{said}");
}

#[test]
fn a_source_may_use_the_files_beside_it() {
    if tools::has("python3") {
        let folder = TempDir::new().unwrap();
        fs::write(
            folder.path().join("mine.py"),
            changed("rescue --language python", &[]).replace("__name__", "'__main__'"),
        )
        .unwrap();
        fs::write(folder.path().join("a.py"), "import mine").unwrap();
        assert_eq!(run_in(folder.path(), "check rescue a.py --timeout 20".split(' '), "").code, 0);
    }
}

#[test]
fn old_and_new_contest_code_passes_with_gcc_and_with_clang() {
    let in_c = RESCUE_IN_C
        .replace("void main", "int skip() { return; }\nvoid main")
        .replace("found = 0;", "found = INT_MAX * 0;");
    let old = changed(
        "rescue",
        &[
            ("int main()", "int idle(int a) { a++; }\nmain()"),
            ("int t = bfs();", "register int t = bfs(); idle(t);"),
        ],
    );
    let new =
        changed("rescue", &[("int main()", "template <class T> concept Any = true;\nint main()")]);
    for (cc, cxx) in
        [("gcc", "g++"), ("clang", "clang++")].into_iter().filter(|it| tools::has(it.1))
    {
        for (name, source) in [("a.c", &in_c), ("old.cpp.txt", &old), ("new.cpp", &new)] {
            let folder = TempDir::new().unwrap();
            fs::write(folder.path().join(name), source).unwrap();
            let mut command = program();
            command.current_dir(&folder).env("CC", cc).env("CXX", cxx);
            let output =
                command.args(["check", "rescue", name, "--timeout", "20"]).output().unwrap();
            assert!(
                output.status.success(),
                "{cxx}, {name}: {}",
                String::from_utf8_lossy(&output.stdout)
            );
        }
    }
}

#[test]
fn a_program_that_is_not_built_is_told_the_cause() {
    if !tools::has("g++") {
        return;
    }
    let detail = |source: &str| check("rescue", "a.cpp", source)["detail"].to_string();
    assert!(
        detail("// ，\nconst char *s = \"；\";\nint main() { return 0； }")
            .contains("a.cpp:3: error: `；` is a full-width")
    );
    assert!(detail("__asm__(\".globl _start\\n_start:\");\nint main() {}").contains("_start"));
}

#[test]
fn a_program_that_never_ends_is_told_the_true_reason() {
    if !tools::has("gcc") {
        return;
    }
    let mistake = |source: &str| {
        let folder = TempDir::new().unwrap();
        fs::write(folder.path().join("a.c"), source).unwrap();
        let ran = run_in(folder.path(), ["check", "rescue", "a.c", "--json"], "");
        serde_json::from_str::<Value>(&ran.out).unwrap()["mistake"].clone()
    };
    let stuck = RESCUE_IN_C.replace(
        "if (found) printf",
        "while (n > 1 && found) printf(\"%d\\n\", found);\n    if (found) printf",
    );
    assert_eq!(mistake(&stuck), "stuck-case");
    let recursion = |goes_on: &str| {
        format!(
            r#"
        #include <stdio.h>
        #include <stdlib.h>
        char g[202][202], on[202][202];
        int n, m, best, ar, ac;
        void go(int r, int c, int t) {{
          if (r < 0 || c < 0 || r >= n || c >= m || g[r][c] == '#') return;
          t += g[r][c] == 'x';
          if (!({goes_on})) return;
          if (g[r][c] == 'a') best = t < best ? t : best;
          on[r][c] = 1;
          for (int k = 0; k < 4; k++) go(r + (k == 1) - (k == 3), c + (k == 0) - (k == 2), t + 1);
          on[r][c] = 0;
        }}
        int main() {{
          while (scanf("%d%d", &n, &m) == 2) {{
            for (int i = 0; i < n; i++) scanf("%s", g[i]);
            best = 1e9;
            for (int i = 0; i < n * m; i++) if (g[i / m][i % m] == 'a') ar = i / m, ac = i % m;
            for (int i = 0; i < n * m; i++) if (g[i / m][i % m] == 'r') go(i / m, i % m, 0);
            if (best < 1e9) printf("%d\n", best); else puts("Poor ANGEL has to stay in the prison all his life.");
          }}
        }}"#
        )
    };
    assert_eq!(
        mistake(&recursion("!on[r][c] && t + abs(r - ar) + abs(c - ac) < best")),
        "every-route"
    );
    assert_ne!(mistake(&recursion("!on[r][c]")), "never-marks");
    if tools::has("g++") {
        let source = "#include <iostream>\n#include <queue>\nint main() { for (int n, m; std::cin >> n >> m;) { std::string g, row; \
            for (int i = 0; i < n; i++) std::cin >> row, g += row + '#'; std::queue<int> q; \
            for (q.push(g.find('r')); !q.empty(); q.pop()) for (int by : {1, -1, m + 1, -m - 1}) \
            if (size_t(q.front() + by) < g.size() && g[q.front() + by] != '#') q.push(q.front() + by); \
            puts(\"Poor ANGEL has to stay in the prison all his life.\"); } }";
        let folder = TempDir::new().unwrap();
        fs::write(folder.path().join("a.cpp"), source).unwrap();
        assert!(
            run_in(folder.path(), ["check", "rescue", "a.cpp", "--json"], "")
                .out
                .contains("never-marks")
        );
    }
}

#[test]
fn watch_names_what_keeps_a_program_from_searching() {
    if !tools::has("gcc") {
        return;
    }
    for (first, words) in [
        ("freopen(\"in.txt\", \"r\", stdin);", "freopen"),
        ("*(volatile int *)0 = 0;", "it ends with"),
        ("for (;;) {}", "does not end"),
    ] {
        let folder = TempDir::new().unwrap();
        fs::write(
            folder.path().join("a.c"),
            RESCUE_IN_C.replace("char line[99];", &format!("char line[99]; {first}")),
        )
        .unwrap();
        let said =
            run_in(folder.path(), ["watch", "rescue", "a.c", "--json", "--timeout", "0.5"], "").err;
        assert!(said.contains(words) && !said.contains("Print this line"), "{said}");
    }
}
