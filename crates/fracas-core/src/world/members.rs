//! The world, as content sees it.

use crate::area::{AreaModel, PlaceFields};
use crate::bullet::{BulletModel, FireFields};
use crate::content::{Count, Length, Record, Ref, record};
use crate::hit::{DamageFields, HealFields};
use crate::member::{DATA, Given, Member};
use crate::skill::SkillModel;
use crate::space::{Layer, Layout, Level, Map};
use crate::timeline::{Start, TimelineModel};
use crate::unit::{Search, SpawnFields, UnitModel};
use crate::value::vector;
use crate::{Category, Error, Id, Input, Name, Result, Value, World, table};
use glam::Vec2;
use std::sync::Arc;

record! {
    /// What meets the walls.
    pub(crate) struct Body as "Body" {
        /// Its radius.
        radius: Length = 0,
        /// Which walls stop it.
        layer: Layer = "ground",
        /// Its height, so that higher ground stops it too. Left out, height does not matter.
        height: Option<Length>,
    }
}

impl Body {
    fn level(&self) -> Level {
        self.layer.at(self.height.map_or(f32::INFINITY, |height| height.0))
    }
}

/// Walls have changed within `reach` of `center`.
fn walls_changed(world: &mut World, center: Vec2, reach: f32) -> Result<Value> {
    world.charge((world.state.units.len() + world.state.bullets.len()) / 16);
    world.state.bullets.hand_all_back();
    world.together(|world| {
        world.adapt_to_walls(center, reach);
        world.review_sheltered();
        Ok(Value::Nil)
    })
}

fn set_map(world: &mut World, _: Id, args: Given<'_>) -> Result<Value> {
    world.check_writable()?;
    let map = Map::new(&args.record::<Layout>(0, world)?, &world.content)?;
    world.charge(map.size.element_product() as usize / 2);
    world.state.map = Some(Arc::new(map));
    walls_changed(world, Vec2::ZERO, f32::INFINITY)
}

fn set_tile(world: &mut World, _: Id, args: Given<'_>) -> Result<Value> {
    world.check_writable()?;
    let point = args.read(0, "point", world)?;
    let map = world.state.map.as_mut().ok_or_else(|| Error::new("there is no map"))?;
    let reach = 2.0 * map.cell;
    if Arc::make_mut(map).set_tile(point, args.text(1, "tile")?, &world.content)? {
        walls_changed(world, point, reach)
    } else {
        world.settle_change().map(Value::from)
    }
}

fn raycast(world: &mut World, _: Id, args: Given<'_>) -> Result<Value> {
    let from: Vec2 = args.read(0, "from", world)?;
    let to: Vec2 = args.read(1, "to", world)?;
    let body: Body = args.record(2, world)?;
    let wall = world.first_wall(from, to - from, body.radius.0, body.level());
    world.charge_sweep(from.distance(to) * wall.map_or(1.0, |wall| wall.time), body.radius.0);
    Ok(wall.map(|wall| table! { point: vector(wall.rest(from, to - from)), normal: vector(wall.normal) }).into())
}

fn route(world: &mut World, _: Id, args: Given<'_>) -> Result<Value> {
    let from: Vec2 = args.read(0, "from", world)?;
    let to: Vec2 = args.read(1, "to", world)?;
    let body: Body = args.record(2, world)?;
    Ok(world
        .find_route(from, to, body.radius.0, body.level())?
        .map(|points| points.into_iter().map(vector).collect::<Vec<_>>())
        .into())
}

/// The player and the id that the input methods start with.
fn which_input<'a>(world: &World, args: Given<'a>) -> Result<(u32, &'a str)> {
    let name = args.text(1, "input")?;
    world.content.index_of(Category::Input, name)?;
    Ok((args.read::<Count>(0, "player", world)?.0, name))
}

fn pressed(world: &mut World, _: Id, args: Given<'_>) -> Result<Value> {
    which_input(world, args)
        .map(|(player, name)| world.state.inputs.press(player, name).cloned().unwrap_or(false.into()))
}

fn level(world: &mut World, id: Id, args: Given<'_>) -> Result<Value> {
    let (player, name) = which_input(world, args)?;
    let is_command =
        world.content.inputs[world.content.index_of(Category::Input, name)?].kind == crate::input::InputKind::Command;
    if is_command { pressed(world, id, args) } else { world.input(player, name) }
}

fn take_press(world: &mut World, id: Id, args: Given<'_>) -> Result<Value> {
    world.check_writable()?;
    let (player, name) = which_input(world, args)?;
    let press = pressed(world, id, args)?;
    world.state.inputs.forget_press(player, name);
    Ok(press)
}

fn those_of_model(world: &mut World, mut ids: Vec<Id>, category: Category, args: Given<'_>) -> Result<Value> {
    world.charge(ids.len());
    if let Some(name) = args.read::<Option<Name>>(0, "id", world)? {
        world.content.index_of(category, &name)?;
        ids.retain(|&id| world.model_id(id) == Some(&name));
    }
    Ok(ids.into())
}

