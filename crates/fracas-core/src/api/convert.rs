//! Between a typed member and the plain values that a script or a tool gives and gets.

use super::member::Gives;
use crate::base::{
    AreaId, BuffId, BulletId, Error, Explanation, Id, ItemId, Name, NodeId, PlanId, Result, SkillId, Table, TimelineId,
    UnitId, Value,
};
use crate::content::Refusal;
use crate::schema::{Catalog, Field, Record, Request};

/// A method's arguments.
#[derive(Clone, Copy)]
pub(crate) struct Given<'a>(pub(super) &'a [Value]);

impl<'a> Given<'a> {
    #[inline]
    fn value(self, index: usize) -> &'a Value {
        self.0.get(index).unwrap_or(&Value::Nil)
    }

    #[inline]
    pub(super) fn read<T: Field>(self, index: usize, name: &str, catalog: &Catalog) -> Result<T> {
        let value = self.value(index);
        if value.is_nil()
            && let Some(absent) = T::absent()
        {
            return Ok(absent);
        }
        T::read(value, catalog).map_err(|error| error.under(name))
    }

    #[inline]
    pub(super) fn text(self, index: usize, name: &str) -> Result<&'a str> {
        self.value(index).as_str().ok_or_else(|| Error::expected("text", self.value(index)).under(name))
    }

    /// A table that may be left out.
    pub(super) fn request<R: Record>(self, index: usize, catalog: &Catalog) -> Result<Request<R>> {
        match self.value(index) {
            Value::Nil => R::read_request(&Table::new(), catalog),
            Value::Table(table) => R::read_request(table, catalog),
            other => {
                Err(Error::predicate(format!("takes a table as argument {}, not {}", index + 1, other.describe())))
            }
        }
    }
}

/// What a member may give.
pub(crate) trait Returned {
    const GIVES: Gives = Gives::OneValue;

    /// The type as the reference shows it.
    fn type_name() -> String;

    fn into_value(self) -> Value;
}

macro_rules! returned {
    ($($type:ty => $name:literal,)*) => {$(
        impl Returned for $type {
            fn type_name() -> String {
                $name.into()
            }

            #[inline]
            fn into_value(self) -> Value {
                self.into()
            }
        }
    )*};
}

returned! {
    bool => "boolean",
    f64 => "number",
    f32 => "number",
    i32 => "integer",
    u32 => "integer",
    u64 => "integer",
    usize => "integer",
    &str => "string",
    String => "string",
    [f32; 2] => "vector",
    [f32; 3] => "vector",
    Table => "table",
    Value => "any",
    Id => "handle",
    UnitId => "Unit",
    BuffId => "Buff",
    SkillId => "Skill",
    TimelineId => "Timeline",
    BulletId => "Bullet",
    AreaId => "Area",
    ItemId => "Item",
    PlanId => "Plan",
    NodeId => "Node",
}

impl Returned for () {
    const GIVES: Gives = Gives::Nothing;

    fn type_name() -> String {
        String::new()
    }

    fn into_value(self) -> Value {
        Value::Nil
    }
}

impl Returned for Result<(), Refusal> {
    const GIVES: Gives = Gives::Verdict;

    fn type_name() -> String {
        "(boolean, string?)".into()
    }

    fn into_value(self) -> Value {
        self.err().map(Refusal::name).into()
    }
}

impl<T: Returned> Returned for Option<T> {
    fn type_name() -> String {
        format!("{}?", T::type_name())
    }

    #[inline]
    fn into_value(self) -> Value {
        self.map_or(Value::Nil, T::into_value)
    }
}

impl<T: Returned> Returned for Vec<T> {
    fn type_name() -> String {
        format!("{{ {} }}", T::type_name())
    }

    fn into_value(self) -> Value {
        Table::from_list(self.into_iter().map(T::into_value)).into()
    }
}

impl Returned for &[Name] {
    fn type_name() -> String {
        "{ string }".into()
    }

    fn into_value(self) -> Value {
        Table::from_list(self.iter().cloned()).into()
    }
}

impl Returned for Vec<(&str, f64)> {
    fn type_name() -> String {
        "{ [string]: number }".into()
    }

    fn into_value(self) -> Value {
        Table::from_iter(self).into()
    }
}

impl Returned for Explanation {
    fn type_name() -> String {
        "string".into()
    }

    fn into_value(self) -> Value {
        self.to_string().into()
    }
}
