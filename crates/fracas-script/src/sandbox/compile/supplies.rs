//! What a file could give a definition later on, so that one which is completed there is not taken for a mistake.

use super::{line, literal, starts_with, word};
use full_moon::ast::{self, Call, Expression, Field, FunctionArgs, Index, Prefix, Suffix, TableConstructor, Var};
use full_moon::visitors::Visitor;
use rustc_hash::{FxHashMap, FxHashSet};

#[derive(Default)]
pub(crate) struct Supplies {
    /// Each field that a table has or that is assigned, with the id that it is surely for, if that is written out.
    fields: FxHashSet<(String, Option<String>)>,
    /// The names given to `advance`, with their lines.
    pub(crate) clocks: Vec<(String, u32)>,
    /// Whether it gives `advance` a name that is worked out.
    pub(crate) has_unknown_clocks: bool,
    /// The skills that are cast with no target, with their lines.
    pub(crate) casts_at_nobody: Vec<(String, u32)>,
    /// The tables that are the arguments of a call whose first is an id. `None` for a definition, which is no supply.
    arguments: FxHashMap<usize, Option<String>>,
    /// Tests get things wrong on purpose.
    tests_open: u32,
}

fn address(table: &TableConstructor) -> usize {
    std::ptr::from_ref(table).addr()
}

fn key_of(field: &Field) -> Option<String> {
    match field {
        Field::NameKey { key, .. } => Some(word(key)),
        Field::ExpressionKey { key, .. } => literal(key),
        _ => None,
    }
}

impl Supplies {
    pub(crate) fn may_give(&self, field: &str, id: &str) -> bool {
        [None, Some(id.to_owned())].into_iter().any(|id| self.fields.contains(&(field.to_owned(), id)))
    }

    fn note_call(&mut self, prefix: &Prefix, suffix: &Suffix) {
        let (method, args) = match suffix {
            Suffix::Call(Call::MethodCall(call)) => (word(call.name()), call.args()),
            Suffix::Call(Call::AnonymousCall(args)) => (String::new(), &**args),
            _ => return,
        };
        let FunctionArgs::Parentheses { arguments, .. } = args else { return };
        let arguments: Vec<&Expression> = arguments.iter().collect();
        let id = arguments.first().and_then(|first| literal(first));
        let table = match arguments.get(1) {
            Some(Expression::TableConstructor(table)) => Some(&**table),
            _ => None,
        };
        let is_definition = starts_with(prefix, "define");
        if let Some(table) = table.filter(|_| is_definition || (id.is_some() && !method.is_empty())) {
            self.arguments.insert(address(table), id.clone().filter(|_| !is_definition));
        }
        self.has_unknown_clocks |= method == "advance" && id.is_none();
        let Some(id) = id else { return };
        let lacks_target = |table: &TableConstructor| {
            table.fields().iter().all(|field| key_of(field).is_some_and(|key| key != "target"))
        };
        if method == "advance" {
            self.clocks.push((id, line(args)));
        } else if method == "cast" && self.tests_open == 0 && (arguments.len() == 1 || table.is_some_and(lacks_target))
        {
            self.casts_at_nobody.push((id, line(args)));
        }
    }
}

impl Visitor for Supplies {
    fn visit_function_call(&mut self, call: &ast::FunctionCall) {
        self.tests_open += u32::from(starts_with(call.prefix(), "test"));
        for suffix in call.suffixes() {
            self.note_call(call.prefix(), suffix);
        }
    }

    fn visit_function_call_end(&mut self, call: &ast::FunctionCall) {
        self.tests_open -= u32::from(starts_with(call.prefix(), "test"));
    }

    fn visit_table_constructor(&mut self, table: &TableConstructor) {
        let id = match self.arguments.remove(&address(table)) {
            Some(None) => return,
            id => id.flatten(),
        };
        self.fields.extend(table.fields().iter().filter_map(key_of).map(|key| (key, id.clone())));
    }

    fn visit_assignment(&mut self, assignment: &ast::Assignment) {
        for variable in assignment.variables() {
            let Var::Expression(variable) = variable else { continue };
            let name = match variable.suffixes().last() {
                Some(Suffix::Index(Index::Dot { name, .. })) => Some(word(name)),
                Some(Suffix::Index(Index::Brackets { expression, .. })) => literal(expression),
                _ => None,
            };
            self.fields.extend(name.map(|name| (name, None)));
        }
    }
}
