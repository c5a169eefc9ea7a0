//! Imports point one way: down the table in `docs/architecture.md`.

use std::fs;
use std::path::{Path, PathBuf};

/// Each module's name, with its row in the table.
fn layers() -> Vec<(&'static str, usize)> {
    let table = include_str!("../docs/architecture.md").split("| In `src/` |").nth(1).unwrap();
    let rows = table.lines().skip(2).take_while(|line| line.starts_with('|')).enumerate();
    rows.flat_map(|(row, line)| {
        let names = line.split('|').nth(1).unwrap().split('`').skip(1).step_by(2);
        names.map(move |name| (name.trim_end_matches('/').trim_end_matches(".rs"), row))
    })
    .collect()
}

fn sources(path: &Path) -> Vec<PathBuf> {
    match path.file_stem().unwrap().to_str().unwrap() {
        "tests" | "testing" | "snapshots" | "lib" | "main" => Vec::new(),
        _ if path.is_dir() => {
            path.read_dir().unwrap().flat_map(|entry| sources(&entry.unwrap().path())).collect()
        }
        _ => vec![path.into()],
    }
}

#[test]
fn a_module_imports_only_from_those_below_it() {
    let (layers, src) = (layers(), Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    let row = |name: &str| {
        layers
            .iter()
            .find(|layer| layer.0 == name)
            .unwrap_or_else(|| panic!("{name} is not in the table"))
            .1
    };
    for path in sources(&src) {
        let top = Path::new(path.strip_prefix(&src).unwrap().iter().next().unwrap());
        let module = top.file_stem().unwrap().to_str().unwrap();
        for import in fs::read_to_string(&path).unwrap().split("crate::").skip(1) {
            let used = import.split(|c: char| !c.is_alphanumeric()).next().unwrap();
            assert!(used == module || row(used) > row(module), "{} imports {used}", path.display());
        }
    }
}
