//! Making a game's content, and reading it.

use super::view::TypedId;
use crate::base::{Category, Error, Function, Id, Location, Name, Result, Table, Value};
use crate::content::{HostCheck, IdleField, Written, check_definitions};
use crate::flow::{Args, Content, Functions, RustFunction, Scripts, World};
use crate::schema::{Catalog, Limits};
use std::fmt;
use std::sync::Arc;

/// Collects definitions in any order. They may refer to ids that come later.
#[derive(Clone, Default)]
pub struct ContentBuilder {
    written: Vec<Written>,
    function_names: Vec<Name>,
    functions: Functions,
    host_checks: Vec<(Category, HostCheck)>,
}

impl ContentBuilder {
    /// Adds a definition, with the fields that the reference lists for its category. They are a [`table!`](crate::table),
    /// or a typed one such as a [`BuffDefinition`](crate::BuffDefinition).
    pub fn define(&mut self, category: Category, id: &str, fields: impl Into<Table>) -> &mut Self {
        self.written.push(Written { category, id: id.into(), source: fields.into(), location: None });
        self
    }

    /// Adds a definition that came from a file, so that errors and faults can point there.
    pub fn define_at(&mut self, category: Category, id: &str, fields: Table, location: Location) -> &mut Self {
        self.written.push(Written { category, id: id.into(), source: fields, location: Some(location) });
        self
    }

    /// Adds a Rust function for definitions to use as a hook. Saves refer to it by `name`.
    ///
    /// It must keep nothing between calls except in `data`, or a restored world will have another future.
    pub fn function<T: Into<Value>>(
        &mut self,
        name: &str,
        body: impl Fn(&mut World, Args<'_>) -> Result<T> + Send + Sync + 'static,
    ) -> Function {
        self.add_function(name, Some(Arc::new(move |world, args| body(world, args).map(Into::into))))
    }

    /// Declares a function that the [`Scripts`](crate::scripting::Scripts) run.
    pub fn script_function(&mut self, name: &str) -> Function {
        self.add_function(name, None)
    }

    fn add_function(&mut self, name: &str, body: Option<RustFunction>) -> Function {
        self.function_names.push(name.into());
        self.functions.rust.push(body);
        Function(self.function_names.len() as u32 - 1)
    }

    /// Gives a function another name, for scripts that learn a function's best name only once all are loaded.
    pub fn rename_function(&mut self, function: Function, name: &str) -> &mut Self {
        if let Some(old) = self.function_names.get_mut(function.index()) {
            *old = name.into();
        }
        self
    }

    /// Sets what runs the script functions.
    pub fn scripts(&mut self, scripts: Arc<dyn Scripts>) -> &mut Self {
        self.functions.scripts = Some(scripts);
        self
    }

    /// Has `check` look at each definition of a category, with its id. It replaces an earlier one for that category.
    /// The engine only keeps looks, cues and HUDs, so this is how they are checked with the rest.
    pub fn check_with(&mut self, category: Category, check: fn(&str, &Table, &Catalog) -> Result<()>) -> &mut Self {
        self.host_checks.retain(|(other, _)| *other != category);
        self.host_checks.push((category, check));
        self
    }

    /// Checks every definition and every reference between them.
    ///
    /// # Errors
    /// Every problem found, in one error.
    pub fn build(self) -> Result<Content> {
        self.build_locating(&|_, _, _| None)
    }

    /// As [`build`](Self::build), asking `locate` for the line of each problem within the definition that has it.
    ///
    /// # Errors
    /// Every problem found, in one error.
    pub fn build_locating(self, locate: &dyn Fn(Category, &str, &Error) -> Option<Location>) -> Result<Content> {
        let definitions = check_definitions(self.written, self.function_names, &self.host_checks, locate)?;
        Ok(Content { definitions: Arc::new(definitions), functions: Arc::new(self.functions) })
    }
}

impl Content {
    /// Starts an empty set of definitions.
    pub fn builder() -> ContentBuilder {
        ContentBuilder::default()
    }

    /// The ids in a category, in the order they were defined.
    pub fn ids(&self, category: Category) -> &[Name] {
        self.definitions.ids(category)
    }

    /// A definition as it was written.
    ///
    /// # Errors
    /// If there is none with this id. The error suggests the nearest.
    pub fn definition(&self, category: Category, id: &str) -> Result<Table> {
        self.definitions.source(category, id).cloned()
    }

    /// Where a definition was written, if it came from a file.
    pub fn location(&self, category: Category, id: &str) -> Option<&Location> {
        self.definitions.location(category, id)
    }

    /// Ticks in a second.
    pub fn tick_rate(&self) -> u32 {
        self.definitions.game.tick_rate
    }

    /// 2, or 3 if positions and directions have a z.
    pub fn dimensions(&self) -> u32 {
        2 + u32::from(self.definitions.is_3d)
    }

    /// Whether the two are copies of one, and so share their definitions.
    pub fn is_shared_with(&self, other: &Content) -> bool {
        Arc::ptr_eq(&self.definitions, &other.definitions)
    }

    /// The game's limits.
    pub fn limits(&self) -> &Limits {
        &self.definitions.limits
    }

    /// What a table of a host's own is checked against. See [`schema`](crate::schema).
    pub fn catalog(&self) -> &Catalog {
        &self.definitions
    }

    /// The buffs and areas that have a field which can do nothing as it stands. A request or a hook may still complete
    /// them, which only a loader that sees the scripts can tell.
    pub fn idle_fields(&self) -> impl Iterator<Item = (Category, &Name, IdleField)> {
        self.definitions.idle_fields()
    }

    /// The skills that deal damage to the target of their cast, and have no condition that could ask for one.
    pub fn skills_that_need_a_target(&self) -> impl Iterator<Item = &Name> {
        self.definitions.skills_that_need_a_target()
    }
}

impl fmt::Debug for Content {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_map().entries(Category::ALL.iter().map(|&category| (category.name(), self.ids(category)))).finish()
    }
}

impl Args<'_> {
    /// The argument at `index`, from 0, or nil.
    pub fn get(&self, index: usize) -> &Value {
        self.0.get(index).unwrap_or(&Value::Nil)
    }

    /// All of them.
    pub fn all(&self) -> &[Value] {
        self.0
    }

    /// The vector at `index`, from 0.
    ///
    /// # Errors
    /// If that argument is not a vector.
    pub fn vector(&self, index: usize) -> Result<[f32; 3]> {
        let value = self.get(index);
        value.as_vector().ok_or_else(|| Error::expected("a vector", value).about(format_args!("argument {index}")))
    }

    /// The handle at `index`, from 0.
    ///
    /// # Errors
    /// If that argument is not a handle.
    pub fn id(&self, index: usize) -> Result<Id> {
        let value = self.get(index);
        value.as_id().ok_or_else(|| Error::expected("a handle", value).about(format_args!("argument {index}")))
    }

    /// The handle at `index`, in its type: `let hit: HitId = args.typed(1)?`.
    ///
    /// # Errors
    /// If that argument is not a handle of that kind.
    pub fn typed<T: TypedId>(&self, index: usize) -> Result<T> {
        T::try_from(self.id(index)?).map_err(|error| error.about(format_args!("argument {index}")))
    }
}
