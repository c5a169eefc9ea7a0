//! Telling GBK from UTF-8 in a text that is valid as both.
//!
//! `小猫` in GBK is also UTF-8, for a Cyrillic letter and a Latin one. Nobody writes that, so each run
//! of characters outside ASCII is judged by how likely it is that somebody meant it as UTF-8.

use encoding_rs::GBK;

use super::decode::decode_text;

/// A word this long is hardly ever in one script by chance.
const CONVINCING_LETTERS: usize = 4;

/// A piece of a text that may have been read wrongly.
pub(crate) struct Ambiguity {
    pub line: usize,
    pub as_utf8: String,
    pub as_gbk: String,
    pub was_read_as_gbk: bool,
}

/// The weakest first. The strongest in a text decides.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Evidence {
    PerhapsGbk,
    PerhapsUtf8,
    Gbk,
    Utf8,
}

#[derive(Clone, Copy, PartialEq)]
enum Script {
    Symbol,
    Latin,
    Greek,
    Cyrillic,
    Armenian,
    Hebrew,
    Arabic,
    EastAsian,
    /// Archaic, phonetic, combining or unassigned.
    Rare,
}

/// Decodes a whole file that is not a maze, and says if that took a guess.
pub(crate) fn decode_plausibly(bytes: &[u8]) -> (String, Option<Ambiguity>) {
    let Some(text) = str::from_utf8(bytes).ok().filter(|text| could_be_hanzi(text)) else {
        return (decode_text(bytes), None);
    };
    let weighed: Vec<(Evidence, usize, &str)> = runs(text)
        .map(|(start, run)| (weigh(&text[..start], run, &text[start + run.len()..]), start, run))
        .collect();
    let first_with = |evidence| weighed.iter().find(|(each, ..)| *each == evidence);
    let (is_gbk, doubtful) = match weighed.iter().map(|&(evidence, ..)| evidence).max() {
        None | Some(Evidence::Utf8) => (false, first_with(Evidence::Gbk)),
        Some(Evidence::Gbk) => (true, None),
        Some(weak) => (weak == Evidence::PerhapsGbk, first_with(weak)),
    };
    let ambiguity = doubtful.map(|&(_, start, run)| Ambiguity {
        line: text[..start].matches('\n').count() + 1,
        as_utf8: run.into(),
        as_gbk: as_gbk(run),
        was_read_as_gbk: is_gbk,
    });
    (if is_gbk { as_gbk(text) } else { text.into() }, ambiguity)
}

fn as_gbk(text: &str) -> String {
    GBK.decode_without_bom_handling(text.as_bytes()).0.into()
}

/// Whether there is no byte order mark, and all bytes outside ASCII pair up as GB2312's hanzi.
fn could_be_hanzi(text: &str) -> bool {
    let is_hanzi = |pair: &[u8]| matches!(pair, [0xb0..=0xf7, 0xa1..=0xfe]);
    !text.starts_with('\u{feff}')
        && runs(text).all(|(_, run)| run.as_bytes().chunks(2).all(is_hanzi))
}

/// Each run of characters outside ASCII, with where it starts.
fn runs(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let mut end = 0;
    text.as_bytes().chunk_by(|a, b| a.is_ascii() == b.is_ascii()).filter_map(move |bytes| {
        let start = end;
        end += bytes.len();
        (!bytes.is_ascii()).then(|| (start, &text[start..end]))
    })
}

fn weigh(before: &str, run: &str, after: &str) -> Evidence {
    let letters: Vec<Script> = run.chars().map(script).filter(|&it| it != Script::Symbol).collect();
    let is_letter = |c: char| c.is_ascii_alphabetic();
    let touches_letter = before.ends_with(is_letter) || after.starts_with(is_letter);
    // Chinese has no spaces, and the ASCII in it is mostly acronyms.
    let touches_space = before.ends_with(' ') || after.starts_with(' ');
    let is_lower = |c: char| c.is_ascii_lowercase();
    let is_in_word = after.starts_with(is_lower)
        || before.ends_with(is_lower)
        || before.strip_suffix(is_letter).is_some_and(|rest| !rest.ends_with(is_letter));
    let is_between_words = before.strip_suffix(' ').is_some_and(|rest| rest.ends_with(is_lower))
        && after.strip_prefix(' ').is_some_and(|rest| rest.starts_with(is_lower));
    match letters.first() {
        Some(first) if letters.iter().any(|other| other != first) => Evidence::Gbk,
        Some(Script::Rare) if touches_letter || is_between_words => Evidence::PerhapsUtf8,
        Some(Script::Rare) => Evidence::Gbk,
        Some(Script::EastAsian) => Evidence::Utf8,
        _ if is_between_words => Evidence::Utf8,
        None | Some(Script::Latin) if is_in_word => Evidence::Utf8,
        Some(Script::Latin) if touches_letter || touches_space => Evidence::PerhapsUtf8,
        Some(Script::Latin) => Evidence::PerhapsGbk,
        _ if letters.len() >= CONVINCING_LETTERS => Evidence::Utf8,
        _ => Evidence::PerhapsUtf8,
    }
}

