//! Why a unit died: what last happened to it, and what it could have done.

use super::{Death, Meters};
use fracas_core::{Aim, Category, Event, EventKind, Name, Refusal, UnitId, World};
use std::collections::{BTreeMap, VecDeque};

const SECONDS_RECALLED: u64 = 10;
const MOST_EVENTS: usize = 40;
const MOST_RECAPS: usize = 24;

/// How a unit stood, one tick before it died.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Standing {
    /// Its health.
    pub hp: f64,
    /// Its buffs, each with its stacks and the time left.
    pub buffs: Vec<String>,
    /// Each of its skills, with why it could not be cast. With `None` it could.
    pub skills: Vec<(Name, Option<String>)>,
}

fn is_passive(world: &World, skill: &str) -> bool {
    let model = world.content().definition(Category::Skill, skill).unwrap_or_default();
    let timeline = model.get("timeline");
    let does_nothing = timeline.is_nil()
        || timeline
            .as_table()
            .is_some_and(|timeline| timeline.get("nodes").as_table().is_none_or(|nodes| nodes.is_empty()));
    does_nothing && !model.get("passives").is_nil()
}

/// It is tried at the killer, at the unit itself and at nothing.
fn obstacle(world: &mut World, death: &Death, skill: &str, remaining: f64) -> Option<String> {
    let at = |unit: UnitId| Some(Aim::new().target(unit).point(world.unit(unit).ok()?.position()));
    let aims: Vec<Aim> = death.killer.into_iter().chain([death.unit]).filter_map(at).chain([Aim::new()]).collect();
    let mut first = None;
    for aim in aims {
        match world.can_cast(death.unit, skill, aim) {
            Ok(Ok(())) => return None,
            Ok(Err(refusal)) => first = first.or(Some(refusal)),
            Err(_) => {}
        }
    }
    let cooling = format!("cooling down for {remaining:.1} more");
    Some(match first {
        Some(Refusal::Cooldown) => cooling,
        Some(Refusal::Forbidden | Refusal::Busy) if remaining > 0.0 => cooling,
        Some(Refusal::Forbidden) => "ready, but casting was forbidden".into(),
        Some(Refusal::Busy) => "ready, but it was busy".into(),
        Some(Refusal::Cost) => "ready, but it could not pay".into(),
        Some(Refusal::Range) => "ready, but out of range".into(),
        Some(Refusal::Target) => "ready, but it had no target".into(),
        other => format!("refused: {}", other.map_or("error", Refusal::name)),
    })
}

impl Standing {
    /// `world` is at the tick before the death. `None` if the unit was not there yet.
    pub fn of(world: &mut World, death: &Death) -> Option<Standing> {
        let unit = world.unit(death.unit).ok()?;
        let buffs = unit.buffs().map(|buff| {
            let stacks = (buff.stacks() > 1).then(|| format!(" x{}", buff.stacks()));
            let left = buff.remaining().map(|left| format!(" ({left:.1} left)"));
            format!("{}{}{}", buff.id(), stacks.unwrap_or_default(), left.unwrap_or_default())
        });
        let standing = Standing { hp: unit.hp(), buffs: buffs.collect(), skills: Vec::new() };
        let skills = unit.skills().into_iter().filter_map(|skill| world.view(skill).ok());
        let active = skills.filter(|skill| !is_passive(world, skill.id()));
        let skills: Vec<(Name, f64)> =
            active.map(|skill| (skill.id().into(), if skill.ready() > 0 { 0.0 } else { skill.remaining() })).collect();
        let judge = |(skill, remaining): (Name, f64)| (skill.clone(), obstacle(world, death, &skill, remaining));
        Some(Standing { skills: skills.into_iter().map(judge).collect(), ..standing })
    }
}

/// The story of one death.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Recap {
    /// Which.
    pub death: Death,
    /// The last hits, heals and buffs on the unit, and its own casts, oldest first.
    pub events: Vec<Event>,
    /// `None` if it died in the tick that it came in.
    pub standing: Option<Standing>,
}

fn concerns(event: &Event) -> Option<UnitId> {
    match event.kind {
        EventKind::Cast => event.source,
        EventKind::BuffEnd if event.reason == "died" => None,
        EventKind::Hit | EventKind::Heal | EventKind::BuffAdd | EventKind::BuffEnd | EventKind::Death => event.target,
        _ => None,
    }
}

impl Recap {
    /// `log` has the fight's events, oldest first, at least up to the death.
    pub fn new<'a>(
        death: &Death,
        log: impl DoubleEndedIterator<Item = &'a Event>,
        tick_rate: u32,
        standing: Option<Standing>,
    ) -> Recap {
        let earliest = death.tick.saturating_sub(SECONDS_RECALLED * u64::from(tick_rate));
        let own = log
            .rev()
            .take_while(|event| event.tick >= earliest)
            .filter(|event| event.tick <= death.tick && concerns(event) == Some(death.unit));
        let before = own.skip_while(|event| event.kind != EventKind::Death).skip(1);
        let mut events: Vec<Event> =
            before.take_while(|event| event.kind != EventKind::Death).take(MOST_EVENTS).cloned().collect();
        events.reverse();
        Recap { death: death.clone(), events, standing }
    }
}

/// Makes the recaps of a fight that is being played again, now that its deaths are known.
#[derive(Debug)]
pub struct Recaps {
    awaited: Vec<(Death, Option<Standing>)>,
    logs: BTreeMap<UnitId, VecDeque<Event>>,
    made: Vec<Recap>,
}

impl Recaps {
    /// For the deaths of the units that did and took the most.
    pub fn for_deaths_in(meters: &Meters) -> Recaps {
        let of_unit = |unit: Option<UnitId>| meters.deaths.iter().rev().filter(move |death| Some(death.unit) == unit);
        let awaited: Vec<_> = meters
            .units
            .iter()
            .flat_map(|meter| of_unit(meter.unit))
            .take(MOST_RECAPS)
            .map(|death| (death.clone(), None))
            .collect();
        Recaps {
            logs: awaited.iter().map(|(death, _)| (death.unit, VecDeque::new())).collect(),
            awaited,
            made: Vec::new(),
        }
    }

    /// Call it at the start and after each tick, with that tick's events, until it gives false.
    pub fn see(&mut self, world: &mut World, events: &[Event]) -> bool {
        for event in events {
            let Some(log) = concerns(event).and_then(|unit| self.logs.get_mut(&unit)) else { continue };
            log.push_back(event.clone());
            log.drain(..log.len().saturating_sub(MOST_EVENTS + 1));
            let is_this = |(death, _): &(Death, _)| {
                event.kind == EventKind::Death && (Some(death.unit), death.tick) == (event.target, event.tick)
            };
            if let Some(index) = self.awaited.iter().position(is_this) {
                let (death, standing) = self.awaited.swap_remove(index);
                self.made.push(Recap::new(&death, log.iter(), world.content().tick_rate(), standing));
            }
        }
        for (death, standing) in &mut self.awaited {
            if death.tick == world.tick() + 1 {
                *standing = Standing::of(world, death);
            }
        }
        !self.awaited.is_empty()
    }

    /// Oldest first.
    pub fn finish(self) -> Vec<Recap> {
        self.made
    }
}
