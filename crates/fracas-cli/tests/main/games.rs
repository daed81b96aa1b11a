//! Each game passes its tests, survives a rollback at every tick, and plays as it did.

use crate::{Folder, assert_current};

const SYNC_SECONDS: u32 = 20;

fn holds(game: &str, fewest_tests: usize) {
    let folder = Folder::new();
    folder.ok(&format!("check {game}"));
    let tested = folder.ok(&format!("test {game}{}", if game == "cookbook" { " --sync-test" } else { "" }));
    assert!(tested.lines().filter(|line| line.starts_with("ok ")).count() >= fewest_tests);
    let plain = folder.json(&format!("run {game} --seconds {SYNC_SECONDS}"));
    assert_eq!(folder.json(&format!("run {game} --seconds {SYNC_SECONDS} --sync-test")), plain);
    if game == "cookbook" {
        return;
    }
    let ran = folder.run(&format!("run {game} --record fight"));
    assert!(
        ran.code == 0 && ran.err.is_empty() && !ran.out.contains("outcome: none") && !ran.out.contains("kills 0"),
        "{ran:#?}"
    );
    assert_eq!(folder.ok("replay fight"), ran.out);
    assert_current(&format!("crates/fracas-cli/tests/golden/{game}.txt"), &ran.out);
    assert_ne!(folder.json(&format!("run {game} --seconds {SYNC_SECONDS} --seed 1"))["hash"], plain["hash"]);
}

#[test]
fn shooter() {
    holds("shooter", 20);
}

#[test]
fn arpg() {
    holds("arpg", 15);
}

#[test]
fn tower_defense() {
    holds("tower-defense", 35);
}

#[test]
fn cards() {
    holds("cards", 30);
}

#[test]
fn action() {
    holds("action", 15);
}

#[test]
fn cookbook() {
    holds("cookbook", 46);
}
