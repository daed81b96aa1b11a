//! The content's functions. The state holds their numbers and saves hold their names.

use super::{field, scope};
use crate::{Error, Id, Name, Result, Value, World};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use std::sync::Arc;

/// Stands for a Rust or script function within one [`Content`](crate::Content).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Function(pub(crate) u32);

impl Function {
    /// Its place among the content's functions, from 0.
    #[doc(hidden)]
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

field!(Function, "function", |value, content| match value {
    Value::Function(function) if (function.0 as usize) < content.functions.len() => Ok(*function),
    _ => Err(Error::expected("a function", value)),
});

/// What a hook was called with, in the order that the reference gives.
#[derive(Clone, Copy, Debug)]
pub struct Args<'a>(pub(crate) &'a [Value]);

impl Args<'_> {
    /// The argument at `index`, from 0, or nil.
    pub fn get(&self, index: usize) -> &Value {
        self.0.get(index).unwrap_or(&Value::Nil)
    }

    /// The handle at `index`, from 0.
    ///
    /// # Errors
    /// If that argument is not a handle.
    pub fn id(&self, index: usize) -> Result<Id> {
        self.get(index)
            .as_id()
            .ok_or_else(|| Error::expected("a handle", self.get(index)).about(format_args!("argument {index}")))
    }
}

/// A scripting language that runs some of the content's functions.
#[doc(hidden)]
pub trait Scripts: Send + Sync {
    /// Runs a function that was declared with [`ContentBuilder::script_function`](crate::ContentBuilder::script_function).
    ///
    /// # Errors
    /// Whatever the function throws. The engine records it as a fault.
    fn call(&self, world: &mut World, function: Function, args: &[Value]) -> Result<Value>;

    /// Runs Rust code that may read and write any `data`, which running scripts may hold copies of.
    fn lend_data(&self, world: &mut World, work: &mut dyn FnMut(&mut World));

    /// The function that a save knows by a name other than its present one.
    fn find(&self, name: &str) -> Option<Function>;
}

pub(crate) type RustFunction = Arc<dyn Fn(&mut World, Args<'_>) -> Result<Value> + Send + Sync>;

#[derive(Clone)]
pub(crate) struct NamedFunction {
    pub(crate) name: Name,
    /// `None` for a script's.
    pub(crate) rust: Option<RustFunction>,
}

impl Serialize for Function {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let name =
            scope::with(|content| Ok(content.functions.get(self.0 as usize).map(|function| function.name.clone())));
        name.map_err(serde::ser::Error::custom)?.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Function {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let name = Name::deserialize(deserializer)?;
        scope::with(|content| {
            let named =
                content.functions.iter().position(|function| function.name == name).map(|index| Function(index as u32));
            named
                .or_else(|| content.scripts.as_ref()?.find(&name))
                .ok_or_else(|| Error::new(format!("there is no function \"{name}\"")))
        })
        .map_err(serde::de::Error::custom)
    }
}
