//! Seeded random sequences of requests, and what must hold after any of them.

use fastrand::Rng;
use fracas_core::*;
use std::collections::BTreeMap;

const BUFFS: [&str; 5] = ["rage", "burn", "weak", "thorns", "slow"];
const SEEDS: u64 = 12;

fn act(action: &str, args: Table) -> Vec<Table> {
    vec![table! { action: action, args: args }]
}

fn content() -> Content {
    let mut content = Content::builder();
    let [enter, leave] = ["enter", "leave"].map(|name| {
        content.function(name, move |world, args| {
            world.call(Id::WORLD, "cue", &[name.into(), table! { data: table! { member: args.id(1)? } }.into()])
        })
    });
    let reflect = content.function("reflect", |world, args| {
        let source = world.get(args.id(1)?, "source")?.as_id();
        source.map_or(Ok(()), |source| world.damage(Damage::new(source, 3)))
    });
    let modifier =
        |field: &str, amount: f64| vec![Table::from_iter([("stat", Value::from("attack")), (field, amount.into())])];
    content
        .define(Category::Game, "", table! { stats: table! { attack: 10.1, speed: 3 } })
        .define(Category::Tile, "floor", table! {})
        .define(Category::Tile, "rock", table! { blocks: vec!["ground", "air"] })
        .define(Category::Unit, "dummy", table! { corpse_time: 1 })
        .define(Category::Buff, "rage", table! { duration: 0.7, max_stacks: 5, refresh: "extend", modifiers: modifier("percent", 0.13) })
        .define(Category::Buff, "burn", table! { duration: 1, period: 0.13, on_tick: act("damage", table! { damage: 7 }) })
        .define(Category::Buff, "weak", table! { duration: 0.9, merge: "never", modifiers: modifier("multiply", 0.7) })
        .define(Category::Buff, "thorns", table! { duration: 2, priority: -1, after_hurt: reflect })
        .define(Category::Buff, "slow", table! { duration: 0.5, time_scale: 0.3 })
        .define(Category::Buff, "aura", table! { modifiers: modifier("flat", 0.3) })
        .define(Category::Bullet, "shot", table! { duration: 1.5, on_hit: act("damage", table! { damage: 9, crit_chance: 0.5, buffs: vec!["burn"] }) })
        .define(Category::Bullet, "probe", table! { hits: f64::INFINITY, on_hit: act("damage", table! { damage: 0 }) });
    let on_enter = [act("add_buff", table! { buff: "aura", owned: true }), vec![table! { run: enter }]].concat();
    content.define(
        Category::Area,
        "field",
        table! { duration: 1, on_enter: on_enter, on_leave: leave, on_bullet_enter: enter, on_bullet_leave: leave },
    );
    content.build().unwrap()
}

fn point(rng: &mut Rng, side: f32) -> [f32; 2] {
    [(); 2].map(|()| (rng.f32() - 0.5) * side)
}

fn request(world: &mut World, rng: &mut Rng) -> Result<()> {
    let things: Vec<Id> = world.drawables().map(|thing| thing.id).collect();
    let units: Vec<Id> = things.iter().copied().filter(|id| id.kind() == Kind::Unit).collect();
    let (Some(unit), Some(other)) = (rng.choice(&units).copied(), rng.choice(&units).copied()) else {
        return world.spawn("dummy", Spawn::new()).map(drop);
    };
    match rng.u8(..16) {
        0 | 1 => world.spawn("dummy", Spawn::new().team(rng.i32(0..3)).position(point(rng, 20.0))).map(drop),
        2 | 3 => world.add_buff(unit, BUFFS[rng.usize(..BUFFS.len())], AddBuff::new().caster(other)),
        4 => world.damage(Damage::new(unit, rng.f64() * 60.0).source(other)),
        5 => world.heal(Heal::new(unit, 20.0)),
        6 => (0..30).try_for_each(|_| {
            let shot =
                Fire::new().caster(other).position(point(rng, 24.0)).direction(point(rng, 1.0)).speed(rng.f32() * 30.0);
            world.fire("shot", shot.with("wall", ["end", "bounce"][rng.usize(..2)])).map(drop)
        }),
        7 => world
            .place(
                "field",
                Place::new()
                    .position(point(rng, 20.0))
                    .radius(rng.f32() * 4.0)
                    .with("follow", rng.bool().then_some(unit)),
            )
            .map(drop),
        8 => world.revive(unit, None),
        9 => world.remove(things[rng.usize(..things.len())]),
        10 => world.call(unit, "move", &[point(rng, 2.0).into()]).map(drop),
        11 => world.set_position(unit, point(rng, 20.0)),
        12 => world.call(unit, "dispel", &[table! { count: 1 }.into()]).map(drop),
        _ => (0..rng.u8(1..6)).try_for_each(|_| world.step()),
    }
}

