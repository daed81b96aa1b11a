//! The fields and methods of each handle, by name. Script bindings, inspectors and the reference all work from these.

use super::convert::{Given, Returned};
use crate::base::{Error, Id, Kind, Result, Value};
use crate::flow::host::{Deed, is_noting, noted};
use crate::flow::skill::cast_of;
use crate::flow::{World, override_field, together};
use crate::schema::RecordInfo;

type Getter = fn(&World, Id) -> Result<Value>;

type Setter = fn(&mut World, Id, &Value) -> Result<()>;

type Call = fn(&mut World, Id, Given<'_>) -> Result<Value>;

type TypeName = fn() -> String;

/// A field or a method of one kind of handle.
#[derive(Clone, Copy, Debug)]
pub struct Member {
    name: &'static str,
    doc: &'static str,
    type_name: TypeName,
    access: Access,
}

#[derive(Clone, Copy, Debug)]
enum Access {
    Field(Getter, Option<Setter>),
    /// A field of the instance's model.
    Model {
        is_fixed: bool,
    },
    Method {
        call: Call,
        parameters: &'static [Parameter],
        gives: Gives,
        /// Whether it may change the world.
        is_request: bool,
    },
}

/// What a method gives a script.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Gives {
    Nothing,
    OneValue,
    /// True, or else false and the reason. Its `Value` is nil, or the reason.
    Verdict,
}

/// One of a method's arguments.
#[derive(Clone, Copy, Debug)]
pub struct Parameter {
    name: &'static str,
    type_name: TypeName,
}

impl Parameter {
    pub(crate) const fn new(name: &'static str, type_name: TypeName) -> Parameter {
        Parameter { name, type_name }
    }

    /// Its name.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// What it takes, in the notation of the reference.
    pub fn type_name(&self) -> String {
        (self.type_name)()
    }
}

/// What `#[members]` makes of one method. A field's setter is declared apart from its getter, on another view.
#[derive(Clone, Copy)]
pub(crate) enum Declaration {
    Member(Member),
    Setter(&'static str, Setter),
}

impl Declaration {
    pub(crate) const fn field(name: &'static str, doc: &'static str, type_name: TypeName, get: Getter) -> Declaration {
        Declaration::Member(Member { name, doc, type_name, access: Access::Field(get, None) })
    }

    pub(crate) const fn method<R: Returned>(
        name: &'static str,
        doc: &'static str,
        parameters: &'static [Parameter],
        type_name: TypeName,
        is_request: bool,
        call: Call,
    ) -> Declaration {
        Declaration::Member(Member {
            name,
            doc,
            type_name,
            access: Access::Method { call, parameters, gives: R::GIVES, is_request },
        })
    }
}

/// Fields with their setters, then methods, then those fields of the model that nothing else hides.
pub(super) fn join_members(declarations: &[&[Declaration]], model: Option<&RecordInfo>, fixed: &[&str]) -> Vec<Member> {
    let mut members: Vec<Member> = Vec::new();
    for declaration in declarations.iter().copied().flatten() {
        match *declaration {
            Declaration::Member(member) => members.push(member),
            Declaration::Setter(name, set) => match members.iter_mut().find(|member| member.name == name) {
                Some(Member { access: Access::Field(_, setter), .. }) => *setter = Some(set),
                _ => unreachable!("the setter of `{name}` is listed before its field"),
            },
        }
    }
    members.sort_by_key(Member::is_method);
    for field in model.map_or(&[][..], RecordInfo::fields) {
        if members.iter().all(|member| member.name != field.name()) {
            members.push(Member {
                name: field.name(),
                doc: field.doc(),
                type_name: field.type_name,
                access: Access::Model { is_fixed: fixed.contains(&field.name()) },
            });
        }
    }
    members
}

/// Runs a setter as a request of its own, and names the field in its error.
#[inline]
pub(crate) fn write_field(
    world: &mut World,
    id: Id,
    name: &str,
    set: impl FnOnce(&mut World) -> Result<()>,
) -> Result<()> {
    as_request(world, id, |world| {
        set(world).map_err(|error| error.about(format_args!("`{}.{name}`", id.kind().name())))
    })
}

#[inline]
fn as_request(world: &mut World, id: Id, write: impl FnOnce(&mut World) -> Result<()>) -> Result<()> {
    // The parts of a cast guard themselves, since a query may edit them.
    if matches!(id.kind(), Kind::Cast | Kind::Plan | Kind::Node | Kind::Record) {
        write(world)
    } else {
        together(world, write)
    }
}

/// Overrides a field of the model, for one instance.
fn write_model_field(world: &mut World, id: Id, name: &str, value: &Value) -> Result<()> {
    as_request(world, id, |world| override_field(world, id, name, value).map_err(|error| error.about(id.kind().name())))
}

fn read_model_field(world: &World, id: Id, name: &str) -> Result<Value> {
    let state = &world.state;
    Ok(match id.kind() {
        Kind::Unit => state.units.read(id)?.model.get(name),
        Kind::Buff => state.buffs.read(id)?.model.get(name),
        Kind::Skill => state.skills.read(id)?.model.get(name),
        Kind::Timeline => state.timelines.read(id)?.model.get(name),
        Kind::Bullet => state.bullets.read(id)?.model.get(name),
        Kind::Area => state.areas.read(id)?.model.get(name),
        Kind::Item => state.items.read(id)?.model.get(name),
        _ => cast_of(world, id)?.timeline.get(name),
    })
}

impl Member {
    /// Its name.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// A field's type, or a method's result, in the notation of the reference. It is empty for a method that gives nothing.
    pub fn type_name(&self) -> String {
        (self.type_name)()
    }

