//! The line of each field in the tables that calls are given, so that an error in a definition points at its field.

use super::{line, literal, word};
use fracas_core::{Error, Value};
use full_moon::ast::{Expression, Field, FunctionArgs, TableConstructor};
use full_moon::visitors::Visitor;
use rustc_hash::FxHashMap;

#[derive(Default)]
pub(super) struct Outline {
    pub(super) line: u32,
    pub(super) fields: Vec<(Value, Outline)>,
}

impl Outline {
    pub(super) fn of(table: &TableConstructor) -> Outline {
        let mut listed = 0;
        let fields = table.fields().iter().filter_map(|field| {
            let (key, value): (Value, &Expression) = match field {
                Field::NameKey { key, value, .. } => (word(key).into(), value),
                Field::ExpressionKey { key, value, .. } => (literal(key)?.into(), value),
                Field::NoKey(value) => {
                    listed += 1;
                    (listed.into(), value)
                }
                _ => return None,
            };
            let inner =
                if let Expression::TableConstructor(inner) = value { Outline::of(inner) } else { Outline::default() };
            Some((key, Outline { line: line(field), ..inner }))
        });
        Outline { line: line(table), fields: fields.collect() }
    }

    /// As far down the path as it is written out here. `None` if not even its start is.
    fn follow(&self, path: &[Value]) -> Option<u32> {
        let (first, rest) = path.split_first()?;
        let (_, field) = self.fields.iter().find(|(key, _)| key == first)?;
        Some(field.follow(rest).unwrap_or(field.line))
    }
}

/// By the line on which the call's arguments start.
#[derive(Default)]
pub(crate) struct Outlines(FxHashMap<u32, Vec<Outline>>);

impl Outlines {
    pub(crate) fn locate(&self, call: u32, error: &Error) -> Option<u32> {
        let path: Vec<Value> = error.path().iter().cloned().chain(error.unknown_name().map(Value::from)).collect();
        self.0.get(&call)?.iter().find_map(|outline| outline.follow(&path))
    }
}

impl Visitor for Outlines {
    fn visit_function_args(&mut self, args: &FunctionArgs) {
        let tables: Vec<&TableConstructor> = match args {
            FunctionArgs::TableConstructor(table) => vec![table],
            FunctionArgs::Parentheses { arguments, .. } => arguments
                .iter()
                .filter_map(
                    |argument| if let Expression::TableConstructor(table) = argument { Some(&**table) } else { None },
                )
                .collect(),
            _ => return,
        };
        self.0.entry(line(args)).or_default().extend(tables.into_iter().map(Outline::of));
    }
}
