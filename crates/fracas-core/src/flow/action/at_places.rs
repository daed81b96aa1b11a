//! The built-in actions that happen at a place.

use super::context::Context;
use super::perform_in;
use crate::base::{Error, Result, UnitId, Value};
use crate::content::{
    BulletModel, CueAction, CueFields, FireAction, FireFields, ModelRef, PlaceAction, PlaceFields, SearchFields,
    SelectAction, SpawnFields, Spot, SummonAction, Whom,
};
use crate::flow::area::place_area;
use crate::flow::budget::spend_steps;
use crate::flow::bullet::fire_bullet;
use crate::flow::cause::side_of;
use crate::flow::host::{is_walled, reach_out};
use crate::flow::output::emit_cue;
use crate::flow::unit::{search_units, spawn_unit};
use crate::flow::world::World;
use crate::schema::{Owner, Position, Values};
use crate::space::Layer;
use crate::space::STEP;
use crate::state::Unit;
use glam::{Vec2, Vec3};

fn position(world: &World, context: &Context, at: Spot, is_aimed: bool) -> Result<Option<Position>> {
    world.state.limits.check_position(context.spot(world, at, is_aimed)).map(|position| Some(Position(position)))
}

fn owner(world: &World, context: &Context, is_owned: bool) -> Result<Option<Owner>> {
    world.content.read("owned", is_owned.then_some(context.subject))
}

pub(super) fn do_select(world: &mut World, action: &SelectAction, context: &Context) -> Result<()> {
    let &SelectAction { radius, angle, width, .. } = action;
    let is_aimed = angle.or(width).is_some();
    let aim = if is_aimed { context.direction() } else { context.level_direction(world) };
    let from = context.spot(world, action.at, is_aimed) + aim * action.ahead;
    let direction = Some(aim);
    let search = SearchFields {
        center: Some(from),
        radius: Some(radius),
        angle,
        width,
        direction,
        team: None,
        not_team: None,
        tag: action.tag.clone(),
        except: None,
        count: None,
        dead: false,
        seen_by: None,
        targetable_by: None,
        realm: None,
        hidden: true,
    };
    let team = world
        .state
        .flight_of(context.subject)
        .map_or_else(|| context.aim.caster.and_then(|caster| world.state.team(caster)), |flight| flight.team);
    let mut found = search_units(world, &search);
    let state = &world.state;
    let realm = state.realm_of(context.subject);
    let is_picked = |unit: &Unit| {
        let gap = unit.capsule(state.is_3d).middle() - from;
        let level = |layer: Layer| if state.is_3d { layer.at(from.z) } else { layer.at_any_height() };
        action.touches.includes(team, unit.team)
            && realm.is_none_or(|realm| realm == unit.realm())
            && (!action.targetable || state.is_targetable(team, unit.realm(), unit))
            && action
                .blocked_by
                .is_none_or(|layer| !is_walled(world, context.subject, from, gap, unit.radius(), level(layer)))
    };
    found.retain(|&mut unit| state.units.get(unit).is_some_and(is_picked));
    found.into_iter().take(action.count.map_or(usize::MAX, |count| count.0 as usize)).try_for_each(|unit| {
        let picked = context.picking(unit);
        let args = [context.subject.into(), unit.into()];
        action
            .apply
            .0
            .iter()
            .flat_map(|step| &step.call)
            .try_for_each(|call| perform_in(world, call, Some(&picked), &args))
    })
}

pub(super) fn do_fire(world: &mut World, action: &FireAction, context: &Context) -> Result<()> {
    let model = ModelRef::<BulletModel>::Listed(action.bullet.index).with(&action.changes, &world.content)?;
    let &FireAction { speed, radius, duration, arm_delay, .. } = action;
    let caster = context.aim.caster.map(UnitId);
    let target = context.aim.target.map(UnitId);
    let position = position(world, context, action.at, true)?;
    let flies_there = action.to_point || model.get(&world.content).on_arrive.is_some();
    let is_thrown = model.get(&world.content).gravity_scale.0 > 0.0 || model.get(&world.content).path.lob().is_some();
    let point = aimed_position(world, context, flies_there, !is_thrown)?;
    // One that homes on the point only leaves at an angle.
    let pivot = (!model.get(&world.content).path.is_homing()).then(|| context.spot(world, action.at, true));
    let mut request = FireFields {
        point,
        level: None,
        values: Values::default(),
        realm: None,
        caster,
        team: None,
        position,
        direction: Some(context.direction()),
        ahead: action.ahead,
        turn: 0.0,
        height: None,
        speed,
        radius,
        duration,
        target,
        arm_delay,
        data: action.data.clone(),
        owner: None,
    };
    (0..action.count.0).try_for_each(|index| {
        spend_steps(world, 1)?;
        request.turn = action.turn + action.spread * (index as f32 - (action.count.0 - 1) as f32 / 2.0);
        if let Some((point, pivot)) = point.zip(pivot) {
            request.point = Some(turned_about(world, point, pivot, request.turn)?);
        }
        fire_bullet(world, &model, &request).map(drop)
    })
}

