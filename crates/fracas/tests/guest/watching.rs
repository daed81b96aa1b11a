//! Events that tell of changes.

use fracas::{AddBuff, Aim, World};

use crate::{PACK, load, run, spawn};

fn changes(world: &mut World) -> Vec<String> {
    let changes = world.drain_events().filter(|event| event.kind.is_change());
    changes.map(|event| format!("{} {} {} {}", event.kind.name(), event.name, event.excess, event.amount)).collect()
}

#[test]
fn each_change_to_a_watched_unit_is_told_once_and_so_is_its_undoing() {
    let mut world = World::new(load(PACK).content(), 0);
    let [unit, foe] = [1, 2].map(|team| spawn(&mut world, team, [team as f32 * 5.0, 0.0, 0.0]));
    world.edit(unit).unwrap().watch(true).unwrap();
    world.cast(unit, "shoot", Aim::new().target(foe)).unwrap().unwrap();
    assert_eq!(changes(&mut world), ["resource mana 10 9", "cooldown shoot 1 2"]);
    run(&mut world, 99);
    assert_eq!(changes(&mut world), [""; 0]);
    run(&mut world, 1);
    assert_eq!(changes(&mut world), ["cooldown shoot 2 0"]);

    let before = world.snapshot().unwrap();
    world.add_buff(unit, "plated", AddBuff::new().stacks(2)).unwrap();
    assert_eq!(changes(&mut world), ["stat armor 0 4", "stacks plated 0 2"]);
    world.restore(&before).unwrap();
    assert_eq!(changes(&mut world), ["stat armor 4 0", "stacks plated 2 0"]);
}
