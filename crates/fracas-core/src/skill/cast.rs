//! The four steps of a cast.

use super::{Cost, WhenBusy};
use crate::buff::Point;
use crate::content::{Flags, Model, Position, Record, UnitId, choice, record};
use crate::event::Credit;
use crate::hook::Site;
use crate::time::Time;
use crate::timeline::{Aiming, TimelineModel};
use crate::unit::Control;
use crate::world::Phase;
use crate::{Error, Event, EventKind, Id, Kind, Name, Result, Table, Value, World};
use glam::Vec2;

choice!(Check { Forbidden = "forbidden", Busy = "busy", Cooldown = "cooldown", Condition = "condition", Cost = "cost" });

/// Why a cast did not start, in the order in which they are checked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Refusal {
    /// The caster is dead or gone.
    Dead,
    /// The caster does not know the skill.
    Unknown,
    /// An `on_cast` hook cancelled it.
    Cancelled,
    /// A buff or a lock forbids casting.
    Forbidden,
    /// The caster is in another timeline.
    Busy,
    /// No charge is ready.
    Cooldown,
    /// The skill's `condition` said no.
    Condition,
    /// The caster cannot pay.
    Cost,
}

impl Refusal {
    /// The word that content sees.
    pub fn name(self) -> &'static str {
        ["dead", "unknown", "cancelled", "forbidden", "busy", "cooldown", "condition", "cost"][self as usize]
    }
}

record! {
    /// What a cast is aimed at. Any of it may be left out.
    pub(crate) struct AimFields as "Aim" {
        /// A unit.
        target: Option<UnitId>,
        /// A place.
        point: Option<Position>,
        /// A direction. By default toward the point or the target, or else the way the caster faces.
        direction: Option<Vec2>,
        /// The first `data` of the cast, and then of its timeline.
        data: Table,
    }
}

/// What a cast is aimed at.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Aim(Vec<(Value, Value)>);

impl Aim {
    /// The way the caster faces.
    pub fn new() -> Aim {
        Aim::default()
    }

    /// A unit.
    pub fn target(self, target: Id) -> Aim {
        self.with("target", target)
    }

    /// A place.
    pub fn point(self, point: [f32; 2]) -> Aim {
        self.with("point", point)
    }

    /// A direction.
    pub fn direction(self, direction: [f32; 2]) -> Aim {
        self.with("direction", direction)
    }

    /// Any other field, such as `data`.
    pub fn with(mut self, field: &str, value: impl Into<Value>) -> Aim {
        self.0.push((field.into(), value.into()));
        self
    }
}

pub(crate) struct Cast {
    pub(crate) id: Id,
    pub(super) skill: Id,
    pub(super) name: Name,
    pub(super) aim: Aiming,
    pub(super) level: u32,
    pub(super) speed: f64,
    pub(super) cost: Cost,
    pub(super) cooldown: Time,
    pub(super) waived: Flags<Check>,
    pub(super) is_cancelled: bool,
    pub(super) started: Option<Id>,
    pub(crate) timeline: Model<TimelineModel>,
    pub(crate) data: Table,
    /// The depth of queries at which its `on_cast` hooks run, while they do. A query that they start may not edit it.
    pub(crate) open_at: Option<u32>,
}

impl World {
    /// Casts a skill. A refused cast changes nothing.
    ///
    /// # Errors
    /// If the aim is wrong, a limit is passed, or a query is running.
    pub fn cast(&mut self, unit: Id, skill: &str, aim: Aim) -> Result<Result<(), Refusal>> {
        self.try_cast(unit, skill, AimFields::from_table(&aim.0.into(), &self.content)?, true)
    }

    /// What [`cast`](Self::cast) would give, without casting.
    ///
    /// # Errors
    /// If the aim is wrong.
    pub fn can_cast(&mut self, unit: Id, skill: &str, aim: Aim) -> Result<Result<(), Refusal>> {
        self.try_cast(unit, skill, AimFields::from_table(&aim.0.into(), &self.content)?, false)
    }

