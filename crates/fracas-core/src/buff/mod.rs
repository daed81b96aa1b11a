//! Buffs: how they are carried, changed and ended.

mod add;
mod alarm;
mod carried;
mod gift;
mod listen;
mod match_up;
mod members;
mod model;
mod timer;

pub use add::AddBuff;
pub(crate) use add::{AddFields, Incoming};
pub(crate) use alarm::Alarms;
pub(crate) use carried::{Carried, Traits};
pub(crate) use gift::Gift;
pub(crate) use listen::{Listener, Point, Rank, TriggerModel, WorldListeners, check_trigger_id};
pub(crate) use members::{MEMBERS, REQUEST_MEMBERS};
pub(crate) use model::{Amount, BuffModel, Modifier, Operation};

use crate::content::{Choice, Count, Held, Model, Ref, UnitId, choice, record};
use crate::explain::Cause;
use crate::hook::Site;
use crate::time::Time;
use crate::unit::{Control, Immunity, Unit};
use crate::{Event, EventKind, Id, Name, Result, Table, Value, World, store::instance};
use serde::{Deserialize, Serialize};

choice!(Ending { Expired = "expired", Dispelled = "dispelled", Removed = "removed", Died = "died" });

/// Its times are on its carrier's clock. On a named clock they are relative to 0, and `advance` shifts them.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Buff {
    pub(crate) id: Id,
    pub(crate) model: Model<BuffModel>,
    pub(crate) carrier: Id,
    pub(crate) caster: Option<Id>,
    /// The side that its caster was on when it was given.
    #[serde(default)]
    pub(crate) team: Option<i32>,
    pub(crate) stacks: u32,
    /// While it has givers: the stacks that came from none of them.
    #[serde(default)]
    loose: u32,
    /// How long after its start those end.
    #[serde(default)]
    loose_until: Time,
    #[serde(skip)]
    hold: gift::Hold,
    /// Whether its times are those of a named clock. The pack may have changed its model's since it was saved.
    #[serde(default)]
    is_counted: bool,
    ticks: u32,
    started: Time,
    /// When its duration was last reset.
    renewed: Time,
    /// When it ends, or while a giver holds it for good, when its timed stacks do.
    expires: Time,
    last_tick: Time,
    pub(crate) cause: Cause,
    pub(crate) data: Table,
    #[serde(skip)]
    gone: bool,
}

instance!(Buff);

record! {
    /// Which of a unit's buffs. An empty table means all.
    pub(crate) struct Selection as "Selection" {
        /// Only those of this model.
        id: Option<Ref<BuffModel>>,
        /// Only those with this tag.
        tag: Option<Name>,
        /// Only those from this caster.
        caster: Option<UnitId>,
        /// At most this many.
        count: Option<Count>,
        /// For `dispel`: who does it, passed to `on_remove`.
        by: Option<Id>,
    }
}

impl World {
    pub(crate) fn buffs_on<'a>(&'a self, unit: &'a Unit) -> impl Iterator<Item = &'a Buff> {
        unit.carried.iter().filter_map(|carried| self.state.buffs.get(carried.id))
    }

    fn buffs_of_model(&self, unit: Id, model: usize) -> impl Iterator<Item = Id> {
        let carried = self.state.units.get(unit).map_or(&[][..], |unit| &unit.carried);
        carried.iter().filter(move |carried| carried.model_index() == model).map(|carried| carried.id)
    }

    /// A unit's oldest buff of this model.
    ///
    /// # Errors
    /// If there is no such model.
    pub fn buff(&self, unit: Id, model: &str) -> Result<Option<Id>> {
        Ok(self.buffs_of_model(unit, self.content.index_of(crate::Category::Buff, model)?).min())
    }

    pub(crate) fn select_buffs(&mut self, unit: Id, which: &Selection) -> Vec<Id> {
        let fits = |buff: &&Buff| {
            which.id.as_ref().is_none_or(|id| id.name == *buff.model.id())
                && which.tag.as_ref().is_none_or(|tag| buff.model.tags.has(tag))
                && which.caster.is_none_or(|caster| buff.caster == Some(caster.0))
        };
        let Some(unit) = self.state.units.get(unit) else { return Vec::new() };
        let found = self
            .buffs_on(unit)
            .filter(fits)
            .map(|buff| buff.id)
            .take(which.count.map_or(usize::MAX, |count| count.0 as usize))
            .collect();
        self.charge(unit.carried.len());
        found
    }

    pub(crate) fn dispel(&mut self, unit: Id, which: &Selection) -> Result<usize> {
        self.together(|world| {
            let mut count = 0;
            for buff in world.select_buffs(unit, which) {
                count += usize::from(world.exists(buff));
                if which.id.is_some() {
                    world.spend_if_own_doing(buff);
                }
                world.end_buff(buff, Ending::Dispelled, which.by);
            }
            Ok(count)
        })
    }

    /// Lets what follows from a buff's modifiers catch up, after it came, went or changed.
    #[inline]
    fn stats_changed(&mut self, carrier: Id, stat_bits: u64) {
        let is_computed = || self.state.units.get(carrier).is_some_and(|unit| unit.traits.is_computed);
        if stat_bits & self.content.game.watched_stats != 0 || (stat_bits != 0 && is_computed()) {
            self.refresh_unit(carrier);
        }
    }

    #[inline]
    fn take_hold(&mut self, carrier: Id, model: &Held<BuffModel>) {
        let model = model.get(&self.content);
        let stat_bits = model.stat_bits;
        let controls = model.controller.is_some();
        let forbids = model.forbids;
        if model.immune.has(Immunity::Areas) {
            self.ask_to_regroup(carrier);
        }
        self.stats_changed(carrier, stat_bits);
        if controls {
            self.change_hands(carrier);
        }
        if forbids.has(Control::Cast) {
            self.interrupt_casting(carrier);
        }
    }

