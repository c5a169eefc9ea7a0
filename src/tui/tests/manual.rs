//! The manual says what the program does.

use std::fs;

use super::Driver;
use crate::tui::key_tables;

fn page(name: &str) -> String {
    format!("{}/docs/{name}", env!("CARGO_MANIFEST_DIR"))
}

/// `UPDATE_DOCS=1 cargo test` writes the page again.
#[test]
fn the_page_of_keys_is_the_keymap() {
    let mut text = "# Keys\n\nFull-width keys from a Chinese input method (`？【】《》`) act as their plain forms.\n".to_owned();
    for (heading, keys) in key_tables() {
        text += &format!("\n## {heading}\n\n| Keys | Action |\n|---|---|\n");
        text.extend(keys.iter().map(|(keys, help)| format!("| `{keys}` | {help} |\n")));
    }
    if std::env::var_os("UPDATE_DOCS").is_some() {
        fs::write(page("keys.md"), &text).unwrap();
    }
    assert_eq!(fs::read_to_string(page("keys.md")).unwrap(), text);
}

#[test]
fn the_class_goes_key_by_key_as_written() {
    let guide = fs::read_to_string(page("teaching.md")).unwrap();
    let rows: Vec<Vec<String>> = guide
        .lines()
        .filter(|line| line.starts_with("| `"))
        .map(|line| line.replace('`', "").split('|').map(|cell| cell.trim().into()).collect())
        .collect();
    assert!(rows.len() > 6);
    for (width, height) in [(80, 24), (50, 16)] {
        let mut driver = Driver::home().sized(width, height);
        for row in &rows {
            // What stands in quotes is typed.
            let keys = row[1].split('"').enumerate().map(|(index, part)| match index % 2 {
                0 => part.into(),
                _ => part
                    .chars()
                    .map(|c| format!(" {} ", c.to_string().replace(' ', "Space")))
                    .collect(),
            });
            driver.expect(&keys.collect::<Vec<String>>().join(" "), &row[2]);
        }
    }
}
