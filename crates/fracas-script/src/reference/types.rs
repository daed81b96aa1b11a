//! Luau type definitions for editors, written from the same declarations that the loader checks against.

use fracas_core::{Category, FieldInfo, Kind, RecordInfo};

const OTHER_GLOBALS: &str = r#"declare world: World
declare function test(name: string, body: () -> (), options: { seed: number }?): ()
declare function sheet(path: string, options: { columns: { [string]: any }, tab: string?, transposed: boolean?, first_row: number?, encoding: string? }): { any }
declare expect: {
	equal: (actual: any, wanted: any) -> (),
	near: (actual: any, wanted: any, within: number?) -> (),
	fails: (body: () -> ...any, text: string?) -> (),
}
"#;

fn handle_type(kind: Kind) -> String {
    kind.name()[..1].to_uppercase() + &kind.name()[1..]
}

/// A request that shares its name with a handle gives way.
fn record_type(name: &str) -> String {
    if Kind::ALL.iter().any(|kind| handle_type(*kind) == name) { format!("{name}Request") } else { name.into() }
}

/// From the reference's notation, in which a word before a colon is a name and any other is a type.
fn translate(notation: &str) -> String {
    let notation = Category::ALL
        .iter()
        .map(|category| format!("{} id", category.name()))
        .chain(["event kind".into(), "hook name".into(), "value name".into()])
        // The checker cannot tell which of two kinds of table a literal is.
        .fold(notation.replace("Hook | Listener", "any"), |text, id| text.replace(&id, "string"));
    let mut result = String::new();
    let mut is_quoted = false;
    for piece in notation.split_inclusive(|c: char| !(c.is_alphanumeric() || c == '_')) {
        let (word, end) = piece.split_at(piece.trim_end_matches(|c: char| !(c.is_alphanumeric() || c == '_')).len());
        result += match word {
            _ if is_quoted || end == ":" => word,
            "seconds" | "integer" => "number",
            "handle" => "any",
            "color" => "string",
            "table" => "{ [any]: any }",
            "function" => "((...any) -> ...any)",
            "Heal" => "HealRequest",
            _ => word,
        };
        result += end;
        is_quoted ^= end == "\"";
    }
    result
}

/// A function's documentation gives its arguments, as in `(buff, hit)`.
fn function_type(field: &FieldInfo) -> Option<String> {
    if !matches!(field.type_name().trim_end_matches('?'), "Hook" | "function") {
        return None;
    }
    let argument = |name: &str| {
        let known = Kind::ALL.iter().find(|kind| kind.name() == name).map(|kind| handle_type(*kind));
        format!("{name}: {}", known.unwrap_or(if matches!(name, "reason" | "why") { "string" } else { "any" }.into()))
    };
    let arguments: Vec<String> =
        field.doc().split_once("`(")?.1.split_once(")`")?.0.split(", ").map(argument).collect();
    Some(format!("(({}) -> ...any)", arguments.join(", ")))
}

fn is_hook(field: &FieldInfo) -> bool {
    field.type_name().trim_end_matches('?') == "Hook"
}

fn field_line(field: &FieldInfo, is_override: bool, has_levels: bool) -> String {
    let declared = field.type_name();
    let own = match function_type(field) {
        Some(function) if is_hook(field) => format!("{function} | {{ Step }}"),
        Some(function) => function,
        None => translate(&if has_levels {
            by_level(declared.trim_end_matches('?'))
        } else {
            declared.trim_end_matches('?').into()
        }),
    };
    let own = match (is_override, field.is_required()) {
        (true, _) if declared.ends_with('?') => format!("({own} | false)?"),
        (false, true) => own,
        _ => format!("({own})?"),
    };
    format!("\t--- {}\n\t{}: {own},\n", field.doc(), field.name())
}

fn record(info: &RecordInfo) -> String {
    let overrides = info
        .overrides()
        .into_iter()
        .flat_map(RecordInfo::fields)
        .filter(|field| info.fields().iter().all(|own| own.name() != field.name()));
    let kind = if info.doc().starts_with("The path") {
        format!("\tkind: \"{}\",\n", info.name().to_lowercase())
    } else {
        String::new()
    };
    let fields: String = info
        .fields()
        .iter()
        .map(|field| field_line(field, false, takes_levels(info)))
        .chain(overrides.map(|field| field_line(field, true, true)))
        .collect();
    format!("--- {}\nexport type {} = {{\n{kind}{fields}}}\n\n", info.doc(), record_type(info.name()))
}

