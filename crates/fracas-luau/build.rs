//! Builds Luau so that each operation on a number is rounded once, as IEEE 754 says.

use std::env;

fn exact_arithmetic(target: &str) -> &'static str {
    match (target.ends_with("msvc"), target.starts_with("i686")) {
        (true, _) => "/fp:precise",
        // The x87 unit would keep extra bits between operations.
        (false, true) => "-ffp-contract=off -msse2 -mfpmath=sse",
        // Optimisers otherwise fuse multiply and add, on Arm above all.
        (false, false) => "-ffp-contract=off",
    }
}

/// Unoptimised code calls the C library's `sqrt`, and MinGW's rounds twice, in the x87 unit.
fn exact_roots(target: &str) -> &'static str {
    let is_unoptimised = env::var("OPT_LEVEL").is_ok_and(|level| level == "0");
    if target.contains("windows-gnu") && is_unoptimised { " -O1" } else { "" }
}

/// Unless told otherwise Luau checks itself at every instruction, even when it is optimised.
fn assertions() -> &'static str {
    if env::var_os("CARGO_CFG_DEBUG_ASSERTIONS").is_some() { "" } else { " -DNDEBUG" }
}

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    let target = env::var("TARGET").expect("Cargo names the target");
    let own = env::var("LUAU_CXXFLAGS").unwrap_or_default();
    let flags = format!("{own} {}{}{}", exact_arithmetic(&target), exact_roots(&target), assertions());
    // SAFETY: there is no other thread yet.
    unsafe { env::set_var("LUAU_CXXFLAGS", flags) };
    let built = luau0_src::Build::new().build();

    println!("cargo::rustc-link-search=native={}", built.lib_dir().display());
    for library in built.libs() {
        // `mlua-sys` calls into them, and comes later on the linker's line.
        println!("cargo::rustc-link-lib=static:+whole-archive={library}");
    }
    if target.contains("android") {
        println!("cargo::rustc-link-lib=c++_shared");
    } else if target.contains("apple") || target.contains("bsd") {
        println!("cargo::rustc-link-lib=c++");
    } else if !target.ends_with("msvc") {
        println!("cargo::rustc-link-lib=stdc++");
    }
}
