//! Bullets: firing and ending them.

mod coast;
mod model;
mod travel;

pub(crate) use coast::{Coasting, Suspect};
pub use model::Fire;
pub(crate) use model::{BulletModel, FireFields};

use crate::content::{Held, Model, Record, UnitId};
use crate::explain::Cause;
use crate::flight::{AtWall, Flight, Takeoff};
use crate::hook::Site;
use crate::member::Member;
use crate::store::instance;
use crate::time::Time;
use crate::{Event, EventKind, Id, Kind, Result, Table, World};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// What most bullets never need, kept apart so that they stay small.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Extra {
    arm_delay: Time,
    /// Its age when it last hit each unit.
    victims: BTreeMap<Id, Time>,
    #[serde(skip)]
    pub(crate) areas: Vec<Id>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Bullet {
    pub(crate) id: Id,
    pub(crate) model: Model<BulletModel>,
    /// While it coasts its position, age and distance are stale here. `World::flight` and any write have them right.
    pub(crate) flight: Flight,
    hits_made: u32,
    /// Only a bullet that flies on enters it among its victims, so most never allocate.
    #[serde(skip)]
    last_victim: Option<Id>,
    #[serde(default, skip_serializing_if = "is_blank")]
    extra: Option<Box<Extra>>,
    pub(crate) data: Table,
    pub(crate) cause: Cause,
    #[serde(skip)]
    gone: bool,
}

instance!(Bullet);

/// Whether a bullet has ever been in an area must not show in the hash, since a save forgets it.
fn is_blank(extra: &Option<Box<Extra>>) -> bool {
    extra.as_ref().is_none_or(|extra| extra.arm_delay == Time::ZERO && extra.victims.is_empty())
}

impl Bullet {
    pub(crate) fn extra(&mut self) -> &mut Extra {
        self.extra.get_or_insert_default()
    }

    pub(crate) fn areas(&self) -> &[Id] {
        self.extra.as_ref().map_or(&[], |extra| &extra.areas)
    }

    /// Even with no delay, it hits a unit at most once in a tick.
    pub(crate) fn may_hit(&self, unit: Id) -> bool {
        let last = self.extra.as_ref().and_then(|extra| extra.victims.get(&unit));
        last.is_none_or(|&last| {
            self.model.rehit_delay.is_some_and(|delay| last + delay.max(Time(1)) <= self.flight.elapsed)
        })
    }

    /// A delay runs from when the last one was over, so that it need not be a whole number of ticks.
    fn note_hit(&mut self, unit: Id, step: Time) {
        let now = self.flight.elapsed;
        let step = step.scaled(self.flight.time_scale.into());
        let delay = self.model.rehit_delay.filter(|delay| *delay >= step);
        let victims = &mut self.extra().victims;
        let due = victims.get(&unit).zip(delay).map(|(last, delay)| *last + delay);
        victims.insert(unit, due.filter(|due| *due <= now && now - *due < step).unwrap_or(now));
    }

    #[inline(always)]
    fn event(&self, kind: EventKind) -> Event {
        Event {
            source: self.flight.caster,
            skill: self.cause.skill.clone(),
            ..Event::new(kind, self.id, self.model.id(), self.flight.position)
        }
    }
}

impl World {
    /// Fires a bullet. It first moves in the next tick.
    ///
    /// # Errors
    /// If there is no such model, a field is wrong, a limit is passed, or a query is running.
    pub fn fire(&mut self, model: &str, request: Fire) -> Result<Id> {
        let content = &self.content;
        let mut changes = Vec::new();
        let given = if request.others.is_empty() {
            FireFields::default()
        } else {
            FireFields::read_beside(&request.others.into(), content, &[BulletModel::INFO], &mut changes)?
        };
        let fields = FireFields {
            caster: content.read::<Option<_>>("caster", request.caster)?.or(given.caster),
            position: content.read::<Option<_>>("position", request.position)?.or(given.position),
            direction: content.read::<Option<_>>("direction", request.direction)?.or(given.direction),
            speed: content.read::<Option<_>>("speed", request.speed)?.or(given.speed),
            duration: content.read::<Option<_>>("duration", request.duration)?.or(given.duration),
            ..given
        };
        self.fire_bullet(&Held::find(model, &changes, content)?, &fields)
    }

