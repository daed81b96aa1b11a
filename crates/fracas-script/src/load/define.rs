//! Running a pack's files: `define`, `require` and `test`.

use crate::bridge::convert::{push, read, read_whole};
use crate::bridge::runtime::Mode;
use crate::load::source::{Source, resolve};
use crate::sandbox::compile::{Chunk, compile};
use crate::sheet::RowOrigin;
use crate::vm::{Lua, Stored, Type};
use fracas_core::{Category, ContentBuilder, Error, Limits, Location, Result, Table, Value, table};
use rustc_hash::{FxHashMap, FxHashSet};
use std::collections::BTreeMap;
use std::ffi::CString;
use std::sync::Arc;

pub(crate) type Chunks = BTreeMap<String, Arc<Chunk>>;

enum Module {
    Running,
    Failed,
    Loaded(Stored),
}

pub(crate) struct Defined {
    pub(crate) category: Category,
    pub(crate) id: String,
    pub(crate) fields: Table,
    /// The calls that led to it, innermost first.
    pub(crate) calls: Vec<Location>,
    /// The row of a sheet that was at hand when it was made.
    pub(crate) row: Option<Arc<RowOrigin>>,
}

#[derive(Default)]
pub(crate) struct Loading {
    pub(crate) builder: ContentBuilder,
    pub(crate) source: Option<Source>,
    pub(crate) chunks: Chunks,
    pub(crate) defined: Vec<Defined>,
    pub(crate) tests: Vec<(crate::Test, Stored)>,
    pub(crate) references: Vec<(Category, String, Location)>,
    pub(crate) errors: Vec<Error>,
    pub(crate) failed: Vec<String>,
    /// The standard library's functions.
    pub(crate) library: FxHashSet<usize>,
    /// The rows of sheets, by identity.
    pub(crate) rows: FxHashMap<usize, Arc<RowOrigin>>,
    /// For each change, by its place, that a sheet has taken for its own, whether it found its cell.
    pub(crate) sheet_changes: BTreeMap<usize, Result<()>>,
    modules: BTreeMap<String, Module>,
    /// Each file's own globals.
    globals: Vec<(String, Stored)>,
    /// The files that are running, each with the number of script functions that were already.
    running: Vec<(String, usize)>,
}

pub(crate) fn install(lua: Lua<'_>, globals: i32) {
    lua.push_table(0, Category::ALL.len());
    for (index, category) in Category::ALL.iter().enumerate().filter(|(_, category)| !category.is_part_of_game()) {
        lua.push_number(index as f64);
        lua.push_native(c"define", define, 1);
        lua.set_field(-2, &CString::new(category.name()).unwrap_or_default());
    }
    lua.push_native(c"define", reference, 0);
    lua.set_field(-2, c"reference");
    lua.push_table(0, 1);
    lua.push_native(c"define", unknown_category, 0);
    lua.set_field(-2, c"__index");
    lua.freeze(-1);
    lua.set_metatable(-2);
    lua.set_field(globals, c"define");
    crate::sandbox::library::replace(
        lua,
        globals,
        &[(c"require", require), (c"test", test), (c"sheet", crate::sheet::sheet)],
    );
}

pub(crate) fn check_loading(lua: Lua<'_>, what: &str) -> Result<()> {
    if lua.runtime().mode.get() == Mode::Loading {
        Ok(())
    } else {
        Err(Error::new(format!("`{what}` can be called only while the pack loads")))
    }
}

fn unknown_category(lua: Lua<'_>) -> Result<i32> {
    let name = lua.display(2);
    let known = Category::ALL.iter().filter(|category| !category.is_part_of_game()).map(|category| category.name());
    Err(Error::new(format!("there is no `define.{name}`")).suggest(&name, known))
}

/// `define.reference(category, id)`: an id that only hooks will use, to be checked with the definitions.
fn reference(lua: Lua<'_>) -> Result<i32> {
    check_loading(lua, "define.reference")?;
    let name = lua.display(1);
    let known = Category::ALL.iter().map(|category| category.name());
    let category = *Category::ALL
        .iter()
        .find(|category| category.name() == name)
        .ok_or_else(|| Error::unknown("category", &name, known))?;
    let outside = own_callers(lua).map(|(_, location)| location).find(|location| !location.file.starts_with('@'));
    let location = row_at_hand(lua, &lua.display(2))
        .map(|row| row.home_of(&lua.display(2)))
        .or(outside)
        .unwrap_or_else(|| Location::new("", 0));
    lua.runtime().loading.borrow_mut().references.push((category, lua.display(2), location));
    lua.set_top(2);
    Ok(1)
}

