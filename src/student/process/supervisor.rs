//! The process that starts one run, watches its limits, kills what it leaves, and reports.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitCode};
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};
use wait4::{ResUse, Wait4};

use super::exit::Exit;
use super::family::{self, Usage};
use super::sandbox::Sandbox;

const FLAG: &str = "--supervise-one-run";
pub(crate) const MOST_MEMORY: u64 = 1 << 30;
/// Far more than any right answer needs.
pub(super) const MOST_OUTPUT: u64 = 1 << 20;
/// Debugging output does no harm, so standard error and files may be much longer than the answer.
const LARGEST_FILE: u64 = 256 << 20;
const MOST_PROCESSES: usize = 64;
const BETWEEN_CENSUSES: Duration = Duration::from_millis(50);

#[derive(Serialize, Deserialize)]
pub(super) struct RunRequest {
    /// The folder that holds the run's input and output.
    pub files: OsString,
    pub time: Duration,
    pub command: Vec<OsString>,
    pub stack: Option<u64>,
    pub sandbox: Option<Sandbox>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Ending {
    Exited(Exit),
    TimedOut,
    Flooded,
    /// It took too much memory, or started too many processes.
    Overgrown,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Summary {
    pub ending: Ending,
    pub time: Duration,
    pub peak_memory: Option<u64>,
}

/// The system's number for an error, and its words.
type NotStarted = (Option<i32>, String);

impl Ending {
    pub(crate) fn is_success(&self) -> bool {
        matches!(self, Self::Exited(Exit::Code(0)))
    }
}

impl Summary {
    pub(super) fn read(said: &[u8]) -> io::Result<Self> {
        match serde_json::from_slice::<Result<Self, NotStarted>>(said) {
            Ok(Ok(report)) => Ok(report),
            Ok(Err((Some(number), _))) => Err(io::Error::from_raw_os_error(number)),
            Ok(Err((None, words))) => Err(io::Error::other(words)),
            // The program has killed its parent.
            Err(_) => {
                let ending = Ending::Exited(Exit::Signal(9, "SIGKILL".into()));
                Ok(Self { ending, time: Duration::ZERO, peak_memory: None })
            }
        }
    }
}

/// `None` unless this process was started as a supervisor.
pub(crate) fn supervise_if_asked() -> Option<ExitCode> {
    let mut arguments = std::env::args_os().skip(1);
    arguments.next().filter(|first| first == FLAG)?;
    let order: RunRequest = serde_json::from_slice(&fs::read(arguments.next()?).ok()?).ok()?;
    let report: Result<Summary, NotStarted> =
        order.carry_out().map_err(|error| (error.raw_os_error(), error.to_string()));
    let _ = io::stdout().write_all(&serde_json::to_vec(&report).unwrap_or_default());
    Some(ExitCode::SUCCESS)
}

impl RunRequest {
    /// Writes the order down, and gives the arguments with which a supervisor finds it.
    pub(super) fn hand_over(&self) -> io::Result<[OsString; 2]> {
        fs::write(self.file("order"), serde_json::to_vec(self)?)?;
        Ok([FLAG.into(), self.file("order").into()])
    }

    fn file(&self, name: &str) -> PathBuf {
        Path::new(&self.files).join(name)
    }

    pub(super) fn input(&self) -> PathBuf {
        self.file("input")
    }

    pub(super) fn output(&self) -> PathBuf {
        self.file("output")
    }

    pub(super) fn errors(&self) -> PathBuf {
        self.file("errors")
    }

    fn carry_out(&self) -> io::Result<Summary> {
        let (name, arguments) = self.command.split_first().ok_or(io::ErrorKind::InvalidInput)?;
        let (output, errors) = (File::create(self.output())?, File::create(self.errors())?);
        let mut command = Command::new(name);
        command.args(arguments).stdin(File::open(self.input())?);
        command.stdout(output.try_clone()?).stderr(errors.try_clone()?);
        family::prepare(LARGEST_FILE, self.stack)?;
        let mut child = self.spawn(&mut command)?;
        family::limit_memory(&mut child, MOST_MEMORY);
        let is_flooded = || {
            let length = |file: &File| file.metadata().map_or(0, |file| file.len());
            length(&output) > MOST_OUTPUT || length(&errors) >= LARGEST_FILE
        };
        let started = Instant::now();
        let (stopped_for, used) = match self.watch(&mut child, &is_flooded)? {
            Ok(used) => (is_flooded().then_some(Ending::Flooded), used),
            Err(why) => {
                let _ = child.kill();
                family::kill_all(&child);
                (Some(why), child.wait4()?)
            }
        };
        let lasted = started.elapsed();
        family::kill_orphans();
        // Threads side by side, as in a JVM, count only once.
        let time = (used.rusage.utime + used.rusage.stime).min(lasted);
        let ending = stopped_for.unwrap_or_else(|| match time > self.time {
            true => Ending::TimedOut,
            false => Ending::Exited(Exit::of(used.status)),
        });
        let time = if ending == Ending::TimedOut { time.max(self.time) } else { time };
        Ok(Summary { ending, time, peak_memory: Some(used.rusage.maxrss).filter(|&it| it > 0) })
    }

    /// Landlock binds one thread, so this one stays free to watch and to kill the program.
    fn spawn(&self, command: &mut Command) -> io::Result<Child> {
        let spawn = || {
            if let Some(mut sandbox) = self.sandbox.clone() {
                // Programs open these again as `/dev/stdin`, `/dev/stdout` and `/dev/stderr`.
                sandbox.readable.push(self.input().into());
                sandbox.writable.extend([self.output().into(), self.errors().into()]);
                sandbox.bind_this_thread()?;
            }
            family::spawn_apart(command)
        };
        let spawned = thread::scope(|scope| scope.spawn(spawn).join());
        spawned.unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    }

    /// Time counts while the program computes, and while it waits for something other than a
    /// processor. So a busy machine does not make it slow.
    fn watch(
        &self,
        child: &mut Child,
        is_flooded: &dyn Fn() -> bool,
    ) -> io::Result<Result<ResUse, Ending>> {
        static IS_UNWANTED: AtomicBool = AtomicBool::new(false);
        thread::spawn(|| {
            let _ = io::copy(&mut io::stdin(), &mut io::sink());
            IS_UNWANTED.store(true, Ordering::Relaxed);
        });
        let started = Instant::now();
        let (mut last_census, mut computed, mut idle) = (started, Duration::ZERO, Duration::ZERO);
        loop {
            if let Some(used) = child.try_wait4()? {
                family::kill_all(child);
                return Ok(Ok(used));
            } else if is_flooded() {
                return Ok(Err(Ending::Flooded));
            }
            if last_census.elapsed() >= BETWEEN_CENSUSES {
                let interval = std::mem::replace(&mut last_census, Instant::now()).elapsed();
                match Usage::take() {
                    Some(now) if now.memory > MOST_MEMORY || now.processes > MOST_PROCESSES => {
                        return Ok(Err(Ending::Overgrown));
                    }
                    Some(now) if now.is_busy || now.computed > computed => computed = now.computed,
                    Some(_) => idle += interval,
                    // Only the clock is known, so leave room for a busy machine.
                    None => idle += interval / 2,
                }
            }
            let lasted = started.elapsed();
            let is_over = computed.min(lasted) > self.time || idle > self.time;
            if is_over || lasted / 30 > self.time || IS_UNWANTED.load(Ordering::Relaxed) {
                return Ok(Err(Ending::TimedOut));
            }
            family::pause(child, lasted);
        }
    }
}
