//! Areas: placing, changing and ending them.

mod membership;
mod model;
mod motion;
mod range;
mod regroup;
mod sweep;
mod timer;

pub use model::Place;
pub(crate) use model::{AreaModel, PlaceFields};
pub(crate) use range::{Range, Shape};

use crate::content::{Definition, Length, Model, Record};
use crate::explain::Cause;
use crate::flight::{AtWall, Flight, Takeoff};
use crate::hook::Site;
use crate::member::Member;
use crate::space::Places;
use crate::store::instance;
use crate::time::Time;
use crate::unit::Touches;
use crate::world::{Chore, Phase};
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
    /// It was not on the side of the unit that it follows, and so does not change sides with them.
    #[serde(default)]
    is_foreign: bool,
    /// Units and bullets, and whether each has had its enter yet.
    pub(crate) members: BTreeMap<Id, bool>,
    last_tick: Time,
    ticks: u32,
    /// How long before the end of its first tick it was placed, which its next makes up.
    #[serde(default)]
    owed: Time,
    /// The places that it has moved from in this tick: where it was, and each turn.
    #[serde(skip)]
    way: Places,
    /// Which way it pointed before it turned with its bearer in this tick.
    #[serde(skip)]
    turned_from: Option<Vec2>,
    /// The last tick in which it was put somewhere after units had moved, and so met none on their way.
    #[serde(skip)]
    arrived_late: u64,
    /// The last tick in which its turn to tick has come.
    #[serde(skip)]
    aged: u64,
    #[serde(skip)]
    closing: Option<timer::Closing>,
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
            && (Time::ZERO..Time::SECOND.scaled(10.0)).contains(&self.owed)
            && self.members.keys().all(|member| matches!(member.kind(), Kind::Unit | Kind::Bullet))
    }

    pub(crate) fn range(&self) -> Range {
        let model = &self.model;
        let Flight { position: center, direction, radius, .. } = &self.flight;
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

    pub(crate) fn takes_bullets(&self) -> bool {
        self.model.touches_bullets != Touches::Nobody
    }

    pub(crate) fn takes_units(&self) -> bool {
        self.model.touches != Touches::Nobody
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
            let follow = request.follow.map(|follow| follow.0);
            let owner = request.owner.map(|owner| owner.0);
            if !world.can_hold(follow) || !world.can_hold(owner) {
                return Ok(None);
            }
            world.check_room(Kind::Area, model.weight(), model.data.weight() + request.data.weight())?;
            let &PlaceFields { caster, team, position, direction, ahead, turn, height, .. } = request;
            let speed = request.speed.unwrap_or(model.speed);
            let radius = request.radius.unwrap_or(model.radius);
            let duration = request.duration.or(model.duration);
            let target = request.target.or(request.follow);
            let walls = (model.wall != AtWall::Pass).then_some((model.layer, radius.0));
            let walls = walls.or(model.blocked_by.map(|layer| (layer, 0.0)));
            let flight = world.lift_off(
                Takeoff {
                    caster,
                    target,
                    team,
                    position,
                    direction,
                    ahead,
                    walls,
                    turn,
                    height,
                    speed,
                    radius,
                    duration,
                },
                &model.path,
            )?;
            let cause = world.cause();
            let arrived_late = world.tick_if_units_have_moved();
            let is_foreign = follow.is_some_and(|follow| world.team(follow) != flight.team);
            let id = world.state.areas.insert(|serial, slot| Area {
                id: Id::new(Kind::Area, serial, slot),
                model: model.clone(),
                members: BTreeMap::new(),
                last_tick: Time::ZERO,
                ticks: 0,
                owed: world.passing.instant.late,
                way: Places::new(),
                turned_from: None,
                aged: 0,
                closing: None,
                arrived_late,
                is_foreign,
                has_changed: false,
                data: model.data.under(&request.data),
                gone: false,
                flight,
                follow,
                cause,
            });
            world.attach(follow, id);
            world.state.ownership.claim(id, owner, true);
            world.keep_up(id, &[]);
            world.state.areas.edit(id)?.turned_from = None;
            world.area_changed(id);
            world.emit(world.state.areas.read(id)?.event(EventKind::Place));
            let first = world.capture_first(id);
            world.run_optional(&model.on_create, Site::new(id, "on_create"), &[id.into()]);
            // Only now, since `on_create` may have completed it.
            if let Some(idle) = world.state.areas.live(id).and_then(|area| area.model.idle_field()) {
                world.fault(Site::new(id, idle.field), &Error::new(idle.why));
            }
            for member in first {
                world.greet(id, member, "created");
            }
            Ok(Some(id))
        })
    }

    pub(crate) fn area_changed(&mut self, id: Id) {
        let Some(area) = self.state.areas.live_mut(id) else { return };
        area.has_changed = true;
        let (_, center, reach) = area.bounds();
        if area.takes_bullets() {
            self.indexes.areas.add(id, center, reach);
        }
        if area.takes_units() {
            self.indexes.zones.add(id, center, reach);
        }
    }

    fn tick_if_units_have_moved(&self) -> u64 {
        if self.passing.instant.phase >= Phase::Motion { self.state.tick } else { 0 }
    }

    pub(crate) fn edit_area_flight(&mut self, id: Id, change: impl FnOnce(&mut Flight)) -> Result<()> {
        let arrived_late = self.tick_if_units_have_moved();
        let area = self.state.areas.edit(id)?;
        let before = (area.range(), area.flight.team, area.flight.height);
        change(&mut area.flight);
        if area.flight.position != before.0.center {
            area.way.clear();
            area.arrived_late = arrived_late;
        }
        if before != (area.range(), area.flight.team, area.flight.height) {
            self.area_changed(id);
            self.add_chore(Chore::Review(id, before.0));
        }
        Ok(())
    }

    pub(crate) fn override_area(&mut self, id: Id, field: &str, value: &Value) -> Result<()> {
        let area = self.state.areas.edit(id)?;
        let model = area.model.overridden(field, value, &self.content)?;
        if area.model.period.is_none() {
            area.last_tick = area.flight.elapsed;
        }
        let before = area.range();
        area.model = model;
        self.area_changed(id);
        self.add_chore(Chore::Review(id, before));
        Ok(())
    }

    pub(crate) fn end_area(&mut self, id: Id, reason: &'static str) {
        self.tick_area_before_ending(id);
        let Some(area) = self.state.areas.live_mut(id) else { return };
        area.gone = true;
        let event = Event { reason, ..area.event(EventKind::AreaEnd) };
        let on_remove = area.model.on_remove.clone();
        let follow = area.follow;
        self.state.areas.retire(id);
        self.detach(follow, id);
        self.emit(event);
        self.run_optional(&on_remove, Site::new(id, "on_remove"), &[id.into(), reason.into()]);
        for kind in [Kind::Unit, Kind::Bullet] {
            for member in self.members_of(id, kind) {
                self.leave_area(id, member, "ended");
            }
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