fn define(lua: Lua<'_>) -> Result<i32> {
    lua.push_capture(1);
    let category = Category::ALL[lua.number(-1) as usize];
    lua.pop(1);
    let call = format!("define.{}", category.name());
    check_loading(lua, &call)?;
    let first = if category == Category::Game { 1 } else { 2 };
    let id = match read(lua, 1) {
        _ if category == Category::Game => String::new(),
        Ok(Value::Text(id)) => id.to_string(),
        _ => {
            return Err(Error::new(format!("`{call}` takes an id first, which is a string, not a {}", lua.display(1))));
        }
    };
    let read_fields = if with_source(lua, |source| Ok(source.is_recorded()))? { read } else { read_whole };
    let fields = match (
        read_fields(lua, first).map_err(|error| error.about(format_args!("{} \"{id}\"", category.name())))?,
        category,
    ) {
        (Value::Table(fields), _) => fields,
        (Value::Function(run), Category::Action) => table! { run: run },
        (Value::Function(think), Category::Controller) => table! { think: think },
        (Value::Function(fallback), Category::Question) => table! { fallback: fallback },
        (Value::Function(draw), Category::Hud) => table! { draw: draw },
        (Value::Nil, Category::Trigger | Category::Input) => Table::new(),
        _ => return Err(Error::new(format!("`{call}` takes a table of fields, not a {}", lua.display(first)))),
    };
    if (first + 1..=lua.top()).any(|slot| lua.type_of(slot) != Type::Nil) {
        return Err(
            Error::new(format!("`{call}` was given too many arguments")).with_help("its fields go in one table")
        );
    }
    if matches!(category, Category::Look | Category::Cue) {
        read_assets(lua, &fields).map_err(|error| error.about(format_args!("{} \"{id}\"", category.name())))?;
    }
    if category == Category::Game {
        raise_limits(lua, fields.get("limits"));
    }
    let calls = own_callers(lua).map(|(_, location)| location).collect();
    let row = row_at_hand(lua, &id);
    lua.runtime().loading.borrow_mut().defined.push(Defined { category, id, fields, calls, row });
    Ok(0)
}

/// Read now, so that a missing file is an error in the pack, and a replay holds its own pictures.
fn read_assets(lua: Lua<'_>, fields: &Table) -> Result<()> {
    fields.entries().try_for_each(|(key, value)| match (key.as_str(), value) {
        (Some("image" | "sound" | "font"), Value::Text(path)) => {
            with_source(lua, |source| source.asset(path)).map(drop)
        }
        (_, Value::Table(inner)) => read_assets(lua, inner),
        _ => Ok(()),
    })
}

/// The rest of the load already needs these. They are checked with the game's other fields.
fn raise_limits(lua: Lua<'_>, limits: &Value) {
    let given = |name| limits.as_table().and_then(|limits| limits.get(name).as_number()).unwrap_or(0.0);
    let memory = lua.memory();
    let budget = &lua.runtime().budget;
    memory.set_limit(memory.limit().max((given("memory").min(16_384.0) as usize) << 20));
    budget.set(budget.get() + (given("test_steps").min(4e9) as i64 - i64::from(Limits::default().test_steps)).max(0));
}

/// The callers within the file that is running, and its helpers: not those that required it.
fn own_callers(lua: Lua<'_>) -> impl Iterator<Item = (i32, Location)> {
    let outer = lua.runtime().loading.borrow().running.last().map_or(0, |(_, outer)| *outer);
    lua.callers().take(lua.callers().count().saturating_sub(outer).min(16))
}

/// The row, among the callers' variables, that the definition `id` most likely comes from.
pub(crate) fn row_at_hand(lua: Lua<'_>, id: &str) -> Option<Arc<RowOrigin>> {
    if lua.runtime().loading.try_borrow().map_or(true, |loading| loading.rows.is_empty()) {
        return None;
    }
    let rows_of = |(level, _)| {
        let locals = (1..).map_while(|index| {
            lua.push_local(level, index).then(|| {
                let row = lua.runtime().loading.borrow().rows.get(&lua.identity(-1)).cloned();
                lua.pop(1);
                row
            })
        });
        locals.flatten().collect::<Vec<_>>().into_iter().rev()
    };
    own_callers(lua).flat_map(rows_of).min_by_key(|row| std::cmp::Reverse(row.kinship(id)))
}

