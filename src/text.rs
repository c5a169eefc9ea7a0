//! Numbers and other people's text, made fit to show.

use std::path::Path;

use textwrap::WordSeparator;
use textwrap::core::Word;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

/// Spells out the characters that would command a terminal or reorder a line.
pub(crate) fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for c in text.chars() {
        match c {
            '\t' => shown.push(' '),
            c if is_unprintable(c) => shown.extend(c.escape_unicode()),
            c => shown.push(c),
        }
    }
    shown
}

fn is_unprintable(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{2028}'..='\u{202e}')
        || matches!(c, '\u{2060}'..='\u{206f}' | '\u{feff}' | '\u{fffe}' | '\u{ffff}')
}

pub(crate) fn printable_path(path: &Path) -> String {
    printable(&path.to_string_lossy())
}

/// The last part of a path, without its folders.
pub(crate) fn printable_name(path: &Path) -> String {
    printable_path(path.file_name().unwrap_or_default().as_ref())
}

/// The cells that the text takes on a terminal. A Chinese character takes two.
pub(crate) fn width(text: &str) -> usize {
    text.width()
}

/// The text in runs of narrow and of wide characters, each with whether it is wide.
pub(crate) fn runs_by_width(text: &str) -> Vec<(String, bool)> {
    let characters: Vec<(char, bool)> = text.chars().map(|c| (c, c.width() == Some(2))).collect();
    let runs = characters.chunk_by(|one, next| one.1 == next.1);
    runs.map(|run| (run.iter().map(|it| it.0).collect(), run[0].1)).collect()
}

/// The text, then spaces up to `cells`.
pub(crate) fn left_aligned(text: &str, cells: usize) -> String {
    text.to_owned() + &" ".repeat(cells.saturating_sub(width(text)))
}

/// Spaces, then the text, to make up `cells`.
pub(crate) fn right_aligned(text: &str, cells: usize) -> String {
    " ".repeat(cells.saturating_sub(width(text))) + text
}

/// Whether some terminals give it two cells, where we count one.
pub(crate) fn has_ambiguous_width(text: &str) -> bool {
    text.width_cjk() != text.width()
}

/// Lines of at most `cells` each. Chinese has no spaces, and breaks by Unicode's rules, which keep
/// punctuation off the start of a line.
pub(crate) fn wrapped(text: &str, cells: usize) -> Vec<String> {
    let words = match text.chars().any(|c| c.width() == Some(2)) {
        true => WordSeparator::Custom(chinese_words),
        false => WordSeparator::AsciiSpace,
    };
    let options = textwrap::Options::new(cells.max(1)).word_separator(words);
    textwrap::wrap(text, options).into_iter().map(String::from).collect()
}

/// Unicode would also break within `--prune`, `C++/x` or `4/5`, so ASCII is joined again up to a space.
fn chinese_words(line: &str) -> Box<dyn Iterator<Item = Word<'_>> + '_> {
    let (mut words, mut start) = (Vec::new(), 0);
    for (end, _) in unicode_linebreak::linebreaks(line) {
        let is_ascii = |c: char| c.is_ascii_graphic();
        if !(line[..end].ends_with(is_ascii) && line[end..].starts_with(is_ascii)) {
            words.push(Word::from(&line[std::mem::replace(&mut start, end)..end]));
        }
    }
    Box::new(words.into_iter())
}

/// The same, but every line is full, as code has no words to keep whole.
pub(crate) fn broken(text: &str, cells: usize) -> Vec<String> {
    let word = Word::from(text);
    word.break_apart(cells.max(1)).map(|part| part.word.into()).collect()
}

/// At most `width` columns, ending in `…` if anything was cut off.
pub(crate) fn clipped(text: &str, width: usize) -> String {
    if text.trim_end().width() <= width {
        return text.into();
    }
    let mut used = 1;
    let fitting = text.chars().take_while(|c| {
        used += c.width().unwrap_or(0);
        used <= width
    });
    fitting.chain(['…']).collect()
}

/// Sentences in a row. Chinese has no space between them.
pub(crate) fn joined(parts: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    parts.into_iter().fold(String::new(), |text, part| {
        let needs_space = text.chars().last().is_some_and(|last| width(&last.to_string()) < 2);
        text + if needs_space { " " } else { "" } + part.as_ref()
    })
}

/// `1262816` as "1,262,816".
pub(crate) fn grouped(number: u64) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn controls_are_spelled_out_and_other_text_is_kept() {
        assert_eq!(printable("迷宫\x1b[2J\u{202e}\u{9b}\n"), r"迷宫\u{1b}[2J\u{202e}\u{9b}\u{a}");
    }

    #[test]
    fn chinese_breaks_between_characters_but_not_before_punctuation_or_within_a_flag() {
        let text = "小狗在 (2,1)，还剩 2 秒：剪枝（见「奇偶剪枝」）。用 --prune all 试试！";
        for cells in 12..60 {
            let lines = wrapped(text, cells);
            assert_eq!(lines.concat().replace(' ', ""), text.replace(' ', ""));
            assert!(
                ["(2,1)", "--prune"].iter().all(|word| lines.iter().any(|it| it.contains(word)))
            );
            for line in lines {
                assert!(
                    width(&line) <= cells
                        && !line.starts_with(['，', '：', '」', '）', '。', '！']),
                    "{line}"
                );
                assert!(!line.ends_with(['（', '「']), "{line}");
            }
        }
    }

    #[test]
    fn only_chinese_sentences_are_joined_without_a_space() {
        assert_eq!(joined(["One.", "二。", "三。", "Four."]), "One. 二。三。Four.");
    }

    #[test]
    fn numbers_are_grouped() {
        assert_eq!(grouped(18_070_011), "18,070,011");
    }

    #[test]
    fn text_is_measured_in_cells() {
        assert_eq!([left_aligned("迷宫", 5), right_aligned("迷宫", 5)], ["迷宫 ", " 迷宫"]);
        assert_eq!(broken(" 7 迷宫=1;", 4), [" 7 ", "迷宫", "=1;"]);
        assert_eq!((clipped("迷宫迷宫", 6), wrapped("迷宫 迷宫", 8).len()), ("迷宫…".into(), 2));
    }
}
