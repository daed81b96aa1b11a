//! The host's walls, ground, routes and bodies.

use std::sync::{Arc, Mutex};

use fracas::{Aim, Fire, Force, Need, Place, Refusal, Spawn, Value, World};

use crate::{PACK, assert_at, in_level, load, move_bodies, run, spawn, sweep_wall};

#[test]
fn the_hosts_wall_stops_bullets_which_it_is_asked_about_in_one_batch() {
    let mut world = World::new(load(PACK).content(), 0);
    let batches = Arc::new(Mutex::new(Vec::new()));
    let noted = batches.clone();
    let count = move |world: &World, sweeps: &mut [fracas::Sweep]| {
        noted.lock().unwrap().push(sweeps.len());
        sweep_wall(world, sweeps)
    };
    world.answer_sweeps(Need::Walls, count).unwrap();
    let [low, high] = [0.0, 3.0]
        .map(|z| world.spawn("soldier", Spawn::new().position([12.0, 0.0, z]).with("gravity_scale", 0)).unwrap());
    for z in [1.0, 4.0] {
        world.fire("bolt", Fire::new().position([0.0, 0.0, z])).unwrap();
    }
    run(&mut world, 1);
    assert_eq!(*batches.lock().unwrap(), [2]);
    run(&mut world, 49);
    assert_eq!([low, high].map(|unit| world.unit(unit).unwrap().hp()), [100.0, 90.0]);
}

#[test]
fn the_hosts_wall_hides_a_unit_from_sight_and_from_a_cast_until_it_is_above_it() {
    let mut world = in_level(&load(PACK));
    let guard = world.spawn("soldier", Spawn::new().team(1).with("sight", 20)).unwrap();
    let thief = spawn(&mut world, 2, [12.0, 0.0, 0.0]);
    assert!(!world.sees(1, thief));
    assert_eq!(world.can_cast(thief, "shoot", Aim::new().target(guard)).unwrap(), Err(Refusal::Range));
    world.edit(thief).unwrap().jump(14.0).unwrap();
    run(&mut world, 30);
    assert!(world.sees(1, thief));
    assert_eq!(world.can_cast(thief, "shoot", Aim::new().target(guard)).unwrap(), Ok(()));
}

#[test]
fn a_unit_that_the_engine_moves_keeps_to_the_hosts_ramp_pit_and_wall() {
    let mut world = in_level(&load(PACK));
    let units = [[-1.0, 0.0], [0.0, 1.0], [0.8, -0.6]].map(|way| {
        let unit = spawn(&mut world, 1, [0.0; 3]);
        world.edit(unit).unwrap().walk(Some(way)).unwrap();
        unit
    });
    run(&mut world, 200);
    assert_at(&world, units[0], [-16.0, 0.0, 8.0]);
    assert_at(&world, units[1], [0.0, 16.0, -6.0]);
    assert_at(&world, units[2], [9.5, -9.6, 0.0]);
    world.edit(units[0]).unwrap().walk(Some([1.0, 0.0])).unwrap();
    run(&mut world, 50);
    assert!(world.unit(units[0]).unwrap().is_grounded());
    world.edit(units[0]).unwrap().force(Force::new().direction([1.0, 0.0]).distance(50.0)).unwrap();
    // From up there it clears the wall.
    assert_at(&world, units[0], [38.0, 0.0, 6.0]);
}

#[test]
fn the_host_says_where_one_can_stand_and_which_way_to_go() {
    let mut world = World::new(load(PACK).content(), 0);
    world.answer("scene.stand", |_, args| args.vector(0).map(|[x, y, z]| [x.min(5.0), y, z])).unwrap();
    let by_corner = |_: &World, args: fracas::Args<'_>| {
        let goal = args.vector(1)?;
        Ok(if goal[1] < 0.0 { Value::Nil } else { vec![[0.0, goal[1], 0.0], goal].into() })
    };
    world.answer("scene.route", by_corner).unwrap();
    let unit = spawn(&mut world, 1, [9.0, 0.0, 0.0]);
    assert_at(&world, unit, [5.0, 0.0, 0.0]);
    let mut orders = world.edit(unit).unwrap();
    assert!(!orders.force(Force::new().kind("teleport").point([7.0, 0.0])).unwrap());
    assert!(orders.force(Force::new().kind("teleport").point([0.0, 0.0])).unwrap());
    assert_eq!([[4.0, -4.0], [4.0, 4.0]].map(|goal| orders.move_to(goal).unwrap()), [false, true]);
    run(&mut world, 75);
    assert_at(&world, unit, [2.0, 4.0, 0.0]);
}

#[test]
fn a_host_that_grants_every_wish_gets_the_engines_own_moves() {
    let play = |is_hosts: bool| {
        let mut world = World::new(load(PACK).content(), 0);
        world.answer_moves(move_bodies).unwrap();
        let unit = spawn(&mut world, 1, [0.0; 3]);
        world.place("trap", Place::new().position([3.0, -1.0, 1.5])).unwrap();
        let mut orders = world.edit(unit).unwrap();
        orders.set_host_moved(is_hosts).unwrap();
        orders.walk(Some([0.0, -1.0])).unwrap();
        orders.jump(5.0).unwrap();
        orders.force(Force::new().kind("knockback").direction([1.0, 0.0]).distance(6.0).duration(0.5)).unwrap();
        run(&mut world, 50);
        assert_at(&world, unit, [6.0, -4.0, 0.0]);
        let unit = world.unit(unit).unwrap();
        (unit.hp(), unit.is_grounded(), unit.walked())
    };
    assert_eq!([play(false), play(true)], [(90.0, true, 4.0); 2]);
}

#[test]
fn a_knockback_takes_a_hosts_body_off_a_ledge() {
    let mut world = in_level(&load(PACK));
    let unit = spawn(&mut world, 1, [0.0, 4.0, 0.0]);
    world.edit(unit).unwrap().set_host_moved(true).unwrap();
    world.edit(unit).unwrap().force(Force::new().kind("knockback").direction([0.0, 1.0]).distance(3.0)).unwrap();
    run(&mut world, 10);
    assert!(!world.edit(unit).unwrap().jump(5.0).unwrap());
    run(&mut world, 50);
    assert_at(&world, unit, [0.0, 7.0, -6.0]);
}

#[test]
fn a_bot_that_looks_ahead_moves_none_of_the_hosts_bodies_and_a_bad_move_is_a_fault() {
    let mut world = World::new(load(PACK).content(), 0);
    world
        .answer_moves(|_, moves| {
            moves[0].to[0] = f32::NAN;
            Ok(())
        })
        .unwrap();
    let unit = spawn(&mut world, 1, [0.0; 3]);
    world.edit(unit).unwrap().set_host_moved(true).unwrap();
    world.edit(unit).unwrap().walk(Some([1.0, 0.0])).unwrap();
    let look_ahead = |world: &mut World| {
        run(world, 50);
        assert_at(world, unit, [4.0, 0.0, 0.0]);
        Ok(())
    };
    world.imagine(0, look_ahead).unwrap();
    assert_eq!(world.fault_count(), 0);
    run(&mut world, 1);
    assert!(world.faults()[0].message.starts_with("question \"scene.moves\""));
    assert_at(&world, unit, [0.0; 3]);
}
