use std::fs;

use tempfile::TempDir;

use crate::{ROOT, Ran, run_in};

fn export(name: &str, maze: &str, arguments: &str) -> (Ran, Vec<u8>) {
    let folder = TempDir::new().unwrap();
    fs::copy(format!("{ROOT}/mazes/{maze}"), folder.path().join(name)).unwrap();
    let ran = run_in(folder.path(), ["export", name].into_iter().chain(arguments.split(' ')), "");
    (ran, fs::read(folder.path().join(arguments.rsplit(' ').next().unwrap())).unwrap_or_default())
}

fn frames(gif: &[u8]) -> Vec<gif::Frame<'static>> {
    gif::Decoder::new(gif).unwrap().into_iter().map(Result::unwrap).collect()
}

#[cfg(unix)]
#[test]
fn an_svg_holds_the_step_and_a_files_name_stays_text() {
    let (ran, svg) = export("<b>&\x1b", "tempter-sample.txt", "--case 2 --step 5 -o a.svg");
    let svg = String::from_utf8(svg).unwrap();
    assert_eq!((ran.code, ran.err.as_str()), (0, ""));
    for text in [
        "&lt;b&gt;&amp;\\u{1b}",
        "step 5/13",
        "judge: YES",
        "Cut by distance",
        "It saves 2 blocks",
        ">@3<",
    ] {
        assert!(svg.contains(text), "{text}");
    }
    let hidden =
        String::from_utf8(export("m", "tempter-sample.txt", "--case 2 --quiz -o a.svg").1).unwrap();
    assert!(hidden.contains("judge: ?") && hidden.contains("step 0/?"));
}

#[test]
fn a_gif_has_a_frame_for_each_step_and_each_differs() {
    let (ran, gif) = export("m", "tempter-sample.txt", "--case 2 --step 2 -o a.gif");
    assert_eq!((ran.err.as_str(), frames(&gif).len()), ("", 12));
    assert!(
        frames(&gif)
            .iter()
            .all(|frame| frame.buffer.iter().any(|&pixel| Some(pixel) != frame.transparent))
    );
}

#[test]
fn a_long_run_is_sampled_and_says_so() {
    let (ran, gif) = export("m", "big-prison.txt", "--frames 5 -o a.gif");
    assert_eq!(frames(&gif).len(), 5);
    assert!(ran.err.contains("capped at 5 frames"), "{}", ran.err);
}

#[test]
fn a_bad_request_writes_nothing() {
    for (arguments, code) in [
        ("-o a.png", 2),
        ("--to 3 -o a.svg", 2),
        ("--step 5 --to 3 -o a.gif", 2),
        ("--frames 201 -o a.gif", 2),
        ("-o none/a.svg", 1),
    ] {
        let (ran, written) = export("m", "gap.txt", arguments);
        assert_eq!((ran.code, written.len()), (code, 0), "{arguments}");
    }
}

#[test]
fn a_long_run_is_counted_only_a_little_past_the_picture() {
    let draw = |arguments: &str| {
        let (ran, svg) =
            export("m", "open-field.txt", &format!("--prune none {arguments} -o a.svg"));
        (ran.err, String::from_utf8(svg).unwrap())
    };
    assert!(draw("--step 5").1.contains("step 5/?"));
    let (note, svg) = draw("--step 99999999");
    assert!(note.contains("only 38,203,638 steps") && svg.contains("step 38203638/38203638"));
}

#[test]
fn a_quiz_still_stops_at_the_end_of_its_run() {
    let (ran, svg) = export("m", "tempter-sample.txt", "--case 2 --quiz --step 14 -o a.svg");
    assert!(ran.err.contains("only 13 steps"), "{}", ran.err);
    assert!(String::from_utf8(svg).unwrap().contains("step 13/?"));
    for arguments in ["--case 2 --quiz -o a.gif", "--case 2 --quiz --to 99 -o a.gif"] {
        assert_eq!(frames(&export("m", "tempter-sample.txt", arguments).1).len(), 14);
    }
}