/// Odd seeds have a map.
fn played(seed: u64, requests: usize) -> (World, Rng) {
    let (mut world, mut rng) = (World::new(&content(), seed), Rng::with_seed(seed));
    if seed % 2 == 1 {
        let rows: Vec<String> =
            (0..30).map(|_| (0..30).map(|_| if rng.u8(..30) == 0 { '#' } else { '.' }).collect()).collect();
        let layout =
            table! { rows: rows, legend: Table::from_iter([(".", "floor"), ("#", "rock")]), origin: [-15.0, -15.0] };
        world.call(Id::WORLD, "set_map", &[layout.into()]).unwrap();
    }
    (0..requests).for_each(|_| request(&mut world, &mut rng).unwrap());
    assert_eq!(world.fault_count(), 0, "{:?}", world.faults());
    (world, rng)
}

/// Long enough for every buff, bullet and area to end.
fn settled(seed: u64) -> World {
    let (mut world, _) = played(seed, 400);
    (0..500).for_each(|_| world.step().unwrap());
    world
}

/// Checks that each key's events go up and down in turn, and gives how many there were and how many keys are left up.
fn alternates<K: Ord + std::fmt::Debug>(events: impl Iterator<Item = (K, bool)>) -> (usize, usize) {
    let mut is_up = BTreeMap::new();
    let count = events
        .map(|(key, goes_up)| assert_ne!(std::mem::replace(is_up.entry(key).or_default(), goes_up), goes_up))
        .count();
    (count, is_up.values().filter(|is_up| **is_up).count())
}

#[test]
fn stats_return_to_their_base() {
    for mut world in (0..SEEDS).map(settled) {
        let units: Vec<_> = world.units().collect();
        assert!(!units.is_empty() && units.into_iter().all(|unit| world.stat(unit, "attack").unwrap() == 10.1));
    }
}

#[test]
fn there_is_one_death_for_each_life() {
    for world in (0..SEEDS).map(settled) {
        let lives = world
            .events()
            .filter(|event| [EventKind::Spawn, EventKind::Revive, EventKind::Death].contains(&event.kind));
        let (count, _) = alternates(lives.map(|event| (event.subject, event.kind != EventKind::Death)));
        assert!(count > world.events().filter(|event| event.kind == EventKind::Spawn).count());
    }
}

#[test]
fn every_enter_has_its_leave() {
    for world in (0..SEEDS).map(settled) {
        let cues = world.events().filter(|event| event.kind == EventKind::Cue);
        let (count, left_inside) =
            alternates(cues.map(|cue| ((cue.subject, cue.data.get("member").as_id()), &*cue.name == "enter")));
        assert!(count > 50 && left_inside == 0);
    }
}

#[test]
fn shortcuts_give_the_bits_and_the_order_of_the_plain_way() {
    for seed in 0..3 * SEEDS {
        let [(mut quick, mut quick_rng), (mut plain, mut plain_rng)] = [(); 2].map(|()| played(seed, 20));
        plain.set_shortcuts(false);
        for turn in 0..400 {
            request(&mut quick, &mut quick_rng).unwrap();
            request(&mut plain, &mut plain_rng).unwrap();
            assert!(quick.drain_events().eq(plain.drain_events()), "seed {seed}, request {turn}");
        }
        assert_eq!((quick.hash().unwrap(), quick.work()), (plain.hash().unwrap(), plain.work()), "seed {seed}");
    }
}

