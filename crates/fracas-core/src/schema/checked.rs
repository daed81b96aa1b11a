//! Numbers, places and handles that are checked as they are read.

use super::field::{number_within, whole_within};
use crate::base::{Error, Id, Kind, Time, UnitId, Value};
use crate::schema::field;
use glam::{Vec2, Vec3};

/// Declares a wrapper whose reading adds a check.
macro_rules! checked {
    ($(#[$doc:meta])* $vis:vis $type:ident($inner:ty), $name:expr, |$value:pat_param, $catalog:pat_param| $read:expr) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq)]
        $vis struct $type(pub(crate) $inner);
        field!($type, $name, |$value, $catalog| $read.map($type));
    };
}

checked!(
    /// 1 or more, where `math.huge` means no end.
    pub(crate) Count(u32), "integer", |value, _| match value.as_number() {
        Some(f64::INFINITY) => Ok(u32::MAX),
        _ => whole_within(value, 1.0, u32::MAX.into(), "a whole number, 1 or more").map(|count| count as u32),
    }
);

checked!(
/// Metres, or another size, from 0 to a million.
pub Length(f32), "number", |value, _| number_within(value, 0.0, 1e6, "a number from 0 to a million")
    .map(|length| length as f32));

checked!(
/// A number from 0 to 1.
pub Share(f64), "number", |value, _| number_within(value, 0.0, 1.0, "a share from 0 to 1"));

checked!(
/// What a speed is multiplied by.
pub(crate) Rate(f64), "number", |value, _| number_within(value, 0.0, 1000.0, "a rate from 0 to 1,000"));

checked!(
/// What a metre counts as, where `math.huge` means that there is no way across.
pub(crate) TileCost(f64), "number", |value, _| match value.as_number() {
    Some(f64::INFINITY) => Ok(f64::INFINITY),
    _ => number_within(value, 0.0, 1000.0, "a cost from 0 to 1,000, or `math.huge`"),
});

checked!(
/// A time that is long enough to repeat.
pub(crate) Period(Time), "seconds", |value, catalog| Time::read(value, catalog)
    .and_then(|time| catalog.limits.check_period(time)));

checked!(
/// A place within the world.
pub(crate) Position(Vec3), "vector", |value, catalog| Vec3::read(value, catalog)
    .and_then(|point| catalog.limits.check_position(point)));
checked!(
    /// Metres above level 0. In three dimensions it may be below.
    pub(crate) Height(f32), "number", |value, catalog| match catalog.is_3d {
    true => f32::read(value, catalog).and_then(|z| catalog.limits.check_position(Vec3::Z * z)).map(|place| place.z),
    false => Length::read(value, catalog).map(|height| height.0),
});

impl Position {
    pub(crate) fn ground(self) -> Vec2 {
        self.0.truncate()
    }
}

field!(UnitId, "Unit", |value, _| match value {
    Value::Id(id) if id.kind() == Kind::Unit => Ok(UnitId(*id)),
    _ => Err(Error::expected("a unit", value)),
});

checked!(
/// An instance that can hold others.
pub(crate) Owner(Id), "handle", |value, _| {
    let can_own = |id: &Id| id.kind() != Kind::World && (id.kind() as u8) <= Kind::Item as u8;
    value
        .as_id()
        .filter(can_own)
        .ok_or_else(|| Error::expected("a unit, buff, skill, timeline, bullet, area or item", value))
});

/// Arithmetic in a hook easily goes below 0, which means none left.
fn at_least_zero(value: &Value) -> &Value {
    if value.as_number().is_some_and(|number| (f64::MIN..0.0).contains(&number)) { &Value::Number(0.0) } else { value }
}

checked!(
    /// A number of stacks, where less than 0 means 0.
    pub(crate) Stacks(u32), "integer", |value, catalog| u32::read(at_least_zero(value), catalog)
);

checked!(
    /// A time, where less than 0 means 0.
    pub(crate) TimeLeft(Time), "seconds", |value, catalog| Time::read(at_least_zero(value), catalog)
);

checked!(
    /// A time that may be less than 0.
    pub(crate) Wait(Time), "seconds", |value, catalog| match value.as_number().filter(|wait| *wait < 0.0) {
        Some(beyond) => Ok(Time::from_seconds(beyond.max(-1e9))),
        None => Time::read(value, catalog),
    }
);

checked!(
    /// The most that may be taken, where less than 0 means 0, and `math.huge` means all.
    pub(crate) Allowance(f64), "number", |value, catalog| match value.as_number() {
        Some(f64::INFINITY) => Ok(f64::MAX),
        _ => f64::read(value, catalog).map(|most| most.max(0.0)),
    }
);
