//! Heals. They share the queue with hits, and have hooks of their own.

use super::buff::{notify, notify_while};
use super::cause::{current_cause, current_origin, side_of};
use super::hit::{event_from, name_of, name_to_blame};
use super::output::emit;
use super::queue::enqueue_heal;
use super::unit::{fill_to, refresh_if_computed};
use super::world::{World, check_writable, together};
use crate::base::{
    Cause, Change, Credit, Effect, Error, Event, EventKind, Explanation, Id, Kind, Result, Table, UnitId,
};
use crate::content::{Game, HealFields, HookPoint};
use crate::schema::Tags;
use std::sync::Arc;

pub(crate) struct PendingHeal {
    pub(super) id: Id,
    pub(crate) source: Option<Id>,
    pub(crate) target: Id,
    team: Option<i32>,
    pub(crate) origin: Option<Id>,
    pub(crate) amount: f64,
    pub(crate) tags: Tags,
    pub(crate) data: Table,
    pub(crate) cause: Cause,
    step: &'static str,
    pub(crate) is_cancelled: bool,
    pub(crate) healed: Option<f64>,
    explanation: Option<Box<Explanation>>,
}

pub(crate) fn request_heal(
    world: &mut World,
    HealFields { source, target, amount, tags, data }: HealFields,
) -> Result<()> {
    together(world, |world| {
        world.state.hits_made += 1;
        let id = Id::new(Kind::Heal, world.state.hits_made, 0);
        let origin = current_origin(world);
        let cause = current_cause(world);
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
        enqueue_heal(
            world,
            PendingHeal {
                id,
                source,
                target,
                team: side_of(world, source),
                origin,
                amount,
                tags,
                data,
                cause,
                step: "on_heal",
                is_cancelled: false,
                healed: None,
                explanation,
            },
        )
    })
}

fn heal_goes_on(world: &World) -> bool {
    world.scratch.heal.as_ref().is_some_and(|heal| !heal.is_cancelled && world.state.is_alive(heal.target))
}

pub(super) fn resolve_heal(world: &mut World, heal: PendingHeal) {
    let PendingHeal { id, source, target, .. } = heal;
    world.scratch.heal = Some(heal);
    notify_while(world, source, HookPoint::ON_HEAL, id, heal_goes_on);
    for heal in world.scratch.heal.iter_mut() {
        heal.step = "on_healed";
    }
    notify_while(world, Some(target), HookPoint::ON_HEALED, id, heal_goes_on);
    if heal_goes_on(world) {
        restore_health(world);
        notify(world, Some(target), HookPoint::AFTER_HEALED, id);
    }
    world.scratch.heal = None;
}

fn restore_health(world: &mut World) {
    let Some(mut heal) = world.scratch.heal.take() else { return };
    refresh_if_computed(world, heal.target);
    let health = |world: &World| world.state.units.get(heal.target).map_or(0.0, |unit| unit.hp());
    let before = health(world);
    let amount = heal.amount.max(0.0);
    fill_to(world, heal.target, Game::HP, before + amount);
    let healed = (health(world) - before).max(0.0);
    let explanation = heal.explanation.take().map(|mut explanation| {
        explanation.cap("overheal", amount, healed);
        Arc::from(explanation)
    });
    let event = event_from(world, EventKind::Heal, heal.id, &name_of(world, heal.origin), heal.target);
    emit(
        world,
        Event {
            source: heal.source.map(UnitId),
            credit: Credit::to(heal.team),
            skill: heal.cause.skill.clone(),
            amount: healed,
            excess: (amount - healed).max(0.0),
            explanation,
            ..event
        },
    );
    world.scratch.heal = Some(PendingHeal { healed: Some(healed), ..heal });
}

/// Changes a heal that has not landed. `change` gives what it did, for the explanation.
pub(crate) fn edit_heal(world: &mut World, id: Id, change: impl FnOnce(&mut PendingHeal) -> Effect) -> Result<()> {
    check_writable(world)?;
    let by = name_to_blame(world);
    let Some(heal) = world.scratch.heal.as_mut().filter(|heal| heal.id == id && heal.healed.is_none()) else {
        let error = Error::not_now("has no effect once the heal has landed");
        return Err(error.with_help("change it in `on_heal` or `on_healed`"));
    };
    let effect = change(heal);
    if let Some(explanation) = &mut heal.explanation {
        explanation.changes.push(Change { step: heal.step, by, effect, total: heal.amount });
    }
    Ok(())
}
