//! The header of typed C calls.

use crate::shape::{INSTANCES, Shape, Type, fields_of, is_readable, is_settable, members_of, pascal, requests, snake};
use fracas_core::schema::Choice;
use fracas_core::{Kind, Member, RecordInfo, Refusal};

fn id_type(kind: Kind) -> String {
    format!("Fracas{}Id", pascal(kind.name()))
}

/// The C type of a plain value, and the end of the names of the functions that convert it.
fn plain(shape: Shape) -> Option<(&'static str, &'static str)> {
    match shape {
        Shape::Bool => Some(("bool ", "bool")),
        Shape::Number => Some(("double ", "number")),
        Shape::Integer => Some(("int64_t ", "integer")),
        Shape::Text => Some(("const char *", "text")),
        Shape::Vector => Some(("FracasPoint ", "point")),
        _ => None,
    }
}

/// Whether nil needs a way of its own to be said, since the C type has no null.
fn needs_flag(kind: Type) -> bool {
    kind.is_optional && matches!(kind.shape, Shape::Number | Shape::Integer | Shape::Vector)
}

/// A parameter's declaration, and the expression that makes a FracasValue of it.
fn parameter(name: &str, kind: Type) -> (String, String) {
    let nil = "fracas_of_value(NULL)";
    match (kind.shape, plain(kind.shape)) {
        (_, Some((own, word))) if needs_flag(kind) => {
            (format!("const {own}*{name}"), format!("{name} ? fracas_of_{word}(*{name}) : {nil}"))
        }
        (_, Some((own, word))) => (format!("{own}{name}"), format!("fracas_of_{word}({name})")),
        (Shape::AnyId, _) => (format!("uint64_t {name}"), format!("fracas_of_id({name})")),
        (Shape::Id(kind), _) => (format!("{} {name}", id_type(kind)), format!("fracas_of_id({name}.id)")),
        (Shape::Request(request), _) => (
            format!("const Fracas{}Request *{name}", request.name()),
            format!("{name} ? fracas_of_fields(&{name}->fields) : {nil}"),
        ),
        _ => (format!("const FracasValue *{name}"), format!("fracas_of_value({name})")),
    }
}

/// The parameters that take a result, and the statements that fill them from `value`.
fn result(kind: Type) -> (String, String) {
    let put = |own: &str, read: &str| (format!(", {own}*result"), format!("  if (result) *result = {read};\n"));
    match (kind.shape, plain(kind.shape)) {
        (Shape::Nothing, _) => (String::new(), String::new()),
        (_, Some((own, word))) => {
            let (declared, filled) = put(own, &format!("fracas_to_{word}(value)"));
            if !needs_flag(kind) {
                return (declared, filled);
            }
            (declared + ", bool *is_set", filled + "  if (is_set) *is_set = fracas_is_set(value);\n")
        }
        (Shape::AnyId, _) => put("uint64_t ", "value.id"),
        (Shape::Id(kind), _) => {
            (format!(", {} *result", id_type(kind)), "  if (result) result->id = value.id;\n".into())
        }
        (Shape::List(kind), _) => (
            format!(", {} *items, size_t capacity, size_t *count", id_type(kind)),
            "  for (size_t i = 0; items && i < value.count && i < capacity; i++) items[i].id = value.entries[2 * i + 1].id;\n  \
             if (count) *count = value.count;\n"
                .into(),
        ),
        _ => put("FracasValue ", "value"),
    }
}

/// The start of a function on one kind of handle, and the expression for its id.
fn opening(kind: Kind, name: &str) -> (String, &'static str) {
    let start = format!("static inline FracasStatus fracas_{}_{name}(FracasWorld *world", kind.name());
    if kind == Kind::World { (start, "FRACAS_WORLD") } else { (format!("{start}, {} self", id_type(kind)), "self.id") }
}

/// A body that makes `call`, which gives `value`, and then fills the results.
fn body(call: &str, fill: &str) -> String {
    format!(
        "  FracasValue value;\n  FracasStatus status = {call};\n  if (status) return status;\n{fill}  return status;\n}}\n"
    )
}

fn field(kind: Kind, member: &Member) -> String {
    let name = member.name();
    let own = Type::of(&member.type_name());
    let (start, id) = opening(kind, name);
    let (results, fill) = result(own);
    let read = body(&format!("fracas_get(world, {id}, \"{name}\", &value)"), &fill);
    let check = kind_check(kind);
    let mut text = format!("\n// {}\n", member.doc());
    if is_readable(member) {
        text += &format!("{start}{results}) {{\n{check}{read}");
    }
    if is_settable(member) {
        let (start, _) = opening(kind, &format!("set_{name}"));
        let (declared, made) = parameter("given", own);
        text += &format!("{start}, {declared}) {{\n{check}  FracasValue value = {made};\n");
        text += &format!("  return fracas_set(world, {id}, \"{name}\", &value);\n}}\n");
    }
    text
}

