//! The typed C# calls.

use crate::shape::{INSTANCES, Shape, Type, fields_of, is_readable, is_settable, members_of, pascal, requests};
use fracas_core::schema::Choice;
use fracas_core::{Kind, Member, Parameter, RecordInfo, Refusal};

/// The methods of the world that its own file has, with the same arguments.
const WRITTEN_BY_HAND: [&str; 2] = ["start", "press"];

/// Those that it has with others. Leaving a request out would make the call ambiguous.
const OVERLOADED: [&str; 1] = ["spawn"];

fn view(kind: Kind) -> String {
    format!("{}View", pascal(kind.name()))
}

fn summary(indent: &str, doc: &str) -> String {
    let text = doc.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    format!("{indent}/// <summary>{text}</summary>\n")
}

fn type_name(kind: Type) -> String {
    let mark = if kind.is_optional { "?" } else { "" };
    match kind.shape {
        Shape::Nothing => "void".into(),
        Shape::Verdict => "Refusal?".into(),
        Shape::Bool => "bool".into(),
        Shape::Number => format!("double{mark}"),
        Shape::Integer => format!("long{mark}"),
        Shape::Text => "string".into(),
        Shape::Vector => format!("Point3{mark}"),
        Shape::AnyId => format!("Id{mark}"),
        Shape::Id(kind) => format!("{}{mark}", view(kind)),
        Shape::List(kind) => format!("{}[]", view(kind)),
        Shape::Request(request) => format!("{}Request", request.name()),
        Shape::Texts => "string[]".into(),
        Shape::Vectors => "Point3[]".into(),
        Shape::Other => "object".into(),
    }
}

/// The expression that reads `raw`, a native value that `world` has given.
fn converted(kind: Type, world: &str, raw: &str) -> String {
    let unwrap = if kind.is_optional { "" } else { ".GetValueOrDefault()" };
    match kind.shape {
        Shape::Nothing => raw.into(),
        Shape::Verdict => format!("Refusals.Of({world}.ToText({raw}))"),
        Shape::Bool => format!("Marshaller.ToBool({raw})"),
        Shape::Number => format!("Marshaller.ToNumber({raw}){unwrap}"),
        Shape::Integer => format!("Marshaller.ToInteger({raw}){unwrap}"),
        Shape::Text => format!("{world}.ToText({raw})"),
        Shape::Vector => format!("Marshaller.ToPoint({raw}){unwrap}"),
        Shape::AnyId => format!("Marshaller.ToId({raw}){unwrap}"),
        Shape::Id(kind) => format!("{}.Of({world}, {raw}){unwrap}", view(kind)),
        Shape::List(kind) => format!("{}.ListOf({world}, {raw})", view(kind)),
        Shape::Texts => format!("Marshaller.ToList<string>({world}.Read({raw}))"),
        Shape::Vectors => format!("{world}.ToPoints({raw})"),
        Shape::Request(_) | Shape::Other => format!("{world}.Read({raw})"),
    }
}

/// The call that adds an argument, without boxing it.
fn added(kind: Type, name: &str) -> String {
    let adder = match kind.shape {
        Shape::Bool => "AddBool",
        Shape::Number => "AddNumber",
        Shape::Integer => "AddInteger",
        Shape::Vector => "AddPoint",
        Shape::AnyId | Shape::Id(_) => "AddId",
        _ => "Add",
    };
    format!(".{adder}({name})")
}

/// The expressions for the world and the id, inside the type of a kind.
fn receiver(kind: Kind) -> (&'static str, &'static str) {
    if kind == Kind::World { ("this", "Id.World") } else { ("world", "Handle") }
}

fn field(kind: Kind, member: &Member) -> String {
    let (world, id) = receiver(kind);
    let key = member.name();
    // `Id` is the name of a type.
    let name = if key == "id" { "ModelId".into() } else { pascal(key) };
    let own = Type::of(&member.type_name());
    let read = converted(own, world, &format!("{world}.GetRaw({id}, \"{key}\")"));
    let mut text = String::new();
    if is_readable(member) {
        text += &summary("        ", member.doc());
        text += &format!("        public {} {name} => {read};\n", type_name(own));
    }
    if is_settable(member) {
        text += &summary("        ", &format!("Writes {name}."));
        text += &format!(
            "        public void Set{name}({} value) => {world}.SetRaw({id}, \"{key}\", Marshaller.Begin(){});\n",
            type_name(own),
            added(own, "value")
        );
    }
    text
}

