//! The compilers and interpreters, found once for any number of sources.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::time::Duration;
use std::{env, fmt, io};

use tempfile::TempDir;

use super::source::{Language, Source};
use crate::catalogue::{cause, say};
use crate::platform::Platform;
use crate::student::process::{
    Ending, Program, SYSTEM_PATH, fail_if_interrupted, is_system, tool_folders,
};
use crate::text::{printable, printable_path};

pub(super) const TIME_TO_COMPILE: Duration = Duration::from_secs(20);

pub(crate) enum BuildError {
    /// All that the compiler has said.
    Refused(String),
    /// Which tool is missing or broken, and what to do about it.
    NoTool(String),
    /// Nothing shows which problem the program is for.
    NoProblem,
    Io(io::Error),
}

pub(crate) struct Toolchains {
    found: [OnceLock<Option<Toolchain>>; 4],
    is_confined: bool,
    precompiles: bool,
}

pub(super) struct Toolchain {
    pub compiler: Program,
    /// The folders under which it is installed.
    prefixes: Vec<PathBuf>,
    is_confined: bool,
    /// The folder with the precompiled header, if there are sources enough to repay making it.
    pub precompiled: Option<OnceLock<Option<TempDir>>>,
    /// What went wrong with a program that does nothing, once that has been tried.
    pub complaint: OnceLock<Option<String>>,
}

impl From<io::Error> for BuildError {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

impl fmt::Display for BuildError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Refused(said) => first_message(said),
            Self::NoTool(advice) => advice.clone(),
            Self::NoProblem => say!("check-which-problem"),
            Self::Io(error) => printable(&cause(error)),
        })
    }
}

impl Toolchains {
    pub(crate) fn new(sources: usize, is_confined: bool) -> Self {
        const SOURCES_THAT_REPAY_PRECOMPILING: usize = 6;
        Self {
            found: Default::default(),
            is_confined: is_confined && cfg!(target_os = "linux"),
            precompiles: sources >= SOURCES_THAT_REPAY_PRECOMPILING,
        }
    }

    pub(super) fn of(&self, language: Language) -> Result<&Toolchain, BuildError> {
        let found = self.found[language as usize].get_or_init(|| {
            let (command, prefixes) =
                candidates(language).into_iter().find_map(|command| locate(language, command))?;
            let mut toolchain = Toolchain {
                compiler: Program::new(Vec::new()),
                prefixes,
                is_confined: self.is_confined,
                precompiled: self.precompiles.then(OnceLock::new),
                complaint: OnceLock::new(),
            };
            toolchain.compiler = toolchain.program(command[0].as_ref()).given(&command[1..]);
            Some(toolchain)
        });
        fail_if_interrupted()?;
        found.as_ref().ok_or_else(|| BuildError::NoTool(how_to_get(language)))
    }
}

impl Toolchain {
    /// A tool of this chain, or something that it has made.
    pub(super) fn program(&self, file: &Path) -> Program {
        let program = Program::new(vec![file.into()]).apart(self.is_confined).reading([file]);
        let own: Vec<&PathBuf> =
            self.prefixes.iter().filter(|it| !is_system(&it.join("bin"))).collect();
        if !self.is_confined || own.is_empty() {
            return program;
        }
        let folders = own.iter().map(|it| it.join("bin")).chain(env::split_paths(SYSTEM_PATH));
        let libraries = own.iter().flat_map(|it| [it.join("lib64"), it.join("lib")]);
        program
            .reading(own.iter().flat_map(|it| tool_folders(it)))
            .with("PATH", env::join_paths(folders).unwrap_or(SYSTEM_PATH.into()))
            .with("LD_LIBRARY_PATH", env::join_paths(libraries).unwrap_or_default())
    }
}

/// Returns the warnings. In the messages, the copy named `file` gets the name of the source.
pub(super) fn compile(
    source: &Source,
    compiler: Program,
    folder: &Path,
    file: &str,
) -> Result<String, BuildError> {
    let compiler = compiler.inside(folder).reading(&source.readable).with("LC_ALL", "C.UTF-8");
    let output = compiler.with("LANGUAGE", "en").run("", TIME_TO_COMPILE)?;
    // With this locale Java reads any file name, but GCC prints curly quotes.
    let mut said = (output.complaints + &output.printed).replace(['‘', '’'], "'");
    for folder in source.readable.iter().filter(|it| it.parent().is_some()) {
        said = said.replace(&*folder.join("").to_string_lossy(), "");
    }
    let said = said.replace(file, &source.name());
    match output.ending {
        ending if ending.is_success() => Ok(said),
        Ending::Exited(exit) if said.trim().is_empty() => {
            Err(BuildError::Refused(exit.to_string()))
        }
        Ending::Exited(_) => Err(BuildError::Refused(said)),
        _ => Err(BuildError::Refused(say!("compiler-was-stopped"))),
    }
}

