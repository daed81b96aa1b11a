//! The fields and methods of each handle, by name. Script bindings, inspectors and the reference all work from these.

use crate::content::{Changes, Definition, Field, Held, Model, Record};
use crate::{Content, Error, Id, Kind, RecordInfo, Result, Table, Value, World};
use crate::{area, buff, bullet, hit, skill, timeline, unit, world};
use std::sync::LazyLock;

type Getter = fn(&mut World, Id) -> Result<Value>;
type Setter = fn(&mut World, Id, &Value) -> Result<()>;
type Method = fn(&mut World, Id, Given<'_>) -> Result<Value>;

#[derive(Clone, Copy, Debug)]
enum Access {
    Field(Getter, Option<Setter>),
    /// A field of the instance's model.
    Model(fn() -> String),
    /// With how many arguments it takes.
    Method(Method, usize),
    /// A method that gives nil for yes, or else the reason.
    Verdict(Method, usize),
}

/// How many arguments a signature names.
const fn arity(signature: &str) -> usize {
    let bytes = signature.as_bytes();
    let mut at = 1;
    let mut depth = 1;
    let mut count = 0;
    while depth > 0 {
        match bytes[at] {
            b'(' | b'{' => depth += 1,
            b')' | b'}' => depth -= 1,
            b':' if depth == 1 => count += 1,
            _ => {}
        }
        at += 1;
    }
    count
}

/// A field or a method of one kind of handle.
#[derive(Clone, Copy, Debug)]
pub struct Member {
    name: &'static str,
    signature: &'static str,
    doc: &'static str,
    access: Access,
}

impl Member {
    pub(crate) const fn read_only(
        name: &'static str,
        signature: &'static str,
        doc: &'static str,
        get: Getter,
    ) -> Member {
        Member { name, signature, doc, access: Access::Field(get, None) }
    }

    pub(crate) const fn field(
        name: &'static str,
        signature: &'static str,
        doc: &'static str,
        get: Getter,
        set: Setter,
    ) -> Member {
        Member { name, signature, doc, access: Access::Field(get, Some(set)) }
    }

    pub(crate) const fn method(name: &'static str, signature: &'static str, doc: &'static str, call: Method) -> Member {
        Member { name, signature, doc, access: Access::Method(call, arity(signature)) }
    }

    pub(crate) const fn verdict(
        name: &'static str,
        signature: &'static str,
        doc: &'static str,
        call: Method,
    ) -> Member {
        Member { name, signature, doc, access: Access::Verdict(call, arity(signature)) }
    }

    /// Its name.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// A field's type, or a method's arguments and result, in the notation of the reference.
    pub fn signature(&self) -> String {
        if let Access::Model(type_name) = self.access { type_name() } else { self.signature.into() }
    }

    /// What it means.
    pub fn doc(&self) -> &'static str {
        self.doc.trim()
    }

    /// Whether it is called rather than read.
    pub fn is_method(&self) -> bool {
        matches!(self.access, Access::Method(..) | Access::Verdict(..))
    }

    /// Whether it is a method that gives something back, even if that is nil.
    #[doc(hidden)]
    pub fn has_result(&self) -> bool {
        self.is_method() && self.signature.contains("->")
    }

    /// Whether it can be written, at some stage.
    pub fn is_writable(&self) -> bool {
        matches!(self.access, Access::Field(_, Some(_)) | Access::Model(_))
    }

    /// Whether it is a field of the model, which writing overrides for one instance.
    pub fn is_from_model(&self) -> bool {
        matches!(self.access, Access::Model(_))
    }

    /// Reads the field.
    ///
    /// # Errors
    /// If it is a method, or the thing no longer exists.
    #[inline]
    pub fn get(&self, world: &mut World, id: Id) -> Result<Value> {
        match self.access {
            Access::Field(get, _) => get(world, id),
            Access::Model(_) => model_field(world, id, self.name),
            _ => Err(Error::new(format!("`{}` is a method", self.name)).with_help(format!(
                "call it: `{}:{}(...)`",
                id.kind().name(),
                self.name
            ))),
        }
    }

    /// Writes the field.
    ///
    /// # Errors
    /// If it is read-only or would have no effect now, or the value is wrong.
    pub fn set(&self, world: &mut World, id: Id, value: &Value) -> Result<()> {
        let write = |world: &mut World| match self.access {
            Access::Field(_, Some(set)) => {
                set(world, id, value).map_err(|error| error.about(format_args!("`{}.{}`", id.kind().name(), self.name)))
            }
            Access::Model(_) => {
                override_field(world, id, self.name, value).map_err(|error| error.about(id.kind().name()))
            }
            _ => Err(Error::new(format!("`{}.{}` is read-only", id.kind().name(), self.name))),
        };
        // The parts of a cast guard themselves, since a query may edit them.
        if matches!(id.kind(), Kind::Cast | Kind::Plan | Kind::Node | Kind::Record) {
            write(world)
        } else {
            world.together(write)
        }
    }

    /// Calls the method. The second result is the reason when `cast` or `can_cast` gives false.
    ///
    /// # Errors
    /// If it is a field, or the request is refused.
    pub fn call(&self, world: &mut World, id: Id, args: &[Value]) -> Result<(Value, Option<Value>)> {
        let (Access::Method(call, arity) | Access::Verdict(call, arity)) = self.access else {
            return Err(Error::new(format!("`{}` is a field", self.name)).with_help(format!(
                "read it: `{}.{}`",
                id.kind().name(),
                self.name
            )));
        };
        if args.iter().skip(arity).any(|arg| !arg.is_nil()) {
            return Err(self.too_many_arguments(id.kind()));
        }
        let result = call(world, id, Given(args))
            .map_err(|error| error.about(format_args!("`{}:{}`", id.kind().name(), self.name)))?;
        Ok(match self.access {
            Access::Verdict(..) => (result.is_nil().into(), (!result.is_nil()).then_some(result)),
            _ => (result, None),
        })
    }

    #[cold]
    fn too_many_arguments(&self, kind: Kind) -> Error {
        let method = format!("{}:{}", kind.name(), self.name);
        Error::new(format!("`{method}` was given too many arguments"))
            .with_help(format!("it is `{method}{}`", self.signature))
    }
}

