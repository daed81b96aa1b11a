//! One declaration for each field: its name, type, default and meaning.

use super::{Content, Field};
use crate::{Error, Name, Result, Table, Value};

/// Entries of a request that override its model. A nil clears the field.
pub(crate) type Changes = Vec<(Name, Value)>;

/// One field of a definition, a request or an action's arguments.
#[derive(Debug)]
pub struct FieldInfo {
    pub(crate) name: &'static str,
    pub(crate) doc: &'static str,
    pub(crate) type_name: fn() -> String,
    pub(crate) default: fn() -> Value,
    pub(crate) may_be_absent: fn() -> bool,
}

impl FieldInfo {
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
    pub(crate) name: &'static str,
    pub(crate) doc: &'static str,
    pub(crate) fields: &'static [FieldInfo],
}

impl RecordInfo {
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

    pub(crate) fn field(&self, name: &str) -> Option<&'static FieldInfo> {
        self.fields.iter().find(|field| field.name == name)
    }
}

pub(crate) trait Record: Sized {
    const INFO: &RecordInfo;

    /// Reads its own fields. Those that belong to one of `others` go to `rest`.
    fn read_beside(table: &Table, content: &Content, others: &[&RecordInfo], rest: &mut Changes) -> Result<Self>;

    fn from_table(table: &Table, content: &Content) -> Result<Self> {
        Self::read_beside(table, content, &[], &mut Vec::new())
    }
}

/// Deals with an entry that is none of a record's own fields.
pub(crate) fn set_aside(
    key: &Value,
    value: &Value,
    own: &RecordInfo,
    others: &[&RecordInfo],
    rest: &mut Changes,
) -> Result<()> {
    let Value::Text(name) = key else {
        return Err(Error::predicate(format!("takes named fields, but has an entry at {key}")));
    };
    if others.iter().any(|other| other.field(name).is_some()) {
        rest.push((name.clone(), value.clone()));
        return Ok(());
    }
    let known = others.iter().flat_map(|other| other.fields).chain(own.fields).map(|field| field.name);
    Err(Error::predicate(format!("has no field `{name}`")).suggest(name, known))
}

/// The value of a field that the table left out.
#[inline]
pub(crate) fn left_out<T: Field>(
    name: &str,
    default: Value,
    table: &Table,
    content: &Content,
    errors: &mut Vec<Error>,
) -> Option<T> {
    if !default.is_nil() {
        return T::read(&default, content).map_err(|error| errors.push(error.under(name))).ok();
    }
    T::absent().or_else(|| {
        report_missing(name, table, errors);
        None
    })
}

#[cold]
fn report_missing(name: &str, table: &Table, errors: &mut Vec<Error>) {
    // A misspelt or mistyped field has been reported already.
    let is_suggested = |error: &Error| error.help().is_some_and(|help| help.contains(&format!("`{name}`?")));
    if table.get(name).is_nil() && !errors.iter().any(is_suggested) {
        errors.push(Error::predicate(format!("needs the field `{name}`")));
    }
}

/// Declares a struct that is read from a table. Fields under `derived` start at their default, and the function after
/// `finish` fills them in and checks the whole.
macro_rules! record {
    (
        $(#[doc = $about:literal])*
        $vis:vis struct $type:ident as $shown:literal {
            $($(#[doc = $doc:literal])* $field:ident: $kind:ty $(= $default:expr)?,)*
        }
        $(derived { $($derived:ident: $derived_kind:ty,)* })?
        $(finish $finish:path;)?
    ) => {
        $(#[doc = $about])*
        #[derive(Clone, Debug)]
        #[allow(dead_code, reason = "some fields are only checked here, and hosts read them from the definition")]
        $vis struct $type {
            $(pub(crate) $field: $kind,)*
            $($(pub(crate) $derived: $derived_kind,)*)?
        }

        impl $crate::content::Record for $type {
            const INFO: &$crate::RecordInfo = &$crate::RecordInfo {
                name: $shown,
                doc: concat!($($about),*),
                fields: &[$($crate::FieldInfo {
                    name: stringify!($field),
                    doc: concat!($($doc),*),
                    type_name: <$kind as $crate::content::Field>::type_name,
                    may_be_absent: || <$kind as $crate::content::Field>::absent().is_some(),
                    default: || $crate::content::record!(@default $($default)?),
                }),*],
            };

            #[allow(unused_variables, reason = "a record may have no fields")]
            fn read_beside(
                table: &$crate::Table,
                content: &$crate::Content,
                others: &[&$crate::RecordInfo],
                rest: &mut $crate::content::Changes,
            ) -> $crate::Result<Self> {
                let mut errors = Vec::new();
                $(let mut $field: Option<$kind> = None;)*
                if let Some(first) = table.list().first() {
                    errors.extend($crate::content::set_aside(&1.into(), first, Self::INFO, others, rest).err());
                }
                for (key, value) in table.keyed() {
                    let outcome = match key.as_str() {
                        $(Some(stringify!($field)) => $crate::content::Field::read(value, content)
                            .map(|read| $field = Some(read))
                            .map_err(|error| error.under(key.clone())),)*
                        _ => $crate::content::set_aside(key, value, Self::INFO, others, rest),
                    };
                    errors.extend(outcome.err());
                }
                $(if $field.is_none() {
                    let default = $crate::content::record!(@default $($default)?);
                    $field = $crate::content::left_out(stringify!($field), default, table, content, &mut errors);
                })*
                $crate::Error::join(errors)?;
                let record = $type {
                    $($field: $field.ok_or_else(|| $crate::Error::predicate(concat!("needs `", stringify!($field), "`")))?,)*
                    $($($derived: Default::default(),)*)?
                };
                $(let record = $finish(record, content)?;)?
                Ok(record)
            }
        }

        $crate::content::field!($type, $shown, |value, content| {
            <Self as $crate::content::Record>::from_table($crate::content::table_of(value)?, content)
        });
    };
    (@default) => { $crate::Value::Nil };
    (@default $default:expr) => { $crate::Value::from($default) };
}
pub(crate) use record;
