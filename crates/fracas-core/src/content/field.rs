//! How each type of field is read from a plain value.

use super::{Category, Content};
use crate::time::Time;
use crate::{Error, Id, Kind, Name, Result, Table, Value};
use glam::Vec2;
use std::{marker::PhantomData, ops::Deref, sync::Arc};

pub(crate) trait Field: Sized {
    fn read(value: &Value, content: &Content) -> Result<Self>;

    /// The type as the reference shows it.
    fn type_name() -> String;

    /// What leaving the field out means. `None` makes it required.
    fn absent() -> Option<Self> {
        None
    }
}

/// Implements [`Field`] for a type that needs no default.
macro_rules! field {
    ($type:ty, $name:expr, |$value:pat_param, $content:pat_param| $read:expr) => {
        impl $crate::content::Field for $type {
            fn read($value: &$crate::Value, $content: &$crate::Content) -> $crate::Result<Self> {
                $read
            }
            fn type_name() -> String {
                $name.into()
            }
        }
    };
}
pub(crate) use field;

pub(crate) fn number_within(value: &Value, low: f64, high: f64, wanted: &str) -> Result<f64> {
    value.as_number().filter(|number| (low..=high).contains(number)).ok_or_else(|| Error::expected(wanted, value))
}

fn whole_within(value: &Value, low: f64, high: f64, wanted: &str) -> Result<f64> {
    number_within(value, low, high, wanted)
        .and_then(|number| if number.fract() == 0.0 { Ok(number) } else { Err(Error::expected(wanted, value)) })
}

field!(f64, "number", |value, _| number_within(value, f64::MIN, f64::MAX, "a finite number"));
field!(f32, "number", |value, _| Ok(number_within(value, -1e9, 1e9, "a finite number within a billion")? as f32));
field!(i32, "integer", |value, _| Ok(whole_within(value, i32::MIN.into(), i32::MAX.into(), "a whole number")? as i32));
field!(u32, "integer", |value, _| Ok(whole_within(value, 0.0, u32::MAX.into(), "a whole number, 0 or more")? as u32));
field!(Time, "seconds", |value, _| Ok(Time::from_seconds(number_within(
    value,
    0.0,
    1e9,
    "a number of seconds from 0 to a billion"
)?)));
field!(Id, "handle", |value, _| value.as_id().ok_or_else(|| Error::expected("a handle", value)));
field!(Name, "string", |value, _| if let Value::Text(text) = value {
    Ok(text.clone())
} else {
    Err(Error::expected("text", value))
});
field!(Vec2, "vector", |value, _| {
    if matches!(value, Value::Vector([_, _, z]) if *z != 0.0 && z.is_finite()) {
        return Err(
            Error::expected("a vector whose z is 0", value).with_help("the ground is x and y, and `height` is apart")
        );
    }
    let within = |point: &Vec2| point.is_finite() && point.abs().max_element() <= 1e9;
    value.as_point().map(Vec2::from).filter(within).ok_or_else(|| Error::expected("a finite vector", value))
});