#[test]
fn a_restore_or_a_load_gives_the_same_future() {
    for seed in 0..SEEDS {
        let (mut world, rng) = played(seed, 150);
        let snapshot = world.snapshot().unwrap();
        let mut future = |restores: bool, reloads: bool| {
            let mut rng = rng.clone();
            restores.then(|| world.restore(&snapshot).unwrap());
            world.drain_events().for_each(drop);
            for _ in 0..100 {
                reloads.then(|| world.load_state(&world.save_state().unwrap()).unwrap());
                request(&mut world, &mut rng).unwrap();
            }
            (world.hash().unwrap(), world.drain_events().collect::<Vec<_>>())
        };
        let first = future(false, false);
        assert!(future(true, false) == first && future(true, true) == first, "seed {seed}");
    }
}

fn distance(a: [f32; 2], b: [f32; 2]) -> f32 {
    (a[0] - b[0]).hypot(a[1] - b[1])
}

#[test]
fn a_search_agrees_with_all_pairs() {
    for seed in 0..SEEDS {
        let (mut world, mut rng) = played(seed, 100);
        for _ in 0..200 {
            request(&mut world, &mut rng).unwrap();
            let (center, radius) = (point(&mut rng, 24.0), rng.f32().powi(3) * 50.0);
            let found = world.call(Id::WORLD, "units", &[table! { center: center, radius: radius }.into()]).unwrap();
            for unit in world.units() {
                let gap = distance(world.position(unit).unwrap(), center) - radius - 0.5;
                assert!(gap.abs() < 1e-4 || found.as_table().unwrap().list().contains(&unit.into()) == (gap < 0.0));
            }
        }
    }
}

#[test]
fn bullets_hit_whom_all_pairs_would() {
    for seed in 0..SEEDS {
        let (mut world, mut rng, side) = (World::new(&content(), 0), Rng::with_seed(seed), 30.0 * (seed + 1) as f32);
        let mut spawn = |_| {
            world
                .spawn(
                    "dummy",
                    Spawn::new().position(point(&mut rng, side)).with("radius", rng.f32().powi(8) * 6.0 + 0.2),
                )
                .unwrap()
        };
        let units: Vec<_> = (0..300).map(&mut spawn).collect();
        let mut fire = |_| {
            world
                .fire(
                    "probe",
                    Fire::new()
                        .position(point(&mut rng, side))
                        .direction(point(&mut rng, 1.0))
                        .speed(rng.f32().powi(3) * 200.0),
                )
                .unwrap()
        };
        let bullets: Vec<_> = (0..300).map(&mut fire).collect();
        let starts: Vec<_> = bullets.iter().map(|bullet| world.position(*bullet).unwrap()).collect();
        (0..40).for_each(|_| world.step().unwrap());
        let mut hits = 0;
        for (&bullet, from, &unit) in
            bullets.iter().zip(starts).flat_map(|(bullet, from)| units.iter().map(move |unit| (bullet, from, unit)))
        {
            let [to, center] = [Id::from(bullet), unit.into()].map(|id| world.position(id).unwrap());
            let way = [to[0] - from[0], to[1] - from[1]];
            let share = (((center[0] - from[0]) * way[0] + (center[1] - from[1]) * way[1])
                / distance(from, to).powi(2).max(1e-12))
            .clamp(0.0, 1.0);
            let reach = world.get(unit, "radius").unwrap().as_number().unwrap() as f32 + 0.1;
            let gap = distance([from[0] + way[0] * share, from[1] + way[1] * share], center) - reach;
            let has_hit = world.call(bullet, "has_hit", &[unit.into()]).unwrap().is_truthy();
            assert!(gap.abs() < 5e-3 || has_hit == (gap < 0.0), "seed {seed}: {bullet} passed {unit} by {gap}");
            hits += usize::from(has_hit);
        }
        assert!(hits > 10);
    }
}
