//! Collects definitions, then checks them all at once.

use super::function::{NamedFunction, RustFunction};
use super::{
    Args, Catalogue, Category, Content, Definition, Field, Function, Game, Limits, Model, Record, Scripts, parts::Parts,
};
use crate::buff::{TriggerModel, check_trigger_id};
use crate::{Error, Location, Name, Result, Table, Value, World};
use std::sync::Arc;

#[derive(Clone)]
struct Written {
    category: Category,
    id: Name,
    source: Table,
    location: Option<Location>,
}

/// Collects definitions in any order. They may refer to ids that come later.
#[derive(Clone, Default)]
pub struct ContentBuilder {
    written: Vec<Written>,
    functions: Vec<NamedFunction>,
    scripts: Option<Arc<dyn Scripts>>,
}

impl ContentBuilder {
    /// Adds a definition, with the fields that the reference lists for its category.
    pub fn define(&mut self, category: Category, id: &str, fields: Table) -> &mut Self {
        self.written.push(Written { category, id: id.into(), source: fields, location: None });
        self
    }

    /// Adds a definition that came from a file, so that errors and faults can point there.
    #[doc(hidden)]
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
        let rust: RustFunction = Arc::new(move |world, args| body(world, args).map(Into::into));
        self.functions.push(NamedFunction { name: name.into(), rust: Some(rust) });
        Function(self.functions.len() as u32 - 1)
    }

    /// Declares a function that the [`Scripts`] run.
    #[doc(hidden)]
    pub fn script_function(&mut self, name: &str) -> Function {
        self.functions.push(NamedFunction { name: name.into(), rust: None });
        Function(self.functions.len() as u32 - 1)
    }

    /// Gives a function another name, for scripts that learn a function's best name only once all are loaded.
    #[doc(hidden)]
    pub fn rename_function(&mut self, function: Function, name: &str) -> &mut Self {
        for named in self.functions.get_mut(function.0 as usize) {
            named.name = name.into();
        }
        self
    }

    /// Sets what runs the script functions.
    #[doc(hidden)]
    pub fn scripts(&mut self, scripts: Arc<dyn Scripts>) -> &mut Self {
        self.scripts = Some(scripts);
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
    #[doc(hidden)]
    pub fn build_locating(self, locate: &dyn Fn(Category, &str, &Error) -> Option<Location>) -> Result<Content> {
        let catalogues = Category::ALL.iter().map(|_| Catalogue::default()).collect();
        let parts = Parts { catalogues, functions: self.functions, scripts: self.scripts, ..Parts::default() };
        let mut build = Build { content: Content(Arc::new(parts)), errors: Vec::new(), locate };
        build.check_function_names();
        for written in self.written {
            build.list(written);
        }
        build.read_game();
        build.read_models();
        Error::join(build.errors).map(|()| build.content)
    }
}

struct Build<'a> {
    content: Content,
    errors: Vec<Error>,
    locate: &'a dyn Fn(Category, &str, &Error) -> Option<Location>,
}

fn subject(category: Category, id: &str) -> String {
    if category == Category::Game { "the game".into() } else { format!("{} \"{id}\"", category.name()) }
}

impl Build<'_> {
    fn parts(&mut self) -> &mut Parts {
        Arc::get_mut(&mut self.content.0).expect("content is not shared until it is built")
    }

    fn check_function_names(&mut self) {
        let mut seen = rustc_hash::FxHashSet::default();
        for function in self.content.functions.iter().filter(|function| !seen.insert(function.name.clone())) {
            self.errors.push(Error::new(format!("two functions are named \"{}\"", function.name)));
        }
    }

    fn list(&mut self, Written { category, id, source, location }: Written) {
        let id = if category == Category::Game { Name::default() } else { id };
        let problem = if category.fields().is_none() {
            Error::predicate("must be declared in the game's definition")
        } else if id.is_empty() && category != Category::Game {
            Error::predicate("needs an id that is not empty")
        } else if self.content.has(category, &id) {
            let error = Error::predicate("is defined twice");
            match self.content.location(category, &id) {
                Some(first) => error.with_help(format!("the first is at {first}")),
                None => error,
            }
        } else {
            return self.enter(category, id, source, location);
        };
        let problem = problem.about(subject(category, &id));
        self.errors.push(location.into_iter().fold(problem, Error::with_location));
    }

    fn enter(&mut self, category: Category, id: Name, source: Table, location: Option<Location>) {
        let catalogue = &mut self.parts().catalogues[category as usize];
        if !catalogue.indices.contains_key(&id) {
            catalogue.indices.insert(id.clone(), catalogue.ids.len());
            catalogue.ids.push(id);
            catalogue.sources.push((source, location));
        }
    }

    fn report(&mut self, category: Category, id: &str, error: Error) {
        for error in error.about(subject(category, id)).split() {
            let location = (self.locate)(category, id, &error).or_else(|| self.content.location(category, id).cloned());
            self.errors.push(location.into_iter().fold(error, Error::with_location));
        }
    }

    fn read_game(&mut self) {
        self.enter(Category::Game, Name::default(), Table::new(), None);
        let (source, location) = self.content.catalogues[Category::Game as usize].sources[0].clone();
        let source = Game::complete(&source);
        for (category, name) in Game::declared(&source) {
            self.enter(category, name, Table::new(), location.clone());
        }
        // Limits bound what the other definitions may say. Errors in them come out with the game's others.
        self.parts().limits = Limits::read(source.get("limits"), &self.content).unwrap_or_default();
        match Game::read(&source, &self.content) {
            Ok(game) => self.parts().game = game,
            Err(error) => self.report(Category::Game, "", error),
        }
    }

    fn read_each<T>(&mut self, category: Category, read: impl Fn(&Name, &Table, &Content) -> Result<T>) -> Vec<T> {
        let mut models = Vec::new();
        for (index, id) in self.content.ids(category).to_vec().into_iter().enumerate() {
            match read(&id, &self.content.catalogues[category as usize].sources[index].0, &self.content) {
                Ok(model) => models.push(model),
                Err(error) => self.report(category, &id, error),
            }
        }
        models
    }

    fn models<M: Definition>(&mut self) -> Vec<Model<M>> {
        self.read_each(M::CATEGORY, |id, source, content| Model::new(id.clone(), source, content))
    }

    fn read_models(&mut self) {
        // Reading a model needs only the others' ids, so the order does not matter.
        self.parts().units = self.models();
        self.parts().buffs = self.models();
        self.parts().skills = self.models();
        self.parts().skill_causes =
            self.content.ids(Category::Skill).iter().map(|id| Some(id.clone()).into()).collect();
        self.parts().timelines = self.models();
        self.parts().bullets = self.models();
        self.parts().areas = self.models();
        self.parts().items = self.models();
        self.parts().actions = self.models();
        self.parts().controllers = self.models();
        self.parts().tiles = self.models();
        self.parts().inputs = self.models();
        self.parts().scenarios = self.models();
        self.parts().looks = self.models();
        self.parts().cues = self.models();
        self.parts().huds = self.models();
        self.read_each(Category::Look, |id, _, content| crate::presentation::check_look_id(id, content));
        self.read_each(Category::Trigger, |id, source, content| {
            check_trigger_id(id).and(TriggerModel::from_table(source, content))
        });
        if self.errors.is_empty() {
            let timelines = self.content.skills.iter().map(|skill| crate::skill::own_timeline(skill, &self.content));
            self.parts().skill_timelines =
                super::all(timelines).map_err(|error| self.errors.push(error)).unwrap_or_default();
        }
    }
}
