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
    for text in ["&lt;b&gt;&amp;\\u{1b}", "step 5/13", "judge: YES", ">Cut.<", "skips 2 nodes"] {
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
        ("-o a.jpg", 2),
        ("--to 3 -o a.png", 2),
        ("--step 3 -o a.html", 2),
        ("--worksheet -o a.svg", 2),
        ("--lesson 2 -o a.html", 2),
        ("--lesson 2-1 -o a.html", 2),
        ("--case 2 -o a.html", 1),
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

#[test]
fn a_png_is_a_gifs_frame_with_finer_letters_and_draws_chinese() {
    let decoded = |name| {
        let png = export(name, "gap.txt", "--step 4 -o a.png").1;
        let mut reader = png::Decoder::new(std::io::Cursor::new(png)).read_info().unwrap();
        let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
        assert_eq!(
            reader.next_frame(&mut pixels).map(|it| (it.width, it.height)).unwrap(),
            (1920, 1080)
        );
        pixels
    };
    let frame = &frames(&export("迷", "gap.txt", "--step 4 --to 4 -o a.gif").1)[0];
    let png = decoded("迷");
    let halved = png.chunks(2 * 1920).flat_map(|rows| rows[..1920].iter().step_by(2));
    let differing = halved.zip(frame.buffer.iter()).filter(|(one, other)| one != other).count();
    assert!(differing < frame.buffer.len() / 40, "{differing}");
    assert!(png != decoded("宫"));
}

#[test]
fn every_speed_of_a_gif_is_its_own() {
    for fps in [3, 34, 40, 49, 50] {
        let gif = export("m", "five-rules.txt", &format!("--to {fps} --fps {fps} -o a.gif")).1;
        let delays: Vec<u16> = frames(&gif).iter().take(fps).map(|frame| frame.delay).collect();
        assert!(
            delays.iter().sum::<u16>() == 100 && delays.iter().all(|&delay| delay >= 2),
            "{delays:?}"
        );
    }
}

#[test]
fn a_stop_is_drawn_with_its_words_or_under_quiz_only_its_question() {
    let draw = |flags: &str| {
        let folder = TempDir::new().unwrap();
        run_in(folder.path(), format!("export --lesson 6 --stop 2 {flags}-o a.svg").split(' '), "");
        fs::read_to_string(folder.path().join("a.svg")).unwrap()
    };
    let (told, asked) = (draw(""), draw("--quiz "));
    assert!(asked.contains("6. Distance to the door") && asked.contains("[1] 4 moves"));
    for answer in ["The answer is: 6 moves", "judge: YES"] {
        assert!(told.contains(answer) && !asked.contains(answer), "{answer}");
    }
    assert!(!told.contains("Cut."), "the lesson's words replace the narration");
}

#[test]
fn a_course_with_a_fault_is_not_handed_out() {
    for (lesson, flags, code, message) in [
        ("stops = [{ step = 99, say = '' }]", "", 1, "ends before step 99"),
        ("case = 2", "", 1, "no case 2"),
        ("", "--time 3 ", 2, "each lesson sets"),
    ] {
        let folder = TempDir::new().unwrap();
        fs::write(folder.path().join("m"), "1 2 ra").unwrap();
        let text = format!(
            "[[lesson]]\nfile = 'm'\ntitle = 'a'\n[[lesson]]\nfile = 'm'\ntitle = 'b'\n{lesson}"
        );
        fs::write(folder.path().join("lessons.toml"), text).unwrap();
        let ran = run_in(folder.path(), format!("export . {flags}-o a.html").split(' '), "");
        assert!(ran.code == code && ran.err.contains(message), "{}", ran.err);
        assert!(!folder.path().join("a.html").exists());
    }
}

#[test]
fn a_worksheets_answers_can_be_left_out_or_kept_apart_and_are_the_searchs_own() {
    let folder = TempDir::new().unwrap();
    let export = |flags: &str| {
        run_in(folder.path(), format!("export --worksheet --lesson 2,18 {flags}").split(' '), "")
            .code
    };
    let read = |name| fs::read_to_string(folder.path().join(name)).unwrap();
    assert_eq!(
        [
            export("-o a.html --answers key.html"),
            export("-o b.html --no-answers"),
            export("-o c.html --answers ./c.html")
        ],
        [0, 0, 2]
    );
    assert_eq!(read("a.html"), read("b.html"));
    let (sheet, key) = (read("a.html"), read("key.html"));
    assert!(!sheet.contains("judge:") && !key.contains("Trace this"));
    assert!(key.contains("<b>The search answers: 4</b>  judge: 3"));
    // Its only mazes are the empty ones, as a picture would show the walk that is asked for.
    assert!(sheet.contains("on (3,1) at second 4") && sheet.matches("<svg").count() == 3);
}

#[test]
fn slides_have_each_question_and_then_its_answer_and_replace_nothing_else() {
    let folder = TempDir::new().unwrap();
    let export = || run_in(folder.path(), "export --lesson 2 --slides -o a.svg".split(' '), "");
    fs::write(folder.path().join("a-6.svg"), "mine").unwrap();
    assert!(export().code != 0 && !folder.path().join("a-1.svg").exists());
    fs::remove_file(folder.path().join("a-6.svg")).unwrap();
    let slides = Vec::from_iter(
        export().out.lines().map(|name| fs::read_to_string(folder.path().join(name)).unwrap()),
    );
    assert_eq!(slides.len(), 6);
    assert_eq!(
        Vec::from_iter(slides.iter().map(|it| it.contains("That is backtracking"))),
        [false, false, true, false, false, false]
    );
    assert!(slides[1].contains("Start all over"));
}
