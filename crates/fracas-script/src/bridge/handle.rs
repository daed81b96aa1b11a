//! Handles: light userdata that hold an id, and reach the engine's members by name.

use crate::bridge::convert::{push, push_result, read_into, read_whole};
use crate::bridge::runtime::{Mode, run_frame, spend};
use crate::bridge::table_cache::{self, has_nothing_to_lend};
use crate::testing;
use crate::vm::{Direct, Lua, Native, Type};
use fracas_core::scripting::{call_method, gives_verdict};
use fracas_core::{Category, Error, Id, Kind, Member, Result, Value, World};
use rustc_hash::FxHashMap;
use std::{ffi::CStr, sync::LazyLock};

const STEPS_PER_IMAGINING: usize = 1000;

/// The world's methods that take a closure or any number of arguments: each one's name, signature and meaning.
pub(crate) const SCRIPTED: [(&str, &str, &str); 3] = [
    (
        "ask",
        "(question: question id, ...: any) -> any",
        "Asks the host a question. With no host, its fallback answers.",
    ),
    ("together", "(requests: function) -> any", "Makes several requests, and drains the queue once, after the last."),
    (
        "imagine",
        "(attempt: function, seed: integer?) -> any",
        "For bots, HUDs and tests. Lets `attempt` change the world, even with `run` and `step`, then puts everything back and gives its result. Random numbers inside come from `seed`.",
    ),
];

struct Index {
    atoms: FxHashMap<&'static [u8], i16>,
    /// By atom, then by kind.
    members: Vec<[Option<&'static Member>; Kind::ALL.len() + 1]>,
}

static INDEX: LazyLock<Index> = LazyLock::new(|| {
    let mut index = Index { atoms: FxHashMap::default(), members: Vec::new() };
    for (kind, member) in Kind::ALL.iter().flat_map(|&kind| kind.members().iter().map(move |member| (kind, member))) {
        let next = index.atoms.len() as i16;
        let atom = *index.atoms.entry(member.name().as_bytes()).or_insert(next) as usize;
        index.members.resize(index.atoms.len(), Default::default());
        index.members[atom][kind as usize] = Some(member);
    }
    index
});

/// Luau asks once for each string, so a member is then found without comparing text.
pub(crate) fn atom(name: &[u8]) -> i16 {
    INDEX.atoms.get(name).copied().unwrap_or(-1)
}

#[inline(always)]
fn member(id: Id, atom: i32) -> Option<&'static Member> {
    INDEX.members.get(atom as usize)?[id.kind() as usize]
}

#[inline(always)]
fn receiver(lua: Lua<'_>) -> Result<Id> {
    lua.handle(1).ok_or_else(|| Error::new("this is not a handle"))
}

