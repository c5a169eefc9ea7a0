//! Putting probes into a copy of a source. Every line keeps its number.

pub(super) mod c;
pub(super) mod java;

use crate::student::build::functions::closing;
use crate::student::build::tokens::tokens;

pub(super) struct Probed {
    pub text: String,
    /// The names of each probed function's arguments, by its channel.
    pub arguments: Vec<Vec<String>>,
    pub has_queues: bool,
}

/// The names between the brackets of the Python `def` on this line.
pub(super) fn python_arguments(source: &str, line: usize) -> Vec<String> {
    let rest: String = source.split_inclusive('\n').skip(line.saturating_sub(1)).take(30).collect();
    let all = tokens(&rest);
    let Some(open) = all.iter().position(|it| it.text == "(") else { return Vec::new() };
    let (mut names, mut index) = (Vec::new(), open + 1);
    while index < closing(&all, open).unwrap_or(0) {
        if all[index].is_name() && ["(", ","].contains(&all[index - 1].text) {
            names.push(all[index].text.to_owned());
        } else if ["(", "["].contains(&all[index].text) {
            index = closing(&all, index).unwrap_or(index);
        }
        index += 1;
    }
    names
}
