//! Compiling C and C++: as written if that works, and otherwise as an old judge would have.

use std::path::{Path, PathBuf};
use std::{fs, io};

use tempfile::TempDir;

use super::leniency::{PatchedSource, WINDOWS_HEADERS};
use super::source::{ALL_HEADERS, Language, Source};
use super::toolchain::{BuildError, TIME_TO_COMPILE, Toolchain, compile};
use crate::catalogue::{Text, keep};
use crate::student::process::{Program, private_folder};

const PRELUDE: &str = "prelude.h";
/// What newer C compilers refuse, and older ones only warned of.
const OLD_C: [&str; 4] = [
    "-Wno-implicit-function-declaration",
    "-Wno-implicit-int",
    "-Wno-int-conversion",
    "-Wno-incompatible-pointer-types",
];
/// The same in C++, and for a `return` with no value in C. A compiler passes over those that it lacks.
const OLD_CPP: [&str; 2] = ["-Wno-register", "-Wno-c++11-narrowing"];
const BARE_RETURN: [&str; 2] = ["-Wno-return-mismatch", "-Wno-error=return-type"];
/// Each keeps one family of compilers from setting a trap where a function ends with no `return`.
const NO_TRAPS: [&[&str]; 2] = [&["-fno-unreachable-traps"], &["-fno-strict-return"]];
const STANDARD_HEADERS: &str = "algorithm,array,bitset,cctype,climits,cmath,cstdint,cstdio,cstdlib,cstring,\
    deque,functional,iomanip,iostream,list,map,numeric,queue,set,sstream,stack,string,tuple,\
    unordered_map,unordered_set,utility,vector";

pub(super) fn build(
    source: &Source,
    toolchain: &Toolchain,
    flags: &[&str],
    folder: &Path,
    notes: &mut Vec<Text>,
) -> Result<Program, BuildError> {
    let is_cpp = source.language == Language::Cpp;
    let (file, made) =
        (if is_cpp { "solution.cpp" } else { "solution.c" }, folder.join("solution.exe"));
    let mut compiler =
        toolchain.compiler.given(["-O2", "-pipe", "-DONLINE_JUDGE", "-Wreturn-type"]);
    // Apple's Clang would otherwise take C++98.
    compiler = match is_cpp {
        true => compiler.given(["-std=gnu++17"]).given(OLD_CPP),
        false => compiler.given(["-std=gnu11"]).given(OLD_C).given(BARE_RETURN),
    };
    if is_cpp
        && source.includes_all_headers()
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
    let mut standard = Vec::new();
    let warnings = loop {
        match attempt(&copy, companions, &standard) {
            Err(BuildError::Refused(said)) if copy.mend(&said, is_cpp) => {}
            // A stray file beside a whole program must not spoil it, so parts are added only now.
            Err(BuildError::Refused(said))
                if said.contains("ndefined") && companions.len() < source.companions.len() =>
            {
                companions = &source.companions;
            }
            // The newer standard takes more names, so it comes last. Its complaints would only confuse.
            Err(refusal @ BuildError::Refused(_)) if is_cpp => {
                standard.push("-std=gnu++20");
                break attempt(&copy, companions, &standard).map_err(|_| refusal)?;
            }
            outcome => break outcome?,
        }
    };
    // An optimiser of today takes it that the end of such a function is never reached.
    if is_cpp && warnings.contains("-Wreturn-type") {
        let unoptimised =
            |more: &[&str]| attempt(&copy, companions, &[&standard[..], &["-O0"], more].concat());
        unoptimised(NO_TRAPS[0])
            .or_else(|_| unoptimised(NO_TRAPS[1]))
            .or_else(|_| unoptimised(&[]))?;
        copy.notes.push(keep!("lenient-no-return"));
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
