//! Timelines: what happens, and when, once a skill is cast.

mod members;
mod model;

pub(crate) use members::MEMBERS;
pub(crate) use model::{Hold, Node, Start, TimelineModel};

use crate::content::{Model, Position, UnitId};
use crate::explain::Cause;
use crate::hook::Site;
use crate::store::instance;
use crate::time::Time;
use crate::unit::Lock;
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
    loops: u32,
    held: Option<bool>,
    is_released: bool,
    born: u64,
    pub(crate) data: Table,
    pub(crate) cause: Cause,
    #[serde(skip)]
    gone: bool,
}

instance!(Timeline);

enum Stop {
    Node(usize),
    Turn,
    End,
}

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
            && self.aim.point.into_iter().chain(self.aim.direction).chain(self.aim.from).all(Vec2::is_finite)
    }

    fn next_stop(&self) -> (Time, Stop) {
        let turn = self.model.hold.as_ref().filter(|_| !self.is_released).map(|hold| hold.to);
        let node = self.model.order.get(self.passed).map(|&index| (self.model.nodes[index].at, index));
        match (node.filter(|(at, _)| turn.is_none_or(|turn| *at < turn)), turn) {
            (Some((at, index)), _) => (at, Stop::Node(index)),
            (None, Some(turn)) => (turn, Stop::Turn),
            (None, None) => (self.model.length, Stop::End),
        }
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
                world.play(id, Time::ZERO);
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
        self.check_room()?;
        let (forbids, immune, born) = (model.forbids, model.immune, self.state.tick);
        let id = self.state.timelines.insert(|serial, slot| Timeline {
            id: Id::new(Kind::Timeline, serial, slot),
            data: model.data.under(data),
            elapsed: Time::ZERO,
            played: Time::ZERO,
            passed: 0,
            loops: 0,
            held: None,
            is_released: false,
            gone: false,
            model,
            aim,
            level,
            speed,
            born,
            cause,
        });
        self.attach(aim.caster, id);
        if let Some(caster) = aim.caster.filter(|_| !(forbids.is_empty() && immune.is_empty())) {
            self.lock(caster, Lock { forbids, immune, timeline: Some(id), until: Time::NEVER });
        }
        Ok(Some(id))
    }

    pub(crate) fn lock(&mut self, unit: Id, lock: Lock) {
        if let Some(unit) = self.state.units.get_mut(unit).filter(|unit| unit.is_alive()) {
            unit.locks.push(lock);
        }
    }

    /// How fast it runs against its caster's own clock.
    pub(crate) fn pace(&mut self, id: Id) -> f64 {
        let Some(timeline) = self.state.timelines.get(id) else { return 1.0 };
        let (speed, stat) = (timeline.speed, timeline.model.speed_stat.as_ref().map(|stat| stat.index));
        let caster = timeline.aim.caster.filter(|&caster| self.state.units.get(caster).is_some());
        (speed * caster.zip(stat).map_or(1.0, |(caster, stat)| self.stat_or_default(caster, stat))).clamp(0.0, 1000.0)
    }

    pub(crate) fn advance_timelines(&mut self) {
        for index in self.state.timelines.indices() {
            let Some(timeline) =
                self.state.timelines.at(index).filter(|timeline| !timeline.gone && timeline.born != self.state.tick)
            else {
                continue;
            };
            let id = timeline.id;
            let scale =
                timeline.aim.caster.and_then(|caster| self.state.units.get(caster)).map_or(1.0, |caster| caster.rate());
            let pace = (self.pace(id) * scale).min(1000.0);
            self.play(id, self.content.game.step.scaled(pace));
        }
    }

    pub(crate) fn play(&mut self, id: Id, mut budget: Time) {
        while let Some(timeline) = self.state.timelines.live_mut(id) {
            let (at, stop) = timeline.next_stop();
            let spent = (at - timeline.elapsed).clamp(Time::ZERO, budget);
            (timeline.elapsed, timeline.played, budget) =
                (timeline.elapsed + spent, timeline.played + spent, budget - spent);
            if timeline.elapsed < at {
                let (caster, played) = (timeline.aim.caster, timeline.played);
                return self.unlock(caster, id, played);
            }
            match stop {
                Stop::Node(index) => {
                    timeline.passed += 1;
                    let model = timeline.model.clone();
                    self.run_node(id, &model.nodes[index]);
                }
                Stop::Turn => self.turn_or_release(id),
                Stop::End => self.end_timeline(id, None),
            }
        }
    }

    fn run_node(&mut self, id: Id, node: &Node) {
        let label = node.name.as_deref().or(node.action.as_deref()).unwrap_or("run");
        self.guarded(Site::new(id, label), |world| {
            node.deed.iter().try_for_each(|deed| world.perform(deed, &[id.into()]))
        });
    }

    fn is_held(&self, timeline: &Timeline) -> bool {
        let Some(hold) = timeline.model.hold.as_ref().filter(|_| !timeline.is_released) else { return false };
        let player = timeline.aim.caster.and_then(|caster| self.state.units.get(caster)?.player);
        let is_down = |input: &Name| player.is_some_and(|player| self.state.inputs.level(player, input).is_truthy());
        timeline.held.unwrap_or_else(|| hold.input.as_ref().is_none_or(|input| is_down(&input.name)))
    }

    fn turn_or_release(&mut self, id: Id) {
        let is_held = self.state.timelines.get(id).is_some_and(|timeline| self.is_held(timeline));
        let Some(timeline) = self.state.timelines.get_mut(id) else { return };
        match timeline.model.hold.as_ref().filter(|_| is_held) {
            Some(hold) => {
                timeline.passed =
                    timeline.model.order.partition_point(|&index| timeline.model.nodes[index].at < hold.from);
                (timeline.elapsed, timeline.loops) = (hold.from, timeline.loops.saturating_add(1));
            }
            None => timeline.is_released = true,
        }
    }

    fn unlock(&mut self, caster: Option<Id>, timeline: Id, played: Time) {
        if let Some(unit) = caster.and_then(|caster| self.state.units.get_mut(caster)) {
            unit.locks.retain(|lock| lock.timeline != Some(timeline) || lock.until > played);
        }
    }

    fn end_timeline(&mut self, id: Id, interruption: Option<&'static str>) {
        let Some(timeline) = self.state.timelines.live_mut(id) else { return };
        timeline.gone = true;
        let (model, caster, skill, name) = (
            timeline.model.clone(),
            timeline.aim.caster,
            timeline.cause.skill.clone(),
            timeline.definition().1.clone(),
        );
        self.state.timelines.retire(id);
        self.detach(caster, id);
        self.unlock(caster, id, Time::NEVER);
        if let Some(reason) = interruption {
            caster.into_iter().for_each(|caster| self.stop_forces(caster, Some(id)));
            let position = caster.and_then(|caster| self.position_of(caster)).unwrap_or_default();
            self.emit(Event { source: caster, skill, reason, ..Event::new(EventKind::Interrupt, id, &name, position) });
            self.run_optional(&model.on_interrupt, Site::new(id, "on_interrupt"), &[id.into(), reason.into()]);
        } else {
            self.run_optional(&model.on_end, Site::new(id, "on_end"), &[id.into()]);
        }
        self.disown(id);
    }

    pub(crate) fn interrupt(&mut self, id: Id, reason: &'static str) {
        self.end_timeline(id, Some(reason));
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
        stopped.into_iter().for_each(|id| self.interrupt(id, reason));
    }

    pub(crate) fn interrupt_busy(&mut self, unit: Id, reason: &'static str) {
        self.interrupt_those(unit, reason, |model| model.busy);
    }

    pub(crate) fn interrupt_casting(&mut self, unit: Id) {
        self.interrupt_those(unit, "forbidden", |model| model.interruptible);
    }
}
