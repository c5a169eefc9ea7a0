//! How a program ended of itself, on any platform.

use std::fmt;
use std::process::ExitStatus;

use serde::{Deserialize, Serialize};

use crate::catalogue::say;
use crate::platform::Platform;

/// Windows gives a crash as an exit code from this on.
const FIRST_EXCEPTION: u32 = 0x8000_0000;
const LAST_EXCEPTION: u32 = 0xefff_ffff;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Exit {
    Code(i32),
    /// With its name.
    Signal(i32, String),
    Exception(u32),
}

/// The usual reasons for a crash.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Cause {
    BadAddress,
    FullStack,
    Division,
    Aborted,
}

impl Exit {
    pub(super) fn of(status: ExitStatus) -> Self {
        #[cfg(unix)]
        if let Some(signal) = std::os::unix::process::ExitStatusExt::signal(&status) {
            return Self::Signal(
                signal,
                signal_hook::low_level::signal_name(signal).unwrap_or("?").into(),
            );
        }
        Self::of_code(Platform::CURRENT, status.code().unwrap_or(-1))
    }

    fn of_code(platform: Platform, code: i32) -> Self {
        match code.cast_unsigned() {
            code @ FIRST_EXCEPTION..=LAST_EXCEPTION if platform == Platform::Windows => {
                Self::Exception(code)
            }
            _ => Self::Code(code),
        }
    }

    fn cause(&self) -> Option<Cause> {
        Some(match self {
            Self::Signal(_, name) if name == "SIGSEGV" || name == "SIGBUS" => Cause::BadAddress,
            Self::Signal(_, name) if name == "SIGFPE" => Cause::Division,
            Self::Signal(_, name) if name == "SIGABRT" => Cause::Aborted,
            Self::Exception(0xc000_0005 | 0xc000_008c | 0xc000_0374) => Cause::BadAddress,
            Self::Exception(0xc000_00fd) => Cause::FullStack,
            Self::Exception(0xc000_0094 | 0xc000_0095) => Cause::Division,
            Self::Exception(0xc000_0409 | 0xe06d_7363) => Cause::Aborted,
            _ => return None,
        })
    }

    /// As after an index that is too large, or recursion that is too deep.
    pub(crate) fn is_overrun(&self) -> bool {
        matches!(self.cause(), Some(Cause::BadAddress | Cause::FullStack))
    }
}

impl fmt::Display for Exit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let status = match self {
            Self::Code(code) => say!("exit-by-code", code),
            Self::Signal(number, name) => say!("exit-by-signal", number, name),
            Self::Exception(code) => say!("exit-by-exception", code = format!("{code:#010x}")),
        };
        f.write_str(&match self.cause() {
            None => status,
            Some(Cause::BadAddress) => say!("exit-on-bad-address", status),
            Some(Cause::FullStack) => say!("exit-on-full-stack", status),
            Some(Cause::Division) => say!("exit-on-division", status),
            Some(Cause::Aborted) => say!("exit-on-abort", status),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_crash_on_windows_is_named_and_is_no_exit_code() {
        let on_windows = |code: u32| Exit::of_code(Platform::Windows, code.cast_signed());
        for (code, words, is_overrun) in [
            (0xc000_0005, "exception 0xc0000005, an access violation", true),
            (0xc000_00fd, "stack overflow", true),
            (0xc000_0094, "division by zero", false),
            (0xc000_0135, "exception 0xc0000135", false),
        ] {
            assert!(on_windows(code).to_string().contains(words), "{}", on_windows(code));
            assert_eq!(on_windows(code).is_overrun(), is_overrun);
        }
        assert_eq!([3, u32::MAX].map(on_windows), [Exit::Code(3), Exit::Code(-1)]);
    }
}
