//! A* over a lattice. It keeps neighbouring nodes together in memory, since on a large map a general search spends most of
//! its time waiting for its hash table.

use glam::IVec2;
use rustc_hash::FxHashMap;
use std::cmp::Ordering;
use std::collections::BinaryHeap;

/// A node of the lattice, and the bits of the body's height there.
pub(super) type LatticeNode = (IVec2, u32);

const PATCH_BITS: i32 = 4;

const PATCH: usize = 1 << (2 * PATCH_BITS);

const NONE: u32 = u32::MAX;

struct Entry<T> {
    place: LatticeNode,
    value: T,
    /// The entry of another height at the same node.
    next: u32,
}

/// A map from places, in square patches of nodes.
pub(crate) struct ByNode<T> {
    /// Where each patch starts in `firsts`.
    patches: FxHashMap<IVec2, usize>,
    last_patch: (IVec2, usize),
    /// For each node, its newest entry.
    firsts: Vec<u32>,
    entries: Vec<Entry<T>>,
}

impl<T> ByNode<T> {
    pub(crate) fn new() -> ByNode<T> {
        ByNode { patches: FxHashMap::default(), last_patch: (IVec2::MAX, 0), firsts: Vec::new(), entries: Vec::new() }
    }

    #[inline]
    fn slot(&mut self, node: IVec2) -> usize {
        let patch = node >> PATCH_BITS;
        if patch != self.last_patch.0 {
            let start = *self.patches.entry(patch).or_insert(self.firsts.len());
            if start == self.firsts.len() {
                self.firsts.resize(start + PATCH, NONE);
            }
            self.last_patch = (patch, start);
        }
        let within = node - (patch << PATCH_BITS);
        self.last_patch.1 + (within.y << PATCH_BITS | within.x) as usize
    }

    /// The number of the place's entry, and its value. One that is not there yet is made.
    #[inline]
    pub(super) fn entry(&mut self, place: LatticeNode, make: impl FnOnce() -> T) -> (u32, &mut T) {
        let slot = self.slot(place.0);
        let mut number = self.firsts[slot];
        while let Some(other) = self.entries.get(number as usize).filter(|entry| entry.place.1 != place.1) {
            number = other.next;
        }
        if number == NONE {
            number = self.entries.len() as u32;
            self.entries.push(Entry { place, value: make(), next: self.firsts[slot] });
            self.firsts[slot] = number;
        }
        (number, &mut self.entries[number as usize].value)
    }
}

struct Reached {
    cost: u32,
    from: u32,
}

/// A place that is waiting to be looked round.
pub(crate) struct Waiting {
    /// Highest for the least estimate of the whole way, and then for the most of it that is done.
    rank: u64,
    number: u32,
}

impl Waiting {
    pub(crate) fn new(number: u32, cost: u32, cost_left: u32) -> Waiting {
        Waiting { rank: u64::from(!cost.saturating_add(cost_left)) << 32 | u64::from(cost), number }
    }

    fn cost(&self) -> u32 {
        self.rank as u32
    }
}

impl Ord for Waiting {
    fn cmp(&self, other: &Waiting) -> Ordering {
        self.rank.cmp(&other.rank)
    }
}

impl PartialOrd for Waiting {
    fn partial_cmp(&self, other: &Waiting) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Waiting {
    fn eq(&self, other: &Waiting) -> bool {
        self.rank == other.rank
    }
}

impl Eq for Waiting {}

/// The places from `start` to the node `goal`, at any height. `least_cost` is that of an offset with nothing in the way.
pub(super) fn cheapest_way<Steps: IntoIterator<Item = (LatticeNode, u32)>>(
    start: LatticeNode,
    goal: IVec2,
    least_cost: impl Fn(IVec2) -> u32,
    mut steps_from: impl FnMut(LatticeNode) -> Steps,
) -> Option<Vec<LatticeNode>> {
    let mut reached = ByNode::new();
    let (first, _) = reached.entry(start, || Reached { cost: 0, from: NONE });
    let mut waiting = BinaryHeap::from([Waiting::new(first, 0, 0)]);
    while let Some(next) = waiting.pop() {
        let Entry { place, value: Reached { cost, .. }, .. } = reached.entries[next.number as usize];
        if place.0 == goal {
            let last = &reached.entries[next.number as usize];
            let back = std::iter::successors(Some(last), |entry| reached.entries.get(entry.value.from as usize));
            let mut way: Vec<LatticeNode> = back.map(|entry| entry.place).collect();
            way.reverse();
            return Some(way);
        }
        // A cheaper way to it has been found since it began to wait.
        if next.cost() > cost {
            continue;
        }
        for (neighbour, step) in steps_from(place) {
            let (number, known) = reached.entry(neighbour, || Reached { cost: u32::MAX, from: NONE });
            if cost + step < known.cost {
                *known = Reached { cost: cost + step, from: next.number };
                waiting.push(Waiting::new(number, cost + step, least_cost(goal - neighbour.0)));
            }
        }
    }
    None
}
