//! The typed TypeScript calls. They keep the reference's names.

use crate::shape::{INSTANCES, Shape, Type, fields_of, is_readable, is_settable, members_of, pascal, requests};
use fracas_core::schema::Choice;
use fracas_core::{EventKind, Kind, Member, Parameter, RecordInfo, Refusal};

/// The parts of `text` between the `separator`s that are outside all braces.
fn split_outside<'a>(text: &'a str, separator: &str) -> Vec<&'a str> {
    let is_outside = |place: &usize| text[..*place].matches('{').count() == text[..*place].matches('}').count();
    let mut parts = Vec::new();
    let mut start = 0;
    for place in text.match_indices(separator).map(|(place, _)| place).filter(is_outside) {
        parts.push(&text[start..place]);
        start = place + separator.len();
    }
    parts.push(&text[start..]);
    parts
}

fn braced(inside: &str) -> String {
    match split_outside(inside, ": ")[..] {
        [item] => format!("({})[]", translate(item)),
        [key, value] if key.starts_with('[') => format!("Record<string, {}>", translate(value)),
        _ => {
            let field = |field: &str| field.split_once(": ").map(|(name, own)| declared(name, own));
            format!(
                "{{ {} }}",
                split_outside(inside, ", ").into_iter().filter_map(field).collect::<Vec<_>>().join("; ")
            )
        }
    }
}

fn one_type(name: &str) -> String {
    if let Some(inside) = name.strip_prefix("{ ").and_then(|name| name.strip_suffix(" }")) {
        return braced(inside);
    }
    match (name, Type::of(name).shape) {
        _ if name.starts_with('"') || name == "false" => name.into(),
        ("Hook", _) => "Table[]".into(),
        ("any", _) => "Value".into(),
        (_, Shape::Nothing) => "void".into(),
        (_, Shape::Bool) => "boolean".into(),
        (_, Shape::Number | Shape::Integer) => "number".into(),
        (_, Shape::Text) => "string".into(),
        (_, Shape::Vector) => "Vector".into(),
        (_, Shape::AnyId) => "Handle".into(),
        (_, Shape::Id(_)) => name.into(),
        (_, Shape::Request(_)) => format!("{name}Request"),
        _ if name.ends_with(" name") || name.ends_with(" kind") => "string".into(),
        _ => "Table".into(),
    }
}

/// From the reference's notation.
fn translate(notation: &str) -> String {
    let name = notation.trim_end_matches('?');
    let parts = split_outside(name.trim_matches(['(', ')']), " | ")
        .into_iter()
        .filter(|part| *part != "function")
        .map(one_type);
    let mut parts: Vec<String> = parts.chain((name != notation).then(|| "undefined".into())).collect();
    parts.dedup();
    parts.join(" | ")
}

fn declared(name: &str, notation: &str) -> String {
    let mark = if notation.ends_with('?') || notation == "any" { "?" } else { "" };
    format!("{name}{mark}: {}", translate(notation.trim_end_matches('?')))
}

/// An empty table arrives as an object, since it does not say that it is a list.
fn converted(notation: &str, raw: &str) -> String {
    let own = translate(notation);
    let is_list = split_outside(notation, " | ").len() == 1 && own.trim_end_matches(" | undefined").ends_with("[]");
    if is_list { format!("as_list({raw}) as {own}") } else { format!("{raw} as {own}") }
}

fn doc(indent: &str, text: &str) -> String {
    format!("{indent}/** {} */\n", text.replace("*/", "* /"))
}

fn field(member: &Member) -> String {
    let name = member.name();
    let notation = member.type_name();
    let own = translate(&notation);
    let mut text = doc("  ", member.doc());
    if is_readable(member) {
        let read = converted(&notation, &format!("this.get_field(\"{name}\")"));
        text += &format!("  get {name}(): {own} {{ return {read}; }}\n");
    }
    if is_settable(member) {
        text += &format!("  set {name}(value: {own}) {{ this.set_field(\"{name}\", value); }}\n");
    }
    text
}

fn method(member: &Member) -> String {
    let name = member.name();
    let declare = |parameter: &Parameter| declared(parameter.name(), &parameter.type_name());
    let parameters = member.parameters().iter().map(declare).collect::<Vec<_>>().join(", ");
    let given: String = member.parameters().iter().map(|parameter| format!(", {}", parameter.name())).collect();
    let call = format!("this.call_method(\"{name}\"{given})");
    let notation = member.type_name();
    let (own, body) = match Type::of(&notation).shape {
        Shape::Nothing => ("void".into(), call),
        Shape::Verdict => ("Verdict".into(), format!("return as_verdict({call})")),
        _ => (translate(&notation), format!("return {}", converted(&notation, &format!("{call}[0]")))),
    };
    doc("  ", member.doc()) + &format!("  {name}({parameters}): {own} {{ {body}; }}\n")
}

fn class(kind: Kind) -> String {
    let name = if kind == Kind::World { "WorldMembers".into() } else { pascal(kind.name()) };
    let members: String =
        members_of(kind).map(|member| if member.is_method() { method(member) } else { field(member) }).collect();
    format!(
        "\n/** The fields and methods of one {}. */\nexport class {name} extends Handle {{\n{members}}}\n",
        kind.name()
    )
}

fn request(info: &RecordInfo) -> String {
    let mut text = format!("\n{}export interface {}Request {{\n", doc("", info.doc()), info.name());
    for field in fields_of(info).into_iter().filter(|field| field.type_name() != "function?") {
        let is_own = info.fields().iter().any(|own| own.name() == field.name());
        let notation = field.type_name();
        let clears = if !is_own && notation.ends_with('?') { " | false" } else { "" };
        let own = if is_own && field.is_required() {
            format!("{}: {}", field.name(), translate(&notation))
        } else {
            format!("{}?: {}{clears} | undefined", field.name(), translate(notation.trim_end_matches('?')))
        };
        text += &format!("{}  {own};\n", doc("  ", field.doc()));
    }
    text + "}\n"
}

fn words(name: &str, all: impl Iterator<Item = &'static str>) -> String {
    format!("export type {name} = {};\n", all.map(|word| format!("\"{word}\"")).collect::<Vec<_>>().join(" | "))
}

const HEAD: &str = r#"// Generated: a typed call for each field and method of the reference.
import { Handle, as_list, type Table, type Value, type Vector } from "./value.js";

/** Whether it went ahead, and if not, why. */
export type Verdict = { ok: true; reason?: undefined } | { ok: false; reason: Refusal };

function as_verdict([ok, reason]: Value[]): Verdict {
  return ok ? { ok: true } : { ok: false, reason: reason as Refusal };
}

"#;

pub(crate) fn source() -> String {
    let mut text = HEAD.to_owned();
    text += &words("Refusal", Refusal::ALL.iter().map(|refusal| refusal.name()));
    text += &words("EventKind", EventKind::ALL.iter().map(|kind| kind.name()));
    text += &class(Kind::World);
    text.extend(INSTANCES.map(class));
    text.extend(requests().map(request));
    let numbered = |show: fn(Kind) -> String| INSTANCES.map(show).join(", ");
    text += &format!(
        "\n/** From the name of each kind to its number in `Drawables.kinds`. */\nexport const KINDS = {{ {} }} as const;\n",
        numbered(|kind| format!("{}: {}", kind.name(), kind as u8))
    );
    text + &format!(
        "\nexport const CLASSES: Record<number, typeof Handle> = {{ {} }};\n",
        numbered(|kind| format!("{}: {}", kind as u8, pascal(kind.name())))
    )
}
