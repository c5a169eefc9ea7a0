//! Compiling C and C++: as written if that works, and otherwise as an old judge would have.

use std::fs;
use std::path::Path;

use super::leniency::Copy;
use super::tools::ALL_HEADERS;
use super::{BuildError, Language, Source, Workshop};
use crate::catalogue::say;
use crate::program::Program;

const PRELUDE: &str = "prelude.h";
/// What newer C compilers refuse, and older ones only warned of.
const OLD_C: [&str; 4] = [
    "-Wno-implicit-function-declaration",
    "-Wno-implicit-int",
    "-Wno-int-conversion",
    "-Wno-incompatible-pointer-types",
];
const STAND_IN_HEADERS: &str = "algorithm,array,bitset,cctype,climits,cmath,cstdint,cstdio,cstdlib,cstring,\
    deque,functional,iomanip,iostream,list,map,numeric,queue,set,sstream,stack,string,tuple,\
    unordered_map,unordered_set,utility,vector";

pub(super) fn build(
    source: &Source,
    workshop: &Workshop,
    flags: &[&str],
    folder: &Path,
    notes: &mut Vec<String>,
) -> Result<Program, BuildError> {
    let is_cpp = source.language == Language::Cpp;
    let (file, made) =
        (if is_cpp { "solution.cpp" } else { "solution.c" }, folder.join("solution.exe"));
    let mut compiler =
        workshop.tool(source.language)?.given(["-O2", "-DONLINE_JUDGE", "-Wreturn-type"]);
    if !is_cpp {
        compiler = compiler.given(["-std=gnu11"]).given(OLD_C);
    } else if source.includes_all_headers() {
        if let Some(precompiled) = workshop.precompiled(&compiler) {
            compiler = compiler.given(["-I".as_ref(), precompiled]);
        }
        let includes = STAND_IN_HEADERS.split(',').map(|name| format!("#include <{name}>\n"));
        fs::create_dir_all(folder.join("spare/bits"))?;
        fs::write(folder.join("spare").join(ALL_HEADERS), includes.collect::<String>())?;
        compiler = compiler.given(["-idirafter", "spare"]);
    }
    let compiler = compiler.given(["-iquote".as_ref(), source.home()?.as_path()]);
    let attempt = |copy: &Copy, more: &[&str]| {
        fs::write(folder.join(file), &copy.text)?;
        fs::write(folder.join(PRELUDE), &copy.prelude)?;
        let prelude = ["-include", PRELUDE].into_iter().filter(|_| !copy.prelude.is_empty());
        let compiler = compiler.given(prelude).given(flags).given(more).given([file]);
        let compiler =
            compiler.given(source.absolute_companions()?).given(["-lm", "-o"]).given([&made]);
        source.compile(compiler, folder, file)
    };
    let mut copy = Copy::of(source);
    let warnings = loop {
        match attempt(&copy, &[]) {
            Err(BuildError::Refused(said)) if copy.mend(&said) => {}
            outcome => break outcome?,
        }
    };
    // An optimiser of today takes it that the end of such a function is never reached.
    if is_cpp && warnings.contains("-Wreturn-type") {
        attempt(&copy, &["-O0", "-fno-unreachable-traps"]).or_else(|_| attempt(&copy, &["-O0"]))?;
        copy.notes.push(say!("lenient-no-return"));
    }
    notes.extend(copy.notes);
    Ok(Program::new(vec![made.into()]))
}