fn handle(kind: Kind) -> String {
    let name = handle_type(kind);
    let method = |signature: &str| {
        let (arguments, result) =
            signature.split_once(") -> ").map_or((signature.trim_end_matches(')'), "()"), |parts| parts);
        let arguments = arguments.trim_start_matches('(');
        format!(
            "(self: {name}{}{}) -> {}",
            if arguments.is_empty() { "" } else { ", " },
            translate(arguments),
            translate(result)
        )
    };
    let line = |doc: &str, member: &str, own: String| format!("\t--- {doc}\n\t{member}: {own},\n");
    let mut members: String = kind
        .members()
        .iter()
        .map(|member| {
            line(
                member.doc(),
                member.name(),
                if member.is_method() { method(&member.signature()) } else { translate(&member.signature()) },
            )
        })
        .collect();
    if kind == Kind::World {
        let scripted = crate::bridge::handle::SCRIPTED
            .iter()
            .copied()
            .chain(crate::testing::METHODS.iter().map(|own| (own.name, own.signature, own.doc)));
        members.extend(
            scripted.map(|(member, signature, doc)| line(doc, member, method(&signature.replace("...: ", "...")))),
        );
    }
    format!("export type {name} = {{\n{members}}}\n\n")
}

/// The checker gives a function's arguments their types only where nothing but a function is expected. The first part
/// expects that of each hook, and holds for any table, so a list of actions still passes.
fn with_hook_arguments(info: &RecordInfo) -> String {
    let hooks = info.fields().iter().filter(|field| is_hook(field));
    let hooks: String =
        hooks.filter_map(|field| Some(format!("\t\t{}: {}?,\n", field.name(), function_type(field)?))).collect();
    if hooks.is_empty() { info.name().into() } else { format!("({{\n{hooks}\t}} | unknown) & {}", info.name()) }
}

fn definer(category: Category) -> Option<String> {
    let fields = with_hook_arguments(fracas_look::fields(category)?);
    let arguments = match category {
        Category::Game => format!("fields: {fields}"),
        Category::Trigger | Category::Input => format!("id: string, fields: {fields}?"),
        Category::Action => format!("id: string, run: ((context: any, args: any, ...any) -> ...any) | {fields}"),
        Category::Controller => format!("id: string, think: ((unit: Unit) -> ...any) | {fields}"),
        Category::Question => format!("id: string, fallback: ((...any) -> ...any) | {fields}"),
        Category::Hud => format!("id: string, draw: ((player: number, view: any) -> Screen?) | {fields}"),
        _ => format!("id: string, fields: {fields}"),
    };
    Some(format!("\t{}: ({arguments}) -> (),\n", category.name()))
}

/// A definitions file for luau-lsp, which gives completion and type errors in an editor.
pub fn type_definitions() -> String {
    let records = Category::ALL
        .iter()
        .filter_map(|category| fracas_look::fields(*category))
        .chain(RecordInfo::PARTS.iter().chain(fracas_look::PARTS).chain(RecordInfo::REQUESTS).copied());
    let records: String = records.map(record).collect();
    let handles: String = Kind::ALL.iter().filter(|kind| **kind != Kind::Record).map(|kind| handle(*kind)).collect();
    let definers: String = Category::ALL.iter().filter_map(|category| definer(*category)).collect();
    format!(
        "-- The output of `fracas reference --types`.\n\nexport type Hook = ((...any) -> ...any) | {{ Step }}\n\n--- A number, a list of them by level, or `\"{{name}}\"` for one of the cast's values.\nexport type ByLevel = number | {{ number }} | string\n\n{handles}{records}\
         declare define: {{\n{definers}\treference: (category: string, id: string) -> string,\n}}\n{OTHER_GLOBALS}"
    )
}

/// Whether it is, or is a part of, a definition whose numbers may go by level.
fn takes_levels(info: &RecordInfo) -> bool {
    let is_model = |category: &Category| {
        category.has_levels() && category.fields().is_some_and(|model| model.name() == info.name())
    };
    Category::ALL.iter().any(is_model)
        || info.doc().starts_with("The path")
        || ["Modifier", "NodeModel", "Hold", "Targeting"].contains(&info.name())
}

/// A type with `ByLevel` wherever it takes a number.
fn by_level(declared: &str) -> String {
    match declared {
        "number" | "integer" | "seconds" => "ByLevel".into(),
        "number | function" => "ByLevel | function".into(),
        _ => declared.replace("id]: number }", "id]: ByLevel }"),
    }
}
