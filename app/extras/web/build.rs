//! Tells Cargo to embed the pages again when one of their files is added or removed.

fn main() {
    println!("cargo::rerun-if-changed=browser/assets");
}
