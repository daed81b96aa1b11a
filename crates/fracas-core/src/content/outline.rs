//! What a save knows a timeline's nodes by, so that it can find its place after an edit.

use super::timeline::NodeModel;
use crate::base::{Name, Time, Value};
use std::sync::Arc;
use xxhash_rust::xxh3::xxh3_64_with_seed;

/// What a save knows a node by.
#[derive(Debug, PartialEq)]
pub(crate) struct NodeKey {
    pub(crate) at: Time,
    pub(crate) label: Name,
    /// A hash of its action and its arguments.
    pub(crate) fingerprint: u64,
}

/// The nodes, in the order in which they run.
pub(crate) type Outline = Arc<[NodeKey]>;

fn fingerprint_of(value: &Value, seed: u64) -> u64 {
    match value {
        Value::Number(number) => xxh3_64_with_seed(&number.to_le_bytes(), seed),
        Value::Text(text) => xxh3_64_with_seed(text.as_bytes(), seed),
        Value::Table(table) => {
            table.entries().fold(seed, |seed, (key, value)| fingerprint_of(value, fingerprint_of(&key, seed)))
        }
        _ => seed,
    }
}

impl NodeKey {
    pub(super) fn of(node: &NodeModel) -> NodeKey {
        let fingerprint = fingerprint_of(&node.args.0.clone().into(), fingerprint_of(&node.action.clone().into(), 0));
        NodeKey { at: node.at, label: node.label().into(), fingerprint }
    }
}
