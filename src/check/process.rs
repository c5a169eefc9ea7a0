//! Running a stranger's program, and leaving nothing of it behind.
//!
//! Its input and output are files, not pipes. So a program that never reads cannot block us, and
//! nor can a child of it that keeps the output open.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::path::Path;
use std::process::{Child, Command, ExitStatus};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use crate::text::printable_path;

/// Far more than any right answer needs.
pub(crate) const MOST_OUTPUT: u64 = 1 << 20;
/// Debugging output does no harm, so standard error may be much longer.
const MOST_ERROR_OUTPUT: u64 = 256 << 20;
const ERROR_OUTPUT_KEPT: u64 = 2048;

pub(crate) struct Program {
    command: Vec<OsString>,
    pub timeout: Duration,
    /// The signal that has told us to stop, or 0.
    interrupted: Arc<AtomicUsize>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Ending {
    Exited(ExitStatus),
    TimedOut,
    Flooded,
}

pub(crate) struct Output {
    pub ending: Ending,
    pub printed: String,
    /// The end of its standard error.
    pub complaints: String,
}

impl Program {
    pub(crate) fn new(command: Vec<OsString>, timeout: Duration) -> io::Result<Self> {
        let interrupted = Arc::default();
        platform::prepare(&interrupted)?;
        Ok(Self { command, timeout, interrupted })
    }

    pub(crate) fn run(&self, input: &str) -> io::Result<Output> {
        let [mut stdin, stdout, stderr] =
            [tempfile::tempfile()?, tempfile::tempfile()?, tempfile::tempfile()?];
        stdin.write_all(input.as_bytes())?;
        stdin.rewind()?;
        let mut command = Command::new(&self.command[0]);
        command
            .args(&self.command[1..])
            .stdin(stdin)
            .stdout(stdout.try_clone()?)
            .stderr(stderr.try_clone()?);
        let mut child = platform::spawn(&mut command)?;
        let ending = self.wait(&mut child, &stdout, &stderr);
        platform::kill_all(&mut child);
        self.die_if_interrupted();
        let skipped = stderr.metadata()?.len().saturating_sub(ERROR_OUTPUT_KEPT);
        Ok(Output {
            ending: ending?,
            printed: read_from(stdout, 0)?,
            complaints: read_from(stderr, skipped)?,
        })
    }

    fn wait(&self, child: &mut Child, stdout: &File, stderr: &File) -> io::Result<Ending> {
        let started = Instant::now();
        loop {
            let status = child.try_wait()?;
            if stdout.metadata()?.len() > MOST_OUTPUT
                || stderr.metadata()?.len() > MOST_ERROR_OUTPUT
            {
                return Ok(Ending::Flooded);
            }
            if let Some(status) = status {
                return Ok(Ending::Exited(status));
            }
            if started.elapsed() > self.timeout || self.interrupted.load(Ordering::Relaxed) != 0 {
                return Ok(Ending::TimedOut);
            }
            thread::sleep(Duration::from_micros(500));
        }
    }

