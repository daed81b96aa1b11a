//! A hit, as content sees it.

use super::{Amounts, Hit, Stage, check_total};
use crate::content::{Channel, Ref};
use crate::member::{DATA, Given, Member, read};
use crate::rounding::settle;
use crate::value::vector;
use crate::{Category, Effect, Error, Id, Name, Result, Table, Value, World};

fn hit(world: &World, id: Id) -> Result<&Hit> {
    world.passing.hits.iter().rfind(|hit| hit.id == id).map(Box::as_ref).ok_or_else(|| Error::gone(id))
}

/// The hit, if a change could still matter, and who to name for it.
fn edit(world: &mut World, id: Id, through: Stage) -> Result<(&mut Hit, Name)> {
    world.check_writable()?;
    let by = if world.output.explaining { world.blame() } else { Name::default() };
    let hit = world.passing.hits.iter_mut().rfind(|hit| hit.id == id).ok_or_else(|| Error::gone(id))?;
    match through {
        _ if hit.stage <= through => Ok((hit, by)),
        Stage::OnLethal => Err(Error::new("has no effect once the hit has landed")
            .with_help("change it in `on_hit`, `on_hurt`, `on_absorb` or `on_lethal`")),
        Stage::OnHurt => Err(Error::new("has no effect once the chances have been rolled")
            .with_help("change it in `on_hit` or `on_hurt`")),
        _ => Err(Error::new("can be changed only in the game's `damage_formula`")),
    }
}

fn set_roll(world: &mut World, id: Id, value: &Value, roll: fn(&mut Hit) -> &mut bool) -> Result<()> {
    let value = read(world, value)?;
    let (hit, _) = edit(world, id, Stage::Formula)?;
    if hit.stage != Stage::Formula {
        return Err(Error::new("is not rolled yet").with_help("set `crit_chance` or `hit_chance` instead"));
    }
    *roll(hit) = value;
    Ok(())
}

fn set_damage(world: &mut World, id: Id, value: &Value) -> Result<()> {
    let Amounts(damage) = read(world, value)?;
    check_total(&damage)?;
    let (hit, by) = edit(world, id, Stage::OnLethal)?;
    let before = hit.total();
    hit.damage = damage;
    hit.note(|| by, Effect::Add(hit.total() - before));
    Ok(())
}

fn scale(world: &mut World, id: Id, args: Given<'_>) -> Result<Value> {
    let factor: f64 = args.read(0, "factor", world)?;
    let (hit, by) = edit(world, id, Stage::OnLethal)?;
    let by = match hit.stage {
        Stage::Formula if hit.missed && factor == 0.0 => Some("miss"),
        Stage::Formula if hit.critical && factor > 1.0 => Some("crit"),
        _ => None,
    }
    .map_or(by, Name::from);
    hit.scale(factor, || by).map(Value::from)
}

fn absorb(world: &mut World, id: Id, args: Given<'_>) -> Result<Value> {
    let most = if args.value(0).as_number() == Some(f64::INFINITY) {
        f64::MAX
    } else {
        args.read::<f64>(0, "most", world)?.max(0.0)
    };
    let only: Option<Ref<Channel>> = args.read(1, "channel", world)?;
    let (hit, by) = edit(world, id, Stage::OnLethal)?;
    let mut taken = 0.0;
    for (_, amount) in
        hit.damage.iter_mut().enumerate().filter(|(channel, _)| only.as_ref().is_none_or(|only| only.index == *channel))
    {
        let part = amount.min(most - taken).max(0.0);
        if part > 0.0 {
            *amount = settle(*amount, *amount - part, *amount);
            taken += part;
        }
    }
    if most < f64::MAX && settle(most, most - taken, most) == 0.0 {
        taken = most;
    }
    if taken > 0.0 {
        hit.note(|| by, Effect::Add(-taken));
    }
    Ok(taken.into())
}

