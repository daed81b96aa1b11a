//! Each game passes its tests, survives a rollback at every tick, is the same without shortcuts, and plays as it did.

use crate::{Folder, assert_current};
use fracas_core::World;
use fracas_script::{Pack, Source};
use fracas_sim::Fight;

const SYNC_SECONDS: u32 = 20;
const PLAIN_SECONDS: f64 = 90.0;

fn is_the_same_without_shortcuts(game: &str) {
    let pack =
        Pack::load(&Source::open(format!("{}/../../games/{game}", env!("CARGO_MANIFEST_DIR"))).unwrap()).unwrap();
    let [mut quick, mut plain] = [true, false].map(|takes_shortcuts| {
        let mut world = World::new(pack.content(), 7);
        world.set_shortcuts(takes_shortcuts);
        Fight::start(world, None).unwrap()
    });
    while quick.world().time() < PLAIN_SECONDS && quick.world().outcome().is_none() {
        for fight in [&mut quick, &mut plain] {
            let inputs = fight.think();
            fight.step(&inputs).unwrap();
        }
        assert_eq!(quick.events(), plain.events());
        assert_eq!(quick.world().work(), plain.world().work(), "in tick {}", quick.world().tick());
    }
    assert_eq!(quick.world().hash().unwrap(), plain.world().hash().unwrap());
}

fn holds(game: &str, fewest_tests: usize) {
    let folder = Folder::new();
    folder.ok(&format!("check {game}"));
    let tested = folder.ok(&format!("test {game}{}", if game == "cookbook" { " --sync-test" } else { "" }));
    assert!(tested.lines().filter(|line| line.starts_with("ok ")).count() >= fewest_tests);
    let plain = folder.json(&format!("run {game} --seconds {SYNC_SECONDS}"));
    assert_eq!(folder.json(&format!("run {game} --seconds {SYNC_SECONDS} --sync-test")), plain);
    is_the_same_without_shortcuts(game);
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
fn moba() {
    holds("moba", 40);
}

#[test]
fn cookbook() {
    holds("cookbook", 46);
}
