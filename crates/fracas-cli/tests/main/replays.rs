//! Saves and replays.

use crate::{BINARY, DUEL, Folder, root};
use fracas_sim::Replay;
use std::process::{Command, Stdio};
use xxhash_rust::xxh3::xxh3_64;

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
    let grown = format!("define.buff('a', {{ period = 1, on_tick = function() end }}) define.unit('b', {{}})\n{DUEL}")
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
        "in tick 31\n  was: hit        burn by Hero 1 on Ogre 2: 2 physical",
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
        later["fracas ".len() + kind.len() + 1] = b'3';
        for (bytes, words) in [
            (&whole[..if kind == "save" { whole.len() - 1 } else { 200 }], "cut short"),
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
    let told = folder.run("replay fight.replay").err;
    for words in ["version 1 of the rules", "from the state stored at tick 1000", "between ticks 1000 and 1050"] {
        assert!(told.contains(words), "{told}");
    }
    assert!(folder.ok("replay fight.replay --pack pack").starts_with("no event differs"));
    let totals = |command: &str| {
        let report = folder.json(command);
        ["ticks", "kills", "damage"].map(|field| report[field].as_f64().unwrap())
    };
    // What was stored is as it was. What follows it is played under today's rules.
    assert_eq!(totals("run pack --load middle.save --seconds 0")[1..], [1.0, 887.0]);
    for command in
        ["replay fight.replay", "replay fight.replay --log --kind spawn --from 21", "run pack --load middle.save"]
    {
        assert_eq!(totals(command)[..2], [1250.0, 3.0], "{command}");
    }
}

#[test]
fn a_save_of_format_1_keeps_its_held_buffs_and_the_librarys_state() {
    let folder = Folder::new();
    for name in ["held.luau", "held.save"] {
        folder.write(name, std::fs::read(root().join("crates/fracas-cli/tests/format-1-held").join(name)).unwrap());
    }
    assert_eq!(
        folder.json("run held.luau --load held.save --sync-test")["outcome"],
        "acted 0.5; angry 1.3; waited 1.4; acted 1.7; foe 90, next hook; power 4 3 2 1; purged 1"
    );
}

/// If this fails because fights go differently, raise `RULES`. The file and what it prints are never made again.
#[test]
fn a_replay_of_format_2_prints_the_same_for_good() {
    let (folder, files) = (Folder::new(), root().join("crates/fracas-cli/tests/format-2"));
    folder.write("fight.replay", std::fs::read(files.join("fight.replay")).unwrap());
    // Its own log has no names.
    let printed = folder.ok("replay fight.replay --log --kind cast,hit,death").replace("Fighter ", "unit#");
    // The hash at the end covers the whole state, which may gain fields under the same rules.
    assert_eq!(
        printed.split(", hash").next(),
        std::fs::read_to_string(files.join("log.txt")).unwrap().split(", hash").next()
    );
}

/// Edits a replay's first frame, as the manual lays it out.
fn with_head(replay: &[u8], edit: impl Fn(&str, &mut ciborium::Value)) -> Vec<u8> {
    let start = replay.iter().position(|byte| *byte == b'\n').unwrap() + 1;
    let length = u64::from_le_bytes(replay[start + 9..][..8].try_into().unwrap()) as usize;
    let mut head: ciborium::Value = ciborium::from_reader(flate2::read::GzDecoder::new(&replay[start + 33..])).unwrap();
    head.as_map_mut().unwrap().iter_mut().for_each(|(key, value)| edit(key.as_text().unwrap(), value));
    let mut packer = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    ciborium::into_writer(&head, &mut packer).unwrap();
    let body = packer.finish().unwrap();
    let prefix = [&replay[start..][..9], &(body.len() as u64).to_le_bytes(), &xxh3_64(&body).to_le_bytes()].concat();
    [&replay[..start], &prefix, &xxh3_64(&prefix).to_le_bytes(), &body, &replay[start + 33 + length..]].concat()
}