fn cancel(world: &mut World, id: Id, _: Given<'_>) -> Result<Value> {
    let (hit, by) = edit(world, id, Stage::OnLethal)?;
    hit.is_cancelled = true;
    hit.note(|| by, Effect::Cancel);
    Ok(Value::Nil)
}

pub(crate) const MEMBERS: &[Member] = &[
    Member::read_only("source", "Unit?", "Who deals it.", |world, id| Ok(hit(world, id)?.source.into())),
    Member::read_only("target", "Unit", "Who takes it.", |world, id| Ok(hit(world, id)?.target.into())),
    Member::read_only("origin", "handle?", "The buff, bullet, area or timeline whose hook made it.", |world, id| {
        Ok(hit(world, id)?.origin.into())
    }),
    Member::read_only("skill", "string?", "The skill whose cast it goes back to.", |world, id| {
        Ok(hit(world, id)?.cause.skill.clone().into())
    }),
    Member::read_only("direction", "vector?", "Which way it travels.", |world, id| {
        Ok(hit(world, id)?.direction.map(vector).into())
    }),
    Member::field(
        "damage",
        "{ [channel id]: number }",
        "The damage in every channel. Editable through step 6.",
        |world, id| {
            Ok(world
                .content
                .ids(Category::Channel)
                .iter()
                .cloned()
                .zip(hit(world, id)?.damage.iter().copied())
                .collect::<Table>()
                .into())
        },
        set_damage,
    ),
    Member::field(
        "tags",
        "{ string }",
        "Its tags. Editable through step 6.",
        |world, id| Ok(hit(world, id)?.tags.to_vec().into()),
        |world, id, value| {
            read(world, value).and_then(|tags| edit(world, id, Stage::OnLethal).map(|(hit, _)| hit.tags = tags))
        },
    ),
    Member::field(
        "crit_chance",
        "number",
        "Editable through step 3.",
        |world, id| Ok(hit(world, id)?.crit_chance.into()),
        |world, id, value| {
            read(world, value)
                .and_then(|chance| edit(world, id, Stage::OnHurt).map(|(hit, _)| hit.crit_chance = chance))
        },
    ),
    Member::field(
        "hit_chance",
        "number",
        "Editable through step 3.",
        |world, id| Ok(hit(world, id)?.hit_chance.into()),
        |world, id, value| {
            read(world, value).and_then(|chance| edit(world, id, Stage::OnHurt).map(|(hit, _)| hit.hit_chance = chance))
        },
    ),
    Member::field(
        "missed",
        "boolean",
        "The roll of step 4. The formula may overrule it.",
        |world, id| Ok(hit(world, id)?.missed.into()),
        |world, id, value| set_roll(world, id, value, |hit| &mut hit.missed),
    ),
    Member::field(
        "critical",
        "boolean",
        "The roll of step 4. The formula may overrule it.",
        |world, id| Ok(hit(world, id)?.critical.into()),
        |world, id, value| {
            set_roll(world, id, value, |hit| {
                // A formula that makes its own roll has its own chance.
                hit.could_crit = true;
                &mut hit.critical
            })
        },
    ),
    Member::read_only("dealt", "number", "The health that was lost, from step 7 on.", |world, id| {
        Ok(hit(world, id)?.dealt.into())
    }),
    DATA,
    Member::method("total", "() -> number", "The sum of the channels. One below 0 counts as 0.", |world, id, _| {
        Ok(hit(world, id)?.total().into())
    }),
    Member::method("has_tag", "(tag: string) -> boolean", "Whether it has the tag.", |world, id, args| {
        Ok(hit(world, id)?.tags.has(args.text(0, "tag")?).into())
    }),
    Member::method("scale", "(factor: number)", "Multiplies every channel.", scale),
    Member::method(
        "absorb",
        "(most: number, channel: channel id?) -> number",
        "Takes off up to `most`, from the channels in declared order, and gives what it took.",
        absorb,
    ),
    Member::method("cancel", "()", "Skips to step 9.", cancel),
];
