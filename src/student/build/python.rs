//! Checking a Python program's syntax, and starting it.

use std::path::Path;
use std::{env, fs};

use super::source::Source;
use super::toolchain::{BuildError, Toolchain, compile};
use crate::student::process::Program;

const FILE: &str = "solution.py";

pub(super) fn build(
    source: &Source,
    toolchain: &Toolchain,
    folder: &Path,
) -> Result<Program, BuildError> {
    // The copy is in UTF-8, whatever a `coding:` line says.
    let mut lines: Vec<&str> = source.text.split('\n').collect();
    for line in lines.iter_mut().take(2).filter(|it| it.starts_with('#') && it.contains("coding")) {
        *line = "#";
    }
    fs::write(folder.join(FILE), lines.join("\n"))?;
    compile(source, toolchain.compiler.given(["-m", "py_compile", FILE]), folder, FILE)?;
    let modules =
        env::join_paths(source.home.iter().chain(&source.readable).filter(|it| it.is_dir()));
    let python = toolchain.compiler.given([folder.join(FILE)]);
    let python = python.with("PYTHONPATH", modules.unwrap_or_default());
    Ok(python
        .with("PYTHONDONTWRITEBYTECODE", "1")
        .with("PYTHONUTF8", "1")
        .with("PYTHONHASHSEED", "0"))
}
