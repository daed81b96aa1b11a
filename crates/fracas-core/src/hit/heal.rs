//! Heals. They share the queue with hits, and have hooks of their own.

use crate::buff::Point;
use crate::content::{Field, Game, Tags, UnitId, record};
use crate::event::Credit;
use crate::explain::Cause;
use crate::member::{DATA, Member, read};
use crate::{Change, Effect, Error, Event, EventKind, Explanation, Id, Kind, Result, Table, Value, World};
use std::sync::Arc;

record! {
    /// A heal, to join the queue.
    pub(crate) struct HealFields as "Heal" {
        /// Who gives it.
        source: Option<UnitId>,
        /// Who gets it.
        target: UnitId,
        /// How much. Below 0 counts as 0.
        amount: f64,
        /// Labels that hooks can test.
        tags: Tags,
        /// Whatever its hooks should know.
        data: Table,
    }
}

/// A heal, to join the queue.
#[derive(Clone, Debug)]
#[must_use]
pub struct Heal(Vec<(Value, Value)>);

impl Heal {
    /// Healing for `target`.
    pub fn new(target: Id, amount: f64) -> Heal {
        Heal(Vec::new()).with("target", target).with("amount", amount)
    }

    /// Who gives it.
    pub fn source(self, source: impl Into<Option<Id>>) -> Heal {
        self.with("source", source.into())
    }

    /// Any other field of the request, such as `tags`.
    pub fn with(mut self, field: &str, value: impl Into<Value>) -> Heal {
        self.0.push((field.into(), value.into()));
        self
    }
}

pub(crate) struct Healing {
    pub(crate) id: Id,
    source: Option<Id>,
    target: Id,
    team: Option<i32>,
    origin: Option<Id>,
    amount: f64,
    tags: Tags,
    pub(crate) data: Table,
    cause: Cause,
    step: &'static str,
    is_cancelled: bool,
    healed: Option<f64>,
    explanation: Option<Box<Explanation>>,
}

impl World {
    /// Puts a heal at the back of the queue.
    ///
    /// # Errors
    /// If a field is wrong, a limit is passed, or a query is running.
    pub fn heal(&mut self, request: Heal) -> Result<()> {
        self.request_heal(HealFields::read(&Table::from(request.0).into(), &self.content)?)
    }

    pub(crate) fn request_heal(&mut self, HealFields { source, target, amount, tags, data }: HealFields) -> Result<()> {
        self.together(|world| {
            world.state.hits_made += 1;
            let id = Id::new(Kind::Heal, world.state.hits_made, 0);
            let origin = world.origin();
            let cause = world.cause();
            let explanation = world.output.explaining.then(|| {
                Box::new(Explanation {
                    start: vec![("healing".into(), amount)],
                    verb: "healed",
                    causes: cause.links(),
                    ..Explanation::default()
                })
            });
            let source = source.map(|source| source.0);
            let target = target.0;
            world.enqueue_heal(Healing {
                id,
                source,
                target,
                team: world.side_of(source),
                origin,
                amount,
                tags,
                data,
                cause,
                step: "on_heal",
                is_cancelled: false,
                healed: None,
                explanation,
            })
        })
    }

    fn heal_goes_on(&self) -> bool {
        self.passing.heal.as_ref().is_some_and(|heal| !heal.is_cancelled && self.is_alive(heal.target))
    }

    pub(crate) fn resolve_heal(&mut self, heal: Healing) {
        let Healing { id, source, target, .. } = heal;
        self.passing.heal = Some(heal);
        self.notify_while(source, Point::ON_HEAL, id, World::heal_goes_on);
        for heal in self.passing.heal.iter_mut() {
            heal.step = "on_healed";
        }
        self.notify_while(Some(target), Point::ON_HEALED, id, World::heal_goes_on);
        if self.heal_goes_on() {
            self.restore_health();
            self.notify(Some(target), Point::AFTER_HEALED, id);
        }
        self.passing.heal = None;
    }

    fn restore_health(&mut self) {
        let Some(mut heal) = self.passing.heal.take() else { return };
        self.refresh_if_computed(heal.target);
        let health = |world: &World| world.state.units.get(heal.target).map_or(0.0, |unit| unit.hp());
        let before = health(self);
        let amount = heal.amount.max(0.0);
        self.fill_to(heal.target, Game::HP, before + amount);
        let healed = (health(self) - before).max(0.0);
        let explanation = heal.explanation.take().map(|mut explanation| {
            explanation.cap("overheal", amount, healed);
            Arc::from(explanation)
        });
        let event = self.event_from(EventKind::Heal, heal.id, &self.name_of(heal.origin), heal.target);
        self.emit(Event {
            source: heal.source,
            credit: Credit::to(heal.team),
            skill: heal.cause.skill.clone(),
            amount: healed,
            excess: (amount - healed).max(0.0),
            explanation,
            ..event
        });
        self.passing.heal = Some(Healing { healed: Some(healed), ..heal });
    }
}

fn heal(world: &World, id: Id) -> Result<&Healing> {
    world.passing.heal.as_ref().filter(|heal| heal.id == id).ok_or_else(|| Error::gone(id))
}

fn edit(world: &mut World, id: Id, change: impl FnOnce(&mut Healing) -> Effect) -> Result<()> {
    world.check_writable()?;
    let by = world.blame();
    let heal = world.passing.heal.as_mut().filter(|heal| heal.id == id && heal.healed.is_none());
    let heal = heal.ok_or_else(|| {
        Error::new("has no effect once the heal has landed").with_help("change it in `on_heal` or `on_healed`")
    })?;
    let effect = change(heal);
    if let Some(explanation) = &mut heal.explanation {
        explanation.changes.push(Change { step: heal.step, by, effect, total: heal.amount });
    }
    Ok(())
}

pub(crate) const HEAL_MEMBERS: &[Member] = &[
    Member::read_only("source", "Unit?", "Who gives it.", |world, id| Ok(heal(world, id)?.source.into())),
    Member::read_only("target", "Unit", "Who gets it.", |world, id| Ok(heal(world, id)?.target.into())),
    Member::read_only("origin", "handle?", "The buff, bullet, area or timeline whose hook made it.", |world, id| {
        Ok(heal(world, id)?.origin.into())
    }),
    Member::field(
        "amount",
        "number",
        "How much.",
        |world, id| Ok(heal(world, id)?.amount.into()),
        |world, id, value| {
            read::<f64>(world, value).and_then(|amount| {
                edit(world, id, |heal| Effect::Add(amount - std::mem::replace(&mut heal.amount, amount)))
            })
        },
    ),
    Member::read_only("healed", "number", "The health that was gained, in `after_healed`.", |world, id| {
        Ok(heal(world, id)?.healed.unwrap_or(0.0).into())
    }),
    Member::read_only("tags", "{ string }", "Its tags.", |world, id| Ok(heal(world, id)?.tags.to_vec().into())),
    DATA,
    Member::method("has_tag", "(tag: string) -> boolean", "Whether it has the tag.", |world, id, args| {
        Ok(heal(world, id)?.tags.has(args.text(0, "tag")?).into())
    }),
    Member::method("cancel", "()", "Drops the heal.", |world, id, _| {
        edit(world, id, |heal| {
            heal.is_cancelled = true;
            Effect::Cancel
        })
        .map(Value::from)
    }),
];
