//! From a file's text to bytecode, and to what the checker needs to know about it.

mod code;
mod lint;
mod outline;
mod rewrite;
mod supplies;

pub(crate) use code::Code;
pub(crate) use lint::Mentions;
pub(crate) use outline::Outlines;
pub(crate) use supplies::Supplies;

use crate::vm::Bytecode;
use fracas_core::{Error, Location, Result};
use full_moon::ast::{Expression, Prefix};
use full_moon::node::Node;
use full_moon::tokenizer::{TokenReference, TokenType};
use full_moon::visitors::Visitor;

/// The parser recurses as deep as the code nests, which Luau has limited to 1,000 by then.
const PARSER_STACK: usize = 256 << 20;

pub(crate) struct Chunk {
    pub(crate) bytecode: Bytecode,
    pub(crate) outlines: Outlines,
    pub(crate) mentions: Mentions,
    pub(crate) supplies: Supplies,
    pub(crate) code: Code,
}

pub(crate) fn compile(file: &str, text: &str) -> Result<Chunk> {
    std::thread::scope(|scope| {
        let parser = std::thread::Builder::new().stack_size(PARSER_STACK).spawn_scoped(scope, || analyse(file, text));
        let failed = |cause: &dyn std::fmt::Display| {
            Error::new(format!("the file cannot be parsed: {cause}")).with_location(Location::new(file, 0))
        };
        parser.map_err(|error| failed(&error))?.join().map_err(|_| failed(&"the parser gave up"))?
    })
}

fn analyse(file: &str, text: &str) -> Result<Chunk> {
    let _locale = crate::vm::PlainLocale::enter();
    // Luau's own messages are the ones that its users know, so it sees the text first.
    to_bytecode(file, text, Vec::new())?;
    let ast = full_moon::parse_fallible(text, full_moon::LuaVersion::luau()).into_result().map_err(|errors| {
        let (message, line) = errors
            .first()
            .map(|error| (error.error_message().into_owned(), error.range().0.line()))
            .unwrap_or_default();
        Error::new(format!("this syntax is not supported: {message}")).with_location(Location::new(file, line as u32))
    })?;
    let mut rewrite = rewrite::Rewrite::default();
    let mut outlines = Outlines::default();
    let mut mentions = Mentions::default();
    rewrite.visit_ast(&ast);
    outlines.visit_ast(&ast);
    mentions.visit_ast(&ast);
    mentions.globals = rewrite.unassigned_globals();
    if let Some((name, line)) = rewrite.reserved.take() {
        return Err(Error::new(format!("`{name}` is not allowed: names that start with `__fracas_` are the engine's"))
            .with_location(Location::new(file, line)));
    }
    let mut supplies = Supplies::default();
    let mut code = Code::default();
    supplies.visit_ast(&ast);
    code.visit_ast(&ast);
    // Luau will not turn off its own `math.exp` in a file that assigns a global `exp`, so there it is told to assume
    // nothing about `math`.
    let members = crate::sandbox::library::replaced_builtins().filter_map(|builtin| builtin.split_once('.'));
    let unknown = members.filter(|(_, member)| rewrite.assigns(member)).map(|(library, _)| library).collect();
    Ok(Chunk { bytecode: to_bytecode(file, &rewrite.apply(text), unknown)?, outlines, mentions, supplies, code })
}

fn to_bytecode(file: &str, text: &str, mut mutable: Vec<&str>) -> Result<Bytecode> {
    // Level 2 would inline functions and lose their lines. Reads through `world` must not be cached as constants.
    mutable.push("world");
    let compiler =
        mlua::chunk::Compiler::new().set_optimization_level(1).set_debug_level(2).set_mutable_globals(mutable);
    Bytecode::compile(&compiler.set_disabled_builtins(crate::sandbox::library::replaced_builtins()), text).map_err(
        |error| {
            let text = if let mlua::Error::SyntaxError { message, .. } = error { message } else { error.to_string() };
            let placed = text
                .trim_start_matches(':')
                .split_once(": ")
                .and_then(|(line, message)| Some((line.parse().ok()?, message)));
            let (line, message) = placed.unwrap_or((0, &text));
            Error::new(format!("syntax error: {message}")).with_location(Location::new(file, line))
        },
    )
}

fn word(token: &TokenReference) -> String {
    token.token().to_string()
}

fn starts_with(prefix: &Prefix, name: &str) -> bool {
    matches!(prefix, Prefix::Name(token) if word(token) == name)
}

fn line(node: &impl Node) -> u32 {
    node.start_position().map_or(0, |position| position.line() as u32)
}

/// The text of a string that has no escapes.
fn literal(expression: &Expression) -> Option<String> {
    let Expression::String(token) = expression else { return None };
    let TokenType::StringLiteral { literal, .. } = token.token_type() else { return None };
    Some(literal.to_string()).filter(|text| !text.contains('\\'))
}
