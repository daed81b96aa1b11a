//! Values of any kind, and through them every field and method that the reference lists.

use crate::answer::{is_answering, read_meanwhile};
use crate::boundary::{self, FracasStatus, Out, Outcome, bad, c_text, given, items};
use crate::world::{FracasWorld, Hosted, known, with_world};
use fracas_core::{Id, Input, Table, Value};
use std::ffi::{CString, c_char};

/// A table that holds itself would otherwise overflow the stack.
const DEEPEST: u32 = 64;
const MOST_VALUES: usize = 1 << 24;

/// The id of the world itself, for `fracas_get`, `fracas_set` and `fracas_call`.
#[allow(dead_code, reason = "it is for the header")]
pub const FRACAS_WORLD: u64 = 1;

/// What a FracasValue holds.
#[repr(C)]
pub enum FracasValueKind {
    /// Nothing.
    Nil = 0,
    /// True if `number` is not 0.
    Bool = 1,
    /// `number`.
    Number = 2,
    /// `text`.
    Text = 3,
    /// `vector`.
    Vector = 4,
    /// `id`.
    Id = 5,
    /// `count` pairs in `entries`. A list has the keys 1, 2, 3 and so on.
    Table = 6,
}

/// A value as content sees it. Text that a field holds lasts as long as its world. Other text and tables that the library gives
/// last until the world next gives either.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct FracasValue {
    /// A FracasValueKind.
    kind: u32,
    /// For a vector.
    vector: [f32; 3],
    /// For a number or a boolean.
    number: f64,
    /// For a handle.
    id: u64,
    /// For text.
    text: *const c_char,
    /// For a table: a key, its value, the next key, and so on.
    entries: *const FracasValue,
    /// For a table: how many keys.
    count: usize,
}

pub(crate) const NIL: FracasValue = FracasValue {
    kind: FracasValueKind::Nil as u32,
    vector: [0.0; 3],
    number: 0.0,
    id: 0,
    text: std::ptr::null(),
    entries: std::ptr::null(),
    count: 0,
};

/// What the last result points to.
#[derive(Default)]
pub(crate) struct Lent {
    texts: Vec<CString>,
    tables: Vec<Vec<FracasValue>>,
    pub(crate) bytes: Vec<u8>,
}

impl Lent {
    pub(crate) fn lend(&mut self, value: &Value) -> FracasValue {
        if matches!(value, Value::Text(_) | Value::Table(_)) {
            self.texts.clear();
            self.tables.clear();
        }
        self.write(value)
    }

    pub(crate) fn write(&mut self, value: &Value) -> FracasValue {
        let of = |kind: FracasValueKind| FracasValue { kind: kind as u32, ..NIL };
        match value {
            Value::Bool(value) => FracasValue { number: f64::from(*value), ..of(FracasValueKind::Bool) },
            Value::Number(number) => FracasValue { number: *number, ..of(FracasValueKind::Number) },
            Value::Vector(vector) => FracasValue { vector: *vector, ..of(FracasValueKind::Vector) },
            Value::Id(id) => FracasValue { id: (*id).into(), ..of(FracasValueKind::Id) },
            Value::Text(text) => {
                self.texts.push(c_text(text));
                FracasValue { text: self.texts[self.texts.len() - 1].as_ptr(), ..of(FracasValueKind::Text) }
            }
            Value::Table(table) => {
                let entries: Vec<_> =
                    table.entries().flat_map(|(key, value)| [self.write(&key), self.write(value)]).collect();
                let written =
                    FracasValue { entries: entries.as_ptr(), count: entries.len() / 2, ..of(FracasValueKind::Table) };
                self.tables.push(entries);
                written
            }
            _ => NIL,
        }
    }
}

impl FracasValue {
    pub(crate) unsafe fn read(&self) -> Outcome<Value> {
        unsafe { self.read_within(0, &mut 0) }
    }

    unsafe fn read_within(&self, depth: u32, count: &mut usize) -> Outcome<Value> {
        *count += 1;
        Ok(match self.kind {
            _ if depth > DEEPEST || *count > MOST_VALUES || self.count > MOST_VALUES => {
                return Err(bad("a table is too large, or holds itself".into()));
            }
            0 => Value::Nil,
            1 => (self.number != 0.0).into(),
            2 => self.number.into(),
            3 => unsafe { boundary::text(self.text, "text") }?.into(),
            4 => Value::Vector(self.vector),
            5 => (self.id != 0).then(|| Id::try_from(self.id)).transpose()?.into(),
            6 => {
                let pairs = unsafe { items(self.entries, self.count * 2, "entries") }?.chunks_exact(2);
                let mut read = |value: &FracasValue| unsafe { value.read_within(depth + 1, count) };
                pairs.map(|pair| Ok((read(&pair[0])?, read(&pair[1])?))).collect::<Outcome<Table>>()?.into()
            }
            other => return Err(bad(format!("{other} is not a kind of value"))),
        })
    }
}

