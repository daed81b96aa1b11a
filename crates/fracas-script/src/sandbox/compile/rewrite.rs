//! Small insertions that close the holes a sandbox leaves. None adds a line, so errors keep their places.

use super::{line, word};
use full_moon::ast::{self, BinOp, Block, CompoundOp, Expression, Index, Parameter, Prefix, Stmt, Suffix, UnOp, Var};
use full_moon::node::Node;
use full_moon::tokenizer::{Token, TokenReference};
use full_moon::visitors::Visitor;
use rustc_hash::{FxHashMap, FxHashSet};

/// The rank of an insertion that takes the place of a token, and so comes after any other there.
const REPLACEMENT: u8 = 4;

#[derive(Default)]
struct Scope {
    names: Vec<String>,
    /// Where the body of the function that it is in starts. `None` at the top level.
    function: Option<usize>,
    /// The locals of a `repeat` last through its `until`.
    is_repeat: bool,
}

#[derive(Default)]
pub(super) struct Rewrite {
    scopes: Vec<Scope>,
    /// What a block starts with, by its address in the tree, since its header is visited before it.
    prepared: FxHashMap<*const Block, Scope>,
    /// A byte, a rank among insertions there, and the text.
    insertions: Vec<(usize, u8, String)>,
    /// Where text is left out, and how many bytes.
    removals: FxHashMap<usize, usize>,
    /// The first name that would hide one of those that are inserted, and its line.
    pub(super) reserved: Option<(String, u32)>,
    /// Each `next` that is only asked whether a table is empty.
    emptiness_tests: Vec<TokenReference>,
    marked: FxHashSet<usize>,
    /// The operands of each `..` so far, by their address in the tree. A chain makes one text, and is wrapped once.
    joined: FxHashSet<*const Expression>,
    globals_read: Vec<(String, u32)>,
    globals_set: FxHashSet<String>,
}

fn start(node: &impl Node) -> usize {
    node.tokens().map(|token| token.token().start_position().bytes()).min().unwrap_or(0)
}

fn end(node: &impl Node) -> usize {
    node.tokens().map(|token| token.token().end_position().bytes()).max().unwrap_or(0)
}

fn starts_with_bracket(statement: &Stmt) -> bool {
    let variable = match statement {
        Stmt::FunctionCall(call) => return matches!(call.prefix(), Prefix::Expression(_)),
        Stmt::Assignment(assignment) => assignment.variables().iter().next(),
        Stmt::CompoundAssignment(assignment) => Some(assignment.lhs()),
        _ => None,
    };
    matches!(variable, Some(Var::Expression(indexed)) if matches!(indexed.prefix(), Prefix::Expression(_)))
}

impl Rewrite {
    pub(super) fn apply(mut self, text: &str) -> String {
        if !self.assigns("next") {
            for name in std::mem::take(&mut self.emptiness_tests) {
                self.replace(&name, "__fracas_any");
            }
        }
        self.insertions.sort_by_key(|(at, rank, _)| (*at, *rank));
        let mut result = String::new();
        let mut done = 0;
        for (at, rank, insertion) in &self.insertions {
            result += &text[done..*at];
            result += insertion;
            done = *at + if *rank == REPLACEMENT { self.removals[at] } else { 0 };
        }
        result + &text[done..]
    }

    pub(super) fn unassigned_globals(&self) -> Vec<(String, u32)> {
        self.globals_read.iter().filter(|(name, _)| !self.globals_set.contains(name)).cloned().collect()
    }

    fn wrap(&mut self, function: &str, node: &impl Node) {
        self.insertions.extend([(start(node), 3, format!(" {function}(")), (end(node), 0, ")".into())]);
    }

    pub(super) fn assigns(&self, global: &str) -> bool {
        self.globals_set.contains(global)
    }

    fn replace(&mut self, token: &TokenReference, text: &str) {
        let at = token.token().start_position().bytes();
        if self.removals.insert(at, word(token).len()).is_none() {
            self.insertions.push((at, REPLACEMENT, text.into()));
        }
    }

    /// A statement may come to end in a bracket, and one after it that starts with another would then be a call.
    fn part_statements(&mut self, block: &Block) {
        for ((statement, semicolon), next) in block.stmts_with_semicolon().zip(block.stmts().skip(1)) {
            if semicolon.is_none() && starts_with_bracket(next) {
                self.insertions.push((end(statement), 1, ";".into()));
            }
        }
    }

