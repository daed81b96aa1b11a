//! Areas: placing, moving and ending them.

mod membership;
mod model;
mod range;

pub use model::Place;
pub(crate) use model::{AreaModel, PlaceFields};
pub(crate) use range::{Range, Shape};

use crate::content::{Definition, Length, Model, Record};
use crate::explain::Cause;
use crate::flight::{AtWall, Flight, Path, Takeoff};
use crate::hook::Site;
use crate::member::Member;
use crate::store::instance;
use crate::time::Time;
use crate::unit::Touches;
use crate::{Error, Event, EventKind, Id, Kind, Limits, Result, Table, Value, World};
use glam::Vec2;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Area {
    pub(crate) id: Id,
    pub(crate) model: Model<AreaModel>,
    pub(crate) flight: Flight,
    pub(crate) follow: Option<Id>,
    /// Units and bullets, and whether each has had its enter yet.
    pub(crate) members: BTreeMap<Id, bool>,
    last_tick: Time,
    ticks: u32,
    /// Bullets find their own way in and out. It looks for them only when it has changed itself.
    has_changed: bool,
    pub(crate) data: Table,
    pub(crate) cause: Cause,
    #[serde(skip)]
    gone: bool,
}

instance!(Area);

impl Area {
    pub(crate) fn is_sound(&self, limits: &Limits) -> bool {
        self.flight.is_sound(limits)
            && self.last_tick <= self.flight.elapsed
            && self.members.keys().all(|member| matches!(member.kind(), Kind::Unit | Kind::Bullet))
    }

    pub(crate) fn range(&self) -> Range {
        let (model, Flight { position: center, direction, radius, .. }) = (&self.model, &self.flight);
        let [inner_radius, angle, length, width] = [model.inner_radius, model.angle, model.length, model.width]
            .map(|given| given.map_or(0.0, |Length(given)| given));
        Range {
            shape: model.shape,
            center: *center,
            direction: *direction,
            radius: *radius,
            inner_radius,
            angle,
            length,
            width,
        }
    }

    pub(crate) fn reach_for_bullets(&self) -> Option<f32> {
        (self.model.touches_bullets != Touches::Nobody).then(|| self.range().reach().unwrap_or(1e7))
    }

    fn event(&self, kind: EventKind) -> Event {
        Event {
            source: self.flight.caster,
            skill: self.cause.skill.clone(),
            ..Event::new(kind, self.id, self.model.id(), self.flight.position)
        }
    }
}

impl World {
    /// Places an area, which at once captures what is in it. `None` if whom it would follow, or its owner, is dead or gone.
    ///
    /// # Errors
    /// If there is no such model, a field is wrong, a limit is passed, or a query is running.
    pub fn place(&mut self, model: &str, request: Place) -> Result<Option<Id>> {
        let mut changes = Vec::new();
        let fields = PlaceFields::read_beside(&request.0.into(), &self.content, &[AreaModel::INFO], &mut changes)?;
        self.place_area(AreaModel::find(&self.content, model)?.with(&changes, &self.content)?, &fields)
    }

    pub(crate) fn place_area(&mut self, model: Model<AreaModel>, request: &PlaceFields) -> Result<Option<Id>> {
        self.together(|world| {
            model.check_complete()?;
            if let Some(field) = model.idle_field() {
                world.warn(format_args!("it placed \"{}\" with {field}", model.id()));
            }
            let (follow, owner) = (request.follow.map(|follow| follow.0), request.owner.map(|owner| owner.0));
            if !world.can_hold(follow) || !world.can_hold(owner) {
                return Ok(None);
            }
            world.check_room()?;
            let &PlaceFields { caster, team, position, direction, turn, height, .. } = request;
            let (speed, radius, duration) = (
                request.speed.unwrap_or(model.speed),
                request.radius.unwrap_or(model.radius),
                request.duration.or(model.duration),
            );
            let target = request.target.or(request.follow);
            let flight = world.lift_off(
                Takeoff { caster, target, team, position, direction, turn, height, speed, radius, duration },
                &model.path,
            )?;
            let cause = world.cause();
            let id = world.state.areas.insert(|serial, slot| Area {
                id: Id::new(Kind::Area, serial, slot),
                model: model.clone(),
                members: BTreeMap::new(),
                last_tick: Time::ZERO,
                ticks: 0,
                has_changed: false,
                data: model.data.under(&request.data),
                gone: false,
                flight,
                follow,
                cause,
            });
            world.attach(follow, id);
            world.state.ownership.claim(id, owner, true);
            world.keep_up(id);
            world.area_changed(id);
            world.emit(world.state.areas.read(id)?.event(EventKind::Place));
            let first = world.capture_first(id);
            world.run_optional(&model.on_create, Site::new(id, "on_create"), &[id.into()]);
            first.into_iter().for_each(|member| world.greet(id, member, "created"));
            Ok(Some(id))
        })
    }

