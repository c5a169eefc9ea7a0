//! The binary embeds `mazes/`, which Cargo would not otherwise watch.

fn main() {
    println!("cargo::rerun-if-changed=mazes");
}