fn test(lua: Lua<'_>) -> Result<i32> {
    check_loading(lua, "test")?;
    let seed = if lua.type_of(3) == Type::Nil {
        Some(0.0)
    } else {
        read(lua, 3)?.as_table().and_then(|options| options.get("seed").as_number())
    };
    let (Type::Text, Type::Function, Some(seed)) = (lua.type_of(1), lua.type_of(2), seed) else {
        return Err(Error::new("`test` takes a name, a function, and if need be `{ seed = number }`"));
    };
    let location = lua.callers().next().map_or_else(|| Location::new("", 0), |(_, location)| location);
    let name = lua.display(1);
    let body = lua.store(2);
    let tests = &mut lua.runtime().loading.borrow_mut().tests;
    tests.push((crate::Test { name, location, seed: seed as u64, index: tests.len() }, body));
    Ok(0)
}

/// The path within the pack that the calling file means by its first argument.
pub(crate) fn path_argument(lua: Lua<'_>, what: &str) -> Result<String> {
    if lua.type_of(1) != Type::Text {
        return Err(Error::new(format!("`{what}` takes a path, not a {}", lua.display(1))));
    }
    resolve(&lua.callers().next().map(|(_, location)| location.file).unwrap_or_default(), &lua.display(1))
}

pub(crate) fn with_source<T>(lua: Lua<'_>, work: impl FnOnce(&mut Source) -> Result<T>) -> Result<T> {
    lua.runtime()
        .loading
        .borrow_mut()
        .source
        .as_mut()
        .map_or_else(|| Err(Error::new("the pack has finished loading")), work)
}

/// The file that the calling one means by its argument to `require`.
fn required_file(lua: Lua<'_>) -> Result<String> {
    let is_known = |file: &String| {
        lua.runtime().loading.borrow().modules.contains_key(file)
            || with_source(lua, |source| Ok(source.has(file))).unwrap_or(false)
    };
    let files_at = |path: &str| {
        let folder = if path.is_empty() { String::new() } else { format!("{path}/") };
        [format!("{}.luau", path.trim_end_matches(".luau")), format!("{folder}init.luau")]
    };
    let caller = lua.callers().next().map(|(_, location)| location.file).unwrap_or_default();
    let wanted = lua.display(1);
    let path = match wanted.strip_prefix("@self").filter(|rest| rest.is_empty() || rest.starts_with('/')) {
        Some(rest) => resolve(&format!("{}/", module_of(&caller)), &format!(".{rest}"))
            .map(|path| path.trim_start_matches('/').into()),
        None => path_argument(lua, "require"),
    };
    // By Luau's rules an `init.luau` stands for its folder, so its `./` is first looked for beside that.
    let beside = resolve(module_of(&caller), &wanted).ok().filter(|_| caller.ends_with("/init.luau"));
    let mut candidates = beside.iter().chain(path.as_ref().ok()).flat_map(|path| files_at(path));
    match candidates.find(is_known) {
        Some(file) => Ok(file),
        None => path.map(|path| files_at(&path)[0].clone()),
    }
}

/// A file's path without its ending, or for an `init.luau` that of its folder.
fn module_of(file: &str) -> &str {
    if file == "init.luau" { "" } else { file.strip_suffix("/init.luau").unwrap_or(file.trim_end_matches(".luau")) }
}

fn require(lua: Lua<'_>) -> Result<i32> {
    let file = required_file(lua)?;
    if !lua.runtime().loading.borrow().modules.contains_key(&file) {
        check_loading(lua, "require")?;
        with_source(lua, |source| {
            source.follow_link(&file);
            source.read(&file)
        })?;
        run_file(lua, &file);
    }
    let loading = lua.runtime().loading.borrow();
    match loading.modules.get(&file) {
        Some(Module::Loaded(result)) => lua.push_stored(*result),
        Some(Module::Running) => {
            let chain: Vec<&str> = loading.running.iter().map(|(file, _)| file.as_str()).collect();
            return Err(Error::new(format!("files require each other in a cycle: {} -> {file}", chain.join(" -> "))));
        }
        _ => return Err(Error::new(format!("\"{file}\" {FOLLOWS}"))),
    }
    Ok(1)
}