    pub(crate) fn fire_bullet(&mut self, held: &Held<BulletModel>, request: &FireFields) -> Result<Id> {
        self.together(|world| {
            world.with_content(|world, content| {
                let model = held.get(content);
                world.check_room(Kind::Bullet, model.weight(), model.data.weight() + request.data.weight())?;
                let &FireFields { caster, target, team, position, direction, ahead, turn, height, arm_delay, .. } =
                    request;
                let speed = request.speed.unwrap_or(model.speed);
                let radius = request.radius.unwrap_or(model.radius);
                let duration = request.duration.or(model.duration);
                let walls = (model.wall != AtWall::Pass).then(|| (model.layer, model.body_radius.unwrap_or(radius).0));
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
                let position = flight.position;
                let cause = world.cause();
                let id = world.state.bullets.insert(|serial, slot| Bullet {
                    id: Id::new(Kind::Bullet, serial, slot),
                    hits_made: 0,
                    last_victim: None,
                    extra: (arm_delay > Time::ZERO).then(|| Box::new(Extra { arm_delay, ..Extra::default() })),
                    data: model.data.under(&request.data),
                    gone: false,
                    model: model.clone(),
                    flight,
                    cause,
                });
                world.indexes.bullets.add(id, position, radius.0);
                if world.passing.instant.late > Time::ZERO {
                    world.state.head_starts.push((id, world.passing.instant.late));
                }
                let owner = request.owner.map(|owner| owner.0);
                world.state.ownership.claim(id, owner, true);
                world.emit(world.state.bullets.read(id)?.event(EventKind::Fire));
                world.run_hook_of(held, |model| &model.on_create, Site::new(id, "on_create"), || [id.into()]);
                if !world.can_hold(owner) {
                    world.end_bullet(id, "removed");
                }
                Ok(id)
            })
        })
    }

    /// The time that its first move makes up.
    #[inline]
    fn head_start(&self, id: Id) -> Time {
        let head_starts = &self.state.head_starts;
        head_starts.binary_search_by_key(&id, |entry| entry.0).map_or(Time::ZERO, |place| head_starts[place].1)
    }

    pub(crate) fn end_bullet(&mut self, id: Id, reason: &'static str) {
        let Some(bullet) = self.state.bullets.live_mut(id) else { return };
        bullet.gone = true;
        let model = Held::of(&bullet.model, &self.content);
        let mut areas = bullet.areas().to_vec();
        let event = Event { reason, ..bullet.event(EventKind::BulletEnd) };
        self.emit(event);
        self.state.bullets.retire(id);
        self.run_hook_of(&model, |model| &model.on_remove, Site::new(id, "on_remove"), || [id.into(), reason.into()]);
        areas.sort_unstable();
        for area in areas {
            self.leave_area(area, id, "removed");
        }
        self.disown(id);
    }

    /// The bullets in flight, oldest first.
    pub fn bullets(&self) -> impl Iterator<Item = Id> {
        self.state.bullets.iter().map(|bullet| bullet.id)
    }
}

pub(crate) const MEMBERS: &[Member] = &[
    Member::read_only("skill", "string?", "The skill whose cast it goes back to.", |world, id| {
        Ok(world.state.bullets.read(id)?.cause.skill.clone().into())
    }),
    Member::read_only("hits_made", "integer", "How many hits it has made, this one included.", |world, id| {
        Ok(world.state.bullets.read(id)?.hits_made.into())
    }),
    Member::method("has_tag", "(tag: string) -> boolean", "Whether it has the tag.", |world, id, args| {
        Ok(world.state.bullets.read(id)?.model.tags.has(args.text(0, "tag")?).into())
    }),
    Member::method("has_hit", "(unit: Unit) -> boolean", "Whether it has hit this unit.", |world, id, args| {
        let unit = args.read::<UnitId>(0, "unit", world)?.0;
        let bullet = world.state.bullets.read(id)?;
        Ok((bullet.last_victim == Some(unit)
            || bullet.extra.as_ref().is_some_and(|extra| extra.victims.contains_key(&unit)))
        .into())
    }),
    Member::method(
        "spare",
        "(unit: Unit)",
        "Treats a unit as just hit, so that a fragment does not hit what its parent did.",
        |world, id, args| {
            let unit = args.read::<UnitId>(0, "unit", world)?.0;
            world.check_writable()?;
            let bullet = world.state.bullets.edit(id)?;
            let now = bullet.flight.elapsed;
            bullet.extra().victims.insert(unit, now);
            Ok(().into())
        },
    ),
];