pub(super) fn do_place(world: &mut World, action: &PlaceAction, context: &Context) -> Result<()> {
    let model = world.content.model(&action.area).with(&action.changes, &world.content)?;
    let follow = action.follow.map(|whom| {
        context
            .units(world, Some(whom), whom)
            .first()
            .copied()
            .map(UnitId)
            .ok_or_else(|| Error::new("there is nobody to `follow`"))
    });
    let &PlaceAction { speed, radius, duration, .. } = action;
    let moves_there = action.to_point || model.on_arrive.is_some();
    let at = if moves_there && action.at == Spot::Point { Spot::Here } else { action.at };
    let request = PlaceFields {
        point: aimed_position(world, context, moves_there, model.is_aimed())?,
        level: None,
        values: Values::default(),
        realm: None,
        caster: context.aim.caster.map(UnitId),
        position: position(world, context, at, model.is_aimed())?,
        ahead: action.ahead,
        direction: Some(if model.is_aimed() { context.direction() } else { context.level_direction(world) }),
        turn: action.turn,
        follow: follow.transpose()?,
        data: action.data.clone(),
        owner: owner(world, context, action.owned)?,
        team: None,
        height: None,
        target: None,
        speed,
        radius,
        duration,
    };
    place_area(world, model, &request).map(drop)
}

pub(super) fn do_summon(world: &mut World, action: &SummonAction, context: &Context) -> Result<()> {
    // It may be called across water, but not through a wall.
    let from = context.spot(world, action.at, false);
    let direction = context.level_direction(world);
    let height = if world.state.is_3d { from.z } else { world.state.floor(from.truncate(), 0.0, 0.0) };
    let knee = from.with_z(height + world.state.z(STEP));
    let place = reach_out(world, knee, direction * action.ahead, 0.0, Layer::Air.at(height)).with_z(from.z);
    let request = SpawnFields {
        level: None,
        values: Values::default(),
        realm: None,
        team: action.team.or_else(|| side_of(world, context.aim.caster)),
        position: Some(Position(world.state.limits.check_position(place)?)),
        facing: Some(direction.truncate()),
        stats: action.stats.clone(),
        player: None,
        summoner: context.aim.caster.map(UnitId),
        duration: action.duration,
        owner: owner(world, context, action.owned)?,
        data: action.data.clone(),
    };
    spawn_unit(world, world.content.model(&action.unit).with(&action.changes, &world.content)?, &request).map(drop)
}

pub(super) fn do_cue(world: &mut World, action: &CueAction, context: &Context, args: &[Value]) -> Result<()> {
    // A bullet's or an area's own cue is at itself, not on whomever it follows or holds.
    let is_own = action.to.is_none()
        && world.state.flight_of(context.subject).is_some()
        && args.get(1).and_then(Value::as_id).is_none();
    let unit = context
        .units(world, action.to, Whom::Caster)
        .first()
        .copied()
        .filter(|_| action.at.is_none() && !is_own)
        .map(UnitId);
    let position =
        if unit.is_some() { None } else { position(world, context, action.at.unwrap_or(Spot::Here), false)? };
    emit_cue(
        world,
        &action.name,
        &CueFields {
            unit,
            position,
            direction: context.aim.direction,
            point: action.point.clone(),
            data: action.data.clone(),
        },
    )
}

/// The aimed point, or else the target's place, if it is wanted and there is one.
fn aimed_position(world: &World, context: &Context, is_wanted: bool, is_aimed: bool) -> Result<Option<Position>> {
    let is_there = is_wanted && world.state.aimed_point(&context.aim).is_some();
    let point = is_there.then(|| context.spot(world, Spot::Point, is_aimed));
    point.map(|point| world.state.limits.check_position(point).map(Position)).transpose()
}

fn turned_about(world: &World, point: Position, pivot: Vec3, degrees: f32) -> Result<Position> {
    if degrees == 0.0 {
        return Ok(point);
    }
    let turned = pivot.truncate() + Vec2::from_angle(degrees.to_radians()).rotate((point.0 - pivot).truncate());
    world.state.limits.check_position(turned.extend(point.0.z)).map(Position)
}