/// Ends the message of an error that only follows from another.
const FOLLOWS: &str = "did not load";

/// Runs a file unless it has been. Its error is noted, so that the other files are still checked.
pub(crate) fn run_file(lua: Lua<'_>, file: &str) {
    let loading = &lua.runtime().loading;
    if loading.borrow().modules.contains_key(file) {
        return;
    }
    loading.borrow_mut().modules.insert(file.into(), Module::Running);
    loading.borrow_mut().running.push((file.into(), lua.callers().count()));
    let top = lua.top();
    let result = execute(lua, file);
    lua.set_top(top);
    let result = lua.runtime().take_fatal().map_or(result, Err);
    let mut loading = loading.borrow_mut();
    loading.running.pop();
    loading.modules.insert(file.into(), result.as_ref().map_or(Module::Failed, |result| Module::Loaded(*result)));
    if let Err(error) = result {
        loading.failed.push(file.into());
        let is_repeat =
            error.message().ends_with(FOLLOWS) || (error.is_limit() && loading.errors.iter().any(Error::is_limit));
        let location = error.location().cloned().unwrap_or_else(|| Location::new(file, 0));
        loading.errors.extend((!is_repeat).then(|| error.with_location(location)));
    }
}

/// Compiles it, and reads the pictures that it names.
fn read_script(lua: Lua<'_>, file: &str) -> Result<Chunk> {
    let chunk = compile(file, &with_source(lua, |source| source.read_text(file))?)?;
    for path in &chunk.pictures.0 {
        // It may be only the end of a path, or no path at all.
        _ = with_source(lua, |source| source.asset(path));
    }
    Ok(chunk)
}

fn execute(lua: Lua<'_>, file: &str) -> Result<Stored> {
    let loading = &lua.runtime().loading;
    if file.ends_with(crate::load::timeline_file::ENDING) {
        let (id, fields) =
            crate::load::timeline_file::parse(file, &with_source(lua, |source| source.read_text(file))?)?;
        loading.borrow_mut().defined.push(Defined {
            category: Category::Timeline,
            id,
            fields,
            calls: vec![Location::new(file, 0)],
            row: None,
        });
        lua.push_nil();
        return Ok(lua.store(-1));
    }
    let compiled = loading.borrow().chunks.get(file).cloned();
    let chunk = compiled.map_or_else(|| read_script(lua, file).map(Arc::new), Ok)?;
    loading.borrow_mut().chunks.insert(file.into(), chunk.clone());
    lua.push_table(0, 0);
    lua.push_table(0, 1);
    lua.push_globals();
    lua.set_field(-2, c"__index");
    lua.freeze(-1);
    lua.set_metatable(-2);
    let globals = lua.store(-1);
    loading.borrow_mut().globals.push((file.into(), globals));
    lua.load(file, &chunk.bytecode, lua.top())?;
    lua.try_call(0, 1).map(|()| lua.store(-1))
}

/// Everything that outlives loading. Definitions come first, in an order that does not depend on the files'.
pub(crate) fn roots(lua: Lua<'_>) -> Result<Vec<(String, Stored)>> {
    let defined: Vec<_> = lua
        .runtime()
        .loading
        .borrow()
        .defined
        .iter()
        .map(|defined| (defined.category, defined.id.clone(), defined.fields.clone()))
        .collect();
    let mut roots = Vec::new();
    for (category, id, fields) in defined {
        push(lua, &fields.into())?;
        roots.push((
            if id.is_empty() { category.name().into() } else { format!("{}.{id}", category.name()) },
            lua.store(-1),
        ));
        lua.pop(1);
    }
    roots.sort_by(|a, b| a.0.cmp(&b.0));
    let loading = lua.runtime().loading.borrow();
    roots.extend(loading.modules.iter().filter_map(|(file, module)| {
        if let Module::Loaded(result) = module { Some((format!("module {file}"), *result)) } else { None }
    }));
    roots.extend(loading.globals.iter().map(|(file, globals)| (format!("globals {file}"), *globals)));
    roots.extend(loading.tests.iter().map(|(test, body)| (format!("test {}", test.name), *body)));
    Ok(roots)
}
