//! Reading a record's fields one by one, so that every mistake in a table is reported at once.

use super::by_level::read_by_level;
use super::catalog::Catalog;
use super::field::Field;
use super::record::{Changes, FieldInfo, RecordInfo};
use crate::base::{Error, Name, Table, Value};

/// Collects what is wrong with a table while a [`Record`](super::Record) reads it.
pub struct RecordReader<'a> {
    info: &'static RecordInfo,
    catalog: &'a Catalog,
    changes: Changes,
    errors: Vec<Error>,
}

impl<'a> RecordReader<'a> {
    /// For a table with these fields.
    #[inline]
    pub fn new(info: &'static RecordInfo, catalog: &'a Catalog) -> RecordReader<'a> {
        RecordReader { info, catalog, changes: Vec::new(), errors: Vec::new() }
    }

    /// Reads one of the record's own fields. `None` if it is wrong.
    #[inline]
    pub fn read<T: Field>(&mut self, name: &str, value: &Value) -> Option<T> {
        read_by_level(value, self.catalog).map_err(|error| self.report(name, error)).ok()
    }

    /// As [`read`](Self::read), for a value that the field has refused as it stands.
    #[cold]
    #[inline(never)]
    pub(crate) fn read_again<T: Field>(&mut self, name: &str, value: &Value) -> Option<T> {
        self.read(name, value)
    }

    #[cold]
    fn report(&mut self, name: &str, error: Error) {
        self.errors.push(error.under(name));
    }

    /// A record has no items without a name.
    #[inline]
    pub fn refuse_list(&mut self, table: &Table) {
        if let Some(first) = table.list().first() {
            self.set_aside(&1.into(), first);
        }
    }

    /// Deals with an entry that is none of the record's own fields.
    pub fn set_aside(&mut self, key: &Value, value: &Value) {
        let Value::Text(name) = key else {
            return self.errors.push(Error::predicate(format!("takes named fields, but has an entry at {key}")));
        };
        let overridden = self.info.overrides().map_or(&[][..], RecordInfo::fields);
        if overridden.iter().any(|field| field.name() == &**name) {
            return self.changes.push((name.clone(), value.clone()));
        }
        let known = overridden.iter().chain(self.info.fields()).map(FieldInfo::name);
        self.errors.push(Error::predicate(format!("has no field `{name}`")).suggest(name, known));
    }

    /// The value of a field that was not read, and has no default. `None` if it is required.
    #[inline]
    pub fn left_out<T: Field>(&mut self, name: &str) -> Option<T> {
        T::absent().or_else(|| {
            self.report_missing(name);
            None
        })
    }

    #[cold]
    fn report_missing(&mut self, name: &str) {
        let is_mistyped = |error: &Error| error.path().first().and_then(Value::as_str) == Some(name);
        let is_misspelt = |error: &Error| error.help().is_some_and(|help| help.contains(&format!("`{name}`?")));
        if !self.errors.iter().any(|error| is_mistyped(error) || is_misspelt(error)) {
            self.errors.push(Error::needs(name));
        }
    }

    /// The entries that override a model. `None` if anything was wrong.
    #[inline]
    pub fn take_changes(&mut self) -> Option<Vec<(Name, Value)>> {
        self.errors.is_empty().then(|| std::mem::take(&mut self.changes))
    }

    /// Every mistake, in one error.
    #[cold]
    pub fn into_error(self) -> Error {
        Error::join(self.errors).err().unwrap_or_else(|| Error::new("a field could not be read"))
    }
}
