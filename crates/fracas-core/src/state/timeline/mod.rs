//! A running timeline.

mod aim;
mod cursor;
mod match_up;

pub(crate) use aim::{Aiming, direction_from};
pub(crate) use cursor::Stop;
pub(super) use cursor::TurnState;

use super::State;
use crate::base::{Category, Cause, Id, Kind, Name, Result, Table, Time, instance};
use crate::content::{Outline, TimelineModel};
use crate::schema::Model;
use glam::Vec3;

#[derive(Clone)]
pub(crate) struct Timeline {
    pub(crate) id: Id,
    pub(crate) model: Model<TimelineModel>,
    pub(crate) aim: Aiming,

    pub(crate) speed: f64,
    /// Its place, which a hold turns back.
    pub(super) elapsed: Time,
    /// All the time it has run. Its locks are set against this.
    pub(super) played: Time,
    /// How many nodes, in order of time, are behind it.
    pub(super) passed: usize,
    /// The nodes that `passed` counts along, since the pack may change them under a save.
    pub(super) outline: Outline,
    pub(super) loops: u32,
    pub(crate) held: Option<bool>,
    pub(super) is_released: bool,
    /// Its button has been up, however briefly, so its hold will not turn back.
    pub(super) was_let_go: bool,
    /// Its own time that has passed and is not yet played: the rest of this tick, or the time since it really began.
    pub(super) owed: Time,
    /// Its seconds in one of the world's, in this tick.
    pub(super) rate: f64,
    pub(super) turn: TurnState,
    pub(crate) data: Table,
    pub(crate) cause: Cause,
    pub(super) gone: bool,
}

instance!(Timeline);

impl Timeline {
    pub(crate) fn definition(&self) -> (Category, &Name) {
        match &self.cause.skill {
            Some(skill) if !self.model.is_listed() => (Category::Skill, skill),
            _ => (Category::Timeline, self.model.id()),
        }
    }

    pub(super) fn is_sound(&self) -> bool {
        (0.0..=1000.0).contains(&self.speed)
            && self.elapsed >= Time::ZERO
            && (Time::ZERO..Time::SECOND.scaled(1e4)).contains(&self.owed)
            && self.aim.point.into_iter().chain(self.aim.direction).chain(self.aim.from).all(Vec3::is_finite)
    }

    #[inline]
    pub(crate) fn elapsed(&self) -> Time {
        self.elapsed
    }

    #[inline]
    pub(crate) fn played(&self) -> Time {
        self.played
    }

    #[inline]
    pub(crate) fn loops(&self) -> u32 {
        self.loops
    }

    #[inline]
    pub(crate) fn owed(&self) -> Time {
        self.owed
    }

    #[inline]
    pub(crate) fn rate(&self) -> f64 {
        self.rate
    }

    /// Its nodes may be at other times in the new model.
    pub(crate) fn swap_model(&mut self, model: Model<TimelineModel>) -> Result<()> {
        self.model = model;
        self.match_up()
    }
}

impl State {
    pub(crate) fn timelines_of(&self, unit: Id) -> impl Iterator<Item = &Timeline> {
        self.attached_to(unit, Kind::Timeline).into_iter().filter_map(|id| self.timelines.live(id))
    }

    pub(crate) fn busy_with(&self, unit: Id) -> Option<Id> {
        self.timelines_of(unit).find(|timeline| timeline.model.busy).map(|timeline| timeline.id)
    }

    pub(crate) fn add_timeline(
        &mut self,
        model: Model<TimelineModel>,
        aim: Aiming,
        speed: f64,
        data: &Table,
        cause: Cause,
    ) -> Id {
        let id = self.timelines.insert(|serial, slot| Timeline {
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
            turn: TurnState::Idle,
            gone: false,
            model,
            aim,
            speed,
            cause,
        });
        self.attach(aim.caster, id);
        id
    }
}
