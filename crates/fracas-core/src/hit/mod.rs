//! A hit, in its nine steps.

mod dice;
mod heal;
mod members;
mod request;

pub(crate) use dice::Series;
pub use heal::Heal;
pub(crate) use heal::{HEAL_MEMBERS, HealFields, Healing};
pub(crate) use members::MEMBERS;
pub use request::Damage;
pub(crate) use request::{Amounts, DamageFields, Skip};

use crate::buff::{BuffModel, Incoming, Point};
use crate::content::{Choice, Flags, Held, Ref, Shared, Tags, choice};
use crate::event::Credit;
use crate::explain::Cause;
use crate::hook::Site;
use crate::rounding::settle;
use crate::unit::Immunity;
use crate::{Category, Change, Effect, Error, Event, EventKind, Explanation, Id, Name, Result, Table, World, table};
use dice::{Dice, Roll};
use glam::Vec2;
use smallvec::SmallVec;
use std::sync::Arc;

choice!(Stage { OnHit = "on_hit", OnHurt = "on_hurt", Formula = "formula", OnAbsorb = "on_absorb", OnLethal = "on_lethal", Landed = "landed" });

pub(crate) struct Hit {
    pub(crate) id: Id,
    pub(crate) source: Option<Id>,
    pub(crate) target: Id,
    /// The side that it counts for.
    team: Option<i32>,
    /// Whether the target is its source, or on that side.
    is_friendly: bool,
    origin: Option<Id>,
    origin_name: Name,
    damage: SmallVec<[f64; 4]>,
    tags: Tags,
    direction: Option<Vec2>,
    crit_chance: f64,
    hit_chance: f64,
    buffs: Shared<Ref<BuffModel>>,
    skip: Flags<Skip>,
    pub(crate) data: Table,
    pub(crate) cause: Cause,
    dice: Dice,
    stage: Stage,
    could_crit: bool,
    missed: bool,
    critical: bool,
    is_cancelled: bool,
    dealt: f64,
    explanation: Option<Box<Explanation>>,
}

/// A channel below 0 deals nothing; it does not heal.
fn total(damage: &[f64]) -> f64 {
    damage.iter().fold(0.0, |sum, amount| sum + amount.max(0.0))
}

fn check_total(damage: &[f64]) -> Result<()> {
    if damage.iter().all(|amount| amount.is_finite()) && total(damage).is_finite() {
        Ok(())
    } else {
        Err(Error::new("the damage would be NaN or infinite"))
    }
}

impl Hit {
    fn total(&self) -> f64 {
        total(&self.damage)
    }

    /// Puts a death down to this hit.
    pub(crate) fn credit_for_death(&self, death: Event) -> Event {
        Event {
            source: self.source,
            credit: Credit::to(self.team).friendly(self.is_friendly),
            skill: self.cause.skill.clone(),
            data: if self.origin_name.is_empty() {
                Table::new()
            } else {
                table! { origin: self.origin_name.clone() }
            },
            ..death
        }
    }

    fn note(&mut self, by: impl FnOnce() -> Name, effect: Effect) {
        if let Some(explanation) = &mut self.explanation {
            explanation.changes.push(Change { step: self.stage.word(), by: by(), effect, total: total(&self.damage) });
        }
    }

    fn scale(&mut self, factor: f64, by: impl FnOnce() -> Name) -> Result<()> {
        let scaled: SmallVec<[f64; 4]> = self.damage.iter().map(|amount| amount * factor).collect();
        check_total(&scaled)?;
        self.damage = scaled;
        self.note(by, Effect::Multiply(factor));
        Ok(())
    }
}

impl World {
    /// Hits do not nest, so the one being resolved is the last.
    fn hit(&mut self) -> &mut Hit {
        self.passing.hits.last_mut().expect("a hit is being resolved")
    }

    fn hit_goes_on(&self) -> bool {
        self.passing.hits.last().is_some_and(|hit| !hit.is_cancelled && self.is_alive(hit.target))
    }

    fn hit_would_kill(&self) -> bool {
        let kills = |hit: &Hit| self.state.units.get(hit.target).is_some_and(|unit| unit.would_die_of(hit.total()));
        self.hit_goes_on() && self.passing.hits.last().is_some_and(|hit| kills(hit))
    }

    pub(crate) fn resolve_hit(&mut self, mut hit: Box<Hit>) {
        let target = hit.target;
        let Some(team) = self.state.units.get(target).filter(|unit| unit.is_alive()).map(|unit| unit.team) else {
            return self.queue.spare_hits.push(hit);
        };
        hit.is_friendly = hit.source == Some(target) || hit.team == Some(team);
        self.passing.hits.push(hit);
        self.queue.is_holding = true;
        let asked_by_source = self.adjust();
        let lands = self.hit_goes_on();
        self.land(lands);
        self.queue.is_holding = false;
        let Some(mut hit) = self.passing.hits.pop() else { return };
        if !hit.buffs.is_empty() || !self.queue.held_buffs.is_empty() {
            self.apply_held_buffs(&mut hit, asked_by_source);
        }
        match self.queue.doomed.get_mut(&target) {
            Some(first @ None) if hit.dealt > 0.0 => *first = Some(hit),
            _ => self.queue.spare_hits.push(hit),
        }
    }

