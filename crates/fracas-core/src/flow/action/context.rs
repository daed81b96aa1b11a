//! What a built-in action takes from the timeline or the hook that it is in.

use crate::base::{Error, Id, Kind, Result, Value};
use crate::content::{Spot, StatModel, Whom};
use crate::flow::fault::fault_running_hook;
use crate::flow::unit::stat_or_default;
use crate::flow::world::World;
use crate::schema::Ref;
use crate::space::IdList;
use crate::space::split_direction;
use crate::state::Aiming;
use glam::{Vec2, Vec3};

#[derive(Clone)]
pub(super) struct Context {
    /// The timeline, buff, bullet or area.
    pub(super) subject: Id,
    pub(super) aim: Aiming,
    pub(super) here: Option<Vec3>,
    /// The unit at whose feet that is.
    standing_here: Option<Id>,
    /// The source of the hit or the heal that the hook is about, if it is about one.
    source: Option<Option<Id>>,
    carrier: Option<Id>,
    stacks: u32,
    /// Whether the target was picked by `select`, or is what the hook is about.
    is_picked: bool,
}

impl Context {
    #[inline]
    pub(super) fn of(world: &World, args: &[Value]) -> Result<Context> {
        let subject = args.first().and_then(Value::as_id).unwrap_or(Id::WORLD);
        let aim = Aiming { caster: None, target: None, point: None, from: None, direction: None };
        let mut context = Context {
            subject,
            aim,
            here: None,
            standing_here: None,
            source: None,
            carrier: None,
            stacks: 1,
            is_picked: true,
        };
        match subject.kind() {
            Kind::Timeline => {
                let aim = world.state.timelines.read(subject)?.aim;
                let direction = Some(world.state.aimed_direction(&aim));
                let here = world.state.aimed_from(&aim).or(aim.point);
                context = Context {
                    aim: Aiming { direction, ..aim },
                    here,
                    carrier: aim.caster,
                    standing_here: aim.caster.filter(|_| aim.from.is_none()),
                    is_picked: false,
                    ..context
                };
            }
            Kind::Buff => {
                let buff = world.state.buffs.read(subject)?;
                let carrier = world.state.units.read(buff.carrier())?;
                let aim = Aiming {
                    caster: buff.caster(),
                    target: Some(carrier.id),
                    point: None,
                    from: None,
                    direction: Some(carrier.facing.extend(0.0)),
                };
                context = Context {
                    aim,
                    here: Some(world.state.place_of_unit(carrier)),
                    standing_here: Some(carrier.id),
                    carrier: Some(carrier.id),
                    stacks: buff.stacks(),
                    ..context
                };
            }
            Kind::Bullet | Kind::Area => {
                let flight = world.state.flight(subject)?;
                let target = flight.target.filter(|_| subject.kind() == Kind::Bullet);
                context.aim = Aiming {
                    caster: flight.caster,
                    target,
                    point: None,
                    from: None,
                    direction: Some(flight.heading()),
                };
                context.here = Some(world.state.place_of_flight(&flight));
            }
            _ => {}
        }
        // The game's formula has only the hit.
        match args.iter().take(2).filter_map(Value::as_id).next_back() {
            Some(unit) if unit.kind() == Kind::Unit => context.aim.target = Some(unit),
            Some(about) if about.kind() == Kind::Hit => {
                let hit = world.scratch.hit(about)?;
                context.source = Some(hit.source);
                context.aim.target = Some(hit.target);
            }
            Some(about) if about.kind() == Kind::Heal => {
                let heal = world.scratch.heal(about)?;
                context.source = Some(heal.source);
                context.aim.target = Some(heal.target);
            }
            _ => {}
        }
        Ok(context)
    }

    pub(super) fn picking(&self, target: Id) -> Context {
        Context { aim: Aiming { target: Some(target), ..self.aim }, is_picked: true, ..self.clone() }
    }

    pub(super) fn timeline(&self) -> Option<Id> {
        Some(self.subject).filter(|subject| subject.kind() == Kind::Timeline)
    }

    /// `usual` is whom the action is for in a timeline, when `to` does not say.
    #[inline]
    pub(super) fn units(&self, world: &mut World, to: Option<Whom>, usual: Whom) -> IdList {
        let whom = to.unwrap_or(if self.is_picked { Whom::Target } else { usual });
        let unit = match whom {
            Whom::Target if self.aim.target.is_none() && self.subject.kind() == Kind::Area => {
                return world.state.members_of(self.subject, Kind::Unit);
            }
            // One who has left for another realm since the cast is out of its reach.
            Whom::Target if world.state.has_realms() && self.timeline().is_some() => {
                let realm = world.state.realm_of(self.subject);
                self.aim.target.filter(|&target| realm.is_none() || world.state.realm_of(target) == realm)
            }
            Whom::Target => self.aim.target,
            Whom::Caster => self.aim.caster,
            Whom::Carrier if !matches!(self.subject.kind(), Kind::Buff | Kind::Timeline) => {
                let error = Error::new("an action is for the `carrier`, which only a buff or a timeline has");
                fault_running_hook(world, "to", &error);
                None
            }
            Whom::Carrier => self.carrier,
            Whom::Source => self.source.unwrap_or_else(|| {
                let error = Error::new("an action is for the `source`, which only a hit or a heal has");
                fault_running_hook(world, "to", &error);
                None
            }),
        };
        let mut units = IdList::new();
        if let Some(unit) = unit {
            units.push(unit);
        }
        units
    }

    /// For what a caster may also do to itself: a cast with no target means the caster.
    pub(super) fn target_or_caster(&self) -> Whom {
        if self.aim.target.is_some() { Whom::Target } else { Whom::Caster }
    }

    pub(super) fn direction(&self) -> Vec3 {
        self.aim.direction.unwrap_or(Vec3::X)
    }

    /// The aim along the ground, for what stays upright.
    pub(super) fn level_direction(&self, world: &World) -> Vec3 {
        let facing =
            self.aim.caster.and_then(|caster| world.state.units.get(caster)).map_or(Vec2::X, |caster| caster.facing);
        split_direction(self.direction(), facing).0.extend(0.0)
    }

    /// A target or a point that is missing means here, so that a skill can be cast with no aim. What `is_aimed` takes
    /// a unit's middle, and not its feet.
    pub(super) fn spot(&self, world: &World, at: Spot, is_aimed: bool) -> Vec3 {
        let of = |unit: Option<Id>| if is_aimed { world.state.middle_of(unit?) } else { world.state.place_of(unit?) };
        let place = match at {
            Spot::Here => None,
            Spot::Caster => of(self.aim.caster),
            Spot::Target => of(self.aim.target).or(self.aim.point),
            Spot::Point => self.aim.point.or_else(|| of(self.aim.target)),
        };
        place.or_else(|| of(self.standing_here)).or(self.here).unwrap_or_default()
    }

    /// What an amount is multiplied by.
    pub(super) fn factor(&self, world: &mut World, from: Option<&Ref<StatModel>>, per_stack: bool) -> Result<f64> {
        let stacks = if per_stack { self.stacks.into() } else { 1.0 };
        let Some(stat) = from else { return Ok(stacks) };
        let caster =
            self.aim.caster.ok_or_else(|| Error::predicate("needs a caster, and there is none").under("from"))?;
        let kept = world.state.flight_of(self.subject).and_then(|flight| flight.stats.get(stat));
        Ok(stacks * kept.unwrap_or_else(|| stat_or_default(world, caster, stat.index)))
    }
}
