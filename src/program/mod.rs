//! Somebody else's program: building it from its source, and running it under limits.
//!
//! Each run has a supervisor of its own, which is this binary started again. So many can run at
//! once, each is measured alone, and none outlives us. This is no sandbox.

mod exit;
mod family;
mod interrupt;
mod source;
mod supervisor;

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read, Seek};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::{PoisonError, RwLock};
use std::time::{Duration, Instant};

pub(crate) use exit::Exit;
pub(crate) use interrupt::{
    die_at_once_if_interrupted, die_if_interrupted, is_interrupted, watch_for_interrupts,
};
pub(crate) use source::{BuildError, Built, Language, Source, Workshop, first_message, tokens};
pub(crate) use supervisor::{Ending, MOST_MEMORY, supervise_if_asked};

use self::supervisor::{Order, Report};

/// Far more than any right answer needs.
const MOST_OUTPUT: u64 = 1 << 20;
const ERROR_OUTPUT_KEPT: u64 = 16 << 10;

/// Runs share this. One that must have the machine to itself takes it whole.
static MACHINE: RwLock<()> = RwLock::new(());

#[derive(Clone)]
pub(crate) struct Program {
    pub command: Vec<OsString>,
    /// Where it runs, if not here.
    folder: Option<PathBuf>,
    variables: Vec<(&'static str, OsString)>,
    /// Where all of its standard error is kept, if that is wanted.
    errors_kept_in: Option<PathBuf>,
}

pub(crate) struct Output {
    pub ending: Ending,
    pub printed: String,
    /// Its standard error, without the middle if that is long.
    pub complaints: String,
    /// Processor time, unless it was stopped for waiting.
    pub time: Duration,
    /// In bytes, where the platform tells.
    pub peak_memory: Option<u64>,
}

impl Output {
    /// The lines that it printed, leaving aside blank ones and stray spaces.
    pub(crate) fn answers(&self) -> impl Iterator<Item = &str> {
        self.printed.lines().map(str::trim).filter(|line| !line.is_empty())
    }
}

impl Program {
    pub(crate) fn new(command: Vec<OsString>) -> Self {
        Self { command, folder: None, variables: Vec::new(), errors_kept_in: None }
    }

    fn inside(self, folder: &Path) -> Self {
        Self { folder: Some(folder.into()), ..self }
    }

    pub(crate) fn with(mut self, variable: &'static str, value: impl Into<OsString>) -> Self {
        self.variables.push((variable, value.into()));
        self
    }

    pub(crate) fn keeping_errors_in(self, file: &Path) -> Self {
        Self { errors_kept_in: Some(file.into()), ..self }
    }

    pub(crate) fn run(&self, input: &str, time: Duration) -> io::Result<Output> {
        let _shared = MACHINE.read().unwrap_or_else(PoisonError::into_inner);
        self.supervised(input, time)
    }

    /// Waits until no other run of ours is going on.
    pub(crate) fn run_alone(&self, input: &str, time: Duration) -> io::Result<Output> {
        let _whole = MACHINE.write().unwrap_or_else(PoisonError::into_inner);
        self.supervised(input, time)
    }

    /// Input and output are files, not pipes. So a program that never reads cannot block us, and
    /// nor can a child of it that keeps the output open.
    fn supervised(&self, input: &str, time: Duration) -> io::Result<Output> {
        interrupt::check()?;
        let files = tempfile::tempdir()?;
        let order = Order { files: files.path().into(), time, command: self.command.clone() };
        fs::write(order.input(), input)?;
        let mut command = Command::new(std::env::current_exe()?);
        command.args(order.arguments()).envs(self.variables.iter().cloned());
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        if let Some(folder) = &self.folder {
            command.current_dir(folder);
        }
        let mut supervisor = family::spawn_apart(&mut command)?;
        let started = Instant::now();
        while supervisor.try_wait()?.is_none() && !is_interrupted() {
            std::thread::sleep(pause_after(started.elapsed()));
        }
        // Closing its input tells the supervisor to stop.
        let said = supervisor.wait_with_output()?.stdout;
        interrupt::check()?;
        let Report { ending, time, peak_memory } = Report::read(&said)?;
        let (printed, complaints) = (read_part(&order.output(), 0, MOST_OUTPUT), errors(&order));
        if let Some(file) = &self.errors_kept_in {
            fs::rename(order.errors(), file)?;
        }
        Ok(Output { ending, printed, complaints, time, peak_memory })
    }
}

/// How long to sleep before looking at a process again. Most end within milliseconds.
fn pause_after(lasted: Duration) -> Duration {
    (lasted / 10).clamp(Duration::from_micros(400), Duration::from_millis(10))
}

/// A compiler's first words matter, and a crash's last.
fn errors(order: &Order) -> String {
    let (path, half) = (order.errors(), ERROR_OUTPUT_KEPT / 2);
    match path.metadata().map_or(0, |file| file.len()) {
        ..=ERROR_OUTPUT_KEPT => read_part(&path, 0, ERROR_OUTPUT_KEPT),
        length => read_part(&path, 0, half) + "\n" + &read_part(&path, length - half, half),
    }
}

/// Nothing, if the program has taken the file away.
fn read_part(path: &Path, offset: u64, most: u64) -> String {
    let mut bytes = Vec::new();
    let _ = File::open(path).and_then(|mut file| {
        file.seek(io::SeekFrom::Start(offset))?;
        file.take(most).read_to_end(&mut bytes)
    });
    String::from_utf8_lossy(&bytes).into_owned()
}
