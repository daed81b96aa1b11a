//! What runs a game's functions: Rust closures, or a scripting language.

use super::world::World;
use crate::base::{Error, Function, Result, Value};
use crate::content::Definitions;
use std::sync::Arc;

/// A game's checked definitions, with its functions. It never changes, is cheap to copy, and any number of worlds can
/// share it.
#[derive(Clone)]
pub struct Content {
    pub(crate) definitions: Arc<Definitions>,
    pub(crate) functions: Arc<Functions>,
}

/// What a hook was called with, in the order that the reference gives.
#[derive(Clone, Copy, Debug)]
pub struct Args<'a>(pub(crate) &'a [Value]);

/// A scripting language that runs some of the content's functions.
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

#[derive(Clone, Default)]
pub(crate) struct Functions {
    /// By index. `None` for a script's.
    pub(crate) rust: Vec<Option<RustFunction>>,
    pub(crate) scripts: Option<Arc<dyn Scripts>>,
}

impl Functions {
    #[inline]
    fn call(&self, world: &mut World, function: Function, args: &[Value]) -> Result<Value> {
        let rust =
            self.rust.get(function.index()).ok_or_else(|| Error::new("the function belongs to other content"))?;
        match (rust, &self.scripts) {
            (Some(rust), None) => rust(world, Args(args)),
            (Some(rust), Some(scripts)) => {
                let mut result = Ok(Value::Nil);
                scripts.lend_data(world, &mut |world| result = rust(world, Args(args)));
                result
            }
            (None, Some(scripts)) => scripts.call(world, function, args),
            (None, None) => {
                let name = &world.content.function_names[function.index()];
                Err(Error::new(format!("no scripts were given to run \"{name}\"")))
            }
        }
    }
}

pub(super) fn invoke(world: &mut World, function: Function, args: &[Value]) -> Result<Value> {
    // A spare handle saves counting a reference for each call.
    let functions = world.scratch.functions.pop().unwrap_or_else(|| world.source.functions.clone());
    let result = functions.call(world, function, args);
    world.scratch.functions.push(functions);
    result
}