/// Only the letters in everyday use belong to a script.
fn script(c: char) -> Script {
    match c {
        '¡'..='¿' | '÷' | '\u{2000}'..='\u{2bff}' => Script::Symbol,
        'À'..='ž' | 'ơ' | 'Ư' | 'ư' | '\u{1e00}'..='\u{1eff}' => Script::Latin,
        'Ά'..='Ρ' | 'Σ'..='ώ' => Script::Greek,
        'Ѐ'..='џ' | 'Ң' | 'ң' | 'Ү'..='ҳ' | 'Һ' | 'һ' | 'Ө' | 'ө' => Script::Cyrillic,
        'Ա'..='Ֆ' | 'ա'..='և' => Script::Armenian,
        '\u{5d0}'..='\u{5ea}' => Script::Hebrew,
        '\u{621}'..='\u{63a}' | '\u{660}'..='\u{66c}' | '\u{67e}'..='\u{6d5}' => Script::Arabic,
        '\u{4e00}'..='\u{9fff}' | '\u{ac00}'..='\u{d7a3}' => Script::EastAsian,
        _ => Script::Rare,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn titled(title: &str) -> String {
        format!("title = \"{title}\"\n")
    }

    #[test]
    fn real_utf8_stays_as_it_is() {
        let convincing = "Été|Un été|Où est la clé|« Le café »|Tür|Schöne Türen|¿Qué?|Sí|El niño|\
                          O mapa é grande|O(n²)|Лабиринт|Задача|Собака|Λαβύρινθος|Ταξίδι|迷宫|小猫|\
                          路线|谷歌";
        let short = "Да нет|да|Шаг 1|και|Isto é|ä, ö, ü|90°|CAFé|garc\u{327}on";
        for title in convincing.split('|').chain(short.split('|')) {
            let (text, ambiguity) = decode_plausibly(titled(title).as_bytes());
            assert_eq!(text, titled(title), "{title}");
            assert!(ambiguity.is_none() || short.contains(title), "{title}");
        }
    }

    #[test]
    fn gbk_that_is_valid_utf8_is_read_as_gbk() {
        for title in ["小猫", "DFS 小猫 1", "学校", "同学", "图", "猫猫"] {
            let text = titled(title);
            let bytes = GBK.encode(&text).0;
            assert!(str::from_utf8(&bytes).is_ok(), "{title}");
            assert_eq!(decode_plausibly(&bytes).0, text);
        }
        assert_eq!(decode_plausibly("\u{feff}妫Сè".as_bytes()).0, "妫Сè");
    }

    #[test]
    fn no_two_common_hanzi_are_garbled_silently() {
        // Of the common hanzi, only these are UTF-8 too.
        let hanzi: Vec<[u8; 2]> =
            (0xc2..=0xd7).flat_map(|lead| (0xa1..=0xbf).map(move |trail| [lead, trail])).collect();
        let (mut right, mut silent, mut all) = (0, 0, 0);
        for (first, second) in hanzi.iter().flat_map(|a| hanzi.iter().map(move |b| (a, b))) {
            let bytes = [b"\"", &first[..], second, b"\""].concat();
            let (text, ambiguity) = decode_plausibly(&bytes);
            let is_right = text.as_bytes() != bytes;
            assert!(is_right || ambiguity.is_some(), "{text}");
            right += usize::from(is_right);
            silent += usize::from(ambiguity.is_none());
            all += 1;
        }
        println!("{right} right, {silent} of them with no warning, of {all}");
        assert!(right * 100 / all >= 95);
    }
}