/// A method's arguments.
#[derive(Clone, Copy)]
pub(crate) struct Given<'a>(&'a [Value]);

impl<'a> Given<'a> {
    pub(crate) fn value(self, index: usize) -> &'a Value {
        self.0.get(index).unwrap_or(&Value::Nil)
    }

    pub(crate) fn read<T: Field>(self, index: usize, name: &str, world: &World) -> Result<T> {
        T::read(self.value(index), &world.content).map_err(|error| error.under(name))
    }

    pub(crate) fn text(self, index: usize, name: &str) -> Result<&'a str> {
        self.value(index).as_str().ok_or_else(|| Error::expected("text", self.value(index)).under(name))
    }

    /// A table that may be left out.
    pub(crate) fn table(self, index: usize) -> Result<&'a Table> {
        static EMPTY: Table = Table::new();
        match self.value(index) {
            Value::Nil => Ok(&EMPTY),
            value => value.as_table().ok_or_else(|| {
                Error::predicate(format!("takes a table as argument {}, not {}", index + 1, value.describe()))
            }),
        }
    }

    pub(crate) fn record<R: Record>(self, index: usize, world: &World) -> Result<R> {
        R::from_table(self.table(index)?, &world.content)
    }

    /// A request, and the fields of the model `M` that it overrides.
    pub(crate) fn request<R: Record, M: Definition>(self, world: &World) -> Result<(Held<M>, R, Changes)> {
        let mut changes = Vec::new();
        let listed = Held::Listed(world.content.index_of(M::CATEGORY, self.text(0, "id")?)?);
        let request = R::read_beside(self.table(1)?, &world.content, &[M::INFO], &mut changes)?;
        Ok((listed.with(&changes, &world.content)?, request, changes))
    }
}

pub(crate) fn read<T: Field>(world: &World, value: &Value) -> Result<T> {
    T::read(value, &world.content)
}

pub(crate) const ID: Member = Member::read_only("id", "string", "The id of its definition.", |world, id| {
    world.definition_of(id).map(|(_, name)| name.clone().into()).ok_or_else(|| Error::gone(id))
});

pub(crate) const DATA: Member = Member::field(
    "data",
    "table",
    "Whatever hooks keep on it.",
    |world, id| world.data(id).map(Value::Table),
    |world, id, value| world.set_data(id, crate::content::table_of(value)?.clone()),
);

pub(crate) const REMOVE: Member =
    Member::method("remove", "()", "Takes it out of the world.", |world, id, _| world.remove(id).map(Value::from));

const COMMON: [Member; 2] = [
    Member::read_only("exists", "boolean", "False once it has been removed.", |world, id| Ok(world.exists(id).into())),
    Member::read_only("kind", "string", "What it is, such as `\"unit\"` or `\"bullet\"`.", |_, id| {
        Ok(id.kind().name().into())
    }),
];

fn declared(kind: Kind) -> (&'static [&'static [Member]], Option<&'static RecordInfo>) {
    match kind {
        Kind::World => (&[world::MEMBERS], None),
        Kind::Unit => (unit::MEMBERS, Some(unit::UnitModel::INFO)),
        Kind::Buff => (&[buff::MEMBERS], Some(buff::BuffModel::INFO)),
        Kind::Skill => (&[skill::MEMBERS], Some(skill::SkillModel::INFO)),
        Kind::Timeline => (&[timeline::MEMBERS], Some(timeline::TimelineModel::INFO)),
        Kind::Bullet => (&[crate::flight::MEMBERS, bullet::MEMBERS], Some(bullet::BulletModel::INFO)),
        Kind::Area => (&[crate::flight::MEMBERS, area::MEMBERS], Some(area::AreaModel::INFO)),
        Kind::Item => (&[unit::ITEM_MEMBERS], Some(unit::ItemModel::INFO)),
        Kind::Hit => (&[hit::MEMBERS], None),
        Kind::Heal => (&[hit::HEAL_MEMBERS], None),
        Kind::Request => (&[buff::REQUEST_MEMBERS], None),
        Kind::Cast => (&[skill::CAST_MEMBERS], None),
        Kind::Plan => (&[skill::PLAN_MEMBERS], Some(timeline::TimelineModel::INFO)),
        Kind::Node => (&[skill::NODE_MEMBERS], None),
        Kind::Record => (&[&[DATA]], None),
    }
}

