//! The binary embeds these folders, which Cargo would not otherwise watch.

fn main() {
    println!("cargo::rerun-if-changed=locales");
    println!("cargo::rerun-if-changed=mazes");
    println!("cargo::rerun-if-changed=programs");
}
