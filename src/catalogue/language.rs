//! The languages, and which of them is being spoken.

use std::cell::Cell;
use std::sync::OnceLock;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Lang {
    #[default]
    English,
    Chinese,
}

/// The command line sets it. So a program that uses the library always gets English.
static OF_PROGRAM: OnceLock<Lang> = OnceLock::new();

thread_local! {
    static OF_THREAD: Cell<Option<Lang>> = const { Cell::new(None) };
}

impl Lang {
    pub(crate) const ALL: [Self; 2] = [Self::English, Self::Chinese];

    /// Its name in flags, in `lessons.toml`, and of its folder of sentences.
    pub(crate) fn tag(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Chinese => "zh",
        }
    }

    /// From a tag or a locale, such as `zh`, `zh-Hans-CN` or `zh_TW.UTF-8`.
    pub(crate) fn of(locale: &str) -> Option<Self> {
        let tag = locale.split(['-', '_', '.', '@']).next()?;
        Self::ALL.into_iter().find(|lang| lang.tag().eq_ignore_ascii_case(tag))
    }

    pub(crate) fn next(self) -> Self {
        Self::ALL[(self as usize + 1) % Self::ALL.len()]
    }

    pub(crate) fn current() -> Self {
        OF_THREAD.get().or(OF_PROGRAM.get().copied()).unwrap_or_default()
    }

    /// For every thread that is not told otherwise. Only the first call counts.
    pub(crate) fn speak_everywhere(self) {
        let _ = OF_PROGRAM.set(self);
    }

    /// On this thread, from now on.
    pub(crate) fn speak(self) {
        OF_THREAD.set(Some(self));
    }

    pub(crate) fn during<T>(self, work: impl FnOnce() -> T) -> T {
        let before = OF_THREAD.replace(Some(self));
        let result = work();
        OF_THREAD.set(before);
        result
    }
}
