//! The pictures that a file names. A `draw` asks for its own only when it runs, too late for a replay or an export.

use super::literal;
use full_moon::ast::Expression;
use full_moon::visitors::Visitor;

#[derive(Default)]
pub(crate) struct Pictures(pub(crate) Vec<String>);

impl Visitor for Pictures {
    fn visit_expression(&mut self, expression: &Expression) {
        self.0.extend(literal(expression).filter(|text| text.to_ascii_lowercase().ends_with(".png")));
    }
}