#[test]
fn under_other_rules_a_replay_keeps_its_log_and_totals_and_under_the_same_a_difference_is_a_finding() {
    let folder = Folder::new();
    folder.ok("run duel.luau --seed 3 --record fight");
    let reseed = |key: &str, value: &mut ciborium::Value| {
        if key == "seed" {
            *value = 4.into();
        }
    };
    folder.write("reseeded", with_head(&folder.read("fight"), reseed));
    folder.fails("replay reseeded", 1, "mismatch");
    let age = |key: &str, value: &mut ciborium::Value| match key {
        "rules" => *value = 1.into(),
        "files" => *value = ciborium::Value::Map(Vec::new()),
        _ => {}
    };
    folder.write("old", with_head(&folder.read("reseeded"), age));
    for options in ["", "--log", "--log --json --unit 2 --name burn", "--log --from 2 --seconds 3 --kind hit"] {
        // Meters and measures come from playing it.
        let played = folder.ok(&format!("replay fight {options}"));
        let played = played.split_once(",\"measures\"").map_or(played.clone(), |(report, _)| format!("{report}}}\n"));
        assert_eq!(folder.ok(&format!("replay old {options}")), played, "{options}");
    }
    folder.fails("replay old", 0, "version 1 of the rules");
}

#[test]
fn a_replay_that_is_cut_anywhere_loses_less_than_a_second() {
    let folder = Folder::new();
    folder.ok("run duel.luau --record fight");
    let whole = folder.read("fight");
    let mut lengths: Vec<u64> =
        (0..=whole.len()).filter_map(|end| Some(Replay::from_bytes(&whole[..end]).ok()?.ticks())).collect();
    assert!(lengths.is_sorted());
    lengths.dedup();
    let ticks = folder.json("replay fight")["ticks"].as_u64().unwrap();
    assert_eq!(lengths, (0..ticks).step_by(50).chain([ticks]).collect::<Vec<_>>());
    // A crash may leave zeros where the last writes should be.
    folder.write("crashed", [&whole[..whole.len() - 200], &[0; 4096]].concat());
    folder.fails("replay crashed", 0, "cut short, or is still being written");
    assert_eq!(folder.json("replay crashed")["ticks"], lengths[lengths.len() - 2]);
}

#[test]
fn a_replay_can_be_read_while_it_grows_and_after_its_writer_is_killed() {
    let folder = Folder::new();
    folder.write("long.luau", DUEL.replace("200", "1e12"));
    let mut command = Command::new(BINARY);
    command.current_dir(&folder.0).args("run long.luau --seconds 1e8 --record fight".split(' ')).stdout(Stdio::null());
    let mut writer = command.spawn().unwrap();
    let mut ticks = 0;
    while ticks < 1500 && writer.try_wait().unwrap().is_none() {
        ticks = Replay::open(folder.0.path().join("fight")).map_or(ticks, |replay| replay.ticks());
    }
    writer.kill().unwrap();
    writer.wait().unwrap();
    assert!(ticks >= 1500 && folder.json("replay fight")["ticks"].as_u64().unwrap() >= ticks);
}

#[cfg(unix)]
#[test]
fn a_full_disk_ends_the_recording_and_not_the_match() {
    let folder = Folder::new();
    folder.write("long.luau", DUEL.replace("200", "3000"));
    let script = format!("trap '' XFSZ; ulimit -f 40; exec '{BINARY}' run long.luau --record fight");
    let ran = Command::new("sh").current_dir(&folder.0).args(["-c", &script]).output().unwrap();
    assert_eq!(String::from_utf8(ran.stdout).unwrap(), folder.ok("run long.luau"));
    assert!(ran.status.code() == Some(1) && String::from_utf8(ran.stderr).unwrap().contains("cannot be written"));
    assert!(folder.json("replay fight")["ticks"].as_u64() > Some(200));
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
