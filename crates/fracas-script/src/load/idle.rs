//! What can be seen to do nothing before any fight is played.

use crate::load::define::Chunks;
use fracas_core::{Category, Content, Error, Location, Table, Value};
use rustc_hash::FxHashSet;
use std::collections::BTreeSet;

/// An error, with the definition that it is about if it has no place of its own.
pub(crate) type Finding = (Error, Option<(Category, String)>);

pub(crate) fn find(content: &Content, chunks: &Chunks) -> Vec<Finding> {
    // The standard library completes only its own definitions.
    let may_give = |field: &str, id: &str| {
        let mut files = chunks.iter().filter(|(file, _)| !file.starts_with('@') || id.starts_with("fracas."));
        files.any(|(_, chunk)| chunk.supplies.may_give(field, id))
    };
    let mut found = Vec::new();
    for (category, id, idle) in content.idle_fields().filter(|(_, id, idle)| !may_give(idle.needs, id)) {
        let help = format!("set its `{}`, or leave out `{}`", idle.needs, idle.field);
        found.push((Error::new(idle.why).with_help(help).under(idle.field), Some((category, id.to_string()))));
    }

    // A buff's `on_cast` may aim any cast, and only by assigning its `target`.
    let is_aimed_later = content.ids(Category::Buff).iter().filter(|id| !id.starts_with("fracas.")).any(|id| {
        let hears = |fields: &fracas_core::Table| !fields.get("on_cast").is_nil();
        content
            .definition(Category::Buff, id)
            .is_ok_and(|buff| hears(&buff) || buff.get("on").as_table().is_some_and(hears))
    });
    let need_a_target: FxHashSet<&str> = content.skills_that_need_a_target().map(|id| &**id).collect();
    for (file, chunk) in chunks.iter().filter(|_| !is_aimed_later) {
        for (skill, line) in &chunk.supplies.casts_at_nobody {
            if need_a_target.contains(skill.as_str()) && !may_give("timeline", skill) {
                let error = Error::new(format!("the `damage` of skill \"{skill}\" has nobody to hit in this cast"))
                    .with_help("cast it with a `target`, or put the action inside a `select`");
                found.push((error.with_location(Location::new(file.as_str(), *line)), None));
            }
        }
    }
    found.extend(idle_radii(content, &may_give));
    found.extend(ticks_after_the_end(content, &may_give));
    found.extend(misspelt_clocks(content, chunks));
    found.extend(misspelt_suspensions(content));
    found
}

/// Whether a request or a hook may give a field to the instances of a definition.
type MayGive<'a> = &'a dyn Fn(&str, &str) -> bool;

fn definitions(content: &Content, category: Category) -> impl Iterator<Item = (&str, Table)> {
    content.ids(category).iter().filter_map(move |id| Some((&**id, content.definition(category, id).ok()?)))
}

/// A long area's radius is still what meets walls, what other areas hold, and the scale of its look.
fn idle_radii(content: &Content, may_give: MayGive<'_>) -> Vec<Finding> {
    let may_be_held = definitions(content, Category::Area)
        .any(|(id, area)| !area.get("touches_areas").is_nil() || may_give("touches_areas", id));
    let is_idle = |(id, area): &(&str, Table)| {
        let has_look = content.ids(Category::Look).iter().any(|look| look.strip_prefix("area.") == Some(id));
        matches!(area.get("shape").as_str(), Some("rectangle" | "beam"))
            && !area.get("radius").is_nil()
            && area.get("wall").is_nil()
            && !(may_be_held || has_look || may_give("shape", id) || may_give("wall", id))
    };
    let error = || {
        Error::new("a rectangle or a beam has its size from `length` and `width`")
            .with_help("leave out `radius`")
            .under("radius")
    };
    definitions(content, Category::Area)
        .filter(is_idle)
        .map(|(id, _)| (error(), Some((Category::Area, id.into()))))
        .collect()
}

/// A buff that adding again makes longer may live to tick.
fn ticks_after_the_end(content: &Content, may_give: MayGive<'_>) -> Vec<Finding> {
    let mut found = Vec::new();
    for category in [Category::Buff, Category::Area] {
        for (id, model) in definitions(content, category) {
            let is = |field: &str, word: &str| model.get(field).as_str() == Some(word);
            let is_one_life = category == Category::Area || is("merge", "never") || is("refresh", "keep");
            let times = model.get("period").as_number().zip(model.get("duration").as_number());
            if times.is_some_and(|(period, duration)| period > duration)
                && is_one_life
                && !model.get("on_tick").is_nil()
                && !model.get("tick_on_apply").is_truthy()
                && !["period", "duration", "remaining", "next_tick"].iter().any(|field| may_give(field, id))
            {
                let error = Error::new("it is never called, since the `period` is longer than the `duration`");
                found.push((error.with_help("shorten the `period`").under("on_tick"), Some((category, id.into()))));
            }
        }
    }
    found
}

