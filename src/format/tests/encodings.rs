//! Text that is not UTF-8.

use std::io::{self, Read};

use encoding_rs::{GB18030, GBK, WINDOWS_1252};

use super::read;
use crate::catalogue::Lang;
use crate::format::{Reader, decode, splice};
use crate::testing::puzzle;

#[test]
fn mazes_are_read_as_windows_saves_them() {
    for (encoding, text, clean) in [
        (GBK, "样例输入\n1 4\nr…a\n", "1 4 r..a"),
        (GBK, "3 4 5\nS。X。\n。。X。\n。。。D\n", "3 4 5 S.X. ..X. ...D"),
        (GBK, "３ ４ ５\nＳ．Ｘ．\n．．Ｘ．\n．．．Ｄ\n", "3 4 5 S.X. ..X. ...D"),
        (WINDOWS_1252, "1 4\nr…a\n", "1 4 r..a"),
        (WINDOWS_1252, "“1\u{a0}2”\n“ra”\n", "1 2 ra"),
    ] {
        assert_eq!(read(&*encoding.encode(text).0).0, [Ok(puzzle(clean))], "{text}");
    }
}

#[test]
fn a_refusal_says_which_encoding_was_guessed() {
    let message = |bytes: &[u8]| read(bytes).0.remove(0).unwrap_err().render("f");
    assert!(message(&GBK.encode("样例输入\n1 3\nr迷a").0).contains("taken for GBK"));
    assert!(!message(&GBK.encode("样例输入\n1 3\nr?a").0).contains("UTF-8"));
    assert!(!message("1 3\nr迷a".as_bytes()).contains("UTF-8"));
}

#[test]
fn a_short_lesson_is_read_as_it_was_written() {
    for (encoding, title) in [(GBK, "迷宫"), (WINDOWS_1252, "Un été"), (encoding_rs::UTF_8, "да")]
    {
        let text = format!("title = \"{title}\"\n");
        assert_eq!(decode(&encoding.encode(&text).0), text);
    }
    assert_eq!(decode(b"\xff\xfe\xf7\x8f"), "迷");
}

#[test]
fn a_save_keeps_bytes_that_encoding_again_would_change() {
    // GBK's encoder has no bytes for the emoji, and others for the euro sign.
    let file = |rows: &str| {
        GB18030.encode(&format!("{}€😀\n1 3\n{rows}\n完", "样例输入".repeat(99))).0.into_owned()
    };
    assert_eq!(splice(&file("r。a"), 0, &puzzle("1 3 r#a")), Some(file("r#a")));
}

/// Gives one piece at each read, as a terminal does, and must not be asked for more.
struct Typist(Vec<Vec<u8>>);

impl Read for Typist {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = (&self.0[0][..]).read(buffer)?;
        self.0[0].drain(..count);
        if self.0[0].is_empty() {
            self.0.remove(0);
        }
        Ok(count)
    }
}

#[test]
fn nothing_waits_for_more_than_has_been_typed() {
    let lines = ["输入：1 3\n", "r。a\n"].map(|line| GBK.encode(line).0.into_owned());
    assert_eq!(Reader::new(Typist(lines.into())).typed(true).next(), Some(Ok(puzzle("1 3 r.a"))));
    assert_eq!(Reader::new(Typist(vec![Vec::new()])).typed(true).next(), None);
}

#[test]
fn a_message_follows_a_change_of_language() {
    let fault = read(&b"1 3\nS?E"[..]).0.remove(0).unwrap_err();
    let [english, chinese] = Lang::ALL.map(|lang| lang.during(|| fault.render("f")));
    assert!(english.contains("`S` friend") && chinese.contains("`S` 朋友"), "{chinese}");
    assert!(chinese.contains("第 1 组") && !chinese.contains("lettered"), "{chinese}");
}
