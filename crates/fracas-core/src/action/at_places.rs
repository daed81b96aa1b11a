//! Built-in actions that happen at a place.

use super::context::{Context, Spot, Whom};
use super::{BuiltIn, Steps};
use crate::area::{AreaModel, PlaceFields};
use crate::bullet::{BulletModel, FireFields};
use crate::content::{
    ByName, Changes, Count, Definition, Held, Length, Owner, Position, Record, Ref, StatModel, UnitId, record,
};
use crate::space::Layer;
use crate::time::Time;
use crate::unit::{Search, SpawnFields, Touches, UnitModel};
use crate::{Content, Error, Name, Result, Table, Value, World, event};

/// Reads arguments that may also override fields of the model `M`, which are checked now although they are applied later.
fn with_overrides<A: Record, M: Definition>(args: &Table, content: &Content) -> Result<(A, Changes)> {
    let mut changes = Vec::new();
    let action = A::read_beside(args, content, &[M::INFO], &mut changes)?;
    M::from_table(&changes.iter().cloned().collect(), content).map(|_| (action, changes))
}

fn position(world: &World, context: &Context, at: Spot) -> Result<Option<Position>> {
    world.state.limits.check_position(context.spot(world, at)).map(|position| Some(Position(position)))
}

fn owner(world: &World, context: &Context, is_owned: bool) -> Result<Option<Owner>> {
    world.content.read("owned", is_owned.then_some(context.subject))
}

record! {
    /// Finds units and applies actions to each, nearest first.
    pub(crate) struct Select as "select" {
        /// The centre.
        at: Spot = "here",
        /// Metres along the aim from there.
        ahead: f32 = 0,
        /// How far it reaches.
        radius: Length,
        /// Only a sector this many degrees wide, along the aim.
        angle: Option<Length>,
        /// Only a strip this wide, along the aim.
        width: Option<Length>,
        /// Whom it picks, by the caster's team.
        touches: Touches = "foes",
        /// Only those with this tag.
        tag: Option<Name>,
        /// At most this many.
        count: Option<Count>,
        /// What is done to each. Functions get the unit after the context.
        apply: Steps,
    }
}

impl BuiltIn for Select {
    fn perform(&self, world: &mut World, context: &Context, _: &[Value]) -> Result<()> {
        let &Select { radius, angle, width, .. } = self;
        let center = Some(context.spot(world, self.at) + context.direction() * self.ahead);
        let direction = Some(context.direction());
        let search = Search {
            center,
            radius: Some(radius),
            angle,
            width,
            direction,
            team: None,
            not_team: None,
            tag: self.tag.clone(),
            except: None,
            count: None,
            dead: false,
        };
        let team = world
            .flight_of(context.subject)
            .map_or_else(|| context.aim.caster.and_then(|caster| world.team(caster)), |flight| flight.team);
        let mut found = world.search(&search);
        found.retain(|&mut unit| world.team(unit).is_some_and(|other| self.touches.includes(team, other)));
        found.into_iter().take(self.count.map_or(usize::MAX, |count| count.0 as usize)).try_for_each(|unit| {
            let picked = context.picking(unit);
            let args = [context.subject.into(), unit.into()];
            self.apply
                .0
                .iter()
                .flat_map(|step| &step.deed)
                .try_for_each(|deed| world.perform_in(deed, Some(&picked), &args))
        })
    }
}

record! {
    /// Fires a bullet along the aim. It may also override any field of the model.
    pub(crate) struct Fire as "fire" {
        /// Which bullet.
        bullet: Ref<BulletModel>,
        /// Where it starts.
        at: Spot = "here",
        /// Metres along the aim from there, or less if a wall is in the way.
        ahead: f32 = 0,
        /// Degrees off the aim, from x toward y.
        turn: f32 = 0,
        /// How many.
        count: Count = 1,
        /// Degrees between one and the next.
        spread: f32 = 0,
        /// Metres a second.
        speed: Option<Length>,
        /// Its radius.
        radius: Option<Length>,
        /// Seconds until it expires.
        duration: Option<Time>,
        /// Seconds before it can touch units.
        arm_delay: Time = 0,
        /// Put over the model's `data`.
        data: Table,
    }
    derived {
        changes: Changes,
    }
}

impl BuiltIn for Fire {
    fn parse(args: &Table, content: &Content) -> Result<Fire> {
        with_overrides::<_, BulletModel>(args, content).map(|(action, changes)| Fire { changes, ..action })
    }

    fn perform(&self, world: &mut World, context: &Context, _: &[Value]) -> Result<()> {
        let model = Held::Listed(self.bullet.index).with(&self.changes, &world.content)?;
        let &Fire { speed, radius, duration, arm_delay, .. } = self;
        let caster = context.aim.caster.map(UnitId);
        let target = context.aim.target.map(UnitId);
        let position = position(world, context, self.at)?;
        let mut request = FireFields {
            caster,
            team: None,
            position,
            direction: Some(context.direction()),
            ahead: self.ahead,
            turn: 0.0,
            height: None,
            speed,
            radius,
            duration,
            target,
            arm_delay,
            data: self.data.clone(),
            owner: None,
        };
        (0..self.count.0).try_for_each(|index| {
            world.spend_steps(1)?;
            request.turn = self.turn + self.spread * (index as f32 - (self.count.0 - 1) as f32 / 2.0);
            world.fire_bullet(&model, &request).map(drop)
        })
    }
}

