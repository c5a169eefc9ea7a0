//! Compilers, interpreters and browsers that a machine with only Rust may lack.

use std::io::Write;
use std::process::{Command, Stdio};

/// False, after saying so, if the tool is missing. `.ci/run` makes that a failure.
pub(crate) fn has(tool: &str) -> bool {
    has_with(tool, "--version")
}

pub(crate) fn has_with(tool: &str, flag: &str) -> bool {
    let mut command = Command::new(tool);
    let is_there = command.arg(flag).stdout(Stdio::null()).stderr(Stdio::null()).status();
    noted(is_there.is_ok_and(|status| status.success()), tool)
}

/// Whether the kernel has Landlock with its rules on truncating, TCP and signals.
pub(crate) fn can_confine() -> bool {
    #[cfg(target_os = "linux")]
    {
        use landlock::{CompatLevel, Compatible, Ruleset, RulesetAttr, Scope};
        let ruleset = Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
        noted(ruleset.scope(Scope::Signal).is_ok(), "Landlock of Linux 6.12")
    }
    #[cfg(not(target_os = "linux"))]
    false
}

fn noted(is_there: bool, tool: &str) -> bool {
    if !is_there {
        assert!(std::env::var_os("MAZESTEP_NO_SKIPS").is_none(), "{tool} is missing");
        let test = std::thread::current().name().unwrap_or_default().to_owned();
        // `eprintln!` would be captured.
        let notice = format!("SKIPPED {test}: {tool} is not installed\n");
        std::io::stderr().write_all(notice.as_bytes()).unwrap();
    }
    is_there
}
