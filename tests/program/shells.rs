//! Shells and terminals: completion, signals, and what a terminal can draw.

use std::fs;

use rustix::process::{Pid, Signal, kill_process};
use tempfile::TempDir;

use crate::terminal::Terminal;
use crate::viewer::{shell, viewer};
use crate::{run, tools};

const WHERE_IS_THE_CURSOR: &[u8] = b"\x1b[6n";

#[test]
fn each_shell_completes_commands_flags_rules_and_paths() {
    for (name, start) in [
        ("bash", "echo 'PS1=ready; . ./script' >rc; exec bash --rcfile rc"),
        (
            "zsh",
            "echo 'PS1=ready; autoload compinit; compinit -u; . ./script' >.zshrc; ZDOTDIR=. exec zsh -d",
        ),
        ("fish", "exec fish -N -C 'source script; function fish_prompt; echo ready; end'"),
    ] {
        if !tools::has(name) {
            continue;
        }
        let folder = TempDir::new().unwrap();
        fs::write(folder.path().join("script"), run(&format!("completions {name}"), "").out)
            .unwrap();
        fs::write(folder.path().join("prison.txt"), "").unwrap();
        let mut terminal =
            Terminal::shell(&format!("export HOME=$PWD; {start}"), folder.path(), (120, 24));
        terminal.wait_for("ready");
        for (typed, completed) in [
            ("trac\t--pru\tparit\t", "trace --prune parity"),
            ("code tempter --prune roo\t", "code tempter --prune room"),
            ("stats --strat\tdij\tpris\t", "stats --strategy dijkstra prison.txt"),
            ("code resc\t", "code rescue"),
            ("lessons ini\t", "lessons init"),
            ("pris\t--the\tlig\t", "prison.txt --theme light"),
        ] {
            // fish joins a flag to its value.
            terminal.send(&format!("\x15mazestep {typed}")).wait_until(completed, |it| {
                it.text().replace('=', " ").contains(&format!("mazestep {completed}"))
            });
        }
    }
}

#[test]
fn rows_are_drawn_in_ascii_only_if_the_terminal_answers_that_they_would_drift() {
    for (answer, is_wide) in [("", false), ("\x1b[1;2R", false), ("\x1b[1;3R", true)] {
        let mut terminal = shell("exec \"$MAZESTEP\" --lang zh");
        terminal.wait_for("? 帮助");
        let times_asked = |terminal: &Terminal| {
            terminal.written.windows(4).filter(|it| *it == WHERE_IS_THE_CURSOR).count()
        };
        assert_eq!(times_asked(&terminal), 1);
        if !answer.is_empty() {
            terminal
                .send(answer)
                .wait_until("the answer to be taken", |it| times_asked(it) == 2)
                .send(answer);
        }
        let screen = terminal.send("j").wait_for("程序没法").text();
        assert_eq!(
            (screen.contains('─'), screen.contains("T=4 ---")),
            (!is_wide, is_wide),
            "{screen}"
        );
        assert!(terminal.send("T").wait_for("? help").send("q").wait_for_exit().success());
    }
}

#[test]
fn a_late_answer_about_the_cursor_does_not_reach_the_shell() {
    let times_asked = |terminal: &Terminal| {
        terminal.written.windows(4).filter(|it| *it == WHERE_IS_THE_CURSOR).count()
    };
    for answered_in_time in [0, 1] {
        let mut terminal = shell(r#""$MAZESTEP"; echo ready; read -r line; echo "got <$line>""#);
        terminal.wait_for("? help");
        for answer in 0..2 {
            terminal.wait_until("the question", |it| times_asked(it) > answer);
            if answer == answered_in_time {
                terminal
                    .send("q")
                    .wait_until("the end", |it| !it.parser.screen().alternate_screen());
                // A program that did not wait would be gone by now.
                std::thread::sleep(std::time::Duration::from_millis(100));
            }
            terminal.send("\x1b[1;2R");
        }
        let screen = terminal.wait_for("ready").send("ls\r").wait_for("got <").text();
        assert!(screen.contains("got <ls>"), "{screen}");
    }
}

#[test]
fn the_byte_8_is_backspace() {
    viewer("mazes/gap.txt").send("g35\x08\r").wait_for("step 3/12");
}

#[test]
fn a_dumb_terminal_gets_text_and_no_escape_code() {
    for (arguments, text) in [
        ("mazes/gap.txt", "NO"),
        ("", "TERM=dumb"),
        ("--help", "Usage"),
        ("judge --jsno", "unexpected argument"),
        ("check tempter mine.cpp --jsno", "--json"),
        ("stats mazes/open-field.txt --prune none", "38,203,638"),
    ] {
        // Either variable would make clap use colour.
        let mut terminal =
            shell(&format!("TERM=dumb CI=true CLICOLOR=1 exec \"$MAZESTEP\" {arguments}"));
        terminal.wait_for_exit();
        assert!(
            String::from_utf8_lossy(&terminal.written).contains(text)
                && !terminal.written.contains(&0x1b),
            "{}",
            terminal.text()
        );
    }
}

#[test]
fn a_stop_signal_from_outside_gives_the_terminal_back_until_it_goes_on() {
    let mut terminal = viewer("mazes/gap.txt");
    let pid = Pid::from_raw(terminal.pid() as i32).unwrap();
    kill_process(pid, Signal::TSTP).unwrap();
    terminal.wait_until("the modes", Terminal::is_restored);
    let is_stopped = |_: &Terminal| {
        let state = std::process::Command::new("ps")
            .args(["-o", "stat=", "-p", &pid.as_raw_nonzero().to_string()])
            .output();
        state.unwrap().stdout.starts_with(b"T")
    };
    terminal.wait_until("it to stop", is_stopped);
    kill_process(pid, Signal::CONT).unwrap();
    // With no shell above it, Ctrl-Z could never be undone, and so does nothing.
    terminal.wait_for("step 0/12").send("\x1al").wait_for("step 1/12");
}

#[test]
fn under_nohup_a_check_outlives_a_hang_up() {
    // The solution hangs up on `check` itself, each time that it is run.
    let check = r#"sh -c 'exec "$MAZESTEP" check rescue -- sh -c "kill -HUP $$; exec \"\$MAZESTEP\" judge"'"#;
    let mut terminal = shell(&format!("nohup {check} 2>&1 | cat; {check}; echo ended with $?"));
    terminal.wait_for("Passed").wait_for("ended with 129");
}