    fn die_if_interrupted(&self) {
        if let signal @ 1.. = self.interrupted.load(Ordering::Relaxed) {
            let _ = signal_hook::low_level::emulate_default_handler(signal as i32);
        }
    }
}

fn read_from(mut file: File, offset: u64) -> io::Result<String> {
    let mut bytes = Vec::new();
    file.seek(io::SeekFrom::Start(offset))?;
    file.take(MOST_OUTPUT).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

/// How to make a program of a source file: a command to run first, if any, and the one to check.
pub(crate) fn advice_for_source_file(path: &Path) -> Option<(Option<String>, String)> {
    let file = printable_path(path);
    if file.contains(' ') && !path.exists() {
        return None;
    }
    let file = shlex::try_quote(&file).ok()?;
    let compiled =
        |compiler: &str| (Some(format!("{compiler} -o solution {file}")), "./solution".to_owned());
    let run_by = |runner: &str| (None, format!("{runner} {file}"));
    let mut start = [0; 2];
    let is_script = File::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok()
        && start == *b"#!";
    if is_script && platform::is_executable(path) {
        return None;
    }
    Some(match path.extension()?.to_str()?.to_ascii_lowercase().as_str() {
        "c" => compiled("gcc -O2"),
        "cpp" | "cc" | "cxx" | "c++" => compiled("g++ -O2"),
        "rs" => compiled("rustc -O"),
        "go" => compiled("go build"),
        "java" => (
            Some(format!("javac -d . {file}")),
            format!("java {}", printable_path(path.file_stem()?.as_ref())),
        ),
        "py" => run_by("python3"),
        "js" => run_by("node"),
        _ => return None,
    })
}

#[cfg(unix)]
mod platform {
    use std::io;
    use std::os::unix::fs::PermissionsExt;
    use std::os::unix::process::CommandExt;
    use std::path::Path;
    use std::process::{Child, Command};
    use std::sync::Arc;
    use std::sync::atomic::AtomicUsize;

    use rustix::process::{Pid, Signal, kill_process_group};
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

    /// The program gets a process group of its own, which Ctrl-C does not reach, so we pass it on.
    pub(crate) fn prepare(interrupted: &Arc<AtomicUsize>) -> io::Result<()> {
        for signal in [SIGINT, SIGTERM, SIGHUP, SIGQUIT] {
            signal_hook::flag::register_usize(signal, interrupted.clone(), signal as usize)?;
        }
        #[cfg(target_os = "linux")]
        let _ = rustix::process::set_child_subreaper(Some(rustix::process::getpid()));
        Ok(())
    }

    pub(crate) fn spawn(command: &mut Command) -> io::Result<Child> {
        command.process_group(0).spawn()
    }

    pub(crate) fn kill_all(child: &mut Child) {
        let _ = kill_process_group(Pid::from_child(child), Signal::KILL);
        let _ = child.kill();
        let _ = child.wait();
        #[cfg(target_os = "linux")]
        kill_orphans();
    }

    /// Descendants that left the group have become our own children, as we are their subreaper.
    #[cfg(target_os = "linux")]
    fn kill_orphans() {
        use rustix::process::{WaitOptions, kill_process, wait, waitpid};
        let is_ours = |pid: &Pid| {
            let status = std::fs::read_to_string(format!("/proc/{}/status", pid.as_raw_nonzero()))
                .unwrap_or_default();
            status.contains(&format!("\nPPid:\t{}\n", std::process::id()))
        };
        while let Ok(reaped) = wait(WaitOptions::NOHANG) {
            let processes = std::fs::read_dir("/proc").into_iter().flatten().flatten();
            let pids = processes
                .filter_map(|entry| Pid::from_raw(entry.file_name().to_str()?.parse().ok()?));
            let killed: Vec<Pid> = pids
                .filter(is_ours)
                .filter(|&pid| kill_process(pid, Signal::KILL).is_ok())
                .collect();
            if killed.is_empty() && reaped.is_none() {
                return;
            }
            for pid in killed {
                let _ = waitpid(Some(pid), WaitOptions::empty());
            }
        }
    }

    pub(crate) fn is_executable(path: &Path) -> bool {
        path.metadata().is_ok_and(|metadata| metadata.permissions().mode() & 0o111 != 0)
    }
}

#[cfg(not(unix))]
mod platform {
    use std::io;
    use std::process::{Child, Command};

    pub fn prepare(
        _interrupted: &std::sync::Arc<std::sync::atomic::AtomicUsize>,
    ) -> io::Result<()> {
        Ok(())
    }

    pub fn spawn(command: &mut Command) -> io::Result<Child> {
        command.spawn()
    }

    pub fn kill_all(child: &mut Child) {
        let _ = child.kill();
        let _ = child.wait();
    }

    pub fn is_executable(_path: &std::path::Path) -> bool {
        false
    }
}
