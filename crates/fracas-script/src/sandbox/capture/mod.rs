//! What hooks can reach once loading ends. All of it is frozen, and each function gets a name that saves can hold.

mod graph;
mod print;

pub(crate) use graph::Graph;
pub(crate) use print::Print;

use crate::bridge::convert::read;
use crate::bridge::runtime::Mode;
use crate::vm::{FunctionView, Lua, Slot, Stored, Type};
use fracas_core::{Error, Function, Result, Value};
use graph::{Edge, Node, Step};
use rustc_hash::FxHashMap;

const DEEPEST: usize = 200;

/// The engine's number for a function. While loading, one that has none gets one.
pub(crate) fn function_for(lua: Lua<'_>, viewed: FunctionView<'_>) -> Result<Function> {
    let runtime = lua.runtime();
    let identity = viewed.identity();
    if let Some(function) = runtime.functions.borrow().by_identity.get(&identity) {
        return Ok(*function);
    }
    if runtime.mode.get() != Mode::Loading {
        let help = "write it at the top level of a file, and pass what varies in `data`";
        return Err(
            Error::new("this function was made after loading ended, or has no name to tell it from another, so a snapshot could not hold it").with_help(help)
        );
    }
    let stored = lua.store_function(viewed);
    let function = runtime.loading.borrow_mut().builder.script_function("");
    let mut functions = runtime.functions.borrow_mut();
    functions.stored.resize(function.index(), None);
    functions.stored.push(Some(stored));
    functions.by_identity.insert(identity, function);
    Ok(function)
}

struct Found {
    value: Stored,
    identity: usize,
    /// How it was first reached, for errors.
    parent: Option<usize>,
    step: Step,
    depth: usize,
}

struct Walk<'a> {
    lua: Lua<'a>,
    nodes: Vec<Node>,
    found: Vec<Found>,
    seen: FxHashMap<usize, usize>,
}

/// Freezes and names everything that can be reached from `roots`. The libraries are frozen already.
pub(crate) fn seal(lua: Lua<'_>, roots: Vec<(String, Stored)>) -> Result<()> {
    let mut walk = Walk { lua, nodes: Vec::new(), found: Vec::new(), seen: FxHashMap::default() };
    let mut edges = Vec::new();
    for (name, value) in roots {
        lua.push_stored(value);
        edges.extend(walk.reach(None, Step::Named(name), -1));
        lua.pop(1);
    }
    let mut errors = Vec::new();
    let mut next = 0;
    while let Some(found) = walk.found.get(next) {
        lua.set_top(0);
        lua.push_stored(found.value);
        errors.extend(walk.expand(next).map_err(|error| error.about(format_args!("`{}`", walk.path(next)))).err());
        next += 1;
    }
    let runtime = lua.runtime();
    let graph = Graph::new(edges, walk.nodes);
    for ((function, name), found) in graph.names().into_iter().zip(&walk.found) {
        lua.release(found.value);
        let Some(function) = function else { continue };
        let name = name.unwrap_or_else(|| {
            runtime.functions.borrow_mut().by_identity.remove(&found.identity);
            format!("unnamed {}", function.index())
        });
        runtime.loading.borrow_mut().builder.rename_function(function, &name);
    }
    *runtime.graph.borrow_mut() = graph;
    Error::join(errors)
}

fn is_object(lua: Lua<'_>, slot: Slot) -> bool {
    matches!(lua.type_of(slot), Type::Table | Type::Function)
}

/// Of a value that is no table or function.
fn print_of(lua: Lua<'_>, slot: Slot) -> Print {
    match lua.type_of(slot) {
        Type::Text => lua.with_bytes(slot, Print::of).unwrap_or_default(),
        Type::Number => Print::of_number(&crate::sandbox::library::plain_nan(lua.number(slot)).to_le_bytes()),
        Type::Vector => Print::of_number(lua.vector_argument(slot).map(f32::to_le_bytes).as_flattened()),
        Type::Bool => Print::of(&[lua.is_truthy(slot).into()]),
        _ => Print::default(),
    }
}

