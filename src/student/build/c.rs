//! Compiling C and C++: as written if that works, and otherwise as an old judge would have.

use std::path::{Path, PathBuf};
use std::{fs, io};

use tempfile::TempDir;

use super::leniency::{PatchedSource, WINDOWS_HEADERS};
use super::source::{ALL_HEADERS, Language, Source};
use super::toolchain::{BuildError, TIME_TO_COMPILE, Toolchain, compile};
use crate::catalogue::say;
use crate::student::process::{Program, private_folder};

const PRELUDE: &str = "prelude.h";
/// What newer C compilers refuse, and older ones only warned of.
const OLD_C: [&str; 4] = [
    "-Wno-implicit-function-declaration",
    "-Wno-implicit-int",
    "-Wno-int-conversion",
    "-Wno-incompatible-pointer-types",
];
const STANDARD_HEADERS: &str = "algorithm,array,bitset,cctype,climits,cmath,cstdint,cstdio,cstdlib,cstring,\
    deque,functional,iomanip,iostream,list,map,numeric,queue,set,sstream,stack,string,tuple,\
    unordered_map,unordered_set,utility,vector";

pub(super) fn build(
    source: &Source,
    toolchain: &Toolchain,
    flags: &[&str],
    folder: &Path,
    notes: &mut Vec<String>,
) -> Result<Program, BuildError> {
    let is_cpp = source.language == Language::Cpp;
    let (file, made) =
        (if is_cpp { "solution.cpp" } else { "solution.c" }, folder.join("solution.exe"));
    let mut compiler =
        toolchain.compiler.given(["-O2", "-pipe", "-DONLINE_JUDGE", "-Wreturn-type"]);
    if !is_cpp {
        compiler = compiler.given(["-std=gnu11"]).given(OLD_C);
    } else if source.includes_all_headers()
        && let Some(once) = &toolchain.precompiled
        && let Some(header) = once.get_or_init(|| precompile(&compiler).ok())
    {
        compiler = compiler.given(["-I".as_ref(), header.path()]).reading([header.path()]);
    }
    write_stand_ins(&folder.join("spare"))?;
    compiler = compiler.given(["-idirafter", "spare"]);
    if let Some(home) = &source.home {
        compiler = compiler.given(["-iquote".as_ref(), home.as_path()]);
    }
    let attempt = |copy: &PatchedSource, companions: &[PathBuf], more: &[&str]| {
        fs::write(folder.join(file), &copy.text)?;
        fs::write(folder.join(PRELUDE), &copy.prelude)?;
        let prelude = ["-include", PRELUDE].into_iter().filter(|_| !copy.prelude.is_empty());
        let compiler = compiler.given(prelude).given([file]).given(flags).given(more);
        compile(
            source,
            compiler.given(companions).given(["-lm", "-o"]).given([&made]),
            folder,
            file,
        )
    };
    let (mut copy, mut companions) = (PatchedSource::of(source), &[][..]);
    let warnings = loop {
        match attempt(&copy, companions, &[]) {
            Err(BuildError::Refused(said)) if copy.mend(&said) => {}
            // A stray file beside a whole program must not spoil it, so parts are added only now.
            Err(BuildError::Refused(said))
                if said.contains("ndefined") && companions.len() < source.companions.len() =>
            {
                companions = &source.companions;
            }
            outcome => break outcome?,
        }
    };
    // An optimiser of today takes it that the end of such a function is never reached.
    if is_cpp && warnings.contains("-Wreturn-type") {
        attempt(&copy, companions, &["-O0", "-fno-unreachable-traps"])
            .or_else(|_| attempt(&copy, companions, &["-O0"]))?;
        copy.notes.push(say!("lenient-no-return"));
    }
    notes.extend(copy.notes);
    Ok(toolchain.program(&made))
}

/// The compiler takes these only where it has no header of that name.
fn write_stand_ins(folder: &Path) -> io::Result<()> {
    fs::create_dir_all(folder.join("bits"))?;
    let includes = STANDARD_HEADERS.split(',').map(|name| format!("#include <{name}>\n"));
    fs::write(folder.join(ALL_HEADERS), includes.collect::<String>())?;
    WINDOWS_HEADERS.iter().try_for_each(|name| fs::write(folder.join(name), ""))
}

/// GCC passes over a precompiled header that does not fit.
fn precompile(compiler: &Program) -> io::Result<TempDir> {
    let folder = private_folder()?;
    fs::create_dir(folder.path().join("bits"))?;
    fs::write(folder.path().join("all.h"), format!("#include <{ALL_HEADERS}>\n"))?;
    let compiler =
        compiler.given(["-x", "c++-header", "all.h", "-o", &format!("{ALL_HEADERS}.gch")]);
    compiler.inside(folder.path()).run("", TIME_TO_COMPILE)?;
    Ok(folder)
}
