//! Compiling a Java program, whatever its file is called.

use std::fs;
use std::path::Path;

use super::source::Source;
use super::tokens::tokens;
use super::toolchain::{BuildError, Toolchain, compile};
use crate::student::process::Program;

const QUICK_JAVAC: [&str; 4] = [
    "-J-XX:+UseSerialGC",
    "-J-XX:TieredStopAtLevel=1",
    "-J-XX:-UsePerfData",
    "-J-Duser.language=en",
];
const JAVA: [&str; 5] =
    ["-XX:+UseSerialGC", "-XX:-UsePerfData", "-Xss64m", "-Xmx512m", "-DONLINE_JUDGE=true"];

pub(super) fn build(
    source: &Source,
    toolchain: &Toolchain,
    folder: &Path,
) -> Result<Program, BuildError> {
    let (public, main) = classes(&source.text);
    let file = format!("{}.java", public.unwrap_or("Main"));
    fs::write(folder.join(&file), &source.text)?;
    let javac = toolchain.compiler.given(QUICK_JAVAC);
    let mut javac = javac.given(["-nowarn", "-encoding", "UTF-8", "-cp", ".", "-d", ".", &file]);
    // A class of the package `a.b` has its helpers below the folder that holds `a`.
    if let Some(root) =
        source.home.as_ref().and_then(|it| it.ancestors().nth(main.matches('.').count()))
    {
        javac = javac.given(["-sourcepath".as_ref(), root]);
    }
    match compile(source, javac.clone(), folder, &file) {
        Err(BuildError::Refused(_)) if !source.companions.is_empty() => {
            compile(source, javac.given(&source.companions), folder, &file)?
        }
        outcome => outcome?,
    };
    let java = Path::new(&toolchain.compiler.command[0]).with_file_name("java");
    Ok(toolchain.program(&java).given(JAVA).given(["-cp".as_ref(), folder]).given([main]))
}

/// The public class, which names the file, and the full name of the class that has `main`.
fn classes(text: &str) -> (Option<&str>, String) {
    let words: Vec<&str> = tokens(text).iter().map(|token| token.text).collect();
    let (mut public, mut current, mut main, mut depth) = (None, "Main", None, 0);
    let mut is_public = false;
    for pair in words.windows(2) {
        match *pair {
            ["{", _] => depth += 1,
            ["}", _] => depth -= 1,
            ["public", _] if depth == 0 => is_public = true,
            ["class", name] if depth == 0 => {
                current = name;
                public = public.or(std::mem::take(&mut is_public).then_some(name));
            }
            ["void", "main"] => main = main.or(Some(current)),
            _ => {}
        }
    }
    let package =
        words.strip_prefix(&["package"]).and_then(|rest| rest.split(|&it| it == ";").next());
    let package = package.map_or(String::new(), |words| words.concat() + ".");
    (
        public.filter(|name| name.chars().all(|c| c.is_alphanumeric() || c == '_')),
        package + main.unwrap_or("Main"),
    )
}
