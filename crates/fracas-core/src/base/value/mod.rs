//! Plain values: what definitions, requests and `data` are made of.

mod edit;
mod summary;
mod table;

pub use edit::{Edit, Edited};
pub use table::Table;

use super::error::{Error, Result};
use super::function::Function;
use super::id::Id;
use glam::Vec2;
use lean_string::LeanString;
use serde::{Deserialize, Serialize};
use std::borrow::Borrow;
use std::cmp::Ordering;
use std::fmt;
use std::ops::Deref;
use table::text_order;

/// Text that is cheap to copy. Up to 16 bytes need no allocation.
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub struct Name(LeanString);

/// By way of a `String`, since the reader of CBOR lends no text that is longer than its buffer.
impl<'de> Deserialize<'de> for Name {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Name, D::Error> {
        String::deserialize(deserializer).map(Name::from)
    }
}

impl Deref for Name {
    type Target = str;
    #[inline]
    fn deref(&self) -> &str {
        &self.0
    }
}

impl Borrow<str> for Name {
    fn borrow(&self) -> &str {
        self
    }
}

impl From<&str> for Name {
    #[inline]
    fn from(text: &str) -> Name {
        Name(text.into())
    }
}

impl From<String> for Name {
    fn from(text: String) -> Name {
        Name(text.into())
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl fmt::Debug for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(&self.0, f)
    }
}

/// A value as content sees it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
// After a tag of one byte, a move would read across several recent writes at once, and the processor stalls on that.
#[repr(u64)]
pub enum Value {
    /// Nothing.
    #[default]
    Nil,
    /// True or false.
    Bool(bool),
    /// A number.
    Number(f64),
    /// Text.
    Text(Name),
    /// A vector. In a flat game, positions and directions use its first two parts.
    Vector([f32; 3]),
    /// A handle to something in the world.
    Id(Id),
    /// One of the content's functions. It means nothing without that content, so serde refuses it.
    #[serde(skip)]
    Function(Function),
    /// A list, a map, or both.
    Table(Table),
}

impl Value {
    /// Whether this is [`Value::Nil`].
    #[inline]
    pub fn is_nil(&self) -> bool {
        matches!(self, Value::Nil)
    }

    /// False for nil and false, as in Luau.
    #[inline]
    pub fn is_truthy(&self) -> bool {
        !matches!(self, Value::Nil | Value::Bool(false))
    }

    /// The number, if this is one.
    #[inline]
    pub fn as_number(&self) -> Option<f64> {
        if let Value::Number(number) = self { Some(*number) } else { None }
    }

    /// The text, if this is text.
    #[inline]
    pub fn as_str(&self) -> Option<&str> {
        if let Value::Text(text) = self { Some(text) } else { None }
    }

    /// The first two parts, if this is a vector.
    pub fn as_point(&self) -> Option<[f32; 2]> {
        if let Value::Vector([x, y, _]) = self { Some([*x, *y]) } else { None }
    }

    /// All three parts, if this is a vector.
    #[inline]
    pub fn as_vector(&self) -> Option<[f32; 3]> {
        if let Value::Vector(parts) = self { Some(*parts) } else { None }
    }

    /// The id, if this is a handle.
    #[inline]
    pub fn as_id(&self) -> Option<Id> {
        if let Value::Id(id) = self { Some(*id) } else { None }
    }

    /// The table, if this is one.
    #[inline]
    pub fn as_table(&self) -> Option<&Table> {
        if let Value::Table(table) = self { Some(table) } else { None }
    }

    /// About how many bytes its text or its table takes.
    #[inline]
    pub fn weight(&self) -> usize {
        match self {
            Value::Text(text) => text.len(),
            Value::Table(table) => table.weight(),
            _ => 0,
        }
    }

    /// The order of keys in a table: numbers, text, booleans, vectors, then handles.
    #[inline(always)]
    pub fn key_order(&self, other: &Value) -> Ordering {
        match (self, other) {
            (Value::Text(a), Value::Text(b)) => text_order(a.as_bytes(), b.as_bytes()),
            _ => self.order_of_other_keys(other),
        }
    }

