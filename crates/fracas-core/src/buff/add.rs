//! A buff's way in: the request, its wait, and merging with one that is there.

use super::gift::Hold;
use super::model::{Merge, Refresh};
use super::{Buff, BuffModel, Gift, Point};
use crate::content::{Changes, Count, Held, Owner, UnitId, record};
use crate::explain::Cause;
use crate::hook::Site;
use crate::time::Time;
use crate::{Category, Error, EventKind, Id, Kind, Result, Table, Value, World};

record! {
    /// What varies from one use of a buff to the next. It may also override any field of the model.
    pub(crate) struct AddFields as "AddBuff" {
        /// Who gives it. No caster counts as one caster.
        caster: Option<UnitId>,
        /// How many stacks to add. By default 1.
        stacks: Option<Count>,
        /// How long it lasts, instead of the model's.
        duration: Option<Time>,
        /// Put over the model's `data` in a new instance.
        data: Table,
        /// It lasts only while an owner holds it.
        owner: Option<Owner>,
    }
}

/// What varies from one use of a buff to the next.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct AddBuff {
    caster: Option<Id>,
    stacks: Option<u32>,
    duration: Option<f64>,
    owner: Option<Id>,
    data: Table,
    changes: Changes,
}

impl AddBuff {
    /// One stack, from no caster, as the model has it.
    pub fn new() -> AddBuff {
        AddBuff::default()
    }

    /// Who gives it.
    pub fn caster(self, caster: Id) -> AddBuff {
        AddBuff { caster: Some(caster), ..self }
    }

    /// How many stacks to add.
    pub fn stacks(self, stacks: u32) -> AddBuff {
        AddBuff { stacks: Some(stacks), ..self }
    }

    /// How many seconds it lasts, instead of the model's.
    pub fn duration(self, seconds: f64) -> AddBuff {
        AddBuff { duration: Some(seconds), ..self }
    }

    /// It lasts only while an owner holds it.
    pub fn owner(self, owner: Id) -> AddBuff {
        AddBuff { owner: Some(owner), ..self }
    }

    /// Put over the model's `data` in a new instance.
    pub fn data(self, data: Table) -> AddBuff {
        AddBuff { data, ..self }
    }

    /// Overrides a field of the model.
    pub fn with(mut self, field: &str, value: impl Into<Value>) -> AddBuff {
        self.changes.push((field.into(), value.into()));
        self
    }
}

pub(crate) struct Incoming {
    /// Given when hooks are about to see it.
    pub(crate) id: Id,
    pub(crate) target: Id,
    pub(crate) model: Held<BuffModel>,
    pub(crate) changes: Changes,
    pub(crate) caster: Option<Id>,
    /// The side that the caster acts for.
    pub(crate) team: Option<i32>,
    pub(crate) stacks: u32,
    /// `None` leaves it to the model of the instance that it ends up in.
    pub(crate) duration: Option<Time>,
    pub(crate) owner: Option<Id>,
    /// The owner is an area that held the target when this was asked for.
    pub(crate) is_from_aura: bool,
    /// It is to be there for as long as its owner gives it, and so is asked for again whenever it is missing.
    pub(crate) is_lasting: bool,
    pub(crate) data: Table,
    pub(crate) cause: Cause,
    pub(crate) is_open: bool,
    pub(crate) is_cancelled: bool,
}

impl Incoming {
    #[inline]
    pub(crate) fn new(target: Id, model: Held<BuffModel>, cause: Cause) -> Incoming {
        Incoming {
            id: Id::WORLD,
            changes: Vec::new(),
            caster: None,
            team: None,
            stacks: 1,
            duration: None,
            owner: None,
            is_from_aura: false,
            is_lasting: false,
            data: Table::new(),
            is_open: true,
            is_cancelled: false,
            target,
            model,
            cause,
        }
    }
}

impl World {
    /// Adds a buff, or adds it again. During a hit it waits for the hit's last step. Nothing happens to a dead unit.
    ///
    /// # Errors
    /// If there is no such model, a field is wrong, a limit is passed, or a query is running.
    pub fn add_buff(&mut self, unit: Id, model: &str, request: AddBuff) -> Result<()> {
        self.state.units.prefetch(unit.slot());
        let content = &self.content;
        let model = Held::find(model, &request.changes, content)?;
        let fields = AddFields {
            caster: content.read("caster", request.caster)?,
            stacks: content.read("stacks", request.stacks)?,
            duration: content.read("duration", request.duration)?,
            owner: content.read("owner", request.owner)?,
            data: request.data.check_storable(&content.limits).map(|()| request.data)?,
        };
        self.request_buff(unit, model, fields, request.changes)
    }