    /// Turns `a.b ..= c` into `a.b = __fracas_made(a.b .. (c))`, with `a` and any key still worked out once.
    fn spell_out_append(&mut self, statement: &Stmt, append: &ast::CompoundAssignment, operator: &TokenReference) {
        let place = match append.lhs() {
            Var::Name(name) => word(name),
            Var::Expression(indexed) => {
                let (locals, place) = match indexed.suffixes().last() {
                    Some(Suffix::Index(Index::Dot { dot, name })) => {
                        self.replace(dot, "; __fracas_table.");
                        ("__fracas_table", format!("__fracas_table.{}", word(name)))
                    }
                    Some(Suffix::Index(Index::Brackets { brackets, .. })) => {
                        let place = "__fracas_table[__fracas_key]";
                        let (open, close) = brackets.tokens();
                        self.replace(open, ", ");
                        self.replace(close, &format!("; {place}"));
                        ("__fracas_table, __fracas_key", place.into())
                    }
                    _ => return,
                };
                self.insertions.push((start(statement), 2, format!(" do local {locals} = ")));
                self.insertions.push((end(append.rhs()), 1, " end ".into()));
                place
            }
            _ => return,
        };
        self.replace(operator, &format!(" = __fracas_made({place} .. ("));
        self.insertions.push((end(append.rhs()), 0, "))".into()));
    }

    /// For an expression of which it matters only whether it is nil, or false.
    fn note_test(&mut self, expression: &Expression) {
        match expression {
            Expression::Parentheses { expression, .. } => self.note_test(expression),
            Expression::BinaryOperator { lhs, binop: BinOp::And(_) | BinOp::Or(_), rhs } => {
                self.note_test(lhs);
                self.note_test(rhs);
            }
            Expression::FunctionCall(call) => self.note_emptiness_test(call),
            _ => {}
        }
    }

    fn note_emptiness_test(&mut self, call: &ast::FunctionCall) {
        if let Prefix::Name(name) = call.prefix()
            && word(name) == "next"
            && self.scope_of("next").is_none()
            && let [Suffix::Call(ast::Call::AnonymousCall(args))] = call.suffixes().collect::<Vec<_>>()[..]
            && let ast::FunctionArgs::Parentheses { arguments, .. } = &**args
            && let [Expression::Var(_)] = arguments.iter().collect::<Vec<_>>()[..]
        {
            self.emptiness_tests.push(name.clone());
        }
    }

    fn function(&self) -> Option<usize> {
        self.scopes.last().and_then(|scope| scope.function)
    }

    fn prepare(&mut self, block: &Block) -> &mut Scope {
        let function = self.function();
        self.prepared.entry(block).or_insert(Scope { function, ..Scope::default() })
    }

    fn declare<'a>(&mut self, names: impl IntoIterator<Item = &'a TokenReference>) {
        for (scope, names) in self.scopes.last_mut().into_iter().zip([names]) {
            scope.names.extend(names.into_iter().map(word));
        }
    }

    fn scope_of(&self, name: &str) -> Option<&Scope> {
        self.scopes.iter().rfind(|scope| scope.names.iter().any(|other| other == name))
    }

    fn read(&mut self, name: &TokenReference) {
        if self.scope_of(&word(name)).is_none() {
            self.globals_read.push((word(name), line(name)));
        }
    }

    /// Only at run time is it known whether a captured variable was made while loading, so its function notes that.
    fn assign(&mut self, statement: &Stmt, name: &TokenReference) {
        let name = word(name);
        let Some(owner) = self.scope_of(&name).map(|scope| scope.function) else {
            self.globals_set.insert(name);
            return;
        };
        if owner == self.function() {
            return;
        }
        let mark = owner.map_or("true".into(), |body| format!("__fracas_loaded_{body}"));
        if let Some(body) = owner.filter(|body| self.marked.insert(*body)) {
            self.insertions.push((body, 1, format!(" local {mark} = __fracas_loading(); ")));
        }
        self.insertions.push((start(statement), 2, format!(" __fracas_guard({mark}, \"{name}\"); ")));
    }
}

impl Visitor for Rewrite {
    fn visit_block(&mut self, block: &Block) {
        let scope = self
            .prepared
            .remove(&std::ptr::from_ref(block))
            .unwrap_or(Scope { function: self.function(), ..Scope::default() });
        self.scopes.push(scope);
        self.part_statements(block);
    }

    fn visit_block_end(&mut self, _: &Block) {
        self.scopes.pop_if(|scope| !scope.is_repeat);
    }

    fn visit_repeat(&mut self, repeat: &ast::Repeat) {
        self.prepare(repeat.block()).is_repeat = true;
    }

