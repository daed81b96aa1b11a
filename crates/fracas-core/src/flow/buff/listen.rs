//! Calling the buffs that listen at a hook point.

use super::change::override_buff;
use crate::base::{AHEAD, Category, Id, Result, Table, UnitId, Value};
use crate::content::{Definitions, Hook, HookPoint, ModelRef, long_forms};
use crate::flow::budget::charge;
use crate::flow::data::sharing;
use crate::flow::hook::{Site, query_agrees, run_hook};
use crate::flow::model_change::STEPS_PER_OVERRIDE;
use crate::flow::world::{World, together, with_content};
use crate::schema::Field;
use crate::state::Rank;
use smallvec::SmallVec;

/// Whether `notify` could call anything.
#[inline(always)]
pub(super) fn is_heard(world: &World, unit: Option<Id>, point: HookPoint) -> bool {
    unit.and_then(|unit| world.state.units.get(unit)).is_some_and(|unit| unit.traits().points & point.bit() != 0)
        || !world.state.world_listeners.at(point).is_empty()
        || world.state.scenario_hook(point).is_some()
}

fn listeners_of(world: &World, unit: Option<Id>, point: HookPoint) -> SmallVec<[Rank; 8]> {
    let mut ranks = SmallVec::new();
    for carried in unit.and_then(|unit| world.state.units.get(unit)).map_or(&[][..], |unit| unit.carried()) {
        let model = world.state.model_of(&world.content, carried);
        if model.traits.points & point.bit() != 0 {
            ranks.push(Rank::new(model, carried.id));
        }
    }
    let everywhere = world.state.world_listeners.at(point);
    if !everywhere.is_empty() {
        ranks.extend_from_slice(everywhere);
        ranks.sort();
        ranks.dedup();
    }
    ranks
}

#[inline(always)]
pub(crate) fn notify(world: &mut World, unit: Option<Id>, point: HookPoint, about: Id) {
    notify_while(world, unit, point, about, |_| true);
}

/// Calls the buffs of `unit` and those that hear the whole world, then the scenario, for as long as `goes_on` says.
#[inline(always)]
pub(crate) fn notify_while(
    world: &mut World,
    unit: Option<Id>,
    point: HookPoint,
    about: Id,
    goes_on: fn(&World) -> bool,
) {
    if is_heard(world, unit, point) {
        call_listeners(world, unit, point, about, goes_on);
    }
}

fn call_listeners(world: &mut World, unit: Option<Id>, point: HookPoint, about: Id, goes_on: fn(&World) -> bool) {
    with_content(world, |world, content| {
        for_listeners(world, content, unit, point, about, goes_on, run_hook);
        if let Some(hook) = world.state.scenario_hook(point).filter(|_| goes_on(world)).cloned() {
            run_hook(world, &hook, Site::new(Id::WORLD, point.name(content)), &[Id::WORLD.into(), about.into()]);
        }
    });
}

fn for_listeners(
    world: &mut World,
    content: &Definitions,
    unit: Option<Id>,
    point: HookPoint,
    about: Id,
    goes_on: fn(&World) -> bool,
    mut call: impl FnMut(&mut World, &Hook, Site<'_>, &[Value]),
) {
    let ranks = listeners_of(world, unit, point);
    for (turn, &Rank { buff: id, .. }) in ranks.iter().enumerate() {
        prefetch_buffs(world, &ranks[turn..]);
        let Some(model) = world.state.buffs.live(id).map(|buff| ModelRef::of(&buff.model, content)) else { continue };
        let site = Site::new(id, point.name(content));
        let args = [id.into(), about.into()];
        for listening in model.get(content).listeners.iter().filter(|listening| listening.point == point) {
            let Some(carrier) = world
                .state
                .buffs
                .live(id)
                .filter(|buff| !buff.is_suspended())
                .and_then(|buff| world.state.units.get(buff.carrier()))
            else {
                break;
            };
            if !goes_on(world) {
                return;
            }
            if carrier.can_hear()
                && (listening.hears_all() || Some(carrier.id) == unit)
                && listening.listener.when.is_none_or(|when| query_agrees(world, when, site, &args))
            {
                call(world, &listening.listener.run, site, &args);
            }
        }
    }
}

/// For a loop over buffs that has `left` still to do. A buff is fetched first, since it names its carrier.
#[inline]
pub(super) fn prefetch_buffs(world: &World, left: &[Rank]) {
    if let Some(soon) = left.get(AHEAD) {
        if let Some(later) = left.get(2 * AHEAD) {
            world.state.buffs.prefetch(later.buff.slot());
        }
        if let Some(buff) = world.state.buffs.get(soon.buff) {
            world.state.units.prefetch(buff.carrier().slot());
        }
    }
}

fn unit_of_event(world: &World, event: &Table) -> Result<Option<Id>> {
    Ok(world.content.read::<Option<UnitId>>("unit", event.get("unit").clone())?.map(Id::from))
}

fn trigger_point(world: &World, trigger: &str) -> Result<HookPoint> {
    HookPoint::trigger(trigger, &world.content).map_err(|error| {
        if HookPoint::is_engine_hook(trigger) {
            error.with_help("it is one of the engine's hooks, which only the engine raises")
        } else {
            error
        }
    })
}

/// Calls the buffs that listen for one of the game's triggers on `event.unit`, and gives the event as they left it.
pub(crate) fn raise_trigger(world: &mut World, trigger: &str, event: Table) -> Result<Table> {
    let unit = unit_of_event(world, &event)?;
    let point = trigger_point(world, trigger)?;
    together(world, |world| Ok(sharing(world, event, |world, event| notify(world, unit, point, event)).1))
}

/// The buffs that [`raise_trigger`] would run, in order.
pub(crate) fn would_trigger(world: &mut World, trigger: &str, event: Table) -> Result<Vec<Id>> {
    let unit = unit_of_event(world, &event)?;
    let point = HookPoint::read(&trigger.into(), &world.content)?;
    // An engine's hook is about a hit or the like, which a `when` may want to see.
    let about = event.get("about").as_id().filter(|_| !world.content.has(Category::Trigger, trigger));
    let mut buffs = Vec::new();
    let content = world.content.clone();
    sharing(world, event, |world, event| {
        for_listeners(
            world,
            &content,
            unit,
            point,
            about.unwrap_or(event),
            |_| true,
            |_, _, site, _| buffs.push(site.subject),
        )
    });
    buffs.dedup();
    Ok(buffs)
}

/// Changes one instance's entry in `on`, as a list of long forms.
pub(crate) fn edit_listeners(
    world: &mut World,
    id: Id,
    trigger: &str,
    edit: impl FnOnce(&mut Vec<Value>),
) -> Result<()> {
    world.content.read::<HookPoint>("trigger", trigger)?;
    let mut on = world.state.buffs.read(id)?.model.source().get("on").as_table().cloned().unwrap_or_default();
    let mut forms = long_forms(on.get(trigger));
    edit(&mut forms);
    charge(world, STEPS_PER_OVERRIDE + forms.len() * 10);
    on.set(trigger, (!forms.is_empty()).then(|| Table::from_list(forms)));
    together(world, |world| override_buff(world, id, "on", &on.into()))
}
