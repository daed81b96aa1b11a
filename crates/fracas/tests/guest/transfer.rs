//! A unit that goes from one world to another.

use fracas::{AddBuff, Aim, Arrival, Damage, Equip, ErrorKind, UnitId, World, table};

use crate::{PACK, assert_at, load, run, spawn};

/// One second into a fight, in an ally's aura and its own.
fn captain() -> (World, UnitId) {
    let mut world = World::new(load(PACK).content(), 0);
    let [ally, captain] = [0.0, 1.0].map(|x| spawn(&mut world, 1, [x, 0.0, 0.0]));
    let foe = spawn(&mut world, 2, [20.0, 0.0, 0.0]);
    world.set_data(captain, table! { foe: foe, own: captain }).unwrap();
    for unit in [ally, captain] {
        world.edit(unit).unwrap().equip("flag", Equip::new()).unwrap();
    }
    world.add_buff(captain, "plated", AddBuff::new().stacks(2).caster(ally)).unwrap();
    world.damage(Damage::new(captain, 30.0)).unwrap();
    world.cast(captain, "shoot", Aim::new().target(foe)).unwrap().unwrap();
    run(&mut world, 50);
    assert_eq!(world.stat(captain, "armor").unwrap(), 24.0);
    (world, captain)
}

#[test]
fn a_unit_brings_what_is_its_own_and_its_times_go_on() {
    let (old, captain) = captain();
    let before = old.hash().unwrap();
    let bytes = old.export_unit(captain).unwrap();
    assert_eq!(old.hash().unwrap(), before);

    let mut world = World::new(old.content(), 1);
    let others = [50.0, 60.0, 70.0].map(|x| spawn(&mut world, 5, [x, 0.0, 0.0]));
    world.remove(others[1]).unwrap();
    run(&mut world, 333);
    let unit = world.import_unit(&bytes, Arrival::new().position([51.0, 0.0]).team(5)).unwrap();
    assert_at(&world, unit, [51.0, 0.0, 0.0]);
    assert_eq!([unit, others[0]].map(|unit| world.stat(unit, "armor").unwrap()), [14.0, 10.0]);
    let view = world.unit(unit).unwrap();
    let shoot = world.view(view.skill("shoot").unwrap().unwrap()).unwrap();
    assert_eq!((view.hp(), view.resource("mana").unwrap(), shoot.ready(), shoot.remaining()), (70.0, 9.0, 1, 1.0));
    assert_eq!((view.data().get("applied"), view.data().get("own")), (&1.into(), &unit.into()));
    assert!(!world.exists(view.data().get("foe").as_id().unwrap()));

    let flag = view.item("flag").unwrap();
    run(&mut world, 149);
    assert_eq!(world.stat(unit, "armor").unwrap(), 14.0);
    run(&mut world, 1);
    world.remove(flag).unwrap();
    assert_eq!([unit, others[0]].map(|unit| world.stat(unit, "armor").unwrap()), [0.0, 0.0]);
    assert_eq!((world.areas().count(), world.fault_count()), (0, 0));
}

#[test]
fn it_follows_an_edited_pack_and_is_refused_by_one_that_lacks_what_it_has() {
    let (old, captain) = captain();
    let bytes = old.export_unit(captain).unwrap();
    let mut world = World::new(load(&PACK.replace("max_stacks = 3", "max_stacks = 1")).content(), 0);
    let unit = world.import_unit(&bytes, Arrival::new()).unwrap();
    assert_eq!(world.stat(unit, "armor").unwrap(), 12.0);

    let mut world = World::new(load(&PACK.replace("plated", "mailed")).content(), 0);
    let before = world.hash().unwrap();
    assert!(world.import_unit(&bytes, Arrival::new()).unwrap_err().message().contains("no buff \"plated\""));
    for wrong in [&bytes[..bytes.len() - 1], &old.save_state().unwrap()] {
        assert_eq!(world.import_unit(wrong, Arrival::new()).unwrap_err().kind(), ErrorKind::Unreadable);
    }
    assert_eq!(world.hash().unwrap(), before);
}
