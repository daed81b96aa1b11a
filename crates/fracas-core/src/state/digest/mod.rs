//! The hash of the state. Each value is written as a few whole words, the same on every machine, and those are hashed.

mod instances;

use super::State;
use super::buff::Standing;
use super::realm::Realm;
use super::skill::Recharges;
use super::unit::{Course, Life};
use crate::base::{Id, Instance, Lanes, Name, Store, Table, Time, Value};
use crate::content::{Control, Immunity};
use crate::schema::{Catalog, Flags, Model, Modelled};
use glam::{Vec2, Vec3};
use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};
use xxhash_rust::xxh3::xxh3_64_with_seed;

/// Words are hashed whenever there are this many bytes of them, so that they stay in the nearest cache.
const BATCH: usize = 8 << 10;

struct Digest<'a> {
    bytes: Vec<u8>,
    /// Of the batches so far.
    hash: u64,
    catalog: &'a Catalog,
}

impl<'a> Digest<'a> {
    fn of(value: &(impl Digestible + ?Sized), catalog: &'a Catalog) -> u64 {
        let mut digest = Digest { bytes: Vec::with_capacity(2 * BATCH), hash: 0, catalog };
        value.feed(&mut digest);
        xxh3_64_with_seed(&digest.bytes, digest.hash)
    }

    #[inline]
    fn word(&mut self, word: u64) {
        self.bytes.extend_from_slice(&word.to_le_bytes());
    }

    /// The count follows the items, so that two lists cannot pass for two others.
    #[inline]
    fn list<T: Digestible>(&mut self, items: impl IntoIterator<Item = T>) {
        let mut count = 0;
        for item in items {
            item.feed(self);
            count += 1;
            if self.bytes.len() >= BATCH {
                self.hash = xxh3_64_with_seed(&self.bytes, self.hash);
                self.bytes.clear();
            }
        }
        self.word(count);
    }
}

trait Digestible {
    fn feed(&self, digest: &mut Digest<'_>);
}

impl State {
    pub(crate) fn hash(&self, catalog: &Catalog) -> u64 {
        Digest::of(self, catalog)
    }
}

/// Tells one question to the host from another, in the same way on every machine.
pub(crate) fn hash_question(id: &str, arguments: &[Value], catalog: &Catalog) -> u64 {
    Digest::of(&(id, arguments), catalog)
}

macro_rules! one_word {
    ($($type:ty => |$it:ident| $word:expr;)*) => {$(
        impl Digestible for $type {
            #[inline]
            fn feed(&self, digest: &mut Digest<'_>) {
                let $it = *self;
                digest.word($word);
            }
        }
    )*};
}

one_word! {
    bool => |it| it.into();
    u16 => |it| it.into();
    u32 => |it| it.into();
    i32 => |it| it as u64;
    u64 => |it| it;
    usize => |it| it as u64;
    f32 => |it| it.to_bits().into();
    f64 => |it| it.to_bits();
    Vec2 => |it| u64::from(it.x.to_bits()) << 32 | u64::from(it.y.to_bits());
    Id => |it| it.into();
    Time => |it| it.0 as u64;
    Life => |it| it as u64;
    Realm => |it| it.0.into();
    Course => |it| it as u64;
    Flags<Control> => |it| it.bits().into();
    Flags<Immunity> => |it| it.bits().into();
    Standing => |it| match it {
        Standing::In(buff) => buff.into(),
        Standing::Missing => 0,
        Standing::Spent => 1,
    };
}

impl Digestible for Vec3 {
    #[inline]
    fn feed(&self, digest: &mut Digest<'_>) {
        // Adding zero makes -0 and 0 one, as storing it does.
        (self.truncate(), self.z + 0.0).feed(digest);
    }
}

impl<T: Digestible + ?Sized> Digestible for &T {
    #[inline]
    fn feed(&self, digest: &mut Digest<'_>) {
        (**self).feed(digest);
    }
}

impl<T: Digestible> Digestible for Option<T> {
    #[inline]
    fn feed(&self, digest: &mut Digest<'_>) {
        digest.bytes.push(self.is_some().into());
        if let Some(value) = self {
            value.feed(digest);
        }
    }
}

impl<A: Digestible, B: Digestible> Digestible for (A, B) {
    #[inline]
    fn feed(&self, digest: &mut Digest<'_>) {
        self.0.feed(digest);
        self.1.feed(digest);
    }
}

impl<T: Digestible> Digestible for [T] {
    #[inline]
    fn feed(&self, digest: &mut Digest<'_>) {
        digest.list(self);
    }
}

impl<K: Digestible, V: Digestible> Digestible for BTreeMap<K, V> {
    fn feed(&self, digest: &mut Digest<'_>) {
        digest.list(self);
    }
}

impl Digestible for str {
    #[inline]
    fn feed(&self, digest: &mut Digest<'_>) {
        digest.word(self.len() as u64);
        digest.bytes.extend_from_slice(self.as_bytes());
    }
}

impl Digestible for Name {
    #[inline]
    fn feed(&self, digest: &mut Digest<'_>) {
        (**self).feed(digest);
    }
}

impl Digestible for Value {
    fn feed(&self, digest: &mut Digest<'_>) {
        match self {
            Value::Nil => digest.word(0),
            Value::Bool(value) => (1u32, value).feed(digest),
            Value::Number(number) => (2u32, number).feed(digest),
            Value::Text(text) => (3u32, text).feed(digest),
            Value::Vector(parts) => (4u32, &parts[..]).feed(digest),
            Value::Id(id) => (5u32, id).feed(digest),
            // A function's number changes whenever one is added before it.
            Value::Function(function) => (6u32, digest.catalog.function_name(*function)).feed(digest),
            Value::Table(table) => (7u32, table).feed(digest),
        }
    }
}

impl Digestible for Table {
    #[inline]
    fn feed(&self, digest: &mut Digest<'_>) {
        digest.word(self.len() as u64);
        if !self.is_empty() {
            self.list().feed(digest);
            self.keyed().feed(digest);
        }
    }
}

impl<M: Modelled> Digestible for Model<M> {
    #[inline]
    fn feed(&self, digest: &mut Digest<'_>) {
        self.id().feed(digest);
        self.changes().feed(digest);
    }
}

impl<T: Instance + Clone + Digestible, L: Lanes<T>> Digestible for Store<T, L> {
    fn feed(&self, digest: &mut Digest<'_>) {
        digest.word(self.made());
        digest.list(self.iter());
        self.free_slots().feed(digest);
    }
}

impl<T: Clone + Digestible> Digestible for Cow<'_, T> {
    #[inline]
    fn feed(&self, digest: &mut Digest<'_>) {
        (**self).feed(digest);
    }
}

impl Digestible for Recharges {
    fn feed(&self, digest: &mut Digest<'_>) {
        digest.list(self);
    }
}

impl<T: Digestible> Digestible for Box<T> {
    fn feed(&self, digest: &mut Digest<'_>) {
        (**self).feed(digest);
    }
}

impl<T: Digestible> Digestible for BTreeSet<T> {
    fn feed(&self, digest: &mut Digest<'_>) {
        digest.list(self);
    }
}
