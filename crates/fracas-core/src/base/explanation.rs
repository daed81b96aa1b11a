//! Why a number is what it is.

use super::cause::Link;
use super::value::Name;
use std::fmt;

/// What one change did to a number.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Effect {
    /// Added this, which may be negative.
    Add(f64),
    /// Added this share: 0.25 is 25%.
    Percent(f64),
    /// Multiplied by this.
    Multiply(f64),
    /// Replaced it with this.
    Set(f64),
    /// Cancelled the hit or the heal.
    Cancel,
}

/// One change to a hit, a heal or a stat.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Change {
    /// The step that made it, such as `"on_hurt"` or `"modifier"`. A modifier that lost within its group is `"outdone"`.
    pub step: &'static str,
    /// The buff or item that made it; or `"crit"`, `"miss"`, `"formula"`, `"bounds"`, `"overkill"`, `"overheal"`.
    pub by: Name,
    /// What it did.
    pub effect: Effect,
    /// The total after it.
    pub total: f64,
}

/// How a hit, a heal or a stat came to its value.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Explanation {
    /// What it began as: each channel's damage, the healing, or the stat's base.
    pub start: Vec<(Name, f64)>,
    /// Each change, in order.
    pub changes: Vec<Change>,
    /// What was dealt or healed, or the stat's value.
    pub result: f64,
    /// `"dealt"`, `"healed"` or `"in all"`.
    pub verb: &'static str,
    /// What made it, nearest first, back to the cast.
    pub causes: Vec<Link>,
}

impl Explanation {
    /// Ends it with what health had room for.
    pub(crate) fn cap(&mut self, excess: &str, total: f64, result: f64) {
        if short(total - result) > 0.0 {
            self.changes.push(Change {
                step: "landed",
                by: excess.into(),
                effect: Effect::Add(result - total),
                total: result,
            });
        }
        self.result = result;
    }

    pub(super) fn chain(&self) -> String {
        self.causes.iter().map(|cause| format!(" <- {}", cause.label())).collect()
    }
}

/// A number to at most three decimals.
pub(super) fn short(number: f64) -> f64 {
    if number.abs() < 1e12 { libm::round(number * 1000.0) / 1000.0 + 0.0 } else { number }
}

impl fmt::Display for Change {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let effect = match self.effect {
            Effect::Add(amount) => format!("{:+}", short(amount)),
            Effect::Percent(share) => format!("{:+}%", short(share * 100.0)),
            Effect::Multiply(factor) => format!("x{}", short(factor)),
            Effect::Set(value) => format!("={}", short(value)),
            Effect::Cancel => "cancelled by".into(),
        };
        match self.step {
            "formula" => write!(f, "{} {effect}", self.by),
            "outdone" => write!(f, "({effect} {}, outdone)", self.by),
            _ => write!(f, "{effect} {}", self.by),
        }
    }
}

/// Such as `30 fire; x1.5 mark; crit x1.8; -25 shield; 56 dealt`.
impl fmt::Display for Explanation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let start: Vec<String> = self.start.iter().map(|(name, amount)| format!("{} {name}", short(*amount))).collect();
        f.write_str(&start.join(" + "))?;
        self.changes.iter().try_for_each(|change| write!(f, "; {change}"))?;
        write!(f, "; {} {}", short(self.result), self.verb)
    }
}
