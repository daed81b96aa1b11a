//! A hit on its way through the queue.

mod edit;
mod request;
mod resolve;
mod strike;

pub(crate) use edit::{absorb_hit, cancel_hit, edit_hit, edit_rolls, scale_hit, set_damage};
pub(crate) use request::request_damage;
pub(super) use request::{killing_hit, unseen_hit};
pub(super) use resolve::{event_from, name_of, name_to_blame, resolve_hit};

use crate::base::{Cause, Change, Credit, Effect, Error, Event, Explanation, Id, Name, Result, Table, UnitId};
use crate::content::{BuffModel, Skip};
use crate::schema::{Flags, Ref, SharedList, Tags, choice};
use crate::state::Dice;
use crate::table;
use glam::Vec3;
use smallvec::SmallVec;

choice!(pub(crate) Stage { OnHit = "on_hit", OnHurt = "on_hurt", Formula = "formula", OnAbsorb = "on_absorb", OnLethal = "on_lethal", Landed = "landed" });

pub(crate) struct Hit {
    pub(super) id: Id,
    pub(crate) source: Option<Id>,
    pub(crate) target: Id,
    /// The side that it counts for.
    team: Option<i32>,
    /// Whether the target is its source, or on that side.
    is_friendly: bool,
    /// Whether a death that it causes is its source's kill.
    pub(crate) is_credited: bool,
    pub(crate) origin: Option<Id>,
    origin_name: Name,
    pub(crate) damage: SmallVec<[f64; 4]>,
    pub(crate) tags: Tags,
    pub(crate) direction: Option<Vec3>,
    /// Where it strikes, if not at the middle of its target.
    pub(crate) place: Option<Vec3>,
    pub(crate) part: Option<Name>,
    pub(crate) crit_chance: f64,
    pub(crate) hit_chance: f64,
    buffs: SharedList<Ref<BuffModel>>,
    skip: Flags<Skip>,
    pub(crate) data: Table,
    pub(crate) cause: Cause,
    dice: Dice,
    stage: Stage,
    pub(crate) could_crit: bool,
    pub(crate) missed: bool,
    pub(crate) critical: bool,
    is_cancelled: bool,
    pub(crate) dealt: f64,
    explanation: Option<Box<Explanation>>,
}

/// A channel below 0 deals nothing; it does not heal.
fn total_damage(damage: &[f64]) -> f64 {
    damage.iter().fold(0.0, |sum, amount| sum + amount.max(0.0))
}

fn check_total(damage: &[f64]) -> Result<()> {
    if damage.iter().all(|amount| amount.is_finite()) && total_damage(damage).is_finite() {
        Ok(())
    } else {
        Err(Error::new("the damage would be NaN or infinite"))
    }
}

impl Hit {
    pub(crate) fn total(&self) -> f64 {
        total_damage(&self.damage)
    }

    /// Puts a death down to this hit.
    pub(super) fn credit_for_death(&self, death: Event) -> Event {
        Event {
            source: self.source.filter(|_| self.is_credited).map(UnitId),
            credit: if self.is_credited { Credit::to(self.team).friendly(self.is_friendly) } else { Credit::to(None) },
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
            explanation.changes.push(Change {
                step: self.stage.name(),
                by: by(),
                effect,
                total: total_damage(&self.damage),
            });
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