fn method(kind: Kind, member: &Member) -> String {
    let (world, id) = receiver(kind);
    let key = member.name();
    let is_overloaded = kind == Kind::World && OVERLOADED.contains(&key);
    let declare = |parameter: &Parameter| {
        let own = Type::of(&parameter.type_name());
        let default = if own.is_optional && !is_overloaded { " = null" } else { "" };
        format!("{} @{}{default}", type_name(own), parameter.name())
    };
    let declared: Vec<String> = member.parameters().iter().map(declare).collect();
    let add = |parameter: &Parameter| added(Type::of(&parameter.type_name()), &format!("@{}", parameter.name()));
    let given: String = member.parameters().iter().map(add).collect();
    let own = Type::of(&member.type_name());
    let call = if matches!(own.shape, Shape::Verdict) { "CallForReason" } else { "CallRaw" };
    let call = format!("{world}.{call}({id}, \"{key}\", Marshaller.Begin(){given})");
    let signature = format!("public {} {}({})", type_name(own), pascal(key), declared.join(", "));
    let mut text =
        summary("        ", member.doc()) + &format!("        {signature} => {};\n", converted(own, world, &call));
    if let Shape::List(item) = own.shape {
        let all = [format!("List<{}> into", view(item))].into_iter().chain(declared).collect::<Vec<_>>().join(", ");
        text += &summary("        ", &format!("As {}, but it refills a list and does not allocate.", pascal(key)));
        text += &format!(
            "        public void Read{}({all}) => {}.Refill(into, {world}, {call});\n",
            pascal(key),
            view(item)
        );
    }
    text
}

fn members(kind: Kind) -> String {
    let wanted = members_of(kind).filter(|member| kind != Kind::World || !WRITTEN_BY_HAND.contains(&member.name()));
    wanted.map(|member| if member.is_method() { method(kind, member) } else { field(kind, member) }).collect()
}

fn instance(kind: Kind) -> String {
    let own = view(kind);
    let word = kind.name();
    let members = members(kind);
    format!(
        r#"
    /// <summary>The typed fields and methods of one {word}. It holds only the world and the id.</summary>
    public readonly struct {own} : IView
    {{
        readonly World world;
        internal {own}(World world, Id handle) {{ this.world = world; Handle = handle; }}
        internal static {own}? Of(World world, Native.Value value) => value.Kind == Native.ValueKind.Id ? new {own}(world, value.Id) : ({own}?)null;
        internal static {own}[] ListOf(World world, Native.Value list)
        {{
            var items = new List<{own}>();
            Refill(items, world, list);
            return items.ToArray();
        }}
        internal static void Refill(List<{own}> into, World world, Native.Value list)
        {{
            into.Clear();
            for (int i = 0; i < (int)list.Count; i++) into.Add(new {own}(world, world.ItemOf(list, i).Id));
        }}
        /// <summary>The id that names it.</summary>
        public Id Handle {{ get; }}
        /// <summary>The id that names it.</summary>
        public static implicit operator Id({own} view) => view.Handle;
        /// <summary>Its kind and its id.</summary>
        public override string ToString() => "{word} " + Handle;
{members}    }}
"#
    )
}

fn world() -> String {
    let mut text = "\n    public sealed partial class World\n    {\n".to_owned();
    for kind in INSTANCES {
        let word = kind.name();
        text += &summary("        ", &format!("The typed fields and methods of the {word} with this id."));
        text += &format!(
            "        public {0} {1}(Id id) => new {0}(this, OfKind(id, \"{word}\"));\n",
            view(kind),
            pascal(word)
        );
    }
    text + &members(Kind::World) + "    }\n"
}

fn request(info: &RecordInfo) -> String {
    let mut text = "\n".to_owned() + &summary("    ", info.doc());
    text += &format!("    public sealed class {}Request : Request\n    {{\n", info.name());
    for field in fields_of(info) {
        let own = type_name(Type::required(&field.type_name()));
        let name = if field.name() == "id" { "ModelId".into() } else { pascal(field.name()) };
        text += &summary("        ", field.doc());
        text += &format!("        public {own} {name} {{ set => Fields[\"{}\"] = value; }}\n", field.name());
    }
    text + "    }\n"
}

fn refusals() -> String {
    let mut text = "    /// <summary>Why a cast did not start.</summary>\n    public enum Refusal\n    {\n".to_owned();
    for refusal in Refusal::ALL {
        text += &summary("        ", &format!("\"{}\".", refusal.name()));
        text += &format!("        {},\n", pascal(refusal.name()));
    }
    text += "    }\n\n    internal static class Refusals\n    {\n";
    text +=
        "        internal static Refusal? Of(string reason)\n        {\n            switch (reason)\n            {\n";
    text += "                case null: return null;\n";
    for refusal in Refusal::ALL {
        text += &format!("                case \"{}\": return Refusal.{};\n", refusal.name(), pascal(refusal.name()));
    }
    text += "                // A reason that is newer than this package counts as a cancel.\n";
    text + "                default: return Refusal.Cancelled;\n            }\n        }\n    }\n"
}

pub(crate) fn source() -> String {
    let mut text =
        "// <auto-generated>A typed call for each field and method of the reference.</auto-generated>\n".to_owned();
    text += "using System.Collections.Generic;\n\nnamespace Fracas\n{\n";
    text += &refusals();
    text += &world();
    text.extend(INSTANCES.map(instance));
    text.extend(requests().map(request));
    text + "}\n"
}
