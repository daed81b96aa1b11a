//! Saves and replays.

use crate::{DUEL, Folder, root};

#[test]
fn a_save_goes_on_as_the_fight_would_have() {
    let folder = Folder::new();
    folder.ok("run duel.luau --seed 3 --seconds 2 --save middle");
    assert_eq!(folder.json("run duel.luau --load middle"), folder.json("run duel.luau --seed 3"));
}

#[test]
fn a_save_opens_after_the_pack_gains_and_rebalances_content_but_names_what_is_missing() {
    let folder = Folder::new();
    folder.ok("run duel.luau --seconds 2 --save middle");
    let grown = format!("define.buff('a', {{ on_tick = function() end }}) define.unit('b', {{}})\n{DUEL}")
        .replace("{ attack", "{ armour = 1, attack");
    folder.write("grown.luau", &grown);
    assert_eq!(folder.json("run grown.luau --load middle")["skills"], folder.json("run duel.luau")["skills"]);
    folder.write("hotter.luau", grown.replace("damage = 2", "damage = 50"));
    assert!(
        folder.json("run hotter.luau --load middle")["ticks"].as_u64() < folder.json("run duel.luau")["ticks"].as_u64()
    );
    folder.write("frail.luau", DUEL.replace("max_hp = 200", "max_hp = 5"));
    assert!(folder.json("run frail.luau --load middle")["seconds"].as_f64() < Some(3.0));
    folder.write("renamed.luau", DUEL.replace("'burn'", "'scorch'"));
    folder.fails("run renamed.luau --load middle", 1, "there is no buff \"burn\"");
}

#[test]
fn a_replay_needs_no_pack_and_seeks_to_the_same_log() {
    let folder = Folder::new();
    folder.write("long.luau", DUEL.replace("200", "1500"));
    let log = folder.ok("run long.luau --record fight --log --from 30");
    folder.write("long.luau", "gone");
    // A chain of causes that began before the moment that was sought to is known only by its skill.
    let plain = |log: &str| log.lines().map(|line| line.split(" <- ").next().unwrap().to_owned()).collect::<Vec<_>>();
    assert!(log.lines().count() > 100);
    assert_eq!(plain(&folder.ok("replay fight --log --from 30")), plain(&log));
}

#[test]
fn what_if_gives_the_first_event_that_differs_and_the_totals() {
    let folder = Folder::new();
    folder.ok("run duel.luau --record fight");
    assert!(folder.ok("replay fight --pack duel.luau").starts_with("no event differs"));
    folder.write("hotter.luau", DUEL.replace("damage = 2", "damage = 3"));
    folder.fails(
        "replay fight --pack hotter.luau",
        1,
        "in tick 31\n  was: hit        burn by unit#1 on unit#2: 2 physical",
    );
    let changed: serde_json::Value =
        serde_json::from_str(&folder.run("replay fight --pack hotter.luau --json").out).unwrap();
    assert_eq!(changed["first_difference"]["now"]["amount"], 3.0);
    assert!(changed["ticks"].as_u64() < changed["recorded"]["ticks"].as_u64());
}

#[test]
fn a_cut_or_damaged_file_exits_1_with_a_reason() {
    let folder = Folder::new();
    folder.ok("run duel.luau --seconds 2 --record replay --save save");
    for (kind, command) in [("replay", "replay bad"), ("save", "run duel.luau --load bad")] {
        let whole = folder.read(kind);
        let (mut flipped, mut later) = (whole.clone(), whole.clone());
        flipped[whole.len() / 2] ^= 1;
        later["fracas ".len() + kind.len() + 1] = b'2';
        for (bytes, words) in [
            (&whole[..whole.len() - 1], "cut short"),
            (&whole[..12], "cut short"),
            (&flipped, "damaged"),
            (&later, "later Fracas"),
            (b"", "not a Fracas"),
        ] {
            folder.write("bad", bytes);
            folder.fails(command, 1, words);
        }
    }
    folder.fails("replay save", 1, "it is a save, not a replay");
    folder.fails("replay nothing", 1, "cannot read nothing");
}

/// These files must never be made again: they stand for what users have stored.
#[test]
fn files_of_format_1_open_for_good() {
    let folder = Folder::new();
    for name in ["pack/everything.luau", "pack/slam.timeline.json", "fight.replay", "middle.save"] {
        folder.write(name, std::fs::read(root().join("crates/fracas-cli/tests/format-1").join(name)).unwrap());
    }
    for command in [
        "replay fight.replay",
        "replay fight.replay --log --kind spawn --from 21",
        "run pack --load middle.save",
        "run pack",
    ] {
        let report = folder.json(command);
        assert_eq!(
            [&report["ticks"], &report["kills"], &report["damage"]].map(|number| number.as_f64().unwrap()),
            [1250.0, 3.0, 2255.0],
            "{command}"
        );
    }
}

#[test]
fn a_hosts_state_of_format_1_opens_for_good() {
    let files = root().join("crates/fracas-cli/tests/format-1");
    let pack = fracas_script::Pack::load(&fracas_script::Source::open(files.join("pack")).unwrap()).unwrap();
    let saved = fracas_sim::Save::open(files.join("middle.save")).unwrap().resume(pack.content()).unwrap();
    let mut world = fracas_core::World::new(pack.content(), 0);
    world.load_state(&std::fs::read(files.join("middle.state")).unwrap()).unwrap();
    assert_eq!(world.hash().unwrap(), saved.world().hash().unwrap());
}
