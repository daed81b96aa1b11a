//! A game's own fight as a replay.

use fracas::{
    AddBuff, Aim, Arrival, Damage, Equip, Fire, Force, Pack, Playback, Recording, Replay, Snapshot, Touch, World, table,
};

use crate::{PACK, in_level, load, run, spawn};

/// One request of each kind that a host has. Many are refused.
fn meddle(world: &mut World, random: &mut fastrand::Rng) -> fracas::Result<()> {
    let units: Vec<_> = world.units().collect();
    let place = [random.f32() * 20.0 - 5.0, random.f32() * 8.0, random.f32()];
    let [Some(one), Some(other)] = [(); 2].map(|()| random.choice(&units).copied()) else {
        spawn(world, 1, place);
        return Ok(());
    };
    match random.u32(..20) {
        0 | 1 => drop(spawn(world, random.i32(1..3), place)),
        2 => world.edit(one)?.set_host_moved(random.bool())?,
        3 => drop(world.edit(one)?.move_to(place)?),
        4 => drop(world.cast(one, "shoot", Aim::new().target(other))?),
        5 => drop(world.cast(one, "weigh", Aim::new())?),
        6 => drop(world.edit(one)?.force(Force::new().point(place).duration(0.3))?),
        7 => world.edit(one)?.report_move(place, true)?,
        8 => world.together(|world| {
            world.damage(Damage::new(one, 5.0).crit_chance(0.5))?;
            world.together(|world| world.add_buff(one, "plated", AddBuff::new()))?;
            world.set_resource(other, "mana", 9.0)
        })?,
        9 => world.set(one, "sight", 9)?,
        10 => drop(world.call(one, "jump", &[6.into()])?),
        11 => world.set_data(one, table! { friend: other })?,
        12 => drop(world.edit(one)?.equip("flag", Equip::new())?),
        13 => drop(world.import_unit(&world.export_unit(one)?, Arrival::new().position(place))?),
        14 => world.remove(one)?,
        15 => drop(world.random("host")?),
        16 => {
            let bullet = world.fire("bolt", Fire::new().caster(one))?;
            world.edit(bullet)?.touch(other, Touch::new().part("head"))?;
        }
        17 => world.set_position(one, place)?,
        18 => world.edit(one)?.watch(true)?,
        _ => drop(world.can_cast(one, "shoot", Aim::new().target(other))?),
    }
    Ok(())
}

fn hash_of_playback(bytes: &[u8]) -> u64 {
    let replay = Replay::from_bytes(bytes).unwrap();
    let pack = Pack::load(&replay.source()).unwrap();
    let mut playback = Playback::new(&replay, pack.content()).unwrap();
    while playback.step().unwrap() {}
    assert_eq!(playback.fight().report().unwrap(), replay.report(u64::MAX).unwrap().0);
    playback.fight().world().hash().unwrap()
}

#[test]
fn whatever_a_host_does_and_undoes_plays_back_without_it_to_the_same_hash() {
    let pack = load(PACK);
    for seed in 0..12 {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut world = in_level(&pack);
        // No two answers are alike, and some are bad.
        let mut scales = random.fork();
        world.answer("weight", move |_, _| Ok(if scales.bool() { scales.f64() } else { f64::NAN })).unwrap();
        spawn(&mut world, 1, [0.0; 3]);
        run(&mut world, seed as u32);
        let mut recording = Recording::start(Vec::new(), pack.source(), &mut world).unwrap();
        let mut kept: Option<Snapshot> = None;
        for _ in 0..300 {
            _ = meddle(&mut world, &mut random);
            match random.u32(..10) {
                0 => kept = Some(world.snapshot().unwrap()),
                1 => kept.iter().for_each(|snapshot| world.restore(snapshot).unwrap()),
                _ => world.step().unwrap(),
            }
            world.drain_events().for_each(drop);
            recording.write(&mut world).unwrap();
        }
        let bytes = recording.finish(&mut world).unwrap();
        assert_eq!(hash_of_playback(&bytes), world.hash().unwrap(), "seed {seed}");
    }
}

#[test]
fn a_recording_can_be_read_as_it_grows_and_sought_in() {
    let pack = load(PACK);
    let mut world = in_level(&pack);
    let mut recording = Recording::start(Vec::new(), pack.source(), &mut world).unwrap();
    let unit = spawn(&mut world, 1, [0.0; 3]);
    world.edit(unit).unwrap().walk(Some([-0.1, 0.0])).unwrap();
    run(&mut world, 1100);
    let hash = world.hash().unwrap();
    run(&mut world, 10);
    recording.write(&mut world).unwrap();
    let replay = Replay::from_bytes(recording.out()).unwrap();
    assert_eq!((replay.ticks(), replay.is_closed()), (1100, false));
    let mut playback = Playback::new(&replay, pack.content()).unwrap();
    playback.seek(1100).unwrap();
    assert_eq!(playback.fight().world().hash().unwrap(), hash);
}

#[test]
fn going_back_too_far_ends_a_recording_whole_and_says_so() {
    let pack = load(PACK);
    let mut world = in_level(&pack);
    let mut recording = Recording::start(Vec::new(), pack.source(), &mut world).unwrap();
    spawn(&mut world, 1, [0.0; 3]);
    let checkpoint = world.snapshot().unwrap();
    run(&mut world, 510);
    recording.write(&mut world).unwrap();
    let hash = world.hash().unwrap();
    world.restore(&checkpoint).unwrap();
    run(&mut world, 5);
    assert!(recording.write(&mut world).unwrap_err().message().starts_with("the recording ended at tick 510"));
    assert_eq!(hash_of_playback(&recording.finish(&mut world).unwrap()), hash);
}

#[test]
fn a_stored_recording_and_a_stored_unit_still_open() {
    let replay = Replay::from_bytes(include_bytes!("stored/scene.replay")).unwrap();
    let pack = Pack::load(&replay.source()).unwrap();
    let mut playback = Playback::new(&replay, pack.content()).unwrap();
    while playback.step().unwrap() {}
    let world = playback.fight().world();
    assert_eq!(world.units().map(|unit| world.unit(unit).unwrap().position()[0]).collect::<Vec<_>>(), [0.0, 7.5, 4.0]);

    let mut world = World::new(load(PACK).content(), 0);
    let unit = world.import_unit(include_bytes!("stored/captain.unit"), Arrival::new()).unwrap();
    assert_eq!(world.stat(unit, "armor").unwrap(), 14.0);
}
