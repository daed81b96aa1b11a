//! Built-in actions that are done to units.

use super::BuiltIn;
use super::context::{Context, Whom};
use crate::buff::{AddFields, BuffModel, Selection};
use crate::content::{
    Count, Flags, Held, Length, Owner, Position, Ref, ResourceModel, Share, Shared, StatModel, Tags, UnitId, choice,
    record,
};
use crate::hit::{Amounts, DamageFields, HealFields, Skip};
use crate::time::Time;
use crate::unit::{self, Control, Force};
use crate::{Error, Name, Result, Table, Value, World};
use glam::Vec2;
use smallvec::SmallVec;

record! {
    /// Deals damage from the caster. In a timeline it is for the target.
    pub(crate) struct Damage as "damage" {
        /// Who takes it.
        to: Option<Whom>,
        /// How much. A number means the first channel.
        damage: Amounts,
        /// The amount is for each point of this stat of the caster's.
        from: Option<Ref<StatModel>>,
        /// The amount is for each stack of the buff.
        per_stack: bool,
        /// Labels that hooks can test.
        tags: Tags,
        /// The chance of a crit.
        crit_chance: Share = 0,
        /// The chance that it does not miss.
        hit_chance: Share = 1,
        /// Buffs that go with it.
        buffs: Shared<Ref<BuffModel>>,
        /// Steps to leave out.
        skip: Flags<Skip>,
        /// The hit's `data`.
        data: Table,
    }
}

impl BuiltIn for Damage {
    fn perform(&self, world: &mut World, context: &Context, _: &[Value]) -> Result<()> {
        let factor = context.factor(world, self.from.as_ref(), self.per_stack)?;
        let targets = context.units(world, self.to, Whom::Target);
        let is_for_target = self.to.is_none_or(|to| to == Whom::Target);
        if targets.is_empty() && is_for_target && (context.timeline().is_some() || context.subject == crate::Id::WORLD)
        {
            let error = Error::new("a `damage` action had nobody to hit")
                .with_help("cast it with a `target`, or put it inside a `select`");
            world.fault_running_hook("damage", &error);
        }
        targets.iter().try_for_each(|&target| {
            let mut request = DamageFields {
                source: context.aim.caster.map(UnitId),
                target: UnitId(target),
                damage: Amounts(SmallVec::from_slice(&self.damage.0)),
                tags: self.tags.clone(),
                direction: None,
                crit_chance: self.crit_chance.0,
                hit_chance: self.hit_chance.0,
                buffs: self.buffs.clone(),
                skip: self.skip,
                skill: None,
                data: self.data.clone(),
            };
            for amount in request.damage.0.iter_mut() {
                *amount *= factor;
            }
            world.request_damage(request)
        })
    }
}

record! {
    /// Heals, from the caster. In a timeline it is for the target, or with none the caster.
    pub(crate) struct Heal as "heal" {
        /// Who gets it.
        to: Option<Whom>,
        /// How much.
        amount: f64,
        /// The amount is for each point of this stat of the caster's.
        from: Option<Ref<StatModel>>,
        /// The amount is for each stack of the buff.
        per_stack: bool,
        /// Labels that hooks can test.
        tags: Tags,
    }
}

impl BuiltIn for Heal {
    fn perform(&self, world: &mut World, context: &Context, _: &[Value]) -> Result<()> {
        let amount = self.amount * context.factor(world, self.from.as_ref(), self.per_stack)?;
        let source = context.aim.caster.map(UnitId);
        let amount = world.content.read("amount", amount)?;
        let heal =
            |target| HealFields { source, target: UnitId(target), amount, tags: self.tags.clone(), data: Table::new() };
        context
            .units(world, self.to, context.target_or_caster())
            .into_iter()
            .try_for_each(|target| world.request_heal(heal(target)))
    }
}

record! {
    /// Adds a buff, from the caster. In a timeline it is for the target, or with none the caster.
    pub(crate) struct AddBuff as "add_buff" {
        /// Who gets it.
        to: Option<Whom>,
        /// Which buff.
        buff: Ref<BuffModel>,
        /// How many stacks. By default 1.
        stacks: Option<Count>,
        /// How long it lasts, instead of the model's.
        duration: Option<Time>,
        /// Put over the model's `data`.
        data: Table,
        /// Whether it lasts only while the context holds it. In an area this makes an aura.
        owned: bool,
    }
}

impl BuiltIn for AddBuff {
    fn perform(&self, world: &mut World, context: &Context, _: &[Value]) -> Result<()> {
        let owner: Option<Owner> = world.content.read("owned", self.owned.then_some(context.subject))?;
        context.units(world, self.to, context.target_or_caster()).into_iter().try_for_each(|target| {
            let request = AddFields {
                caster: context.aim.caster.map(UnitId),
                stacks: self.stacks,
                duration: self.duration,
                data: self.data.clone(),
                owner,
            };
            world.request_buff(target, Held::Listed(self.buff.index), request, Vec::new())
        })
    }
}

record! {
    /// Dispels buffs. In a timeline it is for the target, or with none the caster.
    pub(crate) struct RemoveBuff as "remove_buff" {
        /// Who loses them.
        to: Option<Whom>,
        /// Only those of this model.
        buff: Option<Ref<BuffModel>>,
        /// Only those with this tag.
        tag: Option<Name>,
        /// At most this many.
        count: Option<Count>,
    }
}

impl BuiltIn for RemoveBuff {
    fn perform(&self, world: &mut World, context: &Context, _: &[Value]) -> Result<()> {
        let which = Selection {
            id: self.buff.clone(),
            tag: self.tag.clone(),
            caster: None,
            count: self.count,
            by: context.aim.caster,
        };
        context
            .units(world, self.to, context.target_or_caster())
            .into_iter()
            .try_for_each(|target| world.dispel(target, &which).map(drop))
    }
}

