//! Shapes of fight that tend to make an engine quadratic.

use crate::report::Report;
use crate::rng::Rng;
use crate::scripted::{top_up, walkers};
use fracas::{AddBuff, Damage, Place, Result, Spawn, World};

const CONTENT: &str = "
    define.game({ stats = { max_hp = 1e9, speed = 1, attack = 0 } })
    define.unit('walker', {})
    define.bullet('shot', { speed = 10, duration = 2, on_hit = { { action = 'damage', args = { damage = 1 } } } })
    define.buff('aura', { modifiers = { { stat = 'attack', flat = 1 } } })
    define.area('field', { on_enter = { { action = 'add_buff', args = { buff = 'aura', owned = true } } } })
    define.buff('wound', {
        merge = 'never', duration = 2, period = 0.5, modifiers = { { stat = 'attack', flat = 1 } },
        on_tick = { { action = 'damage', args = { damage = 1 } } },
    })
    define.buff('witness', { on = { after_hurt = { scope = 'world', run = { { action = 'cue', args = { name = 'gasp' } } } } } })";

fn empty() -> Result<(World, Rng)> {
    crate::load(CONTENT).map(|pack| (World::new(pack.content(), 0), Rng::default()))
}

/// Every bullet touches every unit, so the contacts to choose among grow as the square of the scale.
pub(crate) fn one_spot(scale: usize) -> Result<Report> {
    let (mut world, mut rng) = empty()?;
    (0..200 * scale).try_for_each(|_| world.spawn("walker", Spawn::new()).map(drop))?;
    (0..5).try_for_each(|_| world.place("field", Place::new()).map(drop))?;
    Report::of(&mut world, 100, |world| top_up(world, 100 * scale, &mut rng, 0.0))
}

pub(crate) fn huge_area(scale: usize) -> Result<Report> {
    let (mut world, mut rng) = empty()?;
    let field = 63.0 * (scale as f64).sqrt();
    walkers(&mut world, 200 * scale, &mut rng, field)?;
    world.place("field", Place::new().radius(5000.0))?;
    Report::of(&mut world, 200, |world| top_up(world, 2000 * scale, &mut rng, field))
}

pub(crate) fn many_buffs(scale: usize) -> Result<Report> {
    let (mut world, _) = empty()?;
    let unit = world.spawn("walker", Spawn::new())?;
    Report::of(&mut world, 1000, |world| {
        (0..scale).try_for_each(|_| world.add_buff(unit, "wound", AddBuff::new()))?;
        world.stat(unit, "attack").map(drop)
    })
}

pub(crate) fn listeners(scale: usize) -> Result<Report> {
    let (mut world, mut rng) = empty()?;
    let units = walkers(&mut world, 500 * scale, &mut rng, 100.0 * (scale as f64).sqrt())?;
    units.iter().try_for_each(|unit| world.add_buff(*unit, "witness", AddBuff::new()))?;
    Report::of(&mut world, 200, |world| {
        (0..10).try_for_each(|_| world.damage(Damage::new(units[rng.below(units.len())], 1)))
    })
}
