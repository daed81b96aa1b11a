//! The reference's names of types, as what a form needs to know.

use crate::fields::part_info;
use fracas_core::{Category, Content, FieldInfo, Name, RecordInfo, Table, Value};

pub(super) enum Type {
    Number,
    Integer,
    Seconds,
    Boolean,
    Text,
    Vector,
    /// Words, or the ids of a category.
    Choice(Vec<Name>),
    List(Box<Type>),
    /// With its keys, if they are known.
    Map(Option<Vec<Name>>, Box<Type>),
    NumberOr(Box<Type>),
    Steps,
    Record(&'static RecordInfo),
    /// It is edited as whatever it holds.
    Any,
}

impl Type {
    pub(super) fn of(name: &str, content: &Content) -> Type {
        let name = name.trim_end_matches('?');
        let inner = |name: &str| Box::new(Type::of(name, content));
        if let Some(category) = Category::ALL.iter().find(|category| name.strip_suffix(" id") == Some(category.name()))
        {
            return Type::Choice(content.ids(*category).to_vec());
        }
        match (name, name.strip_prefix("{ ").and_then(|name| name.strip_suffix(" }"))) {
            ("Hook", _) | (_, Some("Step")) => Type::Steps,
            (_, Some(item)) => match item.strip_prefix('[').and_then(|entry| entry.split_once("]: ")) {
                Some((key, item)) => {
                    Type::Map(if let Type::Choice(keys) = *inner(key) { Some(keys) } else { None }, inner(item))
                }
                None => Type::List(inner(item)),
            },
            ("integer", _) => Type::Integer,
            ("seconds", _) => Type::Seconds,
            ("boolean", _) => Type::Boolean,
            ("string", _) => Type::Text,
            ("vector", _) => Type::Vector,
            _ if name.starts_with("number | { [") => Type::NumberOr(inner(&name["number | ".len()..])),
            _ if name.starts_with("number") => Type::Number,
            _ if name.starts_with('"') => Type::Choice(
                name.split(" | ").filter_map(|word| Some(word.strip_prefix('"')?.strip_suffix('"')?.into())).collect(),
            ),
            _ => part_info(name).map_or(Type::Any, Type::Record),
        }
    }
}

/// Some value of the type.
pub(super) fn first_of(kind: &Type) -> Value {
    match kind {
        Type::Number | Type::Integer | Type::NumberOr(_) => 1.into(),
        Type::Seconds => 0.1.into(),
        Type::Boolean => true.into(),
        Type::Text => "name".into(),
        Type::Vector => [1.0, 0.0].into(),
        Type::Choice(choices) => choices.first().cloned().unwrap_or_default().into(),
        _ => Table::new().into(),
    }
}

/// For a field that has just been turned on.
pub(super) fn first_value(field: &FieldInfo, content: &Content) -> Value {
    match (field.default(), Type::of(&field.type_name(), content)) {
        (Value::Nil, Type::Record(info)) => {
            let needed = info.fields().iter().filter(|field| field.is_required());
            needed.map(|field| (field.name(), first_value(field, content))).collect::<Table>().into()
        }
        (Value::Nil, kind) => first_of(&kind),
        (default, _) => default,
    }
}
