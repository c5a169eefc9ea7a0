//! What the old judges accept and today's compilers do not. Each mend keeps the lines' numbers.

use super::source::Source;
use super::tokens::{SourceToken, edited, tokens};
use crate::catalogue::{Text, keep};

/// Old libraries' headers brought these in by the way.
const HEADERS: [(&str, &[&str]); 6] = [
    ("cstring", &["memset", "memcpy", "strlen", "strcpy", "strcmp", "strchr"]),
    (
        "cstdio",
        &["scanf", "printf", "getchar", "putchar", "puts", "fgets", "freopen", "stdin", "EOF"],
    ),
    ("cstdlib", &["abs", "exit", "malloc", "free", "qsort"]),
    ("climits", &["INT_MAX", "INT_MIN"]),
    ("algorithm", &["min", "max", "sort", "swap", "fill"]),
    ("cmath", &["fabs", "sqrt"]),
];
/// Names that were free then, and that a library now takes.
const TAKEN_NAMES: [&str; 21] = [
    "array", "begin", "byte", "count", "data", "empty", "end", "hash", "index", "j0", "j1", "move",
    "next", "prev", "rank", "ref", "size", "time", "visit", "y0", "y1",
];
const GETS: &str = include_str!("headers/gets.h");
const OLD_IOSTREAM: &str = include_str!("headers/old-iostream.h");
const VISUAL_STUDIO: &str = include_str!("headers/visual-studio.h");
/// Visual Studio's projects include these, and seldom use anything from them.
pub(super) const WINDOWS_HEADERS: [&str; 5] =
    ["SDKDDKVer.h", "tchar.h", "conio.h", "windows.h", "Windows.h"];
const NO_PAUSE: &str = include_str!("headers/no-pause.h");

/// What is compiled in place of the source.
pub(super) struct PatchedSource {
    pub text: String,
    /// It is included before the first line.
    pub prelude: String,
    pub notes: Vec<Text>,
}

impl PatchedSource {
    /// With the mends that need no compiler to point them out.
    pub(super) fn of(source: &Source) -> Self {
        let mut copy =
            Self { text: source.text.clone(), prelude: String::new(), notes: Vec::new() };
        let found = tokens(&source.text);
        let has = |words: &[&str]| {
            found.windows(words.len()).any(|run| {
                run.iter().zip(words).all(|(it, word)| it.text.eq_ignore_ascii_case(word))
            })
        };
        let is_defined = |name: &str| has(&["define", name]) || has(&["long", name]);
        if has(&["system", "(", "\"pause\""]) {
            copy.prelude += NO_PAUSE;
            copy.notes.push(keep!("lenient-pause"));
        }
        if ["_tmain", "scanf_s", "printf_s"]
            .iter()
            .any(|name| has(&[name, "("]) && !is_defined(name))
        {
            copy.prelude += VISUAL_STUDIO;
            copy.notes.push(keep!("lenient-visual-studio"));
        }
        if has(&["gets", "("]) && !has(&["*", "gets"]) {
            copy.prelude += GETS;
            copy.notes.push(keep!("lenient-gets"));
        }
        if has(&["__int64"]) && !is_defined("__int64") || source.text.contains("%I64") {
            copy.text = copy.text.replace("%I64", "%ll");
            if !is_defined("__int64") {
                copy.rename("__int64", &["long"; 2].join(" "));
            }
            copy.notes.push(keep!("lenient-int64"));
        }
        if has(&["void", "main", "("]) {
            let takes_arguments = has(&["main", "(", "int"]);
            copy.rename("main", "old_main");
            let arguments = if takes_arguments { "argc,argv" } else { "" };
            copy.text +=
                &format!("\nint main(int argc,char**argv){{old_main({arguments});return(0);}}\n");
            copy.notes.push(keep!("lenient-void-main"));
        }
        copy
    }

    /// Mends what the compiler has refused. False if there is nothing more to try.
    pub(super) fn mend(&mut self, said: &str, is_cpp: bool) -> bool {
        let complains = |name: &str, signs: &[&str]| {
            let is_about = |line: &&str| {
                line.match_indices(name).any(|(at, _)| {
                    line[..at].ends_with(['\'', ' ', '*'])
                        && line[at + name.len()..].starts_with(['\'', ' ', '[', '('])
                })
            };
            let errors = said.lines().filter_map(|line| Some(line.split_once("error:")?.1));
            errors.filter(is_about).any(|line| signs.iter().any(|sign| line.contains(sign)))
        };
        let notes_before = self.notes.len();
        for (header, names) in HEADERS {
            let header = match header.strip_prefix('c') {
                _ if is_cpp => header.to_owned(),
                Some(name) => format!("{name}.h"),
                None => continue,
            };
            let line = format!("#include <{header}>\n");
            let missing = names.iter().find(|name| {
                complains(name, &["declared", "member"]) && !complains(name, &["redeclared"])
            });
            if let Some(name) = missing.filter(|_| !self.prelude.contains(&line)) {
                self.prelude += &line;
                self.notes.push(keep!("lenient-header", name, header));
            }
        }
        for header in ["iostream.h", "stdafx.h", "pch.h"] {
            let is_include =
                |line: &str| line.trim_start().starts_with('#') && line.contains(header);
            if said.lines().any(|it| it.contains("error") && it.contains(header))
                && self.text.lines().any(is_include)
            {
                let kept =
                    self.text.split('\n').map(|line| if is_include(line) { "" } else { line });
                self.text = kept.collect::<Vec<_>>().join("\n");
                self.prelude += if header == "iostream.h" { OLD_IOSTREAM } else { "" };
                self.notes.push(keep!("lenient-old-header", header));
            }
        }
        if said.contains("specifier") && self.give_main_a_type() {
            self.notes.push(keep!("lenient-untyped-main"));
        }
        for name in TAKEN_NAMES {
            if complains(name, &["ambiguous", "redeclared", "different"])
                && self.rename(name, &format!("{name}_"))
            {
                self.notes.push(keep!("lenient-name", name));
            }
        }
        self.notes.len() > notes_before
    }

    /// Returns false if it has one.
    fn give_main_a_type(&mut self) -> bool {
        let found = tokens(&self.text);
        let is_untyped = |[before, name, after]: &&[SourceToken<'_>; 3]| {
            (name.text, after.text) == ("main", "(")
                && (before.is_directive || [";", "}"].contains(&before.text))
        };
        let place = found.array_windows().find(is_untyped).map(|[_, name, _]| name.start);
        place.inspect(|&place| self.text.insert_str(place, "int ")).is_some()
    }

    /// Leaves a library's own uses alone: `q.size()`, `std::end` and `#include <array>`.
    fn rename(&mut self, name: &str, new: &str) -> bool {
        let found = tokens(&self.text);
        let text_at =
            |index: Option<usize>| index.and_then(|it| found.get(it)).map_or("", |it| it.text);
        let is_ours = |&(index, token): &(usize, &SourceToken<'_>)| {
            let [far, before, after] =
                [index.checked_sub(2), index.checked_sub(1), Some(index + 1)].map(text_at);
            let is_method = [".", "->"].contains(&before) && after == "(";
            token.text == name && !is_method && far != "include" && [far, before] != ["std", "::"]
        };
        let edits: Vec<_> = found
            .iter()
            .enumerate()
            .filter(is_ours)
            .map(|(_, it)| (it.span(), new.into()))
            .collect();
        let has_any = !edits.is_empty();
        self.text = edited(&self.text, edits);
        has_any
    }
}
