//! A fingerprint of each function's text, by which a save knows it again after it has been moved.

use super::{line, word};
use crate::sandbox::capture::Print;
use full_moon::ast::FunctionBody;
use full_moon::node::Node;
use full_moon::tokenizer::TokenType;
use full_moon::visitors::Visitor;
use rustc_hash::FxHashMap;

/// By the line on which a function starts. Those that share a line share a print.
#[derive(Default)]
pub(crate) struct Code(FxHashMap<u32, Print>);

impl Code {
    pub(crate) fn at(&self, line: u32) -> Print {
        self.0.get(&line).copied().unwrap_or_default()
    }
}

impl Visitor for Code {
    fn visit_function_body(&mut self, body: &FunctionBody) {
        let mut tokens: Vec<_> = body.tokens().collect();
        tokens.sort_by_key(|token| token.token().start_position().bytes());
        let print = self.0.entry(line(body.parameters_parentheses())).or_default();
        for token in tokens {
            let is_number = matches!(token.token_type(), TokenType::Number { .. });
            let text = word(token);
            *print = print.then(if is_number { Print::of_number(text.as_bytes()) } else { Print::of(text.as_bytes()) });
        }
    }
}
