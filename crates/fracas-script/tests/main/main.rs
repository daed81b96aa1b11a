//! Packs: those that test the engine and the standard library, and what loading refuses.

mod columns;
mod edits;
mod errors;
mod files;
mod hosts;
mod idle;
mod levels;
mod limits;
mod pooling;
mod sheets;

use fracas_script::{Pack, Source};

fn source(text: &str) -> Source {
    Source::from_files("pack", [("pack.luau", text.as_bytes())])
}

/// Runs every pack in a folder of `tests/`, and gives how many tests passed.
fn run_packs(folder: &str, checks_sync: bool) -> usize {
    let (mut passed, mut failures) = (0, Vec::new());
    for entry in std::fs::read_dir(format!("tests/{folder}")).unwrap() {
        let pack = Pack::load_with_tests(&Source::open(entry.unwrap().path()).unwrap())
            .unwrap_or_else(|error| panic!("{error}"));
        for test in pack.tests() {
            match if checks_sync { pack.run_sync_test(test) } else { pack.run_test(test) } {
                Ok(()) => passed += 1,
                Err(failure) => failures.push(format!("{} ({})\n{failure}", test.name, test.location)),
            }
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
    passed
}

#[test]
fn the_flows_keep_their_contract() {
    assert_eq!([run_packs("acceptance", false), run_packs("acceptance", true)], [31, 31]);
}

#[test]
fn limits_and_determinism_hold() {
    assert!(run_packs("rules", false) >= 50);
}

#[test]
fn the_rules_hold_at_their_edges() {
    assert_eq!(run_packs("edges", false), run_packs("edges", true));
}

#[test]
fn the_standard_library_passes_its_tests() {
    assert!(run_packs("std", true) >= 50);
}