    pub(crate) fn try_cast(
        &mut self,
        unit: Id,
        skill: &str,
        aim: AimFields,
        commits: bool,
    ) -> Result<Result<(), Refusal>> {
        let attempt = |world: &mut World| {
            if !world.is_alive(unit) {
                return Ok(Err(Refusal::Dead));
            }
            if commits {
                world.finish_overdue_timeline(unit);
            }
            let Some(cast) = world.draft_cast(unit, skill, aim)? else {
                if commits {
                    let message = format!("a cast of \"{skill}\" was refused, since the unit does not know that skill");
                    world.fault_running_hook("cast", &Error::new(message).with_help("ask `can_cast` first"));
                }
                return Ok(Err(Refusal::Unknown));
            };
            let id = cast.id;
            world.passing.casts.push(cast);
            let verdict = match world.querying(|world| world.judge_cast(unit, id)) {
                Ok(None) if commits => {
                    let late = world.carry_over(unit, id).unwrap_or(world.passing.instant.late);
                    world.backdated(late, |world| world.launch(unit, id)).map(Ok)
                }
                other => other.map(|refusal| refusal.map_or(Ok(()), Err)),
            };
            world.passing.casts.pop();
            verdict
        };
        if commits { self.together(attempt) } else { attempt(self) }
    }

    fn draft_cast(&mut self, unit: Id, name: &str, aim: AimFields) -> Result<Option<Cast>> {
        self.charge(10);
        let id = self.passing.next_id(Kind::Cast);
        let Some(skill) = self.known_skill(unit, name) else { return Ok(None) };
        Ok(Some(Cast {
            id,
            skill: skill.id,
            name: skill.model.id().clone(),
            aim: Aiming::new(Some(unit), aim.target, aim.point, aim.direction),
            level: skill.level,
            speed: 1.0,
            cost: skill.model.cost.clone(),
            cooldown: skill.model.cooldown,
            waived: Flags::default(),
            is_cancelled: false,
            started: None,
            timeline: skill.timeline(&self.content)?,
            data: aim.data,
            open_at: Some(self.calls.queries + 1),
        }))
    }

    /// Steps 2 and 3.
    fn judge_cast(&mut self, unit: Id, id: Id) -> Result<Option<Refusal>> {
        let goes_on = |world: &World| world.passing.casts.last().is_some_and(|cast| !cast.is_cancelled);
        self.notify_while(Some(unit), Point::ON_CAST, id, goes_on);
        self.edit_cast(id)?.open_at = None;

        let &Cast { skill, waived, is_cancelled, .. } = self.cast_of(id)?;
        let learned = self.state.skills.read(skill)?;
        let model = learned.model.clone();
        let ready = learned.charges_ready(self.clock_of(unit));
        let checks = |check| !waived.has(check);
        Ok(Some(if is_cancelled {
            Refusal::Cancelled
        } else if checks(Check::Forbidden) && !self.can(unit, Control::Cast) {
            Refusal::Forbidden
        } else if checks(Check::Busy) && self.is_too_busy(unit, model.when_busy) {
            Refusal::Busy
        } else if checks(Check::Cooldown) && ready == 0 {
            Refusal::Cooldown
        } else if checks(Check::Condition)
            && model
                .condition
                .is_some_and(|condition| !self.agrees(condition, Site::new(skill, "condition"), &[id.into()]))
        {
            Refusal::Condition
        } else if checks(Check::Cost) && !self.can_pay(unit, &self.cast_of(id)?.cost) {
            Refusal::Cost
        } else {
            return Ok(None);
        }))
    }

    fn is_too_busy(&self, unit: Id, policy: WhenBusy) -> bool {
        match policy {
            WhenBusy::Refuse => self.busy_with(unit).is_some(),
            WhenBusy::Interrupt => {
                self.timelines_of(unit).any(|timeline| timeline.model.busy && !timeline.model.interruptible)
            }
            WhenBusy::Overlap => false,
        }
    }

    fn can_pay(&self, unit: Id, cost: &Cost) -> bool {
        self.state
            .units
            .get(unit)
            .is_some_and(|unit| cost.0.iter().all(|(resource, price)| unit.can_spend(resource.index, price.0)))
    }

