//! What the reference's notation for a type means to a language with static types.

use fracas_core::{FieldInfo, Kind, Member, RecordInfo};

/// The kinds of instance that a host can meet. The others exist only while hooks run.
pub(crate) const INSTANCES: [Kind; 7] =
    [Kind::Unit, Kind::Buff, Kind::Skill, Kind::Timeline, Kind::Bullet, Kind::Area, Kind::Item];

#[derive(Clone, Copy)]
pub(crate) enum Shape {
    Nothing,
    Verdict,
    Bool,
    Number,
    Integer,
    Text,
    Vector,
    AnyId,
    Id(Kind),
    List(Kind),
    Texts,
    Vectors,
    Request(&'static RecordInfo),
    /// A table, or one of several types.
    Other,
}

#[derive(Clone, Copy)]
pub(crate) struct Type {
    pub(crate) shape: Shape,
    pub(crate) is_optional: bool,
}

/// The tables that methods take.
pub(crate) fn requests() -> impl Iterator<Item = &'static RecordInfo> {
    let layout = RecordInfo::PARTS.iter().filter(|part| part.name() == "Layout");
    RecordInfo::REQUESTS.iter().chain(layout).copied()
}

/// A request's own fields, and then those that override its model.
pub(crate) fn fields_of(request: &RecordInfo) -> Vec<&'static FieldInfo> {
    let overrides = request.overrides().map_or(&[][..], RecordInfo::fields);
    let is_hidden = |field: &FieldInfo| request.fields().iter().any(|own| own.name() == field.name());
    request.fields().iter().chain(overrides.iter().filter(|field| !is_hidden(field))).collect()
}

pub(crate) fn pascal(name: &str) -> String {
    name.split('_').map(|word| word[..1].to_uppercase() + &word[1..]).collect()
}

pub(crate) fn snake(name: &str) -> String {
    let letters = name.chars().map(|letter| if letter.is_uppercase() { format!("_{letter}") } else { letter.into() });
    letters.collect::<String>().trim_start_matches('_').to_lowercase()
}

impl Type {
    pub(crate) fn of(notation: &str) -> Type {
        let name = notation.trim_end_matches('?');
        let kind = |name: &str| INSTANCES.into_iter().find(|kind| pascal(kind.name()) == name);
        let item = name.strip_prefix("{ ").and_then(|name| name.strip_suffix(" }"));
        let is_word = |part: &str| part.starts_with('"') || (part.ends_with(" id") && !part.contains('{'));
        let shape = match name {
            "" => Shape::Nothing,
            "(boolean, string?)" => Shape::Verdict,
            "boolean" => Shape::Bool,
            "number" | "seconds" => Shape::Number,
            "integer" => Shape::Integer,
            "string" | "value name" => Shape::Text,
            "vector" => Shape::Vector,
            "{ vector }" => Shape::Vectors,
            _ if item.is_some_and(|item| item == "string" || item.split(" | ").all(is_word)) => Shape::Texts,
            "handle" | "Unit | Bullet | Area" => Shape::AnyId,
            _ if name.split(" | ").all(is_word) => Shape::Text,
            _ => (kind(name).map(Shape::Id))
                .or(item.and_then(kind).map(Shape::List))
                .or(requests().find(|request| request.name() == name).map(Shape::Request))
                .unwrap_or(Shape::Other),
        };
        Type { shape, is_optional: name != notation }
    }

    /// For a field of a request, which is left out by not being set.
    pub(crate) fn required(notation: &str) -> Type {
        Type { is_optional: false, ..Type::of(notation) }
    }
}

/// A function cannot cross to a host, so a hook would read as nil.
pub(crate) fn is_readable(member: &Member) -> bool {
    !matches!(member.type_name().trim_end_matches('?'), "Hook" | "function")
}

/// A hook can still be given a list of actions.
pub(crate) fn is_settable(member: &Member) -> bool {
    member.is_writable() && !member.is_fixed() && member.type_name() != "function?"
}

pub(crate) fn members_of(kind: Kind) -> impl Iterator<Item = &'static Member> {
    kind.members().iter().filter(|member| is_readable(member) || is_settable(member))
}
