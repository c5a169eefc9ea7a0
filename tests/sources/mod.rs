//! The source of the product, for the tests that read it.

use std::fs;
use std::path::{Path, PathBuf};

pub(crate) fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

/// Each file's path within `src/` and its text, less the tests.
pub(crate) fn product_code() -> Vec<(PathBuf, String)> {
    let src = root().join("src");
    let read = |path: PathBuf| {
        let text = fs::read_to_string(&path).unwrap();
        let tests = text.find("mod tests {").map(|start| text[..start].rfind("#[cfg(").unwrap());
        (path.strip_prefix(&src).unwrap().into(), text[..tests.unwrap_or(text.len())].into())
    };
    files(&src).into_iter().map(read).collect()
}

fn files(path: &Path) -> Vec<PathBuf> {
    match path.file_stem().unwrap().to_str().unwrap() {
        "tests" | "testing" | "snapshots" | "lib" | "main" => Vec::new(),
        _ if path.is_dir() => {
            path.read_dir().unwrap().flat_map(|entry| files(&entry.unwrap().path())).collect()
        }
        _ if path.extension().is_some_and(|it| it == "rs") => vec![path.into()],
        _ => Vec::new(),
    }
}
