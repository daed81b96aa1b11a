//! Changing some of a table's entries where they are, at the cost of those entries.

use super::Value;
use super::summary::Summary;
use super::table::{Parts, Table};
use std::sync::Arc;

/// Each key that comes or goes moves the others along. With more than this many, the table is built afresh.
const MOST_SHIFTS: usize = 8;

/// A change to one entry of a [`Table`].
#[derive(Clone, Debug, PartialEq)]
pub struct Edit {
    /// The entry's key.
    pub key: Value,
    /// What becomes of it.
    pub edited: Edited,
}

/// What an [`Edit`] does.
#[derive(Clone, Debug, PartialEq)]
pub enum Edited {
    /// Gives the entry this value. Nil removes it.
    To(Value),
    /// Edits the table that the entry holds. An entry that holds none is left alone.
    Within(Vec<Edit>),
}

impl Table {
    /// Makes the edits, whose keys must differ, and turns them into those that would undo them. A copy of the table keeps
    /// its entries, and still shares the nested tables that were not edited.
    ///
    /// Gives about how many other entries had to be moved.
    pub fn edit(&mut self, edits: &mut [Edit]) -> usize {
        if edits.is_empty() {
            return 0;
        }
        let parts = Arc::make_mut(self.0.get_or_insert_with(|| Arc::new(Parts::default())));
        let mut moved = 0;
        let mut coming_or_going = Vec::new();
        for Edit { key, edited } in edits {
            match (parts.place_of(key), edited) {
                (Some(place), Edited::Within(edits)) => parts.change(place, |value| {
                    if let Value::Table(table) = value {
                        moved += table.edit(edits);
                    }
                }),
                (Some(place), Edited::To(new)) if !new.is_nil() => {
                    parts.change(place, |value| std::mem::swap(value, new));
                }
                (None, Edited::Within(_) | Edited::To(Value::Nil)) => {}
                (place, Edited::To(new)) => {
                    let old = place.map(|place| parts.value_at(place).clone()).unwrap_or_default();
                    coming_or_going.push((key.clone(), std::mem::replace(new, old)));
                }
            }
        }
        if !coming_or_going.is_empty() {
            moved += self.add_and_remove(coming_or_going);
        }
        self.0.take_if(|parts| parts.list.is_empty() && parts.keyed.is_empty());
        moved
    }

    /// The keys with a value are new, and those with nil are there.
    fn add_and_remove(&mut self, mut entries: Vec<(Value, Value)>) -> usize {
        let Some(parts) = self.0.as_mut().map(Arc::make_mut) else { return 0 };
        entries.sort_by(|a, b| a.0.key_order(&b.0));
        // A list shrinks from its end, and grows from there.
        entries.reverse();
        entries.retain(|(key, value)| !(value.is_nil() && parts.pop_item(key)));
        entries.reverse();
        entries.retain_mut(|(key, value)| value.is_nil() || !parts.push_item(key, value));

        // A gap that opens or closes moves entries between the list and the keyed ones.
        let last = (parts.list.len() + 1) as f64;
        let is_in_list = |key: &Value| key.as_number().is_some_and(|key| (1.0..=last).contains(&key));
        if entries.len() > MOST_SHIFTS || entries.iter().any(|(key, _)| is_in_list(key) || key.is_nil()) {
            *self = self.entries().map(|(key, value)| (key, value.clone())).chain(entries).collect();
            return self.len() * MOST_SHIFTS;
        }
        entries.into_iter().map(|(key, value)| parts.shift(key, value)).sum()
    }
}

impl Parts {
    #[inline]
    fn change(&mut self, place: usize, change: impl FnOnce(&mut Value)) {
        let value = match place.checked_sub(self.list.len()) {
            None => &mut self.list[place],
            Some(place) => &mut self.keyed[place].1,
        };
        let before = Summary::of_value(value);
        change(value);
        let after = Summary::of_value(value);
        if before != after {
            self.account(before, after);
        }
    }

    /// One part has gone and another has come.
    fn account(&mut self, gone: Summary, come: Summary) {
        if self.summary.is_capped() {
            return self.summarise();
        }
        self.summary.remove(gone);
        self.summary.add(come);
        if gone.below == self.summary.below && come.below < gone.below {
            let depths = || self.values().map(|value| Summary::of_value(value).below);
            // In a list of like tables, the first is as deep.
            if !depths().any(|below| below == gone.below) {
                self.summary.below = depths().max().unwrap_or(0);
            }
        }
    }

    /// Removes the last item of the list, if that is its key.
    fn pop_item(&mut self, key: &Value) -> bool {
        let is_last = key.as_number() == Some(self.list.len() as f64);
        let Some(item) = self.list.pop_if(|_| is_last) else { return false };
        self.account(Summary::of_value(&item), Summary::default());
        true
    }

    /// Takes the value as the next item of the list, if that is its key and it closes no gap.
    fn push_item(&mut self, key: &Value, value: &mut Value) -> bool {
        let next = self.list.len() + 1;
        if key.as_number() != Some(next as f64) || self.place_of(&(next + 1).into()).is_some() {
            return false;
        }
        self.summary.add(Summary::of_value(value));
        self.list.push(std::mem::take(value));
        true
    }

    /// Adds a keyed entry, or removes the one that is there. Gives how many come after it.
    fn shift(&mut self, key: Value, value: Value) -> usize {
        match self.keyed.binary_search_by(|(other, _)| other.key_order(&key)) {
            Ok(place) => {
                let (key, old) = self.keyed.remove(place);
                self.account(Summary::of_entry(&key, &old), Summary::default());
                self.keyed.len() - place
            }
            Err(place) => {
                self.summary.add(Summary::of_entry(&key, &value));
                self.keyed.insert(place, (key, value));
                self.keyed.len() - place - 1
            }
        }
    }
}