    pub(crate) fn area_changed(&mut self, id: Id) {
        let Some(area) = self.state.areas.live_mut(id) else { return };
        area.has_changed = true;
        if let Some(reach) = area.reach_for_bullets() {
            self.indexes.areas.add(id, area.flight.position, reach);
        }
    }

    pub(crate) fn override_area(&mut self, id: Id, field: &str, value: &Value) -> Result<()> {
        let area = self.state.areas.edit(id)?;
        let model = area.model.overridden(field, value, &self.content)?;
        if area.model.period.is_none() {
            area.last_tick = area.flight.elapsed;
        }
        area.model = model;
        self.area_changed(id);
        Ok(())
    }

    pub(crate) fn update_areas(&mut self) {
        for index in self.state.areas.indices() {
            self.update_area(index);
        }
    }

    fn update_area(&mut self, index: usize) -> Option<()> {
        let area = self.state.areas.at(index).filter(|area| !area.gone)?;
        let (id, is_new, age) = (area.id, area.flight.born == self.state.tick, area.flight.elapsed);
        let span = area.flight.next_span(self.content.game.step, 1.0);
        if self.keep_up(id).is_none() && !is_new {
            self.drift(id, span);
        }
        self.review_members(id);
        if is_new {
            return None;
        }
        self.state.areas.live_mut(id)?.flight.elapsed += span;
        // Ticks come first: one that falls on expiry still fires.
        loop {
            let area = self.state.areas.live_mut(id)?;
            let Some(due) =
                area.model.period.map(|period| area.last_tick + period.0).filter(|due| *due <= area.flight.elapsed)
            else {
                break;
            };
            // A period that has just been shortened owes no ticks for the past.
            (area.last_tick, area.ticks) = (due.max(age), area.ticks.saturating_add(1));
            let on_tick = area.model.on_tick.clone();
            self.run_optional(&on_tick, Site::new(id, "on_tick"), &[id.into()]);
        }
        let flight = &self.state.areas.live(id)?.flight;
        (flight.elapsed >= flight.duration).then(|| self.end_area(id, "expired"))
    }

    /// Puts it on the unit that it follows. `None` if it moves by itself.
    fn keep_up(&mut self, id: Id) -> Option<()> {
        let area = self.state.areas.live_mut(id).filter(|area| matches!(area.model.path, Path::Straight))?;
        let (unit, flight) = (self.state.units.get(area.follow?)?, &mut area.flight);
        let place =
            (unit.position, unit.height(), if area.model.follows_facing { unit.facing } else { flight.direction });
        if place != (flight.position, flight.height, flight.direction) {
            (flight.position, flight.height, flight.direction) = place;
            self.area_changed(id);
        }
        Some(())
    }

