//! Checks all of a game's definitions at once, and makes models of them.

use super::buff::{TriggerModel, check_trigger_id};
use super::definition::Definition;
use super::definitions::{Definitions, Written};
use super::game::Game;
use super::makers::{Makers, check_each_level, read_for_makers};
use super::question::check_question_id;
use super::skill::{Launch, SkillModel, own_timeline};
use crate::base::{Category, Cause, Error, Location, Name, Result, Table};
use crate::schema::{Catalog, Field, Limits, Model, Record, collect_all};
use rustc_hash::FxHashSet;

/// Checks a definition that the engine only keeps for hosts, given its id.
pub(crate) type HostCheck = fn(&str, &Table, &Catalog) -> Result<()>;

/// Gives the line of a problem within the definition that has it.
pub(crate) type Locate<'a> = &'a dyn Fn(Category, &str, &Error) -> Option<Location>;

/// The error holds every problem that was found.
pub(crate) fn check_definitions(
    written: Vec<Written>,
    function_names: Vec<Name>,
    host_checks: &[(Category, HostCheck)],
    locate: Locate<'_>,
) -> Result<Definitions> {
    let mut checker = Checker { content: Definitions::default(), errors: Vec::new(), locate };
    checker.content.written.resize(Category::ALL.len(), Vec::new());
    checker.list_functions(function_names);
    for definition in written {
        checker.list(definition);
    }
    checker.read_game();
    checker.read_models();
    for &(category, check) in host_checks {
        checker.read_each(category, |id, source, catalog| check(id, source, catalog));
    }
    checker.read_each(Category::Trigger, |id, source, catalog| {
        check_trigger_id(id).and(TriggerModel::from_table(source, catalog))
    });
    Error::join(checker.errors)?;
    let mut content = checker.content;
    content.skill_timelines = collect_all(content.skills.iter().map(|skill| own_timeline(skill, &content)))?;
    Ok(content)
}

struct Checker<'a> {
    content: Definitions,
    errors: Vec<Error>,
    locate: Locate<'a>,
}

fn subject(category: Category, id: &str) -> String {
    if category == Category::Game { "the game".into() } else { format!("{} \"{id}\"", category.name()) }
}

impl Checker<'_> {
    fn list_functions(&mut self, names: Vec<Name>) {
        let mut seen = FxHashSet::default();
        for name in names.iter().filter(|name| !seen.insert(*name)) {
            self.errors.push(Error::new(format!("two functions are named \"{name}\"")));
        }
        self.content.catalog.function_names = names.into();
    }

    fn list(&mut self, mut written: Written) {
        let category = written.category;
        if category == Category::Game {
            written.id = Name::default();
        }
        let problem = if category.is_part_of_game() {
            Error::predicate("must be declared in the game's definition")
        } else if written.id.is_empty() && category != Category::Game {
            Error::predicate("needs an id that is not empty")
        } else if self.content.has(category, &written.id) {
            let error = Error::predicate("is defined twice");
            match self.content.location(category, &written.id) {
                Some(first) => error.with_help(format!("the first is at {first}")),
                None => error,
            }
        } else {
            return self.enter(written);
        };
        self.add_error(problem.about(subject(category, &written.id)), written.location);
    }

    fn enter(&mut self, written: Written) {
        if !self.content.has(written.category, &written.id) {
            self.content.catalog.add(written.category, written.id.clone());
            self.content.written[written.category as usize].push(written);
        }
    }

    fn add_error(&mut self, error: Error, location: Option<Location>) {
        self.errors.push(match location {
            Some(location) => error.with_location(location),
            None => error,
        });
    }

    fn report(&mut self, category: Category, id: &str, error: Error) {
        for error in error.about(subject(category, id)).split() {
            let location = (self.locate)(category, id, &error).or_else(|| self.content.location(category, id).cloned());
            self.add_error(error, location);
        }
    }

    fn read_game(&mut self) {
        self.enter(Written { category: Category::Game, id: Name::default(), source: Table::new(), location: None });
        let Written { source, location, .. } = self.content.written[Category::Game as usize][0].clone();
        let source = Game::complete(&source);
        for (category, id) in Game::declared(&source) {
            self.enter(Written { category, id, source: Table::new(), location: location.clone() });
        }
        // Limits bound what the other definitions may say. Errors in them come out with the game's others.
        self.content.catalog.limits = Limits::read(source.get("limits"), &self.content).unwrap_or_default();
        self.content.catalog.is_3d = source.get("dimensions").as_number() == Some(3.0);
        match Game::read(&source, &self.content) {
            Ok(game) => self.content.game = game,
            Err(error) => self.report(Category::Game, "", error),
        }
    }

    fn read_each<T>(&mut self, category: Category, read: impl Fn(&Name, &Table, &Catalog) -> Result<T>) -> Vec<T> {
        let mut models = Vec::new();
        for Written { id, source, .. } in self.content.written[category as usize].clone() {
            match read(&id, &source, &self.content) {
                Ok(model) => models.push(model),
                Err(error) => self.report(category, &id, error),
            }
        }
        models
    }

    fn models<M: Definition>(&mut self, makers: &Makers) -> Vec<Model<M>> {
        self.read_each(M::CATEGORY, |id, source, catalog| read_for_makers(id, source, makers, catalog))
    }

    /// Reading a model needs only the others' ids, so the order does not matter.
    fn read_models(&mut self) {
        let makers = Makers::find(&self.content);
        self.content.catalog.values = makers.every_value();
        self.content.units = self.models(&makers);
        self.content.buffs = self.models(&makers);
        self.content.skills = self.read_each(Category::Skill, |id, source, catalog| {
            let skill: Model<SkillModel> = read_for_makers(id, source, &makers, catalog)?;
            if let Some(Launch::Inline(timeline)) = &skill.timeline {
                check_each_level(timeline, &skill.values.0, catalog).map_err(|error| error.under("timeline"))?;
            }
            Ok(skill)
        });
        self.content.skill_causes = self
            .content
            .skills
            .iter()
            .map(|skill| Cause::default().put_down_to(Some(skill.id().clone())).tuned(&skill.values.at_level(1)))
            .collect();
        self.content.timelines = self.models(&makers);
        self.content.bullets = self.models(&makers);
        self.content.areas = self.models(&makers);
        self.content.items = self.models(&makers);
        self.content.actions = self.models(&makers);
        self.content.controllers = self.models(&makers);
        self.content.tiles = self.models(&makers);
        self.content.inputs = self.models(&makers);
        self.content.questions = self.read_each(Category::Question, |id, source, catalog| {
            check_question_id(id).and_then(|()| Model::new(id.clone(), source, catalog))
        });
        self.content.scenarios = self.models(&makers);
    }
}
