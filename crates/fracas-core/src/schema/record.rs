//! One declaration for each field: its name, type, default and meaning.

use super::catalog::Catalog;
use super::field::Field;
use crate::base::{Name, Result, Table, Value};

/// Entries of a request that override its model. A nil clears the field.
pub(crate) type Changes = Vec<(Name, Value)>;

/// One field of a definition, a request or an action's arguments.
#[derive(Debug)]
pub struct FieldInfo {
    name: &'static str,
    doc: &'static str,
    pub(crate) type_name: fn() -> String,
    default: fn() -> Value,
    may_be_absent: fn() -> bool,
}

impl FieldInfo {
    /// A field that holds a `T`. `default` gives nil if it has none.
    pub const fn new<T: Field>(name: &'static str, doc: &'static str, default: fn() -> Value) -> FieldInfo {
        FieldInfo { name, doc, type_name: T::type_name, default, may_be_absent: || T::absent().is_some() }
    }

    /// The key that content writes.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// What it means.
    pub fn doc(&self) -> &'static str {
        self.doc.trim()
    }

    /// What it takes, in the notation of the reference.
    pub fn type_name(&self) -> String {
        (self.type_name)()
    }

    /// Whether it must be given.
    pub fn is_required(&self) -> bool {
        self.default().is_nil() && !(self.may_be_absent)()
    }

    /// Its value when left out, or nil.
    pub fn default(&self) -> Value {
        (self.default)()
    }
}

/// A table with declared fields.
#[derive(Debug)]
pub struct RecordInfo {
    name: &'static str,
    doc: &'static str,
    fields: &'static [FieldInfo],
    overrides: Option<&'static RecordInfo>,
}

impl RecordInfo {
    /// A record with these fields, which may also hold those of the model that it `overrides`.
    pub const fn new(
        name: &'static str,
        doc: &'static str,
        fields: &'static [FieldInfo],
        overrides: Option<&'static RecordInfo>,
    ) -> RecordInfo {
        RecordInfo { name, doc, fields, overrides }
    }

    /// For a request or an action, the model whose fields it may also hold.
    pub fn overrides(&self) -> Option<&'static RecordInfo> {
        self.overrides
    }

    /// The name that other fields' types use for it.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// What it is for.
    pub fn doc(&self) -> &'static str {
        self.doc.trim()
    }

    /// Its fields.
    pub fn fields(&self) -> &'static [FieldInfo] {
        self.fields
    }

    pub(super) fn field(&self, name: &str) -> Option<&'static FieldInfo> {
        self.fields.iter().find(|field| field.name == name)
    }
}

/// A struct that is read from a table. [`record!`](super::record) implements it.
pub trait Record: Sized {
    /// Its fields.
    const INFO: &RecordInfo;

    /// Reads its own fields, and keeps those that override a model.
    fn read_request(table: &Table, catalog: &Catalog) -> Result<Request<Self>>;

    /// Reads its own fields.
    fn from_table(table: &Table, catalog: &Catalog) -> Result<Self> {
        Self::read_request(table, catalog).map(|request| request.fields)
    }
}

/// A record that has been read.
#[derive(Clone, Debug)]
pub struct Request<R> {
    /// Its own fields.
    pub fields: R,
    /// The entries that override its model. A nil clears the field.
    pub changes: Vec<(Name, Value)>,
}

impl<R: Record> Request<R> {
    pub(crate) fn type_name() -> String {
        let is_required = R::INFO.fields.iter().any(FieldInfo::is_required);
        format!("{}{}", R::INFO.name, if is_required { "" } else { "?" })
    }
}