record! {
    /// Places an area that points along the aim. It may also override any field of the model.
    pub(crate) struct Place as "place" {
        /// Which area.
        area: Ref<AreaModel>,
        /// Where it is. With no aimed point or target, `"point"` is here.
        at: Spot = "point",
        /// Metres along the aim from there.
        ahead: f32 = 0,
        /// Degrees off the aim, from x toward y.
        turn: f32 = 0,
        /// Whom it stays on.
        follow: Option<Whom>,
        /// Metres a second.
        speed: Option<Length>,
        /// Its radius.
        radius: Option<Length>,
        /// Seconds until it expires.
        duration: Option<Time>,
        /// Put over the model's `data`.
        data: Table,
        /// Whether it ends when the context does.
        owned: bool,
    }
    derived {
        changes: Changes,
    }
}

impl BuiltIn for Place {
    fn parse(args: &Table, content: &Content) -> Result<Place> {
        with_overrides::<_, AreaModel>(args, content).map(|(action, changes)| Place { changes, ..action })
    }

    fn perform(&self, world: &mut World, context: &Context, _: &[Value]) -> Result<()> {
        let model = world.content.model(&self.area).with(&self.changes, &world.content)?;
        let follow = self.follow.map(|whom| {
            context
                .units(world, Some(whom), whom)
                .first()
                .copied()
                .map(UnitId)
                .ok_or_else(|| Error::new("there is nobody to `follow`"))
        });
        let &Place { speed, radius, duration, .. } = self;
        let request = PlaceFields {
            caster: context.aim.caster.map(UnitId),
            position: position(world, context, self.at)?,
            ahead: self.ahead,
            direction: Some(context.direction()),
            turn: self.turn,
            follow: follow.transpose()?,
            data: self.data.clone(),
            owner: owner(world, context, self.owned)?,
            team: None,
            height: None,
            target: None,
            speed,
            radius,
            duration,
        };
        world.place_area(model, &request).map(drop)
    }
}

record! {
    /// Spawns a unit, with the caster as its summoner. It may also override any field of the model.
    pub(crate) struct Summon as "summon" {
        /// Which unit.
        unit: Ref<UnitModel>,
        /// Where it stands, or as near as it fits. With no aimed point or target, `"point"` is here.
        at: Spot = "point",
        /// Metres along the aim from there.
        ahead: f32 = 0,
        /// Its team, instead of the caster's.
        team: Option<i32>,
        /// Base stats, over the model's.
        stats: ByName<Ref<StatModel>, f64>,
        /// Seconds until it is removed.
        duration: Option<Time>,
        /// Its first `data`.
        data: Table,
        /// Whether it is removed when the context ends.
        owned: bool,
    }
    derived {
        changes: Changes,
    }
}

impl BuiltIn for Summon {
    fn parse(args: &Table, content: &Content) -> Result<Summon> {
        with_overrides::<_, UnitModel>(args, content).map(|(action, changes)| Summon { changes, ..action })
    }

    fn perform(&self, world: &mut World, context: &Context, _: &[Value]) -> Result<()> {
        // It may be called across water, but not through a wall.
        let from = context.spot(world, self.at);
        let offset = context.direction() * self.ahead;
        let place = world.reach_out(from, offset, 0.0, Layer::Air.at(world.floor(from, 0.0, 0.0)));
        let request = SpawnFields {
            team: self.team.or_else(|| world.side_of(context.aim.caster)),
            position: Some(Position(world.state.limits.check_position(place)?)),
            facing: Some(context.direction()),
            stats: self.stats.clone(),
            player: None,
            summoner: context.aim.caster.map(UnitId),
            duration: self.duration,
            owner: owner(world, context, self.owned)?,
            data: self.data.clone(),
        };
        world.spawn_unit(world.content.model(&self.unit).with(&self.changes, &world.content)?, &request).map(drop)
    }
}

record! {
    /// Tells the host to show or play something.
    pub(crate) struct Cue as "cue" {
        /// What to show.
        name: Name,
        /// The unit that it is on. By default a timeline's caster, a buff's carrier, or the unit that the hook is about.
        to: Option<Whom>,
        /// A place for it, instead of a unit.
        at: Option<Spot>,
        /// A named point on the unit's body.
        point: Option<Name>,
        /// Whatever the host should know.
        data: Table,
    }
}

impl BuiltIn for Cue {
    fn perform(&self, world: &mut World, context: &Context, args: &[Value]) -> Result<()> {
        // A bullet's or an area's own cue is at itself, not on whomever it follows or holds.
        let is_own = self.to.is_none()
            && world.flight_of(context.subject).is_some()
            && args.get(1).and_then(Value::as_id).is_none();
        let unit = context
            .units(world, self.to, Whom::Caster)
            .first()
            .copied()
            .filter(|_| self.at.is_none() && !is_own)
            .map(UnitId);
        let position = if unit.is_some() { None } else { position(world, context, self.at.unwrap_or(Spot::Here))? };
        world.cue(
            &self.name,
            &event::Cue {
                unit,
                position,
                direction: context.aim.direction,
                point: self.point.clone(),
                data: self.data.clone(),
            },
        )
    }
}
