//! A program's source, with the other files that it may use.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{fmt, fs, io};

use super::functions::recursive_functions;
use super::tokens::tokens;
use crate::catalogue::say;
use crate::files::read_capped;
use crate::format::{decode, half_width};
use crate::text::printable_name;

pub(crate) const LARGEST_SOURCE: u64 = 4 << 20;
/// The header that contest programs include in place of all others. Only GCC's library has it.
pub(crate) const ALL_HEADERS: &str = "bits/stdc++.h";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Language {
    C,
    Cpp,
    Python,
    Java,
}

#[derive(Clone)]
pub(crate) struct Source {
    pub path: PathBuf,
    pub language: Language,
    /// In UTF-8, with plain line ends.
    pub text: String,
    pub was_utf8: bool,
    /// The folder in which its own headers and modules are looked for.
    pub home: Option<PathBuf>,
    /// Sources that may be parts of the same program. They are built only if it needs some.
    pub companions: Vec<PathBuf>,
    /// All that the compiler and the program may read, besides the system and the toolchain.
    pub readable: Vec<PathBuf>,
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::C => "C",
            Self::Cpp => "C++",
            Self::Python => "Python",
            Self::Java => "Java",
        })
    }
}

impl Language {
    /// Notepad adds `.txt` to whatever name it is given.
    pub(crate) fn of(path: &Path) -> Option<Self> {
        let is_text = path.extension()?.eq_ignore_ascii_case("txt");
        let path = if is_text { Path::new(path.file_stem()?) } else { path };
        Some(match path.extension()?.to_str()?.to_ascii_lowercase().as_str() {
            "c" => Self::C,
            "cpp" | "cc" | "cxx" | "c++" => Self::Cpp,
            "py" => Self::Python,
            "java" => Self::Java,
            _ => return None,
        })
    }

    /// A command's language is taken from its words.
    pub(crate) fn of_command(words: &[OsString]) -> Option<Self> {
        words
            .iter()
            .find_map(|word| Self::of(word.as_ref()))
            .or((words[0] == "java").then_some(Self::Java))
    }

    /// Returns the language of a program that has no name, such as a pasted one. C is taken for C++.
    pub(crate) fn of_text(text: &str) -> Option<Self> {
        // A pasted maze may have millions of blocks.
        const LONGEST: usize = 64 << 10;
        let words = Vec::from_iter(
            tokens(Some(text).filter(|it| it.len() <= LONGEST)?).iter().map(|it| it.text),
        );
        let has = |run: &[&str]| words.windows(run.len()).any(|it| it == run);
        if has(&["#", "include"]) {
            Some(Self::Cpp)
        } else if has(&["void", "main", "(", "String"]) {
            Some(Self::Java)
        } else {
            (has(&["print", "("]) && (has(&["input", "("]) || has(&["stdin"])))
                .then_some(Self::Python)
        }
    }
}

/// The text of a source file, in UTF-8 and with plain line ends.
pub(crate) fn source_text(bytes: &[u8]) -> String {
    decode(bytes).replace("\r\n", "\n").replace('\r', "\n")
}

impl Source {
    /// It may use the files in its folder.
    pub(crate) fn read(path: &Path) -> io::Result<Self> {
        let language =
            Language::of(path).ok_or_else(|| io::Error::other(say!("source-unknown")))?;
        // Opening a pipe would wait for ever.
        if !path.metadata()?.is_file() {
            return Err(io::Error::other(say!("source-not-a-file")));
        }
        let mut bytes = Vec::new();
        if !read_capped(fs::File::open(path)?, LARGEST_SOURCE, &mut bytes)? {
            return Err(io::Error::other(say!("source-too-large")));
        }
        let home = std::path::absolute(path)?.parent().map(Path::to_owned);
        Ok(Self {
            readable: Vec::from_iter(home.clone()),
            home,
            ..Self::new(path, language, &bytes)
        })
    }

    /// It may use no other file.
    pub(crate) fn new(path: &Path, language: Language, bytes: &[u8]) -> Self {
        Self {
            path: path.into(),
            language,
            text: source_text(bytes),
            was_utf8: str::from_utf8(bytes).is_ok(),
            home: None,
            companions: Vec::new(),
            readable: Vec::new(),
        }
    }

    pub(super) fn doing_nothing(language: Language) -> Self {
        let text = match language {
            Language::C => "#include<stdio.h>\nint\nmain(){}",
            Language::Cpp => "#include<cstdio>\nint\nmain(){delete(new(int));}",
            Language::Python => "import\tcollections,heapq",
            Language::Java => "class\tMain{public\tstatic\tvoid\tmain(String[]a){}}",
        };
        Self::new("empty".as_ref(), language, text.as_bytes())
    }

    pub(crate) fn with_text(&self, text: String) -> Self {
        Self { text, ..self.clone() }
    }

    pub(crate) fn is_compiled_c(&self) -> bool {
        matches!(self.language, Language::C | Language::Cpp)
    }

    pub(crate) fn includes_all_headers(&self) -> bool {
        self.text.contains(ALL_HEADERS)
    }

    /// A compiler blames what follows such a sign, in words that do not name it.
    pub(super) fn full_width_sign(&self) -> Option<String> {
        let is_sign = |sign: char| !sign.is_ascii() && half_width(sign).is_ascii_punctuation();
        let found = tokens(&self.text)
            .into_iter()
            .find(|it| it.text.starts_with(is_sign) && !it.is_directive)?;
        let meant = half_width(found.text.chars().next()?);
        let why = say!("source-full-width", sign = found.text, meant);
        Some(format!("{}:{}: {}: {why}", self.name(), found.line, "error"))
    }

    /// Whether this word stands in the code, and not only in a comment.
    pub(crate) fn uses(&self, word: &str) -> bool {
        tokens(&self.text).iter().any(|token| token.text == word)
    }

    /// It has a function that calls itself, and no word that could be a queue's.
    pub(crate) fn is_only_recursive(&self) -> bool {
        let all = Vec::from_iter(tokens(&self.text).into_iter().filter(|it| !it.is_directive));
        let is_of_a_queue = |word: &str| {
            ["push", "front", "head", "poll", "offer"].iter().any(|it| word.contains(it))
        };
        !recursive_functions(&all).is_empty() && !all.iter().any(|it| is_of_a_queue(it.text))
    }

    pub(crate) fn name(&self) -> String {
        printable_name(&self.path)
    }
}
