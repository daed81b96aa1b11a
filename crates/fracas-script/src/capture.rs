//! What hooks can reach once loading ends. All of it is frozen, and each function gets a name that saves can hold.

use crate::convert::read;
use crate::runtime::Mode;
use crate::vm::{Lua, Slot, Stored, Type};
use fracas_core::{Error, Function, Result};
use rustc_hash::{FxHashMap, FxHashSet};

const DEEPEST: usize = 200;

struct Node {
    function: Option<Function>,
    /// A label, such as `.key` or `/upvalue`, and where it leads.
    edges: Vec<(String, usize)>,
}

/// A function's name is its shortest path in this. Any other path finds it too, so a save survives a pack's changes.
#[derive(Default)]
pub(crate) struct Graph {
    roots: Vec<(String, usize)>,
    nodes: Vec<Node>,
}

impl Graph {
    pub(crate) fn find(&self, name: &str) -> Option<Function> {
        let (mut open, mut tried) = (vec![(&self.roots, name)], FxHashSet::default());
        while let Some((edges, path)) = open.pop() {
            for (rest, node) in
                edges.iter().filter_map(|(label, node)| Some((path.strip_prefix(label.as_str())?, *node)))
            {
                match self.nodes[node].function {
                    Some(function) if rest.is_empty() => return Some(function),
                    _ if tried.insert((node, rest.len())) => open.push((&self.nodes[node].edges, rest)),
                    _ => {}
                }
            }
        }
        None
    }
}

/// The engine's number for the function at `slot`. While loading, one that has none gets one.
pub(crate) fn function_at(lua: Lua<'_>, slot: Slot) -> Result<Function> {
    let (runtime, identity) = (lua.runtime(), lua.identity(slot));
    if let Some(function) = runtime.functions.borrow().by_identity.get(&identity) {
        return Ok(*function);
    }
    if runtime.mode.get() != Mode::Loading {
        let help = "write it at the top level of a file, and pass what varies in `data`";
        return Err(
            Error::new("this function was made after loading ended, so a snapshot could not hold it").with_help(help)
        );
    }
    let (stored, function) = (lua.store(slot), runtime.loading.borrow_mut().builder.script_function(""));
    let mut functions = runtime.functions.borrow_mut();
    functions.stored.resize(function.index(), None);
    functions.stored.push(Some(stored));
    functions.by_identity.insert(identity, function);
    Ok(function)
}

struct Walk<'a> {
    lua: Lua<'a>,
    graph: Graph,
    seen: FxHashMap<usize, usize>,
    /// For each node: its value, how it was first reached, and from how deep.
    found: Vec<(Stored, Option<usize>, String, usize)>,
}

/// Freezes and names everything that can be reached from `roots`. The libraries, under `globals`, are frozen already.
pub(crate) fn seal(lua: Lua<'_>, roots: Vec<(String, Stored)>) -> Result<()> {
    let mut walk = Walk { lua, graph: Graph::default(), seen: FxHashMap::default(), found: Vec::new() };
    for (name, value) in roots {
        lua.push_stored(value);
        let edge = walk.reach(None, name);
        walk.graph.roots.extend(edge);
    }
    let (mut errors, mut names, mut next) = (Vec::new(), FxHashSet::default(), 0);
    while let Some(&(value, ..)) = walk.found.get(next) {
        lua.set_top(0);
        lua.push_stored(value);
        errors.extend(walk.expand(next).map_err(|error| error.about(format_args!("`{}`", walk.name(next)))).err());
        if let Some(function) = walk.graph.nodes[next].function {
            let mut name = walk.name(next);
            while !names.insert(name.clone()) {
                name.push('\'');
            }
            lua.runtime().loading.borrow_mut().builder.rename_function(function, &name);
        }
        next += 1;
    }
    walk.found.iter().for_each(|found| lua.release(found.0));
    *lua.runtime().graph.borrow_mut() = walk.graph;
    Error::join(errors)
}

impl Walk<'_> {
    fn name(&self, node: usize) -> String {
        let labels: Vec<&str> = std::iter::successors(Some(node), |&node| self.found[node].1)
            .map(|node| self.found[node].2.as_str())
            .collect();
        labels.into_iter().rev().collect()
    }

    /// Takes the value on top.
    fn reach(&mut self, parent: Option<usize>, label: String) -> Option<(String, usize)> {
        let lua = self.lua;
        let node = matches!(lua.type_of(-1), Type::Table | Type::Function).then(|| {
            *self.seen.entry(lua.identity(-1)).or_insert_with(|| {
                self.found.push((
                    lua.store(-1),
                    parent,
                    label.clone(),
                    parent.map_or(0, |parent| self.found[parent].3 + 1),
                ));
                self.graph.nodes.push(Node { function: None, edges: Vec::new() });
                self.found.len() - 1
            })
        });
        lua.pop(1);
        node.map(|node| (label, node))
    }

    fn link(&mut self, parent: usize, label: String) {
        let edge = self.reach(Some(parent), label);
        self.graph.nodes[parent].edges.extend(edge);
    }

    /// The node's value is at the bottom of the stack.
    fn expand(&mut self, node: usize) -> Result<()> {
        let lua = self.lua;
        if self.found[node].3 > DEEPEST {
            return Err(Error::new(format!("tables and functions are nested more than {DEEPEST} deep")));
        }
        if lua.type_of(1) == Type::Table {
            return self.expand_table(node);
        }
        self.graph.nodes[node].function = Some(function_at(lua, 1)?);
        if lua.is_native(1) {
            let has_state =
                lua.push_upvalue(1, 1).is_some() && !lua.runtime().loading.borrow().library.contains(&lua.identity(1));
            return if has_state {
                Err(Error::new("an iterator cannot outlive loading, since its place would escape snapshots"))
            } else {
                Ok(())
            };
        }
        for name in (1..).map_while(|index| lua.push_upvalue(1, index)) {
            self.link(node, format!("/{name}"));
        }
        Ok(())
    }

    fn expand_table(&mut self, node: usize) -> Result<()> {
        let lua = self.lua;
        lua.freeze(1);
        let (mut children, mut cursor) = (Vec::new(), 0);
        while let Some(next) = lua.next_entry(1, cursor) {
            let is_object = |slot| matches!(lua.type_of(slot), Type::Table | Type::Function);
            if is_object(-2) {
                children.push(("[key]".to_owned(), lua.store(-2)));
            }
            if is_object(-1) {
                let key = read(lua, -2).ok().filter(|_| !is_object(-2)).unwrap_or_default();
                children
                    .push((key.as_str().map_or_else(|| format!("[{key}]"), |key| format!(".{key}")), lua.store(-1)));
            }
            cursor = next;
            lua.pop(2);
        }
        if lua.push_metatable(1) {
            crate::library::check_metatable(lua, -1)?;
            children.push(("[metatable]".to_owned(), lua.store(-1)));
        }
        children.sort_by(|a, b| a.0.cmp(&b.0));
        for (label, child) in children {
            lua.push_stored(child);
            lua.release(child);
            self.link(node, label);
        }
        Ok(())
    }
}
