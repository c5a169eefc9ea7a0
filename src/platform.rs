//! What differs between platforms, as plain functions, so that each can be tested on any.

use std::path::Path;

use crate::text::printable_path;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Platform {
    /// Or any other Unix.
    Linux,
    MacOs,
    Windows,
}

impl Platform {
    pub(crate) const CURRENT: Self = match (cfg!(windows), cfg!(target_os = "macos")) {
        (true, _) => Self::Windows,
        (_, true) => Self::MacOs,
        _ => Self::Linux,
    };

    /// By which the catalogue chooses its advice.
    pub(crate) fn name(self) -> &'static str {
        self.into()
    }

    /// Whether Ctrl-Z can put a program aside.
    pub(crate) fn can_suspend(self) -> bool {
        self != Self::Windows
    }

    /// The likeliest first. On Windows, `python3` is often only a link to the Store.
    pub(crate) fn python_names(self) -> &'static [&'static str] {
        if self == Self::Windows {
            &["py", "python", "python3"]
        } else {
            &["python3", "python", "py"]
        }
    }

    pub(crate) fn program_name(self, stem: &str) -> String {
        if self == Self::Windows { format!("{stem}.exe") } else { stem.into() }
    }

    /// How a file of the current folder is run.
    pub(crate) fn program_here(self, name: &str) -> String {
        if self == Self::Windows { format!(".\\{name}") } else { format!("./{name}") }
    }

    /// One word of a printed command: for a POSIX shell, or for `cmd`.
    pub(crate) fn quoted(self, word: &str) -> String {
        if self != Self::Windows {
            return shlex::try_quote(word).unwrap_or_default().into();
        } else if !word.is_empty()
            && word.chars().all(|c| c.is_alphanumeric() || r"_-.\/:+".contains(c))
        {
            return word.into();
        }
        // `%NAME%` is replaced even between quotes, so such a sign stands outside them, behind a caret.
        let between_signs =
            word.split('%').skip(1).take(word.matches('%').count().saturating_sub(1));
        let has_variable =
            between_signs.into_iter().any(|name| !name.is_empty() && !name.contains(' '));
        let parts: Vec<&str> = if has_variable { word.split('%').collect() } else { vec![word] };
        parts.into_iter().map(between_double_quotes).collect::<Vec<_>>().join("^%")
    }

    /// A command that prints a small maze, to stand before a `|`. Its rows have no quote or percent sign.
    pub(crate) fn printing(self, maze: &str) -> String {
        match self {
            // The reader takes a maze on one line too. PowerShell's own `echo` would break that up.
            Self::Windows => format!("cmd /c echo {}", maze.trim().replace('\n', " ")),
            Self::Linux | Self::MacOs => format!("printf '{}'", maze.replace('\n', "\\n")),
        }
    }
}

/// A path as one word of a printed command, which is not taken for a flag.
pub(crate) fn as_argument(path: &Path) -> String {
    let name = printable_path(path);
    let name =
        if name.starts_with('-') { printable_path(&Path::new(".").join(path)) } else { name };
    Platform::CURRENT.quoted(&name)
}

/// Backslashes are doubled where a quote follows them. A quote is doubled, which `cmd` also counts rightly.
fn between_double_quotes(text: &str) -> String {
    let closed = |part: &str| part.to_owned() + &part[part.trim_end_matches('\\').len()..];
    format!("\"{}\"", text.split('"').map(closed).collect::<Vec<_>>().join("\"\""))
}

#[cfg(test)]
mod tests {
    use super::Platform::{Linux, MacOs, Windows};

    #[test]
    fn words_are_quoted_for_each_shell() {
        for (word, posix, windows) in [
            ("迷宫-1.txt", "'迷宫-1.txt'", "迷宫-1.txt"),
            (r"C:\a b\", r#""C:\\a b\\""#, r#""C:\a b\\""#),
            ("it's", r#""it's""#, r#""it's""#),
            ("a&b", "'a&b'", r#""a&b""#),
            ("*.txt", "'*.txt'", r#""*.txt""#),
            ("", "''", r#""""#),
            ("secs % 2 < dist % 2", "'secs % 2 < dist % 2'", r#""secs % 2 < dist % 2""#),
            ("a%PATH%b", "'a%PATH%b'", r#""a"^%"PATH"^%"b""#),
            (r#"a\"&"#, r#""a\\\"&""#, r#""a\\""&""#),
        ] {
            assert_eq!([Linux, MacOs, Windows].map(|it| it.quoted(word)), [posix, posix, windows]);
        }
    }

    #[test]
    fn each_platform_has_its_own_commands() {
        let commands = |it: super::Platform| {
            let run = it.program_here(&it.program_name("a"));
            (run, it.printing("1 2 1\nSD\n"), it.python_names()[0], it.can_suspend())
        };
        assert_eq!(
            commands(Windows),
            (r".\a.exe".into(), "cmd /c echo 1 2 1 SD".into(), "py", false)
        );
        assert_eq!(
            commands(MacOs),
            ("./a".into(), r"printf '1 2 1\nSD\n'".into(), "python3", true)
        );
    }
}
