//! The code keeps to the shape in `docs/architecture.md`.

mod sources;

use std::path::Path;

use self::sources::product_code;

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

#[test]
fn a_module_imports_only_from_those_below_it() {
    let layers = layers();
    let row = |name: &str| {
        layers
            .iter()
            .find(|layer| layer.0 == name)
            .unwrap_or_else(|| panic!("{name} is not in the table"))
            .1
    };
    for (path, code) in product_code() {
        let module = Path::new(path.iter().next().unwrap()).file_stem().unwrap().to_str().unwrap();
        for import in code.split("crate::").skip(1) {
            let used = import.split(|c: char| !c.is_alphanumeric()).next().unwrap();
            assert!(used == module || row(used) > row(module), "{} imports {used}", path.display());
        }
    }
}

/// The words of a line in lower case, with `CamelCase` and `snake_case` taken apart.
fn words(line: &str) -> Vec<String> {
    let mut spaced = String::new();
    for c in line.chars() {
        if c.is_uppercase() && spaced.ends_with(char::is_lowercase) {
            spaced.push(' ');
        }
        spaced.push(if c.is_alphabetic() { c } else { ' ' });
    }
    spaced.to_lowercase().split_whitespace().map(String::from).collect()
}

#[test]
fn the_interface_names_no_problem_rule_or_strategy() {
    let names =
        "tempter rescue dog angel rule rules parity strategy strategies dijkstra astar naive";
    assert_eq!(
        words("TempterTimeline::is_naive(AStar)"),
        ["tempter", "timeline", "is", "naive", "astar"]
    );
    let files: Vec<_> =
        product_code().into_iter().filter(|file| file.0.starts_with("tui")).collect();
    assert!(files.len() > 20);
    for (path, code) in files {
        for line in code.lines() {
            let named = words(line).into_iter().find(|word| names.split(' ').any(|it| it == word));
            assert_eq!(named, None, "{}: {line}", path.display());
        }
    }
}

#[test]
fn only_one_file_measures_text() {
    for (path, code) in product_code() {
        let measures = code.contains("unicode_width") || code.contains("textwrap");
        assert_eq!(measures, path == Path::new("text.rs"), "{}", path.display());
    }
}
