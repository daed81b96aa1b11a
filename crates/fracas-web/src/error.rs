//! Errors and faults, as JavaScript is told of them.

use fracas_core::{Error, Fault, Location, Table, Value, World, table};
use std::cell::RefCell;

thread_local! {
    static FAULTS: RefCell<Vec<Value>> = RefCell::default();
}

fn problem(kind: &str, message: &str, location: Option<&Location>, help: Option<&str>) -> Table {
    table! {
        kind: kind,
        message: message,
        file: location.map(|location| location.file.clone()),
        line: location.map(|location| location.line).filter(|line| *line > 0),
        help: help,
    }
}

pub(crate) fn describe_all(error: Error) -> Value {
    let describe = |error: Error| {
        let kind = format!("{:?}", error.kind());
        Value::from(problem(&kind, &error.message(), error.location(), error.help()))
    };
    error.split().into_iter().map(describe).collect::<Vec<_>>().into()
}

pub(crate) fn describe_fault(fault: &Fault) -> Value {
    problem("Fault", &fault.message, fault.location.as_ref(), fault.help.as_deref()).into()
}

/// Moves a world's faults into the reply. It goes on counting them, for its report.
pub(crate) fn hand_over_faults(world: &mut World) {
    if !world.faults().is_empty() {
        FAULTS.with_borrow_mut(|faults| faults.extend(world.faults().iter().map(describe_fault)));
        world.set_faults(Vec::new(), world.fault_count());
    }
}

pub(crate) fn take_faults() -> Value {
    let faults = FAULTS.take();
    if faults.is_empty() { Value::Nil } else { faults.into() }
}
