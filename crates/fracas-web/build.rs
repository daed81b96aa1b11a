//! How emscripten wraps each module.

const SETTINGS: &[&str] = &[
    // The code is optimised already. A higher level runs Binaryen over it, which must be of just emscripten's version.
    "-O1",
    "-Wl,--compress-relocations,--strip-all",
    "-sMODULARIZE",
    "-sEXPORT_ES6",
    // The wrapper hands it the compiled module, so it needs nothing of Node's, and bundlers find nothing to stub.
    "-sENVIRONMENT=web,worker",
    "-sINCOMING_MODULE_JS_API=instantiateWasm,locateFile,printErr",
    "-sEXPORTED_FUNCTIONS=_main,_fracas_reserve,_fracas_call",
    "-sEXPORTED_RUNTIME_METHODS=HEAPU8,stackSave,stackRestore,addFunction",
    "-sALLOW_TABLE_GROWTH",
    "-sALLOW_MEMORY_GROWTH",
    "-sMAXIMUM_MEMORY=2GB",
    "-sSTACK_SIZE=16MB",
    "-sINITIAL_MEMORY=48MB",
];

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    if std::env::var("CARGO_CFG_TARGET_OS").is_ok_and(|system| system == "emscripten") {
        for setting in SETTINGS {
            println!("cargo::rustc-link-arg-bins={setting}");
        }
    }
}
