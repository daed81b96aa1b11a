//! A unit's stats, buffs, skills and equipment, as content sees them.

use super::ItemModel;
use crate::buff::{AddFields, BuffModel, Selection};
use crate::content::{Count, Definition, Game, Owner, Ref, ResourceModel, StatModel, record};
use crate::member::{DATA, Given, ID, Member, REMOVE, read};
use crate::skill::{AimFields, SkillModel};
use crate::time::Time;
use crate::{Error, Id, Kind, Name, Result, Value, World};

record! {
    pub(crate) struct Revival as "Revival" {
        hp: Option<f64>,
    }
}

record! {
    pub(crate) struct Learning as "Learning" {
        level: Option<Count>,
        owner: Option<Owner>,
    }
}

fn stat_named(world: &World, args: Given<'_>) -> Result<Ref<StatModel>> {
    Ref::find(args.text(0, "name")?, &world.content)
}

fn resource_named(world: &World, args: Given<'_>) -> Result<usize> {
    Ref::<ResourceModel>::find(args.text(0, "name")?, &world.content).map(|resource| resource.index)
}

fn learn(world: &mut World, id: Id, args: Given<'_>) -> Result<Value> {
    let (model, level, owner) = match args.value(1) {
        Value::Table(_) => args
            .request::<Learning, SkillModel>(world)
            .map(|(model, request, _)| (model.get(&world.content).clone(), request.level, request.owner))?,
        _ => (SkillModel::find(&world.content, args.text(0, "id")?)?, args.read(1, "level", world)?, None),
    };
    world.learn_model(id, model, level.map(|level| level.0), owner.map(|owner| owner.0)).map(Value::from)
}

fn part_named(world: &World, unit: Id, kind: Kind, name: &str) -> Option<Id> {
    let is_slot = |item: Id| world.state.items.get(item).is_some_and(|item| item.model.slot.as_deref() == Some(name));
    world.attached(unit, kind).into_iter().find(|&part| world.model_id(part) == Some(name) || is_slot(part))
}

fn skill_named(world: &World, unit: Id, args: Given<'_>) -> Result<Option<Id>> {
    Ok(part_named(world, unit, Kind::Skill, &Ref::<SkillModel>::find(args.text(0, "id")?, &world.content)?))
}

fn listed(world: &World, unit: Id, kind: Kind) -> Result<Value> {
    Ok(world.attached(unit, kind).into_vec().into())
}

