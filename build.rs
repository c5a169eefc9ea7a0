//! The binary embeds these folders, which Cargo would not otherwise watch.

fn main() {
    for folder in ["mazes", "src/catalogue", "src/words/code/templates"] {
        println!("cargo::rerun-if-changed={folder}");
    }
}