    fn drift(&mut self, id: Id, span: Time) -> Option<()> {
        let model = self
            .state
            .areas
            .live(id)
            .filter(|area| area.flight.speed > 0.0 || !matches!(area.model.path, Path::Straight))?
            .model
            .clone();
        let quarry = if model.touches == Touches::All { Touches::Foes } else { model.touches };
        let mut offset = self.steer(id, &model.path, quarry, span)?;
        let most = self.state.limits.bounces;
        for _ in 0..=most {
            let Flight { position, radius, direction, height, .. } = *self.flight_of(id)?;
            let wall = (model.wall != AtWall::Pass)
                .then(|| self.first_wall(position, offset, radius, model.layer.at(height)))
                .flatten();
            let end = wall.map_or(position + offset, |wall| wall.rest(position, offset));
            if !self.state.limits.holds(end) {
                self.end_area(id, "expired");
                return Some(());
            }
            self.edit_flight(id).ok()?.travel_to(end);
            self.area_changed(id);
            let wall = wall?;
            if model.wall == AtWall::End || self.state.map.as_ref()?.is_wall(end, model.layer.at(height)) {
                self.end_area(id, "wall");
                return Some(());
            }
            offset = self.edit_flight(id).ok()?.glance(model.wall, wall, offset);
            if model.wall == AtWall::Slide && offset.dot(direction) <= 1e-6 {
                return Some(());
            }
        }
        self.fault(
            Site::new(id, "wall"),
            &Error::limit(format!("turned more than {most} times in one tick"), "bounces"),
        );
        self.end_area(id, "wall");
        Some(())
    }

    pub(crate) fn end_area(&mut self, id: Id, reason: &'static str) {
        let Some(area) = self.state.areas.live_mut(id) else { return };
        area.gone = true;
        let (event, on_remove, follow) =
            (Event { reason, ..area.event(EventKind::AreaEnd) }, area.model.on_remove.clone(), area.follow);
        self.state.areas.retire(id);
        self.detach(follow, id);
        self.emit(event);
        self.run_optional(&on_remove, Site::new(id, "on_remove"), &[id.into(), reason.into()]);
        for kind in [Kind::Unit, Kind::Bullet] {
            self.members_of(id, kind).into_iter().for_each(|member| self.leave_area(id, member, "ended"));
        }
        self.disown(id);
    }

    /// The areas, oldest first.
    pub fn areas(&self) -> impl Iterator<Item = Id> {
        self.state.areas.iter().map(|area| area.id)
    }
}

fn listed(world: &mut World, id: Id, kind: Kind) -> Result<Value> {
    world.state.areas.read(id)?;
    let members = world.members_of(id, kind);
    world.charge(members.len());
    Ok(members.into_vec().into())
}

fn clear_length(world: &mut World, id: Id) -> Result<Value> {
    let area = world.state.areas.read(id)?;
    let Range { center, direction, length, .. } = area.range();
    let wall = area
        .model
        .blocked_by
        .and_then(|layer| world.first_wall(center, direction * length, 0.0, layer.at(area.flight.height)));
    Ok((length * wall.map_or(1.0, |wall| wall.time)).into())
}

pub(crate) const MEMBERS: &[Member] = &[
    Member::read_only("skill", "string?", "The skill whose cast it goes back to.", |world, id| {
        Ok(world.state.areas.read(id)?.cause.skill.clone().into())
    }),
    Member::read_only("follow", "Unit?", "The unit that it stays on.", |world, id| {
        Ok(world.state.areas.read(id)?.follow.into())
    }),
    Member::read_only("ticks", "integer", "How often it has ticked, this time included.", |world, id| {
        Ok(world.state.areas.read(id)?.ticks.into())
    }),
    Member::read_only(
        "clear_length",
        "number",
        "How much of its `length` lies before a wall that it is `blocked_by`.",
        clear_length,
    ),
    Member::method("has_tag", "(tag: string) -> boolean", "Whether it has the tag.", |world, id, args| {
        Ok(world.state.areas.read(id)?.model.tags.has(args.text(0, "tag")?).into())
    }),
    Member::method("units", "() -> { Unit }", "The units in it, oldest first.", |world, id, _| {
        listed(world, id, Kind::Unit)
    }),
    Member::method("bullets", "() -> { Bullet }", "The bullets in it, oldest first.", |world, id, _| {
        listed(world, id, Kind::Bullet)
    }),
    Member::method("holds", "(thing: Unit | Bullet) -> boolean", "Whether it is a member.", |world, id, args| {
        Ok(world.area_holds(id, args.read(0, "thing", world)?).into())
    }),
    Member::method("covers", "(point: vector) -> boolean", "Whether a point is in its range.", |world, id, args| {
        Ok(world.state.areas.read(id)?.range().overlaps(args.read::<Vec2>(0, "point", world)?, 0.0).into())
    }),
];