    fn visit_repeat_end(&mut self, _: &ast::Repeat) {
        self.scopes.pop();
    }

    fn visit_function_body(&mut self, body: &ast::FunctionBody) {
        let first = body.block().stmts().next().map(start).or(body.block().last_stmt().map(start));
        let scope = self.prepare(body.block());
        scope.names.extend(
            body.parameters()
                .iter()
                .filter_map(|parameter| if let Parameter::Name(name) = parameter { Some(word(name)) } else { None }),
        );
        scope.function = Some(first.unwrap_or(usize::MAX));
    }

    fn visit_numeric_for(&mut self, statement: &ast::NumericFor) {
        self.prepare(statement.block()).names.push(word(statement.index_variable()));
    }

    fn visit_generic_for(&mut self, statement: &ast::GenericFor) {
        self.prepare(statement.block()).names.extend(statement.names().iter().map(word));
        self.wrap("__fracas_in_order", statement.expressions());
    }

    fn visit_stmt(&mut self, statement: &Stmt) {
        let assigned: Vec<&Var> = match statement {
            Stmt::Assignment(assignment) => assignment.variables().iter().collect(),
            Stmt::CompoundAssignment(assignment) => {
                match assignment.compound_operator() {
                    CompoundOp::CaretEqual(_) => self.wrap("__fracas_exponent", assignment.rhs()),
                    CompoundOp::TwoDotsEqual(operator) => self.spell_out_append(statement, assignment, operator),
                    _ => {}
                }
                vec![assignment.lhs()]
            }
            Stmt::LocalFunction(function) => return self.declare([function.name()]),
            Stmt::ConstFunction(function) => return self.declare([function.name()]),
            Stmt::FunctionDeclaration(function) => {
                let path = function.name().names();
                let is_method = function.name().method_colon().is_some();
                self.prepare(function.body().block()).names.extend(is_method.then(|| "self".into()));
                return path.iter().take(1).for_each(|name| {
                    if path.len() == 1 && !is_method { self.assign(statement, name) } else { self.read(name) }
                });
            }
            _ => return,
        };
        for variable in assigned {
            if let Var::Name(name) = variable {
                self.assign(statement, name);
            }
        }
    }

    fn visit_local_assignment_end(&mut self, assignment: &ast::LocalAssignment) {
        self.declare(assignment.names());
    }

    fn visit_const_assignment_end(&mut self, assignment: &ast::luau::ConstAssignment) {
        self.declare(assignment.names());
    }

    fn visit_expression(&mut self, expression: &Expression) {
        match expression {
            Expression::BinaryOperator { binop: BinOp::Caret(_), rhs, .. } => self.wrap("__fracas_exponent", &**rhs),
            Expression::BinaryOperator { lhs, binop: BinOp::TwoDots(_), rhs } => {
                if !self.joined.contains(&std::ptr::from_ref(expression)) {
                    self.wrap("__fracas_made", expression);
                }
                self.joined.extend([&raw const **lhs, &raw const **rhs]);
            }
            Expression::UnaryOperator { unop: UnOp::Hash(hash), expression } => {
                self.replace(hash, " __fracas_length(");
                self.insertions.push((end(&**expression), 0, ")".into()));
            }
            Expression::UnaryOperator { unop: UnOp::Not(_), expression } => self.note_test(expression),
            Expression::BinaryOperator { lhs, binop: BinOp::TwoEqual(_) | BinOp::TildeEqual(_), rhs } => {
                if let (Expression::FunctionCall(call), Expression::Symbol(nil)) = (&**lhs, &**rhs)
                    && word(nil) == "nil"
                {
                    self.note_emptiness_test(call);
                }
            }
            Expression::Var(Var::Name(name)) => self.read(name),
            _ => {}
        }
    }

    fn visit_if(&mut self, statement: &ast::If) {
        self.note_test(statement.condition());
    }

    fn visit_else_if(&mut self, branch: &ast::ElseIf) {
        self.note_test(branch.condition());
    }

    fn visit_while(&mut self, statement: &ast::While) {
        self.note_test(statement.condition());
    }

    fn visit_identifier(&mut self, token: &Token) {
        let name = token.to_string();
        if name.starts_with("__fracas_") {
            self.reserved.get_or_insert((name, token.start_position().line() as u32));
        }
    }

    fn visit_prefix(&mut self, prefix: &Prefix) {
        if let Prefix::Name(name) = prefix {
            self.read(name);
        }
    }
}
