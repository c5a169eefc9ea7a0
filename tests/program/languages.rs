//! Choosing the language, and what it may and may not change.

use std::fs;

use serde_json::Value;
use tempfile::TempDir;

use crate::{ROOT, run, run_in, tools};

fn is_chinese(text: &str) -> bool {
    text.chars().any(|c| ('一'..='龥').contains(&c))
}

#[cfg(target_os = "linux")]
#[test]
fn the_flag_comes_before_the_variable_and_that_before_the_locale() {
    for (variables, arguments, wanted) in [
        ("LANG=zh_CN.UTF-8", "judge none", true),
        ("LANG=zh_CN.GBK", "judge none", false),
        ("LANG=zh_CN.UTF-8 LC_ALL=de_DE.UTF-8", "judge none", false),
        ("LANG=zh_TW.UTF-8 MAZESTEP_LANG=en", "judge none", false),
        ("MAZESTEP_LANG=zh_CN", "judge none", true),
        ("MAZESTEP_LANG=zh", "judge none --lang en", false),
        ("MAZESTEP_LANG=en", "--lang zh judge none", true),
        ("MAZESTEP_LANG=fr", "--lang=zh lessons check none", true),
        ("LANG=C", "none --lang zh", true),
    ] {
        let variables = variables.split(' ').map(|it| it.split_once('=').unwrap());
        let mut command = std::process::Command::new(crate::PROGRAM);
        let output =
            command.env_clear().envs(variables).args(arguments.split(' ')).output().unwrap();
        let said = String::from_utf8(output.stderr).unwrap();
        assert_eq!(
            (output.status.code(), is_chinese(&said)),
            (Some(1), wanted),
            "{arguments}: {said}"
        );
    }
}

#[test]
fn what_programs_read_is_the_same_in_chinese() {
    let without_say = |out: &str| -> Vec<Value> {
        let line = |line: &str| serde_json::from_str(line).unwrap_or(Value::from(line));
        let mut lines: Vec<Value> = out.lines().map(line).collect();
        lines.iter_mut().filter_map(Value::as_object_mut).for_each(|it| drop(it.remove("say")));
        lines
    };
    let unread = TempDir::new().unwrap();
    fs::create_dir(unread.path().join("ann")).unwrap();
    let mark = format!("mark rescue {} --json", unread.path().display());
    for arguments in [
        "judge mazes/tempter-sample.txt mazes/walled-in.txt",
        "judge Cargo.toml",
        "gen rescue --cases 2",
        "code tempter --prune all",
        "trace mazes/last-step.txt --rule door_exits==0 --json",
        "trace mazes/naive-queue.txt --strategy naive --json",
        "stats mazes/route.txt --compare --json",
        "stats mazes/guards.txt --compare --json",
        "rule dist>=secs --json",
        "judge --no-such-flag",
        &mark,
    ] {
        let [english, chinese] =
            ["en", "zh"].map(|tag| run(&format!("--lang {tag} {arguments}"), ""));
        assert_eq!(
            (chinese.code, without_say(&chinese.out)),
            (english.code, without_say(&english.out))
        );
        assert_eq!(is_chinese(&chinese.out), arguments.starts_with("trace"), "{arguments}");
    }
}

#[test]
fn a_diagnosis_is_chinese_but_not_in_json() {
    if !tools::has("g++") {
        return;
    }
    let (folder, source) = (TempDir::new().unwrap(), format!("{ROOT}/mazes/wrong-answer.cpp"));
    let text = fs::read_to_string(source).unwrap();
    fs::write(folder.path().join("a.cpp"), text.replace("int main", "void main")).unwrap();
    let ran = |arguments: &str| {
        run_in(folder.path(), format!("--lang zh {arguments}").split(' '), "").out
    };
    let report = ran("check tempter a.cpp");
    assert!(
        report.contains("回溯时没有恢复 vis") && report.contains("注意：只有老编译器"),
        "{report}"
    );
    for arguments in ["check tempter a.cpp --json", "mark tempter . --json"] {
        let json = ran(arguments);
        assert!(json.contains("Only old compilers") && !is_chinese(&json), "{json}");
    }
}

#[test]
fn help_and_errors_of_usage_have_none_of_claps_english() {
    for (arguments, code, words) in [
        ("--help", 0, "命令："),
        ("help export", 0, "--worksheet"),
        ("lessons init -h", 0, "<DIR>"),
        ("lessons", 2, "init"),
        ("judge --cas 1", 2, "'--case'"),
        ("judge --case", 2, "缺少一个值"),
        ("trace --step x", 2, "整数"),
        ("gen tempter --walls 101", 2, "0 到 100"),
        ("gen maze", 2, "tempter, rescue"),
        ("gen", 2, "<PROBLEM>"),
        ("lessons make", 2, "'make'"),
        ("export --stop 1 --step 1 -o a.svg", 2, "一起用"),
        ("judge --path --path", 2, "只能写一次"),
    ] {
        let ran = run(&format!("--lang zh {arguments}"), "");
        let text = ran.out + &ran.err;
        assert!(ran.code == code && text.contains(words), "{arguments}: {text}");
        for english in
            ["Usage", "Options", "Print", "default", "possible", "error", "invalid", " is "]
        {
            assert!(!text.contains(english), "{arguments}: {text}");
        }
    }
}

#[test]
fn exports_are_chinese() {
    let folder = TempDir::new().unwrap();
    for (flags, name, texts) in [
        ("--stop 2", "a.svg", ["距离剪枝", "答案是：", "答案："]),
        ("--quiz", "a.html", ["lang=\"zh-Hans\"", "下一步", "继续搜"]),
        ("--worksheet", "b.html", ["姓名", "参考答案", "回溯"]),
    ] {
        run_in(
            folder.path(),
            format!("export --lang zh --lesson 6 {flags} -o {name}").split(' '),
            "",
        );
        let written = fs::read_to_string(folder.path().join(name)).unwrap();
        assert!(
            texts.iter().all(|text| written.contains(text)) && !written.contains("The dog"),
            "{name}"
        );
    }
}
