//! The macros with which Fracas declares each field and member once. Use them through `fracas_core::schema`.

mod builder;
mod host;
mod members;
mod record;

use proc_macro::TokenStream;
use syn::{Attribute, Expr, ExprLit, Lit, parse_macro_input};

/// Declares a struct that is read from a table: `struct Wave as "Wave" { period: Period = 1, }`, with a doc comment on
/// the struct and on each field. These lines may follow it, in this order:
///
/// | Line | Does |
/// |---|---|
/// | `derived { name: Type, }` | Adds fields that content does not write. They start at their default |
/// | `finish function;` | Calls `function(record, catalog)` to fill those in, and to check the whole |
/// | `overrides Model;` | Lets the table also hold fields of that record |
/// | `builder Name(required);` | Makes a public type with a typed setter for each field |
/// | `view Name;` | Makes a public type with a typed getter for each field |
#[proc_macro]
pub fn record(input: TokenStream) -> TokenStream {
    parse_macro_input!(input as record::Record).expand().into()
}

/// Lists the marked methods of an `impl` block in a constant of the given name, so that scripts and tools can reach them.
///
/// A method is marked `#[field]`, `#[setter]` or `#[method]`. It takes the engine's checked types, and if it is `pub`, a
/// host gets a form of it that takes plain ones. The first paragraph of its doc comment goes into the reference.
///
/// | Option | Means |
/// |---|---|
/// | `name = "alive"` | Its name in content. By default the Rust name, without a field's `is_` or a setter's `set_` |
/// | `shown = "table"` | The type that the reference shows for its result. On an argument, write `#[shown("table")]` |
/// | `gone = expression` | What it gives for an instance that has been removed, from `world` and `id` |
#[proc_macro_attribute]
pub fn members(list: TokenStream, block: TokenStream) -> TokenStream {
    let list = parse_macro_input!(list as syn::Ident);
    let block = parse_macro_input!(block as syn::ItemImpl);
    members::expand(&list, block).unwrap_or_else(syn::Error::into_compile_error).into()
}

/// The first paragraph of a doc comment, as one line.
fn summary(attributes: &[Attribute]) -> String {
    let lines = attributes.iter().filter_map(|attribute| match &attribute.meta.require_name_value().ok()?.value {
        Expr::Lit(ExprLit { lit: Lit::Str(line), .. }) if attribute.path().is_ident("doc") => Some(line.value()),
        _ => None,
    });
    lines.take_while(|line| !line.is_empty()).collect::<String>().trim().to_owned()
}
