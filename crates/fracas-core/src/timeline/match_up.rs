//! Finds a loaded timeline's place among its model's nodes, which may have been edited since the save.
//!
//! A node that has run does not run again, and one that has not still does, wherever either has been moved. A new node
//! runs only if its time is still to come.

use super::Timeline;
use crate::time::Time;
use crate::{Error, Name, Result};
use std::collections::{BTreeMap, VecDeque};

type Entry = (Time, Name);

/// For each node that has no partner yet, takes the first of the `old` that is left and has the same key.
fn pair<'a, K: Ord>(old: &'a [Entry], new: &'a [Entry], partners: &mut [Option<usize>], key: impl Fn(&'a Entry) -> K) {
    let mut is_taken = vec![false; old.len()];
    for &partner in partners.iter().flatten() {
        is_taken[partner] = true;
    }
    let mut left: BTreeMap<K, VecDeque<usize>> = BTreeMap::new();
    for index in (0..old.len()).filter(|&index| !is_taken[index]) {
        left.entry(key(&old[index])).or_default().push_back(index);
    }
    for (node, partner) in new.iter().zip(partners).filter(|(_, partner)| partner.is_none()) {
        *partner = left.get_mut(&key(node)).and_then(VecDeque::pop_front);
    }
}

impl Timeline {
    pub(crate) fn match_up(&mut self) -> Result<()> {
        let new = self.model.outline.clone();
        let old = std::mem::replace(&mut self.outline, new.clone());
        if old == new {
            return Ok(());
        }
        let mut partners = vec![None; new.len()];
        pair(&old, &new, &mut partners, |node| node);
        pair(&old, &new, &mut partners, |(_, label)| label);
        let has_run = |index: usize| partners[index].map_or(new[index].0 <= self.elapsed, |old| old < self.passed);
        let passed = (0..new.len()).take_while(|&index| has_run(index)).count();
        if let Some(stray) = (passed..new.len()).find(|&index| has_run(index)) {
            let (category, id) = self.definition();
            return Err(Error::new(format!(
                "{} \"{id}\" is running, and its node `{}`, which is still to come, now stands before `{}`, which is past",
                category.name(),
                new[passed].1,
                new[stray].1
            )));
        }
        self.passed = passed;
        Ok(())
    }
}