    fn order_of_other_keys(&self, other: &Value) -> Ordering {
        let rank = |value: &Value| match value {
            Value::Number(_) => 0,
            Value::Text(_) => 1,
            Value::Bool(_) => 2,
            Value::Vector(_) => 3,
            Value::Id(id) => 4 + id.kind() as u8,
            _ => u8::MAX,
        };
        // Adding zero makes -0 and 0 one key, as they are in Luau.
        let numbers = |a: f64, b: f64| (a + 0.0).total_cmp(&(b + 0.0));
        match (self, other) {
            (Value::Number(a), Value::Number(b)) => numbers(*a, *b),
            (Value::Bool(a), Value::Bool(b)) => a.cmp(b),
            (Value::Vector(a), Value::Vector(b)) => {
                (0..3).fold(Ordering::Equal, |so_far, i| so_far.then(numbers(a[i].into(), b[i].into())))
            }
            (Value::Id(a), Value::Id(b)) if a.kind() == b.kind() => a.cmp(b),
            _ => rank(self).cmp(&rank(other)),
        }
    }

    pub(crate) fn describe(&self) -> String {
        match self {
            Value::Table(_) => "a table".into(),
            Value::Function(_) => "a function".into(),
            Value::Text(text) => format!("the text {:?}", text.chars().take(40).collect::<String>()),
            Value::Number(number) if number.is_nan() => "NaN".into(),
            Value::Number(number) if number.is_infinite() => "infinity".into(),
            Value::Number(number) if number.abs() >= 1e16 => format!("{number:e}"),
            other => other.to_string(),
        }
    }

    /// The table, or an error that says what this is instead.
    pub fn to_table(&self) -> Result<&Table> {
        self.as_table().ok_or_else(|| Error::expected("a table", self))
    }
}

/// Writes the value as it would be typed in Luau.
impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Value::Nil => f.write_str("nil"),
            Value::Bool(value) => value.fmt(f),
            Value::Number(value) => value.fmt(f),
            Value::Text(text) => write!(f, "{text:?}"),
            Value::Vector([x, y, z]) if *z == 0.0 => write!(f, "({x}, {y})"),
            Value::Vector([x, y, z]) => write!(f, "({x}, {y}, {z})"),
            Value::Id(id) => id.fmt(f),
            Value::Function(_) => f.write_str("function"),
            Value::Table(table) => table.fmt(f),
        }
    }
}

macro_rules! into_value {
    ($($type:ty => |$it:ident| $value:expr;)*) => {$(
        impl From<$type> for Value {
            #[inline]
            fn from($it: $type) -> Value {
                $value
            }
        }
    )*};
}

into_value! {
    () => |_it| Value::Nil;
    bool => |it| Value::Bool(it);
    f64 => |it| Value::Number(it);
    f32 => |it| Value::Number(it.into());
    i32 => |it| Value::Number(it.into());
    u32 => |it| Value::Number(it.into());
    usize => |it| Value::Number(it as f64);
    &str => |it| Value::Text(it.into());
    String => |it| Value::Text(it.into());
    Name => |it| Value::Text(it);
    u64 => |it| Value::Number(it as f64);
[f32; 2] => |it| Value::Vector([it[0], it[1], 0.0]);
    [f32; 3] => |it| Value::Vector(it);
    Id => |it| Value::Id(it);
    Function => |it| Value::Function(it);
    Table => |it| Value::Table(it);
}

impl<T: Into<Value>> From<Option<T>> for Value {
    fn from(value: Option<T>) -> Value {
        value.map_or(Value::Nil, Into::into)
    }
}

impl<T: Into<Value>> From<Vec<T>> for Value {
    fn from(items: Vec<T>) -> Value {
        Value::Table(Table::from_list(items))
    }
}

/// A place or a direction: `[x, y]`, or in a game with three dimensions `[x, y, z]`.
pub trait Vector: Into<Value> + Copy {}

impl Vector for [f32; 2] {}
impl Vector for [f32; 3] {}

pub(crate) fn vector(point: Vec2) -> Value {
    point.to_array().into()
}
