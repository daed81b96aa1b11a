//! Finds a loaded timeline's place among its model's nodes, which may have been edited since the save.
//!
//! A node that has run does not run again, and one that has not still does, wherever either has been moved. A new node
//! runs only if its time is still to come. Where it cannot be told which is which, the save is refused.

use super::Timeline;
use crate::base::{Error, Result};
use crate::content::NodeKey;
use std::collections::{BTreeMap, VecDeque};

/// A node, and whether it has run: for a new one, whether its time is past.
type Placed<'a> = (&'a NodeKey, bool);

struct Pairing<'a> {
    old: Vec<Option<Placed<'a>>>,
    new: Vec<Placed<'a>>,
    /// For each new node that has been paired, whether the old one had run.
    found: Vec<Option<bool>>,
}

impl<'a> Pairing<'a> {
    /// Pairs each new node that is left with the first old one that is left and has the same key.
    fn pair<K: Ord>(&mut self, key: impl Fn(Placed<'a>) -> K) {
        let mut left: BTreeMap<K, VecDeque<usize>> = BTreeMap::new();
        for (index, node) in self.old.iter().enumerate() {
            if let Some(node) = node {
                left.entry(key(*node)).or_default().push_back(index);
            }
        }
        for (node, found) in self.new.iter().zip(&mut self.found).filter(|(_, found)| found.is_none()) {
            let partner = left.get_mut(&key(*node)).and_then(VecDeque::pop_front);
            *found = partner.and_then(|index| self.old[index].take()).map(|(_, has_run)| has_run);
        }
    }
}

impl Timeline {
    pub(in crate::state) fn match_up(&mut self) -> Result<()> {
        let new = self.model.outline.clone();
        let old = std::mem::replace(&mut self.outline, new.clone());
        if old == new {
            return Ok(());
        }
        let mut pairing = Pairing {
            old: old.iter().enumerate().map(|(index, node)| Some((node, index < self.passed))).collect(),
            new: new.iter().map(|node| (node, node.at <= self.elapsed)).collect(),
            found: vec![None; new.len()],
        };
        pairing.pair(|(node, _)| (node.at, node.fingerprint, &node.label));
        pairing.pair(|(node, is_past)| (node.fingerprint, &node.label, is_past));
        pairing.pair(|(node, _)| (node.fingerprint, &node.label));
        pairing.pair(|(node, _)| (node.at, &node.label));
        pairing.pair(|(node, is_past)| (node.fingerprint, is_past));
        pairing.pair(|(node, _)| node.fingerprint);
        pairing.pair(|(node, is_past)| (&node.label, is_past));

        // What only its label now ties to a node on the other side of the present may be that one, or a new one.
        let known = pairing.found.clone();
        pairing.pair(|(node, _)| &node.label);
        if let Some(index) = (0..new.len()).find(|&index| pairing.found[index] != known[index]) {
            return Err(self.refusal(&format!("it cannot be told whether its node `{}` has run", new[index].label)));
        }

        let has_run = |index: usize| known[index].unwrap_or(pairing.new[index].1);
        let passed = (0..new.len()).take_while(|&index| has_run(index)).count();
        if let Some(stray) = (passed..new.len()).find(|&index| has_run(index)) {
            let first = &new[passed].label;
            let second = &new[stray].label;
            return Err(self
                .refusal(&format!("its node `{first}`, still to come, now stands before `{second}`, which has run")));
        }
        self.passed = passed;
        Ok(())
    }

    fn refusal(&self, cause: &str) -> Error {
        let (category, id) = self.definition();
        Error::new(format!("{} \"{id}\" is running, and {cause}", category.name()))
    }
}
