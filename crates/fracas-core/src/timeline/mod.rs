//! Timelines: what happens, and when, once a skill is cast.

mod match_up;
mod members;
mod model;
mod play;

pub(crate) use members::MEMBERS;
pub(crate) use model::{Hold, Node, Start, TimelineModel};

use crate::content::{Model, Position, UnitId};
use crate::explain::Cause;
use crate::hook::Site;
use crate::store::instance;
use crate::time::Time;
use crate::unit::Lock;
use crate::world::Phase;
use crate::{Category, Event, EventKind, Id, Kind, Name, Result, Table, World};
use glam::Vec2;
use serde::{Deserialize, Serialize};

/// Who aims, and at what.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Aiming {
    pub(crate) caster: Option<Id>,
    pub(crate) target: Option<Id>,
    pub(crate) point: Option<Vec2>,
    pub(crate) direction: Option<Vec2>,
    /// Where it is aimed from, if not from the caster.
    pub(crate) from: Option<Vec2>,
}

pub(crate) fn direction_from(given: Option<Vec2>) -> Option<Vec2> {
    given.and_then(Vec2::try_normalize)
}

impl Aiming {
    pub(crate) fn new(
        caster: Option<Id>,
        target: Option<UnitId>,
        point: Option<Position>,
        direction: Option<Vec2>,
    ) -> Aiming {
        Aiming {
            caster,
            target: target.map(|target| target.0),
            point: point.map(|point| point.0),
            direction: direction_from(direction),
            from: None,
        }
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Timeline {
    pub(crate) id: Id,
    pub(crate) model: Model<TimelineModel>,
    pub(crate) aim: Aiming,
    level: u32,
    speed: f64,
    /// Its place, which a hold turns back.
    elapsed: Time,
    /// All the time it has run. Its locks are set against this.
    pub(crate) played: Time,
    /// How many nodes, in order of time, are behind it.
    passed: usize,
    /// The nodes that `passed` counts along, since the pack may change them under a save.
    #[serde(default)]
    outline: match_up::Outline,
    loops: u32,
    held: Option<bool>,
    is_released: bool,
    /// Its button has been up, however briefly, so its hold will not turn back.
    #[serde(default)]
    was_let_go: bool,
    /// Its own time that has passed and is not yet played: the rest of this tick, or the time since it really began.
    #[serde(default)]
    owed: Time,
    /// Its seconds in one of the world's, in this tick.
    #[serde(skip)]
    rate: f64,
    #[serde(skip)]
    turn: play::Turn,
    pub(crate) data: Table,
    pub(crate) cause: Cause,
    #[serde(skip)]
    gone: bool,
}

instance!(Timeline);

impl Timeline {
    pub(crate) fn definition(&self) -> (Category, &Name) {
        match &self.cause.skill {
            Some(skill) if !self.model.is_listed() => (Category::Skill, skill),
            _ => (Category::Timeline, self.model.id()),
        }
    }

    pub(crate) fn is_sound(&self) -> bool {
        (0.0..=1000.0).contains(&self.speed)
            && self.elapsed >= Time::ZERO
            && (Time::ZERO..Time::SECOND.scaled(1e4)).contains(&self.owed)
            && self.aim.point.into_iter().chain(self.aim.direction).chain(self.aim.from).all(Vec2::is_finite)
    }
}

impl World {
    pub(crate) fn aimed_from(&self, aim: &Aiming) -> Option<Vec2> {
        aim.from.or_else(|| self.position_of(aim.caster?))
    }

    pub(crate) fn aimed_point(&self, aim: &Aiming) -> Option<Vec2> {
        aim.point.or_else(|| self.position_of(aim.target?))
    }

    /// Without a direction of its own it follows the point, the target or the caster's facing as they are now.
    pub(crate) fn aimed_direction(&self, aim: &Aiming) -> Vec2 {
        let caster = aim.caster.and_then(|caster| self.state.units.get(caster));
        let toward = || (self.aimed_point(aim)? - self.aimed_from(aim)?).try_normalize();
        aim.direction.or_else(toward).or(caster.map(|caster| caster.facing)).unwrap_or(Vec2::X)
    }

    pub(crate) fn start_timeline(
        &mut self,
        model: Model<TimelineModel>,
        request: &Start,
        skill: Option<&Name>,
    ) -> Result<Option<Id>> {
        self.together(|world| {
            let owner = request.owner.map(|owner| owner.0);
            if !world.can_hold(owner) {
                return Ok(None);
            }
            let aim =
                Aiming::new(request.caster.map(|caster| caster.0), request.target, request.point, request.direction);
            let aim = Aiming { from: request.position.map(|position| position.0), ..aim };
            let cause = world.cause().put_down_to(skill.cloned());
            let made = world.make_timeline(model, aim, (request.level.0, request.speed.0), &request.data, cause)?;
            if let Some(id) = made {
                world.state.ownership.claim(id, owner, true);
                world.begin_timeline(id);
            }
            Ok(made)
        })
    }

    /// `None` if the caster's death would already have stopped it.
    pub(crate) fn make_timeline(
        &mut self,
        model: Model<TimelineModel>,
        aim: Aiming,
        (level, speed): (u32, f64),
        data: &Table,
        cause: Cause,
    ) -> Result<Option<Id>> {
        if !model.survives_death && aim.caster.is_some_and(|caster| !self.is_alive(caster)) {
            return Ok(None);
        }
        self.check_room(Kind::Timeline, model.weight(), model.data.weight() + data.weight())?;
        let forbids = model.forbids;
        let immune = model.immune;
        let id = self.state.timelines.insert(|serial, slot| Timeline {
            id: Id::new(Kind::Timeline, serial, slot),
            data: model.data.under(data),
            elapsed: Time::ZERO,
            played: Time::ZERO,
            passed: 0,
            outline: model.outline.clone(),
            loops: 0,
            held: None,
            is_released: false,
            was_let_go: false,
            owed: Time::ZERO,
            rate: 1.0,
            turn: play::Turn::Idle,
            gone: false,
            model,
            aim,
            level,
            speed,
            cause,
        });
        self.attach(aim.caster, id);
        self.charge(
            aim.caster.and_then(|caster| self.state.units.get(caster)).map_or(0, |unit| unit.attached.len() / 4),
        );
        if let Some(caster) = aim.caster.filter(|_| !(forbids.is_empty() && immune.is_empty())) {
            self.lock(caster, Lock { forbids, immune, timeline: Some(id), until: Time::NEVER });
        }
        Ok(Some(id))
    }

    fn end_timeline(&mut self, id: Id, interruption: Option<&'static str>) {
        let Some(timeline) = self.state.timelines.live_mut(id) else { return };
        timeline.gone = true;
        let played = timeline.played;
        let was_busy = timeline.model.busy && timeline.model.length > Time::ZERO;
        let model = timeline.model.clone();
        let caster = timeline.aim.caster;
        let skill = timeline.cause.skill.clone();
        let name = timeline.definition().1.clone();
        self.state.timelines.retire(id);
        self.detach(caster, id);
        if let Some(caster) = caster {
            if interruption.is_none() {
                self.hand_over_locks(caster, id, played);
            }
            self.unlock(caster, id, Time::NEVER);
            if was_busy {
                self.note_freed(caster);
            }
        }
        if let Some(reason) = interruption {
            if let Some(caster) = caster {
                self.stop_forces(caster, Some(id));
            }
            let position = caster.and_then(|caster| self.position_of(caster)).unwrap_or_default();
            self.emit(Event { source: caster, skill, reason, ..Event::new(EventKind::Interrupt, id, &name, position) });
            self.run_optional(&model.on_interrupt, Site::new(id, "on_interrupt"), &[id.into(), reason.into()]);
        } else {
            self.run_optional(&model.on_end, Site::new(id, "on_end"), &[id.into()]);
        }
        if interruption.is_none() && played > Time::ZERO && self.passing.instant.phase == Phase::Due {
            // What it owns may have a tick of its own at this instant.
            self.passing.ended_timelines.push(id);
        } else {
            self.disown(id);
        }
    }

    pub(crate) fn release_ended_timelines(&mut self) {
        let mut turn = 0;
        while let Some(&id) = self.passing.ended_timelines.get(turn) {
            self.disown(id);
            turn += 1;
        }
        self.passing.ended_timelines.clear();
    }

    pub(crate) fn interrupt(&mut self, id: Id, reason: &'static str) {
        let Some(timeline) = self.state.timelines.live_mut(id) else { return };
        match &mut timeline.turn {
            play::Turn::Waiting(stopped) if matches!(reason, "forbidden" | "interrupted") => {
                stopped.get_or_insert(reason);
            }
            _ => self.end_timeline(id, Some(reason)),
        }
    }

    pub(crate) fn timelines_of(&self, unit: Id) -> impl Iterator<Item = &Timeline> {
        self.attached(unit, Kind::Timeline).into_iter().filter_map(|id| self.state.timelines.live(id))
    }

    pub(crate) fn busy_with(&self, unit: Id) -> Option<Id> {
        self.timelines_of(unit).find(|timeline| timeline.model.busy).map(|timeline| timeline.id)
    }

    fn interrupt_those(&mut self, unit: Id, reason: &'static str, stops: fn(&TimelineModel) -> bool) {
        let stopped: Vec<Id> =
            self.timelines_of(unit).filter(|timeline| stops(&timeline.model)).map(|timeline| timeline.id).collect();
        for id in stopped {
            self.interrupt(id, reason);
        }
    }

    pub(crate) fn interrupt_busy(&mut self, unit: Id, reason: &'static str) {
        self.interrupt_those(unit, reason, |model| model.busy);
    }

    pub(crate) fn interrupt_casting(&mut self, unit: Id) {
        self.interrupt_those(unit, "forbidden", |model| model.interruptible);
    }
}