/// Names such as `turn1` and `turn2` are meant to differ.
fn is_slip(a: &str, b: &str) -> bool {
    let letters = |name: &str| name.replace(char::is_numeric, "");
    let most = if a.len().min(b.len()) >= 8 { 2 } else { 1 };
    letters(a) != letters(b)
        && a.len().min(b.len()) >= 3
        && strsim::damerau_levenshtein(&a.to_lowercase(), &b.to_lowercase()) <= most
}

/// A host may advance any clock, so one that no script does is a mistake only if it is nearly one that is.
fn misspelt_clocks(content: &Content, chunks: &Chunks) -> Vec<Finding> {
    let advanced: Vec<(&str, Location)> = (chunks.iter())
        .flat_map(|(file, chunk)| {
            chunk.supplies.clocks.iter().map(|(clock, line)| (clock.as_str(), Location::new(file.as_str(), *line)))
        })
        .collect();
    let all = [Category::Buff, Category::Skill, Category::Area]
        .into_iter()
        .flat_map(|category| content.ids(category).iter().map(move |id| (category, &**id)));
    let counted: Vec<((Category, &str), String)> = all
        .filter_map(|(category, id)| match content.definition(category, id).ok()?.get("clock") {
            Value::Text(clock) if &**clock != "time" => Some(((category, id), clock.to_string())),
            _ => None,
        })
        .collect();
    let running = || advanced.iter().map(|(clock, _)| *clock).chain(["time"]);
    let mut found = Vec::new();
    let are_all_known = chunks.values().all(|chunk| !chunk.supplies.has_unknown_clocks);
    for ((category, id), clock) in
        counted.iter().filter(|(_, clock)| are_all_known && running().all(|other| other != clock))
    {
        if let Some(meant) = running().find(|other| is_slip(clock, other)) {
            let error = Error::new(format!("nothing advances the clock \"{clock}\""))
                .with_help(format!("did you mean `{meant}`?"));
            found.push((error.under("clock"), Some((*category, (*id).to_owned()))));
        }
    }
    for (clock, location) in advanced.iter().filter(|(clock, _)| counted.iter().all(|(_, other)| other != clock)) {
        let is_meant = |other: &str| is_slip(clock, other) && running().any(|running| running == other);
        if let Some((_, meant)) = counted.iter().find(|(_, other)| is_meant(other)) {
            let error = Error::new(format!("no buff counts the clock \"{clock}\""))
                .with_help(format!("did you mean `{meant}`?"));
            found.push((error.with_location(location.clone()), None));
        }
    }
    found
}

/// A request may give any tag, so one that no definition has is a mistake only if it is nearly one that some has.
fn misspelt_suspensions(content: &Content) -> Vec<Finding> {
    let listed = |category: Category, id: &str, field: &str| -> Vec<String> {
        let fields = content.definition(category, id).ok();
        let list = fields.as_ref().and_then(|fields| fields.get(field).as_table());
        list.into_iter().flat_map(|list| list.list()).filter_map(Value::as_str).map(str::to_owned).collect()
    };
    let mut known = BTreeSet::new();
    for category in [Category::Buff, Category::Skill, Category::Item] {
        for tag in content.ids(category).iter().flat_map(|id| listed(category, id, "tags")) {
            known.extend(tag.match_indices('.').map(|(end, _)| tag[..end].to_owned()));
            known.insert(tag);
        }
    }
    let mut found = Vec::new();
    for id in content.ids(Category::Buff) {
        for tag in listed(Category::Buff, id, "suspends").iter().filter(|tag| !known.contains(*tag)) {
            if let Some(meant) = known.iter().find(|other| is_slip(tag, other)) {
                let error =
                    Error::new(format!("nothing has the tag \"{tag}\"")).with_help(format!("did you mean `{meant}`?"));
                found.push((error.under("suspends"), Some((Category::Buff, id.to_string()))));
            }
        }
    }
    found
}
