//! Mistakes inside hooks that show without running them: an unknown global, id, method or request field.

use super::outline::Outline;
use super::{line, literal, starts_with, word};
use crate::bridge::handle::SCRIPTED;
use fracas_core::{Category, Error, Kind, Location, Member, RecordInfo};
use full_moon::ast::{self, Call, Expression, FunctionArgs, Prefix, Suffix};
use full_moon::visitors::Visitor;
use rustc_hash::FxHashSet;

enum Argument {
    Text(String),
    Table(Outline),
    Other,
}

struct MethodCall {
    is_on_world: bool,
    method: String,
    line: u32,
    arguments: Vec<Argument>,
}

#[derive(Default)]
pub(crate) struct Mentions {
    pub(super) globals: Vec<(String, u32)>,
    calls: Vec<MethodCall>,
    /// Names that the file gives functions of its own, which may hide a handle's methods.
    own_methods: FxHashSet<String>,
    /// Tests get things wrong on purpose.
    tests_open: u32,
}

impl Mentions {
    fn note<'a>(&mut self, prefix: &Prefix, suffixes: impl Iterator<Item = &'a Suffix>) {
        for (index, suffix) in suffixes.enumerate().filter(|_| self.tests_open == 0) {
            let Suffix::Call(Call::MethodCall(call)) = suffix else { continue };
            let argument = |expression: &Expression| match expression {
                Expression::TableConstructor(table) => Argument::Table(Outline::of(table)),
                _ => literal(expression).map_or(Argument::Other, Argument::Text),
            };
            let arguments = match call.args() {
                FunctionArgs::Parentheses { arguments, .. } => arguments.iter().map(argument).collect(),
                FunctionArgs::TableConstructor(table) => vec![Argument::Table(Outline::of(table))],
                _ => Vec::new(),
            };
            self.calls.push(MethodCall {
                is_on_world: index == 0 && starts_with(prefix, "world"),
                method: word(call.name()),
                line: line(call.name()),
                arguments,
            });
        }
    }

    pub(crate) fn defines(&self, method: &str) -> bool {
        self.own_methods.contains(method)
    }

    pub(crate) fn check(
        &self,
        file: &str,
        content: &dyn Fn(Category) -> Vec<String>,
        values: Option<&[&str]>,
        is_own: &dyn Fn(&str) -> bool,
    ) -> Vec<Error> {
        let known = crate::sandbox::library::globals();
        let unknown = self.globals.iter().filter(|(name, _)| known.clone().all(|global| global != name));
        let globals = unknown.map(|(name, line)| {
            (Error::new(format!("there is no variable `{name}`")).suggest(name, known.clone()), *line)
        });
        let calls = self
            .calls
            .iter()
            .filter(|call| call.is_on_world || !is_own(&call.method))
            .flat_map(|call| call.check(content, values));
        globals.chain(calls).map(|(error, line)| error.with_location(Location::new(file, line))).collect()
    }
}

impl MethodCall {
    /// `values` is `None` if they are not known.
    fn check(&self, ids: &dyn Fn(Category) -> Vec<String>, values: Option<&[&str]>) -> Vec<(Error, u32)> {
        if let (true, "ask", Some(Argument::Text(id))) = (self.is_on_world, &*self.method, self.arguments.first()) {
            let known = ids(Category::Question);
            let unknown = || (Error::unknown("question", id, known.iter().map(String::as_str)), self.line);
            return (!known.contains(id)).then(unknown).into_iter().collect();
        }
        let kinds = Kind::ALL.iter().filter(|&&kind| (kind == Kind::World) == self.is_on_world);
        let found: Vec<&Member> = kinds.filter_map(|kind| kind.member(&self.method).ok()).collect();
        let is_scripted = SCRIPTED.iter().any(|(name, ..)| *name == self.method)
            || crate::testing::METHODS.iter().any(|method| method.name == self.method);
        let Some(member) = found.first().filter(|first| found.iter().all(|other| takes_alike(other, first))) else {
            return Kind::World
                .member(&self.method)
                .err()
                .filter(|_| self.is_on_world && !is_scripted)
                .map(|error| (error, self.line))
                .into_iter()
                .collect();
        };
        let mut errors = Vec::new();
        for (parameter, argument) in member.parameters().iter().zip(&self.arguments) {
            let type_name = parameter.type_name();
            let wanted = type_name.trim_end_matches('?');
            let category = Category::ALL.iter().find(|category| wanted.strip_suffix(" id") == Some(category.name()));

            match (argument, category, RecordInfo::REQUESTS.iter().find(|request| request.name() == wanted)) {
                (Argument::Text(id), Some(&category), _) if !ids(category).contains(id) => {
                    errors.push((
                        Error::unknown(category.name(), id, ids(category).iter().map(String::as_str)),
                        self.line,
                    ));
                }
                (Argument::Text(name), _, _) if wanted == "value name" => {
                    let unknown = values.filter(|values| !values.contains(&name.as_str()));
                    errors.extend(
                        unknown.map(|values| (Error::unknown("value", name, values.iter().copied()), self.line)),
                    );
                }
                (Argument::Table(table), _, Some(request)) => {
                    let overridable = request.overrides().map_or(&[][..], RecordInfo::fields);
                    let fields = || request.fields().iter().chain(overridable).map(|field| field.name());
                    let strays = table
                        .fields
                        .iter()
                        .filter_map(|(key, field)| Some((key.as_str()?, field.line)))
                        .filter(|(key, _)| fields().all(|field| field != *key));
                    errors.extend(strays.map(|(key, line)| {
                        (Error::new(format!("`{}` has no field `{key}`", self.method)).suggest(key, fields()), line)
                    }));
                }
                _ => {}
            }
        }
        errors
    }
}

impl Visitor for Mentions {
    fn visit_function_call(&mut self, call: &ast::FunctionCall) {
        self.tests_open += u32::from(starts_with(call.prefix(), "test"));
        self.note(call.prefix(), call.suffixes());
    }

    fn visit_function_call_end(&mut self, call: &ast::FunctionCall) {
        self.tests_open -= u32::from(starts_with(call.prefix(), "test"));
    }

    fn visit_var_expression(&mut self, variable: &ast::VarExpression) {
        self.note(variable.prefix(), variable.suffixes());
    }

    fn visit_function_name(&mut self, name: &ast::FunctionName) {
        self.own_methods.extend(name.method_name().or(name.names().iter().skip(1).last()).map(word));
    }

    fn visit_field(&mut self, field: &ast::Field) {
        if let ast::Field::NameKey { key, value, .. } = field
            && matches!(**value, Expression::Function(_))
        {
            self.own_methods.insert(word(key));
        }
    }
}

/// Methods of one name on different handles can be checked only as far as they agree.
fn takes_alike(a: &Member, b: &Member) -> bool {
    let is_for_value =
        |member: &Member| member.parameters().first().is_some_and(|first| first.type_name() == "value name");
    a.signature() == b.signature() || (is_for_value(a) && is_for_value(b))
}
