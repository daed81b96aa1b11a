//! Many fights, run from Rust.

use fracas::*;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

/// A batch of fights that a Rust hook wins at once, and how many have been started.
fn counted(runs: u64) -> (Batch, Arc<AtomicU64>) {
    let (mut own, started) = (Content::builder(), Arc::new(AtomicU64::new(0)));
    let counter = started.clone();
    let win = own.function("win", move |world, _| {
        counter.fetch_add(1, Relaxed);
        world.call(Id::WORLD, "finish", &["victory".into()])
    });
    own.define(Category::Scenario, "walkover", table! { on_start: win });
    let pack = Pack::load_into(&Source::from_files("pack", [("pack.luau", &b""[..])]), own).unwrap();
    (Batch::new(BatchPlan::new(runs), &pack, None).unwrap(), started)
}

#[test]
fn a_batch_plays_what_the_host_defined() {
    let summary = counted(30).0.run((1, 1), 2, &AtomicBool::new(false), drop).unwrap().summary();
    assert_eq!(summary.estimate("win_rate").unwrap().mean, 1.0);
}

#[test]
fn fights_do_not_pile_up_while_the_totals_wait() {
    let ((batch, started), mut most_ahead) = (counted(2000), 0);
    let dawdle = |done| {
        // Until the workers are at rest, either held back or at the end.
        let mut seen = 0;
        while done == 1 && std::mem::replace(&mut seen, started.load(Relaxed)) != seen {
            std::thread::sleep(std::time::Duration::from_millis(100));
        }
        most_ahead = most_ahead.max(started.load(Relaxed) - done);
    };
    batch.run((1, 1), 2, &AtomicBool::new(false), dawdle).unwrap();
    assert!(most_ahead < 600, "{most_ahead}");
}
