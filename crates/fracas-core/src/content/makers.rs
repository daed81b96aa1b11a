//! Which skills and items can be seen to make each definition, and so must have the values that it uses.

use super::definition::Definition;
use super::definitions::Definitions;
use super::description::describe_model;
use crate::base::{Category, Error, Name, Result, Table, Tuning, Value};
use crate::schema::{Catalog, Field, Model, Values, list_value_names};
use rustc_hash::FxHashMap;

/// A skill or an item.
#[derive(Clone)]
pub(crate) struct Maker {
    pub(super) category: Category,
    pub(super) id: Name,
    pub(super) values: Table,
}

pub(crate) struct Makers {
    all: Vec<Maker>,
    /// The places in `all` of each definition's.
    of: FxHashMap<(Category, Name), Vec<usize>>,
}

/// Adds the definitions that a table's fields and built-in actions make. What a function makes cannot be seen.
fn list_made(table: &Table, catalog: &Catalog, made: &mut Vec<(Category, Name)>) {
    let action = table.get("action").as_str();
    if action.is_some_and(|action| action == "remove_buff" || catalog.has(Category::Action, action)) {
        return;
    }
    for (key, value) in table.entries() {
        let category = match key.as_str() {
            Some("data" | "values") => continue,
            Some("buff" | "buffs" | "passives") => Some(Category::Buff),
            Some("bullet") => Some(Category::Bullet),
            Some("area") => Some(Category::Area),
            Some("unit") => Some(Category::Unit),
            Some("timeline") => Some(Category::Timeline),
            _ => None,
        };
        let ids = value.as_table().map_or(std::slice::from_ref(value), Table::list).iter().filter_map(Value::as_str);
        made.extend(ids.filter_map(|id| Some((category?, id.into()))));
        if let Some(inner) = value.as_table() {
            list_made(inner, catalog, made);
        }
    }
}

impl Makers {
    pub(super) fn find(content: &Definitions) -> Makers {
        let mut makers = Makers { all: Vec::new(), of: FxHashMap::default() };
        for written in
            [Category::Skill, Category::Item].iter().flat_map(|&category| &content.written[category as usize])
        {
            let values = Values::read(written.source.get("values"), content).unwrap_or_default().0;
            makers.all.push(Maker { category: written.category, id: written.id.clone(), values });
        }
        if makers.all.iter().any(|maker| !maker.values.is_empty()) {
            for place in 0..makers.all.len() {
                makers.follow(place, content);
            }
        }
        makers
    }

    fn follow(&mut self, place: usize, content: &Definitions) {
        let mut waiting = vec![(self.all[place].category, self.all[place].id.clone())];
        while let Some((category, id)) = waiting.pop() {
            let Some(written) = content.written(category, &id) else { continue };
            let known = self.of.entry((category, id)).or_default();
            if known.last() != Some(&place) {
                known.push(place);
                list_made(&written.source, content, &mut waiting);
            }
        }
    }

    /// Each value as the first to declare it has it.
    pub(super) fn every_value(&self) -> Table {
        self.all.iter().rev().flat_map(|maker| maker.values.keyed().iter().cloned()).collect()
    }

    pub(super) fn of(&self, category: Category, id: &Name) -> Vec<Maker> {
        let places = self.of.get(&(category, id.clone())).into_iter().flatten();
        places.map(|&place| self.all[place].clone()).collect()
    }

    /// The values of those that have all of these names.
    pub(super) fn values_with<'a>(&'a self, names: &'a [Name]) -> impl Iterator<Item = &'a Table> {
        let all = self.all.iter().map(|maker| &maker.values);
        all.filter(|values| names.iter().all(|name| !values.get(name).is_nil()))
    }
}

/// Reads a definition, and tries it at each level of each of its makers.
pub(super) fn read_for_makers<M: Definition>(
    id: &Name,
    source: &Table,
    makers: &Makers,
    catalog: &Catalog,
) -> Result<Model<M>> {
    let read = |values: &Table| {
        let model = Model::with_values(id.clone(), source, values, catalog)?;
        check_each_level(&model, values, catalog).map(|()| model)
    };
    let mut first = None;
    for maker in makers.of(M::CATEGORY, id) {
        let lacks = |error: &Error| error.unknown_name().is_some() && error.message().contains("no value");
        let blame = |error: Error| match error.help() {
            Some(help) if help.starts_with("did you mean") => error,
            _ if !lacks(&error) => error,
            _ => error.with_help(format!("add it to the `values` of {} \"{}\"", maker.category, maker.id)),
        };
        let model = read(&maker.values).map_err(|errors| join_all(errors.split().into_iter().map(blame)))?;
        first.get_or_insert(model);
    }
    if let Some(model) = first {
        return Ok(model);
    }
    // Only hooks make it, so any one skill's values will do.
    let mut names = Vec::new();
    list_value_names(&source.clone().into(), &mut names);
    read(&catalog.values).or_else(|error| {
        makers.values_with(&names).filter(|_| !names.is_empty()).find_map(|values| read(values).ok()).ok_or(error)
    })
}

fn join_all(errors: impl Iterator<Item = Error>) -> Error {
    Error::join(errors.collect()).expect_err("an error splits into one or more")
}

pub(super) fn check_each_level<M: Definition>(model: &Model<M>, values: &Table, catalog: &Catalog) -> Result<()> {
    let tuning = Tuning { level: 1, values: values.clone() };
    if M::CATEGORY.has_levels() {
        describe_model(model, &tuning)?;
    }
    let last = if model.has_levels() { model.last_level().max(tuning.last_level()) } else { 1 };
    (2..=last).try_for_each(|level| model.check_at(&tuning.with_level(level), catalog))
}
