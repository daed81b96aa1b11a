//! Ordinary content whose cost must grow with its size, and no faster.

use crate::report::{Report, percentile, step, timed};
use crate::rng::Rng;
use crate::scripted::{top_up, walkers};
use fracas::{AddBuff, Damage, Error, Result, Spawn, Table, World, table};

const CONTENT: &str = "
    define.game({ stats = { max_hp = 1e12, speed = 1 } })
    define.unit('walker', {})
    define.unit('jostler', { spacing = 2 })
    define.unit('soldier', { solid = true })
    define.bullet('shot', { speed = 10, duration = 2, path = 'homing' })
    define.buff('scored', { period = 0.02, on_tick = function(buff)
        local scores = world.data.scores
        scores[buff.carrier] = (scores[buff.carrier] or 0) + 1
    end })
    define.buff('counter', { after_hurt = function(buff) buff.data.hits += 1 end })
    define.scenario('ledger', { on_start = function() world.data.scores = {} end })
    define.scenario('census', { on_tick = function()
        for _, unit in world:units({}) do unit.data.age = (unit.data.age or 0) + 1 end
    end })
    define.timeline('echo', { duration = 1, nodes = { { at = 0.5, action = 'cue', args = { name = 'echo' } } } })";

fn empty() -> Result<(World, Rng)> {
    crate::load(CONTENT).map(|pack| (World::new(pack.content(), 0), Rng::default()))
}

/// The side of a field that holds `scale` times as many at one density.
fn field(scale: usize) -> f64 {
    63.0 * (scale as f64).sqrt()
}

/// The two are timed in turns, so that a busy moment slows them alike.
pub(crate) fn one_number(scale: usize) -> Result<Report> {
    let (mut world, _) = empty()?;
    let mut carrier = |others: usize| {
        let mut data: Table = (0..others).map(|index| (format!("other_{index}"), index)).collect();
        data.set("hits", 0);
        let unit = world.spawn("walker", Spawn::new())?;
        world.add_buff(unit, "counter", AddBuff::new().data(data)).map(|()| unit)
    };
    let units = [carrier(1000 * scale)?, carrier(1)?, world.spawn("walker", Spawn::new())?];
    let mut times: [Vec<_>; 3] = Default::default();
    for _ in 0..200 {
        for (times, unit) in times.iter_mut().zip(units) {
            times.push(timed(|| (0..1000).try_for_each(|_| world.damage(Damage::new(unit, 1))))?);
            step(&mut world)?;
        }
    }
    let [large, small, bare] = times.each_ref().map(|times| percentile(times, 50));
    let figures = vec![("beside_many_ns".into(), large - bare), ("beside_one_ns".into(), small - bare)];
    let [ticks, ..] = times;
    Ok(Report { ticks, checksums: Vec::new(), figures })
}

pub(crate) fn world_data(scale: usize) -> Result<Report> {
    let (mut world, _) = empty()?;
    world.start(Some("ledger"))?;
    for _ in 0..200 * scale {
        let unit = world.spawn("walker", Spawn::new())?;
        world.add_buff(unit, "scored", AddBuff::new())?;
    }
    Report::of(&mut world, 100, |_| Ok(()))
}

pub(crate) fn unit_data(scale: usize) -> Result<Report> {
    let (mut world, _) = empty()?;
    world.start(Some("census"))?;
    (0..400 * scale).try_for_each(|_| world.spawn("walker", Spawn::new()).map(drop))?;
    Report::of(&mut world, 100, |_| Ok(()))
}

/// The units are few and far between, so that most bullets have to look a long way.
pub(crate) fn homing(scale: usize) -> Result<Report> {
    let (mut world, mut rng) = empty()?;
    walkers(&mut world, 50 * scale, &mut rng, 4.0 * field(scale))?;
    Report::of(&mut world, 100, |world| top_up(world, 200 * scale, &mut rng, 4.0 * field(scale)))
}

/// They all press toward one point.
pub(crate) fn press(model: &str, scale: usize) -> Result<Report> {
    let (mut world, mut rng) = empty()?;
    for _ in 0..200 * scale {
        let unit = world.spawn(model, Spawn::new().position(rng.point(field(scale) / 4.0)))?;
        world.call(unit, "move_to", &[[0.0, 0.0].into()])?;
    }
    Report::of(&mut world, 200, |_| Ok(()))
}

pub(crate) fn timelines(scale: usize) -> Result<Report> {
    let (mut world, _) = empty()?;
    let caster = world.spawn("walker", Spawn::new())?;
    let args = ["echo".into(), table! { caster: caster }.into()];
    Report::of(&mut world, 200, |world| {
        (0..10 * scale).try_for_each(|_| world.call(fracas::Id::WORLD, "start_timeline", &args).map(drop))
    })
}

/// Each unit names a buff that is one letter out, and loading finds the nearest for it.
pub(crate) fn misspelt(scale: usize) -> Result<Report> {
    let define =
        |n| format!("define.buff('blessing_{n}', {{}}) define.unit('u{n}', {{ buffs = {{ 'blesing_{n}' }} }})\n");
    let text: String = (0..100 * scale).map(define).collect();
    let refuse = || crate::load(&text).map_or(Ok(()), |_| Err(Error::new("the pack was not refused")));
    Ok(Report { ticks: (0..5).map(|_| timed(refuse)).collect::<Result<_>>()?, ..Report::default() })
}
