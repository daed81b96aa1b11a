//! What Luau content costs: in one hook, and in a rollback.

use crate::report::{Report, percentile, step, timed};
use crate::rng::Rng;
use fracas::{AddBuff, Damage, Error, Fire, Place, Result, Spawn, UnitId, World};

const SHIELD: &str = "
    define.unit('dummy', { stats = { max_hp = 1e12 } })
    define.buff('shield', {
        data = { left = 1e12 },
        on_absorb = function(buff, hit)
            buff.data.left -= hit:absorb(math.min(buff.data.left, 3))
        end,
    })";

const BRAWL: &str = "
    define.game({ stats = { max_hp = 1e9, speed = 1 } })
    define.unit('walker', {})
    define.buff('poison', {
        merge = 'never', period = 0.2, data = { dose = 1, dealt = 0 },
        on_tick = function(buff)
            buff.data.dealt += buff.data.dose
            world:damage({ target = buff.carrier, damage = buff.data.dose })
        end,
    })
    define.bullet('shot', { speed = 10, duration = 2, on_hit = { { action = 'damage', args = { damage = 1 } } } })
    define.area('pool', { radius = 2, period = 0.5, on_tick = { { action = 'damage', args = { damage = 1 } } } })";

/// The three are timed in turns, so that a busy moment slows them alike.
pub(crate) fn hook(scale: usize) -> Result<Report> {
    let mut world = World::new(crate::load(SHIELD)?.content(), 0);
    let lua = mlua::Lua::new();
    let calls = 1000 * scale;
    let failed = |error: mlua::Error| Error::new(error.to_string());
    let empty: mlua::Function = lua.load("return function() end").eval().map_err(failed)?;
    let [bare, shielded] = [world.spawn("dummy", Spawn::new())?, world.spawn("dummy", Spawn::new())?];
    world.add_buff(shielded, "shield", AddBuff::new())?;
    let mut times: [Vec<_>; 3] = Default::default();
    for _ in 0..500 {
        for (times, unit) in times.iter_mut().zip([shielded, bare]) {
            times.push(timed(|| (0..calls).try_for_each(|_| world.damage(Damage::new(unit, 10))))?);
            step(&mut world)?;
        }
        times[2].push(timed(|| (0..calls).try_for_each(|_| empty.call(())).map_err(failed))?);
    }
    let [with, without, empty] = times.each_ref().map(|times| percentile(times, 50) * 1e3 / calls as f64);
    let absorbed = (world.resource(shielded, "hp")? - world.resource(bare, "hp")?) as u64;
    let figures = [("shield_ns", with - without), ("plain_hit_ns", without), ("empty_call_ns", empty)];
    let [ticks, ..] = times;
    Ok(Report {
        ticks,
        checksums: vec![("absorbed", absorbed)],
        figures: figures.map(|(name, ns)| (name.into(), ns)).into(),
    })
}

/// Fires until there are `count` bullets.
pub(crate) fn top_up(world: &mut World, count: usize, rng: &mut Rng, field: f64) -> Result<()> {
    (world.bullets().count()..count).try_for_each(|_| {
        world.fire("shot", Fire::new().position(rng.point(field)).direction(rng.direction())).map(drop)
    })
}

pub(crate) fn walkers(world: &mut World, count: usize, rng: &mut Rng, field: f64) -> Result<Vec<UnitId>> {
    let spawn = |_| {
        let unit = world.spawn("walker", Spawn::new().position(rng.point(field)))?;
        world.call(unit, "move", &[rng.direction().into()]).map(|_| unit)
    };
    (0..count).map(spawn).collect()
}

pub(crate) fn rollback(scale: usize) -> Result<Report> {
    let mut world = World::new(crate::load(BRAWL)?.content(), 0);
    let mut rng = Rng::default();
    let field = 63.0 * (scale as f64).sqrt();
    let units = walkers(&mut world, 200 * scale, &mut rng, field)?;
    (0..50 * scale).try_for_each(|_| world.place("pool", Place::new().position(rng.point(field))).map(drop))?;
    // Added over a whole period, so that as many fall due in each tick.
    for carriers in units.chunks(100 * scale).cycle().take(10) {
        carriers.iter().try_for_each(|unit| world.add_buff(*unit, "poison", AddBuff::new()))?;
        step(&mut world)?;
    }
    let mut plain = Vec::new();
    let mut ticks = Vec::new();
    let mut kept = vec![world.snapshot()?; 8];
    let mut hashes = Vec::new();
    for _ in 0..200 {
        top_up(&mut world, 2000 * scale, &mut rng, field)?;
        step(&mut world)?;
        let start = world.snapshot()?;
        plain.push(timed(|| (0..8).try_for_each(|_| step(&mut world).map(drop)))?);
        let mut hash = 0;
        hashes.push(timed(|| world.hash().map(|taken| hash = taken))?);
        ticks.push(timed(|| {
            world.restore(&start)?;
            kept.iter_mut()
                .try_for_each(|kept| step(&mut world).and_then(|_| world.snapshot()).map(|snapshot| *kept = snapshot))
        })?);
        if world.hash()? != hash {
            return Err(Error::new("the rollback had another future"));
        }
    }
    let checksums = vec![("live_buffs", units.iter().flat_map(|unit| world.buffs(*unit)).count() as u64)];
    let figures = [("eight_plain_ticks_us", &plain), ("hash_us", &hashes)];
    Ok(Report { ticks, checksums, figures: figures.map(|(name, times)| (name.into(), percentile(times, 50))).into() })
}