impl Walk<'_> {
    fn path(&self, node: usize) -> String {
        let steps = std::iter::successors(Some(node), |&node| self.found[node].parent);
        let labels: Vec<String> = steps.map(|node| self.found[node].step.label()).collect();
        labels.into_iter().rev().collect()
    }

    fn reach(&mut self, parent: Option<usize>, step: Step, slot: Slot) -> Option<Edge> {
        let lua = self.lua;
        if !is_object(lua, slot) {
            return None;
        }
        let identity = lua.identity(slot);
        let node = *self.seen.entry(identity).or_insert_with(|| {
            let depth = parent.map_or(0, |parent| self.found[parent].depth + 1);
            self.found.push(Found { value: lua.store(slot), identity, parent, step: step.clone(), depth });
            self.nodes.push(Node::default());
            self.found.len() - 1
        });
        Some(Edge { step, node })
    }

    fn link(&mut self, parent: usize, step: Step, slot: Slot) -> Option<usize> {
        let edge = self.reach(Some(parent), step, slot)?;
        let node = edge.node;
        self.nodes[parent].edges.push(edge);
        Some(node)
    }

    /// The node's value is at the bottom of the stack.
    fn expand(&mut self, node: usize) -> Result<()> {
        let lua = self.lua;
        if self.found[node].depth > DEEPEST {
            return Err(Error::new(format!("tables and functions are nested more than {DEEPEST} deep")));
        }
        if lua.type_of(1) == Type::Table {
            return self.expand_table(node);
        }
        self.nodes[node].function =
            lua.inspect(1, |view| view.as_function().map(|function| function_for(lua, function))).transpose()?;
        if lua.is_native(1) {
            let has_state =
                lua.push_upvalue(1, 1).is_some() && !lua.runtime().loading.borrow().library.contains(&lua.identity(1));
            return if has_state {
                Err(Error::new("an iterator cannot outlive loading, since its place would escape snapshots"))
            } else {
                Ok(())
            };
        }
        let loading = lua.runtime().loading.borrow();
        let code = lua.origin(1).and_then(|origin| Some(loading.chunks.get(&*origin.file)?.code.at(origin.line)));
        let mut print = code.unwrap_or_default();
        for name in (1..).map_while(|index| lua.push_upvalue(1, index)) {
            print = print.then(print_of(lua, -1));
            self.link(node, Step::Named(format!("/{name}")), -1);
            lua.pop(1);
        }
        self.nodes[node].print = print;
        Ok(())
    }

    fn expand_table(&mut self, node: usize) -> Result<()> {
        let lua = self.lua;
        lua.freeze(1);
        let mut cursor = 0;
        while let Some(next) = lua.next_entry(1, cursor) {
            if let Some(key) = self.link(node, Step::Key, 2) {
                self.link(node, Step::Under(key), 3);
            } else if is_object(lua, 3) {
                let step = match read(lua, 2).map(crate::bridge::convert::plain_key) {
                    Ok(Value::Text(key)) => Step::Named(format!(".{key}")),
                    Ok(Value::Number(place)) if place >= 1.0 && place.fract() == 0.0 => Step::Item(place as u64),
                    Ok(key) => Step::Named(format!("[{key}]")),
                    Err(_) => Step::Named(format!("[{:x}]", print_of(lua, 2).whole)),
                };
                self.link(node, step, 3);
            } else {
                let print = &mut self.nodes[node].print;
                *print = print.with(print_of(lua, 2).then(print_of(lua, 3)));
            }
            cursor = next;
            lua.set_top(1);
        }
        if lua.push_metatable(1) {
            crate::sandbox::library::check_metatable(lua, -1)?;
            self.link(node, Step::Named("[metatable]".into()), 2);
        }
        Ok(())
    }
}