fn method(kind: Kind, member: &Member) -> String {
    let name = member.name();
    let (start, id) = opening(kind, name);
    let given = |given: &fracas_core::Parameter| {
        // `value` is taken by the result.
        let name = if given.name() == "value" { "given" } else { given.name() };
        parameter(name, Type::of(&given.type_name()))
    };
    let (declared, made): (Vec<String>, Vec<String>) = member.parameters().iter().map(given).unzip();
    let declared: String = declared.iter().map(|parameter| format!(", {parameter}")).collect();
    let (list, arguments) = if made.is_empty() {
        (String::new(), "NULL, 0".to_owned())
    } else {
        (format!("  FracasValue arguments[] = {{{}}};\n", made.join(", ")), format!("arguments, {}", made.len()))
    };
    let target = format!("world, {id}, \"{name}\", {arguments}");
    let own = Type::of(&member.type_name());
    let (results, rest) = match own.shape {
        Shape::Nothing => (String::new(), format!("  return fracas_call({target}, NULL);\n}}\n")),
        Shape::Verdict => {
            let fill = "  if (refusal) *refusal = fracas_to_refusal(value);\n";
            (", FracasRefusal *refusal".into(), body(&format!("fracas_call_for_reason({target}, &value)"), fill))
        }
        _ => {
            let (results, fill) = result(own);
            (results, body(&format!("fracas_call({target}, &value)"), &fill))
        }
    };
    format!("\n// {}\n{start}{declared}{results}) {{\n{}{list}{rest}", member.doc(), kind_check(kind))
}

fn request(info: &RecordInfo) -> String {
    let own = format!("Fracas{}Request", info.name());
    let mut text = format!("\n// {}\ntypedef struct {own} {{\n  FracasFields fields;\n}} {own};\n", info.doc());
    for field in fields_of(info) {
        let name = field.name();
        let (declared, made) = parameter("given", Type::required(&field.type_name()));
        text += &format!("// {}\nstatic inline void fracas_{}_request_{name}", field.doc(), snake(info.name()));
        text += &format!("({own} *request, {declared}) {{ fracas_put(&request->fields, \"{name}\", {made}); }}\n");
    }
    text
}

fn refusals() -> String {
    let constant = |refusal: &Refusal| format!("FRACAS_REFUSAL_{}", refusal.name().to_uppercase());
    let mut text = "\n// Why a cast did not start.\ntypedef enum FracasRefusal {\n  FRACAS_REFUSAL_NONE,\n".to_owned();
    text.extend(Refusal::ALL.iter().map(|refusal| format!("  {},\n", constant(refusal))));
    text += "} FracasRefusal;\n\nstatic inline FracasRefusal fracas_to_refusal(FracasValue reason) {\n";
    text += "  if (!reason.text) return FRACAS_REFUSAL_NONE;\n";
    for refusal in Refusal::ALL {
        text += &format!("  if (strcmp(reason.text, \"{}\") == 0) return {};\n", refusal.name(), constant(refusal));
    }
    text + "  // A reason that is newer than this header.\n  return FRACAS_REFUSAL_CANCELLED;\n}\n"
}

pub(crate) fn header() -> String {
    let mut text = include_str!("prelude.h").to_owned() + &refusals();
    for kind in INSTANCES {
        let own = id_type(kind);
        text += &format!("\n// Names one {}.\ntypedef struct {own} {{\n  uint64_t id;\n}} {own};\n", kind.name());
    }
    assert!(requests().all(|request| fields_of(request).len() < 64), "raise FRACAS_MOST_FIELDS");
    text.extend(requests().map(request));
    for kind in [Kind::World].into_iter().chain(INSTANCES) {
        for member in members_of(kind) {
            text += &if member.is_method() { method(kind, member) } else { field(kind, member) };
        }
    }
    text + "\n#endif  /* FRACAS_MEMBERS_H */\n"
}

/// The first statements of a function on one kind of handle. An id from an event is a bare number, which any type can wrap.
fn kind_check(kind: Kind) -> String {
    if kind == Kind::World {
        return String::new();
    }
    format!("  FracasStatus wrong = fracas_check_kind(self.id, \"{}\");\n  if (wrong) return wrong;\n", kind.name())
}