/// Of all that a compiler has said, the first error with the lines that show its place.
fn first_message(said: &str) -> String {
    let lines: Vec<&str> = said.lines().collect();
    let is_error = |line: &&str| line.contains("error") || line.contains("undefined");
    let first = lines.iter().position(is_error).unwrap_or(0);
    // The driver only says that the linker has failed, after the linker has said why.
    let is_driver = |line: &&str| {
        line.starts_with("collect2") || line.starts_with("clang") && line.contains("linker")
    };
    let first = first.saturating_sub(lines.get(first).is_some_and(is_driver).into());
    let is_python = said.trim_start().starts_with("File");
    let shown = lines.iter().skip(first + 1).take_while(|line| {
        is_python || line.starts_with(' ') || line.is_empty() || !line.contains(':')
    });
    let first = lines.get(first).into_iter();
    first.chain(shown.take(4)).copied().collect::<Vec<_>>().join("\n")
}

/// What `CC` or `CXX` says, if that is set.
fn chosen(language: Language) -> Option<(&'static str, String)> {
    let variable = match language {
        Language::C => "CC",
        Language::Cpp => "CXX",
        Language::Python | Language::Java => return None,
    };
    Some((variable, env::var(variable).ok().filter(|value| !value.trim().is_empty())?))
}

fn candidates(language: Language) -> Vec<Vec<OsString>> {
    if let Some((_, value)) = chosen(language) {
        let mut words: Vec<OsString> = match Path::new(&value).is_file() {
            true => vec![value.into()],
            false => value.split_whitespace().map(OsString::from).collect(),
        };
        // It will run in another folder.
        if Path::new(&words[0]).components().count() > 1 {
            words[0] = std::path::absolute(&words[0]).map_or(words[0].clone(), OsString::from);
        }
        return vec![words];
    }
    let names: &[&str] = match language {
        Language::C => &["gcc", "cc", "clang"],
        Language::Cpp => &["g++", "c++", "clang++"],
        Language::Python => Platform::CURRENT.python_names(),
        Language::Java => &["javac"],
    };
    names.iter().map(|name| vec![name.into()]).collect()
}

/// The real tool, with the folders under which it is installed. What is on the PATH is often a
/// script that starts the real one, and that needs the home folder. `None` if it does not run.
fn locate(language: Language, mut command: Vec<OsString>) -> Option<(Vec<OsString>, Vec<PathBuf>)> {
    const WHERE_PYTHON_IS: &str =
        "import sys;assert(sys.version_info[0]>2);print(sys.executable);print(sys.base_prefix)";
    let tool = Program::new(command.clone());
    let ask = |arguments: &[&str]| {
        let output = tool.given(arguments).with("PYTHONUTF8", "1").run("", TIME_TO_COMPILE).ok()?;
        output.ending.is_success().then(|| output.printed + &output.complaints)
    };
    let (real, prefix): (Option<PathBuf>, Option<PathBuf>) = match language {
        Language::Python => {
            let said = ask(&["-c", WHERE_PYTHON_IS])?;
            let mut lines = said.lines().map(PathBuf::from);
            (lines.next(), lines.next())
        }
        Language::Java => {
            let said = ask(&["-J-XshowSettings:properties", "-version"])?;
            let home = said.lines().find_map(|it| it.trim().strip_prefix("java.home = "));
            let javac = Platform::CURRENT.program_name("javac");
            (home.map(|it| Path::new(it).join("bin").join(javac)), None)
        }
        Language::C | Language::Cpp => {
            ask(&["--version"])?;
            let library =
                PathBuf::from(ask(&["-print-libgcc-file-name"]).unwrap_or_default().trim());
            let library = library.canonicalize().unwrap_or_default();
            let folder =
                library.ancestors().find(|it| it.ends_with("lib") || it.ends_with("lib64"));
            (None, folder.and_then(Path::parent).map(Path::to_owned))
        }
    };
    let path = env::var_os("PATH").unwrap_or_default();
    let on_path = env::split_paths(&path).flat_map(|it| std::path::absolute(it.join(&command[0])));
    let file = real.into_iter().chain(on_path).find(|it| it.is_file());
    let names = file.iter().cloned().chain(file.iter().flat_map(|it| it.canonicalize()));
    let folders = names
        .filter_map(|it| Some(it.parent().filter(|it| it.ends_with("bin"))?.parent()?.to_owned()));
    let prefixes = folders.chain(prefix).collect();
    if let Some(file) = file {
        command[0] = file.into();
    }
    Some((command, prefixes))
}

fn how_to_get(language: Language) -> String {
    let platform = Platform::CURRENT.name();
    let path = env::var_os("PATH").unwrap_or_default();
    let mut files = candidates(language)
        .into_iter()
        .flat_map(|command| env::split_paths(&path).map(move |it| it.join(&command[0])));
    match (chosen(language), language) {
        // Elsewhere, the system puts a stand-in on the PATH for a tool that is yet to be installed.
        (None, _)
            if cfg!(target_os = "linux")
                && let Some(file) = files.find(|it| it.is_file()) =>
        {
            say!("tool-does-not-start", file = printable_path(&file))
        }
        (Some((variable, value)), _) => {
            say!("tool-does-not-run", variable, value = printable(&value))
        }
        (None, Language::C) => {
            say!("no-compiler", language, name = "gcc", variable = "CC", platform)
        }
        (None, Language::Cpp) => {
            say!("no-compiler", language, name = "g++", variable = "CXX", platform)
        }
        (None, Language::Python) => say!("no-python", platform),
        (None, Language::Java) => say!("no-java", platform),
    }
}