#[inline(always)]
fn field(lua: Lua<'_>, id: Id) -> Result<&'static Member> {
    member(id, lua.atom(2)).ok_or_else(|| no_such_field(lua, id))
}

/// Where the name is right and something else is wrong, the nearest name would mislead.
#[cold]
fn no_such_field(lua: Lua<'_>, id: Id) -> Error {
    let name = lua.display(2);
    let Some(error) = id.kind().member(&name).err().filter(|_| lua.type_of(2) == Type::Text) else {
        return Error::new(format!("{} has only named fields, but was indexed with a {name}", id.kind().name()));
    };
    let is_declared = |category| lua.world(|world| world.content().definition(category, &name)).is_ok();
    let reader = [Category::Stat, Category::Resource]
        .into_iter()
        .find(|category| id.kind() == Kind::Unit && is_declared(*category));
    match reader {
        Some(category) => error.with_help(format!("read it with `unit:{}(\"{name}\")`", category.name())),
        None if id == Id::WORLD
            && [Kind::Hit, Kind::Unit, Kind::Cast].iter().any(|kind| kind.member(&name).is_ok()) =>
        {
            error.with_help("a scenario's hook is given the world first, as in `function(world, hit)`")
        }
        None => error,
    }
}

struct ReadField;

impl Direct for ReadField {
    #[inline]
    fn call(lua: Lua<'_>) -> Result<i32> {
        let id = receiver(lua)?;
        table_cache::open(lua, id, field(lua, id)?).map(|()| 1)
    }
}

/// The engine charges a hook for its requests as it goes. A test or an imagining pays here.
#[inline]
fn charged_request<T>(lua: Lua<'_>, work: impl FnOnce(&mut World) -> Result<T>) -> Result<T> {
    if !lua.runtime().mode.get().is_host() {
        return table_cache::request(lua, work);
    }
    let (result, steps) = table_cache::request(lua, |world| Ok(measured(world, work)))?;
    spend(lua, steps).and(result)
}

/// Also gives the steps that it cost.
pub(crate) fn measured<T>(world: &mut World, work: impl FnOnce(&mut World) -> T) -> (T, usize) {
    let before = world.work();
    let result = work(world);
    (result, world.work().wrapping_sub(before) as usize)
}

fn assign(lua: Lua<'_>) -> Result<i32> {
    let id = receiver(lua)?;
    let member = field(lua, id)?;
    // As in `unit.data = unit.data or {}`, after which the script's tables must still be the stored ones.
    if table_cache::is_open_data(lua, id, member, 3)? {
        return charged_request(lua, |_| Ok(())).map(|()| 0);
    }
    let value =
        read_whole(lua, 3).map_err(|error| error.about(format_args!("`{}.{}`", id.kind().name(), member.name())))?;
    spend(lua, 1)?;
    lua.runtime().open_tables.detach(id, member);
    charged_request(lua, |world| member.set(world, id, &value)).map(|()| 0)
}

struct CallMethod;

impl Direct for CallMethod {
    #[inline]
    fn call(lua: Lua<'_>) -> Result<i32> {
        call(lua)
    }
}

#[inline]
fn call(lua: Lua<'_>) -> Result<i32> {
    let id = receiver(lua)?;
    let Some(member) = member(id, lua.method_atom()) else { return call_scripted(lua, id, &lua.method_name()) };
    // No method takes four, so the last is one too many.
    let mut args = [const { Value::Nil }; 4];
    let args = &mut args[..(lua.top() as usize - 1).min(4)];
    for (arg, slot) in args.iter_mut().zip(2..) {
        read_into(lua, slot, arg)
            .map_err(|error| error.about(format_args!("`{}:{}`", id.kind().name(), member.name())))?;
    }
    spend(lua, 1)?;
    if !has_nothing_to_lend(lua) || gives_verdict(member) {
        return call_slowly(lua, id, member, args);
    }
    push_result(lua, lua.world(|world| call_method(world, id, member, args)), |value| push(lua, &value))?;
    Ok(member.has_result().into())
}

#[inline(never)]
fn call_slowly(lua: Lua<'_>, id: Id, member: &Member, args: &[Value]) -> Result<i32> {
    let (result, reason) = charged_request(lua, |world| member.call(world, id, args))?;
    testing::collect_events(lua)?;
    if !member.has_result() {
        return Ok(0);
    }
    push(lua, &result)?;
    reason.map_or(Ok(1), |reason| push(lua, &reason).map(|()| 2))
}

/// The world's methods that take a closure, or that only tests have.
fn call_scripted(lua: Lua<'_>, id: Id, name: &str) -> Result<i32> {
    let own = testing::METHODS.iter().find(|method| id == Id::WORLD && method.name == name);
    match own {
        _ if id == Id::WORLD && name == "ask" => ask(lua),
        _ if id == Id::WORLD && name == "together" => together(lua),
        _ if id == Id::WORLD && name == "imagine" => imagine(lua),
        Some(method) if method.is_allowed_in(lua.runtime().mode.get()) => (method.run)(lua),
        Some(_) => Err(Error::new(format!("`world:{name}` can be called only in the body of a test"))),
        None => {
            let extra = testing::METHODS
                .iter()
                .map(|method| method.name)
                .chain(SCRIPTED.map(|own| own.0))
                .filter(|_| id == Id::WORLD);
            Err(Error::new(format!("{} has no method `{name}`", id.kind().name()))
                .suggest(name, id.kind().members().iter().map(Member::name).chain(extra)))
        }
    }
}

fn ask(lua: Lua<'_>) -> Result<i32> {
    let about = |error: Error| error.about("`world:ask`");
    let given = (2..=lua.top().max(2)).map(|slot| read_whole(lua, slot)).collect::<Result<Vec<_>>>().map_err(about)?;
    let question = given[0].as_str().ok_or_else(|| about(Error::expected("text", &given[0]).under("question")))?;
    spend(lua, 1)?;
    let answer = charged_request(lua, |world| world.ask(question, &given[1..])).map_err(about)?;
    push(lua, &answer).map(|()| 1)
}

fn together(lua: Lua<'_>) -> Result<i32> {
    lua.require_function(2);
    lua.set_top(2);
    let mode = lua.runtime().mode.get();
    table_cache::request(lua, |world| {
        world.together(|world| lua.lending(world, || run_frame(lua, mode, || Ok(0), || Ok(1))))
    })
}

fn imagine(lua: Lua<'_>) -> Result<i32> {
    lua.require_function(2);
    let seed = if lua.type_of(3) == Type::Nil { 0 } else { lua.number_argument(3) as u64 };
    lua.set_top(2);
    let runtime = lua.runtime();
    // Within a test or another imagining it shares their budget. A bot's hook pays a part of what it used.
    let is_own = !runtime.mode.get().is_host();
    let most = i64::from(runtime.limits.borrow().tick_steps);
    let outer = is_own.then(|| runtime.budget.replace(most));
    spend(lua, if is_own { 0 } else { STEPS_PER_IMAGINING })?;
    let mut inside = 0;
    let mut of_copy = 0;
    let result = table_cache::lend_to_imagine(lua, |world| {
        let attempt = |world: &mut World| {
            let run = |world: &mut World| lua.lending(world, || run_frame(lua, Mode::Imagining, || Ok(0), || Ok(1)));
            let result;
            (result, inside) = measured(world, run);
            result
        };
        let (result, all) = measured(world, |world| world.imagine(seed, attempt));
        of_copy = all - inside;
        result
    });
    // The engine has charged a hook for the copy already.
    let owed = outer.map_or(of_copy, |outer| (most - runtime.budget.replace(outer)) as usize / 20);
    spend(lua, owed).and(result)
}

fn to_text(lua: Lua<'_>) -> Result<i32> {
    lua.push_text(&receiver(lua)?.to_string());
    Ok(1)
}

/// Gives all handles their metatable, and makes the global `world`.
pub(crate) fn install(lua: Lua<'_>, globals: i32) {
    lua.push_handle(Id::WORLD);
    lua.push_table(0, 5);
    lua.push_direct::<ReadField>(c"__index");
    lua.set_field(-2, c"__index");
    lua.push_direct::<CallMethod>(c"__namecall");
    lua.set_field(-2, c"__namecall");
    let methods: [(&CStr, Native); 2] = [(c"__newindex", assign), (c"__tostring", to_text)];
    for (name, native) in methods {
        lua.push_native(name, native, 0);
        lua.set_field(-2, name);
    }
    lua.push_text("handle");
    lua.set_field(-2, c"__metatable");
    lua.freeze(-1);
    lua.set_metatable(-2);
    lua.set_field(globals, c"world");
}
