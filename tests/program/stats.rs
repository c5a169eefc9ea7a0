use crate::{json_lines, run};

#[test]
fn the_reference_counts_are_reproduced() {
    for (maze, counts) in [
        ("tempter-sample.txt --case 1", [34, 18, 1, 34, 1]),
        ("tempter-sample.txt --case 2", [11, 8, 8, 11, 8]),
        ("five-rules.txt", [663, 647, 345, 173, 152]),
        ("open-field.txt", [18_470_411, 1, 6_701_315, 1, 1]),
    ] {
        for (rules, entered) in
            ["none", "parity,distance", "route", "room", "all"].into_iter().zip(counts)
        {
            let stats = &json_lines(&format!("stats --json mazes/{maze} --prune {rules}"), "")[0];
            assert_eq!(stats["entered"], entered, "{maze} {rules}");
            // The self-avoiding paths between opposite corners of a 6x6 grid: OEIS A007764.
            assert!(entered != 18_470_411 || stats["early"] == 1_262_816);
        }
    }
}

#[test]
fn the_json_is_as_documented() {
    let documented = include_str!("../../docs/commands.md");
    for arguments in ["mazes/tempter-sample.txt --case 2", "mazes/naive-queue.txt --strategy naive"]
    {
        let line = run(&format!("stats --json {arguments}"), "").out;
        assert!(line.starts_with('{') && documented.contains(&line), "{line}");
    }
}

#[test]
fn counting_stops_at_the_limit() {
    for (file, steps) in [("tempter-sample.txt --case 2", 13), ("walled-in.txt", 17)] {
        let complete = |limit| {
            json_lines(&format!("stats --json mazes/{file} --limit {limit}"), "")[0]["complete"]
                .clone()
        };
        assert_eq!([complete(steps - 1), complete(steps)], [false, true]);
    }
}

#[test]
fn tables_and_traces_read_well() {
    let commands = [
        "stats mazes/tempter-sample.txt",
        "stats mazes/five-rules.txt --compare --limit 1000",
        "stats mazes/naive-queue.txt --compare",
        "stats mazes/rescue-sample.txt --strategy dfs --bound estimate --compare",
        "stats mazes/rescue-sample.txt --strategy deepening --json",
        "stats mazes/five-rules.txt --memo second --mirror --json",
        "trace mazes/naive-queue.txt --strategy dfs --bound estimate --order nearest",
        "trace mazes/naive-queue.txt --strategy deepening --memo soonest --step 30 --limit 12",
        "trace mazes/naive-queue.txt --from angel",
        "trace mazes/five-rules.txt --memo second --json --step 196 --limit 1",
        "trace mazes/gap.txt",
        "trace mazes/naive-queue.txt",
        "trace mazes/naive-queue.txt --strategy naive",
        "trace mazes/tempter-sample.txt --case 2 --json --step 4 --limit 3",
    ];
    insta::assert_snapshot!(
        commands.map(|command| format!("$ {command}\n{}", run(command, "").out)).join("\n")
    );
}

#[test]
fn each_row_of_a_comparison_reports_what_its_own_run_found() {
    let outcomes = |arguments: &str| -> Vec<String> {
        let table = run(&format!("stats --compare mazes/{arguments}"), "").out;
        table.lines().skip(2).map(|row| row.rsplit("  ").next().unwrap().into()).collect()
    };
    assert_eq!(outcomes("tempter-sample.txt --case 2 --limit 3"), ["?"; 8]);
    assert_eq!(outcomes("tempter-sample.txt --case 2 --limit 13")[..4], ["?", "?", "?", "YES"]);
    assert_eq!(outcomes("naive-queue.txt --limit 6"), ["?", "3", "3", "4 (wrong)"]);
}

#[test]
fn the_table_of_orders_is_as_documented() {
    for maze in ["route.txt", "room.txt", "colours.txt"] {
        let nodes = ["lrud", "fewest-exits", "nearest", "farthest"].map(|order| {
            json_lines(&format!("stats --json mazes/{maze} --order {order}"), "")[0]["entered"]
                .to_string()
        });
        let mut rows = include_str!("../../docs/teaching.md").lines();
        assert!(
            rows.any(|row| row.contains(maze) && row.ends_with(&(nodes.join(" | ") + " |"))),
            "{maze}"
        );
    }
}

#[test]
fn a_prison_too_large_for_a_walk_is_refused_by_every_command() {
    let folder = tempfile::tempdir().unwrap();
    let export = |name: &str| {
        format!("export mazes/big-prison.txt -o {}", folder.path().join(name).display())
    };
    let commands =
        ["stats mazes/big-prison.txt", "trace mazes/big-prison.txt", "gen rescue --size 33x2"];
    for command in commands.map(String::from).into_iter().chain(["a.svg", "a.html"].map(export)) {
        let ran = run(&format!("{command} --strategy deepening"), "");
        assert!(
            ran.code > 0 && ran.err.contains("at most 32 blocks a side"),
            "{command}: {}",
            ran.err
        );
    }
}

#[test]
fn from_names_a_step_of_an_export_or_where_a_wave_begins() {
    let folder = tempfile::tempdir().unwrap();
    let picture = |flags: &str| {
        let file = folder.path().join("a.svg");
        assert_eq!(
            run(&format!("export mazes/guards.txt {flags} -o {}", file.display()), "").code,
            0
        );
        std::fs::read_to_string(file).unwrap()
    };
    assert_eq!(picture("--from 3"), picture("--step 3"));
    assert_eq!(picture("--from=3 --from angel"), picture("--from angel --step 3"));
    assert_ne!(picture("--from angel --step 3"), picture("--step 3"));
}
