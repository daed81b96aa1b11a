//! What a host that rolls back relies on.

use fracas::*;
use std::sync::atomic::{AtomicU32, Ordering};

const PACK: &str = "
    define.unit('dummy', {})
    define.input('left') define.input('right')
    define.scenario('idle', {
        on_start = function() world:spawn('dummy', { buffs = world:definitions('buff') }) end,
        on_tick = function()
            for _, side in { 'left', 'right' } do
                if world:pressed(1, side) then world:cue(side) end
            end
        end,
    })";

fn load(own: ContentBuilder) -> Pack {
    Pack::load_into(&Source::from_files("pack", [("pack.luau", PACK.as_bytes())]), own).unwrap()
}

#[test]
fn a_cue_is_predicted_once_and_then_confirmed_or_cancelled() {
    let (mut world, mut predictions) = (World::new(load(Content::builder()).content(), 0), Predictions::new());
    world.start(None).unwrap();
    let start = world.snapshot().unwrap();
    let mut play = |ticks: [&[&str]; 2], confirmed: u64| {
        world.restore(&start).unwrap();
        for presses in ticks {
            presses.iter().for_each(|side| world.give(&Input::press(1, side, true)).unwrap());
            world.step().unwrap();
            predictions.observe(&mut world);
        }
        predictions.confirm(confirmed);
        let cues = predictions.drain().filter(|news| news.event.kind == EventKind::Cue);
        cues.map(|news| format!("{:?} {} {}", news.certainty, news.event.name, news.ticket)).collect::<Vec<_>>()
    };
    assert_eq!(play([&["right"], &["right"]], 0), ["Predicted right 2", "Predicted right 3"]);
    assert_eq!(
        play([&["left", "right"], &[]], 2),
        ["Predicted left 4", "Cancelled right 3", "Confirmed left 4", "Confirmed right 2"]
    );
}

#[test]
fn the_sync_test_names_the_tick_the_instance_and_the_field() {
    let (mut own, calls) = (Content::builder(), AtomicU32::new(0));
    let leak = own.function("leak", move |world, args| {
        world.set_data(args.id(0)?, table! { calls: calls.fetch_add(1, Ordering::Relaxed) })
    });
    own.define(Category::Buff, "leaky", table! { period: 0.1, on_tick: leak });
    let pack = load(own);
    let mut fight = Fight::new(pack.content(), None, 0).unwrap();
    let mut sync = SyncTest::new(&fight, pack.content());
    let error = (0..10).try_for_each(|_| sync.step(&mut fight, &[])).unwrap_err();
    assert_eq!(
        error.message(),
        "mismatch in tick 5 after a rollback: buff#1 \"leaky\", field `data.calls`: 0.0 became 1.0"
    );
}

#[test]
fn a_state_that_does_not_fit_leaves_the_world_untouched() {
    let mut own = Content::builder();
    own.define(Category::Buff, "extra", table! {});
    let saved = Fight::new(load(own).content(), None, 0).unwrap().world().save_state().unwrap();
    let mut world = World::new(load(Content::builder()).content(), 1);
    let before = world.hash().unwrap();
    assert!(world.load_state(&saved).unwrap_err().message().contains("there is no buff \"extra\""));
    assert_eq!(world.hash().unwrap(), before);
}

#[test]
fn a_saved_state_with_any_bit_changed_is_refused() {
    let pack = load(Content::builder());
    let saved = Fight::new(pack.content(), None, 0).unwrap().world().save_state().unwrap();
    let mut world = World::new(pack.content(), 1);
    for bit in 0..saved.len() * 8 {
        let mut changed = saved.clone();
        changed[bit / 8] ^= 1 << (bit % 8);
        assert!(world.load_state(&changed).is_err(), "bit {bit}");
    }
    assert!(world.load_state(&[&saved[..], b"\n"].concat()).unwrap_err().message().contains("damaged"));
    world.load_state(&saved).unwrap();
}

#[test]
fn a_replay_that_goes_otherwise_is_a_mismatch() {
    let hurting = |damage: u32| {
        let mut own = Content::builder();
        own.define(
            Category::Buff,
            "burn",
            table! { period: 1.5, on_tick: vec![table! { action: "damage", args: table! { damage: damage } }] },
        );
        load(own)
    };
    let mut fight = Fight::new(hurting(1).content(), None, 0).unwrap();
    let mut recorder = Recorder::new(hurting(1).source(), &fight).unwrap();
    (0..200).try_for_each(|_| fight.step(&[]).and_then(|()| recorder.record(&[], &fight))).unwrap();
    let replay = recorder.finish(&fight).unwrap();
    assert!(Playback::new(&replay, hurting(1).content()).unwrap().seek(200).is_ok());
    assert!(
        Playback::new(&replay, hurting(2).content())
            .unwrap()
            .seek(200)
            .unwrap_err()
            .message()
            .ends_with("between ticks 50 and 100")
    );
}

#[test]
fn a_step_with_one_wrong_input_changes_nothing() {
    let mut fight = Fight::new(load(Content::builder()).content(), None, 0).unwrap();
    let before = fight.world().hash().unwrap();
    assert!(fight.step(&[Input::set(1, "left", true), Input::set(1, "rihgt", true)]).is_err());
    assert_eq!(fight.world().hash().unwrap(), before);
}