/// Reads any field that the reference lists, such as a unit's "hp".
#[unsafe(no_mangle)]
pub unsafe extern "C" fn fracas_get(
    world: *mut FracasWorld,
    id: u64,
    field: *const c_char,
    value: *mut FracasValue,
) -> FracasStatus {
    unsafe {
        if is_answering(world) {
            return boundary::guard(|| {
                let out = Out::new(value, "value")?;
                read_meanwhile(id, boundary::text(field, "field")?).map(|found| out.put(found))
            });
        }
        with_world(world, |own| {
            let out = Out::new(value, "value")?;
            let found = own.get(id, boundary::text(field, "field")?)?;
            out.put(match found.as_str() {
                Some(name) => FracasValue { kind: FracasValueKind::Text as u32, text: own.names.get(name), ..NIL },
                None => own.lent.lend(&found),
            });
            Ok(())
        })
    }
}

/// Writes any field that the reference lists.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn fracas_set(
    world: *mut FracasWorld,
    id: u64,
    field: *const c_char,
    value: *const FracasValue,
) -> FracasStatus {
    unsafe {
        with_world(world, |own| {
            Ok(own.world.set(
                own.live(id)?,
                boundary::text(field, "field")?,
                given(value.as_ref(), "value")?.read()?,
            )?)
        })
    }
}

/// Calls any method that the reference lists, such as the world's "fire", but for those that only scripts have. `result` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn fracas_call(
    world: *mut FracasWorld,
    id: u64,
    method: *const c_char,
    arguments: *const FracasValue,
    count: usize,
    result: *mut FracasValue,
) -> FracasStatus {
    unsafe {
        with_world(world, |own| {
            let (value, _) = call(own, id, method, items(arguments, count, "arguments")?)?;
            if let Ok(out) = Out::new(result, "result") {
                out.put(own.lent.lend(&value));
            }
            Ok(())
        })
    }
}

/// As `fracas_call`, for "cast" and "can_cast". `reason` is given nil, or else why the cast is refused.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn fracas_call_for_reason(
    world: *mut FracasWorld,
    id: u64,
    method: *const c_char,
    arguments: *const FracasValue,
    count: usize,
    reason: *mut FracasValue,
) -> FracasStatus {
    unsafe {
        with_world(world, |own| {
            let out = Out::new(reason, "reason")?;
            let (_, reason) = call(own, id, method, items(arguments, count, "arguments")?)?;
            out.put(own.lent.lend(&reason.unwrap_or_default()));
            Ok(())
        })
    }
}

unsafe fn call(
    own: &mut Hosted,
    id: u64,
    method: *const c_char,
    arguments: &[FracasValue],
) -> Outcome<(Value, Option<Value>)> {
    let arguments = arguments.iter().map(|value| unsafe { value.read() }).collect::<Outcome<Vec<_>>>()?;
    let id = own.live(id)?;
    match unsafe { boundary::text(method, "method") }? {
        "ask" => Ok((own.world.call(id, "ask", &arguments)?, None)),
        method => Ok(id.kind().member(method)?.call(&mut own.world, id, &arguments)?),
    }
}

/// Sets a player's input to a level, which stands until it is set again: a boolean, or a vector. Players count from 1.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn fracas_set_input(
    world: *mut FracasWorld,
    player: u32,
    input: *const c_char,
    level: *const FracasValue,
) -> FracasStatus {
    unsafe {
        with_world(world, |own| {
            Ok(own.world.give(&Input::set(
                player,
                boundary::text(input, "input")?,
                given(level.as_ref(), "level")?.read()?,
            ))?)
        })
    }
}

/// Presses a player's input for the next tick. `argument` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn fracas_press(
    world: *mut FracasWorld,
    player: u32,
    input: *const c_char,
    argument: *const FracasValue,
) -> FracasStatus {
    unsafe {
        with_world(world, |own| {
            Ok(own.world.give(&Input::press(
                player,
                boundary::text(input, "input")?,
                argument.as_ref().unwrap_or(&NIL).read()?,
            ))?)
        })
    }
}

/// Fails unless the id names a thing of this kind, such as "unit", whether or not that still exists.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn fracas_check_kind(id: u64, kind: *const c_char) -> FracasStatus {
    boundary::guard(|| {
        let wanted = unsafe { boundary::text(kind, "kind") }?;
        let found = known(id)?.kind().name();
        if found == wanted { Ok(()) } else { Err(bad(format!("the id names a {found}, not a {wanted}"))) }
    })
}
