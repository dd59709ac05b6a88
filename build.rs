//! The shipped YAML and documents are compiled into the binary, so a change to them must rebuild it.

fn main() {
    for folder in ["specs", "conditions", "scoring", "generator"] {
        println!("cargo::rerun-if-changed={folder}");
    }
}