fn model_field(world: &World, id: Id, name: &str) -> Result<Value> {
    let state = &world.state;
    Ok(match id.kind() {
        Kind::Unit => state.units.read(id)?.model.get(name),
        Kind::Buff => state.buffs.read(id)?.model.get(name),
        Kind::Skill => state.skills.read(id)?.model.get(name),
        Kind::Timeline => state.timelines.read(id)?.model.get(name),
        Kind::Bullet => state.bullets.read(id)?.model.get(name),
        Kind::Area => state.areas.read(id)?.model.get(name),
        Kind::Item => state.items.read(id)?.model.get(name),
        _ => world.cast_of(id)?.timeline.get(name),
    })
}

fn override_field(world: &mut World, id: Id, name: &str, value: &Value) -> Result<()> {
    world.charge(20);
    if value.weight() > 0 {
        world.grow(0)?;
    }
    let changed = change_model(world, id, name, value);
    world.note_own_model(id);
    changed
}

fn change_model(world: &mut World, id: Id, name: &str, value: &Value) -> Result<()> {
    fn change<M: Definition>(model: &mut Model<M>, name: &str, value: &Value, content: &Content) -> Result<()> {
        model.overridden(name, value, content).map(|changed| *model = changed)
    }
    let state = &mut world.state;
    let content = &world.content.clone();
    match id.kind() {
        Kind::Unit => {
            change(&mut state.units.edit(id)?.model, name, value, content)?;
            world.refresh_unit(id);
            if matches!(name, "layer" | "body_radius") {
                world.regain_footing(id);
            }
            Ok(())
        }
        Kind::Buff => world.override_buff(id, name, value),
        Kind::Skill => change(&mut state.skills.edit(id)?.model, name, value, content),
        Kind::Timeline => change(&mut state.timelines.edit(id)?.model, name, value, content),
        Kind::Bullet => change(&mut state.bullets.edit(id)?.model, name, value, content),
        Kind::Area => world.override_area(id, name, value),
        Kind::Item => {
            let item = state.items.edit(id)?;
            let unit = item.unit;
            change(&mut item.model, name, value, content)?;
            world.refresh_unit(unit);
            Ok(())
        }
        _ => world.edit_cast(id).and_then(|cast| {
            cast.timeline.with(&[(name.into(), value.clone())], content).map(|changed| cast.timeline = changed)
        }),
    }
}

impl Kind {
    /// Its fields and methods.
    pub fn members(self) -> &'static [Member] {
        static ALL: LazyLock<Vec<Vec<Member>>> =
            LazyLock::new(|| Kind::ALL.iter().map(|&kind| collect(kind)).collect());
        fn collect(kind: Kind) -> Vec<Member> {
            let (own, model) = declared(kind);
            let mut members: Vec<Member> = own.iter().copied().flatten().chain(&COMMON).copied().collect();
            for field in model.map_or(&[][..], RecordInfo::fields) {
                if members.iter().all(|member| member.name != field.name) {
                    members.push(Member {
                        name: field.name,
                        signature: "",
                        doc: field.doc,
                        access: Access::Model(field.type_name),
                    });
                }
            }
            members
        }
        &ALL[self as usize - 1]
    }

    /// The field or method with this name.
    ///
    /// # Errors
    /// If there is none. The error suggests the nearest.
    pub fn member(self, name: &str) -> Result<&'static Member> {
        self.members().iter().find(|member| member.name == name).ok_or_else(|| {
            Error::new(format!("{} has no field or method `{name}`", self.name()))
                .suggest(name, self.members().iter().map(Member::name))
        })
    }
}

impl World {
    /// Reads any field that the reference lists: `world.get(buff, "stacks")`.
    ///
    /// # Errors
    /// If there is no such field, or the thing no longer exists.
    pub fn get(&mut self, id: Id, field: &str) -> Result<Value> {
        id.kind().member(field)?.get(self, id)
    }

    /// Writes any field that the reference lists. Writing a model's field changes this instance alone.
    ///
    /// # Errors
    /// If there is no such field, it would have no effect now, or the value is wrong.
    pub fn set(&mut self, id: Id, field: &str, value: impl Into<Value>) -> Result<()> {
        id.kind().member(field)?.set(self, id, &value.into())
    }

    /// Calls any method that the reference lists, but for those that only scripts have: `world.call(hit, "scale", &[1.5.into()])`.
    /// For the reason why `can_cast` gives false, use [`Member::call`].
    ///
    /// # Errors
    /// If there is no such method, or the request is refused.
    pub fn call(&mut self, id: Id, method: &str, args: &[Value]) -> Result<Value> {
        id.kind().member(method)?.call(self, id, args).map(|results| results.0)
    }
}
