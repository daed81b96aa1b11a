//! A loaded pack.

use crate::bridge::convert::push;
use crate::bridge::handle;
use crate::bridge::runtime::{LuauScripts, located};
use crate::load::change;
use crate::load::define::{self, Chunks, Defined};
use crate::sandbox::{capture, library};
use crate::sheet::Kinship;
use crate::testing::{Test, TestFailure};
use crate::vm::{Lua, Stored, Vm};
use crate::{Source, testing};
use fracas_core::{Category, Content, ContentBuilder, Error, Limits, Location, Result, Value};
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

/// A pack that has been loaded and checked, with the VM that runs its hooks.
///
/// Any number of worlds may share it, but they take turns in the VM. To run them at the same time, give each thread a
/// [`duplicate`](Pack::duplicate).
#[derive(Clone)]
pub struct Pack {
    content: Content,
    source: Source,
    /// What was defined in Rust.
    own: ContentBuilder,
    chunks: Chunks,
    has_tests: bool,
    defined: Arc<Vec<Defined>>,
    tests: Vec<(Test, Stored)>,
    scripts: Arc<LuauScripts>,
}

/// What is known once the files have run, whether or not they were right.
struct Loaded {
    pack: Result<Pack>,
    chunks: Chunks,
    defined: Arc<Vec<Defined>>,
    is_whole: bool,
}

impl Pack {
    /// Loads a pack for play. Files named `*.test.luau` are left out.
    ///
    /// # Errors
    /// Every problem found, in one error: [`Error::split`] takes them apart.
    pub fn load(source: &Source) -> Result<Pack> {
        Pack::load_into(source, Content::builder())
    }

    /// As [`load`](Self::load), beside definitions and hooks written in Rust. Each can use the other's by id.
    ///
    /// # Errors
    /// Every problem found, in one error.
    pub fn load_into(source: &Source, own: ContentBuilder) -> Result<Pack> {
        load(source, own, Chunks::new(), false)?.pack
    }

    /// Loads a pack with its `*.test.luau` files.
    ///
    /// # Errors
    /// Every problem found, in one error.
    pub fn load_with_tests(source: &Source) -> Result<Pack> {
        load(source, Content::builder(), Chunks::new(), true)?.pack
    }

    /// As [`load_with_tests`](Self::load_with_tests), and also reads the hooks for unknown names without running them.
    ///
    /// # Errors
    /// Every problem found, in one error.
    pub fn check(source: &Source) -> Result<Pack> {
        let Loaded { pack, chunks, defined, is_whole } = load(source, Content::builder(), Chunks::new(), true)?;
        let ids = |category| {
            pack.as_ref().map_or_else(
                |_| ids_written(&defined, category),
                |pack| pack.content.ids(category).iter().map(ToString::to_string).collect(),
            )
        };
        let values: Vec<&str> = pack.iter().flat_map(|pack| pack.content.catalog().value_names()).collect();
        let values = pack.is_ok().then_some(&values[..]);
        let is_own = |method: &str| chunks.values().any(|chunk| chunk.mentions.defines(method));
        let mut errors: Vec<Error> =
            chunks.iter().flat_map(|(file, chunk)| chunk.mentions.check(file, &ids, values, &is_own)).collect();
        // The id may be in a file that did not load.
        errors.retain(|error| is_whole || !error.message().ends_with('"'));
        errors.extend(pack.as_ref().err().cloned());
        in_order(errors).and(pack)
    }

    /// The same pack in a VM of its own, without reading or compiling it again. Functions written in Rust are shared.
    ///
    /// # Errors
    /// If the VM runs out of memory.
    pub fn duplicate(&self) -> Result<Pack> {
        self.with_changes(Vec::new())
    }

    /// A [`duplicate`](Self::duplicate) with fields changed, by paths such as `buff.burn.duration` or
    /// `sheet.units.csv.troll.health`. A path reaches what its files define, and not what was defined in Rust. A value such as
    /// `"x1.5"` multiplies the number, or the list of them, that is there.
    ///
    /// # Errors
    /// If a path leads nowhere, or a value is wrong. The error suggests the nearest right name.
    pub fn with_changes(&self, changes: Vec<(String, Value)>) -> Result<Pack> {
        let source = self.source.clone().with_changes([self.source.changes(), &changes].concat());
        load(&source, self.own.clone(), self.chunks.clone(), self.has_tests)?.pack
    }

    /// The line or the cell of a definition's field, such as `["timeline", "nodes", 2, "at"]`. For a function, where that starts.
    pub fn locate(&self, category: Category, id: &str, path: &[Value]) -> Option<Location> {
        let defined = self.defined.iter().find(|defined| defined.category == category && defined.id == id)?;
        let inside = |value: Value, key| Some(value.as_table()?.find(key)?.1.clone());
        if let Some(Value::Function(function)) = path.iter().try_fold(defined.fields.clone().into(), inside) {
            let origin = self.scripts.0.enter(None, |lua| {
                push(lua, &function.into())?;
                Ok(lua.origin(-1))
            });
            if let Ok(origin @ Some(_)) = origin {
                return origin;
            }
        }
        let about = path.iter().rev().cloned().fold(Error::predicate(""), Error::under);
        locate(defined, &self.chunks, &about).filter(|_| !path.is_empty()).or_else(|| home(defined))
    }

