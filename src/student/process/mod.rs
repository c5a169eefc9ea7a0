//! Running a program, confined and under limits.
//!
//! Each run has a supervisor of its own, which is this binary started again. So many can run at
//! once, each is measured alone, and none outlives us.

mod exit;
mod family;
mod interrupt;
mod sandbox;
mod supervisor;

use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::io::{self, Read, Seek};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::{PoisonError, RwLock};
use std::time::{Duration, Instant};

pub(crate) use exit::Exit;
pub(crate) use interrupt::{
    Turn, die_at_once_if_interrupted, die_if_interrupted, fail_if_interrupted, is_interrupted,
    watch_for_interrupts,
};
pub(crate) use sandbox::{SYSTEM_PATH, can_confine, is_system, private_folder, tool_folders};
pub(crate) use supervisor::{Ending, MOST_MEMORY, supervise_if_asked};

use self::sandbox::Sandbox;
use self::supervisor::{MOST_OUTPUT, RunRequest, Summary};

const JUDGES_STACK: u64 = 8 << 20;
const ERROR_OUTPUT_KEPT: u64 = 16 << 10;

/// Runs share this. One that must have the machine to itself takes it whole.
static MACHINE: RwLock<()> = RwLock::new(());

#[derive(Clone)]
pub(crate) struct Program {
    pub command: Vec<OsString>,
    place: Confinement,
    sandbox: Option<Sandbox>,
    variables: Vec<(&'static str, OsString)>,
    /// Where all of its standard error is kept, if that is wanted.
    errors_kept_in: Option<PathBuf>,
    /// With none, it has the user's own.
    stack: Option<u64>,
}

/// Where a program runs.
#[derive(Clone)]
enum Confinement {
    /// The user's own command runs in the current folder.
    Here,
    /// Each run gets an empty folder, so that it finds nothing of an earlier one.
    NewFolder,
    Folder(PathBuf),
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
        let (place, variables) = (Confinement::Here, Vec::new());
        Self { command, place, sandbox: None, variables, errors_kept_in: None, stack: None }
    }

    /// It runs in a folder of its own. If it is confined, it reaches only that and the system.
    pub(crate) fn apart(self, is_confined: bool) -> Self {
        Self {
            place: Confinement::NewFolder,
            sandbox: is_confined.then(Sandbox::default),
            ..self.with_stack(JUDGES_STACK)
        }
    }

    pub(crate) fn with_stack(self, bytes: u64) -> Self {
        Self { stack: Some(bytes), ..self }
    }

    pub(crate) fn inside(self, folder: &Path) -> Self {
        Self { place: Confinement::Folder(folder.into()), ..self }
    }

    pub(crate) fn reading(mut self, paths: impl IntoIterator<Item: AsRef<OsStr>>) -> Self {
        if let Some(sandbox) = &mut self.sandbox {
            sandbox.readable.extend(paths.into_iter().map(|it| it.as_ref().to_owned()));
        }
        self
    }

    pub(crate) fn writing(mut self, path: &Path) -> Self {
        if let Some(sandbox) = &mut self.sandbox {
            sandbox.writable.push(path.into());
        }
        self
    }

    pub(crate) fn given(&self, arguments: impl IntoIterator<Item: AsRef<OsStr>>) -> Self {
        let mut program = self.clone();
        program.command.extend(arguments.into_iter().map(|it| it.as_ref().to_owned()));
        program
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
        fail_if_interrupted()?;
        let files = private_folder()?;
        let mut order = RunRequest {
            files: files.path().into(),
            time,
            command: self.command.clone(),
            stack: self.stack,
            sandbox: self.sandbox.clone(),
        };
        fs::write(order.input(), input)?;
        let mut command = Command::new(std::env::current_exe()?);
        if let Some(folder) = self.place.prepare(files.path())? {
            if let Some(sandbox) = &mut order.sandbox {
                sandbox.writable.push(folder.clone().into());
                command.env_clear().env("PATH", SYSTEM_PATH).env("LANG", "C.UTF-8");
                command.env("HOME", &folder);
            }
            command.env("TMPDIR", &folder).current_dir(&folder);
        }
        command.args(order.hand_over()?).envs(self.variables.iter().cloned());
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut supervisor = family::spawn_apart(&mut command)?;
        let started = Instant::now();
        while supervisor.try_wait()?.is_none() && !is_interrupted() {
            family::pause(&supervisor, started.elapsed());
        }
        // Closing its input tells the supervisor to stop.
        let said = supervisor.wait_with_output()?.stdout;
        fail_if_interrupted()?;
        let Summary { ending, time, peak_memory } = Summary::read(&said)?;
        let (printed, complaints) = (read_part(&order.output(), 0, MOST_OUTPUT), errors(&order));
        if let Some(file) = &self.errors_kept_in {
            fs::rename(order.errors(), file)?;
        }
        Ok(Output { ending, printed, complaints, time, peak_memory })
    }
}

impl Confinement {
    /// The folder to run in, which is made among the run's `files` if it has to be new.
    fn prepare(&self, files: &Path) -> io::Result<Option<PathBuf>> {
        Ok(match self {
            Self::Here => None,
            Self::Folder(folder) => Some(folder.clone()),
            Self::NewFolder => {
                let folder = files.join("work");
                fs::create_dir(&folder)?;
                Some(folder)
            }
        })
    }
}

/// A compiler's first words matter, and a crash's last.
fn errors(order: &RunRequest) -> String {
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