    #[inline]
    pub(crate) fn request_buff(
        &mut self,
        target: Id,
        model: Held<BuffModel>,
        request: AddFields,
        changes: Changes,
    ) -> Result<()> {
        self.together(|world| {
            let owner = request.owner.map(|owner| owner.0);
            let caster = request.caster.map(|caster| caster.0);
            let is_lasting = request.duration.is_none()
                && owner.is_some_and(|owner| world.gives_for_good(owner, target, model.get(&world.content)));
            let incoming = Incoming {
                caster,
                team: caster.and_then(|_| world.side_of(caster)),
                stacks: request.stacks.map_or(1, |stacks| stacks.0),
                duration: if is_lasting { Some(Time::NEVER) } else { request.duration },
                is_lasting,
                is_from_aura: owner.is_some_and(|owner| world.area_holds(owner, target)),
                data: request.data,
                owner,
                changes,
                ..Incoming::new(target, model, world.cause())
            };
            let is_behind_hits = world.state.units.get(target).is_some_and(|unit| unit.queued_hits > 0);
            let waits = (is_behind_hits && !world.queue.releasing)
                || world.would_preempt(target, incoming.model.get(&world.content).forbids);
            if world.queue.is_holding {
                world.charge(8);
                world.queue.held_buffs.push(incoming);
                Ok(())
            } else if waits {
                world.enqueue_buff(incoming)
            } else {
                world.receive_buff(incoming)
            }
        })
    }

    /// The hook that asked has returned, so a refusal is a fault of the buff's.
    pub(crate) fn receive_delayed_buff(&mut self, incoming: Incoming) {
        let target = incoming.target;
        let model = incoming.model.clone();
        if let Err(error) = self.receive_buff(incoming) {
            let id = model.get(&self.content).id().clone();
            self.fault(Site::new(target, "add_buff").of(Category::Buff, &id), &error);
        }
    }

    #[inline]
    fn may_arrive(&self, incoming: &Incoming) -> bool {
        let is_held =
            !incoming.is_from_aura || incoming.owner.is_some_and(|area| self.area_holds(area, incoming.target));
        !incoming.is_cancelled
            && incoming.stacks > 0
            && self.is_alive(incoming.target)
            && self.can_hold(incoming.owner)
            && is_held
    }

    pub(crate) fn receive_buff(&mut self, mut incoming: Incoming) -> Result<()> {
        // Noted before any hook can edit the request.
        let gift = incoming.owner.map(|giver| Gift::asked_for(giver, &incoming, &self.content));
        if !self.may_arrive(&incoming) {
            self.keep_refused(incoming.target, gift);
            return Ok(());
        }
        let id = self.passing.next_id(Kind::Request);
        let target = Some(incoming.target);
        incoming.id = id;
        if self.is_heard(target, Point::ON_RECEIVE_BUFF) {
            self.passing.requests.push(incoming);
            self.notify_while(target, Point::ON_RECEIVE_BUFF, id, |world| {
                world.passing.requests.last().is_some_and(|request| !request.is_cancelled)
            });
            let Some(edited) = self.passing.requests.pop() else { return Ok(()) };
            if !self.may_arrive(&edited) {
                self.keep_refused(edited.target, gift);
                return Ok(());
            }
            incoming = edited;
        }
        self.apply(incoming, gift.as_ref())
    }

    #[inline]
    fn apply(&mut self, request: Incoming, gift: Option<&Gift>) -> Result<()> {
        let Incoming { target, caster, .. } = &request;
        let model = request.model.get(&self.content);
        let (target, alike) = (*target, || self.buffs_of_model(*target, model.index()));
        let existing = match model.merge {
            Merge::Never => None,
            Merge::Carrier => alike().min(),
            Merge::Caster => alike()
                .inspect(|id| self.state.buffs.prefetch(id.slot()))
                .filter(|&id| self.state.buffs.get(id).is_some_and(|buff| buff.caster == *caster))
                .min(),
        };
        if existing.is_some_and(|id| self.end_if_overdue(id).is_some() && !self.exists(id)) {
            return if self.may_arrive(&request) { self.apply(request, gift) } else { Ok(()) };
        }
        let (id, change) = match existing {
            Some(id) => (id, self.add_again(id, &request, gift)?),
            None => self.create(&request, gift)?,
        };
        let Some(buff) = self.state.buffs.live(id) else { return Ok(()) };
        let BuffModel { stat_bits, tick_on_apply, ref on_apply, .. } = *buff.model;
        let model = Held::of(&buff.model, &self.content);
        let has_hook = on_apply.is_some();
        let is_idle = buff.model.never_ticks();
        self.report_buff(id, EventKind::BuffAdd, "");
        match existing {
            None => self.take_hold(target, &model),
            Some(_) if change > 0 => self.stats_changed(target, stat_bits),
            Some(_) => {}
        }
        if has_hook && self.exists(id) {
            let args = [id.into(), change.into(), request.id.into()];
            self.passing.requests.push(Incoming { is_open: false, ..request });
            self.run_hook_of(&model, |model| &model.on_apply, Site::new(id, "on_apply"), || args);
            self.passing.requests.pop();
        }
        if existing.is_none() && tick_on_apply {
            self.run_buff_tick(id);
        } else if existing.is_none()
            && is_idle
            && self.state.buffs.live(id).is_some_and(|buff| buff.model.never_ticks())
        {
            // Only now, since `on_apply` may have given it one.
            self.fault(Site::new(id, "on_tick"), &Error::new(crate::IdleField::NO_PERIOD.why));
        }
        Ok(())
    }