    /// Steps 2 to 6. Gives how many buffs were asked for in step 2.
    fn adjust(&mut self) -> usize {
        let Hit { source, target, .. } = *self.hit();
        if self.is_immune(target, Immunity::Damage) {
            self.hit().is_cancelled = true;
            self.hit().note(|| "immunity".into(), Effect::Cancel);
        }
        self.run_step(Stage::OnHit, Skip::OnHit, source, Point::ON_HIT);
        let asked_by_source = self.queue.held_buffs.len();
        self.run_step(Stage::OnHurt, Skip::OnHurt, Some(target), Point::ON_HURT);
        self.run_formula();
        self.run_step(Stage::OnAbsorb, Skip::OnAbsorb, Some(target), Point::ON_ABSORB);
        self.hit().stage = Stage::OnLethal;
        // Its hooks may have purged a buff that holds the target's maximum up, or changed what that is worked out from.
        self.return_purged_gifts(target);
        self.refresh_if_computed(target);
        let id = self.hit().id;
        self.notify_while(Some(target), Point::ON_LETHAL, id, World::hit_would_kill);
        asked_by_source
    }

    #[inline(always)]
    fn run_step(&mut self, stage: Stage, skip: Skip, unit: Option<Id>, point: Point) {
        let hit = self.hit();
        hit.stage = stage;
        if !hit.skip.has(skip) {
            let id = hit.id;
            self.notify_while(unit, point, id, World::hit_goes_on);
        }
    }

    fn run_formula(&mut self) {
        self.hit().stage = Stage::Formula;
        let Hit { id, hit_chance, crit_chance, skip, dice, .. } = *self.hit();
        if skip.has(Skip::Formula) || !self.hit_goes_on() {
            return;
        }
        let missed = !dice.succeeds(Roll::Hit, hit_chance, self.seed());
        let critical = dice.succeeds(Roll::Crit, crit_chance, self.seed());
        let hit = self.hit();
        hit.missed = missed;
        hit.critical = critical;
        hit.could_crit = crit_chance > 0.0;
        let site = Site::new(id, "damage_formula").of(Category::Game, "");
        match self.content.game.damage_formula.clone() {
            Some(formula) => self.run_hook(&formula, site, &[id.into()]),
            None if missed || critical => {
                let (factor, by) = if missed { (0.0, "miss") } else { (2.0, "crit") };
                self.hit().scale(factor, || by.into()).unwrap_or_else(|error| self.fault(site, &error));
            }
            None => {}
        }
    }

    /// Steps 7 and 8.
    fn land(&mut self, lands: bool) {
        self.hit().stage = Stage::Landed;
        let Hit { id, source, target, .. } = *self.hit();
        let total = if lands { self.hit().total() } else { 0.0 };
        self.hit().dealt = self.lose_health(target, total);
        self.report_hit(total);
        if !lands {
            return;
        }
        self.notify(source, Point::AFTER_HIT, id);
        self.notify(Some(target), Point::AFTER_HURT, id);
        if self.state.units.get(target).is_some_and(|unit| unit.is_alive() && unit.hp() <= 0.0) {
            if self.content.game.deaths_wait {
                self.queue.doomed.entry(target).or_default();
            } else {
                self.die_of_hit(target);
            }
        }
    }

    fn report_hit(&mut self, total: f64) {
        let hit = self.hit();
        if let Some(explanation) = &mut hit.explanation {
            explanation.cap("overkill", total, hit.dealt);
        }
        let explanation = hit.explanation.as_deref().cloned().map(Arc::new);
        let reason = match hit {
            Hit { is_cancelled: true, .. } => "cancelled",
            Hit { missed: true, .. } => "missed",
            Hit { critical: true, .. } => "critical",
            _ => "",
        };
        let Hit { id, source, target, team, is_friendly, dealt, .. } = *hit;
        let could_crit = hit.could_crit && !hit.missed && !hit.is_cancelled;
        let skill = hit.cause.skill.clone();
        let name = hit.origin_name.clone();
        let excess = if total > dealt { settle(total, total - dealt, total) } else { 0.0 };
        let event = self.event_from(EventKind::Hit, id, &name, target);
        self.emit(Event {
            source,
            credit: Credit::to(team).friendly(is_friendly).could_crit(could_crit),
            skill,
            amount: dealt,
            excess,
            reason,
            explanation,
            ..event
        });
    }

    fn name_of(&self, origin: Option<Id>) -> Name {
        origin.and_then(|origin| self.definition_of(origin)).map(|(_, name)| name.clone()).unwrap_or_default()
    }

    #[inline(always)]
    fn event_from(&self, kind: EventKind, id: Id, name: &Name, target: Id) -> Event {
        let position = self.position_of(target).unwrap_or_default();
        Event { target: Some(target), ..Event::new(kind, id, name, position) }
    }

    /// Step 9.
    fn apply_held_buffs(&mut self, hit: &mut Hit, asked_by_source: usize) {
        let connects = !hit.missed && !hit.is_cancelled;
        let mut held = std::mem::take(&mut self.queue.held_buffs);
        self.queue.releasing = true;
        for buff in std::mem::take(&mut hit.buffs).iter().filter(|_| connects) {
            self.receive_delayed_buff(Incoming {
                caster: hit.source,
                team: hit.team,
                ..Incoming::new(hit.target, Held::Listed(buff.index), hit.cause.clone())
            });
        }
        for (index, incoming) in held.drain(..).enumerate() {
            // What an area gives is no part of the blow, even if the blow's hook placed it.
            if connects || index >= asked_by_source || incoming.is_from_aura || incoming.is_lasting {
                self.receive_delayed_buff(incoming);
            }
        }
        self.queue.releasing = false;
        self.queue.held_buffs = held;
    }

    /// Who to name for a change that the running hook makes.
    fn blame(&self) -> Name {
        self.calls
            .stack
            .last()
            .and_then(|&id| self.definition_of(id))
            .map_or_else(|| "formula".into(), |(_, name)| name.clone())
    }
}
