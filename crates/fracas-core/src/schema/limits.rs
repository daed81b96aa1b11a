//! Bounds that keep bad content from taking the game down.

use super::catalog::Catalog;
use super::reader::RecordReader;
use super::record::{FieldInfo, Record, RecordInfo, Request};
use crate::base::{Error, Result, Table, Time, Value};
use crate::schema::field;
use glam::{Vec2, Vec3};
use serde::{Deserialize, Serialize};

macro_rules! limits {
    ($($(#[doc = $doc:literal])* $name:ident = $default:literal, $most:literal;)*) => {
        /// What content may not pass. A game raises them under `limits` in its definition.
        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
        #[serde(default)]
        #[non_exhaustive]
        pub struct Limits {
            $($(#[doc = $doc])* pub $name: u32,)*
        }

        impl Default for Limits {
            fn default() -> Limits {
                Limits { $($name: $default,)* }
            }
        }

        impl Limits {
            pub(crate) fn values(&self) -> impl Iterator<Item = u32> {
                [$(self.$name),*].into_iter()
            }

            /// Each one's name, its value and the most that it may be.
            fn each(&mut self) -> impl Iterator<Item = (&'static str, &mut u32, u32)> {
                [$((stringify!($name), &mut self.$name, $most)),*].into_iter()
            }
        }

        const FIELDS: &[FieldInfo] = &[$(FieldInfo::new::<u32>(
            stringify!($name),
            concat!($($doc,)* " At most ", stringify!($most), "."),
            || Value::Number($default as f64),
        )),*];
    };
}

limits! {
    /// Script steps in one hook.
    hook_steps = 1_000_000, 4_000_000_000;
    /// Script steps in one tick, or in one call from outside a tick.
    tick_steps = 20_000_000, 4_000_000_000;
    /// Script steps in one test's own body.
    test_steps = 100_000_000, 4_000_000_000;
    /// Generations in a chain of hits, each made by a hook of the last.
    generations = 256, 1_000_000;
    /// Requests in one drain of the queue.
    requests = 1_000_000, 100_000_000;
    /// Hooks running inside one another.
    nested_hooks = 32, 64;
    /// Tables inside one another in `data`.
    data_depth = 32, 64;
    /// Values in one `data`.
    data_values = 65_536, 16_000_000;
    /// Stats derived from stats.
    derived_stats = 16, 32;
    /// Periods or timeline loops in a second: 1,000 makes 1 ms the shortest.
    periods_per_second = 1_000, 100_000;
    /// Live units, buffs, skills, timelines, bullets and areas together.
    instances = 1_000_000, 2_000_000;
    /// Buffs on one unit.
    buffs_per_unit = 1_024, 65_536;
    /// Bounces or turns of one bullet in a tick.
    bounces = 16, 4_096;
    /// Metres from the origin, along each axis.
    coordinates = 16_384, 1_000_000;
    /// MiB of script memory, of which one hook may hold a quarter, and as many again for the instances and their `data`.
    memory = 256, 16_384;
    /// Faults kept. Later ones are only counted.
    faults = 1_000, 1_000_000;
}

field!(Limits, "Limits", |value, catalog| Limits::from_table(value.to_table()?, catalog));

impl Limits {
    pub(crate) fn check(&mut self) -> Result<()> {
        let wrong = self.each().filter(|(_, limit, most)| !(1..=*most).contains(limit));
        Error::join(
            wrong
                .map(|(name, limit, most)| Error::expected(&format!("from 1 to {most}"), &(*limit).into()).under(name))
                .collect(),
        )
    }

    /// Takes the higher of each, so that what a save holds stays within bounds under a pack with lower limits.
    pub(crate) fn raise_to(&mut self, mut other: Limits) {
        for (own, other) in self.each().zip(other.each()) {
            *own.1 = (*own.1).max(*other.1);
        }
    }

    pub(crate) fn check_period(&self, period: Time) -> Result<Time> {
        let shortest = Time::from_seconds(1.0 / f64::from(self.periods_per_second));
        if period < shortest {
            let message =
                format!("a period of {} s is under the shortest allowed, {} s", period.seconds(), shortest.seconds());
            return Err(Error::limit(message, "periods_per_second"));
        }
        Ok(period)
    }

    #[inline]
    pub(crate) fn holds(&self, point: Vec2) -> bool {
        point.x.abs() <= self.coordinates as f32 && point.y.abs() <= self.coordinates as f32
    }

    #[inline]
    pub(crate) fn holds_place(&self, place: Vec3) -> bool {
        self.holds(place.truncate()) && place.z.abs() <= self.coordinates as f32
    }

    #[inline]
    pub(crate) fn check_position(&self, place: Vec3) -> Result<Vec3> {
        if self.holds_place(place) { Ok(place) } else { Err(self.too_far(place)) }
    }

    #[cold]
    fn too_far(&self, place: Vec3) -> Error {
        let shown = Value::from(place.to_array());
        Error::limit(format!("the position {shown} is not within {} m of the origin", self.coordinates), "coordinates")
    }
}

impl Record for Limits {
    const INFO: &RecordInfo = &RecordInfo::new("Limits", "What content may not pass.", FIELDS, None);

    fn read_request(table: &Table, catalog: &Catalog) -> Result<Request<Limits>> {
        let mut limits = Limits::default();
        let mut reader = RecordReader::new(Self::INFO, catalog);
        for (key, value) in table.entries() {
            match limits.each().find(|(name, ..)| key.as_str() == Some(name)) {
                Some((name, limit, _)) => *limit = reader.read(name, value).unwrap_or(*limit),
                None => reader.set_aside(&key, value),
            }
        }
        let changes = reader.take_changes().ok_or_else(|| reader.into_error())?;
        limits.check()?;
        Ok(Request { fields: limits, changes })
    }
}
