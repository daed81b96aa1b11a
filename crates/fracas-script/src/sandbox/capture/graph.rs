//! The names of functions. A name is the shortest path to the function, and any other path finds it too, so a save
//! survives a pack's changes.
//!
//! A place in a list says little, so such a step is written `[place~item~others]`, with prints of the item and of the
//! rest of the list. It leads to the item wherever that now stands. Failing that it leads to the same place, if the
//! others, and its own words, are as they were: then it is this item that was edited.
//! Otherwise it leads nowhere.

use super::Print;
use fracas_core::Function;
use rustc_hash::{FxHashMap, FxHashSet};
use std::collections::VecDeque;

/// How far below a table or a function its print looks.
const PRINT_DEPTH: usize = 3;

#[derive(Clone)]
pub(super) enum Step {
    /// Such as `.key` or `/upvalue`.
    Named(String),
    Item(u64),
    /// To a key that is a table or a function.
    Key,
    /// To the value under such a key, which is this node.
    Under(usize),
}

impl Step {
    pub(super) fn label(&self) -> String {
        match self {
            Step::Named(label) => label.clone(),
            Step::Item(place) => format!("[{place}]"),
            Step::Key => "[key]".into(),
            Step::Under(_) => "[value]".into(),
        }
    }
}

pub(super) struct Edge {
    pub(super) step: Step,
    pub(super) node: usize,
}

#[derive(Default)]
pub(super) struct Node {
    pub(super) function: Option<Function>,
    pub(super) print: Print,
    pub(super) edges: Vec<Edge>,
}

#[derive(Default)]
pub(crate) struct Graph {
    roots: Vec<Edge>,
    nodes: Vec<Node>,
    /// Each node's print by itself, without the tables and functions that it holds.
    own: Vec<Print>,
}

/// A step through a list, as a name holds it.
#[derive(Clone, Copy)]
struct ItemMark {
    place: u64,
    item: u32,
    others: u32,
}

impl ItemMark {
    /// Also gives the rest of the path.
    fn read(path: &str) -> Option<(ItemMark, &str)> {
        let (mark, rest) = path.strip_prefix('[')?.split_once(']')?;
        let [place, item, others] = mark.split('~').collect::<Vec<_>>()[..] else { return None };
        let print = |text| u32::from_str_radix(text, 16).ok();
        Some((ItemMark { place: place.parse().ok()?, item: print(item)?, others: print(others)? }, rest))
    }
}

impl Graph {
    pub(super) fn new(roots: Vec<Edge>, mut nodes: Vec<Node>) -> Graph {
        let own: Vec<Print> = nodes.iter().map(|node| node.print).collect();
        for _ in 0..PRINT_DEPTH {
            let of_edge = |edge: &Edge| Print::of(edge.step.label().as_bytes()).then(nodes[edge.node].print);
            let deeper: Vec<Print> = (nodes.iter().zip(&own))
                .map(|(node, own)| node.edges.iter().map(of_edge).fold(*own, Print::with))
                .collect();
            for (node, print) in nodes.iter_mut().zip(deeper) {
                node.print = print;
            }
        }
        let mut graph = Graph { roots, nodes, own };
        for node in 0..graph.nodes.len() {
            graph.settle_edges(node);
        }
        graph
    }

    /// Puts them in an order that no address decides. Keys that cannot be told apart are left out.
    fn settle_edges(&mut self, node: usize) {
        let mut edges = Vec::new();
        let mut keyed = Vec::new();
        for edge in std::mem::take(&mut self.nodes[node].edges) {
            let print = self.nodes[edge.node].print;
            match edge.step {
                Step::Key => keyed.push((format!("[key {:016x}]", print.whole), edge.node)),
                Step::Under(key) => {
                    keyed.push((format!("[value {:016x}]", self.nodes[key].print.then(print).whole), edge.node));
                }
                _ => edges.push(edge),
            }
        }
        keyed.sort();
        keyed.dedup();
        for alike in keyed.chunk_by(|a, b| a.0 == b.0) {
            if let [(label, node)] = alike {
                edges.push(Edge { step: Step::Named(label.clone()), node: *node });
            }
        }
        if self.nodes[node].function.is_none() {
            edges.sort_by_cached_key(|edge| edge.step.label());
        }
        self.nodes[node].edges = edges;
    }