    /// A controller or a host can only act between ticks. A cast at its first chance begins when it became possible, so
    /// that the wait for a tick is not lost. This gives how long ago that was.
    fn carry_over(&self, unit: Id, cast: Id) -> Option<Time> {
        // A bot sees after one tick what its controller acts on in the next.
        let ticks = match self.passing.instant.phase {
            Phase::BetweenTicks => 1.0,
            Phase::Orders if self.passing.instant.late == Time::ZERO => 2.0,
            _ => return None,
        };
        let unit = self.state.units.get(unit)?;
        let skill = self.state.skills.get(self.cast_of(cast).ok()?.skill)?;
        let now = unit.clock(self.state.time);
        let rate = unit.clock_rate;
        let window = self.content.game.step.scaled(ticks * rate);
        let freed = unit.freed.filter(|_| skill.model.when_busy != WhenBusy::Overlap);
        let since = skill.ready_since().max(freed);
        // After a timeline shorter than a tick, the first chance may be later still.
        let was_just_freed = since == freed && (self.state.tick - unit.freed_in.min(self.state.tick)) < ticks as u64;
        let is_fresh = |time: &Time| now - *time < window;
        // A condition may have been waiting for a buff to run out, as a global cooldown does.
        let unbuffed = unit.last_expiry.filter(|expiry| skill.model.condition.is_some() && is_fresh(expiry));
        let began = since.filter(|since| was_just_freed || is_fresh(since)).or(unbuffed)?;
        Some(self.lateness((now - began).min(window), rate))
    }

    /// Step 4.
    fn launch(&mut self, unit: Id, id: Id) -> Result<()> {
        self.check_room(Kind::Timeline, 0, 0)?;
        let cast = self.cast_of(id)?;
        let name = cast.name.clone();
        let aim = cast.aim;
        let cost = cast.cost.clone();
        let cooldown = cast.cooldown;
        let now = self.clock_of(unit);
        let skill = self.state.skills.edit(cast.skill)?;
        skill.use_charge(now, cooldown);
        let policy = skill.model.when_busy;
        for (resource, price) in cost.0.iter() {
            let amount = self.state.units.read(unit)?.amount(resource.index);
            self.fill_to(unit, resource.index, amount - price.0);
        }
        if policy == WhenBusy::Interrupt {
            self.interrupt_busy(unit, "interrupted");
        }
        let cast = self.cast_of(id)?;
        let model = cast.timeline.clone();
        let level = cast.level;
        let speed = cast.speed;
        let data = cast.data.clone();
        let Some(timeline) = self.make_timeline(model, aim, (level, speed), &data, self.cast_cause(unit, &name))?
        else {
            return Ok(());
        };
        if let Some(cast) = self.passing.casts.last_mut() {
            cast.started = Some(timeline);
        }
        let event = Event::new(EventKind::Cast, timeline, &name, self.position_of(unit).unwrap_or_default());
        self.emit(Event {
            source: Some(unit),
            credit: Credit::to(self.team(unit)),
            target: aim.target,
            skill: Some(name),
            ..event
        });
        self.begin_timeline(timeline);
        self.notify(Some(unit), Point::AFTER_CAST, id);
        Ok(())
    }

    /// The cast that a cast, a plan or a node belongs to.
    pub(crate) fn cast_of(&self, id: Id) -> Result<&Cast> {
        self.passing.casts.iter().rfind(|cast| cast.id.serial() == id.serial()).ok_or_else(|| Error::gone(id))
    }

    pub(crate) fn edit_cast(&mut self, id: Id) -> Result<&mut Cast> {
        let depth = Some(self.calls.queries);
        let cast = self
            .passing
            .casts
            .iter_mut()
            .rfind(|cast| cast.id.serial() == id.serial())
            .ok_or_else(|| Error::gone(id))?;
        if cast.open_at == depth { Ok(cast) } else { Err(Error::new("a cast can be changed only in `on_cast`")) }
    }
}