record! {
    /// Adds to a resource, within its bounds. In a timeline it is for the caster.
    pub(crate) struct ChangeResource as "change_resource" {
        /// Whose.
        to: Option<Whom>,
        /// Which resource.
        resource: Ref<ResourceModel>,
        /// How much. Below 0 it takes away.
        amount: f64 = 0,
        /// A share of the maximum to add as well: 1 fills it.
        share: f64 = 0,
    }
}

impl BuiltIn for ChangeResource {
    fn perform(&self, world: &mut World, context: &Context, _: &[Value]) -> Result<()> {
        context.units(world, self.to, Whom::Caster).into_iter().try_for_each(|unit| {
            let Some(amount) = world.state.units.live(unit).map(|unit| unit.amount(self.resource.index)) else {
                return Ok(());
            };
            let change = self.amount + self.share * world.maximum(unit, self.resource.index);
            world.set_resource(unit, &self.resource, amount + change)
        })
    }
}

choice!(Heading { Aim = "aim", Back = "back", Away = "away", Toward = "toward", Point = "point" });

record! {
    /// Starts a forced move. In a timeline it is for the caster, runs at the timeline's speed and stops if that is interrupted.
    pub(crate) struct Move as "move" {
        /// Who is moved.
        to: Option<Whom>,
        /// As in a `Force`. By default `"dash"` for the caster, and `"knockback"` for anyone else.
        kind: Option<Name>,
        /// Along the aim or against it, away from the context's position or toward it, or to the aimed point.
        heading: Heading = "aim",
        /// How far. It may be left out when the heading is a place, which is never passed.
        distance: Option<Length>,
        /// Seconds it takes.
        duration: Time = 0,
    }
    finish check_distance;
}

fn check_distance(action: Move, _: &crate::Content) -> Result<Move> {
    if action.distance.is_none() && !matches!(action.heading, Heading::Toward | Heading::Point) {
        Err(Error::predicate("needs the field `distance`"))
    } else {
        Ok(action)
    }
}

impl BuiltIn for Move {
    fn perform(&self, world: &mut World, context: &Context, _: &[Value]) -> Result<()> {
        context.units(world, self.to, Whom::Caster).into_iter().try_for_each(|unit| {
            let aim = context.direction();
            let position = world.position_of(unit).unwrap_or_default();
            let (direction, point): (Vec2, _) = match self.heading {
                Heading::Aim => (aim, None),
                Heading::Back => (-aim, None),
                Heading::Away => (context.here.map_or(aim, |here| (position - here).normalize_or(aim)), None),
                Heading::Toward => (-aim, context.here),
                Heading::Point => (aim, world.aimed_point(&context.aim)),
            };
            let is_own = context.aim.caster == Some(unit);
            let kind = self.kind.clone().unwrap_or_else(|| if is_own { "dash" } else { "knockback" }.into());
            let force = Force {
                kind,
                direction: Some(direction),
                point: point.map(Position),
                distance: self.distance,
                duration: self.duration,
            };
            world.force(unit, &force, context.timeline().filter(|_| is_own)).map(drop)
        })
    }
}

/// A timeline owns the locks that it puts on its caster. Any other needs a duration, or nothing would end it.
fn impose(
    world: &mut World,
    context: &Context,
    to: Option<Whom>,
    duration: Option<Time>,
    lock: unit::Lock,
) -> Result<()> {
    world.check_writable()?;
    context.units(world, to, Whom::Caster).into_iter().try_for_each(|id| {
        let Some(clock) = world.state.units.get(id).map(|unit| world.own_time(unit)) else { return Ok(()) };
        let owner = context
            .timeline()
            .and_then(|timeline| world.state.timelines.live(timeline))
            .filter(|timeline| timeline.aim.caster == Some(id));
        let until = match (owner, duration) {
            (Some(timeline), _) => timeline.played + duration.unwrap_or(Time::NEVER),
            (None, Some(duration)) => clock + duration,
            (None, None) => {
                return Err(Error::new(
                    "a lock or an immunity needs a `duration`, unless a running timeline puts it on its own caster",
                ));
            }
        };
        let timeline = owner.map(|timeline| timeline.id);
        let lock = unit::Lock { timeline, until, ..lock };
        if world.would_preempt(id, lock.forbids) {
            return world.enqueue_lock(id, lock);
        }
        world.impose_lock(id, lock);
        Ok(())
    })
}

record! {
    /// Takes controls away. In a timeline it is for the caster, and ends if that is interrupted.
    pub(crate) struct Lock as "lock" {
        /// Whose.
        to: Option<Whom>,
        /// Which controls.
        controls: Flags<Control>,
        /// For how long. In a timeline, by default until its end.
        duration: Option<Time>,
    }
}

impl BuiltIn for Lock {
    fn perform(&self, world: &mut World, context: &Context, _: &[Value]) -> Result<()> {
        impose(world, context, self.to, self.duration, unit::Lock { forbids: self.controls, ..unit::Lock::default() })
    }
}

record! {
    /// Grants immunity. In a timeline it is for the caster, and ends if that is interrupted.
    pub(crate) struct Immunity as "immunity" {
        /// Whose.
        to: Option<Whom>,
        /// What cannot touch them.
        immune: Flags<unit::Immunity>,
        /// For how long. In a timeline, by default until its end.
        duration: Option<Time>,
    }
}

impl BuiltIn for Immunity {
    fn perform(&self, world: &mut World, context: &Context, _: &[Value]) -> Result<()> {
        impose(world, context, self.to, self.duration, unit::Lock { immune: self.immune, ..unit::Lock::default() })
    }
}
