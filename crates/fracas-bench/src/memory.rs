//! What things weigh, and whether a long fight grows. It counts the heap, spare capacity and the VM included.

use crate::heap::HEAP;
use crate::report::{Report, step};
use crate::rng::Rng;
use crate::scripted::walkers;
use fracas::{AddBuff, Aim, Fire, Result, Spawn, World};

const CONTENT: &str = "
    define.game({ stats = { max_hp = 1e9, speed = 1, attack = 1 } })
    define.unit('walker', { skills = { 'shoot' } })
    define.buff('plain', { merge = 'never', duration = 1000, modifiers = { { stat = 'attack', flat = 1 } } })
    define.buff('burn', { duration = 1, period = 0.2, on_tick = { { action = 'damage', args = { damage = 1 } } } })
    define.bullet('plain', { speed = 1, touches = 'none' })
    define.bullet('shot', {
        speed = 10, duration = 1,
        on_hit = { { action = 'damage', args = { damage = 1, from = 'attack', buffs = { 'burn' } } } },
    })
    define.skill('shoot', { timeline = { nodes = { { at = 0.1, action = 'fire', args = { bullet = 'shot' } } } } })

    define.unit('mortal', { stats = { max_hp = 20 }, corpse_time = 1, buffs = { 'plague' } })
    define.area('cloud', { duration = 0.5, on_enter = function(area, unit) area.data[tostring(unit)] = true end })
    define.buff('plague', {
        period = 0.1,
        on_tick = function(buff)
            buff.data.last = { time = world.time, note = `tick {world.tick}` }
            world:damage({ target = buff.carrier, damage = 1 })
        end,
        on_death = function(buff)
            world:place('cloud', { caster = buff.carrier })
            world:fire('shot', { caster = buff.carrier })
        end,
    })";

fn weigh(world: &mut World, count: usize, mut make: impl FnMut(&mut World, usize) -> Result<()>) -> Result<f64> {
    let before = HEAP.allocated();
    for index in 0..count {
        make(world, index)?;
        world.drain_events().for_each(drop);
    }
    step(world)?;
    Ok((HEAP.allocated() - before) as f64 / count as f64)
}

/// Two rows that shoot at each other: casts, timelines, bullets, hits and buffs, all native.
fn steady_bytes(world: &mut World) -> Result<f64> {
    let place = |index: u16| {
        Spawn::new().team((index % 2).into()).position([f32::from(index % 2) * 5.0, f32::from(index / 2) * 2.0])
    };
    let units: Vec<_> = (0..200).map(|index| world.spawn("walker", place(index))).collect::<Result<_>>()?;
    units.iter().skip(1).step_by(2).try_for_each(|unit| world.set(*unit, "facing", [-1.0, 0.0]))?;
    let mut tick = |index: usize| {
        units
            .iter()
            .skip(index % 100)
            .step_by(100)
            .try_for_each(|unit| world.cast(*unit, "shoot", Aim::new()).map(drop))?;
        step(world).map(drop)
    };
    (0..1000).try_for_each(&mut tick)?;
    let before = HEAP.total_allocated();
    (0..1000).try_for_each(&mut tick)?;
    Ok((HEAP.total_allocated() - before) as f64 / 1000.0)
}

pub(crate) fn footprint(scale: usize) -> Result<Report> {
    let pack = crate::load(CONTENT)?;
    let mut rng = Rng::default();
    let mut world = World::new(pack.content(), 0);
    let units = walkers(&mut world, 10_000, &mut rng, 400.0)?;
    step(&mut world)?;
    let buff = weigh(&mut world, 82_000 * scale, |world, _| {
        world.add_buff(units[rng.below(units.len())], "plain", AddBuff::new())
    })?;
    let mut world = World::new(pack.content(), 0);
    let caster = world.spawn("walker", Spawn::new())?;
    let bullet = weigh(&mut world, 57_000 * scale, |world, _| {
        world.fire("plain", Fire::new().caster(caster).position(rng.point(200.0))).map(drop)
    })?;
    let steady = steady_bytes(&mut World::new(pack.content(), 0))?;
    let figures =
        [("bytes_per_bullet", bullet), ("bytes_per_buff", buff), ("bytes_allocated_in_a_steady_tick", steady)];
    Ok(Report { figures: figures.map(|(name, bytes)| (name.into(), bytes)).into(), ..Report::default() })
}

/// A unit is spawned in every tick, and dies of Luau hooks that make garbage. It gives the most held in each ten minutes.
pub(crate) fn hour() -> Result<Report> {
    let mut world = World::new(crate::load(CONTENT)?.content(), 0);
    let mut rng = Rng::default();
    let mut report = Report::default();
    for minutes in (10..=60).step_by(10) {
        let mut most = 0;
        for _ in 0..600 * crate::TICKS_PER_SECOND {
            world.spawn("mortal", Spawn::new().team(rng.below(2) as i32).position(rng.point(30.0)))?;
            step(&mut world)?;
            most = most.max(HEAP.allocated());
        }
        report.figures.push((format!("bytes_by_minute_{minutes}"), most as f64));
    }
    Ok(report)
}