    /// The items among `edges`, each with its node.
    fn marks(&self, edges: &[Edge]) -> Vec<(ItemMark, usize)> {
        let items = || {
            edges
                .iter()
                .filter_map(|edge| if let Step::Item(place) = edge.step { Some((place, edge.node)) } else { None })
        };
        let placed = |place: u64, node: usize| Print::of(&place.to_le_bytes()).then(self.nodes[node].print);
        // Items that differ only in their numbers are told apart by those, so among them the numbers count too.
        let mut all = 0u64;
        let mut alike = FxHashMap::<u64, u64>::default();
        for (place, node) in items() {
            all = all.wrapping_add(placed(place, node).shape);
            let sum = alike.entry(self.nodes[node].print.shape).or_default();
            *sum = sum.wrapping_add(placed(place, node).whole);
        }
        let mark = |place, node: usize| {
            let print = self.nodes[node].print;
            let own = placed(place, node);
            let others = all.wrapping_sub(own.shape).wrapping_add(alike[&print.shape]).wrapping_sub(own.whole);
            // A table with another `id`, or other words, has been replaced and not edited.
            let words = if self.nodes[node].function.is_none() { self.own[node].shape } else { 0 };
            let others = others.wrapping_add(words);
            ItemMark { place, item: print.whole as u32, others: others as u32 }
        };
        items().map(|(place, node)| (mark(place, node), node)).collect()
    }

    /// For each node: its function if it is one, and that function's name if any path leads to it.
    pub(super) fn names(&self) -> Vec<(Option<Function>, Option<String>)> {
        let mut names: Vec<_> = self.nodes.iter().map(|node| (node.function, None)).collect();
        let mut is_reached = vec![false; self.nodes.len()];
        let mut taken = FxHashSet::default();
        let mut open = VecDeque::from([(String::new(), &self.roots)]);
        while let Some((path, edges)) = open.pop_front() {
            let mut marks = self.marks(edges).into_iter();
            for Edge { step, node } in edges {
                let label = match matches!(step, Step::Item(_)).then(|| marks.next()).flatten() {
                    Some((ItemMark { place, item, others }, _)) => format!("[{place}~{item:08x}~{others:08x}]"),
                    None => step.label(),
                };
                if std::mem::replace(&mut is_reached[*node], true) {
                    continue;
                }
                let path = format!("{path}{label}");
                if self.nodes[*node].function.is_some() {
                    let mut name = path.clone();
                    while !taken.insert(name.clone()) {
                        name.push('\'');
                    }
                    names[*node].1 = Some(name);
                }
                if !self.nodes[*node].edges.is_empty() {
                    open.push_back((path, &self.nodes[*node].edges));
                }
            }
        }
        names
    }

    fn find_item(&self, edges: &[Edge], wanted: ItemMark) -> Option<usize> {
        let marks = self.marks(edges);
        let in_place = marks.iter().find(|(mark, _)| mark.place == wanted.place);
        let is_same = |(mark, _): &&(ItemMark, usize)| mark.item == wanted.item;
        let mut same = marks.iter().filter(is_same);
        let moved = same.next().filter(|_| same.next().is_none());
        let edited = in_place.filter(|(mark, _)| mark.others == wanted.others);
        // Where several are the same, a place counts only if the rest agree.
        edited.filter(is_same).or(moved).or(edited).map(|(_, node)| *node)
    }

    pub(crate) fn find(&self, name: &str) -> Option<Function> {
        let mut open = vec![(&self.roots, name)];
        let mut tried = FxHashSet::default();
        while let Some((edges, path)) = open.pop() {
            let item = ItemMark::read(path).and_then(|(mark, rest)| Some((rest, self.find_item(edges, mark)?)));
            let named = edges.iter().filter_map(|edge| Some((path.strip_prefix(&edge.step.label())?, edge.node)));
            for (rest, node) in named.chain(item) {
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
