//! Asking for damage.

use super::{Hit, Stage};
use crate::buff::BuffModel;
use crate::content::{ByName, Channel, Field, Flags, Ref, Shared, Tags, UnitId, choice, field, record};
use crate::{Category, Explanation, Id, Kind, Name, Result, Table, Value, World};
use glam::Vec2;
use smallvec::{SmallVec, smallvec};

choice!(Skip { OnHit = "on_hit", OnHurt = "on_hurt", Formula = "formula", OnAbsorb = "on_absorb" });

/// An amount for each channel, in declared order.
#[derive(Clone, Debug)]
pub(crate) struct Amounts(pub(crate) SmallVec<[f64; 4]>);

field!(Amounts, "number | { [channel id]: number }", |value, content| {
    let mut amounts: SmallVec<[f64; 4]> = smallvec![0.0; content.ids(Category::Channel).len().max(1)];
    match value {
        Value::Table(_) => ByName::<Ref<Channel>, f64>::read(value, content)?
            .0
            .iter()
            .for_each(|(channel, amount)| amounts[channel.index] = *amount),
        _ => amounts[0] = f64::read(value, content)?,
    }
    Ok(Amounts(amounts))
});

record! {
    /// A hit, to join the queue.
    pub(crate) struct DamageFields as "Damage" {
        /// Who deals it.
        source: Option<UnitId>,
        /// Who takes it.
        target: UnitId,
        /// How much. A number means the first channel.
        damage: Amounts,
        /// Labels that hooks can test.
        tags: Tags,
        /// Which way it travels. By default that of the bullet that made it, or from the source to the target.
        direction: Option<Vec2>,
        /// The chance of a crit, from 0 to 1.
        crit_chance: f64 = 0,
        /// The chance that it does not miss.
        hit_chance: f64 = 1,
        /// Buffs that the source gives the target, unless it misses or is cancelled.
        buffs: Shared<Ref<BuffModel>>,
        /// Steps to leave out, for damage that is dealt again and must not be amplified twice.
        skip: Flags<Skip>,
        /// What logs and reports put it down to. By default the skill whose cast it goes back to.
        skill: Option<Name>,
        /// Whatever its hooks should know.
        data: Table,
    }
}

/// A hit, to join the queue.
#[derive(Clone, Debug)]
#[must_use]
pub struct Damage {
    source: Option<Id>,
    target: Id,
    damage: Value,
    others: Vec<(Value, Value)>,
}

impl Damage {
    /// Damage to `target`: a number for the first channel, or a table of numbers by channel.
    pub fn new(target: Id, damage: impl Into<Value>) -> Damage {
        Damage { source: None, target, damage: damage.into(), others: Vec::new() }
    }

    /// Who deals it.
    pub fn source(self, source: impl Into<Option<Id>>) -> Damage {
        Damage { source: source.into(), ..self }
    }

    /// Any other field of the request, such as `tags` or `crit_chance`.
    pub fn with(mut self, field: &str, value: impl Into<Value>) -> Damage {
        self.others.push((field.into(), value.into()));
        self
    }
}

impl DamageFields {
    pub(crate) fn new(source: Option<Id>, target: Id, damage: Amounts) -> DamageFields {
        DamageFields {
            source: source.map(UnitId),
            target: UnitId(target),
            damage,
            tags: Tags::default(),
            direction: None,
            crit_chance: 0.0,
            hit_chance: 1.0,
            buffs: Shared::default(),
            skip: Flags::default(),
            skill: None,
            data: Table::new(),
        }
    }
}

impl World {
    /// Puts a hit at the back of the queue.
    ///
    /// # Errors
    /// If a field is wrong, a limit is passed, or a query is running.
    pub fn damage(&mut self, Damage { source, target, damage, mut others }: Damage) -> Result<()> {
        let content = &self.content;
        let fields = if others.is_empty() {
            let source = content.read::<Option<UnitId>>("source", source)?;
            let target = content.read::<UnitId>("target", target)?;
            DamageFields::new(source.map(|source| source.0), target.0, content.read("damage", damage)?)
        } else {
            others.extend([
                ("source".into(), source.into()),
                ("target".into(), target.into()),
                ("damage".into(), damage),
            ]);
            DamageFields::read(&Table::from(others).into(), content)?
        };
        self.request_damage(fields)
    }

    pub(crate) fn request_damage(&mut self, request: DamageFields) -> Result<()> {
        self.together(|world| {
            super::check_total(&request.damage.0)?;
            if !world.is_alive(request.target.0) {
                return Ok(());
            }
            let hit = world.make_hit(request);
            world.enqueue_hit(hit)
        })
    }

    /// Stands for the hit in the hooks of a death that no hit caused.
    pub(crate) fn unseen_hit(&mut self, target: Id) -> Box<Hit> {
        let nothing = Amounts(smallvec![0.0; self.content.ids(Category::Channel).len()]);
        let mut hit = self.make_hit(DamageFields::new(None, target, nothing));
        hit.stage = Stage::Landed;
        hit
    }

    #[inline(always)]
    fn make_hit(&mut self, request: DamageFields) -> Box<Hit> {
        self.state.hits_made += 1;
        let source = request.source.map(|source| source.0);
        let target = request.target.0;
        let origin = self.origin();
        let cause = self.cause();
        let cause = cause.put_down_to(request.skill);
        let of_bullet =
            || origin.and_then(|origin| self.state.bullets.get(origin)).map(|bullet| bullet.flight.direction);
        let between = || (self.position_of(target)? - self.position_of(source?)?).try_normalize();
        let direction = request.direction.or_else(of_bullet).or_else(between);
        let explanation = self.output.explaining.then(|| {
            let by_channel = self.content.ids(Category::Channel).iter().cloned().zip(request.damage.0.iter().copied());
            let mut start: Vec<(Name, f64)> = by_channel.filter(|(_, amount)| *amount != 0.0).collect();
            if start.is_empty() {
                start.push(("damage".into(), 0.0));
            }
            Box::new(Explanation { start, verb: "dealt", causes: cause.links(), ..Explanation::default() })
        });
        let origin_name = self.name_of(origin);
        let dice = self.next_dice(source, cause.skill.as_ref(), &origin_name);
        let hit = Hit {
            team: self.side_of(source),
            is_friendly: false,
            could_crit: false,
            dice,
            id: Id::new(Kind::Hit, self.state.hits_made, 0),
            direction,
            damage: request.damage.0,
            tags: request.tags,
            crit_chance: request.crit_chance,
            hit_chance: request.hit_chance,
            buffs: request.buffs,
            skip: request.skip,
            data: request.data,
            origin_name,
            stage: Stage::OnHit,
            missed: false,
            critical: false,
            is_cancelled: false,
            dealt: 0.0,
            source,
            target,
            origin,
            cause,
            explanation,
        };
        match self.queue.spare_hits.pop() {
            Some(mut spare) => {
                *spare = hit;
                spare
            }
            None => Box::new(hit),
        }
    }
}
