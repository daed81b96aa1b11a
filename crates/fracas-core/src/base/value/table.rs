//! Tables with one order, whatever their history.

use super::Value;
use super::edit::{Edit, Edited};
use super::summary::Summary;
use crate::base::error::Result;
use serde::{Deserialize, Serialize};
use std::cmp::Ordering;
use std::fmt;
use std::sync::Arc;

/// So many keys are searched one by one.
const FEW: usize = 12;

/// A list with keyed entries beside it, like a Luau table. It is stored by value, cheap to copy, and always iterates in
/// one order: the list, then the other keys sorted.
#[derive(Clone, Default, Deserialize)]
#[serde(from = "Vec<(Value, Value)>")]
pub struct Table(pub(super) Option<Arc<Parts>>);

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Parts {
    /// First, since it tells most tables apart.
    pub(super) summary: Summary,
    pub(super) list: Vec<Value>,
    pub(super) keyed: Vec<(Value, Value)>,
}

impl Default for Parts {
    fn default() -> Parts {
        Parts { summary: Summary::EMPTY, list: Vec::new(), keyed: Vec::new() }
    }
}

impl Parts {
    pub(super) fn summarise(&mut self) {
        let mut summary = Summary::EMPTY;
        for item in &self.list {
            summary.add(Summary::of_value(item));
        }
        for (key, value) in &self.keyed {
            summary.add(Summary::of_entry(key, value));
        }
        self.summary = summary;
    }

    pub(super) fn values(&self) -> impl Iterator<Item = &Value> {
        self.list.iter().chain(self.keyed.iter().map(|(_, value)| value))
    }

    #[inline]
    pub(super) fn place_of(&self, key: &Value) -> Option<usize> {
        match *key {
            Value::Text(ref text) => self.place_of_text(text.as_bytes()),
            Value::Number(index)
                if index >= 1.0 && index <= self.list.len() as f64 && index == index as usize as f64 =>
            {
                Some(index as usize - 1)
            }
            _ => self.keyed.binary_search_by(|(other, _)| other.key_order(key)).ok().map(|at| self.list.len() + at),
        }
    }

    #[inline]
    fn place_of_text(&self, key: &[u8]) -> Option<usize> {
        // Most names differ in length, which is quicker to tell than their order.
        if self.keyed.len() <= FEW {
            let is_it =
                |(other, _): &(Value, Value)| other.as_str().is_some_and(|other| is_same_text(other.as_bytes(), key));
            return self.keyed.iter().position(is_it).map(|place| self.list.len() + place);
        }
        let mut low = 0;
        let mut high = self.keyed.len();
        while low < high {
            let middle = low.midpoint(high);
            let order = match &self.keyed[middle].0 {
                Value::Text(text) => text_order(text.as_bytes(), key),
                Value::Number(_) => Ordering::Less,
                _ => Ordering::Greater,
            };
            match order {
                Ordering::Less => low = middle + 1,
                Ordering::Greater => high = middle,
                Ordering::Equal => return Some(self.list.len() + middle),
            }
        }
        None
    }

    #[inline]
    pub(super) fn value_at(&self, place: usize) -> &Value {
        self.list.get(place).unwrap_or_else(|| &self.keyed[place - self.list.len()].1)
    }
}

/// Most keys differ in their first letter, which saves a call of the C library.
#[inline(always)]
pub(super) fn text_order(a: &[u8], b: &[u8]) -> Ordering {
    match (a.first(), b.first()) {
        (Some(a), Some(b)) if a != b => a.cmp(b),
        _ => a.cmp(b),
    }
}

#[inline(always)]
fn is_same_text(a: &[u8], b: &[u8]) -> bool {
    a.len() == b.len() && a.first() == b.first() && a == b
}

impl Serialize for Table {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.entries())
    }
}

impl PartialEq for Table {
    #[inline]
    fn eq(&self, other: &Table) -> bool {
        // Most tables that are compared are copies of one another, which share their parts.
        self.is_shared_with(other) || self.0 == other.0
    }
}

/// Builds a [`Table`] with text keys: `table! { duration: 6.0, tags: vec!["fire"] }`.
#[macro_export]
macro_rules! table {
    ($($key:ident: $value:expr),* $(,)?) => {
        $crate::Table::from(::std::vec![$(($crate::Value::from(stringify!($key)), $crate::Value::from($value))),*])
    };
}

impl Table {
    /// An empty table.
    pub const fn new() -> Table {
        Table(None)
    }

    /// A table with these items at 1, 2, 3 and so on.
    pub fn from_list<T: Into<Value>>(items: impl IntoIterator<Item = T>) -> Table {
        let list: Vec<Value> = items.into_iter().map(Into::into).collect();
        if list.iter().any(Value::is_nil) {
            return list.into_iter().enumerate().map(|(index, item)| (index + 1, item)).collect();
        }
        Table::of(list, Vec::new())
    }

    fn of(mut list: Vec<Value>, mut keyed: Vec<(Value, Value)>) -> Table {
        if list.is_empty() && keyed.is_empty() {
            return Table::new();
        }
        // Room for one more is not worth a move.
        list.shrink_to(list.len() + 1);
        keyed.shrink_to(keyed.len() + 1);
        let mut parts = Parts { summary: Summary::EMPTY, list, keyed };
        parts.summarise();
        Table(Some(Arc::new(parts)))
    }

    /// About how many bytes it takes, as the limit on memory counts them.
    #[inline]
    pub fn weight(&self) -> usize {
        self.summary().weight as usize
    }

