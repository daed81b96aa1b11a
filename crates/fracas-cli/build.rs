//! The games are embedded, so a change to one must rebuild the binary.

fn main() {
    println!("cargo::rerun-if-changed=games");
    println!("cargo::rerun-if-changed=template");
}