    /// Its definitions, for [`World::new`](fracas_core::World::new).
    pub fn content(&self) -> &Content {
        &self.content
    }

    /// Its files, as they were read.
    pub fn source(&self) -> &Source {
        &self.source
    }

    /// Its tests, in the order they were declared.
    pub fn tests(&self) -> impl Iterator<Item = &Test> {
        self.tests.iter().map(|(test, _)| test)
    }

    /// Runs one of its tests in a fresh world.
    ///
    /// # Errors
    /// If the test throws, or leaves a fault that it has not read.
    pub fn run_test(&self, test: &Test) -> Result<(), TestFailure> {
        self.run(test, false)
    }

    /// As [`run_test`](Self::run_test), with the state saved and loaded before every request, and every tick done twice.
    ///
    /// # Errors
    /// If the test fails, or a tick goes differently the second time.
    pub fn run_sync_test(&self, test: &Test) -> Result<(), TestFailure> {
        self.run(test, true)
    }

    fn run(&self, test: &Test, checks_sync: bool) -> Result<(), TestFailure> {
        let body = self.tests.get(test.index).filter(|(own, _)| own == test).map(|(_, body)| *body);
        testing::run(&self.scripts.0, &self.content, body, test.seed, checks_sync)
    }
}

impl std::fmt::Debug for Pack {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Pack").field("name", &self.source.name()).finish_non_exhaustive()
    }
}

fn in_order(errors: Vec<Error>) -> Result<()> {
    let mut errors: Vec<Error> = errors.into_iter().flat_map(Error::split).collect();
    errors.sort_by(|a, b| a.location().cmp(&b.location()));
    Error::join(errors)
}

pub(crate) fn ids_written(defined: &[Defined], category: Category) -> Vec<String> {
    let (field, always) = match category {
        Category::Stat => ("stats", "max_hp"),
        Category::Resource => ("resources", "hp"),
        Category::Channel => ("channels", "physical"),
        _ => {
            return defined
                .iter()
                .filter(|defined| defined.category == category)
                .map(|defined| defined.id.clone())
                .collect();
        }
    };
    let tables = defined
        .iter()
        .filter(|defined| defined.category == Category::Game)
        .filter_map(|game| game.fields.get(field).as_table());
    tables
        .flat_map(|table| table.entries())
        .filter_map(|(key, value)| Some(key.as_str().or(value.as_str())?.to_owned()))
        .chain([always.into()])
        .collect()
}

fn install(lua: Lua<'_>) {
    lua.push_globals();
    library::install(lua, 1);
    handle::install(lua, 1);
    crate::bridge::table_cache::partial::install(lua);
    define::install(lua, 1);
    crate::testing::expect::install(lua, 1);
    library::seal(lua, 1);
    lua.fix_globals(1);
    lua.push_text("");
    lua.push_metatable(-1);
    lua.freeze(-1);
    lua.set_top(0);
}

/// A build that fuses multiply and add would desync from every other, and only now and then.
fn check_arithmetic(lua: Lua<'_>) -> Result<()> {
    lua.push_globals();
    lua.get_field(-1, c"math");
    lua.get_field(-1, c"lerp");
    let (from, to, share) = std::hint::black_box((-1.0, f64::EPSILON, 1.0 - f64::EPSILON));
    for number in [from, to, share] {
        lua.push_number(number);
    }
    lua.call(3, 1);
    let is_exact = lua.number_argument(-1) == from + (to - from) * share;
    lua.set_top(0);
    let help = "this C++ compiler ignores `-ffp-contract=off` or `/fp:precise`: give its own flag in the variable LUAU_CXXFLAGS";
    if is_exact {
        Ok(())
    } else {
        Err(Error::new("this build of Luau fuses multiply and add, so its results would differ from other machines'")
            .with_help(help))
    }
}