pub(super) const MEMBERS: &[Member] = &[
    ID,
    Member::read_only("alive", "boolean", "False for a corpse, and once it is removed.", |world, id| {
        Ok(world.is_alive(id).into())
    }),
    Member::field(
        "team",
        "integer",
        "Its team. It stays readable after the unit is removed.",
        |world, id| Ok(world.team(id).into()),
        |world, id, value| world.set_team(id, read(world, value)?),
    ),
    Member::field(
        "hp",
        "number",
        "Its health. Setting it runs no hit, but 0 kills.",
        |world, id| Ok(world.state.units.read(id)?.hp().into()),
        |world, id, value| match world.is_alive(id) {
            true => read(world, value).map(|hp| world.fill_to(id, Game::HP, hp)),
            false => Err(Error::new("a dead unit's health cannot be set").with_help("use `unit:revive({ hp = ... })`")),
        },
    ),
    Member::field(
        "radius",
        "number",
        "The circle that bullets and areas touch.",
        |world, id| Ok(world.state.units.read(id)?.radius.into()),
        |world, id, value| {
            if world.content.game.radius_stat.is_some() {
                return Err(Error::new("the game's `radius_stat` decides this").with_help("change that stat instead"));
            }
            let unit = world.state.units.edit(id)?;
            unit.model = unit.model.overridden("radius", value, &world.content)?;
            world.note_own_model(id);
            world.refresh_unit(id);
            Ok(())
        },
    ),
    Member::read_only(
        "summoner",
        "Unit?",
        "Who summoned it. It stays readable after the unit is removed.",
        |world, id| {
            Ok(world.state.units.get(id).map_or_else(|| world.state.departed.summoner(id), |unit| unit.summoner).into())
        },
    ),
    Member::read_only("deaths", "integer", "How often it has died.", |world, id| {
        Ok(world.state.units.read(id)?.deaths.into())
    }),
    Member::read_only(
        "clock",
        "number",
        "Seconds of its own time since it was spawned, under every slow and hit stop.",
        |world, id| Ok(world.own_time(world.state.units.read(id)?).max(Time::ZERO).seconds().into()),
    ),
    DATA,
    Member::method("stat", "(name: stat id) -> number", "The stat with every modifier.", |world, id, args| {
        world.stat(id, args.text(0, "name")?).map(Value::from)
    }),
    Member::method(
        "plain_stat",
        "(name: stat id) -> number",
        "The stat without computed modifiers or its formula, so that two stats can feed each other.",
        |world, id, args| world.plain_stat(id, stat_named(world, args)?.index).map(Value::from),
    ),
    Member::method(
        "base_stat",
        "(name: stat id) -> number",
        "The stat's base, without equipment.",
        |world, id, args| Ok(world.own_base(world.state.units.read(id)?, stat_named(world, args)?.index).into()),
    ),
    Member::method("set_base_stat", "(name: stat id, value: number)", "Changes the base.", |world, id, args| {
        let stat = stat_named(world, args)?;
        let base = args.read(1, "value", world)?;
        world.together(|world| {
            world.set_base(id, stat.name, base);
            Ok(Value::Nil)
        })
    }),
    Member::method(
        "explain_stat",
        "(name: stat id) -> string",
        "The base and each modifier, such as `100 base; +25% rage; 125 in all`.",
        |world, id, args| Ok(world.explain_stat(id, args.text(0, "name")?)?.to_string().into()),
    ),
    Member::method("resource", "(name: resource id) -> number", "How much it has.", |world, id, args| {
        world.resource(id, args.text(0, "name")?).map(Value::from)
    }),
    Member::method("max_resource", "(name: resource id) -> number", "How much it can have.", |world, id, args| {
        world.state.units.read(id)?;
        Ok(world.maximum(id, resource_named(world, args)?).into())
    }),
    Member::method(
        "set_resource",
        "(name: resource id, value: number)",
        "Sets it, within 0 and its maximum.",
        |world, id, args| world.set_resource(id, args.text(0, "name")?, args.read(1, "value", world)?).map(Value::from),
    ),
    Member::method(
        "has_tag",
        "(tag: string) -> boolean",
        "Whether it, or any of its buffs or items, has the tag.",
        |world, id, args| Ok(world.has_tag(id, args.text(0, "tag")?).into()),
    ),
    Member::method(
        "add_buff",
        "(id: buff id, request: AddBuff?)",
        "Adds a buff, or adds it again. During a hit it waits for the hit's last step.",
        |world, id, args| {
            let (model, request, changes) = args.request::<AddFields, BuffModel>(world)?;
            world.request_buff(id, model, request, changes).map(Value::from)
        },
    ),
    Member::method("buff", "(id: buff id) -> Buff?", "Its oldest buff with this id.", |world, id, args| {
        world.buff(id, args.text(0, "id")?).map(Value::from)
    }),
    Member::method(
        "buffs",
        "(which: Selection?) -> { Buff }",
        "Its buffs, by priority and then by age.",
        |world, id, args| Ok(world.select_buffs(id, &args.record::<Selection>(0, world)?).into()),
    ),
    Member::method(
        "dispel",
        "(which: Selection?) -> integer",
        "Ends buffs as `\"dispelled\"`, and gives how many.",
        |world, id, args| world.dispel(id, &args.record::<Selection>(0, world)?).map(Value::from),
    ),
    Member::method(
        "advance",
        "(clock: string)",
        "Counts one on a named clock, for this unit's buffs.",
        |world, id, args| world.advance_clock(&args.read::<Name>(0, "clock", world)?, Some(id)).map(Value::from),
    ),
    Member::method(
        "learn",
        "(id: skill id, level: integer | table?) -> Skill?",
        "Learns a skill, or sets its level. A table holds `level`, `owner`, and overrides of the model.",
        learn,
    ),
    Member::method("skill", "(id: skill id) -> Skill?", "The skill, if it is known.", |world, id, args| {
        skill_named(world, id, args).map(Value::from)
    }),
    Member::method("skills", "() -> { Skill }", "The skills it knows, oldest first.", |world, id, _| {
        listed(world, id, Kind::Skill)
    }),
    Member::verdict(
        "cast",
        "(id: skill id, aim: Aim?) -> (boolean, string?)",
        "Casts a skill. A refused cast changes nothing, and gives false and the reason.",
        |world, id, args| {
            Ok(world
                .try_cast(id, args.text(0, "id")?, args.record::<AimFields>(1, world)?, true)?
                .err()
                .map(|refusal| refusal.name())
                .into())
        },
    ),
    Member::verdict(
        "can_cast",
        "(id: skill id, aim: Aim?) -> (boolean, string?)",
        "What `cast` would give, without casting.",
        |world, id, args| {
            Ok(world
                .try_cast(id, args.text(0, "id")?, args.record::<AimFields>(1, world)?, false)?
                .err()
                .map(|refusal| refusal.name())
                .into())
        },
    ),
    Member::read_only("timeline", "Timeline?", "The timeline that keeps it busy.", |world, id| {
        Ok(world.busy_with(id).into())
    }),
    Member::method("interrupt", "()", "Interrupts the timelines that keep it busy.", |world, id, _| {
        world.together(|world| {
            world.interrupt_busy(id, "interrupted");
            Ok(Value::Nil)
        })
    }),
    Member::method(
        "equip",
        "(id: item id, overrides: table?) -> Item?",
        "Puts on an item. A corpse gets its buffs when it is revived.",
        |world, id, args| {
            let changes: Vec<_> = args
                .table(1)?
                .entries()
                .map(|(key, value)| (key.as_str().unwrap_or_default().into(), value.clone()))
                .collect();
            world
                .equip(id, ItemModel::find(&world.content, args.text(0, "id")?)?.with(&changes, &world.content)?)
                .map(Value::from)
        },
    ),
    Member::method(
        "item",
        "(id_or_slot: string) -> Item?",
        "The item it wears with this id, or in this slot. `item:remove()` takes it off.",
        |world, id, args| Ok(part_named(world, id, Kind::Item, args.text(0, "id_or_slot")?).into()),
    ),
    Member::method("equipment", "() -> { Item }", "The items it wears, oldest first.", |world, id, _| {
        listed(world, id, Kind::Item)
    }),
    Member::method(
        "revive",
        "(request: { hp: number? }?)",
        "Brings a corpse back, with full health by default.",
        |world, id, args| world.revive(id, args.record::<Revival>(0, world)?.hp).map(Value::from),
    ),
    REMOVE,
];