    fn swap_model(&mut self, id: Id, model: Model<BuffModel>) -> Result<()> {
        self.state.buffs.edit(id)?;
        self.unlink_buff(id);
        let now = self.now_for(id)?;
        let buff = self.state.buffs.edit(id)?;
        let carrier = buff.carrier;
        let old = std::mem::replace(&mut buff.model, model.clone());
        buff.stacks = buff.stacks.min(model.max_stacks.0);
        if let Some(period) = model.period.filter(|_| model.period != old.period) {
            // A shorter period brings the next tick forward, but owes none for the past.
            buff.last_tick = if old.period.is_some() { buff.last_tick.max(now - period.0) } else { now };
        }
        self.note_own_model(id);
        self.relink_buff(id);
        self.stats_changed(carrier, old.stat_bits);
        if model.forbids != old.forbids || model.controller.as_deref() != old.controller.as_deref() {
            self.take_hold(carrier, &Held::Own(model));
        } else {
            self.stats_changed(carrier, model.stat_bits);
        }
        Ok(())
    }

    pub(crate) fn override_buff(&mut self, id: Id, field: &str, value: &Value) -> Result<()> {
        let model = self.state.buffs.edit(id)?.model.overridden(field, value, &self.content)?;
        if field == "duration" {
            let now = self.now_for(id)?;
            let duration = model.duration.unwrap_or(Time::NEVER);
            let buff = self.state.buffs.edit(id)?;
            if duration != Time::NEVER {
                // One that is cut to less than it has lasted ends now, and not in the past.
                buff.renewed = buff.renewed.max(now - duration);
            }
            let expires = buff.renewed + duration;
            self.set_expiry(id, expires)?;
        }
        self.swap_model(id, model)
    }

    pub(crate) fn set_stacks(&mut self, id: Id, stacks: u32) -> Result<()> {
        let stacks = stacks.min(self.state.buffs.edit(id)?.model.max_stacks.0);
        self.spread_stacks(id, stacks);
        if stacks == 0 {
            self.state.buffs.edit(id)?.stacks = 0;
            self.end_buff(id, Ending::Removed, None);
        } else {
            self.restack(id, stacks);
        }
        Ok(())
    }

    fn restack(&mut self, id: Id, stacks: u32) {
        let Some(buff) = self.state.buffs.live_mut(id) else { return };
        let carrier = buff.carrier;
        let model = buff.model.clone();
        let change = f64::from(stacks) - f64::from(std::mem::replace(&mut buff.stacks, stacks));
        self.reschedule(id);
        self.stats_changed(carrier, model.stat_bits);
        self.run_optional(&model.on_apply, Site::new(id, "on_apply"), &[id.into(), change.into()]);
    }

    #[inline(always)]
    fn report_buff(&mut self, id: Id, kind: EventKind, reason: &'static str) {
        let Some(buff) = self.state.buffs.get(id) else { return };
        let position = self.position_of(buff.carrier).unwrap_or_default();
        self.emit(Event {
            source: buff.caster,
            target: Some(buff.carrier),
            skill: buff.cause.skill.clone(),
            amount: buff.stacks.into(),
            reason,
            ..Event::new(kind, id, buff.model.id(), position)
        });
    }

    pub(crate) fn end_buff(&mut self, id: Id, ending: Ending, by: Option<Id>) {
        if ending == Ending::Removed {
            self.spend_if_own_doing(id);
        }
        if ending != Ending::Expired {
            self.tick_before_ending(id);
        }
        self.end_buff_calling(id, ending, by, true);
    }

    fn end_buff_calling(&mut self, id: Id, ending: Ending, by: Option<Id>, calls_hook: bool) {
        let Some(buff) = self.state.buffs.live_mut(id) else { return };
        buff.gone = true;
        let carrier = buff.carrier;
        let model = Held::of(&buff.model, &self.content);
        let stat_bits = buff.model.stat_bits;
        let controls = buff.model.controller.is_some();
        let traits = buff.model.traits;
        let hold = buff.hold;
        self.unlink_buff(id);
        self.state.buffs.retire(id);
        if hold != gift::Hold::Free {
            self.orphan_gifts(id, ending);
        }
        if !self.state.lacking.is_empty() {
            // It may have been what kept them away.
            self.ask_for_gifts(carrier);
        }
        if !(traits.forbids.is_empty() && traits.immune.is_empty()) {
            self.note_lifted(carrier, traits.forbids, traits.immune);
        }
        self.stats_changed(carrier, stat_bits);
        if controls {
            self.change_hands(carrier);
        }
        self.report_buff(id, EventKind::BuffEnd, ending.word());
        if calls_hook {
            let args = || [id.into(), ending.word().into(), by.into()];
            self.run_hook_of(&model, |model| &model.on_remove, Site::new(id, "on_remove"), args);
        }
        self.disown(id);
    }

    /// Ends a dead or removed unit's buffs, without `on_remove`.
    pub(crate) fn drop_buffs(&mut self, unit: Id, is_removed: bool) {
        let Some(unit) = self.state.units.get(unit) else { return };
        let ending: crate::space::Near =
            self.buffs_on(unit).filter(|buff| is_removed || !buff.model.survives_death).map(|buff| buff.id).collect();
        for buff in ending {
            self.end_buff_calling(buff, if is_removed { Ending::Removed } else { Ending::Died }, None, false);
        }
    }
}
