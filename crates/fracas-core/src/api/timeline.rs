//! A running timeline.

use super::view::{view, with_model};
use crate::base::{Id, Result, Time, TimelineId, UnitId};
use crate::content::{Interruption, TimelineDefinition, TimelineModelView};
use crate::flow::timeline::interrupt_timeline;
use crate::flow::{World, override_field, together};
use crate::schema::{Position, Rate};
use crate::state::{Timeline, direction_from};
use fracas_macros::members;
use glam::Vec3;

view!(TimelineId, TimelineView { timeline: Timeline }, TimelineMut, |world, id| world.state.timelines.read(id)?);

with_model!(TimelineView { timeline }, TimelineMut, TimelineModelView, TimelineDefinition);

#[members(TIMELINE_READS)]
impl<'w> TimelineView<'w> {
    /// The skill whose cast it goes back to.
    #[field]
    pub fn skill(&self) -> Option<&'w str> {
        self.timeline.cause.skill.as_deref()
    }

    /// Whose it is.
    #[field]
    pub fn caster(&self) -> Option<UnitId> {
        self.timeline.aim.caster.map(UnitId)
    }

    /// The unit it is aimed at.
    #[field]
    pub fn target(&self) -> Option<UnitId> {
        self.timeline.aim.target.map(UnitId)
    }

    /// The place it is aimed at.
    #[field]
    pub fn point(&self) -> Option<[f32; 3]> {
        self.timeline.aim.point.map(Into::into)
    }

    /// Which way it is aimed. If none was given, it follows the point, the target or the caster's facing.
    #[field]
    pub fn direction(&self) -> [f32; 3] {
        self.world.state.aimed_direction(&self.timeline.aim).into()
    }

    /// How fast it runs, before `speed_stat` and the caster's `time_scale`.
    #[field]
    pub fn speed(&self) -> f64 {
        self.timeline.speed
    }

    /// Its length in seconds. No node may be later.
    #[field]
    pub fn duration(&self) -> f64 {
        self.timeline.model.length.seconds()
    }

    /// Its place, in its own seconds. A hold turns this back.
    #[field]
    pub fn elapsed(&self) -> f64 {
        self.timeline.elapsed().min(self.timeline.model.length).seconds()
    }

    /// How often its hold has turned back.
    #[field]
    pub fn loops(&self) -> u32 {
        self.timeline.loops()
    }

    /// Whether its hold will turn back. Setting it overrules the button.
    #[field]
    pub fn is_held(&self) -> bool {
        self.world.state.is_held(self.timeline)
    }

    /// Where it takes place: the position that it was started with, or else its caster's.
    #[field]
    pub fn position(&self) -> Option<[f32; 3]> {
        self.world.state.aimed_from(&self.timeline.aim).map(Into::into)
    }
}

#[members(TIMELINE_WRITES)]
impl TimelineMut<'_> {
    fn timeline(&mut self) -> Result<&mut Timeline> {
        self.world.state.timelines.edit(self.id)
    }

    #[setter]
    pub fn set_target(&mut self, target: Option<UnitId>) -> Result<()> {
        self.timeline()?.aim.target = target.map(Id::from);
        Ok(())
    }

    #[setter]
    pub fn set_point(&mut self, point: Option<Position>) -> Result<()> {
        self.timeline()?.aim.point = point.map(|point| point.0);
        Ok(())
    }

    #[setter]
    pub fn set_direction(&mut self, direction: Option<Vec3>) -> Result<()> {
        self.timeline()?.aim.direction = direction_from(direction);
        Ok(())
    }

    #[setter]
    pub fn set_speed(&mut self, speed: Rate) -> Result<()> {
        self.timeline()?.speed = speed.0;
        Ok(())
    }

    #[setter]
    pub fn set_duration(&mut self, duration: Option<Time>) -> Result<()> {
        override_field(self.world, self.id, "duration", &duration.map(Time::seconds).into())
    }

    #[setter]
    pub fn set_held(&mut self, held: bool) -> Result<()> {
        self.timeline()?.held = Some(held);
        Ok(())
    }

    /// Stops it as `"interrupted"`.
    #[method]
    pub fn interrupt(&mut self) -> Result<()> {
        together(self.world, |world| {
            interrupt_timeline(world, self.id, Interruption::Interrupted);
            Ok(())
        })
    }
}