fn start_skill(world: &mut World, _: Id, args: Given<'_>) -> Result<Value> {
    let skill = Ref::<SkillModel>::find(args.text(0, "id")?, &world.content)?;
    let mut changes = Vec::new();
    let request = Start::read_beside(args.table(1)?, &world.content, &[TimelineModel::INFO], &mut changes)?;
    let model = world.content.skill_timelines[skill.index].with(&changes, &world.content)?;
    world.start_timeline(model, &request, Some(&skill.name)).map(Value::from)
}

fn category(args: Given<'_>) -> Result<Category> {
    let name = args.text(0, "category")?;
    let category = Category::ALL
        .iter()
        .find(|category| category.name() == name)
        .ok_or_else(|| Error::unknown("category", name, Category::ALL.iter().map(|category| category.name())))?;
    Ok(*category)
}

pub(crate) const MEMBERS: &[Member] = &[
    Member::read_only("time", "number", "Seconds since it began.", |world, _| Ok(world.time().into())),
    Member::read_only("tick", "integer", "Ticks since it began.", |world, _| Ok((world.tick() as f64).into())),
    Member::read_only("tick_length", "number", "Seconds in a tick.", |world, _| {
        Ok(world.content.game.step.seconds().into())
    }),
    Member::read_only("scenario", "string?", "The id of the scenario that was started.", |world, _| {
        Ok(world.scenario().into())
    }),
    Member::read_only("outcome", "string?", "How the match ended, once it has.", |world, _| Ok(world.outcome().into())),
    DATA,
    Member::method(
        "spawn",
        "(id: unit id, request: Spawn?) -> Unit",
        "Brings a unit into the world.",
        |world, _, args| {
            let (model, request, _) = args.request::<SpawnFields, UnitModel>(world)?;
            world.spawn_unit(model.get(&world.content).clone(), &request).map(Value::from)
        },
    ),
    Member::method("damage", "(request: Damage)", "Puts a hit at the back of the queue.", |world, _, args| {
        world.request_damage(args.record::<DamageFields>(0, world)?).map(Value::from)
    }),
    Member::method("heal", "(request: Heal)", "Puts a heal at the back of the queue.", |world, _, args| {
        world.request_heal(args.record::<HealFields>(0, world)?).map(Value::from)
    }),
    Member::method("fire", "(id: bullet id, request: Fire?) -> Bullet", "Fires a bullet.", |world, _, args| {
        let (model, request, _) = args.request::<FireFields, BulletModel>(world)?;
        world.fire_bullet(&model, &request).map(Value::from)
    }),
    Member::method(
        "place",
        "(id: area id, request: Place?) -> Area?",
        "Places an area. Nil if whom it would follow, or its owner, is dead or gone.",
        |world, _, args| {
            let (model, request, _) = args.request::<PlaceFields, AreaModel>(world)?;
            world.place_area(model.get(&world.content).clone(), &request).map(Value::from)
        },
    ),
    Member::method(
        "start_timeline",
        "(id: timeline id, request: Start?) -> Timeline?",
        "Starts a timeline without a skill, and runs its nodes at 0.",
        |world, _, args| {
            let (model, request, _) = args.request::<Start, TimelineModel>(world)?;
            world.start_timeline(model.get(&world.content).clone(), &request, None).map(Value::from)
        },
    ),
    Member::method(
        "cue",
        "(name: string, cue: Cue?)",
        "Tells the host to show or play something.",
        |world, _, args| world.cue(&args.read(0, "name", world)?, &args.record(1, world)?).map(Value::from),
    ),
    Member::method(
        "random",
        "(stream: string?) -> number",
        "A number from 0 up to 1. Each named stream goes on by itself.",
        |world, _, args| {
            world
                .random(args.read::<Option<Name>>(0, "stream", world)?.as_deref().unwrap_or("default"))
                .map(Value::from)
        },
    ),
    Member::method(
        "units",
        "(search: Search?) -> { Unit }",
        "Living units: nearest first, or with no centre oldest first.",
        |world, _, args| Ok(world.search(&args.record::<Search>(0, world)?).into_vec().into()),
    ),
    Member::method(
        "bullets",
        "(id: bullet id?) -> { Bullet }",
        "The bullets, or those of one model, oldest first.",
        |world, _, args| those_of_model(world, world.state.bullets.ids(), Category::Bullet, args),
    ),
    Member::method(
        "areas",
        "(id: area id?) -> { Area }",
        "The areas, or those of one model, oldest first.",
        |world, _, args| those_of_model(world, world.state.areas.ids(), Category::Area, args),
    ),
    Member::method(
        "definition",
        "(category: string, id: string) -> table",
        "A copy of a definition as it was written.",
        |world, _, args| world.content.definition(category(args)?, args.text(1, "id")?).map(Value::from),
    ),
    Member::method(
        "definitions",
        "(category: string) -> { string }",
        "The ids in a category, in the order they were defined.",
        |world, _, args| Ok(world.content.ids(category(args)?).to_vec().into()),
    ),
    Member::method(
        "start_skill",
        "(id: skill id, request: Start?) -> Timeline?",
        "Starts a skill's timeline without a cast: nobody need know it, and no check, cost or cast hook applies.",
        start_skill,
    ),
    Member::method(
        "raise",
        "(trigger: trigger id, event: table?) -> table",
        "Calls the trigger's listeners at once, and gives the event as they left it.",
        |world, _, args| world.raise(args.text(0, "trigger")?, args.table(1)?.clone()).map(Value::from),
    ),
    Member::method(
        "would_trigger",
        "(trigger: trigger id, event: table?) -> { Buff }",
        "The buffs that `raise` would run.",
        |world, _, args| world.would_trigger(args.text(0, "trigger")?, args.table(1)?.clone()).map(Value::from),
    ),
    Member::method(
        "advance",
        "(clock: string)",
        "Counts one on a named clock, for every unit's buffs.",
        |world, _, args| world.advance_clock(args.text(0, "clock")?, None).map(Value::from),
    ),
    Member::method(
        "after_queue",
        "(action: action id, data: any)",
        "Calls an action with `(nil, data)` once the queue is empty and deaths are settled.",
        |world, _, args| world.after_queue(args.text(0, "action")?, args.value(1).clone()).map(Value::from),
    ),
    Member::method("finish", "(outcome: string)", "Ends the match. The first outcome stands.", |world, _, args| {
        world.check_writable()?;
        world.finish(args.read(0, "outcome", world)?);
        Ok(Value::Nil)
    }),
    Member::method(
        "start",
        "(scenario: scenario id?)",
        "Starts a scenario, as a host does. It is for tests.",
        |world, _, args| world.start(args.read::<Option<Name>>(0, "scenario", world)?.as_deref()).map(Value::from),
    ),
    Member::method(
        "input",
        "(player: integer, input: input id) -> any",
        "The level of an input: whether a button is held, or a vector. A command has none, so for one it is as `pressed`.",
        level,
    ),
    Member::method(
        "pressed",
        "(player: integer, input: input id) -> any",
        "False, unless it was pressed for this tick: then true, or the press's argument.",
        pressed,
    ),
    Member::method(
        "press_tick",
        "(player: integer, input: input id) -> integer?",
        "The tick in which the press that `pressed` gives was made. It is an earlier one if the unit was not thinking then.",
        |world, _, args| {
            let (player, name) = which_input(world, args)?;
            Ok(world.press_tick(player, name).map(|tick| tick as f64).into())
        },
    ),
    Member::method(
        "take_press",
        "(player: integer, input: input id) -> any",
        "As `pressed`, but nothing else then sees the press.",
        take_press,
    ),
    Member::method(
        "set_input",
        "(player: integer, input: input id, value: any)",
        "Sets an input's level, as a host does.",
        |world, _, args| {
            which_input(world, args)
                .and_then(|(player, name)| world.give(&Input::set(player, name, args.value(2).clone())))
                .map(Value::from)
        },
    ),
    Member::method(
        "press",
        "(player: integer, input: input id, argument: any)",
        "Presses an input for the next tick, as a host does.",
        |world, _, args| {
            which_input(world, args)
                .and_then(|(player, name)| world.give(&Input::press(player, name, args.value(2).clone())))
                .map(Value::from)
        },
    ),
    Member::method("set_map", "(layout: Layout)", "Replaces the map.", set_map),
    Member::method(
        "tile_at",
        "(point: vector) -> string?",
        "The id of the tile there, or nil off the map.",
        |world, _, args| {
            let point = args.read(0, "point", world)?;
            Ok(world.state.map.as_ref().and_then(|map| map.tile_at(point)).map(|tile| tile.id().clone()).into())
        },
    ),
    Member::method("ground_at", "(point: vector) -> number", "The height of the ground there.", |world, _, args| {
        Ok(world.floor(args.read(0, "point", world)?, 0.0, 0.0).into())
    }),
    Member::method("set_tile", "(point: vector, tile: tile id)", "Changes the cell there.", set_tile),
    Member::method(
        "can_stand",
        "(point: vector, body: Body?) -> boolean",
        "Whether a circle would fit there.",
        |world, _, args| {
            let body: Body = args.record(1, world)?;
            world.charge_sweep(0.0, body.radius.0);
            Ok(world.can_stand(args.read(0, "point", world)?, body.radius.0, body.level()).into())
        },
    ),
    Member::method(
        "raycast",
        "(from: vector, to: vector, body: Body?) -> { point: vector, normal: vector }?",
        "Where a moving circle first meets a wall, if it does.",
        raycast,
    ),
    Member::method(
        "route",
        "(from: vector, to: vector, body: Body?) -> { vector }?",
        "The points to pass through to get round walls, or nil if there is no way.",
        route,
    ),
];