    /// How many values it holds, with those of nested tables, as the limit `data_values` counts them.
    #[inline]
    pub fn value_count(&self) -> usize {
        self.summary().values as usize
    }

    /// How many tables are inside one another, counting this one, as the limit `data_depth` counts them.
    #[inline]
    pub fn depth(&self) -> u32 {
        1 + self.summary().below
    }

    #[inline]
    pub(super) fn summary(&self) -> Summary {
        self.0.as_ref().map_or(Summary::default(), |parts| parts.summary)
    }

    /// Whether one is a copy of the other, which is quicker to tell than whether they are equal.
    #[inline]
    pub fn is_shared_with(&self, other: &Table) -> bool {
        self.0.as_ref().map(Arc::as_ptr) == other.0.as_ref().map(Arc::as_ptr)
    }

    /// How many entries it has.
    #[inline]
    pub fn len(&self) -> usize {
        self.list().len() + self.keyed().len()
    }

    /// The place among the [`entries`](Self::entries) and the value of the one with this key.
    #[inline]
    pub fn find(&self, key: &Value) -> Option<(usize, &Value)> {
        let parts = self.0.as_ref()?;
        parts.place_of(key).map(|place| (place, parts.value_at(place)))
    }

    /// As [`find`](Self::find), for a key that is text.
    #[inline]
    pub fn find_text(&self, key: &[u8]) -> Option<(usize, &Value)> {
        let parts = self.0.as_ref()?;
        parts.place_of_text(key).map(|place| (place, parts.value_at(place)))
    }

    /// The items at 1, 2, 3 and so on, up to the first gap.
    #[inline]
    pub fn list(&self) -> &[Value] {
        self.0.as_ref().map_or(&[], |parts| &parts.list)
    }

    /// The entries outside the list, sorted by key.
    #[inline]
    pub fn keyed(&self) -> &[(Value, Value)] {
        self.0.as_ref().map_or(&[], |parts| &parts.keyed)
    }

    /// Every entry: the list, then the keyed ones.
    pub fn entries(&self) -> impl Iterator<Item = (Value, &Value)> {
        let listed = self.list().iter().enumerate().map(|(index, item)| ((index + 1).into(), item));
        listed.chain(self.keyed().iter().map(|(key, value)| (key.clone(), value)))
    }

    /// Whether it has no entries.
    pub fn is_empty(&self) -> bool {
        self.0.is_none()
    }

    /// The value under a text key, or nil.
    pub fn get(&self, key: &str) -> &Value {
        self.find_text(key.as_bytes()).map_or(&Value::Nil, |(_, value)| value)
    }

    /// Sets one entry; nil removes it.
    pub fn set(&mut self, key: impl Into<Value>, value: impl Into<Value>) {
        self.edit(&mut [Edit { key: key.into(), edited: Edited::To(value.into()) }]);
    }

    /// This table with the entries of `other` put over it.
    #[inline]
    pub(crate) fn under(&self, other: &Table) -> Table {
        match (self.is_empty(), other.is_empty()) {
            (_, true) => self.clone(),
            (true, _) => other.clone(),
            _ => self.merged(other),
        }
    }

    fn merged(&self, other: &Table) -> Table {
        self.entries().chain(other.entries()).map(|(key, value)| (key, value.clone())).collect()
    }

    pub(crate) fn without(&self, key: &str) -> Table {
        self.entries()
            .filter(|(other, _)| other.as_str() != Some(key))
            .map(|(key, value)| (key, value.clone()))
            .collect()
    }

    /// Whether it holds something that may not enter the state, such as a function or NaN.
    #[inline]
    pub(crate) fn has_unfit(&self) -> bool {
        self.summary().unfit > 0
    }
}

/// Of entries with one key the last counts, and a nil value leaves its key out.
impl From<Vec<(Value, Value)>> for Table {
    fn from(mut keyed: Vec<(Value, Value)>) -> Table {
        let is_record = keyed.iter().all(|(key, value)| key.as_str().is_some() && !value.is_nil());
        if is_record && keyed.is_sorted_by(|a, b| a.0.key_order(&b.0).is_lt()) {
            return Table::of(Vec::new(), keyed);
        }
        keyed.sort_by(|a, b| a.0.key_order(&b.0));
        keyed.dedup_by(|later, kept| {
            let same = later.0.key_order(&kept.0).is_eq();
            if same {
                std::mem::swap(later, kept);
            }
            same
        });
        let mut list = Vec::new();
        keyed.retain_mut(|(key, value)| {
            if !value.is_nil() && key.as_number() == Some(list.len() as f64 + 1.0) {
                list.push(std::mem::take(value));
            }
            !value.is_nil() && !key.is_nil()
        });
        Table::of(list, keyed)
    }
}

impl From<Table> for Vec<(Value, Value)> {
    fn from(table: Table) -> Self {
        table.entries().map(|(key, value)| (key, value.clone())).collect()
    }
}

impl<K: Into<Value>, V: Into<Value>> FromIterator<(K, V)> for Table {
    fn from_iter<I: IntoIterator<Item = (K, V)>>(entries: I) -> Table {
        entries.into_iter().map(|(key, value)| (key.into(), value.into())).collect::<Vec<(Value, Value)>>().into()
    }
}

impl fmt::Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_empty() {
            return f.write_str("{}");
        }
        let keyed = self.keyed().iter().map(|(key, value)| match key.as_str() {
            Some(name) => format!("{name} = {value}"),
            None => format!("[{key}] = {value}"),
        });
        write!(f, "{{ {} }}", self.list().iter().map(Value::to_string).chain(keyed).collect::<Vec<_>>().join(", "))
    }
}

impl fmt::Debug for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