fn load(source: &Source, own: ContentBuilder, chunks: Chunks, has_tests: bool) -> Result<Loaded> {
    source.check()?;
    let limits = Limits::default();
    let scripts = Arc::new(LuauScripts(Vm::new((limits.memory as usize) << 20)));
    let files: Vec<&String> =
        source.scripts().iter().filter(|file| has_tests || !file.ends_with(".test.luau")).collect();
    scripts.0.enter(None, |lua| {
        let runtime = lua.runtime();
        runtime.budget.set(limits.test_steps.into());
        install(lua);
        let mut loading = runtime.loading.borrow_mut();
        loading.builder = own.clone();
        // Files that are compiled already are not read again, and must stay listed.
        loading.source = Some(if chunks.is_empty() { source.clone().with_nothing_read() } else { source.clone() });
        loading.chunks = chunks;
        drop(loading);
        check_arithmetic(lua)
    })?;
    for file in &files {
        let ran = scripts.0.enter(None, |lua| {
            define::run_file(lua, file);
            Ok(())
        });
        ran.map_err(|error| located(error, Some(Location::new(file.as_str(), 0))))?;
    }
    scripts.0.enter(None, |lua| {
        // After a file has passed a limit nothing more can run, and that file's error says where.
        let first_cause = |error| in_order(lua.runtime().loading.borrow().errors.clone()).err().unwrap_or(error);
        let sealed = capture::seal(lua, define::roots(lua).map_err(first_cause)?);
        let loading = &mut *lua.runtime().loading.borrow_mut();
        let mut builder = std::mem::take(&mut loading.builder);
        let mut defined = std::mem::take(&mut loading.defined);
        let chunks = std::mem::take(&mut loading.chunks);
        let mut source =
            loading.source.take().unwrap_or_else(|| source.clone()).with_scripts(files.into_iter().cloned().collect());
        // A file that failed may be why a path leads nowhere.
        if loading.failed.is_empty() {
            change::apply_all(&mut defined, source.changes(), &loading.sheet_changes)?;
        }
        crate::load::timeline_file::read_vectors_in_space(&mut defined);
        let defined = Arc::new(defined);
        builder.scripts(scripts.clone());
        fracas_look::check_in(&mut builder);
        let content = build(builder, &defined, &chunks);

        let unread: Vec<String> = loading.failed.iter().filter_map(|file| source.read_text(file).ok()).collect();
        let may_be_unread = |error: &Error| {
            error.message().ends_with('"')
                && error
                    .unknown_name()
                    .is_some_and(|name| unread.iter().any(|text| text.contains(name) || text.contains("sheet(")))
        };
        let mut ids = BTreeMap::new();
        let dangling = loading.references.iter().filter_map(|(category, id, location)| {
            let known: &mut BTreeSet<String> =
                ids.entry(*category).or_insert_with(|| ids_written(&defined, *category).into_iter().collect());
            if known.contains(id) || content.as_ref().is_ok_and(|content| content.definition(*category, id).is_ok()) {
                return None;
            }
            let error =
                Error::unknown(category.name(), id, known.iter().map(String::as_str)).with_location(location.clone());
            Some(match &location.cell {
                Some(cell) => error.about(format_args!("{}, cell {cell}", location.file)),
                None => error,
            })
        });
        let wrong = content
            .as_ref()
            .err()
            .cloned()
            .into_iter()
            .flat_map(Error::split)
            .chain(dangling)
            .filter(|error| !may_be_unread(error));
        let whole = content.as_ref().ok().filter(|_| loading.failed.is_empty() && !source.is_recorded());
        let idle =
            whole.into_iter().flat_map(|content| crate::load::idle::find(content, &chunks)).map(|(error, about)| {
                let Some((category, id)) = about else { return error };
                let definition = defined.iter().find(|defined| defined.category == category && defined.id == id);
                let location =
                    definition.and_then(|defined| locate(defined, &chunks, &error).or_else(|| home(defined)));
                location
                    .into_iter()
                    .fold(error.about(format_args!("{} \"{id}\"", category.name())), Error::with_location)
            });
        let errors =
            std::mem::take(&mut loading.errors).into_iter().chain(sealed.err()).chain(wrong).chain(idle).collect();
        let pack = in_order(errors).and(content).map(|content| {
            *lua.runtime().limits.borrow_mut() = content.limits().clone();
            lua.end_loading((content.limits().memory as usize) << 20);
            Pack {
                content,
                source,
                own,
                chunks: chunks.clone(),
                has_tests,
                defined: defined.clone(),
                tests: std::mem::take(&mut loading.tests),
                scripts: scripts.clone(),
            }
        });
        Ok(Loaded { pack, chunks, defined, is_whole: loading.failed.is_empty() })
    })
}

/// Made by a helper in another file, a definition belongs to the line that called the helper.
fn home(Defined { id, calls, row, .. }: &Defined) -> Option<Location> {
    let line = || calls.iter().find(|call| call.file != calls[0].file).or(calls.first()).cloned();
    row.as_ref().filter(|row| row.kinship(id) > Kinship::Settings).map(|row| row.home_of(id)).or_else(line)
}

/// The cell or the line of the field that an error is about.
fn locate(defined: &Defined, chunks: &Chunks, error: &Error) -> Option<Location> {
    let field = |call: &Location| {
        Some(Location::new(call.file.clone(), chunks.get(&*call.file)?.outlines.locate(call.line, error)?))
    };
    defined
        .row
        .as_ref()
        .and_then(|row| row.blame(&defined.id, &defined.fields, error))
        .or_else(|| defined.calls.iter().rev().find_map(field))
}

fn build(mut builder: ContentBuilder, defined: &[Defined], chunks: &Chunks) -> Result<Content> {
    for definition @ Defined { category, id, fields, .. } in defined {
        match home(definition) {
            Some(location) => builder.define_at(*category, id, fields.clone(), location),
            None => builder.define(*category, id, fields.clone()),
        };
    }
    builder.build_locating(&|category, id, error| {
        locate(defined.iter().find(|defined| defined.category == category && defined.id == id)?, chunks, error)
    })
}

#[cfg(test)]
mod tests;
