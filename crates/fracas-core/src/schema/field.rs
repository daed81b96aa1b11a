//! How each type of field is read from a plain value.

use super::catalog::Catalog;
use crate::base::{Category, Error, Function, Id, Name, Result, Table, Time, Value};
use glam::{Vec2, Vec3};

/// A type that a field of a table can have.
pub trait Field: Sized {
    /// Checks a value, and gives it in this type.
    fn read(value: &Value, catalog: &Catalog) -> Result<Self>;

    /// The type as the reference shows it.
    fn type_name() -> String;

    /// What leaving the field out means. `None` makes it required.
    fn absent() -> Option<Self> {
        None
    }
}

/// Implements [`Field`] for a type that needs no default: `field!(Color, "color", |value, catalog| ...)`.
#[macro_export]
macro_rules! field {
    ($type:ty, $name:expr, |$value:pat_param, $catalog:pat_param| $read:expr) => {
        impl $crate::schema::Field for $type {
            #[inline]
            fn read($value: &$crate::Value, $catalog: &$crate::schema::Catalog) -> $crate::Result<Self> {
                $read
            }

            fn type_name() -> String {
                $name.into()
            }
        }
    };
}

#[inline]
pub(crate) fn number_within(value: &Value, low: f64, high: f64, wanted: &str) -> Result<f64> {
    value.as_number().filter(|number| (low..=high).contains(number)).ok_or_else(|| Error::expected(wanted, value))
}

pub(super) fn whole_within(value: &Value, low: f64, high: f64, wanted: &str) -> Result<f64> {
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

field!(Vec3, "vector", |value, catalog| {
    match *value {
        Value::Vector([x, y, z]) if x.abs() <= 1e9 && y.abs() <= 1e9 && z == 0.0 => Ok(Vec3::new(x, y, 0.0)),
        _ => read_solid_vector(value, catalog),
    }
});

fn read_solid_vector(value: &Value, catalog: &Catalog) -> Result<Vec3> {
    let within = |point: &Vec3| point.abs().cmple(Vec3::splat(1e9)).all();
    let found = value.as_vector().map(Vec3::from).filter(within);
    match found.ok_or_else(|| Error::expected("a finite vector", value))? {
        solid if catalog.is_3d => Ok(solid),
        _ => Err(Error::expected("a vector whose z is 0", value)
            .with_help("the ground is x and y, and `height` is apart, unless the game has `dimensions = 3`")),
    }
}

// For what lies along the ground, such as a walk. It drops a z.
field!(Vec2, "vector", |value, catalog| Vec3::read(value, catalog).map(Vec3::truncate));

impl Field for bool {
    fn read(value: &Value, _: &Catalog) -> Result<bool> {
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
    fn read(value: &Value, _: &Catalog) -> Result<Value> {
        Ok(value.clone())
    }
    fn type_name() -> String {
        "any".into()
    }
    fn absent() -> Option<Value> {
        Some(Value::Nil)
    }
}

/// A table that may enter the state.
impl Field for Table {
    fn read(value: &Value, catalog: &Catalog) -> Result<Table> {
        let table = value.to_table()?;
        table.check_storable(&catalog.limits)?;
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
    #[inline]
    fn read(value: &Value, catalog: &Catalog) -> Result<Self> {
        if value.is_truthy() { T::read(value, catalog).map(Some) } else { Ok(None) }
    }
    fn type_name() -> String {
        format!("{}?", T::type_name())
    }
    fn absent() -> Option<Self> {
        Some(None)
    }
}

/// Collects every result, or every error.
pub(crate) fn collect_all<T>(results: impl Iterator<Item = Result<T>>) -> Result<Vec<T>> {
    let mut errors = Vec::new();
    let items = results.filter_map(|result| result.map_err(|error| errors.push(error)).ok()).collect();
    Error::join(errors).map(|()| items)
}

impl<T: Field> Field for Vec<T> {
    fn read(value: &Value, catalog: &Catalog) -> Result<Self> {
        let table = value
            .as_table()
            .ok_or_else(|| Error::expected("a list", value).with_help("put it in braces: `{ ... }`"))?;
        if let Some((key, _)) = table.keyed().first() {
            return Err(Error::predicate(format!("must be a list, but has the key {key}"))
                .with_help("a list of one table is written `{ { ... } }`, and a list has no gaps"));
        }
        collect_all(
            table
                .list()
                .iter()
                .enumerate()
                .map(|(index, item)| T::read(item, catalog).map_err(|error| error.under(index + 1))),
        )
    }
    fn type_name() -> String {
        format!("{{ {} }}", T::type_name())
    }
    fn absent() -> Option<Self> {
        Some(Vec::new())
    }
}

field!(Function, "function", |value, catalog| match value {
    Value::Function(function) if function.index() < catalog.function_names.len() => Ok(*function),
    _ => Err(Error::expected("a function", value)),
});

field!(Category, "string", |value, catalog| {
    let name = Name::read(value, catalog)?;
    let found = Category::ALL.iter().copied().find(|category| category.name() == &*name);
    found.ok_or_else(|| Error::unknown("category", &name, Category::ALL.iter().map(|category| category.name())))
});

field!([f32; 2], "vector", |value, catalog| Vec2::read(value, catalog).map(Into::into));
