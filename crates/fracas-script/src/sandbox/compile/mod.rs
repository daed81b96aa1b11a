//! From a file's text to bytecode, and to what the checker needs to know about it.

mod code;
mod lint;
mod outline;
mod pictures;
mod rewrite;
mod supplies;

pub(crate) use code::Code;
pub(crate) use lint::Mentions;
pub(crate) use outline::Outlines;
pub(crate) use pictures::Pictures;
pub(crate) use supplies::Supplies;

use crate::vm::Bytecode;
use fracas_core::{Error, Location, Result};
use full_moon::ast::{Expression, Prefix};
use full_moon::node::Node;
use full_moon::tokenizer::{TokenReference, TokenType};
use full_moon::visitors::Visitor;

/// The parser recurses as deep as the code nests, which Luau has limited to 1,000 by then.
/// WebAssembly keeps most of each frame elsewhere.
const PARSER_STACK: usize = if cfg!(target_family = "wasm") { 8 << 20 } else { 256 << 20 };

pub(crate) struct Chunk {
    pub(crate) bytecode: Bytecode,
    pub(crate) outlines: Outlines,
    pub(crate) mentions: Mentions,
    pub(crate) supplies: Supplies,
    pub(crate) code: Code,
    pub(crate) pictures: Pictures,
}

pub(crate) fn compile(file: &str, text: &str) -> Result<Chunk> {
    // A panic of the parser's is an error in the file, and must not reach the host.
    std::panic::catch_unwind(|| stacker::maybe_grow(PARSER_STACK, PARSER_STACK, || analyse(file, text))).unwrap_or_else(
        |_| Err(Error::new("the file cannot be parsed: the parser gave up").with_location(Location::new(file, 0))),
    )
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
    let mut pictures = Pictures::default();
    pictures.visit_ast(&ast);
    supplies.visit_ast(&ast);
    code.visit_ast(&ast);
    // Luau will not turn off its own `math.exp` in a file that assigns a global `exp`, so there it is told to assume
    // nothing about `math`.
    let members = crate::sandbox::library::replaced_builtins().filter_map(|builtin| builtin.split_once('.'));
    let unknown = members.filter(|(_, member)| rewrite.assigns(member)).map(|(library, _)| library).collect();
    Ok(Chunk {
        bytecode: to_bytecode(file, &rewrite.apply(text), unknown)?,
        outlines,
        mentions,
        supplies,
        code,
        pictures,
    })
}

fn to_bytecode(file: &str, text: &str, mut mutable: Vec<&str>) -> Result<Bytecode> {
    // Reads through `world` must not be cached as constants.
    mutable.push("world");
    let replaced: Vec<&str> = crate::sandbox::library::replaced_builtins().collect();
    Bytecode::compile(text, &mutable, &replaced).map_err(|text| {
        let placed = text
            .trim_start_matches(':')
            .split_once(": ")
            .and_then(|(line, message)| Some((line.parse().ok()?, message)));
        let (line, message) = placed.unwrap_or((0, &text));
        Error::new(format!("syntax error: {message}")).with_location(Location::new(file, line))
    })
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