    /// A method's arguments.
    pub fn parameters(&self) -> &'static [Parameter] {
        if let Access::Method { parameters, .. } = self.access { parameters } else { &[] }
    }

    /// A field's type, or a method's arguments and result, in the notation of the reference.
    pub fn signature(&self) -> String {
        if !self.is_method() {
            return self.type_name();
        }
        let show = |parameter: &Parameter| format!("{}: {}", parameter.name, parameter.type_name());
        let parameters: Vec<String> = self.parameters().iter().map(show).collect();
        let arrow = if self.has_result() { " -> " } else { "" };
        format!("({}){arrow}{}", parameters.join(", "), self.type_name())
    }

    /// What it means.
    pub fn doc(&self) -> &'static str {
        self.doc
    }

    /// Whether it is called rather than read.
    pub fn is_method(&self) -> bool {
        matches!(self.access, Access::Method { .. })
    }

    /// Whether it is a method that may change the world.
    pub fn is_request(&self) -> bool {
        matches!(self.access, Access::Method { is_request: true, .. })
    }

    /// Whether it is a method that gives something back, even if that is nil.
    #[inline]
    pub fn has_result(&self) -> bool {
        matches!(self.access, Access::Method { gives: Gives::OneValue | Gives::Verdict, .. })
    }

    /// Whether it can be written, at some stage.
    pub fn is_writable(&self) -> bool {
        matches!(self.access, Access::Field(_, Some(_)) | Access::Model { .. })
    }

    /// Whether it is a field of the model, which writing overrides for one instance.
    pub fn is_from_model(&self) -> bool {
        matches!(self.access, Access::Model { .. })
    }

    /// Reads the field.
    ///
    /// # Errors
    /// If it is a method, or the thing no longer exists.
    #[inline]
    pub fn get(&self, world: &World, id: Id) -> Result<Value> {
        match self.access {
            Access::Field(get, _) => get(world, id),
            Access::Model { .. } => read_model_field(world, id, self.name),
            Access::Method { .. } => Err(self.misused(id.kind())),
        }
    }

    /// Writes the field.
    ///
    /// # Errors
    /// If it is read-only or would have no effect now, or the value is wrong.
    pub fn set(&self, world: &mut World, id: Id, value: &Value) -> Result<()> {
        noted(world, || Deed::Set(id, self.name.into(), value.clone()), |world| self.write(world, id, value))
    }

    fn write(&self, world: &mut World, id: Id, value: &Value) -> Result<()> {
        match self.access {
            Access::Field(_, Some(set)) => write_field(world, id, self.name, |world| set(world, id, value)),
            Access::Model { .. } => write_model_field(world, id, self.name, value),
            _ => Err(Error::new(format!("`{}.{}` is read-only", id.kind().name(), self.name))),
        }
    }

    /// Calls the method. The second result is the reason when `cast` or `can_cast` gives false.
    ///
    /// # Errors
    /// If it is a field, or the request is refused.
    #[inline]
    pub fn call(&self, world: &mut World, id: Id, args: &[Value]) -> Result<(Value, Option<Value>)> {
        let result = self.call_plainly(world, id, args)?;
        Ok(match self.gives_verdict() {
            true => (result.is_nil().into(), (!result.is_nil()).then_some(result)),
            false => (result, None),
        })
    }

    /// Whether it is a method that gives true, or else false and the reason.
    #[inline]
    pub(super) fn gives_verdict(&self) -> bool {
        matches!(self.access, Access::Method { gives: Gives::Verdict, .. })
    }

    /// As [`call`](Self::call), but a verdict is nil or else the reason.
    #[inline(always)]
    pub(super) fn call_plainly(&self, world: &mut World, id: Id, args: &[Value]) -> Result<Value> {
        let Access::Method { call, parameters, is_request, .. } = self.access else {
            return Err(self.misused(id.kind()));
        };
        if args.len() > parameters.len() && args[parameters.len()..].iter().any(|arg| !arg.is_nil()) {
            return Err(self.too_many_arguments(id.kind()));
        }
        let mut result = if is_request && is_noting(world) {
            self.call_noted(world, id, args, call)
        } else {
            call(world, id, Given(args))
        };
        // In its place, since `map_err` would move a good result too.
        if let Err(error) = &mut result {
            *error = self.blame(id.kind(), error.clone());
        }
        result
    }

    #[inline(never)]
    fn call_noted(&self, world: &mut World, id: Id, args: &[Value], call: Call) -> Result<Value> {
        noted(world, || Deed::Call(id, self.name.into(), args.to_vec()), |world| call(world, id, Given(args)))
    }

    #[cold]
    fn blame(&self, kind: Kind, error: Error) -> Error {
        error.about(format_args!("`{}:{}`", kind.name(), self.name))
    }

    #[cold]
    fn misused(&self, kind: Kind) -> Error {
        let kind = kind.name();
        let name = self.name;
        if self.is_method() {
            Error::new(format!("`{name}` is a method")).with_help(format!("call it: `{kind}:{name}(...)`"))
        } else {
            Error::new(format!("`{name}` is a field")).with_help(format!("read it: `{kind}.{name}`"))
        }
    }

    #[cold]
    fn too_many_arguments(&self, kind: Kind) -> Error {
        let method = format!("{}:{}", kind.name(), self.name);
        Error::new(format!("`{method}` was given too many arguments"))
            .with_help(format!("it is `{method}{}`", self.signature()))
    }

    /// Whether it is a field of the model that was used up when the instance was made, so that writing it is refused.
    pub fn is_fixed(&self) -> bool {
        matches!(self.access, Access::Model { is_fixed: true })
    }
}