/// Declares a wrapper whose reading adds a check.
macro_rules! checked {
    ($(#[$doc:meta])* $type:ident($inner:ty), $name:expr, |$value:pat_param, $content:pat_param| $read:expr) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq)]
        pub(crate) struct $type(pub(crate) $inner);
        field!($type, $name, |$value, $content| $read.map($type));
    };
}

checked!(
    /// 1 or more, where `math.huge` means no end.
    Count(u32), "integer", |value, _| match value.as_number() {
        Some(f64::INFINITY) => Ok(u32::MAX),
        _ => whole_within(value, 1.0, u32::MAX.into(), "a whole number, 1 or more").map(|count| count as u32),
    }
);
checked!(Length(f32), "number", |value, _| number_within(value, 0.0, 1e6, "a number from 0 to a million")
    .map(|length| length as f32));
checked!(Share(f64), "number", |value, _| number_within(value, 0.0, 1.0, "a share from 0 to 1"));
checked!(Rate(f64), "number", |value, _| number_within(value, 0.0, 1000.0, "a rate from 0 to 1,000"));
checked!(Period(Time), "seconds", |value, content| Time::read(value, content)
    .and_then(|time| content.limits.check_period(time)));
checked!(Position(Vec2), "vector", |value, content| Vec2::read(value, content)
    .and_then(|point| content.limits.check_position(point)));
checked!(UnitId(Id), "Unit", |value, _| value
    .as_id()
    .filter(|id| id.kind() == Kind::Unit)
    .ok_or_else(|| Error::expected("a unit", value)));
checked!(Owner(Id), "handle", |value, _| {
    let can_own = |id: &Id| id.kind() != Kind::World && (id.kind() as u8) <= Kind::Item as u8;
    value
        .as_id()
        .filter(can_own)
        .ok_or_else(|| Error::expected("a unit, buff, skill, timeline, bullet, area or item", value))
});

impl Field for bool {
    fn read(value: &Value, _: &Content) -> Result<bool> {
        if let Value::Bool(value) = value { Ok(*value) } else { Err(Error::expected("true or false", value)) }
    }
    fn type_name() -> String {
        "boolean".into()
    }
    fn absent() -> Option<bool> {
        Some(false)
    }
}

impl Field for Value {
    fn read(value: &Value, _: &Content) -> Result<Value> {
        Ok(value.clone())
    }
    fn type_name() -> String {
        "any".into()
    }
    fn absent() -> Option<Value> {
        Some(Value::Nil)
    }
}

pub(crate) fn table_of(value: &Value) -> Result<&Table> {
    value.as_table().ok_or_else(|| Error::expected("a table", value))
}

/// A table that may enter the state.
impl Field for Table {
    fn read(value: &Value, content: &Content) -> Result<Table> {
        let table = table_of(value)?;
        table.check_storable(&content.limits)?;
        Ok(table.clone())
    }
    fn type_name() -> String {
        "table".into()
    }
    fn absent() -> Option<Table> {
        Some(Table::new())
    }
}

/// `false` means none too, because a request cannot hold a nil to override a model's field with.
impl<T: Field> Field for Option<T> {
    fn read(value: &Value, content: &Content) -> Result<Self> {
        if value.is_truthy() { T::read(value, content).map(Some) } else { Ok(None) }
    }
    fn type_name() -> String {
        format!("{}?", T::type_name())
    }
    fn absent() -> Option<Self> {
        Some(None)
    }
}

/// Collects every result, or every error.
pub(crate) fn all<T>(results: impl Iterator<Item = Result<T>>) -> Result<Vec<T>> {
    let mut errors = Vec::new();
    let items = results.filter_map(|result| result.map_err(|error| errors.push(error)).ok()).collect();
    Error::join(errors).map(|()| items)
}

impl<T: Field> Field for Vec<T> {
    fn read(value: &Value, content: &Content) -> Result<Self> {
        let table = value
            .as_table()
            .ok_or_else(|| Error::expected("a list", value).with_help("put it in braces: `{ ... }`"))?;
        if let Some((key, _)) = table.keyed().first() {
            return Err(Error::predicate(format!("must be a list, but has the key {key}"))
                .with_help("a list of one table is written `{ { ... } }`, and a list has no gaps"));
        }
        all(table
            .list()
            .iter()
            .enumerate()
            .map(|(index, item)| T::read(item, content).map_err(|error| error.under(index + 1))))
    }
    fn type_name() -> String {
        format!("{{ {} }}", T::type_name())
    }
    fn absent() -> Option<Self> {
        Some(Vec::new())
    }
}

/// A table of values by name, in the order of its keys.
#[derive(Clone, Debug)]
pub(crate) struct ByName<K, V>(pub(crate) Shared<(K, V)>);

impl<K: Field, V: Field> Field for ByName<K, V> {
    fn read(value: &Value, content: &Content) -> Result<Self> {
        let entry = |(key, value): (Value, &Value)| {
            if key.as_str().is_none() {
                return Err(Error::predicate(format!("must have names for keys, not {key}")));
            }
            Ok((K::read(&key, content)?, V::read(value, content).map_err(|error| error.under(key))?))
        };
        all(table_of(value)?.entries().map(entry)).map(|entries| ByName(entries.into()))
    }
    fn type_name() -> String {
        format!("{{ [{}]: {} }}", K::type_name(), V::type_name())
    }
    fn absent() -> Option<Self> {
        Some(ByName(Shared::default()))
    }
}

impl<K, V> Default for ByName<K, V> {
    fn default() -> Self {
        ByName(Shared::default())
    }
}

/// A list that requests copy from their model without allocating.
#[derive(Clone, Debug)]
pub(crate) struct Shared<T>(Option<Arc<Vec<T>>>);

impl<T> Default for Shared<T> {
    fn default() -> Self {
        Shared(None)
    }
}

impl<T> From<Vec<T>> for Shared<T> {
    fn from(items: Vec<T>) -> Self {
        Shared((!items.is_empty()).then(|| Arc::new(items)))
    }
}

impl<T> Deref for Shared<T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        self.0.as_ref().map_or(&[], |items| items)
    }
}

impl<T: Field> Field for Shared<T> {
    fn read(value: &Value, content: &Content) -> Result<Self> {
        Vec::read(value, content).map(Shared::from)
    }

    fn type_name() -> String {
        Vec::<T>::type_name()
    }

    fn absent() -> Option<Self> {
        Some(Shared::default())
    }
}

/// Free-form labels.
pub(crate) type Tags = Shared<Name>;

impl Tags {
    pub(crate) fn has(&self, tag: &str) -> bool {
        self.iter().any(|other| **other == *tag)
    }
}

/// A kind of content that is referred to by id.
pub(crate) trait Listed {
    const CATEGORY: Category;
}

/// The id of a definition that is known to exist.
pub(crate) struct Ref<M> {
    pub(crate) name: Name,
    pub(crate) index: usize,
    of: PhantomData<fn() -> M>,
}

impl<M: Listed> Ref<M> {
    pub(crate) fn find(name: &str, content: &Content) -> Result<Ref<M>> {
        let index = content.index_of(M::CATEGORY, name)?;
        Ok(Ref { name: content.ids(M::CATEGORY)[index].clone(), index, of: PhantomData })
    }
}

impl<M> Clone for Ref<M> {
    fn clone(&self) -> Self {
        Ref { name: self.name.clone(), index: self.index, of: PhantomData }
    }
}

impl<M> std::fmt::Debug for Ref<M> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.name.fmt(f)
    }
}

impl<M> Deref for Ref<M> {
    type Target = str;
    fn deref(&self) -> &str {
        &self.name
    }
}

impl<M: Listed> Field for Ref<M> {
    fn read(value: &Value, content: &Content) -> Result<Self> {
        Ref::find(
            value.as_str().ok_or_else(|| Error::expected(&format!("the id of a {}", M::CATEGORY.name()), value))?,
            content,
        )
    }
    fn type_name() -> String {
        format!("{} id", M::CATEGORY.name())
    }
}
