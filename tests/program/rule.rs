use serde_json::{Value, json};
use tempfile::TempDir;

use crate::{Ran, run_in};

/// Every walk to the door passes one block, on which `door_exits == 0` wrongly holds.
const MAZE: &str = "3 3 4\nS..\n..X\n..D\n";
const WRONG: &str = "door_exits == 0";
const QUOTE: &str = if cfg!(windows) { "\"" } else { "'" };

fn run<'a>(arguments: impl IntoIterator<Item = &'a str>, input: &str) -> Ran {
    run_in(TempDir::new().unwrap().path(), arguments, input)
}

fn objects(ran: Ran) -> Vec<Value> {
    ran.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn a_counterexample_is_saved_and_changes_the_answer() {
    let folder = TempDir::new().unwrap();
    let run = |arguments: &[&str]| run_in(folder.path(), arguments.to_vec(), "");
    let ran = run(&["rule", "route > 3 * dist", "--json", "--save", "my maze.txt"]);
    assert_eq!(ran.code, 1);
    let saved = std::fs::read_to_string(folder.path().join("my maze.txt")).unwrap();
    let verdict = &objects(ran)[0];
    assert_eq!([&verdict["counterexample"], &verdict["entered"]], [&json!(saved), &Value::Null]);
    let stats = &objects(run(&["stats", "my maze.txt", "--json", "--rule", "route > 3 * dist"]))[0];
    assert_eq!([&stats["answer"], &stats["found"]], [&json!("YES"), &json!(false)]);

    let words = run(&["rule", "-dist <= -secs", "--save", "my maze.txt", "--force"]).out;
    let command = "mazestep 'my maze.txt' --rule '-dist <= -secs' --step 2";
    assert!(words.contains(&command.replace('\'', QUOTE)), "{words}");
    std::fs::write(folder.path().join("a.cpp"), "int main() {}\n").unwrap();
    assert_eq!(run(&["rule", "1", "--save", "a.cpp"]).code, 2);
}

#[test]
fn the_documented_scores_are_the_programs() {
    let ran = run(["rule", "--json", "ｒｏｏｍ - ends ＜ secs"], "");
    assert_eq!(ran.code, 0);
    let verdict = &objects(ran)[0];
    assert_eq!(
        [&verdict["rule"], &verdict["counterexample"]],
        [&json!("room - ends < secs"), &Value::Null]
    );
    let documented = include_str!("../../docs/rules.md").replace(',', "");
    for row in ["classic", "all", "with_rule", "perfect"] {
        assert!(documented.contains(&format!("| {} |", verdict["entered"][row])), "{row}");
    }
}

#[test]
fn a_faulty_rule_is_bad_usage_in_every_command() {
    let commands: [&[&str]; 5] = [
        &["rule"],
        &["--rule"],
        &["stats", "--rule"],
        &["trace", "--rule"],
        &["export", "-o", "x.svg", "--rule"],
    ];
    for command in commands {
        let ran = run(command.iter().copied().chain(["secs = 3 \x1b[2J"]), "");
        assert_eq!((ran.code, &*ran.out), (2, ""));
        assert!(
            ran.err.contains("|      ^\n") && ran.err.contains("`==`") && !ran.err.contains('\x1b'),
            "{}",
            ran.err
        );
    }
    assert_eq!(run(["stats"].into_iter().chain(["--rule", "1"].repeat(5)), "").code, 2);
}

#[test]
fn traces_and_counters_tell_the_wrong_cuts() {
    let steps = objects(run(["trace", "--json", "--rule", WRONG], MAZE));
    let wrong: Vec<_> =
        steps.iter().filter(|step| step["wrong"] == true).map(|step| &step["step"]).collect();
    assert_eq!(wrong, [10, 20, 25, 29]);
    assert_eq!([&steps[9]["rule"], &steps[9]["lost"]], [&json!(WRONG), &json!([[3, 2], [3, 3]])]);

    let stats =
        &objects(run(["stats", "--json", "--rule", WRONG, "--rule", "0 / (secs - 2)"], MAZE))[0];
    assert_eq!(
        [&stats["wrong_cuts"], &stats["rules"][0]["cuts"], &stats["rules"][1]["no_value"]],
        [3, 3, 4]
    );
}

#[test]
fn a_slide_shows_a_wrong_cut_unless_it_is_a_quiz() {
    let folder = TempDir::new().unwrap();
    let slide = |more: &[&str]| {
        let arguments = ["export", "-o", "x.svg", "--step", "10", "--rule", "door_exits < 1 && 1"];
        assert_eq!(run_in(folder.path(), arguments.iter().chain(more).copied(), MAZE).code, 0);
        std::fs::read_to_string(folder.path().join("x.svg")).unwrap()
    };
    let open = slide(&[]);
    assert!(open.contains("WRONG CUT") && open.contains("door_exits &lt; 1 &amp;&amp; 1"));
    assert!(!slide(&["--quiz"]).contains("WRONG"));
}

#[test]
fn verdicts_and_tables_read_well() {
    let commands: [&[&str]; 4] = [
        &["rule", "dist >= secs"],
        &["rule", "other < (secs + 1) / 2"],
        &["stats", "--rule", WRONG],
        &["stats", "--rule", WRONG, "--compare"],
    ];
    let shown = |command: &[&str]| {
        let input = if command[0] == "rule" { "" } else { MAZE };
        format!("$ {command:?}\n{}", run(command.to_vec(), input).out)
    };
    let [for_cmd, for_sh] = [
        r#"cmd /c echo 2 2 1 SD .. | mazestep --rule "dist >= secs""#,
        r"printf '2 2 1\nSD\n..\n' | mazestep --rule 'dist >= secs'",
    ];
    let all = commands.map(shown).join("\n");
    insta::assert_snapshot!(if cfg!(windows) { all.replace(for_cmd, for_sh) } else { all });
}
