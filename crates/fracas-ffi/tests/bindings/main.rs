//! Writes the typed C, C# and TypeScript calls from the engine's declarations, and fails if those that are kept differ.

mod c;
mod csharp;
mod shape;
mod typescript;

fn keep_current(path: &str, text: &str) {
    if std::env::var_os("FRACAS_BLESS").is_some() {
        std::fs::write(path, text).unwrap();
    }
    let is_current = std::fs::read_to_string(path).is_ok_and(|kept| kept == text);
    assert!(is_current, "{path} is stale: run the tests with FRACAS_BLESS=1");
}

#[test]
fn the_typed_c_calls_are_current() {
    keep_current("include/fracas_members.h", &c::header());
}

#[test]
fn the_typed_csharp_calls_are_current() {
    keep_current("../../hosts/unity/Runtime/Members.g.cs", &csharp::source());
}

#[test]
fn the_typed_typescript_calls_are_current() {
    keep_current("../../hosts/js/src/members.g.ts", &typescript::source());
}
