//! Finds the games to embed, and says how emscripten wraps the command.

use std::path::Path;

const EMSCRIPTEN_SETTINGS: &[&str] = &[
    // The code is optimised already. A higher level runs Binaryen over it, which must be of just emscripten's version.
    "-O1",
    "-Wl,--compress-relocations,--strip-all",
    "-sENVIRONMENT=node",
    "-sNODERAWFS",
    "-sEXPORTED_RUNTIME_METHODS=ENV,FS",
    "-sMODULARIZE",
    "-sEXIT_RUNTIME",
    "-sALLOW_MEMORY_GROWTH",
    "-sMAXIMUM_MEMORY=2GB",
    "-sSTACK_SIZE=16MB",
    "-sINITIAL_MEMORY=48MB",
];

fn main() {
    // The packaged crate has a copy of its own.
    let games = if Path::new("games").is_dir() { "games" } else { "../../games" };
    println!("cargo::rustc-env=FRACAS_GAMES={games}");
    println!("cargo::rerun-if-changed={games}");
    println!("cargo::rerun-if-changed=template");
    if std::env::var("CARGO_CFG_TARGET_OS").is_ok_and(|system| system == "emscripten") {
        for setting in EMSCRIPTEN_SETTINGS {
            println!("cargo::rustc-link-arg-bins={setting}");
        }
    }
}
