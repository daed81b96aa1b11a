//! What hooks may do to a hit, and until which step.

use super::resolve::name_to_blame;
use super::{Hit, Stage, check_total};
use crate::base::{Absorption, UnitId};
use crate::base::{Effect, Error, Id, Name, Result, settle};
use crate::content::Amounts;
use crate::flow::world::{World, check_writable};

/// The hit, if a change could still matter, and who to name for it.
pub(crate) fn edit_hit(world: &mut World, id: Id, through: Stage) -> Result<(&mut Hit, Name)> {
    check_writable(world)?;
    let by = if world.output.explaining { name_to_blame(world) } else { Name::default() };
    let hit = world.scratch.hits.iter_mut().rfind(|hit| hit.id == id).ok_or_else(|| Error::gone(id))?;
    match through {
        _ if hit.stage <= through => Ok((hit, by)),
        Stage::OnLethal => Err(Error::not_now("has no effect once the hit has landed")
            .with_help("change it in `on_hit`, `on_hurt`, `on_absorb` or `on_lethal`")),
        Stage::OnHurt => Err(Error::not_now("has no effect once the chances have been rolled")
            .with_help("change it in `on_hit` or `on_hurt`")),
        _ => Err(Error::not_now("can be changed only in the game's `damage_formula`")),
    }
}

/// The hit, if the formula is running and so may overrule its rolls.
pub(crate) fn edit_rolls(world: &mut World, id: Id) -> Result<&mut Hit> {
    let (hit, _) = edit_hit(world, id, Stage::Formula)?;
    if hit.stage != Stage::Formula {
        return Err(Error::not_now("is not rolled yet").with_help("set `crit_chance` or `hit_chance` instead"));
    }
    Ok(hit)
}

pub(crate) fn set_damage(world: &mut World, id: Id, Amounts(damage): Amounts) -> Result<()> {
    check_total(&damage)?;
    let (hit, by) = edit_hit(world, id, Stage::OnLethal)?;
    let before = hit.total();
    hit.damage = damage;
    let change = hit.total() - before;
    hit.note(|| by, Effect::Add(change));
    if hit.stage == Stage::OnAbsorb {
        note_absorbed(world, -change);
    }
    Ok(())
}

pub(crate) fn scale_hit(world: &mut World, id: Id, factor: f64) -> Result<()> {
    let (hit, by) = edit_hit(world, id, Stage::OnLethal)?;
    let by = match hit.stage {
        Stage::Formula if hit.missed && factor == 0.0 => "miss".into(),
        Stage::Formula if hit.critical && factor > 1.0 => "crit".into(),
        _ => by,
    };
    let before = hit.total();
    hit.scale(factor, || by)?;
    if hit.stage == Stage::OnAbsorb {
        let taken = before - hit.total();
        note_absorbed(world, taken);
    }
    Ok(())
}

/// Puts it down to the buff whose hook is running.
fn note_absorbed(world: &mut World, amount: f64) -> Option<()> {
    let buff = world.state.buffs.get(*world.calls.stack.last()?).filter(|_| amount > 0.0)?;
    let absorption = Absorption {
        shield: buff.model.id().clone(),
        skill: buff.cause.skill.clone(),
        caster: buff.caster().map(UnitId),
        amount,
    };
    world.scratch.absorbed.push(absorption);
    Some(())
}

/// Takes up to `most` off the channels in order, or off `only` one, and gives what it took.
pub(crate) fn absorb_hit(world: &mut World, id: Id, most: f64, only: Option<usize>) -> Result<f64> {
    let (hit, by) = edit_hit(world, id, Stage::OnLethal)?;
    let mut taken = 0.0;
    for (channel, amount) in hit.damage.iter_mut().enumerate() {
        let part = amount.min(most - taken);
        if part > 0.0 && only.is_none_or(|only| only == channel) {
            *amount = settle(*amount, *amount - part, *amount);
            taken += part;
        }
    }
    if most < f64::MAX && settle(most, most - taken, most) == 0.0 {
        taken = most;
    }
    if taken > 0.0 {
        hit.note(|| by, Effect::Add(-taken));
        note_absorbed(world, taken);
    }
    Ok(taken)
}

pub(crate) fn cancel_hit(world: &mut World, id: Id) -> Result<()> {
    let (hit, by) = edit_hit(world, id, Stage::OnLethal)?;
    let was_cancelled = std::mem::replace(&mut hit.is_cancelled, true);
    hit.note(|| by, Effect::Cancel);
    if hit.stage == Stage::OnAbsorb && !was_cancelled {
        let taken = hit.total();
        note_absorbed(world, taken);
    }
    Ok(())
}