    fn create(&mut self, request: &Incoming, gift: Option<&Gift>) -> Result<(Id, u32)> {
        let model = request.model.get(&self.content);
        self.check_room(Kind::Buff, model.weight(), model.data.weight() + request.data.weight())?;
        let model = request.model.get(&self.content);
        let unit = self.state.units.read(request.target)?;
        if unit.carried.len() >= self.state.limits.buffs_per_unit as usize {
            return Err(Error::limit(
                format!("{} has {} buffs already, and cannot take \"{}\"", unit.id, unit.carried.len(), model.id()),
                "buffs_per_unit",
            ));
        }
        let now = self.buff_clock(model, unit, self.passing.instant.late);
        let stacks = request.stacks.min(model.max_stacks.0);
        let duration = request.duration.or(model.duration).unwrap_or(Time::NEVER);
        let id = self.state.buffs.insert(|serial, slot| Buff {
            id: Id::new(Kind::Buff, serial, slot),
            model: model.clone(),
            carrier: request.target,
            caster: request.caster,
            team: request.team,
            loose: 0,
            loose_until: Time::ZERO,
            hold: Hold::Free,
            is_counted: !model.is_timed,
            ticks: 0,
            started: now,
            renewed: now,
            expires: now + duration,
            last_tick: now,
            cause: request.cause.clone(),
            data: model.data.under(&request.data),
            gone: false,
            stacks,
        });
        if let Some(gift) = gift {
            self.add_gift(id, gift.clone(), stacks, duration);
        }
        if request.caster != Some(request.target) {
            self.note_caster(request.caster);
        }
        self.relink_buff(id);
        Ok((id, stacks))
    }

    fn add_again(&mut self, id: Id, request: &Incoming, gift: Option<&Gift>) -> Result<u32> {
        self.charge(4);
        let changes = &request.changes;
        if !changes.is_empty() {
            self.swap_model(id, self.state.buffs.read(id)?.model.with(changes, &self.content)?)?;
        }
        let now = self.now_for(id)?;
        let is_only_held = self.is_only_held(id);
        let Some(buff) = self.state.buffs.live_mut(id) else { return Ok(0) };
        let before = buff.stacks;
        let duration = request.duration.or(buff.model.duration).unwrap_or(Time::NEVER);
        let most = buff.model.max_stacks.0;
        buff.stacks = before.saturating_add(request.stacks).min(most);
        let change = buff.stacks.saturating_sub(before);
        if buff.hold == Hold::Free && gift.is_some() {
            buff.loose = before;
            buff.loose_until = buff.expires - buff.started;
        }
        // What a giver holds for good has no part in the time left, which is that of the other stacks.
        if gift.is_none() || duration != Time::NEVER {
            buff.refresh(if is_only_held { Refresh::Reset } else { buff.model.refresh }, now, duration);
        }
        if buff.model.restart_period {
            buff.last_tick = now;
        }
        if buff.caster == request.caster {
            buff.team = request.team;
        }
        match gift {
            Some(gift) => self.add_gift(id, gift.clone(), request.stacks.min(most), duration),
            None if buff.hold != Hold::Free => {
                let earlier = if buff.loose > 0 { buff.loose_until } else { Time::ZERO };
                buff.loose_until = earlier.max(buff.own_end(now, duration));
                buff.loose = buff.loose.saturating_add(request.stacks).min(most);
            }
            None => {}
        }
        self.reschedule(id);
        Ok(change)
    }
}

impl Buff {
    /// How long after its start the stacks end that have just been added for `duration`, were they its only ones.
    pub(super) fn own_end(&self, now: Time, duration: Time) -> Time {
        let end = if self.model.refresh == Refresh::Extend { self.expires } else { self.expires.min(now + duration) };
        end - self.started
    }

    fn refresh(&mut self, how: Refresh, now: Time, duration: Time) {
        match how {
            Refresh::Longest if now + duration < self.expires => {}
            Refresh::Longest | Refresh::Reset => {
                self.renewed = now;
                self.expires = now + duration;
            }
            Refresh::Extend => self.expires += duration,
            Refresh::Keep => {}
        }
    }
}
